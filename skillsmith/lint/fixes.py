"""Applies the repairs that are certain, changing only the bytes in question."""

import codecs
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from skillsmith.core.finding import Finding, Fix
from skillsmith.workspace import atomic
from skillsmith.workspace.discovery import MANIFEST
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes


class Repair(NamedTuple):
    path: str
    before: bytes
    after: bytes
    mode_before: int
    mode_after: int
    fixes: int


def plan_repairs(findings: Iterable[Finding]) -> list[Repair]:
    by_path: dict[str, set[Fix]] = {}
    for finding in findings:
        if finding.fix:
            by_path.setdefault(finding.fix.location.path, set()).add(finding.fix)
    planned = (_repair(path, fixes) for path, fixes in sorted(by_path.items()) if _may_touch(path))
    return [repair for repair in planned if repair]


def apply(repair: Repair) -> bool:
    """False if the file changed since the repair was planned."""
    try:
        if read_bytes(repair.path) != repair.before:
            return False
    except Unreadable:
        return False
    if repair.after == repair.before:
        os.chmod(repair.path, repair.mode_after)
    else:
        atomic.write_file(Path(repair.path), repair.after, repair.mode_after)
    return True


def _may_touch(path: str) -> bool:
    """Never through a symlink, and never in generated output, even where its source is absent."""
    from skillsmith.build.compare import was_generated
    from skillsmith.build.manifest import read_manifest

    if os.path.realpath(path) != path:
        return False
    return not any(
        was_generated(folder) or folder.name in read_manifest(folder.parent / MANIFEST).skills
        for folder in Path(path).parents
    )


def _repair(path: str, fixes: set[Fix]) -> Repair | None:
    try:
        before = read_bytes(path)
    except Unreadable:
        return None
    actions = {fix.action for fix in fixes}
    after, count = before, len(actions - {"replace"})
    if "replace" in actions and not decode(before).encoding:
        after, replaced = _replace(before, [fix for fix in fixes if fix.action == "replace"])
        count += replaced
    if "drop-bom" in actions:
        after = after.removeprefix(codecs.BOM_UTF8)
    if "unix-newlines" in actions:
        after = after.replace(b"\r\n", b"\n")
    mode = os.stat(path).st_mode & 0o7777
    wanted = mode | (mode & 0o444) >> 2 if "make-executable" in actions else mode
    is_changed = (after, wanted) != (before, mode)
    return Repair(path, before, after, mode, wanted, count) if is_changed else None


def _replace(data: bytes, fixes: list[Fix]) -> tuple[bytes, int]:
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    text = data[len(mark) :].decode()
    starts = [0, *(found.end() for found in re.finditer(r"\r\n|\r|\n", text))]
    newline = "\r\n" if "\r\n" in text[: starts[1] if starts[1:] else 0] else "\n"
    count, limit = 0, len(text)
    for fix in sorted(fixes, reverse=True):
        if fix.location.line > len(starts):
            continue
        start = starts[fix.location.line - 1] + fix.location.column - 1
        old, new = fix.old.replace("\n", newline), fix.new.replace("\n", newline)
        if text.startswith(old, start) and start + len(old) <= limit:
            text = text[:start] + new + text[start + len(old) :]
            count, limit = count + 1, start
    return mark + text.encode(), count
