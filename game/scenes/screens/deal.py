"""The shuffle and the deal, which the table plays by itself."""

from game.scenes.table_scene import TableScene


class DealScene(TableScene):
    """Nobody has anything to decide, so it is the table scene as it comes."""
