"""The end of a text report: counts by rule and by folder, the next step, and the closing line."""

import os
from collections import Counter
from collections.abc import Iterable

from skillsmith.core.finding import SEVERITIES, Finding
from skillsmith.core.location import display_path
from skillsmith.core.printable import one_line
from skillsmith.core.suggest import counted
from skillsmith.lint.run import Report

_MOST_FOLDERS = 10


def by_rule(findings: Iterable[Finding]) -> str:
    """One row for each rule, the gravest and most frequent first."""
    counts = Counter((finding.severity, finding.rule) for finding in findings)
    order = sorted(counts, key=lambda key: (SEVERITIES.index(key[0]), -counts[key], key[1]))
    return "".join(f"{counts[key]:>6}  {key[0]:<8} {key[1]}\n" for key in order)


def by_folder(report: Report, findings: Iterable[Finding]) -> str:
    counts = Counter(skill_of(report, finding) for finding in findings).most_common()
    rows = [(count, one_line(display_path(folder))) for folder, count in counts[:_MOST_FOLDERS]]
    if rest := counts[_MOST_FOLDERS:]:
        rows.append((sum(count for _, count in rest), f"in {counted(len(rest), 'other folder')}"))
    return "".join(f"{count:>6}  {name}\n" for count, name in rows)


def skill_of(report: Report, finding: Finding) -> str:
    """The folder of the finding's skill, or else of its file."""
    folder = own = os.path.dirname(finding.location.path)
    while folder not in report.coverage.skills:
        if folder == (folder := os.path.dirname(folder)):
            return own
    return folder


def next_step(findings: list[Finding]) -> str:
    first = by_rule(findings).split()[2]
    step = f"add --select {first} to see that rule's findings alone"
    if any(finding.fix for finding in findings):
        step = f"add --fix for the certain repairs, then {step.removeprefix('add ')}"
    later = "To fail only on new findings, add --since REF, such as --since origin/main."
    return f"Next: {step}.\n{later}\n"


def closing(report: Report, verbose: bool) -> str:
    counts = Counter(finding.severity for finding in report.findings)
    subjects = [counted(report.skills, "skill")] if report.skills or not report.documents else []
    subjects += [counted(report.documents, "document")] if report.documents else []
    found = [counted(counts[name], name) for name in ("error", "warning") if counts[name]]
    parts = [f"Checked {' and '.join(subjects)}: {', '.join(found) or 'no errors or warnings'}."]
    parts += [f"{counted(counts['info'], 'note')}."] * bool(verbose and counts["info"])
    parts += [f"{report.baselined:,} more in the baseline."] * bool(report.baselined)
    parts += [f"{report.earlier:,} more from before this change."] * bool(report.earlier)
    if fixable := sum(1 for finding in report.findings if finding.fix):
        parts.append(f"--fix mends {fixable:,}.")
    for state in ("confirmed", "skipped"):
        totals = ((getattr(tally, state), kind[:-1]) for kind, tally in report.checked.items())
        names = [counted(total, kind) for total, kind in totals if total or state == "confirmed"]
        if state == "skipped" and report.fixtures:
            names.append(counted(report.fixtures, "test fixture"))
        if names:
            listing = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
            parts.append(f"{state.capitalize()} {listing}.")
    if not verbose:
        parts.append(f"--verbose adds {'the reasons, and ' * bool(report.skipped)}advice.")
    return " ".join(parts) + "\n"
