"""Syntax trees of Python source, also where its f-strings are newer than the running Python.

From 3.12 on, the expressions in an f-string may hold any quotes, backslashes, comments and line
breaks. From 3.14 on, there are t-strings of the same form.
"""

import ast
import re
import sys
import warnings

from skillsmith.core.patterns import pattern

_OPENING = r"""#[^\n]*|(?:\b([A-Za-z]{1,2}))?('''|\"\"\"|'|")"""
_COMMENT_OR_STRING = pattern(_OPENING)
_IN_EXPRESSION = pattern(rf"{_OPENING}|[()\[\]{{}}:]|!(?!=)")
_IN_TEXT = pattern(r"""\\N\{[^{}\n]*\}|\\[^{}]|\{\{|[{}\n]|'''|\"\"\"|'|\"""")
_CONVERSION = pattern(r"(?:![rsa]\s*)?(?=[:}])")
_IN_FORMAT = pattern(r"\\N\{[^{}\n]*\}|[{}]")
_MAX_DEPTH = 8
_MAX_REPAIRS = 2000


class _Malformed(Exception):
    pass


def parse_python(text: str) -> ast.Module:
    """Raises what `ast.parse` does. A string that is too new becomes one of unknown value."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(text)
        except SyntaxError:
            if sys.version_info >= (3, 14) or (older := _without_new_strings(text)) == text:
                raise
        return ast.parse(older)


def _without_new_strings(text: str, depth: int = 0) -> str:
    """A malformed string is left as it is, with all that follows, for the parser to report."""
    parts: list[str] = []
    done = at = 0
    while (found := _COMMENT_OR_STRING.search(text, at)) and len(parts) < _MAX_REPAIRS:
        try:
            at = _string_end(text, found, depth) if found[2] else found.end()
        except _Malformed:
            break
        literal = text[found.start() : at]
        if _has_fields(found[1] or "") and not _parses(literal):
            parts += [text[done : found.start()], _stand_in(literal)]
            done = at
    return "".join([*parts, text[done:]])


def _has_fields(prefix: str) -> bool:
    return prefix.lower() in ("f", "fr", "rf", "t", "tr", "rt")


def _stand_in(literal: str) -> str:
    """As long as the original where there is room, so that what follows keeps its position."""
    if breaks := literal.count("\n"):
        return 'f"""{_}' + "\n" * breaks + '"""'.rjust(len(literal.rpartition("\n")[2]))
    return 'f"{_}'.ljust(len(literal) - 1) + '"'


def _parses(expression: str) -> bool:
    try:
        ast.parse(f"({expression}\n)", mode="eval")
    except (SyntaxError, ValueError):
        return False
    return True


def _string_end(text: str, opening: re.Match[str], depth: int) -> int:
    prefix, quote, at = opening[1] or "", opening[2], opening.end()
    while found := _IN_TEXT.search(text, at):
        sign, at = found[0], found.end()
        if sign.startswith(quote):
            return found.start() + len(quote)
        if sign == "\n" and len(quote) == 1:
            break
        if not _has_fields(prefix):
            continue
        if sign.startswith("\\N{") and "r" in prefix.lower():
            at = found.start() + 2
        elif sign == "{":
            at = _field_end(text, at, depth + 1)
        elif sign == "}":
            if text[at : at + 1] != "}":
                break
            at += 1
    raise _Malformed


def _field_end(text: str, start: int, depth: int) -> int:
    """Past the `}` of the field whose expression begins at `start`."""
    end = _expression_end(text, start, depth)
    source = _without_new_strings(text[start:end], depth)
    expression = re.sub(r"=\s*+(?:#[^\n]*+\s*+)*+\Z", "", source)
    is_empty = not re.sub("#.*", "", expression).strip()
    if is_empty or not (_parses(expression) or _parses(f"{expression}\n,")):
        raise _Malformed
    if (conversion := _CONVERSION.match(text, end)) is None:
        raise _Malformed
    at = conversion.end()
    while found := _IN_FORMAT.search(text, at):
        if found[0] == "}":
            return found.end()
        at = _field_end(text, found.end(), depth + 1) if found[0] == "{" else found.end()
    raise _Malformed


def _expression_end(text: str, at: int, depth: int) -> int:
    brackets = 0
    while depth < _MAX_DEPTH and (found := _IN_EXPRESSION.search(text, at)):
        sign, at = found[0], found.end()
        if found[2]:
            at = _string_end(text, found, depth)
        elif not brackets and sign in "}:!":
            return found.start()
        else:
            brackets += (sign in "([{") - (sign in ")]}")
    raise _Malformed
