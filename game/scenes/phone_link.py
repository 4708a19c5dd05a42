"""Joins the phones to whatever scene is showing: their requests in, their states out."""

from concurrent.futures import Future

from game.ai.hints import Hint
from game.fields import Json
from game.phones.hub import Phone
from game.phones.requests import HINT, NEXT, SIT, Move, Profile, Request
from game.rules import IllegalMove, Reason
from game.scenes.context import Context
from game.scenes.phone_state import may_move, names, table_state, turn_name, turn_state
from game.scenes.scene import Scene
from game.table.advice import hint_text
from game.table.names import refusal_text
from game.words import _, language


class PhoneLink:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._hints: dict[int, tuple[str, Future[Hint]]] = {}  # by seat: the turn, and its hint

    def listen(self, scene: Scene) -> None:
        for phone, request in self._context.phones.hub.poll():
            self._serve(phone, request, scene)
        self._context.phones.sync(self._context.sitting if self._context.at_table else None)

    def publish(self, scene: Scene) -> None:
        for phone in self._context.phones.hub.phones.values():
            if phone.line:
                phone.show({"type": "state", "language": language(), **self._state(phone, scene)})

    def _seat(self, phone: Phone) -> int | None:
        seats = self._context.sitting.seats_of(phone.device) if self._context.at_table else []
        return seats[0] if seats else None

    def _serve(self, phone: Phone, request: Request, scene: Scene) -> None:
        seat = self._seat(phone)
        if isinstance(request, Profile):
            phone.profile = request
        elif request == SIT:
            phone.wants_seat = True
        elif seat is None:
            phone.refuse("seatless", _("You have no seat in this game."))
        elif request == NEXT and scene.can_carry_on:
            scene.carry_on()
        elif not scene.takes_moves or not may_move(self._context.sitting, seat) or request == NEXT:
            phone.refuse("early", refusal_text(Reason.NOT_YOUR_TURN))
        elif isinstance(request, Move):
            self._move(phone, seat, request)
        elif request == HINT:
            sitting = self._context.sitting
            if self._hints.get(seat, ("",))[0] != turn_name(sitting):
                self._hints[seat] = turn_name(sitting), sitting.thinker.advise(seat)

    def _move(self, phone: Phone, seat: int, move: Move) -> None:
        sitting = self._context.sitting
        try:
            if move.turn != turn_name(sitting):
                raise IllegalMove(Reason.STALE)
            sitting.match.submit(seat, move.cards, sitting.match.turn)
        except IllegalMove as refused:
            phone.refuse(refused.reason.name.lower(), refusal_text(refused.reason))

    def _state(self, phone: Phone, scene: Scene) -> Json:
        seat, seating = self._seat(phone), scene.seating
        if seating and (index := seating.seat_of(phone.device)) is not None and index != seat:
            chosen = seating.seats[index]
            status = _("You have seat {n}. The game starts on the TV.").format(n=index + 1)
            return {
                "screen": "lobby",
                "status": status,
                "name": chosen.name,
                "character": chosen.character,
            }
        if seat is None:
            if seating:
                status = (
                    _("There is no free seat.")
                    if phone.wants_seat
                    else _("You have no seat in this game.")
                )
            else:
                status = _("To get a seat, open New game on the TV, or Players in its pause menu.")
            return {"screen": "lobby", "status": status, "may_sit": bool(seating)}
        sitting = self._context.sitting
        state = table_state(sitting, seat)
        if scene.takes_moves and may_move(sitting, seat):
            return state | turn_state(sitting, seat) | self._hint(seat)
        return state | {"status": scene.summary, "may_carry_on": scene.can_carry_on}

    def _hint(self, seat: int) -> Json:
        turn, hint = self._hints.get(seat, ("", None))
        if turn != turn_name(self._context.sitting) or not hint or not hint.done():
            return {}
        return {"hint": {"cards": names(hint.result().cards), "text": hint_text(hint.result())}}
