"""The one hand that is spread out along the bottom of the screen."""

import pygame

from game.look.cards import in_hand_order
from game.rules import Card
from game.rules.cards import Cards
from game.table.card_art import CARD_SIZE
from game.table.card_sprite import CardSprite
from game.ui.canvas import Canvas
from game.ui.motion import Pose, Pulse, ease_out
from game.ui.pictures import Art, Panel, icon
from game.ui.tag import Tag
from game.ui.theme import CENTRE_X, Point, Role
from game.wording.language import Language

_SCALE, _RAISED_SCALE = 0.85, 0.94
_BASE_Y, _RAISE, _PICK = 950, 30, 38
_INDEX_WIDTH, _WIDEST_STEP, _SPAN = 59, 128, 850
_PARTING = 22


def _resting_y(offset: float) -> float:
    return _BASE_Y + offset**2 / 14000


class Hand:
    def __init__(self, seat: int, face_up: bool, picked: list[Card]) -> None:
        self.seat = seat
        self.picked = picked  # for the pass; the table keeps it while the hand is put away
        self.face_up = face_up
        self.sprites: dict[Card, CardSprite] = {}
        self.refused = Pulse(0.35)
        self.let_go()

    def let_go(self) -> None:
        """Forget the signs of a choice being made."""
        self.cursor: Card | None = None
        self.hinted: tuple[Card, ...] = ()
        self.playable: tuple[Card, ...] | None = None
        self.dragged: tuple[Card, Point] | None = None

    @property
    def cards(self) -> list[Card]:
        return list(self.sprites)

    def add(self, card: Card, start: Pose) -> None:
        sprite = self.sprites[card] = CardSprite(start, card)
        if self.face_up:
            sprite.turn_up(delay=0.1)

    def remove(self, card: Card) -> Pose:
        return self.sprites.pop(card).pose

    def sort(self, order: str) -> None:
        self.sprites = {card: self.sprites[card] for card in in_hand_order(self.sprites, order)}

    def turn(self, face_up: bool) -> None:
        self.face_up = face_up
        self.cursor = self.cursor if face_up else None
        for index, sprite in enumerate(self.sprites.values()):
            if face_up:
                sprite.turn_up(delay=index * 0.008)
            else:
                sprite.turn_down()

    def card_at(self, point: Point) -> Card | None:
        for card, sprite in reversed(self.sprites.items()):
            x, y, scale, angle = sprite.target
            local = (pygame.Vector2(point) - (x, y)).rotate(-angle) / scale
            # Down to where it rests, or a card that rose under the mouse would slip off it.
            foot = _resting_y(x - CENTRE_X) + CARD_SIZE[1] / 2 * _SCALE
            if (
                abs(local.x) <= CARD_SIZE[0] / 2
                and local.y >= -CARD_SIZE[1] / 2
                and point[1] <= foot
            ):
                return card
        return None

    def update(self, dt: float) -> None:
        self.refused.update(dt)
        cards = self.cards
        raised = cards.index(self.cursor) if self.cursor in self.sprites else None
        for index, (card, sprite) in enumerate(self.sprites.items()):
            if self.dragged and card == self.dragged[0]:
                lean = max(-16, min(16, round((self.dragged[1][0] - sprite.pose.x) / 6)))
                sprite.glide(Pose(*self.dragged[1], _SCALE, lean), 0.08, easing=ease_out)
            else:
                sprite.glide(self._resting(index, raised, card in self.picked), 0.26)
            sprite.update(dt)

    def _resting(self, index: int, raised: int | None, picked: bool) -> Pose:
        count = len(self.sprites)
        step = max(_INDEX_WIDTH, min(_WIDEST_STEP, _SPAN / max(1, count - 1)))
        offset = (index - (count - 1) / 2) * step
        x, y = CENTRE_X + offset, _resting_y(offset) - _PICK * picked
        # Cards keep their order from back to front and only part, so every index stays in view.
        if index == raised:
            return Pose(x, y - (-6 if picked else _RAISE), _RAISED_SCALE, round(offset / 120))
        if raised is not None:
            x += _PARTING if index > raised else -_PARTING
        return Pose(x, y, _SCALE, round(offset / 120))

    def draw(self, canvas: Canvas, say: Language, papayoo: Card | None, received: Cards) -> None:
        dragged = self.dragged and self.dragged[0]
        for card in sorted(self.sprites, key=lambda card: card == dragged):
            if not self.face_up:
                self.sprites[card].draw(canvas)
                continue
            with canvas.shifted((12 * self.refused.wobble * (card == self.cursor), 0)):
                self._draw_card(canvas, card, papayoo, say("new") if card in received else "")

    def _draw_card(self, canvas: Canvas, card: Card, papayoo: Card | None, tag: str) -> None:
        sprite, picked = self.sprites[card], card in self.picked
        barred = self.playable is not None and card not in self.playable
        glow = Role.CURSOR if card == self.cursor else Role.ACCENT if picked else None
        with canvas.shifted((0, 22 * (barred and card != self.cursor))):
            sprite.draw(canvas, papayoo, glow, brightness=0.6 if barred else 1)
            # Above the index, or beside it on the raised card, which is right under the banner.
            spot = (4, -122) if card == self.cursor else (-62, -152)
            corner = pygame.Vector2(spot).rotate(sprite.pose.angle) * sprite.pose.scale
            at = sprite.pose.x + corner.x, sprite.pose.y + corner.y
            if picked:
                canvas.draw(Panel(36, 36, Role.ACCENT, Role.OUTLINE, line=2), at)
                canvas.draw(icon("check", 24, Role.ON_LIGHT), at)
            elif card in self.hinted:
                canvas.draw(Panel(40, 40, Role.PANEL, Role.GOOD), at)
                canvas.draw(Art("star", 32, tint=Role.GOOD), at)
            elif tag:
                canvas.draw(Tag(tag, Role.GOOD, padding=10), at)
