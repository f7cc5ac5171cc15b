"""Tells a JSON sample with a slip in it from a sketch that was never meant to parse."""

import json
import re

from skillsmith.core.patterns import pattern
from skillsmith.structure.samples.flaw import Flaw

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_ONLY_JSON_TOKENS = pattern(
    rf"(?:[\s{{}}\[\]:,]|{_STRING}|-?\d++(?:\.\d+)?(?:[eE][+-]?\d+)?(?![-\d])|true|false|null)*+"
)
_ELLIPSIS_AS_ITEM = pattern(r'[{,]\s*"(?:\.\.\.|…)[^"\n]*"\s*(?![\s:])')
# A literal of Python's, single quotes, a bare key, or a bare item with punctuation in its line.
_FOREIGN = pattern(
    r"(?:True|False|None)\b|'[^'\n]*'|[A-Za-z_]\w*(?=: )|(?<=  )[A-Za-z]\w*\([\w:* -]+\)(?=,?\n)"
)
_PYTHON = {"True": "true", "False": "false", "None": "null"}
_FOUND = "this JSON sample does not parse"
_PAIRS = ("{}", "[]")


def json_flaw(text: str) -> Flaw | None:
    body = text.strip()
    if body[:1] + body[-1:] not in _PAIRS:
        return None
    try:
        json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        # A comment, a placeholder or a bare word is no JSON token.
        is_complete = _ONLY_JSON_TOKENS.fullmatch(text) and not _ELLIPSIS_AS_ITEM.search(text)
        return _explained(text, error) if is_complete else _foreign_token(text, error.pos)
    except (RecursionError, ValueError):  # too deep, or a number with too many digits
        return None
    return None


def _foreign_token(text: str, at: int) -> Flaw | None:
    """One token that is written as in another language, in a sample that is otherwise JSON."""
    if not (token := _FOREIGN.match(text, at)):
        return None
    meant = _PYTHON.get(token[0]) or json.dumps(token[0].strip("'"), ensure_ascii=False)
    if not _parses(text[:at] + meant + text[token.end() :]):
        return None
    return Flaw(at, len(token[0]), f"{_FOUND}: {token[0]} is no JSON; write {meant}", meant)


def _explained(text: str, error: json.JSONDecodeError) -> Flaw | None:
    at, found = error.pos, _FOUND
    end = len(text[:at].rstrip())
    before, here = text[end - 1 : end], text[at : at + 1]
    if "escape" in error.msg:
        at = text.rfind("\\", 0, at + 1)
        return Flaw(at, 2, f"{found}: {text[at : at + 2]} is no escape; double the backslash")
    # Python names the comma or the bracket after it, depending on its version.
    if "trailing comma" in error.msg or (before == "," and here in ("}", "]")):
        comma = at if here == "," else end - 1
        return Flaw(comma, 1, f"{found}: a comma follows the last item; delete it", "")
    if not here and not any(_parses(text + closing) for closing in "}]"):
        return None  # the start of a longer text
    if not here or (here in "}]" and ("Extra" in error.msg or "','" in error.msg)):
        return Flaw(min(at, end - 1) if not here else at, 1, f"{found}: its brackets do not pair")
    if "','" in error.msg and "\n" in text[end:at] and re.match(r'["{\[\dtfn-]', here):
        # A missing bracket looks like a missing comma at first.
        is_all = _parses(f"{text[:end]},{text[end:]}")
        message = f"{found}: a comma is missing after this item; add it"
        return Flaw(end - 1, 1, message, f"{before}," if is_all else None)
    if "':'" in error.msg and re.match(r'["{\[\dtfn-]', here):
        return Flaw(end - 1, 1, f"{found}: a colon is missing after this key; add it")
    # Several values in a row, a set of keys, or a template's double braces.
    return None


def _parses(text: str) -> bool:
    try:
        json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return False
    return True
