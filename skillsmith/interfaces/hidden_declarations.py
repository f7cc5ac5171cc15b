"""What a source file lets its program accept, though the help does not show it.

This is a plain search, so it also covers Rust and Go, whose parsers are not read.
"""

import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern

_REACH = 800
_RUST_ATTRIBUTE = pattern(
    r"#\[(arg|clap|command|structopt|value)\(((?:[^#]|#(?!\[)){0,800}?)\)\]"
    r"(?:\s*(?://.*|#\[.*\]))*+\s*(?:pub(?:\(\w+\))? )?(?:enum |struct )?(\w+)"
)
_RUST_HIDES = pattern(r"\bhid(?:e|den)(?: *= *true|\(true\)|\s*(?:,|$))")
# The type of a subcommand, such as DebugCommand, has its name.
_RUST_SUFFIX = pattern(r"(?<=[a-z])(?:Commands?|Cmd|Args)$")
_RUST_NAME = pattern(r'\b(?:long|name) *[=(] *"([\w-]+)"')
_RUST_ALIASES = pattern(r'\balias(?:es)? *[=(] *(&?\[[^\]]*\]|"[\w-]+")')
_HIDES = pattern(r"help *= *[\w.]*SUPPRESS|[hH]idden *[=:] *[tT]rue|\.hide(?:Help\(\)|\(true\))")
_DECLARES = pattern(
    r"(?:(\w+) *:[^:\n]*)?(?:add_argument|[oO]ption|Arg::new)\("
    r"|(add_parser\(|[cC]ommand(?:::new)?[({]|group\()"
)
_LEADING_NAMES = pattern(r"""\s*(?:Use:|name *=)?((?:\s*["'][^"'\n]*["'],?)*)""")
_FUNCTION = pattern(r"\bdef (\w+)")
_GO_FLAG = pattern(r'\.Mark(?:Hidden|Deprecated)\("([\w-]+)"')
_GO_BUILD_TAG = pattern(r"(?m)^//go:build (?!!)")
_GO_COMMAND = pattern(r'\bUse: *"([\w-]+)')
_GO_DECLARED_FLAG = pattern(r'\.\w+VarP?\(&[\w.]+, "([\w-]+)"')
_OPTPARSE_NAMES = pattern(
    r"""(?:add_option\(|make_option\(|\bOption[(,])((?:\s*["']-[\w-]+["'],?)+)"""
)
_FLAG_CALL = r"""(?:add_argument|[oO]ption)\((?:\s*["'][\w-]+["'],)*\s*"""
_COMMAND_CALL = r"(?:(?:add_parser|(?:\.|[sS]ub)[cC]ommand|add_command)\(\s*(?:name=)?|\bUse: *)"
_PASSES_ON = pattern(
    r"""ignore_unknown_options["']? *[=:] *True|(?:DisableFlagParsing|UnknownFlags): *true"""
    r"|\.allowUnknownOption\((?:true)?\)"
)
_PARSER_OR_REST = pattern(
    r"""\b(\w+) *= *[\w.]+\.add_parser\(\s*["']([\w-]+)"""
    r"""|\b(\w+)\.add_argument\(\s*["']\w[^()]{0,300}?nargs *= *[\w.]*REMAINDER"""
)


def hidden_names(path: str, text: str) -> set[str]:
    """Long flags with their dashes, and subcommands without."""
    names = {f"--{name}" for name in _GO_FLAG.findall(text)} if path.endswith(".go") else set()
    for listed in _OPTPARSE_NAMES.findall(text) if path.endswith(".py") else ():
        # optparse's formatters may show only the first long name.
        names.update(re.findall(r"--[\w-]+", listed)[1:])
    if path.endswith(".go") and _GO_BUILD_TAG.search(text):
        # Only some builds have what such a file declares.
        names.update(_GO_COMMAND.findall(text), map("--{}".format, _GO_DECLARED_FLAG.findall(text)))
    return names.union(_of_attributes(text) if path.endswith(".rs") else (), _of_calls(text))


def declares(text: str, name: str) -> bool:
    """Whether a call declares this long flag or subcommand, for whichever parser."""
    if name.lstrip("-") not in text:
        return False
    if name.startswith("--") and name[2:] in _GO_DECLARED_FLAG.findall(text):
        return True
    call = _FLAG_CALL if name.startswith("-") else _COMMAND_CALL
    return bool(re.search(rf"""{call}["']{re.escape(name)}["' /]""", text))


def passing_commands(text: str) -> Iterator[str]:
    """The subcommands that take flags which they do not declare."""
    for mark in _PASSES_ON.finditer(text):
        starts = _DECLARES.finditer(text, max(mark.start() - _REACH, 0), mark.start())
        if commands := [start for start in starts if start[2]]:
            yield from _command_name(text, commands[-1].end(), mark.end())


def commands_that_take_the_rest(text: str) -> Iterator[str]:
    """The argparse subcommands that read no flag after their first positional."""
    parsers: dict[str, str] = {}
    for variable, name, taker in _PARSER_OR_REST.findall(text) if "REMAINDER" in text else ():
        if variable:
            parsers[variable] = name
        elif taker in parsers:
            yield parsers[taker]


def _command_name(text: str, start: int, end: int) -> list[str]:
    """The first argument of a declaration, or else the name of the function that it decorates."""
    function = _FUNCTION.search(text, end)
    return _first_name(text[start:end]) or ([_with_dashes(function[1])] if function else [])


def _first_name(declared: str) -> list[str]:
    leading = _LEADING_NAMES.match(declared)
    return re.findall(r"\w[\w-]*", leading[1] if leading else "")[:1]


def _of_attributes(text: str) -> Iterator[str]:
    """clap's help also leaves out every alias that is not declared visible."""
    for kind, body, item in _RUST_ATTRIBUTE.findall(text):
        names = re.findall(r"[\w-]+", " ".join(_RUST_ALIASES.findall(body)))
        if _RUST_HIDES.search(body):
            names += _RUST_NAME.findall(body) or map(
                _with_dashes, (item, _RUST_SUFFIX.sub("", item))
            )
        is_flag = kind == "arg" or item.islower()
        yield from (f"--{name}" if is_flag else name for name in names)


def _of_calls(text: str) -> Iterator[str]:
    """Each mark belongs to the last declaration that starts before it."""
    for mark in _HIDES.finditer(text):
        starts = list(_DECLARES.finditer(text, max(mark.start() - _REACH, 0), mark.start()))
        if not starts or "\n\n" in (declared := text[starts[-1].end() : mark.start()]):
            continue
        parameter, is_command = starts[-1].groups()
        if is_command:
            yield from _command_name(text, starts[-1].end(), mark.end())
        elif flags := re.findall(r"""["' /](--\w[\w-]*)""", declared.partition("help")[0]):
            yield from flags
        else:
            names = [parameter] if parameter else _first_name(declared)
            yield from (f"--{_with_dashes(name)}" for name in names)


def _with_dashes(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", name).lower()
