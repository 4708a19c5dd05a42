"""progress.json: what everyone has achieved."""

import json

from msgspec import Struct

from game.schema import Json, tidied
from game.session.progress import Earned, highest

PROGRESS_FORMAT = 1


class _ProgressEntry(Struct):
    people: dict[str, dict[str, object]]


def read_progress(data: Json) -> tuple[Earned, list[str]]:
    """And what had to be passed over. Raises ValueError."""
    earned: dict[str, dict[str, int]] = {}
    wrong = []
    for person, marks in tidied(data, _ProgressEntry).people.items():
        for key, value in marks.items():
            try:
                earned.setdefault(person.strip(), {})[key.strip()] = tidied(value, int)
            except ValueError:
                wrong.append(f"{key:.40}: {json.dumps(value, ensure_ascii=False):.40}")
    return earned, wrong


def write_progress(earned: Earned) -> Json:
    people = {person: dict(sorted(marks.items())) for person, marks in earned.items()}
    return {"format": PROGRESS_FORMAT, "people": people}


def merged_progress(theirs: Earned, _before: Earned, ours: Earned) -> Earned:
    return {each: highest(theirs.get(each, {}), ours.get(each, {})) for each in {**theirs, **ours}}
