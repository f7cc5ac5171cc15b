"""Keeps generated text current between two markers in a user's Markdown file.

    <!-- skillsmith:begin LABEL v1 0123456789ab -->
    The text.
    <!-- skillsmith:end LABEL -->

The digest is that of the text last written, so a hand edit shows without any other record. A user
places a block by writing the two markers with nothing between them, and without version and digest.
"""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple, NoReturn

from skillsmith.core.errors import Problem, Refusal, SourceError
from skillsmith.core.location import Location, locate
from skillsmith.core.patterns import pattern
from skillsmith.workspace.atomic import write_file
from skillsmith.workspace.textfile import MAX_BYTES, read_bytes, read_text

_VERSION = "v1"
# Code comes first, since a marker that is shown as code marks nothing.
_CODE_OR_MARKER = pattern(
    r"(?:^|(?<=\A\ufeff))[ \t]*(?P<fence>(?P<sign>[`~])(?P=sign){2,}+)[^`\n]*\n"
    r"(?s:.*?)(?:^[ \t]*(?P=fence)(?P=sign)*[ \t\r]*$|\Z)"
    r"|(?<!`)(?P<ticks>`++)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)"
    r"|<!--\s*skillsmith:(?P<kind>begin|end)\s+(?P<label>[^\s<>]+?)"
    r"(?:\s+(?P<version>v\d+)\s+(?P<digest>\w+))?\s*-->",
    re.M,
)

State = Literal["current", "behind", "edited", "absent"]


class MarkedBlock(NamedTuple):
    label: str
    state: State
    location: Location


class MarkedFile(NamedTuple):
    path: Path
    blocks: tuple[MarkedBlock, ...]
    """One for each pair of markers, and an absent one for each label that the file lacks."""
    data: bytes | None
    """The whole file with every block current, or None if nothing would change."""


class _Marked(NamedTuple):
    label: str
    start: int
    end: int
    text: str
    digest: str | None


def empty_markers(label: str) -> str:
    """What a user writes to place a block."""
    return f"<!-- skillsmith:begin {label} --><!-- skillsmith:end {label} -->"


def plan_update(
    path: Path, texts: Mapping[str, str], *, append: bool = False, inline: bool = False
) -> MarkedFile:
    """What it takes to bring `texts`, by label, into the file. Writes nothing.

    With `append`, a block that the file lacks goes at its end, and the file need not exist. With
    `inline`, a text of one line stays on its markers' line. Raises SourceError.
    """
    old = ""
    if os.path.lexists(path) or not append:
        read_text(path)  # names the cause if the file is unreadable or not UTF-8
        old = read_bytes(path).decode()
    newline = "\r\n" if old.count("\r\n") * 2 > old.count("\n") else "\n"

    def written(label: str) -> str:
        text = texts[label].strip("\n")
        if _end_marker(label).search(text):
            _fail(path, old, 0, f"the text for {label} holds its own end marker")
        gap = "" if inline and "\n" not in text else "\n\n"
        begin = f"<!-- skillsmith:begin {label} {_VERSION} {_digest(text)} -->"
        return gap.join([begin, text, f"<!-- skillsmith:end {label} -->"]).replace("\n", newline)

    blocks, new, done = [], "", 0
    for marked in _marked(path, old):
        if marked.label in texts:
            state = _state(marked, texts[marked.label])
            blocks.append(MarkedBlock(marked.label, state, locate(str(path), old, marked.start)))
            if state != "current":
                new, done = new + old[done : marked.start] + written(marked.label), marked.end
    new += old[done:]
    for label in [label for label in texts if all(label != block.label for block in blocks)]:
        blocks.append(MarkedBlock(label, "absent", Location(str(path))))
        if append:
            new += _blank_line(new, newline) + written(label) + newline
            if all(marked.label != label for marked in _marked(path, new)):
                _fail(path, old, len(old), "the file ends inside a code block; close its fence")
    if len(new.encode()) > MAX_BYTES:
        _fail(path, old, 0, f"{path.name} would grow past the limit of {MAX_BYTES // 2**20} MiB")
    return MarkedFile(path, tuple(blocks), None if new == old else new.encode())


def refuse_edits(update: MarkedFile) -> None:
    """Raises a Refusal if writing the update would lose a hand edit."""
    if edited := [block for block in update.blocks if block.state == "edited"]:
        faults = [f"{b.location}: the text marked {b.label} was edited by hand" for b in edited]
        advice = "Move the edit into the source or outside the markers, or drop it with --force."
        raise Refusal("\n".join([*faults, f"Nothing was written. {advice}"]))


def write_update(update: MarkedFile, *, force: bool = False) -> None:
    if not force:
        refuse_edits(update)
    if update.data is not None:
        write_file(update.path, update.data)


def _marked(path: Path, text: str) -> Iterator[_Marked]:
    position = 0
    while found := _CODE_OR_MARKER.search(text, position):
        label, start, position = found["label"], found.start(), found.end()
        if label is None:
            continue
        if found["kind"] == "end":
            _fail(path, text, start, f"no `skillsmith:begin {label}` comes before this marker")
        if found["version"] not in (None, _VERSION):
            _fail(path, text, start, "a later skillsmith wrote this marker; upgrade skillsmith")
        if (end := _end_marker(label).search(text, position)) is None:
            advice = f"put <!-- skillsmith:end {label} --> where the generated text ends"
            _fail(path, text, start, f"this marker is never closed; {advice}")
        yield _Marked(label, start, end.end(), text[position : end.start()], found["digest"])
        position = end.end()


def _end_marker(label: str) -> re.Pattern[str]:
    return re.compile(rf"<!--\s*skillsmith:end\s+{re.escape(label)}\s*-->")


def _state(marked: _Marked, wanted: str) -> State:
    present = _digest(marked.text)
    if present == _digest(wanted):
        return "current" if present == marked.digest else "behind"
    return "behind" if present == marked.digest or not marked.text.strip() else "edited"


def _digest(text: str) -> str:
    """Editors change line endings and trailing spaces unasked, so those are no edit."""
    lines = (line.rstrip() for line in re.split(r"\r\n?|\n", text.strip()))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def _blank_line(text: str, newline: str) -> str:
    """What `text` needs to end in a blank line."""
    if not text.removeprefix("\ufeff"):
        return ""
    return newline * max(2 - text[len(text.rstrip("\r\n")) :].count("\n"), 0)


def _fail(path: Path, text: str, offset: int, message: str) -> NoReturn:
    raise SourceError([Problem(locate(str(path), text, offset), message)])
