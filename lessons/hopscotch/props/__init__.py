"""What several hopscotch lessons draw or play with."""
