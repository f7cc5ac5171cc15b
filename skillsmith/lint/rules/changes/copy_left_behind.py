"""A change edits one of two files that were identical, and not the other.

Only `--since` runs this rule. Copies have the same file name, and one of them is part of a skill.
Files that any two folders may share, such as a licence, do not count.

Failing:
    --- references/dates.md
    Write the year first, then the month, and then the day.
    --- /.codex/skills/demo/references/dates.md
    Write the year first, then the month, and then the day.
    $ git commit
    --- references/dates.md
    Write dates as ISO 8601 does.

Repaired:
    --- /.codex/skills/demo/references/dates.md
    Write dates as ISO 8601 does.
"""

import posixpath

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.change import Changeset
from skillsmith.subjects.file_roles import needs_no_mention
from skillsmith.workspace.discovery import ENTRY

SEVERITY = "warning"
SCOPE = "change"

_SHORTEST = 20


def check(change: Changeset) -> Hits:
    past = change.past
    groups: dict[tuple[str, str], list[str]] = {}
    for name in change.before.files:
        groups.setdefault((past.blobs[name], posixpath.basename(name)), []).append(name)
    for key in dict.fromkeys((past.blobs[n], posixpath.basename(n)) for n in change.edited):
        edited = next(name for name in groups[key] if name in past.edited)
        if len((change.before.text(edited) or "").strip()) < _SHORTEST:
            continue
        for name in (name for name in groups[key] if name not in past.edited):
            new, behind = past.present_name(edited), past.present_name(name)
            is_ours = new and behind and (change.covers(new) or change.covers(behind))
            if is_ours and behind and _are_copies(change, edited, name):
                found = (
                    f"{behind} was identical to {new} at {change.ref}, and only that one changed"
                )
                yield Hit(
                    change.after.at(behind), f"{found}; make the same change here", cause=edited
                )


def _are_copies(change: Changeset, one: str, other: str) -> bool:
    """Housekeeping files start out alike everywhere, so they count only in copies of one skill."""
    skills = [change.skill_of(name) for name in (one, other)]
    if skills == [None, None] or skills[0] == skills[1] != "":
        return False
    base = posixpath.basename(one)
    is_one_skill = len({posixpath.basename(skill or "") for skill in skills}) == 1
    return is_one_skill or base == ENTRY or not needs_no_mention(base)
