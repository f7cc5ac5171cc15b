import pytest


def test_hand_parsed(program):
    source = """
        // Takes "--gone".
        const USAGE = `t --gone ${1 / 2} it's`;
        function git(args: string[]) { return spawnSync("git", args); }
        function parse(args: string[]): { out: string } {
          const rest: string[] = [];
          for (const arg of args) {
            if (arg === "--out" || /^--(fast|slow)$/.test(arg)) continue;
            switch (arg) { case '-q': break; default: rest.push(arg); }
          }
          return { out: rest[0] };
        }
        const flag = (name) => process.argv.includes(`--${name}`);
        parse(process.argv.slice(2)), flag("dry"), execFile("ls", ["--all"]);
    """
    tool = program("t.ts", source)
    assert tool.flags == ["--dry", "--fast", "--out", "--slow", "-q"]
    assert tool.check("a --out x --gone --all") == ["unknown-flag --gone?", "unknown-flag --all?"]


def test_keys_made_from_any_flag(program):
    source = """
        function parse(argv) {
          const args = {};
          for (const a of argv) if (a.startsWith("--")) args[a.slice(2)] = true;
          return args;
        }
        const args = parse(process.argv.slice(2));
        console.log(args.dryRun, args["max-rows"]);
    """
    assert program("t.js", source).check("--dry-run --max-rows --gone") == ["unknown-flag --gone?"]
    assert program("t.js", source + "send(JSON.stringify(args))").check("--gone") == []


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


def test_parse_args(program):
    source = """
        import { parseArgs } from "node:util";
        const options = {
          width: { type: "string", short: "w", default: "640" }, "dry-run": { type: "boolean" },
        } as const;
        const { values } = parseArgs({ args: process.argv.slice(2), options });
    """
    tool = program("t.ts", source)
    assert tool.check("-w 1 --dry-run --wid 2") == ["unknown-flag --wid"]
    assert tool.option("--width").default == "640"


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


YARGS = """
    import yargs from "yargs";
    import { hideBin } from "yargs/helpers";
    const argv = yargs(hideBin(process.argv))
      .command("serve [port]", "Serve", (y) => y.option("kind", { choices: ["a", "b"] }))
      .command({ command: "stop", builder: { force: { type: "boolean" } }, handler() {} })
      .option("dry-run", { type: "boolean", alias: "n" }).alias("h", "help")%s.parse();
    console.log(argv.extra);
"""


def test_yargs(program):
    strict, lenient = program("t.js", YARGS % ".strict()"), program("t.js", YARGS % "")
    assert strict.check("serve --dryRun --no-dry-run -n --port 1 --kind a -h") == []
    assert strict.check("serve --kind c --force") == ["invalid-choice c", "misplaced-flag --force"]
    assert strict.check("go") == ["unknown-subcommand go"]
    assert lenient.check("stop --extra --gone") == ["unknown-flag --gone?"]


SERVER = """
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    const server = new McpServer({ name: "csv", version: "1" });
    server.tool("count", {}, async () => ({}));
    server.registerTool(`total`, {}, async () => ({}));
"""


MORE = """
    export function add(to: McpServer) { to.tool("late"); }
    export function lend(lent: McpServer) { plugin(lent); }
"""


def test_mcp_server(program):
    tool = program("s.ts", SERVER)
    assert (tool.tools, tool.interface.server_name) == (["count", "total"], "csv")
    assert tool.interface.tools_complete
    for more in ("registerMore(server);", "for (const n of names) server.tool(n);"):
        assert not program("s.ts", SERVER + more).interface.tools_complete


def test_low_level_mcp_server(program):
    source = """
        import { Server } from "@modelcontextprotocol/sdk/server/index.js";
        const B: Tool = { name: "b", inputSchema: { properties: { name: {} } } };
        const server = new Server({ name: "x" });
        server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: "a" }, B] }));
    """
    tool = program("s.ts", source)
    assert (tool.tools, tool.interface.tools_complete) == (["a", "b"], True)


@pytest.mark.parametrize(
    "source",
    [
        'const a = require("minimist")(process.argv.slice(2)); go(a.x);',
        'const a = require("other")(process.argv.slice(2)); go(a.x);',
        "const a = parse<Options>(process.argv.slice(2));",
        "console.log(Deno.args)",
        'import { argv } from "node:process"; console.log(argv)',
        "for (const a of process.argv) console.log(a);",
        "process.argv.forEach((a) => spawn('ls', [a]));",
        "const n: number = 1; const a = process.argv; spawn('ls', a);",
    ],
)
def test_scripts_that_use_every_argument(program, source):
    assert program("t.ts", source).check("--x") == []


@pytest.mark.parametrize(
    "head",
    [
        "function parse(argv: string[]): Record<string, string>",
        "function parse(argv: readonly string[]): { a: 1 } | { b: Map<A, B> }",
        "function parse<T extends object>(argv: Array<string>): T",
        "const parse = async (argv: string[]): Promise<Record<string, 1>> =>",
        "const parse: Parser<A, B> = (argv) =>",
    ],
)
def test_type_annotations(program, head):
    body = '{ if (argv.includes("--limit")) go(); %s }\nparse(process.argv.slice(2));'
    assert program("t.ts", head + body % "").check("--limit --x") == ["unknown-flag --x?"]
    assert program("t.ts", head + body % "spawn('ls', argv);").check("--x") == []


@pytest.mark.parametrize(
    ("ending", "problems"),
    [
        ("if (import.meta.main) { main(); }", ["unknown-flag --x?"]),
        ("const run = require.main === module; if (run) { main(); }", ["unknown-flag --x?"]),
        ("main();", []),
        ("export function go() { main(); }", []),
        ("module.exports = { main }; if (import.meta.main) { main(); }", []),
    ],
)
def test_imported_file_that_is_also_a_program(program, ending, problems):
    source = 'import { go } from "./b.js"; if (process.argv.includes("--a")) go();'
    other = "function main() { use(process.argv.slice(2)); }\n" + ending
    assert program("t.ts", source, {"b.ts": other}).check("--x") == problems


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("for (let i = 2; i < n; i++) o[process.argv[i].slice(2)] = 1; o.out;", "--out"),
        ('const key = s => s.replace(/^--/, ""); for (a of process.argv) o[key(a)] = o.x;', "--x"),
        ('function runIf(flag) { process.argv.includes(flag); } runIf("--links");', "--links"),
        ('process.argv.includes("--headless=false");', "--headless=false"),
        ('process.argv.some((a) => a.startsWith("--verb"));', "--verbose"),
        ('const has = (c) => process.argv.includes("-" + c); has("v");', "-v"),
        ('import { DRY } from "./names.js"; process.argv.includes(DRY);', "--dry"),
    ],
)
def test_flags_that_no_literal_spells_out(program, source, line):
    assert program("t.js", source, {"names.js": 'export const DRY = "--dry";'}).check(line) == []


def test_helper_with_a_bare_parameter(program):
    source = 'const has = name => process.argv.includes("--" + name); has("fast");'
    assert program("t.js", source).check("--fast --gone") == ["unknown-flag --gone?"]


@pytest.mark.parametrize(
    ("code", "problems"),
    [
        ("parseArgs({ options });", ["unknown-flag --gone"]),
        ("try { parseArgs({ options }); } catch { usage(); }", ["unknown-flag --gone"]),
        ("try { parseArgs({ options }); } catch (e) { fallBack(); }", []),
        ("function add(o) { o.gone = {}; } add(options); parseArgs({ options });", []),
        ("const same = options; same.gone = {}; parseArgs({ options });", []),
        ("function go(options) { parseArgs({ options }); }", []),
    ],
)
def test_parse_args_and_the_code_around_it(program, code, problems):
    head = 'import { parseArgs } from "util"; const options = Object.freeze({ v: {} });'
    assert program("t.js", head + code).check("-v --gone") == problems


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


@pytest.mark.parametrize(
    ("more", "line"),
    [
        ('.option("db", { type: "string" })', "--n --no-db --db.host x"),
        ('.command("free", "", (y) => y.strict(false))', "free --any"),
        ('.option("k", { demandOption: true }).middleware(fill, true)', "stop"),
        ('.option("sure", { demandOption: true })', "stop --no-sure"),
        ('.option("v", { demandOption: true, type: "count" })', "stop"),
        ('.option("top", { demandOption: true, global: false })', "stop"),
        ("", "help stop"),
    ],
)
def test_what_strict_yargs_lets_pass(program, more, line):
    assert program("t.js", YARGS % f"{more}.strict()").check(line, complete=True) == []


def test_help_command_needs_no_option(program):
    source = 'import { program } from "commander"; program.requiredOption("--k").command("a");'
    tool = program("t.js", source + "program.parse();")
    assert tool.check("help a", complete=True) == []
    assert tool.check("a", complete=True) == ["missing-option --k"]


def test_yargs_default_command_takes_any_word(program):
    source = YARGS.replace('.command("serve', '.command("$0 <file>", "").command("serve')
    assert program("t.js", source % ".strict()").check("notes") == []


@pytest.mark.parametrize(
    "code",
    [
        "for (const row of ROWS) server.tool(row.name);",
        "ROWS.forEach(({ name }) => server.tool(name));",
        "ROWS.forEach(row => { server.registerTool(row.name, {}); });",
        "for (const [name, run] of Object.entries({ a: f, b: g })) server.tool(name, run);",
        'const name = "c"; function add(name: string) { server.tool(name); } add("a"); add("b");',
        'enum N { A = "a" } const M = { B: "b" } as const; server.tool(N.A); server.tool(M.B);',
        'server.tool("a"); server.experimental.tasks.registerToolTask("b");',
        "server.setRequestHandler(ListToolsRequestSchema, () => ({"
        " tools: ROWS.map((row) => ({ name: row.name })) }));",
    ],
)
def test_tables_of_tools(program, code):
    tool = program("s.ts", SERVER + 'const ROWS = [{ name: "a", run() {} }, { name: "b" }];' + code)
    assert (tool.tools, tool.interface.tools_complete) == (["count", "total", "a", "b"], True)


@pytest.mark.parametrize(
    "code",
    [
        "await import(`./tools/${name}.js`);",
        'import { lend } from "./more.js"; lend(server);',
        "function get() { return server; } const same = get(); plugin(same);",
        'import "./missing.js";',
        "const add = server.tool.bind(server);",
        'export function add(name) { server.tool(name); } add("a");',
        'function add(name) { server.tool(name); } add("a"); names.forEach(add);',
        'const ROWS = [{ name: "a" }]; ROWS.push(b); for (const r of ROWS) server.tool(r.name);',
    ],
)
def test_servers_that_may_have_more_tools(program, code):
    tool = program("s.ts", SERVER + code, {"more.ts": MORE})
    assert not tool.interface.tools_complete


@pytest.mark.parametrize(
    "code", ['await import("./more.js");', 'import { add } from "./more.js"; add(server);']
)
def test_tools_in_other_files(program, code):
    tool = program("s.ts", SERVER + code, {"more.ts": MORE})
    assert (tool.tools, tool.interface.tools_complete) == (["count", "total", "late"], True)
    assert tool.interface.tools[-1].place.file == "more.ts"
