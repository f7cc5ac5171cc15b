"""What each consumer of skills accepts, as data in `<name>.yaml`."""

import os
from functools import cache


@cache
def host_names() -> list[str]:
    """Cheap enough for every run: it reads no file."""
    names = os.listdir(os.path.dirname(__file__))
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))
