"""A game with people and bots in its seats: turns, the one door for moves, and the record."""
