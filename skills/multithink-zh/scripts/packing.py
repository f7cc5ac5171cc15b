"""Packs reviews into a report byte for byte, and checks them against the index."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import atomic
import inputs
import markup
import storage
from console import InputError, word

LABEL_PREFIX = "round0-"


@dataclass(frozen=True)
class Segment:
    source: str
    label: str
    offset: int
    length: int
    sha256: str


@dataclass(frozen=True)
class Index:
    segments: list[Segment]
    target: dict[Path, str]

    @property
    def end(self) -> int:
        return max(segment.offset + segment.length for segment in self.segments)


@dataclass(frozen=True)
class Comparison:
    label: str
    outcome: str

    @property
    def matches(self) -> bool:
        return self.outcome in ("same_bytes", "same_digest")

    @property
    def text(self) -> str:
        return word(self.outcome, label=markup.line(self.label))


def index_path(report: Path) -> Path:
    return storage.beside(report, ".index.json")


def pack(report: Path, reviews: Sequence[str], targets: Sequence[Path]) -> list[Segment]:
    content = bytearray()
    segments = []
    for number, source in enumerate(reviews, start=1):
        data = storage.read_bytes(Path(source))
        label = f"{LABEL_PREFIX}{number}"
        opening, closing = markup.fences(data)
        content += f"===== BEGIN {label} =====\n".encode() + opening
        segments.append(Segment(source, label, len(content), len(data), storage.digest(data)))
        content += data + closing + f"===== END {label} =====\n\n".encode()

    index: dict[str, object] = {
        "version": storage.VERSION,
        "segments": [asdict(segment) for segment in segments],
    }
    if targets:
        index["target"] = [
            {"path": _relative(path, report.parent), "sha256": storage.file_digest(path)}
            for target in targets
            for path in _files(target)
        ]
    try:
        storage.create({report: bytes(content), index_path(report): atomic.json_bytes(index)})
    except FileExistsError as error:
        raise InputError(word("report_exists", path=error.filename)) from error
    except FileNotFoundError as error:
        raise InputError(word("no_folder", path=report.parent)) from error
    return segments


def _files(target: Path) -> Iterator[Path]:
    if target.is_file():
        yield target
        return
    if not target.is_dir():
        raise InputError(word("bad_target", path=target))
    for folder, subfolders, names in os.walk(target):
        # Version control and Python write into these during read-only work.
        subfolders[:] = sorted(
            name for name in subfolders if not name.startswith(".") and name != "__pycache__"
        )
        yield from filter(Path.is_file, (Path(folder, name) for name in sorted(names)))


def _relative(path: Path, folder: Path) -> str:
    located = path.parent.resolve() / path.name
    try:
        return Path(os.path.relpath(located, folder.resolve())).as_posix()
    except ValueError:  # Windows has no relative path to another drive.
        return located.as_posix()


def read_index(path: Path) -> Index:
    data = storage.read_stored(path)
    entries = inputs.items(data.get("segments"), f"{path}: segments")
    if not entries:
        inputs.refuse(f"{path}: segments", entries, word("wanted_segment"))
    segments = [
        _segment(entry, f"{path}: segments[{number}]", number)
        for number, entry in enumerate(entries)
    ]
    target = {}
    for number, entry in enumerate(inputs.items(data.get("target", []), f"{path}: target")):
        field = f"{path}: target[{number}]"
        hashed = inputs.mapping(entry, field)
        inputs.text(hashed.get("path"), f"{field}.path")
        target[path.parent / hashed["path"]] = _sha256(hashed.get("sha256"), f"{field}.sha256")
    return Index(segments, target)


def _segment(value: object, field: str, number: int) -> Segment:
    entry = inputs.mapping(value, field)
    return Segment(
        source=str(entry.get("source", "")),
        label=inputs.text(entry.get("label", f"{LABEL_PREFIX}{number + 1}"), f"{field}.label"),
        offset=inputs.count(entry.get("offset"), f"{field}.offset"),
        length=inputs.count(entry.get("length"), f"{field}.length"),
        sha256=_sha256(entry.get("sha256"), f"{field}.sha256"),
    )


def _sha256(value: object, field: str) -> str:
    written = inputs.text(value, field).lower()
    if not re.fullmatch("[0-9a-f]{64}", written):
        inputs.refuse(field, value, word("wanted_digest"))
    return written


def read_report(path: Path) -> bytes:
    if not path.is_file():
        raise InputError(word("input_unreadable", path=path, reason=word("ENOENT")))
    return path.read_bytes()


def verify(report: bytes, index: Index, originals: Sequence[Path]) -> list[Comparison]:
    if originals and len(originals) != len(index.segments):
        raise InputError(word("file_count", segments=len(index.segments), files=len(originals)))
    comparisons = []
    for number, segment in enumerate(index.segments):
        original = storage.read_bytes(originals[number]) if originals else None
        comparisons.append(Comparison(segment.label, _compare(report, segment, original)))
    return comparisons


def _compare(report: bytes, segment: Segment, original: bytes | None) -> str:
    end = segment.offset + segment.length
    if end > len(report):
        return "cut_short"
    data = report[segment.offset : end]
    if storage.digest(data) != segment.sha256:
        return "other_digest"
    if original is None:
        return "same_digest"
    return "same_bytes" if data == original else "other_bytes"
