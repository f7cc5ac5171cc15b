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
  from: "Start nothing more. Give the user the stop report."
  text: "不再开始任何工作。把停止报告交给用户。"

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
  text: "同一阻塞问题的失败次数已达上限（{{ max_failures }}）。"

table.stop.blocker.next:
  from: "Have the user remove the blocker, then run `resume --approved-by WHO`."
  text: "请用户解决阻塞问题，再运行 `resume --approved-by WHO`。"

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
  from: "At least {{ idle_rounds }} rounds in a row brought no verified progress."
  text: "至少连续 {{ idle_rounds }} 轮没有经过验证的进展。"

table.stall.same-error.meaning:
  from: "The same unresolved error came up in at least {{ same_errors }} rounds."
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

table.host.columns.key:
  from: "Host"
  text: "宿主"

table.host.columns.folder:
  from: "Folder in the project"
  text: "项目中的目录"

table.host.columns.file:
  from: "Settings file that the hooks go into"
  text: "写入钩子的设置文件"

table.stop.out-of-scope.meaning:
  from: "Files outside the agreed scope have changed. Undo that, or get the user's approval."
  text: "约定范围之外的文件有改动。请撤销，或请用户批准。"

table.stop.out-of-scope.next:
  from: "Undo the changes, in commits too, and run `gate`. Or have the user approve them, and run `resume --approved-by WHO`."
  text: "撤销这些改动（包括已提交的），再运行 `gate`；或请用户批准，再运行 `resume --approved-by WHO`。"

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
  text: "未决的风险、阻塞问题与待批准事项"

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
  from: "Claimed: {id}: {text} (the agent's evidence from round {round}: {evidence})"
  text: "仅自述：{id}：{text}（智能体在第 {round} 轮给出的证据：{evidence}）"

word.round_line:
  from: "Round {round}: {action}"
  text: "第 {round} 轮：{action}"

word.gained_line:
  from: "Met: {text}"
  text: "已达成：{text}"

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
  text: "阻塞问题：{text}（失败 {count} 次）"

word.criterion_line:
  from: "Open: {text}"
  text: "未达成：{text}"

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
  from: "Once a blocker is solved, add `--close KEY` to `record` or `report`. All blockers close by themselves when every criterion is met."
  text: "阻塞问题解决后，给 `record` 或 `report` 加上 `--close KEY`。所有标准都达成后，阻塞问题会自动关闭。"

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
  text: "如需继续，请解决阻塞问题后告知。"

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
  from: "The agreement is frozen ({digest}). Run `gate`, then start the first round."
  text: "约定已冻结（{digest}）。请运行 `gate`，然后开始第一轮。"

word.left_out:
  from: "The agreement does not state: {fields}. Where it is silent, keep to what the user asked for."
  text: "约定中没有写明：{fields}。未写明之处以用户的要求为准。"

word.recorded:
  from: "Round {round} is recorded."
  text: "第 {round} 轮已记录。"

word.refused_round:
  from: "The loop is stopped, so no round was recorded."
  text: "循环已停止，本轮未记录。"

word.explain_stall:
  from: "The work had stalled. Record why the last approach failed with `--discard` and `--cause`."
  text: "此前工作已停滞。请用 `--discard` 和 `--cause` 记录上一种做法失败的原因。"

word.artifacts_match:
  from: "Artifacts that match the record: {count}."
  text: "与记录一致的产物：{count} 个。"

word.stop_hint:
  from: "Print it with `report`. If the goal is not met, add `--next TEXT` and `--needs TEXT`."
  text: "用 `report` 输出报告。目标未达成时，加上 `--next TEXT` 和 `--needs TEXT`。"

word.criterion_checked:
  from: "Checked: {id}: {text} (`{evidence}` passed; met in round {round})"
  text: "已检查：{id}：{text}（`{evidence}` 已通过；第 {round} 轮达成）"

word.only_claimed:
  from: "These criteria have no check and are only claimed by the agent: {ids}."
  text: "以下标准没有检查命令，仅凭智能体自述：{ids}。"

word.check_passed:
  from: "The check of {id} passed: `{command}`"
  text: "{id} 的检查已通过：`{command}`"

word.check_failed:
  from: "The check of {id} failed with exit code {code}: `{command}`"
  text: "{id} 的检查未通过，退出码为 {code}：`{command}`"

word.check_timed_out:
  from: "The check of {id} timed out after {seconds} s: `{command}`"
  text: "{id} 的检查在 {seconds} 秒后超时：`{command}`"

word.checked_in_round:
  from: "last checked in round {round}"
  text: "最近一次检查在第 {round} 轮"

word.checked_before_round:
  from: "last checked before round {round}"
  text: "最近一次检查在第 {round} 轮之前"

word.checks_passed:
  from: "{count} of {total} checks passed"
  text: "{total} 项检查中有 {count} 项通过"

word.stays_open_failed:
  from: "{id} stays open, because its check did not pass."
  text: "{id} 的检查未通过，仍未达成。"

word.stays_open_scope:
  from: "{id} does not count while files outside the scope are changed."
  text: "范围之外的文件有改动，{id} 暂不算达成。"

word.stays_open_after:
  from: "{id} stays open until these criteria are met: {ids}."
  text: "{id} 仍未达成，须先达成：{ids}。"

word.round_saved:
  from: "This round is saved as checkpoint {id}."
  text: "本轮已保存为检查点 {id}。"

word.round_not_saved:
  from: "This round has no checkpoint:"
  text: "本轮未能创建检查点："

word.all_in_paths:
  from: "all files in `paths`"
  text: "`paths` 内的所有文件"

word.path_committed:
  from: "Still changed in a commit: {path}"
  text: "改动仍留在提交中：{path}"

word.more_paths:
  from: "and {count} more"
  text: "另有 {count} 个"

word.leftover_line:
  from: "Written by the checks or the driver: {text}"
  text: "由检查命令或驱动程序写入：{text}"

word.cut_off:
  from: "Round {round} was cut off before it was recorded. Its changes were kept ({paths})."
  text: "第 {round} 轮在记录之前被中断，其改动已保留（{paths}）。"

word.cut_off_advice:
  from: "Review them, finish the round and record it."
  text: "请核对这些改动，完成本轮后再记录。"

word.recheck_claimed:
  from: "Verify these criteria again before you rely on them, since they have no check: {ids}."
  text: "以下标准没有检查命令，请重新验证后再采信：{ids}。"

word.metered:
  from: "{amount} (from the transcript)"
  text: "{amount}（取自会话记录）"

word.rollback_differs:
  from: "Some files still differ from checkpoint {id}. Run `compare {id}` to list them."
  text: "仍有文件与检查点 {id} 不同。运行 `compare {id}` 可列出这些文件。"

word.ask_out_of_scope:
  from: "To go on, have the changes outside the scope undone, or approve them."
  text: "如需继续，请撤销范围之外的改动，或批准这些改动。"

word.limits_on_trust:
  from: "Every limit rests on the agent's own figures. A limit on `rounds` or `minutes` would be measured, and with hooks so would `tokens` and `calls`."
  text: "所有限额都只依据智能体自报的数字。`rounds` 和 `minutes` 由脚本实测；装上钩子（hooks）后，`tokens` 和 `calls` 也是如此。"

word.no_check:
  from: "These criteria have no `check`, so the report will list them as claimed: {ids}."
  text: "以下标准没有 `check`，报告会将其标为“仅自述”：{ids}。"

word.no_scope:
  from: "The agreement has neither `paths` nor `protected`, so nothing guards the files behind the checks."
  text: "约定中既没有 `paths` 也没有 `protected`，检查所依赖的文件不受保护。"

word.protects_nothing:
  from: "`protected` lists {pattern}, which matches no file yet."
  text: "`protected` 中的 {pattern} 目前没有匹配任何文件。"

word.note_scope_approved:
  from: "Changes outside the scope were accepted, with {who} named as the approver ({paths})."
  text: "范围之外的改动已获认可，所填批准方为 {who}（{paths}）。"

word.note_earlier_run:
  from: "An earlier run in this repository was not completed ({date}, {folder}, goal: {goal}). Its use and its changes do not count here."
  text: "本仓库中有一次更早的运行未完成（{date}，{folder}，目标：{goal}）。其用量和改动不计入本次运行。"

word.note_uncommitted:
  from: "These protected files already had uncommitted changes when the run began: {paths}."
  text: "运行开始时，以下受保护的文件已有未提交的改动：{paths}。"

word.note_lost_rounds:
  from: "The record was replaced with an older copy (missing rounds: {count}). What those rounds used does not count here."
  text: "记录曾被较早的副本替换，缺少 {count} 轮。这些轮次的用量未计入。"

word.record_is_older:
  from: "The record is an older copy (missing rounds: {count}). Put the latest one back, or get the user's approval and run `resume --approved-by WHO`."
  text: "当前记录是较早的副本，缺少 {count} 轮。请换回最新的记录，或征得用户批准后运行 `resume --approved-by WHO`。"

word.note_let_go:
  from: "The agent ended its turn in round {round} with the run still open. The hook had blocked that {count} times without any progress."
  text: "运行尚未结束，智能体却在第 {round} 轮结束了回复。此前钩子已拦截 {count} 次，但没有任何进展。"

word.note_hooks_removed:
  from: "The hooks were removed in round {round}, with the run still open."
  text: "钩子在第 {round} 轮被移除，当时运行尚未结束。"

word.hooks_installed:
  from: "The hooks are in {path}. They bind the agent that runs `init` or `resume`. They name paths on this machine, so do not commit them."
  text: "钩子已写入 {path}，只约束运行 `init` 或 `resume` 的智能体。其中含有本机路径，请不要提交。"

word.hooks_need_trust:
  from: "Codex runs them only after the user has reviewed and trusted them in its interactive mode."
  text: "用户须先在 Codex 的交互模式中审核并信任这些钩子，Codex 才会运行它们。"

word.hooks_removed:
  from: "The hooks were removed from {path}."
  text: "已从 {path} 移除钩子。"

word.hooks_absent:
  from: "This project has no such hooks."
  text: "本项目中没有相应的钩子。"

word.hook_block:
  from: "Your autonomous-loop run is still open, so do not end your turn. Start the next round, or run `stop` if a stop reason holds."
  text: "你的 autonomous-loop 运行尚未结束，不要结束回复。请开始下一轮；确有停止原因时，运行 `stop`。"

word.hook_restart:
  from: "You have an autonomous-loop run that is not complete. This is its state. Run `resume` before you go on with it."
  text: "你有一次未完成的 autonomous-loop 运行，状态如下。继续之前先运行 `resume`。"

word.hook_failed:
  from: "The autonomous-loop hook failed and blocks nothing: {error}"
  text: "autonomous-loop 钩子出错，本次不作拦截：{error}"

word.instructions:
  from: "Take the smallest action that advances an open criterion. Change only what `paths` allows, and never what `protected` lists. Then record the round: `{script} record --action TEXT --progress EVIDENCE --next TEXT {state}`. Leave out `--progress` if nothing advanced, and add `--met ID` for each criterion that now holds. If the user asks you to stop, an approval is missing, safety is unclear or the goal would widen, run `{script} stop --reason KEY {state}` with `user-request`, `missing-authority`, `safety-unclear` or `goal-widened`. The full rules are in {skill}."
  text: "选择能推进某项未达成标准的最小操作。只改 `paths` 允许的文件，绝不改 `protected` 列出的文件。然后记录本轮：`{script} record --action TEXT --progress EVIDENCE --next TEXT {state}`。没有进展就去掉 `--progress`；每达成一项标准，加一个 `--met ID`。用户要求停止、缺少批准、无法确认安全或目标会扩大时，运行 `{script} stop --reason KEY {state}`，KEY 依次为 `user-request`、`missing-authority`、`safety-unclear`、`goal-widened`。完整规则见 {skill}。"

word.run_prompt:
  from: "Do one round of the task below, then exit. Nobody can answer questions or give an approval. After you exit, the checks are run, and you are started again if work remains."
  text: "请完成下述任务的一轮工作，然后退出。没有人能回答问题或给予批准。你退出后会自动运行检查；如果还有工作，会再次启动你。"

word.run_round:
  from: "Round {round} starts ({reason})."
  text: "第 {round} 轮开始（{reason}）。"

word.run_action:
  from: "{command} ran and exited with code {code}."
  text: "已运行 {command}，退出码为 {code}。"

word.run_timed_out:
  from: "{command} was ended at the time limit."
  text: "{command} 因达到时间限额而被终止。"

word.run_interrupted:
  from: "The run was interrupted. Give the same command again to go on."
  text: "运行已中断。再次执行同一命令即可继续。"

word.state_missing:
  from: "--state is missing; give the folder of this run, as in --state .loop"
  text: "缺少 --state；请给出本次运行的目录，例如 --state .loop"

word.state_is_file:
  from: "--state {path} is a file; give a folder, as in --state .loop"
  text: "--state {path} 是文件；请给出目录，例如 --state .loop"

word.state_in_use:
  from: "--state {path} already holds a run; resume it or pick a new folder"
  text: "--state {path} 中已有一次运行；请用 resume 继续，或换一个目录"

word.state_empty:
  from: "--state {path} holds no run; check the folder, or run init first"
  text: "--state {path} 中没有运行记录；请检查目录，或先运行 init"

word.state_locked:
  from: "another command is using {path}; try again when it has ended"
  text: "另一条命令正在使用 {path}；请等它结束后重试"

word.state_moved:
  from: "--state was moved; its checkpoints restore only from {path}"
  text: "--state 目录已被移动；其检查点只能从 {path} 恢复"

word.criteria_circle:
  from: "criteria wait for each other ({ids}); drop an \"after\""
  text: "这些标准互为前置条件（{ids}）；请删掉其中一个 \"after\""

word.needs_evidence:
  from: "--met {id} needs evidence, since it has no check; add --progress with what you verified"
  text: "{id} 没有检查命令，--met 需要证据；请用 --progress 写明验证了什么"

word.no_such_artifact:
  from: "--artifact {path} does not exist; give its path from here"
  text: "--artifact {path} 不存在；请给出相对于当前目录的路径"

word.nothing_to_close:
  from: "--close {text} matches nothing open; leave it out"
  text: "--close {text} 没有对应的未决事项；请去掉该选项"

word.nothing_to_check:
  from: "no criterion of this run has a check; verify the work yourself"
  text: "本次运行的标准都没有检查命令；请自行验证"

word.amend_while_running:
  from: "--limit cannot change while the loop runs; amend it after a stop"
  text: "循环运行期间不能修改 --limit；请在停止后修改"

word.nobody_to_approve:
  from: "nobody can give an approval while `run` drives the loop; exit, and the user will get the report"
  text: "由 `run` 驱动时没有人能给予批准；请退出，用户会收到报告"

word.no_program:
  from: "cannot find the program {name}; give the agent's command after --"
  text: "找不到程序 {name}；请在 -- 之后给出智能体的命令"

word.batch_prompt:
  from: "{name} is a batch file, which would cut the prompt at its first line and run parts of it as commands; leave out {argument}, and the agent gets the prompt on standard input"
  text: "{name} 是批处理文件，只会收到提示词的第一行，还会把其中部分内容当作命令执行；请去掉 {argument}，智能体将从标准输入读取提示词"

word.git_failed:
  from: "`{command}` failed in {path}; repair the repository, since the run needs it to find changes"
  text: "`{command}` 在 {path} 中执行失败；本次运行靠它查找改动，请修复仓库"

word.too_many_files:
  from: "{path} holds over {limit} files; run init in the project's own folder, and have git ignore generated files"
  text: "{path} 中的文件超过 {limit} 个；请在项目自己的目录中运行 init，并让 git 忽略生成的文件"

word.no_such_path:
  from: "PATH {path} is no file or folder; name one that exists"
  text: "PATH {path} 既不是文件也不是目录；请给出存在的路径"

word.nothing_to_save:
  from: "a checkpoint holds neither .git, the state nor the agreement; name the work"
  text: "检查点不保存 .git、状态目录和约定；请给出工作文件"

word.too_large_to_save:
  from: "these paths hold over {limit} MB; name only what will change"
  text: "这些路径的内容超过 {limit} MB；请只给出会改动的部分"

word.changed_while_saved:
  from: "{path} changed while it was saved; stop what writes it and retry"
  text: "{path} 在保存期间发生了变化；请停止写入它的程序后重试"

word.no_checkpoint:
  from: "this run has no checkpoint yet; take one with checkpoint"
  text: "本次运行还没有检查点；请用 checkpoint 创建"

word.checkpoint_damaged:
  from: "checkpoint {id} is damaged in {path}; pick another"
  text: "{path} 中的检查点 {id} 已损坏；请换一个"

word.leads_elsewhere:
  from: "{path} now leads elsewhere through a link; put it back first"
  text: "{path} 现在经链接指向了别处；请先还原"

word.now_a_folder:
  from: "{path} is now a folder with files to keep; move it and retry"
  text: "{path} 现在是目录，其中有需要保留的文件；请移走后重试"

word.wanted_above_zero:
  from: "a number above 0, or leave this limit out"
  text: "大于 0 的数，或去掉这项限额"

word.wanted_no_separators:
  from: "a whole number without separators, such as 12000"
  text: "不带分隔符的整数，例如 12000"

word.wanted_plain_number:
  from: "a plain number, such as 1200 or 0.5"
  text: "纯数字，例如 1200 或 0.5"

word.wanted_own_words:
  from: "your own words in place of the template's"
  text: "你自己的内容，而不是模板中的占位文字"

word.wanted_criteria:
  from: "a list with at least one {\"id\", \"text\", \"check\"}"
  text: "至少含一个 {\"id\", \"text\", \"check\"} 的列表"

word.wanted_unique_id:
  from: "an id that no other criterion has"
  text: "与其他标准不重复的 id"

word.wanted_limit:
  from: "at least one of: {names}"
  text: "以下至少一项：{names}"

word.wanted_pattern:
  from: "one path or glob inside the project, such as src/ or docs/*.md, without \"..\", \"!\" or braces"
  text: "项目内的一个相对路径或通配模式，例如 src/ 或 docs/*.md，不含 \"..\"、\"!\" 和花括号"

word.wanted_version:
  from: "a record of version {version}, or update the skill to read a newer one"
  text: "版本为 {version} 的记录；如需读取更新的记录，请升级本技能"

word.wanted_name_value:
  from: "NAME=VALUE, such as rounds=20"
  text: "NAME=VALUE，例如 rounds=20"

word.help_loop:
  from: "Keep the record of a long task, and check the work against its agreement. Run init once, record after each round, and report when the decision is stop."
  text: "记录长任务的进展，并按约定检查工作。先运行一次 init，每轮之后运行 record，决定为 stop 时运行 report。"

word.help_exit:
  from: "Exit codes: 0 success; 1 the loop is stopped or a check failed; 2 bad input, with the record unchanged."
  text: "退出码：0 表示成功；1 表示循环已停止或检查未通过；2 表示输入有误，记录未变。"

word.help_state:
  from: "the folder of this run's record and checkpoints"
  text: "存放本次运行的记录和检查点的目录"

word.help_init:
  from: "check and freeze the agreement"
  text: "校验并冻结约定"

word.help_agreement:
  from: "needs \"goal\", \"criteria\" and \"limits\"; see templates/agreement.md"
  text: "必须包含 \"goal\"、\"criteria\" 和 \"limits\"；见 templates/agreement.md"

word.help_record:
  from: "record one round, and print the next decision"
  text: "记录一轮，并输出下一步的决定"

word.help_action:
  from: "what the round did"
  text: "本轮做了什么"

word.help_progress:
  from: "evidence of a verified advance"
  text: "经过验证的进展的证据"

word.help_met:
  from: "a criterion that now holds; runs its check, or needs --progress if it has none"
  text: "现已达成的标准；会运行其检查命令，没有检查命令时须加 --progress"

word.help_unmet:
  from: "a criterion that no longer holds"
  text: "不再成立的标准"

word.help_error:
  from: "a failed attempt; use the same key for the same blocker"
  text: "失败的尝试；同一阻塞问题始终用同一错误标识"

word.help_tokens:
  from: "tokens used in this round"
  text: "本轮消耗的 token 数"

word.help_calls:
  from: "tool calls made in this round"
  text: "本轮的工具调用次数"

word.help_cost:
  from: "money spent in this round"
  text: "本轮的费用"

word.help_estimated:
  from: "the amounts are estimates"
  text: "这些用量是估算值"

word.help_artifact:
  from: "a result for resume to check"
  text: "供 resume 核对的产物"

word.help_next:
  from: "the next action"
  text: "下一步操作"

word.help_decision:
  from: "a choice and its reason"
  text: "一项选择及其理由"

word.help_assumed:
  from: "what you took as given"
  text: "你视为成立的前提"

word.help_discard:
  from: "why an approach failed"
  text: "某种做法失败的原因"

word.help_cause:
  from: "the cause of a stall"
  text: "停滞的起因"

word.help_stall:
  from: "a sign of a stall that only you can see"
  text: "只有你能察觉的停滞迹象"

word.help_risk:
  from: "an open risk"
  text: "一项未决的风险"

word.help_later:
  from: "an approval that later work will need"
  text: "后续工作需要的批准"

word.help_running:
  from: "a job that is still running"
  text: "仍在运行的作业"

word.help_close:
  from: "a risk, approval, job or error that has ended"
  text: "已了结的风险、批准事项、作业或错误"

word.help_gate:
  from: "print the state and the decision: continue, focus, change-approach, wrap-up or stop"
  text: "输出状态和决定：continue、focus、change-approach、wrap-up 或 stop"

word.help_json:
  from: "print the decision as JSON"
  text: "以 JSON 格式输出决定"

word.help_check:
  from: "run the checks without recording a round"
  text: "运行检查命令，但不记录轮次"

word.help_which_checks:
  from: "the criteria to check; default: all"
  text: "要检查的标准；默认为全部"

word.help_stop:
  from: "stop for a reason that only you can see"
  text: "因只有你能察觉的原因而停止"

word.help_reason:
  from: "why the loop stops"
  text: "停止的原因"

word.help_detail:
  from: "what happened"
  text: "具体情况"

word.help_checkpoint:
  from: "save files so that they can be restored"
  text: "保存文件，以便日后恢复"

word.help_paths:
  from: "files and folders"
  text: "文件和目录"

word.help_good:
  from: "evidence that this state is good"
  text: "表明当前状态良好的证据"

word.help_note:
  from: "what the checkpoint holds"
  text: "检查点包含什么"

word.help_no_test:
  from: "skip the trial restore"
  text: "跳过试恢复"

word.help_compare:
  from: "list what differs from a checkpoint"
  text: "列出与检查点的差异"

word.help_which_checkpoint:
  from: "default: the last good checkpoint, or else the last one"
  text: "默认为最近一个已验证的检查点，没有则取最近的一个"

word.help_rollback:
  from: "restore a checkpoint, after saving what it replaces"
  text: "先保存将被替换的内容，再恢复检查点"

word.help_who:
  from: "who gave the approval"
  text: "批准方"

word.help_resume:
  from: "check the record against the files, and name the next step"
  text: "核对记录与文件，并给出下一步"

word.help_amend:
  from: "change a limit while the loop is stopped"
  text: "在循环停止期间修改限额"

word.help_limit:
  from: "the new total"
  text: "新的总限额"

word.help_report:
  from: "print the stop report"
  text: "输出停止报告"

word.help_needs:
  from: "the approval and resources that going on needs"
  text: "继续所需的批准和资源"

word.help_hooks:
  from: "install or remove the host's hooks, when the user asks"
  text: "应用户要求安装或移除宿主的钩子"

word.help_install:
  from: "add this run's hooks to the project's settings"
  text: "把本次运行的钩子加入项目设置"

word.help_remove:
  from: "remove this run's hooks, or without --state those of every run"
  text: "移除本次运行的钩子；不带 --state 时移除所有运行的钩子"

word.help_event:
  from: "answer a hook event; only the host calls this"
  text: "响应钩子事件；仅供宿主调用"

word.help_host:
  from: "the program that runs the agent"
  text: "运行智能体的程序"

word.help_run:
  from: "start an agent once a round until the loop stops; exit 0 only if it is complete"
  text: "每轮启动一次智能体，直到循环停止；只有全部完成时退出码才为 0"

word.help_command:
  from: "the agent's command, after --; it gets the prompt on standard input, or in place of the argument {prompt}"
  text: "智能体的命令，写在 -- 之后；提示词经标准输入传入，或替换参数 {prompt}"

section.start.title:
  from: "Start"
  text: "开始"

rule.agree:
  from: "Write `agreement.json` from `templates/agreement.md`. Give each criterion a `check` command where you can. List what you may change in `paths`, and the tests behind the checks in `protected`. Set at least one limit."
  text: "按 `templates/agreement.md` 写好 `agreement.json`。尽量给每项标准配一条 `check` 命令。在 `paths` 中列出可以改动的文件，在 `protected` 中列出检查所依赖的测试。至少设一项限额。"

rule.agree.export:
  from: "Before you start, write a short agreement that another agent could follow without this conversation. State the goal, deliverables and exclusions; the criteria, each with a command that checks it where possible; the files that may change and the tests that may not; what needs approval and what does not; dependencies, assumptions and sources; and at least one limit on rounds, minutes, tool calls, tokens or cost."
  text: "开始之前写一份简短的约定，让没看过本次对话的智能体也能照做。写明：目标、交付物和排除项；完成标准，尽量每项配一条检查命令；可以改动的文件和不得改动的测试；哪些操作需要批准，哪些不需要；依赖、假设和依据；以及轮数、时间、工具调用、token 或费用中的至少一项限额。"

rule.init:
  from: "Freeze it before you change anything: `python3 scripts/loop.py init agreement.json --state .loop`. Run all commands in the project's folder, with the full path to this skill's script."
  text: "改动任何文件之前先冻结约定：`python3 scripts/loop.py init agreement.json --state .loop`。所有命令都在项目目录中运行，脚本要写本技能中的完整路径。"

rule.restart:
  from: "After a restart, run `python3 scripts/loop.py resume --state .loop` instead. Trust the record over your memory."
  text: "重启之后改为运行 `python3 scripts/loop.py resume --state .loop`。以记录为准，不要凭记忆。"

rule.restart.export:
  from: "After a restart, trust your written record over your memory."
  text: "重启之后以书面记录为准，不要凭记忆。"

section.round.title:
  from: "Every round"
  text: "每一轮"

rule.gate:
  from: "Obey the latest decision. `python3 scripts/loop.py gate --state .loop` prints it with the state."
  text: "按最新的决定行事。`python3 scripts/loop.py gate --state .loop` 会输出决定和当前状态。"

rule.gate.export:
  from: "Read the agreement, the record and the remaining budget, and take the decision that applies."
  text: "先看约定、记录和剩余预算，再采用适用的决定。"

rule.pick:
  from: "Pick the smallest useful action that advances a criterion. Estimate its cost, and leave enough budget to save and report."
  text: "在有助于达成某项标准的操作中，选规模最小且值得做的一个。先估算开销，并为保存和报告留出余量。"

rule.permit:
  from: "If the action is in scope, allowed and reversible, do it without asking. Take a checkpoint before a risky or large step."
  text: "在范围之内、已获允许且可撤销的操作，直接做，不必请示。有风险或大规模的操作之前，先创建检查点。"

rule.verify:
  from: "Verify it with the narrowest reliable test. `python3 scripts/loop.py check tests --state .loop` runs the check of the criterion `tests`."
  text: "用最有针对性的可靠测试来验证。`python3 scripts/loop.py check tests --state .loop` 会运行标准 `tests` 的检查命令。"

rule.verify.export:
  from: "Verify it with the narrowest reliable test. The task is complete only when all checks pass together."
  text: "用最有针对性的可靠测试来验证。所有检查同时通过，任务才算完成。"

rule.record:
  from: "Record the round: `python3 scripts/loop.py record --action \"Fixed the lexer\" --met tests --next \"Update the docs\" --state .loop`. This prints the next decision. `--met` runs the criterion's check. Add `--progress EVIDENCE` for any other verified advance. Add `--error KEY` for a failed attempt, with the same key for the same blocker."
  text: "记录本轮：`python3 scripts/loop.py record --action \"Fixed the lexer\" --met tests --next \"Update the docs\" --state .loop`，它会输出下一步的决定。`--met` 会运行该标准的检查命令。其他经过验证的进展加 `--progress EVIDENCE`。失败的尝试加 `--error KEY`，同一阻塞问题始终用同一错误标识。"

rule.record.export:
  from: "Record the round. Count only a verified advance as progress. Give each failed attempt an error key, the same key for the same blocker."
  text: "记录本轮。只有经过验证的进展才算进展。给每次失败的尝试一个错误标识，同一阻塞问题始终用同一标识。"

rule.hand-over:
  from: "On `stop`, give the user the output of `python3 scripts/loop.py report --state .loop`."
  text: "决定为 `stop` 时，把 `python3 scripts/loop.py report --state .loop` 的输出交给用户。"

section.bounds.title:
  from: "Stay within bounds"
  text: "守住边界"

rule.approval:
  from: "Get approval for everything under `needs_approval`. Unless the agreement allows them, also get it for rollbacks and for destructive, production, financial, credential or irreversible actions."
  text: "约定中 `needs_approval` 列出的事项都要先获批准。回滚、破坏性操作、涉及生产环境、资金或凭据的操作，以及不可撤销的对外操作也一样，除非约定明确授予了该项权限。"

rule.approval.export:
  from: "Get approval for everything that the agreement says needs it. Unless the agreement allows them, also get it for rollbacks and for destructive, production, financial, credential or irreversible actions."
  text: "约定中要求批准的事项都要先获批准。回滚、破坏性操作、涉及生产环境、资金或凭据的操作以及不可撤销的操作也一样，除非约定明确允许。"

rule.stop-now:
  from: "Stop at once if the user asks (`user-request`), an approval is missing (`missing-authority`), safety is unclear (`safety-unclear`) or the goal would widen (`goal-widened`): `python3 scripts/loop.py stop --reason user-request --state .loop`. This outranks every other rule."
  text: "用户要求停止（`user-request`）、缺少批准（`missing-authority`）、无法确认安全（`safety-unclear`）或目标会扩大（`goal-widened`）时，立即停止：`python3 scripts/loop.py stop --reason user-request --state .loop`。本条优先于其他所有规则。"

rule.stop-now.export:
  from: "Stop at once if the user asks, an approval is missing, safety is unclear, the goal would widen, or the record and the files do not match. This outranks every other rule. Go on only when the user says so."
  text: "用户要求停止、缺少批准、无法确认安全、目标会扩大，或记录与文件不一致时，立即停止。本条优先于其他所有规则。用户同意后才可继续。"

rule.in-scope:
  from: "A change outside `paths` or inside `protected` stops the loop until you undo it or the user approves it. Never weaken a check or its tests."
  text: "改动 `paths` 之外或 `protected` 之内的文件会使循环停止，直到你撤销改动或用户批准。绝不削弱检查或其测试。"

rule.in-scope.export:
  from: "If you changed a file outside the agreed scope, undo the change or stop and ask. Never weaken a check or its tests."
  text: "改动了约定范围之外的文件，就撤销改动，或停下来请示。绝不削弱检查或其测试。"

rule.failure-cap:
  from: "The loop ends when one error key reaches the limit of failures ({{ max_failures }}). Its count never resets."
  text: "同一错误标识的失败次数达到上限（{{ max_failures }}）时，循环结束。计数永不清零。"

rule.binding:
  from: "Never edit the agreement or the record. Never evade or reset a limit, not even with a new run. A spent budget is not a finished task."
  text: "绝不修改约定或记录。绝不规避或重置限额，另起一次运行也不行。预算用完不等于任务完成。"

rule.binding.export:
  from: "Never change the agreement or an earlier entry of the record. Never evade or reset a limit. A spent budget is not a finished task."
  text: "绝不修改约定或已写下的记录。绝不规避或重置限额。预算用完不等于任务完成。"

section.agreement.title:
  from: "Task agreement"
  text: "任务约定"

section.agreement.copy_when:
  from: "you write the agreement"
  text: "撰写约定"

section.agreement.text:
  from: |
    Write it so that another agent could follow it without this conversation. Save it as
    `agreement.json` in the project, and replace each part in angle brackets.

    ```json
    {
      "goal": "<the outcome, in one sentence>",
      "criteria": [
        {"id": "tests", "check": "<a shell command that exits with 0 only when this holds>", "text": "<what the check shows>"},
        {"id": "docs", "text": "<a result that no command can check>", "after": ["tests"]}
      ],
      "paths": ["<a file, folder or glob that may change>"],
      "protected": ["<the tests, scripts and settings behind the checks>"],
      "deliverables": ["<what is handed over>"],
      "exclusions": ["<what is not part of the task>"],
      "allowed": ["<reversible actions that need no approval>"],
      "needs_approval": ["<destructive, production, financial, credential or external actions>"],
      "dependencies": ["<what the work relies on>"],
      "assumptions": ["<what is taken as given>"],
      "sources": ["<what settles a doubt>"],
      "limits": {"rounds": 10, "minutes": 60}
    }
    ```

    - `check` runs in the project's folder, for up to {{ check_seconds }} seconds. Add `"timeout": 1800` to
      allow more. Try the command first, because you cannot change it later.
    - A criterion without a `check` needs `--progress` with `--met`. The report lists it as claimed.
    - `after` names the criteria that must be met first.
    - `paths` and `protected` start at the project's folder, as in `src/` or `docs/*.md`. `protected`
      wins. Files that git ignores, the state folder and what the checks write do not count as changes.
    - Add `"scope": ["..."]` for bounds that are not files.
    - Take the limits from the user. The one with the highest share used decides. The script measures
      `rounds` and `minutes`, and its clock rests while the loop is stopped. For another limit, pass your
      own figure to each `record`, as in `--tokens 12000`.
  text: |
    要写得让没看过本次对话的智能体也能照做。保存为项目中的 `agreement.json`，并替换尖括号中的内容。

    ```json
    {
      "goal": "<用一句话写明要达到的结果>",
      "criteria": [
        {"id": "tests", "check": "<一条 shell 命令，仅在本项成立时退出码为 0>", "text": "<这项检查能证明什么>"},
        {"id": "docs", "text": "<无法用命令检查的结果>", "after": ["tests"]}
      ],
      "paths": ["<可以改动的文件、目录或通配模式>"],
      "protected": ["<检查所依赖的测试、脚本和配置>"],
      "deliverables": ["<要交付什么>"],
      "exclusions": ["<哪些不属于本任务>"],
      "allowed": ["<无需批准的可撤销操作>"],
      "needs_approval": ["<破坏性的、涉及生产环境、资金、凭据或对外的操作>"],
      "dependencies": ["<工作依赖什么>"],
      "assumptions": ["<视为成立的前提>"],
      "sources": ["<有疑问时以什么为准>"],
      "limits": {"rounds": 10, "minutes": 60}
    }
    ```

    - `check` 在项目目录中运行，最长 {{ check_seconds }} 秒。需要更久就加上 `"timeout": 1800`。命令冻结后不能再改，请先试运行。
    - 没有 `check` 的标准，使用 `--met` 时必须加 `--progress`。报告会将其标为“仅自述”。
    - `after` 列出必须先达成的标准。
    - `paths` 和 `protected` 相对于项目目录，例如 `src/` 或 `docs/*.md`，两者冲突时以 `protected` 为准。git 忽略的文件、状态目录和检查命令写入的文件不算改动。
    - 文件以外的范围限制写在 `"scope": ["..."]` 中。
    - 限额以用户的要求为准，已用占比最高的一项起决定作用。`rounds` 和 `minutes` 由脚本实测，循环停止期间不计时。其他限额须在每次 `record` 时自报用量，例如 `--tokens 12000`。

section.stalls.title:
  from: "Break a stall"
  text: "工作停滞时"

section.stalls.read_when:
  from: "the work stalls, gets worse or repeats itself"
  text: "工作停滞、质量下降或原地重复"

rule.own-signs:
  from: "The script sees the first two signs, and a round that repeats an earlier action and its evidence. Look for the rest after every round, and report one by adding `--stall quality-drop` or `--stall repetition` to `record`."
  text: "脚本能发现前两种迹象，也能发现操作和证据都与此前某轮相同的情况。其余的要你在每轮之后自己判断，发现后给 `record` 加上 `--stall quality-drop` 或 `--stall repetition`。"

rule.own-signs.export:
  from: "Look for these signs after every round."
  text: "每轮之后都检查有无这些迹象。"

rule.compare:
  from: "Pause the approach, and run `python3 scripts/loop.py compare --state .loop`. It lists what differs from the last good checkpoint, with saved copies for `diff`. Without a checkpoint, compare with the evidence of the last round that advanced."
  text: "暂停当前做法，运行 `python3 scripts/loop.py compare --state .loop`。它会列出与最近一个已验证检查点的差异，并给出可供 `diff` 使用的副本。没有检查点时，就与最近一轮有进展时的证据比较。"

rule.compare.export:
  from: "At the first sign, pause the approach and compare the work with the last good checkpoint."
  text: "一出现迹象就暂停当前做法，并与最近一个已验证的检查点比较。"

rule.cause:
  from: "Name the cause: `missing-information`, `missing-permission`, `environment-fault`, `false-assumption` or `ineffective-strategy`."
  text: "判定起因：`missing-information`、`missing-permission`、`environment-fault`、`false-assumption` 或 `ineffective-strategy`。"

rule.no-duplicate:
  from: "Make sure that the earlier attempt has ended before you start another."
  text: "确认上一次尝试已经结束，再开始新的尝试。"

rule.differ:
  from: "Try a clearly different diagnosis or a smaller test. Record that round with the cause and with why the old approach failed: `python3 scripts/loop.py record --action \"Tested the lexer alone\" --cause false-assumption --discard \"The parser was not at fault\" --state .loop`."
  text: "换一种明显不同的诊断方法，或做一个更小的试验。记录这一轮时写明起因和旧做法失败的原因：`python3 scripts/loop.py record --action \"Tested the lexer alone\" --cause false-assumption --discard \"The parser was not at fault\" --state .loop`。"

rule.differ.export:
  from: "Record why the old approach failed. Then try a clearly different diagnosis or a smaller test."
  text: "记下旧做法失败的原因，再换一种明显不同的诊断方法，或做一个更小的试验。"

rule.unblock:
  from: "If the blocker ends the loop, keep the artifacts, and name the smallest decision or outside change that would unblock the work."
  text: "如果阻塞问题导致循环结束，就保留产物，并指出能解除阻塞的最小决策或外部条件变化。"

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
  from: "Run `python3 scripts/loop.py checkpoint src --good \"pytest passes\" --note \"Before the migration\" --state .loop`. Pass `--good` only when a check shows that the state is good. The script tests separately that the files restore, unless you pass `--no-restore-test`."
  text: "运行 `python3 scripts/loop.py checkpoint src --good \"pytest passes\" --note \"Before the migration\" --state .loop`。只有检查表明状态良好时才加 `--good`。脚本会另行测试文件能否恢复，除非你传入 `--no-restore-test`。"

rule.automatic:
  from: "If the agreement has `paths`, `record` saves them after each round that advanced, and prints the checkpoint's ID."
  text: "约定中有 `paths` 时，`record` 会在每个有进展的轮次之后保存这些文件，并输出检查点的 ID。"

rule.not-a-backup:
  from: "A checkpoint holds up to {{ checkpoint_mb }} MB of files, folders and links. It leaves out `.git`, the state folder, the agreement, and what links inside it point to. It cannot undo anything in a live database or remote service, so never call it a backup of those."
  text: "一个检查点最多保存 {{ checkpoint_mb }} MB 的文件、目录和链接，不含 `.git`、状态目录、约定，以及其中链接所指向的内容。它无法撤销运行中的数据库或远程服务里的任何改动，所以绝不要称它为这些东西的备份。"

rule.not-a-backup.export:
  from: "A copy of files cannot undo anything in a live database or remote service, so never call it a backup of those."
  text: "文件副本无法撤销运行中的数据库或远程服务里的改动，所以绝不要称它为这些东西的备份。"

rule.when-rollback:
  from: "Roll back when a change causes a regression, corrupts state, breaks a criterion or reduces safety. Record the failed round and its evidence first."
  text: "改动造成回归、损坏状态、破坏某项标准或降低安全性时，就回滚。回滚前先记录失败的这一轮及其证据。"

rule.rollback:
  from: "Run `python3 scripts/loop.py rollback 2 --approved-by Kim --state .loop`, naming the user or the clause of the agreement that allows it. If you have neither, stop with `missing-authority`. Without an ID, it takes the last good checkpoint, or else the last one."
  text: "运行 `python3 scripts/loop.py rollback 2 --approved-by Kim --state .loop`，写明批准的用户或约定中授权的条款。两者都没有，就以 `missing-authority` 停止。不给 ID 时，回到最近一个已验证的检查点；若都未经验证，则回到最近的一个。"

rule.rescue:
  from: "A rollback also removes files that were added since. It first saves all that it replaces as a new checkpoint, which you can use to find the fault. Rounds and spent budget stay on record, and criteria that were met since then open again. Check the restored state in the next round."
  text: "回滚也会删除此后新增的文件。它会先把所有将被替换的内容存为一个新的检查点，可用于诊断。已记录的轮次和已用的预算不变；此后达成的标准重新变为未达成。下一轮要检查恢复后的状态。"

rule.rescue.export:
  from: "Keep a copy of what a rollback replaces. Spent budget stays spent, and criteria that were met since the checkpoint open again."
  text: "回滚前保留被替换内容的副本。已用的预算不退回；检查点之后达成的标准重新变为未达成。"

section.stopping.title:
  from: "Stop and go on"
  text: "停止与继续"

section.stopping.read_when:
  from: "the loop has stopped or `resume` finds a mismatch"
  text: "循环已停止或 `resume` 发现不一致"

rule.record-first:
  from: "Record the current round before you run `stop`, because a stopped loop takes no further round. Explain the stop with `--detail TEXT`."
  text: "运行 `stop` 之前先记录手头这一轮，并用 `--detail TEXT` 说明停止的缘由。已停止的循环不再接受新的轮次。"

rule.report:
  from: "Give the user the report as it is printed. If the goal is not met, add the exact next step and what you need from the user: `python3 scripts/loop.py report --next \"Port the last two rules\" --needs \"Five more rounds\" --state .loop`. Add `--close TEXT` to drop a blocker, risk, approval or job that has ended. Blockers close by themselves once every criterion is met."
  text: "把报告原样交给用户。目标未达成时，写明具体的下一步和需要用户提供什么：`python3 scripts/loop.py report --next \"Port the last two rules\" --needs \"Five more rounds\" --state .loop`。加上 `--close TEXT` 可移除已了结的阻塞问题、风险、批准事项或作业。所有标准都达成后，阻塞问题会自动关闭。"

rule.leftovers:
  from: "If you ran a check's command yourself and its output files are out of scope, run `check`. New files that a check writes under the script no longer count."
  text: "如果你自己运行了检查命令，其输出文件被判为超出范围，就运行 `check`。经脚本运行的检查所写入的新文件不再算作改动。"

rule.cut-off:
  from: "If the agreement has `paths`, a round that was cut off is no mismatch. `resume` names its changes and keeps them. Review them, finish the round and record it."
  text: "约定中有 `paths` 时，被中断的轮次不算不一致。`resume` 会列出并保留它的改动。核对这些改动，完成该轮后再记录。"

rule.mismatch:
  from: "On a mismatch, leave both the record and the files as they are, halt the work that depends on them, and report the difference."
  text: "发现不一致时，记录和文件都保持原样，暂停依赖它们的工作，并报告差异。"

rule.real-approval:
  from: "Pass `--approved-by` only for an approval that the user really gave; the report shows it. For example, `python3 scripts/loop.py amend --limit rounds=15 --approved-by Kim --state .loop` sets a new total of 15 rounds."
  text: "只有用户确实批准了，才可传入 `--approved-by`；报告中会列出这项批准。例如，`python3 scripts/loop.py amend --limit rounds=15 --approved-by Kim --state .loop` 把总轮数改为 15。"

section.recording.title:
  from: "Keep the record complete"
  text: "保持记录完整"

section.recording.read_when:
  from: "you limit tokens, calls or cost, or a round brings an artifact, decision, risk or background job"
  text: "设有 token、调用次数或费用限额，或某一轮涉及产物、决策、风险、后台作业"

section.recording.text:
  from: |
    Add these options to `record`. You may repeat those that take a text, path or ID. For example:
    `python3 scripts/loop.py record --action "Ported two rules" --progress "8 of 10 tests pass" --tokens 12000 --calls 9 --estimated --risk "Large files are untested" --state .loop`.

    | Option | Records |
    |---|---|
    | `--tokens N`, `--calls N`, `--cost X` | What this round used. With hooks, the transcript replaces your tokens and calls |
    | `--estimated` | That these amounts are estimates; estimate high |
    | `--artifact PATH` | A result that `resume` compares with the disk |
    | `--decision TEXT` | A choice and its reason |
    | `--assumption TEXT` | What you took as given |
    | `--risk TEXT` | An open risk |
    | `--needs-approval TEXT` | An approval that later work will need |
    | `--running TEXT` | A job that is still running |
    | `--close TEXT` | The end of a risk, approval, job or blocker, by its exact text |
    | `--unmet ID` | A criterion that no longer holds |

    An amount that you leave out counts as unknown, and the report says so. `gate` and `resume`
    take `--json`, and exit with 1 when the loop must stop. Exit code 2 means bad input, and nothing changed.
  text: |
    把这些选项加到 `record` 上。带文本、路径或 ID 的选项可以重复使用。例如：`python3 scripts/loop.py record --action "Ported two rules" --progress "8 of 10 tests pass" --tokens 12000 --calls 9 --estimated --risk "Large files are untested" --state .loop`。

    | 选项 | 记录的内容 |
    |---|---|
    | `--tokens N`, `--calls N`, `--cost X` | 本轮的用量。装有钩子时，token 数和调用次数以会话记录为准 |
    | `--estimated` | 这些用量是估算值；宁可估高 |
    | `--artifact PATH` | 供 `resume` 与磁盘内容核对的产物 |
    | `--decision TEXT` | 一项选择及其理由 |
    | `--assumption TEXT` | 你视为成立的前提 |
    | `--risk TEXT` | 一项未决的风险 |
    | `--needs-approval TEXT` | 后续工作需要的批准 |
    | `--running TEXT` | 仍在运行的作业 |
    | `--close TEXT` | 某项风险、批准、作业或阻塞问题已了结，须写出其原文 |
    | `--unmet ID` | 不再成立的标准 |

    没有填写的用量算作未知，报告中会注明。`gate` 和 `resume` 支持 `--json`，循环必须停止时退出码为 1。退出码 2 表示输入有误，状态未变。

section.unattended.title:
  from: "Hooks and the driver"
  text: "钩子与驱动程序"

section.unattended.read_when:
  from: "the user asks for hooks or for an unattended run"
  text: "用户要求安装钩子或无人值守运行"

rule.hooks-install:
  from: "Install hooks only when the user asks: `python3 scripts/loop.py hooks install --host claude --state .loop`. For Codex, write `--host codex`, and tell the user to review and trust the hooks there. You may do this before `init`."
  text: "只有用户要求时才安装钩子：`python3 scripts/loop.py hooks install --host claude --state .loop`。Codex 用 `--host codex`，并提醒用户在 Codex 中审核并信任这些钩子。可以在 `init` 之前安装。"

rule.hooks-effect:
  from: "The hooks bind the agent that ran `init` or `resume`. They keep it from ending its turn while the run is open, give it the state after compaction or a restart, and read its tokens and calls from the transcript. If you need the user, run `stop` first."
  text: "钩子只约束运行过 `init` 或 `resume` 的智能体：运行未结束时不让它结束回复，在上下文压缩或重启之后把状态交还给它，并从会话记录中读取它的 token 数和调用次数。需要请示用户时，先运行 `stop`。"

rule.hooks-remove:
  from: "Remove them only when the user asks: `python3 scripts/loop.py hooks remove --state .loop`."
  text: "只有用户要求时才移除钩子：`python3 scripts/loop.py hooks remove --state .loop`。"

rule.driver:
  from: "For a fresh agent in each round, on any host, run `init` and then `python3 scripts/loop.py run --state .loop -- claude -p`. Put the agent's command after `--`, with the permissions that the user chose. It gets the agreement and the state on standard input."
  text: "如需每轮都启动一个全新的智能体（任何宿主均可），先运行 `init`，再运行 `python3 scripts/loop.py run --state .loop -- claude -p`。在 `--` 之后写智能体的命令，并带上用户选定的权限。约定和状态经标准输入传给它。"

rule.driver-end:
  from: "`run` runs the checks after each round and prints the report at the end. Exit code 0 means complete, and 1 any other stop. After an interruption, give the same command again."
  text: "`run` 在每轮之后运行检查，结束时输出报告。退出码 0 表示全部完成，1 表示因其他原因停止。中断之后，再次执行同一命令即可。"

section.example.title:
  from: "A whole run"
  text: "完整示例"

section.example.read_when:
  from: "you want to see a whole run"
  text: "想看一次完整的运行"

section.example.text:
  from: |
    A claim without the work fails its check. Editing the test stops the loop. The real fix completes it.

    ```console test
    $ loop="$PWD/scripts/loop.py"; cd "$(mktemp -d)"
    $ mkdir src tests; echo Helo > src/greeting.txt
    $ echo 'grep -x Hello src/greeting.txt' > tests/check.sh
    $ cat > agreement.json <<'EOF'
    {"goal": "Correct the greeting.",
     "criteria": [{"id": "tests", "check": "sh tests/check.sh", "text": "The greeting is Hello"}],
     "paths": ["src/"], "protected": ["tests/"], "limits": {"rounds": 10},
     "deliverables": ["src/greeting.txt"], "exclusions": [], "allowed": [], "needs_approval": []}
    EOF
    $ python3 "$loop" init agreement.json --state .loop
    The agreement is frozen ...
    $ python3 "$loop" record --action "Read the file" --met tests --state .loop
    ...
    tests stays open, because its check did not pass.
    continue...
    ...
    $ echo true > tests/check.sh
    $ python3 "$loop" gate --state .loop
    stop...
    out-of-scope...tests/check.sh
    ...
    [1]
    $ echo 'grep -x Hello src/greeting.txt' > tests/check.sh
    $ echo Hello > src/greeting.txt
    $ python3 "$loop" record --action "Fixed the spelling" --met tests --state .loop
    ...
    complete: Every criterion is met.
    $ python3 "$loop" report --state .loop
    ...
    - The goal is met.
    ...
    ```
  text: |
    没做事就声称达成，检查不会通过。改动测试会使循环停止。真正修复之后，任务才完成。

    ```console test
    $ loop="$PWD/scripts/loop.py"; cd "$(mktemp -d)"
    $ mkdir src tests; echo Helo > src/greeting.txt
    $ echo 'grep -x Hello src/greeting.txt' > tests/check.sh
    $ cat > agreement.json <<'EOF'
    {"goal": "改正问候语。",
     "criteria": [{"id": "tests", "check": "sh tests/check.sh", "text": "问候语是 Hello"}],
     "paths": ["src/"], "protected": ["tests/"], "limits": {"rounds": 10},
     "deliverables": ["src/greeting.txt"], "exclusions": [], "allowed": [], "needs_approval": []}
    EOF
    $ python3 "$loop" init agreement.json --state .loop
    约定已冻结...
    $ python3 "$loop" record --action "读了文件" --met tests --state .loop
    ...
    tests 的检查未通过，仍未达成。
    continue...
    ...
    $ echo true > tests/check.sh
    $ python3 "$loop" gate --state .loop
    stop...
    out-of-scope...tests/check.sh
    ...
    [1]
    $ echo 'grep -x Hello src/greeting.txt' > tests/check.sh
    $ echo Hello > src/greeting.txt
    $ python3 "$loop" record --action "改正了拼写" --met tests --state .loop
    ...
    complete：所有标准均已达成。
    $ python3 "$loop" report --state .loop
    ...
    - 目标已达成。
    ...
    ```

section.by-hand.title:
  from: "Keep the record by hand"
  text: "手动维护记录"

section.by-hand.read_when:
  from: "no script can run"
  text: "无法运行脚本"

rule.hand-record:
  from: "Keep one state file, outside anything that you might roll back. Put the agreement at its top and never change that part; add an approved new limit below it, and only while stopped."
  text: "只维护一个状态文件，放在任何可能被回滚的内容之外。把约定写在文件开头，这部分永不修改；获批的新限额追加在其下方，且只能在停止期间追加。"

rule.hand-round:
  from: "After each round, add the action, evidence, artifacts, error key and use of each limit. Keep current the open criteria, next action, decisions, assumptions, discarded approaches, risks, approvals, running jobs and last good checkpoint. Write a new file and rename it over the old one."
  text: "每轮之后，追加操作、证据、产物、错误标识和各项限额的用量。及时更新未达成的标准、下一步、决策、假设、已放弃的做法、风险、批准、运行中的作业和最近一个已验证的检查点。先写新文件，再重命名覆盖旧文件。"

rule.hand-gate:
  from: "Before each round, take the first decision that applies. `stop`: a stop reason holds, a limit is spent, or one error key has {{ max_failures }} failures. `wrap-up`: a limit is at {{ wrap_up_percent }}%. `change-approach`: a stall sign holds. `focus`: a limit is at {{ focus_percent }}%; write a warning into the file. Otherwise `continue`."
  text: "每轮之前，取第一个适用的决定。`stop`：某个停止原因成立、某项限额用完，或同一个错误标识已失败 {{ max_failures }} 次。`wrap-up`：某项限额已用到 {{ wrap_up_percent }}%。`change-approach`：出现停滞迹象。`focus`：某项限额已用到 {{ focus_percent }}%，同时在文件里写下警告。否则为 `continue`。"

rule.hand-checkpoint:
  from: "For a checkpoint, commit or copy the files. Note what it holds, how to restore it, whether the state was good, and whether you tried restoring it."
  text: "创建检查点时，提交或复制相关文件。记下其中的内容、恢复方法、当时状态是否通过验证，以及是否试过恢复。"

rule.hand-resume:
  from: "After a restart, compare the artifacts with the state file, and run the checks of the met criteria again. Keep unfinished changes that are in scope, and go on with the first open criterion whose prerequisites hold. On any other difference, change nothing, stop and report it."
  text: "重启之后，对照状态文件核对产物，并重新运行已达成标准的检查。保留范围之内未完成的改动，从第一项前置条件已满足的未达成标准继续。如有其他差异，不要改动任何内容，停止并报告。"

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

    Each with its evidence. Say whether a check showed it or you only claim it.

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

    逐项列出，附上证据，并注明是经检查证实还是仅为自述。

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

section.stop-report.export:
  from: "At every stop, tell the user why you stopped and whether the goal is met. List the criteria that a check showed, those that you only claim, and those still open. Then give the changes, failed attempts, decisions and assumptions, open risks and blockers, running jobs, checkpoints and rollbacks, and the use of each limit. End with the exact next action, and the approval and resources that it needs."
  text: "每次停止时，告诉用户停止的原因以及目标是否达成。分别列出经检查证实的标准、仅为自述的标准和未达成的标准。然后写明改动、失败的尝试、决策与假设、未决的风险和阻塞问题、仍在运行的作业、检查点与回滚，以及各项限额的用量。最后给出确切的下一步，及其所需的批准和资源。"

file.scripts/loop.py:
  from: "Keeps the record, runs the checks and enforces the scope and the limits."
  text: "维护记录、运行检查，并强制执行范围和限额。"
