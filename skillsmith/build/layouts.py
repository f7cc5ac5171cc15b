"""The Jinja layouts. This module is the only user of jinja2; authors' text is only ever data."""

from functools import cache

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from skillsmith.workspace.bundled import TEMPLATES


def lay_out(layout: str, **values: object) -> str:
    return _environment().get_template(f"{layout}.md.j2").render(values).rstrip("\n")


@cache
def _environment() -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    environment.globals.clear()  # no layout uses them, and every render would copy them
    environment.filters["hang"] = _hang
    return environment


def _hang(text: str, width: int) -> str:
    """Indent all lines but the first. Jinja's `indent` would also break lines at U+2028."""
    first, *rest = text.split("\n")
    return "\n".join([first, *(" " * width + line if line else "" for line in rest)])
