"""Reads text and JSON as people save them, and checks fields with messages that name the repair."""

from __future__ import annotations

import codecs
import difflib
import json
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from console import InputError

MAX_BYTES = 8 * 1024 * 1024
# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: str | Path, limit: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input for `-`, without a BOM and with plain newlines."""
    if str(path) == "-":
        data = sys.stdin.buffer.read(limit + 1)
    else:
        try:
            with open(path, "rb") as file:
                data = file.read(limit + 1)
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}; check the path") from error
    if len(data) > limit:
        raise InputError(f"{path} is larger than {limit} bytes; shorten it")
    return decode(data, str(path))


def decode(data: bytes, name: str) -> str:
    encoding = next((codec for mark, codec in MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}:{line}: this is not UTF-8; save the file as UTF-8") from error
    if "\0" in text:
        raise InputError(f"{name} holds NUL bytes; save it as UTF-8 text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: str | Path, limit: int = MAX_BYTES) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise InputError(f"{path}: the key {shown(key)} appears twice; keep one")
            found[key] = value
        return found

    content = read_text(path, limit)
    if not content.strip():
        raise InputError(f"{path} is empty; write the JSON into it")
    try:
        return json.loads(content, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}:{error.lineno}:{error.colno}: not valid JSON ({error.msg}); close every "
            "bracket, use double quotes, and leave out comments, fences and trailing commas"
        ) from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{path}: a value is too long or too deep; simplify it") from error


def shown(value: object) -> str:
    """A user's value, short enough for a message."""
    written = json.dumps(value, ensure_ascii=False, default=str)
    return written if len(written) <= 60 else written[:57] + "..."


def refuse(field: str, value: object, wanted: str) -> NoReturn:
    found = "is missing" if value is None else f"is {shown(value)}"
    raise InputError(f"{field} {found}; give {wanted}")


def nearest(value: str, valid: Collection[str]) -> str:
    """The repair for a name that is not among `valid`."""
    close = difflib.get_close_matches(value[:100], list(valid), n=1)
    lead = f"did you mean {close[0]}? Use" if close else "use"
    return f"{lead} one of: {', '.join(valid)}"


def mapping(value: object, field: str, known: Collection[str] | None = None) -> dict[str, Any]:
    """An object. With `known`, a misspelt key is refused instead of being lost."""
    if not isinstance(value, dict):
        refuse(field, value, "an object in { }")
    for key in value:
        if known is not None and key not in known:
            raise InputError(f"{field} has the unknown key {shown(key)}; {nearest(key, known)}")
    return value


def items(value: object, field: str) -> list[Any]:
    if not isinstance(value, list):
        refuse(field, value, "a list in [ ]")
    return value


def text(value: object, field: str) -> str:
    if not isinstance(value, str) or not value.strip():
        refuse(field, value, "a text that is not empty")
    if "\0" in value:
        refuse(field, value, "a text without NUL characters")
    return value.strip()


def texts(value: object, field: str) -> list[str]:
    """A list of texts. One text stands for a list of one."""
    if isinstance(value, str):
        return [text(value, field)] if value.strip() else []
    if not isinstance(value, list):
        refuse(field, value, "a list of texts in [ ]")
    return [text(item, f"{field}[{index}]") for index, item in enumerate(value)]


def choice(value: object, field: str, valid: Collection[str]) -> str:
    if not isinstance(value, str):
        refuse(field, value, f"one of: {', '.join(valid)}")
    if value not in valid:
        raise InputError(f"{field} is {shown(value)}, which is unknown; {nearest(value, valid)}")
    return value


def flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        refuse(field, value, "true or false")
    return value


def number(value: object, field: str, wanted: str = "a finite number of at least 0") -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        refuse(field, value, "a number without quotes")
    if not 0 <= value <= sys.float_info.max:
        refuse(field, value, wanted)
    return value


def count(value: object, field: str) -> int:
    wanted = "a whole number of at least 0"
    amount = number(value, field, wanted)
    if amount != int(amount):
        refuse(field, value, wanted)
    return int(amount)
