"""The fruits' own ways of playing."""
