"""The file that `skillsmith capture` prints: JSON, with one flag or tool to a line.

It holds names and no descriptions, so that it changes only when what the program accepts does.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast, get_args

from skillsmith.interfaces.help_text.libraries import Library, with_conventions
from skillsmith.interfaces.literals import Lines
from skillsmith.interfaces.model import Command, Files, Gap, Interface, Named, Option, Position

KEY, FORMAT = "skillsmith-capture", 1
# A key is written only where its value differs from the one here. Each names a field of the model.
_OPTION_KEYS: dict[str, Any] = {
    "min-values": 0,
    "max-values": 0,
    "counted": True,
    "required": False,
    "inherited": False,
    "hidden": False,
    "exits": False,
    "separator": "",
    "choices-in-prose": False,
}
_COMMAND_KEYS: dict[str, Any] = {
    "complete": True,
    "subcommands-complete": True,
    "hides-subcommands": False,
    "interspersed": True,
    "hidden": False,
    "default": "",
}
_T = TypeVar("_T")


def program_file(program: str, library: Library, root: Command) -> str:
    commands = [_command_text(path, command) for path, command in root.paths()]
    return _file({"program": program, "library": library}, "commands", commands)


def server_file(name: str, tools: Mapping[str, Sequence[str]]) -> str:
    """`tools` has the parameters of each tool."""
    rows = [json.dumps({"name": tool, "parameters": sorted(tools[tool])}) for tool in sorted(tools)]
    return _file({"mcp-server": name}, "tools", rows)


def _file(head: dict[str, str], key: str, rows: list[str]) -> str:
    lines = [
        f"{json.dumps(name)}: {json.dumps(value)}" for name, value in {KEY: FORMAT, **head}.items()
    ]
    return "{\n  " + ",\n  ".join([*lines, _list_text(key, rows, "  ")]) + "\n}\n"


def _list_text(key: str, rows: list[str], indent: str) -> str:
    return f'"{key}": [' + ",".join(f"\n{indent}  {row}" for row in rows) + f"\n{indent}]"


def _command_text(path: tuple[str, ...], command: Command) -> str:
    head: dict[str, Any] = {"command": " ".join(path), "aliases": sorted(command.aliases) or None}
    head |= _changed(command, _COMMAND_KEYS) | {"gap": command.gap and command.gap.reason}
    if command.abbreviations and command.syntax != "argparse":
        head["abbreviations"] = True
    parts = [json.dumps({key: value for key, value in head.items() if value is not None})[1:-1]]
    for key, options in (("positionals", command.positionals), ("options", command.options)):
        parts += [_list_text(key, list(map(_option_text, options)), "    ")] if options else []
    return "{" + ", ".join(parts) + "}"


def _option_text(option: Option) -> str:
    row = {"names": option.names, **_changed(option, _OPTION_KEYS)}
    row |= {"choices": sorted(option.choices)} if option.choices else {}
    row |= {"default": option.default} if option.default else {}
    return json.dumps(row)


def _changed(item: Command | Option, keys: dict[str, Any]) -> dict[str, Any]:
    values = {key: getattr(item, key.replace("-", "_")) for key in keys}
    return {key: value for key, value in values.items() if value != keys[key]}


def read(path: str, text: str, files: Files) -> Interface | None:
    try:
        data = _typed(json.loads(text), dict, "the file")
        if (version := _typed(data.get(KEY), int, KEY)) > FORMAT:
            reason = f"has format {version}, and this skillsmith reads {FORMAT}; upgrade it"
            return Interface(gap=Gap(reason, Position(path)))
        places = _Places(path, text)
        return _server(data, places) if "mcp-server" in data else _program(data, places)
    except ValueError as error:
        place = Position(path, getattr(error, "lineno", 1))
        return Interface(gap=Gap(f"is a damaged capture ({error})", place))


class _Places:
    """Finds names in the order in which they were written, however the JSON is laid out."""

    def __init__(self, path: str, text: str) -> None:
        self._text, self._lines, self._offset = text, Lines(path, text), 0

    def next(self, key: str) -> Position:
        offset = self._text.find(f'"{key}":', self._offset)
        self._offset = max(offset + 1, self._offset)
        return self._lines.place(max(offset, 0))


def _typed(value: object, kind: type[_T], what: str) -> _T:
    if type(value) is not kind:
        raise ValueError(f"{what} is missing or of the wrong type")
    return value


def _rows(data: dict[str, Any], key: str) -> list[dict[str, Any]]:
    return [_typed(row, dict, key) for row in _typed(data.get(key, []), list, key)]


def _names(data: dict[str, Any], key: str) -> tuple[str, ...]:
    return tuple(_typed(name, str, key) for name in _typed(data.get(key, []), list, key))


def _fields(row: dict[str, Any], keys: dict[str, Any]) -> dict[str, Any]:
    unlimited = {"max_values": None} if row.get("max-values", 0) is None else {}
    given = (key for key in keys if row.get(key) is not None)
    return {k.replace("-", "_"): _typed(row[k], type(keys[k]), k) for k in given} | unlimited


def _server(data: dict[str, Any], places: _Places) -> Interface:
    names = (_typed(row.get("name"), str, "name") for row in _rows(data, "tools"))
    return Interface(
        tools=tuple(Named(name, places.next("name")) for name in names),
        tools_complete=True,
        server_name=_typed(data["mcp-server"], str, "mcp-server"),
    )


def _program(data: dict[str, Any], places: _Places) -> Interface:
    if (library := str(data.get("library"))) not in get_args(Library):
        raise ValueError("library is missing or unknown")
    commands = dict(_command(row, places, library) for row in _rows(data, "commands"))
    if () not in commands or any(path[:-1] not in commands for path in commands):
        raise ValueError("a command is missing")
    for path in sorted(filter(None, commands), key=len, reverse=True):
        parent = commands[path[:-1]]
        commands[path[:-1]] = replace(parent, subcommands=(*parent.subcommands, commands[path]))
    return Interface(with_conventions(commands[()], cast(Library, library)))


def _command(row: dict[str, Any], places: _Places, library: str) -> tuple[tuple[str, ...], Command]:
    path, place = tuple(_typed(row.get("command"), str, "command").split()), places.next("command")
    return path, Command(
        path[-1] if path else "",
        place,
        _names(row, "aliases"),
        positionals=tuple(_options(row, "positionals", places)),
        options=tuple(_options(row, "options", places)),
        gap=Gap(_typed(row["gap"], str, "gap"), place) if "gap" in row else None,
        abbreviations=library == "argparse" or row.get("abbreviations") is True,
        syntax="argparse" if library == "argparse" else "getopt",
        **_fields(row, _COMMAND_KEYS),
    )


def _options(command: dict[str, Any], key: str, places: _Places) -> Iterator[Option]:
    for row in _rows(command, key):
        if not (names := _names(row, "names")):
            raise ValueError("a flag has no name")
        yield Option(
            names,
            places.next("names"),
            choices=_names(row, "choices") or None,
            ignore_case=True,
            default=_typed(row.get("default", ""), str, "default") or None,
            builtin=row.get("exits") is True,
            **_fields(row, _OPTION_KEYS),
        )
