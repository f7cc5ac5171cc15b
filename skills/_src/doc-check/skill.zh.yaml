format: 1

title:
  from: "Doc check"
  text: "文档核查"

summary:
  from: "Check docs against the code, and bring them up to date."
  text: "对照代码核查文档，并更新过时的内容。"

use_when:
  from: "Use when the user asks whether a document is still right, the docs miss a new flag, command or MCP tool, or a plan or thread should become a reference."
  text: "当用户询问文档是否仍然准确，文档漏写了新的选项、命令或 MCP 工具，或要把方案、讨论整理成参考文档时使用。"

intro:
  from: |-
    Always start with the check. Change a document only when the user asks for that.

    If `skillsmith --version` fails, ask for a clone of the skillsmith repository and run `pipx install .` in it. Never install it by name: the PyPI package of that name is unrelated.
  text: |-
    始终先核查。只有用户要求时才修改文档。

    如果 `skillsmith --version` 运行失败，请用户提供 skillsmith 仓库的本地副本，并在其中运行 `pipx install .`。不要按包名安装：PyPI 上的同名包与本工具无关。

table.edit.columns.request:
  from: "Request"
  text: "需求"

table.edit.columns.action:
  from: "What to do"
  text: "做法"

table.edit.expand.request:
  from: "Expand"
  text: "扩充"

table.edit.expand.action:
  from: "Add what the code has and the document lacks, each with an example."
  text: "补上代码已有而文档缺少的内容，并各配一个示例。"

table.edit.shorten.request:
  from: "Shorten"
  text: "精简"

table.edit.shorten.action:
  from: "Cut repetition and history, and keep every fact that is still true."
  text: "删去重复内容和历史沿革，保留所有仍然成立的事实。"

table.edit.align.request:
  from: "Align"
  text: "对齐"

table.edit.align.action:
  from: "Correct names, defaults and examples to match the code."
  text: "按代码改正名称、默认值和示例。"

table.edit.merge.request:
  from: "Merge"
  text: "合并"

table.edit.merge.action:
  from: "Keep each fact in one place, and mend the links to what you removed."
  text: "每项事实只写在一处，并修正指向已删内容的链接。"

section.check.title:
  from: "Check"
  text: "核查"

rule.run:
  from: "For a skill, run `skillsmith lint PATH --verbose`. For any other document, run `skillsmith lint DOC --against PROGRAM --command NAME --verbose`. PROGRAM is the source file that defines the options; NAME is what the document calls the command."
  text: "核查技能时，运行 `skillsmith lint PATH --verbose`；核查其他文档时，运行 `skillsmith lint DOC --against PROGRAM --command NAME --verbose`。PROGRAM 是定义选项的源文件，NAME 是该命令在文档中的名称。"

rule.no-source:
  from: "If skillsmith cannot read that source, or warns that nothing was compared, run `skillsmith capture -- COMMAND > program.json` and pass that file as PROGRAM. For an MCP server, run `skillsmith capture --mcp -- COMMAND > tools.json`. Both start the program, so ask the user before you capture one that they have not named."
  text: "如果 skillsmith 无法解析该源文件，或警告没有比对任何内容，就运行 `skillsmith capture -- COMMAND > program.json`，再把生成的文件作为 PROGRAM 传入。MCP 服务器则运行 `skillsmith capture --mcp -- COMMAND > tools.json`。这两条命令都会启动该程序，因此对用户没有指定的程序，先征得同意再运行。"

rule.outside-program:
  from: "If a skill runs an outside program such as `gh`, capture that program and check the skill's folder against the file in the same way. Help can hide flags, so look an unknown flag up in the program's manual before you report it."
  text: "如果技能调用 `gh` 之类的外部程序，用同样的方法采集该程序的帮助信息，再对照生成的文件核查技能目录。帮助信息可能不列出隐藏选项，所以报告未知选项前，先查一下该程序的手册。"

rule.examples:
  from: "If a skill has code blocks marked `console test`, run `skillsmith test PATH`. It runs their commands, so use it only on a skill that the user trusts. Add `--update` only after the user confirms that the new output is right."
  text: "如果技能里有标记为 `console test` 的代码块，就运行 `skillsmith test PATH`。它会实际执行其中的命令，所以只用于用户信任的技能。用户确认新的输出正确后，才能加 `--update`。"

rule.report-first:
  from: "Report the findings first, each with its file and line, in two lists: flags, subcommands, MCP tools and paths that the document names and the code lacks; then what the code has and the document never mentions."
  text: "先汇报检查结果，逐条注明文件和行号，分成两组：文档提到而代码中没有的选项、子命令、MCP 工具和路径；代码已有而文档从未提到的内容。"

rule.read:
  from: "Then read the document beside the code for what no program sees: changed behaviour, missing steps, outdated output and contradictions. Report these apart, as your own reading."
  text: "再对照代码通读文档，找出程序查不到的问题：行为变化、步骤缺失、输出过时、前后矛盾。这些要单独汇报，并注明是你自己的判断。"

rule.limits:
  from: "Say what you could not check, and include what the run lists under `Skipped`. A clean run does not prove the prose right."
  text: "说明哪些内容未能核查，包括输出中 `Skipped` 下列出的项目。检查通过并不代表文字叙述正确。"

section.rewrite.title:
  from: "Rewrite"
  text: "改写"

section.rewrite.text:
  from: "Start from the report, and keep the document's language and tone."
  text: "以核查报告为起点，保持文档原有的语言和语气。"

rule.code-wins:
  from: "Take each fact from the code. Where the code looks wrong, tell the user and leave it unchanged."
  text: "所有事实以代码为准。如果代码看起来有误，告知用户，不要改动代码。"

rule.generated:
  from: "Change a generated document in its source, then build it again."
  text: "自动生成的文档要改它的源文件，再重新构建。"

rule.recheck:
  from: "Run the same check again, and report what is left."
  text: "重新执行同样的核查，并汇报遗留的问题。"

section.plan-to-doc.title:
  from: "Turn a plan into a document"
  text: "把方案整理成文档"

rule.reader:
  from: "Choose one reader, and the task that brings them to the page."
  text: "确定一类目标读者，以及他们查阅本页时要完成的任务。"

rule.drop-notes:
  from: "Drop the working notes: to-do lists, debate, status and options that lost. Keep each decision and its reason."
  text: "去掉工作笔记：待办清单、争论过程、进度和被否决的备选方案。保留每项决定及其理由。"

rule.built-only:
  from: "Describe only what the code does today, in the present tense, using the template. Tell the user which planned parts do not exist."
  text: "按模板撰写，只陈述代码当前的行为，不写“将会”。告知用户方案中哪些部分尚未实现。"

rule.link-back:
  from: "Link back to the plan or thread, and leave that as it is. Then check the new document."
  text: "附上原方案或讨论的链接，原文保持不动。最后核查新文档。"

section.example.title:
  from: "Example: check a document against a program"
  text: "示例：对照程序核查文档"

section.example.read_when:
  from: "you use `capture` for the first time"
  text: "首次使用 `capture` 命令"

section.example.text:
  from: |-
    The guide misspells a flag. The capture records what the program accepts, and the check names the right flag.

    ```console test
    $ cat > tidy.py <<'EOF'
    import argparse
    parser = argparse.ArgumentParser(prog="tidy")
    parser.add_argument("--dry-run", action="store_true")
    parser.parse_args()
    EOF
    $ echo 'Run `tidy --dryrun` first.' > guide.md
    $ skillsmith capture -- python3 tidy.py > tidy.json
    notice: ran python3, and read 1 help screen
    $ skillsmith lint guide.md --against tidy.json
    error[unknown-flag]: tidy has no --dryrun
    ...
      = did you mean --dry-run? (tidy.json:...)
    ...
    [1]
    ```

    Exit code 1 means that the check found an error. Commit the capture, and make it again after each upgrade of the program.
  text: |-
    指南里有一个选项拼错了。采集结果记录了程序接受的参数，核查会指出正确的选项。

    ```console test
    $ cat > tidy.py <<'EOF'
    import argparse
    parser = argparse.ArgumentParser(prog="tidy")
    parser.add_argument("--dry-run", action="store_true")
    parser.parse_args()
    EOF
    $ echo 'Run `tidy --dryrun` first.' > guide.md
    $ skillsmith capture -- python3 tidy.py > tidy.json
    notice: ran python3, and read 1 help screen
    $ skillsmith lint guide.md --against tidy.json
    error[unknown-flag]: tidy has no --dryrun
    ...
      = did you mean --dry-run? (tidy.json:...)
    ...
    [1]
    ```

    退出码 1 表示核查发现了错误。请提交采集到的文件，并在每次升级程序后重新采集。

section.reference.title:
  from: "Form for a reference page"
  text: "参考文档模板"

section.reference.copy_when:
  from: "you turn a plan or thread into a document"
  text: "把方案或讨论整理成文档"

section.reference.text:
  from: |-
    Copy the block, fill in the parts in angle brackets, and delete any section that stays empty.

    ```markdown
    # <Subject>

    <What it does and for whom, in two sentences.>

    ## Use

    <The shortest example that works, and its result.>

    ## Reference

    | Name | Default | Effect |
    |---|---|---|
    | <option> | <value> | <what it changes> |

    ## Decisions

    - <What holds, and why.>

    ## Limits

    - <What it does not do, and what to do instead.>

    Source: <link to the plan or thread>
    ```
  text: |-
    复制下面的代码块，填写尖括号中的内容，并删除没有内容的章节。

    ```markdown
    # <主题>

    <用两句话说明它做什么、给谁用。>

    ## 用法

    <可运行的最简示例及其结果。>

    ## 参考

    | 名称 | 默认值 | 作用 |
    |---|---|---|
    | <选项> | <值> | <它改变什么> |

    ## 设计决定

    - <决定了什么，以及理由。>

    ## 限制

    - <它做不到什么，以及替代做法。>

    来源：<方案或讨论的链接>
    ```
