format: 1

title:
  from: "Autonomous loop"
  text: "自主循环"

summary:
  from: "Work alone on a long task within limits, and stop safely."
  text: "在既定限额内独立完成长任务，并安全停止。"

use_when:
  from: "Use when a task takes many rounds without check-ins, or when resuming such a task."
  text: "适用于需要多轮推进、中途不请示的任务，或恢复这类任务。"

table.decision.columns.key:
  from: "Decision"
  text: "决定"

table.decision.columns.advice:
  from: "What to do"
  text: "做法"

table.decision.continue.advice:
  from: "Start the next round at once."
  text: "立即开始下一轮。"

table.decision.focus.advice:
  from: "{{ focus_percent }}% of a limit is spent. Work only on the most valuable open criteria."
  text: "某项限额已用掉 {{ focus_percent }}%。集中精力达成剩余标准中最有价值的几项。"

table.decision.change-approach.advice:
  from: "The work has stalled. Drop this approach and find the cause."
  text: "工作已停滞。放下当前做法，查明原因。"

table.decision.wrap-up.advice:
  from: "{{ wrap_up_percent }}% is spent. Only verify, save and end safely."
  text: "已用掉 {{ wrap_up_percent }}%。只做验证、保存和安全收尾。"

table.decision.stop.advice:
  from: "Start nothing more. Give the user the output of `report`, with `--next TEXT` and `--needs TEXT` if the goal is not met."
  text: "不再开始任何工作。把 `report` 的输出交给用户；目标未达成时要加上 `--next TEXT` 和 `--needs TEXT`。"

table.stop.columns.key:
  from: "Reason"
  text: "原因"

table.stop.columns.meaning:
  from: "Meaning"
  text: "含义"

table.stop.columns.next:
  from: "To go on"
  text: "如何继续"

table.stop.state-mismatch.meaning:
  from: "The agreement, the record and the files do not match."
  text: "约定、记录与文件不一致。"

table.stop.state-mismatch.next:
  from: "Undo the difference and run `resume`, or have the user accept the reported changes to artifacts and run `resume --approved-by WHO`."
  text: "消除差异后运行 `resume`；或请用户认可已报告的产物变动，再运行 `resume --approved-by WHO`。"

table.stop.user-request.meaning:
  from: "The user asked to stop."
  text: "用户要求停止。"

table.stop.user-request.next:
  from: "Wait for the user's word, then run `resume --approved-by WHO`."
  text: "等用户同意继续，再运行 `resume --approved-by WHO`。"

table.stop.missing-authority.meaning:
  from: "The next action needs an approval that was not given."
  text: "下一步操作需要批准，但尚未获得。"

table.stop.missing-authority.next:
  from: "Get that approval, then run `resume --approved-by WHO`."
  text: "取得批准后运行 `resume --approved-by WHO`。"

table.stop.safety-unclear.meaning:
  from: "It is not clear that the next action is safe."
  text: "无法确认下一步操作是否安全。"

table.stop.safety-unclear.next:
  from: "Have the user judge the risk, then run `resume --approved-by WHO`."
  text: "请用户评估风险，再运行 `resume --approved-by WHO`。"

table.stop.goal-widened.meaning:
  from: "The work would widen the goal or needs a materially different decision."
  text: "继续下去会扩大目标，或需要做出明显不同于原约定的决策。"

table.stop.goal-widened.next:
  from: "Agree on a new run, or stay within the goal and run `resume --approved-by WHO`."
  text: "另行约定一次新的运行；或守住原目标并运行 `resume --approved-by WHO`。"

table.stop.complete.meaning:
  from: "Every criterion is met."
  text: "所有标准均已达成。"

table.stop.complete.next:
  from: "Nothing is left to do."
  text: "没有剩余工作。"

table.stop.blocker.meaning:
  from: "One blocker reached the limit of failures ({{ max_failures }})."
  text: "同一障碍的失败次数已达上限（{{ max_failures }}）。"

table.stop.blocker.next:
  from: "Have the user remove the blocker, then run `resume --approved-by WHO`."
  text: "请用户排除障碍，再运行 `resume --approved-by WHO`。"

table.stop.budget.meaning:
  from: "A limit is spent. That does not make the task complete."
  text: "某项限额已用完。这不代表任务已完成。"

table.stop.budget.next:
  from: "Get a new limit approved, then run `amend --limit NAME=VALUE --approved-by WHO`."
  text: "新限额获批后，运行 `amend --limit NAME=VALUE --approved-by WHO`。"

table.stall.columns.key:
  from: "Sign"
  text: "迹象"

table.stall.columns.meaning:
  from: "Meaning"
  text: "含义"

table.stall.no-progress.meaning:
  from: "Rounds in a row without verified progress: {{ idle_rounds }} or more."
  text: "至少连续 {{ idle_rounds }} 轮没有经过验证的进展。"

table.stall.same-error.meaning:
  from: "Rounds with the same unresolved error: {{ same_errors }} or more."
  text: "同一个未解决的错误至少在 {{ same_errors }} 轮中出现过。"

table.stall.quality-drop.meaning:
  from: "The results got markedly worse."
  text: "成果质量明显下降。"

table.stall.repetition.meaning:
  from: "Questions or actions repeat without new evidence."
  text: "没有新证据，却在重复同样的问题或操作。"

table.cause.columns.key:
  from: "Cause"
  text: "起因"

table.measure.columns.key:
  from: "Limit"
  text: "限额"

table.measure.columns.label:
  from: "Measure"
  text: "资源"

table.measure.rounds.label:
  from: "Rounds"
  text: "轮数"

table.measure.minutes.label:
  from: "Minutes"
  text: "耗时（分钟）"

table.measure.calls.label:
  from: "Tool calls"
  text: "工具调用"

table.measure.tokens.label:
  from: "Tokens"
  text: "Token 数"

table.measure.cost.label:
  from: "Cost"
  text: "费用"

word.heading_report:
  from: "Stop report"
  text: "停止报告"

word.heading_why:
  from: "Why the loop stopped"
  text: "停止原因"

word.heading_met:
  from: "Criteria met"
  text: "已达成的标准"

word.heading_unmet:
  from: "Criteria not met"
  text: "未达成的标准"

word.heading_changes:
  from: "What changed"
  text: "改动内容"

word.heading_attempts:
  from: "Failed attempts and rounds without progress"
  text: "失败的尝试与没有进展的轮次"

word.heading_decisions:
  from: "Decisions and assumptions"
  text: "决策与假设"

word.heading_open:
  from: "Open risks, blockers and approvals"
  text: "未决的风险、障碍与待批准事项"

word.heading_running:
  from: "Still running"
  text: "仍在运行"

word.heading_checkpoints:
  from: "Checkpoints and rollback"
  text: "检查点与回滚"

word.heading_resources:
  from: "Resources"
  text: "资源"

word.heading_next:
  from: "Next action"
  text: "下一步"

word.none:
  from: "None."
  text: "无。"

word.unknown:
  from: "unknown"
  text: "未知"

word.goal:
  from: "Goal: {goal}"
  text: "目标：{goal}"

word.goal_met:
  from: "The goal is met."
  text: "目标已达成。"

word.goal_unmet:
  from: "The goal is not met."
  text: "目标未达成。"

word.not_stopped:
  from: "The loop has not stopped."
  text: "循环尚未停止。"

word.criterion_met:
  from: "{id}: {text} (evidence from round {round}: {evidence})"
  text: "{id}：{text}（第 {round} 轮的证据：{evidence}）"

word.round_line:
  from: "Round {round}: {action}"
  text: "第 {round} 轮：{action}"

word.evidence_line:
  from: "Evidence: {text}"
  text: "证据：{text}"

word.error_line:
  from: "Error: {text}"
  text: "错误：{text}"

word.discard_line:
  from: "Discarded: {text}"
  text: "已放弃：{text}"

word.artifact_line:
  from: "Artifact: {text}"
  text: "产物：{text}"

word.risk_line:
  from: "Risk: {text}"
  text: "风险：{text}"

word.approval_line:
  from: "Approval needed: {text}"
  text: "需要批准：{text}"

word.running_line:
  from: "Still running: {text}"
  text: "仍在运行：{text}"

word.blocker_line:
  from: "Blocker: {text} (failures: {count})"
  text: "障碍：{text}（失败 {count} 次）"

word.criterion_line:
  from: "Open: {id}: {text}"
  text: "未达成：{id}：{text}"

word.next_line:
  from: "Next: {text}"
  text: "下一步：{text}"

word.late_round:
  from: "This round was recorded after a stop condition already held."
  text: "记录这一轮时，停止条件已经成立。"

word.resource_columns:
  from: "| Measure | Used | Limit | Share |"
  text: "| 资源 | 已用 | 限额 | 占比 |"

word.estimated:
  from: "{amount} (estimated)"
  text: "{amount}（估算）"

word.unreported:
  from: "{measure}: rounds without a figure: {count}. The real use may be higher."
  text: "{measure}：有 {count} 轮没有数据。实际用量可能更高。"

word.use_rounds:
  from: "{used} of {limit} rounds"
  text: "轮数 {used}/{limit}"

word.use_minutes:
  from: "{used} of {limit} minutes"
  text: "耗时 {used}/{limit} 分钟"

word.use_calls:
  from: "{used} of {limit} tool calls"
  text: "工具调用 {used}/{limit} 次"

word.use_tokens:
  from: "{used} of {limit} tokens"
  text: "Token 数 {used}/{limit}"

word.use_cost:
  from: "cost {used} of {limit}"
  text: "费用 {used}/{limit}"

word.use_unknown:
  from: "{measure}: unknown (limit: {limit})"
  text: "{measure}：未知（限额：{limit}）"

word.percent:
  from: "{number}%"
  text: "{number}%"

word.decimal_mark:
  from: "."
  text: "."

word.last_round:
  from: "The next round is the last. Take on only what you can finish, verify and save in it."
  text: "下一轮是最后一轮，只做能在这一轮内完成、验证并保存的事。"

word.close_hint:
  from: "Once a blocker is solved, add `--close KEY` to `record` or `report`."
  text: "障碍解决后，给 `record` 或 `report` 加上 `--close KEY`。"

word.stall_explained:
  from: "The work has stalled, and why the last approach failed is on record. Go on with the new approach, and do not return to the old one."
  text: "工作仍然停滞，上一种做法失败的原因已记录。请继续新的做法，不要回到旧做法。"

word.same_as_checkpoint:
  from: "Nothing differs from checkpoint {id}."
  text: "与检查点 {id} 没有差异。"

word.since_checkpoint:
  from: "Since checkpoint {id}:"
  text: "自检查点 {id} 以来："

word.path_added:
  from: "Added: {path}"
  text: "新增：{path}"

word.path_removed:
  from: "Removed: {path}"
  text: "删除：{path}"

word.path_changed:
  from: "Changed: {path}"
  text: "修改：{path}"

word.saved_copy:
  from: "saved copy: {path}"
  text: "保存的副本：{path}"

word.ask_state_mismatch:
  from: "To go on, have the difference undone, or accept the changed artifacts."
  text: "如需继续，请消除差异，或认可已变动的产物。"

word.ask_user_request:
  from: "The work goes on when you say so."
  text: "你同意后即可继续。"

word.ask_missing_authority:
  from: "To go on, give the approval that is needed."
  text: "如需继续，请给予所需的批准。"

word.ask_safety_unclear:
  from: "To go on, judge the risk and say whether the action may be taken."
  text: "如需继续，请评估风险，并告知能否执行该操作。"

word.ask_goal_widened:
  from: "To go on, agree on a new task, or confirm that the present goal stands."
  text: "如需继续，请另行约定新任务，或确认维持原目标。"

word.ask_complete:
  from: "Nothing is left to do."
  text: "没有剩余工作。"

word.ask_blocker:
  from: "To go on, remove the blocker and say so."
  text: "如需继续，请排除障碍后告知。"

word.ask_budget:
  from: "To go on, approve a higher limit."
  text: "如需继续，请批准更高的限额。"

word.amendment:
  from: "{name}: the limit changed from {old} to {new}, approved by {who}."
  text: "{name}：限额由 {old} 改为 {new}，批准方：{who}。"

word.approval_given:
  from: "Going on was approved by {who}."
  text: "已获准继续，批准方：{who}。"

word.average:
  from: "Average per round ({amounts})"
  text: "平均每轮用量（{amounts}）"

word.needs:
  from: "Going on would need: {text}"
  text: "继续所需的资源：{text}"

word.checkpoint_line:
  from: "Checkpoint {id}, after round {round}: {paths} (files: {files}). {good} {tested} To restore it: `rollback {id} --approved-by WHO`"
  text: "检查点 {id}（第 {round} 轮之后）：{paths}，共 {files} 个文件。{good}{tested}恢复方法：`rollback {id} --approved-by WHO`"

word.state_good:
  from: "The state was good: {evidence}."
  text: "已验证的状态：{evidence}。"

word.state_unchecked:
  from: "The state was not verified."
  text: "当时的状态未经验证。"

word.restore_tested:
  from: "Restoring was tested."
  text: "恢复已经过测试。"

word.restore_untested:
  from: "Restoring was not tested."
  text: "恢复未经测试。"

word.rescue_note:
  from: "Saved just before a rollback."
  text: "回滚前自动保存。"

word.rollback_line:
  from: "Rolled back to checkpoint {id}, approved by {who}. The replaced files are in checkpoint {rescue}."
  text: "已回滚到检查点 {id}，批准方：{who}。被替换的文件保存在检查点 {rescue}。"

word.rollback_unfinished:
  from: "The rollback to checkpoint {id} did not finish; run it again."
  text: "回滚到检查点 {id} 的操作没有完成，请重新运行。"

word.reopened:
  from: "To be verified again: {ids}"
  text: "需要重新验证：{ids}"

word.agreement_edited:
  from: "The agreement in {path} was changed. The record holds the frozen text; put it back."
  text: "{path} 中的约定被改动了。记录里存有冻结的原文，请还原。"

word.record_edited:
  from: "{path} was edited by hand. Undo the edit, or start a new run in another folder."
  text: "{path} 被手动修改过。请撤销修改，或在别的目录开始新的运行。"

word.artifact_changed:
  from: "{path} differs from the record (recorded: {recorded}; found: {found})."
  text: "{path} 与记录不符（记录：{recorded}；实际：{found}）。"

word.artifact_absent:
  from: "absent"
  text: "不存在"

word.started:
  from: "The agreement is frozen ({digest}). Run `gate` before each round."
  text: "约定已冻结（{digest}）。每轮开始前运行 `gate`。"

word.left_out:
  from: "The agreement does not state: {fields}. To add that, run `init` again with a new state folder."
  text: "约定中没有写明：{fields}。如需补充，请换一个状态目录重新运行 `init`。"

word.recorded:
  from: "Round {round} is recorded. Run `gate`."
  text: "第 {round} 轮已记录。请运行 `gate`。"

word.refused_round:
  from: "The loop is stopped, so no round was recorded."
  text: "循环已停止，本轮未记录。"

word.explain_stall:
  from: "The work had stalled. Record why the last approach failed with `--discard` and `--cause`."
  text: "此前工作已停滞。请用 `--discard` 和 `--cause` 记录上一种做法失败的原因。"

word.artifacts_match:
  from: "Artifacts that match the record: {count}. Run the checks behind the met criteria again before you rely on them."
  text: "与记录一致的产物：{count} 个。依赖已达成的标准之前，先重新运行相应的检查。"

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

section.start.title:
  from: "Start"
  text: "开始"

rule.agree:
  from: "Write the agreement: goal, scope, deliverables, exclusions, observable criteria, permissions and at least one limit. The agreement file and the state folder are exempt from the scope."
  text: "写下约定：目标、范围、交付物、排除项、可检验的完成标准、权限，以及至少一项限额。约定文件和状态目录不受范围限制。"

rule.init:
  from: "Freeze it with `python3 scripts/loop.py init agreement.json --state .loop`. Run every command below this way: in the project, with the script's path taken from this skill's folder, and with the same `--state`."
  text: "用 `python3 scripts/loop.py init agreement.json --state .loop` 冻结约定。下面的命令都这样运行：在项目目录中执行，脚本路径以本技能的目录为准，并带上同一个 `--state`。"

rule.restart:
  from: "After a restart, run `resume` instead. Trust the record over your memory, and check inherited work again."
  text: "重启之后改为运行 `resume`。以记录为准，不要凭记忆；接手的成果要重新检查。"

section.round.title:
  from: "Every round"
  text: "每一轮"

rule.gate:
  from: "Run `gate`, read the state that it prints, and obey its decision."
  text: "运行 `gate`，查看它输出的状态，并按它的决定行事。"

rule.pick:
  from: "Pick the smallest valuable action that advances a criterion. Estimate its cost, and keep a margin for saving and reporting."
  text: "在有助于达成某项标准的操作中，选规模最小且值得做的一个。先估算开销，并为保存和报告留出余量。"

rule.permit:
  from: "If it is in scope, allowed and reversible, act without asking. Run `checkpoint PATH...` before anything risky or large."
  text: "在范围之内、已获允许且可撤销的操作，直接做，不必请示。有风险或大规模的操作之前，先运行 `checkpoint PATH...`。"

rule.verify:
  from: "Verify with the narrowest reliable check."
  text: "用最有针对性的可靠检查来验证。"

rule.record:
  from: "Run `record --action TEXT --next TEXT` with this round's `--tokens`, `--calls` and `--cost`. Add `--progress EVIDENCE` only for a verified advance, `--met ID` for a criterion that it meets, and `--artifact PATH` for each result. Log a failed attempt as `--error KEY`, always with the same key for the same blocker, and add `--close KEY` once it is solved."
  text: "运行 `record --action TEXT --next TEXT`，并带上本轮的 `--tokens`、`--calls` 和 `--cost`。只有经过验证的进展才加 `--progress EVIDENCE`，由此达成的标准加 `--met ID`，每项产物加 `--artifact PATH`。失败的尝试用 `--error KEY` 记录，同一障碍始终用同一个键；障碍解决后加 `--close KEY`。"

section.bounds.title:
  from: "Stay within bounds"
  text: "守住边界"

rule.approval:
  from: "Get approval for all that the agreement lists under `needs_approval`, and for rollbacks and destructive, production, financial, credential or irreversible outside actions unless it grants exactly that."
  text: "约定中 `needs_approval` 列出的事项都要先获批准。回滚、破坏性操作、涉及生产环境、资金或凭据的操作，以及不可撤销的对外操作也一样，除非约定明确授予了该项权限。"

rule.stop-now:
  from: "Run `stop --reason KEY` at once on `user-request`, `missing-authority`, `safety-unclear` or `goal-widened`. A stop outranks every other rule."
  text: "一旦出现 `user-request`、`missing-authority`、`safety-unclear` 或 `goal-widened`，立即运行 `stop --reason KEY`。停止优先于其他所有规则。"

rule.failure-cap:
  from: "The loop ends when one error key reaches the limit of failures ({{ max_failures }}). Its count never resets."
  text: "同一个错误键的失败次数达到上限（{{ max_failures }}）时，循环结束。计数永不清零。"

rule.binding:
  from: "Never edit the agreement or the record, and never evade, reset or reinterpret a limit. A spent budget is not a finished task."
  text: "绝不修改约定或记录，绝不规避、重置或曲解限额。预算用完不等于任务完成。"

section.agreement.title:
  from: "Task agreement"
  text: "任务约定"

section.agreement.copy_when:
  from: "you write the agreement"
  text: "撰写约定"

section.agreement.text:
  from: |
    Keep it short, and clear enough for another agent who knows nothing of this session. Save it
    as `agreement.json` and replace each part in angle brackets.

    ```json
    {
      "goal": "<the outcome, in one sentence>",
      "scope": ["<what may be changed>"],
      "deliverables": ["<what is handed over>"],
      "exclusions": ["<what is not part of the task>"],
      "criteria": [
        {"id": "tests", "text": "<an artifact, passing check or verified result>"},
        {"id": "docs", "text": "<another one>", "after": ["tests"]}
      ],
      "allowed": ["<reversible actions that need no approval>"],
      "needs_approval": ["<destructive, production, financial, credential or external actions>"],
      "dependencies": ["<what the work relies on>"],
      "assumptions": ["<what is taken as given>"],
      "sources": ["<what settles a doubt>"],
      "limits": {"rounds": 10, "minutes": 60, "calls": 200, "tokens": 500000, "cost": 5}
    }
    ```

    `after` is optional and names a criterion's prerequisites. Take the limits from the user, and
    drop those that you do not need. The one with the highest share used governs. The script counts
    rounds and wall time itself; its clock rests while the loop is stopped.
  text: |
    写得简短，但要让对本次会话一无所知的另一个智能体也能照着做。保存为 `agreement.json`，并替换尖括号中的内容。

    ```json
    {
      "goal": "<用一句话写明要达到的结果>",
      "scope": ["<可以改动什么>"],
      "deliverables": ["<要交付什么>"],
      "exclusions": ["<哪些不属于本任务>"],
      "criteria": [
        {"id": "tests", "text": "<一项产物、通过的检查或经过验证的结果>"},
        {"id": "docs", "text": "<另一项标准>", "after": ["tests"]}
      ],
      "allowed": ["<无需批准的可撤销操作>"],
      "needs_approval": ["<破坏性的、涉及生产环境、资金、凭据或对外的操作>"],
      "dependencies": ["<工作依赖什么>"],
      "assumptions": ["<视为成立的前提>"],
      "sources": ["<有疑问时以什么为准>"],
      "limits": {"rounds": 10, "minutes": 60, "calls": 200, "tokens": 500000, "cost": 5}
    }
    ```

    `after` 可省略，用来列出某项标准的前置条件。限额以用户的要求为准，不需要的可以删掉。已用占比最高的那一项起决定作用。轮数和实际耗时由脚本自己统计；循环停止期间不计时。

section.stalls.title:
  from: "Break a stall"
  text: "工作停滞时"

section.stalls.read_when:
  from: "the work stalls, gets worse or repeats itself"
  text: "工作停滞、质量下降或原地重复"

rule.own-signs:
  from: "`gate` sees the first two signs. Judge the others after every round, and add `--stall KEY` to `record`."
  text: "`gate` 能发现前两种迹象。其余的要你在每轮之后自己判断，并给 `record` 加上 `--stall KEY`。"

rule.compare:
  from: "Pause the approach and run `compare [ID]`. It lists what differs from the last good checkpoint, with saved copies for `diff`. Then repeat the check that showed that state to be good. Without a checkpoint, compare with the evidence of the last round that advanced."
  text: "暂停当前做法，运行 `compare [ID]`。它会列出与最近一个已验证检查点的差异，并给出可供 `diff` 使用的副本。然后重做当时验证该状态的检查。没有检查点时，就与最近一轮有进展时的证据比较。"

rule.cause:
  from: "Name the cause: `missing-information`, `missing-permission`, `environment-fault`, `false-assumption` or `ineffective-strategy`."
  text: "判定起因：`missing-information`、`missing-permission`、`environment-fault`、`false-assumption` 或 `ineffective-strategy`。"

rule.no-duplicate:
  from: "Make sure that the earlier attempt has ended before you start another."
  text: "确认上一次尝试已经结束，再开始新的尝试。"

rule.differ:
  from: "Choose a substantially different diagnosis or a smaller test. Record that round with `--cause KEY` and `--discard TEXT`, which says why the old approach failed."
  text: "换一种有实质区别的诊断方法，或做一个更小的试验。记录这一轮时加上 `--cause KEY` 和 `--discard TEXT`，后者写明旧做法为何失败。"

rule.unblock:
  from: "If the blocker ends the loop, keep the artifacts, and name the smallest decision or outside change that would unblock the work."
  text: "如果障碍导致循环结束，就保留产物，并指出能解除障碍的最小决策或外部条件变化。"

section.checkpoints.title:
  from: "Checkpoints and rollback"
  text: "检查点与回滚"

section.checkpoints.read_when:
  from: "you take a checkpoint or need to roll back"
  text: "创建检查点或需要回滚"

rule.when-checkpoint:
  from: "Take a checkpoint before risky writes, large changes, migrations, destructive steps and actions with major outside effects."
  text: "在有风险的写入、大规模改动、迁移、破坏性步骤以及有重大外部影响的操作之前，先创建检查点。"

rule.two-facts:
  from: "Add `--good EVIDENCE` only when a check shows that the state is good, and `--note TEXT` to say what it holds. Whether it restores is a separate fact: the script tries that in a scratch folder, unless you pass `--no-restore-test`."
  text: "只有检查表明状态良好时才加 `--good EVIDENCE`；用 `--note TEXT` 说明其中的内容。能否恢复是另一回事：脚本会在临时目录里试着恢复一次，除非你传入 `--no-restore-test`。"

rule.not-a-backup:
  from: "A checkpoint holds up to {{ checkpoint_mb }} MB of files, folders and links. It leaves out `.git`, the state folder, the agreement, and what links inside it point to. It cannot undo anything in a live database or remote service, so never call it a backup of those."
  text: "一个检查点最多保存 {{ checkpoint_mb }} MB 的文件、目录和链接，不含 `.git`、状态目录、约定，以及其中链接所指向的内容。它无法撤销运行中的数据库或远程服务里的任何改动，所以绝不要称它为这些东西的备份。"

rule.when-rollback:
  from: "Roll back when a change causes a regression, corrupts state, breaks a criterion or reduces safety. Record the failed round and its evidence first."
  text: "改动造成回归、损坏状态、破坏某项标准或降低安全性时，就回滚。回滚前先记录失败的这一轮及其证据。"

rule.rollback:
  from: "Run `rollback [ID] --approved-by WHO`, naming the user or the clause of the agreement that grants it. With neither, stop for `missing-authority`. Without an ID it takes the last good checkpoint, or the last one if none is marked good."
  text: "运行 `rollback [ID] --approved-by WHO`，写明批准的用户或约定中授权的条款。两者都没有，就以 `missing-authority` 停止。不给 ID 时，回到最近一个已验证的检查点；若都未经验证，则回到最近的一个。"

rule.rescue:
  from: "Rollback also removes files added since. It first saves all that it replaces as a new checkpoint, so use that for diagnosis. Rounds and spent budget stay on record; criteria met since then open again. Check the restored state in the next round."
  text: "回滚也会删除此后新增的文件。它会先把所有将被替换的内容存为一个新的检查点，可用于诊断。已记录的轮次和已用的预算不变；此后达成的标准重新变为未达成。下一轮要检查恢复后的状态。"

section.stopping.title:
  from: "Stop and go on"
  text: "停止与继续"

section.stopping.read_when:
  from: "the loop has stopped or `resume` finds a mismatch"
  text: "循环已停止或 `resume` 发现不一致"

rule.record-first:
  from: "Record the round in hand before you run `stop`, and explain the stop with `--detail TEXT`. A stopped loop takes no further round."
  text: "运行 `stop` 之前先记录手头这一轮，并用 `--detail TEXT` 说明停止的缘由。已停止的循环不再接受新的轮次。"

rule.report:
  from: "If the goal is not met, run `report --next TEXT --needs TEXT` with the exact next step of the work, and with the approval and resources that you need from the user to go on. `report --close TEXT` drops a blocker, risk, approval or job that has ended."
  text: "目标未达成时，运行 `report --next TEXT --needs TEXT`，分别写明下一步具体要做什么，以及继续下去需要用户提供的批准和资源。`report --close TEXT` 可移除已了结的障碍、风险、批准事项或作业。"

rule.mismatch:
  from: "On a mismatch, leave both the record and the files as they are, halt the work that depends on them, and report the difference."
  text: "发现不一致时，记录和文件都保持原样，暂停依赖它们的工作，并报告差异。"

rule.real-approval:
  from: "Pass `--approved-by` only for an approval that was really given. The value in `amend` is the new total."
  text: "只有确实获得了批准，才可传入 `--approved-by`。`amend` 中的值是新的总限额。"

section.recording.title:
  from: "Keep the record complete"
  text: "保持记录完整"

section.recording.read_when:
  from: "a round brings a decision, risk, estimate or background job"
  text: "某一轮涉及决策、风险、估算或后台作业"

section.recording.text:
  from: |
    Add these to `record`. Those that take a text or an ID may be repeated.

    | Option | Records |
    |---|---|
    | `--decision TEXT` | A choice and its reason |
    | `--assumption TEXT` | What you took as given |
    | `--risk TEXT` | An open risk |
    | `--needs-approval TEXT` | An approval that later work will need |
    | `--running TEXT` | A job that is still running |
    | `--close TEXT` | The end of a risk, approval, job or blocker, by its exact text |
    | `--unmet ID` | A criterion that no longer holds |
    | `--estimated` | That this round's amounts are estimates; err on the high side |

    An amount that you leave out counts as unknown, and the report says so. `gate` and `resume`
    take `--json`, and exit 1 when the loop must stop. Exit 2 means bad input and unchanged state.
  text: |
    把这些选项加到 `record` 上。带文本或 ID 的选项可以重复使用。

    | 选项 | 记录的内容 |
    |---|---|
    | `--decision TEXT` | 一项选择及其理由 |
    | `--assumption TEXT` | 你视为成立的前提 |
    | `--risk TEXT` | 一项未决的风险 |
    | `--needs-approval TEXT` | 后续工作需要的批准 |
    | `--running TEXT` | 仍在运行的作业 |
    | `--close TEXT` | 某项风险、批准、作业或障碍已了结，须写出其原文 |
    | `--unmet ID` | 不再成立的标准 |
    | `--estimated` | 本轮的用量是估算值；宁可估高 |

    没有填写的用量算作未知，报告中会注明。`gate` 和 `resume` 支持 `--json`，循环必须停止时退出码为 1。退出码 2 表示输入有误，状态未变。

section.by-hand.title:
  from: "Keep the rules by hand"
  text: "手动遵守规则"

section.by-hand.read_when:
  from: "no script can run"
  text: "无法运行脚本"

rule.hand-record:
  from: "Keep one state file, outside anything that you might roll back. Put the agreement at its top and never change that part; add an approved new limit below it, and only while stopped."
  text: "只维护一个状态文件，放在任何可能被回滚的内容之外。把约定写在文件开头，这部分永不修改；获批的新限额追加在其下方，且只能在停止期间追加。"

rule.hand-round:
  from: "After each round, add the action, evidence, artifacts, error key and use of each limit. Keep current the open criteria, next action, decisions, assumptions, discarded approaches, risks, approvals, running jobs and last good checkpoint. Write a new file and rename it over the old one."
  text: "每轮之后，追加操作、证据、产物、错误键和各项限额的用量。及时更新未达成的标准、下一步、决策、假设、已放弃的做法、风险、批准、运行中的作业和最近一个已验证的检查点。先写新文件，再重命名覆盖旧文件。"

rule.hand-gate:
  from: "Before each round, take the first decision that applies. `stop`: a stop reason holds, a limit is spent, or one error key has {{ max_failures }} failures. `wrap-up`: a limit is at {{ wrap_up_percent }}%. `change-approach`: a stall sign holds. `focus`: a limit is at {{ focus_percent }}%; write a warning into the file. Otherwise `continue`."
  text: "每轮之前，取第一个适用的决定。`stop`：某个停止原因成立、某项限额用完，或同一个错误键已失败 {{ max_failures }} 次。`wrap-up`：某项限额已用到 {{ wrap_up_percent }}%。`change-approach`：出现停滞迹象。`focus`：某项限额已用到 {{ focus_percent }}%，同时在文件里写下警告。否则为 `continue`。"

rule.hand-checkpoint:
  from: "For a checkpoint, commit or copy the files. Note what it holds, how to restore it, whether the state was good, and whether you tried restoring it."
  text: "创建检查点时，提交或复制相关文件。记下其中的内容、恢复方法、当时状态是否通过验证，以及是否试过恢复。"

rule.hand-resume:
  from: "After a restart, compare the artifacts with the file. If they match, go on at the first open criterion whose prerequisites check out; if not, stop."
  text: "重启之后，对照状态文件核对产物。一致就从第一个前置条件已核实的未达成标准继续；不一致就停止。"

section.stop-report.title:
  from: "{{ heading_report }}"
  text: "{{ heading_report }}"

section.stop-report.copy_when:
  from: "you report without the script"
  text: "不用脚本写报告"

section.stop-report.text:
  from: |
    ## {{ heading_why }}

    The stop reason, and whether the goal is met.

    ## {{ heading_met }}

    Each with its evidence.

    ## {{ heading_unmet }}

    Each that is still open.

    ## {{ heading_changes }}

    The verified advances and the artifacts.

    ## {{ heading_attempts }}

    What was tried, and why it failed.

    ## {{ heading_decisions }}

    What a successor has to know.

    ## {{ heading_open }}

    Each with its present state.

    ## {{ heading_running }}

    Jobs that have not ended.

    ## {{ heading_checkpoints }}

    What each checkpoint holds, how to restore it, whether that was tested, and any rollback.

    ## {{ heading_resources }}

    Use against each limit. Mark estimates and unknown amounts.

    ## {{ heading_next }}

    The exact action or approval that is needed, and the resources that going on would take.
  text: |
    ## {{ heading_why }}

    停止的原因，以及目标是否达成。

    ## {{ heading_met }}

    逐项列出，并附证据。

    ## {{ heading_unmet }}

    逐项列出仍未达成的标准。

    ## {{ heading_changes }}

    经过验证的进展和产物。

    ## {{ heading_attempts }}

    试过什么，为何失败。

    ## {{ heading_decisions }}

    接手者必须知道的事。

    ## {{ heading_open }}

    逐项列出，并注明现状。

    ## {{ heading_running }}

    尚未结束的作业。

    ## {{ heading_checkpoints }}

    每个检查点的内容、恢复方法、恢复是否经过测试，以及发生过的回滚。

    ## {{ heading_resources }}

    各项限额的用量。标明估算值和未知的用量。

    ## {{ heading_next }}

    所需的确切操作或批准，以及继续所需的资源。

file.scripts/loop.py:
  from: "Keeps the record and enforces the limits."
  text: "维护记录并强制执行限额。"
