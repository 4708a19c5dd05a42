"""Settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Mapping
from typing import Any

from pygame import Rect

from game.controls.actions import Action, Input
from game.scenes.context import Context
from game.scenes.scene import FormScene, Route
from game.storage.settings import VOLUMES
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import Panel
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import Button, Chooser, Widget, box
from game.words import LANGUAGES, _

Rows = dict[str, tuple[str, Mapping[Any, str]]]


def _pages() -> dict[str, Rows]:
    volumes = {level: f"{level * 10}%" if level else _("Off") for level in VOLUMES}
    on_or_off = {False: _("Off"), True: _("On")}
    speeds = {
        "relaxed": _("Relaxed"),
        "normal": _("Normal"),
        "fast": _("Fast"),
        "turbo": _("Turbo"),
    }
    orders = {
        "rising": _("By suit, low to high"),
        "falling": _("By suit, high to low"),
        "payoos": _("Payoos first"),
        "rank": _("By number"),
    }
    hands = {"press": _("Press to show"), "hold": _("Hold to peek"), "open": _("Open to all")}
    return {
        _("Game"): {
            "language": (_("Language"), {"system": _("As the system"), **LANGUAGES}),
            "speed": (_("Game speed"), speeds),
            "hand_order": (_("Hand order"), orders),
            "autoplay": (_("Auto-play a forced card"), on_or_off),
            "hands": (_("Hands on a shared screen"), hands),
        },
        _("Picture"): {
            "full_screen": (_("Display"), {True: _("Full screen"), False: _("Window")}),
            "reduced_motion": (_("Reduced motion"), on_or_off),
            "larger_text": (_("Larger text"), on_or_off),
            "high_contrast": (_("High contrast"), on_or_off),
        },
        _("Sound and pads"): {
            "music": (_("Music"), volumes),
            "effects": (_("Sound effects"), volumes),
            "rumble": (_("Rumble"), on_or_off),
            "swap_confirm": (_("Swap confirm and back"), on_or_off),
        },
    }


def _row_box(row: int) -> Rect:
    return box(CENTRE_X, 400 + 76 * row, 1100, 66)


class _Tab(Button):
    """Opens its page as soon as the focus reaches it."""

    open = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if self.open:
            canvas.draw(
                Panel(self.rect.w - 80, 8, Role.ACCENT), (self.rect.centerx, self.rect.bottom + 20)
            )


class SettingsScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = 0
        self._lay_out(focus=-1)

    def _lay_out(self, focus: int) -> None:
        pages = _pages()
        self.tabs = [
            _Tab(label, box(CENTRE_X + (index - 1) * 374, 290, 352, 66), lambda: None)
            for index, label in enumerate(pages)
        ]
        self.tabs[self._page].open = True
        rows = list(pages.values())[self._page]
        choosers = [
            self._chooser(key, *row, index) for index, (key, row) in enumerate(rows.items())
        ]
        done = Button(_("Done"), box(CENTRE_X, 826, 380, 76), self.back)
        self.form = Form(self.context.sound, [*self.tabs, *choosers, done], focus)

    def _chooser(self, key: str, label: str, options: Mapping[Any, str], row: int) -> Widget:
        context = self.context
        owner = context.screen if key == "full_screen" else context.settings

        def put(value: object) -> None:
            setattr(owner, key, value)
            context.apply_settings()
            context.store.keep_settings()
            if key == "language":
                self._lay_out(self.form.widgets.index(self.form.focus))
                self.go(Route.REWORD)

        return Chooser(
            label, _row_box(row), lambda: dict(options), lambda: getattr(owner, key), put
        )

    def handle(self, event: Input) -> None:
        came_from = self.form.focus
        super().handle(event)
        focus = self.form.focus
        if not isinstance(focus, _Tab) or event.action is Action.POINT:
            return
        if event.action is Action.CONFIRM and focus.open:
            self.form.focus = self.form.widgets[len(self.tabs)]
        elif event.action in (Action.UP, Action.DOWN) and not isinstance(came_from, _Tab):
            self.form.focus = self.tabs[self._page]
        elif not focus.open:
            self._page = self.tabs.index(focus)
            self._lay_out(self._page)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(Panel(1220, 800, Role.PANEL, Role.BORDER, radius=40), (CENTRE_X, 506))
        self.draw_title(canvas, _("Settings"), 184)
        self.form.draw(canvas, self.age)
