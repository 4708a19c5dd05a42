"""The whole state that one page is sent, in its own language."""

from game.look.cards import in_hand_order
from game.match.record import card_names
from game.rules import Reason
from game.schema import Json
from game.session.host import Host
from game.session.lobby import Lobby
from game.wording.advice import hint_text
from game.wording.commentary import table_status, winning_text
from game.wording.language import Language
from game.wording.terms import player_name, round_title
from game.wording.turns import refusal_text, turn_text


def seatless_state(say: Language, lobby_open: bool, asked: bool) -> Json:
    if not lobby_open:
        status = say("To get a seat, open New game on the TV, or Players in its pause menu.")
    else:
        status = say("There is no free seat.") if asked else say("You have no seat in this game.")
    return {"screen": "lobby", "status": status, "may_sit": lobby_open}


def lobby_state(say: Language, lobby: Lobby, seat: int) -> Json:
    player = lobby.players[seat]
    return {
        "screen": "lobby",
        "status": say("You have seat {n}. The game starts on the TV.", n=seat + 1),
        "name": player_name(say, player),
        "character": player.character,
    }


def table_state(say: Language, host: Host, seat: int, hand_order: str) -> Json:
    state, names = host.state(seat), [player_name(say, player) for player in host.roster.players]
    cards, trick = state.cards[seat], state.trick
    (side,) = (set(side) - {seat} for side in state.standings.sides if seat in side)
    table = {
        "screen": "table",
        "name": names[seat],
        "character": host.roster.players[seat].character,
        "points": state.points[seat],
        "total": state.totals[seat],
        "round": round_title(say, state, host.scenario.title),
        "papayoo": state.papayoo and str(state.papayoo),
        "papayoo_points": state.rules.papayoo_points,
        "stake": state.stake,
        "trick": [
            {
                "name": names[by],
                "card": str(card),
                "takes": by == trick.taker,
                "partner": by in side,
            }
            for by, card in trick.plays
        ],
        "hand": card_names(in_hand_order(cards.hand, hand_order)),
        "received": card_names(sorted(cards.received)),
        "may_take_back": host.may_take_back(seat) and not host.paused,
    }
    if teams := state.rules.teams:
        ours, scores = teams[seat], state.standings.scores
        table["sides"] = say("Us {us} · Them {them}", us=scores[ours], them=scores[1 - ours])
    if host.may_move(seat):
        return table | _turn(say, host, seat, names)
    if host.concluded and host.results.winners:
        status = winning_text(say, host.roster.players, host.results.standings)
    else:
        status = say("Paused") if host.paused else table_status(say, state, names)
    return table | {"status": status, "may_carry_on": host.may_carry_on}


def _turn(say: Language, host: Host, seat: int, names: list[str]) -> Json:
    view, hint = host.view(seat), host.hint(seat)
    led = view.trick.led_suit
    turn = {
        "status": turn_text(say, view, names),
        "turn": host.turn,
        "count": 1 if view.papayoo else view.pass_count,
        "legal": card_names(view.playable),
        "why_not": refusal_text(say, Reason.MUST_FOLLOW, led) if led else "",
    }
    if scripted := host.scripted(seat):
        return turn | {"legal": card_names(scripted), "why_not": say("For now, go with the stars")}
    if hint:
        return turn | {"hint": {"cards": card_names(hint.cards), "text": hint_text(say, hint)}}
    return turn
