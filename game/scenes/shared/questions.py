"""The dialogs that more than one scene opens."""

from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.wording.language import Language


def notice(say: Language, text: str) -> Route:
    return routes.Dialog(say("Please note"), text, {say("OK"): routes.Back})


def confirm_new_game(context: Context, start: routes.Start) -> Route:
    """Start at once, unless that would end a game in progress."""
    if not context.store.save:
        return start
    say = context.say
    text = say("This ends the game in progress. Its finished rounds are kept in your records.")
    answers = {say("Start a new game"): lambda: start, say("Cancel"): routes.Back}
    return routes.Dialog(say("Start afresh?"), text, answers)


def end_game(context: Context) -> Route:
    context.live.host.end()
    return routes.Table()


def confirm_ending(context: Context) -> Route:
    """End at once, unless that would cut a game short."""
    say, host = context.say, context.live.host
    if host.over:
        return end_game(context)
    text = say("The lowest total wins. An unfinished round doesn't count.")
    if not host.results.rounds:
        text = say("No round is finished, so nobody wins and nothing is kept.")
    answers = {say("Keep playing"): routes.Back, say("End the game"): lambda: end_game(context)}
    return routes.Dialog(say("End the game?"), text, answers)
