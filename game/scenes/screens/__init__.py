"""Scenes that fill the screen and replace one another."""
