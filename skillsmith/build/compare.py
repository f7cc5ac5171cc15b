"""How the files on disk differ from what a build would write."""

import os
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path, PurePosixPath
from typing import Literal

from skillsmith.build.manifest import Record, digest, file_digest, files_in, folder_digest
from skillsmith.build.render import File, Output
from skillsmith.core.location import Location
from skillsmith.parsing.frontmatter import NOTICE
from skillsmith.workspace.textfile import Unreadable, read_bytes

Kind = Literal["outdated", "edited", "missing", "leftover", "foreign", "hand-written"]


@dataclass(frozen=True)
class Difference:
    """`leftover` was written by an earlier build; `foreign` was put there by somebody else."""

    kind: Kind
    path: Path
    wanted: File | None = None
    origin: Location | None = None
    line: int = 1
    """For an edit, the first line that differs."""


def compare(
    folder: Path, output: Output | None, record: Record | None, has_modes: bool = True
) -> list[Difference]:
    """`output` is None where the folder is no longer generated."""
    wanted = output.files if output else {}
    if not os.path.lexists(folder):
        return [Difference("missing", folder / n, file, file.origin) for n, file in wanted.items()]
    if folder.is_symlink() or not folder.is_dir():
        return [Difference("hand-written", folder)] if output else []
    present = files_in(folder)
    written = record.files if record else {}
    if output and output.source.imported and folder_digest(folder) in output.source.imported:
        written = {**written, **_adopted(present, output)}
    elif _is_hand_written(folder, present, record, output):
        if output is None:
            return []
        return [Difference("hand-written", folder, origin=Location(str(output.source.path)))]
    differences = []
    for name in sorted(wanted.keys() | present.keys()):
        file = wanted.get(name)
        if kind := compare_file(present.get(name), file, written.get(name), has_modes):
            line = _first_change(folder / name, file) if kind == "edited" and file else 1
            origin = file.origin if file else None
            differences.append(Difference(kind, folder / name, file, origin, line))
    return differences


def compare_with_record(folder: Path, record: Record) -> list[Difference]:
    """Compare with the manifest alone, for when the source is not available."""
    return [
        Difference("edited" if os.path.lexists(folder / name) else "missing", folder / name)
        for name, written in record.files.items()
        if file_digest(folder / name) != written
    ]


def compare_file(
    path: Path | None, wanted: File | None, written: str | None, has_modes: bool = True
) -> Kind | None:
    if path is None:
        return "missing"
    actual = file_digest(path)
    if wanted is None:
        return "foreign" if written is None else "leftover" if actual == written else "edited"
    if actual != digest(wanted.data):
        return "outdated" if actual == written else "edited"
    same_mode = (
        os.name == "nt" or not has_modes or bool(path.stat().st_mode & 0o100) == wanted.executable
    )
    same_bytes = not wanted.copied or path.read_bytes() == wanted.data
    return None if same_mode and same_bytes else "outdated"


def _first_change(path: Path, wanted: File) -> int:
    actual = path.read_bytes().splitlines() if path.is_file() else []
    pairs = enumerate(zip_longest(actual, wanted.data.splitlines()), 1)
    first = next((number for number, (theirs, ours) in pairs if theirs != ours), 1)
    return max(min(first, len(actual)), 1)


def was_generated(folder: Path) -> bool:
    try:
        return NOTICE.encode() in read_bytes(folder / "SKILL.md")[:200]
    except Unreadable:
        return False


def _adopted(present: dict[str, Path], output: Output) -> dict[str, str]:
    """The files of an imported folder that the source also has, so that they can be replaced."""
    folders = {str(parent) for name in output.files for parent in PurePosixPath(name).parents}
    ours = (n for n in present if n in output.files or n in folders or n.lower() == "skill.md")
    return {name: file_digest(present[name]) for name in ours}


def _is_hand_written(
    folder: Path, present: dict[str, Path], record: Record | None, output: Output | None
) -> bool:
    if not present or was_generated(folder):
        return False
    # Without a source and the "Generated" line, the author now maintains the skill by hand.
    is_taken_over = output is None and "SKILL.md" in present
    if record is None or is_taken_over:
        return True
    # A hand-written skill may have replaced the generated one.
    ours = (file_digest(present[n]) == record.files[n] for n in present if n in record.files)
    return "SKILL.md" in present and len(record.files) > 1 and not any(ours)


def diff(difference: Difference) -> str:
    """A unified diff from what the build would write to the edited file."""
    import difflib

    if difference.path.is_symlink() or not difference.path.is_file():
        return "(no longer a regular file)"
    ours = difference.wanted.data if difference.wanted else b""
    theirs = difference.path.read_bytes()
    if b"\0" in ours or b"\0" in theirs:
        return "(binary content differs)"
    old, new = (data.decode(errors="replace").splitlines() for data in (ours, theirs))
    return "\n".join(difflib.unified_diff(old, new, "generated", "edited", n=1, lineterm=""))
