"""Frontmatter keys that neither the specification nor a host defines."""

from collections.abc import Collection

from skillsmith.core.suggest import nearest
from skillsmith.hosts.keys import HOST_KEYS
from skillsmith.parsing.frontmatter import SPEC_KEYS
from skillsmith.subjects.skill import Skill

_MOST_KEYS = 100


def strange_keys(skill: Skill, also_known: Collection[str]) -> list[tuple[str, str | None]]:
    """Each such key, with the known key that it is a misspelling of."""
    root = skill.frontmatter.root if skill.frontmatter else None
    written = list(dict.fromkeys(key.text for key, _ in root.pairs))[:_MOST_KEYS] if root else []
    known = {*SPEC_KEYS, *HOST_KEYS, *also_known}
    return [(key, _meant(key, known - set(written))) for key in written if key not in known]


def _meant(key: str, known: set[str]) -> str | None:
    close = nearest(key, known, cutoff=0.75 if sorted(key) == sorted("name") else 0.82)
    if close and len(key) < len(close) <= len("model") and close not in SPEC_KEYS:
        return None  # a short key such as `mode` is a word of its own
    # A plural, such as `authors` or `agents`, is more likely somebody's own key.
    return None if close and key == f"{close}s" and close not in SPEC_KEYS else close
