"""The real page as the whole table: by keyboard, by ear and by eye, in the hall and at the TV's."""

from contextlib import ExitStack
from functools import partial
from itertools import combinations

import pygame
import pytest

from game.match.players import MEMORY_AIDS
from tests.support.games import scenario_for
from tests.support.server import dealt, play
from tests.support.webkit import webkit

LAPTOP = 1280, 720
SIZES = (360, 640), (390, 844), (844, 390), LAPTOP
NAMES = "<img src=x>", "W" * 16, "Marie-Christine"
PARTS = (
    "#open-menu, .round-button, #facts > *, #notes, .plate, .taken:has(.chip), .play, .to-come, "
    "#status, #clock, footer button, #watching > *, .standings, #scores h1, .step"
)
TEXTS = "#status, #round-name, #points-out, .figures, .pill, h1"
BOX = "(({ x, y, width, height }) => [x, y, width, height])(node.getBoundingClientRect())"
CUT = "node.scrollWidth > node.clientWidth + 1 && node.innerText"
READ = ".seat-name span, .figures b, .figures small, .standings .who span, .standings .total"
SIZE = "parseFloat(getComputedStyle(node).fontSize)"
TAG_ON_A_RANK = """(() => {
  const { left, top, width, height } = getComputedStyle(node, "::after");
  const card = node.getBoundingClientRect();
  const [x, y] = [card.x + parseFloat(left), card.y + parseFloat(top)];
  const [right, bottom] = [x + parseFloat(width), y + parseFloat(height)];
  return [...document.querySelectorAll("#hand .rank")].some((rank) => {
    const box = rank.getBoundingClientRect();
    return box.x < right && x < box.right && box.y < bottom && y < box.bottom;
  });
})()"""
# The length of each sound that is started, and each sentence that a screen reader is given.
LISTEN = """void (() => {
  const { start } = AudioBufferSourceNode.prototype;
  Object.assign(window, { sounds: [], said: [] });
  AudioBufferSourceNode.prototype.start = function (when) {
    sounds.push(this.buffer.duration);
    start.call(this, when);
  };
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) said.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(document.querySelector("[role=log]"), { childList: true });
})()"""
SEE_THE_DEAL = """void (() => {
  const { animate } = Element.prototype;
  window.dealt = 0;
  Element.prototype.animate = function (...how) {
    dealt += this.matches("#hand .card");
    return animate.apply(this, how);
  };
})()"""


def test_a_game_is_played_by_keys_and_told_in_words_and_then_there_is_another(
    open_server, open_page
):
    table_server = open_server(step=1)
    ana = open_page(table_server.url, size=(640, 360))
    page, keys = ana.page, ana.page.keyboard
    page.click("#new-table")
    ana.sit_down(table_server, "Ana")
    for option, label in (("players", "8"), ("length", "1 round")):
        page.select_option(f"[name={option}]", label=label)
    ana.evaluate(LISTEN)
    ana.evaluate(SEE_THE_DEAL)

    def enter_until(selector, then):
        page.wait_for_selector(f"{selector}:focus")
        table_server.until(lambda: ana.shows(then) or keys.press("Enter", delay=100))

    page.focus("#remote .main")
    enter_until("#remote .main", "#table")
    page.wait_for_selector(".my-turn #hand :focus")
    assert ana.evaluate("dealt") == 7
    for key in ("Enter", "ArrowRight", "Space", "End", "Enter", "Tab", "Tab", "Enter"):
        keys.press(key)
    page.wait_for_selector("#stake")
    while True:
        page.wait_for_selector(".my-turn #hand :focus:not(.barred), #onward:focus")
        if ana.shows("#scores"):
            break
        (card,) = ana.cards("#hand :focus")
        keys.type("\n\n")
        page.wait_for_selector(f"#hand [data-card={card}]", state="hidden")
    enter_until("#onward", ".winner")

    said = ana.evaluate("said")
    for words in (
        "Pick 3 cards",
        "Papayoo",
        "Ana plays: ",
        "Fig plays: ",
        " takes ",
        "the lead",
    ):
        assert any(words in sentence for sentence in said), words
    assert said[-1] == ana.text("#scores h1")
    enter_until("#remote .main", "#table")
    page.wait_for_selector(".my-turn #hand :focus")
    assert len(ana.cards()) == 7 and ana.each(".seat .dear") == []


def check_layout(page, moment):
    for size in SIZES:
        page.resize(*size)
        found = page.each(PARTS, f"[node.id || node.className, {BOX}]")
        parts = [(name, pygame.FRect(box).inflate(-2, -2)) for name, box in found]
        screen, place = pygame.FRect((0, 0), size), (moment, size)
        assert not [name for name, box in parts if not screen.contains(box)], place
        assert not [(a, b) for (a, x), (b, y) in combinations(parts, 2) if x.colliderect(y)], place
        assert not any(page.each(TEXTS, CUT)), place
        for index in map(pygame.FRect, page.each("#hand .rank", BOX)):
            assert screen.contains(index), place
            assert not [name for name, box in parts if box.colliderect(index)], place
        assert min(page.each(READ, SIZE), default=12) >= 12, place
        assert not any(page.each('#hand .card:not([data-tag=""])', TAG_ON_A_RANK)), place


@pytest.mark.parametrize(
    ("players", "terms"), [(3, {}), (8, {"teams": "Every other seat"})], ids=["3", "8"]
)
def test_nothing_is_cut_or_covered_and_names_stay_text(open_server, open_page, players, terms):
    table_server = open_server(step=2)
    first = table_server.new_table(NAMES[0], players=players, length="1 round", **terms)
    guests = [first, *map(first.friend, NAMES[1:])]
    first.press("Deal!", answered=False)
    # The page takes the last one's place at each moment, since it is quicker to play without it.
    page = open_page(first.invitation, locale="fr-FR", reduced_motion="reduce")
    mine = guests[-1]
    page.page.wait_for_selector("#look")
    page.evaluate(f"sessionStorage.setItem('secret', {mine.secret!r})")
    mine.ask("aid", aid=next(iter(MEMORY_AIDS)), on=True)

    def check_when(done, selector):
        play(guests, lambda: done(mine.state))
        page.reload()
        page.page.wait_for_selector(selector)
        check_layout(page, selector)
        assert NAMES[0] in page.text("main") and not page.shows("[src=x]")
        mine.reconnect()

    check_when(lambda state: "turn" in state, ".my-turn")
    later = len(mine.state["hand"]) - 2
    check_when(lambda state: state.get("count") == 1, '#hand [data-tag]:not([data-tag=""])')
    check_when(lambda state: "turn" in state and len(state["hand"]) == later, "#show-memory")
    check_when(lambda _: any("onward" in guest.state for guest in guests), "#onward")
    check_when(lambda state: "podium" in state, "#remote .main")


def test_a_watcher_follows_the_trick_and_sees_no_hand(table_server, open_page):
    guests = dealt(table_server)
    watcher = open_page(guests[0].invitation, reduced_motion="reduce")
    watcher.page.click("#look .watch")
    play(guests, lambda: any("turn" in g.state and g.state["trick"] for g in guests))
    (state,) = (guest.state for guest in guests if "turn" in guest.state)
    trick = [each["card"] for each in state["trick"]]
    table_server.until(lambda: watcher.cards("#trick .card") == trick)
    cards = watcher.page.locator("#table [data-card]")
    drawn = cards.evaluate_all("all => all.map(n => n.dataset.card)")
    assert not set(drawn) & {card for guest in guests for card in guest.state["hand"]}
    assert not watcher.evaluate("document.getAnimations().length")
    check_layout(watcher, "watching")
    watcher.tap("#show-board")
    assert watcher.shows("#board")
    watcher.page.keyboard.press("Escape")
    assert not watcher.shows("#board")


def test_a_latecomer_who_watches_is_told_when_the_cards_come(table_server, open_page):
    (ana,) = dealt(table_server, ["Ana"])
    bob = open_page(ana.invitation).sit_down(table_server, "Bob")
    bob.press("#lobby .watch")
    table_server.until(lambda: bob.shows("#watching"))
    assert bob.each("#watching > *") == ["You're dealt in at the next round.", "Back"]


@pytest.mark.parametrize("engine", ["chromium", "webkit"])
def test_a_near_phone_can_be_the_whole_table_with_its_sounds(venue, open_page, tmp_path, engine):
    venue.open_to_phones(scenario_for(4, ()))
    with ExitStack() as stack:
        opener = open_page if engine == "chromium" else stack.enter_context(webkit(tmp_path))
        phone = opener(venue.invitation).sit_down(venue)
        venue.deal()
        venue.until(lambda: phone.shows(".my-turn"))
        assert not phone.shows(".seat")
        phone.evaluate(LISTEN)
        for button in ("#open-menu", "#whole-switch", "#close-menu"):
            phone.tap(button)
        assert len(phone.each(".seat")) == 4
        pick = partial(phone.tap_card, phone.cards()[-1])
        venue.until(lambda: pick() or phone.evaluate("sounds.some((seconds) => seconds > 0.02)"))
        phone.reload()
        venue.until(lambda: phone.shows(".seat"))
        assert not phone.errors


def test_namesakes_are_told_apart_in_the_lobby(table_server):
    first = table_server.new_table("Sam", teams="Every other seat")
    second = first.friend("Sam")
    first.until(lambda: "Sam 2" in str(first.state["house_options"]))
    assert [each["name"] for each in second.state["company"][:2]] == ["Sam", "Sam 2"]


def test_the_coach_stops_thinking_once_it_has_said_that_it_is_busy(open_server, open_page):
    table_server = open_server(hints_waiting=0)
    ana = table_server.new_table()
    bob = open_page(ana.invitation).sit_down(table_server, "Bob")
    ana.press("Deal!", answered=False)
    bob.page.click("#hint")
    bob.page.wait_for_selector("#status.warning:text('busy')")
    bob.tap_card(bob.cards()[-1])
    bob.page.wait_for_timeout(300)
    assert bob.text("#status").startswith("Pick 5 cards")


def test_a_page_says_that_it_is_loading_and_asks_again_for_what_was_lost(table_server, open_page):
    page = open_page("about:blank", locale="fr-FR").page
    for lost in ("**/hand.js", "**/fig-calm.svg"):
        page.route(lost, lambda route: route.abort(), times=1)
    page.goto(table_server.new_table().invitation)
    assert page.text_content("#loading").startswith("Chargement")
    page.wait_for_selector("#look")
    assert not page.query_selector("#loading")
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
