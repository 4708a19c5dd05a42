"""A finished round, trick by trick with all hands open, and the costliest choices in it."""

from collections.abc import Callable

from game.look.cards import in_hand_order
from game.match.analysis import Analysis, Slip
from game.rules import Card
from game.rules.cards import Cards, points_in
from game.scenes.context import Context
from game.scenes.scene import FormScene, Route
from game.scenes.scoreboard import TOTAL_X, Scoreboard
from game.table.card_art import CardChip
from game.table.names import card_name, points_text, taking_text
from game.table.plate import Tag
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import LEFT, Art, Panel
from game.ui.text import Number, Text
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import button_row, draw_progress, step_through
from game.words import _

_PLAYED_X = 480
_HAND_X, _PITCH = 680, 50


class ReviewScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._game, self._seats = context.reviewed
        self._board = Scoreboard(self._seats)
        self._people = [index for index, seat in enumerate(self._seats) if seat.human]
        actions: dict[str, Callable[[], object]] = {
            _("Previous"): lambda: self._move(-1),
            _("Next"): lambda: self._move(1),
            _("Costliest"): self._next_slip,
            _("Replay deal"): self._replay,
        }
        if len(self._game.finished_rounds) > 1:
            actions[_("Other round")] = self._other_round
        self.form = Form(context.sound, button_row(actions, 934, 310), focus=1)
        self._open(len(self._game.finished_rounds) - 1)

    def _open(self, index: int) -> None:
        self._index, self._round = index, self._game.rounds[index]
        self._steps = range(0 if self._round.pass_offset else 1, len(self._round.tricks) + 1)
        self.step = self._steps[0]
        self.slip: Slip | None = None
        self.analysis = Analysis(self._round, self._people)

    @property
    def still(self) -> bool:
        return self.analysis.progress == 1

    def close(self) -> None:
        self.analysis.stop()

    def _other_round(self) -> None:
        self.analysis.stop()
        self._open((self._index + 1) % len(self._game.finished_rounds))

    def _move(self, by: int) -> None:
        if self.step + by in self._steps:
            self.step += by
            self.slip = next(
                (slip for slip in self.analysis.slips() if slip.step == self.step), None
            )
        elif by > 0:
            self.back()

    def _next_slip(self) -> None:
        if slips := self.analysis.slips():
            self.slip = step_through(slips, self.slip, 1)
            self.step = self.slip.step if self.slip else self.step

    def _replay(self) -> None:
        self.context.practise(self._round, self._seats)
        self.go(Route.DEAL)

    def _hand(self, seat: int) -> list[Card]:
        """As it was when this step began."""
        order = self.context.settings.hand_order
        if not self.step:
            return in_hand_order(self._round.dealt[seat], order)
        tricks = self._round.tricks[self.step - 1 :]
        return in_hand_order((dict(trick.plays)[seat] for trick in tricks), order)

    def _chosen(self, seat: int) -> Cards:
        if not self.step:
            return self._round.passes[seat]
        return (dict(self._round.tricks[self.step - 1].plays)[seat],)

    def draw(self, canvas: Canvas) -> None:
        board, number = self._board, self._index + 1
        title = (
            _("Round {round}, trick {n} of {all}") if self.step else _("Round {round}, the pass")
        )
        self.draw_title(canvas, title.format(round=number, n=self.step, all=self._steps[-1]), 88)
        board.draw(canvas)
        self._draw_progress(canvas)
        if self.step:
            board.draw_heading(canvas, _("Played"), _PLAYED_X)
            board.draw_heading(canvas, _("Points"), TOTAL_X + 20)
        # The coached seat comes last, so that at a full table the next row can't cover its stars.
        coached = self.slip.seat if self.slip else None
        for seat in sorted(range(len(self._seats)), key=lambda seat: seat == coached):
            self._draw_hand(canvas, seat)
            self._draw_outcome(canvas, seat)
        comment = Text(self._comment(), 34, Role.GOOD if self.slip else Role.TEXT, True, 1640)
        canvas.draw(comment, (CENTRE_X, board.footing_y))
        self.form.draw(canvas, self.age)

    def _draw_progress(self, canvas: Canvas) -> None:
        y, progress = self._board.heading_y, self.analysis.progress
        if progress < 1:
            text = _("The coach is thinking")
            draw_progress(canvas, (_HAND_X + 400, y), progress)
        elif found := len(self.analysis.slips()):
            text = _("Costly choices found: {n}").format(n=found)
        else:
            text = _("The coach found no costly choice")
        canvas.draw(Text(text, 28, Role.ACCENT), (_HAND_X - 24, y), LEFT)

    def _draw_hand(self, canvas: Canvas, seat: int) -> None:
        y, chosen = self._board.row_y(seat), self._chosen(seat)
        slip = self.slip if self.slip and self.slip.seat == seat else None
        for index, card in enumerate(self._hand(seat)):
            at, better = (_HAND_X + index * _PITCH, y), slip and card in slip.better
            chip = CardChip(card, self.step > 0 and card == self._round.papayoo)
            canvas.draw(chip, at)
            if card in chosen or better:
                ring = Role.GOOD if better else Role.WARNING if slip else Role.ACCENT
                canvas.draw(Panel(52, 72, None, ring, radius=10, line=5), at)
            if card in chosen:
                canvas.draw(Art("icons/arrow", 20, tint=Role.HIGHLIGHT), (at[0], y - 38), angle=90)
            if better:
                canvas.draw(Panel(34, 34, Role.GOOD, Role.OUTLINE), (at[0], y + 36))
                canvas.draw(Art("star", 28, tint=Role.ON_LIGHT), (at[0], y + 36))

    def _draw_outcome(self, canvas: Canvas, seat: int) -> None:
        if not self.step:
            return
        y, round_ = self._board.row_y(seat), self._round
        trick, (card,) = round_.tricks[self.step - 1], self._chosen(seat)
        canvas.draw(CardChip(card, card == round_.papayoo), (_PLAYED_X, y))
        tags = [(_("LED"), Role.MUTED)] * (seat == trick.leader) + [
            (_("TAKES"), Role.HIGHLIGHT)
        ] * (seat == trick.taker)
        for index, tag in enumerate(tags):
            canvas.draw(Tag(*tag), (_PLAYED_X + 32, y + (index - (len(tags) - 1) / 2) * 35), LEFT)
        taken = (trick for trick in round_.tricks[: self.step] if trick.taker == seat)
        points = sum(points_in(trick.cards, round_.papayoo) for trick in taken)
        canvas.draw(
            Number(str(points), 40, Role.POINTS if points else Role.MUTED), (TOTAL_X + 20, y)
        )

    def _comment(self) -> str:
        if slip := self.slip:
            if slip.step:
                text = _("{name}: playing the {better} instead would have saved about {points}")
            else:
                text = _("{name}: passing the starred cards would have saved about {points}")
            name, points = self._seats[slip.seat].name, points_text(round(slip.saving))
            return text.format(name=name, better=card_name(slip.better[0]), points=points)
        if not self.step:
            return _("The hands as dealt. The marked cards were passed.")
        trick = self._round.tricks[self.step - 1]
        return taking_text(
            self._seats[trick.taker].name, points_in(trick.cards, self._round.papayoo)
        )
