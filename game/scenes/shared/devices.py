"""The pads, the mouse and the phones together, as the scenes deal with them."""

from typing import TYPE_CHECKING

from game.common.devices import Device, Phone
from game.match.roster import Seat
from game.storage.formats.save import Save

if TYPE_CHECKING:
    from game.scenes.shared.context import Context


class Devices:
    def __init__(self, context: "Context") -> None:
        self._context, self._controls, self._table = context, context.controls, context.local_table

    def rumble(self, *devices: Device, gently: bool = False) -> None:
        for device in devices if self._context.settings.rumble else ():
            self._controls.rumble(device, gently)

    @property
    def connected(self) -> list[Device]:
        return [*self._controls.devices, *self._table.awake]

    @property
    def unclaimed(self) -> list[Seat]:
        """The people at the table who have nothing to play with."""
        return self._context.live.host.roster.unclaimed(self._controls.devices)

    def name(self, device: Device | None) -> str:
        say = self._context.say
        if isinstance(device, Phone):
            number = self._table.phones.expect(device).number
            return say("From afar") if device.far else say("Phone {n}", n=number)
        pad = self._controls.pads.get(device) if device else None
        return say("Pad {n}", n=pad.number) if pad else say("Mouse/keys")

    def open_phones(self, address: str, port: int | None = None) -> bool:
        """Turn phones on, and return whether that worked. If not, the player is told."""
        try:
            self._table.open(address, port)
        except OSError as error:
            text = self._context.say("Phones can't be reached at {address} ({why}).")
            self._context.tell(text.format(address=address, why=error.strerror))
        return bool(self._table.server)

    def close_phones(self) -> None:
        """Turn phones off for good: continuing a saved game won't turn them on again."""
        self._table.close()
        self._table.endpoint = None
        self._context.storage.forget_endpoints()
        party, host = self._context.party, self._context.session.host
        for member in [*party.members]:
            if isinstance(member.device, Phone) and not (
                host and host.roster.seats_of(member.device)
            ):
                party.drop(member)

    def reopen_phones(self, save: Save) -> None:
        """Turn phones on for a saved game, if it was left with them on and a phone has a seat."""
        if save.endpoint and save.roster.everyone.phones and not self._table.server:
            self.open_phones(*save.endpoint)
