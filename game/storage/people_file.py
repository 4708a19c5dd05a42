"""people.json: everyone's profile."""

from dataclasses import replace

from msgspec import Struct

from game.match.seat_entry import SeatEntry, write_seat
from game.schema import Json, tidied
from game.session.people import Profile

PEOPLE_FORMAT = 1

Profiles = tuple[Profile, ...]


class _ProfileEntry(SeatEntry):
    merged_ids: tuple[str, ...] = ()
    old_names: tuple[str, ...] = ()
    phones: tuple[str, ...] = ()

    @property
    def profile(self) -> Profile:
        player = replace(self.player, level=None)
        if not player.person:  # someone added by hand, who must get the same id at every reading
            player = replace(player, person=f"named-{player.name.casefold()}")
        return Profile(player, self.merged_ids, self.old_names, self.phones)


class _PeopleEntry(Struct):
    people: list[_ProfileEntry]


def read_people(data: Json) -> Profiles:
    """Raises ValueError."""
    profiles = tuple(entry.profile for entry in tidied(data, _PeopleEntry).people)
    if len(_by_id(profiles)) < len(profiles):
        raise ValueError("two people have the same id")
    return profiles


def write_people(profiles: Profiles) -> Json:
    return {"format": PEOPLE_FORMAT, "people": list(map(_write_profile, profiles))}


def _write_profile(profile: Profile) -> Json:
    lists = {key: list(getattr(profile, key)) for key in ("merged_ids", "old_names", "phones")}
    seat = {key: value for key, value in write_seat(profile.player).items() if key != "level"}
    return seat | {key: values for key, values in lists.items() if values}


def merged_people(theirs: Profiles, before: Profiles, ours: Profiles) -> Profiles:
    """Another program's profiles, with whichever this one has added, changed or deleted since."""
    there, was, here = map(_by_id, (theirs, before, ours))
    kept = (there.get(key) if was.get(key) == each else each for key, each in here.items())
    added = (each for key, each in there.items() if key not in was and key not in here)
    return *filter(None, kept), *added


def _by_id(profiles: Profiles) -> dict[str | None, Profile]:
    return {profile.player.person: profile for profile in profiles}
