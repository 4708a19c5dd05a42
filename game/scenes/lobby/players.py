"""Changing seats in the middle of a game: a latecomer for a bot, or a bot for someone leaving."""

from game.scenes import routes
from game.scenes.lobby.lobby_scene import ROW_HEIGHT, LobbyScene
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.session.roster import Roster
from game.ui.content import Paragraph
from game.ui.layout import Column, Node


class PlayersScene(LobbyScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.live.host.roster, new_game=False)
        self.lobby.abandoned = context.room.missing(context.live.host)
        scenario, people = context.live.host.scenario, self.lobby.roster.people
        if scenario.rules.teams and scenario.style.open_hands and people:
            self.lobby.friends_side = people[0] % 2

    def layout(self) -> Node:
        say = self.say
        text = say("Choose who plays each seat.\nIts cards and its points stay with it.")
        rows = [Column(Paragraph(text), grow=1), self.phones.switch(ROW_HEIGHT)]
        return self.lobby_page(say("Players"), rows, self.last_buttons(say("Done")))

    def update(self, dt: float) -> Route | None:
        still_away = self.context.room.missing(self.context.live.host)
        self.lobby.abandoned = [seat for seat in self.lobby.abandoned if seat in still_away]
        return super().update(dt)

    def finish(self) -> Route:
        self.context.live.reseat(self.agreed_roster())
        return routes.Back()

    def after_lesson(self, roster: Roster) -> None:
        self.context.live.reseat(roster)

    def back(self) -> Route:
        return self.finish()
