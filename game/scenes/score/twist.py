"""Between a cup's rounds: whoever is last picks the next twist from three."""

import math
from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from game.art.beach import Beach
from game.art.twists import emblem_of
from game.common.devices import DESK, Device
from game.engine.input.actions import Action, Input
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import ListItem
from game.engine.widgets.content import Label, Paragraph, image
from game.engine.widgets.layout import PANEL, STRETCH, Backing, Column, Node, Row
from game.engine.widgets.prompts import Prompt
from game.net.remote import Remote
from game.rules.modifier import Modifier
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.figures import face
from game.scenes.shared.scene import FormScene
from game.session.refusals import Refused
from game.session.showdown.host import ShowdownHost
from game.text.language import Language
from game.text.showdown import chooser_text
from game.text.terms import player_name
from game.text.twists import modifier_words

_WIDTH, _EMBLEM, _FACE = 520, 230, 190
_SHOWN_FOR, _COUNTDOWN = 2.5, 5  # seconds
_CHOSEN = Backing(Role.PANEL, Role.GOOD, line=8)


class TwistScene(FormScene):
    at_table = True
    first_focus = 1

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        host = context.live.host
        assert isinstance(host, ShowdownHost) and host.twist_choice
        self._host, self._choice, self._seat = host, host.twist_choice, host.twist_choice.offer.seat
        self._shown_for = 0.0

    @property
    def _devices(self) -> list[Device]:
        """What the chooser holds at this screen."""
        return self._host.roster.seats[self._seat].screen_devices

    @property
    def prompt_device(self) -> Device | None:
        return next(iter(self._devices), None)

    @property
    def outdated(self) -> bool:
        return self._host.concluded or self._host.twist_choice is not self._choice

    def enter(self) -> None:
        self.context.sound.play("turn")
        self.context.devices.rumble(*self._devices, gently=True)

    def layout(self) -> Node:
        say, host, chosen = self.say, self._host, self._choice.chosen
        player, left = host.roster.players[self._seat], host.seconds_left
        name, remark = player_name(say, player), ""
        if len(host.results.rounds) + 1 == host.results.limit.rounds:
            remark = say("The last round counts double!")
        if left is not None and left <= _COUNTDOWN:
            remark = say("{n} seconds", n=math.ceil(left))
        title = say("{name} picks…", name=name) if chosen else chooser_text(say, name)
        cards = map(self._card, [chosen] if chosen else self._choice.offer.twists)
        return Column(
            Row(face(player, _FACE, "smug" if chosen else "thinking"), self.title(title)),
            Column(Row(*cards, gap=Gap.MEDIUM, align=STRETCH), grow=1),
            Label(remark, Size.FIGURE, Role.TEXT, True, outline=Role.OUTLINE),
            grow=1,
        )

    def _card(self, twist: Modifier) -> Node:
        words, chosen = modifier_words(self.say, twist), self._choice.chosen
        pressable = self._devices and not chosen
        content = Column(
            image(emblem_of(twist, _EMBLEM), _EMBLEM),
            Label(words.name, Size.HEADLINE, Role.ACCENT, True, width=_WIDTH - Gap.LARGE),
            Paragraph(words.rule, Size.NAME, lines=4),
            width=_WIDTH,
            padding=(Gap.MEDIUM, Gap.MEDIUM),
            backing=None if pressable else _CHOSEN if chosen else PANEL,
        )
        return ListItem(words.name, content, partial(self._choose, twist)) if pressable else content

    def _choose(self, twist: Modifier) -> None:
        with suppress(Refused):  # the clock may have chosen in this very frame
            self._host.choose_twist(self._seat, twist.id)

    def question(self, device: Device) -> Hashable:
        return self, self._seat

    def remote(self, say: Language) -> Remote:
        return Remote("table", extras={say("Pause"): routes.Pause})

    def handle(self, event: Input) -> Route | None:
        if event.action is Action.PAUSE or (event.action, event.device) == (Action.BACK, DESK):
            return super().handle(event)
        mine = event.device in self._devices and event.action is not Action.BACK
        return super().handle(event) if mine else None

    def back(self) -> Route:
        return routes.Pause()

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        if self._choice.chosen:
            if not self._shown_for:
                self.context.sound.play("reveal")
            self._shown_for += dt * self.context.speed
        if self._shown_for >= _SHOWN_FOR:
            self.context.session.ready.add(DESK)
        return routes.Claim() if self.context.devices.unclaimed else None

    def prompts(self) -> list[Prompt]:
        choosing = self._devices and not self._choice.chosen
        select = [(Action.CONFIRM, self.say("Select"))] if choosing else []
        return [*select, (Action.PAUSE, self.say("Pause"))]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(Beach(canvas.extent))
        super().draw(canvas)
