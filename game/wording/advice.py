"""The coach's reasons, in words."""

from game.ai.hints import Hint, Why
from game.ai.reasons import Comparison
from game.wording.language import Language
from game.wording.terms import points_text, suit_name


def hint_text(say: Language, hint: Hint) -> str:
    text = {
        Why.EMPTIES_BY_PASSING: say("This gives away all your {suit}"),
        Why.PASSES_HIGH_CARDS: say("{n} of these are high cards, which tend to win tricks"),
        Why.SHORTENS_SUIT: say("This brings your {suit} down to {n}"),
        Why.FORCED: say("It is the only card that you may play"),
        Why.GIVES_PAPAYOO: say("Someone else will have to take the Papayoo"),
        Why.GIVES_POINTS: say("It gives {points} to whoever takes the trick"),
        Why.WOULD_CATCH_PAPAYOO: say("Kept, this card could catch the Papayoo"),
        Why.EMPTIES_SUIT: say("With no {suit} left, you can throw anything on them"),
        Why.COULD_WIN_LATER: say("Kept, it could win a trick. Lower {suit} still out: {n}"),
        Why.COSTS_NOTHING: say("You can't follow, so it can't take the trick"),
        Why.DUCKS: say("It stays under, so you can't take the trick"),
        Why.FREE_TRICK: say("You play last, and this trick costs nothing"),
        Why.TAKES_ANYWAY: say("You take this trick whatever you play"),
        Why.TAKES_TO_KEEP_LOW_CARD: say("It takes {points} now, to keep a lower card for later"),
        Why.CANNOT_WIN: say("All the {suit} still out are higher, so it can't win"),
        Why.DRAWS_PAPAYOO: say("It is under the Papayoo, and may draw it out"),
        Why.MAY_BE_BEATEN: say("It may yet be beaten. Higher {suit} still out: {n}"),
        Why.WINS_NOW: say("Nothing left beats it: it wins now rather than later"),
    }[hint.why]
    return text.format(
        suit=suit_name(say, hint.suit), n=hint.number, points=points_text(say, hint.number)
    )


def comparison_text(say: Language, comparison: Comparison) -> str:
    return points_text(say, round(comparison.saving.mean))
