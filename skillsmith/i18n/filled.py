"""Reads the JSON of `i18n status` after somebody has filled in its translations."""

import json
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location
from skillsmith.core.suggest import hint
from skillsmith.i18n import po
from skillsmith.i18n.selection import Item, Selection
from skillsmith.i18n.splice import trimmed
from skillsmith.workspace.textfile import decode, read_text

VERSION = 1
STDIN = Path("-")

_NEEDED = ("skill", "lang", "id", "new_source")
_ID_KEY = re.compile(r'(?<!\\)"id"\s*:')
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_ORIGIN = "import takes the output of `skillsmith i18n status --format json`"


def is_json(path: Path) -> bool:
    return path == STDIN or path.suffix.lower() == ".json"


def read_filled(path: Path, text: str, selection: Selection) -> Iterator[tuple[str, po.Message]]:
    """Each unit's language and message. One whose translation is as `status` gave it is empty."""
    items = {(i.source.name, i.lang, i.translation.unit.id): i for i in selection.items()}
    lines = _lines_of_ids(text)
    for unit in _units(path, text):
        where = Location(str(path), next(lines, 1))
        _check(unit, where)
        item = items.get((unit["skill"], unit["lang"], unit["id"]))
        is_selected = any(source.name == unit["skill"] for source in selection.sources)
        if is_selected and unit["lang"] not in selection.languages:
            advice = hint(unit["lang"], selection.languages)
            po.fail(path, f"nothing is translated into {unit['lang']}{advice}", where.line)
        yield unit["lang"], _message(unit, item, where)


def json_text(path: Path) -> str:
    if path != STDIN:
        return read_text(path, po.MAX_BYTES)
    data = sys.stdin.buffer.read(po.MAX_BYTES + 1)
    if len(data) > po.MAX_BYTES or (decoded := decode(data)).encoding:
        po.fail(path, f"the input must be UTF-8, and at most {po.MAX_BYTES // 2**20} MiB")
    return decoded.text


def _lines_of_ids(text: str) -> Iterator[int]:
    line, done = 1, 0
    for found in _ID_KEY.finditer(text):
        line, done = line + text.count("\n", done, found.start()), found.start()
        yield line


def _units(path: Path, text: str) -> list[Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        po.fail(path, f"not valid JSON: {_json_fault(error)}", error.lineno)
    except (RecursionError, ValueError):
        po.fail(path, f"this JSON is nested too deeply or holds a huge number; {_ORIGIN}")
    if not isinstance(data, dict) or not isinstance(data.get("units"), list):
        po.fail(path, f"there is no list of units; {_ORIGIN}")
    if str(data.get("version", VERSION)) != str(VERSION):
        po.fail(path, f"this skillsmith reads a status of version {VERSION}; upgrade skillsmith")
    return list(data["units"])


def _json_fault(error: json.JSONDecodeError) -> str:
    """Some of Python's messages end in "at", and expect the place to follow."""
    is_open_string = error.msg.startswith("Unterminated string")
    if error.doc.strip() and (is_open_string or not error.doc[error.pos :].strip()):
        inside = "inside a string" if is_open_string else "before its last bracket"
        return f"it ends {inside}, so it was probably cut off; write the whole file again"
    return f"{error.msg.removesuffix(' at')} at column {error.colno}"


def _check(unit: Any, where: Location) -> None:
    fields = unit if isinstance(unit, dict) else {}
    faults = [
        f"this unit has no {key}; keep it as `i18n status` wrote it"
        for key in _NEEDED
        if not isinstance(fields.get(key), str) or re.search("[\ud800-\udfff]", fields[key])
    ]
    for key in ("translation", "text"):
        if not isinstance(value := fields.get(key), str | None):
            faults.append(f"{key} must be a string or null")
        elif odd := _UNWRITABLE.search((value or "").replace("\r\n", "\n")):
            advice = "delete it, or write a backslash as \\\\"
            faults.append(f"{key} holds the character U+{ord(odd[0]):04X}; {advice}")
    if faults:
        raise SourceError(Problem(where, fault) for fault in faults)


def _message(unit: Mapping[str, Any], item: Item | None, where: Location) -> po.Message:
    # `text` is the side files' word for it, which a translator may use here too.
    text = trimmed((unit.get("text") or unit.get("translation") or "").replace("\r\n", "\n"))
    given = str(unit.get("stamp") or po.fingerprint(item.translation.text if item else ""))
    return po.Message(
        item.address if item else f"{unit['skill']}/{unit['id']}",
        trimmed(unit["new_source"]),
        "" if po.fingerprint(text) == given else text,
        fuzzy=False,
        old_source=None,
        comments=(),
        location=where,
        base=po.Stamp(given, "fuzzy", po.fingerprint("")),
    )
