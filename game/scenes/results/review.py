"""A finished round, trick by trick with all hands open, and the costliest choices in it."""

from functools import partial

from pygame import Rect

from game.look.cards import in_hand_order
from game.match.scenario import TableStyle, replayed_deal
from game.rules import Card, Trick
from game.rules.cards import Cards
from game.scenes import routes
from game.scenes.results.scoreboard import FIGURE_WIDTH, heading, scoreboard
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.scene import FormScene
from game.session.analysis import Analysis, Slip
from game.table.card_art import CHIP_SIZE, CardChip
from game.ui.canvas import Canvas
from game.ui.content import Drawing, Label, figure, progress_bar
from game.ui.layout import START, Node, Row
from game.ui.pictures import LEFT, Art, Panel
from game.ui.tag import Tag
from game.ui.theme import Gap, Point, Role, Size
from game.ui.widgets import Command, button_row, step_through
from game.wording.commentary import taking_text
from game.wording.terms import card_name, player_name, points_text

_BUTTON_WIDTH, _PLAYED_WIDTH, _POINTS_WIDTH = 310, 190, 90
_PITCH, _TAG_PITCH = 50, 35


class ReviewScene(FormScene):
    overlay = True
    first_focus = 1

    def __init__(self, context: Context, review: routes.Review) -> None:
        super().__init__(context)
        self._game, self._cast = review.game, review.cast
        self._index = len(self._game.finished_rounds) - 1
        self._stars: list[Point] = []

    def enter(self) -> None:
        self._round = round_ = self._game.rounds[self._index]
        self._players = self._cast.who_played(self._index + 1)
        self._steps = range(0 if round_.pass_offset else 1, len(round_.tricks) + 1)
        self._step = self._steps[0]
        self._slip: Slip | None = None
        people = [seat for seat, player in enumerate(self._players) if player.human]
        self._analysis = Analysis(round_, people)

    def close(self) -> None:
        self._analysis.stop()

    @property
    def still(self) -> bool:
        return self._analysis.progress == 1

    @property
    def _trick(self) -> Trick | None:
        return self._round.tricks[self._step - 1] if self._step else None

    def layout(self) -> Node:
        say, trick = self.say, self._trick
        commands: dict[str, Command] = {
            say("Previous"): lambda: self._move(-1),
            say("Next"): lambda: self._move(1),
            say("Costliest"): self._next_slip,
            say("Replay deal"): self._replay,
        }
        if len(self._game.finished_rounds) > 1:
            commands[say("Other round")] = self._other_round
        headings = [
            heading(say("Played") if trick else "", START),
            self._progress(),
            heading(say("Points") if trick else "", width=FIGURE_WIDTH),
        ]
        cells = (
            [
                Drawing((_PLAYED_WIDTH, 0), partial(self._draw_played, seat)),
                Drawing((0, 0), partial(self._draw_hand, seat), grow=1),
                self._points(seat),
            ]
            for seat in range(len(self._players))
        )
        comment = Label(self._comment(), Size.BODY, Role.GOOD if self._slip else Role.TEXT, True)
        title = (
            say("Round {round}, trick {n} of {all}") if trick else say("Round {round}, the pass")
        )
        return self.page(
            title.format(round=self._index + 1, n=self._step, all=self._steps[-1]),
            scoreboard(say, self._players, headings, cells, comment, self._round.rules.teams),
            button_row(commands, _BUTTON_WIDTH),
        )

    def _replay(self) -> Route:
        live, usual = self.context.games.current, self.context.settings.way in ("team", "open")
        players = self._cast.after(self._index + 1).players
        if not live:
            return routes.Start(replayed_deal(self._round, players, TableStyle(open_hands=usual)))
        # People may have moved seats since, and bots play for those who have gone.
        here = {player.identity for player in live.host.roster.players}
        players = tuple(p.stand_in() if p.human and p.identity not in here else p for p in players)
        deal = replayed_deal(self._round, players, live.host.scenario.style)
        return routes.Start(deal, live.host.roster.as_seated(players).devices)

    def _other_round(self) -> None:
        self.close()
        self._index = (self._index + 1) % len(self._game.finished_rounds)
        self.enter()

    def _move(self, by: int) -> Route | None:
        if self._step + by not in self._steps:
            return routes.Back() if by > 0 else None
        self._step += by
        self._slip = next((s for s in self._analysis.slips() if s.step == self._step), None)
        return None

    def _next_slip(self) -> None:
        if slips := self._analysis.slips():
            self._slip = step_through(slips, self._slip, 1)
            self._step = self._slip.step if self._slip else self._step

    def _hand(self, seat: int) -> list[Card]:
        """As it was when this step began."""
        order = self.context.settings.hand_order
        if not self._step:
            return in_hand_order(self._round.dealt[seat], order)
        tricks = self._round.tricks[self._step - 1 :]
        return in_hand_order((dict(trick.plays)[seat] for trick in tricks), order)

    def _chosen(self, seat: int) -> Cards:
        return (dict(self._trick.plays)[seat],) if self._trick else self._round.passes[seat]

    def _progress(self) -> Node:
        say, progress = self.say, self._analysis.progress
        if progress < 1:
            text = say("The coach is thinking")
        elif found := len(self._analysis.slips()):
            text = say("Costly choices found: {n}", n=found)
        else:
            text = say("The coach found no costly choice")
        bar = progress_bar(progress) if progress < 1 else None
        return Row(Label(text, Size.CAPTION, Role.ACCENT), bar, gap=Gap.MEDIUM, justify=START)

    def _points(self, seat: int) -> Node:
        if not self._step:
            return Node()
        taken = (trick for trick in self._round.tricks[: self._step] if trick.taker == seat)
        points = sum(self._round.cost(trick.cards) for trick in taken)
        return figure(points, Size.BUTTON, Role.POINTS if points else Role.MUTED, _POINTS_WIDTH)

    def draw(self, canvas: Canvas) -> None:
        self._stars = []
        super().draw(canvas)
        for at in self._stars:  # last, or at a full table the next row would cover them
            canvas.draw(Panel(34, 34, Role.GOOD, Role.OUTLINE), at)
            canvas.draw(Art("star", 28, tint=Role.ON_LIGHT), at)

    def _draw_hand(self, seat: int, canvas: Canvas, rect: Rect) -> None:
        y, chosen, reach = rect.centery, self._chosen(seat), CHIP_SIZE[1] / 2
        slip = self._slip if self._slip and self._slip.seat == seat else None
        for index, card in enumerate(self._hand(seat)):
            x, better = rect.left + (index + 0.5) * _PITCH, slip and card in slip.better
            canvas.draw(CardChip(card, self._step > 0 and card == self._round.papayoo), (x, y))
            if card in chosen or better:
                ring = Role.GOOD if better else Role.WARNING if slip else Role.ACCENT
                canvas.draw(Panel(*CHIP_SIZE, None, ring, radius=10, line=5), (x, y))
            if card in chosen:
                canvas.draw(Art("icons/arrow", 20, tint=Role.HIGHLIGHT), (x, y - reach), angle=90)
            if better:
                self._stars.append((x, y + reach))

    def _draw_played(self, seat: int, canvas: Canvas, rect: Rect) -> None:
        if not (trick := self._trick):
            return
        (card,) = self._chosen(seat)
        canvas.draw(CardChip(card, card == self._round.papayoo), rect.midleft, LEFT)
        tags = [Tag(self.say("LED"), Role.MUTED)] * (seat == trick.leader)
        tags += [Tag(self.say("TAKES"), Role.HIGHLIGHT)] * (seat == trick.taker)
        for index, tag in enumerate(tags):
            y = rect.centery + (index - (len(tags) - 1) / 2) * _TAG_PITCH
            canvas.draw(tag, (rect.left + CHIP_SIZE[0] + Gap.HAIR, y), LEFT)

    def _comment(self) -> str:
        say, names = self.say, [player_name(self.say, player) for player in self._players]
        if slip := self._slip:
            if slip.step:
                text = say("{name}: playing the {better} instead would have saved about {points}")
            else:
                text = say("{name}: passing the starred cards would have saved about {points}")
            better, points = card_name(say, slip.better[0]), points_text(say, round(slip.saving))
            return text.format(name=names[slip.seat], better=better, points=points)
        if not (trick := self._trick):
            return say("The hands as dealt. The marked cards were passed.")
        return taking_text(say, names[trick.taker], self._round.cost(trick.cards))
