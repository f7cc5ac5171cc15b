"""Whether a skill's layout makes it likely that a missing path means a bundled file."""

import posixpath

from skillsmith.core.patterns import pattern
from skillsmith.drift import context
from skillsmith.drift.mention_claims import is_run
from skillsmith.drift.mentions import CONVENTIONAL, Mention, is_among_real_ones
from skillsmith.structure.paths import by_file_name
from skillsmith.subjects.folder import MARKDOWN, SCRIPTS, Skill, once_per_folder

_KIND = (
    r"(?:resources|references|(?:reference )?files|scripts|tools|assets|templates"
    r"|ressourcen|资源|脚本)"
)
_INVENTORY = pattern(
    rf"(?i)(?:(?:bundled|included|available|additional|helper|utility|supporting) )?{_KIND}"
    rf"(?: (?:and|&) {_KIND})?"
)
_CLONES = pattern(r"\b(?:git|gh repo) clone\b(?!.{0,200}skill)")
_SAMPLE_MARK = pattern(r"[._-](?:example|sample|template|dist)(?=\.|$)")


def has_standing(skill: Skill, mention: Mention) -> bool:
    name = mention.target.name
    if _is_local_state(skill, name):
        return False
    if mention.target.anchored:
        return True
    if context.teaches_skills(skill) or _holds_in_a_part(skill, name):
        return False
    folder, base = posixpath.split(name)
    layout = _stems_and_suffixes(skill)
    kin = layout.get(folder) or layout.get(f"{folder}s")
    if not kin:
        return _stands_without_a_folder(skill, mention)
    stem, suffix = posixpath.splitext(base)
    if stem in kin or suffix in kin or is_among_real_ones(skill, mention):
        return True
    # A script in a language that the folder lacks needs another sign.
    return suffix in SCRIPTS and (
        is_run(skill, mention)
        or context.is_pointed_at(mention.line_before)
        or _is_in_an_inventory(mention)
        or base.lower() in by_file_name(skill)
    )


def _stands_without_a_folder(skill: Skill, mention: Mention) -> bool:
    folder, suffix = posixpath.dirname(mention.target.name), posixpath.splitext(mention.written)[1]
    top = folder.partition("/")[0]
    if top in ("references", "reference"):
        return suffix in MARKDOWN
    if top not in CONVENTIONAL or _works_in_a_clone(skill):
        return False
    in_router = mention.document is skill.router
    if context.is_pointed_at(mention.line_before) and (in_router or top != "scripts"):
        return folder == top or top in skill.top_folders
    is_script = folder == "scripts" and suffix in SCRIPTS
    return in_router and (
        (folder == top and _is_in_an_inventory(mention)) or (is_script and is_run(skill, mention))
    )


@once_per_folder
def _works_in_a_clone(skill: Skill) -> bool:
    """Then a folder that the skill lacks is that repository's."""
    return _CLONES.search(skill.text(skill.entry) or "") is not None


@once_per_folder
def _stems_and_suffixes(skill: Skill) -> dict[str, set[str]]:
    layout: dict[str, set[str]] = {}
    for folder, base in map(posixpath.split, skill.files):
        layout.setdefault(folder, set()).update(posixpath.splitext(base))
    return layout


def _is_local_state(skill: Skill, name: str) -> bool:
    """Settings that the user makes from a sample, or data that a script keeps."""
    base = posixpath.basename(name)
    if name.endswith((*MARKDOWN, *SCRIPTS)):
        return False
    if name in _made_from_samples(skill):
        return True
    is_shipped = name.partition("/")[0] in CONVENTIONAL
    return not is_shipped and any(base in (skill.text(script) or "") for script in skill.scripts)


@once_per_folder
def _made_from_samples(skill: Skill) -> set[str]:
    return {_SAMPLE_MARK.sub("", name) for name in skill.files}


def _holds_in_a_part(skill: Skill, name: str) -> bool:
    """`scripts/x` is true of a component that has it, or of a template once it is copied."""
    namesakes = by_file_name(skill).get(posixpath.basename(name).lower(), ())
    return any(other.endswith(f"/{name}") for other in namesakes)


def _is_in_an_inventory(mention: Mention) -> bool:
    """As when it heads an item under "Resources"."""
    heading = context.heading_above(mention.document, mention.location.line)
    return mention.heads_an_item and _INVENTORY.fullmatch(heading) is not None
