"""What the run's screens have in common: the scenery, the health and the score, and the road."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, product

from pygame import Rect, Vector2

from game.art.backdrop import TableBackdrop
from game.art.characters import portrait
from game.art.health_bar import draw_health
from game.art.twists import emblem_of
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import Panel, icon
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.content import Drawing, Label, image
from game.engine.widgets.layout import END, Node, Row
from game.modes.run.road import STOPS, RoadTable, place_of
from game.modes.run.run import Run
from game.rules.run.catalogue import CHARMS
from game.text.language import Language
from game.text.run import health_text

ROAD_HEIGHT = 150

_SIDE, _PITCH, _STOP, _BOSS, _FORK = 340, 170, 68, 104, 38


def draw_scenery(canvas: Canvas, stop: int) -> None:
    canvas.backdrop(TableBackdrop(canvas.extent, place_of(stop), dark=True))


def header(say: Language, run: Run, title: Node) -> Node:
    def draw(canvas: Canvas, rect: Rect) -> None:
        draw_health(canvas, rect, health_text(say, run.health), run.health / run.starting_health)

    score = Label(
        say("Score {n}", n=run.score), Size.FIGURE, Role.ACCENT, True, width=_SIDE, align=END
    )
    return Row(Drawing((_SIDE, 48), draw), Row(title, grow=1), score)


def charm_row(charms: Sequence[str], size: int) -> Node:
    emblems = (image(emblem_of(CHARMS[name], size), size) for name in charms)
    return Row(*emblems, gap=Gap.HAIR, height=size)


def road(run: Run) -> Node:
    return Drawing((_PITCH * STOPS, ROAD_HEIGHT), partial(_draw_road, run))


def _draw_road(run: Run, canvas: Canvas, rect: Rect) -> None:
    """Draw the nine stops. Of a fork that is passed, only the table that was played is left."""
    stops = [[each[way]] for each, way in zip(run.road, run.path, strict=False)]
    stops += map(list, run.road[len(stops) :])
    places = [
        [
            Vector2(
                rect.centerx + _PITCH * (stop - (STOPS - 1) / 2),
                rect.centery + _FORK * (2 * way - len(tables) + 1),
            )
            for way in range(len(tables))
        ]
        for stop, tables in enumerate(stops)
    ]
    for stop, (starts, ends) in enumerate(pairwise(places), 1):
        for start, end in product(starts, ends):
            length, angle = (end - start).as_polar()
            line = Panel(round(length), 7, Role.ACCENT if stop <= run.stop else Role.CONTROL_EDGE)
            canvas.draw(line, ((start.x + end.x) / 2, (start.y + end.y) / 2), angle=round(angle))
    for stop, (tables, points) in enumerate(zip(stops, places, strict=True)):
        for table, at in zip(tables, points, strict=True):
            _draw_stop(canvas, table, at, stop - run.stop)


def _draw_stop(canvas: Canvas, table: RoadTable, at: Vector2, ahead: int) -> None:
    size = _BOSS if table.penalty else _STOP
    border = Role.CONTROL_EDGE if ahead > 0 else Role.ACCENT
    canvas.draw(Panel(size, size, Role.PANEL, border, line=4), (at.x, at.y))
    if ahead < 0:
        canvas.draw(icon("check", 36, Role.GOOD), (at.x, at.y))
        return
    canvas.draw(
        portrait(table.rivals[0], size - 10, "taunt" if table.penalty else "calm"), (at.x, at.y)
    )
    if table.modifier and table.penalty:
        canvas.draw(emblem_of(table.modifier, 48), (at.x + 42, at.y + 40))
