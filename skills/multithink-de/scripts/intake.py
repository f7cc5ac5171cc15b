"""Reads what the records say about the run: question, provenance, cap and replies."""

from __future__ import annotations

from dataclasses import dataclass

import inputs
import storage
from console import settings, word
from records import Records, entry_of, is_gap, notes

INTAKE_KEYS = ("question", "target_version", "coverage")


@dataclass(frozen=True)
class Cap:
    amount: float
    unit: str

    def __str__(self) -> str:
        return f"{self.amount} {self.unit}"


@dataclass(frozen=True)
class Review:
    provenance: list[str] | None
    model: str | None
    raw: bool


@dataclass(frozen=True)
class Reply:
    label: str
    data: bytes


@dataclass(frozen=True)
class Outcome:
    spent: float
    replies: list[Reply]


def answers(records: Records) -> dict[str, list[str] | None]:
    return {key: notes(records.data.get(key), f"{records.path}: {key}") for key in INTAKE_KEYS}


def parse_cap(value: object, field: str) -> Cap:
    if not isinstance(value, dict):
        inputs.refuse(field, value, word("wanted_cap"))
    return Cap(
        inputs.number(value.get("amount"), f"{field}.amount"),
        inputs.text(value.get("unit"), f"{field}.unit"),
    )


def agreed_cap(records: Records) -> Cap | None:
    value = records.data.get("cap")
    return None if is_gap(value) else parse_cap(value, f"{records.path}: cap")


def cap(records: Records) -> Cap:
    params = settings().params
    return agreed_cap(records) or Cap(params["default_cap"], params["default_cap_unit"])


def reviews(records: Records) -> dict[str, Review]:
    found: dict[str, Review] = {}
    listed = records.data.get("reviews")
    entries = [] if listed is None else inputs.items(listed, f"{records.path}: reviews")
    for number, value in enumerate(entries):
        field = f"{records.path}: reviews[{number}]"
        entry = entry_of(value, field, ("label", "provenance", "model", "raw"))
        label = inputs.text(entry.get("label"), f"{field}.label")
        if label in found:
            inputs.refuse(f"{field}.label", label, word("wanted_new_label"))
        model = entry.get("model")
        found[label] = Review(
            provenance=notes(entry.get("provenance"), f"{field}.provenance"),
            model=None if is_gap(model) else inputs.text(model, f"{field}.model"),
            raw=inputs.flag(entry.get("raw", True), f"{field}.raw"),
        )
    return found


def outcome(records: Records) -> Outcome:
    field = f"{records.path}: exchange"
    value = records.data.get("exchange")
    if not isinstance(value, dict):
        inputs.refuse(field, value, word("wanted_outcome"))
    entry = entry_of(value, field, ("spent", "replies"))
    replies = []
    for number, listed in enumerate(inputs.items(entry.get("replies"), f"{field}.replies")):
        place = f"{field}.replies[{number}]"
        reply = entry_of(listed, place, ("from", "file"))
        label = inputs.text(reply.get("from"), f"{place}.from")
        file = records.path.parent / inputs.text(reply.get("file"), f"{place}.file")
        replies.append(Reply(label, storage.read_bytes(file)))
    return Outcome(inputs.number(entry.get("spent"), f"{field}.spent"), replies)
