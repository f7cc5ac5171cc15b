"""The verdict on each command that looks for a bundled script in a place where it will not be."""

import os
import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.drift.command_evidence import command_evidence, passage_of
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.path_evidence import in_sample
from skillsmith.structure.commands import CommandLine, command_lines
from skillsmith.structure.instructions import instructions
from skillsmith.structure.paths import found_above, is_placeholder, resolve, sibling_with
from skillsmith.subjects.folder import once_per_folder
from skillsmith.subjects.skill import Skill

_HOME = pattern(r"^(?:~|\$HOME|\$\{HOME\}|\$env:USERPROFILE|%USERPROFILE%)/")
_PROJECT = pattern(r"^(?:\.|\$\{?CLAUDE_PROJECT_DIR\}?)/")
_MAKES = pattern(r"\b(?:cp|ln|mv|install|mkdir|rsync|clone|Copy-Item)\b")


class Misplaced(NamedTuple):
    verdict: Verdict
    script: str
    meant: str
    """The path with the right prefix."""
    is_certain: bool
    """No other path can be meant."""


@once_per_folder
def script_path_verdicts(skill: Skill) -> list[Misplaced]:
    found = []
    for line, script, prefix in _prefixed_commands(skill):
        if wrong := _wrong_prefix(skill, prefix):
            word = line.program.word
            claim = Claim("path", line.at(word, 0, len(word.text)), word.text)
            verdict = decide(claim, "wrong-script-path", _evidence(skill, line, prefix, script))
            found.append(Misplaced(verdict, script, f"{wrong[0]}/{script}", wrong[1]))
    return found


def _prefixed_commands(skill: Skill) -> Iterator[tuple[CommandLine, str, str]]:
    """Each command that runs `PREFIX/SCRIPT` from where it stands, with the script and prefix."""
    endings = [f"/{script}" for script in skill.scripts if "/" in script]
    for document in instructions(skill) if endings else ():
        present = [ending for ending in endings if ending in document.text]
        for block in document.blocks if present else ():
            here = [ending for ending in present if ending in block.text]
            for line in command_lines(skill, document, block) if here else ():
                written = line.program.word.text
                ending = max(filter(written.endswith, here), key=len, default="")
                if ending and (not line.folder or _HOME.match(written)):
                    yield line, ending[1:], written.removesuffix(ending)


def _wrong_prefix(skill: Skill, prefix: str) -> tuple[str, bool] | None:
    """The right prefix in its place, and whether that is certain."""
    home = _HOME.match(prefix)
    path = prefix[home.end() :] if home else _PROJECT.sub("", prefix)
    if not path or is_placeholder(path) or path.startswith(("/", "..")) or path == ".":
        return None
    start, (around, name) = prefix.removesuffix(path), posixpath.split(path)
    is_host_folder = path.startswith(".")
    if skill.shipping.kind == "project" and not home and (is_host_folder or "skills/" in path):
        real = os.path.relpath(skill.root, skill.shipping.roots[0]).replace(os.sep, "/")
        return (start + real, True) if not f"/{real}".endswith(f"/{path}") else None
    if name in (skill.folder_name, skill.name):
        return None
    if posixpath.basename(around) == "skills":
        return f"{start}{around}/{skill.folder_name}", False
    if is_host_folder and (not around or name == "skills"):
        return f"{start}{path.removesuffix('/skills')}/skills/{skill.folder_name}", False
    return None


def _evidence(
    skill: Skill, line: CommandLine, prefix: str, script: str
) -> Iterator[Evidence | None]:
    written = f"{prefix}/{script}"
    path = _PROJECT.sub("", _HOME.sub("", written))
    yield when(found_above(skill, path), "excuse", "the repository has it there too")
    name = posixpath.basename(prefix)
    is_a_siblings = name != skill.folder_name and sibling_with(skill, script, name)
    yield when(is_a_siblings, "excuse", f"the skill {name} has it too")
    target = resolve(skill, line.document, written)
    yield when(target.state == "found" and target.name != script, "excuse", "it is another file")
    yield in_sample(skill, passage_of(line))
    yield when(
        _is_made(skill, path.removesuffix(f"/{script}")), "excuse", "a command copies it there"
    )
    yield when(_is_one_of_several(skill, line, script), "excuse", "the right path is given too")
    yield from command_evidence(line)


def _is_made(skill: Skill, folder: str) -> bool:
    texts = (skill.text(name) or "" for name in skill.documents_and_scripts)
    lines = (line for text in texts if folder in text for line in text.split("\n"))
    return any(folder in line and _MAKES.search(line.partition(folder)[0]) for line in lines)


def _is_one_of_several(skill: Skill, line: CommandLine, script: str) -> bool:
    """As where one block gives the command for each host."""
    own = "/".join(skill.root.split(os.sep)[-3:])
    return f"{own}/{script}" in line.block.text
