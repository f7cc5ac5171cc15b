"""Whether the passage around a path relies on the file, or only shows or foresees it."""

from skillsmith.analysis import context
from skillsmith.analysis.commands import SHELL_LANGUAGES, command_lines, invocations
from skillsmith.analysis.mentions import Mention, mentions
from skillsmith.analysis.paths import sibling_with, split_prefix
from skillsmith.markdown.model import Block
from skillsmith.patterns import pattern
from skillsmith.skill.folder import MARKDOWN, Skill, once_per_folder

_PROJECT_TOOLS = frozenset("pytest docker kubectl helm make cargo terraform black mvn".split())
_READS_IT = pattern(r"\s*(?:\$ )?(?:cp|(?:cat|less|head|tail|chmod)(?: +[-+]\S+)?) +[\"']?")
_POINTS_AT_IT = pattern(r"(?i)\b(?:see|read)\W+$")
_WRITES_IT = pattern(r"^\s*(?:#|//|--)(?: File:)? *$|(?:-o|--out\S*|tee)[ =]+[\"']?$")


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
    is_made = context.is_made(before) or mention.written in _made(skill)
    if is_made or context.is_probe(before) or context.is_not_promised(f"{before} {after}"):
        return False
    lead = context.lead_in(document, block)
    if _is_a_siblings(skill, mention, lead if block.kind == "code" else block.text):
        return False
    if mention.target.anchored:
        return not (context.is_example(before) and context.teaches_skills(skill))
    heading = context.heading_above(document, mention.location.line)
    # Code under "For example:" is still meant to be run.
    led_away = block.kind != "code" and (context.is_example(lead) or context.is_made(lead))
    return not (
        led_away
        or context.is_example(before)
        or context.is_counter_example(heading)
        or context.is_not_promised(lead)
        or context.is_elsewhere(f"{lead} {before}PATH{after[:60]}", skill.name)
    )


def is_run(skill: Skill, mention: Mention) -> bool:
    """Whether a command runs the path, without having left for some other folder."""
    for line in command_lines(skill, mention.document, mention.block) if mention.block else ():
        program = line.program
        if program.word.text == mention.written and _stays(skill, line.folder):
            return bool(program.runner or program.arguments or line.block.kind == "code")
    return False


def _stays(skill: Skill, folder: str) -> bool:
    return not folder or split_prefix(skill, f"{folder.rstrip('/')}/.")[1] is not None


def _code_relies_on(skill: Skill, mention: Mention, block: Block) -> bool:
    if block.info in ("markdown", "md") or "```" in block.text:
        return False
    before = mention.line_before
    if mention.target.anchored or (
        mention.written.endswith(MARKDOWN) and _POINTS_AT_IT.search(before)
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
