"""What an expression can stand for while we trace a program.

Constants, tuples, lists and dicts stand for themselves. A list or dict that may hold more than we
saw has MORE as an item or key. A library function that we simulate is a callable on a `Call`.
"""

from dataclasses import dataclass

UNKNOWN = object()
MORE = object()
CONSTANTS = (str, int, float, type(None))
MAX_ITEMS = 2000


@dataclass(frozen=True)
class External:
    """Something imported from code that we cannot read, or a builtin."""

    name: str


@dataclass(frozen=True)
class Argv:
    """`sys.argv[start:]`."""

    start: int
