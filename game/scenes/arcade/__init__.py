"""The modes for coming back to: the tour, the daily deal, puzzles and what they earn."""
