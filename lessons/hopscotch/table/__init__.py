"""The playground: hopscotch on screen."""
