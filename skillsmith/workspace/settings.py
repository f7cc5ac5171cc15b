"""Settings from `skillsmith.toml`, or from `[tool.skillsmith]` in pyproject.toml."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from skillsmith.core.errors import Problem, SourceError
from skillsmith.core.location import Location, locate
from skillsmith.core.suggest import hint
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes, read_text

FORMAT = 1
# As a header or a dotted key, or as a key under a plain [tool].
_OUR_TABLE = (
    r"""(?m)^[ \t[]*+["']?(?:tool["' ]*\.["' ]*skillsmith(?![\w-])"""
    r"""|skillsmith["' ]*(?:\.|= *\{) *(?:%s)\b)"""
)
_MOST_PROBLEMS = 50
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

    def problem(self, word: str, message: str) -> Problem:
        """A mistake in these settings, placed at the first mention of `word`."""
        return _problem(self.path, word, message)


DEFAULTS = Settings()
_NAME_LISTS = ("select", "ignore", "hosts", "exclude", "categories", "known-keys")
_OTHER_KEYS = "format severity baseline budgets overrides docs marketplace standard".split()
_KEYS = (*_NAME_LISTS, *_OTHER_KEYS)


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
        raise SourceError([Problem(where, f"not valid TOML: {error}")]) from None
    reader = _Reader(path)
    if path.name == "pyproject.toml" or set(data) == {"tool"}:
        data = reader.table(data.get("tool", {}), "tool", None).get("skillsmith", {})
    _check_format(path, reader.table(data, "settings", None).get("format", FORMAT))
    settings = reader.settings(reader.table(data, "settings", _KEYS))
    if reader.problems:
        raise SourceError(reader.problems)
    return settings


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


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []

    def report(self, word: str, message: str) -> None:
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(_problem(self.path, word, message))

    def settings(self, data: dict[str, Any]) -> Settings:
        lists: dict[str, Any] = {k.replace("-", "_"): self.names(data, k) for k in _NAME_LISTS}
        lists["exclude"] = _patterns(lists["exclude"])
        return Settings(
            path=self.path,
            **lists,
            severity=self.severity(data),
            baseline=self.text(data, "baseline"),
            budgets=Budgets(**self.like(data, "budgets", Budgets._field_defaults)),
            overrides=tuple(self.overrides(data)),
            docs=tuple(self.docs(data)),
            marketplace=Marketplace(**self.like(data, "marketplace", Marketplace._field_defaults)),
            standard=self.switch(data, "standard"),
        )

    def overrides(self, data: dict[str, Any]) -> Iterator[Override]:
        for entry in self.entries(data, "overrides", ("paths",), ("ignore", "severity")):
            paths = _patterns(self.names(entry, "paths"))
            yield Override(paths, self.names(entry, "ignore"), self.severity(entry))

    def docs(self, data: dict[str, Any]) -> Iterator[DocsEntry]:
        for entry in self.entries(data, "docs", ("paths", "against"), ("command",)):
            paths, against = self.names(entry, "paths"), self.text(entry, "against")
            yield DocsEntry(paths, against or "", self.text(entry, "command"))

    def table(self, value: Any, name: str, keys: Iterable[str] | None) -> dict[str, Any]:
        if not isinstance(value, dict):
            self.report(name, f"{name} must be a table")
            return {}
        unknown = [key for key in value if keys is not None and key not in keys]
        for key in unknown:
            is_astray = key in _KEYS and isinstance(value[key], list | str | bool)
            advice = "; move it above the first [table]" if is_astray else hint(key, keys or ())
            self.report(key, f"unknown key {key} in {name}{advice}")
        return {key: item for key, item in value.items() if key not in unknown}

    def entries(
        self, data: dict[str, Any], key: str, required: tuple[str, ...], optional: tuple[str, ...]
    ) -> list[dict[str, Any]]:
        if not isinstance(data.get(key, []), list):
            self.report(key, f"{key} must be a list of tables; write [[{key}]]")
            return []
        entries = [self.table(entry, key, required + optional) for entry in data.get(key, [])]
        for missing in (name for entry in entries for name in required if name not in entry):
            self.report(key, f"each entry of {key} needs {missing}")
        return entries

    def names(self, data: dict[str, Any], key: str) -> tuple[str, ...]:
        value = data.get(key, [])
        names = [value] if isinstance(value, str) else value
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return tuple(names)
        self.report(key, f"{key} must be a list of strings")
        return ()

    def text(self, data: dict[str, Any], key: str) -> str | None:
        value = data.get(key)
        if value is None or isinstance(value, str):
            return value
        self.report(key, f"{key} must be a string")
        return None

    def switch(self, data: dict[str, Any], key: str) -> bool:
        if not isinstance(value := data.get(key, False), bool):
            self.report(key, f"{key} must be true or false")
        return value is True

    def severity(self, data: dict[str, Any]) -> dict[str, str]:
        levels = self.table(data.get("severity", {}), "severity", None)
        for rule, level in levels.items():
            if level not in LEVELS:
                self.report(rule, f"{level} is no severity{hint(str(level), LEVELS)}")
        return levels

    def like(self, data: dict[str, Any], name: str, defaults: dict[str, Any]) -> dict[str, Any]:
        """A table whose keys and types are those of `defaults`."""
        fields = {key.replace("_", "-"): key for key in defaults}
        values = {}
        for key, value in self.table(data.get(name, {}), name, fields).items():
            kind = type(defaults[fields[key]])
            if type(value) is not kind or (kind is int and value < 1):
                wanted = {int: "a whole number above 0", str: "a string", bool: "true or false"}
                self.report(key, f"{name}.{key} must be {wanted[kind]}")
            else:
                values[fields[key]] = value
        return values
