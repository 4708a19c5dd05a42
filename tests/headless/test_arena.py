import json
from statistics import fmean

import pytest

from game.headless.arena import run_arena
from game.headless.standings import margin_of_error
from game.match.record import read_record
from game.rules import Limit, Phase

TABLE = ["normal", "easy", "easy"]
ONE_ROUND = Limit(rounds=1)


@pytest.mark.parametrize("limit", [Limit(rounds=3), Limit(points=300)])
def test_the_standings_agree_with_the_records(limit, tmp_path, capsys):
    folder = tmp_path / "new" / "records"
    run_arena(TABLE, 3, limit, True, folder, seed=1)
    games = [read_record(json.loads(path.read_bytes()))[0] for path in folder.iterdir()]
    assert [(g.phase, g.limit, g.shifting_pass) for g in games] == [(Phase.OVER, limit, True)] * 3
    output = capsys.readouterr()
    assert "game 3 of 3" in output.err
    for seat, level in enumerate(TABLE):
        _, shown, mean, low, _, high, wins = output.out.splitlines()[2 + seat].split()
        points = [round_.points[seat] for game in games for round_ in game.rounds]
        assert (shown, mean) == (level, f"{fmean(points):.1f}")
        assert float(low) < float(mean) < float(high)
        assert int(wins) == sum(seat in game.winners for game in games)


def test_a_seed_repeats_its_games_and_no_record_is_overwritten(tmp_path):
    (tmp_path / "game-0002.json").write_text("mine")
    for seed in (1, 1, 2):
        run_arena(TABLE, 1, ONE_ROUND, False, tmp_path, seed)
    first, mine, again, other = (path.read_text() for path in sorted(tmp_path.iterdir()))
    assert mine == "mine"
    assert first == again != other


def test_a_single_round_has_no_interval(capsys):
    run_arena(TABLE, 1, ONE_ROUND, False, None, None)
    assert capsys.readouterr().out.count("n/a") == 3


def test_a_folder_that_cannot_be_made_fails_before_any_game(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(OSError):
        run_arena(TABLE, 1, ONE_ROUND, False, tmp_path / "file", 1)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("levels", "games", "limit"),
    [
        (TABLE[:2], 1, ONE_ROUND),
        (TABLE * 3, 1, ONE_ROUND),
        (TABLE, 0, ONE_ROUND),
        (TABLE, 1, Limit()),
    ],
)
def test_an_arena_that_cannot_be_played_is_refused(levels, games, limit):
    with pytest.raises(ValueError):
        run_arena(levels, games, limit, False, None, 1)


@pytest.mark.parametrize(
    ("samples", "margin"), [([0, 2], 12.706), ([0, 2] * 6, 0.6636), ([0, 2] * 50, 0.1994)]
)
def test_the_margin_follows_students_t(samples, margin):
    assert margin_of_error(samples) == pytest.approx(margin, rel=0.002)
