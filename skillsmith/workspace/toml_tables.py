"""Takes typed values from TOML tables, and collects the mistakes in them."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from skillsmith.core.errors import Problem
from skillsmith.core.suggest import hint

_MOST_PROBLEMS = 50


class TableReader:
    def __init__(self, place: Callable[[str, str], Problem], top_keys: Collection[str]) -> None:
        self._place, self._top_keys = place, top_keys
        self.problems: list[Problem] = []

    def report(self, word: str, message: str) -> None:
        """The mistake is placed at the first mention of `word`."""
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(self._place(word, message))

    def table(self, value: Any, name: str, keys: Iterable[str] | None) -> dict[str, Any]:
        if not isinstance(value, dict):
            self.report(name, f"{name} must be a table")
            return {}
        unknown = [key for key in value if keys is not None and key not in keys]
        for key in unknown:
            is_astray = key in self._top_keys and isinstance(value[key], list | str | bool)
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
