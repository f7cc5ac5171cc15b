"""Decides whether two paths or globs can name the same file."""

from __future__ import annotations

import os
import posixpath
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Callable

from console import InputError, word
from inputs import shown

MAX_PATH_LENGTH = 1024
MAX_ALTERNATIVES = 256
ANY_DEPTH = "**"
FOLDS_CASE = sys.platform in ("win32", "darwin")
WILDCARD = re.compile(r"[*?]|\[.+\]")
TOKEN = re.compile(r"\[!?\]?[^\]]*\]|.", re.DOTALL)
ROUTE = re.compile(r"\[+(?:\.\.\.)?[A-Za-z]{2}[\w-]*\]+(?:\.\w+)*")
BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")

Position = tuple[int, int]


@dataclass(frozen=True)
class Pattern:
    segments: tuple[str, ...]
    names_files: bool


def patterns(path: str) -> list[Pattern]:
    """One absolute pattern for each alternative in braces."""
    return [_pattern(alternative) for alternative in _alternatives(path)]


def covers(path: str, file: str) -> bool:
    """Whether a task's path or glob includes a file. Both start at the repository's root."""
    names = _spelled([_literal(part) for part in file.split("/")])
    for alternative in _alternatives(path):
        parts = [part for part in posixpath.normpath(alternative).split("/") if part != "."]
        for segments in (_globs(parts), [_literal(part) for part in parts]):
            if _can_match_both((*_spelled(segments), ANY_DEPTH), names, ANY_DEPTH, _segments_meet):
                return True
    return False


def _alternatives(path: str) -> list[str]:
    if len(path) > MAX_PATH_LENGTH:
        raise InputError(word("path_too_long", path=shown(path), limit=MAX_PATH_LENGTH))
    pending, found = [path.replace("\\", "/")], []
    while pending:
        current = pending.pop()
        braces = BRACES.search(current)
        if braces is None:
            found.append(current)
            continue
        head, tail = current[: braces.start()], current[braces.end() :]
        pending += [head + option.strip() + tail for option in braces[1].split(",")]
        if len(pending) + len(found) > MAX_ALTERNATIVES:
            raise InputError(word("too_many_forms", path=shown(path), limit=MAX_ALTERNATIVES))
    return found


def _pattern(path: str) -> Pattern:
    parts = os.path.normpath(os.path.expanduser(path)).split(os.sep)
    fixed = 0
    while fixed < len(parts) and (
        not WILDCARD.search(parts[fixed]) or os.path.lexists(os.sep.join(parts[: fixed + 1]))
    ):
        fixed += 1
    prefix = os.path.realpath(os.sep.join([*parts[:fixed], ""]) or ".")
    segments = [_literal(part) for part in prefix.split(os.sep) if part]
    segments += _globs(parts[fixed:])
    if fixed == len(parts) and os.path.exists(prefix):
        names_files = not os.path.isdir(prefix)
    else:
        names_files = not path.endswith("/") and "." in parts[-1].lstrip(".")
    return Pattern(_spelled(segments), names_files)


def _globs(parts: list[str]) -> list[str]:
    segments = []
    for part in parts:
        deep = ANY_DEPTH in part and part != ANY_DEPTH
        segments += [ANY_DEPTH, _glob(part)] if deep else [_glob(part)]
    return segments


def _spelled(segments: list[str]) -> tuple[str, ...]:
    composed = [unicodedata.normalize("NFC", segment) for segment in segments]
    return tuple(part.lower() if FOLDS_CASE else part for part in composed)


def _literal(name: str) -> str:
    return re.sub(r"[\[*?]", r"[\g<0>]", name)


def _glob(segment: str) -> str:
    """Brackets that make no character class, or that name a web route, stand for themselves."""
    if ROUTE.fullmatch(segment):
        return _literal(segment)
    tokens = []
    for token in TOKEN.findall(segment.replace("[^", "[!")):
        backwards = any(low > high for low, high in re.findall("(?=(.)-(.))", token[1:-1]))
        tokens.append(_literal(token) if backwards or token in ("[", "[]", "[!]") else token)
    return "".join(tokens)


def meet(first: Pattern, second: Pattern) -> bool:
    left, right = _with_contents(first, second), _with_contents(second, first)
    return _can_match_both(left, right, ANY_DEPTH, _segments_meet)


def _with_contents(pattern: Pattern, other: Pattern) -> tuple[str, ...]:
    """A folder covers what is in it. `v1.2` looks like a file until another path goes into it."""
    folders = other.segments[:-1]
    if pattern.names_files and not any(
        fnmatchcase(folder, pattern.segments[-1]) and not WILDCARD.search(folder)
        for folder in folders
    ):
        return pattern.segments
    return (*pattern.segments, ANY_DEPTH)


@cache
def _segments_meet(left: str, right: str) -> bool:
    if not WILDCARD.search(left + "/" + right):
        return left == right
    tokens = tuple(TOKEN.findall(left)), tuple(TOKEN.findall(right))
    return _can_match_both(*tokens, "*", _characters_meet)


def _characters_meet(left: str, right: str) -> bool:
    # Two sets that share a character share one at, or next to, the edge of a range.
    codes = {ord(edge) + step for edge in left + right for step in (-1, 0, 1)}
    samples = (chr(code) for code in codes if 0 < code <= sys.maxunicode)
    return any(fnmatchcase(sample, left) and fnmatchcase(sample, right) for sample in samples)


def _can_match_both(
    left: tuple[str, ...], right: tuple[str, ...], star: str, same: Callable[[str, str], bool]
) -> bool:
    """Walk both patterns at once. `star` matches any run of items, or none."""

    def steps(here: int, there: int) -> Iterator[Position]:
        ours = left[here] if here < len(left) else None
        theirs = right[there] if there < len(right) else None
        if star in (ours, theirs):
            if ours is not None:
                yield here + 1, there
            if theirs is not None:
                yield here, there + 1
        elif ours is not None and theirs is not None and same(ours, theirs):
            yield here + 1, there + 1

    seen = {(0, 0)}
    pending = [(0, 0)]
    while pending:
        fresh = set(steps(*pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return (len(left), len(right)) in seen
