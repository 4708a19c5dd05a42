"""What each event sounds like, how it makes the fruits feel, and who has cause to speak.

The TV and the page both play these. They come from public facts alone, so no face gives away a
card.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from game.session.viewers import highlights
from game.session.viewers.events import PassChosen, PassesCrossed, Roll, Shuffled
from game.session.viewers.highlights import Heat, gloaters, heat
from game.session.viewers.state import TableState

Mood = Literal[
    "calm", "blink", "happy", "ouch", "taunt", "nervous", "smug", "thinking", "triumphant"
]
Tone = Literal["happy", "ouch", "smug", "triumphant", "talk"]  # of a voice

SOUND_OF = {Shuffled: "shuffle", PassChosen: "card", PassesCrossed: "whoosh", Roll: "die"}

_WINCE, _LONG_FEELING = 0.8, 2.4  # seconds


class Occasion(Enum):
    """What a fruit may remark on, from the greatest occasion to the least."""

    WINS = auto()
    TAKES_PAPAYOO = auto()
    CLEAN_ROUND = auto()
    LEADS = auto()
    BIG_TRICK = auto()
    THROWS_PAPAYOO = auto()
    DUCKS = auto()
    LAST_ROUND = auto()
    THINKS_LONG = auto()


TONES: dict[Occasion, Tone] = {
    Occasion.WINS: "triumphant",
    Occasion.TAKES_PAPAYOO: "ouch",
    Occasion.CLEAN_ROUND: "happy",
    Occasion.LEADS: "smug",
    Occasion.BIG_TRICK: "ouch",
    Occasion.THROWS_PAPAYOO: "smug",
    Occasion.DUCKS: "smug",
    Occasion.LAST_ROUND: "talk",
    Occasion.THINKS_LONG: "talk",
}


class SpeakingCue(NamedTuple):
    """A chance to speak. Each viewer decides how many of them there is time for."""

    seat: int
    occasion: Occasion


class MoodChange(NamedTuple):
    seats: tuple[int, ...]
    mood: Mood
    seconds: float | None  # None for as long as that mood usually lasts


@dataclass
class Cues:
    heat: Heat = Heat.FREE
    sound: str = ""  # as the card lands, or the trick is taken
    echo: str = ""  # a second sound, just after it
    moods: list[MoodChange] = field(default_factory=list)  # a later one overrides an earlier
    remarks: list[SpeakingCue] = field(default_factory=list)

    def feel(self, seats: Iterable[int], mood: Mood, seconds: float | None = None) -> None:
        self.moods.append(MoodChange(tuple(seats), mood, seconds))


def resting_mood(state: TableState, seat: int, thinking: bool) -> Mood:
    """How a seat looks between its reactions."""
    if state.trick.cards and seat == state.trick.taker and heat(state.stake) >= Heat.WARM:
        return "nervous"
    return "thinking" if thinking or seat in state.to_pass else "calm"


def deal_cues(after: TableState) -> Cues:
    ranks = after.standings.ranks
    last = highlights.last_round(after) is highlights.LastRound.CERTAIN
    return Cues(remarks=[SpeakingCue(ranks.index(max(ranks)), Occasion.LAST_ROUND)] * last)


def card_cues(after: TableState) -> Cues:
    """The cues of the card that has just been played."""
    if after.settled:
        return Cues(sound="deal")
    (seat, card), taker = after.trick.plays[-1], after.trick.taker
    papayoo, ducks = card in highlights.dear_papayoos(after), highlights.narrow_duck(after) == seat
    size = heat(after.rules.points((card,), after.papayoo, taker))
    cues = Cues(size, "papayoo" if papayoo else "card", "duck" * ducks)
    rivals = gloaters(after, taker)
    if heat(after.stake) < Heat.WARM:
        return cues
    was = replace(after.trick, cards=after.trick.cards[:-1])
    staked = after.rules.stake(was, len(after.tricks), after.papayoo)
    if after.stake > staked or taker == seat:
        cues.feel([taker], "nervous")
    if was.cards and taker == seat and was.taker in rivals and heat(staked) >= Heat.WARM:
        cues.feel([was.taker], "happy")  # let off
    if seat in rivals and (papayoo or ducks):
        cues.feel([seat], "smug", _LONG_FEELING if papayoo else None)
        cues.remarks.append(
            SpeakingCue(seat, Occasion.THROWS_PAPAYOO if papayoo else Occasion.DUCKS)
        )
    elif seat in rivals and heat(after.stake - staked) >= Heat.WARM:
        cues.feel([seat], "smug")
    return cues


def trick_cues(after: TableState) -> Cues:
    """The cues of the trick that has just been taken, for when its points land."""
    *earlier, trick = after.tricks
    taker, stake, points = trick.taker, after.trick_points(trick), list(after.points)
    points[taker] -= stake
    before = replace(after, tricks=tuple(earlier), trick=trick, points=tuple(points))
    if before.settled:
        return Cues()
    size, papayoos, rivals = heat(stake), highlights.dear_papayoos(before), gloaters(after, taker)
    cues = Cues(size, "pounce") if papayoos else Cues(size, "sweep", "ouch" * (size >= Heat.WARM))
    if not stake:
        return cues
    if papayoos or size >= Heat.HOT:
        cues.feel(highlights.side_of(after, taker), "ouch")
        cues.feel(rivals, "happy")
        cues.feel((n for n, card in trick.plays if card in papayoos and n in rivals), "triumphant")
        cues.remarks.append(
            SpeakingCue(taker, Occasion.TAKES_PAPAYOO if papayoos else Occasion.BIG_TRICK)
        )
    if papayoos or size >= Heat.WARM:
        cues.feel([taker], "ouch", _LONG_FEELING if papayoos else None)
    elif stake < 0:
        cues.feel([taker], "triumphant", _LONG_FEELING)
    else:
        cues.feel([taker], "nervous", _WINCE)
    for seats, mood, occasion in () if after.rules.run else _good_news(before, after):
        # Nobody is pleased just as their own side pays.
        if glad := [seat for seat in seats if seat in rivals or occasion is Occasion.WINS]:
            cues.feel(glad, mood, _LONG_FEELING)
            cues.remarks += (SpeakingCue(seat, occasion) for seat in glad)
    return cues


def _good_news(
    before: TableState, after: TableState
) -> Iterator[tuple[Sequence[int], Mood, Occasion]]:
    """The least first, so that the greatest is what shows."""
    yield highlights.new_leaders(before, after), "smug", Occasion.LEADS
    yield highlights.clean_seats(before, after), "triumphant", Occasion.CLEAN_ROUND
    standings, limit = after.standings, after.limit
    at_points = limit.points and max(standings.scores) >= limit.points
    if after.settled and (at_points or after.number == limit.rounds):
        yield standings.leaders, "triumphant", Occasion.WINS
