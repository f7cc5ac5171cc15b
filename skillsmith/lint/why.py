"""The claims on one line of a document, with their evidence and the row that decided each."""

import os
from pathlib import Path

from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.drift.decision import Claim, Verdict
from skillsmith.drift.verdicts import all_verdicts
from skillsmith.lint.gathering import gather
from skillsmith.lint.policy import Choices, Policies
from skillsmith.subjects.folder import Folder


def verdicts_on(
    file: str, line: int, choices: Choices, against: Path | None, command: str | None
) -> list[tuple[Folder, list[Verdict]]]:
    """For the skill that holds the file, and for each set of documents that it is part of."""
    work = gather([file], Policies(choices), against, command, allow_empty=False)
    path = os.path.join(os.path.realpath(os.path.dirname(file) or "."), os.path.basename(file))
    skills = (task.open(work.workspace) for task in work.skills)
    found: list[tuple[Folder, list[Verdict]]] = []
    for folder in (*skills, *(documents for documents, _ in work.document_sets)):
        for document in (one for one in folder.documents if one.path == path):
            if line > (last := len(document.text.rstrip("\n").split("\n"))):
                raise SkillsmithError(f"--why: {display_path(file)} ends at line {last}")
            here = (v for v in all_verdicts(folder) if _is_on(v.claim, path, line))
            found.append((folder, sorted(here, key=lambda verdict: verdict.claim.location)))
    if not found:
        raise SkillsmithError(f"--why: {display_path(file)} is no document that lint checks")
    return found


def _is_on(claim: Claim, path: str, line: int) -> bool:
    first = claim.location.line
    return claim.location.path == path and first <= line <= max(first, claim.last_line)
