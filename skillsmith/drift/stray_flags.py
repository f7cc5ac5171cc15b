"""Flags in prose that their script does not have, and that nothing else explains."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import nearest
from skillsmith.drift import context
from skillsmith.drift.flag_owner import NOBODY
from skillsmith.drift.prose_flags import (
    FLAG,
    ProseFlag,
    heads_an_entry,
    other_programs_flags,
    owner_of,
    prose_flags,
)
from skillsmith.drift.usage import commands_of, interface_of
from skillsmith.structure.commands import invocations, programs
from skillsmith.subjects.document_set import DocumentSet
from skillsmith.subjects.folder import Folder, once_per_folder

if TYPE_CHECKING:
    from skillsmith.interfaces.model import Option

_OPTIONS_HEADING = pattern(
    r"(?i)\W*(?:(?:all|available|cli|command[ -]line|common|global|key|more"
    r"|optional|other|required|script|useful) )*"
    r"(?:options|flags|arguments|parameters|usage|optionen|parameter|(?:命令行|常用|可选)?(?:参数|选项)(?:说明)?|オプション|引数)\W*"
)
_TOLD_TO_PASS = pattern(
    r"(?i)(?:^|[.。] *)(?:(?:pass|add|append|use|omit|with|nutze"
    r"|verwende|mit|añade|usa|ajoutez|utilisez) |加上|添加|使用|传入|用) *[`*]+$"
)
_ENTRY = pattern(r"[\s|*`\[]*(--?[A-Za-z][\w-]*)")
_HELP_LINE = pattern(r"#|//|\*|\[?-.*\S  +\w")
_ANY_FLAG = ("--help", "--flag", "--flags", "--option", "--arg", "--param", "--foo", "--xxx")
_CLAUSE_END = pattern(r"[.;] |[。；]| (?:and|then) (?![`*])")
_LONGEST_BLOCK = 2000
_MOST_FELLOWS = 30


def stray_flags(folder: Folder) -> Iterator[tuple[ProseFlag, str, list[Option]]]:
    """Each with its script, and the options that the script does have."""
    for flag in prose_flags(folder):
        script = owner_of(flag)
        options = _all_options(folder, script) if script else []
        names = {name for option in options for name in option.names}
        if not script or not options or flag.name in names or flag.name in _ANY_FLAG:
            continue
        is_explained = flag.name in _handled(folder) or flag.name in other_programs_flags(folder)
        if not is_explained and _is_meant_for(folder, flag, script, names):
            yield flag, script, options


def _all_options(folder: Folder, script: str) -> list[Option]:
    """Prose names no subcommand, so those of all commands; none unless the list is complete."""
    commands = commands_of(interface_of(folder, script))
    options = [option for command in commands for option in command.options]
    is_known = all(command.complete for command in commands) and not all(o.builtin for o in options)
    return options if is_known else []


def _is_meant_for(folder: Folder, flag: ProseFlag, script: str, names: set[str]) -> bool:
    """Where only its place in the document ties a flag to the script, that needs a second sign."""
    fellows = _fellow_entries(flag)
    if not names.isdisjoint(fellows):
        return True
    if len(fellows) >= 2:
        return False  # a list of some other program's flags
    if _stands_with_its_name(flag) or (script, flag.name) in _given(folder):
        return True
    before, after = flag.around(200)
    if heads_an_entry(flag.block, flag.start):
        heading = context.heading_above(flag.document, flag.block.line)
        is_own_section = flag.speakers.of_section(flag.block_index, widen=False) == script
        return (
            is_own_section
            or _OPTIONS_HEADING.fullmatch(heading) is not None
            or (isinstance(folder, DocumentSet) and not heading)
        )
    has_company = not names.isdisjoint(FLAG.findall(f"{before} {after}"))
    # In a script without Latin letters, another program's name would stand out.
    names_nobody = not re.search(r"[A-Za-z]{2}", FLAG.sub("", flag.block.text[:_LONGEST_BLOCK]))
    return (has_company or names_nobody) or bool(
        _TOLD_TO_PASS.search(before) or nearest(flag.name, names, cutoff=0.8)
    )


def _stands_with_its_name(flag: ProseFlag) -> bool:
    """Its block names the script before it, or after it in the same clause."""
    if flag.speakers.of_block(flag.block) == NOBODY:
        return False
    before, after = flag.around(_LONGEST_BLOCK)
    near = before + _CLAUSE_END.split(after, 1)[0]
    is_prose = flag.block.kind == "paragraph"
    return not is_prose or any(name in near for name in flag.speakers.callers)


def _fellow_entries(flag: ProseFlag) -> list[str]:
    """The flags that head the other rows of its table, or the other items of its list."""
    blocks, index = flag.document.blocks, flag.block_index
    shape = (flag.block.kind, flag.block.depth)
    if flag.block.kind != "row" and not flag.block.depth:
        return []
    names = []
    for side in (
        blocks[max(index - _MOST_FELLOWS, 0) : index][::-1],
        blocks[index + 1 : index + _MOST_FELLOWS],
    ):
        for block in side:
            if (block.kind, block.depth) != shape:
                break
            if head := _ENTRY.match(block.text):
                names.append(head[1])
    return names


@once_per_folder
def _given(folder: Folder) -> set[tuple[str, str]]:
    """The flags that command lines give to each script."""
    return {
        (item.script, word.text.partition("=")[0])
        for item in invocations(folder)
        for word in item.line.program.arguments
    }


@once_per_folder
def _handled(folder: Folder) -> set[str]:
    """Flags that a script passes on, or that a sibling takes. Usage text does not count."""
    found = set()
    for script in programs(folder):
        usage = (posixpath.basename(script), "%(prog)s", "sage:", "$0")
        for line in map(str.strip, (folder.text(script) or "").split("\n")):
            if (
                "--" in line
                and not _HELP_LINE.match(line[:200])
                and not any(sign in line for sign in usage)
            ):
                found.update(re.findall(r"--[\w-]+", line))
    return found
