"""Settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.controls.actions import Action, Input
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.scene import FormScene
from game.storage.settings import LOUDEST
from game.ui.canvas import Canvas
from game.ui.content import Paragraph
from game.ui.layout import START, STRETCH, Column, Node, Row
from game.ui.pictures import Panel
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import LIST_HEIGHT, Button, Chooser
from game.wording.language import LANGUAGES, Language

Rows = dict[str, tuple[str, Mapping[Any, str]]]

_WIDTH, _ROW_GAP, _UNDERLINE = 1480, 10, 8


def _pages(say: Language) -> dict[str, Rows]:
    volumes = {level: f"{level * 10}%" if level else say("Off") for level in range(LOUDEST + 1)}
    on_or_off = {False: say("Off"), True: say("On")}
    speeds = {
        "relaxed": say("Relaxed"),
        "normal": say("Normal"),
        "fast": say("Fast"),
        "turbo": say("Turbo"),
    }
    orders = {
        "rising": say("By suit, low to high"),
        "falling": say("By suit, high to low"),
        "payoos": say("Payoos first"),
        "rank": say("By number"),
    }
    hands = {"press": say("Press to show"), "hold": say("Hold to peek")}
    return {
        say("Game"): {
            "language": (say("Language"), {"system": say("As the system"), **LANGUAGES}),
            "speed": (say("Game speed"), speeds),
            "hand_order": (say("Hand order"), orders),
            "autoplay": (say("Auto-play a forced card"), on_or_off),
            "reactions": (say("Reactions"), on_or_off),
        },
        say("Secret hands"): {
            "hands": (say("Hands on a shared screen"), hands),
            "skip_look": (say("Skip the look at a forced card"), on_or_off),
        },
        say("Picture"): {
            "full_screen": (say("Display"), {True: say("Full screen"), False: say("Window")}),
            "reduced_motion": (say("Reduced motion"), on_or_off),
            "larger_text": (say("Larger text"), on_or_off),
            "high_contrast": (say("High contrast"), on_or_off),
        },
        say("Sound and pads"): {
            "music": (say("Music"), volumes),
            "effects": (say("Sound effects"), volumes),
            "rumble": (say("Rumble"), on_or_off),
            "swap_confirm": (say("Swap confirm and back"), on_or_off),
        },
    }


class _Tab(Button):
    def __init__(self, label: str, page: int, is_open: bool) -> None:
        super().__init__(label, lambda: None, width=0, height=LIST_HEIGHT, key=page)
        self.page, self.is_open = page, is_open

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.is_open:
            line = Panel(self.rect.w - 2 * Gap.LARGE, _UNDERLINE, Role.ACCENT)
            canvas.draw(line, (self.rect.centerx, self.rect.bottom + Gap.SMALL + _UNDERLINE / 2))


class SettingsScene(FormScene):
    overlay = True
    first_focus = -1
    _page = 0

    def layout(self) -> Node:
        pages = _pages(self.say)
        tabs = (_Tab(label, index, index == self._page) for index, label in enumerate(pages))
        note = None
        rows = [
            Chooser(
                label, options, getattr(self._owner(key), key), partial(self._put, key), key=key
            )
            for key, (label, options) in list(pages.values())[self._page].items()
        ]
        if any(row.key == "skip_look" for row in rows):
            text = self.say(
                "Skipping is quicker, but it tells everyone that you had only one card that you "
                "could play."
            )
            note = Paragraph(text, Size.CAPTION + 2, Role.MUTED, lines=2)
        # Every page takes the room of the longest, so that no button moves.
        height = max(map(len, pages.values())) * (LIST_HEIGHT + _ROW_GAP)
        body = Column(
            Row(*tabs, even=True),
            Column(*rows, note, gap=_ROW_GAP, height=height, align=STRETCH, justify=START),
            gap=Gap.LARGE,
            width=_WIDTH,
            align=STRETCH,
        )
        return self.panel(self.say("Settings"), body, Button(self.say("Done"), routes.Back))

    def _owner(self, key: str) -> object:
        return self.context.canvas.screen if key == "full_screen" else self.context.settings

    def _put(self, key: str, value: object) -> None:
        setattr(self._owner(key), key, value)
        self.context.apply_settings()
        self.context.store.keep_settings()

    def handle(self, event: Input) -> Route | None:
        """A tab opens its page as soon as the focus reaches it."""
        came_from = self.form.focus
        route = super().handle(event)
        focus = self.form.focus
        if not isinstance(focus, _Tab) or event.action is Action.POINT:
            return route
        if event.action is Action.CONFIRM and focus.is_open:
            self.form.focus_on(next(w.key for w in self.form.widgets if isinstance(w, Chooser)))
        elif event.action in (Action.UP, Action.DOWN) and not isinstance(came_from, _Tab):
            self.form.focus_on(self._page)
        else:
            self._page = focus.page
            self.form.refresh()
        return route
