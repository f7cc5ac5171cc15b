"""Checks a task agreement."""

from __future__ import annotations

import posixpath
import re
from fnmatch import fnmatchcase
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypedDict

import inputs
from console import InputError, settings, word
from punctuation import series

EXPECTED_LISTS = ("scope", "deliverables", "exclusions", "allowed", "needs_approval")
LISTS = (*EXPECTED_LISTS, "dependencies", "assumptions", "sources")
PATTERN_LISTS = ("paths", "protected")


# A key that the file leaves out stays out, so that an agreement keeps its hash across releases.
class _Check(TypedDict, total=False):
    check: str
    timeout: float


class _Scope(TypedDict, total=False):
    paths: list[str]
    protected: list[str]


class Criterion(_Check):
    id: str
    text: str
    after: list[str]


class Agreement(_Scope):
    goal: str
    criteria: list[Criterion]
    limits: dict[str, float]
    terms: dict[str, list[str]]


def read(path: str) -> Agreement:
    known = ("goal", "criteria", "limits", *PATTERN_LISTS, *LISTS)
    data = inputs.mapping(inputs.read_json(path), path, known)
    terms: Agreement = {
        "goal": _filled(data.get("goal"), "goal"),
        "criteria": _criteria(data.get("criteria")),
        "limits": _limits(data.get("limits")),
        "terms": {name: _list(data[name], name) for name in LISTS if name in data},
    }
    if "paths" in data:
        terms["paths"] = _patterns(data["paths"], "paths")
    if "protected" in data:
        terms["protected"] = _patterns(data["protected"], "protected")
    return terms


def checks(terms: Agreement) -> dict[str, str]:
    return {entry["id"]: entry["check"] for entry in terms["criteria"] if "check" in entry}


def in_order(terms: Agreement) -> list[Criterion]:
    """The criteria, each after its prerequisites."""
    by_id = {entry["id"]: entry for entry in terms["criteria"]}
    order = TopologicalSorter({name: entry["after"] for name, entry in by_id.items()})
    return [by_id[name] for name in order.static_order()]


def has_scope(terms: Agreement) -> bool:
    return any(name in terms for name in PATTERN_LISTS)


def is_protected(terms: Agreement, name: str) -> bool:
    return any(covers(pattern, name) for pattern in terms.get("protected", []))


def may_change(terms: Agreement, name: str) -> bool:
    listed = "paths" not in terms or any(covers(pattern, name) for pattern in terms["paths"])
    return listed and not is_protected(terms, name)


def covers(pattern: str, name: str) -> bool:
    """A pattern covers what it names and all inside. As in git, a lone `*.py` has any depth."""
    if name.startswith("../"):
        return False
    parts = posixpath.normpath(pattern.replace("\\", "/")).split("/")
    if len(parts) == 1 and "*" in pattern:
        parts.insert(0, "**")
    return parts == ["."] or _leads_to(parts, name.split("/"))


def _leads_to(pattern: list[str], name: list[str]) -> bool:
    if not pattern or not name:
        return not pattern
    if pattern[0] == "**":
        return any(_leads_to(pattern[1:], name[skip:]) for skip in range(len(name)))
    # A folder such as [id] stands for itself too.
    fits = name[0] == pattern[0] or fnmatchcase(name[0], pattern[0])
    return fits and _leads_to(pattern[1:], name[1:])


def _patterns(value: object, field: str) -> list[str]:
    patterns = _list(value, field)
    for index, pattern in enumerate(patterns):
        if re.search(r"^[/\\~!]|^[A-Za-z]:|(^|[/\\])\.\.($|[/\\])|\{.*,.*\}", pattern):
            inputs.refuse(f"{field}[{index}]", pattern, word("wanted_pattern"))
    return patterns


def limit(name: str, value: object, field: str) -> float:
    amount = measured(name, value, field)
    if amount == 0:
        inputs.refuse(field, value, word("wanted_above_zero"))
    return amount


def measured(name: str, value: object, field: str) -> float:
    whole = settings().tables["measure"][name].get("whole")
    amount = inputs.count(value, field) if whole else inputs.number(value, field)
    # 5.0 and 5 must give one hash.
    return int(amount) if amount == int(amount) else amount


def typed_number(name: str, text: str, field: str) -> float:
    """An amount of the measure `name` from the command line."""
    if settings().tables["measure"][name].get("whole") and re.search(r"\.\d{3}\s*$", text):
        # In German, 12.000 is twelve thousand.
        inputs.refuse(field, text, word("wanted_no_separators"))
    try:
        amount = float(text)
    except ValueError:
        inputs.refuse(field, text, word("wanted_plain_number"))
    return int(amount) if amount.is_integer() else amount


def _filled(value: object, field: str) -> str:
    text = inputs.text(value, field)
    if re.fullmatch("<[^<>]+>", text):
        inputs.refuse(field, text, word("wanted_own_words"))
    return text


def _list(value: object, field: str) -> list[str]:
    entries = inputs.items(value, field)
    return [_filled(entry, f"{field}[{index}]") for index, entry in enumerate(entries)]


def _criteria(value: object) -> list[Criterion]:
    if not value:
        inputs.refuse("criteria", value, word("wanted_criteria"))
    criteria: dict[str, Criterion] = {}
    for index, entry in enumerate(inputs.items(value, "criteria")):
        field = f"criteria[{index}]"
        data = inputs.mapping(entry, field, ("id", "text", "check", "timeout", "after"))
        name = inputs.text(data.get("id"), f"{field}.id")
        if name in criteria:
            inputs.refuse(f"{field}.id", name, word("wanted_unique_id"))
        criteria[name] = {
            "id": name,
            "text": _filled(data.get("text"), f"{field}.text"),
            "after": _list(data.get("after", []), f"{field}.after"),
        }
        if "check" in data:
            criteria[name]["check"] = _filled(data["check"], f"{field}.check")
        if "timeout" in data:
            inputs.text(data.get("check"), f"{field}.check")
            criteria[name]["timeout"] = limit("minutes", data["timeout"], f"{field}.timeout")
    for index, criterion in enumerate(criteria.values()):
        for name in criterion["after"]:
            inputs.choice(name, f"criteria[{index}].after", criteria)
    try:
        TopologicalSorter({name: entry["after"] for name, entry in criteria.items()}).prepare()
    except CycleError as error:
        raise InputError(word("criteria_circle", ids=series(error.args[1]))) from error
    return list(criteria.values())


def _limits(value: object) -> dict[str, float]:
    measures = settings().tables["measure"]
    given: dict[str, Any] = {} if value is None else inputs.mapping(value, "limits", measures)
    limits = {
        name: limit(name, amount, f"limits.{name}")
        for name, amount in given.items()
        if amount is not None
    }
    if not limits:
        inputs.refuse("limits", value, word("wanted_limit", names=series(measures)))
    return limits
