"""The end of a run: its score, its build, its best hit, the high scores and what it has opened."""

from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import Command
from game.engine.widgets.content import Label
from game.engine.widgets.layout import END, PANEL, START, STRETCH, Column, Node, Row
from game.look.prices import Prices
from game.modes.run.marks import HighScore, hardest_open, high_scores
from game.modes.run.mode import RunMode
from game.rules import Card
from game.rules.run.catalogue import CHARMS
from game.scenes import routes
from game.scenes.run.figures import charm_row, draw_scenery
from game.scenes.shared.ceremony import CeremonyScene
from game.scenes.shared.context import Context
from game.scenes.shared.figures import card_fan, face
from game.text.language import Language
from game.text.run import TIMES, difficulty_name, ending_text, result_text
from game.text.terms import player_name

_PANEL_WIDTH, _PANEL_HEIGHT, _MOST_SCORES = 560, 440, 5


class RunEndScene(CeremonyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._host = context.live.host
        assert isinstance(self._host.mode, RunMode)
        self._run = self._host.mode.state

    def enter(self) -> None:
        if not self._host.concluded:
            self._host.end()
        self.context.sound.play("fanfare" if self._run.won else "last-round")
        if self._run.won:
            self.celebrate()

    def layout(self) -> Node:
        say, run = self.say, self._run
        difficulty = say("Difficulty {name}", name=difficulty_name(say, run.code.difficulty))
        terms = difficulty, say("Code {code}", code=run.code)
        last = result_text(say, run.results[-1]) * (run.results[-1].health < 0 and not run.won)
        return Column(
            self.title(ending_text(say, run), 84),
            Label(say("Score {n}", n=run.score), Size.HEADLINE, bold=True),
            Label(" · ".join(filter(None, (last, *terms))), Size.CAPTION, Role.MUTED),
            Row(self._build(), self._best_hit(), self._high_scores(), align=STRETCH),
            Row(*self._opened(), gap=Gap.MEDIUM, grow=1),
            self.buttons(),
            gap=Gap.HAIR * 2,
            grow=1,
        )

    def _panel(self, title: str, *content: Node) -> Node:
        heading = Label(title, Size.BUTTON, Role.ACCENT, bold=True)
        body = Column(*content, gap=Gap.HAIR * 2, align=STRETCH, grow=1)
        padding = Gap.MEDIUM, Gap.SMALL
        return Column(
            heading,
            body,
            padding=padding,
            align=STRETCH,
            backing=PANEL,
            width=_PANEL_WIDTH,
            height=_PANEL_HEIGHT,
        )

    def _build(self) -> Node:
        run, hands = self._run, self._run.of_hands(self._host.roster.players)
        if run.hands > 1:
            rows = (
                Row(face(p, 76), charm_row(held, 72))
                for p, held in zip(hands, run.charms, strict=True)
            )
            return self._panel(self.say("Charms"), *rows)
        named = (
            Row(charm_row([each], 58), Label(self.say(CHARMS[each].name), bold=True), justify=START)
            for each in run.charms[0]
        )
        return self._panel(self.say("Charms"), *named)

    def _best_hit(self) -> Node:
        say, best = self.say, self._run.best
        if not best:
            return self._panel(say("Best hit"), Label(say("Not one, this time"), colour=Role.MUTED))
        played = Card.parse(best.card)
        card = card_fan([played], Prices(played) if best.papayoo else None, 0.7)
        sum_ = Label(f"{best.points} {TIMES} {best.times} = {best.score}", 54, bold=True)
        return self._panel(say("Best hit"), Row(card, face(best.victim, 190, "ouch")), sum_)

    def _high_scores(self) -> Node:
        scores = high_scores(self.context.progress, self.context.people.players)
        return self._panel(self.say("High scores"), *map(self._high_score, scores[:_MOST_SCORES]))

    def _high_score(self, entry: HighScore) -> Node:
        say, run, (score, difficulty, people) = self.say, self._run, entry
        just_set = (score, difficulty) == (run.score, run.code.difficulty) and not run.borrowed
        colour = Role.GOOD if just_set else Role.TEXT
        names = ", ".join(player_name(say, each) for each in people)
        return Row(
            Label(names, Size.CAPTION, colour, True, align=START, width=220),
            Label(difficulty_name(say, difficulty), Size.SMALLEST, Role.MUTED, width=150),
            Label(str(score), Size.BODY, colour, True, align=END, width=110),
            gap=Gap.HAIR,
            height=52,
        )

    def _opened(self) -> list[Node]:
        say, run = self.say, self._run
        if run.borrowed or not self._host.roster.people:
            return []
        news: list[Node] = []
        if unlocked := [name for name, kind in CHARMS.items() if kind.tier == run.code.tier + 1]:
            news += Label(say("New charms"), Size.NAME, Role.GOOD, True), charm_row(unlocked, 72)
        hardest = hardest_open(self.context.progress, self.context.people.players)
        if run.won and hardest == run.code.difficulty + 1:
            name = difficulty_name(say, hardest)
            news.append(Label(say("Now open: {name}", name=name), Size.NAME, Role.GOOD, True))
        return news

    def ways_on(self, say: Language) -> dict[str, Command]:
        return {say("New run"): routes.NewRun, say("Another game"): routes.Shelf}

    def draw_under_overlay(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self._run.stop - 1)
