format: 1

title:
  from: "Multithink"
  text: "Multithink"

summary:
  from: "Merge independent reviews by evidence, never by vote."
  text: "按证据而非票数合并多份独立评审。"

use_when:
  from: "Use when finished reviews need consolidating, disputed findings need an evidence audit, or changes after an exchange need tracing."
  text: "需要汇总已完成的评审、核查有争议结论的证据，或追溯证据交换后的变化时使用。"

table.class.columns.key:
  from: "Class"
  text: "类别"

table.class.columns.test:
  from: "Test"
  text: "条件"

table.class.columns.gloss:
  from: "In plain words"
  text: "通俗含义"

table.class.insufficient.test:
  from: "No position, or only \"cannot tell\""
  text: "没有立场，或只说“无法判断”"

table.class.insufficient.gloss:
  from: "Nobody could tell"
  text: "证据不足，无法判断"

table.class.disputed.test:
  from: "Asserted, with cited support and cited opposition"
  text: "有主张，正反双方都有引证"

table.class.disputed.gloss:
  from: "The evidence conflicts"
  text: "有争议，证据互相矛盾"

table.class.supported.test:
  from: "Asserted, with cited support and no cited opposition"
  text: "有主张，有正方引证，没有反方引证"

table.class.supported.gloss:
  from: "The evidence backs it"
  text: "有证据支持"

table.class.unsupported.test:
  from: "Asserted, with no surviving support"
  text: "有主张，但没有有效的正方引证"

table.class.unsupported.gloss:
  from: "Unproven or refuted"
  text: "未获证实或已被反驳"

table.field.columns.key:
  from: "Field"
  text: "字段"

table.field.columns.holds:
  from: "Holds"
  text: "内容"

table.field.source.holds:
  from: "Citations from the target or an external document, never from a review. `[]` if there is none."
  text: "出自评审对象或外部文档的引证，不能出自评审本身。没有则写 `[]`。"

table.field.location.holds:
  from: "The exact file and line, passage or claim."
  text: "确切的文件和行号、段落或论断。"

table.field.reproduction.holds:
  from: "A command, lookup or query that another reader can repeat. `null` if it is unsafe or cannot run."
  text: "他人可以重做的命令、查找或查询。不安全或无法运行时写 `null`。"

table.field.counterevidence.holds:
  from: "What could overturn the finding (`would_overturn`), whether you looked (`checked`), where (`examined`, optional), and the contrary `citations` that you found."
  text: "什么能推翻该结论（`would_overturn`）、是否找过反证（`checked`）、在哪里找的（`examined`，可选），以及找到的反方引证（`citations`）。"

table.field.independence.holds:
  from: "`external` material, `rederived` from the target, or bare `assertion`."
  text: "外部材料写 `external`，从评审对象重新推导写 `rederived`，仅有断言写 `assertion`。"

table.citation.columns.text:
  from: "Result"
  text: "结果"

table.citation.found.text:
  from: "holds: found in the document"
  text: "有效：已在文档中找到"

table.citation.checked.text:
  from: "holds: recorded as checked, though the script cannot open the document"
  text: "有效：脚本打不开该文档，但记录表明已核对"

table.citation.not-found.text:
  from: "dropped: the quotation is not in the document"
  text: "剔除：在原文中找不到这段引文"

table.citation.unopened.text:
  from: "dropped: the script cannot open the document, and no check is recorded"
  text: "剔除：脚本打不开该文档，也没有核对记录"

table.citation.blank.text:
  from: "dropped: the document or the quotation is empty"
  text: "剔除：文档名或引文为空"

table.citation.circular.text:
  from: "dropped: the records cannot be their own evidence"
  text: "剔除：记录不能充当自身的证据"

table.citation.rejected.text:
  from: "rejected"
  text: "已驳回"

table.reason.columns.text:
  from: "Reason"
  text: "理由"

table.reason.abstained.text:
  from: "No position is taken."
  text: "未表明立场。"

table.reason.contested.text:
  from: "Cited support and cited opposition both survive."
  text: "正反双方的引证都有效。"

table.reason.backed.text:
  from: "Cited support survives, and no cited opposition does."
  text: "正方引证有效，且没有有效的反方引证。"

table.reason.incomplete.text:
  from: "Cited support survives, but the record is incomplete."
  text: "正方引证有效，但记录不完整。"

table.reason.refuted.text:
  from: "Refuted. No cited support survives, and cited opposition does."
  text: "已被反驳。没有有效的正方引证，而反方引证有效。"

table.reason.unsourced.text:
  from: "Unsourced, not refuted. No citation survives on either side."
  text: "未获证实，但也未被反驳。正反双方都没有有效的引证。"

table.stop.columns.key:
  from: "Stop reason"
  text: "停止原因"

table.stop.columns.text:
  from: "Meaning"
  text: "含义"

table.stop.no-exchange.text:
  from: "No exchange took place; the classes are those of round 0."
  text: "未进行证据交换，类别即第 0 轮的结果。"

table.stop.no-new-evidence.text:
  from: "The exchange added no new independent evidence."
  text: "证据交换没有带来新的独立证据。"

table.stop.limit-reached.text:
  from: "New evidence arrived, but the limit of one exchange was reached."
  text: "出现了新证据，但已达到只交换一次的上限。"

table.check.columns.key:
  from: "Check"
  text: "检查项"

table.check.columns.text:
  from: "Passes when"
  text: "通过条件"

table.check.segments.text:
  from: "Each segment matches its digest and its original."
  text: "每个片段都与其哈希和原文一致。"

table.check.intake.text:
  from: "Question, version, coverage and provenance are recorded, and each review has a record."
  text: "问题、版本、覆盖范围和评审出处均已记录，且每份评审都有对应的记录。"

table.check.fields.text:
  from: "Each final record has the five fields, and incomplete ones are candidates."
  text: "每条最终记录都有五个字段，不完整的已标为待补全。"

table.check.classes.text:
  from: "The four tests, applied again, give the delivered classes."
  text: "按四个条件重新判定，结果与交付的类别相同。"

table.check.evidence.text:
  from: "No review counts as evidence, and each rejection has a reason that is not a vote."
  text: "没有把评审当作证据，每次驳回都有理由，且理由不是票数。"

table.check.exchange.text:
  from: "The payload held only permitted items and went out once, within the cap; each class change rests on evidence."
  text: "交换材料只含允许的内容，只发送一次，开销未超限；每次类别变化都有证据。"

table.check.outputs.text:
  from: "Both outputs match the records, with the stop reason and the unresolved findings."
  text: "两份输出都与记录一致，并写明了停止原因和未解决的结论。"

table.check.target.text:
  from: "The target has the hashes that it had at packing."
  text: "评审对象的哈希与打包时相同。"

table.problem.columns.text:
  from: "Problem"
  text: "问题"

table.problem.not-recorded.text:
  from: "{name} is missing from the records; ask for it and fill it in."
  text: "记录中缺少 {name}；请问明后补上。"

table.problem.unknown-review.text:
  from: "{name} is not a label in the index."
  text: "{name} 不是索引中的标签。"

table.problem.unused-review.text:
  from: "No record lists {name} in held_by."
  text: "没有任何记录在 held_by 中列出 {name}。"

table.problem.flat-fields.text:
  from: "{name}: a field or the candidate mark is wrong in the flat records."
  text: "{name}：最终记录清单中的字段或待补全标记有误。"

table.problem.flat-class.text:
  from: "{name}: the delivered class is not the one that the tests give."
  text: "{name}：交付的类别与判定结果不符。"

table.problem.outdated.text:
  from: "{name} is missing, edited or older than the records; run report."
  text: "{name} 不存在、被改动过或落后于记录；请运行 report。"

table.problem.no-reason.text:
  from: "{name}: give the reason for the rejection."
  text: "{name}：请写明驳回理由。"

table.problem.vote.text:
  from: "{name}: the reason for a rejection appeals to numbers or agreement."
  text: "{name}：驳回理由诉诸人数或一致意见。"

table.problem.hearsay.text:
  from: "{name} cites a review, a reply or the report; reject that citation."
  text: "{name} 引用了评审、回复或本报告；请驳回该引证。"

table.problem.bare.text:
  from: "{name} is marked as bare assertion but keeps cited support; correct one of the two."
  text: "{name} 标为仅有断言，却仍有有效的正方引证；请更正其中一项。"

table.problem.payload.text:
  from: "The stored payload is not the one that the contested evidence gives."
  text: "保存的交换材料与由争议证据生成的不一致。"

table.problem.sent-twice.text:
  from: "{name} replied more than once."
  text: "{name} 回复了不止一次。"

table.problem.overspent.text:
  from: "The spending of {spent} is over the cap of {cap}."
  text: "开销 {spent} 超过了上限 {cap}。"

table.problem.deleted.text:
  from: "{name}: a record, link or citation was removed after the exchange; restore it, and reject what fell."
  text: "{name}：证据交换后有记录、关联或引证被删除；请恢复，被推翻的引证应标为驳回。"

table.problem.no-evidence.text:
  from: "{name}: the class or stance changed without evidence."
  text: "{name}：类别或立场变了，却没有证据。"

table.problem.target-changed.text:
  from: "{name} has changed or is gone."
  text: "{name} 已被改动或不存在。"

section.steps.title:
  from: "Steps"
  text: "步骤"

section.steps.text:
  from: "Call the scripts by their full path from your working folder. Write nothing into this skill."
  text: "在你的工作目录中用完整路径调用脚本，不要向本技能目录写入任何内容。"

rule.intake:
  from: "Get the question, the target and its version, the finished independent reviews (round 0), their provenance and their coverage. Ask for what is missing; never invent a review."
  text: "先弄清待评问题、评审对象及其版本，并取得已完成的独立评审（第 0 轮）、评审出处和覆盖范围。缺什么就问，绝不编造评审。"

rule.pack:
  from: "Before interpreting any review, run `scripts/segments.py pack report.md REVIEW... --target PATH`. It keeps their bytes and hashes the target. Never edit or summarise the packed segments."
  text: "解读任何评审之前，先运行 `scripts/segments.py pack report.md REVIEW... --target PATH`。它逐字节保存原文，并记下评审对象的哈希。绝不修改或概括已打包的片段。"

rule.record:
  from: "In `records.json`, write one record per distinct assertion or abstention (\"cannot tell\"), with `source`, `location`, `reproduction`, `counterevidence` and `independence`. Merge duplicates and keep every origin; keep opposing positions apart and link them. Leave a gap `null`; never fill it by guessing."
  text: "在 `records.json` 中为每个不同的主张或弃权（“无法判断”）各写一条记录，包含 `source`、`location`、`reproduction`、`counterevidence` 和 `independence`。合并重复项时保留所有出处；对立的立场分开记录并相互关联。缺项留作 `null`，绝不靠猜测填补。"

rule.check-citations:
  from: "Read each citation where it stands, and repeat each reproduction that is safe and read-only. Mark a citation `rejected`, with the reason, only if it plainly does not back its position. When unsure, leave it standing, so that an exchange can settle it. A person's word is not evidence, and a complete record can still rest on a bad source."
  text: "对照原文核对每条引证，并重做安全且只读的复现步骤。只有引证显然不能支撑其立场时，才标为 `rejected` 并写明理由。拿不准就保留，留待证据交换来澄清。某人的说法不算证据；记录填写完整，也不代表来源可靠。"

rule.keep-output:
  from: "To use a reproduction's output as evidence, save it to a file beside the records, cite that file, and say in `dependencies` that the run was yours."
  text: "要把复现的输出用作证据，就把它存成文件，放在记录文件旁边，再引用该文件，并在 `dependencies` 中注明这是你自己运行的。"

rule.classify:
  from: "Run `scripts/findings.py classify records.json` (`--json` for data). It drops quotations that it cannot find, and applies the tests below. If the user wants it, one exchange on disputed evidence follows, never a second."
  text: "运行 `scripts/findings.py classify records.json`（加 `--json` 输出数据）。它会剔除查不到的引文，再按下表判定类别。用户要求时，可就有争议的部分做证据交换，最多一次。"

rule.report:
  from: "Run `scripts/findings.py report records.json report.md`. It appends the audit report and writes the flat records to `report.md.findings.json`."
  text: "运行 `scripts/findings.py report records.json report.md`。它会追加审计报告，并把最终记录清单写入 `report.md.findings.json`。"

rule.verify:
  from: "Run `scripts/segments.py verify report.md report.md.index.json REVIEW...`, then `scripts/findings.py audit records.json report.md REVIEW...`, with the reviews in packing order. Both must exit 0. Reread your own reasons for any sway of numbers."
  text: "先运行 `scripts/segments.py verify report.md report.md.index.json REVIEW...`，再运行 `scripts/findings.py audit records.json report.md REVIEW...`，评审文件按打包顺序给出。两者的退出码都必须是 0。再重读你写的理由，确认没有受人数左右。"

rule.deliver:
  from: "First answer the user's question in plain words. Then deliver the report and the flat records, and name what is unresolved (disputed, insufficient or candidate) and each check that is `unverified` or `skipped`."
  text: "先用平实的话回答用户的问题，再交付报告和最终记录清单。指出哪些结论尚未解决（有争议、证据不足或待补全），以及每项状态为 `unverified` 或 `skipped` 的检查。"

section.classes.title:
  from: "Classes"
  text: "类别"

section.classes.text:
  from: "The first test that fits decides, on surviving citations alone. An incomplete record is a candidate and is never `supported`. A class describes evidence and guarantees no truth."
  text: "只看有效的引证，以第一个符合的条件为准。不完整的记录标为待补全（candidate），绝不能成为 `supported`。类别只描述证据状况，不保证结论为真。"

section.always.title:
  from: "Always"
  text: "始终遵守"

rule.no-votes:
  from: "Let no head count, majority or number of sources touch a class, confidence, weight, rank or tie-break. Agreement proves nothing and fills no gap; disagreement alone disputes nothing."
  text: "不得让人数、多数意见或来源数量影响类别、置信度、权重、排序或难分高下时的取舍。意见一致不能证明什么，也补不了缺项；仅仅意见不一也不构成争议。"

rule.minority:
  from: "A sourced minority stays `supported` against unsourced opponents, who are `unsupported`. The note `panel-split` says only that the reviewers disagreed."
  text: "有来源的少数意见面对无来源的反对时仍是 `supported`，反对方则是 `unsupported`。`panel-split` 标记只说明评审之间有分歧。"

rule.coverage-only:
  from: "Treat differences of model, role, viewpoint or failure mode as coverage, never as weight or independence."
  text: "模型、角色、视角或失效模式上的差异只记作覆盖范围，不当作权重或独立性。"

rule.coverage-only.why:
  from: "Different reviewers can share an error."
  text: "不同的评审者也可能犯同一个错误。"

rule.read-only:
  from: "Write only your records and reports. Never edit or fix the target."
  text: "只写你的记录和报告，绝不修改或修复评审对象。"

rule.no-reviewers:
  from: "Never start reviewers, redo a blind read, or plan viewpoints. The user decides whether to pay for more review."
  text: "绝不启动评审者、重做盲审或规划评审视角。是否花钱扩大评审由用户决定。"

section.records.title:
  from: "Records"
  text: "记录"

section.records.copy_when:
  from: "you write the records"
  text: "编写记录"

section.records.text:
  from: |
    Save this block as `records.json` and fill it in. Repeat the entries of `reviews` and `findings` as needed.

    ```json
    {
      "version": 1,
      "question": null,
      "target_version": null,
      "coverage": null,
      "cap": null,
      "reviews": [{"label": "round0-1", "provenance": null, "model": null, "raw": true}],
      "findings": [
        {
          "id": "F1",
          "claim": null,
          "stance": "asserts",
          "held_by": ["round0-1"],
          "opposes": [],
          "source": [{"document": null, "quote": null}],
          "location": null,
          "reproduction": null,
          "counterevidence": {"checked": false, "examined": null, "would_overturn": null, "citations": []},
          "independence": null,
          "dependencies": null,
          "would_settle": null
        }
      ]
    }
    ```

    These five fields make a record complete. `null` or an empty text is a gap; an explicit none, such as `[]`, is not.
  text: |
    把下面的代码块存为 `records.json` 并填写。`reviews` 和 `findings` 的条目可按需重复。

    ```json
    {
      "version": 1,
      "question": null,
      "target_version": null,
      "coverage": null,
      "cap": null,
      "reviews": [{"label": "round0-1", "provenance": null, "model": null, "raw": true}],
      "findings": [
        {
          "id": "F1",
          "claim": null,
          "stance": "asserts",
          "held_by": ["round0-1"],
          "opposes": [],
          "source": [{"document": null, "quote": null}],
          "location": null,
          "reproduction": null,
          "counterevidence": {"checked": false, "examined": null, "would_overturn": null, "citations": []},
          "independence": null,
          "dependencies": null,
          "would_settle": null
        }
      ]
    }
    ```

    以下五个字段齐全，记录才算完整。`null` 或空文本是缺项；明确写出的“无”（如 `[]`）不算缺项。

rule.intake-keys:
  from: "In `coverage`, say what the reviews looked at and what they left out. Write `unknown` where the user cannot give a version or a provenance."
  text: "在 `coverage` 中写明评审看了什么、没看什么。用户给不出版本或评审出处时，写 `unknown`。"

rule.raw-bytes:
  from: "If you have only a retold or pasted review, ask for the file. Failing that, pack what you have and set `raw` to `false`, which marks its preservation as unverified."
  text: "如果手头只有转述或粘贴的评审，就索要原文件。实在拿不到，就打包现有内容并把 `raw` 设为 `false`，表示原文保全未经验证。"

rule.stance:
  from: "Set `stance` to `abstains` when the review takes no position, and otherwise to `asserts`, with or without a source. Word `claim` as the position that is held."
  text: "评审未表明立场时，把 `stance` 设为 `abstains`；否则不论有无来源都设为 `asserts`。`claim` 写所持的立场本身。"

rule.honest-gaps:
  from: "A refuted or abstaining record often has nothing to reproduce. Write the lookup that you really made, or `[]` if there is nothing to repeat. With `null` the record keeps its class, but is listed as an unresolved candidate."
  text: "已被反驳或弃权的记录往往没有可复现的内容。写下你实际做过的查找，确实无可复现就写 `[]`。留作 `null` 不改变类别，但该记录会标为待补全、未解决。"

rule.links:
  from: "List the labels that `pack` printed in `held_by`, and the ids of contradicting records in `opposes`. One link serves both sides: if both keep support, both are `disputed`."
  text: "在 `held_by` 中列出 `pack` 输出的标签，在 `opposes` 中列出与之矛盾的记录的 id。关联写在一方即可：双方的正方引证都有效时，两者都是 `disputed`。"

rule.citation:
  from: "Give `document` as a URL or as a path from the folder of `records.json`, and copy `quote` exactly; only line breaks and spacing may differ. To reject a citation, keep it and add `\"rejected\": \"the reason\"`."
  text: "`document` 填 URL，或相对于 `records.json` 所在目录的路径；`quote` 要照抄原文，只有换行和空白可以不同。驳回引证时不要删除它，而是加上 `\"rejected\": \"the reason\"`，值为驳回理由。"

rule.unopened:
  from: "The script cannot open URLs, PDFs, or files over {{ max_file_mb }} MB. Such a citation survives only with `\"checked\": true`; add that only after you have seen the quotation there yourself."
  text: "脚本打不开 URL、PDF 和超过 {{ max_file_mb }} MB 的文件。这类引证只有带上 `\"checked\": true` 才有效；亲自在原处看到引文之后才能加。"

rule.dependencies:
  from: "Note shared origins and unknown dependencies in `dependencies`. For an unresolved finding, name the evidence that would settle it in `would_settle`."
  text: "在 `dependencies` 中注明共同来源和未知的依赖关系。对未解决的结论，在 `would_settle` 中写明什么证据能作出定论。"

section.exchange.title:
  from: "The one exchange"
  text: "唯一一次证据交换"

section.exchange.read_when:
  from: "a finding is disputed and the user wants the reviewers to look again"
  text: "结论有争议且用户希望评审者复核"

section.exchange.text:
  from: "An exchange is optional. It covers only the evidence of `disputed` findings."
  text: "证据交换是可选的，只涉及 `disputed` 结论的证据。"

rule.cap:
  from: "Agree on a spending cap and record it as `\"cap\": {\"amount\": 5, \"unit\": \"USD\"}`. Without one, the cap is {{ default_cap }} `{{ default_cap_unit }}`."
  text: "商定开销上限，并记为 `\"cap\": {\"amount\": 5, \"unit\": \"USD\"}` 这样的形式。未记录时，上限为 {{ default_cap }} `{{ default_cap_unit }}`。"

rule.clean-fields:
  from: "Make sure that `location` and `reproduction` of the disputed records hold no reviewer's prose, confidence, position or head count, because they go out as written."
  text: "确认有争议记录的 `location` 和 `reproduction` 中没有评审者的论述、置信度、立场或人数，因为它们会原样发出。"

rule.payload:
  from: "Run `scripts/findings.py exchange records.json`. It prints the payload, with both sides pooled and sorted, and keeps it with the round-0 classes in `records.json.exchange.json`. Leave that file alone. A second run is refused."
  text: "运行 `scripts/findings.py exchange records.json`。它把双方的证据合并、排序后作为交换材料输出，并连同第 0 轮的类别存入 `records.json.exchange.json`。不要改动该文件。再次运行会被拒绝。"

rule.forward:
  from: "Hand the caller that payload and nothing else. The caller sends it once to each reviewer, whatever their position, stays inside the cap, and collects the replies independently."
  text: "只把这份交换材料交给用户（或上层智能体），别的一概不给。由对方在开销上限之内向每位评审者（不论其立场）各发送一次，并分别收集回复。"

rule.replies:
  from: "Save each reply unchanged, and add `\"exchange\": {\"spent\": 2, \"replies\": [{\"from\": \"round0-1\", \"file\": \"reply-1.md\"}]}` to the records. `spent` is in the cap's unit, and `file` is a path from the folder of `records.json`."
  text: "原样保存每份回复，并在记录中加入 `\"exchange\": {\"spent\": 2, \"replies\": [{\"from\": \"round0-1\", \"file\": \"reply-1.md\"}]}`。`spent` 的单位与上限相同，`file` 是相对于 `records.json` 所在目录的路径。"

rule.revise:
  from: "Check the citations in the replies like any others. Add the new ones and reject those that fell; delete no record, link or citation. Rewording, a change of mind and repeated claims or citations are not new evidence."
  text: "照常核对回复中的引证：补入新的，驳回被推翻的；不要删除任何记录、关联或引证。换个说法、改变看法、重复已有的主张或引证，都不是新证据。"

rule.stop:
  from: "Classify again and go on to the report, which shows each earlier class, the final class and the evidence responsible. Stop there, whether or not the reviewers agree. The report gives one of these reasons."
  text: "重新分类，然后生成报告；报告会列出原类别、最终类别和导致变化的证据。无论评审者是否达成一致，都到此为止。报告会给出下列停止原因之一。"

section.audit.title:
  from: "What the audit checks"
  text: "审计检查的内容"

section.audit.read_when:
  from: "a script reports a mismatch, a breach or a refusal"
  text: "脚本报告不匹配、违规或拒绝执行"

rule.exit-codes:
  from: "Exit 1 is a mismatch, a breach or a refusal. Exit 2 is bad usage or input, and changes nothing. `audit --json` gives the results as data."
  text: "退出码 1 表示不匹配、违规或拒绝执行。退出码 2 表示用法或输入有误，此时不会改动任何内容。`audit --json` 以数据形式输出结果。"

rule.mend:
  from: "Mend a breach in `records.json`, then run `report` and `audit` again. Tell the user of one that cannot be undone, such as a changed target or an overspent cap."
  text: "在 `records.json` 中纠正违规，再重新运行 `report` 和 `audit`。无法挽回的违规（如评审对象已变、开销超限）要告知用户。"

rule.hand-edits:
  from: "`report` replaces only its own earlier text. If someone edited that text, save the edit elsewhere and add `--force`."
  text: "`report` 只替换它自己先前写入的文本。如果有人改过这段文本，先把改动另存，再加 `--force`。"

rule.repack:
  from: "After a mismatch, find out whether the report or the original changed. Pack the true originals under a new report name, since `pack` overwrites nothing. Text that looks the same is not enough."
  text: "出现不匹配时，查明变的是报告还是原文。`pack` 不覆盖任何文件，所以要换一个报告名重新打包真正的原文。光看着一样不行，必须逐字节一致。"

rule.digests-only:
  from: "Without the review files, `verify` and `audit` check digests only and mark each byte comparison as unverified."
  text: "不提供评审文件时，`verify` 和 `audit` 只核对哈希，并把每项逐字节比对标为未验证。"

rule.target-hash:
  from: "Give `--target` once for each file or folder under review. A folder stands for the files in it at that time, hidden folders and Python caches aside. Without it the target check is `unverified`."
  text: "为每个受评的文件或目录各给一次 `--target`。目录代表当时其中的文件，隐藏目录和 Python 缓存除外。不给此参数，评审对象检查的状态就是 `unverified`。"

section.example.title:
  from: "Worked example"
  text: "完整示例"

section.example.read_when:
  from: "you are unsure how reviews become records"
  text: "不确定如何把评审整理成记录"

section.example.file:
  from: "sha256:283d122e679400372f3f54ffd4834eaff208072dd7feb7b36298c9f5adf2b650"

file.scripts/segments.py:
  from: "Packs and verifies the original reviews."
  text: "打包并校验评审原文。"

file.scripts/findings.py:
  from: "Classes the findings, builds the exchange payload, reports and audits."
  text: "为结论分类、生成交换材料、撰写报告并审计。"

word.packed:
  from: "Packed into {report}; index: {index}"
  text: "已打包到 {report}；索引：{index}"

word.same_bytes:
  from: "{label}: digest matches; bytes match the original"
  text: "{label}：哈希一致；字节与原文一致"

word.same_digest:
  from: "{label}: digest matches; byte comparison unverified (no original given)"
  text: "{label}：哈希一致；逐字节比对未验证（未提供原文）"

word.cut_short:
  from: "{label}: MISMATCH, the report ends before the segment does"
  text: "{label}：不匹配，报告在该片段结束之前就中断了"

word.other_digest:
  from: "{label}: MISMATCH, the digest differs from the index"
  text: "{label}：不匹配，哈希与索引不同"

word.other_bytes:
  from: "{label}: MISMATCH, the bytes differ from the original"
  text: "{label}：不匹配，字节与原文不同"

word.not_raw:
  from: "{label}: preservation unverified (the raw bytes were unavailable)"
  text: "{label}：原文保全未验证（未能取得原始字节）"

word.no_target:
  from: "No target was hashed at packing."
  text: "打包时没有记录评审对象的哈希。"

word.no_exchange:
  from: "No exchange took place, so there was nothing to check."
  text: "未进行证据交换，跳过此项。"

word.written:
  from: "Written: {report}, {flat}"
  text: "已写入：{report}、{flat}"

word.request:
  from: "Check these citations, locations and reproductions on your own, read-only. Reply with what holds, what does not, and any new citation with its document and exact quotation."
  text: "请独立核对以下引证、位置和复现步骤，只读不改。回复哪些成立、哪些不成立；如有新的引证，请给出文档和准确的引文。"

word.report_title:
  from: "Audit report"
  text: "审计报告"

word.caveat:
  from: "A class describes the surviving evidence. It is neither a vote result nor a guarantee of truth."
  text: "类别描述的是有效的证据，既不是投票结果，也不保证结论为真。"

word.question:
  from: "Question"
  text: "问题"

word.target_version:
  from: "Target version"
  text: "评审对象版本"

word.coverage:
  from: "Coverage"
  text: "覆盖范围"

word.cap:
  from: "Spending cap"
  text: "开销上限"

word.spent:
  from: "Spent"
  text: "实际开销"

word.missing:
  from: "missing"
  text: "缺失"

word.none:
  from: "none"
  text: "无"

word.unknown:
  from: "unknown"
  text: "未知"

word.candidate:
  from: "candidate (missing: {fields})"
  text: "待补全（缺少：{fields}）"

word.unresolved:
  from: "unresolved"
  text: "未解决"

word.findings:
  from: "Findings"
  text: "结论"

word.candidates:
  from: "Candidates"
  text: "待补全的记录"

word.evidence:
  from: "Evidence"
  text: "证据"

word.looked:
  from: "looked and found none"
  text: "已查找，未发现反证"

word.looked_and_found:
  from: "looked, with the results below"
  text: "已查找，结果如下"

word.did_not_look:
  from: "did not look"
  text: "未查找"

word.examined:
  from: "Examined"
  text: "查找范围"

word.would_overturn:
  from: "Would overturn it"
  text: "可推翻它的证据"

word.opposed_by:
  from: "Cited by the opposing record {id}"
  text: "对立记录 {id} 的引证"

word.dependencies:
  from: "Shared origins and dependencies"
  text: "共同来源与依赖关系"

word.provenance:
  from: "Provenance"
  text: "评审出处"

word.provenance_note:
  from: "Provenance has no part in any class. Differences between reviewers show coverage, not independent correctness."
  text: "评审出处不参与任何类别的判定。评审者之间的差异只说明覆盖范围，不代表各自的判断相互独立或正确。"

word.single_model:
  from: "Single-model run: coverage only."
  text: "所有评审出自同一个模型，只能说明覆盖范围。"

word.positions:
  from: "Who held which position"
  text: "各方所持立场"

word.opposes:
  from: "opposes {ids}"
  text: "与 {ids} 对立"

word.exchange:
  from: "Exchange"
  text: "证据交换"

word.payload:
  from: "Payload"
  text: "交换材料"

word.reply:
  from: "Reply from {label}"
  text: "{label} 的回复"

word.revisions:
  from: "Revisions"
  text: "修订"

word.gained:
  from: "Evidence gained"
  text: "新增的证据"

word.lost:
  from: "Evidence lost"
  text: "失效的证据"

word.completed:
  from: "Fields completed"
  text: "补全的字段"

word.new_record:
  from: "new record"
  text: "新记录"

word.stop:
  from: "Reason for stopping"
  text: "停止原因"

word.open_questions:
  from: "Open questions"
  text: "待解决的问题"

word.would_settle:
  from: "Would settle it"
  text: "下结论还需要的证据"

word.fill_in:
  from: "Still to be established: {fields}"
  text: "尚待查明：{fields}"

word.gap_may_stay:
  from: "The class does not depend on what is missing ({fields}); the gap may stay."
  text: "缺项（{fields}）不影响类别，可以留空。"

word.quote_not_found:
  from: "A quotation given for it was not found in its document."
  text: "所给的引文中，有的在原文中找不到。"

word.quoted:
  from: "{document} \"{quote}\""
  text: "{document}“{quote}”"

word.refused:
  from: "refused: {reason}"
  text: "拒绝执行：{reason}"

word.second_exchange:
  from: "only one exchange is permitted, and {records} has had it (see {log}); go on to report"
  text: "证据交换只允许一次，{records} 已经交换过（见 {log}）；请接着运行 report。"

word.nothing_disputed:
  from: "no finding is disputed, so there is nothing to exchange; go on to report. If you rejected a citation that is only doubtful, let it stand and classify again"
  text: "没有存在争议的结论，无需交换证据；请接着运行 report。如果你驳回的引证只是存疑，请恢复它并重新分类。"

word.no_budget:
  from: "the cap of {cap} allows no exchange; go on to report"
  text: "开销上限为 {cap}，无法进行证据交换；请接着运行 report。"

word.names_review:
  from: "the location or reproduction {text} names a review; point at the target instead"
  text: "位置或复现步骤 {text} 提到了某份评审；请改为指向评审对象。"

word.edited_report:
  from: "the audit report in {report} was edited by hand; save the edit elsewhere, then add --force"
  text: "{report} 中的审计报告被手动修改过；请先把改动另存，再加 --force。"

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
