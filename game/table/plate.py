"""A seat's name plate: its character, its points, and whether it deals or is to play."""

from dataclasses import dataclass

import pygame

from game.match.seats import Seat
from game.table.card_art import BacksFan
from game.table.characters import Mood, idle_mood, portrait
from game.table.layout import Place
from game.ui.canvas import Canvas
from game.ui.motion import Pulse, sway
from game.ui.pictures import LEFT, RIGHT, Glow, Panel, Sheet, icon
from game.ui.text import Number, Text, text_width
from game.ui.theme import Role
from game.words import _

PLATE_SIZE = 300, 96


@dataclass(frozen=True, slots=True)
class _PlateFace:
    seat: Seat
    lit: bool

    def paint(self, scale: float) -> pygame.Surface:
        colour = self.seat.character
        sheet = Sheet((360, 156), scale)
        if self.lit:
            sheet.put(Glow(*PLATE_SIZE, colour, spread=30), (180, 78))
            sheet.put(Panel(*PLATE_SIZE, Role.PANEL_LIT, Role.HIGHLIGHT, line=6), (180, 78))
        else:
            sheet.put(Glow(*PLATE_SIZE, Role.SHADOW, spread=14, strength=0.5), (180, 84))
            sheet.put(Panel(*PLATE_SIZE, Role.PANEL, colour), (180, 78))
        sheet.put(Panel(80, 80, colour), (79, 78))
        name = Text(self.seat.name, 32, bold=True, max_width=170 if self.seat.human else 142)
        sheet.put(name, (138, 58), LEFT)
        if not self.seat.human:
            sheet.put(icon("robot", 24, Role.MUTED), (296, 58))
        return sheet.surface


@dataclass(frozen=True, slots=True)
class Tag:
    """A small pill with a word on it."""

    text: str
    fill: str = Role.PAPER
    padding: float = 26

    def paint(self, scale: float) -> pygame.Surface:
        width = text_width(self.text, 26, bold=True) + self.padding
        sheet = Sheet((width + 6, 42), scale)
        sheet.put(Panel(width, 36, self.fill, Role.OUTLINE, line=2), (width / 2 + 3, 21))
        sheet.put(Text(self.text, 26, Role.ON_LIGHT, bold=True), (width / 2 + 3, 21))
        return sheet.surface


class Plate:
    def __init__(self, seat: Seat, place: Place, total: int) -> None:
        self.seat = seat
        self.place = place
        self.total = total  # before this round
        self.points = 0
        self.counted = Pulse(0.18)
        self._mood: Mood = "calm"
        self._reaction = Pulse(1.3)

    def react(self, mood: Mood) -> None:
        self._mood = mood
        self._reaction.fire()

    def update(self, dt: float) -> None:
        self.counted.update(dt)
        self._reaction.update(dt)

    def draw(self, canvas: Canvas, clock: float, cards: int, lit: bool, deals: bool) -> None:
        x, y = self.place.plate
        if cards:
            canvas.draw(BacksFan(cards), self.place.held.at)
        canvas.draw(_PlateFace(self.seat, lit), (x, y))
        self._draw_character(canvas, clock, lit)
        points = Number(
            f"+{self.points}" if self.points else "0",
            38,
            Role.POINTS if self.points else Role.MUTED,
        )
        canvas.draw(points, (x - 44, y + 20 - 8 * self.counted.bump), LEFT)
        canvas.draw(Text(f"({self.total})", 28, Role.MUTED, max_width=80), (x + 128, y + 20), RIGHT)
        if deals:
            canvas.draw(Tag(_("Dealer")), (x - 112, y + 56))

    def _draw_character(self, canvas: Canvas, clock: float, lit: bool) -> None:
        x, y = self.place.plate[0] - 104, self.place.plate[1] - 8
        mood = self._mood if self._reaction.level else idle_mood(self.seat.character, clock)
        if mood == "ouch":
            x += 9 * self._reaction.wobble
        elif mood == "happy":
            y -= 18 * abs(self._reaction.wobble)
        elif lit:
            y -= 7 * abs(sway(clock * 4))
        canvas.draw(portrait(self.seat.character, 104, mood), (x, y))
