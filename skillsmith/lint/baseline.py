"""A record of known findings, so that only new ones fail."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from skillsmith.build.stored import read_stored
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.finding import Finding
from skillsmith.core.location import display_path
from skillsmith.lint.fingerprints import Fingerprint, fingerprints, unmatched
from skillsmith.lint.policy import Coverage
from skillsmith.workspace import atomic

VERSION = 1


def _entries(findings: Iterable[Finding], baseline: Path) -> list[Fingerprint]:
    return fingerprints(findings, os.path.realpath(baseline.parent))


def _by_baseline(findings: Iterable[Finding], coverage: Coverage) -> dict[Path, list[Finding]]:
    groups: dict[Path, list[Finding]] = {path: [] for path in coverage.baselines}
    for finding in findings:
        if path := coverage.baseline_of(finding.location.path):
            groups.setdefault(path, []).append(finding)
    return groups


def without_baselines(findings: Sequence[Finding], coverage: Coverage) -> tuple[list[Finding], int]:
    """The other findings, and the number of entries whose fault this run shows to be gone.

    Each entry excuses one finding: the same in all respects, else in message, else in line.
    """
    known: set[Finding] = set()
    dead = 0
    for path, group in _by_baseline(findings, coverage).items():
        new, unused = dict(zip(group, _entries(group, path), strict=True)), _read(path)
        for ignoring in ((), ("text",), ("about",)):
            new, unused = unmatched(new, unused, *ignoring)
        known |= set(group) - new.keys()
        dead += sum(_is_covered(entry, path, coverage) for entry in unused)
    return [finding for finding in findings if finding not in known], dead


def _is_covered(entry: Fingerprint, baseline: Path, coverage: Coverage) -> bool:
    path = os.path.join(os.path.realpath(baseline.parent), entry.path)
    return coverage.covers(os.path.normpath(path), entry.rule)


def write_baselines(findings: Iterable[Finding], coverage: Coverage) -> dict[Path, int]:
    """Gives the number of findings that went into each file. Advice is not recorded."""
    groups = _by_baseline((finding for finding in findings if finding.severity != "info"), coverage)
    texts = {path: _renewed(path, group, coverage) for path, group in groups.items()}
    for path, text in texts.items():
        atomic.write_file(path, text.encode())
    return {path: len(group) for path, group in groups.items()}


def _renewed(path: Path, findings: list[Finding], coverage: Coverage) -> str:
    """An entry stays unless this run shows that it is mended."""
    kept = Counter(
        entry
        for entry in (_read(path) if path.exists() and path.stat().st_size else [])
        if not _is_covered(entry, path, coverage)
    )
    entries = sorted((kept | Counter(_entries(findings, path))).elements())
    rows = ",\n".join(f"  {json.dumps(entry._asdict())}" for entry in entries)
    return f'{{"version": {VERSION}, "findings": [\n{rows}\n]}}\n'


def _read(path: Path) -> list[Fingerprint]:
    if not path.exists():
        advice = "write it with --write-baseline"
        raise SkillsmithError(f"the baseline {display_path(path)} does not exist; {advice}")
    advice = "restore the baseline, or name another file for it"
    return read_stored(path, VERSION, _decoded, advice)


def _decoded(data: Any) -> list[Fingerprint]:
    return [
        Fingerprint(*(str(entry[key]) for key in Fingerprint._fields)) for entry in data["findings"]
    ]
