"""Which files an agent can get to from SKILL.md, and through which other file."""

import os
import posixpath
import re
from collections import deque
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.subjects.file_roles import is_host_metadata, needs_no_mention
from skillsmith.subjects.folder import MARKDOWN, SCRIPTS, Folder, once_per_folder
from skillsmith.workspace.files import nfc

_TEXT = (
    *MARKDOWN,
    *SCRIPTS,
    *".txt .json .yaml .yml .toml .html .css .xml .xsd .tex .j2 .cfg .ini .mdx".split(),
    *".jsx .tsx .go .rs .r .cs .java .csproj".split(),
)
# What these name is reached as soon as the skill is installed or imported.
_ENTRY_POINTS = ("package.json", "__init__.py", "hooks.json", ".toml")
_PROJECT_ENTRY_POINTS = ("AGENTS.md", "CLAUDE.md", "README.md", "package.json", "Makefile")
_CALLERS, _CALLER_KINDS = ("agents", "commands"), (*MARKDOWN, ".yml", ".yaml")
_UPKEEP = ((".github", "workflows"), ("scripts",))
_PATTERN = pattern(r"\*|\{[^{}\n]{0,60}\}|<[^<>\n]{1,40}>|\$\w+|%s")
_WHOLE_FOLDER = pattern(
    r"/(?![\w*-])|/(?=[^\x00-\x7f])(?!\w*\.)|/\*+(?![.\w*-])|\W{0,2} (?:folder|director)"
)
_WORD = pattern(r"[a-z0-9]+")
_GUIDE = pattern(r"[A-Z_-]+\.md|(?i:(?:.*/)?readme\.md)")
_MANY = 50


class Reached(NamedTuple):
    depth: int
    via: str
    offset: int
    """Where `via` names it."""


@once_per_folder
def reach(skill: Folder) -> dict[str, Reached]:
    """Lenient on purpose: a name, an import, a glob or a mention of the folder all count."""
    reached = {skill.entry: Reached(0, "", 0)}
    waiting = _Waiting(name for name in sorted(skill.files) if name != skill.entry)
    others = [f"{folder}/SKILL.md" for folder in skill.nested]
    others += [n for n in waiting.names if is_host_metadata(n) or n.endswith(_ENTRY_POINTS)]
    # Where the skill's folder is a plugin's too, the host loads these by itself.
    if skill.shipping.kind == "plugin" and skill.shipping.boundary == skill.root:
        loaded = [n for n in waiting.names if n.startswith(("agents/", "commands/", "hooks/"))]
        reached |= dict.fromkeys(waiting.take(loaded), Reached(1, skill.entry, 0))
        others += loaded
    queue = deque([skill.entry, *others])
    # What only a README or the like names is there for people, so it comes last.
    for_people = [n for n in waiting.names if _GUIDE.fullmatch(n)]
    while (queue or for_people) and waiting.wanted:
        source = queue.popleft() if queue else for_people.pop()
        is_text = source.lower().endswith(_TEXT) or source in skill.scripts
        text = nfc(skill.text(source) or "").lower() if is_text else ""
        depth = reached[source].depth + 1 if source in reached else 1
        for name, offset in waiting.take_named(text, source) if text else ():
            reached[name] = Reached(depth, source, offset)
            queue.append(name)
    return reached


class _Waiting:
    """The files that nothing has reached yet, indexed so that large skills stay quick."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = {name: nfc(name).lower() for name in names}
        self.wanted = {name for name in self.names if not needs_no_mention(name)}
        """The search ends once these are found."""
        self._stems = {name: _stem(folded) for name, folded in self.names.items()}
        self._by_word: dict[str, list[str]] = {}
        self._by_folder: dict[str, list[str]] = {}
        for name, folded in self.names.items():
            words = _WORD.findall(self._stems[name])
            self._by_word.setdefault(words[-1] if words else "", []).append(name)
            for folder in folded.split("/")[:-1]:
                self._by_folder.setdefault(folder, []).append(name)

    def take_named(self, text: str, source: str) -> list[tuple[str, int]]:
        """Those that a text leads to, each with the offset where it does."""
        is_prose, text = source.lower().endswith(MARKDOWN), text.replace("%20", " ")
        candidates: Iterable[str] = self.names
        if len(self.names) > _MANY:
            words = {"", *_WORD.findall(text)}
            candidates = self.names.keys() & (n for w in words for n in self._by_word.get(w, ()))
        present = (name for name in candidates if self._stems[name] in text)
        offsets = ((name, _find_name(text, self.names[name], is_prose)) for name in present)
        found = {name: at for name, at in offsets if at >= 0}
        for folder in self._by_folder if not self.wanted <= found.keys() else ():
            if (at := _find_folder(text, folder, is_prose)) >= 0:
                found = {name: at for name in self._by_folder[folder] if name in self.names} | found
        for glob, at in _globs(text, is_prose) if not self.wanted <= found.keys() else ():
            matching = (n for n, folded in self.names.items() if fnmatchcase(f"/{folded}", glob))
            found = dict.fromkeys(matching, at) | found
        self.take(list(found))
        return sorted(found.items())

    def take(self, names: list[str]) -> list[str]:
        for name in names:
            del self.names[name]
            self.wanted.discard(name)
        return names


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0]


def _occurrences(text: str, word: str) -> Iterator[tuple[int, str, str]]:
    """Each place where the word stands whole, with the characters around it."""
    start = text.find(word)
    while start >= 0 and word:
        before, after = text[start - 1 : start], text[start + len(word) : start + len(word) + 2]
        if not (_joins(before) or _joins(after[:1])):
            yield start, before, after
        start = text.find(word, start + len(word))


def _joins(character: str) -> bool:
    return character.isascii() and (character.isalnum() or character in ("_", "-"))


def _find_name(text: str, name: str, is_prose: bool) -> int:
    for start, _, _ in _occurrences(text, name.rpartition("/")[2]):
        return start
    stem = _stem(name)
    distinctive = "_" in stem or "-" in stem
    for start, before, after in _occurrences(text, stem):
        if is_prose:
            is_marked = before and before in "`/.[" and not re.match(r"\.\w|/", after)
        else:
            is_marked = name.endswith(SCRIPTS) or before in ("'", '"', "{")
        if distinctive or is_marked:
            return start
    return -1


def _find_folder(text: str, folder: str, is_prose: bool) -> int:
    for start, before, after in _occurrences(text, folder):
        following = text[start + len(folder) : start + len(folder) + 14]
        quoted = before != "" and before in "`'\"/" and after[:1] in ("`", "'", '"', ")")
        imported = not is_prose and text[max(start - 7, 0) : start].endswith(("import ", "from "))
        if quoted or imported or _WHOLE_FOLDER.match(following):
            return start
    return -1


def _globs(text: str, is_prose: bool) -> list[tuple[str, int]]:
    globs = {}
    for found in re.finditer(r"[*}>/](?:(?<!/)[\w-]{0,40}+\.[a-z]\w*|(?<=/)[\w-]++\*)", text):
        line_start = max(text.rfind("\n", 0, found.start()) + 1, found.start() - 120)
        head = re.split(r"[\s`'\"(=]", text[line_start : found.start()])[-1]
        written = (head + found[0]).removeprefix("**")
        glob = _PATTERN.sub("*", written).lstrip("./").replace("**/", "*")
        if "*" in glob and (not is_prose or re.search(r"[\w/]", glob.rpartition(".")[0] or glob)):
            globs[f"*/{glob}".replace("*/*/", "*/")] = found.start()
    return list(globs.items())[:100]


@once_per_folder
def reached_from_outside(skill: Folder) -> set[str]:
    """The files that a hook, an agent, a command or a skill of the plugin or project leads to."""
    waiting = _Waiting(name for name in sorted(skill.files) if name not in reach(skill))
    found = [name for text in _texts_around(skill) for name in waiting.names if name in text]
    around = os.path.dirname(skill.top)
    siblings = skill.workspace.names(around) if skill.shipping.kind != "collection" else None
    for sibling in list(siblings or ())[:_MANY]:
        text = skill.workspace.text(os.path.join(around, sibling, "SKILL.md"))
        found += [name for name in waiting.names if f"{skill.folder_name}/{name}" in text]
    if skill.top != skill.root:
        outer = skill.workspace.text(os.path.join(skill.top, "SKILL.md"))
        found += [name for name in waiting.names if f"{skill.folder_name}/{name}" in outer]
    queue = deque(dict.fromkeys(found))
    while queue:
        text = nfc(skill.text(source := queue.popleft()) or "").lower()
        named = [name for name, _ in waiting.take_named(text, source)]
        found += named
        queue += named
    return set(found)


def _texts_around(skill: Folder) -> Iterator[str]:
    shipping, workspace = skill.shipping, skill.workspace
    paths = list(shipping.hook_files)
    if shipping.kind != "collection":
        paths += [os.path.join(shipping.boundary, name) for name in _PROJECT_ENTRY_POINTS]
        for folder in (os.path.join(shipping.boundary, name) for name in _CALLERS):
            names = list(workspace.names(folder) or ())[:_MANY]
            paths += [os.path.join(folder, name) for name in names if name.endswith(_CALLER_KINDS)]
    for folder in (os.path.join(root, *one) for root in shipping.roots for one in _UPKEEP):
        paths += [os.path.join(folder, name) for name in workspace.names(folder) or ()][:_MANY]
    # Another skill may have a file of the same name.
    is_only_skill = len(workspace.names(os.path.dirname(skill.top)) or ()) == 1
    return (t for t in map(workspace.text, paths) if is_only_skill or skill.folder_name in t)
