"""A run's corners of the table, which run behind its tally while the steps are being counted."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.art.cards import CardChip
from game.art.characters import portrait
from game.art.health_bar import draw_health
from game.art.twists import emblem_of
from game.engine.motion import Pulse, sway
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import LEFT, RIGHT, Glow, Panel, Picture, Sheet
from game.engine.text.picture import Number, Text
from game.engine.theme import Point, Role, Size
from game.match.players import Player
from game.modes.run.run import MOST_CHARMS
from game.rules.cards import Cards
from game.rules.run.charm import Charm
from game.rules.run.tally import Tally
from game.session.viewers.highlights import Heat
from game.table.layout import HUD_SIZE, Layout
from game.table.stake import draw_flames
from game.text.language import Language
from game.text.run import TIMES, health_text

_EMBLEM, _PITCH, _FACE = 56, 61, 52
_DRAIN = 70  # health a second
_HEATS = (Heat.FREE,) * 3 + (Heat.WARM,) * 3 + (Heat.HOT,) * 4  # by multiplier
_ROOMY_STRIP = 600


@dataclass(frozen=True, slots=True)
class TableStrip:
    """Which table it is, its Papayoo and its own rule. A short strip has no room for the words."""

    title: str
    papayoos: Cards
    status: str
    label: str  # the rule's name
    emblem: Picture | None
    size: tuple[int, int]

    def paint(self, scale: float) -> pygame.Surface:
        (width, height), roomy = self.size, self.size[0] >= _ROOMY_STRIP
        sheet, y, x = Sheet((width + 4, height + 4), scale), height / 2 + 2, 42
        sheet.put(Panel(width, height, Role.PANEL, Role.BORDER), (width / 2 + 2, y))
        if roomy:
            sheet.put(Text(self.title, Size.CAPTION, bold=True, max_width=220), (28, y), LEFT)
            x += 240
        for card in self.papayoos:
            sheet.put(CardChip(card, special=True, zoom=0.8), (x, y))
            x += 42
        room = 250 if roomy else width - x - 40
        sheet.put(Text(self.status, Size.SMALLEST, Role.ACCENT, max_width=room), (x - 14, y), LEFT)
        if self.emblem:
            sheet.put(self.emblem, (width - 28, y))
            name = Text(self.label * roomy, Size.CAPTION, Role.GOOD, True, 230)
            sheet.put(name, (width - 62, y), RIGHT)
        return sheet.surface


class RunHud:
    def __init__(self, layout: Layout, tally: Tally, starting_health: int) -> None:
        self.shown = Tally.opening(tally.terms)
        for step in tally.steps:
            self.shown.add(step)
        self.acting = defaultdict[Charm, Pulse](lambda: Pulse(0.7))
        self.hurt, self.scored, self.multiplied = Pulse(0.5), Pulse(0.4), Pulse(0.3)
        self._left, self._right = layout.papayoo_panel, layout.round_panel
        self._scale, self._drained = starting_health, float(self.shown.health)
        self._clock = 0.0

    @property
    def health_at(self) -> Point:
        return self._left[0], self._left[1] - 32

    @property
    def score_at(self) -> Point:
        return self._right[0] - 56, self._right[1] - 18

    @property
    def multiplier_at(self) -> Point:
        return self._right[0] + 100, self._right[1] - 18

    def update(self, dt: float) -> None:
        self._clock += dt
        self._drained = max(self.shown.health, self._drained - _DRAIN * dt * (not self.hurt.level))
        for pulse in (self.hurt, self.scored, self.multiplied, *self.acting.values()):
            pulse.update(dt)

    def draw_health(
        self, canvas: Canvas, say: Language, owner: Player | None, betting: bool
    ) -> None:
        """In a team, the `owner` of the charms that are shown stands beside the bar."""
        health, border = self.shown.health, owner.colour if owner else Role.BORDER
        canvas.draw(Panel(*HUD_SIZE, Role.PANEL, border, radius=26), self._left)
        bar = Rect(0, 0, HUD_SIZE[0] - 28, 42).move_to(center=self.health_at)
        if owner:
            canvas.draw(portrait(owner, _FACE), (bar.left + 20, bar.centery))
            bar = Rect(bar.left + _FACE, bar.top, bar.w - _FACE, bar.h)
        scale, bar = max(self._scale, self._drained), bar.move(8 * self.hurt.wobble, 0)
        words = say("Hanging on the bet") if health <= 0 and betting else health_text(say, health)
        draw_health(canvas, bar, words, health / scale, self._drained / scale)

    def draw_charms(
        self,
        canvas: Canvas,
        charms: list[Charm],
        ready: Collection[Charm],
        spent: Collection[Charm],
    ) -> None:
        for index in range(MOST_CHARMS):
            at = self._left[0] + _PITCH * (index - (MOST_CHARMS - 1) / 2), self._left[1] + 27
            if not (charm := charms[index] if index < len(charms) else None):
                canvas.draw(Panel(_EMBLEM - 6, _EMBLEM - 6, None, Role.CONTROL), at)
                continue
            acting = self.acting[charm]
            if acting.level or charm in ready:
                canvas.draw(Glow(_EMBLEM, _EMBLEM, Role.ACCENT, spread=20), at)
            hop = 5 * abs(sway(self._clock * 5)) * (charm in ready)
            look = {"brightness": 0.45} if charm in spent and not acting.level else {}
            picture, size = emblem_of(charm, _EMBLEM), 1 + 0.5 * acting.bump
            canvas.draw(picture, (at[0], at[1] - hop), scale=size, **look)

    def draw_score(self, canvas: Canvas, seat: int, target: str) -> None:
        score, multiplier = self.shown.score, self.shown.multipliers[seat]
        colour = Role.GOOD if score >= self.shown.terms.target else Role.ACCENT
        canvas.draw(Panel(*HUD_SIZE, Role.PANEL, colour, radius=26), self._right)
        number = Number(str(score), min(64, 270 / len(str(score))), colour)
        canvas.draw(number, self.score_at, scale=1 + 0.4 * self.scored.bump)
        (x, y), level = self.multiplier_at, (*_HEATS, Heat.BLAZING)[min(multiplier, len(_HEATS))]
        draw_flames(canvas, level, (x, y + 32), 112, self._clock)
        times = Text(f"{TIMES}{multiplier}", 52, Role.TEXT, True, 108, outline=Role.OUTLINE)
        canvas.draw(times, (x, y + 2), scale=1 + 0.4 * self.multiplied.bump)
        words = Text(target, Size.SMALLEST, Role.MUTED, max_width=HUD_SIZE[0] - 24)
        canvas.draw(words, (self._right[0], self._right[1] + 40))
