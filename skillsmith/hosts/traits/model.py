"""What a trait is."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from skillsmith.hosts.reading import View


class Seen(NamedTuple):
    text: str
    key: str = ""
    """The frontmatter key under which it stands."""


Trait = Callable[[View], Iterator[Seen]]
