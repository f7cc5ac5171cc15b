"""Reads text and JSON as people save them, and checks fields with messages that name the repair."""

from __future__ import annotations

import codecs
import difflib
import json
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from console import InputError, reason, word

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
        data = read_past(sys.stdin.buffer, limit)
    else:
        try:
            with open(path, "rb") as file:
                data = read_past(file, limit)
        except OSError as error:
            raise InputError(word("input_unreadable", path=path, reason=reason(error))) from error
    if len(data) > limit:
        raise InputError(word("input_too_large", path=path, limit=limit))
    return decode(data, str(path))


def read_past(file: BinaryIO, limit: int) -> bytes:
    """All of a file, or a little more than `limit`. One read of that size would claim as much
    memory on Windows, however small the file."""
    data = bytearray()
    while len(data) <= limit and (block := file.read(1 << 20)):
        data += block
    return bytes(data)


def decode(data: bytes, name: str) -> str:
    encoding = next((codec for mark, codec in MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(word("input_not_utf8", path=name, line=line)) from error
    if "\0" in text:
        raise InputError(word("input_binary", path=name))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: str | Path, limit: int = MAX_BYTES) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise InputError(word("input_key_twice", path=path, key=shown(key)))
            found[key] = value
        return found

    content = read_text(path, limit)
    if not content.strip():
        raise InputError(word("input_empty", path=path))
    try:
        return json.loads(content, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        place = f"{path}:{error.lineno}:{error.colno}"
        raise InputError(word("input_not_json", place=place, reason=error.msg)) from error
    except (RecursionError, ValueError) as error:
        raise InputError(word("input_too_deep", path=path)) from error


def shown(value: object) -> str:
    """A user's value, short enough for a message."""
    written = json.dumps(value, ensure_ascii=False, default=str)
    return written if len(written) <= 60 else written[:57] + "..."


def refuse(field: str, value: object, wanted: str) -> NoReturn:
    """`wanted` says what to give instead, in the skill's language."""
    name = "input_missing" if value is None else "input_wrong"
    raise InputError(word(name, field=field, value=shown(value), wanted=wanted))


def nearest(value: str, valid: Collection[str]) -> str:
    """The repair for a name that is not among `valid`."""
    close = difflib.get_close_matches(value[:100], list(valid), n=1)
    name = "input_did_you_mean" if close else "input_use_one_of"
    return word(name, close="".join(close), valid=", ".join(valid))


def mapping(value: object, field: str, known: Collection[str] | None = None) -> dict[str, Any]:
    """An object. With `known`, a misspelt key is refused instead of being lost."""
    if not isinstance(value, dict):
        refuse(field, value, word("wanted_object"))
    for key in value:
        if known is not None and key not in known:
            repair = nearest(key, known)
            raise InputError(word("input_unknown_key", field=field, key=shown(key), repair=repair))
    return value


def items(value: object, field: str) -> list[Any]:
    if not isinstance(value, list):
        refuse(field, value, word("wanted_list"))
    return value


def text(value: object, field: str) -> str:
    if not isinstance(value, str) or not value.strip():
        refuse(field, value, word("wanted_text"))
    if "\0" in value:
        refuse(field, value, word("wanted_no_nul"))
    return value.strip()


def texts(value: object, field: str) -> list[str]:
    """A list of texts. One text stands for a list of one."""
    if isinstance(value, str):
        return [text(value, field)] if value.strip() else []
    if not isinstance(value, list):
        refuse(field, value, word("wanted_texts"))
    return [text(item, f"{field}[{index}]") for index, item in enumerate(value)]


def choice(value: object, field: str, valid: Collection[str]) -> str:
    if not isinstance(value, str):
        refuse(field, value, word("wanted_one_of", valid=", ".join(valid)))
    if value not in valid:
        repair = nearest(value, valid)
        raise InputError(
            word("input_unknown_value", field=field, value=shown(value), repair=repair)
        )
    return value


def flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        refuse(field, value, word("wanted_flag"))
    return value


def number(value: object, field: str, wanted: str = "") -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        refuse(field, value, word("wanted_unquoted"))
    if not 0 <= value <= sys.float_info.max:
        refuse(field, value, wanted or word("wanted_number"))
    return value


def count(value: object, field: str) -> int:
    wanted = word("wanted_count")
    amount = number(value, field, wanted)
    if amount != int(amount):
        refuse(field, value, wanted)
    return int(amount)
