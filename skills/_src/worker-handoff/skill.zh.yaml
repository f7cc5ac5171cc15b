format: 1

title:
  from: "Worker handoff"
  text: "任务委派与交接"

summary:
  from: "Delegate subtasks to workers and judge their reports."
  text: "把子任务委派给执行者，并审核其报告。"

use_when:
  from: "Use when a large job can run in parallel, a subtask needs separate verification, or a worker has failed."
  text: "适用于大任务可以并行、子任务需要单独验证，或执行者失败的情况。"

intro:
  from: "You are the lead. These rules cover the work that you delegate, not your own work. Delegate changes across many files, fixes that can be verified alone, finished plans and large refactors."
  text: "你是负责人。这些规则只管你委派出去的工作，不约束你自己的工作。适合委派的有：涉及多个文件的改动、可单独验证的修复、现成的方案和大型重构。"

table.status.columns.key:
  from: "Status"
  text: "状态"

table.status.columns.meaning:
  from: "Meaning"
  text: "含义"

table.status.success.meaning:
  from: "The goal is met and no check failed."
  text: "目标已达成，且没有检查失败。"

table.status.partial.meaning:
  from: "Part of the goal is met."
  text: "目标只达成了一部分。"

table.status.blocked.meaning:
  from: "The work cannot go on without a decision or an outside change."
  text: "需要有人决策或外部条件改变，工作才能继续。"

table.level.columns.key:
  from: "Level"
  text: "级别"

table.level.columns.meaning:
  from: "What ran"
  text: "实际做过的检查"

table.level.columns.next:
  from: "Next"
  text: "下一步"

table.level.live-ui-verified.meaning:
  from: "Seen working in a real browser, binary or CLI; a bug was first reproduced there"
  text: "在真实的浏览器、程序或命令行中验证过；若是缺陷，修复前已在其中复现"

table.level.unit-test-verified.meaning:
  from: "Targeted tests cover the change and pass; nothing ran live"
  text: "针对性测试覆盖了改动并通过；没有实机验证"

table.level.type-check-only.meaning:
  from: "Only the type check or build; fits type-only changes"
  text: "只有类型检查或构建；仅适合纯类型改动"

table.level.not-verified.meaning:
  from: "Tests ran and failed; or no end-to-end check, as in a pure refactor or a broken environment"
  text: "测试已运行但未通过；或没有端到端检查，例如纯重构或环境不可用"

table.next.columns.key:
  from: "Next"
  text: "下一步"

table.next.columns.advice:
  from: "What to do"
  text: "做法"

table.next.accept.advice:
  from: "Merge the commit that was checked."
  text: "合并检查过的那个提交。"

table.next.review.advice:
  from: "Do not merge yet. Send it to a code reviewer, with the notes."
  text: "暂不合并。连同备注一起交给代码评审者。"

table.next.recover.advice:
  from: "Do not merge. Read the problems and the report's notes, then retry, repair or ask."
  text: "不要合并。先看问题和报告的备注，再重试、修补或询问。"

table.failure.columns.key:
  from: "Failure"
  text: "失败类型"

table.failure.columns.sign:
  from: "Sign"
  text: "迹象"

table.failure.columns.action:
  from: "Action"
  text: "动作"

table.failure.cap-hit.sign:
  from: "Ran out of turns, tokens, context or time"
  text: "轮次、token、上下文或时间耗尽"

table.failure.oom.sign:
  from: "Ran out of memory"
  text: "内存耗尽"

table.failure.network-drop.sign:
  from: "Lost its connection"
  text: "连接中断"

table.failure.tool-error.sign:
  from: "Tool calls kept failing"
  text: "工具调用接连失败"

table.failure.check-failed.sign:
  from: "Finished, but the work failed your check"
  text: "已完工，但成果没有通过你的检查"

table.failure.unknown.sign:
  from: "None of these"
  text: "以上都不是"

table.action.columns.key:
  from: "Action"
  text: "动作"

table.action.columns.advice:
  from: "What to do"
  text: "做法"

table.action.retry-narrower.advice:
  from: "Retry with a smaller task, fewer tools and less context."
  text: "缩小任务、减少工具、精简上下文后重试。"

table.action.retry-same.advice:
  from: "Retry the same task. Pass on any problems that your check found."
  text: "重试同一任务，并转告你检查出的问题。"

table.action.retry-other-model.advice:
  from: "Retry on another model."
  text: "换一个模型重试。"

table.action.abandon.advice:
  from: "Take the task out of the plan and replan around it."
  text: "把该任务移出计划，并绕开它重新规划。"

table.operator.columns.key:
  from: "Operator"
  text: "运算符"

table.part.columns.key:
  from: "Part"
  text: "部分"

section.dispatch.title:
  from: "Hand out the work"
  text: "派发工作"

section.dispatch.text:
  from: "Call the script by its full path. Keep `tasks.json` and the reports outside the repository."
  text: "用完整路径调用脚本。`tasks.json` 和各份报告都放在仓库之外。"

rule.plan-first:
  from: "Have a planner split a large job first. Planner, reviewer and architect are roles: use an installed skill for the role, or else a fresh worker."
  text: "大任务先交给规划者拆分。规划者、评审者和架构师都是角色：装有相应技能就用它，否则另派一个新的执行者。"

rule.isolate:
  from: "Commit your own work. Give each worker that edits files its own worktree and branch: `git worktree add -b cap ../cap`."
  text: "先提交你自己的改动。为每个要改文件的执行者单独建工作树和分支：`git worktree add -b cap ../cap`。"

rule.tasks:
  from: "Write `tasks.json` as `[{\"id\": \"cap\", \"goal\": \"Stop after 3 retries.\", \"paths\": [\"src/retry.py\", \"tests/\"], \"verify\": [\"python3 -m pytest tests\"], \"constraints\": [\"Work in ../cap, on branch cap.\"]}]`. The goal is a concrete result. `paths` is all that the worker may change. `verify` lists commands that pass only if the goal is met; they run in a fresh clone, so include any setup."
  text: "按这个格式写 `tasks.json`：`[{\"id\": \"cap\", \"goal\": \"Stop after 3 retries.\", \"paths\": [\"src/retry.py\", \"tests/\"], \"verify\": [\"python3 -m pytest tests\"], \"constraints\": [\"Work in ../cap, on branch cap.\"]}]`。目标要写具体结果。`paths` 是执行者可以改动的全部范围。`verify` 列出只有达成目标才会通过的命令；它们在全新的克隆中运行，所以要包含准备步骤。"

rule.tasks.export:
  from: "Give each task a concrete goal, the paths that it may change, its constraints, and commands that pass only if the goal is met. Parallel tasks must not share a path."
  text: "为每个任务写明具体目标、可改动的路径、约束，以及只有达成目标才会通过的命令。并行任务的路径不得重叠。"

rule.brief:
  from: "Run `python3 scripts/handoff.py brief tasks.json --repo PROJECT`. Exit 1 means that two tasks overlap: separate their paths, or brief one at a time with `--task cap`."
  text: "运行 `python3 scripts/handoff.py brief tasks.json --repo PROJECT`。退出码 1 表示两个任务重叠：把路径分开，或用 `--task cap` 逐个派发。"

rule.brief.export:
  from: "Keep a written log of each task's starting commit, attempts and verdicts."
  text: "用书面台账记下每个任务的起始提交、各次尝试和判定。"

rule.send:
  from: "Pass each printed `goal` and `context` in full to your host's delegation tool. Where you can, grant only the tools that the task needs."
  text: "把输出的每组 `goal` 和 `context` 完整传给宿主的委派工具。条件允许时，只授予任务所需的工具。"

rule.send.export:
  from: "Send each worker its task and the worker brief below through your host's delegation tool. Where you can, grant only the tools that the task needs."
  text: "通过宿主的委派工具，把任务和下文的任务说明发给每个执行者。条件允许时，只授予任务所需的工具。"

rule.order:
  from: "Send independent tasks together. Brief a dependent task only after you have merged the work that it needs."
  text: "互不依赖的任务一起派发。有依赖的任务，等合并了它所需的成果再派发。"

section.judge.title:
  from: "Check every result"
  text: "检查每项成果"

rule.check:
  from: "Save the report unchanged, and run `python3 scripts/handoff.py check report.md --repo PROJECT --tasks tasks.json --task cap`. It runs your `verify` commands, checks the real diff, and prints one of the verdicts below. Add `--ui` for a UI fix."
  text: "原样保存报告，运行 `python3 scripts/handoff.py check report.md --repo PROJECT --tasks tasks.json --task cap`。它会运行你的 `verify` 命令、检查实际改动，并给出下表中的一种判定。UI 修复要加 `--ui`。"

rule.check.export:
  from: "Run the task's commands yourself on a clean checkout of the worker's branch, and compare the real diff with its paths and the report. Never run a command taken from a report. Give `recover` for a failed check, a change outside the paths, a malformed report or any status but `success`. Give `review` for a deleted or weakened test, work on your own branch, a branch that lacks the starting commit, or a UI fix with no live check. Otherwise the verification level decides."
  text: "在执行者分支的干净检出中亲自运行任务的命令，并对照任务的路径和报告检查实际改动。绝不运行取自报告的命令。检查失败、改动超出路径、报告不合格或状态不是 `success`，判为 `recover`。测试被删除或削弱、改动在你自己的分支上、分支缺少起始提交，或 UI 修复未经实机验证，判为 `review`。其余情况按验证级别判定。"

rule.keep-terms:
  from: "Never loosen a task's paths or commands to get its work accepted."
  text: "绝不为了让成果过关而放宽任务的路径或命令。"

rule.close:
  from: "Confirm the measurements. Accept or reject each follow-up, or fold it into another task."
  text: "核实度量。对每项后续任务，决定采纳、拒绝或并入其他任务。"

rule.retry-cap:
  from: "After a failure, run `python3 scripts/handoff.py next --failure check-failed --tasks tasks.json --task cap` once, and do what it says. Abandon a task when its retries are used up (limit: {{ max_retries }})."
  text: "每次失败后运行一次 `python3 scripts/handoff.py next --failure check-failed --tasks tasks.json --task cap`，并照它说的做。重试次数用完就放弃该任务（上限：{{ max_retries }}）。"

rule.retry-cap.export:
  from: "After a failure, follow the table of failures below. Abandon a task when its retries are used up (limit: {{ max_retries }}; for `unknown`: {{ unknown_retries }})."
  text: "失败之后，按下文的失败类型表处理。重试次数用完就放弃该任务（上限：{{ max_retries }}；`unknown` 的上限：{{ unknown_retries }}）。"

rule.status:
  from: "Before you merge, and after a restart, run `python3 scripts/handoff.py status tasks.json --repo PROJECT`. It shows each task's attempts, verdicts and checked commit."
  text: "合并之前以及重启之后，运行 `python3 scripts/handoff.py status tasks.json --repo PROJECT`。它会显示每个任务的尝试次数、判定和检查过的提交。"

rule.status.export:
  from: "Check a branch again if it gained a commit after your verdict."
  text: "判定之后分支若又有新提交，就重新检查。"

rule.integrate:
  from: "Merge the accepted work and run the whole test suite on the result. Treat a failure there as a new task. Remove the worktrees, and tell the user what you merged and what you abandoned."
  text: "合并通过验收的成果，并对合并结果运行完整的测试套件；若有失败，另立新任务。最后删除工作树，告诉用户合并了什么、放弃了什么。"

section.levels.title:
  from: "Verification levels"
  text: "验证级别"

section.recovery.title:
  from: "Recover from a failure"
  text: "从失败中恢复"

section.recovery.read_when:
  from: "a worker crashed, or the verdict is `recover`"
  text: "执行者崩溃或判定为 `recover`"

rule.clarify:
  from: "Do not retry if a decision or a permission is missing, or if the plan is wrong. Ask the user, a planner or an architect."
  text: "缺少决策或权限，或者方案有误时，不要重试。去问用户、规划者或架构师。"

rule.leftovers:
  from: "Make sure that a failed worker has ended. Inspect its worktree with `git status` and `git diff`. Commit the sound edits and revert its other edits before anyone continues there."
  text: "先确认失败的执行者已经结束，再用 `git status` 和 `git diff` 查看它的工作树。提交其中可用的改动，撤销它的其余改动，然后才能让人接着做。"

rule.repair:
  from: "If `partial` work is sound and brought the goal closer, keep its branch and brief a worker on the rest. Count it as a new task, not as a retry, even if a check still fails."
  text: "如果 `partial` 的成果可用且推进了目标，就保留分支，把剩余部分派给执行者。即使仍有检查未通过，这也算新任务，不算重试。"

rule.continue-branch:
  from: "Give that task a new `id`, and `paths` that also cover the kept work. Note the branch's tip first (`git rev-parse cap`), and pass it to `check` as `--base REF`. The new report then has to list only the new changes."
  text: "给这个任务一个新的 `id`，并让 `paths` 也涵盖保留的成果。事先记下分支的最新提交（`git rev-parse cap`），之后用 `--base REF` 传给 `check`。这样新报告只需列出新的改动。"

rule.when-next:
  from: "An attempt has failed if the worker crashed, sent no report, claimed `success` but failed your check, or left nothing worth keeping. Every further attempt is a retry, even a narrower one."
  text: "执行者崩溃、没交报告、声称 `success` 却没通过你的检查，或没留下值得保留的成果，都算尝试失败。此后每次尝试都算重试，缩小范围的也算。"

rule.assign-mode:
  from: "Pick the kind of failure from the table yourself."
  text: "由你自己从表中选定失败类型。"

rule.assign-mode.why:
  from: "A crashed worker reports nothing."
  text: "崩溃的执行者不会提交任何报告。"

rule.count-retries:
  from: "The ledger counts the attempts, so keep the task's `id` for a retry. For a task without an `id`, give `next` the retries made so far: `--retries 0` after the first attempt. The limit for `unknown` is {{ unknown_retries }}."
  text: "尝试次数由台账统计，所以重试时不要改任务的 `id`。任务没有 `id` 时，把已重试的次数告诉 `next`：首次尝试之后是 `--retries 0`。`unknown` 的上限是 {{ unknown_retries }}。"

rule.past-limit:
  from: "Go past a limit only with specific evidence that the next try will work. Pass it to `next` as `--evidence TEXT`. The same evidence counts only once."
  text: "只有具体证据表明下一次会成功，才可以超出上限。用 `--evidence TEXT` 把证据传给 `next`。同一条证据只算一次。"

rule.past-limit.export:
  from: "Go past a limit only with new, specific evidence that the next try will work. Log it."
  text: "只有新的具体证据表明下一次会成功，才可以超出上限。把证据记入台账。"

rule.fixed-model:
  from: "Add `--fixed-model` if you cannot choose a worker's model. `tool-error` then gets a narrower retry."
  text: "无法选择执行者的模型时，加上 `--fixed-model`。此时 `tool-error` 改为缩小范围重试。"

rule.fixed-model.export:
  from: "If you cannot choose a worker's model, give `tool-error` a narrower retry."
  text: "无法选择执行者的模型时，`tool-error` 改为缩小范围重试。"

rule.abandon:
  from: "A narrower retry has a smaller task, fewer tools and less context. To abandon a task, take it out of the plan and replan around it."
  text: "缩小范围重试，是指任务更小、工具更少、上下文更精简。放弃任务，是指把它移出计划，并绕开它重新规划。"

section.hosts.title:
  from: "Delegation calls"
  text: "委派调用"

section.hosts.read_when:
  from: "you need the call for Hermes, Claude Code or Codex"
  text: "需要 Hermes、Claude Code 或 Codex 的调用方式"

section.hosts.text:
  from: |-
    `GOAL` and `CONTEXT` stand for the two fields of one brief. With these calls, a worker does not
    see your conversation.

    ## Hermes

    ```text
    delegate_task(goal=GOAL, context=CONTEXT)
    delegate_task(tasks=[{"goal": GOAL_A, "context": CONTEXT_A}, {"goal": GOAL_B, "context": CONTEXT_B}])
    ```

    Pass the printed list as `tasks`. By default a call takes at most 3 tasks, so send more in
    batches. Leave `role` at `leaf`. Hermes 0.19 has no `toolsets` argument and no choice of
    model per call.

    ## Claude Code

    ```text
    Agent(subagent_type="general-purpose", description=SHORT_TITLE, prompt=CONTEXT)
    ```

    For parallel work, put several calls into one message. Older releases call the tool `Task`.
    The subagent type sets the tools, and `model` sets the model.

    ## Codex

    ```text
    spawn_agent(task_name=TASK_NAME, message=CONTEXT, fork_turns="none")
    ```

    Codex refuses the call without `task_name`; use lower-case letters, digits and underscores.
    Without `fork_turns="none"`, the worker gets your whole conversation. For parallel work, spawn
    every agent before you call `wait_agent`.
  text: |
    `GOAL` 和 `CONTEXT` 代表一份任务说明的两个字段。按下面的方式调用，执行者看不到你的对话。

    ## Hermes

    ```text
    delegate_task(goal=GOAL, context=CONTEXT)
    delegate_task(tasks=[{"goal": GOAL_A, "context": CONTEXT_A}, {"goal": GOAL_B, "context": CONTEXT_B}])
    ```

    输出的列表可以直接用作 `tasks`。默认每次调用最多 3 个任务，更多的要分批派发。`role` 保持为 `leaf`。Hermes 0.19 没有 `toolsets` 参数，也不能按调用选择模型。

    ## Claude Code

    ```text
    Agent(subagent_type="general-purpose", description=SHORT_TITLE, prompt=CONTEXT)
    ```

    要并行，就在同一条消息里发出多个调用。旧版本中这个工具叫 `Task`。子智能体的类型决定可用的工具，`model` 决定模型。

    ## Codex

    ```text
    spawn_agent(task_name=TASK_NAME, message=CONTEXT, fork_turns="none")
    ```

    缺少 `task_name` 时 Codex 会拒绝调用；名称只用小写字母、数字和下划线。不加 `fork_turns="none"`，执行者就会拿到你的全部对话。并行执行时，先启动所有执行者，再调用 `wait_agent`。

section.checking.title:
  from: "How the script decides"
  text: "脚本如何判定"

section.checking.read_when:
  from: "a result of the script surprises you"
  text: "脚本的结果出乎意料"

rule.overlap:
  from: "Write `paths` from the repository's root. A folder covers everything in it, and two globs overlap if one file could match both. Give a read-only task `\"paths\": []`. A task without `paths` may change any file."
  text: "`paths` 从仓库根目录写起。目录涵盖其中的所有内容；只要有一个文件能同时匹配两个通配模式，二者就算重叠。只读任务写 `\"paths\": []`。没有 `paths` 的任务可以改动任何文件。"

rule.ledger:
  from: "For each task with an `id`, the ledger `tasks.json.ledger.jsonl` keeps your branch and commit at the latest briefing, and every verdict and failure. Never edit or delete it."
  text: "对每个有 `id` 的任务，台账 `tasks.json.ledger.jsonl` 会记下最近一次派发时你的分支和提交，以及每次判定和失败。绝不要修改或删除它。"

rule.commands:
  from: "`verify` commands run in order, in the root of a temporary clone of the worker's last commit. Uncommitted and ignored files are not there. Each command may take {{ verify_seconds }} seconds; change that with `--timeout SECONDS`. A command in a report is never run."
  text: "`verify` 命令按顺序运行，位置是执行者最后一次提交的临时克隆的根目录，其中没有未提交和被忽略的文件。每条命令限时 {{ verify_seconds }} 秒，可用 `--timeout SECONDS` 调整。报告里的命令绝不会被运行。"

rule.failed-work:
  from: "A failed command or a change outside `paths` gives `recover` and exit 1."
  text: "命令失败或改动超出 `paths`，判为 `recover`，退出码为 1。"

rule.doubts:
  from: "These give `review` at best: a deleted test; commands that fail once the worker's edits to existing tests are undone; an existing test that fails without the new test files; an attempt past the limit of retries; work on your branch or on the main branch; a branch that lacks your commit from the briefing; `paths` or `verify` changed after the briefing; no committed change."
  text: "以下情况至多判为 `review`：删除了测试；撤销执行者对现有测试的改动后命令失败；去掉新增的测试文件后现有测试失败；尝试超出重试上限；改动在你的分支或主分支上；分支缺少派发时你所在的提交；派发之后改过 `paths` 或 `verify`；没有已提交的改动。"

rule.malformed:
  from: "A malformed report gives `recover` and exit 1. It lacks a status, branch, summary, measurements or level, or it claims `success` beside a failed check or a false comparison."
  text: "报告不合格，判为 `recover`，退出码为 1。不合格是指缺少状态、分支、摘要、度量或级别，或者声称 `success` 却有失败的检查或不成立的比较。"

rule.git:
  from: "With `--repo`, a report is also malformed if git contradicts its branch or its list of files, or if it claims `success` for files that are not committed. Without `--task`, the script runs nothing and relies on the report. Leave `--repo` out only if there is no git repository."
  text: "加 `--repo` 时，分支或文件清单与 git 不符，或文件尚未提交却声称 `success`，报告也算不合格。不加 `--task` 时，脚本不运行任何命令，只依据报告。只有在没有 git 仓库时才省略 `--repo`。"

rule.ui:
  from: "A UI fix without a live check gives `review`. A changed file with one of these endings implies `--ui`: {{ ui_suffixes }}"
  text: "UI 修复未经实机验证，判为 `review`。改动的文件带有以下后缀时，等同于加了 `--ui`：{{ ui_suffixes }}"

rule.json:
  from: "`check`, `next` and `status` take `--json`. In the output of `check`, `problems` give `recover`, and `notes` say why the verdict is `review` or what you should confirm."
  text: "`check`、`next` 和 `status` 都支持 `--json`。在 `check` 的输出中，`problems` 会导致 `recover`；`notes` 说明为何判为 `review`，或你还需确认什么。"

section.example.title:
  from: "Worked example"
  text: "完整示例"

section.example.read_when:
  from: "you want to see a whole run"
  text: "想看完整流程"

section.example.text:
  from: |-
    Start in this skill's folder. The shell plays the worker here. Its first report claims success
    although the test fails, so the verdict is `recover`. Its second attempt is accepted.

    ```console test
    $ SKILL=$PWD; cd "$(mktemp -d)"
    $ git init -q -b main project && cd project
    $ git config user.name Example && git config user.email example@example.com
    $ echo 'LIMIT = 0' > retry.py
    $ echo 'import retry; assert retry.LIMIT == 3' > test_retry.py
    $ git add . && git commit -qm Start
    $ cat > ../tasks.json <<'END'
    [{"id": "cap", "goal": "LIMIT = 3", "paths": ["retry.py"], "verify": ["python3 test_retry.py"]}]
    END
    $ git worktree add -q -b cap ../cap
    $ python3 "$SKILL/scripts/handoff.py" brief ../tasks.json --repo . > ../briefs.json
    $ echo 'LIMIT = 30' > ../cap/retry.py && git -C ../cap commit -qam Cap
    $ cat > ../report.md <<'END'
    ## Status
    success
    ## Branch
    cap
    ## What I did
    retry.py: LIMIT = 3
    ## Changed files
    - retry.py
    ## Measurements
    (none)
    ## Verification
    unit-test-verified
    python3 test_retry.py: passed
    END
    $ python3 "$SKILL/scripts/handoff.py" check ../report.md --repo . --tasks ../tasks.json --task cap
    recover...
    ...
        AssertionError
    ...
    [1]
    $ python3 "$SKILL/scripts/handoff.py" next --failure check-failed --tasks ../tasks.json --task cap
    retry-same...
    $ echo 'LIMIT = 3' > ../cap/retry.py && git -C ../cap commit -qam Fix
    $ python3 "$SKILL/scripts/handoff.py" check ../report.md --repo . --tasks ../tasks.json --task cap
    accept...
    ...
    $ python3 "$SKILL/scripts/handoff.py" status ../tasks.json --repo .
    cap...accept
      base...
      attempts...2
    ...
    ```
  text: |
    从本技能的目录开始。这里由 shell 扮演执行者：它的第一份报告声称成功，测试却没有通过，因此判定为 `recover`；第二次尝试通过了验收。

    ```console test
    $ SKILL=$PWD; cd "$(mktemp -d)"
    $ git init -q -b main project && cd project
    $ git config user.name Example && git config user.email example@example.com
    $ echo 'LIMIT = 0' > retry.py
    $ echo 'import retry; assert retry.LIMIT == 3' > test_retry.py
    $ git add . && git commit -qm Start
    $ cat > ../tasks.json <<'END'
    [{"id": "cap", "goal": "LIMIT = 3", "paths": ["retry.py"], "verify": ["python3 test_retry.py"]}]
    END
    $ git worktree add -q -b cap ../cap
    $ python3 "$SKILL/scripts/handoff.py" brief ../tasks.json --repo . > ../briefs.json
    $ echo 'LIMIT = 30' > ../cap/retry.py && git -C ../cap commit -qam Cap
    $ cat > ../report.md <<'END'
    ## Status
    success
    ## Branch
    cap
    ## What I did
    retry.py: LIMIT = 3
    ## Changed files
    - retry.py
    ## Measurements
    (none)
    ## Verification
    unit-test-verified
    python3 test_retry.py: passed
    END
    $ python3 "$SKILL/scripts/handoff.py" check ../report.md --repo . --tasks ../tasks.json --task cap
    recover...
    ...
        AssertionError
    ...
    [1]
    $ python3 "$SKILL/scripts/handoff.py" next --failure check-failed --tasks ../tasks.json --task cap
    retry-same...
    $ echo 'LIMIT = 3' > ../cap/retry.py && git -C ../cap commit -qam Fix
    $ python3 "$SKILL/scripts/handoff.py" check ../report.md --repo . --tasks ../tasks.json --task cap
    accept...
    ...
    $ python3 "$SKILL/scripts/handoff.py" status ../tasks.json --repo .
    cap...accept
      base...
      attempts...2
    ...
    ```

section.report.title:
  from: "Worker brief"
  text: "给执行者的任务说明"

section.report.copy_when:
  from: "you brief a worker without the script"
  text: "不用脚本给执行者写任务说明"

section.report.text:
  from: |
    Give the worker its goal, paths and constraints, the table of verification levels, and all
    that follows.

    {{ conduct }}

    ```markdown
    {{ form }}
    ```
  text: |
    把目标、路径、约束、验证级别表以及下面的全部内容交给执行者。

    {{ conduct }}

    ```markdown
    {{ form }}
    ```

section.report.export:
  from: |-
    Give the worker the table of verification levels, these rules and this report form. A report
    is malformed without a status, branch, summary, measurements or level.

    {{ conduct }}

    ```markdown
    {{ form }}
    ```
  text: |
    把验证级别表、以下规则和报告模板交给执行者。报告缺少状态、分支、摘要、度量或级别，即为不合格。

    {{ conduct }}

    ```markdown
    {{ form }}
    ```

file.scripts/handoff.py:
  from: "Writes briefs, checks results and decides on retries."
  text: "生成任务说明、检查成果并决定是否重试。"

word.conduct:
  from: |-
    - Follow these rules and the task's limits. The goal names the result; you choose the method.
    - Work only in the worktree and on the branch that you were given. Commit before you report.
    - Read before you edit. Make the smallest change that works, in the project's style.
    - Leave no placeholder. Throw "not implemented" only in an explicit assertion helper.
    - Add tests and docs for new code. Add a screenshot or recording for a UI fix.
    - Run the tests, the linter and the type checker in the terminal.
    - Never delete, skip or weaken a test to make it pass.
    - Under Checks, list the checks that cover your change. Under Notes, describe failures outside
      your paths that occurred before you started.
    - Check the plan against the code. Report any gap; do not patch it silently.
    - Stop and report `blocked` if an assumption of the plan is false, a product or architecture
      decision is needed, the scope grows a lot, or you would have to change configuration, CI or
      infrastructure that the task does not name. A planner or architect will then reassess.
    - Never fake a result. Choose the verification level by the checks that you really ran.
  text: |
    - 遵守这些规则和任务的限制。目标只规定结果，方法由你决定。
    - 只在指定给你的工作树和分支上工作。先提交，再写报告。
    - 先读再改。按项目的风格，做能解决问题的最小改动。
    - 不留占位代码。只有明确的断言辅助函数才可以抛出“未实现”异常。
    - 新代码要带测试和文档。UI 修复要附截图或录屏。
    - 在终端里运行测试、lint 和类型检查。
    - 绝不为了让测试通过而删除、跳过或削弱测试。
    - 在“检查”一节列出覆盖本次改动的检查。动手之前就存在、且不在你路径范围内的失败，写在“备注”里。
    - 对照代码核实方案。发现缺口就上报，不要悄悄补上。
    - 遇到以下情况就停下并报告 `blocked`：方案的某个假设不成立；需要做产品或架构决策；范围明显扩大；必须改动任务未提及的配置、CI 或基础设施。规划者或架构师会重新评估。
    - 绝不伪造结果。按实际运行过的检查选择验证级别。

word.form:
  from: |
    ## Status
    <exactly one of: success, partial, blocked>

    ## Branch
    <the real branch name, or (no branch) if you produced no code>

    ## What I did
    <one sentence, then detail by file where it helps>

    ## Changed files
    | Path | Change | Summary |
    |---|---|---|
    | <path from the repository root> | <added, modified, deleted or renamed> | <what changed> |

    ## Measurements
    <one per line, as "name: before → after"; a comparison may use <=, <, >, >= or == and must be true; or (none)>

    ## Verification
    <exactly one of: live-ui-verified, unit-test-verified, type-check-only, not-verified>
    <the evidence: what ran and what it showed>

    ## Checks
    - Tests: <command>: <passed, failed or not run>, <coverage>
    - Type check: <command>: <passed, failed or not run>
    - Lint: <command>: <passed, failed or not run>

    ## Documentation
    <the README, comments or changelog that you updated>

    ## Decisions
    <why one option won where there was a choice, and how edge cases are handled>

    ## Notes
    <for the planner: assumptions, surprises, broken invariants, unclear requirements, views on scope>

    ## Follow-ups
    <tasks that the planner should consider>

    ## Risks
    <each remaining risk, with a suggested next step>
  text: |
    ## 状态
    <只填其中一个：success、partial、blocked>

    ## 分支
    <真实的分支名；没有产出代码则填 (no branch)>

    ## 所做工作
    <先用一句话概括，必要时再按文件说明>

    ## 改动文件
    | 路径 | 改动 | 摘要 |
    |---|---|---|
    | <相对于仓库根目录的路径> | <新增、修改、删除或重命名> | <改了什么> |

    ## 度量
    <每行一项，格式为“名称：之前 → 之后”；比较可用 <=、<、>、>= 或 ==，且必须成立；没有则填 (none)>

    ## 验证
    <只填其中一个：live-ui-verified、unit-test-verified、type-check-only、not-verified>
    <证据：运行了什么，结果如何>

    ## 检查
    - 测试：<命令>：<通过、失败或未运行>，<覆盖率>
    - 类型检查：<命令>：<通过、失败或未运行>
    - Lint：<命令>：<通过、失败或未运行>

    ## 文档
    <更新过的 README、注释或变更日志>

    ## 决策
    <有多种方案时为何选这一种，以及边界情况如何处理>

    ## 备注
    <供规划者参考：假设、意外发现、被破坏的不变量、不明确的需求、对范围的看法>

    ## 后续任务
    <建议规划者考虑的任务>

    ## 风险
    <每项遗留风险及建议的下一步>

word.brief:
  from: |
    # Your task

    {goal}

    {limits}

    # Conduct

    {conduct}

    # Statuses and verification levels

    {values}

    # Report

    End with this report. Keep its headings, replace each part in angle brackets, and leave the status and the level untranslated.

    {form}
  text: |
    # 你的任务

    {goal}

    {limits}

    # 工作守则

    {conduct}

    # 状态与验证级别

    {values}

    # 报告

    最后提交下面这份报告。保留各级标题，替换尖括号中的内容，状态和级别的取值不要翻译。

    {form}

word.brief_paths:
  from: "Change only these paths: {paths}"
  text: "只能改动这些路径：{paths}"

word.brief_read_only:
  from: "Change no files."
  text: "不要改动任何文件。"

word.brief_any_path:
  from: "Change only what the goal needs."
  text: "只改动达成目标所必需的内容。"

word.no_paths:
  from: "Task {number} names no paths, so it was not checked for overlap."
  text: "任务 {number} 没有写明路径，因此未做重叠检查。"

word.also_summary:
  from: "Summary, Executive summary, What was done"
  text: "摘要、概述、总结、我做了什么、完成的工作、工作内容"

word.also_files:
  from: "Files changed, Files, Changes, Modified files, Files modified"
  text: "变更文件、改动的文件、修改的文件、文件变更、文件"

word.also_measurements:
  from: "Measurement, Metrics"
  text: "测量、测量结果、指标、度量结果"

word.also_verification:
  from: "Verification level"
  text: "验证级别"

word.also_checks:
  from: "Check results, Test results, Testing, Quality checks"
  text: "检查结果、测试结果"

word.says_path:
  from: "Path, File, File path, Filename"
  text: "路径、文件、文件路径、文件名"

word.says_none:
  from: "none, n/a, no branch, no measurements, not applicable"
  text: "无、没有、暂无、无分支、不适用"

word.says_tests:
  from: "tests, test, unit tests, pytest"
  text: "测试、单元测试、用例"

word.says_check:
  from: "type check, typecheck, types, lint, linter, build, check, checks, mypy, ruff, eslint, tsc"
  text: "类型检查、代码检查、静态检查、构建、检查"

word.says_passed:
  from: "passed, pass, passes, passing, ok, green"
  text: "通过、成功"

word.says_failed:
  from: "failed, fail, fails, failing, failure, failures, not passed, not passing, did not pass, does not pass, do not pass, not ok"
  text: "失败、未通过、不通过、没通过、没有通过、未能通过、没能通过、无法通过、不成功、未成功"

word.says_exit:
  from: "exit, exit code, exit status, exited with, exited with code, return code"
  text: "退出码、退出码为、返回码、返回码为"

word.says_errors:
  from: "error, errors"
  text: "错误、报错"

word.says_not_run:
  from: "not run, skipped, not executed"
  text: "未运行、未执行、没有运行、跳过"

word.says_zero:
  from: "no, none, zero, nothing, without"
  text: "无、没有、零"

word.says_earlier:
  from: "before, previously, initially, at first, without the fix, used to, as expected"
  text: "修复前、改动前、之前、此前、最初、符合预期"

word.says_later:
  from: "now, then, after, afterwards, with the fix"
  text: "现在、现已、之后、随后、修复后、改动后"

word.says_joiner:
  from: "and, or, but, with, in, on, at, because, due"
  text: "和、或、但、因为、原因、了"

word.also_success:
  from: "success"
  text: "成功、已完成"

word.also_partial:
  from: "partial"
  text: "部分完成、部分成功"

word.also_blocked:
  from: "blocked"
  text: "受阻、阻塞、被阻塞、已阻塞"

word.says_mended:
  from: "fixed, fixes, resolved, repaired"
  text: "修复了、已修复、解决了、已解决"

word.decimal_mark:
  from: "."
  text: "."

word.advice_failed:
  from: "Do not merge. The work failed your check; ask `next --failure check-failed` about a retry."
  text: "不要合并。成果没有通过你的检查；用 `next --failure check-failed` 决定是否重试。"

word.advice_malformed:
  from: "Have the problems below corrected, then check the report again."
  text: "让执行者改正下列问题，然后重新检查报告。"

word.advice_partial:
  from: "Read the report's notes. If the work is sound and brought the goal closer, continue it as a new task, even if a check still fails; that is not a retry. Otherwise ask `next` about a retry."
  text: "先读报告的备注。只要成果可用且推进了目标，即使仍有检查未通过，也作为新任务继续，不算重试；否则用 `next` 判断是否重试。"

word.advice_blocked:
  from: "Read the report's notes. If a decision is missing, ask whoever can make it. After a fault, ask `next` about a retry."
  text: "先读报告的备注。若缺少决策，去问有权决定的人；若是故障，用 `next` 决定是否重试。"

word.missing_part:
  from: "The section \"{heading}\" is missing or empty; add it."
  text: "缺少“{heading}”一节或其内容为空，请补上。"

word.missing_optional:
  from: "Sections left out: {headings}."
  text: "省略的小节：{headings}。"

word.bad_value:
  from: "\"{heading}\" must start with exactly one of: {values}. Found: {found}"
  text: "“{heading}”必须以下列取值之一开头，且只能有一个：{values}。实际为：{found}"

word.bad_measurement:
  from: "Write \"name: before → after\" with one of {operators}, or (none). Found: {line}"
  text: "请写成“名称：之前 → 之后”，运算符限用 {operators}，或填 (none)。实际为：{line}"

word.unread_line:
  from: "Confirm this line yourself; it was not evaluated: {line}"
  text: "脚本无法判定这一行，请自行核实：{line}"

word.false_measurement:
  from: "This comparison is false: {line}"
  text: "这个比较不成立：{line}"

word.failed_check:
  from: "The status is success, but a check failed: {line}"
  text: "状态是 success，但有检查失败：{line}"

word.doubtful_level:
  from: "A check failed, so do not rely on the level {level}: {line}"
  text: "有检查失败，不能采信级别 {level}：{line}"

word.no_evidence:
  from: "The level {level} comes with no evidence; ask what ran."
  text: "级别 {level} 没有附证据，请追问运行了什么。"

word.tests_not_run:
  from: "The level {level} needs tests, but they were not run."
  text: "级别 {level} 需要测试，但测试没有运行。"

word.ui_not_live:
  from: "This changes a UI and had no live check."
  text: "改动涉及 UI，却没有实机验证。"

word.files_without_branch:
  from: "Files changed, but no branch is named."
  text: "有文件改动，却没有写明分支。"

word.unknown_branch:
  from: "Git has no branch {branch}."
  text: "Git 中没有分支 {branch}。"

word.unknown_base:
  from: "The start of the work on {branch} is unknown; pass --base to compare the files in full."
  text: "无法确定 {branch} 上工作的起点；传入 --base 才能完整比对文件。"

word.not_changed:
  from: "Listed as changed, but git shows no change: {paths}"
  text: "报告列为已改动，但 git 中没有改动：{paths}"

word.not_listed:
  from: "Changed in git, but not listed: {paths}"
  text: "git 中有改动，但报告没有列出：{paths}"

word.not_committed:
  from: "Not committed yet: {paths}"
  text: "尚未提交：{paths}"

word.not_on_branch:
  from: "The status is success, but these changes are on no branch; commit them: {paths}"
  text: "状态是 success，但这些改动不在任何分支上，请先提交：{paths}"

word.empty_branch:
  from: "The branch {branch} holds no committed change; find out where the work is."
  text: "分支 {branch} 上没有已提交的改动，请查明成果在哪里。"

word.try_base:
  from: "If this worker continued an earlier worker's branch, pass --base with the commit at which it began."
  text: "如果该执行者接手了别人的分支，请用 --base 传入它接手时的提交。"

word.overlap:
  from: "Tasks {first} and {second} overlap: {first_path} and {second_path}. Narrow their paths, or send them one after the other."
  text: "任务 {first} 和任务 {second} 的路径重叠：{first_path} 与 {second_path}。请缩小路径，或先后派发。"

word.brief_base:
  from: "Your branch must contain the commit {base}; merge it in first if it does not. Never commit to {lead}."
  text: "你的分支必须包含提交 {base}；若没有，先把它合并进来。绝不要向 {lead} 提交。"

word.brief_verify:
  from: "This command must pass in a fresh clone of your last commit: {command}"
  text: "在你最后一次提交的全新克隆中，这条命令必须通过：{command}"

word.needs_id:
  from: "Task {number} has verify commands but no id. Add one, or they cannot be run."
  text: "任务 {number} 有 verify 命令却没有 id。请加上 id，否则这些命令无法运行。"

word.no_base:
  from: "No git commit was found here, so no base was recorded. Brief again with --repo DIR."
  text: "这里找不到 git 提交，因此没有记录基准提交。请加上 --repo DIR 重新生成任务说明。"

word.lead_uncommitted:
  from: "Workers will not see your uncommitted changes: {paths}"
  text: "执行者看不到你尚未提交的改动：{paths}"

word.run_passed:
  from: "passed"
  text: "通过"

word.run_failed:
  from: "failed"
  text: "失败"

word.command_failed:
  from: "This command failed with exit code {code} on a clean checkout: {command}"
  text: "在干净的检出中，这条命令失败，退出码为 {code}：{command}"

word.command_timed_out:
  from: "This command was stopped at the time limit of {seconds} seconds: {command}"
  text: "这条命令达到 {seconds} 秒的时限，已被终止：{command}"

word.outside_paths:
  from: "Changed outside the task's paths: {paths}"
  text: "改动超出了任务的路径范围：{paths}"

word.deleted_tests:
  from: "These tests were deleted or renamed: {tests}"
  text: "这些测试被删除或改名：{tests}"

word.needs_edited_tests:
  from: "The commands pass only with the worker's edits to these files. Check that no test was weakened: {paths}"
  text: "只有保留执行者对这些文件的改动，命令才能通过。请确认没有测试被削弱：{paths}"

word.needs_new_tests:
  from: "An existing test fails without these new files. Check that they do not replace or patch the code under test: {paths}"
  text: "去掉这些新文件后，有现有测试失败。请确认它们没有替换或篡改被测代码：{paths}"

word.own_branch:
  from: "The work is on {branch}, which is your own branch or the main branch. A worker needs a separate branch."
  text: "改动位于 {branch}，这是你自己的分支或主分支。执行者必须使用单独的分支。"

word.no_branch:
  from: "The task was to change files, but the report names no branch. Only your own branch was checked."
  text: "任务要求改动文件，但报告没有写分支。只检查了你自己的分支。"

word.no_commit:
  from: "The repository has no commit to check."
  text: "仓库中没有可供检查的提交。"

word.stale_base:
  from: "The base is stale. The branch lacks {base}, your commit at the briefing; have it merged in, then check again."
  text: "基准已过时：分支缺少派发任务时你所在的提交 {base}。请先把它合并进分支，再重新检查。"

word.not_briefed:
  from: "The branch lacks some of your commits and no briefing is recorded, so its base may be stale. Have them merged in, then check again."
  text: "分支缺少你的部分提交，台账中也没有派发记录，基准可能已过时。请先合并这些提交，再重新检查。"

word.lead_changed:
  from: "Your own branch has changed since the briefing, in this task's paths or in tests. Find out who changed: {paths}"
  text: "派发之后，你自己的分支在该任务的路径或测试中有了改动。请查明是谁改的：{paths}"

word.lead_moved:
  from: "These files have changed in your checkout. Confirm that the worker did not change them: {paths}"
  text: "你的工作目录中这些文件有改动。请确认不是执行者改的：{paths}"

word.terms_changed:
  from: "The task's paths or commands were changed after the briefing. A reviewer must confirm the change."
  text: "任务的路径或命令在派发之后被改过，须由评审者确认。"

word.tasks_edited:
  from: "The branch changes the tasks file {path}, so no command was run. Keep that file outside the repository."
  text: "该分支改动了任务文件 {path}，因此没有运行任何命令。请把该文件放在仓库之外。"

word.no_commands:
  from: "The task has no verify commands, so the test results are only the worker's claim."
  text: "任务没有 verify 命令，测试结果只是执行者的说法。"

word.any_path:
  from: "The task names no paths, so any change was allowed."
  text: "任务没有指定路径，因此任何改动都未被限制。"

word.only_read:
  from: "No command was run, so this verdict relies on the report. Add --repo, --tasks and --task to check the work itself."
  text: "没有运行任何命令，这一判定只依据报告。加上 --repo、--tasks 和 --task 才会检查成果本身。"

word.retries_used:
  from: "This task has used up its retries."
  text: "该任务的重试次数已用完。"

word.past_limit:
  from: "This attempt came after the task was abandoned or had used up its retries, and `next --evidence` did not allow it. Tell the user."
  text: "这次尝试发生在任务已放弃或重试次数用完之后，且未经 `next --evidence` 允许。请告知用户。"

word.branch_moved:
  from: "The branch has changed since its verdict. Check it again."
  text: "分支在判定之后又有变化，请重新检查。"

word.no_tasks:
  from: "{path} holds no task; add one with a goal"
  text: "{path} 中没有任务；请添加一个带 goal 的任务"

word.no_ids:
  from: "no task has an id; give each task one"
  text: "所有任务都没有 id；请为每个任务加上"

word.wanted_new_id:
  from: "an id that no other task has"
  text: "未被其他任务使用的 id"

word.wanted_seconds:
  from: "a number of seconds above 0 and at most {limit}"
  text: "大于 0 且不超过 {limit} 的秒数"

word.task_needs_tasks:
  from: "give --tasks FILE and --task ID together"
  text: "--tasks FILE 和 --task ID 必须同时提供"

word.needs_repo:
  from: "{flag} needs the repository; add --repo DIR"
  text: "{flag} 需要仓库；请加上 --repo DIR"

word.needs_retries:
  from: "give --tasks FILE and --task ID, or --retries N"
  text: "请提供 --tasks FILE 和 --task ID，或者 --retries N"

word.ledger_needs_file:
  from: "the ledger is kept beside the tasks file; save the tasks in a file and give its path"
  text: "台账保存在任务文件旁边；请把任务存成文件并给出路径"

word.ledger_damaged:
  from: "{place}: this line of the ledger is damaged; restore or remove it"
  text: "{place}：台账的这一行已损坏；请恢复或删除该行"

word.ledger_edited:
  from: "{place}: this line of the ledger was edited by hand; undo the edit, or remove the line and check the task again"
  text: "{place}：台账的这一行被手工改过；请撤销改动，或删除该行后重新检查任务"

word.ledger_newer:
  from: "{place}: the ledger has version {version}; update the skill"
  text: "{place}：台账的版本是 {version}；请更新本技能"

word.path_too_long:
  from: "the path {path} is over {limit} characters; shorten it"
  text: "路径 {path} 超过 {limit} 个字符；请缩短"

word.too_many_forms:
  from: "{path} has over {limit} forms; name the folder"
  text: "{path} 展开后超过 {limit} 种写法；请直接写目录"

word.needs_git:
  from: "--repo needs git; install it or leave --repo out"
  text: "--repo 需要 git；请安装 git，或去掉 --repo"

word.git_failed:
  from: "git {command} failed in {repo}; check the repository"
  text: "git {command} 在 {repo} 中执行失败；请检查仓库"

word.not_a_repository:
  from: "--repo {repo} is not a git work tree; name one, or leave --repo out"
  text: "--repo {repo} 不是 git 工作树；请指定工作树，或去掉 --repo"

word.unknown_commit:
  from: "--base {base} is not a commit in {repo}; name the one at which the work began"
  text: "--base {base} 不是 {repo} 中的提交；请指定工作开始时的提交"

word.broken_form:
  from: "the skill's form needs one heading for each of: {parts}"
  text: "本技能的报告模板必须为以下每一项各设一个标题：{parts}"

word.help_main:
  from: "Write briefs for workers, check their work, and decide on retries. Exit codes: 0 fine; 1 overlapping tasks, a malformed report or failed work; 2 bad input or usage."
  text: "为执行者生成任务说明，检查其成果，并决定是否重试。退出码：0 正常；1 任务重叠、报告不合格或成果未通过检查；2 输入或用法有误。"

word.help_brief:
  from: "turn tasks into briefs"
  text: "根据任务生成任务说明"

word.about_brief:
  from: "Print a JSON list with one brief for each task, and record your commit in the ledger. If the paths of two tasks overlap, print no brief and exit 1."
  text: "输出 JSON 列表，每个任务一份任务说明，并把你当前的提交记入台账。若两个任务的路径重叠，则不输出任务说明，退出码为 1。"

word.help_tasks:
  from: "a JSON list of tasks with id, goal, paths, verify and constraints; only goal is required; - reads standard input"
  text: "任务的 JSON 列表，键为 id、goal、paths、verify 和 constraints；只有 goal 必填；- 表示从标准输入读取"

word.help_brief_repo:
  from: "your checkout of the project; default: the current directory"
  text: "你的项目工作目录；默认为当前目录"

word.help_brief_task:
  from: "brief only this task; may be repeated"
  text: "只为该任务生成说明；可重复使用"

word.help_check:
  from: "check a worker's report and work"
  text: "检查执行者的报告和成果"

word.about_check:
  from: "Print the verdict: accept, review or recover. With --task, run the task's commands on a clean checkout and compare the diff with its paths. Exit 1 if there is a problem."
  text: "输出判定：accept、review 或 recover。加 --task 时，在干净的检出中运行任务的命令，并对照任务的路径检查实际改动。发现问题时退出码为 1。"

word.help_report:
  from: "the report; - reads standard input"
  text: "报告文件；- 表示从标准输入读取"

word.help_repo:
  from: "check the branch and the files against this git repository"
  text: "对照该 git 仓库核实分支和文件"

word.help_tasks_file:
  from: "your tasks file; the ledger is beside it"
  text: "你的任务文件；台账在它旁边"

word.help_task:
  from: "the id of the task"
  text: "任务的 id"

word.help_timeout:
  from: "the time limit of each command; default: {{ verify_seconds }}"
  text: "每条命令的时限；默认为 {{ verify_seconds }}"

word.help_base:
  from: "the commit at which the worker began"
  text: "执行者开始工作时的提交"

word.help_ui:
  from: "the task was a UI fix"
  text: "该任务是 UI 修复"

word.help_json:
  from: "print the result as JSON"
  text: "以 JSON 输出结果"

word.help_next:
  from: "decide what follows a failure"
  text: "决定失败之后怎么做"

word.about_next:
  from: "Print retry-narrower, retry-same, retry-other-model or abandon. With --task, each call records one failed attempt in the ledger."
  text: "输出 retry-narrower、retry-same、retry-other-model 或 abandon。加 --task 时，每调用一次就在台账中记一次失败的尝试。"

word.help_failure:
  from: "how the attempt failed"
  text: "这次尝试的失败类型"

word.help_retries:
  from: "without a ledger, the retries made so far; 0 after the first attempt"
  text: "没有台账时，填已重试的次数；首次尝试之后为 0"

word.help_evidence:
  from: "why a try past the limit will work"
  text: "超出上限后再试能够成功的依据"

word.help_fixed_model:
  from: "no other model can be chosen"
  text: "无法改用其他模型"

word.help_status:
  from: "show each task's base, attempts and verdicts"
  text: "显示每个任务的基准提交、尝试次数和判定"
