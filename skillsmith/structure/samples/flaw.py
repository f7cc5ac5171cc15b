"""What the checks of a text find."""

from typing import NamedTuple


class Flaw(NamedTuple):
    start: int
    """An offset in the text that was checked."""
    length: int
    message: str
    repair: str | None = None
    """What must stand in place of those characters, where that is certain."""
    is_harmless: bool = False
