import pytest


def test_commander(program):
    source = """
        import { Command, Option } from "commander";
        const KINDS = ["a", "b"];
        const program = new Command();
        function common(command) { return command.option("--quiet"); }
        program.name("t").version("1").option("-d, --debug");
        program.command("serve <dir>").alias("s").requiredOption("-p, --port <n>", "Port")
          .addOption(new Option("--kind <k>").choices(KINDS).default("a")).action(() => {});
        common(program.command("stop")).option("--force");
        common(program.command("start")).option("--wait");
        const db = new Command("db").option("--no-cache");
        program.addCommand(db);
        program.command("ext", "Another executable");
        await program.parseAsync(process.argv);
    """
    tool = program("t.js", source)
    for line in (
        "s x -p 1 --debug",
        "stop --quiet --force",
        "db --no-cache",
        "ext --x",
        "-V",
        "help db",
    ):
        assert tool.check(line) == [], line
    assert tool.check("serve x --kind c", complete=True) == [
        "invalid-choice c",
        "missing-option --port",
    ]
    assert tool.check("stop --wait --gone") == ["misplaced-flag --wait", "unknown-flag --gone"]
    assert tool.check("go") == ["unknown-subcommand go"]


@pytest.mark.parametrize(
    ("code", "problems"),
    [
        ('program.requiredOption("--k <k>"); program.parse();', ["missing-option --k"]),
        ('program.requiredOption("--k").addOption(new Option("-a").implies(k)).parse();', []),
        ('let c = program; c.parse(); c = c.command("b"); c.requiredOption("--k");', []),
        ('program.requiredOption("--no-k").parse();', []),
        ('if (a) { b(); program.requiredOption("--k <k>"); } program.parse();', []),
        (
            'program.requiredOption("--k <k>"); const a = [...process.argv]; a.push("--k", "1");'
            " program.parse(a);",
            [],
        ),
    ],
)
def test_commander_option_that_may_not_be_needed(program, code, problems):
    source = 'const { program } = require("commander");' + code
    assert program("t.js", source).check("", complete=True) == problems


def test_help_command_needs_no_option(program):
    source = 'import { program } from "commander"; program.requiredOption("--k").command("a");'
    tool = program("t.js", source + "program.parse();")
    assert tool.check("help a", complete=True) == []
    assert tool.check("a", complete=True) == ["missing-option --k"]


@pytest.mark.parametrize(
    ("code", "reason", "at"),
    [
        ("program.option(flag).parse();", "computes the names of its flags", "flag"),
        ("program.addOption(made).parse();", "computes the names of its flags", "made"),
        (
            "program.command(word); program.parse();",
            "computes the names of its subcommands",
            "word",
        ),
        ("program.addCommand(other).parse();", "computes the names of its subcommands", "other"),
        ('program.command("*"); program.parse();', "has a default subcommand", '"'),
        ('program.command("a", "Text").parse();', "runs a subcommand as another program", '"'),
        (
            "program.allowUnknownOption().parse();",
            "may accept more through `.allowUnknownOption()`",
            "allowUnknownOption",
        ),
        (
            "extend(program); program.parse();",
            "uses its parser in a way that could not be followed",
            "extend",
        ),
        (
            'other.option("-a"); program.parse();',
            "uses its parser in a way that could not be followed",
            "option",
        ),
        ('program.option("-a");', "does not run its parser in this file", "program"),
        ("new Command().parse(); program.parse();", "has several parsers", "program"),
        (
            'process.argv.push("-a"); program.parse();',
            "changes its arguments before it parses them",
            "process",
        ),
    ],
)
def test_reason_for_an_incomplete_list(gap_of, code, reason, at):
    assert gap_of('import { program, Command } from "commander";' + code) == (reason, at)


def test_renamed_class(program):
    source = 'import { Command as C } from "commander"; new C().option("--a").parse();'
    assert program("t.js", source).check("--a --b") == ["unknown-flag --b"]


def test_program_that_another_file_makes(gap_of):
    source = 'import "commander"; import { program } from "./b.js"; program.option("-a").parse();'
    assert gap_of(source, {"b.js": ""}) == ("gets its parser from other code", "program")


def test_commands_from_one_factory(program):
    source = """
        import { Command, program } from "commander";
        const make = () => new Command();
        program.addCommand(make().name("a")).addCommand(make().name("b")).parse();
    """
    assert program("t.js", source).check("a") == []
