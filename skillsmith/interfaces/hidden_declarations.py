"""The flags and subcommands that a source file keeps out of its program's help.

This is a plain search, so it also covers Rust and Go, whose parsers are not read.
"""

import re
from collections.abc import Iterator

from skillsmith.core.patterns import pattern

_REACH = 800
_RUST_ATTRIBUTE = pattern(
    r"#\[(arg|clap|command|structopt|value)\(((?:[^#]|#(?!\[)){0,800}?)\)\]"
    r"(?:\s*(?://.*|#\[.*\]))*+\s*(?:pub(?:\(\w+\))? )?(\w+)"
)
_RUST_HIDES = pattern(r"\bhid(?:e|den)(?: *= *true|\(true\)|\s*(?:,|$))")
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


def hidden_names(path: str, text: str) -> set[str]:
    """Long flags with their dashes, and subcommands without."""
    names = {f"--{name}" for name in _GO_FLAG.findall(text)} if path.endswith(".go") else set()
    return names.union(_of_attributes(text) if path.endswith(".rs") else (), _of_calls(text))


def _of_attributes(text: str) -> Iterator[str]:
    """clap's help also leaves out every alias that is not declared visible."""
    for kind, body, item in _RUST_ATTRIBUTE.findall(text):
        names = re.findall(r"[\w-]+", " ".join(_RUST_ALIASES.findall(body)))
        if _RUST_HIDES.search(body):
            names += _RUST_NAME.findall(body) or [_with_dashes(item)]
        is_flag = kind == "arg" or item.islower()
        yield from (f"--{name}" if is_flag else name for name in names)


def _of_calls(text: str) -> Iterator[str]:
    """Each mark belongs to the last declaration that starts before it."""
    for mark in _HIDES.finditer(text):
        starts = list(_DECLARES.finditer(text, max(mark.start() - _REACH, 0), mark.start()))
        if not starts or "\n\n" in (declared := text[starts[-1].end() : mark.start()]):
            continue
        parameter, is_command = starts[-1].groups()
        leading = _LEADING_NAMES.match(declared)
        words = re.findall(r"\w[\w-]*", leading[1] if leading else "")[:1]
        if is_command:
            function = _FUNCTION.search(text, mark.end(), mark.end() + _REACH)
            yield from words or ([_with_dashes(function[1])] if function else [])
        elif flags := re.findall(r"""["' /](--\w[\w-]*)""", declared.partition("help")[0]):
            yield from flags
        else:
            yield from (f"--{_with_dashes(name)}" for name in ([parameter] if parameter else words))


def _with_dashes(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", name).lower()
