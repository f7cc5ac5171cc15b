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
        return _explained(text, error) if is_complete else None
    except (RecursionError, ValueError):  # too deep, or a number with too many digits
        return None
    return None


def _explained(text: str, error: json.JSONDecodeError) -> Flaw | None:
    at, found = error.pos, "this JSON sample does not parse"
    end = len(text[:at].rstrip())
    before, here = text[end - 1 : end], text[at : at + 1]
    if "escape" in error.msg:
        at = text.rfind("\\", 0, at + 1)
        return Flaw(at, 2, f"{found}: {text[at : at + 2]} is no escape; double the backslash")
    # Python names the comma or the bracket after it, depending on its version.
    if "trailing comma" in error.msg or (before == "," and here in ("}", "]")):
        comma = at if here == "," else end - 1
        return Flaw(comma, 1, f"{found}: a comma follows the last item; delete it", "")
    if not here or (here in "}]" and ("Extra" in error.msg or "','" in error.msg)):
        return Flaw(min(at, end - 1) if not here else at, 1, f"{found}: its brackets do not pair")
    if "','" in error.msg and "\n" in text[end:at] and re.match(r'["{\[\dtfn-]', here):
        message = f"{found}: a comma is missing after this item; add it"
        return Flaw(end - 1, 1, message, f"{before}," if _parses_with_comma(text, end) else None)
    if "':'" in error.msg and re.match(r'["{\[\dtfn-]', here):
        return Flaw(end - 1, 1, f"{found}: a colon is missing after this key; add it")
    # Several values in a row, a set of keys, or a template's double braces.
    return None


def _parses_with_comma(text: str, at: int) -> bool:
    """A missing bracket looks like a missing comma at first."""
    try:
        json.loads(f"{text[:at]},{text[at:]}", strict=False)
    except (ValueError, RecursionError):
        return False
    return True
