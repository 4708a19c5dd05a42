"""The page of puzzles, and the verdict on each try."""
