"""A path lies in one person's home directory.

It exists on no other machine. Stock names such as `/home/user` are taken for placeholders.

Failing:
    --- SKILL.md
    Add a row to `/Users/mirela/Documents/books.csv`.

Passing:
    --- SKILL.md
    Add a row to `~/Documents/books.csv`.
"""

import re
from collections.abc import Iterator

from skillsmith.core.finding import Hit
from skillsmith.core.patterns import pattern
from skillsmith.drift import context
from skillsmith.subjects.folder import Skill
from skillsmith.workspace.settings import Settings

SEVERITY = "warning"

_HOME = pattern(
    r"(?:/Users/|/home/|[A-Za-z]:\\{1,2}Users\\{1,2})([^\W\d_][\w.-]*)[/\\][^\s`'\")\]>,;|，。）]*"
)
_NOBODY = pattern(
    r"(?:your|my|some|the|example|test|dev|app|build|ci)?[-_]?(?:user|account)?[-_]?(?:name|dir|\d)?|me|you|someone|somebody"
    r"|shared|public|default|guest|admin|administrator|ubuntu|debian|runner|node|vscode|codespace|jovyan|claude|agent|sandbox"
    r"|linuxbrew|ec2-user|azureuser|pi|oai|site|vagrant|jenkins|git|www|deploy|docker|nonroot|coder|gradle|circleci|developer"
    r"|demo|data|work(?:space|dir)?|models?|weights|projects?|opt|tmp|(?:ana|mini)?conda\d?|pictures|documents|desktop"
    r"|foo|bar|x+|\w|(?:john|jane)[._-]?(?:doe)?|jdoe|victim|attacker|researcher|analyst|login"
    r"|benutzer(?:name)?|nutzer|usuario|utilisateur|你的\w*|用户名?|ユーザー名?|사용자",
    re.I,
)


def check(skill: Skill, settings: Settings) -> Iterator[Hit]:
    for name in skill.documents_and_scripts:
        text = skill.text(name) or ""
        if (
            not ("Users" in text or "/home/" in text)
            or context.is_sample(name)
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
            if not context.is_example(before) and _is_relied_on(skill, name, where.line, before):
                message = f"{found[0][:120]} is in one person's home directory"
                yield Hit(where, f"{message}; use a relative path or ~")


def _is_relied_on(skill: Skill, name: str, line: int, before: str) -> bool:
    """Comments, sample output and sample data show a path without needing it."""
    if before.lstrip().startswith(("#", "//", "* ")) and name in skill.scripts:
        return False
    document = None if name in skill.scripts else skill.document(name)
    block = document.block_at(line) if document else None
    if not document or not block:
        return True
    lead = context.lead_in(document, block)
    if context.is_example(lead) or context.is_counter_example(document, line):
        return False
    if block.kind != "code":
        return True
    commented = "#" in before or "//" in before.removesuffix("file://")
    runs = (
        re.match(r"\s*(?:\$ )?(?:python3?|node|bash|sh|cd|uv|source|cat|cp)\b", before) is not None
    )
    return not commented and (
        runs or block.info in ("bash", "sh", "shell", "zsh", "powershell", "python")
    )
