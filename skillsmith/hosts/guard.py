"""Predicts what Hermes's install guard blocks, in time that is linear in the text."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from skillsmith.hosts.guard_signs import ALL, WORDING, Sign
from skillsmith.subjects.skill import Skill
from skillsmith.workspace.ignore import Patterns

_MOST_BYTES = 1024 * 1024
_MOST_PER_SIGN = 50
_IGNORE_FILES = (".skillignore", ".clawhubignore")
_SCANNED = frozenset(
    """.md .txt .tex .html .css .xml .json .yaml .yml .toml .ini .cfg .conf
    .py .sh .bash .js .ts .rb .pl .php .r .jl""".split()
)
_BINARY = frozenset(".app .bin .com .dat .deb .dll .dmg .dylib .exe .msi .rpm .so".split())
_compiled = cache(re.compile)


class Alarm(NamedTuple):
    file: str
    what: str
    offset: int = 0
    length: int = 0


def wording_alarms(skill: Skill) -> Iterator[Alarm]:
    """The quick part of `alarms`: common wording, in SKILL.md alone."""
    return _scan(skill, skill.entry, WORDING.items())


def alarms(skill: Skill) -> Iterator[Alarm]:
    size = 0
    for name in _shipped(skill):
        info, suffix = skill.files[name], os.path.splitext(name)[1].lower()
        size += 0 if info.link else info.size
        if info.link and not info.link.startswith(skill.root + os.sep):
            yield Alarm(name, "a symlink that leaves the skill")
        elif suffix in _BINARY and not info.link:
            yield Alarm(name, f"the suffix {suffix}, which marks a binary")
        if suffix in _SCANNED:
            yield from _scan(skill, name, ALL)
    if size > _MOST_BYTES:
        yield Alarm(skill.entry, f"{size / _MOST_BYTES:.1f} MiB of files around it, over 1 MiB")


def _shipped(skill: Skill) -> list[str]:
    lists = [skill.text(name) or "" for name in _IGNORE_FILES if name in skill.files]
    ignored = Patterns(skill.root, "\n".join(lists).split("\n")) if lists else None
    names = (name for name in sorted(skill.files) if name != skill.entry)
    return [skill.entry, *(n for n in names if not (ignored and ignored.verdict(skill.path(n))))]


def _scan(skill: Skill, name: str, kinds: Iterable[tuple[str, list[Sign]]]) -> Iterator[Alarm]:
    decoded = skill.decoded(name)
    if decoded is None or decoded.encoding:
        return
    if decoded.bom and kinds is ALL:
        yield Alarm(name, "a byte order mark")
    # The dotted I is the one letter that grows in lower case, which would shift the offsets.
    text = decoded.text.replace("İ", "i").lower()
    for what, signs in kinds:
        for sign in signs:
            spans = {span for cue in sign.cues for span in _spans(text, cue, sign)}
            yield from (Alarm(name, what, start, end - start) for start, end in sorted(spans))


def _spans(text: str, cue: str, sign: Sign) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    at = text.find(cue)
    while at >= 0 and len(spans) < _MOST_PER_SIGN:
        start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at)
        end = len(text) if end < 0 else end
        if span := _on_line(text, start, end, sign) if sign.steps else (at, at + len(cue)):
            spans.append(span)
        at = text.find(cue, end)
    return spans


def _on_line(text: str, start: int, end: int, sign: Sign) -> tuple[int, int] | None:
    span = _in_order(text, start, end, sign.steps)
    if span is None or not sign.phrase:
        return span
    phrases = _compiled(r"[\w\s]+").finditer(text, span[0], end)
    return next(filter(None, (_in_order(text, *p.span(), sign.steps) for p in phrases)), None)


def _in_order(text: str, start: int, end: int, steps: tuple[str, ...]) -> tuple[int, int] | None:
    starts = []
    for step in steps:
        found = _compiled(step).search(text, start, end)
        if found is None:
            return None
        starts.append(found.start())
        start = found.end()
    return starts[0], start
