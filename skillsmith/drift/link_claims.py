"""Tells a link that promises a bundled file from the look-alikes that promise nothing."""

import posixpath
import re

from skillsmith.core.patterns import pattern
from skillsmith.drift import context
from skillsmith.drift.links import LocalLink
from skillsmith.structure.paths import ANYBODYS_NAMES, is_placeholder, split_prefix
from skillsmith.subjects.folder import MARKDOWN, Folder, Skill

_FILE_OR_FOLDER = pattern(r"[^,;'\"=\\^]*(?:\.[A-Za-z]\w{0,11}|/)")


def link_is_claim(folder: Folder, local: LocalLink) -> bool:
    """For a link whose target is not in the folder."""
    path = split_prefix(folder, local.written)[0]
    is_bundled = _is_in_a_bundled_folder(folder, path)
    if is_placeholder(path) or not (
        is_bundled or path.startswith("./") or _FILE_OR_FOLDER.fullmatch(path)
    ):
        return False
    if not isinstance(folder, Skill) or local.target.anchored:
        return True
    document, block, place = local.document, local.link.block, local.location
    if context.is_sample(folder.relative(document.path)):
        return _names_one_of_our_files(folder, path)
    if local.target.state == "outside":
        return True
    start = document.offset_of(place)
    before, after = context.sentence_around(document, block, start, start + place.length)
    before = before.rpartition("[")[0]
    if context.is_not_promised(before + after):
        return False
    if is_bundled or path.endswith("/SKILL.md"):
        return not (context.is_example(before) and context.teaches_skills(folder))
    return not (
        context.is_example(before + context.lead_in(document, block))
        or context.is_made(before)
        or context.is_gone_or_made(before + after)
    )


def link_is_certain(folder: Folder, local: LocalLink) -> bool:
    """Whether a missing target can only have meant a file that ships with the document."""
    if not isinstance(folder, Skill):
        return not local.target.name.startswith("../")
    name = folder.relative(local.document.path)
    if context.is_sample(name) or context.teaches_skills(folder):
        return False
    path = split_prefix(folder, local.written)[0].removeprefix("./")
    is_beside_a_reference = (
        name.startswith("reference") and "/" not in path and path.endswith(MARKDOWN)
    )
    return local.target.anchored or is_beside_a_reference or _is_in_a_bundled_folder(folder, path)


def _is_in_a_bundled_folder(folder: Folder, path: str) -> bool:
    first, slash, _ = path.removeprefix("./").partition("/")
    return bool(slash) and (
        first == "references" or not folder.top_folders.isdisjoint((first, f"{first}s"))
    )


def _names_one_of_our_files(skill: Skill, path: str) -> bool:
    """A template's other links hold in the place that it is copied to."""
    base = posixpath.basename(path)
    if base.lower() in ANYBODYS_NAMES or re.search(r"(?:^|/)\.\w", path):
        return False
    return any(name.endswith(f"/{base}") for name in skill.files)
