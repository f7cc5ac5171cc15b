"""Where documents still name what a change removed."""

import posixpath
import re
from collections.abc import Iterator

from skillsmith.core.location import Location
from skillsmith.core.patterns import pattern
from skillsmith.drift import wording
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.passage import Passage, passage_at
from skillsmith.drift.removals import Removal, is_still_in_code, removals
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.commands import command_lines
from skillsmith.structure.paths import ANYBODYS_NAMES
from skillsmith.subjects.change import Changeset
from skillsmith.subjects.file_roles import is_record
from skillsmith.subjects.folder import MARKDOWN

_PATH_BEFORE = pattern(r"[\w.@~${}<>/:-]*$")
_PREFIX = pattern(r"^(?:\$\{?\w+\}?|\{\w+\}|<[\w-]+>)/|^@")
_DATA_BLOCKS = ("json", "jsonc", "yaml", "yml", "toml", "ini")
_LOOKS_BACK = pattern(r"(?i)migrat|backlog|report|(?:^|/)memory/")
_DISTINCTIVE = pattern(r"[^\W_][-_][^\W_]|[a-z][A-Z]|^--")


def leftovers(change: Changeset) -> Iterator[tuple[Removal, Verdict]]:
    by_word: dict[str, list[Removal]] = {}
    for item in removals(change):
        word = posixpath.basename(item.name) if item.kind == "file" else item.name
        by_word.setdefault(word, []).append(item)
    names = (name for name in change.after.files if name.lower().endswith(MARKDOWN))
    earlier_names = {new: old for old, new in change.past.moved.items()}
    for name in sorted(filter(change.covers, names)) if by_word else ():
        document = change.after.document(name)
        looks_back = is_record(name) or (_LOOKS_BACK.search(name) and not change.skill_of(name))
        if document is None or looks_back:
            continue
        earlier = earlier_names.get(name, name)
        for word in (word for word in by_word if word in document.text):
            for found in re.finditer(rf"(?<![\w-]){re.escape(word)}(?![\w-]|\.\w)", document.text):
                at = document.at(found.start(), len(word))
                meant = (one for one in by_word[word] if _means(change, one, document, at, earlier))
                if removal := next(meant, None):
                    evidence = _evidence(change, removal, document, at, earlier)
                    yield removal, decide(Claim("name", at, word), "names-removed-item", evidence)


def _means(change: Changeset, removal: Removal, document: Document, at: Location, was: str) -> bool:
    """`was` is the document's earlier name."""
    line = document.lines[at.line - 1]
    before, after = line[: at.column - 1][-300:], line[at.column - 1 + at.length :][:20]
    if removal.kind == "file":
        return _means_file(change, removal.name, document, before, was)
    is_marked = before.endswith(("`", "**", '"', "'")) and after.startswith(("`", "**", '"', "'"))
    is_distinctive = _DISTINCTIVE.search(removal.name) is not None
    if removal.kind == "skill":
        is_called = re.search(r"(?:^|[\s`(])(?:/|[\w-]+:)$|skills/$", before) is not None
        is_called = is_called or re.match(r"[`*]* skill\b", after) is not None
        is_listed = is_marked and re.fullmatch(r"[\s|*`\[-]+", before) is not None
        return is_called or is_listed or (is_distinctive and not before.endswith(("/", "@", ".")))
    skill = change.skill_of(removal.file)
    here = change.skill_of(change.after.relative(document.path))
    is_its_own = here == skill
    has_its_like = skill and here and f"{here}{removal.file[len(skill) :]}" in change.after.files
    owners = [] if has_its_like else [posixpath.basename(removal.file)]
    if owner := posixpath.basename(skill or ""):
        owners += [owner] if _DISTINCTIVE.search(owner) else [f"`{owner}`", f"/{owner}"]
    if not is_its_own and not any(owner in document.text for owner in owners):
        return False
    if removal.kind == "key":
        is_set = re.match(r"""["']? *[:=]""", after) and re.fullmatch(r"""[\s{,"'-]*""", before)
        block = document.block_at(at.line)
        is_in_sample = bool(is_set and block and (is_distinctive or block.info in _DATA_BLOCKS))
        is_in_prose = is_marked and not (block and block.kind == "code")
        return is_its_own and (is_in_sample or (is_in_prose and (is_distinctive or bool(skill))))
    return True


def _means_file(change: Changeset, gone: str, document: Document, before: str, was: str) -> bool:
    """Whether the path led to that file, and leads nowhere now."""
    base, head = posixpath.basename(gone), _PATH_BEFORE.search(before)
    written = _PREFIX.sub("", f"{head[0] if head else ''}{base}").lstrip(":")
    if "://" in written:
        return False
    is_bare = written == base
    if is_bare and (base.lower() in ANYBODYS_NAMES or "." not in base[1:]):
        return False
    now = _readings(change.after.relative(document.path), written)
    if any(change.after.exists(name) for name in now):
        return False
    skill = change.skill_of(gone)
    is_near = skill is not None and skill == change.skill_of(was)
    is_installed = skill and written.endswith(f"/{posixpath.basename(skill)}{gone[len(skill) :]}")
    # A plugin's agents and commands give a file of its skills from that skill's folder.
    holder = posixpath.dirname(was)
    is_its_plugins = posixpath.basename(holder) in ("agents", "commands") and gone.startswith(
        posixpath.join(posixpath.dirname(holder), "skills/")
    )
    is_installed = is_installed or (is_its_plugins and not is_bare and gone == f"{skill}/{written}")
    if not (gone in _readings(was, written) or is_installed or (is_bare and is_near)):
        return False
    here = change.skill_of(change.after.relative(document.path))
    inside = f"{here}/" if here and is_near else ""
    ending = "/" + (gone[len(skill or "") + 1 :] if is_installed else written.removeprefix("./"))
    return not any(n.endswith(ending) and n.startswith(inside) for n in change.after.files)


def _readings(document: str, written: str) -> list[str]:
    """A path may start at its document or at any folder above."""
    folders = document.split("/")[:-1]
    starts = ("/".join(folders[:count]) for count in range(len(folders) + 1))
    return [posixpath.normpath(posixpath.join(start, written.lstrip("/"))) for start in starts]


def _evidence(
    change: Changeset, removal: Removal, document: Document, at: Location, was: str
) -> Iterator[Evidence | None]:
    passage = passage_at(document, at)
    if passage:
        yield wording.marked_wrong(passage)
        yield _of_another_program(change, removal, passage) if removal.kind == "flag" else None
    if removal.kind not in ("file", "skill"):
        is_kept = change.after.remember(removal, lambda: is_still_in_code(change, removal))
        yield when(is_kept, "excuse", "the code still has it")
    yield Evidence("strong", "the change removed it")
    line = document.lines[at.line - 1]
    is_new = line.strip() not in (change.before.text(was) or "")
    successor = posixpath.basename(removal.successor or "")
    names_both = successor != posixpath.basename(removal.name) and successor and successor in line
    yield when(is_new and names_both, "contrary", "the change wrote it beside its successor")
    is_first = posixpath.basename(removal.name) not in (change.before.text(was) or "")
    yield when(is_first, "contrary", "the document did not name it before the change")
    yield from wording.contrary(passage, "past", "absent") if passage else ()
    yield from wording.contrary(passage, "output") if passage and removal.kind == "file" else ()


def _of_another_program(change: Changeset, removal: Removal, passage: Passage) -> Evidence | None:
    """A script outside a skill is run by a name that its file need not show."""
    start = passage.document.offset_in(passage.block, Location("", passage.line))
    own = posixpath.splitext(posixpath.basename(removal.file))[0]
    for line in command_lines(change.after, passage.document, passage.block):
        words = line.program.arguments
        is_here = any(
            w.text.startswith(removal.name) and line.offset + w.start >= start for w in words
        )
        if is_here and not (name := line.program.word.text).startswith(("-", "$", "[")):
            is_ours = own in name or _is_named_by_package(change, removal, name)
            return when(not is_ours, "excuse", f"it is given to {name}")
    return None


def _is_named_by_package(change: Changeset, removal: Removal, command: str) -> bool:
    folders = removal.file.split("/")[:-1]
    files = _readings(removal.file, "pyproject.toml") + _readings(removal.file, "package.json")
    entry = re.compile(rf"""(?m)^\s*"?(?:name"? *[:=] *")?{re.escape(command)}(?:"|\s*=)""")
    return command in folders or any(entry.search(change.after.text(name) or "") for name in files)
