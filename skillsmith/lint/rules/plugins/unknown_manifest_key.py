"""A plugin.json or a marketplace has a key that its host ignores.

A misspelt key has no effect. Any other unknown key is info: another tool may read it, and only
`claude plugin validate --strict` fails on it.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "garden", "skils": "./skills"}

Passing:
    --- /.claude-plugin/plugin.json
    {"name": "garden", "skills": "./skills"}
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    for file in plugin_files(tree):
        from skillsmith.hosts.plugins.keys import unknown_keys

        yield from unknown_keys(file)
