import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "source",
    [
        'spawn("x", process.argv.slice(2))',
        'const [, , ...args] = process.argv; spawn("x", ["-a", ...args])',
        'import { argv } from "node:process"; minimist(argv.slice(2))',
        'const rest = []; for (const a of process.argv) rest.push(a); spawn("x", rest)',
        'const r = process.argv.slice(2).filter((a) => a !== "-q"); execSync(`x ${r.join(" ")}`)',
        'import meow from "meow"; meow("");',
        'import "./missing.js";',
        'import { parseArgs } from "util"; parseArgs({ options: {}, strict: false })',
        'import { parseArgs } from "util"; parseArgs({ options: { ...more } })',
        'const { program } = require("commander"); program.allowUnknownOption().parse()',
        'import { program } from "commander"; import x from "x"; x(program); program.parse()',
    ],
)
def test_open_programs(program, source):
    assert program("t.js", source).check("--gone") == []


def test_no_arguments(program):
    source = 'import fs from "node:fs";\nconsole.log(fs);'
    assert program("t.mjs", source).check("--x") == ["takes-no-arguments --x"]


@pytest.mark.parametrize(
    ("code", "reason", "at"),
    [
        (
            'require("minimist")(process.argv);',
            "leaves its arguments to the package minimist",
            "minimist",
        ),
        ('import "./gone.js";', "imports ./gone.js, which was not found", "."),
        ('import "./b.js";', "imports b.js, which may read the arguments too", "."),
        ("await import(chosen);", "imports a module whose name is computed", "chosen"),
        ('require("tool").main();', "may only start the package tool", "tool"),
        ("const a = = process.argv;", "has syntax that could not be read", "="),
    ],
)
def test_reason_for_an_incomplete_list(gap_of, code, reason, at):
    assert gap_of(code, {"b.js": "go(process.argv);"}) == (reason, at)


def test_too_many_imported_files(gap_of):
    others = {f"{n}.js": f'import "./{n + 1}.js";' for n in range(200)}
    assert gap_of('import "./0.js";', others)[0] == "imports too many files to read"


def test_complete_list_has_no_gap(program):
    interface = program("t.js", 'process.argv.includes("--a");').interface
    assert (interface.root.complete, interface.gap) == (True, None)


def test_tree_sitter_is_not_loaded_without_javascript(tmp_path):
    (tmp_path / "SKILL.md").write_text("---\nname: a\ndescription: b\n---\nRun `python a.py -x`.\n")
    (tmp_path / "a.py").write_text("import os\n")
    code = "import sys, skillsmith.api as a; a.lint(['.'], cache=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()
    assert "skillsmith.structure.imports" in loaded
    assert "tree_sitter" not in loaded


@pytest.mark.parametrize(
    "code", ['export * from "./b.js" with {};', 'import defer * as b from "./b.js";']
)
def test_import_that_the_grammar_does_not_know(gap_of, code):
    assert "b.js" in gap_of(code, {"b.js": "go(process.argv);"})[0]
