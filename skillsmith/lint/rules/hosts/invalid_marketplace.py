"""A host refuses its marketplace.json.

For Claude Code it needs a `name` that is not reserved, an `owner` object and `plugins`. Each plugin
needs a name of its own and a `source`. Local paths start with `./`; `npx skills` passes over the
others too. The marketplaces of Codex, Cursor and Copilot are checked against their own formats.

Failing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "skills/demo"}]}

Passing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "./skills/demo"}]}
"""

from itertools import islice

from skillsmith.core.finding import Hits
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "error"
SCOPE = "tree"
FIXABLE = True

_MOST = 200


def check(tree: Tree) -> Hits:
    for file in plugin_files(tree):
        if file.is_marketplace:
            from skillsmith.hosts.plugins.marketplace import marketplace_faults

            yield from islice(marketplace_faults(file), _MOST)
