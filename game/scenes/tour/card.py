"""What there is to know about a stage before it is played."""

from collections.abc import Iterator

from pygame import Rect

from game.art.island import star
from game.art.twists import emblem_of
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import LIST_HEIGHT, ButtonFace
from game.engine.widgets.content import Drawing, Label, Paragraph, image
from game.engine.widgets.layout import (
    PANEL,
    STAGE,
    START,
    STRETCH,
    STRIPE,
    Backing,
    Column,
    Node,
    Row,
    lay_out,
)
from game.match.scenario import Scenario
from game.modes.tour.stages import Stage
from game.scenes.shared.figures import face
from game.text.challenges import brief_text
from game.text.goals import star_texts
from game.text.language import Language
from game.text.rivals import rival_summary
from game.text.terms import player_name
from game.text.twists import twist_words

CARD = Rect(STAGE.right - 570, STAGE.top, 570, STAGE.h)

_BOSS_PANEL = Backing(Role.PANEL, Role.WARNING, line=5)
_STAR, _FACE, _PADDING, _BUTTON = 34, 58, 20, 380


def stage_card(say: Language, stage: Stage, scenario: Scenario, stars: int, foot: Node) -> Node:
    """Laid out in `CARD`, with as much as fits."""
    best = (image(star(_STAR, index < stars), _STAR) for index in range(3))
    heading = Label(_heading(say, stage, scenario), Size.SMALLEST, Role.MUTED, align=START, grow=1)
    top = Row(heading, *best, gap=Gap.NONE)
    name = Label(say(stage.name), Size.FIGURE, Role.ACCENT, bold=True)
    for body in _bodies(say, scenario, stars):
        card = Column(
            top,
            name,
            *body,
            foot,
            gap=Gap.HAIR,
            padding=(_PADDING, _PADDING),
            align=STRETCH,
            backing=_BOSS_PANEL if stage.boss else PANEL,
            grow=1,
        )
        card.measure(CARD.w)
        if card.size[1] <= CARD.h:
            break
    return lay_out(card, CARD)


def play_button(say: Language) -> Node:
    """It is always the one that a press means, so it takes no focus."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.draw(ButtonFace(say("Play"), _BUTTON, LIST_HEIGHT, focused=True), rect.center)

    return Drawing((0, LIST_HEIGHT + Gap.HAIR), draw)


def _bodies(say: Language, scenario: Scenario, stars: int) -> Iterator[list[Node]]:
    """Ever shorter: the last rivals' styles go, then the brief, and then the twists' rules."""
    assert scenario.challenge
    names = [player_name(say, player) for player in scenario.players]
    brief = Paragraph(brief_text(say, scenario.challenge, names), Size.SMALLEST)
    goals, twists = _goals(say, star_texts(say, scenario, names), stars), _twists(say, scenario)
    rivals = [player for player in scenario.players if player.rival]
    faces = [face(each, _FACE, "smug") for each in rivals]
    styles = [
        _line(picture, rival_summary(say, each), each.colour)
        for picture, each in zip(faces, rivals, strict=True)
    ]

    def company(described: int) -> list[Node]:
        rest = Row(*faces[described:], gap=Gap.HAIR)
        return [Node(grow=1), *styles[:described], rest, Node(grow=1)]

    for described in range(len(rivals), 0, -1):
        yield [brief, goals, Node(grow=1), *twists, *company(described)]
    for described in (1, 0):
        yield [goals, Node(grow=1), *twists, *company(described)]
    yield [goals, Node(grow=1), *_twists(say, scenario, explained=False), *company(1)]


def _heading(say: Language, stage: Stage, scenario: Scenario) -> str:
    rounds = scenario.limit.rounds or 1
    parts = (
        say("Stage {n}", n=stage.number),
        say("Boss") * stage.boss,
        say.counted("{n} round", "{n} rounds", rounds) * (rounds > 1),
    )
    return " · ".join(filter(None, parts))


def _goals(say: Language, texts: list[str], stars: int) -> Node:
    """Only the number of stars is kept, so of two, the second could be either."""
    first, *others = texts
    return Column(
        _line(image(star(_STAR, stars > 0), _STAR), first, Role.ACCENT, Size.CAPTION + 2),
        Label(say("And with that:"), Size.SMALLEST, Role.MUTED, align=START),
        *(_line(image(star(_STAR, stars == len(texts)), _STAR), t, Role.TEXT) for t in others),
        gap=Gap.HAIR,
        padding=(Gap.HAIR * 2, Gap.HAIR * 2),
        align=STRETCH,
        backing=STRIPE,
    )


def _twists(say: Language, scenario: Scenario, explained: bool = True) -> list[Node]:
    return [
        _line(
            image(emblem_of(twist.modifier, _FACE), _FACE), rule if explained else name, Role.TEXT
        )
        for twist, (name, rule) in twist_words(say, scenario.rules.twists).items()
    ]


def _line(mark: Node, text: str, colour: str, size: float = Size.SMALLEST) -> Node:
    room = CARD.w - 2 * _PADDING - _FACE - Gap.HAIR * 2
    words = Column(Paragraph(text, size, colour, align=START), width=room)
    return Row(mark, words, gap=Gap.HAIR * 2)
