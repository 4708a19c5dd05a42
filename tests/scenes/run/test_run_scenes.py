"""The island run in the real game: alone and as a team, with restarts, joiners and leavers."""

import json

import pytest

from game.engine.input.actions import Action
from game.modes.run.code import RunCode
from game.modes.run.road import STOPS
from game.scenes import routes
from game.table.plate import TakenCards
from tests.support.games import scenario_for
from tests.support.phones import Client, open_to_phones
from tests.support.runs import mode_at, play_table, run_at

FIVE = "cannon limbo trophy anchor gift-wrap"


def saved_run(rig):
    rig.frame(0.02)
    (path,) = rig.data_dir.glob("saves/*.json")
    return json.loads(path.read_bytes())["run"]


def offered(rig):
    return [widget.label for widget in rig.sight.widgets]


def sit_down(rig, stop, *charms, devices=None, **terms):
    """Start a run's table for a party with these devices, or else with the keyboard."""
    rig.configure(welcomed=True, speed="turbo")
    members = [rig.party.join(each.device) for each in devices or [rig.keyboard]]
    rig.go(routes.Start(mode_at(stop, *charms, hands=[*map(rig.party.settle, members)], **terms)))


@pytest.mark.parametrize("kind", ["mouse", "keyboard", "pad"])
def test_a_run_begins_two_presses_from_the_shelf(rig, kind):
    rig.configure(welcomed=True)
    device = rig.device(kind)
    rig.deal(device, "Island run")
    assert rig.scene == "newrun" and "cost health" in rig.words
    device.choose(offered(rig)[1])
    rig.await_turn()
    assert len(saved_run(rig)["charms"][0]) == 1
    assert "Table 1 of 9" in rig.words and "for the prize" in rig.words
    assert "Hint" not in rig.sight.prompts.values()


def test_the_shelf_opens_on_it_for_someone_alone_who_has_finished_a_game(rig):
    rig.go(routes.Shelf())
    assert rig.focus.label == "Classic"
    (rig.data_dir / "games").mkdir()
    (rig.data_dir / "games" / "any.json").touch()
    rig.go(routes.Shelf())
    assert rig.focus.label == "Island run"


@pytest.mark.slow
def test_quitting_at_any_point_changes_no_deal_no_offer_and_no_figure(launch):
    def restarted():
        rig = launch(seed=99)
        rig.configure(speed="turbo")
        rig.keyboard.choose("continue")
        rig.wait(3)
        return rig

    rig = launch()
    sit_down(rig, 0, "gift-wrap")
    rig.await_turn()
    for _ in range(4):
        rig.take_turn(rig.keyboard)
        rig.await_turn()
    hand, figures = set(rig.sight.hand), rig.words.split("Table")[0]
    rig = restarted()
    rig.await_turn()
    assert (set(rig.sight.hand), rig.words.split("Table")[0]) == (hand, figures)
    play_table(rig)
    for scene in ("charm", "fork"):
        choices, words, run = offered(rig), rig.words, saved_run(rig)
        rig = restarted()
        assert (rig.scene, offered(rig), rig.words, saved_run(rig)) == (scene, choices, words, run)
        rig.keyboard.choose(choices[1])
    rig.await_turn()
    assert saved_run(rig)["path"] == [0, 1] and "Table 2 of 9" in rig.words


def test_a_hit_is_counted_through_each_charm_and_the_corners_end_on_the_tally(rig):
    sit_down(rig, 0, "gift-wrap slingshot machete", health=2000)
    rig.configure(speed="relaxed")
    said, frame = set(), rig.frame
    rig.frame = lambda dt: (frame(min(dt, 0.5)), said.add(rig.words))
    host = rig.app.context.live.host
    play_table(rig)
    tally = host.results.round.tally
    hits = [step for step in tally.steps if step.hit and step.charm]
    assert hits
    for step in hits:
        count = f"{step.hit.points} \N{MULTIPLICATION SIGN} {step.hit.times} {step.charm.name} +"
        assert any(count in each for each in said), count
    assert any(f"{tally.health} health" in each for each in said)
    assert f"Score {tally.score}" in rig.words


def test_a_power_is_read_and_used_at_the_table_and_no_forced_card_gets_in_first(rig):
    sit_down(rig, 0, "sleight halo")
    rig.configure(autoplay=True)
    rig.await_turn()
    rig.take_turn(rig.keyboard)
    rig.await_turn()
    rig.wait(3)
    assert rig.sight.prompts[Action.HINT] == "Use a charm" and rig.called == 0
    rig.keyboard.press(Action.HINT)
    assert "you needn't follow suit" in rig.words and rig.focus.label == "Back"
    rig.keyboard.choose("sleight")
    rig.await_turn()
    assert len(rig.sight.playable) == len(rig.sight.hand)
    rig.keyboard.press(Action.HINT)
    assert "Used" in rig.words and rig.buttons == ["Bet", "Back"]


@pytest.mark.parametrize(("charm", "glimpsed"), [("peephole", 3), ("cannon", 0)])
def test_only_a_charm_shows_a_rivals_cards(rig, charm, glimpsed):
    sit_down(rig, 0, charm)
    rig.await_turn()
    rig.until(lambda: rig.app.context.live.table.state.to_pass == (0,))
    assert sum(len(each.cards) for each in rig.sight.pictures(TakenCards)) == glimpsed


def test_a_lost_run_shows_its_end_unlocks_charms_and_leaves_nothing_to_continue(rig):
    sit_down(rig, 2, "cactus", health=1, seed=3)
    play_table(rig)
    rig.wait(1.5)
    code = str(run_at(2, seed=3).code)
    assert all(words in rig.words for words in ("Out at table 3", code, "Cactus", "High scores"))
    assert not [*rig.data_dir.glob("saves/*.json")]
    assert rig.app.context.progress.best(rig.party.members[0].player, "run/best/1") >= 200
    rig.keyboard.press(Action.CONFIRM)
    assert rig.scene == "newrun" and Action.RECALL not in rig.sight.prompts


def test_a_win_opens_the_next_difficulty_and_an_earlier_one_can_still_be_chosen(rig):
    sit_down(rig, STOPS - 1, FIVE, health=2000)
    play_table(rig)
    rig.wait(1.5)
    assert "The island is yours!" in rig.words and "Now open: 2 · Swell" in rig.words
    rig.keyboard.choose("New run")
    assert "Difficulty 2 · Swell" in rig.words
    rig.keyboard.press(Action.RECALL)
    assert "Difficulty 1 · Breeze" in rig.words


def test_a_win_at_an_easier_difficulty_opens_nothing(rig):
    sit_down(rig, STOPS - 1, FIVE, health=2000)
    rig.app.context.progress.note(rig.party.members[0].player, "run/won", 2)
    play_table(rig)
    rig.wait(1.5)
    assert "The island is yours!" in rig.words and "Now open" not in rig.words


def test_a_friends_code_gives_their_run_and_a_wrong_one_is_named(rig):
    code = RunCode(12345, difficulty=4, tier=3)
    rig.go(routes.NewRun())
    rig.keyboard.press(Action.HINT)
    for text, scene in (("hello", "code"), (str(code).lower(), "newrun")):
        rig.read_the_question()
        for _ in range(6):
            rig.keyboard.press(Action.ERASE)
        rig.keyboard.type(text)
        rig.keyboard.press(Action.CONFIRM)
        assert rig.scene == scene and ("not a run's code" in rig.words) == (scene == "code")
    assert "4 · Storm" in rig.words and "no high score" in rig.words
    rig.keyboard.choose(offered(rig)[0])
    rig.await_turn()
    assert (saved_run(rig)["code"]["seed"], saved_run(rig)["borrowed"]) == (12345, True)


def test_a_new_run_asks_before_it_ends_one_that_is_between_tables(rig):
    sit_down(rig, 0, "cannon")
    play_table(rig)
    rig.go(routes.Shelf())
    rig.keyboard.choose("Island run")
    assert rig.scene == "dialog" and "Island run, table 2" in rig.words


def test_with_five_charms_one_is_swapped_and_b_only_goes_back_a_step(rig):
    pad = rig.device("pad")
    sit_down(rig, 4, FIVE, devices=[pad], health=2000)
    play_table(rig)
    first, second, *_ = offered(rig)
    pad.choose(first)
    rig.read_the_question()
    pad.press(Action.BACK)
    pad.choose(second)
    assert f"Drop one for {second}" in rig.words
    pad.choose("Limbo")
    assert rig.scene == "fork" and "limbo" not in saved_run(rig)["charms"][0]


@pytest.mark.slow
def test_a_team_picks_at_once_a_bot_covers_for_a_leaver_and_a_newcomer_takes_that_hand(rig):
    pads = [rig.device("pad") for _ in range(3)]
    sit_down(rig, 0, "cannon", "limbo", "trophy", devices=pads, health=2000)
    play_table(rig)
    pads[1].press(Action.CONFIRM)
    rig.read_the_question()
    pads[1].press(Action.CONFIRM)
    assert saved_run(rig)["picking"] == [0, 2]
    rig.party.leave(rig.party.on(pads[2].device))
    rig.wait(3)
    assert saved_run(rig)["picking"] == [0]
    late = [rig.device("pad").join() for _ in range(2)]
    pads[0].press(Action.CONFIRM)
    pads[1].choose("Safer table")
    roster = rig.app.context.live.host.roster
    assert [roster.seats_of(each.device) for each in late] == [[4], [0]]
    assert [len(each) for each in saved_run(rig)["charms"]] == [2, 2, 2]


def test_a_phone_plays_a_run_from_its_first_charm_to_its_second_table(rig):
    rig.configure(speed="turbo")
    open_to_phones(rig, rig.mouse, joins=False)
    phone = Client(rig).join("Ana")
    for label in ("Play", "Island run"):
        phone.press(label)
    phone.until(lambda: ": " in phone.buttons[0])
    phone.press(phone.buttons[0])
    phone.until(lambda: "turn" in phone.state)
    assert "health · Score 0 of" in phone.state["goal"] and not phone.state.get("may_hint")
    assert ": " in phone.state["house_rules"][0] and not rig.faces
    play_table(rig)
    assert phone.refusal("next") == "early"
    for title in ("Pick a charm", "Table 2 of 9"):
        phone.until(lambda title=title: phone.state["remote"]["title"] == title)
        phone.press(phone.buttons[0])
    phone.until(lambda: phone.state.get("round") == "Table 2 of 9")


def test_a_phone_uses_its_own_power(rig):
    open_to_phones(rig, rig.mouse, joins=False)
    phone = Client(rig).join("Ana")
    rig.configure(speed="turbo")
    rig.go(routes.Start(mode_at(0, "padlock sleight", hands=[rig.party.deal_in()[0].player])))
    phone.press("Use Sleight of hand")
    phone.until(lambda: "turn" in phone.state and not phone.buttons)
    assert sorted(phone.state["legal"]) == sorted(phone.state["hand"])


@pytest.mark.parametrize(
    ("key", "value", "why"),
    [
        ("charms", [["wand"]], "no charm 'wand'"),
        ("path", [3], "not on its road"),
        ("health", "lots", "health"),
    ],
)
def test_a_damaged_run_is_named_and_its_file_is_kept(launch, key, value, why):
    rig = launch()
    sit_down(rig, 0, "cannon")
    rig.await_turn()
    rig = launch()
    (path,) = rig.data_dir.glob("saves/*.json")
    data = json.loads(path.read_bytes())
    data["run"][key] = value
    path.write_text(damaged := json.dumps(data))
    rig = launch()
    assert why in rig.words
    assert damaged in [each.read_text() for each in rig.data_dir.rglob("*") if each.is_file()]


def test_back_puts_a_teammates_first_charm_back_and_leaves_the_others_picking(rig):
    rig.configure(welcomed=True)
    first, second = rig.device("pad").join(), rig.device("pad").join()
    rig.go(routes.NewRun())
    presses = (first, Action.CONFIRM), (second, Action.BACK), (first, Action.BACK)
    for pad, action in (*presses, (second, Action.CONFIRM)):
        rig.read_the_question()
        pad.press(action)
    assert rig.scene == "newrun"
    first.press(Action.DOWN)
    first.press(Action.CONFIRM)
    rig.until(lambda: rig.scene == "discard")
    assert [len(held) for held in saved_run(rig)["charms"]] == [1, 1]


def test_a_phone_takes_up_a_run_that_was_saved_with_the_keyboard(launch):
    rig = launch()
    sit_down(rig, 0, "cannon")
    rig.await_turn()
    hand, rig = sorted(map(str, rig.sight.hand)), launch()
    open_to_phones(rig, rig.mouse, joins=False)
    phone = Client(rig).join("Ana")
    for label in ("Play", "Island run", "Continue", "I'm Mango"):
        phone.press(label)
    phone.until(lambda: "turn" in phone.state)
    assert sorted(phone.state["hand"]) == hand


def test_no_phone_is_offered_one_of_several_secret_hands(launch):
    rig = launch()
    pads = {seat: rig.device("pad") for seat in range(2)}
    rig.start(scenario_for(humans=pads), pads)
    rig.await_turn()
    rig = launch()
    open_to_phones(rig, rig.mouse, joins=False)
    phone = Client(rig).join("Ana")
    rig.go(routes.Resume(rig.app.context.store.save))
    phone.until(lambda: "who is who" in phone.state["remote"]["title"])
    assert not any(label.startswith("I'm") for label in phone.buttons)


def test_no_notice_covers_the_rules_for_someone_who_joins_by_starting_a_run(rig):
    rig.go(routes.NewRun())
    rig.wait(1)
    assert rig.here == ["Mango"] and "cost health" in rig.words and "is in!" not in rig.words
