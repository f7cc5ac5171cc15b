"""A stated number of skills, agents, commands or plugins is not the number that there are.

It is checked in READMEs, indexes and manifests. A number is a warning where its wording or its
place shows that it is the total, and it is near the true one. `40+`, `about 40` and a number that
fits some part of the repository are not reported. In a list of skills, a number in a heading is
checked against the entries below it, and one in an entry against that skill.

Failing:
    --- SKILL.md
    --- /skills/sow/SKILL.md
    --- /skills/weed/SKILL.md
    --- /README.md
    This repository contains 2 skills.

Repaired:
    --- /README.md
    This repository contains 3 skills.
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.agreement.overviews import overviews
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    if plugin_files(tree) or overviews(tree):
        from skillsmith.drift.agreement.counts import wrong_counts
        from skillsmith.drift.agreement.list_counts import wrong_list_counts

        yield from wrong_counts(tree)
        yield from wrong_list_counts(tree)
