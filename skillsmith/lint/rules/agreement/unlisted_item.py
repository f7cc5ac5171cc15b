"""A list names nearly every skill, agent, command or plugin of a folder, but omits one.

The list may be in a manifest, a marketplace, a README or an index. It is a warning when at least
four in five are listed, and info where the list is short or the item is marked as internal.

Failing:
    --- SKILL.md
    --- /skills/sow/SKILL.md
    --- /skills/weed/SKILL.md
    --- /.claude-plugin/plugin.json
    {"name": "garden", "skills": ["./skills/demo", "./skills/sow"]}

Repaired:
    --- /.claude-plugin/plugin.json
    {"name": "garden", "skills": ["./skills/demo", "./skills/sow", "./skills/weed"]}
"""

from skillsmith.core.finding import Hits
from skillsmith.drift.agreement.overviews import overviews
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    if plugin_files(tree) or overviews(tree):
        from skillsmith.drift.agreement.lists import omitted_from_documents, omitted_from_manifests

        yield from omitted_from_manifests(tree)
        yield from omitted_from_documents(tree)
