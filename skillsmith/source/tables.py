"""Reads tables."""

import math
from typing import Any

from skillsmith.core.suggest import hint
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, descend, to_data
from skillsmith.source import keys
from skillsmith.source.model import Table
from skillsmith.source.params import typed
from skillsmith.source.reader import Reader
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
    rows: dict[str, dict[str, Any]] = {}
    for key, row in reader.fields(found.get("rows"), f"the rows of {what}").items():
        cells = reader.fields(row, f"row {key}")
        reader.require(cells, row, f"row {key}", *(c for c in columns if c != "key"))
        if "key" in cells:
            reader.report_key(cells["key"], "key is the row's own key; rename this field")
        rows[key] = {}
        for column, cell in cells.items():
            cell_id = f"table.{name}.{key}.{column}"
            if column in columns and column not in code:
                rows[key][column] = units.text(cell_id, cell, may_be_empty=True)
            else:
                rows[key][column] = _data(reader, cell_id, cell, shown=column in code)
    return Table(name, headers, rows)


def _data(reader: Reader, what: str, node: Node, shown: bool) -> Any:
    """A cell that is not translated. If it is `shown`, its numbers must keep their spelling."""
    for _, part in descend(node):
        if isinstance(part, Mapping):
            reader.fields(part, what)
        elif isinstance(part, Scalar) and not part.style:
            if shown and part.type in ("integer", "number"):
                typed(reader, part, what)
            if part.type == "number" and not math.isfinite(to_data(part)):
                reader.report(part, f"{what} must be a finite number")
            else:
                reader.prose(part, what, may_be_empty=True)
    return to_data(node)
