"""The platform: pages, lessons' player, tables, store and classroom. It names no game and no lesson."""
