"""A record of known findings, so that only new ones fail."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from skillsmith import atomic
from skillsmith.errors import SkillsmithError
from skillsmith.finding import Finding
from skillsmith.location import display_path
from skillsmith.textfile import Lines, read_text

VERSION = 1
_MAX_BYTES = 256 * 1024 * 1024


class _Entry(NamedTuple):
    """No line number, so that moved lines still match."""

    path: str
    rule: str
    about: str
    """The message without its advice and its counts, which change with any edit."""
    text: str
    """A digest of the line, which matches even where a release words the message anew."""


def _entries(findings: Iterable[Finding], baseline: Path) -> list[_Entry]:
    base, lines = os.path.realpath(baseline.parent), Lines()
    entries = []
    for finding in findings:
        about = re.sub(
            r"(?<![\w./-])\d[\d,]*(?![\w/-]|\.\w)", "N", finding.message.partition("; ")[0]
        )
        line = lines.at(finding.location)
        start = finding.location.column - 1
        marked = f"{' '.join(line.split())}\n{line[start : start + finding.location.length]}"
        path = Path(os.path.relpath(finding.location.path, base)).as_posix()
        digest = hashlib.sha256(marked.encode()).hexdigest()[:12]
        entries.append(_Entry(path, finding.rule, about.partition(" (source: ")[0], digest))
    return entries


def without_baseline(findings: list[Finding], path: Path) -> list[Finding]:
    """Each entry excuses one finding: the same in all respects, else in message, else in line."""
    known = _read(path)
    open_ = dict(enumerate(_entries(findings, path)))
    for fields in ((0, 1, 2, 3), (0, 1, 2), (0, 1, 3)):
        spare = Counter(tuple(entry[n] for n in fields) for entry in known)
        for index, entry in list(open_.items()):
            if spare[key := tuple(entry[n] for n in fields)] > 0:
                spare[key] -= 1
                del open_[index]
        known = [entry for entry in known if _take(spare, tuple(entry[n] for n in fields))]
    return [findings[index] for index in open_]


def _take(spare: Counter[tuple[str, ...]], key: tuple[str, ...]) -> bool:
    spare[key] -= 1
    return spare[key] >= 0


def write_baseline(
    findings: Iterable[Finding], path: Path, checked: Iterable[str], rules: Collection[str]
) -> int:
    """Entries for other files and rules than this run's are kept. Returns how many are new."""
    base = os.path.realpath(path.parent)
    covered = set(map(Path, checked))
    kept = []
    for entry in _read(path) if path.exists() and path.stat().st_size else []:
        file = Path(os.path.normpath(os.path.join(base, entry.path)))
        if entry.rule not in rules or covered.isdisjoint((file, *file.parents)):
            kept.append(entry)
    fresh = _entries((finding for finding in findings if finding.severity != "info"), path)
    rows = ",\n".join(f"  {json.dumps(entry._asdict())}" for entry in sorted(kept + fresh))
    atomic.write_file(path, f'{{"version": {VERSION}, "findings": [\n{rows}\n]}}\n'.encode())
    return len(fresh)


def _read(path: Path) -> list[_Entry]:
    shown = display_path(path)
    if not path.exists():
        raise SkillsmithError(
            f"the baseline {shown} does not exist; write it with --write-baseline"
        )
    try:
        data = json.loads(read_text(path, _MAX_BYTES))
        if data["version"] != VERSION:
            raise SkillsmithError(f"{shown} has version {data['version']}; upgrade skillsmith")
        return [_Entry(*(str(entry[key]) for key in _Entry._fields)) for entry in data["findings"]]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        cause = (
            f"it is not JSON ({error})"
            if isinstance(error, ValueError)
            else "it lacks version or findings"
        )
        raise SkillsmithError(
            f"{shown} is no baseline: {cause}; restore it, or name another file"
        ) from None
