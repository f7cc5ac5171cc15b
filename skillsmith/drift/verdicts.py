"""All the verdicts on a folder's documents, and their counts."""

from collections.abc import Collection, Iterator, Sequence

from skillsmith.drift.anchors import anchor_verdicts
from skillsmith.drift.choices import offers
from skillsmith.drift.decision import Verdict
from skillsmith.drift.defaults import default_verdicts
from skillsmith.drift.failing_imports import import_verdicts
from skillsmith.drift.flag_evidence import flag_verdicts
from skillsmith.drift.paths import path_verdicts
from skillsmith.drift.script_paths import script_path_verdicts
from skillsmith.drift.tools import tool_verdicts
from skillsmith.drift.usage import command_verdicts
from skillsmith.drift.variables import variable_verdicts
from skillsmith.subjects.folder import Folder
from skillsmith.subjects.skill import Skill


def all_verdicts(folder: Folder) -> Iterator[Verdict]:
    for pairs in (path_verdicts, anchor_verdicts, flag_verdicts, tool_verdicts, _task_verdicts):
        yield from (verdict for _, verdict in pairs(folder))
    for triples in (command_verdicts, offers, default_verdicts):
        yield from (verdict for verdict, _, _ in triples(folder))
    if isinstance(folder, Skill):
        for found in (import_verdicts, script_path_verdicts, variable_verdicts):
            yield from (item[0] for item in found(folder))


def counted_verdicts(folder: Folder, rules: Collection[str]) -> Iterator[tuple[str, Verdict]]:
    """Those on commands and on paths, as far as their main rules are selected."""
    if "unknown-flag" in rules:
        yield from (("commands", item.verdict) for item in command_verdicts(folder))
    if "unknown-target" in rules:
        yield from (("commands", verdict) for _, verdict in _task_verdicts(folder))
    kinds = {"link": "broken-link" in rules, "path": "missing-file" in rules}
    for _, verdict in path_verdicts(folder) if any(kinds.values()) else ():
        if kinds[verdict.claim.kind]:
            yield "paths", verdict


def _task_verdicts(folder: Folder) -> Sequence[tuple[object, Verdict]]:
    if folder.shipping.kind != "project":
        return ()
    from skillsmith.drift.tasks import task_verdicts

    return task_verdicts(folder)
