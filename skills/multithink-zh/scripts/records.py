"""Reads the finding records, and keeps what the classifier may see apart from the rest."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import inputs
import storage
from console import InputError, settings, warn, word

TOP_KEYS = (
    "version",
    "question",
    "answer",
    "target_version",
    "coverage",
    "cap",
    "reviews",
    "findings",
    "set_aside",
    "exchange",
)
NOTE_KEYS = (
    "id",
    "claim",
    "stance",
    "held_by",
    "origin",
    "opposes",
    "dependencies",
    "would_settle",
)
CITATION_KEYS = ("document", "quote", "checked", "rejected")
COUNTEREVIDENCE_KEYS = ("checked", "examined", "would_overturn", "citations")
TYPO_LIKENESS = 0.85


@dataclass(frozen=True)
class Citation:
    document: str
    quote: str
    checked: bool
    # None if the citation is not rejected, and empty if it is but no reason is given.
    rejected: str | None


@dataclass(frozen=True)
class Counterevidence:
    checked: bool | None
    examined: list[str] | None
    would_overturn: list[str] | None
    citations: list[Citation] | None


@dataclass(frozen=True)
class Origin:
    """A passage of a review. One that is set aside has the reason why it needs no record."""

    review: str
    quote: str
    reason: str | None


@dataclass(frozen=True)
class Position:
    """All that the classifier is told. It must never learn who held a position."""

    id: str
    stance: str
    source: list[Citation]
    counter: list[Citation]
    location: list[str]
    opposes: list[str]
    missing: list[str]


@dataclass(frozen=True)
class Finding:
    position: Position
    claim: str
    held_by: list[str]
    origin: list[Origin]
    location: list[str] | None
    reproduction: list[str] | None
    counterevidence: Counterevidence | None
    independence: str | None
    dependencies: list[str] | None
    would_settle: list[str] | None
    # The five fields as they were written, for the flat records.
    written: dict[str, Any]

    @property
    def id(self) -> str:
        return self.position.id


@dataclass(frozen=True)
class Records:
    path: Path
    findings: list[Finding]
    # Each command checks only those other keys that it needs.
    data: dict[str, Any]

    @property
    def positions(self) -> list[Position]:
        return [finding.position for finding in self.findings]


def load(path: Path) -> Records:
    data = storage.read_stored(path)
    entries = inputs.items(data.get("findings"), f"{path}: findings")
    entry_of(data, str(path), TOP_KEYS)
    findings = [_finding(entry, f"{path}: findings[{n}]") for n, entry in enumerate(entries)]
    _check_ids(findings, path)
    return Records(path, findings, data)


def entry_of(value: object, field: str, known: Collection[str]) -> dict[str, Any]:
    """An object that may carry keys of its own, but not a misspelling of an absent one."""
    entry = inputs.mapping(value, field)
    absent = [key for key in known if key not in entry]
    for key in entry:
        if key in known:
            continue
        meant = difflib.get_close_matches(key[:100].lower(), absent, 1, TYPO_LIKENESS)
        if meant:
            raise InputError(
                word("misspelt_key", field=field, key=inputs.shown(key), meant=meant[0])
            )
        warn(word("unused_key", field=field, key=inputs.shown(key)))
    return entry


def is_gap(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in ("", "missing"))


def notes(value: object, field: str) -> list[str] | None:
    """One text or several. None is a gap, while an empty list says that there is none."""
    if is_gap(value):
        return None
    if not isinstance(value, (str, list)):
        inputs.refuse(field, value, word("wanted_note"))
    return inputs.texts(value, field)


def _finding(value: object, field: str) -> Finding:
    tables = settings().tables
    entry = entry_of(value, field, (*NOTE_KEYS, *tables["field"]))
    source = _citations(entry.get("source"), f"{field}.source")
    location = notes(entry.get("location"), f"{field}.location")
    reproduction = notes(entry.get("reproduction"), f"{field}.reproduction")
    against = _counterevidence(entry.get("counterevidence"), f"{field}.counterevidence")
    independence = None
    if not is_gap(entry.get("independence")):
        independence = _enum(entry, field, "independence")

    missing = [name for name in tables["field"] if is_gap(entry.get(name))]
    if against and None in (against.checked, against.would_overturn, against.citations):
        missing.append("counterevidence")
    position = Position(
        id=inputs.text(entry.get("id"), f"{field}.id"),
        stance=_enum(entry, field, "stance"),
        source=source or [],
        counter=(against.citations or []) if against else [],
        location=location or [],
        opposes=notes(entry.get("opposes"), f"{field}.opposes") or [],
        missing=[name for name in tables["field"] if name in missing],
    )
    return Finding(
        position=position,
        claim=inputs.text(entry.get("claim"), f"{field}.claim"),
        held_by=notes(entry.get("held_by"), f"{field}.held_by") or [],
        origin=origins(entry.get("origin"), f"{field}.origin"),
        location=location,
        reproduction=reproduction,
        counterevidence=against,
        independence=independence,
        dependencies=notes(entry.get("dependencies"), f"{field}.dependencies"),
        would_settle=notes(entry.get("would_settle"), f"{field}.would_settle"),
        written={
            name: None if is_gap(entry.get(name)) else entry[name] for name in tables["field"]
        },
    )


def origins(value: object, field: str, with_reason: bool = False) -> list[Origin]:
    found = []
    for number, listed in enumerate([] if is_gap(value) else inputs.items(value, field)):
        place = f"{field}[{number}]"
        keys = ("review", "quote", "reason") if with_reason else ("review", "quote")
        entry = entry_of(listed, place, keys)
        texts = {key: inputs.text(entry.get(key), f"{place}.{key}") for key in keys}
        found.append(Origin(texts["review"], texts["quote"], texts.get("reason")))
    return found


def _enum(entry: dict[str, Any], field: str, key: str) -> str:
    """The value of `key`, which is a row of the table of that name, in any case or width."""
    value = entry.get(key)
    if isinstance(value, str):
        value = unicodedata.normalize("NFKC", value).strip().lower()
    return inputs.choice(value, f"{field}.{key}", settings().tables[key])


def _counterevidence(value: object, field: str) -> Counterevidence | None:
    if is_gap(value):
        return None
    if not isinstance(value, dict):
        inputs.refuse(field, value, word("wanted_counterevidence"))
    entry = entry_of(value, field, COUNTEREVIDENCE_KEYS)
    checked = entry.get("checked")
    return Counterevidence(
        checked=None if checked is None else inputs.flag(checked, f"{field}.checked"),
        examined=notes(entry.get("examined"), f"{field}.examined"),
        would_overturn=notes(entry.get("would_overturn"), f"{field}.would_overturn"),
        citations=_citations(entry.get("citations"), f"{field}.citations"),
    )


def _citations(value: object, field: str) -> list[Citation] | None:
    if is_gap(value):
        return None
    if isinstance(value, str) and value.strip(" ().").lower() == "none":
        return []
    if not isinstance(value, list):
        inputs.refuse(field, value, word("wanted_citations"))
    return [_citation(entry, f"{field}[{number}]") for number, entry in enumerate(value)]


def _citation(value: object, field: str) -> Citation:
    if not isinstance(value, dict):
        inputs.refuse(field, value, word("wanted_citation"))
    entry = entry_of(value, field, CITATION_KEYS)
    for key in ("document", "quote"):
        if not isinstance(entry.get(key), str):
            inputs.refuse(f"{field}.{key}", entry.get(key), word("wanted_citation_text"))
    checked = entry.get("checked")
    return Citation(
        document=entry["document"].strip(),
        quote=entry["quote"],
        checked=checked is not None and inputs.flag(checked, f"{field}.checked"),
        rejected=_rejection(entry.get("rejected"), f"{field}.rejected"),
    )


def _rejection(value: object, field: str) -> str | None:
    if value is None or value is False:
        return None
    if value is True:
        return ""
    if not isinstance(value, str) or value.strip().lower() in ("false", "no"):
        inputs.refuse(field, value, word("wanted_rejection"))
    return value.strip() or None


def _check_ids(findings: list[Finding], path: Path) -> None:
    ids: dict[str, int] = {}
    for number, finding in enumerate(findings):
        if ids.setdefault(finding.id, number) != number:
            inputs.refuse(f"{path}: findings[{number}].id", finding.id, word("wanted_new_id"))
    for number, finding in enumerate(findings):
        for other in finding.position.opposes:
            if other == finding.id or other not in ids:
                field = f"{path}: findings[{number}].opposes"
                inputs.refuse(field, other, word("wanted_other_id"))
