"""A copy of a skill differs from the others.

It is a warning where the two folders are otherwise identical, or nearly all other copies agree.
A difference that names a host is taken to be meant, and any other is info. Between paths that
`[[mirrors]]` in the settings names, every difference is an error.

Failing:
    --- SKILL.md
    Water at dawn.
    Skip rainy days.
    --- /.agents/skills/demo/SKILL.md
    Water at dawn.

Repaired:
    --- /.agents/skills/demo/SKILL.md
    Water at dawn.
    Skip rainy days.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.agreement.groups import declared_groups
from skillsmith.structure.copies import copy_groups
from skillsmith.subjects.tree import Tree

SEVERITY = "error"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    reported: set[str] = set()
    if declared_groups(tree):
        from skillsmith.drift.agreement.declared import mirror_faults, mirrored_files

        yield from mirror_faults(tree)
        reported = mirrored_files(tree)
    if copy_groups(tree):
        from skillsmith.drift.agreement.copies import stale_copies

        yield from (hit for hit in stale_copies(tree) if hit.location.path not in reported)
