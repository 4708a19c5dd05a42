"""Rules of thumb for what the cards kept in a hand will cost later in the round."""

from bisect import bisect

from game.ai.knowledge import Knowledge
from game.rules import Card, Suit, View
from game.rules.cards import PAPAYOO_POINTS, Cards, points_in

# These three are parts of the points still in play.
_PLAIN_TRICK = 0.1
_PAYOO_TRICK = 0.2
_VOID_WORTH = 0.03  # being free to throw cards away

# What is left of a card's danger for each lower card that can be played in its place.
_PLAIN_GUARD = 0.7
_PAYOO_GUARD = 0.6

# The chances of taking the Papayoo with an unguarded card of its suit.
_WITH_THE_PAPAYOO = 0.5
_WITH_A_HIGHER_CARD = 0.3


class Danger:
    def __init__(self, view: View, known: Knowledge) -> None:
        self._view = view
        self._out = known.out
        self._in_play = points_in(view.hand + view.unseen, view.papayoo)

    def relief(self, card: Card) -> float:
        """How many points safer the hand is without this card; below zero for a needed guard."""
        if not self._out[card.suit]:
            return 0.0  # nobody else can lead a suit that nobody else has
        held = tuple(other for other in self._view.hand if other.suit is card.suit)
        kept = tuple(other for other in held if other != card)
        danger = self._of_payoos if card.suit is Suit.PAYOO else self._of_plain_suit
        return danger(held) - danger(kept)

    def _of_payoos(self, held: Cards) -> float:
        # Squared, because with so many Payoos out a middling one is usually beaten.
        tricks = sum(_PAYOO_GUARD**i * self._height(card) ** 2 for i, card in enumerate(held))
        return tricks * _PAYOO_TRICK * self._in_play

    def _of_plain_suit(self, held: Cards) -> float:
        stake = _PLAIN_TRICK * self._in_play
        cards = sum(
            _PLAIN_GUARD**i * (self._height(card) * stake + self._papayoo_risk(card))
            for i, card in enumerate(held)
        )
        return cards + _VOID_WORTH * self._in_play if held else 0.0

    def _height(self, card: Card) -> float:
        """The part of its suit still out that a card beats."""
        out = self._out[card.suit]
        return bisect(out, card) / len(out)

    def _papayoo_risk(self, card: Card) -> float:
        papayoo = self._view.papayoo
        if card == papayoo:
            return _WITH_THE_PAPAYOO * PAPAYOO_POINTS
        if papayoo is not None and papayoo in self._out[card.suit] and card > papayoo:
            return _WITH_A_HIGHER_CARD * PAPAYOO_POINTS
        return 0.0
