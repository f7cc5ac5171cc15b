"""The translated documents that an agent is given, each beside its source."""

import posixpath
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from skillsmith.core.location import Location
from skillsmith.parsing.frontmatter import Frontmatter, read_frontmatter
from skillsmith.parsing.markdown.outline import Outline, outline
from skillsmith.structure.translation_pairs import Pair, confirmed, pair_names, without_tags
from skillsmith.subjects.file_roles import is_for_people, needs_no_mention
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.tree import Tree

_HOLD_PROMPTS = ("agents", "commands")
_FEWEST_FOR_A_CUSTOM = 4
_SHARE_FOR_A_CUSTOM = 0.8


class Edition:
    """A document in one language, read as far as it is asked about."""

    def __init__(self, tree: Tree, name: str) -> None:
        self.name = name
        self.path = tree.path(name)
        self.text = tree.text(name) or ""
        self._tree = tree

    @cached_property
    def frontmatter(self) -> Frontmatter:
        return read_frontmatter(self.text)

    @cached_property
    def outline(self) -> Outline:
        return outline(self.text, self.frontmatter.body_start)

    @property
    def is_copy_to_read(self) -> bool:
        """Whether it is a file such as SKILL.de.md, which no host loads."""
        base = posixpath.basename(self.name)
        return base != "SKILL.md" and without_tags(base.removesuffix(".md")) == "SKILL"

    def at_key(self, key: str) -> Location:
        offset = self.frontmatter.key_offset(key)
        return self._tree.at(self.name, offset, len(key) if offset else 0)


class EditionPair(NamedTuple):
    source: Edition
    translation: Edition
    pair: Pair

    @property
    def have_frontmatter(self) -> bool:
        return bool(self.source.frontmatter.root and self.translation.frontmatter.root)


def is_custom(cases: Collection[bool]) -> bool:
    """Whether so many translations do something that it is the repository's way."""
    return sum(cases) >= max(_FEWEST_FOR_A_CUSTOM, _SHARE_FOR_A_CUSTOM * len(cases))


@once_per_folder
def translated_instructions(tree: Tree) -> list[EditionPair]:
    """Skills, their references, agents and commands. A README is often abridged on purpose."""
    pairs = pair_names(tree.own)
    roots = {tree.relative(skill.root) for skill in tree.skills} if pairs else set()
    pairs = confirmed(tree, [pair for pair in pairs if _is_for_agents(pair.source, roots)])
    sources = {name: Edition(tree, name) for name in {pair.source for pair in pairs}}
    return [EditionPair(sources[p.source], Edition(tree, p.translation), p) for p in pairs]


def _is_for_agents(name: str, skill_roots: set[str]) -> bool:
    root = posixpath.dirname(name)
    while root and root not in skill_roots:
        root = posixpath.dirname(root)
    if (root or ".") not in skill_roots:
        folder, base = (posixpath.basename(one) for one in posixpath.split(without_tags(name)))
        return folder in _HOLD_PROMPTS and not needs_no_mention(base)
    inner = name[len(root) :].lstrip("/")
    if inner.lower() == "skill.md":
        return True
    # A skill at a repository's root has the project's own pages beside it.
    is_part = bool(root) or inner.startswith("reference")
    return is_part and not needs_no_mention(inner) and not is_for_people(inner)
