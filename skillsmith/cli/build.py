"""`skillsmith build`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skillsmith.cli.boundary import explain_error
from skillsmith.cli.terminal import complain, notice, show
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted

if TYPE_CHECKING:
    from skillsmith.build.run import BuildResult

_CHECK_LINES = {
    "foreign": "leftover: {path} (no build wrote it; list it in the source, or delete it)",
    "hand-written": "edited: {path} (a hand-written folder is in the way)",
}


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--lang", "languages", metavar="TAG", multiple=True, help="Build only this language.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Write into DIR instead of skills/, and nowhere else.",
)
@click.option(
    "--set",
    "assignments",
    metavar="SKILL.PARAM=VALUE",
    multiple=True,
    help="Give a param another value for this build.",
)
@click.option("--bundled", is_flag=True, help="Build the skills that ship with skillsmith.")
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if the output is out of date.")
@click.option("--force", is_flag=True, help="Overwrite generated files that were edited by hand.")
@click.option("--watch", is_flag=True, help="Build again whenever a source is saved, until Ctrl-C.")
def build(
    names: tuple[str, ...],
    languages: tuple[str, ...],
    out: Path | None,
    assignments: tuple[str, ...],
    bundled: bool,
    check: bool,
    force: bool,
    watch: bool,
) -> int:
    """Render the sources in skills/_src into skill folders."""
    from skillsmith.build import run

    if watch and (check or force):
        raise click.UsageError(f"--watch cannot go with {'--check' if check else '--force'}")
    job = partial(
        run.build,
        names=names,
        languages=languages,
        out=out,
        overrides=dict(map(_assignment, assignments)),
        bundled=bundled,
        check=check,
        force=force,
        parallel=True,
    )
    return _watch(job, bundled) if watch else _report(job(), check)


def _watch(job: Callable[[], "BuildResult"], bundled: bool) -> int:
    from skillsmith.build.watch import saves

    with suppress(KeyboardInterrupt):
        for _ in saves(bundled=bundled):
            try:
                _report(job(), check=False)
            except SkillsmithError as error:
                explain_error(error)
            except OSError as error:  # a file may vanish while it is being read
                complain(str(error))
            notice("watching for changes; Ctrl-C stops")
    return 0


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals or "." not in key:
        raise click.BadParameter(f"write SKILL.PARAM=VALUE, not {text!r}", param_hint="--set")
    return key.strip(), value


def _report(result: "BuildResult", check: bool) -> int:
    for text in result.notices:
        notice(text)
    total = counted(len(result.skills), "skill")
    if not check:
        for name in result.changed:
            verb = "built" if name in result.skills else "removed"
            show(f"{verb} {display_path(result.out / name)}")
        show(f"{total} up to date.")
        return 0
    for difference in result.differences:
        line = _CHECK_LINES.get(difference.kind, "{kind}: {path}")
        show(line.format(kind=difference.kind, path=display_path(difference.path)))
    if result.differences:
        is_mendable = any(difference.kind not in _CHECK_LINES for difference in result.differences)
        advice = "; run `skillsmith build`" if is_mendable else ""
        show(f"{counted(len(result.differences), 'file')} out of step{advice}.")
        return 1
    show(f"{total} up to date.")
    return 0
