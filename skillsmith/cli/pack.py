"""`skillsmith pack`."""

from pathlib import Path

import click

from skillsmith.cli.terminal import complain, notice, show
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--out", metavar="DIR", required=True, type=_PATH, help="The folder to write into.")
@click.option(
    "--from", "folder", metavar="DIR", type=_PATH, help="Take the skills in DIR instead of skills/."
)
def pack(names: tuple[str, ...], out: Path, folder: Path | None) -> int:
    """Write a zip of each skill in skills/, and .well-known trees to host."""
    from skillsmith.jobs.packing import run

    result = run.pack(out, names, folder)
    for text in result.notices:
        notice(text)
    for path in result.zips:
        show(f"packed {display_path(path)}")
    for root, cause in result.refused.items():
        complain(f"cannot pack {display_path(root)}: {cause}")
    refused = f", {len(result.refused):,} refused" if result.refused else ""
    show(f"{counted(len(result.zips), 'skill')} packed{refused}.")
    return int(bool(result.refused))
