"""Checks one JSON object against its format: required keys, types and the name."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from skillsmith.core.finding import Fix, Hit, Hits, Severity
from skillsmith.core.suggest import hint
from skillsmith.hosts.plugins.formats import ObjectFormat, PluginFormat
from skillsmith.subjects.values import FileValue

_TYPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "string": ("a string", lambda data: isinstance(data, str)),
    "url": ("a URL", lambda data: isinstance(data, str) and ":" in data),
    "number": ("a number", lambda data: type(data) in (int, float)),
    "boolean": ("true or false", lambda data: isinstance(data, bool)),
    "object": ("an object", lambda data: isinstance(data, dict)),
    "list": ("a list", lambda data: isinstance(data, list)),
    "strings": (
        "a list of strings",
        lambda data: isinstance(data, list) and all(isinstance(one, str) for one in data),
    ),
    "null": ("null", lambda data: data is None),
}


def object_faults(value: FileValue, form: ObjectFormat) -> Hits:
    for path in dict.fromkeys((*form.required, *form.types, *form.choices)):
        *outer, key = path.split(".")
        owner = value.get(*outer)
        if not owner.is_object:
            continue
        severity: Severity | None = "warning" if (*outer, key)[0] in form.dropped else None
        member = owner.get(key)
        if path in form.required and member.data in (None, ""):
            yield owner.hit(f"{owner} has no {key}; add one", severity)
        elif owner.has(key) and path in form.types:
            types = [_TYPES[name] for name in form.types[path].split("|")]
            if not any(fits(member.data) for _, fits in types):
                wanted = " or ".join(words for words, _ in types)
                yield member.hit(f"{member} must be {wanted}", severity)
        elif owner.has(key) and path in form.choices and member.data not in form.choices[path]:
            advice = hint(member.text, form.choices[path])
            yield member.hit(f"{member} cannot be {member.data}{advice}")


def name_faults(owner: FileValue, form: ObjectFormat, host: PluginFormat) -> Hits:
    name = owner.get("name")
    if name.text and form.name and not re.fullmatch(form.name["pattern"], name.text):
        verb = "cannot install under" if host.severity == "error" else "does not allow"
        yield name.hit(f"{host.title} {verb} the name {name.text}; {form.name['advice']}")


def byte_order_mark(top: FileValue, title: str) -> Hits:
    decoded = top.folder.decoded(top.file)
    if decoded and decoded.bom:
        message = f"{top} starts with a byte order mark, which {title} does not read; remove it"
        yield top.hit(message, fix=Fix("drop-bom", top.place()))


def as_sure_as(form: PluginFormat, hits: Iterable[Hit]) -> Hits:
    """Only a fault that a host was seen to refuse is an error."""
    for hit in hits:
        yield hit._replace(severity=hit.severity or form.severity)
