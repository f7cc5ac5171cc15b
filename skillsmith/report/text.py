"""Findings as a person reads them: the message, the line, and the place underlined."""

import os
from collections.abc import Iterable

from skillsmith.core.finding import Finding
from skillsmith.core.printable import cell_width, one_line
from skillsmith.core.suggest import counted
from skillsmith.lint.run import Report
from skillsmith.report import overview
from skillsmith.workspace.textfile import FindingLines

_COLOURS = {"error": "1;31", "warning": "1;33", "info": "1;36", "frame": "34", "title": "1"}
_LONG_RUN, _MOST_PLACES = 20, 5
_BEFORE, _WIDTH = 70, 120


def render_text(report: Report, *, verbose: bool, colour: bool) -> str:
    lines, shown = FindingLines(), _shown(report, verbose)
    parts = [
        _finding(first, lines.at(first.location), colour) + _repeats(first, rest, verbose)
        for first, *rest in _groups(report, shown)
    ]
    if verbose and report.skipped:
        rows = (f"{s.location}: {s.kind} {s.text}: {s.reason}" for s in report.skipped)
        parts.append("Skipped:\n" + "".join(f"  {one_line(row)}\n" for row in rows))
    if len(shown) >= _LONG_RUN:
        parts.append(f"By rule:\n{overview.by_rule(shown)}")
        parts += [f"By folder:\n{overview.by_folder(report, shown)}", overview.next_step(shown)]
    return "\n".join([*parts, overview.closing(report, verbose)])


def render_summary(report: Report, *, verbose: bool) -> str:
    rows = overview.by_rule(_shown(report, verbose))
    return rows + "\n" * bool(rows) + overview.closing(report, verbose)


def _shown(report: Report, verbose: bool) -> list[Finding]:
    return [finding for finding in report.findings if verbose or finding.severity != "info"]


def _groups(report: Report, findings: list[Finding]) -> Iterable[list[Finding]]:
    """Where a rule names no cause, it is the same message in one skill or in its mirrors."""
    groups: dict[tuple[str, ...], list[Finding]] = {}
    for finding in findings:
        skill = os.path.basename(overview.skill_of(report, finding))
        cause = report.causes.get(finding[:2]) or f"{skill}/{finding.message}"
        groups.setdefault((finding.rule, finding.severity, cause), []).append(finding)
    return groups.values()


def _repeats(first: Finding, rest: list[Finding], verbose: bool) -> str:
    if not rest:
        return ""
    listed = rest if verbose or len(rest) <= _MOST_PLACES + 1 else rest[:_MOST_PLACES]
    rows = [f"= the same cause in {counted(len(rest), 'more place')}:"]
    rows += [f"  {one_line(str(finding.location))}" for finding in listed]
    rows += [f"  and {len(rest) - len(listed):,} more (--verbose lists all)"] * (listed is not rest)
    return "".join(f"{' ' * len(str(first.location.line))} {row}\n" for row in rows)


def _finding(finding: Finding, line: str, colour: bool) -> str:
    def paint(role: str, text: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text

    place = finding.location
    title, _, advice = one_line(finding.message).partition("; ")
    gutter = " " * len(str(place.line))
    rows = [
        paint(finding.severity, f"{finding.severity}[{finding.rule}]")
        + paint("title", f": {title}"),
        f"{gutter}{paint('frame', '-->')} {one_line(str(place))}",
    ]
    if line.strip() and place[1:] != (1, 1, 0):
        text, indent, width = _excerpt(line, place.column - 1, place.length)
        rows += [
            paint("frame", f"{gutter} |"),
            f"{paint('frame', f'{place.line} |')} {text}",
            f"{paint('frame', f'{gutter} |')} {' ' * indent}{paint(finding.severity, '^' * width)}",
        ]
    if advice:
        rows.append(f"{gutter} {paint('frame', '=')} {advice}")
    return "\n".join(rows) + "\n"


def _excerpt(line: str, start: int, length: int) -> tuple[str, int, int]:
    """The part of a line to show, and the indent and width of the mark under it."""
    first = max(start - _BEFORE, 0) if len(line) > _WIDTH else 0
    last = first + _WIDTH
    end = min(start + length, last)
    before, marked, after = (
        one_line(part).replace("\t", "    ")
        for part in (line[first:start], line[start:end], line[end:last])
    )
    before = "..." * bool(first) + before
    text = before + marked + after + "..." * (len(line) > last)
    return text.rstrip(), cell_width(before), max(cell_width(marked), 1)
