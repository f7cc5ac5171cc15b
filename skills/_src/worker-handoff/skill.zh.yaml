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
  from: "This is the contract between you, the lead, and your workers. It does not govern your own work. Delegate changes across files, fixes that can be verified alone, ready plans and large refactors."
  text: "这是你（负责人）与执行者之间的约定，不约束你自己的工作方式。适合委派的有：跨文件改动、可单独验证的修复、现成的方案和大型重构。"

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
  from: "No end-to-end check, as in a pure refactor or a broken environment"
  text: "没有端到端检查，例如纯重构或环境不可用"

table.next.columns.key:
  from: "Next"
  text: "下一步"

table.next.columns.advice:
  from: "What to do"
  text: "做法"

table.next.accept.advice:
  from: "Merge it with the other accepted work."
  text: "与其他已接受的成果一起合并。"

table.next.review.advice:
  from: "Send it to a code reviewer first."
  text: "先交给代码评审者。"

table.next.recover.advice:
  from: "Have a malformed report corrected. Otherwise read its notes, then retry, repair or clarify."
  text: "报告不合格就退回修改；否则先读其备注，再重试、修补或澄清。"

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
  from: "Retry unchanged."
  text: "原样重试。"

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

word.conduct:
  from: |-
    - Follow these rules and the task's limits. The goal names the outcome; the method is yours.
    - Work in the worktree and on the branch that you were given, and commit there before you report.
    - Read before you edit. Make the smallest change that works, in the project's style.
    - Leave no placeholder, and no "not implemented" throw outside an explicit assertion helper.
    - Give new code tests and docs. Give a UI fix a screenshot or recording.
    - Run the tests, the linter and the type checker in the terminal.
    - List under Checks what covers your change. Describe under Notes any failure that was there
      before your work and lies outside your paths.
    - Hold the plan against the code. Report a gap; never patch it quietly.
    - Stop and report `blocked`, so that a planner or architect can reassess, when an assumption of
      the plan is false, a product or architecture decision comes up, the scope grows markedly, or
      configuration, CI or infrastructure would have to change beyond what the task names.
    - Never fake a result. Choose the level by the checks that really ran.
  text: |
    - 遵守这些规则和任务的限制。目标只规定结果，方法由你决定。
    - 在指定给你的工作树和分支上工作，提交改动之后再写报告。
    - 先读再改。按项目的风格，做能解决问题的最小改动。
    - 不留占位代码；除明确的断言辅助函数外，不要抛出“未实现”异常。
    - 新代码要带测试和文档。UI 修复要附截图或录屏。
    - 在终端里运行测试、lint 和类型检查。
    - “检查”一节只列覆盖本次改动的检查。动手之前就存在、且不在你路径范围内的失败，写在“备注”里。
    - 对照代码核实方案。发现缺口就上报，不要悄悄补上。
    - 遇到以下情况就停下并报告 `blocked`，交由规划者或架构师重新评估：方案的某个假设不成立；需要做产品或架构决策；范围明显扩大；必须改动任务未提及的配置、CI 或基础设施。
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

word.decimal_mark:
  from: "."
  text: "."

word.advice_malformed:
  from: "Have the problems below corrected, then check the report again."
  text: "让执行者改正下列问题，然后重新检查报告。"

word.advice_partial:
  from: "Read the report's notes. Continue sound work as a new task; otherwise ask `next` about a retry."
  text: "先读报告的备注。成果可靠就作为新任务继续；否则用 `next` 判断是否重试。"

word.advice_blocked:
  from: "Read the report's notes. Take a real block to whoever can decide it; after a fault, ask `next` about a retry."
  text: "先读报告的备注。真正的阻塞交给有权决定的人；若是故障，用 `next` 判断是否重试。"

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

word.with_colon:
  from: "{first}: {second}"
  text: "{first}：{second}"

word.with_brackets:
  from: "{first} ({second})"
  text: "{first}（{second}）"

word.with_comma:
  from: "{first}, {second}"
  text: "{first}、{second}"

word.with_semicolon:
  from: "{first}; {second}"
  text: "{first}；{second}"

word.with_space:
  from: "{first} {second}"
  text: "{first}{second}"

section.dispatch.title:
  from: "Hand out the work"
  text: "派发工作"

rule.plan-first:
  from: "Have a planner split a large job first. Planner, reviewer and architect are roles: use an installed skill for one, or else a fresh worker."
  text: "大任务先交给规划者拆分。规划者、评审者和架构师都是角色：装有相应技能就用它，否则另派一个新的执行者。"

rule.isolate:
  from: "Give each worker that edits files its own worktree and branch (`git worktree add -b BRANCH DIR`), and name both in its constraints."
  text: "为每个要改文件的执行者单独建一个工作树和分支（`git worktree add -b BRANCH DIR`），并把两者写进它的约束。"

rule.tasks:
  from: "Write `tasks.json` as `[{\"goal\": \"...\", \"paths\": [\"src/api/\"], \"constraints\": [\"...\"]}]`. Each goal is a concrete outcome that needs no questions; `paths` is all that the worker may change. Keep this file and the reports outside the repository."
  text: "按 `[{\"goal\": \"...\", \"paths\": [\"src/api/\"], \"constraints\": [\"...\"]}]` 的格式写 `tasks.json`。每个目标都是无需追问的具体结果；`paths` 是执行者可以改动的全部范围。该文件和各份报告都要保存在仓库之外。"

rule.brief:
  from: "In the project, run `python3 scripts/handoff.py brief tasks.json` with the full path of each file. Exit 1 means that two tasks overlap: separate their paths or brief them in turn."
  text: "在项目目录中运行 `python3 scripts/handoff.py brief tasks.json`，两个文件都用完整路径。退出码 1 表示两个任务重叠：把路径分开，或先后派发。"

rule.send:
  from: "Pass each printed `goal` and `context` whole to your host's delegation tool. Where you can, grant only the tools that the task needs."
  text: "把输出的每组 `goal` 和 `context` 完整传给宿主的委派工具。条件允许时，只授予任务所需的工具。"

rule.order:
  from: "Send independent tasks together. For a dependent task, wait for the earlier report and build on its branch and results."
  text: "互不依赖的任务一起派发。有依赖的任务要等前一份报告，再基于其分支和结果派发。"

section.judge.title:
  from: "Judge every report"
  text: "审核每份报告"

rule.check:
  from: "Save the report and run `python3 scripts/handoff.py check report.md --repo PROJECT`. Exit 1 means malformed. Add `--ui` for a UI fix, which needs a live check or a review."
  text: "保存报告并运行 `python3 scripts/handoff.py check report.md --repo PROJECT`。退出码 1 表示报告不合格。UI 修复要加 `--ui`，它必须经过实机验证或评审。"

rule.close:
  from: "Confirm the measurements, note the branch, and accept, reject or merge each follow-up."
  text: "核实度量，记下分支，并对每项后续任务决定接受、拒绝还是合并。"

rule.retry-cap:
  from: "Take a real block to whoever can decide it. After a failure, get the action from `python3 scripts/handoff.py next --failure MODE --retries N`. Abandon a task once its retries are used up (limit: {{ max_retries }})."
  text: "真正的阻塞要交给有权决定的人。失败之后，用 `python3 scripts/handoff.py next --failure MODE --retries N` 确定动作。重试次数用完就放弃该任务（上限：{{ max_retries }}）。"

rule.integrate:
  from: "Merge the accepted branches and run the whole test suite once on the result; a failure there is a new task. Then remove their worktrees, and tell the user what was merged and what was abandoned."
  text: "合并已接受的分支，并在合并结果上运行一次完整的测试套件；若有失败，另立新任务处理。然后删除这些分支的工作树，告诉用户合并了什么、放弃了什么。"

section.levels.title:
  from: "Verification levels"
  text: "验证级别"

section.recovery.title:
  from: "Recover from a failure"
  text: "从失败中恢复"

section.recovery.read_when:
  from: "a worker crashed or did not report success"
  text: "执行者崩溃或未报告成功"

rule.clarify:
  from: "A missing decision, a missing permission or a false plan is a real block, and no retry mends it. Ask the user, a planner or an architect."
  text: "缺少决策、缺少权限或方案有误都是真正的阻塞，重试解决不了。去问用户、规划者或架构师。"

rule.leftovers:
  from: "Make sure that a failed worker has ended, then inspect its worktree with `git status` and `git diff`. Commit the edits that are sound and revert its others before anyone goes on there."
  text: "先确认失败的执行者已经退出，再用 `git status` 和 `git diff` 查看它的工作树。提交其中可靠的改动，撤销它的其余改动，之后才能让别人接手。"

rule.repair:
  from: "When `partial` work is sound and brought the goal closer, keep its branch and brief a worker on the rest. That is a new task and no retry."
  text: "如果 `partial` 的成果可靠且确有进展，就保留其分支，把剩余部分派给执行者。这是新任务，不算重试。"

rule.continue-branch:
  from: "Before a worker continues a kept branch, note its tip (`git rev-parse BRANCH`). Pass that to `check` as `--base REF`, or the earlier files count as not listed."
  text: "让执行者在保留的分支上继续之前，先记下该分支的最新提交（`git rev-parse BRANCH`）。运行 `check` 时用 `--base REF` 传入，否则此前改动的文件会被判为漏报。"

rule.when-next:
  from: "`next` is for an attempt that failed: a crash, no report, or `partial` with nothing worth keeping. Each further attempt at that task is a retry, even a narrower one."
  text: "`next` 用于失败的尝试：崩溃、没有报告，或报告了 `partial` 却没有值得保留的成果。此后对该任务的每次尝试都算重试，缩小范围的也算。"

rule.assign-mode:
  from: "Pick the failure mode from the table yourself."
  text: "失败类型由你对照下表判定。"

rule.assign-mode.why:
  from: "A crashed worker reports nothing."
  text: "崩溃的执行者不会提交任何报告。"

rule.count-retries:
  from: "`--retries` counts the retries made so far, so it is 0 after the first attempt. Within the general limit, `unknown` has its own: {{ unknown_retries }}."
  text: "`--retries` 是已经重试的次数，首次尝试之后为 0。在总上限之内，`unknown` 另有自己的上限：{{ unknown_retries }}。"

rule.past-limit:
  from: "Go past a limit only with specific evidence that the next try will work. Pass it as `--evidence TEXT` and write it into your plan."
  text: "只有具体证据表明下一次会成功，才可超出上限。用 `--evidence TEXT` 传入证据，并把它写进计划。"

rule.fixed-model:
  from: "Add `--fixed-model` where you cannot choose a worker's model; `tool-error` is then retried narrower."
  text: "无法为执行者选择模型时加上 `--fixed-model`，此时 `tool-error` 改为缩小范围重试。"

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
  from: |
    `GOAL` and `CONTEXT` stand for the two fields of one brief. Workers see nothing else of your
    session.

    ## Hermes

    ```text
    delegate_task(goal=GOAL, context=CONTEXT)
    delegate_task(tasks=[{"goal": GOAL_A, "context": CONTEXT_A}, {"goal": GOAL_B, "context": CONTEXT_B}])
    ```

    The printed list fits `tasks` as it is. By default a call takes at most 3 tasks, so send more
    in batches. Leave `role` at `leaf`. Hermes 0.19 has no `toolsets` argument and no choice of
    model per call.

    ## Claude Code

    ```text
    Agent(subagent_type="general-purpose", description=SHORT_TITLE, prompt=CONTEXT)
    ```

    For parallel work, put several calls into one message. Older releases call the tool `Task`.
    The subagent type sets the tools, and `model` sets the model.

    ## Codex

    ```text
    spawn_agent(message=CONTEXT)
    ```

    For parallel work, spawn every agent before you call `wait_agent`. Some releases also ask
    for a `task_name`.
  text: |
    `GOAL` 和 `CONTEXT` 代表一份任务说明的两个字段。除此之外，执行者看不到你会话中的任何内容。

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
    spawn_agent(message=CONTEXT)
    ```

    要并行，就先启动全部智能体，再调用 `wait_agent`。有些版本还要求提供 `task_name`。

section.checking.title:
  from: "How the script decides"
  text: "脚本如何判定"

section.checking.read_when:
  from: "a result of the script surprises you"
  text: "脚本的结果出乎意料"

rule.overlap:
  from: "Paths are relative to the current directory, and a folder covers all that is in it. Globs overlap when one file could match both. Give a read-only task `\"paths\": []`. A task without `paths` may change any file and is not checked for overlap."
  text: "路径相对于当前目录，目录涵盖其中的全部内容。只要可能有一个文件同时匹配，两个通配模式就算重叠。只读任务写 `\"paths\": []`。没有 `paths` 的任务可以改动任何文件，也不参与重叠检查。"

rule.malformed:
  from: "A report is malformed when it lacks a status, branch, summary, measurements or level, or when it claims `success` beside a failed check or a false comparison."
  text: "报告缺少状态、分支、所做工作、度量或验证级别，或者在有检查失败、比较不成立时仍声称 `success`，即为不合格。"

rule.git:
  from: "With `--repo`, a branch or file list that git contradicts is malformed too, and so is `success` with listed files that are not committed. A branch with no change goes to review. Files are compared from where the branch began; `--base REF` names another start. Leave `--repo` out where there is no git repository."
  text: "使用 `--repo` 时，分支或文件列表与 git 不符也算不合格；声称 `success` 而列出的文件尚未提交，同样不合格。没有任何改动的分支要送去评审。文件从分支的起点开始比对；`--base REF` 可指定别的起点。没有 git 仓库就不要加 `--repo`。"

rule.ui:
  from: "Where no changed file is known, those that the summary names count. A changed file with one of these endings implies `--ui`: {{ ui_suffixes }}"
  text: "无从得知改了哪些文件时，以“所做工作”中提到的文件为准。改动文件的后缀属于下列之一时，视同加了 `--ui`：{{ ui_suffixes }}"

rule.json:
  from: "`check` and `next` take `--json`. In its output, `problems` make a report malformed and `notes` do not."
  text: "`check` 和 `next` 支持 `--json`。输出中的 `problems` 会使报告不合格，`notes` 则不会。"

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

file.scripts/handoff.py:
  from: "Writes briefs, checks reports and decides on retries."
  text: "生成任务说明、检查报告并决定是否重试。"
