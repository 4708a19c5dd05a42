"""The last trick, recalled on a strip that leaves the hands and the present trick in view."""

from pygame import Rect

from game.controls.actions import Action, Input
from game.rules import Card, Trick
from game.scenes.routes import Route
from game.scenes.shared.figures import face, name_label
from game.scenes.shared.scene import Behind, FormScene
from game.table.card_art import CARD_SIZE, card_face, halo
from game.table.characters import Mood
from game.ui.canvas import Canvas
from game.ui.content import Drawing, Label, Paragraph
from game.ui.layout import STAGE, Backing, Column, Node, Row
from game.ui.motion import arrival
from game.ui.prompts import Prompt
from game.ui.tag import Tag
from game.ui.theme import Gap, Role, Size
from game.wording.commentary import taking_text

_CLOSING = (Action.CONFIRM, Action.BACK, Action.RECALL, Action.PAUSE, Action.PRESS)
_STRIP = Backing(Role.PANEL, Role.ACCENT, radius=28, line=4)
_WORDS_WIDTH, _NAME_WIDTH, _PADDING = 300, 130, 14
_LARGEST, _SMALLEST = 0.7, 0.42
_NAMED_UP_TO = 5  # at a larger table, the faces alone say who played what


class LastTrickScene(FormScene):
    overlay = True
    behind = Behind.SHARP

    def enter(self) -> None:
        """A hand that has just been turned down must not still show where its cursor was."""
        for hand in self.context.live.table.hands.values():
            hand.settle()

    def layout(self) -> Node:
        table = self.context.live.table
        if not (trick := table.state.last_trick):
            return Node()
        band = table.layout.clear_band
        scale = round(max(_SMALLEST, min(_LARGEST, (band.h - 2 * _PADDING) / CARD_SIZE[1])), 2)
        height = round(CARD_SIZE[1] * scale) + 2 * _PADDING
        self.form.area = Rect(band.left, min(band.top, band.bottom - height), band.w, height)
        points = table.state.rules.points(trick.cards, table.state.papayoo)
        words = Column(
            Label(self.say("Last trick"), Size.FIGURE, Role.ACCENT, bold=True),
            Paragraph(taking_text(self.say, table.names[trick.taker], points), Size.CAPTION + 2),
            gap=Gap.HAIR,
            width=_WORDS_WIDTH,
        )
        share = (STAGE.w - _WORDS_WIDTH - 2 * Gap.MEDIUM) / trick.players - Gap.SMALL
        scale = min(scale, round((share - 56) / CARD_SIZE[0], 2))
        plays = (self._play(trick, index, scale, points) for index in range(trick.players))
        cards = Row(*plays, gap=Gap.LARGE if trick.players < _NAMED_UP_TO else Gap.SMALL, grow=1)
        return Row(words, cards, padding=(Gap.MEDIUM, _PADDING), grow=1, backing=_STRIP)

    def _play(self, trick: Trick, index: int, scale: float, points: int) -> Node:
        say, (seat, card) = self.say, trick.plays[index]
        player, takes = self.context.live.host.roster.players[seat], seat == trick.taker
        tag = say("TAKES") if takes else say("LED") if index == 0 else ""
        mood: Mood = "calm" if not takes else "ouch" if points else "happy"
        named = trick.players <= _NAMED_UP_TO
        who = Column(
            face(player.character, 80 if named else 56, mood),
            name_label(say, player, _NAME_WIDTH, Size.CAPTION) if named else None,
            gap=Gap.HAIR,
        )
        drop = 12 * (1 - arrival(self.age, index * 0.03))
        return Row(who, self._card(card, scale, takes, tag, drop), gap=0)

    def _card(self, card: Card, scale: float, takes: bool, tag: str, drop: float) -> Node:
        picture = card_face(card, self.context.live.table.papayoo)

        def draw(canvas: Canvas, rect: Rect) -> None:
            x, y = rect.centerx, rect.centery + drop
            if takes:
                canvas.draw(halo(Role.HIGHLIGHT), (x, y), scale=scale)
            canvas.draw(picture, (x, y), scale=scale)
            if tag:
                canvas.draw(Tag(tag, Role.HIGHLIGHT, padding=14), (x, y + rect.h / 2 - 10))

        return Drawing((CARD_SIZE[0] * scale, CARD_SIZE[1] * scale), draw)

    def handle(self, event: Input) -> Route | None:
        if event.action not in _CLOSING:
            return None
        self.context.sound.play("back")
        return self.back()

    def prompts(self) -> list[Prompt]:
        return [(Action.BACK, self.say("Back"))]
