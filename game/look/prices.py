"""Which cards are dressed up or carry a price, on the TV and on the phones."""

from typing import NamedTuple

from game.rules import Card, Ruleset
from game.rules.ruleset import STANDARD


class Prices(NamedTuple):
    papayoo: Card | None = None  # once it is rolled
    rules: Ruleset = STANDARD

    def special(self, card: Card) -> bool:
        """A Papayoo, or the healer."""
        return card in self.rules.papayoos(self.papayoo) or self.rules.costs(None)[card] < 0

    def printed(self, card: Card) -> int | None:
        """Its cost, unless its rank and suit tell that."""
        cost = self.rules.costs(self.papayoo)[card]
        return cost if self.special(card) or cost != card.points(None) else None


SHOWCASE = Prices(Card.parse("H7"))  # for cards that are shown away from any game
