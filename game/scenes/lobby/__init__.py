"""Arranging who sits where."""
