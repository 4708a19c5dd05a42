"""Whose hand lies along the bottom of the screen, and whether its face may be seen.

On a shared screen a hand is face up only between its owner's asking and the next thing that
happens. The table is told on every frame, so no path can leave a hand uncovered.
"""

from game.scenes.shared.context import Context
from game.table.characters import portrait
from game.table.hud import Message
from game.ui.theme import Role

LOOK_SECONDS = 7.0

_TIME_TO_LOOK_AWAY = 0.8


class HandPrivacy:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._live = context.live
        self.called: int | None = None  # whose turn it is, among the people
        self.looker: int | None = None  # who is looking out of turn
        self._asked = False
        self._since_change = 0.0

    @property
    def seat(self) -> int | None:
        """Whose hand is along the bottom of a shared screen."""
        return self.called if self.looker is None else self.looker

    @property
    def secret(self) -> bool:
        return self._live.shared and self._context.settings.hands != "open"

    @property
    def by_holding(self) -> bool:
        return self.secret and self._context.settings.hands == "hold"

    @property
    def showing(self) -> bool:
        """Whether the called player can see their hand, and so may choose."""
        return self.called is not None and self.looker is None and (self._asked or not self.secret)

    def call(self, seat: int | None) -> None:
        self.called = seat
        self.hide()

    def show(self) -> None:
        self._asked, self._since_change = True, 0
        self.apply()

    def hide(self) -> None:
        self.looker, self._asked, self._since_change = None, False, 0
        self._live.table.banner.drop_warning()  # a refusal tells something of the hand
        self.apply()

    def look(self, seat: int) -> None:
        self.hide()
        self.looker = seat
        self.apply()

    def update(self, dt: float) -> None:
        self._since_change += dt
        if self.looker is not None:
            held = self._holds(self.looker)
            let_go = self._asked and self.by_holding and not held
            if let_go or (self._since_change > LOOK_SECONDS and not held):
                self.hide()
            else:
                warned = self._since_change >= _TIME_TO_LOOK_AWAY or not self.secret
                self._asked = warned and (held or not self.by_holding)
        elif self._asked and self.by_holding and not self._holds(self.called):
            self._asked = False
            self._live.table.banner.drop_warning()
        self.apply()

    def apply(self) -> None:
        live, table = self._live, self._live.table
        if not live.shared:
            table.spread(live.lone_seat, face_up=True)
        else:
            table.spread(self.seat, self.showing or self._asked)
        table.banner.notice = self._notice()

    def _holds(self, seat: int | None) -> bool:
        devices = self._live.host.roster.devices
        return seat is not None and devices.get(seat) in self._context.controls.looking

    def _notice(self) -> Message | None:
        say, table = self._context.say, self._live.table
        if self.looker is not None:
            seat = self.looker
            text = say("{name} takes a look. Everyone else, look away!")
        elif self.called is not None and not self.showing:
            seat = self.called
            text = say("{name}'s turn. Everyone else, look away!")
        else:
            return None
        player = self._live.host.roster.players[seat]
        text = (text if self.secret else say("{name}'s cards")).format(name=table.names[seat])
        led = table.state.trick.led_suit
        return Message(text, led, Role.CURSOR, portrait(player.character, 64))
