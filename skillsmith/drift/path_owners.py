"""Evidence that a missing path belongs to another skill, another project or an example."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.drift import vocabulary, wording
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.mentions import CONVENTIONAL, Mention, is_among_real_ones, mentions
from skillsmith.drift.passage import Passage
from skillsmith.structure.commands import command_lines, invocations
from skillsmith.structure.paths import by_file_name, found_above, sibling_with, split_prefix
from skillsmith.subjects.folder import MARKDOWN, SCRIPTS, Folder, once_per_folder

_PROJECT_TOOL = pattern(r"pytest|docker|kubectl|helm|make|cargo|terraform|black|mvn")
_ARROW = pattern(r"(?:→|[-=]>)[\s`*]*$")
_OPEN_QUOTATION = pattern(r'(?:^|[\s(|*])["“]\w[^"“”]* `?$')
_REMOTE = pattern(r"(?:https://|git@|\bgit clone |\bgh repo clone )\S*")
_PLUGIN_SETTING = pattern(r'"(?:command|args)": *\[?"[^"\n]*PLUGIN_ROOT')
_MARKED_NAME = pattern(r"(?:`|\*\*)(/?[a-z0-9]+(?:[-:][a-z0-9]+)+)(?:`|\*\*)")
_FILE_IN_SPAN = pattern(r"`([\w-]+\.[a-z]{2,4})`")
_GLUED_LABEL = pattern(r"\([\w-]+\)$")
_FOLDER_IN_SPAN = pattern(r"`/?([a-z][\w-]*)/[^` ]*`")
_QUOTED_PATH = pattern(r'"([\w-]+/[\w./-]+)"')
_WORD_BREAK = pattern(r"[\s`\"'()\[\]]+")
_FEWEST_ALIKE, _NEARBY_LINES, _LONGEST_PATH = 2, 8, 300


def kept_elsewhere(skill: Folder, mention: Mention, passage: Passage) -> Evidence | None:
    name = mention.target.name
    if _GLUED_LABEL.search(mention.line_before):
        return Evidence("excuse", "a label in brackets says where it starts")
    if mention.target.anchored and (start := _value_of_its_variable(skill, mention)):
        return Evidence("excuse", f"the document sets its variable to {start}")
    nearby = (
        passage.lead_in
        if passage.block.kind == "code"
        else f"{passage.before} {mention.line_before} {passage.after}"
    )
    if sibling := sibling_with(skill, name, nearby):
        return Evidence("excuse", f"the passage names the skill {sibling}, which has it")
    if (sibling := sibling_with(skill, name, passage.document.text)) and (
        f"../{sibling}/" in passage.document.text and not mention.target.anchored
    ):
        return Evidence("excuse", f"the document sends the reader to {sibling}, which has it")
    starts = re.findall(r"`([\w.-]+/[\w./-]*)`", nearby)
    if start := next((one for one in starts if found_above(skill, f"{one}/{name}")), None):
        return Evidence("excuse", f"the passage names the folder {start}, which has it")
    namesakes = by_file_name(skill).get(posixpath.basename(name).lower(), ())
    inner = next((other for other in namesakes if other.endswith(f"/{name}")), None)
    # `scripts/x` is true of a component that has it, or of a template once it is copied.
    return when(inner and not mention.target.anchored, "excuse", f"it may mean {inner}")


def _value_of_its_variable(skill: Folder, mention: Mention) -> str | None:
    """`SKILL_DIR` may be set to a folder inside the skill."""
    if not (variable := re.match(r"\$\{?(\w+)", mention.written)):
        return None
    assigned, document = rf"\b{variable[1]}=[\"']?([^\s\"']+)", mention.document
    setting = skill.remember((assigned, document.path), lambda: re.search(assigned, document.text))
    if not setting:
        return None
    inner = split_prefix(skill, setting[1])[0]
    return inner if skill.exists(f"{inner}/{mention.target.name}") else None


def other_readings(
    skill: Folder, mention: Mention, passage: Passage, is_run: bool
) -> Iterator[Evidence | None]:
    """Signs that a plain relative path is an example, or starts in some other folder."""
    name, in_code = mention.target.name, passage.block.kind == "code"
    is_reference = name.startswith("references/") and name.endswith(MARKDOWN)
    # Code under "For example:" is still meant to be run, and an example file is still a file.
    if not in_code and not skill.is_sample(name.partition("/")[2]) and "example" not in name:
        yield from wording.contrary(passage, "example")
    yield from wording.contrary(passage, "foreign")
    owner = None if is_run else sibling_with(skill, name, passage.document.text)
    yield when(owner, "contrary", f"the document names the skill {owner}, which has it")
    yield None if in_code else _of_a_named_skill(skill, passage)
    yield when(teaches_skills(skill), "contrary", "the skill is about writing other skills")
    yield None if in_code else in_a_quotation(mention.line_before)
    follows_arrow = _ARROW.search(passage.before) and (
        not is_reference or passage.before.count("`") > 1
    )
    yield when(follows_arrow, "contrary", "it follows an arrow, as a result does")
    lacks_folder = not is_reference and name.partition("/")[0] not in skill.top_folders
    stands_alone = lacks_folder or (is_run and not is_among_real_ones(skill, mention))
    yield when(stands_alone and _works_in_a_clone(skill), "contrary", "the skill works in a clone")
    yield _under_a_longer_path(skill, mention)
    yield _among_the_users_files(skill, passage)
    yield _unlike_our_own(skill, mention) or _among_a_projects_paths(skill, mention)
    is_a_value = name in _quoted_in_scripts(skill)
    yield when(is_a_value, "contrary", "a script has it as a path, which starts where it is run")
    is_routine = in_code and passage.block.line in _project_routines(skill, mention)
    yield when(is_routine, "contrary", "its code block builds and tests some other project")


@once_per_folder
def teaches_skills(folder: Folder) -> bool:
    """A skill about writing skills is full of paths that belong to the skills it describes."""
    text = folder.router.text if folder.router else ""
    return len(re.findall(r"SKILL\.md(?<![\w/(]SKILL\.md)", text)) >= 4


def in_the_readers_plugin(skill: Folder, mention: Mention, passage: Passage) -> Evidence | None:
    """A host reads no settings from Markdown, and a guide to plugins explains their variable."""
    if "PLUGIN_ROOT" not in mention.written:
        return None
    if passage.block.kind == "code" and passage.block.info in ("json", "jsonc", "yaml", "yml"):
        return Evidence("contrary", "it stands in a sample of a plugin's settings")
    texts = (document.text for document in skill.documents)
    is_a_guide = skill.remember("plugin guide", lambda: any(map(_PLUGIN_SETTING.search, texts)))
    return when(is_a_guide, "contrary", "the skill shows how to write a plugin's settings")


def in_a_quotation(line_before: str) -> Evidence | None:
    is_quoted = _OPEN_QUOTATION.search(line_before[-200:])
    return when(is_quoted, "contrary", "it stands in a quotation, as in what a user might ask")


def _under_a_longer_path(skill: Folder, mention: Mention) -> Evidence | None:
    """A document may give a file of the user's project in full once, and shorten it afterwards."""
    name, document = mention.target.name, mention.document
    top = name.partition("/")[0]
    starts = skill.remember(("longer paths", document.path), lambda: _starts_in(document.text))
    for ending in (name, *[f"{top}/"] * (top not in skill.top_folders)):
        start = starts.get(ending, "")
        rest, is_ours = split_prefix(skill, f"{start}/.")
        is_a_skills = is_ours or "skill" in start.lower() or "plugin" in start.lower()
        if not is_a_skills and "://" not in start and (is_ours is False or rest.strip("./")):
            return Evidence("contrary", f"the document also gives it as {start}/{ending}")
    return None


def _starts_in(text: str) -> dict[str, str]:
    """By each ending of a path in the text, what stands before it in the first such path."""
    starts: dict[str, str] = {}
    for word in _WORD_BREAK.split(text):
        steps = word.rstrip(".,:;").split("/") if len(word) <= _LONGEST_PATH else []
        for count in range(1, len(steps)):
            starts.setdefault("/".join(steps[count:]), "/".join(steps[:count]))
    return starts


def _among_the_users_files(skill: Folder, passage: Passage) -> Evidence | None:
    names = _FILE_IN_SPAN.findall(f"`{passage.before}`{passage.after}`")
    absent = {name for name in names if name.lower() not in by_file_name(skill)}
    is_among = len(absent) >= _FEWEST_ALIKE and len(absent) == len(set(names))
    is_among = is_among and not (passage.says("pointer") or passage.says("read"))
    return when(is_among, "contrary", "it is named among other files that are not the skill's")


def _among_a_projects_paths(skill: Folder, mention: Mention) -> Evidence | None:
    """Most projects have a scripts/ of their own, so the paths around it must show whose it is."""
    if not mention.target.name.startswith("scripts/") or is_among_real_ones(skill, mention):
        return None
    line = mention.location.line
    lines = mention.document.lines[max(line - _NEARBY_LINES, 0) : line + _NEARBY_LINES]
    nearby = "\n".join(one[:1000] for one in lines)
    tops = set(_FOLDER_IN_SPAN.findall(nearby)) - CONVENTIONAL - skill.top_folders
    is_among = len(tops) >= _FEWEST_ALIKE
    return when(is_among, "contrary", "the paths around it are those of some project")


def _unlike_our_own(skill: Folder, mention: Mention) -> Evidence | None:
    """The document starts each bundled script at the skill's folder, but not this one."""
    differs = mention.written.endswith(SCRIPTS) and mention.document.path in _with_prefixes(skill)
    return when(differs, "contrary", "the document gives the skill's own scripts a prefix")


@once_per_folder
def _with_prefixes(skill: Folder) -> set[str]:
    """The documents that name several bundled scripts, and each with a prefix."""
    counts: Counter[str] = Counter()
    plain = set()
    for one in mentions(skill):
        if one.target.state == "found" and one.written.endswith(SCRIPTS):
            counts[one.document.path] += 1
            if one.written.removeprefix("./") == one.target.name:
                plain.add(one.document.path)
    return {path for path, count in counts.items() if count >= _FEWEST_ALIKE} - plain


@once_per_folder
def _quoted_in_scripts(skill: Folder) -> set[str]:
    texts = (skill.text(script) or "" for script in skill.scripts)
    return {path for text in texts for path in _QUOTED_PATH.findall(text)}


def _of_a_named_skill(skill: Folder, passage: Passage) -> Evidence | None:
    """A skill from elsewhere that the same sentence or list item has just named."""
    sentence = re.split(r"[.;!?] +(?=[A-Z])", passage.before)[-1]
    names = [
        name for name in _MARKED_NAME.findall(sentence) if name.strip("/") != skill.folder_name
    ]
    is_called = "".join(names[-1:]).startswith("/")
    is_a_skill = is_called or (names and "skill" in sentence.lower().replace("this skill", ""))
    return when(is_a_skill, "contrary", f"it follows the name of the skill {''.join(names[-1:])}")


@once_per_folder
def _works_in_a_clone(skill: Folder) -> bool:
    text = skill.router.text.lower() if skill.router else ""
    for url in _REMOTE.finditer(text):
        before, after = text[max(url.start() - 40, 0) : url.start()], text[url.end() :][:40]
        is_cloned = (
            "clone " in url[0]
            or vocabulary.find("clone", "before", before)
            or vocabulary.find("clone", "after", after)
        )
        if is_cloned and "skill" not in text[url.start() : url.end() + 100].partition("\n")[0]:
            return True
    return False


def _project_routines(skill: Folder, mention: Mention) -> set[int]:
    """The code blocks that call a build tool, and run none of the skill's own scripts."""
    document = mention.document

    def find() -> set[int]:
        code = (b for b in document.blocks if b.kind == "code" and _PROJECT_TOOL.search(b.text))
        lines = (line for block in code for line in command_lines(skill, document, block))
        builds = {
            line.block.line for line in lines if _PROJECT_TOOL.fullmatch(line.program.word.text)
        }
        return builds - {
            i.line.block.line for i in invocations(skill) if i.line.document is document
        }

    return skill.remember(("routines", document.path), find)
