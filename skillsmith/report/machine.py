"""Findings for programs: JSON, SARIF 2.1.0 and GitHub's workflow commands."""

import json
import os
from functools import cache
from typing import Any

from skillsmith import __version__
from skillsmith.core.finding import Finding
from skillsmith.core.location import Location, display_path, relative_path
from skillsmith.core.printable import printable
from skillsmith.lint.registry import load_rule
from skillsmith.lint.run import Report
from skillsmith.workspace.settings import up_to_repository

_SARIF_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
_LONGEST_DESCRIPTION = 1024
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}


def render_json(report: Report, *, verbose: bool) -> str:
    shown = cache(display_path)
    rows = []
    for finding in report.findings:
        row: dict[str, Any] = {
            "rule": finding.rule,
            "severity": finding.severity,
            "path": shown(finding.location.path),
            "line": finding.location.line,
            "column": finding.location.column,
            "message": finding.message,
            "fixable": finding.fix is not None,
        }
        if finding.source:
            row["source"] = {"path": shown(finding.source.path), "line": finding.source.line}
        rows.append(f"\n  {json.dumps(row)}")
    checked = {kind: tally._asdict() for kind, tally in report.checked.items()}
    head = {"version": 1, "skills": report.skills, "fixtures": report.fixtures, "checked": checked}
    head |= {"dead_baseline_entries": report.dead_entries} if report.dead_entries else {}
    if verbose:
        head["skipped"] = [
            {"kind": kind, "path": shown(at.path), "line": at.line, "column": at.column}
            | {"text": text, "reason": reason}
            for at, kind, text, reason in report.skipped
        ]
    return f'{json.dumps(head)[:-1]}, "findings": [{",".join(rows)}]}}\n'


def render_sarif(report: Report) -> str:
    names = sorted({finding.rule for finding in report.findings})
    driver = {
        "name": "skillsmith",
        "version": __version__,
        "rules": [_sarif_rule(n) for n in names],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [
            _sarif_result(finding, names.index(finding.rule)) for finding in report.findings
        ],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _sarif_rule(name: str) -> dict[str, Any]:
    from skillsmith.lint.examples import explanation

    rule = load_rule(name)
    reasons = " ".join(explanation(rule.doc).reasons.split()) or rule.summary
    return {
        "id": name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": reasons[:_LONGEST_DESCRIPTION]},
        "help": {"text": f"{reasons} For examples, run: skillsmith explain {name}"},
        "defaultConfiguration": {"level": _SARIF_LEVELS[rule.severity]},
    }


def _sarif_result(finding: Finding, index: int) -> dict[str, Any]:
    from urllib.parse import quote

    place = finding.location
    region = {"startLine": place.line, "startColumn": place.column}
    region |= {"endColumn": place.column + place.length} if place.length else {}
    uri = quote(_from_the_repository(place.path), errors="surrogateescape")
    # SARIF reads brackets in a message as a link, which a skill's text must not become.
    text = printable(finding.message).replace("](", "\\](")
    return {
        "ruleId": finding.rule,
        "ruleIndex": index,
        "level": _SARIF_LEVELS[finding.severity],
        "message": {"text": text},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


def render_github(report: Report, *, verbose: bool) -> str:
    return "".join(
        github_annotation(_GITHUB_LEVELS[one.severity], one.location, one.rule, one.message)
        for one in report.findings
        if verbose or one.severity != "info"
    )


def github_annotation(level: str, place: Location, title: str, message: str) -> str:
    file = _escaped(_from_the_repository(place.path)).replace(":", "%3A").replace(",", "%2C")
    where = f"file={file},line={place.line},col={place.column},title={title}"
    return f"::{level} {where}::{_escaped(message)}\n"


def _from_the_repository(path: str) -> str:
    """GitHub reads a path from the root of the repository, wherever the command ran."""
    return relative_path(path, _root_above(os.getcwd()))


@cache
def _root_above(folder: str) -> str:
    *_, top = up_to_repository(folder)
    return top if os.path.lexists(os.path.join(top, ".git")) else folder


def _escaped(text: str) -> str:
    """The runner also obeys its older `##[command]` form, anywhere in a line."""
    escaped = text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    return printable(escaped).replace("##[", "## [")
