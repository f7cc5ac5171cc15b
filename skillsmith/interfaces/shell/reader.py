"""Read the flags of a shell script."""

from __future__ import annotations

import posixpath
import re
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.literals import (
    Gathered,
    Lines,
    flags_in,
    flags_in_pattern,
    with_flags_quoted_in,
)
from skillsmith.interfaces.model import Command, Files, Interface, Option
from skillsmith.interfaces.shell.arms import (
    UNQUOTE,
    breaks,
    flags_of,
    is_inexact,
    pattern_flags,
    patterns_of,
    stem_flags,
    takes_the_rest,
)
from skillsmith.interfaces.shell.dispatch import assignments, read_verbs
from skillsmith.interfaces.shell.forwarding import Flow, follow, passes_each, uses_all
from skillsmith.interfaces.shell.lexer import Word
from skillsmith.interfaces.shell.structure import Arm, Case, Script, Statement, parse

_ARGUMENT = pattern(r"\$\{?!?[1-9@*#]|\$\{!|getopts|BASH_ARGV|\bfor \w+ *(?:;|\n|do\b)")
_SETTINGS = ("activate", "env", "rc", "profile", "os-release")
_CATCH_ALL = ("*", "-*", "--*", "-?*", "--?*")
_STRIPS_DASHES = pattern(r"\$\{\w+(?:##?--?\}|:2\}|//?#?--)")
_LOOSENS = pattern(r"\Anocasematch\Z|\$\{[@*]/")
_STORES_VALUE = pattern(r"""(\w+)="?\$(?:2|\{2(?::?[-?][^}]*)?\}|\{1#\*=\})"?""")
_CONSTANT = pattern(r"""\w+=(["']?)([\w./:,-]+)\1""")
_MOST_ARMS = 200


def read(path: str, text: str, files: Files) -> Interface:
    script = parse(text)
    flow = follow(script)
    reader = _Reader(script, flow, Lines(path, text))
    root = reader.command()
    sourced = [_sourced(one, path, files) for one in script.statements if _sources(one)]
    is_shared = any(other is not None and _looks_at_arguments(other) for other in sourced)
    borrowed = is_shared or None in sourced
    if not script.balanced or is_shared or (borrowed and not root.declared):
        return Interface("shell", root.opened())
    if root.options or reader.reads_arguments():
        verbs = () if borrowed else read_verbs(script, reader.quits, reader.lines)
        root = root if root.declared else with_flags_quoted_in({path: _inline(text)}, root)
        return Interface("shell", replace(root, verbs=verbs))
    proven = not _ARGUMENT.search(text)
    return Interface("shell", replace(root, declared=proven), reads_arguments=False)


def _inline(text: str) -> str:
    """The lines in which a program within the script compares one of its arguments."""
    return "\n".join(line if "argv" in line else "" for line in text.split("\n"))


def _sources(statement: Statement) -> bool:
    """Whether `statement` sources a file of code, which shares the script's arguments."""
    words = [word.text.translate(UNQUOTE) for word in statement.words[:2]]
    return words[0] in ("source", ".") and len(words) > 1 and not words[1].endswith(_SETTINGS)


def _sourced(statement: Statement, path: str, files: Files) -> Script | None:
    relative = re.split(r"[)}]/|\$\w+/", statement.words[1].text.translate(UNQUOTE))[-1]
    text = files.text(posixpath.normpath(posixpath.join(posixpath.dirname(path), relative)))
    return None if text is None else parse(text)


def _looks_at_arguments(script: Script) -> bool:
    top = script.top_level_words()
    return any(_ARGUMENT.search(word) or word in ("source", ".") for word in top)


class _Reader:
    def __init__(self, script: Script, flow: Flow, lines: Lines) -> None:
        self.script = script
        self.flow = flow
        self.lines = lines
        self.statements = [one for one in script.statements if one.function in flow.functions]
        self.tested = Gathered(lines.path)
        self.options: list[Option] = []
        self.complete = True
        self.abbreviations = False
        self.quits = {"exit", "die"} | {
            one.function for one in script.statements if one.words[0].text == "exit"
        }

    def reads_arguments(self) -> bool:
        words = [word.text for one in self.statements for word in one.words]
        words += [
            case.subject for case in self.script.cases if case.function in self.flow.functions
        ]
        loops = any(one.words[0].text == "for" and len(one.words) < 4 for one in self.statements)
        return loops or any(_ARGUMENT.search(word) for word in words)

    def command(self) -> Command:
        cases = [case for case in self.script.cases if self.read_case(case)]
        getopts = [one for one in self.statements if self.read_getopts(one)]
        for statement in self.script.statements:
            self.read_tests(statement)
        known = {name for option in self.options for name in option.names}
        gathered = self.tested.command()
        tested = [one for one in gathered.options if one.name not in known]
        command = replace(
            gathered,
            options=(*self.options, *tested),
            complete=self.complete and self.tested.complete,
            abbreviations=self.abbreviations,
            syntax="getopt",
        )
        guards = [case for case in cases if case.in_loop and self.refuses(case)]
        if getopts:
            guards = [case for case in self.script.cases if self.refuses_letters(case)]
        if not guards or tested or len(cases) + len(getopts) > 1:
            is_open = bool(self.flow.forwards) or passes_each(self.script, self.flow)
            if all(option.builtin for option in command.options):
                is_open |= uses_all(self.script, self.flow)
            return replace(command, complete=command.complete and not is_open)
        return self.guarded(command, guards[0], stops=bool(getopts))

    def guarded(self, command: Command, guard: Case, *, stops: bool) -> Command:
        """`guard` refuses unknown flags, so only what it leaves over can be forwarded."""
        arms = [arm for arm in guard.arms if patterns_of(arm) != ["--"]]
        start = min((word.offset for arm in arms for word in arm.patterns), default=0)
        bypassed = any(
            guard.is_conditional or one.function != guard.function or one.words[0].offset < start
            for one in self.flow.forwards
        )
        bypassed |= any(
            one.words[0].text == "continue" and one.function == guard.function
            for one in self.statements
            if guard.loop_offset < one.words[0].offset < guard.offset
        )
        stops |= any(breaks(arm) and not flags_of(arm) for arm in arms)
        stops |= any(one.arm in arms for one in self.flow.forwards)
        return replace(
            command,
            complete=command.complete and not bypassed,
            declared=True,
            interspersed=not stops,
        )

    def ends_script(self, arm: Arm) -> bool:
        heads = [[word.text for word in one.words[:2]] for one in arm.statements]
        return any(
            head[0] in self.quits or head in (["return", "1"], ["return", "2"]) for head in heads
        )

    def refuses(self, case: Case) -> bool:
        arm = next((arm for arm in case.arms if set(patterns_of(arm)) & set(_CATCH_ALL)), None)
        if arm is None or arm.is_conditional or not self.ends_script(arm):
            return False
        # `--*)` alone leaves short flags to a later arm.
        return bool(set(patterns_of(arm)) & {"*", "-*", "-?*"}) or all(
            self.ends_script(later) and not later.is_conditional
            for later in case.arms
            if set(patterns_of(later)) & set(_CATCH_ALL)
        )

    def refuses_letters(self, case: Case) -> bool:
        arms = [arm for arm in case.arms if set(patterns_of(arm)) & {"?", "*", "[?]"}]
        return case.in_loop and bool(arms) and self.ends_script(arms[0])

    def read_case(self, case: Case) -> bool:
        """Gather the flags of `case`, and say whether it has any."""
        sees_arguments = case.function in self.flow.functions
        before = len(self.options)
        for arm in case.arms:
            names = flags_of(arm)
            unread = [
                text
                for text in patterns_of(arm)
                if text not in (*_CATCH_ALL, "-", "--")
                and text.lstrip("*@( ").startswith("-")
                and not pattern_flags(text)
            ]
            if unread and (sees_arguments or self.is_given_one(case)) and not self.ends_script(arm):
                self.complete = False
            if names and sees_arguments:
                self.options.append(self.option(names, arm, case))
            elif names:
                # A helper may be given the arguments one at a time.
                for name in names:
                    self.tested.add(name, self.lines.place(arm.patterns[0].offset), compared=False)
        has_flags = len(self.options) > before
        if has_flags and is_inexact(case):
            self.complete = False
        return has_flags

    def is_given_one(self, case: Case) -> bool:
        """Whether `case` is in a helper that a loop gives the arguments to, one at a time."""
        return any(one.in_loop and one.words[0].text == case.function for one in self.statements)

    def option(self, names: list[str], arm: Arm, case: Case) -> Option:
        count, shifts = 0, 0
        for statement in arm.statements:
            words = [word.text for word in statement.words]
            if words[0] == "shift":
                shifts += int(words[1]) if words[1:] and re.fullmatch("[0-9]", words[1]) else 1
            for number in re.findall(r"\$\{?([1-9])", " ".join(words)):
                count = max(count, int(number) - 1 + shifts)
        count = max(count, shifts - 1)
        is_attached = all("=" in text for text in patterns_of(arm))
        return Option(
            tuple(dict.fromkeys(names)),
            self.lines.place(arm.patterns[0].offset),
            min_values=0 if is_attached else count,
            max_values=1 if is_attached else count,
            default=self.default(arm, case),
            builtin=set(names) <= {"-h", "--help", "-?"},
            exits=not arm.is_conditional and self.ends_script(arm),
            remainder=case.in_loop and (breaks(arm) or takes_the_rest(arm)),
        )

    def default(self, arm: Arm, case: Case) -> str | None:
        """The constant that the arm's variable holds, if nothing else ever sets that variable."""
        words = (word.text for one in arm.statements for word in one.words)
        stores = [found[1] for word in words if (found := _STORES_VALUE.fullmatch(word))]
        if len(stores) != 1 or len(case.arms) > _MOST_ARMS:
            return None
        others = [one for one in assignments(self.script, stores[0]) if one[0].arm is not arm]
        if len(others) != 1:
            return None
        statement, word = others[0]
        is_before = statement.function in ("", case.function) and word.offset < case.offset
        constant = _CONSTANT.fullmatch(word.text)
        return constant[2] if constant and is_before and not statement.is_conditional else None

    def read_getopts(self, statement: Statement) -> bool:
        words = statement.words
        if words[0].text != "getopts" or len(words) < 2:
            return False
        letters = words[1].text.translate(UNQUOTE)
        # A dash among the letters is the well-known trick for long options.
        self.complete &= "$" not in letters and "-" not in letters
        place = self.lines.place(words[1].offset)
        for letter, colon in re.findall(r"(\w)(:?)", "" if "$" in letters else letters):
            count = len(colon)
            self.options.append(Option((f"-{letter}",), place, count, count, builtin=letter == "h"))
        return True

    def read_tests(self, statement: Statement) -> None:
        words, sees_arguments = statement.words, statement.function in self.flow.functions
        if sees_arguments:
            self.abbreviations |= any("getopt " in word.text for word in words)
            self.complete &= not any(_LOOSENS.search(word.text) for word in words)
            generic = any(_STRIPS_DASHES.search(word.text) for word in words)
            self.complete &= not generic or (
                statement.arm is not None and bool(flags_of(statement.arm))
            )
        if words[0].text not in ("[", "[[", "test"):
            head, *given = (word.text for word in words)
            if sees_arguments and head == "grep" and "--" in given:
                self.mention(words[given.index("--") + 1 :])
            elif sees_arguments and head in self.script.functions and "$@" in " ".join(given):
                self.mention(words[1:])
            return
        for position, word in enumerate(words[1:-1], 1):
            if word.text == "=~":
                pattern = "".join(one.text for one in words[position + 1 :]).translate(UNQUOTE)
                names = flags_in_pattern(pattern) or []
            elif word.text in ("=", "==", "!="):
                sides = (words[position - 1].text, words[position + 1].text)
                texts = [side.translate(UNQUOTE) for side in sides]
                names = [n for one in texts for n in pattern_flags(one) or stem_flags(one)]
            else:
                continue
            for name in names:
                place = self.lines.place(words[position + 1].offset)
                is_stem = words[position + 1].text.translate(UNQUOTE) == f"{name}*"
                shown = sees_arguments and not name.endswith("-")
                self.tested.add(name, place, compared=shown, is_stem=is_stem)

    def mention(self, words: list[Word]) -> None:
        """Flags that are sought among the arguments, as in `has_flag --quiet "$@"`."""
        for word in words:
            for name in flags_in(word.text.translate(UNQUOTE)):
                self.tested.add(name, self.lines.place(word.offset), compared=False)
