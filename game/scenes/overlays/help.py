"""How to play: a few pages, each illustrated with the real cards."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import Card, Suit
from game.scenes.context import Context
from game.scenes.scene import FormScene, Route
from game.table.card_art import CardBack, CardFace, halo
from game.table.characters import portrait
from game.table.die import DiePicture
from game.table.names import points_text
from game.table.plate import Tag
from game.ui.canvas import Canvas
from game.ui.comfort import COMFORT
from game.ui.form import Form
from game.ui.motion import arrival, clamp, ease_out
from game.ui.pictures import Art, Panel, icon
from game.ui.text import Text
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import box, button_row
from game.words import _

_PICTURE_Y = 400
_CAPTION_Y = 578
_AT_REST = 2.0  # an age at which every illustration has settled


def _cards(canvas: Canvas, age: float, captions: dict[str, str], taker: str = "") -> None:
    for index, (name, caption) in enumerate(captions.items()):
        x = CENTRE_X + (index - (len(captions) - 1) / 2) * 250
        y = _PICTURE_Y + 40 * (1 - arrival(age, index * 0.06))
        card = Card.parse(name)
        if name == taker:
            canvas.draw(halo(Role.HIGHLIGHT), (x, y))
        canvas.draw(CardFace(card, papayoo=name == "H7"), (x, y))
        if name == taker:
            canvas.draw(Tag(_("TAKES"), Role.HIGHLIGHT), (x, y + 132))
        colour = Role.POINTS if card.points(Card.parse("H7")) else Role.TEXT
        canvas.draw(Text(caption, 32, colour, bold=True, max_width=236), (x, _CAPTION_Y))


def _goal(canvas: Canvas, age: float) -> None:
    costs = {"S10": 0, "P2": 2, "P11": 11, "P20": 20, "H7": 40}
    _cards(canvas, age, {name: points_text(cost) for name, cost in costs.items()})


def _the_pass(canvas: Canvas, age: float) -> None:
    canvas.draw(portrait("kiwi", 260, "ouch"), (CENTRE_X - 440, _PICTURE_Y + 20))
    canvas.draw(portrait("mango", 260, "happy"), (CENTRE_X + 440, _PICTURE_Y + 20))
    for index in range(5):
        travelled = ease_out(clamp(age % 3 - index * 0.08))
        x = CENTRE_X + 40 + index * 44 - 200 * travelled
        canvas.draw(CardBack(), (x, _PICTURE_Y), scale=0.7, angle=index * 5 - 10)
    canvas.draw(icon("arrow", 56, Role.ACCENT, mirrored=True), (CENTRE_X, _CAPTION_Y - 20))


def _the_die(canvas: Canvas, age: float) -> None:
    tumble = 700 * (1 - clamp(age % 4 / 1.3)) ** 2
    canvas.draw(DiePicture(Suit.HEARTS, 280, tumble), (CENTRE_X - 220, _PICTURE_Y + 20))
    canvas.draw(icon("arrow", 56, Role.ACCENT), (CENTRE_X + 10, _PICTURE_Y + 20))
    canvas.draw(CardFace(Card.parse("H7"), papayoo=True), (CENTRE_X + 220, _PICTURE_Y + 20))


def _tricks(canvas: Canvas, age: float) -> None:
    captions = {"C4": _("Leads clubs"), "C9": _("Highest club"), "C2": _("Follows")}
    _cards(canvas, age, captions | {"P15": _("Has no clubs")}, taker="C9")


def _the_end(canvas: Canvas, age: float) -> None:
    for index, (character, total) in enumerate({"fig": 310, "lychee": 145, "coco": 295}.items()):
        x, wins = CENTRE_X + (index - 1) * 340, index == 1
        y = _PICTURE_Y + 30 + 40 * (1 - arrival(age, index * 0.06))
        canvas.draw(portrait(character, 220, "happy" if wins else "ouch"), (x, y))
        canvas.draw(
            Text(points_text(total), 36, Role.ACCENT if wins else Role.TEXT, True), (x, _CAPTION_Y)
        )
    canvas.draw(Art("crown", 110, 82), (CENTRE_X, _PICTURE_Y - 104))


class _Page(NamedTuple):
    title: str
    text: str
    illustrate: Callable[[Canvas, float], None]


def _pages() -> list[_Page]:
    return [
        _Page(
            _("Don't take points"),
            _(
                "The lowest total wins. Each Payoo that you take costs its number, and the "
                "Papayoo costs 40. All other cards are free. Every round deals out 250 points."
            ),
            _goal,
        ),
        _Page(
            _("Pass your worst cards"),
            _(
                "After the deal, everyone picks 3 to 5 cards for the player on their left, "
                "before seeing what they will get. High cards win tricks, so be rid of them, "
                "or empty a whole suit."
            ),
            _the_pass,
        ),
        _Page(
            _("The die picks the Papayoo"),
            _(
                "Then the dealer rolls. The 7 of the suit shown is this round's Papayoo. "
                "It plays like any other 7 of its suit, but costs whoever takes it 40 points."
            ),
            _the_die,
        ),
        _Page(
            _("Follow suit"),
            _(
                "Play the suit that was led if you can; Payoo is a suit too. If you can't, play "
                "anything: your chance to drop points on someone. There are no trumps. The "
                "highest card of the led suit takes the trick and leads the next."
            ),
            _tricks,
        ),
        _Page(
            _("Lowest total wins"),
            _(
                "The deal moves left each round, and the dealer leads first. Play a number of "
                "rounds, up to a point limit, or until you have had enough. Equal lowest totals "
                "share the win."
            ),
            _the_end,
        ),
    ]


class HelpScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = _pages()
        self.page = 0
        choices = {_("Previous"): lambda: self._turn(-1), _("Next"): lambda: self._turn(1)}
        if not context.at_table:
            choices[_("Guided round")] = self._learn
        self.form = Form(context.sound, button_row(choices, 880, 380), focus=1)

    @property
    def still(self) -> bool:
        return False

    def _learn(self) -> None:
        self.context.take_lesson()
        self.go(Route.DEAL)

    def _turn(self, step: int) -> None:
        if self.page + step in range(len(self._pages)):
            self.page, self.age = self.page + step, 0
        else:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        page = self._pages[self.page]
        canvas.draw(Panel(1500, 880, Role.PANEL, Role.BORDER, radius=40), (CENTRE_X, 516))
        self.draw_title(canvas, page.title, 164)
        page.illustrate(canvas, _AT_REST if COMFORT.reduced_motion else self.age)
        canvas.paragraph(page.text, box(CENTRE_X, 700, 1380, 190), 36)
        for index in range(len(self._pages)):
            dot = Panel(*(20, 20) if index == self.page else (12, 12), Role.ACCENT)
            canvas.draw(dot, (CENTRE_X + (index - 2) * 34, 810))
        self.form.draw(canvas)
