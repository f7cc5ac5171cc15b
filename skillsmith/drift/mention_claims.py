"""Whether the passage around a path relies on the file, or only shows or foresees it."""

import posixpath

from skillsmith.core.patterns import pattern
from skillsmith.drift import context
from skillsmith.drift.counter_examples import is_listing, is_shown_as_wrong
from skillsmith.drift.mentions import Mention, is_among_real_ones, mentions
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.commands import SHELL_LANGUAGES, CommandLine, command_lines, invocations
from skillsmith.structure.paths import sibling_with, split_prefix
from skillsmith.subjects.folder import MARKDOWN, Skill, once_per_folder

_PROJECT_TOOLS = frozenset("pytest docker kubectl helm make cargo terraform black mvn".split())
_READS_IT = pattern(r"\s*(?:\$ )?(?:cp|(?:cat|less|head|tail|chmod)(?: +[-+]\S+)?) +[\"']?")
_WRITES_IT = pattern(r"^\s*(?:#|//|--)(?: File:)? *$|(?:-o|--out\S*|tee|>)[ =]+[\"']?$")


def mention_is_claim(skill: Skill, mention: Mention) -> bool:
    """For a path outside a link, which is not in the skill as it is written."""
    document, block = mention.document, mention.block
    if block is None or block.kind == "html" or context.is_sample(skill.relative(document.path)):
        return False
    if block.kind == "code" and not _code_relies_on(skill, mention, block):
        return False
    before, after = mention.line_before, ""
    if block.kind != "code":
        end = mention.start + len(mention.written)
        before, after = context.sentence_around(document, block, mention.start, end)
    lead = context.lead_in(document, block)
    if _is_disowned(skill, mention, before, after) or _is_a_siblings(
        skill, mention, lead if block.kind == "code" else block.text
    ):
        return False
    if mention.target.anchored:
        return not (context.is_example(before) and context.teaches_skills(skill))
    passage = f"{lead} {before}PATH{after[:60]}"
    if context.is_another_skills(passage, skill.name) or context.is_not_promised(lead):
        return False
    if context.is_example(before) and not context.is_pointed_at(before):
        return False
    if _can_only_be_ours(skill, mention):
        return not (context.is_led_to(before) and before.count("`") > 1)
    # Code under "For example:" is still meant to be run.
    led_away = block.kind != "code" and (context.is_example(lead) or context.is_made(lead))
    return not (
        (led_away and not is_among_real_ones(skill, mention))
        or context.is_led_to(before)
        or context.is_gone_or_made(lead)
        or context.is_counter_example(document, mention.location.line)
        or context.is_the_users(passage, skill.name)
    )


def _is_disowned(skill: Skill, mention: Mention, before: str, after: str) -> bool:
    """Whether the text says that the file is yet to be written, may be absent, or is a mistake."""
    sentence, line = f"{before}PATH{after}", _line_that_runs(skill, mention)
    return (
        context.is_made(before)
        or mention.written in _made(skill)
        or context.is_probe(before)
        or _is_listed_as_output(mention)
        or context.is_not_promised(sentence)
        or context.is_gone_or_made(sentence)
        or context.is_not_meant(mention.document, mention.location.line)
        or (line is not None and is_shown_as_wrong(line))
    )


def _is_listed_as_output(mention: Mention) -> bool:
    heading = context.heading_above(mention.document, mention.location.line)
    return mention.heads_an_item and context.lists_outputs(heading)


def _can_only_be_ours(skill: Skill, mention: Mention) -> bool:
    """No project has a skill's references, or one of its files under a slightly other name."""
    name = mention.target.name
    is_reference = name.startswith("references/") and name.endswith(MARKDOWN)
    is_respelt = _respelt(name) in _respelt_files(skill)
    return (is_reference or is_respelt) and not context.teaches_skills(skill)


def _respelt(name: str) -> str:
    return posixpath.splitext(name)[0].replace("_", "-")


@once_per_folder
def _respelt_files(skill: Skill) -> set[str]:
    return {_respelt(name) for name in skill.files if "/" in name}


def is_run(skill: Skill, mention: Mention) -> bool:
    """Whether a command runs the path, without having left for some other folder."""
    line = _line_that_runs(skill, mention)
    if line is None or not _stays(skill, line.folder):
        return False
    if line.block.kind == "code":
        return mention.written.startswith("./") or not is_listing(line)
    is_command = bool(line.program.runner or line.program.arguments)
    return is_command or context.is_told_to_run(mention.line_before)


def _line_that_runs(skill: Skill, mention: Mention) -> CommandLine | None:
    document, block, known = mention.document, mention.block, _programs_by_place(skill)
    if block is None:
        return None
    if (key := (document.path, block.line)) not in known:
        lines = reversed(command_lines(skill, document, block))
        known[key] = {(one.at(one.program.word).line, one.program.word.text): one for one in lines}
    return known[key].get((mention.location.line, mention.written))


@once_per_folder
def _programs_by_place(skill: Skill) -> dict[tuple[str, int], dict[tuple[int, str], CommandLine]]:
    """For each block that was asked about, its commands by line and program."""
    return {}


def _stays(skill: Skill, folder: str) -> bool:
    if not folder:
        return True
    is_sure = split_prefix(skill, f"{folder.rstrip('/')}/.")[1]
    return bool(is_sure) or posixpath.basename(folder.rstrip("/")) == skill.folder_name


def _code_relies_on(skill: Skill, mention: Mention, block: Block) -> bool:
    if block.info in ("markdown", "md") or "```" in block.text:
        return False
    before = mention.line_before
    if mention.target.anchored or (
        mention.written.endswith(MARKDOWN) and context.is_referred_to(before)
    ):
        return True
    if block.info not in SHELL_LANGUAGES or _is_project_routine(skill, mention, block):
        return False
    return _READS_IT.fullmatch(before) is not None or is_run(skill, mention)


def _is_project_routine(skill: Skill, mention: Mention, block: Block) -> bool:
    """A block that builds and tests some project, and runs none of the skill's own scripts."""
    has_tools = any(tool in block.text for tool in _PROJECT_TOOLS)
    lines = command_lines(skill, mention.document, block) if has_tools else []
    builds = any(line.program.word.text in _PROJECT_TOOLS for line in lines)
    return builds and not any(item.line.block is block for item in invocations(skill))


def _is_a_siblings(skill: Skill, mention: Mention, text: str) -> bool:
    """The passage names another skill, and that one has the file."""
    if mention.target.state != "missing":
        return False
    at = max(text.find(mention.written), 0)
    return sibling_with(skill, mention.target.name, text[max(at - 400, 0) : at + 400]) is not None


@once_per_folder
def _made(skill: Skill) -> set[str]:
    """Paths that some passage says are written, so that later passages may read them."""
    return {
        mention.written
        for mention in mentions(skill)
        if mention.target.state == "missing"
        and (context.is_made(mention.line_before) or _WRITES_IT.search(mention.line_before))
    }
