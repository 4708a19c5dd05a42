"""The island tour: its map, the way into a stage, and its end."""
