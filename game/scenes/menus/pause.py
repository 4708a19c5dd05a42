"""The pause menu."""

from game.scenes import routes
from game.scenes.shared.questions import confirm_ending, confirm_unsaved, end_game
from game.scenes.shared.scene import FormScene
from game.ui.layout import Node
from game.ui.widgets import Command, button_column
from game.wording.terms import leaving_text


class PauseScene(FormScene):
    overlay = True

    def layout(self) -> Node:
        say, scenario = self.say, self.context.live.host.scenario
        commands: dict[str, Command] = {
            say("Resume"): routes.Back,
            say("How to play"): routes.Help,
            say("Settings"): routes.Settings,
        }
        if scenario.counts:
            commands |= {
                say("Score sheet"): routes.Sheet,
                say("Players"): routes.Players,
                say("End the game"): lambda: confirm_ending(self.context),
                say("Save and quit"): lambda: confirm_unsaved(self.context, routes.Menu()),
            }
        else:
            commands[leaving_text(say, scenario.title)] = lambda: end_game(self.context)
        return self.panel(say("Paused"), button_column(commands))
