"""Where things lie on the table, in canvas units."""

from typing import NamedTuple

from game.ui.motion import Pose
from game.ui.theme import CENTRE_X, WIDTH, Point

MIDDLE_OF_TABLE = CENTRE_X, 440
BANNER = CENTRE_X, 746
TRICK_SCALE = 0.62
SMALL_SCALE = 0.26


class Place(NamedTuple):
    plate: Point
    card: Point

    @property
    def played(self) -> Pose:
        # A slight tilt that depends only on the place, so that a card never tells by how it lies.
        return Pose(*self.card, TRICK_SCALE, (self.card[0] + self.card[1]) % 7 - 3)

    @property
    def held(self) -> Pose:
        return Pose(self.plate[0] + 36, self.plate[1] - 52, SMALL_SCALE)

    def mirrored(self) -> "Place":
        return Place((WIDTH - self.plate[0], self.plate[1]), (WIDTH - self.card[0], self.card[1]))


_BOTTOM = Place((256, 962), (CENTRE_X, 620))
_BOTTOM_BESIDE_TWENTY_CARDS = Place((300, 716), (CENTRE_X, 620))
_TOP = Place((CENTRE_X, 116), (CENTRE_X, 264))
_LOW = Place((300, 680), (700, 584))
_MID = Place((256, 444), (520, 446))
_HIGH = Place((600, 166), (730, 322))
_UPPER = Place((320, 330), (700, 336))

# From the bottom seat's left, clockwise; the right side is their mirror image.
_LEFT_SIDE = {
    3: [Place((320, 330), (680, 410))],
    4: [Place((256, 444), (680, 440))],
    5: [Place((256, 520), (660, 540)), _HIGH],
    6: [Place((270, 600), (700, 552)), _UPPER],
    7: [_LOW, _MID, _HIGH],
    8: [_LOW, _MID, _HIGH],
}


def places(players: int, bottom_seat: int) -> list[Place]:
    """Each seat's place."""
    left = _LEFT_SIDE[players]
    clockwise = [
        _BOTTOM_BESIDE_TWENTY_CARDS if players == 3 else _BOTTOM,
        *left,
        *([_TOP] if players % 2 == 0 else []),
        *(place.mirrored() for place in reversed(left)),
    ]
    return [clockwise[(seat - bottom_seat) % players] for seat in range(players)]
