"""The coach's reasons, in words. A number always has its unit, so that none reads as a card."""

from collections.abc import Sequence

from game.ai.hints import Hint
from game.ai.reasons import Comparison, Difference, Measure
from game.rules import Card, Phase, Suit
from game.wording.language import Language
from game.wording.terms import card_name, points_text

_CARDS_NAMED = 2  # of a pass


def hint_text(say: Language, hint: Hint) -> str:
    if hint.comparison:
        return comparison_text(say, hint.comparison)
    if hint.forced:
        return say("It is the only card that you may play.")
    return say("The cards that you may play all come to much the same.")


def comparison_text(say: Language, comparison: Comparison) -> str:
    """A sentence or two that name both options."""
    words = _Words(say, comparison)
    sentences = words.of_pass() if comparison.view.phase is Phase.DISCARD else words.of_play()
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


class _Words:
    """Its clauses have no capital and no full stop, so that they can be joined."""

    def __init__(self, say: Language, comparison: Comparison) -> None:
        self._say, self._comparison, self._view = say, comparison, comparison.view

    def of_play(self) -> list[str]:
        say, comparison = self._say, self._comparison
        advised, rival = self._card(*comparison.advised), self._card(*comparison.rival)
        if not (reason := comparison.reason):
            if comparison.alike:
                return [say("{one} and {other} come to much the same", one=advised, other=rival)]
            close = say("there is little to choose between {one} and {other}")
            return [close.format(one=advised, other=rival), self._last_of_suit(advised)]
        if_rival = (
            say("with {card}") if reason.measure in _OF_THIS_TRICK else say("if you play {card}")
        )
        text = self._argument(
            reason, advised, say("with {card}", card=advised), if_rival.format(card=rival)
        )
        if comparison.close:
            return [say("a close call: {reason}", reason=text)]
        return [text, self._last_of_suit(advised) if reason.measure is Measure.PAYS_LATER else ""]

    def of_pass(self) -> list[str]:
        say, comparison, rival = self._say, self._comparison, self._rival_pass()
        reason, suits = comparison.reason, self._suits(comparison.empties)
        saving = self._points(comparison.saving.mean)
        if suits:
            opening = say("unlike {rival}, this pass empties {suits}", rival=rival, suits=suits)
        elif comparison.close:
            opening = say("this pass is about as good as {rival}", rival=rival)
        else:
            opening = say("this pass is better than {rival}", rival=rival)
        if comparison.close:
            return [opening, say("still, it is a close call") if suits else ""]
        if not reason or reason.measure is Measure.PAYS_LATER:
            teams = self._view.rules.teams
            saves = say("it saves your side {points}") if teams else say("it saves you {points}")
            return [opening, saves.format(points=saving)]
        return [opening, self._contrast(reason, say("with this one"), say("with that pass"))]

    def _argument(self, reason: Difference, advised: str, if_advised: str, if_rival: str) -> str:
        say, drawback = self._say, self._comparison.drawback
        text = self._contrast(reason, if_advised, if_rival)
        if not drawback:
            return text
        if drawback.measure is Measure.PAYS_NOW:
            extra = self._points(-drawback.worth, drawback.exact)
            template = say("{card} costs {points} more now, but {reason}")
            return template.format(card=advised, points=extra, reason=text)
        return say("{card} risks the Papayoo more, but {reason}", card=advised, reason=text)

    def _contrast(self, difference: Difference, if_advised: str, if_rival: str) -> str:
        say = self._say
        if difference.kept:
            kept = (say("if it is {card}", card=self._card(card)) for card in difference.kept)
            if_advised, if_rival = kept
        less, more = (
            self._points(value, difference.exact)
            if difference.measure.in_points
            else self._how_often(value)
            for value in (difference.advised, difference.rival)
        )
        template = say("{what} {more} {if_rival}, and {less} {if_advised}")
        what = self._what(difference.measure)
        return template.format(
            what=what, more=more, less=less, if_rival=if_rival, if_advised=if_advised
        )

    def _what(self, measure: Measure) -> str:
        say = self._say
        own = {
            Measure.TAKES_TRICK: say("you take this trick"),
            Measure.CATCHES_PAPAYOO: say("you end up with the Papayoo"),
            Measure.KEPT_CARD_PAYS: say("the card you keep takes points later"),
            Measure.STUCK: say("you get stuck with the lead"),
            Measure.PAYS_NOW: say("this trick costs you"),
            Measure.PAYS_LATER: say("later tricks cost you"),
        }
        sides = {
            Measure.TAKES_TRICK: say("your side takes this trick"),
            Measure.CATCHES_PAPAYOO: say("your side ends up with the Papayoo"),
            Measure.PAYS_NOW: say("this trick costs your side"),
            Measure.PAYS_LATER: say("later tricks cost your side"),
        }
        return (own | sides if self._view.rules.teams else own)[measure]

    def _how_often(self, chance: float) -> str:
        say, tenths = self._say, round(chance * 10)
        if tenths == 0:
            return say("almost never") if chance else say("never")
        if tenths == 10:
            return say("almost every time") if chance < 1 else say("every time")
        return say.counted("{n} time in 10", "{n} times in 10", tenths)

    def _points(self, points: float, exact: bool = False) -> str:
        say = self._say
        if not round(points):
            return say("next to nothing") if points else say("nothing")
        text = points_text(say, round(points))
        return text if exact else say("about {points}", points=text)

    def _last_of_suit(self, card: str) -> str:
        suits = self._suits(self._comparison.empties)
        return suits and self._say("playing {card} empties {suits}", card=card, suits=suits)

    def _rival_pass(self) -> str:
        say, comparison = self._say, self._comparison
        if comparison.rival_is_highest:
            return say("passing your highest cards")
        if comparison.rival_empties:
            return say("emptying {suits}", suits=self._suits(comparison.rival_empties))
        others = [card for card in comparison.rival if card not in comparison.advised]
        named = [self._card(card) for card in (others or comparison.rival)[-_CARDS_NAMED:]]
        return say("passing {cards}", cards=self._listed(named))

    def _card(self, card: Card) -> str:
        say = self._say
        if card == self._view.papayoo:
            return say("the Papayoo")
        if card.suit is Suit.PAYOO:
            return say("the Payoo {rank}", rank=card.rank)
        return say("the {card}", card=card_name(say, card))

    def _suits(self, suits: Sequence[Suit]) -> str:
        say = self._say
        names = {
            Suit.SPADES: say("your spades"),
            Suit.HEARTS: say("your hearts"),
            Suit.DIAMONDS: say("your diamonds"),
            Suit.CLUBS: say("your clubs"),
            Suit.PAYOO: say("your Payoos"),
        }
        return self._listed([names[suit] for suit in suits])

    def _listed(self, names: Sequence[str]) -> str:
        if len(names) < 2:
            return "".join(names)
        return self._say("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])


_OF_THIS_TRICK = (Measure.TAKES_TRICK, Measure.PAYS_NOW)
