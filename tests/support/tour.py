"""A walk through every scene and overlay, which calls back at each sight."""

from game.controls.actions import Action
from game.phones.addresses import LOOPBACK
from game.scenes.dialog import confirm_ending, confirm_new_game
from game.scenes.scene import Route


def tour(rig, setup, look):
    keys, manager, context = rig.keyboard, rig.manager, rig.context

    def see(name, wait=1.0):
        rig.wait(wait, dt=0.5)
        look(name)

    def visit(route, name):
        manager.go(route)
        see(name)
        manager.go(Route.BACK)

    manager.go(Route.MENU)
    see("menu")
    visit(Route.STATISTICS, "no-statistics")
    manager.go(Route.HELP)
    for page in range(5):
        see(f"help-{page}")
        keys.press(Action.CONFIRM)
    manager.go(Route.SETTINGS)
    for page in range(3):
        rig.mouse.choose(rig.scene.tabs[page])
        see(f"settings-{page}")
    manager.go(Route.ATTRACT)
    see("attract", 3)
    manager.go(Route.MENU)
    context.take_lesson()
    manager.go(Route.DEAL)
    for step in range(6):
        rig.await_turn()
        see(f"lesson-{step}", 0.5)
        turn = rig.match.turn
        while rig.match.turn == turn and rig.called is not None:
            keys.press(Action.CONFIRM)

    manager.go(Route.MENU)
    context.settings.setup = setup
    manager.go(Route.SETUP)
    context.phones.listen(LOOPBACK)
    see("setup")
    rig.frame(21)
    rig.mouse.choose(rig.scene.cards[0].name)
    see("setup-spelling")
    context.phones.listen(None)
    rig.scene.finish()
    see("deal")
    sights = set()
    while rig.await_turn() is not None:
        sight = rig.scene.name + "-later" * bool(rig.table.last_trick)
        if sight not in sights:
            sights.add(sight)
            see(f"{sight}-called", 0)
            if not rig.scene.curtain.showing:
                keys.press(Action.CONFIRM)
                see(f"{sight}-shown")
            keys.press(Action.HINT)
            rig.until(lambda: rig.table.hand.hinted, dt=0.05)
            see(f"{sight}-hint", 0.5)
            if rig.scene.name == "discard":
                keys.press(Action.CONFIRM)
                continue
        rig.take_turn(keys)
    for route in (Route.PAUSE, Route.LAST_TRICK, Route.PLAYERS, Route.SHEET):
        visit(route, route.name.lower())
    visit(confirm_ending(context), "ending")
    visit(confirm_new_game(context, None), "afresh")
    see("score", 6)
    owner = context.sitting.owners.pop(context.sitting.humans[0])
    visit(Route.CLAIM, "claim")
    context.sitting.owners[context.sitting.humans[0]] = owner
    keys.choose(rig.scene.form.widgets[1])
    see("review-pass")
    rig.until(lambda: rig.scene.analysis.slips())
    keys.choose(rig.scene.form.widgets[2])
    see("review-slip")
    keys.choose(rig.scene.form.widgets[1])
    see("review-trick")
    manager.go(Route.PODIUM)
    see("podium", 2)
    manager.go(Route.MENU)
    manager.go(Route.STATISTICS)
    rig.until(lambda: rig.scene.still)
    see("statistics")
    keys.choose(rig.scene.form.widgets[-2])
    see("past-games")
