"""What each fruit says at the table, in its own voice."""

from enum import Enum, auto


class Occasion(Enum):
    """From the greatest to the least."""

    WINS = auto()
    TAKES_PAPAYOO = auto()
    CLEAN_ROUND = auto()
    LEADS = auto()
    BIG_TRICK = auto()
    THROWS_PAPAYOO = auto()
    DUCKS = auto()
    LAST_ROUND = auto()
    THINKS_LONG = auto()
