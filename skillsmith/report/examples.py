"""The results of `skillsmith test`: as text, as JSON, and as GitHub's workflow commands."""

import difflib
import json
from typing import Any

from skillsmith.core.location import Location, display_path
from skillsmith.core.printable import one_line
from skillsmith.core.suggest import counted, listed
from skillsmith.jobs.testing.results import ExampleReport, ExampleResult, Failure
from skillsmith.report.machine import github_annotation

_COLOURS = {"passed": "32", "failed": "1;31", "updated": "33", "-": "31", "+": "32"}
_MOST_ROWS, _WIDTH, _MOST_OUTPUT = 40, 200, 10_000


def render_result(result: ExampleResult, *, colour: bool) -> str:
    def paint(role: str, text: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour and role in _COLOURS else text

    rows = [f"{paint(result.status, f'{result.status:7}')} {one_line(_place(result.location))}"]
    for failure in result.failures:
        rows.append(one_line(f"  {_place(failure.source or failure.location)}: {failure.message}"))
        rows += [f"    {paint(row[:1], one_line(row))}".rstrip() for row in _details(failure)]
    rows += [f"  {one_line(result.note)}"] * bool(result.note)
    return "".join(f"{row}\n" for row in rows)


def render_closing(report: ExampleReport) -> str:
    rows = []
    if report.results:
        if untested := report.without_examples:
            names = listed(map(display_path, untested))
            rows.append(one_line(f"No example in {counted(len(untested), 'skill')}: {names}."))
        counts = [f"{report.count('passed'):,} passed", f"{report.count('failed'):,} failed"]
        counts += [f"{report.count('updated'):,} updated"] * bool(report.count("updated"))
        skills = counted(len(report.skills) - len(untested), "skill")
        examples = counted(len(report.results), "example")
        rows.append(f"Ran {examples} of {skills}: {', '.join(counts)}.")
    return "".join(f"{row}\n" for row in rows)


def behind_message(folder: str) -> str:
    fault = f"{display_path(folder)} is behind its source, which was therefore not tested"
    return f"{fault}; run `skillsmith build`"


def _place(location: Location) -> str:
    return f"{display_path(location.path)}:{location.line}"


def _details(failure: Failure) -> list[str]:
    """The difference, with `-` for what was expected; or what a command printed until its end."""
    if failure.command and failure.renewed is not None:
        old, new = failure.command.expected, failure.renewed
        changes = list(difflib.unified_diff(old, new, lineterm="", n=2))[3:]
        rows = ["  ..." if row.startswith("@@") else f"{row[0]} {row[1:]}" for row in changes]
    else:
        rows = [f"| {row}" for row in failure.output.splitlines()[:5]]
    rest = [f"and {counted(len(rows) - _MOST_ROWS, 'more line')}"] * (len(rows) > _MOST_ROWS)
    return [row[:_WIDTH] + "…" * (len(row) > _WIDTH) for row in rows[:_MOST_ROWS]] + rest


def render_json(report: ExampleReport) -> str:
    examples = [
        {"skill": display_path(result.skill), **_json_place(result.location)}
        | {"status": result.status, "failures": list(map(_json_failure, result.failures))}
        | ({"note": result.note} if result.note else {})
        for result in report.results
    ]
    data = {
        "version": 1,
        "skills": len(report.skills),
        "passed": report.count("passed"),
        "failed": report.count("failed"),
        "updated": report.count("updated"),
        "offline": report.is_offline,
        "without_examples": list(map(display_path, report.without_examples)),
        "behind": list(map(display_path, report.behind)),
        "examples": examples,
    }
    return json.dumps(data, indent=1) + "\n"


def _json_place(location: Location) -> dict[str, Any]:
    return {"path": display_path(location.path), "line": location.line}


def _json_failure(failure: Failure) -> dict[str, Any]:
    row = {"cause": failure.cause, **_json_place(failure.location), "message": failure.message}
    if command := failure.command:
        row |= {"command": command.text, "command_line": command.line}
        row |= {"expected": "\n".join(command.expected), "output": failure.output[:_MOST_OUTPUT]}
        row["exit_code"] = failure.exit_code
    return row | ({"source": _json_place(failure.source)} if failure.source else {})


def render_github(result: ExampleResult) -> str:
    return "".join(
        github_annotation(
            "error" if result.status == "failed" else "notice",
            failure.source or failure.location,
            f"example {result.status}",
            "\n".join(filter(None, [failure.message, *_details(failure), result.note])),
        )
        for failure in result.failures
    )
