"""A game in progress, the scenario that it starts from, and its record."""
