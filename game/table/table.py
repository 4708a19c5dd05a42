"""Draws one viewer's state of the table, and the cards that are on their way to the next."""

from collections.abc import Sequence

from game.match.players import Player
from game.match.scenario import Title
from game.rules import Card, Phase
from game.session.state import TableState
from game.table.backdrop import draw_backdrop
from game.table.card_sprite import CardSprite
from game.table.die import RollingDie
from game.table.effects import Effects
from game.table.hand import Hand
from game.table.hud import PAPAYOO_PANEL, ROUND_PANEL, Banner, PapayooPanel, RoundPanel
from game.table.layout import places
from game.table.plate import Plate
from game.table.trick_area import TrickArea
from game.ui.canvas import Canvas
from game.ui.motion import Glider, Pose
from game.ui.pictures import Picture
from game.ui.theme import CENTRE_X
from game.wording.language import Language
from game.wording.terms import player_name, round_title

PILE_SCALE = 0.42


class Table:
    def __init__(
        self, state: TableState, players: Sequence[Player], bottom_seat: int, title: Title | None
    ) -> None:
        self.say = Language()
        self.hand_order = "rising"
        self.plates = [
            Plate(seat, players[seat], place)
            for seat, place in enumerate(places(len(players), bottom_seat))
        ]
        self.picked: list[list[Card]] = [[] for _ in players]
        self.effects = Effects()
        self.banner = Banner()
        self.clock = 0.0
        self._title = title
        self.lay_out(state)

    def lay_out(self, state: TableState) -> None:
        """Put everything where it belongs in a state, with no animation."""
        self.state = state
        self.hand: Hand | None = None
        # These two run behind the state while cards are in the air.
        self._known = {seat: list(cards.hand) for seat, cards in state.cards.items()}
        self._counts = list(state.hand_sizes)
        self.piles: dict[int, list[CardSprite]] = {}  # face down: the passes, or the deck
        self.middle = TrickArea()
        self.middle.sprites = [
            CardSprite(self.plates[seat].place.played, card, face_up=True)
            for seat, card in state.trick.plays
        ]
        self.die: RollingDie | None = None
        self.villain: tuple[Picture, Glider] | None = None
        self.lit: int | None = None
        for seat, plate in enumerate(self.plates):
            plate.uncounted = 0
            if seat not in state.to_pass:
                self.picked[seat].clear()
            if seat not in state.to_pass and state.phase is Phase.DISCARD:
                passed = range(state.pass_count)
                self.piles[seat] = [CardSprite(self.pile_pose(seat, index)) for index in passed]

    @property
    def title(self) -> str:
        return round_title(self.say, self.state, self._title)

    @property
    def names(self) -> list[str]:
        return [player_name(self.say, plate.player) for plate in self.plates]

    def spread(self, seat: int | None, face_up: bool) -> None:
        """Have one seat's hand, or nobody's, along the bottom."""
        if self.hand and self.hand.seat != seat:
            for sprite in self.hand.sprites.values():
                back = CardSprite(sprite.pose._replace(angle=0))
                back.glide(self.plates[self.hand.seat].place.held, 0.25)
                self.effects.release(back)
            self.hand = None
        if seat is not None and seat in self._known and not self.hand:
            self.hand = Hand(seat, face_up, self.picked[seat])
            for card in self._known[seat]:
                self.hand.add(card, self.plates[seat].place.held)
            self.sort_hand()
        if self.hand and self.hand.face_up != face_up:
            self.hand.turn(face_up)

    def sort_hand(self) -> None:
        if self.hand:
            self.hand.sort(self.hand_order)

    def give(self, seat: int, card: Card | None, start: Pose) -> None:
        """A card that the viewer doesn't know is None."""
        self._counts[seat] += 1
        if card:
            self._known[seat].append(card)
        if card and self.hand and self.hand.seat == seat:
            self.hand.add(card, start)
        else:
            back = CardSprite(start._replace(angle=0))
            back.glide(self.plates[seat].place.held, 0.3, arc=30)
            self.effects.release(back)

    def take(self, seat: int, card: Card | None) -> Pose:
        """Take a card out of a hand. Returns where it was."""
        self._counts[seat] -= 1
        self.picked[seat].clear()
        if card and seat in self._known:
            self._known[seat].remove(card)
        if card and self.hand and self.hand.seat == seat:
            return self.hand.remove(card)
        return self.plates[seat].place.held

    def pile_pose(self, seat: int, index: int) -> Pose:
        x, y = self.plates[seat].place.card
        x += (x - CENTRE_X) * 0.16  # leaves the middle free for the pass's own panel
        return Pose(x + index * 9 - 16, y, PILE_SCALE, index * 4 - 8)

    def update(self, dt: float) -> None:
        self.clock += dt
        villain = self.villain and self.villain[1]
        piled = (sprite for pile in self.piles.values() for sprite in pile)
        parts = (self.hand, self.middle, self.die, villain, self.effects, self.banner)
        for part in (*parts, *self.plates, *piled):
            if part:
                part.update(dt)

    def draw(self, canvas: Canvas) -> None:
        say, state, hand = self.say, self.state, self.hand
        draw_backdrop(canvas, self.clock)
        with canvas.shifted(self.effects.offset):
            self._draw_panels(canvas)
            if state.papayoo:
                self.middle.draw_stake(canvas, say, state)
            self.effects.draw_cards(canvas, state.papayoo)  # they slide in under the plates
            for seat, plate in enumerate(self.plates):
                held = 0 if hand and hand.seat == seat else self._counts[seat]
                plate.draw(canvas, say, state, self.clock, held, seat == self.lit)
            for pile in self.piles.values():
                for sprite in pile:
                    sprite.draw(canvas)
            self.middle.draw_cards(canvas, say, state)
            self.banner.draw(canvas)
            if hand:
                hand.draw(canvas, say, state.papayoo, state.cards[hand.seat].received)
            if self.die:
                self.die.draw(canvas)
            self.effects.draw(canvas)
            if self.villain:
                picture, glider = self.villain
                canvas.draw(picture, glider.pose.at, scale=glider.pose.scale)

    def _draw_panels(self, canvas: Canvas) -> None:
        say, state = self.say, self.state
        if not state.papayoo:
            status = say("not rolled yet")
        elif state.papayoo_taker is not None:
            status = say("taken: {name}", name=self.names[state.papayoo_taker])
        else:
            status = (
                say("on the table!") if state.papayoo in state.trick.cards else say("still out")
            )
        danger = bool(state.papayoo) and state.papayoo_taker is None
        panel = PapayooPanel(state.papayoo, state.rules.papayoo_points, status, danger)
        canvas.draw(panel, PAPAYOO_PANEL)
        still_out = state.points_out + sum(plate.uncounted for plate in self.plates)
        canvas.draw(RoundPanel(self.title, say("Points still out: {n}", n=still_out)), ROUND_PANEL)
