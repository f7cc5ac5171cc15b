"""Turn one entry of a help screen into an option or a subcommand."""

import re

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.help_text.screens import HelpEntry
from skillsmith.interfaces.model import Command, Gap, Option

_FLAG = pattern(r"(?<![\w<|\[{-])(--?)(\[no-?\]-?)?([A-Za-z0-9?][\w-]*(?:\.[\w-]+)*)")
_INLINE_CHOICES = pattern(r"\{([^{} ]+)\}|\[([^\[\] |]+(?:\|[^\[\] |]+)+)\]")
_LISTED_CHOICES = pattern(
    r"[\[(](?:possible values|choices): ([^\[\]()]*?)(?:, default:|, preset:|, env:|[\])])"
)
_DEFAULT = pattern(r"""(?:[\[(]|, )default:? ("[^"]*"|[^\s\]();,]+)[\]);,]""")
_SPEC_COLUMN = pattern(r"--?[\w-]+(?:,\S+)?(?: \S+)?|[A-Z_]{2,}|[<\[{]\S+[>\]}]")
_ALIASES = pattern(r"\[alias(?:es)?: ([^\[\]]*)\]")
_NAME = pattern(r"[A-Za-z0-9][\w:.-]*")


def read_option(entry: HelpEntry) -> Option | None:
    columns = re.split(r"\s{2,}", entry.head)
    spec = columns.pop(0)
    # Rich and some clap layouts put each spelling, and the value, in a column of its own.
    while columns and _SPEC_COLUMN.fullmatch(columns[0]):
        if columns[0] in ("[required]", "[boolean]") or columns[0].startswith("[default"):
            break
        spec += " " + columns.pop(0)
    if not (names := flags_named(spec)):
        return None
    names += re.findall(r"--[\w-]+", "".join(_ALIASES.findall(entry.text)))
    values = _FLAG.sub("", spec.rpartition(", -")[0] or spec).strip(" ,/|=")
    values = values or _FLAG.sub("", spec).strip(" ,/|=.")
    in_column = f"  {values}" in entry.head
    if values == "..." or (in_column and values.lower() in ("<bool>", "<boolean>", "boolean")):
        values = ""
    elif in_column and re.fullmatch(r"<[\w|-]+>", values) and "|" in values:
        values = f"[{values[1:-1]}]"
    choices = _choices(values, entry.text) if values else None
    is_single = " " not in values and "..." not in values
    is_optional = (values.startswith("[") and "|" not in values) or "[=" in values
    default = _DEFAULT.search(entry.text)
    shown = default[1].strip('"') if default and values else None
    exits = bool({"--help", "--version"} & set(names)) and not values
    return Option(
        tuple(dict.fromkeys(names)),
        entry.place,
        min_values=int(bool(values) and not is_optional),
        max_values=int(bool(values)),
        counted=is_single and "[string]" not in entry.text and "[number]" not in entry.text,
        choices=choices,
        # The help does not show whether case matters.
        ignore_case=True,
        default=None if shown == "None" else shown,
        required=bool(re.search(r"[\[ ]required\]", entry.text)) and "env var" not in entry.text,
        metavar=values or None,
        builtin=exits,
        exits=exits,
    )


def flags_named(text: str) -> list[str]:
    """Every flag in `text`, with both forms of `--[no-]x`."""
    names = []
    for dashes, negation, name in _FLAG.findall(text):
        names += [dashes + name, *([f"--no-{name}"] if negation else [])]
    return names


def _choices(values: str, text: str) -> tuple[str, ...] | None:
    if listed := _LISTED_CHOICES.search(text):
        return tuple(choice.strip(' "') for choice in listed[1].split(","))
    inline = _INLINE_CHOICES.fullmatch(values)
    choices = tuple(re.split("[,|]", inline[1] or inline[2])) if inline else ()
    is_metavar = any(choice.isupper() or "%" in choice or "..." in choice for choice in choices)
    return choices if choices and not is_metavar else None


def read_subcommand(entry: HelpEntry) -> Command | None:
    """From `build`, `build|b [options]`, `build, b`, `build (b)` or `build:`."""
    spec = re.split(r"\s{2,}| [\[<]", entry.head)[0].rstrip(":")
    names = [name for name in re.split(r"[|,() ]+", spec) if name]
    is_prose = " " in spec and not re.search("[,(]", spec)
    if is_prose or not names or not all(_NAME.fullmatch(name) for name in names):
        return None
    for listed in _ALIASES.findall(entry.text):
        names += listed.replace(",", " ").split()
    return without_help(Command(names[0], entry.place, tuple(names[1:]), hidden=names[0] == "help"))


def without_help(command: Command) -> Command:
    """A subcommand whose own help screen we have not seen, so that any flag may be valid."""
    reason = f"has no saved help for its subcommand {command.name}"
    return command.opened_by(Gap(reason, command.place))
