"""Plays a run's table, and after each event counts out what it has done to the run."""

from bisect import bisect_right

from game.art.twists import emblem_of
from game.engine.audio.sound import Sound
from game.engine.motion import Pose, Script
from game.engine.render.pictures import Picture
from game.engine.text.picture import Text
from game.engine.theme import Point, Role
from game.engine.widgets.tag import Tag
from game.rules.run.charm import Charm, Hit
from game.rules.run.tally import Tally, TallyStep
from game.session.viewers.events import HandsDealt, Use
from game.session.viewers.feed import Feed, Update
from game.session.viewers.state import TableState
from game.table.director import Director
from game.table.headline import Headline, Plaque
from game.table.hud import Message
from game.table.run.view import CountUp, RunView
from game.table.scripts.tricks import Tricks
from game.text.run import TIMES
from game.text.twists import modifier_text, modifier_words

_SIZES_FROM = 0.15, 0.4, 1, 2.5  # a hit's score, as a part of the target
_EMBLEM, _FLIGHT = 96, 0.22


class _RunTricks(Tricks):
    def _mark_moments(self, before: TableState, after: TableState) -> Script:
        """Nobody leads at a run's table: its own count follows."""
        yield from ()


class RunDirector(Director):
    table: RunView

    def __init__(self, table: RunView, feed: Feed, sound: Sound) -> None:
        super().__init__(table, feed, sound)
        self._tricks, self._sound = _RunTricks(table, feed, sound), sound

    def _script(self, update: Update) -> Script:
        (event, after), table = update, self.table
        yield from super()._script(update)
        if isinstance(event, Use):
            self._tricks.reach(after)
        if isinstance(event, HandsDealt) and (rule := table.rule):
            text = modifier_text(table.say, rule)
            table.banner.show(Message(text, fill=Role.GOOD, lead=emblem_of(rule, 46)))
            yield 1.2
        if after.tally:
            yield from self._count(after.tally)

    def _count(self, tally: Tally) -> Script:
        table, shown = self.table, self.table.hud.shown
        before: Hit | None = None
        for index, step in enumerate(tally.steps[len(shown.steps) :]):
            table.focus, short = step.seat, shown.score < shown.terms.target
            if step.charm:
                table.hud.acting[step.charm].fire()
            if step.hit and step.charm is None and (before or step.gain.score):
                yield from self._land(step)
                before = None
            elif step.hit:
                yield from self._build(step, step.hit, before, index)
                before = step.hit
            else:
                yield from self._gain(step)
            table.count = None
            if short and shown.score >= shown.terms.target:
                yield from self._announce(table.say("Target reached!"), Role.GOOD, "reward", 0.9)
        if tally.knocked_out and not shown.knocked_out:
            shown.knocked_out = True
            yield from self._announce(table.say("Out of health!"), Role.WARNING, "groan", 2)

    def _build(self, step: TallyStep, hit: Hit, before: Hit | None, index: int) -> Script:
        """Show a hit as its card makes it, or as a charm has just changed it."""
        self.table.hud.shown.add(step)
        count = CountUp(f"{hit.points} {TIMES} {hit.times}", 110 + 10 * self._size(hit.score))
        if step.charm:
            was = before or Hit(0, hit.times)
            change = (
                f"{TIMES}{hit.times // was.times}"
                if hit.times != was.times
                else f"{hit.points - was.points:+}"
            )
            count.cause = self._cause(step.charm, change)
        self._show(count)
        self._sound.count(0.2 + 0.15 * index)
        yield 0.45 if step.charm else 0.35

    def _land(self, step: TallyStep) -> Script:
        table, size = self.table, self._size(step.gain.score)
        self._show(
            CountUp(str(step.gain.score), 130 + 26 * size, burst=(220 + 90 * size) * (size > 1))
        )
        self._sound.play("total")
        if size > 2:
            self._sound.play("cheer")
        table.effects.sparks(table.layout.middle, Role.ACCENT, 3 + 6 * size, 300 + 200 * size)
        table.plates[step.seat].actor.feel("triumphant" if size > 1 else "smug")
        yield 0.25 + 0.15 * size
        table.count = None
        yield from self._fly(f"{step.gain.score:+}", Role.ACCENT, table.hud.score_at)
        table.hud.shown.add(step)
        table.hud.scored.fire()

    def _gain(self, step: TallyStep) -> Script:
        table, hud, (score, health, multiplier) = self.table, self.table.hud, step.gain
        if step.charm:
            say, colour = table.say, Role.WARNING if min(step.gain) < 0 else Role.GOOD
            changes = (
                f"{score:+}" * bool(score),
                say("{n} health", n=f"{health:+}") * bool(health),
                say("multiplier {n}", n=f"{multiplier:+}") * bool(multiplier),
            )
            words = ", ".join(filter(None, changes)) or "!"
            self._show(CountUp(words, 72, colour, self._cause(step.charm, "")))
            self._sound.play("refuse" if min(step.gain) < 0 else "clean" if health else "pick")
            yield 0.55
        elif health:
            start = table.plates[step.seat].place.face
            yield from self._fly(
                f"{health:+}", Role.WARNING if health < 0 else Role.GOOD, hud.health_at, start
            )
        hud.shown.add(step)
        for pulse, changed in (
            (hud.scored, score),
            (hud.hurt, health < 0),
            (hud.multiplied, multiplier),
        ):
            if changed:
                pulse.fire()
        if multiplier > 0 and not step.charm and table.teaching:
            why = table.say("A rival took points: your multiplier gains 1.")
            table.banner.warn(why, fill=Role.GOOD)
        elif multiplier < 0 and not step.charm:
            table.banner.warn(table.say("Ouch! Your multiplier is halved."))

    def _cause(self, charm: Charm, change: str) -> tuple[Picture, Tag]:
        name = modifier_words(self.table.say, charm).name
        return emblem_of(charm, _EMBLEM), Tag(f"{name} {change}".strip(), Role.GOOD)

    def _size(self, score: int) -> int:
        """How much is made of a score, from 0 to 4."""
        return bisect_right(_SIZES_FROM, score / self.table.hud.shown.terms.target)

    def _show(self, count: CountUp) -> None:
        self.table.count, self.table.headline = count, None
        count.bump.fire()

    def _fly(self, words: str, colour: str, end: Point, start: Point | None = None) -> Script:
        label = Text(words, 96, colour, True, outline=Role.OUTLINE)
        start = start or self.table.layout.middle
        self.table.effects.send(label, Pose(*start), Pose(*end, 0.5), _FLIGHT)
        yield _FLIGHT

    def _announce(self, title: str, colour: str, sound: str, seconds: float) -> Script:
        shown = self.table.hud.shown
        score = self.table.say("Score {n} of {all}", n=shown.score, all=shown.terms.target)
        self.table.headline = Headline(
            Plaque(title, score, colour), self.table.layout.middle, seconds
        )
        self._sound.play(sound)
        yield seconds
