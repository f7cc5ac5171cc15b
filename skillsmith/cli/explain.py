"""`skillsmith explain`."""

import click

from skillsmith.cli.terminal import show


def complete_rule(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from skillsmith.lint.registry import families

    return sorted(name for name in families() if name.startswith(start))


@click.command()
@click.argument("rule", required=False, shell_complete=complete_rule)
def explain(rule: str | None) -> None:
    """List the rules, or show one with a failing and a passing example."""
    from skillsmith.report.rules import render_list, render_rule

    show(render_rule(rule) if rule else render_list())
