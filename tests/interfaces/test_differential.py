"""Generated programs and command lines, judged by the real argparse and click."""

import argparse
import contextlib
import io
import os
import random
import re
import sys
from collections import Counter

import click
import pytest

PROGRAMS = int(os.environ.get("DIFFERENTIAL_PROGRAMS", "120"))
LINES = 40
FLAGS = ["out", "output", "format", "force", "limit", "level", "dry-run", "name", "no-cache", "tag"]
NUMERIC = ["int", "float", "numbered"]
COMMANDS = ["build", "run", "list", "show", "db", "init", "sync-all"]
# Further kinds of positional, with the number of words that a valid line gives them.
COUNTS = {"pair": 2, "second": 2, "maybe": 1, "some": 2, "int": 1}
WORDS = ["json", "text", "csv", "fast", "slow", "all"]
# Docs use these, and upper-case words, as punctuation and placeholders. The matcher passes over
# them on purpose, so such lines count for precision and are left out of the asserted recall.
ODDITIES = ["--", "-", "-5", "- x", "-1", "01", "-01", "+2", "1.0", "1e0", "0x1", " 2"]
NUMBERS = [
    "1",
    "2",
    "-1",
    "01",
    "-01",
    "+2",
    "1.0",
    "1_0",
    "1e0",
    "0x1",
    " 2",
    "seven",
    "30s",
    "inf",
]
REFUSALS = re.compile(
    r"unrecognized arguments:.* --?[a-z]|invalid choice|ambiguous option"
    r"|No such option|No such command|is not one of|invalid (?:int|float) value|is not a valid"
    r"|unrecognized arguments|are required: p\d*_|Missing argument|unexpected extra argument"
)


def plan(rng, depth=0):
    letters = rng.sample("abcfnovx", 8)
    options = [
        {
            "names": [f"--{name}", *([f"-{letters.pop()}"] if rng.random() < 0.4 else [])],
            "kind": rng.choice(
                ["switch", "value", "value", "choice", "pair", "many", "toggle", "maybe", *NUMERIC]
            ),
            "choices": rng.sample(WORDS, 3),
            "required": rng.random() < 0.1,
        }
        for name in rng.sample(FLAGS, rng.randint(1, 4))
    ]
    nests = depth < 2 and rng.random() < (0.6, 0.2)[depth]
    return {
        "options": options,
        "positional": rng.choice(
            [None] * 5 + ["one"] if nests else [None, "one", "choice", "many", "rest", *COUNTS]
        ),
        "choices": rng.sample(WORDS, 2),
        "commands": {
            name: plan(rng, depth + 1) for name in rng.sample(COMMANDS, 3 if nests else 0)
        },
    }


def argparse_option(rng, option):
    extra = {
        "switch": f"action={rng.choice(['store_true', 'count', 'store_false'])!r}",
        "value": rng.choice(["default='x'", "action='append'", "type=str"]),
        "choice": "choices="
        + rng.choice(["{}", "sorted({})", "list(dict.fromkeys({}))", "[c for c in {}]"]).format(
            option["choices"]
        ),
        "pair": "nargs=2",
        "many": f"nargs={rng.choice('+*')!r}",
        "toggle": "action=argparse.BooleanOptionalAction",
        "maybe": "nargs='?'",
        "int": "type=int",
        "float": "type=float",
        "numbered": f"type={rng.choice(['int', 'float'])}, choices=[-1, 1, 2]",
    }[option["kind"]]
    if option["names"][0].startswith("--no-") and option["kind"] == "toggle":
        extra = "action='store_true'"
    return f"{repr(option['names'])[1:-1]}, {extra}, required={option['required']}"


def argparse_lines(rng, node, name):
    for option in node["options"]:
        given = argparse_option(rng, option)
        yield rng.choice(
            [
                f"{name}.add_argument({given})",
                f"{name}.add_argument_group('more').add_argument({given})",
                f"declare({name}, {given})",
                f"for target in [{name}]: target.add_argument({given})",
            ]
        )
    if node["positional"]:
        extra = {
            "one": "",
            "choice": f"choices={node['choices']}",
            "many": "nargs='*'",
            "rest": "nargs=argparse.REMAINDER",
            "pair": "nargs=2",
            "second": "",
            "maybe": "nargs='?'",
            "some": "nargs='+'",
            "int": "type=int",
        }
        if node["positional"] == "second":
            yield f"{name}.add_argument('{name}_first', nargs={rng.choice([None, '?', '*'])!r})"
        yield f"{name}.add_argument('{name}_item', {extra[node['positional']]})"
    if node["commands"]:
        yield f"{name}_sub = {name}.add_subparsers(dest='{name}')"
    for index, (title, child) in enumerate(node["commands"].items()):
        extra = rng.choice(["", "parents=[common]", f"aliases=['{title}2']", "allow_abbrev=False"])
        yield f"{name}{index} = {name}_sub.add_parser({title!r}, {extra})"
        yield from argparse_lines(rng, child, f"{name}{index}")


def argparse_source(rng, node):
    body = "\n    ".join(argparse_lines(rng, node, "p"))
    files = rng.choice([None, None, "+", "@+"])
    return (
        "import argparse\n"
        "def declare(parser, *names, **settings):\n"
        "    parser.add_argument(*names, **settings)\n"
        "def main():\n"
        "    common = argparse.ArgumentParser(add_help=False)\n"
        "    common.add_argument('--quiet', '-q', action='store_true')\n"
        f"    p = argparse.ArgumentParser(allow_abbrev={rng.random() < 0.7},\n"
        f"        fromfile_prefix_chars={files!r})\n"
        f"    {body}\n"
        f"    p.{'parse_args' if rng.random() < 0.98 else 'parse_known_args'}()\n"
        "if __name__ == '__main__':\n    main()\n"
    )


def click_lines(rng, node, name, title, parent):
    kind = "group" if node["commands"] else "command"
    direct = parent and rng.random() < 0.6
    lenient = node["positional"] == "rest" and rng.random() < 0.3
    settings = "context_settings={'ignore_unknown_options': True}" if lenient else ""
    if not lenient and rng.random() < 0.1:
        settings = "context_settings={'allow_extra_args': True}"
    yield f"@{parent if direct else 'click'}.{kind}({title!r}, {settings})"
    for option in node["options"]:
        names = list(option["names"])
        if option["kind"] == "toggle":
            names[0] += f"/--without-{names[0][2:]}"
        extra = {
            "switch": rng.choice(["is_flag=True", "count=True", "flag_value='on'"]),
            "choice": f"type=click.Choice({option['choices']}, {rng.random() < 0.7})",
            "pair": rng.choice(["nargs=2", "type=(str, str)"]),
            "many": "multiple=True",
            "maybe": "is_flag=False, flag_value='on'",
            "int": rng.choice(["type=int", "type=click.INT", "default=3", "type=click.IntRange()"]),
            "float": rng.choice(["type=float", "default=0.5", "type=click.FloatRange()"]),
            "numbered": "type=click.Choice([-1, 1, 2])",
        }.get(option["kind"], rng.choice(["help='Text.'", "default=None"]))
        yield f"@click.option({repr(names)[1:-1]}, {extra}, required={option['required']})"
    if node["positional"]:
        extra = {
            "one": "",
            "choice": f"type=click.Choice({node['choices']})",
            "pair": "nargs=2",
            "second": "",
            "maybe": rng.choice(["required=False", "default='x'", "default=None"]),
            "some": "nargs=-1, required=True",
            "int": "type=int",
        }
        if node["positional"] == "second":
            yield f"@click.argument('first', {rng.choice(['', 'required=False', 'nargs=-1'])})"
        yield f"@click.argument('item', {extra.get(node['positional'], 'nargs=-1')})"
    if rng.random() < 0.3:
        yield "@common"
    yield f"def {name}(**given): pass"
    if parent and not direct:
        yield f"{parent}.add_command({name})"
    for index, (child_title, child) in enumerate(node["commands"].items()):
        yield from click_lines(rng, child, f"{name}{index}", child_title, name)


def click_source(rng, node):
    return (
        "import click\n"
        "def common(f):\n    return click.option('--quiet', '-q', is_flag=True)(f)\n"
        + "\n".join(click_lines(rng, node, "cli", "cli", None))
        + "\ndef main():\n    cli()\nif __name__ == '__main__':\n    main()\n"
    )


def valid_line(rng, node):
    line = []
    for option in node["options"]:
        if not option["required"] and rng.random() < 0.5:
            continue
        flag = rng.choice(option["names"])
        values = {
            "switch": [],
            "toggle": [],
            "pair": ["1", "b"],
            "choice": [rng.choice(option["choices"])],
            **{kind: [rng.choice(["1"] * 20 + NUMBERS)] for kind in NUMERIC},
        }
        given = values.get(option["kind"], [rng.choice(["v", "7", "a b", *COMMANDS[:1]])])
        if len(given) == 1 and rng.random() < 0.3:
            line.append(flag + ("=" if flag.startswith("--") else "") + given[0])
        else:
            line += [flag, *given]
    if node["positional"]:
        words = NUMBERS[:8] if node["positional"] == "int" else node["choices"]
        line += rng.choices(words, k=COUNTS.get(node["positional"], 1))
    if node["commands"]:
        title = rng.choice(list(node["commands"]))
        line += [title, *valid_line(rng, node["commands"][title])]
    return line


def damage(rng, line):
    at = rng.randrange(len(line) + 1)
    word = line[at] if at < len(line) else "--zeta"
    stranger = rng.choice([f"--{rng.choice(FLAGS)}", "--quiet", "-q", "-z", "-qv", "--zeta=1"])
    oddity = rng.choice([*ODDITIES, "--help", "-h", "--no-force", word.upper(), word])
    replacement = rng.choice(
        [
            [stranger, word],
            [stranger],
            [word + "s"],
            [word[:-1] or word],
            [rng.choice(WORDS + COMMANDS)],
            [oddity, word],
            [rng.choice(["more.txt", "+flags", "@flags"]), word],
            [],
        ]
    )
    return [*line[:at], *replacement, *line[at + 1 :]]


def refusal(main, line, monkeypatch):
    """What the real parser says against `line`, or None if it accepts it."""
    monkeypatch.setattr(sys, "argv", ["tool", *line])
    output = io.StringIO()
    try:
        with contextlib.redirect_stderr(output), contextlib.redirect_stdout(output):
            main()
    except SystemExit as stop:
        return output.getvalue().strip().rpartition("\n")[2] if stop.code else None
    return None


@pytest.mark.parametrize(("library", "write"), [(argparse, argparse_source), (click, click_source)])
def test_agrees_with_the_real_parser(library, write, program, monkeypatch, tmp_path):
    (tmp_path / "flags").write_text("--help", "utf-8")
    monkeypatch.chdir(tmp_path)
    rng = random.Random(library.__name__)
    counts, misses = Counter(), []
    for _ in range(PROGRAMS):
        node = plan(rng)
        source = write(rng, node)
        real = {"__name__": "generated"}
        exec(source, real)
        ours = program("tool.py", source)
        for _ in range(LINES):
            line = valid_line(rng, node)
            for _ in range(rng.choice([0, 1, 1, 1, 2])):
                line = damage(rng, line)
            said = refusal(real["main"], line, monkeypatch)
            problems = ours.match(line, complete=True).mismatches
            counts["accepted" if said is None else "refused"] += 1
            if said is None:
                assert not any(one.certain for one in problems), f"{source}\n{line}\n{problems}"
            elif REFUSALS.search(said):
                is_caught = any(one.kind != "missing-option" for one in problems)
                counts.update(one.kind for one in problems if one.certain)
                counts["for a name"] += 1
                counts["caught"] += is_caught
                if not any(word in ODDITIES or word.isupper() or word[0] in "@+" for word in line):
                    counts["plain"] += 1
                    misses += [] if is_caught else [f"{line}: {said}"]
    print(library.__name__, dict(counts), "plain and missed:", len(misses))
    assert min(counts["accepted"], counts["plain"]) > PROGRAMS * LINES / 8
    assert min(counts["missing-argument"], counts["extra-argument"], counts["invalid-value"]) > 20
    assert len(misses) <= 0.05 * counts["plain"], "\n".join(misses[:40])
