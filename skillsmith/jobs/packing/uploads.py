"""What claude.ai and Anthropic's API refuse in an upload, according to their documentation."""

from collections.abc import Iterator

from skillsmith.core.suggest import listed
from skillsmith.hosts.keys import RESERVED_WORDS
from skillsmith.parsing.frontmatter import SPEC_KEYS
from skillsmith.subjects.skill import Skill

_MOST_MEGABYTES = 30


def upload_faults(skill: Skill, size: int) -> Iterator[str]:
    """`size` is that of the files before compression. Installers mind none of these faults."""
    for word in RESERVED_WORDS:
        if word in skill.name:
            yield f"its name holds the reserved word {word}"
    if size > _MOST_MEGABYTES * 10**6:
        yield f"its files have {size / 10**6:.1f} MB, and the limit is {_MOST_MEGABYTES} MB"
    root = skill.frontmatter.root if skill.frontmatter else None
    if extra := [key.text for key, _ in (root.pairs if root else ()) if key.text not in SPEC_KEYS]:
        yield f"its frontmatter has keys outside the specification ({listed(extra)})"
