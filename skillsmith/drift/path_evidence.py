"""Evidence on whether a path outside a link means a file that the skill should have."""

import os
import posixpath
import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift import wording
from skillsmith.drift.command_evidence import is_listing, shown_to_fail
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.mentions import CONVENTIONAL, Mention, is_among_real_ones, mentions
from skillsmith.drift.passage import Passage
from skillsmith.drift.path_owners import (
    in_the_readers_plugin,
    kept_elsewhere,
    other_readings,
    teaches_skills,
)
from skillsmith.structure.commands import SHELL_LANGUAGES, CommandLine, command_lines
from skillsmith.structure.paths import by_file_name, found_above, sibling_with, split_prefix
from skillsmith.subjects.file_roles import is_borrowed, is_record
from skillsmith.subjects.folder import MARKDOWN, SCRIPTS, Folder, once_per_folder

_OF_ANY_PROJECT = ("docs", "src", "lib", "config")
_SHELL_READS = pattern(r"\s*(?:\$ )?(?:cp|(?:cat|less|head|tail|chmod)(?: +[-+]\S+)?) +[\"']?")
_SHELL_WRITES = pattern(
    r"^\s*(?:#|//|--)(?: File:)? *$"
    r"|(?:-o|--out\S*|\btee|\btouch|\b(?:cp|mv) +\S+|\S +>>?)[ =]+[\"']?$"
)
_TEST = r"(?:\btest|\[) +!? *-[defrsx] |Test-Path "
_TEST_WORD, _SHELL_TESTS = pattern(_TEST), pattern(rf"(?:{_TEST}) *\W?$")
_INSTALLS = pattern(r"\b(?:pip3?|npm|pnpm|conda|uv|cargo|brew) (?:install|add|i) ")
_LOCK_FILE = pattern(r"(?:\.lockb?|-lock\.(?:json|yaml))$")
_SAMPLE_MARK = pattern(r"[._-](?:example|sample|template|dist)(?=\.|$)")


def path_evidence(skill: Folder, mention: Mention) -> Iterator[Evidence | None]:
    """For a path that is missing, in the wrong letter case, or outside the skill."""
    passage = mention.passage()
    if passage is None or passage.block.kind == "html":
        yield Evidence("excuse", "it stands in HTML, not in the instructions")
        return
    yield in_sample(skill, passage)
    line = None if mention.written.endswith(MARKDOWN) else _line_that_runs(skill, mention, passage)
    is_run = line is not None and _is_run(skill, mention, passage, line)
    yield wording.marked_wrong(passage) or (shown_to_fail(line) if line else None)
    yield _unused_in_code(skill, mention, passage, is_run)
    yield when(_is_tested_for(mention), "excuse", "a command tests whether it is there")
    if mention.target.state != "missing":
        yield Evidence("strong", f"it leads to {mention.target.name}")
        yield from wording.contrary(passage, "output", "past")
        return
    name = mention.target.name
    yield made_by_the_user(skill, name) or made_by_a_script(skill, name)
    yield kept_elsewhere(skill, mention, passage)
    yield from (structure := list(filter(None, _structure(skill, mention, passage, is_run))))
    if not structure:
        return
    yield when(
        mention.written in _not_promised(skill), "contrary", "a passage writes it or tests for it"
    )
    yield from wording.contrary(passage, "optional", "past", "absent")
    here = skill.relative(passage.document.path)
    yield when(skill.is_note(here), "contrary", "it stands in the maintainers' notes")
    is_hidden = here.startswith(".") and skill.is_for_browsing(here)
    yield when(is_hidden, "contrary", "it stands in a hidden folder, to which no agent is sent")
    yield when(is_record(here), "contrary", "it stands in a record of how things were")
    yield when(is_borrowed(here), "contrary", "it stands in a page copied from another project")
    if passage.block.kind != "code":
        yield from wording.contrary(passage, "output")
    if not mention.target.anchored:
        yield from other_readings(skill, mention, passage, is_run)
    elif name.partition("/")[0] not in skill.top_folders:
        yield from wording.contrary(passage, "example")
        yield in_the_readers_plugin(skill, mention, passage)
        yield when(teaches_skills(skill), "contrary", "the skill is about writing other skills")
    if all(item.weight == "layout" for item in structure):
        yield wording.no_vocabulary(passage)


def _is_tested_for(mention: Mention) -> bool:
    """Here, or earlier on its line."""
    base, before = re.escape(posixpath.basename(mention.written)), mention.line_before
    if not _TEST_WORD.search(before):
        return False
    earlier = (found.start() for found in re.finditer(rf"[^\s\"']*{base}", before))
    return any(_SHELL_TESTS.search(before[:end]) for end in (len(before), *earlier))


def in_sample(folder: Folder, passage: Passage) -> Evidence | None:
    is_sample = folder.is_sample(folder.relative(passage.document.path))
    return when(is_sample, "excuse", "it stands in a template or an example file")


def made_by_the_user(folder: Folder, name: str) -> Evidence | None:
    """Settings that the user makes from a sample, or keeps out of git."""
    return folder.remember(("made by the user", name), lambda: _made_by_the_user(folder, name))


def _made_by_the_user(folder: Folder, name: str) -> Evidence | None:
    if name in _made_from_samples(folder):
        return Evidence("excuse", "the skill has a sample of it, to be copied")
    if _LOCK_FILE.search(name):
        return Evidence("excuse", "a package manager makes it")
    ignores = folder.workspace.is_git_ignored
    is_reference = name.startswith("references/") and name.endswith(MARKDOWN)
    # A reference that git ignores was most likely left out of a commit by mistake.
    path = folder.path(name)
    is_local = not is_reference and folder.travels_with(path) and ignores(path)
    is_local = is_local and not ignores(folder.path(folder.entry or "."))
    return when(is_local, "excuse", "git ignores it, so it is made on the user's machine")


def made_by_a_script(skill: Folder, name: str) -> Evidence | None:
    """Data that a script keeps, or a folder that it fetches."""
    top, _, rest = name.partition("/")
    if top in (*CONVENTIONAL, ".."):
        return None
    signs = [] if name.endswith((*MARKDOWN, *SCRIPTS)) else [posixpath.basename(name)]
    signs += [f'/{top}"', f'"{top}"'] if rest and top not in skill.top_folders else []
    is_named = any(sign in (skill.text(script) or "") for sign in signs for script in skill.scripts)
    return when(is_named, "excuse", "a script names it, and may make it")


@once_per_folder
def _made_from_samples(folder: Folder) -> set[str]:
    return {_SAMPLE_MARK.sub("", name) for name in folder.files} - set(folder.files)


def _unused_in_code(
    skill: Folder, mention: Mention, passage: Passage, is_run: bool
) -> Evidence | None:
    block = passage.block
    if block.kind != "code":
        return None
    if block.info in ("markdown", "md") or block.line in _blocks_with_fences(skill, mention):
        return Evidence("excuse", "it stands in a sample of Markdown")
    is_referred_to = mention.written.endswith(MARKDOWN) and (
        passage.says("pointer") or passage.says("read")
    )
    is_used = block.info in SHELL_LANGUAGES and (is_run or _SHELL_READS.fullmatch(passage.before))
    is_relied_on = mention.target.anchored or is_referred_to or is_used
    return when(not is_relied_on, "excuse", "it stands in code that neither runs nor reads it")


def _structure(
    skill: Folder, mention: Mention, passage: Passage, is_run: bool
) -> Iterator[Evidence | None]:
    target = mention.target
    folder, base = posixpath.split(target.name)
    stem, suffix = posixpath.splitext(base)
    top, layout = folder.partition("/")[0], _stems_and_suffixes(skill)
    beside = layout.get(folder) or layout.get(f"{folder}s") or set()
    is_pointed_at = passage.says("pointer", labels=False)
    is_listed = passage.heads_an_item and passage.heading_says("inventory")
    in_router = passage.document is skill.router
    # Data outside the usual folders is as often made by a run, or kept in the user's project.
    is_shipped_kind = top in CONVENTIONAL or suffix in (*MARKDOWN, *SCRIPTS)
    is_needed = is_shipped_kind or is_pointed_at or _SHELL_READS.fullmatch(passage.before)
    yield when(target.anchored and is_needed, "strong", "it starts at the skill or its plugin")
    yield when(is_run and beside and suffix in SCRIPTS, "strong", f"a command runs it in {folder}/")
    yield when(leads_into_a_skill(mention), "layout", "it leads into another skill's folder")
    if beside:
        is_alike = stem in beside or (suffix in beside and is_shipped_kind)
        is_ours = top not in _OF_ANY_PROJECT or is_pointed_at or passage.says("read")
        yield when(is_alike and is_ours, "layout", f"{folder}/ has files like it")
        yield when(is_among_real_ones(skill, mention), "layout", "real files are named beside it")
        is_named = is_pointed_at or is_listed or base.lower() in by_file_name(skill)
        yield when(suffix in SCRIPTS and is_named, "layout", f"the skill has {folder}/")
    elif top in ("references", "reference"):
        yield when(suffix in MARKDOWN, "layout", "it is a document under references/")
    elif top in CONVENTIONAL:
        is_near = folder == top or top in skill.top_folders
        is_sent_to = is_pointed_at and is_near and (in_router or top != "scripts")
        is_script = folder == "scripts" and suffix in SCRIPTS
        yield when(is_sent_to, "layout", f"the reader is sent to it in {top}/")
        yield when(in_router and folder == top and is_listed, "layout", "SKILL.md lists it")
        if in_router and is_script and is_run:
            sibling = sibling_with(skill, target.name, passage.document.text)
            yield when(sibling, "layout", f"SKILL.md runs it, and the skill {sibling} has it")
            # In a guide to some other product, `scripts/` is that product's folder.
            is_a_guide = skill.remember("installs", lambda: _INSTALLS.search(passage.document.text))
            is_a_step = passage.block.kind == "code" or passage.says("run")
            reason = "SKILL.md runs it, and installs no other product"
            yield when(is_a_step and not is_a_guide, "layout", reason)


def leads_into_a_skill(mention: Mention) -> bool:
    form = r"\.\./(?:[\w-]+/)*(?:SKILL\.md|(?:scripts|references)/)"
    return mention.target.outside and re.search(form, mention.target.name) is not None


@once_per_folder
def _stems_and_suffixes(skill: Folder) -> dict[str, set[str]]:
    layout: dict[str, set[str]] = {}
    for folder, base in map(posixpath.split, skill.files):
        layout.setdefault(folder, set()).update(posixpath.splitext(base))
    return layout


@once_per_folder
def _not_promised(skill: Folder) -> set[str]:
    """Paths that some passage writes or calls optional, so that later passages may use them."""
    found = set()
    for mention in mentions(skill):
        if mention.target.state == "missing" and (passage := mention.passage()):
            is_shell = passage.block.kind == "code" or "`" in mention.line_before
            if (is_shell and _SHELL_WRITES.search(mention.line_before[-100:])) or any(
                passage.says(meaning, labels=False) for meaning in ("output", "optional")
            ):
                found.add(mention.written)
    return found


def _is_run(skill: Folder, mention: Mention, passage: Passage, line: CommandLine) -> bool:
    """Whether a command runs the path, without having left for some other folder."""
    where = line.folder.rstrip("/")
    is_ours = split_prefix(skill, f"{where}/.")[1] or os.path.basename(where) == skill.folder_name
    if line.folder and (not is_ours or found_above(skill, where) not in (None, skill.root)):
        return False
    if line.block.kind == "code":
        return mention.written.startswith("./") or not is_listing(line)
    return bool(line.program.runner or line.program.arguments or passage.says("run"))


def _line_that_runs(skill: Folder, mention: Mention, passage: Passage) -> CommandLine | None:
    document, block = passage.document, passage.block

    def by_program() -> dict[tuple[int, str], CommandLine]:
        lines = reversed(command_lines(skill, document, block))
        return {(one.at(one.program.word).line, one.program.word.text): one for one in lines}

    known = skill.remember(("programs", document.path, block.line), by_program)
    return known.get((passage.line, mention.written))


def _blocks_with_fences(skill: Folder, mention: Mention) -> set[int]:
    blocks = mention.document.blocks
    key = ("fences", mention.document.path)
    return skill.remember(key, lambda: {block.line for block in blocks if "```" in block.text})
