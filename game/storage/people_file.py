"""people.json: everyone's profile."""

import json
from dataclasses import replace

from msgspec import Struct

from game.match.players import clean_name
from game.match.seat_entry import SeatEntry, write_seat
from game.schema import Json, tidied
from game.session.people import Profile, Register

PEOPLE_FORMAT = 1

Profiles = tuple[Profile, ...]

_LISTS = "merged_ids", "old_names", "phones"


class _ProfileEntry(SeatEntry):
    merged_ids: tuple[str, ...] = ()
    old_names: tuple[str, ...] = ()
    phones: tuple[str, ...] = ()

    @property
    def profile(self) -> Profile:
        player = replace(self.player, level=None)
        if not player.person:  # someone added by hand, who must get the same id at every reading
            player = replace(player, person=f"named-{player.name.casefold()}")
        ids, phones = (tuple(map(str.strip, each)) for each in (self.merged_ids, self.phones))
        return Profile(player, ids, tuple(map(clean_name, self.old_names)), phones)


class _PeopleEntry(Struct):
    people: list[_ProfileEntry]
    deleted_names: tuple[str, ...] = ()
    history_read: bool = False


def read_people(data: Json) -> tuple[Register, list[str]]:
    """And what had to be passed over. Raises ValueError."""
    entry = tidied(data, _PeopleEntry)
    profiles = tuple(each.profile for each in entry.people)
    if len(_by_id(profiles)) < len(profiles):
        raise ValueError("two people have the same id")
    deleted = frozenset(clean_name(name).casefold() for name in entry.deleted_names)
    wrong = [
        f"{key}: {json.dumps(getattr(each, key), ensure_ascii=False):.40}"
        for each in entry.people
        for key in each.passed_over
    ]
    return Register(profiles, deleted, entry.history_read), wrong


def write_people(register: Register) -> Json:
    return {
        "format": PEOPLE_FORMAT,
        "people": list(map(_write_profile, register.profiles)),
        "deleted_names": sorted(register.deleted_names),
        "history_read": register.history_read,
    }


def _write_profile(profile: Profile) -> Json:
    lists = {key: list(getattr(profile, key)) for key in _LISTS}
    seat = {key: value for key, value in write_seat(profile.player).items() if key != "level"}
    return seat | {key: values for key, values in lists.items() if values}


def merged_people(theirs: Register, before: Register, ours: Register) -> Register:
    """Another program's profiles, with whichever this one has added, changed or deleted since."""
    there, was, here = (_by_id(each.profiles) for each in (theirs, before, ours))
    kept = (there.get(key) if was.get(key) == each else each for key, each in here.items())
    added = (each for key, each in there.items() if key not in was and key not in here)
    return Register(
        (*filter(None, kept), *added),
        theirs.deleted_names | (ours.deleted_names - before.deleted_names),
        theirs.history_read or ours.history_read,
    )


def _by_id(profiles: Profiles) -> dict[str | None, Profile]:
    return {profile.player.person: profile for profile in profiles}
