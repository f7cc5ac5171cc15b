"""The verdict on each environment variable that a document names and a script calls otherwise."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import nearest
from skillsmith.drift import wording
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.passage import Passage, passage_at
from skillsmith.drift.path_evidence import in_sample
from skillsmith.interfaces.model import EnvironmentVariable
from skillsmith.structure.commands import CommandLine, invocations
from skillsmith.structure.instructions import instructions
from skillsmith.structure.paths import is_placeholder
from skillsmith.subjects.file_roles import is_sample
from skillsmith.subjects.folder import SCRIPTS, Folder, once_per_folder

_NAME = pattern(r"[A-Z](?<![A-Za-z0-9_].)[A-Z0-9]*+(?:_[A-Z0-9]++)++(?![a-z_])")
_EXPORTS = pattern(r"(?:\b(?:export|setx?) |\$env:)$")
_READS_ANY = pattern(r"environ|getenv|envvar|\.env\b|\$\{?[A-Z]")
_SETTINGS = (".json", ".yaml", ".yml", ".toml", "Dockerfile", "Makefile")
# Parts of a name that mean the same thing, and parts that mean nothing.
_ROLES = (
    {"KEY", "TOKEN", "SECRET", "APIKEY", "PAT"},
    {"URL", "URI", "ENDPOINT", "BASE", "HOST"},
    {"DIR", "DIRECTORY", "FOLDER", "PATH", "ROOT", "HOME", "FILE"},
    {"USER", "USERNAME"},
    {"PASSWORD", "PASS", "PASSWD"},
)
_FILLERS = {"API", "ACCESS", "AUTH"}
_MOST_NAMES = 100
_MOST_MENTIONS = 20
_MOST_RUNS = 100
_LONGEST_PREFIX = 2000


class Renamed(NamedTuple):
    verdict: Verdict
    read: EnvironmentVariable


@once_per_folder
def variable_verdicts(folder: Folder) -> list[Renamed]:
    """Only for a name that no script has, where one reads a related name that no document has."""
    code = {name: folder.text(name) or "" for name in folder.scripts if not is_sample(name)}
    readers = [name for name, text in code.items() if _READS_ANY.search(text)]
    if not readers:
        return []
    written = {name for document in folder.documents for name in _NAME.findall(document.text)}
    unread = sorted(written.difference(*(_names_in(folder, script) for script in code)))
    found: list[Renamed] = []
    unwritten = {script: _names_in(folder, script) - written for script in readers}
    for old in [name for name in unread if not is_placeholder(name.lower())][:_MOST_NAMES]:
        related = [
            variable
            for script in readers
            if any(_are_related(old, new) for new in unwritten[script])
            for variable in _read_by(folder, script)
            if variable.name not in written and _are_related(old, variable.name)
        ]
        if related:
            best = max(related, key=lambda one: (_are_close(old, one.name), one.required))
            found += _verdicts(folder, old, best)
    return found


def _names_in(folder: Folder, script: str) -> set[str]:
    return folder.remember(("names", script), lambda: {*_NAME.findall(folder.text(script) or "")})


def _read_by(folder: Folder, script: str) -> list[EnvironmentVariable]:
    from skillsmith.interfaces.environment import variables_read

    return folder.remember(("variables", script), lambda: variables_read(script, folder))


def _are_related(old: str, new: str) -> bool:
    ours, theirs = _words(old), _words(new)
    return ours[0] == theirs[0] or ours[-1] == theirs[-1] or _has_a_word_more(ours, theirs)


def _are_close(old: str, new: str) -> bool:
    """They differ in words of one meaning, in one added word, or in a letter or two."""
    ours, theirs = _words(old), _words(new)
    if re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return False
    has_new_prefix = len(ours) > 2 and ours[1:] == theirs[1:]
    is_alike = sorted(ours) == sorted(theirs) or _has_a_word_more(ours, theirs) or has_new_prefix
    return is_alike or (ours[0] == theirs[0] and nearest(old, [new], cutoff=0.9) is not None)


def _has_a_word_more(one: list[str], other: list[str]) -> bool:
    fewer, more = (one, other) if len(one) < len(other) else (other, one)
    return 1 < len(fewer) == len(more) - 1 and {*fewer} < {*more}


@lru_cache(maxsize=4096)
def _words(name: str) -> list[str]:
    """With one spelling for each role."""
    words = (word for word in name.split("_") if word not in _FILLERS)
    plain = (next((min(role) for role in _ROLES if word in role), word) for word in words)
    return list(dict.fromkeys(plain)) or [name]


def _verdicts(folder: Folder, name: str, read: EnvironmentVariable) -> Iterator[Renamed]:
    """One for each document, at the first mention that counts."""
    for document in instructions(folder):
        verdicts = []
        whole = rf"{name}(?<![\w{{]{name})\b"
        mentions = re.finditer(whole, document.text) if name in document.text else ()
        for found in islice(mentions, _MOST_MENTIONS):
            claim = Claim("name", document.at(found.start(), len(name)), name)
            if passage := passage_at(document, claim.location):
                evidence = _evidence(folder, passage, claim, read)
                verdicts.append(decide(claim, "unknown-variable", evidence))
        if verdicts:
            yield Renamed(min(verdicts, key=lambda one: one.state != "reported"), read)


def _evidence(
    folder: Folder, passage: Passage, claim: Claim, read: EnvironmentVariable
) -> Iterator[Evidence | None]:
    name, script, block = claim.text, read.place.file, passage.block
    line, start = passage.document.lines[claim.location.line - 1], claim.location.column - 1
    before, after = line[:start], line[start + len(name) :]
    runs = _runs(folder).get((script, passage.document.path), {})
    in_block = runs.get(block.line, [])
    is_prefix = after.startswith("=") and any(
        _is_given_to(run, name) for run in in_block[:_MOST_RUNS]
    )
    is_exported = _EXPORTS.search(before) is not None
    is_span = before.endswith(("`", "`$")) and after.startswith(("`", "="))
    is_named = is_exported or is_prefix or is_span or (not before.strip() and after[:1] == "=")
    is_close, is_same_kind = _are_close(name, read.name), _words(name)[-1] == _words(read.name)[-1]
    is_same_thing = is_same_kind and not {*_words(name)[:-1]}.isdisjoint(_words(read.name))
    is_set_for_it = is_prefix or (is_exported and bool(in_block))
    is_its_key = is_same_kind and _words(name)[-1] == min(_ROLES[0]) and len(runs) > 0
    is_needed = is_exported or (is_named and read.required)
    signs = [
        when(is_named and is_close, "layout", f"{script} reads a name much like it"),
        when(
            is_set_for_it and (is_same_kind or read.required), "layout", f"it is set for {script}"
        ),
        when(is_needed and runs and is_same_thing, "layout", f"{script} has another name for it"),
        when(is_needed and is_its_key, "layout", f"{script} reads a key that no document names"),
    ]
    if not any(signs):
        return
    yield in_sample(folder, passage) or wording.marked_wrong(passage)
    yield _read_elsewhere(folder, name, read)
    yield from signs
    yield from wording.contrary(passage, "past", "absent", "foreign")


@once_per_folder
def _runs(folder: Folder) -> dict[tuple[str, str], dict[int, list[CommandLine]]]:
    """By script and document, and then by the first line of their block."""
    found: dict[tuple[str, str], dict[int, list[CommandLine]]] = {}
    for line, script, _ in invocations(folder):
        by_block = found.setdefault((script, line.document.path), {})
        by_block.setdefault(line.block.line, []).append(line)
    return found


def _is_given_to(run: CommandLine, name: str) -> bool:
    """As in `NAME=value python script.py`."""
    end = run.offset + run.program.word.start
    before = run.block.text[max(end - _LONGEST_PREFIX, 0) : end].replace("\\\n", " ")
    return f"{name}=" in before and f"{name}=" in re.split(r"[\n;&|]", before)[-1]


def _read_elsewhere(folder: Folder, name: str, read: EnvironmentVariable) -> Evidence | None:
    """A script that cannot do without the other name is at fault whoever else reads this one."""
    text = folder.text(read.place.file) or ""
    parts = name.split("_")
    starts = "|".join("_".join(parts[:count]) for count in range(1, len(parts)))
    ends = "|".join("_".join(parts[count:]) for count in range(1, len(parts)))
    if re.search(rf"\b(?:{starts})_[\"'`{{$%]|[\"'`}}]_(?:{ends})\b", text):
        return Evidence("excuse", "the script builds such names at run time")
    if read.required:
        return None
    in_code = rf"\$\{{?{name}\b|[\"']{name}[\"']"
    texts = (document.text for document in folder.documents)
    if _are_close(name, read.name):
        in_code = rf"(?:environ(?:\.get)?|getenv)[\[(][\"']{name}[\"']|process\.env\.{name}\b"
    if any(re.search(in_code, one) for one in texts):
        return Evidence("excuse", "code in a document reads it")
    if re.search(rf"(?im)(?:^\s*(?:import|from) |(?:from |require\()[\"']@?){parts[0]}", text):
        return Evidence("excuse", "a package that the script imports may read it")
    others = [one for one in folder.files if one.endswith(_SETTINGS) or _is_nested(folder, one)]
    paths = (*map(folder.path, others), *folder.shipping.hook_files)
    is_there = any(
        name in _NAME.findall(one) for one in map(folder.workspace.text, paths) if name in one
    )
    return when(is_there, "excuse", "a settings file or a nested skill has it")


def _is_nested(folder: Folder, file: str) -> bool:
    return file.endswith(SCRIPTS) and file.startswith(tuple(f"{one}/" for one in folder.nested))
