"""Settings, laid on the table that they change. Each takes effect, and is kept, at once."""

from functools import partial
from typing import Any

from pygame import Rect

from game.art.backdrop import draw_backdrop
from game.art.rewards import lock
from game.art.theme_in_use import IN_USE
from game.common.bindings import BUTTONS, KEYS
from game.engine.input.actions import Action, Input
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import Panel
from game.engine.sdl_queries import open_folder
from game.engine.text.picture import Text
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import LIST_HEIGHT, Button, Chooser, Command, between_arrows
from game.engine.widgets.content import Drawing, Paragraph
from game.engine.widgets.layout import START, STRETCH, Backing, Column, Node, Row
from game.look.themes import THEMES, Reward
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.settings.previews import draw_preview, keeps_moving
from game.scenes.shared.questions import notice
from game.scenes.shared.scene import Behind, FormScene
from game.storage.formats.settings import LOUDEST
from game.text.rewards import locked_text
from game.text.settings import Setting, setting_pages

_LIST_WIDTH, _DIAL_HEIGHT, _DIAL_GAP, _UNDERLINE = 620, 112, 10, 8
_CLEAR_OF_THE_RIM = 120
_SECONDS_TO_SAVE = 1
_PLATE = Backing(Role.PANEL, Role.BORDER, radius=26)
_FOCUSED_PLATE = Backing(Role.PANEL_LIT, Role.ACCENT, radius=26, line=5)
_SCREENS: dict[str, Command] = {
    "keys": partial(routes.Remap, KEYS),
    "buttons": partial(routes.Remap, BUTTONS),
    "pads": routes.PadSetUp,
}


class _Dial(Chooser[Any]):
    """A setting's chooser: its name over its value, and dots that show how far along that is."""

    locked = False  # the value is only being looked at

    @property
    def field(self) -> Rect:
        return self.rect.inflate(-Gap.MEDIUM, 0)

    def paint(self, canvas: Canvas) -> None:
        (x, y), room = self.rect.center, between_arrows(self.field)
        (_FOCUSED_PLATE if self.focused else _PLATE).draw(canvas, self.rect)
        canvas.draw(Text(self.label, Size.CAPTION, Role.MUTED, max_width=room), (x, y - 29))
        colour = Role.ACCENT if self.focused else Role.TEXT
        value = Text(self.words, Size.NAME, colour, True, room)
        canvas.draw(value, (x, y + 10), scale=1 + 0.12 * self.bump)
        for index, option in enumerate(self.options):
            dot = Panel(22, 8, colour) if option == self.value else Panel(8, 8, Role.CONTROL_EDGE)
            canvas.draw(dot, (x + 22 * (index - (len(self.options) - 1) / 2), y + 41))
        if self.locked:
            canvas.draw(lock(52), (self.field.left + 76, y))
        self.paint_arrows(canvas, self.field)


class _SettingsTab(Button):
    def __init__(self, label: str, page: int, is_open: bool) -> None:
        super().__init__(label, lambda: None, width=0, height=LIST_HEIGHT, key=page)
        self.grow = 1
        self.page, self.is_open = page, is_open

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.is_open:
            line = Panel(
                self.rect.w - 2 * Gap.LARGE, _UNDERLINE + 4, Role.ACCENT, Role.OUTLINE, line=2
            )
            canvas.draw(line, (self.rect.centerx, self.rect.bottom + Gap.SMALL + _UNDERLINE / 2))


class SettingsScene(FormScene):
    overlay = True
    behind = Behind.NOTHING
    first_focus = -2
    _page = 0
    _previewed = ""  # the setting that last had the focus, or else the first of the page
    _previewed_at = 0.0
    _locked: Reward | None = None  # that is being looked at, for as long as its dial has the focus

    @property
    def still(self) -> bool:
        return not (self._previewed and keeps_moving(self._previewed))

    def layout(self) -> Node:
        pages = setting_pages(self.say, LOUDEST)
        tabs = (
            _SettingsTab(label, index, index == self._page) for index, label in enumerate(pages)
        )
        page = list(pages.values())[self._page]
        keys = (self.form.focused_key, self._previewed, *page)
        if (key := next(str(key) for key in keys if key in page)) != self._previewed:
            self._previewed, self._previewed_at = key, self.age
        if self._locked and self._locked.setting != self.form.focused_key:
            self._locked = None
        dials = (
            self._dial(name, each) if each.options else Button(each.label, _SCREENS[name], key=name)
            for name, each in page.items()
        )
        listed = Column(
            Column(*dials, gap=_DIAL_GAP, grow=1, align=STRETCH, justify=START),
            Row(
                Button(self.say("Done"), routes.Back, width=0),
                Button(self.say("Data folder"), self._show_folder, width=0),
                even=True,
            ),
            width=_LIST_WIDTH,
            align=STRETCH,
        )
        preview = partial(draw_preview, self.context, key, self.age - self._previewed_at)
        words = locked_text(self.say, self._locked) if self._locked else page[key].effect
        effect = Paragraph(words, colour=Role.ACCENT if self._locked else Role.TEXT, lines=2)
        shown = Column(
            Drawing((0, 0), preview, grow=1),
            Column(effect, padding=(Gap.MEDIUM, Gap.SMALL), backing=_PLATE),
            padding=(Gap.MEDIUM, 0),
            grow=1,
            align=STRETCH,
        )
        return Column(
            Row(self.title(self.say("Settings")), padding=(Gap.MEDIUM, 0), justify=START),
            Row(*tabs),
            Node(height=Gap.HAIR),
            Row(listed, shown, Node(_CLEAR_OF_THE_RIM), gap=0, grow=1, align=STRETCH),
            grow=1,
            align=STRETCH,
        )

    def draw(self, canvas: Canvas) -> None:
        with IN_USE.trying(self._locked):
            draw_backdrop(canvas, 0)
            super().draw(canvas)

    def _show_folder(self) -> Route:
        say, store = self.say, self.context.store
        store.keep_settings()  # so that there is a folder
        store.flush(_SECONDS_TO_SAVE)
        open_folder(store.folder)
        text = say("Copy this folder to another computer, and everything goes with it: {path}")
        return notice(say, text.format(path=store.folder), say("Data folder"))

    def _dial(self, key: str, setting: Setting) -> _Dial:
        value, put = getattr(self._owner(key), key), partial(self._put, key)
        dial = _Dial(setting.label, setting.options, value, put, _DIAL_HEIGHT, key)
        if self._locked and self._locked.setting == key:
            dial.value, dial.locked = self._locked.key, True
        return dial

    def _owner(self, key: str) -> object:
        return self.context.canvas.screen if key == "full_screen" else self.context.settings

    def _put(self, key: str, value: object) -> None:
        context = self.context
        self._previewed_at, self._locked = self.age, None
        if key in THEMES and not context.rewards.is_open(reward := Reward(key, str(value))):
            self._locked = reward
        elif key == "full_screen":
            context.canvas.screen.full_screen = bool(value)
        else:
            context.put_setting(key, value)
        if key == "rumble":
            context.devices.rumble(context.controls.last_device)
        elif key == "effects":
            context.sound.voice("fig", "happy")

    def handle(self, event: Input) -> Route | None:
        """Handle an input. A tab opens its page as soon as the focus reaches it."""
        if event.page_turn:
            self._page = (self._page + event.page_turn) % len(setting_pages(self.say, LOUDEST))
            self.form.focus_on(self._page)
            self.context.sound.play("move")
        came_from = self.form.focus
        route = super().handle(event)
        focus = self.form.focus
        if not isinstance(focus, _SettingsTab) or event.action is Action.POINT:
            return route
        if event.action is Action.CONFIRM and focus.is_open:
            self.form.focus_on(next(w.key for w in self.form.widgets if isinstance(w, Chooser)))
        elif event.action in (Action.UP, Action.DOWN) and not isinstance(came_from, _SettingsTab):
            self.form.focus_on(self._page)
        else:
            self._page = focus.page
            self.form.refresh()
        return route
