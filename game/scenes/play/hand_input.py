"""Choosing a card from the spread hand: by cursor, by click or by dragging it out."""

import math
from itertools import groupby

from game.controls.actions import DIRECTIONS, Action, Input
from game.rules import Card
from game.table.hand import Hand
from game.ui.sound import Sound
from game.ui.theme import Point
from game.ui.widgets import step_through

_DRAG_STARTS = 24
_OUT_OF_HAND_Y = 790


class HandInput:
    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._pressed: tuple[Card, Point] | None = None

    def cancel(self, hand: Hand) -> None:
        self._pressed = hand.dragged = None

    def browse(self, hand: Hand, event: Input) -> None:
        """Move the cursor. Up and down jump from suit to suit."""
        if event.action is Action.POINT and not self._pressed:
            self._point_at(hand, hand.card_at(event.pos))
        elif event.action in DIRECTIONS and hand.cards:
            dx, dy = DIRECTIONS[event.action]
            stops = hand.cards
            if dy:
                suits = [list(cards) for _, cards in groupby(stops, lambda card: card.suit)]
                stops = [hand.cursor if hand.cursor in cards else cards[0] for cards in suits]
            self._point_at(hand, step_through([*stops], hand.cursor, dx or -dy))

    def choose(self, hand: Hand, event: Input) -> Card | None:
        """Browse, and return a card once it is chosen."""
        self.browse(hand, event)
        match event.action:
            case Action.CONFIRM:
                self.cancel(hand)
                return hand.cursor
            case Action.PRESS if card := hand.card_at(event.pos):
                self._pressed, hand.cursor, hand.dragged = (card, event.pos), card, None
            case Action.POINT if self._pressed:
                if hand.dragged or math.dist(event.pos, self._pressed[1]) > _DRAG_STARTS:
                    hand.dragged = self._pressed[0], event.pos
            case Action.RELEASE if self._pressed:
                card, put_back = self._pressed[0], hand.dragged and event.pos[1] > _OUT_OF_HAND_Y
                self.cancel(hand)
                return None if put_back else card
        return None

    def _point_at(self, hand: Hand, card: Card | None) -> None:
        if card and card != hand.cursor:
            self._sound.play("move")
        hand.cursor = card
