"""Scenes that open over another, which waits."""
