"""Which state a page is shown, and sending it whenever it has changed."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.net.clients import Client
from game.net.messages.lobby_state import lobby_page
from game.net.messages.page_state import game_page
from game.net.messages.page_words import changed_rules
from game.net.messages.standings import likeness
from game.net.messages.states import PageState, RemotePanel, ScoresPage
from game.net.remote import Remote
from game.net.seating import Seating
from game.session.host import Host
from game.text.language import Language
from game.text.party import dealing_text

if TYPE_CHECKING:
    from game.net.transport.connection import Connection


def state_for(
    say: Language, seating: Seating, client: Client, hand_order: str = "rising"
) -> PageState:
    phone, host, seat = client.device, seating.session.host, seating.playing(client.device)
    member = seating.party.on(phone)
    state: PageState
    if host and (seat is not None or client.watching):
        if seat is not None:
            host.audience.hands_seen.note(seat, phone, client.address)
        state = game_page(say, host, seat, hand_order, client.far)
        if clock := seating.session.preferences.clock:
            state.house_rules.append(say("{n} seconds a card", n=clock))
        if member and seat is None:
            state.dealt_in = dealing_text(say, seating.session, member)
        rules = host.mode.scenario.rules
    else:
        state = lobby_page(say, seating, client)
        rules = host.mode.scenario.rules if host else seating.session.setup.terms.rules(4)
    state.how = changed_rules(say, rules) or None
    if member:
        state.belongs_to(likeness(say, member.player))
        state.may_leave, state.seat_link = True, client.seat_link or None
        if remote := seating.remote(say, phone):
            state.remote = _shown(remote)
        if isinstance(state, ScoresPage) and remote and remote.buttons:
            state.onward = None
    state.afar = client.far or None
    return state


def _shown(remote: Remote) -> RemotePanel:
    buttons, extras, questions = [*remote.buttons], [*remote.extras], dict(remote.questions)
    return RemotePanel(
        remote.key, remote.title, remote.note, buttons, extras, questions, remote.stars
    )


def show(client: Client, connection: "Connection", state: PageState, host: Host | None) -> None:
    if state != client.shown:
        client.shown = state
        # Beside the state, or each passing second would count as a change.
        left = host.stand_ins.seconds_left if host else None
        connection.send(state if left is None else replace(state, seconds_left=round(left, 1)))
