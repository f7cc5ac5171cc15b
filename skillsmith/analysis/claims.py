"""Tells a path that promises a bundled file from the look-alikes that promise nothing."""

import os
import posixpath
import re

from skillsmith.analysis import context
from skillsmith.analysis.commands import SHELL_LANGUAGES, command_lines, invocations
from skillsmith.analysis.links import LocalLink, local_links
from skillsmith.analysis.mentions import CONVENTIONAL, Mention, mentions
from skillsmith.analysis.paths import is_placeholder, split_prefix
from skillsmith.markdown.model import Block
from skillsmith.patterns import pattern
from skillsmith.skill.folder import MARKDOWN, SCRIPTS, Folder, Skill, once_per_folder

_READERS = ("cat", "less", "head", "tail", "cp", "chmod")
_PROJECT_TOOLS = (
    "pytest",
    "docker",
    "kubectl",
    "helm",
    "make",
    "cargo",
    "terraform",
    "black",
    "mvn",
)
_POINTER = pattern(r"(?i)(?:\b(?:see|refer to|siehe)|参见|详见)\W{0,4}$")
_INVENTORY = pattern(
    r"(?i)(?:(?:bundled|included|available|additional|helper|utility|supporting) )?"
    r"(?:resources|reference files|scripts|assets|templates|ressourcen|资源|脚本)"
)
_PATH_LIKE = pattern(
    r"[^\s,;'\"=()\\^]*[^\W\d][^\s,;'\"=()\\^]*(?: [^\s,;'\"=\\^]+)*(?:\.[A-Za-z]\w{0,11}|/)"
)


def link_is_claim(folder: Folder, local: LocalLink) -> bool:
    """For a link whose target is not there."""
    document, block, written = local.document, local.link.block, local.written
    path = split_prefix(folder, written)[0]
    if is_placeholder(path) or not (
        _PATH_LIKE.fullmatch(path) or path.startswith("./") or _starts_in(folder, path)
    ):
        return False
    if not isinstance(folder, Skill):
        return True
    if local.target.anchored:
        return True
    if context.is_sample(folder.relative(document.path)):
        # Its links hold where it is copied to, unless they name a file of the skill.
        base = posixpath.basename(path)
        return base.lower() not in ("readme.md", "index.md") and any(
            n.endswith(f"/{base}") for n in folder.files
        )
    start = document.line_starts[local.location.line - 1] + local.location.column - 1
    before, after = context.sentence_around(document, block, start, start + local.location.length)
    before = before.rpartition("[")[0]
    if context.is_not_promised(before + after):
        return False
    if _starts_in(folder, path) or path.startswith("references/"):
        return not (context.is_example(before) and _teaches_skills(folder))
    return not (
        context.is_example(before + context.lead_in(document, block)) or context.is_made(before)
    )


def link_is_certain(folder: Folder, local: LocalLink) -> bool:
    """Whether a missing target can only have meant a file that ships with the document."""
    path = split_prefix(folder, local.written)[0].removeprefix("./")
    if not isinstance(folder, Skill):
        return not local.target.name.startswith("../")
    if context.is_sample(folder.relative(local.document.path)) or _teaches_skills(folder):
        return False
    beside = (
        "/" not in path and "/" in folder.relative(local.document.path) and path.endswith(MARKDOWN)
    )
    bundled = _starts_in(folder, path) or path.startswith("references/")
    return bundled or beside or local.target.anchored


def mention_is_claim(skill: Skill, mention: Mention) -> bool:
    """For a path outside a link, which is not in the skill as it is written."""
    document, place = mention.document, mention.location
    block = document.block_at(place.line)
    if block is None or block.kind == "html" or context.is_sample(skill.relative(document.path)):
        return False
    end = mention.start + len(mention.written)
    if block.kind == "code":
        before, after = document.lines[place.line - 1][: place.column - 1], ""
        if not _code_relies_on(skill, mention, block, before):
            return False
    else:
        before, after = context.sentence_around(document, block, mention.start, end)
    lead = context.lead_in(document, block)
    if (
        context.is_made(before)
        or context.is_not_promised(f"{before} {after}")
        or mention.written in _made(skill)
    ):
        return False
    if context.is_probe(before) or _is_a_siblings(
        skill, mention, lead if block.kind == "code" else block.text
    ):
        return False
    if mention.target.anchored:
        return not (context.is_example(before) and _teaches_skills(skill))
    heading = context.heading_above(document, place.line)
    if (
        context.is_example(before)
        or context.is_counter_example(heading)
        or context.is_not_promised(lead)
    ):
        return False
    if block.kind != "code" and (context.is_example(lead) or context.is_made(lead)):
        return False
    return not context.is_elsewhere(f"{lead} {before}PATH{after[:60]}", skill.name)


def has_standing(skill: Skill, mention: Mention) -> bool:
    """Whether the skill's layout makes it likely that a missing path means a bundled file."""
    if mention.target.anchored:
        return True
    name = mention.target.name
    folder, suffix = posixpath.dirname(name), posixpath.splitext(name)[1]
    if _teaches_skills(skill):
        return False
    kin = [file for file in skill.files if posixpath.dirname(file) in (folder, f"{folder}s")]
    if kin:
        same_kind = any(file.endswith(suffix) for file in kin) or suffix in SCRIPTS
        same_stem = any(posixpath.splitext(file)[0] == name.removesuffix(suffix) for file in kin)
        return same_kind or same_stem or _is_among_real_ones(skill, mention)
    if name.startswith(("references/", "reference/")):
        return suffix in MARKDOWN
    # With no such folder of its own, only the router speaks for the skill.
    in_router = skill.relative(mention.document.path) == skill.entry
    if in_router and folder in CONVENTIONAL and _is_offered(mention):
        return True
    return folder == "scripts" and suffix in SCRIPTS and in_router and _is_run(skill, mention)


def _is_offered(mention: Mention) -> bool:
    """As in "See `assets/x`", or heading an item under "Resources"."""
    place = mention.location
    before = mention.document.lines[place.line - 1][: place.column - 1]
    is_item = re.fullmatch(r"[-*|] +[*`]*", before) is not None
    heading = context.heading_above(mention.document, place.line)
    return bool(_POINTER.search(before) or (is_item and _INVENTORY.fullmatch(heading)))


def _is_a_siblings(skill: Skill, mention: Mention, text: str) -> bool:
    """The passage names another skill, and that one has the file."""
    if mention.target.state != "missing":
        return False
    around = os.path.dirname(skill.top)
    names = set(re.findall(r"[\w-]+", text)) & (skill.disk.names(around) or {}).keys()
    return any(skill.disk.exists(os.path.join(around, name, mention.target.name)) for name in names)


def _is_among_real_ones(skill: Skill, mention: Mention) -> bool:
    line = mention.location.line
    return any(
        other.document is mention.document
        and other.target.state == "found"
        and abs(other.location.line - line) <= 8
        for other in mentions(skill)
    )


def _starts_in(folder: Folder, path: str) -> bool:
    first = path.removeprefix("./").partition("/")[0]
    return "/" in path and any(
        name.startswith((f"{first}/", f"{first}s/")) for name in folder.files
    )


def _is_run(skill: Skill, mention: Mention) -> bool:
    block = mention.document.block_at(mention.location.line)
    for line in command_lines(skill, mention.document, block) if block else ():
        program = line.program
        stays = (
            not line.folder or split_prefix(skill, f"{line.folder.rstrip('/')}/.")[1] is not None
        )
        if program.word.text == mention.written and stays:
            return bool(program.runner or program.arguments or line.block.kind == "code")
    return False


def _code_relies_on(skill: Skill, mention: Mention, block: Block, before: str) -> bool:
    if block.info in ("markdown", "md") or "```" in block.text:
        return False
    if mention.target.anchored or (
        mention.written.endswith(MARKDOWN) and re.search(r"(?i)\b(?:see|read)\W+$", before)
    ):
        return True
    if block.info not in SHELL_LANGUAGES:
        return False
    reads = (
        before.split()[:1]
        and before.split()[0] in _READERS
        and len(before.split()) <= 1 + (before.split()[0] != "cp")
    )
    return (bool(reads) or _is_run(skill, mention)) and not _is_project_routine(
        skill, mention, block
    )


def _is_project_routine(skill: Skill, mention: Mention, block: Block) -> bool:
    """A block that builds and tests some project, and runs none of the skill's own scripts."""
    tools = {line.program.word.text for line in command_lines(skill, mention.document, block)}
    runs_ours = any(item.line.block is block for item in invocations(skill))
    return not runs_ours and not tools.isdisjoint(_PROJECT_TOOLS)


@once_per_folder
def _made(skill: Skill) -> set[str]:
    """Paths that some passage says are written, so that later passages may read them."""
    made = set()
    for mention in mentions(skill):
        if mention.target.state == "missing":
            place = mention.location
            before = mention.document.lines[place.line - 1][: place.column - 1]
            is_comment = before.strip() in ("#", "//", "--", "# File:", "// File:")
            if (
                is_comment
                or context.is_made(before)
                or re.search(r"(?:-o|--out\S*|tee)[ =]+[\"']?$", before)
            ):
                made.add(mention.written)
    return made


@once_per_folder
def _teaches_skills(skill: Skill) -> bool:
    """A skill about writing skills is full of paths that belong to the skills it describes."""
    text = skill.text(skill.entry) or ""
    linked = sum(local.written.endswith("SKILL.md") for local in local_links(skill))
    return len(re.findall(r"(?<![\w/])SKILL\.md", text)) - linked >= 4
