"""Builds the one payload, and keeps it with the state of the findings before it went out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import atomic
import inputs
import intake
import storage
from citations import Lookup
from classifier import Verdict, standing
from console import InputError, settings, word
from documents import flatten
from packing import LABEL_PREFIX
from records import Records

CONTESTED = "disputed"
REVIEW_LABEL = re.compile(rf"\b{LABEL_PREFIX}\d+\b")


@dataclass(frozen=True, order=True)
class Quotation:
    document: str
    quote: str

    @classmethod
    def of(cls, lookup: Lookup) -> Quotation:
        return cls(lookup.citation.document, lookup.citation.quote)

    @property
    def key(self) -> tuple[str, str]:
        """The same for two citations that differ only in spacing or in the path's spelling."""
        return self.document.replace("\\", "/").removeprefix("./"), flatten(self.quote)


@dataclass(frozen=True)
class Snapshot:
    id: str
    stance: str
    class_: str | None
    missing: list[str]
    opposes: list[str]
    locations: list[str]
    reproductions: list[str]
    support: list[Quotation]
    opposition: list[Quotation]


@dataclass(frozen=True)
class Log:
    cap: intake.Cap
    # Kept as it was worded then, since another release or language words it differently.
    request: str
    payload: dict[str, Any]
    before: list[Snapshot]


def log_path(records: Records) -> Path:
    return storage.beside(records.path.resolve(), ".exchange.json")


def payload_of(request: str, before: Sequence[Snapshot]) -> dict[str, Any]:
    # Pooling, sorting and dropping repeats hide each item's side and how many gave it.
    contested = [snapshot for snapshot in before if snapshot.class_ == CONTESTED]
    cited = sorted(item for entry in contested for item in (*entry.support, *entry.opposition))
    distinct = {item.key: item for item in cited}
    return {
        "version": storage.VERSION,
        "request": request,
        "citations": [asdict(item) for item in sorted(distinct.values())],
        "locations": sorted({place for entry in contested for place in entry.locations}),
        "reproductions": sorted({step for entry in contested for step in entry.reproductions}),
    }


def begin(records: Records, verdicts: Sequence[Verdict]) -> Log:
    path = log_path(records)
    second = storage.Refusal(word("second_exchange", records=records.path, log=path))
    if path.exists() or records.data.get("exchange") is not None:
        raise second
    cap = intake.cap(records)
    before = [
        Snapshot(
            id=finding.id,
            stance=finding.position.stance,
            class_=verdict.class_,
            missing=verdict.missing,
            opposes=verdict.opponents,
            locations=finding.location or [],
            reproductions=finding.reproduction or [],
            support=_quotations(verdict.support),
            opposition=_quotations(verdict.opposition),
        )
        for finding, verdict in zip(records.findings, verdicts)
    ]
    log = Log(cap, word("request"), payload_of(word("request"), before), before)
    _check_permitted(log)
    stored = {
        "version": storage.VERSION,
        "cap": asdict(cap),
        "request": log.request,
        "payload": log.payload,
        "before": [
            {key.rstrip("_"): value for key, value in asdict(entry).items()} for entry in before
        ],
    }
    try:
        storage.create({path: atomic.json_bytes(stored)})
    except FileExistsError as error:
        raise second from error
    return log


def _quotations(lookups: Sequence[Lookup]) -> list[Quotation]:
    return [Quotation.of(lookup) for lookup in standing(lookups)]


def _check_permitted(log: Log) -> None:
    if not log.payload["citations"]:
        raise storage.Refusal(word("nothing_disputed"))
    if not log.cap.amount:
        raise storage.Refusal(word("no_budget", cap=log.cap))
    for text in (*log.payload["locations"], *log.payload["reproductions"]):
        if REVIEW_LABEL.search(text):
            raise InputError(word("names_review", text=inputs.shown(text)))


def read_log(records: Records) -> Log | None:
    path = log_path(records)
    if not path.exists():
        if records.data.get("exchange") is not None:
            raise InputError(word("log_missing", records=records.path, log=path))
        return None
    data = storage.read_stored(path)
    entries = inputs.items(data.get("before"), f"{path}: before")
    return Log(
        cap=intake.parse_cap(data.get("cap"), f"{path}: cap"),
        request=inputs.text(data.get("request"), f"{path}: request"),
        payload=inputs.mapping(data.get("payload"), f"{path}: payload"),
        before=[_snapshot(entry, f"{path}: before[{n}]") for n, entry in enumerate(entries)],
    )


def _snapshot(value: object, field: str) -> Snapshot:
    entry = inputs.mapping(value, field)
    tables = settings().tables
    class_ = entry.get("class")
    return Snapshot(
        id=inputs.text(entry.get("id"), f"{field}.id"),
        stance=inputs.choice(entry.get("stance"), f"{field}.stance", tables["stance"]),
        class_=None if class_ is None else inputs.choice(class_, f"{field}.class", tables["class"]),
        missing=inputs.texts(entry.get("missing"), f"{field}.missing"),
        opposes=inputs.texts(entry.get("opposes"), f"{field}.opposes"),
        locations=inputs.texts(entry.get("locations"), f"{field}.locations"),
        reproductions=inputs.texts(entry.get("reproductions"), f"{field}.reproductions"),
        support=_stored_quotations(entry.get("support"), f"{field}.support"),
        opposition=_stored_quotations(entry.get("opposition"), f"{field}.opposition"),
    )


def _stored_quotations(value: object, field: str) -> list[Quotation]:
    found = []
    for number, item in enumerate(inputs.items(value, field)):
        entry = inputs.mapping(item, f"{field}[{number}]")
        document, quote = entry.get("document"), entry.get("quote")
        if not isinstance(document, str) or not isinstance(quote, str):
            inputs.refuse(f"{field}[{number}]", entry, word("wanted_citation"))
        found.append(Quotation(document, quote))
    return found
