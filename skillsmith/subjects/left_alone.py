"""Why a repository's maintainers would not edit a skill: it is a copy, a record or a sample."""

import os
import re
from collections.abc import Collection, Iterable
from itertools import islice

from skillsmith.core.patterns import pattern
from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.subjects.file_roles import is_borrowed, is_sample
from skillsmith.workspace.discovery import ENTRY, SkillFolder
from skillsmith.workspace.files import Workspace, is_within

_SET_ASIDE = ("upstream", "legacy", "deprecated", "archive", "archived")
_OTHER_PEOPLES = ("external", "vendor", "third_party", "third-party")
_FEWEST_INSTALLED = _FEWEST_PAGES = 3
_MOST_COMPARED = 20
_SKILL_FOLDERS = ("skills", ".claude/skills", ".agents/skills", ".claude-plugin")
_COPY_NOTES = ("SYNC.md", "UPSTREAM.md", "VENDOR.md")
_SAYS_COPIED = pattern(
    r"(?is)\A.{,200}\bgenerated\b.{,100}\b(?:do not|don't|never) [\w -]{,10}edit"
    r"|\A.{,600}\n[>* ]*vendored from\b"
)
_NAMES_ITS_SOURCE = pattern(rb"\n *generated[-_]from:")
_NAME_WITH_A_BLANK = pattern(rb"\nname: *\W?([\w-]*)\{\{")
_STARTS_WITH_A_DATE = pattern(r"(?:20)?[23]\d-?[01]\d-?[0-3]\d(?!\d)")
_BESIDE_THE_PRODUCT = "example sample doc benchmark template spike experiment".split()
_TEMPLATE_FOLDER = pattern(r"(?i)[._]*(?:skills?[-_])?templates?(?:[-_]skills?)?")


def why_left_alone(workspace: Workspace, skill: SkillFolder, named: Collection[str]) -> str:
    """Why the repository's maintainers would not edit a skill. Empty if they would, or named it."""
    start = max(
        (path for path in named if is_within(skill.root, path)), key=len, default=skill.root
    )
    if start == skill.root:
        return ""
    *above, own = skill.root[len(start) :].lstrip(os.sep).split(os.sep)
    return (
        _why_a_copy(workspace, skill, start, above, own)
        or _by_its_frontmatter(workspace, skill, (*above, own))
        or _why_no_real_skill(workspace, skill, start, above, own)
    )


def _by_its_frontmatter(workspace: Workspace, skill: SkillFolder, folders: Iterable[str]) -> str:
    """This runs for each skill, cached or not, so it neither decodes the file nor keeps it."""
    data = workspace.view().read(os.path.join(skill.root, skill.entry))
    head = data[: max(data.find(b"\n---"), 0)] if isinstance(data, bytes) else b""
    if b"generated" in head and _NAMES_ITS_SOURCE.search(head):
        return "its frontmatter says what it is generated from"
    blank = _NAME_WITH_A_BLANK.search(head) if b"{{" in head else None
    if blank and (blank[1] or any(map(_TEMPLATE_FOLDER.fullmatch, folders))):
        return "it is a template, whose name is yet to be filled in"
    return ""


def why_set_aside(folders: Iterable[str]) -> str:
    """From the names of the folders above a file. One that starts with a date holds a past run."""
    for name in folders:
        is_retired = re.split(r"[-_.]", name.lower())[-1] in _SET_ASIDE or is_borrowed(f"{name}/")
        if (
            is_retired
            or name.lower().removesuffix("-skills") in _OTHER_PEOPLES
            or _STARTS_WITH_A_DATE.match(name)
        ):
            return f"it is kept under {name}/"
    return ""


def _why_a_copy(
    workspace: Workspace, skill: SkillFolder, start: str, above: list[str], own: str
) -> str:
    """`above` names the folders between `start` and the skill's `own`."""
    if reason := why_set_aside((*above, *[own] * (skill.top != skill.root))):
        return reason
    if above[-1:] == [".system"]:
        return "Codex puts its own skills into .system/"
    if note := next((name for name in _COPY_NOTES if name in skill.files), None):
        return f"its {note} marks it as a copy"
    outer = [os.path.join(start, *above[:count]) for count in range(1, len(above))]
    if any(workspace.exists(os.path.join(at, name)) for at in outer for name in _COPY_NOTES):
        return "a note above it marks it as a copy"
    if any(_SAYS_COPIED.search(workspace.text(os.path.join(at, "README.md"))) for at in outer):
        return "a README above it says that it is generated or vendored"
    if above[:1] == ["dist"] and workspace.exists(os.path.join(start, "src", "skills", own)):
        return "it is built from src/skills"
    is_installed = above[-1:] == ["skills"] and "".join(above[-2:-1]).startswith(".")
    lock = os.path.join(start, *above[:-2], "skills-lock.json")
    if above[-1:] == ["skills"] and above[1:] and f'"{own}"' in workspace.text(lock):
        return "skills-lock.json says that it was installed from elsewhere"
    if is_installed and _is_installed_for_all(workspace, os.path.join(start, *above[:-2]), own):
        return "it is installed for several hosts, and is not among the skills in skills/"
    return ""


def _is_installed_for_all(workspace: Workspace, project: str, name: str) -> bool:
    """An installer writes a copy for each host, while the project's own skills have a source."""
    hosts = (one for one in workspace.names(project) or () if one.startswith("."))
    copies = (os.path.join(project, host, "skills", name) for host in hosts)
    real = {workspace.real_path(copy) for copy in copies if workspace.exists(copy)}
    if len(real) < _FEWEST_INSTALLED or not workspace.names(os.path.join(project, "skills")):
        return False
    return name not in workspace.members(os.path.join(project, "skills")).by_name


def _why_no_real_skill(
    workspace: Workspace, skill: SkillFolder, start: str, above: list[str], own: str
) -> str:
    inner = skill.root[max(len(skill.top), len(start)) :].lstrip(os.sep)
    if skill.top != skill.root and is_sample(f"{inner}/"):
        return "it is a template or a sample that another skill bundles"
    own_entry = os.path.join(skill.root, skill.entry)
    is_template = any(_TEMPLATE_FOLDER.fullmatch(name) for name in (*above, own))
    if skill.top != skill.root and _is_among_plain_pages(workspace, skill):
        return "it is one of the outer skill's pages, most of which have no frontmatter"
    if _is_a_trial(workspace, start, above):
        return "it lies in the workspace of another skill's evaluations"
    usual = (os.path.join(start, name) for name in _SKILL_FOLDERS)
    has_real_ones = (above or is_template) and any(map(workspace.exists, usual))
    if has_real_ones and not above and _TEMPLATE_FOLDER.fullmatch(own):
        return "it is the template for new skills, outside the folders that hold skills"
    if has_real_ones and above and above[0].removesuffix("s") in _BESIDE_THE_PRODUCT:
        return f"it is under {above[0]}/, outside the folders that hold skills"
    if above[-2:] in (["example", "skills"], ["examples", "skills"]) and has_real_ones:
        return "it is an example, outside the folders that hold skills"
    if above and not any(re.fullmatch(r"(?i)\w.*skills|skills", name) for name in above):
        around = os.path.dirname(skill.root)
        entries = (os.path.join(around, name, ENTRY) for name in workspace.names(around) or ())
        heads = (read_frontmatter(workspace.text(entry)) for entry in (own_entry, *entries))
        if has_real_ones and all(head.state == "absent" for head in heads):
            return "it looks like a plain document, outside the folders that hold skills"
    return ""


def _is_among_plain_pages(workspace: Workspace, skill: SkillFolder) -> bool:
    around = os.path.dirname(skill.root)
    entries = (os.path.join(around, name, ENTRY) for name in workspace.names(around) or ())
    texts = [text for text in map(workspace.text, islice(entries, _MOST_COMPARED)) if text]
    plain = sum(not text.startswith("---") for text in texts)
    return plain > max(_FEWEST_PAGES, len(texts) / 2)


def _is_a_trial(workspace: Workspace, start: str, above: list[str]) -> bool:
    """Anthropic's skill-creator keeps its runs in NAME-workspace, beside the skill NAME."""
    folders = (os.path.join(start, *above[: count + 1]) for count in range(len(above)))
    tried = (one.removesuffix("-workspace") for one in folders if one.endswith("-workspace"))
    return any(workspace.exists(os.path.join(one, ENTRY)) for one in tried)
