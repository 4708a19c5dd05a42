"""What there is to know about a stage before it is played."""

from pygame import Rect

from game.arcade.tour import Stage
from game.match.players import Player
from game.match.scenario import Scenario
from game.scenes.shared.figures import face
from game.table.island_art import star
from game.ui.canvas import Canvas
from game.ui.content import Drawing, Label, Paragraph, image
from game.ui.layout import PANEL, STAGE, START, STRETCH, STRIPE, Backing, Column, Node, Row
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import LIST_HEIGHT, ButtonFace
from game.wording.challenges import written
from game.wording.goals import star_texts
from game.wording.language import Language
from game.wording.terms import player_name

CARD = Rect(STAGE.right - 570, STAGE.top, 570, STAGE.h)

_BOSS_PANEL = Backing(Role.PANEL, Role.WARNING, line=5)
_STAR, _BEST, _FACE = 36, 32, 58


def stage_card(say: Language, stage: Stage, scenario: Scenario, stars: int, foot: Node) -> Node:
    """It fills `CARD`."""
    assert scenario.challenge
    names = [player_name(say, player) for player in scenario.players]
    texts = star_texts(say, scenario, names)
    # Only their number is kept, so of two stars the second could be either.
    won = [stars == len(texts) or (stars > 0 and not index) for index in range(len(texts))]
    goals = (
        _line(image(star(_STAR, won[index]), _STAR), text, Role.TEXT if index else Role.ACCENT)
        for index, text in enumerate(texts)
    )
    best = (image(star(_BEST, index < stars), _BEST) for index in range(len(texts)))
    heading = Label(_heading(say, stage, scenario), Size.SMALLEST, Role.MUTED, align=START, grow=1)
    return Column(
        Row(heading, *best, gap=Gap.NONE),
        Label(written(say, stage.name), Size.FIGURE, Role.ACCENT, bold=True),
        Paragraph(written(say, scenario.challenge.brief, names), Size.SMALLEST),
        Column(*goals, gap=2, padding=(Gap.HAIR * 2, Gap.HAIR), align=STRETCH, backing=STRIPE),
        *_twists(say, scenario),
        Node(grow=1),
        *(_rival(say, player) for player in scenario.players if player.rival),
        Node(grow=1),
        foot,
        gap=Gap.HAIR,
        padding=(Gap.SMALL + 4, Gap.SMALL + 4),
        width=CARD.w,
        align=STRETCH,
        backing=_BOSS_PANEL if stage.boss else PANEL,
        grow=1,
    )


def play_button(say: Language) -> Node:
    """It is always the one that a press means, so it takes no focus."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.draw(ButtonFace(say("Play"), 380, LIST_HEIGHT, focused=True), rect.center)

    return Drawing((0, LIST_HEIGHT + Gap.HAIR), draw)


def _heading(say: Language, stage: Stage, scenario: Scenario) -> str:
    rounds = scenario.limit.rounds or 1
    parts = (
        say("Stage {n}", n=stage.number),
        say("Boss") * stage.boss,
        say.counted("{n} round", "{n} rounds", rounds) * (rounds > 1),
    )
    return " · ".join(filter(None, parts))


def _twists(say: Language, scenario: Scenario) -> list[Node]:
    return []


def _rival(say: Language, player: Player) -> Node:
    return _line(face(player.character, _FACE, "smug"), player_name(say, player), player.colour)


def _line(mark: Node, text: str, colour: str) -> Node:
    return Row(mark, Paragraph(text, Size.SMALLEST, colour, align=START), gap=Gap.HAIR * 2)
