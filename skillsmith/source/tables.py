"""Reads tables."""

import math
from typing import Any

from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, descend, to_data
from skillsmith.source import keys
from skillsmith.source.model import Table
from skillsmith.source.params import typed
from skillsmith.source.reader import Fields
from skillsmith.source.units import Units


def read_tables(units: Units, node: Node | None) -> dict[str, Table]:
    entries = units.reader.named(node, "tables")
    return {name: _table(units, name, entry) for name, entry in entries.items()}


def _table(units: Units, name: str, node: Node) -> Table:
    reader, what = units.reader, f"table {name}"
    found = reader.fields(node, what, keys.TABLE)
    reader.require(found, node, what, "rows")
    columns = reader.named(found.get("columns"), f"the columns of {what}")
    headers = {c: units.text(f"table.{name}.columns.{c}", header) for c, header in columns.items()}
    code = {"key"}
    for item in reader.items(found.get("code")):
        column = reader.prose(item, "code")
        if column not in columns:
            reader.report(item, f"{what} has no column {column}{hint(column, columns)}")
        code.add(column)
    rows = {}
    for key, row in reader.fields(found.get("rows"), f"the rows of {what}").items():
        cells = reader.fields(row, f"row {key}")
        reader.require(cells, row, f"row {key}", *(c for c in columns if c != "key"))
        if "key" in cells:
            reader.report_key(cells["key"], "key is the row's own key; rename this field")
        for column in code & cells.keys():
            _check_spelling(units, f"table.{name}.{key}.{column}", cells[column])
        rows[key] = _row(units, f"table.{name}.{key}", cells, set(columns) - code)
    return Table(headers, rows)


def _check_spelling(units: Units, what: str, shown: Node) -> None:
    for _, part in descend(shown):
        if isinstance(part, Scalar) and part.type in ("integer", "number"):
            typed(units.reader, part, what)


def _row(units: Units, prefix: str, cells: Fields, translated: set[str]) -> dict[str, Any]:
    return {
        column: units.text(f"{prefix}.{column}", cell, may_be_empty=True)
        if column in translated
        else _data(units, f"{prefix}.{column}", cell)
        for column, cell in cells.items()
    }


def _data(units: Units, what: str, node: Node) -> Any:
    for _, part in descend(node):
        if isinstance(part, Mapping):
            units.reader.fields(part, what)
        elif isinstance(part, Scalar) and not part.style:
            if part.type == "number" and not math.isfinite(to_data(part)):
                units.reader.report(part, f"{what} must be a finite number")
            else:
                units.reader.prose(part, what, may_be_empty=True)
    return to_data(node)
