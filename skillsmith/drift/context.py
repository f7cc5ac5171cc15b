"""Signs that a passage shows an example, an output or the user's project, and claims nothing.

Nearly all of these words silence a finding, so a language that they lack loses few checks.
"""

import os
import re
from bisect import bisect_right
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.parsing.markdown.document import Document
from skillsmith.parsing.markdown.model import Block, Heading
from skillsmith.subjects.file_roles import is_sample as is_sample
from skillsmith.subjects.folder import Skill, once_per_folder

_EXAMPLE_BEFORE = pattern(
    r"\b(?:e\.g\b|i\.e\b|examples?\W*[:：]|for (?:example|instance)|such as"
    r"|(?<!would )like|good\W*:|bad\W*:|avoid"
    r"|instead of|rather than|z\. ?B\b|zum Beispiel|etwa|par exemple"
    r"|por e[jx]emplo)|^\W*[✓✗✅❌]|例如|比如|示例|例えば|예:",
    re.I,
)
_MADE_BEFORE = pattern(
    r"(?:\b(?:creat|writ|sav|generat|stor|produc|add|plac|put|emit|export|output|record|append|renam|mov|cach|log"
    r"|download|scaffold|touch|mkdir|erstell|speicher|schreib|leg|erzeug)"
    r"(?:e|es|ed|s|ing|ten|ting)?\b(?:[^.:;]{0,60}?\b(?:to|as|in|into|at|under|called|named|nach|als|unter))?"
    r"(?: (?:an?|the|new|empty|file|script|die|eine|Datei))*|\bcopy\b.{0,80}\b(?:to|into|as)"
    r"|\b(?:create|write) \w+:"
    r"|(?:创建|新建|生成|保存|写入|输出|存放|存)[^，。]{0,12}?[到至为在入]?)[\s:：`*\"'(]*$",
    re.I,
)
_ARROW_BEFORE = pattern(r"(?:→|>)[\s:：`*\"'(]*$")
_POINTER_BEFORE = pattern(
    r"(?i)(?:\b(?:see|refer to|consult|start from|siehe)|参见|详见|参考)(?:\W{0,6}| the \W{0,3})$"
)
_READ_BEFORE = pattern(r"(?i)(?:\b(?:read|load|follow|lies)|阅读)\W*$")
_RUN_BEFORE = pattern(
    r"(?i)(?:\b(?:run|execute|führe|starte|ejecut[ae]|exécutez|lancez|запустите)|运行|执行)[ :*`]*$"
)
_RUN_AFTER = pattern(r"[`* ]*(?:を実行|[을를] 실행|ausführen)")
_NOT_OURS = pattern(
    r"\b(?:your|user'?s'?|their|target|upstream|existing|the|this"
    r"|each|a|deine[mnrs]?|im|des)(?: [\w-]+)? "
    r"(?:project|repo|repository|codebase|workspace|checkout|monorepo|boilerplate|Projekts?)\b"
    r"|\b(?:project|repo|repository)(?:'s|[ -]root|[ -]level|[ -]local)"
    r"|\b(?:your|user's|their|existing)(?: own)? [`*]*PATH|用户的?项目"
    r"|项目(?:中|里|根|的)|仓库(?:中|里|根|的)|プロジェクト(?:の|内)",
    re.I,
)
_NOT_YET = pattern(
    r"coming soon|planned|\bTODO\b|\bTBD\b|not yet|to be (?:added|written|created)|\(future\)"
    r"|\b(?:if|when|where) (?:it |one |they |the file )?(?:exists?|is present"
    r"|present|available|any)\b|\bif\b.{0,80}\bexists?\b|\(optional\)|does(?: not|n't) exist"
    r"|gitignored|git-ignored|falls vorhanden|geplant|如果存在|若存在|待补充|即将",
    re.I,
)
_GONE_OR_MADE = pattern(
    r"future|auto-?generated|no longer|(?:was|were|been) (?:removed|deleted|renamed|moved)"
    r"|deprecated|formerly|(?:will be|is|are|gets?) (?:created|generated|written|produced)"
    r"|\bpersist\w* .{0,40}\b(?:at|in|to) \W*PATH"
    r"|\b(?:do not|don't|never) (?:use|run)\W+(?:\w+ )?PATH"
    r"|PATH\W+(?:removed|deleted)\b|を(?:新規)?(?:作成|生成)|に(?:保存|書き|出力)",
    re.I,
)
_OTHER_SKILL = pattern(
    (
        r"(?:([\w:-]+)[`*\]\"']*(?:\([^)]*\))? skill\b|\bskill [`*]+([\w:-]+)"
        r"|([A-Za-z][\w-]+)[`*]* ?技能"
        r"|([\w-]+)[`*]*['’]s (?:`[^`]+`,? (?:and |or )?)*[`*]*PATH)"
    ),
    re.I,
)
_THIS_SKILL = frozenset(
    "this the a each current our same bundled skill its of diese dieser dem der".split()
)
_NOT_MEANT_HEADING = pattern(
    r"anti-?pattern|^\W*(?:\d\S* )?(?:bad|wrong|incorrect|don'?t|falsch)\W*"
    r"(?:$|[-–—:(]|usage|example)"
    r"|[❌✗]|错误(?:的?(?:示例|写法|用法)|\W*$)|反例|悪い例",
    re.I,
)
_OTHER_TIME = pattern(
    r"\W*(?:change ?log|release notes|(?:version|release) history|roadmap"
    r"|(?:future|planned)(?: (?:work|features|plans|enhancements|improvements))?"
    r"|更新日志|変更履歴|änderungen)\W*",
    re.I,
)
_SAMPLE_HEADING = pattern(
    r"(?i)\b(?:good|bad|wrong|incorrect)\b|changelog|history|migration|roadmap|future|planned"
)
_OUTPUTS = pattern(r"(?i)\W*(?:outputs?(?: files)?|deliverables|ausgaben?|输出|产出|出力)\W*")
_MOST_HEADINGS = 300
_PROBE = pattern(r"(?:\btest|\[) +!? *-[defrsx] +\W?$|Test-Path +\W?$")
_SENTENCE_END = pattern(r"(?<!e\.g)(?<!i\.e)(?<!z\. B)(?<!\bz)[.!?]\s+(?=[A-Z*])|[。！？]")


@once_per_folder
def teaches_skills(skill: Skill) -> bool:
    """A skill about writing skills is full of paths that belong to the skills it describes."""
    return len(re.findall(r"(?<![\w/(])SKILL\.md", skill.text(skill.entry) or "")) >= 4


def sentence_around(document: Document, block: Block, start: int, end: int) -> tuple[str, str]:
    """The sentence's text before and after a span of the document's whole text."""
    first = max(document.line_starts[block.line - 1], start - 240)
    last = min(
        document.line_starts[document.last_line(block)] if block.kind != "code" else end,
        end + 160,
    )
    before = _SENTENCE_END.split(document.text[first:start])[-1]
    after = _SENTENCE_END.split(document.text[end:last])[0]
    return " ".join(before.split("\n")), " ".join(after.split("\n"))


def lead_in(document: Document, block: Block) -> str:
    """The last sentence of the paragraph that introduces a code block, a list or a table."""
    index = document.index_at(block.line) if block.kind != "heading" else 0
    for earlier in reversed(document.blocks[max(index - 30, 0) : index]):
        if earlier.kind == "heading" or (block.kind == "code" and earlier.kind == "code"):
            break
        if earlier.kind == "paragraph" and (
            earlier.depth < block.depth or block.kind != "paragraph"
        ):
            return _SENTENCE_END.split(earlier.text[-300:])[-1]
        if earlier.kind == "paragraph" and not block.depth:
            break
    return ""


def heading_above(document: Document, line: int) -> str:
    count = bisect_right(document.headings, line, key=lambda heading: heading.line)
    return document.headings[count - 1].title if count else ""


def is_example(before: str) -> bool:
    return _EXAMPLE_BEFORE.search(before) is not None


def is_made(before: str) -> bool:
    """Whether the words just before a path say that it is about to be written."""
    return _MADE_BEFORE.search(before[-160:]) is not None


def lists_outputs(heading: str) -> bool:
    return _OUTPUTS.fullmatch(heading) is not None


def is_led_to(before: str) -> bool:
    """After an arrow or a redirection, a path may be a result as well as a signpost."""
    return _ARROW_BEFORE.search(before[-40:]) is not None


def is_pointed_at(before: str) -> bool:
    return _POINTER_BEFORE.search(before[-40:]) is not None


def is_referred_to(before: str) -> bool:
    """As `is_pointed_at`, or with a verb that fits a file of the user's too."""
    return is_pointed_at(before) or _READ_BEFORE.search(before[-40:]) is not None


def is_told_to_run(before: str, after: str = "") -> bool:
    return bool(_RUN_BEFORE.search(before[-40:]) or _RUN_AFTER.match(after))


def is_another_skills(text: str, own_name: str) -> bool:
    names = _skills_named(text)
    return bool(names - _THIS_SKILL) and not _says_ours(text, own_name)


def is_the_users(text: str, own_name: str) -> bool:
    """The word PATH stands in the text for the path in question."""
    return _NOT_OURS.search(text) is not None and not _says_ours(text, own_name)


def _skills_named(text: str) -> set[str]:
    return {"".join(groups).lower() for groups in _OTHER_SKILL.findall(text)}


def _says_ours(text: str, own_name: str) -> bool:
    return "bundled" in text.lower() or not _skills_named(text).isdisjoint((own_name, "this"))


def is_not_promised(text: str) -> bool:
    """Whether a sentence says outright that its file may be absent."""
    return _NOT_YET.search(text) is not None


def is_gone_or_made(text: str) -> bool:
    """Whether a sentence speaks of the past or of a result. PATH stands for the path."""
    return _GONE_OR_MADE.search(text) is not None


def is_probe(before: str) -> bool:
    """Whether a command only asks if the path exists."""
    return _PROBE.search(before) is not None


def is_not_meant(document: Document, line: int) -> bool:
    """Whether the headings say that a line shows a mistake, the past or a plan."""
    if os.path.basename(document.path).lower() == "changelog.md":
        return True
    if _NOT_MEANT_HEADING.search(heading_above(document, line)):
        return True
    # The document's subject may well be changelogs, and a subcommand may be called `roadmap`.
    own = document.lines[line - 1][:300].lower()
    return any(
        heading.level > 1
        and _OTHER_TIME.fullmatch(heading.title)
        and heading.title.lower() not in own
        for heading in headings_around(document, line)
    )


def headings_around(document: Document, line: int) -> Iterator[Heading]:
    """Those of the sections that hold a line, from the innermost on."""
    count = bisect_right(document.headings, line, key=lambda heading: heading.line)
    level = 7
    for heading in reversed(document.headings[max(count - _MOST_HEADINGS, 0) : count]):
        if heading.level < level:
            level = heading.level
            yield heading


def is_counter_example(document: Document, line: int) -> bool:
    """As `is_not_meant`, or under a heading with any word that may say so."""
    heading = heading_above(document, line)
    return _SAMPLE_HEADING.search(heading) is not None or is_not_meant(document, line)
