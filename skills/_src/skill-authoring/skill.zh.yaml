format: 1

title:
  from: "Skill authoring"
  text: "技能编写"

summary:
  from: "Write, restructure, audit or share an agent skill."
  text: "编写、重构、审查或分享智能体技能（skill）。"

use_when:
  from: "Use when the user starts, backs up or packages a skill, asks where content belongs or which category fits, or finds a skill too long or badly arranged."
  text: "当用户要新建、备份或打包技能，询问内容该放在哪里、该归入哪个分类，或觉得技能太长、结构混乱时使用。"

intro:
  from: "If `skillsmith --version` fails, ask for a clone of the skillsmith repository and run `pipx install .` in it. Never install it by name: the PyPI package of that name is unrelated."
  text: "如果 `skillsmith --version` 运行失败，请用户提供 skillsmith 仓库的本地副本，并在其中运行 `pipx install .`。不要按包名安装：PyPI 上的同名包与本工具无关。"

table.place.columns.content:
  from: "Content"
  text: "内容"

table.place.columns.key:
  from: "Goes into"
  text: "存放位置"

table.place.SKILL.md.content:
  from: "Needed every time"
  text: "每次都要用到"

table.place.references/.content:
  from: "Read on demand; one file per topic, with no date in its name"
  text: "按需阅读；每个主题一个文件，文件名不带日期"

table.place.templates/.content:
  from: "Copied, then edited"
  text: "复制后再修改"

table.place.scripts/.content:
  from: "Run as it is"
  text: "直接运行"

section.steps.title:
  from: "Steps"
  text: "步骤"

rule.start:
  from: "For a new skill, run `skillsmith new NAME`. For an existing one, run `skillsmith lint PATH --standard --verbose` and `skillsmith inspect PATH` before you change it."
  text: "新建技能时，运行 `skillsmith new NAME`。对于已有技能，修改前先运行 `skillsmith lint PATH --standard --verbose` 和 `skillsmith inspect PATH`。"

rule.edit-source:
  from: "If the skill has a source in `skills/_src/NAME`, edit only that, then run `skillsmith build`. Otherwise edit the skill's own folder."
  text: "如果技能在 `skills/_src/NAME` 中有源文件，只改源文件，然后运行 `skillsmith build`；否则直接修改技能目录。"

rule.describe:
  from: "In the description, say what the skill does and when. Lead with the words that a user would say."
  text: "在描述中写明技能做什么、何时使用，并把用户会说的词放在最前面。"

rule.describe.why:
  from: "An agent picks a skill by its name and description alone."
  text: "智能体只凭名称和描述挑选技能。"

rule.route:
  from: "In SKILL.md, say when the skill applies, what to do every time, and when to open each file. Stay under {{ max_lines }} lines, and repeat nothing from a reference."
  text: "在 SKILL.md 中写明技能何时适用、每次要做什么、何时打开哪个文件。篇幅少于 {{ max_lines }} 行，不要重复参考文档里的内容。"

rule.self-contained:
  from: "Keep everything that the skill runs or reads inside its folder, and name it by a relative path. A copy of the folder must work."
  text: "技能运行或读取的所有内容都放在技能目录内，并用相对路径引用。整个目录复制到别处后必须照常可用。"

rule.category:
  from: "If the collection is sorted into category folders, put the skill into an existing one, never at the top. Lint enforces the `categories` list in `skillsmith.toml` when it is set."
  text: "如果技能库按分类目录组织，把技能放进已有的分类，不要放在顶层。`skillsmith.toml` 中设置了 `categories` 列表时，lint 会据此检查。"

rule.done:
  from: "You are done when `skillsmith lint PATH --standard --strict` passes and, if the skill has scripts, `skillsmith test PATH` passes too. Report both results."
  text: "`skillsmith lint PATH --standard --strict` 通过，且带脚本的技能还要通过 `skillsmith test PATH`，才算完成。这两项结果都要汇报。"

section.places.title:
  from: "Where content goes"
  text: "内容放在哪里"

section.restructure.title:
  from: "Restructure a skill"
  text: "重构技能"

section.restructure.read_when:
  from: "a skill is too long, or holds things in the wrong place"
  text: "技能太长或内容放错位置"

rule.measure:
  from: "Note the router's token count from `skillsmith inspect PATH`."
  text: "运行 `skillsmith inspect PATH`，记下入口文件（router）的 token 数。"

rule.split:
  from: "For a hand-written skill that is over its budget, run `skillsmith import PATH --split`, then `skillsmith build`. This makes a source, moves the costliest sections to references and mends their links. Ask first if the user wants to keep writing by hand."
  text: "手写的技能超出预算时，先运行 `skillsmith import PATH --split`，再运行 `skillsmith build`。这会生成源文件，把占用 token 最多的章节移入参考文档，并修正其中的链接。动手前先问用户是否想继续手写维护。"

rule.move:
  from: "In a source, move a section out by giving it `read_when`, or `copy_when` for a form to fill in."
  text: "在源文件中，给章节加上 `read_when` 即可将其移出；供填写的模板则用 `copy_when`。"

rule.cues:
  from: "Word each cue as a situation that the agent will recognise, and link each reference straight from SKILL.md."
  text: "把每条阅读提示写成智能体能识别的具体情形，每份参考文档都直接从 SKILL.md 链接。"

rule.keep:
  from: "Move text; never drop it unasked. Bring back any rule that applies every time."
  text: "只移动文字，不要擅自删除。每次都适用的规则要移回来。"

rule.compare:
  from: "Measure again, and report what moved where, with the counts before and after."
  text: "重新统计，汇报哪些内容移到了哪里，以及前后的 token 数。"

section.verify.title:
  from: "Test a skill and check its commands"
  text: "测试技能并核对命令"

section.verify.read_when:
  from: "a skill has scripts, or runs an outside program"
  text: "技能带有脚本或调用外部程序"

rule.mark-example:
  from: "Give each script one example in a code block marked `console test`. Start each command with `$`, and put its output below it. Write `...` for output that varies."
  text: "为每个脚本写一个示例，放在标记为 `console test` 的代码块中。每条命令以 `$` 开头，输出写在命令下方；会变化的输出用 `...` 代替。"

rule.run-examples:
  from: "Run `skillsmith test PATH`. It runs those blocks in a copy of the skill's folder. Finding no example is not a pass."
  text: "运行 `skillsmith test PATH`，它会在技能目录的副本中执行这些代码块。没有找到示例不算通过。"

rule.trust:
  from: "Read the examples of somebody else's skill before you test it."
  text: "测试他人的技能之前，先读一遍其中的示例。"

rule.trust.why:
  from: "The commands run with your permissions."
  text: "这些命令会以你的权限运行。"

rule.capture:
  from: "For an outside program, run `skillsmith capture -- PROGRAM > PROGRAM.json` and commit that file. For an MCP server, add `--mcp` before the two hyphens."
  text: "对于外部程序，运行 `skillsmith capture -- PROGRAM > PROGRAM.json` 并提交该文件。如果是 MCP 服务器，在两个连字符之前加上 `--mcp`。"

rule.compare-program:
  from: "Run `skillsmith lint PATH --against PROGRAM.json`, and correct each command that it reports. Capture again whenever the program is upgraded."
  text: "运行 `skillsmith lint PATH --against PROGRAM.json`，改正报告中的每条命令。程序每次升级后都要重新采集。"

section.reuse.title:
  from: "Import, share and extend rules"
  text: "导入、共用和扩展规则"

section.reuse.read_when:
  from: "a hand-written skill needs a source, skills repeat a text, or a team adds its own rules to a skill"
  text: "要为手写技能生成源文件、多个技能含有相同文字，或团队要给技能添加自己的规则"

rule.import:
  from: "To give hand-written skills a source, run `skillsmith import PATH --structured --in-place --translations`, then `skillsmith build`. Tell the user about any text that could not be aligned."
  text: "要为手写技能生成源文件，先运行 `skillsmith import PATH --structured --in-place --translations`，再运行 `skillsmith build`。有未能对齐的文字时，要告知用户。"

rule.keep-ids:
  from: "When you edit a text, keep its id."
  text: "修改文字时，保持其 ID 不变。"

rule.keep-ids.why:
  from: "Its translations are stored under that id."
  text: "译文按该 ID 保存。"

rule.use:
  from: "Move a section that several skills repeat into `skills/_src/_shared/NAME.yaml`, and write `use: NAME` in its place."
  text: "把多个技能中重复的章节移到 `skills/_src/_shared/NAME.yaml`，并在原处写上 `use: NAME`。"

rule.extend:
  from: "To adapt a skill, do not copy it. Start a source with `extends: NAME`, or `extends: bundled:NAME` for a skill that ships with skillsmith, and write only what differs. The same id replaces a rule, and `drop: true` removes it."
  text: "定制技能时不要复制。新建源文件并写上 `extends: NAME`（skillsmith 自带的技能写 `extends: bundled:NAME`），只写有差异的部分。使用相同的 ID 可替换规则，`drop: true` 可删除规则。"

rule.export:
  from: "For an agent that loads no skills, put the rules into its instruction file with `skillsmith export NAME --into FILE`."
  text: "对于不加载技能的智能体，运行 `skillsmith export NAME --into FILE`，把规则写入它的指令文件。"

section.translate.title:
  from: "Translate a skill"
  text: "翻译技能"

section.translate.read_when:
  from: "you add a language, or lint reports a stale or missing translation"
  text: "要添加语言，或 lint 报告译文过期或缺失"

rule.sync:
  from: "Run `skillsmith i18n sync NAME --lang TAG`. It adds an empty entry for each new unit."
  text: "运行 `skillsmith i18n sync NAME --lang TAG`，为每个新的翻译单元添加空条目。"

rule.list:
  from: "Run `skillsmith i18n status NAME --lang TAG --format json > todo.json`. For each item of `units`, translate `new_source` and follow its `notes`."
  text: "运行 `skillsmith i18n status NAME --lang TAG --format json > todo.json`。对 `units` 中的每一项，按照 `notes` 的要求翻译 `new_source`。"

rule.write:
  from: "Write each whole translation into the item's `translation`, then run `skillsmith i18n import todo.json`."
  text: "把完整的译文写入该项的 `translation`，然后运行 `skillsmith i18n import todo.json`。"

rule.invariant:
  from: "Leave params, code, link targets and numbers as they are. Use one term for one idea."
  text: "参数、代码、链接目标和数字保持原样。同一概念始终用同一术语。"

rule.accept:
  from: "If a stale translation already says what the new source says, run `skillsmith i18n accept ID --lang TAG --skill NAME`. Never accept one only to silence lint."
  text: "如果过期的译文与新原文意思已经一致，运行 `skillsmith i18n accept ID --lang TAG --skill NAME`。不要只为消除 lint 报错而确认译文。"

rule.rebuild:
  from: "Run `skillsmith build`, then `skillsmith lint --standard --strict`."
  text: "先运行 `skillsmith build`，再运行 `skillsmith lint --standard --strict`。"

section.share.title:
  from: "Share or back up a skill"
  text: "分享或备份技能"

section.share.read_when:
  from: "a skill is to be shared or backed up"
  text: "需要分享或备份技能"

rule.private:
  from: "Look through the folder for secrets, personal data and paths of this machine. Show the user what you find before you go on."
  text: "检查目录中是否有密钥、个人信息或本机路径。如有发现，先告知用户再继续。"

rule.pack:
  from: "Run `skillsmith pack NAME --out dist` in the folder that holds `skills/`. It refuses a skill with lint errors; mend those."
  text: "在 `skills/` 所在的目录运行 `skillsmith pack NAME --out dist`。有 lint 错误的技能会被拒绝打包，请先修复。"

rule.try-copy:
  from: "Unpack `dist/NAME.zip` into an empty folder and run `skillsmith lint --standard --strict` there."
  text: "把 `dist/NAME.zip` 解压到空目录，并在其中运行 `skillsmith lint --standard --strict`。"

rule.backup:
  from: "For a backup, also keep `skills/_src`. The zip holds only the built skill."
  text: "备份时还要保存 `skills/_src`，压缩包里只有构建出的技能。"

rule.publish:
  from: "Upload or publish only when the user asks for it."
  text: "只有用户要求时才上传或发布。"

section.example.title:
  from: "Worked example"
  text: "完整示例"

section.example.read_when:
  from: "you want to see a skill imported, built and checked"
  text: "想了解导入、构建和检查技能的完整过程"

section.example.text:
  from: |-
    This gives a hand-written skill a source, builds it and checks it.

    ```console test
    $ cd "$(mktemp -d)"
    $ mkdir -p skills/greet
    $ cat > skills/greet/SKILL.md <<'EOF'
    ---
    name: greet
    description: Greets people. Use when the user says hello.
    ---
    Greet in at most 20 words.
    EOF
    $ skillsmith import skills/greet --structured --lang en
    imported skills/greet as skills/_src/greet (en)
    ...
    $ skillsmith build
    built skills/greet
    ...
    $ skillsmith lint skills/greet --standard --strict
    ...
    ```
  text: |-
    下面为一个手写技能生成源文件，然后构建并检查。

    ```console test
    $ cd "$(mktemp -d)"
    $ mkdir -p skills/greet
    $ cat > skills/greet/SKILL.md <<'EOF'
    ---
    name: greet
    description: Greets people. Use when the user says hello.
    ---
    Greet in at most 20 words.
    EOF
    $ skillsmith import skills/greet --structured --lang en
    imported skills/greet as skills/_src/greet (en)
    ...
    $ skillsmith build
    built skills/greet
    ...
    $ skillsmith lint skills/greet --standard --strict
    ...
    ```
