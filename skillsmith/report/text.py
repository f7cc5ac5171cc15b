"""Findings as a person reads them: the message, the line, and the place underlined."""

import unicodedata
from collections import Counter

from skillsmith.core.finding import SEVERITIES, Finding
from skillsmith.core.printable import one_line
from skillsmith.core.suggest import counted
from skillsmith.lint.run import Report
from skillsmith.workspace.textfile import Lines

_COLOURS = {"error": "1;31", "warning": "1;33", "info": "1;36", "frame": "34", "title": "1"}
_BEFORE, _WIDTH = 70, 120


def render_text(report: Report, *, verbose: bool, colour: bool) -> str:
    lines = Lines()
    shown = [finding for finding in report.findings if verbose or finding.severity != "info"]
    parts = [_finding(finding, lines.at(finding.location), colour) for finding in shown]
    return "\n".join([*parts, _closing(report, verbose)])


def render_summary(report: Report, *, verbose: bool) -> str:
    """One row for each rule, the gravest and most frequent first."""
    counts = Counter(
        (f.severity, f.rule) for f in report.findings if verbose or f.severity != "info"
    )
    order = sorted(counts, key=lambda key: (SEVERITIES.index(key[0]), -counts[key], key[1]))
    rows = [f"{counts[key]:>6}  {key[0]:<8} {key[1]}\n" for key in order]
    return "".join(rows) + "\n" * bool(rows) + _closing(report, verbose)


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
    return text.rstrip(), _cells(before), max(_cells(marked), 1)


def _cells(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text
    )


def _closing(report: Report, verbose: bool) -> str:
    counts = Counter(finding.severity for finding in report.findings)
    subjects = [counted(report.skills, "skill")] if report.skills or not report.documents else []
    subjects += [counted(report.documents, "document")] if report.documents else []
    found = [counted(counts[name], name) for name in ("error", "warning") if counts[name]]
    text = f"Checked {' and '.join(subjects)}: {', '.join(found) or 'no errors or warnings'}."
    if report.baselined:
        text += f" {report.baselined:,} more in the baseline."
    if fixable := sum(1 for finding in report.findings if finding.fix):
        text += f" --fix mends {fixable:,}."
    if counts["info"]:
        text += f" {counted(counts['info'], 'note')}{'' if verbose else ' with --verbose'}."
    return text + "\n"
