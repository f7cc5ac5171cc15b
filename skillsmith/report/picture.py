"""`inspect` for a terminal. This module is the only user of rich.

Whatever comes from a skill goes through `_text`, so it is never markup and never a control code.
"""

import io
from collections import Counter, defaultdict
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from skillsmith.core.location import display_path
from skillsmith.core.printable import one_line
from skillsmith.core.suggest import counted, listed
from skillsmith.hosts.predict import Prediction
from skillsmith.hosts.profiles import load_host
from skillsmith.jobs.inspect import Inspected, InspectedFile, Inspection

_BAR = 20
_NEARLY_FULL = 0.8
_MOST_FILES = 30
_LONGEST_TEXT = 300
_WIDEST_LABEL = 56
_LONGEST_PATH = 40


def render_picture(inspection: Inspection, *, table: bool, width: int, colour: bool) -> str:
    output = io.StringIO()
    console = Console(
        file=output,
        width=width,
        height=25,
        force_terminal=colour,
        color_system="standard" if colour else None,
        legacy_windows=False,
    )
    for part in _overview(inspection) if table else _trees(inspection):
        console.print(part)
    console.print(_totals(inspection))
    for line in _by_name_only(inspection):
        console.print(line)
    return "".join(f"{line.rstrip()}\n" for line in output.getvalue().splitlines())


def _text(text: str, style: str = "") -> Text:
    short = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
    return Text(one_line(short).replace("\t", " "), style)


def _gauge(tokens: int, budget: int, cells: int = _BAR) -> Text:
    filled = min(-(-tokens * cells // budget), cells)
    style = "red" if tokens > budget else "yellow" if tokens > _NEARLY_FULL * budget else "green"
    return Text.assemble(("█" * filled, style), ("░" * (cells - filled), "dim"))


def _measured(label: str, width: int, tokens: int, budget: int | None) -> Text:
    line = _text(label)
    line.pad_right(max(width - line.cell_len, 0) + 2)
    if budget is None:
        return Text.assemble(line, " " * _BAR, f" {tokens:>6,}", (" if read", "dim"))
    over = (" over", "red") if tokens > budget else ""
    return Text.assemble(line, _gauge(tokens, budget), f" {tokens:>6,} / {budget:,}", over)


def _trees(inspection: Inspection) -> Iterator[RenderableType]:
    for skill in inspection.skills:
        path = display_path(skill.root)
        tree = Tree(_text(skill.name, "bold") + _text("" if path == skill.name else f"  {path}"))
        _add_costs(tree, skill)
        _add_hosts(tree.add(Text("hosts")), skill)
        yield tree
        yield Text()


def _add_costs(tree: Tree, skill: Inspected) -> None:
    largest = sorted(skill.files, key=lambda file: -file.tokens)
    shown, rest = sorted(largest[:_MOST_FILES]), largest[_MOST_FILES:]
    router, indent = f"router ({skill.entry})", 4
    widths = [cell_len(one_line(file.path)) + indent for file in shown]
    width = min(max([len(router), *widths]), _WIDEST_LABEL)
    tree.add(_measured("catalog", width, skill.catalog, skill.budgets.description_tokens))
    tree.add(_measured(router, width, skill.router, skill.budgets.router_tokens))
    if not shown:
        return
    branch = tree.add(Text(f"on demand: {counted(skill.on_demand, 'token')}"))
    for file in shown:
        branch.add(_file_line(file, width - indent, skill.budgets.reference_tokens))
    if rest:
        tokens = counted(sum(file.tokens for file in rest), "token")
        branch.add(Text(f"and {counted(len(rest), 'smaller file')}: {tokens}", "dim"))


def _file_line(file: InspectedFile, width: int, budget: int) -> Text:
    if file.note:
        return _text(f"{file.path} {file.note}", "dim")
    return _measured(file.path, width, file.tokens, None if file.script else budget)


def _mark(verdict: Prediction) -> Text:
    if not verdict.loads:
        return Text("✗", "red")
    return Text("~", "yellow") if verdict.notes else Text("✓", "green")


def _add_hosts(branch: Tree, skill: Inspected) -> None:
    alike: dict[Prediction, list[str]] = defaultdict(list)
    for name, verdict in skill.hosts.items():
        alike[verdict].append(name)
    for verdict in sorted(alike, key=lambda verdict: (not verdict.loads, bool(verdict.notes))):
        state = "loads in" if verdict.loads else "does not load in"
        group = branch.add(Text.assemble(_mark(verdict), f" {state} {', '.join(alike[verdict])}"))
        for note in verdict.notes:
            group.add(_text(note))


def _overview(inspection: Inspection) -> Iterator[RenderableType]:
    hosts = list(inspection.skills[0].hosts)
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("skill", overflow="fold")
    for title in ("catalog", "router", "", "on demand"):
        table.add_column(title, justify="right", no_wrap=True)
    table.add_column(" ".join(_short(name, hosts) for name in hosts), no_wrap=True)
    names = Counter(skill.name for skill in inspection.skills)
    for skill in inspection.skills:
        path = display_path(skill.root)
        is_long = cell_len(path) > _LONGEST_PATH and names[skill.name] == 1
        table.add_row(
            _text(skill.name if is_long else path),
            _figure(skill.catalog, skill.budgets.description_tokens),
            _figure(skill.router, skill.budgets.router_tokens),
            _gauge(skill.router, skill.budgets.router_tokens, 6),
            Text(f"{skill.on_demand:,}"),
            Text("  ").join(map(_mark, skill.hosts.values())),
        )
    yield table
    yield Text()
    yield Text("✓ loads   ~ loads, with a cut or a catch   ✗ does not load   ! over its budget")
    for name in hosts:
        loaded = sum(skill.hosts[name].loads for skill in inspection.skills)
        yield Text(f"{_short(name, hosts)}  {name} loads {loaded:,} of {len(inspection.skills):,}")
    yield Text("For the reasons, inspect one skill or add --view tree.", "dim")
    yield Text()


def _short(name: str, hosts: list[str]) -> str:
    """Its first two letters; its first and last, where an earlier host's start the same."""
    is_taken = any(other[:2] == name[:2] for other in hosts[: hosts.index(name)])
    return name[0] + name[-1 if is_taken else 1]


def _by_name_only(inspection: Inspection) -> Iterator[Text]:
    for host in map(load_host, inspection.skills[0].lines):
        bare = [
            one.name for one in inspection.skills if one.listed.get(host.name) == "by name only"
        ]
        if bare and host.room:
            start = f"With a window of 200,000 tokens, {host.name} lists {len(bare):,} by name only"
            yield _text(f"{start}: {listed(bare)}.")
        elif bare:
            yield Text(f"By default, {host.name} lists every skill by name only.", "dim")


def _figure(tokens: int, budget: int) -> Text:
    return Text(f"!{tokens:,}", "red") if tokens > budget else Text(f"{tokens:,}")


def _totals(inspection: Inspection) -> Text:
    budget = min(skill.budgets.catalog_tokens for skill in inspection.skills)
    tokens = sum(skill.catalog for skill in inspection.skills)
    total = f"{counted(len(inspection.skills), 'skill')}, catalog"
    return _measured(total, 0, tokens, budget) + Text(" (estimated tokens)", "dim")
