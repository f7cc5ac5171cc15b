"""A marketplace or a plugin.json names a path that is not there.

In a marketplace, `claude plugin validate` does not report this, so it shows only when somebody
installs the plugin.

Failing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "./", "skills": ["./skills/dem"]}]}

Passing:
    --- /.claude-plugin/marketplace.json
    {"name": "garden", "owner": {"name": "gardeners"},
     "plugins": [{"name": "water", "source": "./", "skills": ["./skills/demo"]}]}
"""

from itertools import islice

from skillsmith.core.finding import Hits
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "warning"
SCOPE = "tree"

_MOST = 1000


def check(tree: Tree) -> Hits:
    if plugin_files(tree):
        from skillsmith.hosts.plugins.paths import missing_paths

        yield from islice(missing_paths(tree), _MOST)
