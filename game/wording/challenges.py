"""What a scenario with a goal asks, and what is said of an attempt."""

from collections.abc import Sequence

from game.match.challenge import Challenge, Goal, Verdict, Words
from game.rules import Round
from game.wording.language import Language
from game.wording.terms import points_text


def written(say: Language, words: Words, names: Sequence[str] = ()) -> str:
    """Words from a data file, in English if they lack the reader's language."""
    return (words.get(say.code) or words["en"]).format(*names)


def goal_text(say: Language, goal: Goal, start: Round) -> str:
    aims = []
    if goal.take_at_most == 0:
        aims.append(say("no points for your side") if start.rules.teams else say("take no points"))
    elif goal.take_at_most:
        aims.append(say("take at most {points}", points=points_text(say, goal.take_at_most)))
    if goal.give_at_least:
        aims.append(say("give at least {points}", points=points_text(say, goal.give_at_least)))
    if goal.give_papayoo:
        aims.append(say("make a rival take the Papayoo"))
    if not goal.tricks:
        span = say("by the end of the round")
    elif goal.tricks > 1:
        span = say("in {n} tricks", n=goal.tricks)
    else:
        span = say("on this trick") if start.papayoo else say("on the first trick")
    return say("Goal: {aims} {span}", aims=", ".join(aims), span=span)


def verdict_text(say: Language, verdict: Verdict) -> str:
    return {
        Verdict.MET: say("Well played!"),
        Verdict.LUCKY: say("That was lucky"),
        Verdict.SLIPPED: say("Nearly!"),
        Verdict.MISSED: say("Not this time"),
    }[verdict]


def reason_text(say: Language, challenge: Challenge, verdict: Verdict, names: Sequence[str]) -> str:
    why, why_not = (written(say, words, names) for words in (challenge.why, challenge.why_not))
    lucky = say("It worked on this deal, but there is a better choice.")
    slipped = say("Your first choice was right, but a later card let the goal slip.")
    return {
        Verdict.MET: why,
        Verdict.LUCKY: f"{lucky} {why_not}",
        Verdict.SLIPPED: f"{slipped} {why}",
        Verdict.MISSED: why_not,
    }[verdict]
