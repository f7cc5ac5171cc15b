"""Checks a task agreement."""

from __future__ import annotations

import re
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypedDict

import inputs
from console import InputError, settings

EXPECTED_LISTS = ("scope", "deliverables", "exclusions", "allowed", "needs_approval")
LISTS = (*EXPECTED_LISTS, "dependencies", "assumptions", "sources")


class Criterion(TypedDict):
    id: str
    text: str
    after: list[str]


class Agreement(TypedDict):
    goal: str
    criteria: list[Criterion]
    limits: dict[str, float]
    terms: dict[str, list[str]]


def read(path: str) -> Agreement:
    data = inputs.mapping(inputs.read_json(path), path, ("goal", "criteria", "limits", *LISTS))
    return {
        "goal": _filled(data.get("goal"), "goal"),
        "criteria": _criteria(data.get("criteria")),
        "limits": _limits(data.get("limits")),
        "terms": {name: _list(data[name], name) for name in LISTS if name in data},
    }


def limit(name: str, value: object, field: str) -> float:
    amount = measured(name, value, field)
    if amount == 0:
        inputs.refuse(field, value, "a number above 0, or leave this limit out")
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
        inputs.refuse(field, text, "a whole number without separators, such as 12000")
    try:
        amount = float(text)
    except ValueError:
        inputs.refuse(field, text, "a plain number, such as 1200 or 0.5")
    return int(amount) if amount.is_integer() else amount


def _filled(value: object, field: str) -> str:
    text = inputs.text(value, field)
    if re.fullmatch("<[^<>]+>", text):
        inputs.refuse(field, text, "your own words in place of the template's")
    return text


def _list(value: object, field: str) -> list[str]:
    entries = inputs.items(value, field)
    return [_filled(entry, f"{field}[{index}]") for index, entry in enumerate(entries)]


def _criteria(value: object) -> list[Criterion]:
    if not value:
        inputs.refuse("criteria", value, 'a list with at least one {"id", "text"}')
    criteria: dict[str, Criterion] = {}
    for index, entry in enumerate(inputs.items(value, "criteria")):
        field = f"criteria[{index}]"
        data = inputs.mapping(entry, field, ("id", "text", "after"))
        name = inputs.text(data.get("id"), f"{field}.id")
        if name in criteria:
            inputs.refuse(f"{field}.id", name, "an id that no other criterion has")
        criteria[name] = {
            "id": name,
            "text": _filled(data.get("text"), f"{field}.text"),
            "after": _list(data.get("after", []), f"{field}.after"),
        }
    for index, criterion in enumerate(criteria.values()):
        for name in criterion["after"]:
            inputs.choice(name, f"criteria[{index}].after", criteria)
    try:
        TopologicalSorter({name: entry["after"] for name, entry in criteria.items()}).prepare()
    except CycleError as error:
        circle = ", ".join(error.args[1])
        raise InputError(f'criteria wait for each other ({circle}); drop an "after"') from error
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
        inputs.refuse("limits", value, f"at least one of: {', '.join(measures)}")
    return limits
