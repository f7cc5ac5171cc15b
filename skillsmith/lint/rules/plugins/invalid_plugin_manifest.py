"""A host refuses a plugin.json, or drops a value in it.

Each host has its own required keys and types. Claude Code wants paths that start with `./`, a
folder for each skill and a file for each agent. A value that a host drops is a warning.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "garden", "skills": "skills/"}

Passing:
    --- /.claude-plugin/plugin.json
    {"name": "garden", "skills": "./skills/"}
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "error"
SCOPE = "tree"
FIXABLE = True


def check(tree: Tree) -> Hits:
    for file in plugin_files(tree):
        if not file.is_marketplace:
            from skillsmith.hosts.plugins.manifest import manifest_faults

            yield from manifest_faults(file)
