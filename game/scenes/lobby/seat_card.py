"""One seat in a lobby: its character, its name and who plays it."""

from collections.abc import Callable
from functools import partial

from game.ai import LEVELS
from game.controls.actions import Input
from game.match.players import CHARACTERS, MAX_NAME_LENGTH, Player, fruit
from game.scenes.shared.context import Context
from game.session.lobby import Controller, Lobby
from game.table.characters import idle_mood, portrait
from game.ui.canvas import Canvas
from game.ui.content import Label
from game.ui.form import Form
from game.ui.layout import STRETCH, Backing, Column, Node
from game.ui.motion import sway
from game.ui.name_pad import NamePad
from game.ui.pictures import Glow, Panel
from game.ui.text import Text
from game.ui.theme import Gap, Point, Role, Size
from game.ui.widgets import Chooser, Widget, between_arrows
from game.wording.terms import level_name, player_name

_SIZE, _CORNER, _PADDING = (290, 416), 28, 8
_ROW_HEIGHT, _LARGEST_FACE = 58, 190


class _PortraitChooser(Chooser[str]):
    def __init__(self, character: str, put: Callable[[str], None], clock: float) -> None:
        super().__init__("", dict.fromkeys(CHARACTERS, ""), character, put, key="character")
        self.grow, self._clock = 1, clock

    def paint(self, canvas: Canvas) -> None:
        character, (x, y) = self.value, self.rect.center
        if self.focused:
            self.paint_stripe(canvas)
        size = min(_LARGEST_FACE, self.rect.width - Gap.LARGE)
        canvas.draw(Panel(size * 0.84, size * 0.84, character), (x, y + 4))
        mood = "happy" if self.focused else idle_mood(character, self._clock)
        hop = 18 * self.bump + 3 * sway(self._clock * 3 + x)
        canvas.draw(portrait(character, size, mood), (x, y - hop))
        self.paint_arrows(canvas, self.rect)


class _NameChooser(Chooser[str]):
    """Left and right go through the names of earlier players; a press spells a new one."""

    def __init__(
        self,
        names: dict[str, str],
        name: str,
        put: Callable[[str], None],
        spell: Callable[[], None],
    ) -> None:
        super().__init__("", names, name, put, _ROW_HEIGHT, key="name")
        self._spell, self._has_arrows = spell, len(names) > 1

    def press(self, at: Point | None) -> None:
        on_arrow = at and abs(at[0] - self.rect.centerx) > between_arrows(self.rect) / 2
        if on_arrow and self._has_arrows:
            super().press(at)
        else:
            self._spell()

    def paint(self, canvas: Canvas) -> None:
        self.paint_stripe(canvas)
        room = between_arrows(self.rect) if self._has_arrows else self.rect.w - Gap.SMALL
        colour = Role.ACCENT if self.focused else Role.TEXT
        canvas.draw(Text(self.words, Size.NAME, colour, True, room), self.rect.center)
        if self._has_arrows:
            self.paint_arrows(canvas, self.rect)


class SeatCard(Widget):
    """It has a form of its own, so that every pad can work its own card at once."""

    def __init__(
        self, context: Context, lobby: Lobby, seat: int, on_open: Callable[["SeatCard"], None]
    ) -> None:
        super().__init__("", _SIZE, key=seat)
        self._context, self._lobby, self.seat, self._on_open = context, lobby, seat, on_open
        self.in_use = False
        self.name_pad: NamePad | None = None
        self._form = Form(context.sound, self._layout)
        self._clock = 0.0

    @property
    def _player(self) -> Player:
        return self._lobby.players[self.seat]

    @property
    def form(self) -> Form:
        form = self.name_pad.form if self.name_pad else self._form
        form.area = self.rect.inflate(-2 * _PADDING, -2 * Gap.SMALL)
        return form

    def _layout(self) -> Node:
        context, lobby, seat, say = self._context, self._lobby, self.seat, self._context.say
        controllers: dict[Controller, str] = {
            device: context.device_name(device) for device in lobby.devices_for(seat)
        }
        controllers |= {level: level_name(say, level) for level in LEVELS}
        dress, control = partial(lobby.set_character, seat), partial(lobby.set_controller, seat)
        return Column(
            Label(say("Seat {n}", n=seat + 1), Size.CAPTION, Role.MUTED),
            _PortraitChooser(self._player.character, dress, self._clock),
            _NameChooser(
                self._names(), self._player.name, partial(lobby.rename, seat), self._spell
            ),
            Chooser("", controllers, lobby.controller(seat), control, _ROW_HEIGHT, "controller"),
            gap=_PADDING,
            align=STRETCH,
            grow=1,
        )

    def welcome(self) -> None:
        self._form.focus_on("character")
        self._form.pop.fire()

    def press(self, at: Point | None) -> None:
        self._on_open(self)

    def handle(self, event: Input) -> None:
        self.form.refresh()
        (self.name_pad or self._form).handle(event)

    def finish_name(self) -> None:
        if self.name_pad:
            self.name_pad.finish()

    def update(self, dt: float) -> None:
        self.form.update(dt)
        self._clock += dt

    def _names(self) -> dict[str, str]:
        """As they are stored, and as they are shown."""
        player, say = self._player, self._context.say
        known = ["", *self._context.settings.names] if player.human else []
        taken = {other.name for other in self._lobby.players} - {player.name}
        choices = (*(fruit(player.character, name=name) for name in known), player)
        return {each.name: player_name(say, each) for each in choices if each.name not in taken}

    def _spell(self) -> None:
        shown = player_name(self._context.say, self._player)

        def rename(name: str) -> None:
            if name != shown:
                self._lobby.rename(self.seat, name)
            self._context.settings.remember_names([self._player])
            self.name_pad = None

        self.name_pad = NamePad(self._context.sound, shown, MAX_NAME_LENGTH, rename)

    def paint(self, canvas: Canvas) -> None:
        colour = self._player.character
        if self.focused:
            canvas.draw(Glow(*self.rect.size, colour, _CORNER), self.rect.center)
        border = Role.HIGHLIGHT if self.focused else colour if self._player.human else Role.BORDER
        Backing(Role.PANEL, border, _CORNER, line=4).draw(canvas, self.rect)
        self.form.refresh()
        self.form.draw(canvas, focused=self.in_use)
