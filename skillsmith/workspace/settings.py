"""Settings from `skillsmith.toml`, or from `[tool.skillsmith]` in pyproject.toml."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location, locate
from skillsmith.core.suggest import hint
from skillsmith.workspace import agreement_settings, build_settings, program_settings
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes, read_text
from skillsmith.workspace.toml_tables import TableReader

FORMAT = 1
# As a header or a dotted key, or as a key under a plain [tool].
_OUR_TABLE = (
    r"""(?m)^[ \t[]*+["']?(?:tool["' ]*\.["' ]*skillsmith(?![\w-])"""
    r"""|skillsmith["' ]*(?:\.|= *\{) *(?:%s)\b)"""
)
LEVELS = ("error", "warning", "info", "off")


class Budgets(NamedTuple):
    router_lines: int = 500
    router_tokens: int = 5000
    reference_tokens: int = 10_000
    contents_lines: int = 100
    description_tokens: int = 250
    catalog_tokens: int = 20_000
    reference_depth: int = 1


class Marketplace(NamedTuple):
    name: str = "skills"
    owner: str = "maintainers"
    description: str = "Agent Skills."
    write: bool = True


class Override(NamedTuple):
    """An exception for the files that match `paths`."""

    paths: tuple[str, ...]
    ignore: tuple[str, ...]
    severity: Mapping[str, str]


class DocsEntry(NamedTuple):
    """Documents to check against a program."""

    paths: tuple[str, ...]
    against: str
    command: str | None


class Settings(NamedTuple):
    path: Path | None = None
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    severity: Mapping[str, str] = {}
    hosts: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    known_keys: tuple[str, ...] = ()
    baseline: str | None = None
    budgets: Budgets = Budgets()
    overrides: tuple[Override, ...] = ()
    docs: tuple[DocsEntry, ...] = ()
    marketplace: Marketplace = Marketplace()
    standard: bool = False
    agreements: agreement_settings.Agreements = agreement_settings.Agreements()
    programs: tuple[program_settings.OutsideProgram, ...] = ()
    build: build_settings.BuildSettings = build_settings.BuildSettings()

    def problem(self, word: str, message: str) -> Problem:
        """A mistake in these settings, placed at the first mention of `word`."""
        return _problem(self.path, word, message)


DEFAULTS = Settings()
_NAME_LISTS = ("select", "ignore", "hosts", "exclude", "categories", "known-keys")
_OTHER_KEYS = "format severity baseline budgets overrides docs marketplace standard".split()
_GROUP_KEYS = (*agreement_settings.KEYS, *program_settings.KEYS, *build_settings.KEYS)
_KEYS = (*_NAME_LISTS, *_OTHER_KEYS, *_GROUP_KEYS)


def up_to_repository(folder: str) -> Iterator[str]:
    """The folder and those above it, as far as its repository's root. No search goes further."""
    yield folder
    while not os.path.lexists(os.path.join(folder, ".git")) and folder != os.path.dirname(folder):
        yield (folder := os.path.dirname(folder))


def find_settings(start: Path) -> Settings:
    """The nearest settings at or above `start`, within its repository."""
    path = next(filter(None, map(settings_file, up_to_repository(str(start)))), None)
    return load_settings(path) if path else DEFAULTS


def settings_file(folder: str) -> Path | None:
    own, shared = os.path.join(folder, "skillsmith.toml"), os.path.join(folder, "pyproject.toml")
    if os.path.lexists(own):
        return Path(own)
    if not os.path.isfile(shared):
        return None
    try:
        return Path(shared) if _our_table(decode(read_bytes(shared)).text) else None
    except Unreadable:
        return None


def _our_table(text: str) -> re.Match[str] | None:
    return re.search(_OUR_TABLE % "|".join(_KEYS), text) if "skillsmith" in text else None


def load_settings(path: Path) -> Settings:
    import tomllib

    try:
        data = tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+), column (\d+)", str(error))
        where = Location(str(path), *map(int, place.groups() if place else ()))
        message = f"not valid TOML: {error}{_look_alike(path, where.line) if place else ''}"
        raise SourceError([Problem(where, message)]) from None
    reader = TableReader(partial(_problem, path), _KEYS)
    if path.name == "pyproject.toml" or set(data) == {"tool"}:
        data = reader.table(data.get("tool", {}), "tool", None).get("skillsmith", {})
    _check_format(path, reader.table(data, "settings", None).get("format", FORMAT))
    settings = _settings(path, reader, reader.table(data, "settings", _KEYS))
    if reader.problems:
        raise SourceError(reader.problems)
    return settings


def _look_alike(path: Path, line: int) -> str:
    """Advice, if the line has what a word processor or an input method puts for TOML's signs."""
    import unicodedata

    outside_strings = re.sub(r""""[^"]*"|'[^']*'|#.*""", "", read_text(path).split("\n")[line - 1])
    for sign in outside_strings:
        if not sign.isascii() and unicodedata.category(sign)[0] in "PSZC":
            name = unicodedata.name(sign, "control character").lower()
            return f"; the line has a {name} (U+{ord(sign):04X}), so type plain quotes and signs"
    return ""


def _check_format(path: Path, version: object) -> None:
    """Before all else, since a newer format's keys would only look like mistakes."""
    if type(version) is not int or version < FORMAT:
        raise SourceError([_problem(path, "format", f"format must be the number {FORMAT}")])
    if version > FORMAT:
        found = f"these settings have format {version}, and this skillsmith reads {FORMAT}"
        raise SourceError([_problem(path, "format", f"{found}; upgrade it")])


def _problem(path: Path | None, word: str, message: str) -> Problem:
    text = read_text(path) if path else ""
    ours = re.compile(rf"^[^#\n]*?(?<![\w-])({re.escape(word)})(?![\w-])", re.M)
    table = _our_table(text)
    found = ours.search(text, table.start() if table else 0)
    return Problem(locate(str(path), text, found.start(1) if found else 0), message)


def _patterns(written: Iterable[str]) -> tuple[str, ...]:
    """People write `./drafts` for what gitignore spells `/drafts`, and there it matches nothing."""
    return tuple(re.sub(r"^(!?)\./+", r"\1/", pattern) for pattern in written)


def _settings(path: Path, reader: TableReader, data: dict[str, Any]) -> Settings:
    lists: dict[str, Any] = {k.replace("-", "_"): reader.names(data, k) for k in _NAME_LISTS}
    lists["exclude"] = _patterns(lists["exclude"])
    return Settings(
        path=path,
        **lists,
        severity=_severity(reader, data),
        baseline=reader.text(data, "baseline"),
        budgets=Budgets(**reader.like(data, "budgets", Budgets._field_defaults)),
        overrides=tuple(_overrides(reader, data)),
        docs=tuple(_docs(reader, data)),
        marketplace=Marketplace(**reader.like(data, "marketplace", Marketplace._field_defaults)),
        standard=reader.switch(data, "standard"),
        agreements=agreement_settings.read(reader, data),
        programs=program_settings.read(reader, data),
        build=build_settings.read(reader, data),
    )


def _overrides(reader: TableReader, data: dict[str, Any]) -> Iterator[Override]:
    for entry in reader.entries(data, "overrides", ("paths",), ("ignore", "severity")):
        paths = _patterns(reader.names(entry, "paths"))
        yield Override(paths, reader.names(entry, "ignore"), _severity(reader, entry))


def _docs(reader: TableReader, data: dict[str, Any]) -> Iterator[DocsEntry]:
    for entry in reader.entries(data, "docs", ("paths", "against"), ("command",)):
        paths, against = reader.names(entry, "paths"), reader.text(entry, "against")
        yield DocsEntry(paths, against or "", reader.text(entry, "command"))


def _severity(reader: TableReader, data: dict[str, Any]) -> dict[str, str]:
    levels = reader.table(data.get("severity", {}), "severity", None)
    for rule, level in levels.items():
        if level not in LEVELS:
            reader.report(rule, f"{level} is no severity{hint(str(level), LEVELS)}")
    return levels
