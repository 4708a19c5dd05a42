"""How to play: a few pages, each illustrated with the real cards."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.art.cards import CardBack
from game.art.twists import emblem_of
from game.engine.accessibility import ACCESSIBILITY
from game.engine.motion import arrival, clamp, ease_out
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import Art, Panel, icon
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import Command, button_row
from game.engine.widgets.content import Drawing, Label, Paragraph, image
from game.engine.widgets.layout import END, START, Column, Node, Row
from game.look.prices import Prices
from game.rules import Card, Passing, Ruleset
from game.rules.cards import PAYOO_POINTS
from game.rules.ruleset import STANDARD
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.figures import card_figure, crown, draw_four_buttons, face
from game.scenes.shared.scene import FormScene
from game.table.die import DiePicture
from game.text.house_rules import house_rules_text, passing_name
from game.text.language import Language
from game.text.run import TIMES
from game.text.showdown import showdown_rules
from game.text.terms import points_text
from game.text.twists import twist_words

_WIDTH, _PICTURE_HEIGHT, _CAPTION_WIDTH = 1500, 350, 236
_ARROW, _DOT, _BUTTON_WIDTH = 56, 20, 320
_EMBLEM, _NAME_WIDTH, _RULE_WIDTH = 110, 300, 940
_AT_REST = 2.0  # an age at which every illustration has settled
_PAPAYOO = Card.parse("H7")


def _entry(age: float, index: int) -> float:
    return 40 * (1 - arrival(age, index * 0.06))


def _cards(
    say: Language, rules: Ruleset, age: float, captions: dict[str, str], taker: str = ""
) -> Node:
    def captioned(index: int, name: str) -> Node:
        card, takes = Card.parse(name), name == taker
        colour = Role.POINTS if rules.points([card], _PAPAYOO) else Role.TEXT
        return Column(
            card_figure(
                card, Prices(_PAPAYOO, rules), takes, say("TAKES") * takes, _entry(age, index)
            ),
            Label(captions[name], Size.BODY, colour, bold=True, width=_CAPTION_WIDTH),
            gap=Gap.MEDIUM,
        )

    return Row(*(captioned(index, name) for index, name in enumerate(captions)))


def _goal(say: Language, rules: Ruleset, age: float) -> Node:
    cards = map(Card.parse, ("S10", "P2", "P11", "P20", "H7"))
    return _cards(
        say,
        rules,
        age,
        {str(card): points_text(say, rules.points([card], _PAPAYOO)) for card in cards},
    )


def _the_pass(say: Language, rules: Ruleset, age: float) -> Node:
    way = 1 if rules.passing is Passing.RIGHT else -1

    def draw_cards(canvas: Canvas, rect: Rect) -> None:
        for index in range(5):
            travelled = ease_out(clamp(age % 3 - index * 0.08))
            x = rect.centerx + way * (200 * travelled - 40 - index * 44)
            canvas.draw(CardBack(), (x, rect.centery), scale=0.7, angle=way * (10 - index * 5))

    arrow = image(icon("arrow", _ARROW, Role.ACCENT, mirrored=way < 0), _ARROW)
    crossing = Column(Drawing((590, 240), draw_cards), arrow)
    row = face("mango", 260, "happy"), crossing, face("kiwi", 260, "ouch")
    return Row(*row[::way])


def _no_pass(say: Language, rules: Ruleset, age: float) -> Node:
    hand = (card_figure(Card.parse(name), None) for name in ("S10", "D9", "P18"))
    return Row(face("mango", 260, "ouch"), *hand)


def _four_cards(say: Language, rules: Ruleset, age: float) -> Node:
    hand = Drawing((280, 250), draw_four_buttons)
    return Row(face("mango", 260, "thinking"), hand, image(Art("pad", 380, 260), 380, 260))


def _a_hit(say: Language, rules: Ruleset, age: float) -> Node:
    hit = Label(f"19 {TIMES} 3", 96, Role.ACCENT, bold=True)
    return Row(card_figure(Card.parse("P19"), None), face("fig", 260, "ouch"), hit, gap=Gap.LARGE)


def _the_die(say: Language, rules: Ruleset, age: float) -> Node:
    die = DiePicture(_PAPAYOO.suit, 280, tumble=700 * (1 - clamp(age % 4 / 1.3)) ** 2)
    arrow = image(icon("arrow", _ARROW, Role.ACCENT), _ARROW)
    return Row(
        image(die, die.size), arrow, card_figure(_PAPAYOO, Prices(_PAPAYOO, rules)), gap=Gap.LARGE
    )


def _tricks(say: Language, rules: Ruleset, age: float) -> Node:
    captions = {"C4": say("Leads clubs"), "C9": say("Highest club"), "C2": say("Follows")}
    return _cards(say, rules, age, captions | {"P15": say("Has no clubs")}, taker="C9")


def _the_end(say: Language, rules: Ruleset, age: float) -> Node:
    def player(index: int, character: str, total: int, wins: bool = False) -> Node:
        return Column(
            crown(100) if wins else None,
            face(character, 220, "happy" if wins else "ouch", _entry(age, index)),
            Label(points_text(say, total), Size.NAME, Role.ACCENT if wins else Role.TEXT, True),
            gap=Gap.HAIR,
            width=320,
        )

    players = player(0, "fig", 310), player(1, "lychee", 145, wins=True), player(2, "coco", 295)
    return Row(*players, align=END)


class _Page(NamedTuple):
    title: str
    text: str
    illustrate: Callable[[Language, Ruleset, float], Node]


def _pass_page(say: Language, passing: Passing | int) -> _Page:
    if passing in (Passing.NONE, 0):
        text = say("At this table nobody passes: you play the hand that you are dealt.")
        return _Page(passing_name(say, Passing.NONE), text, _no_pass)
    advice = say("High cards win tricks, so be rid of them, or empty a whole suit.")
    if passing is Passing.SHIFTING:
        how = say(
            "After the deal, everyone passes 3 to 5 cards: one seat to the left in round 1, two "
            "in round 2, and so on. When they would come back to you, there is no pass."
        )
    else:
        whom = {
            Passing.LEFT: say("the player on their left"),
            Passing.RIGHT: say("the player on their right"),
        }
        how = say(
            "After the deal, everyone picks 3 to 5 cards for {whom}, before seeing what they "
            "will get.",
            whom=say("another player") if isinstance(passing, int) else whom[passing],
        )
    return _Page(say("Pass your worst cards"), f"{how} {advice}", _the_pass)


def _twists(say: Language, rules: Ruleset, age: float) -> Node:
    size = min(_EMBLEM, _PICTURE_HEIGHT // len(rules.twists))
    lines = (
        Row(
            image(emblem_of(twist.modifier, size - 4), size),
            Label(words.name, Size.CAPTION, Role.ACCENT, True, width=_NAME_WIDTH, align=START),
            Label(words.rule, Size.CAPTION, width=_RULE_WIDTH, align=START),
        )
        for twist, words in twist_words(say, rules.twists).items()
    )
    return Column(*lines, gap=Gap.NONE)


def _pages(say: Language, rules: Ruleset) -> list[_Page]:
    bent = say("The next pages give the usual rules. In this game, the twists above come first.")
    run = say(
        "Points that you take cost health. Your cards that a rival takes score their points, times "
        "your multiplier. That gains 1 whenever a rival takes points, and halves when you take 15."
    )
    first = [_Page(say("Twists"), bent, _twists)] * bool(rules.twists)
    first += [_Page(say("Island run"), run, _a_hit)] * bool(rules.run)
    pages = [
        *first,
        _Page(
            say("Don't take points"),
            say(
                "The lowest total wins. Each Payoo that you take costs its number, and the "
                "Papayoo costs {n}. All other cards are free. Every round deals out {all} points.",
                n=rules.papayoo_points,
                all=PAYOO_POINTS + rules.papayoo_points,
            ),
            _goal,
        ),
        _Page(say("Four cards"), showdown_rules(say), _four_cards)
        if rules.showdown
        else _pass_page(say, rules.passing),
        _Page(
            say("The die picks the Papayoo"),
            say(
                "Then the dealer rolls. The 7 of the suit shown is this round's Papayoo. "
                "It plays like any other 7 of its suit, but costs whoever takes it {points}.",
                points=points_text(say, rules.papayoo_points),
            ),
            _the_die,
        ),
        _Page(
            say("Follow suit"),
            say(
                "Play the suit that was led if you can; Payoo is a suit too. If you can't, play "
                "anything: your chance to drop points on someone. There are no trumps. The "
                "highest card of the led suit takes the trick and leads the next."
            ),
            _tricks,
        ),
        _Page(
            say("Lowest total wins"),
            say(
                "The deal moves left each round, and the dealer leads first. Play a number of "
                "rounds, up to a point limit, or until you have had enough. Equal lowest totals "
                "share the win."
            )
            if not rules.cup
            else say(
                "A cup is five rounds, and the last one counts double. After each round, whoever "
                "is last picks a twist for the next."
            ),
            _the_end,
        ),
    ]
    return pages[:-1] if rules.run else pages


class HelpScene(FormScene):
    overlay = True
    first_focus = 1
    _page = 0

    @property
    def still(self) -> bool:
        return False

    @property
    def _rules(self) -> Ruleset:
        live = self.context.session.viewer
        return live.host.mode.scenario.rules if live else STANDARD

    def layout(self) -> Node:
        say, pages = self.say, _pages(self.say, self._rules)
        commands: dict[str, Command] = {
            say("Previous"): lambda: self._turn(-1),
            say("Next"): lambda: self._turn(1),
        }
        page = pages[self._page]
        picture = page.illustrate(
            say, self._rules, _AT_REST if ACCESSIBILITY.reduced_motion else self.age
        )
        sizes = (_DOT if index == self._page else _DOT * 0.6 for index in range(len(pages)))
        dots = Row(*(image(Panel(size, size, Role.ACCENT), _DOT) for size in sizes))
        changed = house_rules_text(say, self._rules)
        body = Column(
            Column(picture, height=_PICTURE_HEIGHT),
            Paragraph(page.text, Size.NAME, lines=4),
            Label(changed, Size.CAPTION, Role.GOOD, bold=True) if changed else None,
            dots,
        )
        return self.panel(page.title, body, button_row(commands, _BUTTON_WIDTH), width=_WIDTH)

    def _turn(self, step: int) -> Route | None:
        if self._page + step not in range(len(_pages(self.say, self._rules))):
            return routes.Back()
        self._page, self.age = self._page + step, 0
        return None

    def draw(self, canvas: Canvas) -> None:
        self.form.draw(canvas)
