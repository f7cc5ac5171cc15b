"""`skillsmith build`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skillsmith.cli.boundary import explain_error
from skillsmith.cli.terminal import complain, notice, show
from skillsmith.core.errors import SkillsmithError
from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted

if TYPE_CHECKING:
    from skillsmith.build.run import BuildResult

_PATH = click.Path(path_type=Path)
_CHECK_LINES = {
    "foreign": "leftover: {path} (no build wrote it; list it in the source, or delete it)",
    "hand-written": "edited: {path} (a hand-written folder is in the way)",
}


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--lang", "languages", metavar="TAG", multiple=True, help="Build only this language.")
@click.option(
    "--out", metavar="DIR", type=_PATH, help="Write into DIR instead of skills/, and nowhere else."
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
@click.option(
    "--accept-upstream",
    is_flag=True,
    help="Record that the changes in extended sources have been reviewed.",
)
@click.option("--watch", is_flag=True, help="Build again whenever a source is saved, until Ctrl-C.")
def build(assignments: tuple[str, ...], watch: bool, **options: Any) -> int:
    """Render the sources in skills/_src into skill folders."""
    from skillsmith.build import run

    check = options["check"]
    if watch and (check or options["force"]):
        raise click.UsageError(f"--watch cannot go with {'--check' if check else '--force'}")
    if options["accept_upstream"] and (check or watch):
        raise click.UsageError(
            f"--accept-upstream cannot go with --{'check' if check else 'watch'}"
        )
    overrides = dict(map(_assignment, assignments))
    job = partial(run.build, **options, overrides=overrides, parallel=True)
    return _watch(job, options["bundled"]) if watch else _report(job(), check)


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
    if check and result.differences:
        for difference in result.differences:
            line = _CHECK_LINES.get(difference.kind, "{kind}: {path}")
            show(line.format(kind=difference.kind, path=display_path(difference.path)))
        is_mendable = any(difference.kind not in _CHECK_LINES for difference in result.differences)
        advice = "; run `skillsmith build`" if is_mendable else ""
        show(f"{counted(len(result.differences), 'file')} out of step{advice}.")
        return 1
    for name in result.changed:
        verb = "built" if name in result.skills else "removed"
        show(f"{verb} {display_path(result.out / name)}")
    for path in result.updated:
        show(f"updated {display_path(path)}")
    show(f"{counted(len(result.skills), 'skill')} up to date.")
    return 0
