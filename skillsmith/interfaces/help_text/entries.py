"""Turn one entry of a help screen into an option."""

import re
from dataclasses import replace

from skillsmith.core.patterns import pattern
from skillsmith.interfaces.help_text.libraries import Library
from skillsmith.interfaces.help_text.prose_choices import choices_in_prose
from skillsmith.interfaces.help_text.screens import HelpEntry
from skillsmith.interfaces.model import Option

_FLAG = pattern(r"(?<![\w<|\[{-])(--?)(\[no-?\]-?)?([A-Za-z0-9?][\w-]*(?:\.[\w-]+)*)")
_INLINE_CHOICES = pattern(r"\{([^{} ]+)\}|\[([^\[\] |]+(?:\|[^\[\] |]+)+)\]")
_LISTED_CHOICES = pattern(
    r"[\[(](?:possible values|choices): ([^\[\]()]*?)(?:, default:|, preset:|, env:|[\])])"
)
_DEFAULT = pattern(r"""(?:[\[(]|, )default:? ("[^"]*"|[^\s\]();,]+)[\]);,]""")
_SPEC_COLUMN = pattern(r"--?[\w-]+(?:,\S+)?(?: \S+)?|[A-Z_]{2,}|[<\[{]\S+[>\]}]")
_ALIASES = pattern(r"\[(?:\w+ )?alias(?:es)?: ([^\[\]]*)\]")
_TYPER_CHOICES = pattern(r"<(?:list\[)?([\w.-]+(?:\|[\w.-]+)+)\]?>")
_COBRA_CHOICES = pattern(
    r"\{([\w -]+(?:\|[\w -]+)+)\}|(?i:one of):? \(?([\w-]+(?:\|[\w-]+)+)\)?(?:\.?$|\.? )"
)
_CHOICES_FOLLOW = pattern(r"(?i)(?:possible|following|allowed|valid) values[^.:]*:$")
_DESCRIBED_CHOICE = pattern(r"- ([^\s:]+)(?::|$)|([\w.-]+): ")
_RANGE_COLUMN = pattern(r"(?:<\w+ range>|[A-Z]+ RANGE)(?: \[.*\])?|<\S+>\.\.\.|<[A-Z ]+>\.*")
_TYPED_CHOICES = pattern(r"(-\S+(?: -\S+)*) [A-Z_]+:(\{[^{}]+\})")
_YARGS_TYPE = pattern(r"\[(string|number|array|boolean|count)\]")


def read_option(entry: HelpEntry, library: Library) -> Option | None:
    entry = _with_plain_choices(entry)
    spec = _spec(entry, library)
    if not (names := flags_named(spec)):
        return None
    names += [name for name in listed_aliases(entry) if name.startswith("-")]
    values = _FLAG.sub("", spec.rpartition(", -")[0] or spec).strip(" ,/|=")
    values = values or _FLAG.sub("", spec).strip(" ,/|=.")
    is_switch = f"  {values}" in entry.head and values.lower() in ("<bool>", "<boolean>", "boolean")
    values = "" if values == "..." or is_switch else values
    is_single = (" " not in values or "RANGE" in values.upper()) and "..." not in values
    if library == "yargs":
        kinds = _YARGS_TYPE.findall(entry.text) or ["string" if "[choices:" in entry.text else ""]
        values = "" if kinds[-1] in ("boolean", "count") else "VALUE"
        is_single = kinds[-1] not in ("array", "")
    is_optional = (values.startswith("[") and values.endswith("]") and "|" not in values) or (
        "[=" in values
    )
    # argparse repeats the choices of a flag that takes several values, or none.
    repeated = re.fullmatch(r"\[?(\{\S+\})(?: \[\1 \.\.\.\]| \.\.\.\]|\])", values)
    choices = choices_of(repeated[1] if repeated else values, entry, library) if values else None
    default = _DEFAULT.search(entry.text)
    shown = default[1].strip('"') if default and values else None
    said = choices_in_prose(entry.text, values, shown) if is_single and not choices else None
    exits = bool({"--help", "--version"} & set(names)) and not values
    is_repeated = repeated or (library == "argparse" and values.endswith(" ...]"))
    takes_many = "..." in values and (is_repeated or library == "commander")
    return Option(
        tuple(dict.fromkeys(names)),
        entry.place,
        min_values=int(bool(values) and not is_optional),
        max_values=None if takes_many else int(bool(values)),
        counted=bool(is_single or takes_many),
        choices=choices or said,
        choices_in_prose=bool(said),
        # The help does not show whether case matters, nor whether commas may join choices.
        ignore_case=True,
        separator="," if said or (choices and library in ("clap", "cobra", "other")) else "",
        default=None if shown == "None" else shown,
        required=bool(re.search(r"[\[ ]required\]", entry.text)) and "env var" not in entry.text,
        metavar=values or None,
        builtin=exits,
        exits=exits,
    )


def _with_plain_choices(entry: HelpEntry) -> HelpEntry:
    """plumbum writes `--x VALUE:{a, b} Text`, with a single space before the text."""
    if not (found := _TYPED_CHOICES.match(entry.head)):
        return entry
    head = f"{found[1]} {found[2].replace(', ', ',')}  {entry.head[found.end() :]}"
    return replace(entry, head=head)


def _spec(entry: HelpEntry, library: Library) -> str:
    """The spellings and the value. Rich and some clap layouts put each in a column of its own."""
    spec, *columns = re.split(r"\s{2,}", entry.head)
    for column in columns:
        is_remark = library == "yargs" or column.startswith(("[required]", "[default"))
        if is_remark or not (_SPEC_COLUMN.fullmatch(column) or _RANGE_COLUMN.fullmatch(column)):
            break
        spec += " " + column
    return spec


def flags_named(text: str) -> list[str]:
    """Every flag in `text`, with both forms of `--[no-]x`."""
    names = []
    for dashes, negation, name in _FLAG.findall(text):
        names += [dashes + name, *([f"--no-{name}"] if negation else [])]
    return names


def listed_aliases(entry: HelpEntry) -> list[str]:
    return " ".join(_ALIASES.findall(entry.text)).replace(",", " ").split()


def choices_of(values: str, entry: HelpEntry | None, library: Library) -> tuple[str, ...] | None:
    """From the word that stands for the value, or else from the entry's text."""
    text = entry.text if entry else ""
    # In `NAME[=VALUE]`, the choices are only those of the first part.
    if re.search(r"\w\[?=", values) and "RANGE" not in values.upper():
        return None
    if listed := _LISTED_CHOICES.search(text):
        return tuple(choice.strip(' "') for choice in listed[1].split(","))
    if entry and (described := _described_choices(entry)):
        return described
    inline = _INLINE_CHOICES.fullmatch(values)
    if library == "click" or (entry and f"  {values}" in entry.head):
        inline = inline or _TYPER_CHOICES.fullmatch(values)
    elif library == "cobra":
        inline = inline or _COBRA_CHOICES.search(text)
    choices = tuple(re.split("[,|]", inline[inline.lastindex or 0])) if inline else ()
    # argparse and click print real choices between braces or bars, and those may be in capitals.
    is_exact = values.startswith("{") if library == "argparse" else library == "click"
    is_metavar = any(
        (choice.isupper() and not is_exact) or "%" in choice or "..." in choice
        for choice in choices
    )
    return choices if choices and not is_metavar else None


def _described_choices(entry: HelpEntry) -> tuple[str, ...]:
    """Long help gives each choice a line of its own: `- auto: ...` or `auto: ...`."""
    for index, line in enumerate(entry.more):
        said = " ".join(entry.more[max(index - 1, 0) : index + 1])
        if line.endswith(":") and _CHOICES_FOLLOW.search(said):
            items = map(_DESCRIBED_CHOICE.match, entry.more[index + 1 :])
            return tuple(item[1] or item[2] for item in items if item)
    return ()
