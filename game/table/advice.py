"""The coach's reasons, in words."""

from game.ai.hints import Hint, Why
from game.table.names import points_text, suit_name
from game.words import _


def hint_text(hint: Hint) -> str:
    text = {
        Why.EMPTIES_BY_PASSING: _("This gives away all your {suit}"),
        Why.PASSES_HIGH_CARDS: _("{n} of these are high cards, which tend to win tricks"),
        Why.SHORTENS_SUIT: _("This brings your {suit} down to {n}"),
        Why.FORCED: _("It is the only card that you may play"),
        Why.GIVES_PAPAYOO: _("Someone else will have to take the Papayoo"),
        Why.GIVES_POINTS: _("It gives {points} to whoever takes the trick"),
        Why.WOULD_CATCH_PAPAYOO: _("Kept, this card could catch the Papayoo"),
        Why.EMPTIES_SUIT: _("With no {suit} left, you can throw anything on them"),
        Why.COULD_WIN_LATER: _("Kept, it could win a trick. Lower {suit} still out: {n}"),
        Why.COSTS_NOTHING: _("You can't follow, so it can't take the trick"),
        Why.DUCKS: _("It stays under, so you can't take the trick"),
        Why.FREE_TRICK: _("You play last, and this trick costs nothing"),
        Why.TAKES_ANYWAY: _("You take this trick whatever you play"),
        Why.TAKES_TO_KEEP_LOW_CARD: _("It takes {points} now, to keep a lower card for later"),
        Why.CANNOT_WIN: _("All the {suit} still out are higher, so it can't win"),
        Why.DRAWS_PAPAYOO: _("It is under the Papayoo, and may draw it out"),
        Why.MAY_BE_BEATEN: _("It may yet be beaten. Higher {suit} still out: {n}"),
        Why.WINS_NOW: _("Nothing left beats it: it wins now rather than later"),
    }[hint.why]
    return text.format(suit=suit_name(hint.suit), n=hint.number, points=points_text(hint.number))
