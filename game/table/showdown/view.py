"""Draws a game of Showdown. Its state is the same for everyone, and holds no veiled number."""

from collections.abc import Collection, Mapping, Sequence

from game.art.backdrop import draw_backdrop
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import LEFT
from game.match.players import Player
from game.rules import Phase, Suit
from game.rules.cards import PAPAYOOS, Cards
from game.session.viewers.state import TableState
from game.table.hud import Message
from game.table.layout import Layout
from game.table.showdown.badges import PapayooBadge, RoundBadge, SidesBadge, TwistStrip
from game.table.showdown.layout import panel_spots
from game.table.showdown.panel import PanelFace, SeatPanel
from game.table.showdown.row import TrickRow
from game.table.speech import SNUG, SpeechSpot
from game.table.table import TableView
from game.text.commentary import trick_counter
from game.text.showdown import papayoo_whereabouts
from game.text.twists import modifier_text

_SHOUT_Y = 800


class ShowdownView(TableView):
    middle: TrickRow

    def seat(self, players: Sequence[Player], layout: Layout) -> None:
        super().seat(players, layout)
        self._speech_spots = {
            seat: SpeechSpot((place.plate[0], place.plate[1] + 18), SNUG, place.face)
            for seat, place in layout.places.items()
        }

    def lay_out(self, state: TableState) -> None:
        super().lay_out(state)
        self.choosing: Collection[int] = ()  # the seats that are lit, as they have yet to pick
        self.shout: Message | None = None  # in front of the trick
        self.middle = TrickRow(self.layout)
        self.middle.lay_out(state)
        spots = panel_spots(state.players)
        self.panels = [
            SeatPanel(plate, spot, state.faces[plate.seat] if state.faces else ())
            for plate, spot in zip(self.plates, spots, strict=True)
        ]

    def update(self, dt: float) -> None:
        self.acting.choosing = self.choosing
        super().update(dt)
        for panel in self.panels:
            panel.update(dt)

    def draw(self, canvas: Canvas, voids: Mapping[int, tuple[Suit, ...]] | None = None) -> None:
        state, prices, names = self.state, self.prices, self.names
        standings = state.standings
        draw_backdrop(canvas, self.clock)
        self._draw_hud(canvas)
        for seat, panel in enumerate(self.panels):
            face = PanelFace(panel.spot.rect.size, self._colour(seat), self._is_lit(seat))
            canvas.draw(face, panel.spot.rect.center)
        self.effects.draw_cards(canvas, prices)  # they slide in under the characters
        if self.pounce:
            self.pounce.draw_behind_victim(canvas)
        for seat, panel in enumerate(self.panels):
            points = self.say("{n} pts", n=standings.totals[seat])
            panel.draw_owner(canvas, names[seat], points, self.clock, self._is_lit(seat))
            leading = seat in standings.leaders and standings.leaders in standings.sides
            panel.draw_marks(canvas, leading, seat in self.stood_in_for, self._sevens(seat), prices)
        for panel in self.panels:
            panel.draw_cards(canvas, prices)
        for plate in self.plates:
            plate.actor.draw_speech(canvas, self.say, self._speech_spots[plate.seat])
        for sprite in (sprite for pile in self.piles.values() for sprite in pile):
            sprite.draw(canvas, prices)
        self.banner.draw(canvas, self.layout.banner)
        self.middle.draw_row(canvas, state, [plate.player for plate in self.plates], prices)
        if self.shout:
            canvas.draw(self.shout, (self.layout.banner[0], _SHOUT_Y), scale=1.3)
        self._draw_moments(canvas)

    def _is_lit(self, seat: int) -> bool:
        return seat == self.lit or seat in self.choosing

    def _sevens(self, seat: int) -> Cards:
        """The Papayoos that a seat has taken or, until a late die is thrown, any of the 7s."""
        taken = (card for each in self.state.tricks if each.taker == seat for card in each.cards)
        return tuple(card for card in taken if card in (self.state.papayoos or PAPAYOOS))

    def _draw_hud(self, canvas: Canvas) -> None:
        say, state, layout = self.say, self.state, self.layout
        counter = trick_counter(say, state) if state.phase is Phase.PLAY else say("Showdown")
        double = say("Double points") * (state.rules.factor() > 1)
        canvas.draw(RoundBadge(self.title, counter, double), layout.round_panel)
        whereabouts = papayoo_whereabouts(say, state, self.names)
        badge = PapayooBadge(state.papayoos, state.rules.papayoo_price, *whereabouts)
        canvas.draw(badge, layout.papayoo_panel)
        if state.rules.teams:
            sides = SidesBadge(self.sides, state.standings.scores, layout.bar.h)
            canvas.draw(sides, layout.bar.center)
        if twist := state.twist:
            strip = TwistStrip(twist, modifier_text(say, twist), layout.note.size)
            canvas.draw(strip, layout.note.midleft, LEFT)
