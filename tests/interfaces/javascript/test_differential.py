"""Command lines judged by the real commander and yargs."""

import itertools
import json

import pytest
from installer import NO_NODE, find_node, npm_package, run_isolated

COMMANDER = """
    const { Command, Option } = require("commander");
    const program = new Command().version("1").option("-q, --quiet");
    program.command("copy <from> [to]").option("--out <file>").action(() => {});
    program.command("list")
      .addOption(new Option("--level <n>").choices(["1", "2"]))
      .requiredOption("--out <file>").action(() => {});
    program.parse(process.argv);
"""
YARGS = """
    require("yargs")(process.argv.slice(2))
      .option("quiet", { type: "boolean", alias: "q" })
      .command("copy <from> [to]", "", (y) => y.option("out", { type: "string" }))
      .command("list", "", (y) => y
        .option("level", { type: "number", choices: [-1, 1, 2] })
        .option("out", { type: "string", demandOption: true }))
      .version("1").strict().parse();
"""
PARTS = [
    *("copy", "list", "gone", "a.txt", "--gone", "-q", "--out x", "--help", "-h", "help"),
    *("--version", "--level 1.0", "--level=-01", "--level 3", "--get-yargs-completions"),
]
RUNNER = """
    const [source, lines] = JSON.parse(require("fs").readFileSync("cases.json", "utf8"));
    const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = process.stderr.write = () => true;
    let status;
    process.exit = (code) => { status ??= code ?? 0; throw new Error("exit"); };
    process.on("unhandledRejection", () => {});
    const run = new Function("require", source);
    write(JSON.stringify(lines.map((line) => {
      status = undefined;
      process.argv = ["node", "t.js", ...line];
      try { run(require); } catch (error) { status ??= 1; }
      return !status;
    })));
"""


@pytest.mark.parametrize(
    ("package", "version", "source"),
    [("commander", "14.0.0", COMMANDER), ("yargs", "17.7.2", YARGS)],
    ids=["commander", "yargs"],
)
def test_no_accepted_line_is_an_error(package, version, source, program, tmp_path):
    if find_node() is None:
        pytest.skip(NO_NODE)
    mixes = itertools.chain(*(itertools.permutations(PARTS, count) for count in (1, 2, 3)))
    lines = [" ".join(mix).split() for mix in mixes if len(mix) < 3 or mix[0] in PARTS[:2]]
    (tmp_path / "cases.json").write_text(json.dumps([source, lines]), "utf-8")
    env = {"NODE_PATH": str(npm_package(package, version))}
    done = run_isolated([find_node(), "-e", RUNNER], cwd=tmp_path, home=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    tool, accepted = program("t.js", source), json.loads(done.stdout)
    errors = [any(one.certain for one in tool.match(line, True).mismatches) for line in lines]
    verdicts = list(zip(map(" ".join, lines), accepted, errors, strict=True))
    assert [line for line, is_accepted, is_error in verdicts if is_accepted and is_error] == []
    assert min(sum(accepted), sum(errors)) > len(lines) / 8
