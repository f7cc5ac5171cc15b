"""A path lies in one person's home directory.

It exists on no other machine. Stock names such as `/home/user` are taken for placeholders. Unless
it leads to a skill, it is only advice where another page than SKILL.md merely shows it, and where
the repository's own README or AGENTS.md has the same home directory.

Failing:
    --- SKILL.md
    Add a row to `/Users/mirela/Documents/books.csv`.

Passing:
    --- SKILL.md
    Add a row to `~/Documents/books.csv`.
"""

import os
import re

from skillsmith.core.finding import Hit, Hits, Level
from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift import vocabulary, wording
from skillsmith.drift.passage import passage_at
from skillsmith.structure.paths import is_placeholder
from skillsmith.subjects.skill import Skill

SEVERITY = "warning"

_HOME = pattern(
    r"(?:/Users/|/home/|[A-Za-z]:\\{1,2}Users\\{1,2})([^\W\d_][\w.-]*)[/\\][^\s`'\")\]>,;|，。）]*"
)
_HTTP_METHOD = pattern(r"\b(?:GET|POST|PUT|PATCH|DELETE|HEAD)[\s`*|]+$")
_OPENS = pattern(r"(?:\]\((?:file://)?|\b(?:python3?|node|bash|sh|cd|source|cat|cp) +[\"']?)$")
_ROOT_PAGES = ("README.md", "CLAUDE.md", "AGENTS.md")
_NOBODY = pattern(
    r"(?:your|my|some|the|example|test|dev|app|build|ci)?[-_]?(?:user|account)?[-_]?(?:name|dir|\d)?|me|you|someone|somebody"
    r"|shared|public|default|guest|admin|administrator|ubuntu|debian|runner|node|vscode|codespace|jovyan|claude|agent|sandbox"
    r"|linuxbrew|ec2-user|azureuser|pi|oai|site|vagrant|jenkins|git|www|deploy|docker|nonroot|coder|gradle|circleci|developer"
    r"|demo|data|work(?:space|dir)?|models?|weights|projects?|opt|tmp|(?:ana|mini)?conda\d?|pictures|documents|desktop"
    r"|foo|bar|x+|\w|(?:john|jane)[._-]?(?:doe)?|jdoe|victim|attacker|researcher|analyst|login"
    r"|benutzer(?:name)?|nutzer|usuario|utilisateur|你的\w*|用户名?|ユーザー名?|사용자",
    re.I,
)


def check(skill: Skill) -> Hits:
    for name in skill.documents_and_scripts:
        text = skill.text(name) or ""
        if (
            not ("Users" in text or "/home/" in text)
            or skill.is_sample(name)
            or "test" in name.lower()
        ):
            continue
        for found in _HOME.finditer(text):
            before = text[max(found.start() - 300, 0) : found.start()].rpartition("\n")[2]
            if _NOBODY.fullmatch(found[1]) or re.search(
                r"[\w.}/~*]$", before.removesuffix("file://"), re.ASCII
            ):
                continue
            where = skill.at(name, found.start(), len(found[0]))
            message = (
                f"{found[0][:120]} is in one person's home directory; use a relative path or ~"
            )
            yield Hit(where, message, _level(skill, name, where, found, before))


def _level(skill: Skill, name: str, where: Location, found: re.Match[str], before: str) -> Level:
    is_note = name not in skill.scripts and skill.is_note(name)
    # Users follow a README, but not the contributors' notes.
    is_note = is_note or (skill.is_for_browsing(name) and "readme" not in name.lower())
    if (
        found[1].isupper()
        or is_placeholder(found[0])
        or is_note
        or not _is_relied_on(skill, name, where, before)
    ):
        return "silent"
    # A Linux account that the skill speaks of, or logs in to, is on a server, image or device.
    account = rf"(?<![\w/\\.@-]){re.escape(found[1].partition('-')[0])}(?!\w|@[\w-]+\.[a-z])"
    texts = (skill.text(one) or "" for one in (name, skill.entry))
    is_service = found[0].startswith("/home/") and re.search(account, "\n".join(texts), re.I)
    is_needed = name in (skill.entry, *skill.scripts) or _OPENS.search(before)
    is_meant = not is_needed or _is_personal(skill, found)
    is_minor = is_meant and "skills/" not in found[0] and not skill.standard
    return "info" if is_service or is_minor else "warning"


def _is_personal(skill: Skill, found: re.Match[str]) -> bool:
    """The repository's own instructions are written for the same home directory."""
    home = found.string[found.start() : found.end(1) + 1]
    pages = (os.path.join(root, name) for root in skill.shipping.roots for name in _ROOT_PAGES)
    return any(home in skill.workspace.text(page) for page in pages)


def _is_relied_on(skill: Skill, name: str, where: Location, before: str) -> bool:
    """Comments, sample output and sample data show a path without needing it."""
    if _HTTP_METHOD.search(before) or vocabulary.find("example", "before", before[-80:].lower()):
        return False
    if name in skill.scripts:
        return not before.lstrip().startswith(("#", "//", "* "))
    document = skill.document(name)
    if not document or not (passage := passage_at(document, where)):
        return True
    block = passage.block
    if wording.marked_wrong(passage) or any(wording.contrary(passage, "example", "past")):
        return False
    if passage.heading_says("example", outer=True):
        return False
    if block.kind != "code":
        return block.kind != "html"
    commented = "#" in before or "//" in before.removesuffix("file://")
    runs = (
        re.match(r"\s*(?:\$ )?(?:python3?|node|bash|sh|cd|uv|source|cat|cp)\b", before) is not None
    )
    return not commented and (
        runs or block.info in ("bash", "sh", "shell", "zsh", "powershell", "python")
    )
