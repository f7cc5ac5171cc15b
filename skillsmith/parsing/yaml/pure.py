"""ruamel.yaml's pure parser, extended to accept a tab as whitespace wherever YAML does."""

from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scanner import Scanner

_LINE_ENDS = "\r\n\x85\u2028\u2029"


def events(text: str) -> Iterator[Any]:
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner = _Scanner
    yield from yaml.parse(text)


class _Scanner(Scanner):
    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        # Where a key could start, a tab would be indentation, which YAML forbids.
        while self.reader.peek() == "\t" and not self.allow_simple_key:
            self.reader.forward()
            super().scan_to_next_token()

    def scan_plain_spaces(self, indent: Any, start_mark: Any) -> Any:
        length = 0
        while self.reader.peek(length) in " \t":
            length += 1
        blanks = self.reader.prefix(length)
        self.reader.forward(length)
        if blanks and self.reader.peek() not in _LINE_ENDS:
            return [blanks]
        return super().scan_plain_spaces(indent, start_mark)
