"""A plugin.json contradicts its marketplace entry, or repeats what the host does anyway.

Claude Code loads nothing from an entry that has `strict: false` and lists skills beside a
plugin.json. Codex refuses an entry whose name is not the manifest's. `hooks/hooks.json` is loaded
without being named, and earlier releases of Claude Code report it as a duplicate if it is.

Failing:
    --- /.claude-plugin/plugin.json
    {"name": "garden"}
    --- /.claude-plugin/marketplace.json
    {"name": "shed", "owner": {"name": "gardeners"}, "plugins": [
      {"name": "garden", "source": "./", "strict": false, "skills": ["./skills/demo"]}]}

Repaired:
    --- /.claude-plugin/marketplace.json
    {"name": "shed", "owner": {"name": "gardeners"}, "plugins": [
      {"name": "garden", "source": "./", "strict": true, "skills": ["./skills/demo"]}]}
"""

from skillsmith.core.finding import Hits
from skillsmith.subjects.manifests import plugin_files
from skillsmith.subjects.tree import Tree

SEVERITY = "error"
SCOPE = "tree"


def check(tree: Tree) -> Hits:
    if plugin_files(tree):
        from skillsmith.hosts.plugins.manifest import conflicts

        yield from conflicts(tree)
