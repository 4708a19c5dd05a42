"""A seat's name plate: its character, its points, and whether it deals or is to play."""

from dataclasses import dataclass

import pygame

from game.match.players import Player
from game.session.state import TableState
from game.table.card_art import BacksFan
from game.table.characters import Mood, idle_mood, portrait
from game.table.layout import Place
from game.ui.canvas import Canvas
from game.ui.motion import Pulse, sway
from game.ui.pictures import LEFT, RIGHT, Glow, Panel, Sheet, icon
from game.ui.tag import Tag
from game.ui.text import Number, Text
from game.ui.theme import Role
from game.wording.language import Language
from game.wording.terms import player_name

PLATE_SIZE = 300, 96


@dataclass(frozen=True, slots=True)
class _PlateFace:
    name: str
    player: Player
    lit: bool

    def paint(self, scale: float) -> pygame.Surface:
        colour = self.player.character
        sheet = Sheet((360, 156), scale)
        if self.lit:
            sheet.put(Glow(*PLATE_SIZE, colour, spread=30), (180, 78))
            sheet.put(Panel(*PLATE_SIZE, Role.PANEL_LIT, Role.HIGHLIGHT, line=6), (180, 78))
        else:
            sheet.put(Glow(*PLATE_SIZE, Role.SHADOW, spread=14, strength=0.5), (180, 84))
            sheet.put(Panel(*PLATE_SIZE, Role.PANEL, colour), (180, 78))
        sheet.put(Panel(80, 80, colour), (79, 78))
        name = Text(self.name, 32, bold=True, max_width=170 if self.player.human else 142)
        sheet.put(name, (138, 58), LEFT)
        if not self.player.human:
            sheet.put(icon("robot", 24, Role.MUTED), (296, 58))
        return sheet.surface


class Plate:
    def __init__(self, seat: int, player: Player, place: Place) -> None:
        self.seat, self.player, self.place = seat, player, place
        self.uncounted = 0  # of its points, those that are still to be counted up
        self.counted = Pulse(0.18)
        self._mood: Mood = "calm"
        self._reaction = Pulse(1.3)

    def react(self, mood: Mood) -> None:
        self._mood = mood
        self._reaction.fire()

    def update(self, dt: float) -> None:
        self.counted.update(dt)
        self._reaction.update(dt)

    def draw(
        self, canvas: Canvas, say: Language, state: TableState, clock: float, cards: int, lit: bool
    ) -> None:
        x, y = self.place.plate
        if cards:
            canvas.draw(BacksFan(cards), self.place.held.at)
        canvas.draw(_PlateFace(player_name(say, self.player), self.player, lit), (x, y))
        self._draw_character(canvas, clock, lit)
        points = state.points[self.seat] - self.uncounted
        number = Number(f"+{points}", 38, Role.POINTS) if points else Number("0", 38, Role.MUTED)
        canvas.draw(number, (x - 44, y + 20 - 8 * self.counted.bump), LEFT)
        total = Text(f"({state.totals[self.seat]})", 28, Role.MUTED, max_width=80)
        canvas.draw(total, (x + 128, y + 20), RIGHT)
        if self.seat == state.dealer:
            canvas.draw(Tag(say("Dealer")), (x - 112, y + 56))

    def _draw_character(self, canvas: Canvas, clock: float, lit: bool) -> None:
        x, y = self.place.plate[0] - 104, self.place.plate[1] - 8
        mood = self._mood if self._reaction.level else idle_mood(self.player.character, clock)
        if mood == "ouch":
            x += 9 * self._reaction.wobble
        elif mood == "happy":
            y -= 18 * abs(self._reaction.wobble)
        elif lit:
            y -= 7 * abs(sway(clock * 4))
        canvas.draw(portrait(self.player.character, 104, mood), (x, y))
