"""Who may have a seat in a round of training."""

from enum import IntEnum


class Player(IntEnum):
    LEARNER = 0
    HABIT = 1
    SOLO_EXPERT = 2  # as shipped; it knows nothing of sides
