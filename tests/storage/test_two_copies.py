from game.storage.save import Save
from game.storage.store import Store
from tests.support.games import new_match


def dealt(players):
    match = new_match(players)
    match.deal()
    return Save(match.game, match.seats)


def test_a_second_copy_says_so_and_keeps_a_save_of_its_own(tmp_path):
    first = Store(tmp_path)
    first.keep(dealt(3))
    first.flush()
    saved = (tmp_path / "autosave.json").read_bytes()

    second = Store(tmp_path)
    assert second.save is None
    assert "already open" in second.messages[0]
    second.keep(dealt(5))
    second.retire_save()
    second.keep(dealt(8))
    second.close()
    assert (tmp_path / "autosave.json").read_bytes() == saved

    first.retire_save()
    first.close()
    assert Store(tmp_path).save.game.players == 8


def test_the_save_of_a_copy_that_is_still_open_is_not_taken_over(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    second.keep(dealt(8))
    second.flush()
    first.close()
    assert Store(tmp_path).save is None
    assert (tmp_path / "autosave-2.json").exists()
