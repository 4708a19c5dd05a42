"""The parts of a lobby that turn phones on and show them the way in."""

from functools import cached_property

from game.net.addresses import LOOPBACK, local_addresses
from game.scenes.shared.context import Context
from game.ui.content import Label, Paragraph, image
from game.ui.layout import PANEL, Column, Node
from game.ui.qr_code import QrCode
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import Chooser

SECONDS_BEFORE_HELP = 20

_WIDTH, _QR_SIZE = 388, 270


class PhonePanel:
    def __init__(self, context: Context) -> None:
        self._context, self._room = context, context.room
        self._unanswered = 0.0

    @cached_property
    def _addresses(self) -> list[str]:
        return local_addresses()

    def update(self, dt: float) -> None:
        anyone = any(map(self._room.connected, self._room.phones))
        self._unanswered = 0 if anyone else self._unanswered + dt

    def switch(self, height: float) -> Node:
        say = self._context.say
        options: dict[str | None, str] = {None: say("Off")}
        options |= {a: say("This computer only") if a == LOOPBACK else a for a in self._addresses}
        address = self._room.endpoint[0] if self._room.server else None
        return Chooser(say("Play with phones"), options, address, self._listen, height)

    def turn_on(self) -> None:
        if not self._room.server and self._addresses:
            self._listen(self._addresses[0])

    def _listen(self, address: str | None) -> None:
        self._unanswered = 0
        if not address:
            self._room.close()
        elif not self._context.open_phones(address):
            self._addresses.remove(address)

    def advice(self) -> Node:
        say = self._context.say
        if self._unanswered < SECONDS_BEFORE_HELP:
            title = say("On your phone")
            text = say(
                "Be on the same Wi-Fi as this computer, and scan the square. "
                "Or type the address in a browser, and then the code."
            )
        else:
            title = say("Can't get in?")
            text = say(
                "Same Wi-Fi, no guest network, no VPN; or try another address. A firewall may be "
                "asking behind (F11): allow public networks too."
            )
        heading = Label(title, Size.NAME, Role.ACCENT, bold=True)
        return self._plate(heading, Paragraph(text, Size.CAPTION, Role.MUTED))

    def way_in(self) -> Node:
        url, code = self._room.url, self._room.phones.code
        return self._plate(
            image(QrCode(f"{url}/#{code}", _QR_SIZE), _QR_SIZE),
            Label(url.removeprefix("http://"), Size.CAPTION),
            Label(self._context.say("Code: {code}", code=code), Size.BUTTON, Role.ACCENT, True),
        )

    def _plate(self, *content: Node) -> Node:
        if not self._room.server:
            return Node()
        padding = Gap.SMALL, Gap.SMALL
        return Column(*content, gap=Gap.HAIR * 2, padding=padding, width=_WIDTH, backing=PANEL)
