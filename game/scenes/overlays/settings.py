"""Settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Mapping
from typing import Any

from game.scenes.context import Context
from game.scenes.scene import FormScene
from game.storage.settings import VOLUMES
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import Panel
from game.ui.theme import CENTRE_X, GRAPE, INK
from game.ui.widgets import Button, Chooser, Widget, box
from game.words import _

_PITCH = 72


def _rows() -> dict[str, tuple[str, Mapping[Any, str]]]:
    volumes = {level: f"{level * 10}%" if level else _("Off") for level in VOLUMES}
    speeds = {
        "relaxed": _("Relaxed"),
        "normal": _("Normal"),
        "fast": _("Fast"),
        "turbo": _("Turbo"),
    }
    return {
        "speed": (_("Game speed"), speeds),
        "music": (_("Music"), volumes),
        "effects": (_("Sound effects"), volumes),
        "hands": (
            _("Hands on a shared screen"),
            {"press": _("Press to show"), "hold": _("Hold to peek"), "open": _("Open to all")},
        ),
        "rumble": (_("Rumble"), {True: _("On"), False: _("Off")}),
    }


class SettingsScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        screen = context.screen
        rows = _rows()
        self._height = _PITCH * (len(rows) + 1) + 290
        top = 520 - self._height / 2 + 176
        widgets: list[Widget] = [
            self._chooser(key, label, options, top + _PITCH * index)
            for index, (key, (label, options)) in enumerate(rows.items())
        ]
        widgets.append(
            Chooser(
                _("Display"),
                box(CENTRE_X, top + _PITCH * len(rows), 940, 62),
                lambda: {True: _("Full screen"), False: _("Window")},
                lambda: screen.full_screen,
                lambda _: screen.toggle_full_screen(),
            )
        )
        widgets.append(
            Button(_("Done"), box(CENTRE_X, 520 + self._height / 2 - 76, 380, 76), self.back)
        )
        self.form = Form(context.sound, widgets, focus=-1)

    def _chooser(self, key: str, label: str, options: Mapping[Any, str], y: float) -> Widget:
        settings = self.context.settings

        def put(value: object) -> None:
            setattr(settings, key, value)
            self.context.apply_settings()
            self.context.store.keep_settings()

        rect = box(CENTRE_X, y, 940, 62)
        return Chooser(label, rect, lambda: dict(options), lambda: getattr(settings, key), put)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(Panel(1060, self._height, INK, GRAPE, radius=40), (CENTRE_X, 520))
        self.draw_title(canvas, _("Settings"), 520 - self._height / 2 + 76)
        self.form.draw(canvas, self.age)
