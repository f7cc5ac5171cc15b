"""Split a shell script into words and operators, leaving out comments and here-documents."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern

LEADERS = {"if", "then", "else", "elif", "do", "while", "until", "!", "time", "{"}
"""The keywords after which a command starts."""
ENDS = {"}", "done", "esac", "fi"}

_SEPARATORS = {";;", ";;&", ";&", "&&", "||", "\n", ";", "&", "|", "(", ")"}
_SPACE = pattern(r"(?:[ \t]|\\\n)*+(?:#[^\n]*)?")
_OPERATOR = pattern(r"<<<|<<-?|[<>]&|>[>|]|&>>?|[<>](?!\()|;;&?|;&|&&|\|\||[\n;&|()]")
_PLAIN = pattern(r"""(?:[^ \t\n;&|()<>'"`$\\]|\\(?!\n[\s;&|])(?s:.)?|\$\$)++""")
_BACKQUOTED = r"`(?:[^`\\]|\\(?s:.))*+`"
_ESCAPED = r"\$'(?:[^'\\]|\\(?s:.))*+'"
_QUOTED = pattern(rf"'[^']*+'?|{_ESCAPED}?|{_BACKQUOTED}?")
_IN_QUOTES = pattern(rf"""\\(?s:.)|{_BACKQUOTED}|\$[$({{]|\"""")
_IN_BRACKETS = pattern(
    rf"""\\(?s:.)|'[^']*+'|{_ESCAPED}|{_BACKQUOTED}|(?<=[\s(])#|\$[$({{]|[()}}\[\]"]"""
)
_EXPANSIONS = ("$(", "${", "$[", "<(", ">(")
_CLOSERS = {"(": ")", "{": "}", "[": "]"}


class Word(NamedTuple):
    text: str
    offset: int


class _Heredoc(NamedTuple):
    delimiter: str
    strips_tabs: bool
    joins_lines: bool


def is_separator(word: str) -> bool:
    """Whether `word` is an operator that ends a command, as a redirection does not."""
    return word in _SEPARATORS


def tokens(text: str, position: int = 0) -> Iterator[Word]:
    """From `position` on, which is past the start only within a substitution."""
    previous, is_nested = "", position > 0
    heredocs: list[_Heredoc] = []
    while (position := _end(_SPACE, text, position)) < len(text):
        end = max(_token_end(text, position, is_regex=previous == "=~"), position + 1)
        token = text[position:end]
        is_quoted = any(mark in token for mark in "\\'\"")
        # A bracket shows a shift, as in `a[1<<2]`.
        if previous in ("<<", "<<-") and (is_quoted or "]" not in token):
            delimiter = re.sub(r"""[\\'"]""", "", token)
            heredocs.append(_Heredoc(delimiter, previous == "<<-", not is_quoted))
        yield Word(token, position)
        previous, position = token, end
        while token == "\n" and heredocs:
            position = _heredoc_end(text, position, heredocs.pop(0), is_nested=is_nested)


def _end(regex: re.Pattern[str], text: str, position: int) -> int:
    match = regex.match(text, position)
    return match.end() if match else position


def _token_end(text: str, position: int, *, is_regex: bool) -> int:
    if text.startswith("((", position) and not is_regex:
        return _bracket_end(text, position + 1)
    is_group = is_regex and text[position] == "("
    end = position if is_group else _end(_OPERATOR, text, position)
    return end if end > position else _word_end(text, position, is_regex=is_regex)


def _word_end(text: str, position: int, *, is_regex: bool) -> int:
    while position < len(text):
        first, before = text[position], text[position - 1]
        if text.startswith(_EXPANSIONS, position):
            position = _expansion_end(text, position + 2)
        elif first == "(" and (is_regex or before in "=@?+*!"):
            position = _bracket_end(text, position + 1, has_comments=before == "=")
        elif first == '"':
            position = _quote_end(text, position + 1)
        elif (end := max(_end(_QUOTED, text, position), _end(_PLAIN, text, position))) > position:
            position = end
        elif first == "$" or (first == "|" and is_regex):
            position += 1
        else:
            break
    return position


def _expansion_end(text: str, position: int) -> int:
    is_command = text[position - 1] == "(" and not text.startswith("(", position)
    return _substitution_end(text, position) if is_command else _bracket_end(text, position)


def _substitution_end(text: str, position: int) -> int:
    """The end of a `$(`, inside which the `)` of a `case` pattern closes nothing."""
    opened: list[str] = []
    starts_command = True
    for word, offset in tokens(text, position):
        if word == "(" or (word == "case" and starts_command):
            opened.append(word)
        elif word == ")" and not opened:
            return offset + 1
        elif (*opened[-1:], word) in (("(", ")"), ("case", "esac")):
            opened.pop()
        starts_command = word in LEADERS or word in ENDS or is_separator(word)
    return len(text)


def _quote_end(text: str, position: int) -> int:
    while match := _IN_QUOTES.search(text, position):
        if match[0] == '"':
            return match.end()
        position = _expansion_end(text, match.end()) if match[0] in _EXPANSIONS else match.end()
    return len(text)


def _bracket_end(text: str, position: int, *, has_comments: bool = False) -> int:
    """The end of arithmetic, a `${`, a group in a pattern, or an array, which may hold comments."""
    opener, depth = text[position - 1], 1
    while match := _IN_BRACKETS.search(text, position):
        found, position = match[0], match.end()
        if found == '"':
            position = _quote_end(text, position)
        elif found in _EXPANSIONS:
            position = _expansion_end(text, position)
        elif found == "#" and has_comments:
            position = _end(_SPACE, text, match.start())
        depth += (found == opener) - (found == _CLOSERS[opener])
        if not depth:
            return position
    return len(text)


def _heredoc_end(text: str, position: int, heredoc: _Heredoc, *, is_nested: bool) -> int:
    is_joined = False
    while position < len(text):
        end = text.find("\n", position) + 1 or len(text)
        line = text[position:end].lstrip("\t" if heredoc.strips_tabs else "")
        if is_nested and line.startswith(f"{heredoc.delimiter})"):
            return end - len(line) + len(heredoc.delimiter)
        position, line = end, line.removesuffix("\n")
        if line == heredoc.delimiter and not is_joined:
            break
        backslashes = len(line) - len(line.rstrip("\\"))
        is_joined = heredoc.joins_lines and backslashes % 2 == 1 and len(line) > 1
    return position
