"""Runs a game: the host, who sits where, the bots, and what each viewer is shown."""
