"""A card for each person and each level of bot, which opens their page."""

from functools import partial

from game.match.players import Player
from game.match.track_record import TrackRecord
from game.scenes import routes
from game.scenes.results.listing import (
    CARD_WIDTH,
    CARDS_PER_PAGE,
    avatar,
    card_grid,
    colour_of,
    medal,
    paged_panel,
    paging_buttons,
    par_colour,
)
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.figures import face
from game.scenes.shared.scene import FormScene
from game.storage.almanac import Almanac
from game.storage.history import History
from game.ui.content import Label, progress_bar
from game.ui.layout import START, Column, Node, Row
from game.ui.paging import Pages
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import Command, ListItem
from game.wording.results import entrant_name, par_text, wins_text

_SECONDS_TO_SAVE = 1  # for a game that has only just ended
_CARD_HEIGHT, _FACE, _LATEST_PLACES = 316, 124, 5


class StatisticsScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history = History(context.store.games_folder)
        self._almanac: Almanac | None = None
        self._pages = Pages[Player]([], CARDS_PER_PAGE)

    def enter(self) -> None:
        self.context.store.flush(_SECONDS_TO_SAVE)
        self._history.start()

    def close(self) -> None:
        self._history.stop()

    @property
    def still(self) -> bool:
        return bool(self._almanac)

    def update(self, dt: float) -> Route | None:
        store = self.context.store
        if not self._almanac and self._history.progress == 1 and not store.recalling:
            self._almanac = Almanac(self._history.games, store.people)
            self.form.focus_on(next(iter(self._almanac.records), None))
        return super().update(dt)

    def layout(self) -> Node:
        say, almanac = self.say, self._almanac
        commands: dict[str, Command] = {}
        notes: list[str] = []
        if not almanac:
            content: Node = Column(progress_bar(self._history.progress), grow=1)
        elif records := almanac.records:
            self._pages = Pages([*records], CARDS_PER_PAGE, self._pages.index)
            content = card_grid([self._card(almanac, p, records[p]) for p in self._pages.shown])
            notes.append(say("Par is an even share of a round's points. Under par is good."))
        else:
            words = Label(say("Finish a game, and it will show here."), Size.BUTTON)
            content = Column(face("coco", 240), words, gap=Gap.LARGE, grow=1)
        if almanac and almanac.games:
            commands[say("Past games")] = partial(routes.PastGames, almanac)
        if unreadable := self._history.unreadable:
            notes.append(say("Files that can't be read: {n}", n=unreadable))
        buttons = paging_buttons(say, self._pages, commands | {say("Done"): routes.Back})
        return self.page(say("Statistics"), paged_panel(content, self._pages, *notes), buttons)

    def _card(self, almanac: Almanac, player: Player, record: TrackRecord) -> Node:
        say, results, name = self.say, record.results, entrant_name(self.say, player)
        places = record.places[-_LATEST_PLACES:]
        latest = Row(
            Label(say("Lately"), Size.SMALLEST, Role.MUTED), *map(medal, places), gap=Gap.HAIR
        )
        form = say("{result} a round", result=par_text(say, results.over_par))
        if rating := record.rating:
            form = say("Rating {n}", n=rating.value)
        colour = Role.ACCENT if rating else par_colour(results.over_par)
        content = Column(
            avatar(player, _FACE, "happy" if places[-1:] == [1] else "calm"),
            Label(name, Size.NAME, colour_of(player), bold=True),
            Label(wins_text(say, results), Size.CAPTION, bold=True),
            Label(form, Size.SMALLEST, colour) if results.rounds else None,
            latest if places else None,
            gap=Gap.HAIR,
            padding=(Gap.SMALL, Gap.HAIR * 2),
            width=CARD_WIDTH,
            height=_CARD_HEIGHT,
            justify=START,
        )
        card = ListItem(name, content, partial(routes.Person, player, almanac))
        card.key = player
        return card
