"""Small repositories for the rules that compare files."""

import json
from pathlib import Path

from harness import skill_md, write

from skillsmith.api import lint

GARDEN = ("sow-seeds", "bed-layout", "pest-check", "water-plan", "prune-trees", "mix-compost")


def skills(*names, under="skills", **parts):
    return {f"{under}/{name}/SKILL.md": skill_md(name, **parts) for name in names}


def marketplace(*plugins, **fields):
    return {"name": "shed", "owner": {"name": "o"}, "plugins": list(plugins), **fields}


def repository(root, files):
    """Objects are written as JSON, with one key a line."""
    (root / ".git").mkdir(parents=True, exist_ok=True)
    texts = {k: json.dumps(v, indent=1) if isinstance(v, dict) else v for k, v in files.items()}
    return write(root, texts)


def reported(root, rules, files=None, start="."):
    """Each finding as `severity path:line message`. A rule that crashes shows too."""
    repository(root, files or {})
    found = lint([root / start], select=rules.split(","), cache=False).findings
    return [
        f"{one.severity} {Path(path).relative_to(root).as_posix()}:{line} {one.message}"
        for one in found
        for path, line in [one.location[:2]]
    ]


def places(root, rules, files=None, start="."):
    return [" ".join(line.split()[:2]) for line in reported(root, rules, files, start)]
