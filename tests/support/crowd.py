"""A monkey with friends, whose phones come, go, rename and reload in every mode."""

import json
from collections import defaultdict
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from game.common.devices import Phone
from game.engine.widgets.form import Form
from game.match.players import CHARACTERS
from game.match.scenario import TableStyle
from game.modes.classic import ClassicMode, TeamUpMode
from game.modes.showdown import ShowdownMode
from game.net.clients import digest
from game.rules import Phase
from game.scenes import routes
from game.scenes.party.phones import PhonesScene
from game.scenes.shared.games import own_player, ready_party
from game.session.saving import ORDINARY
from tests.support.games import scenario_for, setup_for
from tests.support.monkey import Monkey
from tests.support.phones import Client
from tests.support.rig import TABLE_SCENES, in_any_language
from tests.support.virtual_pad import VirtualPad

_PHONES = 4
_NAMES = "", "", "Ann", "Bob", "Eva", "ann\u200d", "W" * 16
_ASKS_FOR_PHONES = in_any_language("Add phones", "Another address", "Phones")
_ENDS_A_GAME = in_any_language("Start a new game", "End the game")
_DELETES = in_any_language("Delete")


class _Page(Client):
    """It never runs a frame to wait for an answer, so that a seed is one run."""

    def __init__(self, rig, secret):
        super().__init__(rig, f"{rig.local_table.url}/#{rig.local_table.phones.code}")
        self.device = Phone(digest(secret))
        self.send("join", code=self.code, secret=secret)

    def settle(self):
        """Until the server has had all that was sent, and the page all that the server has sent."""
        self.heard.clear()
        try:
            self.send("ping")
            while {"type": "pong"} not in self.heard:
                self._note(json.loads(self.socket.recv(timeout=10)))
        except ConnectionClosed as closed:
            self.closed = closed


class Crowd(Monkey):
    """It checks that nothing listens unasked, shows a hidden card, or loses progress."""

    def __init__(self, launch, disk, seed, listened, monkeypatch):
        super().__init__(launch(seed=seed), disk, seed)
        self._launch, self._listened = launch, listened
        self._pages = {}  # by secret
        self._pressed = set()  # the labels, since the last frame
        self._seats_seen = defaultdict(set)  # by deal and phone
        self._marks, self._saves, self._had_people = {}, {}, None
        self._acts |= {self._phone: 14, self._connect: 2}
        del self._acts[self._resize]
        press = Form._press

        def noting(form, widget, at):
            self._pressed.add(widget.label)
            return press(form, widget, at)

        monkeypatch.setattr(Form, "_press", noting)
        enter = PhonesScene.enter  # a prompt leads there too
        monkeypatch.setattr(
            PhonesScene, "enter", lambda at: self._pressed.add("Phones") or enter(at)
        )
        self._settle_in()

    def _settle_in(self):
        self.rig.configure(speed="turbo", welcomed=True)
        self.rig.watchers.append(self._watch)

    @property
    def _context(self):
        return self.rig.app.context

    # Scenes that a random press would take too long to reach

    def visit(self, stage):
        getattr(self, f"_to_{stage}")()
        self.seen[stage] += 1

    def _go(self, route, *as_if_pressed):
        self._pressed.update(as_if_pressed)
        self.rig.go(route)

    def _to_quick_game(self):
        self._go(routes.Start(ClassicMode(scenario_for(rounds=2))), "Start a new game")
        self._to_continue()

    def _to_continue(self):
        self._go(routes.Menu())
        if save := self._context.store.save:
            self._go(routes.Resume(save))

    def _to_restart(self):
        self.disk.full = False
        self._pages.clear()
        self.rig = self._launch(seed=self.rng.randrange(1000))
        self._settle_in()
        self._to_continue()

    def _to_phones(self):
        # If a random press has named this computer as a tunnel, these phones would be far pages.
        self._context.put_setting("trusted_proxies", ())
        self._go(routes.Menu())
        self._go(routes.PhonesPage())
        for _ in range(_PHONES):
            self._connect()
        self.rig.frame(0.02)

    def _to_table(self, mode=ClassicMode, open_hands=False):
        self._to_phones()
        rig, rng, party = self.rig, self.rng, self.rig.party
        while len(self._pads()) < 2:
            rig.pads.append(VirtualPad())
        rig.frame(0.02)
        for device in rng.sample(self._context.controls.devices, rng.choice((0, 1, 1, 2))):
            if party.has_room and not party.on(device):
                party.join(device)
        scenario = scenario_for(rng.choice((4, 5, 8)), (), 2, style=TableStyle(open_hands))
        seats = ready_party(self._context)
        self._go(routes.Start(mode.for_party(seats, setup_for(scenario))), "Start a new game")
        rig.wait(3)

    def _to_team_up(self):
        self._to_table(TeamUpMode)

    def _to_showdown(self):
        self._to_table(ShowdownMode)

    def _to_open_table(self):
        self._to_table(open_hands=True)

    def _to_shelf(self):
        context = self._context
        player = own_player(context)
        context.progress.note(player, f"tour/made-up-{self.rng.randrange(9)}", 1)
        pages = routes.Daily, routes.Learn, routes.Rewards
        shelves = routes.Tour(), routes.Tour(), routes.Shelf(), routes.Learn()
        self._go(routes.Menu())
        self._go(self.rng.choice([*shelves, *(page(player) for page in pages)]))

    def _to_statistics(self):
        self._go(routes.Menu())
        self._go(routes.StatisticsPage())

    def _to_party(self):
        self._go(routes.WhoIsHere())

    # The phones

    def _connect(self):
        """One scans the code, reloads or is put away."""
        rig, secret = self.rig, str(self.rng.randrange(_PHONES)) * 32
        if page := self._pages.pop(secret, None):
            page.socket.close()
        if rig.local_table.server and self.rng.random() < 0.85:
            self._pages[secret] = _Page(rig, secret)
            self._pages[secret].settle()

    def _phone(self):
        if pages := [page for page in self._pages.values() if page.state and not page.closed]:
            page = self.rng.choice(pages)
            kind, fields = self._wish(page.state)
            if kind == "press":
                self._pressed.add(fields["label"])
            with suppress(ConnectionClosed):
                page.send(kind, **fields)
            page.settle()
            self.seen[f"phone: {kind}"] += 1

    def _wish(self, state):
        """Mostly something that its screen offers."""
        rng, fruit = self.rng, self.rng.choice(CHARACTERS)
        look, remote = {"character": fruit, "colour": fruit}, state.get("remote", {})
        wishes = [("leave", {}), ("sit", {}), (rng.choice(("hint", "undo", "throw")), {})]
        if "twists" in state:
            wishes += [("twist", {"twist": rng.choice(state["twists"])["id"]})] * 8
        elif "places" in state:
            wishes += [("place", {"turn": state.get("turn", ""), "place": rng.randrange(4)})] * 8
        elif "turn" in state:
            cards = rng.sample(state["legal"], state["count"])
            wishes += [("move", {"turn": state["turn"], "cards": cards})] * 8
        if "onward" in state:
            wishes += [("next", {})] * 4
        if "people" in state:
            wishes += [("introduce", {"name": rng.choice(_NAMES), **look})] * 2
            wishes += [("pick", {"person": each["person"]}) for each in state["people"][:1]]
            wishes += [("watch", {"on": rng.random() < 0.3}), ("dress", look), ("sit", {})]
        for label in remote.get("buttons", ()):
            wishes += [("press", {"remote": remote["key"], "label": label})]
        return rng.choice(wishes)

    # What must hold after every frame

    def _check(self):
        """Each frame has been checked, and a phone may have just changed the table."""

    def _watch(self):
        live = self._context.session.viewer
        host = live and live.host
        self._check_listening(host)
        self._check_progress()
        if host and self.rig.scene in TABLE_SCENES:
            self._check_screen(host)
        self._check_phones(host)
        self._pressed.clear()

    def _check_listening(self, host):
        if self._listened:
            assert self._pressed & _ASKS_FOR_PHONES or (host and host.roster.everyone.phones), (
                "it listens unasked"
            )
            self._listened.clear()

    def _check_screen(self, host):
        roster = host.roster
        if roster.everyone.people:
            self._had_people = host
        elif host is not self._had_people:
            return  # the bots are showing off
        own = roster.people if host.mode.scenario.style.open_hands else roster.at_screen
        with suppress(IndexError):  # nothing is dealt yet
            views = [host.view(seat) for seat in range(len(roster.seats))]
            hidden = {card for view in views if view.seat not in own for card in view.hand}
            hidden -= {card for seat in own for card in views[seat].passed}
            if views[0].rules.showdown:
                hidden = set(views[0].unseen)
            assert not hidden & self.rig.faces, "the TV shows a hidden card"
            self.checks += 1

    def _check_phones(self, host):
        save = self._context.store.save
        if vouches := self.rig.scene in ("party", "claim"):  # the TV may hand out any seat
            self._seats_seen.clear()
        for page in self._pages.values():
            page.settle()
            hands = [set(each["hand"]) for each in page.heard if each.get("hand")]
            if not (hands and host and isinstance(host.mode, ClassicMode) and save) or vouches:
                continue
            round_ = save.game.round
            (seat,) = host.roster.seats_of(page.device)
            known = set(map(str, (*round_.dealt[seat], *round_.view(seat).received)))
            assert all(hand <= known for hand in hands), "a phone is shown a hidden card"
            if seat in host.audience.open_hands:
                continue
            self._seats_seen[round_.dealt, page.device].add(seat)
            assert len(self._seats_seen[round_.dealt, page.device]) == 1, (
                "a phone has seen two hands"
            )

    def _check_progress(self):
        store = self._context.store
        for player, marks in self._marks.items() if not self._pressed & _DELETES else ():
            assert store.people.find(player), f"{player.name} is gone"
            assert all(store.progress.best(player, k) >= n for k, n in marks.items()), (
                "a mark is lost"
            )
        people = store.people.players
        self._marks = {each: marks for each in people if (marks := store.progress.of(each))}
        was, self._saves = self._saves, {save.id: save for save in self._context.storage.saves}
        for save in (was[each] for each in was.keys() - self._saves.keys()):
            may_end = save.key.kind not in ORDINARY or save.game.phase is Phase.OVER
            assert may_end or self._pressed & _ENDS_A_GAME, "a saved game has ended unasked"
