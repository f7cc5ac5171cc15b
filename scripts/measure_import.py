#!/usr/bin/env python3
"""Imports and builds every skill under a folder, and counts what holds.

Usage: python scripts/measure_import.py [--structured] CORPUS

Without --structured, each skill is imported verbatim, with and without --split.
Each skill gets projects of its own in a temporary folder. Nothing in CORPUS is run or changed.
"""

import argparse
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

from skillsmith.api import build, lint
from skillsmith.jobs.importing.run import Imported, NotImported, Options, import_skills
from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import YamlError, parse
from skillsmith.workspace.discovery import ENTRY, discover
from skillsmith.workspace.editor_files import is_editor_file

GOAL = 0.99
PARTS = re.compile(rb"(?:\xef\xbb\xbf)?\s*---[ \t]*\r?\n(.*?)^---[ \t]*\r?$\n?(.*)", re.S | re.M)
LINK_TARGET = re.compile(r"""(\]\(\s*|\]:\s*|(?:href|src)=["'])[^\s)"']*""")


def parts(folder: Path) -> tuple[Any, bytes]:
    """The frontmatter's values, and the body."""
    found = PARTS.match((folder / ENTRY).read_bytes())
    try:
        root = parse(found[1].decode()).root if found else None
    except YamlError:
        root = None
    return to_data(root) if root else None, found[2] if found else b""


def files(folder: Path) -> dict[str, tuple[bytes, int]]:
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), path.stat().st_mode)
        for path in folder.rglob("*")
        if path.is_file() and not any(map(is_editor_file, path.parts)) and path != folder / ENTRY
    }


def lines(texts: list[bytes]) -> Counter[str]:
    """Without link targets, which a split has to change."""
    joined = b"\n".join(texts).decode(errors="replace")
    return Counter(LINK_TARGET.sub(r"\1", line) for line in joined.splitlines())


def faults(folder: Path) -> Counter[tuple[str, str]]:
    found = lint([folder], cache=False).findings
    return Counter((f.severity, f.rule) for f in found if f.severity != "info")


def moved_in(root: Path, project: Path, options: Options) -> tuple[Imported | NotImported, Path]:
    project.mkdir()
    (outcome,) = import_skills(root, options, project)
    if isinstance(outcome, NotImported):
        return outcome, project
    return outcome, project / "skills" / build(project).skills[0]


def measure(root: Path, scratch: Path, counts: Counter[str], shares: list[float]) -> list[str]:
    """Returns what went wrong."""
    outcome, whole = moved_in(root, scratch / "whole", Options())
    if isinstance(outcome, NotImported):
        return [f"refused: {outcome.cause}"]
    if (parts(root), files(root)) != (parts(whole), files(whole)):
        return ["the build differs from the original"]
    counts["survive import and build"] += 1
    outcome, split = moved_in(root, scratch / "split", Options(split=True))
    if isinstance(outcome, NotImported) or outcome.split is None:
        counts["are harmed or refused by --split"] += 1
        return [f"not split: {outcome}"]
    result = outcome.split
    counts["stay over budget"] += result.obstacle is not None
    if not result.moved:
        return []
    counts["are split"] += 1
    shares.append(result.tokens_after / result.tokens_before)
    texts = [parts(split)[1], *((split / path).read_bytes() for path in result.moved)]
    lost = lines([parts(root)[1]]) - lines(texts)
    new = faults(split) - faults(whole)
    errors = [rule for severity, rule in new if severity == "error"]
    counts["are harmed or refused by --split"] += bool(lost or errors)
    counts["have a new lint warning"] += len(errors) < len(new)
    return [f"lost the line {line!r}" for line in lost] + [f"new {s}: {rule}" for s, rule in new]


def measure_structured(root: Path, scratch: Path, counts: Counter[str]) -> list[str]:
    outcome, output = moved_in(root, scratch / "structured", Options(structured=True))
    if isinstance(outcome, NotImported):
        counts["are refused"] += 1
        return [f"refused: {outcome.cause}"]
    if (parts(root)[1], files(root)) != (parts(output)[1], files(output)):
        counts["differ after a build"] += 1
        return ["the build differs from the original"]
    counts["survive import and build"] += 1
    return []


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure `skillsmith import` on many skills.")
    parser.add_argument("corpus", type=Path, help="a folder with skills at any depth")
    parser.add_argument("--structured", action="store_true", help="measure import --structured")
    given = parser.parse_args()
    roots = list(map(Path, discover([given.corpus]).skills))
    counts: Counter[str] = Counter()
    shares: list[float] = []
    for root in roots:
        with tempfile.TemporaryDirectory() as scratch:
            if given.structured:
                found = measure_structured(root, Path(scratch).resolve(), counts)
            else:
                found = measure(root, Path(scratch).resolve(), counts, shares)
            for fault in found:
                print(f"{root}: {fault}", flush=True)
    print(f"Of {len(roots)} skills:")
    for what, count in counts.items():
        print(f"{count:6} {what}")
    if shares:
        print(f"A split router keeps {median(shares):.0%} of its tokens, at the median.")
    survive = counts["survive import and build"] >= GOAL * len(roots) > 0
    harmed = counts["are harmed or refused by --split"] + counts["differ after a build"]
    return int(not survive or harmed > 0)


if __name__ == "__main__":
    sys.exit(main())
