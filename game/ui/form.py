"""A group of widgets with one focus, reached alike by mouse, keys and pad."""

from collections.abc import Sequence

from game.controls.actions import DIRECTIONS, Action, Input
from game.ui.canvas import Canvas
from game.ui.motion import arrival
from game.ui.sound import Sound
from game.ui.theme import Point
from game.ui.widgets import Widget


class Form:
    def __init__(self, sound: Sound, widgets: Sequence[Widget], focus: int = 0) -> None:
        self.widgets = widgets
        self.focus = widgets[focus]
        self._sound = sound

    def handle(self, event: Input) -> None:
        if event.action in DIRECTIONS:
            self._steer(*DIRECTIONS[event.action])
        elif event.action is Action.CONFIRM:
            self._press(None)
        elif event.action in (Action.POINT, Action.PRESS) and (widget := self.widget_at(event.pos)):
            self._focus_on(widget)
            if event.action is Action.PRESS:
                self._press(event.pos)

    def widget_at(self, point: Point) -> Widget | None:
        return next((widget for widget in self.widgets if widget.rect.collidepoint(point)), None)

    def update(self, dt: float) -> None:
        for widget in self.widgets:
            widget.pop.update(dt)

    def draw(self, canvas: Canvas, age: float = 9, focused: bool = True) -> None:
        """The widgets spring into place, one after another, while `age` is young."""
        for index, widget in enumerate(self.widgets):
            with canvas.shifted((0, 36 * (1 - arrival(age, index * 0.025, 0.3)))):
                widget.draw(canvas, focused and widget is self.focus)

    def _press(self, at: Point | None) -> None:
        self._sound.play("confirm")
        self.focus.pop.fire()
        self.focus.press(at)

    def _steer(self, dx: int, dy: int) -> None:
        if dx and self.focus.sideways:
            self._sound.play("move")
            self.focus.pop.fire()
            self.focus.adjust(dx)
        else:
            self._focus_on(self.neighbour(self.focus, dx, dy))

    def _focus_on(self, widget: Widget) -> None:
        if widget is not self.focus:
            self.focus = widget
            widget.pop.fire()
            self._sound.play("move")

    def neighbour(self, start: Widget, dx: int, dy: int) -> Widget:
        """The nearest widget that way or, past the edge, the farthest one the other way."""
        here = start.rect

        def cost(widget: Widget) -> tuple[bool, float, float]:
            x, y = widget.rect.centerx - here.centerx, widget.rect.centery - here.centery
            ahead = x * dx + y * dy
            return ahead < 0, ahead, abs(x * dy + y * dx)

        def reachable(widget: Widget) -> bool:
            same_row = widget.rect.centery == here.centery
            return widget is not start and same_row == bool(dx)

        return min(filter(reachable, self.widgets), key=cost, default=start)
