#!/usr/bin/env python3
"""Checks the docs of real programs against those programs, unchanged and with planted errors.

Each is checked against its capture and, if it is written in Python, against its source. Linux only:
it needs git, npm, micromamba and bubblewrap. WORK keeps the programs and the planted errors.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from real_programs.install import Program, install, programs, run_isolated
from real_programs.planting import KINDS, Planted, plant, with_errors

from skillsmith.api import Finding, SkillsmithError, lint

TARGETS = {"capture": 0.95, "source": 0.8}
PRECISION = 0.9


def planted_errors(program: Program) -> list[Planted]:
    kept = program.home / "planted.json"
    if not kept.exists():
        kept.write_text(json.dumps(plant(program)), "utf-8")
    return [Planted(*one) for one in json.loads(kept.read_text("utf-8"))]


def captured(program: Program, again: bool) -> Path:
    kept = program.home / "capture.json"
    if again or not kept.exists():
        command = [sys.executable, "-m", "skillsmith", "capture", "--", str(program.executable)]
        done = run_isolated(command, 1800)
        sys.stderr.write(done.stderr.decode())
        kept.write_bytes(done.stdout)
    return kept


def findings(program: Program, project: Path, against: Path) -> list[Finding]:
    documents = [project / path.relative_to(program.project) for path in program.documents()]
    config = program.home / "settings.toml"
    config.write_text("", "utf-8")  # keeps the project's own settings out of the run
    try:
        report = lint(documents, against=against, command=program.name, config=config, advice=False)
    except SkillsmithError as error:
        print(f"  {error}")
        return []
    return [finding for finding in report.findings if finding.severity != "info"]


def missed(program: Program, against: Path, planted: list[Planted]) -> list[Planted]:
    """The errors go into a copy of the whole project, since its source is evidence too."""
    with tempfile.TemporaryDirectory(dir=program.home) as work:
        shutil.copytree(program.project, work, True, copy_function=os.link, dirs_exist_ok=True)
        for path in program.documents():
            name = path.relative_to(program.project).as_posix()
            text = with_errors(path.read_text("utf-8"), [p for p in planted if p.document == name])
            Path(work, name).unlink()
            Path(work, name).write_text(text, "utf-8")
        found = findings(program, Path(work), against)
    return [one for one in planted if not any(_names(finding, one) for finding in found)]


def _names(finding: Finding, one: Planted) -> bool:
    path, line, *_ = finding.location
    is_there = Path(path).as_posix().endswith(f"/{one.document}") and line == one.line
    return is_there and one.word in finding.message.partition(";")[0]


def measure(program: Program, against: Path) -> Counter[str]:
    planted = planted_errors(program)
    misses = missed(program, against, planted)
    counts = Counter(one.kind for one in planted)
    counts.update(planted=len(planted), found=len(planted) - len(misses))
    for one in misses:
        print(f"  missed {one.kind} {one.word}, {one.document}:{one.line}")
    for finding in findings(program, program.project, against):
        if finding.rule == "program-never-shown":  # about the run, and no claim on the docs
            print(f"  warned: {finding.message}")
            continue
        name = Path(finding.location.path).relative_to(program.project).as_posix()
        is_true = (place := f"{name}:{finding.location.line}") in program.confirmed
        counts.update(reported=1, true=is_true)
        if not is_true:
            print(f"  false {finding.rule}, {place}: {finding.message[:120]}")
    return counts


def summary(counts: Counter[str]) -> str:
    kinds = ", ".join(f"{counts[kind]} {kind}" for kind in KINDS)
    found = f"found {counts['found']} of {counts['planted']} ({kinds})"
    return f"{found}; on the unchanged docs {counts['true']} of {counts['reported']} are true"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, metavar="WORK")
    parser.add_argument("names", nargs="*", metavar="PROGRAM", help="by default, all")
    parser.add_argument("--only", choices=TARGETS, help="one way of reading the programs")
    parser.add_argument("--keep-captures", action="store_true", help="reuse those in WORK")
    args = parser.parse_args()
    known = programs(args.work.resolve())
    if unknown := set(args.names) - {program.name for program in known}:
        parser.error(f"not in programs.toml: {', '.join(sorted(unknown))}")
    totals: dict[tuple[str, str], Counter[str]] = {}
    for program in (one for one in known if one.name in args.names or not args.names):
        for way in (one for one in TARGETS if args.only in (None, one)):
            if way == "source" and not program.source:
                continue
            install(program)
            source = program.project / program.source
            against = source if way == "source" else captured(program, not args.keep_captures)
            counts = measure(program, against)
            print(f"{program.name} ({program.library}), {way}: {summary(counts)}", flush=True)
            group = "held out" if program.held_out else "tuned on"
            totals.setdefault((group, way), Counter()).update(counts)
    for (group, way), counts in totals.items():
        print(f"All {group}, {way}: {summary(counts)}")
    return any(
        counts["found"] < TARGETS[way] * counts["planted"]
        or counts["true"] < PRECISION * counts["reported"]
        for (_, way), counts in totals.items()
    )


if __name__ == "__main__":
    sys.exit(main())
