"""The real page, by touch, in headless Chromium at the size of a phone."""

import pygame
import pytest
import zxingcpp

from tests.support.phones import Handset, chromium, open_lobby
from tests.support.secrecy import Onlooker

MARKUP = "<img src=x>Zoé"


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


def scan_the_tv(rig):
    size = rig.context.screen.window.size
    rig.context.screen.window.size = 1280, 720
    rig.wait(1)
    rig.app.draw()
    pixels = pygame.surfarray.array3d(rig.context.screen.snapshot()).transpose(1, 0, 2).copy()
    rig.context.screen.window.size = size
    (found,) = zxingcpp.read_barcodes(pixels)
    return found.text


def hand_of(rig, seat):
    return set(map(str, rig.match.view(seat).hand))


def take_turn(rig, seat, phone):
    turn, view = rig.match.turn, rig.match.view(seat)
    legal = phone.cards("#hand .card:not(.barred)")
    assert set(legal) == set(map(str, view.playable))
    if view.papayoo:
        phone.tap_card(legal[0])
        assert "again" in phone.page.inner_text("#status")
        phone.tap_card(legal[0])
    else:
        for card in legal[: view.pass_count]:
            phone.tap_card(card)
        phone.tap("#act")
    rig.until(lambda: rig.match.turn != turn or seat not in rig.match.to_move, dt=0.02)
    rig.until(lambda: not phone.shows(".my-turn"), dt=0)


def test_two_phones_play_a_game_beside_a_pad_and_a_bot(rig, browser):
    pad = rig.device("pad")
    open_lobby(rig, pad)
    url = scan_the_tv(rig)
    assert url == f"{rig.context.phones.hub.url}/#{rig.context.phones.hub.code}"
    scanned = Handset(browser, url)
    rig.until(lambda: scanned.shows("#lobby"))
    scanned.page.fill("#name", MARKUP)
    scanned.tap('[data-character="fig"]')
    typed = Handset(browser, rig.context.phones.hub.url, size=(640, 360))
    for code, answer in (("nope", "#door-status:not(:empty)"), (url[-5:].lower(), "#lobby")):
        typed.page.fill("#code", code)
        typed.page.tap("#door button")
        rig.until(lambda answer=answer: typed.shows(answer))
    pad.choose("Deal!")
    assert (rig.match.seats[1].name, rig.match.seats[1].character) == (MARKUP, "fig")
    phones, onlooker, reloads = {1: scanned, 2: typed}, Onlooker(rig), []

    def step():
        if rig.called is not None:
            rig.await_turn()
            onlooker.take_turn(pad)
        for seat, phone in phones.items():
            if seat not in rig.match.to_move or not phone.shows(".my-turn"):
                continue
            if seat == 2 and len(rig.match.view(2).trick.cards) == 2 and not reloads:
                reloads.append(phone.page.reload())
                rig.until(lambda: typed.shows(".my-turn"))
                assert set(phone.cards()) == hand_of(rig, 2)
                assert phone.cards("#trick .card") == list(map(str, rig.match.view(2).trick.cards))
                assert MARKUP in phone.page.inner_text("#trick")
            take_turn(rig, seat, phone)
        return rig.scene.name == "score"

    rig.until(step)
    rig.until(lambda: typed.shows("#act:enabled"))
    typed.tap("#act")
    rig.until(lambda: "win" in scanned.page.inner_text("#status"))
    assert (rig.scene.name, len(reloads)) == ("podium", 1)
    assert not scanned.errors + typed.errors


def test_twenty_cards_fit_a_thumb_and_the_phone_finds_a_restarted_game(launch, browser):
    rig = launch()
    open_lobby(rig, rig.keyboard, players=3, humans=())
    phone = Handset(browser, scan_the_tv(rig))
    rig.until(lambda: phone.shows("#lobby"))
    rig.keyboard.choose("Deal!")
    rig.until(lambda: phone.shows(".my-turn"))
    for width, height in ((640, 360), (360, 640)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate("new Promise(done => requestAnimationFrame(done))")
        boxes = [card.bounding_box() for card in phone.page.locator("#hand .card").all()]
        assert len(boxes) == 20
        for box in boxes:
            assert box["width"] >= 48
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]

    rig = launch()
    rig.until(lambda: phone.shows("#offline"))
    rig.keyboard.choose("Continue")
    rig.until(lambda: not phone.shows("#offline") and phone.shows(".my-turn"))
    assert set(phone.cards()) == hand_of(rig, 0)
    phone.tap("#hint")
    rig.until(lambda: phone.shows("#status.advice"))
    assert len(phone.cards('#hand [aria-pressed="true"]')) == 5


def test_a_phone_that_wakes_with_a_dead_socket_catches_up(rig, browser):
    open_lobby(rig, rig.keyboard, players=3, humans=())
    phone = Handset(browser, scan_the_tv(rig))
    rig.until(lambda: phone.shows("#lobby"))
    # Asleep, the page is hidden and hears nothing, though its socket still looks open.
    phone.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        link.socket.onmessage = link.socket.onclose = null;
    }""")
    rig.keyboard.choose("Deal!")
    rig.until(lambda: rig.scene.name == "discard")
    rig.wait(3)
    assert phone.shows("#lobby")
    phone.page.evaluate("""() => {
        delete document.hidden;
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    rig.until(lambda: phone.shows(".my-turn"))
    assert set(phone.cards()) == hand_of(rig, 0)
    assert not phone.errors
