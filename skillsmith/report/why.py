"""The answer of `lint --why`."""

from collections.abc import Iterator

from skillsmith.core.location import display_path
from skillsmith.core.printable import one_line
from skillsmith.drift.decision import TABLE, Verdict
from skillsmith.subjects.folder import Folder

_SHIPPED = {
    "project": "a project's own skill, and all of {} travels with it",
    "plugin": "part of a plugin, and all of {} travels with it",
    "collection": "one of a collection, and only {} travels with it",
}


def render_why(found: list[tuple[Folder, list[Verdict]]]) -> str:
    lines = []
    for folder, verdicts in found:
        lines += [_subject(folder), ""]
        lines += [line for verdict in verdicts for line in _verdict(verdict)]
        if not verdicts:
            lines += ["The line names no file, script, flag or tool that lint can check."]
            lines += ["For any other finding there, see `skillsmith explain RULE`.", ""]
    return "\n".join(map(one_line, lines))


def _subject(folder: Folder) -> str:
    if folder.program:
        return f"Checked against {display_path(folder.path(folder.program))}."
    if not folder.entry:
        return f"Checked against the repository {display_path(folder.root)}/."
    shipped = _SHIPPED[folder.shipping.kind].format(f"{display_path(folder.shipping.boundary)}/")
    standard = " The authoring standard applies: it must work alone." * folder.standard
    return f"{folder.folder_name} is {shipped}.{standard}"


def _verdict(verdict: Verdict) -> Iterator[str]:
    claim, row = verdict.claim, verdict.row
    result = f"{verdict.level}[{verdict.rule}]" if verdict.state == "reported" else verdict.state
    yield f"{claim.location}: {claim.kind} {claim.text}: {result}"
    yield from (f"  {item.weight}: {item.text}" for item in verdict.evidence)
    if row:
        yield f"  decided by row {TABLE.index(row) + 1}: {row.title} -> {row.level}"
    yield ""
