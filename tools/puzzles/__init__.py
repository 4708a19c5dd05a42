"""Finds the puzzles, and checks them."""
