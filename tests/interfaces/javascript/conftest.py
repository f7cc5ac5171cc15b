import re

import pytest


@pytest.fixture
def gap_of(program):
    """The reason why a script's flags are not all known, and the word at the place it names."""

    def read(source, others=None):
        files = {"t.js": source, **(others or {})}
        interface = program("t.js", source, others).interface
        assert not all(command.complete for command in interface.root.walk())
        reason, (file, line, column) = interface.gap
        return reason, re.match(r"\w+|.", files[file].split("\n")[line - 1][column - 1 :])[0]

    return read
