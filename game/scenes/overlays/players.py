"""Changing seats in the middle of a game: a latecomer for a bot, or a bot for someone leaving."""

from game.scenes.context import Context
from game.scenes.scene import Route
from game.scenes.seating import Seating
from game.scenes.seats_scene import SeatsScene
from game.ui.canvas import Canvas
from game.ui.theme import CENTRE_X
from game.ui.widgets import box
from game.words import _


class PlayersScene(SeatsScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        sitting = context.sitting
        seating = Seating(sitting.match.seats, sitting.owners, context.controls)
        seating.abandoned = context.phones.awaited(sitting)
        super().__init__(context, seating, [], _("Done"))
        for phone in context.phones.hub.phones.values():
            phone.wants_seat = False  # or an onlooker would be handed a sleeper's cards

    def update(self, dt: float) -> None:
        still_away = self.context.phones.awaited(self.context.sitting)
        self.seating.abandoned = [seat for seat in self.seating.abandoned if seat in still_away]
        super().update(dt)

    def finish(self) -> None:
        self.keep_names()
        sitting, seating = self.context.sitting, self.seating
        # A seat whose pad dropped out stays that pad's, so the game asks before giving it away.
        owners = sitting.owners | seating.claims
        kept = {seat: owners[seat] for seat in seating.owners() if seat in owners}
        sitting.reseat(seating.final_seats(), kept)
        self.go(Route.BACK)

    def back(self) -> None:
        self.finish()

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, _("Players"), 88)
        text = _("Choose who plays each seat.\nIts cards and its points stay with it.")
        canvas.paragraph(text, box(CENTRE_X, 690, 880, 200))
        self.draw_seats(canvas)
