"""A README or an install command names a skill, agent or plugin that is gone.

An entry counts if it links into a folder of such items, or if nearly all the entries around it
name items of this repository. Sections about the past and about plans are not checked.

Failing:
    --- /README.md
    - [demo](skills/demo/SKILL.md)
    - [compost](skills/compost/SKILL.md)

Repaired:
    --- /README.md
    - [demo](skills/demo/SKILL.md)
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.agreement.overviews import overviews
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    if overviews(tree) or plugin_files(tree):
        from skillsmith.drift.agreement.installs import unknown_installs
        from skillsmith.drift.agreement.lists import gone_from_documents

        yield from gone_from_documents(tree)
        yield from unknown_installs(tree)
