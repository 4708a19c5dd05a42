"""Everything on the table, as far as the events have been played."""

from collections.abc import Callable, Sequence

from game.match.seats import Seat
from game.rules import Card, Game, Phase, Round, Trick
from game.rules.cards import ROUND_POINTS
from game.table.backdrop import draw_backdrop
from game.table.card_sprite import CardSprite
from game.table.die import RollingDie
from game.table.effects import Effects
from game.table.hand import Hand
from game.table.hud import PAPAYOO_PANEL, ROUND_PANEL, Banner, PapayooPanel, RoundPanel
from game.table.layout import places
from game.table.names import round_text
from game.table.plate import Plate
from game.table.trick_area import TrickArea
from game.ui.canvas import Canvas
from game.ui.motion import Glider, Pose
from game.ui.pictures import Picture
from game.ui.theme import CENTRE_X
from game.words import _

PILE_SCALE = 0.42


class Table:
    def __init__(self, game: Game, seats: Sequence[Seat], bottom_seat: int) -> None:
        """Lay the table out as the game stands, with no animation."""
        self.limit = game.limit
        self.caption: Callable[[], str] | None = None  # in place of the round's number
        self.plates = [
            Plate(seat, place, total=0)
            for seat, place in zip(seats, places(game.players, bottom_seat), strict=True)
        ]
        self.hand: Hand | None = None
        self.picked: list[list[Card]] = [[] for _ in seats]
        self.hand_order = "rising"
        self.effects = Effects()
        self.banner = Banner()
        self.clock = 0.0
        self.clear(max(1, len(game.rounds)), game.first_dealer)
        if game.rounds:
            self.dealer = game.round.dealer
            self._lay_out(game.round)
            for seat, plate in enumerate(self.plates):
                plate.total = sum(round_.points[seat] for round_ in game.rounds[:-1])

    def clear(self, number: int, dealer: int) -> None:
        """Make ready for a new round."""
        self.number, self.dealer = number, dealer
        self.hands: list[list[Card]] = [[] for _ in self.plates]
        self.received: list[set[Card]] = [set() for _ in self.plates]
        self.piles: dict[int, list[CardSprite]] = {}  # face down: the passes, or the deck
        self.middle = TrickArea(Trick(len(self.plates), dealer))
        self.last_trick: Trick | None = None
        self.papayoo: Card | None = None
        self.papayoo_taker: int | None = None
        self.die: RollingDie | None = None
        self.herald: tuple[Picture, Glider] | None = None
        self.lit: int | None = None
        for plate in self.plates:
            plate.total, plate.points = plate.total + plate.points, 0

    @property
    def title(self) -> str:
        return self.caption() if self.caption else round_text(self.number, self.limit)

    @property
    def points_out(self) -> int:
        return ROUND_POINTS - sum(plate.points for plate in self.plates)

    def spread(self, seat: int | None, face_up: bool) -> None:
        """Have one seat's hand, or nobody's, along the bottom."""
        if self.hand and self.hand.seat != seat:
            for sprite in self.hand.sprites.values():
                back = CardSprite(sprite.pose._replace(angle=0))
                back.glide(self.plates[self.hand.seat].place.held, 0.25)
                self.effects.release(back)
            self.hand = None
        if seat is not None and not self.hand:
            self.hand = Hand(seat, face_up, self.picked[seat])
            for card in self.hands[seat]:
                self.hand.add(card, self.plates[seat].place.held)
            self.sort_hand()
        if self.hand and self.hand.face_up != face_up:
            self.hand.turn(face_up)

    def sort_hand(self, order: str | None = None) -> None:
        self.hand_order = order or self.hand_order
        if self.hand:
            self.hand.sort(self.hand_order)

    def give(self, seat: int, card: Card, start: Pose) -> None:
        self.hands[seat].append(card)
        if self.hand and self.hand.seat == seat:
            self.hand.add(card, start)
        else:
            back = CardSprite(start._replace(angle=0))
            back.glide(self.plates[seat].place.held, 0.3, arc=30)
            self.effects.release(back)

    def take(self, seat: int, card: Card) -> Pose:
        """Take a card out of a hand. Returns where it was."""
        self.hands[seat].remove(card)
        self.picked[seat].clear()
        if self.hand and self.hand.seat == seat:
            return self.hand.remove(card)
        return self.plates[seat].place.held

    def pile_pose(self, seat: int, index: int) -> Pose:
        x, y = self.plates[seat].place.card
        x += (x - CENTRE_X) * 0.16  # leaves the middle free for the pass's own panel
        return Pose(x + index * 9 - 16, y, PILE_SCALE, index * 4 - 8)

    def update(self, dt: float) -> None:
        self.clock += dt
        herald = self.herald and self.herald[1]
        piled = (sprite for pile in self.piles.values() for sprite in pile)
        parts = (self.hand, self.middle, self.die, herald, self.effects, self.banner)
        for part in (*parts, *self.plates, *piled):
            if part:
                part.update(dt)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self.clock)
        with canvas.shifted(self.effects.offset):
            self._draw_panels(canvas)
            if self.papayoo:
                self.middle.draw_stake(canvas, self.papayoo)
            self.effects.draw_cards(canvas, self.papayoo)  # they slide in under the plates
            for seat, plate in enumerate(self.plates):
                held = 0 if self.hand and self.hand.seat == seat else len(self.hands[seat])
                plate.draw(canvas, self.clock, held, seat == self.lit, seat == self.dealer)
            for pile in self.piles.values():
                for sprite in pile:
                    sprite.draw(canvas)
            self.middle.draw_cards(canvas, self.papayoo)
            self.banner.draw(canvas)
            if self.hand:
                self.hand.draw(canvas, self.papayoo, self.received[self.hand.seat])
            if self.die:
                self.die.draw(canvas)
            self.effects.draw(canvas)
            if self.herald:
                picture, glider = self.herald
                canvas.draw(picture, glider.pose.at, scale=glider.pose.scale)

    def _draw_panels(self, canvas: Canvas) -> None:
        if not self.papayoo:
            status = _("not rolled yet")
        elif self.papayoo_taker is not None:
            status = _("taken: {name}").format(name=self.plates[self.papayoo_taker].seat.name)
        else:
            status = (
                _("on the table!") if self.papayoo in self.middle.trick.cards else _("still out")
            )
        danger = bool(self.papayoo) and self.papayoo_taker is None
        canvas.draw(PapayooPanel(self.papayoo, status, danger), PAPAYOO_PANEL)
        canvas.draw(RoundPanel(self.title, self.points_out), ROUND_PANEL)

    def _lay_out(self, round_: Round) -> None:
        self.hands = [list(hand) for hand in round_.hands]
        self.papayoo = round_.papayoo
        self.last_trick = round_.tricks[-1] if round_.tricks else None
        self.middle.trick = round_.trick
        self.middle.sprites = [
            CardSprite(self.plates[seat].place.played, card, face_up=True)
            for seat, card in round_.trick.plays
        ]
        for seat, plate in enumerate(self.plates):
            plate.points = round_.points[seat]
            if round_.papayoo in round_.taken(seat):
                self.papayoo_taker = seat
            if round_.phase is Phase.DISCARD:
                passed = range(len(round_.passes[seat]))
                self.piles[seat] = [CardSprite(self.pile_pose(seat, index)) for index in passed]
            elif len(round_.hands[seat]) == len(round_.dealt[seat]):
                self.received[seat] = set(round_.view(seat).received)
