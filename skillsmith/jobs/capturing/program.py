"""Walk the help of a program and of all its subcommands."""

import os
import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from skillsmith.core.errors import SkillsmithError
from skillsmith.interfaces.capture_file import program_file
from skillsmith.interfaces.help_text.libraries import Library
from skillsmith.interfaces.model import Command, Gap, Option
from skillsmith.interfaces.read import MAX_CHARACTERS
from skillsmith.jobs.capturing.help_screen import Help, UnreadScreen, read_help
from skillsmith.jobs.capturing.launch import resolved

MAX_SCREENS, MAX_SECONDS = 2000, 900
_WORKERS = min(os.cpu_count() or 1, 4)

CommandPath = tuple[str, ...]


class Capture(NamedTuple):
    text: str
    found: int
    """How many screens were read, or tools listed."""
    unread: Sequence[str] = ()
    """A message on each screen that could not be read."""


def capture_program(
    command: Sequence[str],
    seconds: float,
    depth: int,
    progress: Callable[[int, int], None] | None = None,
) -> Capture:
    walk = _Walk(resolved(command), seconds, depth)
    first = walk.start()
    program = _program_name(first, command)
    level = walk.below([()])
    pool = ThreadPoolExecutor(_WORKERS)
    try:
        while level:
            known = len(walk.results) + len(level)
            numbered = range(len(walk.results), known)
            for path, result in zip(level, pool.map(walk.visit, level, numbered), strict=True):
                walk.results[path] = result
                if progress:
                    progress(len(walk.results), known)
            level = walk.below(level)
    finally:
        pool.shutdown(cancel_futures=True)
    root = _shared_once(walk.tree((), first.command))
    text = program_file(program, walk.library, walk.with_global_flags(root))
    if len(text) > MAX_CHARACTERS:
        advice = "capture one subcommand at a time, or lower --depth"
        raise SkillsmithError(f"the capture has over {MAX_CHARACTERS:,} characters; {advice}")
    unread = [
        f"could not read `{' '.join((program, *path, walk.flag))}`: it {result.detail}"
        for path, result in sorted(walk.results.items())
        if isinstance(result, UnreadScreen)
    ]
    return Capture(text, len(walk.results) - len(unread), unread)


@dataclass
class _Walk:
    argv: list[str]
    seconds: float
    depth: int
    flag: str = "--help"
    library: Library = "other"
    started: float = field(default_factory=time.monotonic)
    results: dict[CommandPath, Help | UnreadScreen] = field(default_factory=dict)

    def start(self) -> Help:
        try:
            first = self.read(())
        except UnreadScreen as error:
            # `-h` may mean host or halt, so it is passed only where the program itself advises it.
            if self.flag == "--help" and re.search(rb"\[-h\]|-h['\"`]? for help", error.output):
                self.flag = "-h"
                return self.start()
            line = " ".join((*self.argv, self.flag))
            raise SkillsmithError(f"could not read `{line}`: it {error.detail}") from None
        if first.omits_program and first.usage != self.argv[-len(first.usage) :]:
            line, shown = " ".join((*self.argv, self.flag)), " ".join(first.usage)
            reason = f"shows only its subcommand {shown}; capture one subcommand at a time"
            raise SkillsmithError(f"could not read `{line}`: it {reason}")
        self.results[()], self.library = first, first.library
        return first

    def read(self, path: CommandPath, is_list: bool = False) -> Help:
        argv = [*self.argv, *path, self.flag]
        found = read_help(argv, self.seconds, self.library, is_list)
        # A default that is a process id, a time or a random number differs in a second run.
        has_numbers = any(_is_number(option) for option in found.command.options)
        again = read_help(argv, self.seconds, self.library, is_list) if has_numbers else found
        defaults = {(option.names, option.default) for option in again.command.options}
        options = (
            one
            if _is_plain(one) and (one.names, one.default) in defaults
            else replace(one, default=None)
            for one in found.command.options
        )
        return found._replace(command=replace(found.command, options=tuple(options)))

    def visit(self, path: CommandPath, number: int) -> Help | UnreadScreen:
        if len(path) > self.depth:
            return UnreadScreen(f"lies deeper than --depth {self.depth}")
        if number >= MAX_SCREENS:
            return UnreadScreen(f"is past the limit of {MAX_SCREENS:,} screens")
        if time.monotonic() - self.started > MAX_SECONDS:
            return UnreadScreen(f"is past the limit of {MAX_SECONDS} seconds in all")
        try:
            found = self.read(path)
        except UnreadScreen as error:
            return error
        above = (self.results[path[:length]] for length in range(len(path)))
        if any(isinstance(one, Help) and _is_same(found, one) for one in above):
            return UnreadScreen("printed the help of a command above it")
        return found

    def below(self, paths: list[CommandPath]) -> list[CommandPath]:
        """`help` and help topics take no flags, and are not run."""
        screens = ((path, self.results[path]) for path in paths)
        return sorted(
            (*path, sub.name)
            for path, screen in screens
            if isinstance(screen, Help)
            for sub in screen.command.subcommands
            if not sub.hidden
        )

    def tree(self, path: CommandPath, listed: Command) -> Command:
        """`listed` is the command as its parent's screen shows it."""
        result = self.results.get(path)
        if result is None:
            return replace(listed, gap=None)
        if isinstance(result, UnreadScreen):
            reason = f"has no help for its subcommand {' '.join(path)}, which {result.reason}"
            return replace(listed, gap=Gap(reason, listed.place))
        command = result.command
        # A shortcut such as `gh co` prints the screen, and so the aliases, of another command.
        is_own = listed.name in (*result.usage, *command.aliases[:1])
        aliases = {*listed.aliases, *(command.aliases if is_own else ())} - {listed.name}
        ordered = sorted(self.without_aliases(path, command), key=lambda sub: sub.name)
        below = tuple(self.tree((*path, sub.name), sub) for sub in ordered)
        return replace(command, name=listed.name, aliases=tuple(aliases), subcommands=below)

    def with_global_flags(self, root: Command) -> Command:
        """Some programs keep them on a screen of their own, which is read like any other."""
        screens = (one for one in self.results.values() if isinstance(one, Help))
        if not (path := next((one.global_flags for one in screens if one.global_flags), ())):
            return root
        try:
            self.results[path] = found = self.read(path, is_list=True)
        except UnreadScreen as error:
            self.results[path] = error
            return root.opened_by(
                Gap(f"lists its global flags in {' '.join(path)}, which {error.reason}", root.place)
            )
        shared = (replace(one, inherited=True) for one in found.command.options if not one.exits)
        return replace(root, options=(*root.options, *shared))

    def without_aliases(self, path: CommandPath, command: Command) -> list[Command]:
        """argparse may list an alias as a subcommand, whose usage line then has the real name."""
        found = {sub.name: sub for sub in command.subcommands}
        for name in list(found):
            screen = self.results.get((*path, name))
            if not isinstance(screen, Help) or name in screen.usage:
                continue
            real = found.get(screen.usage[-1])
            other = self.results.get((*path, real.name)) if real else None
            if real and isinstance(other, Help) and _is_same(screen, other):
                found[real.name] = replace(real, aliases=(*real.aliases, name))
                del found[name]
        return list(found.values())


def _is_same(one: Help, other: Help) -> bool:
    names = ([sub.name for sub in each.command.subcommands] for each in (one, other))
    flags = ([option.names for option in each.command.options] for each in (one, other))
    return one.usage == other.usage and next(names) == next(names) and next(flags) == next(flags)


def _is_number(option: Option) -> bool:
    return not option.choices and bool(re.fullmatch(r"\d{1,6}(?:\.\d{1,3})?", option.default or ""))


def _is_plain(option: Option) -> bool:
    """Any other default may be a path, a date or a name that belongs to this machine."""
    return _is_number(option) or option.default in (option.choices or ())


def _program_name(first: Help, command: Sequence[str]) -> str:
    """What the usage line calls the program, with the subcommands that the user gave."""
    usage = command[-len(first.usage) - 1 :] if first.omits_program else first.usage
    name, *rest = (os.path.basename(word) for word in usage)
    if rest[:1] == ["-m"] and rest[1:]:
        name, *rest = rest[1:]
    return " ".join((name.removesuffix(".exe"), *(word for word in rest if word in command[1:])))


def _shared_once(command: Command) -> Command:
    """A flag that every subcommand lists again is kept on the parent alone, as inherited."""
    below = [_shared_once(sub) for sub in command.subcommands]
    read = [sub for sub in below if sub.options]
    offered = [
        {_bare(one) for one in sub.options if one.inherited or not sub.subcommands} for sub in read
    ]
    shared = {_bare(one) for one in command.options if read and not one.required}.intersection(
        *offered
    )
    return replace(
        command,
        options=tuple(
            replace(one, inherited=True) if _bare(one) in shared else one for one in command.options
        ),
        subcommands=tuple(
            replace(sub, options=tuple(one for one in sub.options if _bare(one) not in shared))
            for sub in below
        ),
    )


def _bare(option: Option) -> Option:
    return replace(option, place=option.place._replace(line=1, column=1), inherited=False)
