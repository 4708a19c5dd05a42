"""Draws a table of a run: the ordinary one, with the run's own corners and its count."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from game.art.twists import emblem_of
from game.engine.motion import Pulse
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import Picture
from game.engine.text.picture import Text
from game.engine.theme import Role
from game.engine.widgets.tag import Tag
from game.match.players import Player
from game.modes.run.mode import RunMode
from game.rules import Suit
from game.rules.modifier import Modifier
from game.rules.moves import Use
from game.rules.run.charm import Charm
from game.session.viewers.state import TableState
from game.table.layout import Layout
from game.table.plate import PlateFace, TakenCards
from game.table.pounce import Burst
from game.table.run.hud import RunHud, TableStrip
from game.table.table import TableView
from game.text.commentary import papayoo_status
from game.text.run import TIMES, stop_text, target_text
from game.text.twists import modifier_words

_GLIMPSE_WIDTH = 220
_TAUGHT_UP_TO = 3


@dataclass
class CountUp:
    """What is being counted in the middle of the table."""

    text: str
    size: float
    colour: str = Role.ACCENT
    cause: tuple[Picture, Tag] | None = None  # a charm's emblem, and what it has done
    burst: float = 0  # its size
    bump: Pulse = field(default_factory=lambda: Pulse(0.22))


class RunView(TableView):
    def __init__(
        self,
        state: TableState,
        players: Sequence[Player],
        layout: Layout,
        mode: RunMode,
        usable: Callable[[int], Collection[Charm]],
    ) -> None:
        self._run_mode, self._usable, self._road_table = mode, usable, mode.state.table
        self.focus = 0  # the hand whose charms and multiplier are shown
        super().__init__(state, players, layout, mode)

    @property
    def title(self) -> str:
        return stop_text(self.say, self._run_mode.stop)

    @property
    def rule(self) -> Modifier | None:
        """The table's own, as against a hand's charms."""
        return next((each for each in self.state.rules.extras if each.seat is None), None)

    @property
    def teaching(self) -> bool:
        """Whether the multiplier is still new: a run's first table says why it first grows."""
        return not self._run_mode.stop and self.hud.shown.multipliers[self.focus] <= _TAUGHT_UP_TO

    def lay_out(self, state: TableState) -> None:
        super().lay_out(state)
        assert state.tally
        self.hud = RunHud(self.layout, state.tally, self._run_mode.state.starting_health)
        self.count: CountUp | None = None

    def update(self, dt: float) -> None:
        super().update(dt)
        self.hud.update(dt)
        if self.count:
            self.count.bump.update(dt)
        elif self.lit is not None and self.lit in self.hud.shown.multipliers:
            self.focus = self.lit

    @property
    def _middle_is_taken(self) -> bool:
        return super()._middle_is_taken or bool(self.count)

    def _plate_face(self, seat: int) -> PlateFace:
        face, multipliers = super()._plate_face(seat), self.hud.shown.multipliers
        if not self.state.rules.teams or seat in self.statuses or face.emblem:
            return face
        times = f"{TIMES}{multipliers[seat]}" if seat in multipliers else ""
        partner = face.status * bool(self.plates[seat].player.partner)
        return replace(face, status=f"{partner} {times}".strip())

    def _draw_hud(self, canvas: Canvas) -> None:
        say, state, hud, seat = self.say, self.state, self.hud, self.focus
        charms = [each for each in state.rules.charms(seat) if each.seat == seat]
        spent = [each for each in charms if Use(seat, each.id) in state.spent]
        owner = self.plates[seat].player if state.rules.teams else None
        hud.draw_health(canvas, say, owner, hud.shown.betting and not hud.shown.knocked_out)
        hud.draw_charms(canvas, charms, self._usable(seat), spent)
        hud.draw_score(canvas, seat, target_text(say, self._road_table, hud.shown.score))
        rule = self.rule
        name, emblem = (modifier_words(say, rule).name, emblem_of(rule, 50)) if rule else ("", None)
        status = papayoo_status(say, state, self.names)[0] * bool(state.papayoo)
        strip = TableStrip(self.title, state.papayoos, status, name, emblem, self.layout.bar.size)
        canvas.draw(strip, self.layout.bar.center)

    def draw(self, canvas: Canvas, voids: Mapping[int, tuple[Suit, ...]] | None = None) -> None:
        super().draw(canvas, voids)
        for seat, seen in groupby(() if self.pounce else self.state.glimpses, lambda n: n[0]):
            cards, place = tuple(card for _, card in seen), self.plates[seat].place
            canvas.draw(TakenCards(cards, self.prices, _GLIMPSE_WIDTH), place.held.at)

    def _draw_moments(self, canvas: Canvas) -> None:
        if count := self.count:
            (x, y), scale = self.layout.middle, 1 + 0.25 * count.bump.bump
            if count.burst:
                canvas.draw(Burst(count.burst, Role.POINTS, Role.PAYOO), (x, y))
            words = Text(count.text, count.size, count.colour, True, outline=Role.OUTLINE)
            canvas.draw(words, (x, y), scale=scale)
            if count.cause:
                canvas.draw(count.cause[0], (x, y - count.size / 2 - 50), scale=scale)
                canvas.draw(count.cause[1], (x, y + count.size / 2 + 26), scale=1.3)
        super()._draw_moments(canvas)
