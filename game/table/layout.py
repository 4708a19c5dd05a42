"""Where things lie on the table, in canvas units, for any mix of seats and open hands.

Hands go along the bottom, and along the top too if they need it. The other seats stand round the
rest of the rim, and the trick gets all the room that is left in the middle.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Vector2

from game.art.cards import CARD_SIZE, INDEX_WIDTH
from game.engine.motion import Pose
from game.engine.theme import CENTRE_X, WIDTH, Gap, Point
from game.engine.widgets.layout import STAGE
from game.rules import deck

PLATE_SIZE = 260, 78
HUD_SIZE = 324, 128
STAKE_SIZE = 170, 124
NOTE_HEIGHT = 96

_HELD_SCALE, _PILE_SCALE, _CHIPS_HEIGHT = 0.26, 0.24, 66
_LARGEST_TRICK, _LOOSE_PITCH, _TIGHT_PITCH, _SLOT_HEIGHT = 1.0, 216, 158, 306
_BANNER_ROOM, _TAG_ROOM, _BAR_HEIGHT = 70, 12, 60
_LONE_HAND_Y, _LONE_HAND_WIDTH, _LONE_SCALE, _LONE_HAND_TOP = 950, 1100, 0.85, 780
_LARGEST_OPEN, _SMALLEST_OPEN = 0.68, 0.54
_HEADER, _HEADROOM, _PANEL_FACE = 86, 30, 112
_RAISED, _STAGGER = 36, 80
_SIDE_X, _SIDE_EDGE = 232, 380
_RECALL_EDGE, _LEAST_RECALL = 372, 164
_BETWEEN_CORNERS = 430, 1490


class SeatPlace(NamedTuple):
    face: Point
    size: float
    plate: Point
    taken: Point  # the middle of the row of points that it has taken
    taken_width: float = PLATE_SIZE[0]
    holding_side: int = 1  # of the character, on which it holds its cards

    @property
    def held(self) -> Pose:
        return Pose(
            self.face[0] + self.size * 0.4 * self.holding_side,
            self.face[1] + self.size * 0.14,
            _HELD_SCALE,
        )

    def pile(self, index: int) -> Pose:
        """Where a card of this seat's pass lies."""
        return Pose(self.taken[0] + index * 9 - 16, self.taken[1] + 3, _PILE_SCALE, index * 4 - 8)


class HandSpot(NamedTuple):
    centre: Point
    width: float
    scale: float
    panel: Rect | None = None  # an open hand lies flat on one; a lone hand is fanned


@dataclass(frozen=True)
class Layout:
    places: Mapping[int, SeatPlace]
    open_hands: Mapping[int, HandSpot]
    lone_hand: HandSpot | None
    owner: SeatPlace | None  # for whoever's hand is the lone one, if they have no place beside it
    slots: Sequence[Pose]  # for the trick's cards, by seat
    stake: Point
    middle: Point
    banner: Point
    note: Rect  # above the banner
    papayoo_panel: Point
    round_panel: Point
    bar: Rect
    recall_band: Rect  # just above the hands, clear of the seats


def arrange(
    players: int,
    *,
    open_seats: Sequence[int] = (),
    lone_hand: bool = False,
    lone_seat: int | None = None,
    top_bar: bool = False,
    note: float = 0,
) -> Layout:
    """Place everything on the table. With a `lone_hand` and no `lone_seat`, hands take turns."""
    cards = len(deck(players)) // players
    places: dict[int, SeatPlace] = {}
    spots: dict[int, HandSpot] = {}
    first = 0 if lone_seat is None else lone_seat + 1
    around = [(first + step) % players for step in range(players)]
    around = [seat for seat in around if seat != lone_seat and seat not in open_seats]
    middle = STAGE.copy()
    corner_y = STAGE.top + HUD_SIZE[1] / 2
    hud = [(STAGE.left + HUD_SIZE[0] / 2, corner_y), (STAGE.right - HUD_SIZE[0] / 2, corner_y)]
    bar = Rect(0, STAGE.top, 900, _BAR_HEIGHT).move_to(centerx=CENTRE_X)
    beside_hand = _stacked(_SIDE_X, 742, 170)

    per_row = max(n for n in (2, 3, 4) if _open_scale(cards, n) >= _SMALLEST_OPEN)
    below, above = open_seats[:per_row], open_seats[per_row:]
    if open_seats:
        scale = _open_scale(cards, len(below))
        scale = min(scale, 0.6) if above else scale
        height = round(_HEADER + _HEADROOM + CARD_SIZE[1] * scale + Gap.HAIR)
        floor = STAGE.bottom - height
        width = STAGE.w // len(below)
        _band(below, below, Rect(STAGE.left, floor, STAGE.w, height), width, scale, places, spots)
    elif lone_hand:
        floor = _LONE_HAND_TOP
        places |= {} if lone_seat is None else {lone_seat: beside_hand}
    else:
        count = 1 if players <= 4 else players // 2
        places |= zip(around[:count], _row(count, 750, 170)[::-1], strict=True)
        around, floor = around[count:], 750

    if above:
        top = Rect(STAGE.topleft, (STAGE.w, height))
        _band(sorted([*above, *around]), above, top, width, scale, places, spots)
        middle = _between(STAGE.left + HUD_SIZE[0] + Gap.SMALL, top.bottom, STAGE.right, floor)
        hud = [(hud[0][0], top.bottom + 10 + (HUD_SIZE[1] + 6) * (row + 0.5)) for row in (0, 1)]
        bar = Rect(STAGE.left, floor - _BAR_HEIGHT - 2, HUD_SIZE[0], _BAR_HEIGHT)
    else:
        ceiling = STAGE.top + (_BAR_HEIGHT + Gap.HAIR) * top_bar
        sides = 0 if not (open_seats or lone_hand) and players > 4 else min(2, len(around) // 2 * 2)
        ring, top_edge = _ring(len(around), sides, ceiling)
        places |= zip(around, ring, strict=True)
        edge = _SIDE_EDGE if sides else STAGE.left
        middle = _between(edge, top_edge, WIDTH - edge, floor)

    tag_room = _TAG_ROOM if open_seats else 0  # the dealer's stands above its panel
    banner = middle.centerx, floor - tag_room - _BANNER_ROOM / 2
    middle.h -= _BANNER_ROOM + tag_room + round(note)
    seats = [Vector2(places[seat].face) for seat in range(players)]
    if lone_seat is not None:  # who plays from the hand, and not from beside it
        seats[lone_seat] = Vector2(CENTRE_X + 1, _LONE_HAND_Y)
    slots, stake = _trick(seats, middle)
    lone_scale = min(_LONE_SCALE, _fitting_scale(cards, _LONE_HAND_WIDTH))
    return Layout(
        places,
        spots,
        HandSpot((CENTRE_X, _LONE_HAND_Y), _LONE_HAND_WIDTH, lone_scale) if lone_hand else None,
        beside_hand if lone_hand and lone_seat is None else None,
        slots,
        stake,
        middle.center,
        banner,
        Rect(middle.left, middle.bottom, middle.w, note),
        hud[0],
        hud[1],
        bar,
        _recall_band(slots, floor, bool(open_seats)).move_to(centerx=middle.centerx),
    )


def _between(left: float, top: float, right: float, bottom: float) -> Rect:
    return Rect(left, top, right - left, bottom - top)


def _recall_band(slots: Sequence[Pose], floor: float, plates_below: bool) -> Rect:
    """Where the last trick shows: over the foot of the trick, sooner than over a plate."""
    heights = [slot.y for slot in slots]
    top = max(min(heights) + _SLOT_HEIGHT * slots[0].scale / 2, *heights)
    top = min(top, floor - _LEAST_RECALL) if plates_below else top
    return _between(_RECALL_EDGE, top, WIDTH - _RECALL_EDGE, max(floor, top + _LEAST_RECALL))


def _fitting_scale(cards: int, width: float) -> float:
    """The scale at which a hand of so many fits, with every index showing."""
    return int(100 * width / (INDEX_WIDTH * (cards - 1) + CARD_SIZE[0])) / 100


def _open_scale(cards: int, in_row: int) -> float:
    return min(_LARGEST_OPEN, _fitting_scale(cards, STAGE.w / in_row - Gap.MEDIUM))


def _band(
    seats: Sequence[int],
    open_seats: Sequence[int],
    area: Rect,
    panel_width: int,
    scale: float,
    places: dict[int, SeatPlace],
    spots: dict[int, HandSpot],
) -> None:
    """A row of panels, with any other seats standing among them."""
    others = len(seats) - len(open_seats)
    other_width = (area.w - panel_width * len(open_seats)) / others if others else 0
    x = area.left if others else area.centerx - panel_width * len(seats) / 2
    for seat in seats:
        if seat not in open_seats:
            places[seat] = _stacked(x + other_width / 2, area.top, 150)
            x += other_width
            continue
        panel = Rect(x, area.top, panel_width, area.h).inflate(-10, 0)
        y, plate_left = panel.top + _HEADER / 2 + 4, panel.left + _PANEL_FACE + Gap.HAIR
        rest = _between(plate_left + PLATE_SIZE[0], 0, panel.right, 0).inflate(-Gap.SMALL, 0)
        face = panel.left + _PANEL_FACE / 2 + 4, y - 12
        plate = plate_left + PLATE_SIZE[0] / 2, y
        taken = min(rest.centerx, panel.right - 60), y
        places[seat] = SeatPlace(face, _PANEL_FACE, plate, taken, rest.w)
        centre = panel.centerx, panel.bottom - Gap.HAIR - CARD_SIZE[1] * scale / 2
        spots[seat] = HandSpot(centre, panel.w - 20, scale, panel)
        x += panel_width


def _stacked(x: float, top: float, size: float) -> SeatPlace:
    """The character stands on its plate, with its points below."""
    plate_y = top + size * 0.9 + PLATE_SIZE[1] / 2
    taken_y = plate_y + (PLATE_SIZE[1] + _CHIPS_HEIGHT) / 2
    return SeatPlace((x, top + size / 2), size, (x, plate_y), (x, taken_y))


def _side_by_side(x: float, top: float, size: float) -> SeatPlace:
    """The character stands left of its plate, which takes less height."""
    left, y = x - (size + PLATE_SIZE[0]) / 2 + Gap.SMALL, top + size / 2
    plate_x = left + size + PLATE_SIZE[0] / 2
    plate_y = y - _CHIPS_HEIGHT / 2 + Gap.SMALL  # with room above it for the dealer's tag
    plate, taken = (plate_x, plate_y), (plate_x, plate_y + (PLATE_SIZE[1] + _CHIPS_HEIGHT) / 2)
    return SeatPlace((left + size / 2, y), size, plate, taken, holding_side=-1)


def _row(count: int, top: float, size: float, roomy: bool = False) -> list[SeatPlace]:
    left, right = _BETWEEN_CORNERS
    xs = (left + (right - left) * (index + 0.5) / count for index in range(count))
    return [(_side_by_side if roomy else _stacked)(x, top, size) for x in xs]


def _ring(count: int, sides: int, ceiling: float) -> tuple[list[SeatPlace], float]:
    """Places from the lower left, clockwise, and the height down to which the top ones reach."""
    left = [_stacked(_SIDE_X, 250, 230)] if sides else []
    if count - sides > 4:
        left = [_stacked(_SIDE_X, top, 140) for top in (468, 192)]
    on_top, lowered = count - 2 * len(left), ceiling > STAGE.top
    roomy = on_top <= 2
    size = (160 if lowered else 200) if roomy else (130 if lowered else 170)
    top = _row(on_top, ceiling - 10, size, roomy)
    right = [_stacked(WIDTH - _SIDE_X, p.face[1] - p.size / 2, p.size) for p in reversed(left)]
    reach = (max(p.taken[1] + _CHIPS_HEIGHT / 2, p.face[1] + p.size / 2) for p in top)
    return [*left, *top, *right], max(reach, default=STAGE.top + HUD_SIZE[1])


def _trick(seats: Sequence[Vector2], area: Rect) -> tuple[list[Pose], Point]:
    """Each seat's card's place, as near to it as a staggered row allows, and the stake's.

    The stake goes at the end of the row or under it, whichever leaves the cards larger.
    """
    players = len(seats)

    def scale_in(width: float, height: float) -> float:
        return min(_LARGEST_TRICK, width / players / _TIGHT_PITCH, height / _SLOT_HEIGHT)

    at_end = area.w - STAKE_SIZE[0] - Gap.SMALL, area.h
    under = area.w, area.h - STAKE_SIZE[1]
    loose = at_end[0] / players / _LOOSE_PITCH
    beside = min(scale_in(*at_end), max(loose, 0.7)) >= scale_in(*under) * 0.95
    width, height = at_end if beside else under
    scale = round(min(scale_in(width, height), max(width / players / _LOOSE_PITCH, 0.76)), 2)
    pitch = min(_LOOSE_PITCH * scale, (width - CARD_SIZE[0] * scale) / (players - 1))
    row = pitch * (players - 1) + CARD_SIZE[0] * scale
    if beside:
        left, y = area.centerx - (row + area.w - width) / 2, area.centery + 0.0
        stake = left + row + Gap.SMALL + STAKE_SIZE[0] / 2, y
    else:
        left, y = area.centerx - row / 2, area.centery - STAKE_SIZE[1] / 2
        stake = area.centerx, y + (_SLOT_HEIGHT * scale + STAKE_SIZE[1]) / 2
    across = sorted(range(players), key=lambda seat: seats[seat].x)
    slack, slots = (height - _SLOT_HEIGHT * scale) / 2, []
    for seat, at in enumerate(seats):
        way, place = (at - area.center).normalize(), across.index(seat)
        x = left + CARD_SIZE[0] * scale / 2 + place * pitch
        slots.append(Pose(x, round(y + way.y * min(slack, _STAGGER)), scale, round(3 * way.x)))
    return slots, stake
