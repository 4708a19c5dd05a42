"""The table during the deal, the discard or the play. A controller deals with the hands."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.art.beach import Beach
from game.common.devices import DESK, Device, Phone
from game.engine.input.actions import Action, Input
from game.engine.input.press_guard import HARMLESS
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role
from game.engine.widgets.content import Label, Paragraph
from game.engine.widgets.layout import Backing, Column, Node, lay_out
from game.engine.widgets.prompts import Prompt
from game.net.remote import Remote
from game.rules import Phase
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.reacting import Reacting
from game.scenes.shared.scene import Scene
from game.scenes.table.controller import Controller
from game.scenes.table.four_buttons import FourButtons
from game.scenes.table.one_hand import OneHand
from game.scenes.table.open_hands import OpenHands
from game.scenes.table.throwing import Throwing
from game.session.mode import Caption, Offer
from game.session.viewers.memory import Memory
from game.table.hud import Message
from game.text.challenges import brief_text
from game.text.commentary import choosing_text
from game.text.goals import goal_text
from game.text.language import Language
from game.text.turns import tip_text

_TIP_BACKING = Backing(Role.PANEL, Role.GOOD, radius=28, line=4)
_TIP_SIZE = 32


class TableScene(Scene):
    at_table = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._live = live = context.live
        self._host, self._table, self._stage = live.host, live.table, live.stage
        hands = OpenHands if live.open else OneHand
        holding = FourButtons if live.host.mode.scenario.rules.showdown else hands
        self._controller: Controller = holding(context, self._stage)
        self.prompt_placing = self._controller.prompt_placing
        self._reacting, self._throwing = Reacting(context), Throwing(context)
        self._made_for = live.seating

    @property
    def name(self) -> str:
        """The scene lasts for one stage of a round, and is named after it."""
        return self._stage.value

    def enter(self) -> None:
        self._table.banner.show(None)  # an earlier scene's may speak of a hand
        self._controller.after_table()

    def cover(self) -> None:
        self._controller.cover()

    def close(self) -> None:
        self._controller.close(self.outdated)

    @property
    def looking(self) -> list[int]:
        return [hand.seat for hand in self._controller.choosing]

    @property
    def outdated(self) -> bool:
        return self._made_for != self._live.seating

    @property
    def _awaited_here(self) -> list[int]:
        return [seat for seat in self._host.awaited if seat in self._host.roster.at_screen]

    @property
    def _absent(self) -> list[int]:
        """The seats whose phones are missing, when there is nobody else to wait for."""
        idle = not self._live.director.busy and not self._awaited_here
        return self.context.local_table.missing(self._host) if idle else []

    @property
    def prompt_device(self) -> Device | None:
        return self._throwing.device or self._controller.device

    @property
    def idle(self) -> bool:
        return bool(self._host.awaited) and not self._live.director.busy

    def question(self, device: Device) -> Hashable:
        if self._only_watches(device):
            return "take over"
        if (question := self._controller.question(device)) is not None:
            return question
        if self._throwing.asks(device):
            return self, "throw"
        return (self, "absent") if self._absent else HARMLESS

    def remote(self, say: Language) -> Remote:
        return Remote("table", extras={say("Pause"): routes.Pause})

    def remote_for(self, say: Language, phone: Phone) -> Remote:
        host, remote = self._host, self.remote(say)
        uses = {
            say("Use {charm}", charm=say(charm.name)): partial(host.use, seat, charm.id)
            for seat in host.roster.seats_of(phone)
            for charm in host.usable(seat)
        }
        return replace(remote, key=host.turn, buttons=uses) if uses else remote

    def _charmed_seat(self, device: Device) -> int:
        """The hand whose charms a device asks about: its own, and first one that is to move."""
        seats = self._host.roster.seats_of(device) or self._host.roster.people or [0]
        return next((seat for seat in seats if seat in self._host.awaited), seats[0])

    def _only_watches(self, device: Device) -> bool:
        """Whether a device is a member's who has no seat. A mouse that is nobody's may help out."""
        return bool(self.context.party.on(device)) and not self._host.roster.seats_of(device)

    def interpret(self, event: Input) -> Input | None:
        meant = self._controller.interpret(event)
        return super().interpret(event) if meant is event else meant

    def ignore(self, event: Input) -> None:
        self._controller.ignore(event)

    def handle(self, event: Input) -> Route | None:
        if event.action is Action.PAUSE or (event.action, event.device) == (Action.BACK, DESK):
            self.context.sound.play("back")
            return routes.Pause()
        if self._only_watches(event.device) or self._reacting.handle(event):
            return None
        self._controller.notice(event)
        if self._controller.holds_the_table:
            return self._controller.handle(event)
        if self._throwing.handle(event):
            return None
        if event.action is Action.HINT and Offer.CHARMS in self._host.mode.offers:
            return routes.Charms(self._charmed_seat(event.device))
        if event.action is Action.RECALL and (recall := self._recall(event.device)):
            return recall
        if event.action in (Action.CONFIRM, Action.PRESS) and self._absent:
            return routes.WhoIsHere()
        if event.action in (Action.BACK, Action.ERASE) and not event.repeated:
            for seat in self._may_take_back:
                if self._live.owns(event.device, seat):
                    self._host.take_back(seat)
                    self._live.catch_up()
                    self.context.sound.play("unpick")
                    return routes.Table()
        return self._controller.handle(event)

    def _reminded(self, device: Device | None = None) -> int | None:
        """Whose memory aids apply. Out of turn, that is only clear among people with the same."""
        roster = self._host.roster
        seats = (roster.seats_of(device) if device else []) or roster.at_screen
        if (called := self._controller.called) in seats:
            return called
        return seats[0] if len({roster.players[n].aids.memory for n in seats}) == 1 else None

    def _memory(self, seat: int | None) -> Memory:
        if not self._controller.recalls:
            return Memory()
        return self._live.memory(seat, face_up=seat == self._controller.exposed)

    def _recall(self, device: Device) -> Route | None:
        if route := self._controller.recall(device):
            return route
        memory = self._memory(seat := self._reminded(device))
        return routes.LastTrick(seat) if memory.tricks or memory.tells_of_hand else None

    @property
    def _may_take_back(self) -> list[int]:
        return [seat for seat in self._host.roster.at_screen if self._host.may_take_back(seat)]

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        if self.context.devices.unclaimed:
            return routes.Claim()
        controller, director, route = self._controller, self._live.director, None
        controller.before_table(dt)
        if controller.holds_the_table:
            self._table.update(dt)
        else:
            director.update(dt * self.context.speed)
        self._reacting.update(dt)
        self._throwing.update()
        if not director.busy and (self._live.stage is not self._stage or self._host.outcome):
            route = routes.Table()
        elif not (director.busy or controller.holds_the_table or controller.choices.asked):
            self._wait_for_moves()
        controller.after_table()
        for hand, cards in controller.hints.update(controller.choosing, dt):
            controller.take_hint(hand, cards)
        return route

    def _wait_for_moves(self) -> None:
        """Call on whoever at the screen is to move, or else show who is awaited."""
        table, seats = self._table, self._host.to_move
        if (here := self._awaited_here) and self._stage is not Phase.DEAL:
            self._controller.ask(here)
        elif absent := self._absent:
            table.lit = absent[0]
            name = table.names[absent[0]]
            text = self.say("Waiting for {name}'s phone", name=name)
            if absent[0] in table.far:
                text = self.say("{name} has lost the connection", name=name)
            table.banner.show(Message(text, table.state.trick.led_suit, Role.POINTS))
        elif seats and self._stage is Phase.PLAY:
            self._live.director.call(seats[0])
        elif seats:
            table.lit = seats[0] if len(seats) == 1 else None
            table.banner.show(Message(choosing_text(self.say, (table.names[n] for n in seats))))

    def draw(self, canvas: Canvas) -> None:
        self._table.draw(canvas, voids=dict(self._memory(self._reminded()).voids))
        canvas.expect_backdrop(Beach(canvas.extent))
        self._reacting.draw(canvas)
        self._throwing.draw(canvas)
        note = self._table.layout.note
        if self._host.mode.caption is Caption.STARS:
            lay_out(self._live.goals(note.w), note).draw(canvas)
        elif lines := self._note():
            padding = Gap.SMALL, Gap.HAIR
            plate = Column(*lines, gap=Gap.HAIR, padding=padding, backing=_TIP_BACKING, grow=1)
            lay_out(plate, note).draw(canvas)
        self._controller.draw(canvas)

    def _note(self) -> list[Node]:
        """A tip while someone is to choose; or a goal, under its brief until the first choice."""
        say, host, banner = self.say, self._host, self._table.banner.showing
        if banner and banner.wraps:  # a second line needs the room
            return []
        if challenge := host.mode.scenario.challenge:
            goal = goal_text(say, host.mode.scenario, self._table.names)
            lines: list[Node] = [Label(goal, _TIP_SIZE, Role.ACCENT, bold=True)]
            if host.guide.untouched(challenge.seat):
                lines.insert(0, Label(brief_text(say, challenge, self._table.names), _TIP_SIZE))
            return lines
        asking = any(map(host.may_move, host.roster.people)) and self._stage is not Phase.DEAL
        return (
            [Paragraph(tip_text(say, host.guide.tip), _TIP_SIZE)]
            if asking and host.guide.tip
            else []
        )

    def prompts(self) -> list[Prompt]:
        say, own = self.say, self._controller.prompts()
        pause = Action.PAUSE, say(self._host.mode.pausing)
        if self._controller.holds_the_table:
            return [*own, pause]
        if self._absent:
            own = [(Action.CONFIRM, say("Who's here"))]
        if self._host.audience.thrower is not None:  # which nobody can hurry
            throw = [(Action.CONFIRM, say("Throw"))] if self._throwing.device else []
            own = [*(prompt for prompt in own if prompt[0] is not Action.CONFIRM), *throw]
        back = [(Action.ERASE, say("Take back"))] if self._may_take_back else []
        if Offer.CHARMS in self._host.mode.offers:
            usable = any(map(self._host.usable, self._host.roster.at_screen))
            own.append((Action.HINT, say("Use a charm") if usable else say("Charms")))
        return [*own, *back, *self._recall_prompts(), pause]

    def _recall_prompts(self) -> list[Prompt]:
        memory = self._memory(self._reminded())
        if memory.tells_of_hand or len(memory.tricks) > 1:
            return [(Action.RECALL, self.say("Memory"))]
        return [(Action.RECALL, self.say("Last trick"))] if memory.tricks else []
