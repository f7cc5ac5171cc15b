"""Recognises a finding again after its file was edited."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from skillsmith.core.finding import Finding
from skillsmith.core.location import relative_path
from skillsmith.workspace.textfile import FindingLines


class Fingerprint(NamedTuple):
    """No line number, so that moved lines still match."""

    path: str
    rule: str
    about: str
    """The message without its advice and its counts, which change with any edit."""
    text: str
    """A digest of the line, which matches even where a release words the message anew."""


def fingerprints(findings: Iterable[Finding], base: str) -> list[Fingerprint]:
    """Their paths are relative to the folder `base`."""
    lines = FindingLines()
    entries = []
    for finding in findings:
        fault = finding.message.partition("; ")[0]
        about = re.sub(r"(?<![\w./-])\d[\d,]*(?![\w/-]|\.\w)", "N", fault)
        line = lines.at(finding.location)
        start = finding.location.column - 1
        marked = f"{' '.join(line.split())}\n{line[start : start + finding.location.length]}"
        path = relative_path(finding.location.path, base)
        digest = hashlib.sha256(marked.encode()).hexdigest()[:12]
        entries.append(Fingerprint(path, finding.rule, about.partition(" (source: ")[0], digest))
    return entries


def unmatched(
    new: Mapping[Finding, Fingerprint], known: list[Fingerprint], *ignoring: str
) -> tuple[dict[Finding, Fingerprint], list[Fingerprint]]:
    """What is left of both once each known one has excused one finding that is like it."""
    blank = dict.fromkeys(ignoring, "")
    spare: dict[Fingerprint, list[Fingerprint]] = {}
    for entry in known:
        spare.setdefault(entry._replace(**blank), []).append(entry)
    left = {}
    for finding, entry in new.items():
        if alike := spare.get(entry._replace(**blank)):
            alike.pop()
        else:
            left[finding] = entry
    return left, [entry for alike in spare.values() for entry in alike]
