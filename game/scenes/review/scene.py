"""The review's screen: whose round and which, its steps, and the search for a better card."""

from collections.abc import Hashable
from functools import partial

from game.art.backdrop import draw_backdrop
from game.coach.review_state import ReviewState, Search
from game.common.devices import Device
from game.engine.input.actions import DIRECTIONS, Action, Input
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap
from game.engine.widgets.buttons import Chooser, Command, step_through
from game.engine.widgets.layout import STAGE, START, STRETCH, Column, Node, Row
from game.engine.widgets.prompts import Prompt
from game.scenes import routes
from game.scenes.review import graph
from game.scenes.review.panels import hands_panel, report_panel
from game.scenes.review.practice import play_from_here
from game.scenes.routes import Route
from game.scenes.shared import felt
from game.scenes.shared.context import Context
from game.scenes.shared.hand_input import HandInput
from game.scenes.shared.scene import Behind, FormScene
from game.table.layout import HUD_SIZE
from game.text.commentary import taking_text
from game.text.terms import player_name

_CHOOSERS_WIDTH = felt.AREA.w - 2 * (HUD_SIZE[0] + Gap.SMALL)
_CHOOSER_HEIGHT = (HUD_SIZE[1] - Gap.HAIR) / 2


class ReviewScene(FormScene):
    overlay = True
    behind = Behind.NOTHING

    def __init__(self, context: Context, route: routes.Review) -> None:
        super().__init__(context)
        self._game, self._seat_history = route.game, route.seat_history
        self._coach_log = route.coach_log
        self._reviews: dict[tuple[int, int], ReviewState] = {}
        self._hands_shown = self._odds_shown = self._scrubbing = False
        self._slip = -1  # the step, if it was reached as one of the costliest
        self._answers = 0  # counts the presses that change what the next one would do

    def enter(self) -> None:
        """Open the review on the last round of whoever asked for it."""
        live, device = self.context.session.viewer, self.context.controls.last_device
        seats = live.host.roster.seats if live else ()
        asker = next((seat.player.identity for seat in seats if seat.device == device), None)
        self._open(len(self._game.rounds), asker)
        self._focus_on_buttons()

    @property
    def still(self) -> bool:
        return not self._review.waiting

    def question(self, device: Device) -> Hashable:
        return self, self._answers

    # Getting about

    def _open(self, number: int, identity: Hashable = None) -> None:
        """Open a round as that person played it or, if they didn't, as the first person did."""
        self._number, self._players = number, self._seat_history.who_played(number)
        everyone = dict(enumerate(self._players))
        self._seats = {seat: each for seat, each in everyone.items() if each.human} or everyone
        theirs = (seat for seat, player in self._seats.items() if player.identity == identity)
        seat, coach_log = next(theirs, min(self._seats)), self._coach_log
        if (number, seat) not in self._reviews:
            round_, report = self._game.rounds[number - 1], coach_log.reports.get((number, seat))
            self._reviews[number, seat] = ReviewState(
                self.context.coach, round_, seat, coach_log.open_seats(self._players), report
            )
        self._review, self._slip = self._reviews[number, seat], -1
        self._lay_table()

    def _lay_table(self) -> None:
        review, order = self._review, self.context.settings.hand_order
        self._felt = felt.Felt(review.step.before, review.seat, self._players, order)
        self._hand_input = HandInput(self.context.sound)
        self.form.refresh()

    def _go_to(self, index: int) -> None:
        if index != self._review.index and index in range(len(self._review.steps)):
            self._review.go_to(index)
            self._slip = -1
            self.context.sound.play("move")
            self._lay_table()
            self._focus_on_buttons()

    def _focus_on_buttons(self) -> None:
        self.form.focus_on(next(iter(self._commands()), None))

    def handle(self, event: Input) -> Route | None:
        review, action = self._review, event.action
        if self._scrubbed(event):
            return None
        if action is Action.RECALL:
            self._toggle_hands()
        elif review.search and action not in (Action.BACK, Action.PAUSE):
            self._handle_search(event)
        elif action is Action.HINT and review.slips:
            self._go_to_costliest()
        else:
            return super().handle(event)
        return None

    def _go_to_costliest(self) -> None:
        """Go to the costliest slip or, if asked again on the spot, to the next."""
        slip = step_through(self._review.slips, self._slip, 1)
        self._go_to(slip)
        self._slip = slip

    def _scrubbed(self, event: Input) -> bool:
        action, focus, way = event.action, self.form.focus, event.page_turn
        if action in DIRECTIONS and not (self._review.search or (focus and focus.sideways)):
            way = DIRECTIONS[action][0]
        if way:
            self._go_to(self._review.index + way)
            return True
        held = action is Action.PRESS or (self._scrubbing and action is Action.POINT)
        self._scrubbing = held and graph.AREA.collidepoint(event.pos)
        if self._scrubbing:
            self._go_to(graph.step_at(self._review, event.pos, action is Action.PRESS))
        return self._scrubbing

    def _toggle_hands(self) -> None:
        self._hands_shown = not self._hands_shown
        self.context.sound.play("confirm" if self._hands_shown else "back")
        self._answered()

    def _toggle_odds(self) -> None:
        self._odds_shown = not self._odds_shown
        self._answered()

    def back(self) -> Route | None:
        if self._hands_shown:
            self._hands_shown = False
        elif self._review.search:
            self._review.search = None
            self._lay_table()
        else:
            return routes.Back()
        self._answered()
        return None

    def _answered(self) -> None:
        self._answers += 1
        self.form.refresh()
        self._focus_on_buttons()

    # Trying again

    def _try_again(self) -> None:
        self._review.search = Search()
        self._felt.hand.cursor = self._review.step.played[0]
        self._answered()

    def _tell(self) -> None:
        self._review.tell()
        self._lay_table()
        self._answered()

    def _handle_search(self, event: Input) -> None:
        hand, sound = self._felt.hand, self.context.sound
        if event.action is Action.HINT:
            self._tell()
        elif card := self._hand_input.choose(hand, event):
            if hand.playable and card not in hand.playable:
                sound.play("refuse")
                hand.refused.fire()
                return
            sound.play("unpick" if card in hand.picked else "pick")
            (hand.picked.remove if card in hand.picked else hand.picked.append)(card)
            if len(hand.picked) == len(self._review.step.played):
                self._review.guess(tuple(hand.picked))
                hand.picked.clear()

    def update(self, dt: float) -> Route | None:
        review = self._review
        searching, secret = review.search, review.secret
        review.update()
        if searching and not review.search:
            self.context.sound.play("total")
            self._tell()
        elif review.secret and not secret and not isinstance(self.form.focus, Chooser):
            self._answered()
        self._felt.hand.update(dt)
        return super().update(dt)

    # What is shown

    def _commands(self) -> dict[str, Command]:
        say, review = self.say, self._review
        if review.search or self._hands_shown:
            return {}
        offers: dict[str, Command] = {say("Try again"): self._try_again, say("Show me"): self._tell}
        play = partial(play_from_here, review, self._players, self.context)
        if not review.secret:
            odds = say("Hide the odds") if self._odds_shown else say("Show the odds")
            offers = {odds: self._toggle_odds} if review.step.has_choice else {}
        return offers | {say("Play from here"): play}

    def layout(self) -> Node:
        say, review = self.say, self._review
        if self._hands_shown:
            panel = hands_panel(say, review, self._players, self.context.settings.hand_order)
        else:
            panel = report_panel(say, review, self._players, self._commands(), self._odds_shown)
        table = Column(self._choosers(), width=felt.AREA.w, justify=START)
        above_graph = Row(table, panel, align=STRETCH, grow=1)
        return Column(above_graph, Node(STAGE.w, graph.AREA.h), grow=1)

    def _choosers(self) -> Node:
        """The choosers of the round and the person.

        They come and go with the buttons, and are there only with something to choose.
        """
        say, review, players = self.say, self._review, self._players
        numbers = range(1, len(self._game.rounds) + 1)
        rounds = {number: say("Round {n}", n=number) for number in numbers}
        names = {player.identity: player_name(say, player) for player in self._seats.values()}
        who = players[review.seat].identity
        other_round, other_person = (
            partial(self._open, identity=who),
            partial(self._open, self._number),
        )
        choosers = (
            Chooser("", rounds, self._number, other_round, _CHOOSER_HEIGHT, "round"),
            Chooser("", names, who, other_person, _CHOOSER_HEIGHT, "person"),
        )
        offered = (each for each in choosers if len(each.options) > 1 and self._commands())
        return Column(*offered, gap=Gap.HAIR, width=_CHOOSERS_WIDTH, align=STRETCH)

    def draw(self, canvas: Canvas) -> None:
        say, review, outcome = self.say, self._review, ""
        draw_backdrop(canvas, 0)
        advised = review.evaluation.expert if review.evaluation else ()
        self._felt.draw(canvas, say, felt.Remarks(review.step.played, advised, review.costs))
        super().draw(canvas)
        if review.step.trick:
            trick = review.round.tricks[review.step.trick - 1]
            taker = player_name(say, self._players[trick.taker])
            taking = taking_text(say, taker, review.round.trick_points[review.step.trick - 1])
            outcome = say("Then {taking}", taking=taking)
        if review.round.rules.teams:
            caption = say("The points that your team was heading for, trick by trick")
        else:
            caption = say("The points that you were heading for, trick by trick")
        graph.draw_graph(canvas, review, caption, outcome, self.context.controls.style())

    def prompts(self) -> list[Prompt]:
        say, review = self.say, self._review
        hands = Action.RECALL, say("Hide the hands") if self._hands_shown else say("Other hands")
        back = Action.BACK, say("Back")
        if review.search:
            return [(Action.CONFIRM, say("Pick")), (Action.HINT, say("Show me")), hands, back]
        slips = [(Action.HINT, say("Costliest"))] if review.slips else []
        select = [] if self._hands_shown else [(Action.CONFIRM, say("Select"))]
        return [*select, *slips, hands, back]
