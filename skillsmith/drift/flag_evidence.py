"""The verdict on each flag in prose: does its script have it, and is it meant for that script?"""

import posixpath
import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import nearest
from skillsmith.drift import vocabulary, wording
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.flag_owner import NOBODY
from skillsmith.drift.named_programs import help_cannot_refute
from skillsmith.drift.prose_flags import FLAG, ProseFlag, other_programs_flags, prose_flags
from skillsmith.drift.usage import all_options, commands_of, why_incomplete
from skillsmith.parsing.markdown.model import Block
from skillsmith.structure.commands import invocations
from skillsmith.subjects.folder import Folder, once_per_folder

_ENTRY = pattern(r"[\s|*`\[]*(--?[A-Za-z][\w-]*)")
_HELP_LINE = pattern(r"#|//|\*|\[?-.*\S  +\w")
_ANY_FLAG = ("--help", "--flag", "--flags", "--option", "--arg", "--param", "--foo", "--xxx")
_OWN_ARGUMENTS = ("$ARGUMENTS", "\nargument-hint:")
_CLAUSE_END = pattern(r"[.;] |[。；]")
_LONGEST_BLOCK = 2000
_MOST_NEIGHBOURS = 30


@once_per_folder
def flag_verdicts(folder: Folder) -> list[tuple[str, Verdict]]:
    """Each with its script, which is empty if it has none."""
    found = []
    for flag in prose_flags(folder):
        claim, script = Claim("flag", flag.location, flag.name), flag.owner() or ""
        names = {name for option in all_options(folder, script) for name in option.names}
        if flag.name in names:
            found.append((script, Verdict(claim)))
        else:
            excuse = _excuse(folder, flag, script)
            evidence = [excuse] if excuse else _evidence(folder, flag, script, names)
            found.append((script, decide(claim, "unknown-flag", evidence)))
    return found


def passage_evidence(flag: ProseFlag) -> Iterator[Evidence | None]:
    """What the words around a flag say about it, or about its default and its choices."""
    passage = flag.passage()
    yield wording.marked_wrong(passage)
    yield from wording.contrary(passage, "absent", "past")
    planned = passage.heading_says("optional", outer=True) or flag.block.text.startswith("[ ] ")
    yield when(planned, "contrary", "it stands among plans")


def _excuse(folder: Folder, flag: ProseFlag, script: str) -> Evidence | None:
    if not script:
        return Evidence("excuse", "the text does not tie it to one of the scripts")
    if not all(one.complete or one.hidden for one in commands_of(folder, script)):
        return Evidence("excuse", why_incomplete(folder, script))
    if all(option.builtin for option in all_options(folder, script)):
        return Evidence("excuse", f"no flags of {script} are known")
    is_capital = flag.name.isupper() and flag.name.lower().removesuffix("s") in _ANY_FLAG
    return (
        when(flag.name in _ANY_FLAG or is_capital, "excuse", "it is a placeholder")
        or when(script.endswith(".ps1"), "excuse", "a PowerShell parameter has one dash, not two")
        or when(flag.name in _handled(folder), "excuse", "a script passes it on, or takes it")
        or when(flag.name in other_programs_flags(folder), "excuse", "another program is given it")
    )


def _evidence(
    folder: Folder, flag: ProseFlag, script: str, names: set[str]
) -> Iterator[Evidence | None]:
    """Where only its place in the document ties a flag to the script, that needs a second sign."""
    from skillsmith.drift.hidden_names import hidden_evidence

    yield from passage_evidence(flag)
    yield from hidden_evidence(folder, script, flag.name)
    head = folder.router.text[: folder.router.body_start] if folder.router else ""
    is_own = flag.name in FLAG.findall(head)
    yield when(is_own, "excuse", "the frontmatter gives it as an argument of the skill itself")
    if (script, flag.name) not in _given(folder):
        yield _of_the_skill(folder, flag)
    neighbours = _neighbouring_entries(flag)
    if not names.isdisjoint(neighbours):
        yield Evidence("strong", f"it is listed among real flags of {script}")
        return
    yield when(len(neighbours) >= 2, "excuse", "it is listed among another program's flags")
    yield when(_is_among_others(flag), "excuse", "its list is about another program")
    yield when((script, flag.name) in _given(folder), "layout", f"a command gives it to {script}")
    yield when(_stands_with_its_name(flag), "layout", f"its passage names {script}")
    passage = flag.passage()
    if flag.heads_an_entry():
        is_own_section = flag.owners.of_section(flag.block_index, widen=False) == script
        is_whole_page = folder.program and not any(passage.headings())
        is_listed = is_own_section or is_whole_page or passage.heading_says("options")
        yield when(is_listed, "layout", f"it is listed in a section on {script}")
        return
    yield help_cannot_refute(folder, script, flag.name, names)
    before, after = flag.around(200)
    has_company = not names.isdisjoint(FLAG.findall(f"{before} {after}"))
    # In a text without Latin letters, another program's name would stand out.
    names_nobody = not re.search(r"[A-Za-z]{2}", FLAG.sub("", flag.block.text[:_LONGEST_BLOCK]))
    order = re.split(r"[.。]", before)[-1].strip("`* ").lower()
    is_ordered = vocabulary.find("pass", "before", order) == order
    yield when(has_company, "layout", f"real flags of {script} stand beside it")
    yield when(names_nobody, "layout", "its passage names no other program")
    is_told = is_ordered or vocabulary.find("pass", "after", after.lstrip("`*"))
    yield when(is_told, "layout", "the reader is told to pass it")
    yield when(nearest(flag.name, names, cutoff=0.8), "layout", f"{script} has a flag much like it")
    yield wording.no_vocabulary(passage)


def _of_the_skill(folder: Folder, flag: ProseFlag) -> Evidence | None:
    """A skill that users start by name takes flags too, and may pass only some of them on."""
    given, named = _flags_of_the_skill(folder)
    if flag.name in given:
        return Evidence("excuse", "it is given to the skill itself")
    return when(flag.name in named, "contrary", "the skill takes arguments of its own")


@once_per_folder
def _flags_of_the_skill(folder: Folder) -> tuple[set[str], set[str]]:
    """Those that follow a call of the skill, and those in SKILL.md if it takes arguments."""
    if (router := folder.router) is None:
        return set(), set()
    call = re.compile(rf"(?<![\w./-])[/$](?:[\w-]+:)?{re.escape(folder.folder_name)}(?![\w/.-]).*")
    calls = (line for document in folder.documents for line in call.findall(document.text))
    takes_any = any(sign in router.text for sign in _OWN_ARGUMENTS)
    return {*FLAG.findall("\n".join(calls))}, {*FLAG.findall(router.text if takes_any else "")}


def _stands_with_its_name(flag: ProseFlag) -> bool:
    """Its block names the script before it, or after it in the same clause."""
    if flag.owners.of_block(flag.block) == NOBODY:
        return False
    before, after = flag.around(_LONGEST_BLOCK)
    joiner = rf" (?:{vocabulary.expression('joiner')}) (?![`*])"
    near = before + re.split(joiner, _CLAUSE_END.split(after, 1)[0], maxsplit=1)[0]
    return flag.block.kind != "paragraph" or any(name in near for name in flag.owners.callers)


def _neighbouring_entries(flag: ProseFlag) -> list[str]:
    """The flags that head the other rows of its table, or the other items of its list."""
    return [head[1] for block in _neighbours(flag) if (head := _ENTRY.match(block.text))]


def _is_among_others(flag: ProseFlag) -> bool:
    """Most other items of its list run another program, and none names only the script."""
    if not (flag.owners.folder.program and flag.heads_an_entry()):
        return False
    owners = [flag.owners.of_block(block) for block in _neighbours(flag)]
    return not any(owners) and owners.count(None) >= max(2, len(owners) / 2)


def _neighbours(flag: ProseFlag) -> Iterator[Block]:
    blocks, index = flag.document.blocks, flag.block_index
    shape = (flag.block.kind, flag.block.depth)
    if flag.block.kind != "row" and not flag.block.depth:
        return
    above = reversed(blocks[max(index - _MOST_NEIGHBOURS, 0) : index])
    for side in (above, blocks[index + 1 : index + _MOST_NEIGHBOURS]):
        for block in side:
            if (block.kind, block.depth) != shape:
                break
            yield block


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
    for script in folder.programs if folder.program else folder.scripts:
        usage = (posixpath.basename(script), "%(prog)s", "sage:", "$0")
        for line in map(str.strip, (folder.text(script) or "").split("\n")):
            is_code = "--" in line and not _HELP_LINE.match(line[:200])
            if is_code and not any(sign in line for sign in usage):
                found.update(re.findall(r"--[\w-]+", line))
    return found
