"""Read the flags of a shell script, and decide whether the list is complete."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from skillsmith.interfaces.literals import Gathered, Lines, flags_in, with_flags_quoted_in
from skillsmith.interfaces.model import Command, Files, Gap, Interface, Option
from skillsmith.interfaces.shell import flags, forwarding
from skillsmith.interfaces.shell.dispatch import read_verbs
from skillsmith.interfaces.shell.forwarding import CATCH_ALL
from skillsmith.interfaces.shell.limits import read_limits
from skillsmith.interfaces.shell.statements import ShellScript, Statement, script_of

_ARGUMENT = re.compile(r"\$\{?!?[1-9@*#]|\$\{!|getopts|BASH_ARGV|\bfor \w+ *(?:;|\n|do\b|\Z)")
_SETTINGS = ("activate", "env", "rc", "profile", "os-release")
_STRIPS_DASHES = re.compile(r"\$\{\w+(?:##?--?\}|:2\}|//?#?--)")
_CHANGES_ALL = re.compile(r"\bnocasematch\b|\$\{[@*]/")
_CHANGES_ONE = re.compile(r"\$\{\w+[,^/]|\$\(|`")
_CHANGES = "changes an argument before it compares it"
_FORWARDS = "passes its arguments to another program"


def read(path: str, text: str, files: Files) -> Interface:
    lines = Lines(path, text)
    if (script := script_of(text)) is None:
        too_large = Gap("is too large to parse", lines.place(0))
        return Interface(Gathered(path).command().opened(), gap=too_large)
    reader = _FlagReader(script, lines)
    root = reader.command()
    sourced = list(_sourcing_gaps(script, path, files))
    unread = [("has syntax that could not be parsed", at) for at in script.faults]
    unread += [(reason, at) for reason, at, is_sure in sourced if is_sure or not root.declared]
    gaps = (Gap(reason, lines.place(min(at, len(text)))) for reason, at in unread + reader.gaps)
    gap = next(gaps, None)
    root = replace(root, complete=gap is None)
    if unread:
        return Interface(root.opened(), gap=gap)
    if not root.options and not any(_ARGUMENT.search(one.text) for one in reader.statements):
        root = replace(root, declared=not _ARGUMENT.search(text))
        return Interface(root, reads_arguments=False, gap=gap)
    if not root.declared:
        # A program in a here-document or a string may compare the arguments itself.
        inline = "\n".join(line if "argv" in line else "" for line in text.split("\n"))
        root = with_flags_quoted_in({path: inline}, root)
    verbs = () if sourced else read_verbs(script, lines)
    return Interface(replace(root, verbs=verbs, limits=read_limits(script, text, lines)), gap=gap)


def _sourcing_gaps(script: ShellScript, path: str, files: Files) -> Iterator[tuple[str, int, bool]]:
    """A reason, an offset, and whether the sourced file is known to look at the arguments."""
    seen = set()
    for one in (one for one in script.statements if one.head in ("source", ".") and one.words[1:]):
        name = one.words[1].bare
        relative = re.split(r"[)}]/|\$\w+/", name)[-1]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
        if not name or name.endswith(_SETTINGS) or target in seen:
            continue
        seen.add(target)
        text = files.text(target)
        if text is None or (sourced := script_of(text)) is None:
            yield "sources a file that could not be read", one.offset, False
            continue
        top = [other for other in sourced.statements if not other.function]
        if any(_ARGUMENT.search(other.text) or other.head in ("source", ".") for other in top):
            yield "sources a file that may read its arguments", one.offset, True
        elif sourced.faults:
            yield "sources a file that could not be parsed", one.offset, True


class _FlagReader:
    def __init__(self, script: ShellScript, lines: Lines) -> None:
        self.script, self.lines, self.flow = script, lines, forwarding.follow(script)
        self.statements = [one for one in script.statements if one.function in self.flow.functions]
        """Those that see the script's own arguments."""
        self.options: list[Option] = []
        self.tested = Gathered(lines.path)
        self.gaps: list[tuple[str, int]] = []
        """Why the flags are not complete, and at which offset."""

    def command(self) -> Command:
        cases = [one for one in self.script.statements if one.arms and self.read_case(one)]
        getopts = [one for one in self.statements if one.head == "getopts" and one.words[1:]]
        for one in getopts:
            self.options += flags.getopts_options(one, self.lines)
            # A dash among the letters is the well-known trick for long options.
            if re.search("[$-]", one.words[1].text):
                self.gaps.append(("gives `getopts` a variable or long flags", one.offset))
        for one in self.script.statements:
            sees_arguments = one.function in self.flow.functions
            flags.gather_tested(one, self.tested, self.lines, sees_arguments=sees_arguments)
            if sees_arguments:
                self.read_other_uses(one)
        known = {name for option in self.options for name in option.names}
        gathered = self.tested.command()
        tested = [one for one in gathered.options if one.name not in known]
        command = replace(
            gathered,
            options=(*self.options, *tested),
            abbreviations=any("getopt " in one.text for one in self.statements),
            syntax="getopt",
        )
        guard = next(filter(self.refuses, cases), None)
        if getopts:
            guard = next(filter(self.refuses_letters, self.script.statements), None)
        if guard and not tested and len(cases) + len(getopts) == 1:
            stops = self.read_guard(guard) or bool(getopts)
            return replace(command, declared=True, interspersed=not stops)
        passing = self.flow.forwards + forwarding.passing_each(self.statements, self.script)
        self.gaps += [(_FORWARDS, one.offset) for one in passing]
        if all(option.builtin for option in command.options):
            users = filter(forwarding.uses_all, self.statements)
            self.gaps += [("uses every argument that it is given", one.offset) for one in users]
        return command

    def read_case(self, case: Statement) -> bool:
        """Gather the flags of `case`, and say whether it matches any among the arguments."""
        sees_arguments = case.function in self.flow.functions
        # A loop may give a function the arguments one at a time.
        may_see = sees_arguments or case.function in self.script.called_in_loops
        for arm in case.arms:
            for word in arm.words if may_see and not self.script.may_end(arm) else ():
                is_dashed = word.bare.lstrip("*@( ").startswith("-")
                is_read = word.bare in (*CATCH_ALL, "-", "--") or flags.pattern_flags(word.bare)
                if is_dashed and not is_read:
                    self.gaps.append(("matches flags with a wildcard", word.offset))
            for name in () if sees_arguments else flags.arm_flags(arm):
                self.tested.add(name, self.lines.place(arm.words[0].offset), compared=False)
        arms = [arm for arm in case.arms if sees_arguments and flags.arm_flags(arm)]
        self.options += [flags.arm_option(arm, case, self.script, self.lines) for arm in arms]
        if arms and _CHANGES_ONE.search(case.text):
            self.gaps.append((_CHANGES, case.offset))
        for word in (word for arm in case.arms if arms for word in arm.words):
            if re.match(r'"?\$[\w{]', word.text):
                self.gaps.append(("compares an argument with a variable", word.offset))
        return bool(arms)

    def read_other_uses(self, one: Statement) -> None:
        is_claimed = one.arm is not None and flags.arm_flags(one.arm)
        if _CHANGES_ALL.search(one.text) or (_STRIPS_DASHES.search(one.text) and not is_claimed):
            self.gaps.append((_CHANGES, one.offset))
        # Flags may be sought among the arguments, as in `has_flag --quiet "$@"`.
        sought = one.words[1:] if one.head in self.script.functions and "$@" in one.text else []
        if one.head == "grep" and "--" in (texts := [word.text for word in one.words]):
            sought = one.words[texts.index("--") + 1 :]
        for word in sought:
            for name in flags_in(word.bare):
                self.tested.add(name, self.lines.place(word.offset), compared=False)

    def refuses(self, case: Statement) -> bool:
        """Whether `case` is in a loop, and ends the script at a flag that it does not know."""
        arms = [arm for arm in case.arms if CATCH_ALL.intersection(arm.patterns)]
        # `--*)` alone leaves short flags to a later arm.
        if arms and {"*", "-*", "-?*"}.intersection(arms[0].patterns):
            arms = arms[:1]
        return bool(case.loop and arms) and all(map(self.script.always_ends, arms))

    def refuses_letters(self, case: Statement) -> bool:
        arms = [arm for arm in case.arms if {"?", "*", "[?]"}.intersection(arm.patterns)]
        return bool(case.loop and arms) and self.script.may_end(arms[0])

    def read_guard(self, guard: Statement) -> bool:
        """Note the ways around a `case` that refuses, and say if it stops at a positional."""
        for one in self.flow.forwards:
            if guard.is_conditional or one.function != guard.function or one.offset <= guard.offset:
                self.gaps.append((_FORWARDS, one.offset))
        for one in self.statements:
            if one.head == "continue" and guard.loop < one.offset < guard.offset:
                self.gaps.append(("may handle an argument before its `case` sees it", one.offset))
        forwarding_arms = {one.arm for one in self.flow.forwards}
        return any(
            arm in forwarding_arms or (arm.runs("break") and not flags.arm_flags(arm))
            for arm in guard.arms
            if arm.patterns != ["--"]
        )
