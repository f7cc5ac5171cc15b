"""Checks that the files and lines in a record's `location` exist.

A location may also be prose, such as the name of a section. That is left to the reader.
"""

from __future__ import annotations

import mimetypes
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from console import settings, word
from documents import WIDE, Library

URL = re.compile(r"\w+://\S+")
NAME = re.compile(r"(?:\b[A-Za-z]:(?=[\\/]))?[\w./\\@+~\[\]-]*\w")
SUFFIX = re.compile(r"(?<=\w)\.[A-Za-z][A-Za-z0-9]*$")
RANGE = r"\d{1,12}(?:\s*[-–~]\s*L?\d{1,12})?"
NUMBERS = rf"{RANGE}(?:,\s?{RANGE}(?=$|[,;.)]))*"


@dataclass(frozen=True)
class Place:
    path: Path
    lines: list[int]


@dataclass(frozen=True)
class Reading:
    places: list[Place]
    faults: list[str]


def check(texts: Sequence[str], cited: Sequence[str], library: Library) -> Reading:
    """`cited` names the record's documents. A location may start at any folder above one."""
    found = Reading([], [])
    opened = [path for name in cited if name and (path := library.locate(name))]
    for text in texts:
        for name, numbers in _mentions(text, cited, library):
            path = _find(name, opened, library)
            if path is None:
                if name not in cited and _must_be_a_file(name, bool(numbers), opened, library):
                    found.faults.append(word("no_such_file", name=name))
                continue
            lines = [int(number) for number in re.findall(r"\d+", numbers)]
            document = library.read(path)
            count = document.line_count if document and document.is_text else None
            if wrong := [n for n in lines if count is not None and not 1 <= n <= count]:
                found.faults.append(word("no_such_line", name=name, line=wrong[0], count=count))
            else:
                found.places.append(Place(path, lines))
    return found


def _mentions(text: str, cited: Sequence[str], library: Library) -> Iterator[tuple[str, str]]:
    """Each word that may name a file, with the line numbers that belong to it."""
    # A whole location may be one path with spaces or brackets in it.
    whole = re.fullmatch(rf"(.+?)(?:(?::|#L)({NUMBERS})(?::\d+)?)?", text)
    if whole and library.locate(whole[1]):
        yield whole[1], whole[2] or ""
        return
    text = URL.sub("", unicodedata.normalize("NFKC", text))
    wordings = "|".join(row["pattern"] for row in settings().tables["line_phrase"].values())
    worded = re.compile(rf"(?:{wordings})\s*({NUMBERS})", re.IGNORECASE)
    names = []
    for match in NAME.finditer(text):
        name = re.sub(rf"(\.[A-Za-z][A-Za-z0-9]*){WIDE}.*", r"\1", match[0])
        attached = re.compile(rf"(?::|#L)({NUMBERS})").match(text, match.end())
        if attached:
            yield name, attached[1]
        elif SUFFIX.search(name) or "/" in name:
            names.append((match.start(), name))
            yield name, ""
    # "line 14" belongs to the nearest file name, or else to the only document that is cited.
    for match in worded.finditer(text):
        files = [(abs(at - match.start()), name) for at, name in names if _has_suffix(name, cited)]
        if files:
            yield min(files)[1], match[1]
        elif len(set(cited)) == 1:
            yield cited[0], match[1]


def _has_suffix(name: str, others: Sequence[object]) -> bool:
    """Whether the name ends like a file, and not like `client.fetch`."""
    suffix = SUFFIX.search(name)
    if suffix is None:
        return False
    known = suffix[0].lower() in mimetypes.types_map or len(suffix[0]) <= len(".xyz")
    return known or "/" in name or any(str(other).endswith(suffix[0]) for other in others)


def _find(name: str, opened: Sequence[Path], library: Library) -> Path | None:
    folders = [None, *dict.fromkeys(folder for path in opened for folder in path.parents)]
    # Chinese puts no space before a file's name.
    spellings = dict.fromkeys((name, re.sub(f"^{WIDE}+", "", name) or name))
    found = (library.locate(one, folder) for one in spellings for folder in folders)
    return next(filter(None, found), None)


def _must_be_a_file(name: str, numbered: bool, opened: Sequence[Path], library: Library) -> bool:
    """`response.json` is code, not a file, if a cited document has it."""
    documents = filter(None, map(library.read, opened))
    if not numbered and any(name in document.flattened[0] for document in documents):
        return False
    if numbered:
        return SUFFIX.search(name) is not None or "/" in name
    return _has_suffix(name, opened) and len(Path(name).stem) > 1
