"""A committed `.zip` or `.skill` no longer holds what the skill's folder does.

Those who upload it get the old skill. An archive with a version or a date in its path is taken to
be a past release.

Failing:
    --- SKILL.md
    Water at dawn.
    $ skillsmith pack skills/demo --out packages
    --- SKILL.md
    Water at dusk.

Passing:
    --- SKILL.md
    Water at dusk.
    $ skillsmith pack skills/demo --out packages
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    for name in tree.own:
        if name.endswith((".zip", ".skill")):
            from skillsmith.drift.agreement.archives import stale_archive

            yield from stale_archive(tree, name)
