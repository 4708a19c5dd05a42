"""A table scene in which seats take turns: bots move, and people are called one at a time."""

from concurrent.futures import Future

from game.ai.hints import Hint
from game.controls.actions import Action, Input
from game.match.lesson import LEARNER
from game.match.match import Turn
from game.rules import Card, Phase, Suit
from game.rules.cards import Cards
from game.scenes.context import Context
from game.scenes.scene import Route
from game.scenes.table_scene import TableScene
from game.table.advice import hint_text
from game.table.hand import Hand
from game.table.hud import Message
from game.ui.canvas import Canvas
from game.ui.pictures import Art, Panel
from game.ui.prompts import Prompt
from game.ui.theme import Role
from game.ui.widgets import box
from game.words import _

_TIP = box(1450, 626, 748, 168)


class TurnScene(TableScene):
    phase: Phase

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._turn: Turn = (0, 0)
        self._hint: Future[Hint] | None = None
        self.choosing: Hand | None = None  # the called player's hand, while they can see it

    def begin_choice(self, hand: Hand) -> None:
        """The called player's hand is now face up."""
        raise NotImplementedError

    def handle_choice(self, hand: Hand, event: Input) -> None:
        raise NotImplementedError

    def announce_wait(self, seats: tuple[int, ...]) -> None:
        """These seats are to move, and none of them at this screen."""
        raise NotImplementedError

    def take_hint(self, hand: Hand, cards: Cards) -> None:
        """Get the cards ready, so that one more press follows the advice."""
        raise NotImplementedError

    def choice_prompts(self) -> list[Prompt]:
        raise NotImplementedError

    @property
    def required(self) -> Cards:
        """The cards that a lesson asks of the learner now, if any."""
        lesson = self.sitting.lesson
        return lesson.moves.get((LEARNER, self.match.turn), ()) if lesson else ()

    def allows(self, hand: Hand, card: Card) -> bool:
        if self.required and card not in self.required:
            self.refuse(hand, _("For now, go with the stars"))
            return False
        return True

    def refuse(self, hand: Hand, why: str, suit: Suit | None = None) -> None:
        hand.refused.fire()
        self.context.sound.play("refuse")
        self.table.banner.warn(why, suit)

    def submit(self, hand: Hand, cards: Cards) -> None:
        self.match.submit(hand.seat, cards, self._turn)
        # The cards leave the hand before it is put away.
        self.sitting.director.update(0)
        self._dismiss()

    def update(self, dt: float) -> None:
        called = self.curtain.called
        if called is not None and called not in self.sitting.to_move_at_screen:
            self._dismiss()  # the seat has changed hands
        super().update(dt)
        self._note_choice()
        if self.choosing and self._hint and self._hint.done():
            self._show_hint(self.choosing, self._hint.result())

    def _show_hint(self, hand: Hand, hint: Hint) -> None:
        self._hint, hand.hinted = None, hint.cards
        self.take_hint(hand, hint.cards)
        self.context.sound.play("pick")
        self.table.banner.say(
            Message(hint_text(hint), None, Role.GOOD, Art("star", 44, tint=Role.ON_LIGHT))
        )

    def proceed(self) -> None:
        if self.match.game.phase is not self.phase:
            self.go(Route.TABLE)
        elif not self.context.store.saved:
            return  # so that a kill never loses more than the move in progress
        elif self.sitting.thinker.move() or self.curtain.called is not None:
            return
        elif self.sitting.to_move_at_screen:
            self.call(self.sitting.to_move_at_screen[0])
        elif absent := self._absent():
            self.table.lit = absent[0]
            text = _("Waiting for {name}'s phone").format(name=self.match.seats[absent[0]].name)
            self.table.banner.say(Message(text, self.table.middle.trick.led_suit, Role.POINTS))
        else:
            self.announce_wait(self.match.to_move)

    def _absent(self) -> list[int]:
        return [] if self.sitting.director.busy else self.context.phones.awaited(self.sitting)

    @property
    def takes_moves(self) -> bool:
        return self.match.game.phase is self.phase

    def call(self, seat: int) -> None:
        self.table.lit, self._turn = seat, self.match.turn
        self.context.sound.play("turn")
        if self.sitting.shared and self.context.settings.rumble:
            self.context.controls.rumble(self.sitting.owners[seat])
        self.curtain.call(seat)

    def handle_at_table(self, event: Input) -> None:
        curtain, called = self.curtain, self.curtain.called
        pressed = event.action in (Action.CONFIRM, Action.PRESS)
        self._note_choice()
        if called is None and pressed and self._absent() and not curtain.deaf:
            self.go(Route.PLAYERS)
        elif called is None:
            super().handle_at_table(event)
        elif not self.sitting.owns(event.device, called):
            self._handle_bystander(event, called)
        elif event.action is Action.LOOK:
            self._handle_look(event)
        elif pressed and curtain.deaf:
            return
        elif self.choosing and event.action is Action.HINT and not self.required:
            self._hint = self.sitting.thinker.advise(called)
        elif self.choosing:
            self.handle_choice(self.choosing, event)
        elif pressed and curtain.by_holding:
            self.table.banner.warn(_("Hold the button shown to see your cards"))
        elif pressed:
            self.context.sound.play("flip")
            curtain.open()

    def _handle_look(self, event: Input) -> None:
        curtain = self.curtain
        if curtain.showing and curtain.secret:
            curtain.close()
        elif not curtain.by_holding:
            self.ask_for_a_look(event.device)
        elif not curtain.deaf:
            curtain.open()

    def _handle_bystander(self, event: Input, called: int) -> None:
        if self.curtain.showing and self.curtain.secret:
            return
        if event.action is Action.LOOK:
            self.ask_for_a_look(event.device)
        elif event.action in (Action.CONFIRM, Action.PRESS) and not self.curtain.deaf:
            device = self.context.controls.name(self.sitting.owners[called])
            text = _("It is {name}'s turn ({device})")
            self.table.banner.warn(text.format(name=self.match.seats[called].name, device=device))

    def _note_choice(self) -> None:
        hand = self.table.hand if self.curtain.showing else None
        if hand and hand is not self.choosing:
            hand.hinted = self.required or hand.hinted
            self.begin_choice(hand)
        if self.choosing and not hand:
            self.hand_input.cancel(self.choosing)
        self.choosing = hand

    def _dismiss(self) -> None:
        if self.table.hand:
            self.hand_input.cancel(self.table.hand)
            self.table.hand.let_go()
        self.table.banner.say(None)
        self.curtain.call(None)
        self.choosing = self._hint = None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lesson = self.sitting.lesson
        if self.choosing and lesson and (tip := lesson.tip(self.match.turn)):
            canvas.draw(Panel(*_TIP.size, Role.PANEL, Role.GOOD, radius=28, line=4), _TIP.center)
            canvas.paragraph(tip, _TIP.inflate(-44, -14), 32)

    def own_prompts(self) -> list[Prompt]:
        curtain = self.curtain
        if curtain.called is None:
            return [(Action.CONFIRM, _("Players"))] if self._absent() else super().own_prompts()
        if curtain.showing:
            can_hide = curtain.secret and not curtain.by_holding
            hide = [(Action.LOOK, _("Hide"))] if can_hide else []
            hint = [] if self.required else [(Action.HINT, _("Hint"))]
            return [*self.choice_prompts(), *hint, *hide]
        if curtain.by_holding:
            return [(Action.LOOK, _("Hold to see"))]
        return [(Action.CONFIRM, _("Show cards")), (Action.LOOK, _("My cards"))]
