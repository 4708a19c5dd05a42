"""The commands that need no window: the arena and the bot protocol."""
