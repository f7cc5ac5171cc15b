"""A record of known findings, so that only new ones fail."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from skillsmith.build.stored import read_stored
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.finding import Finding
from skillsmith.core.location import display_path
from skillsmith.lint.policy import Coverage
from skillsmith.workspace import atomic
from skillsmith.workspace.textfile import FindingLines

VERSION = 1


class _Entry(NamedTuple):
    """No line number, so that moved lines still match."""

    path: str
    rule: str
    about: str
    """The message without its advice and its counts, which change with any edit."""
    text: str
    """A digest of the line, which matches even where a release words the message anew."""


def _entries(findings: Iterable[Finding], baseline: Path) -> list[_Entry]:
    base, lines = os.path.realpath(baseline.parent), FindingLines()
    entries = []
    for finding in findings:
        fault = finding.message.partition("; ")[0]
        about = re.sub(r"(?<![\w./-])\d[\d,]*(?![\w/-]|\.\w)", "N", fault)
        line = lines.at(finding.location)
        start = finding.location.column - 1
        marked = f"{' '.join(line.split())}\n{line[start : start + finding.location.length]}"
        path = Path(os.path.relpath(finding.location.path, base)).as_posix()
        digest = hashlib.sha256(marked.encode()).hexdigest()[:12]
        entries.append(_Entry(path, finding.rule, about.partition(" (source: ")[0], digest))
    return entries


def _by_baseline(findings: Iterable[Finding], coverage: Coverage) -> dict[Path, list[Finding]]:
    groups: dict[Path, list[Finding]] = {path: [] for path in coverage.baselines}
    for finding in findings:
        if path := coverage.baseline_of(finding.location.path):
            groups.setdefault(path, []).append(finding)
    return groups


def without_baselines(findings: Sequence[Finding], coverage: Coverage) -> list[Finding]:
    groups = _by_baseline(findings, coverage)
    known = {finding for path, group in groups.items() for finding in _known(group, path)}
    return [finding for finding in findings if finding not in known]


def _known(findings: list[Finding], path: Path) -> list[Finding]:
    """Each entry excuses one finding: the same in all respects, else in message, else in line."""
    unused = _read(path)
    new = dict(zip(findings, _entries(findings, path), strict=True))
    for blurred in ({}, {"text": ""}, {"about": ""}):
        spare: dict[_Entry, list[_Entry]] = {}
        for entry in unused:
            spare.setdefault(entry._replace(**blurred), []).append(entry)
        for finding, entry in list(new.items()):
            if alike := spare.get(entry._replace(**blurred)):
                alike.pop()
                del new[finding]
        unused = [entry for alike in spare.values() for entry in alike]
    return [finding for finding in findings if finding not in new]


def write_baselines(findings: Iterable[Finding], coverage: Coverage) -> dict[Path, int]:
    """Gives the number of findings that went into each file. Advice is not recorded."""
    groups = _by_baseline((finding for finding in findings if finding.severity != "info"), coverage)
    texts = {path: _renewed(path, group, coverage) for path, group in groups.items()}
    for path, text in texts.items():
        atomic.write_file(path, text.encode())
    return {path: len(group) for path, group in groups.items()}


def _renewed(path: Path, findings: list[Finding], coverage: Coverage) -> str:
    """An entry stays unless this run shows that it is mended."""
    base = os.path.realpath(path.parent)
    kept = Counter(
        entry
        for entry in (_read(path) if path.exists() and path.stat().st_size else [])
        if not coverage.covers(os.path.normpath(os.path.join(base, entry.path)), entry.rule)
    )
    entries = sorted((kept | Counter(_entries(findings, path))).elements())
    rows = ",\n".join(f"  {json.dumps(entry._asdict())}" for entry in entries)
    return f'{{"version": {VERSION}, "findings": [\n{rows}\n]}}\n'


def _read(path: Path) -> list[_Entry]:
    if not path.exists():
        advice = "write it with --write-baseline"
        raise SkillsmithError(f"the baseline {display_path(path)} does not exist; {advice}")
    advice = "restore the baseline, or name another file for it"
    return read_stored(path, VERSION, _decoded, advice)


def _decoded(data: Any) -> list[_Entry]:
    return [_Entry(*(str(entry[key]) for key in _Entry._fields)) for entry in data["findings"]]
