"""The shuffle and the deal, which the table plays by itself."""

from game.rules import Phase
from game.scenes.play.table_scene import TableScene


class DealScene(TableScene):
    stage = Phase.DEAL
