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

table.citation.too-short.text:
  from: "dropped: the quotation is too short to identify a passage; quote at least {{ min_quote_length }} characters without spaces"
  text: "已剔除：引文太短，无法确定出处；请至少引用 {{ min_quote_length }} 个字符（不计空格，一个汉字算两个）"

table.citation.ambiguous.text:
  from: "dropped: the quotation occurs too often to identify a passage"
  text: "已剔除：引文出现次数太多，无法确定出处"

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

table.group.columns.title:
  from: "Heading"
  text: "标题"

table.group.backed.title:
  from: "Supported"
  text: "有证据支持"

table.group.contested.title:
  from: "Disputed"
  text: "有争议"

table.group.incomplete.title:
  from: "Cited, but incomplete"
  text: "有引证，但记录不完整"

table.group.refuted.title:
  from: "Refuted"
  text: "已被反驳"

table.group.unsourced.title:
  from: "Unproven, but not refuted"
  text: "未获证实，也未被反驳"

table.group.abstained.title:
  from: "Nobody could tell"
  text: "无法判断"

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

table.check.passages.text:
  from: "Each passage of each review has a record or is set aside, and each review in `held_by` has an `origin`. Without any `origin`, this is `unverified`."
  text: "每份评审的每个段落都有记录或已注明略过，且 `held_by` 中的每份评审都有 `origin`。完全没有 `origin` 时，此项为 `unverified`。"

table.check.fields.text:
  from: "Each final record has the five fields, and incomplete ones are candidates."
  text: "每条最终记录都有五个字段，不完整的已标为待补全。"

table.check.classes.text:
  from: "The four tests, applied again, give the delivered classes."
  text: "按四个条件重新判定，结果与交付的类别相同。"

table.check.evidence.text:
  from: "No review counts as evidence, each quotation identifies a passage, each location fits its quotations, each rejection has a reason, and no reason or answer counts reviewers."
  text: "没有把评审当作证据，每条引文都能确定出处，位置与引文相符，每次驳回都有理由，且理由和回答都不统计评审人数。"

table.check.exchange.text:
  from: "The payload held only permitted items and went out once, within the cap; each class change rests on evidence."
  text: "交换材料只含允许的内容，只发送一次，开销未超限；每次类别变化都有证据。"

table.check.outputs.text:
  from: "The report, the flat records and the summary match the records, with the stop reason and the unresolved findings."
  text: "报告、最终记录清单和摘要都与记录一致，并列有停止原因和未解决的结论。"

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

table.problem.uncovered.text:
  from: "No record covers {passage}"
  text: "没有记录覆盖 {passage}"

table.problem.lost-origin.text:
  from: "{name}: the quotation {quote} identifies no single passage of {review}; quote at least {{ min_quote_length }} characters without spaces that occur in only one."
  text: "{name}：引文 {quote} 无法唯一确定 {review} 中的段落；请引用只在一个段落中出现的文字，不计空格至少 {{ min_quote_length }} 个字符。"

table.problem.foreign-origin.text:
  from: "{name} comes from {review}, but does not list it in held_by."
  text: "{name} 出自 {review}，但 held_by 中没有列出它。"

table.problem.no-origin.text:
  from: "{name} lists {review} in held_by, but has no origin there; quote the passage, or remove the label."
  text: "{name} 的 held_by 列出了 {review}，却没有出自它的 origin；请引用相应段落，或删除该标签。"

table.problem.vague-quote.text:
  from: "{name}: {quote} identifies no passage; quote more of it (at least {{ min_quote_length }} characters without spaces), or reject the citation."
  text: "{name}：{quote} 无法确定出处；请引得更长（不计空格至少 {{ min_quote_length }} 个字符），或驳回该引证。"

table.problem.unopened.text:
  from: "{name}: the script could not open {document}, so this citation rests on your own check."
  text: "{name}：脚本无法打开 {document}，这条引证只以你自己的核对为准。"

table.problem.cap-not-agreed.text:
  from: "The exchange ran under a cap of {cap}, which is not the cap in the records."
  text: "证据交换是按 {cap} 的上限进行的，与记录中的上限不符。"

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

table.problem.vote-aside.text:
  from: "{review}: the reason for setting {quote} aside appeals to numbers or agreement; give the claim a record."
  text: "{review}：略过 {quote} 的理由诉诸人数或一致意见；请为该主张建立记录。"

table.problem.vote-answer.text:
  from: "The answer counts reviewers or appeals to their agreement; give only the evidence."
  text: "回答里统计了评审人数或诉诸一致意见；请只依据证据作答。"

table.problem.misplaced.text:
  from: "{name}: the quotation is at {place}, not on the lines that location names; correct the location, or quote those lines too."
  text: "{name}：引文位于 {place}，不在 location 所指的行上；请更正位置，或同时引用那些行。"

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
  from: "{name}: a record, link or citation was removed after the exchange; restore it, and reject what no longer holds."
  text: "{name}：交换之后有记录、关联或引证被删除；请恢复，不再成立的改为驳回。"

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
  from: "Get the question, the target and its version, and the finished independent reviews (round 0) with their provenance and coverage. Ask for a spending cap for any exchange with the reviewers. Ask for whatever is missing; never invent a review."
  text: "先弄清待评问题、评审对象及其版本，并取得已完成的独立评审（第 0 轮）及其出处和覆盖范围。向用户询问证据交换的开销上限。缺什么就问，绝不编造评审。"

rule.pack:
  from: "Before you interpret any review, run `python3 scripts/segments.py pack report.md a.md b.md --target src`, with your reviews and the files under review. Never edit or summarise the packed reviews."
  text: "解读任何评审之前，先运行 `python3 scripts/segments.py pack report.md a.md b.md --target src`，其中换成你的评审文件和被评审的文件。绝不修改或概括已打包的评审。"

rule.pack.export:
  from: "Before you interpret any review, copy each one unchanged into the report, labelled `round0-1`, `round0-2` and so on. Never edit or summarise these copies."
  text: "解读任何评审之前，先把每份评审原样复制到报告中，依次标为 `round0-1`、`round0-2` 等。绝不修改或概括这些副本。"

rule.record:
  from: "In `records.json`, write one record for each distinct assertion or abstention (\"cannot tell\"), with the passage that it came from. Merge duplicates and keep every origin. Keep opposing positions as separate, linked records. Leave a gap `null`; never guess."
  text: "在 `records.json` 中为每个不同的主张或弃权（“无法判断”）各写一条记录，并注明它出自哪个段落。合并重复项时保留所有出处。对立的立场分开记录并相互关联。缺项留作 `null`，绝不靠猜。"

rule.record.export:
  from: "Write one record for each distinct assertion or abstention (\"cannot tell\"), with the five fields below and the passage that it came from. Merge duplicates and keep every origin. Keep opposing positions as separate, linked records. Mark a gap as missing; never guess."
  text: "为每个不同的主张或弃权（“无法判断”）各写一条记录，包含下文的五个字段，并注明它出自哪个段落。合并重复项时保留所有出处。对立的立场分开记录并相互关联。缺项如实标明，绝不靠猜。"

rule.check-citations:
  from: "Read each citation in its document, and repeat each reproduction that is safe and read-only. Mark a citation `rejected` if it does not back its position, and record why. A person's word is not evidence, and a complete record can still rest on a bad source."
  text: "对照原文核对每条引证，并重做安全且只读的复现步骤。引证支撑不了其立场，就标为 `rejected` 并写明理由。某人的说法不算证据；记录填写完整，也不代表来源可靠。"

rule.classify:
  from: "Run `python3 scripts/findings.py classify records.json`. It checks each location and quotation, and applies the tests below. If the user wants it, hold one exchange on the disputed evidence."
  text: "运行 `python3 scripts/findings.py classify records.json`。它会核对每个位置和每条引文，再按下表判定类别。用户要求时，可就有争议的证据做一次证据交换。"

rule.classify.export:
  from: "Drop each quotation that is not in its document, or is too short to identify a passage. Count a location that does not exist as missing. Then classify each record with the tests below."
  text: "剔除文档中找不到的引文，以及短得无法确定出处的引文。不存在的位置按缺项处理。然后按下表为每条记录分类。"

rule.report:
  from: "Write your plain answer to the question into `answer`. Run `python3 scripts/findings.py report records.json report.md`. It writes the audit report, the flat records and the one-page `report.md.summary.md`."
  text: "把你对问题的直白回答写入 `answer`。运行 `python3 scripts/findings.py report records.json report.md`。它会写出审计报告、最终记录清单和一页摘要 `report.md.summary.md`。"

rule.report.export:
  from: "Write a flat list of the final records, and an audit report after the copied reviews. In the report, give the reason for each class and each rejection, who held which position, the incomplete records, any exchange, why you stopped, and what would settle each open question."
  text: "列出最终记录清单，并在评审副本之后撰写审计报告。报告要写明每个类别和每次驳回的理由、各立场由谁持有、哪些记录不完整、证据交换的情况、停止的原因，以及什么证据能解决每个未决问题。"

rule.verify:
  from: "Run `python3 scripts/findings.py audit records.json report.md a.md b.md`, with the reviews in packing order. It must exit 0. Add a record for each passage that it names, or set the passage aside. Check that none of your reasons counts reviewers."
  text: "运行 `python3 scripts/findings.py audit records.json report.md a.md b.md`，评审文件按打包顺序给出，退出码必须是 0。对它指出的每个段落，补一条记录或注明略过。确认你的理由没有一条是按评审人数得出的。"

rule.verify.export:
  from: "Check that the copies match the originals, that a record covers every passage with a claim, and that the target is unchanged. Apply the tests again. Check that none of your reasons counts reviewers."
  text: "确认副本与原文一致、每个含有主张的段落都有记录、评审对象未被改动。重新套用一遍判定条件。确认你的理由没有一条是按评审人数得出的。"

rule.deliver:
  from: "Give the user the summary first, then the report and the flat records. Name what is unresolved (disputed, insufficient or candidate), and each check that is `unverified` or `skipped`."
  text: "先把摘要交给用户，再交付报告和最终记录清单。指出哪些结论尚未解决（有争议、证据不足或待补全），以及每项状态为 `unverified` 或 `skipped` 的检查。"

rule.deliver.export:
  from: "Give the user a one-page summary first: the answer, then each finding with its place. Tell refuted claims from unproven ones. Name what is unresolved (disputed, insufficient or candidate), and what you could not check."
  text: "先给用户一页摘要：开头是回答，然后是每条结论及其位置。区分已被反驳的主张和未获证实的主张。指出哪些结论尚未解决（有争议、证据不足或待补全），以及哪些内容你无法核实。"

section.classes.title:
  from: "Classes"
  text: "类别"

section.classes.text:
  from: "Use only the citations that survive, and take the first test that fits. An incomplete record is a candidate and is never `supported`. A class describes the evidence; it does not guarantee truth."
  text: "只看有效的引证，以第一个符合的条件为准。不完整的记录标为待补全（candidate），绝不能成为 `supported`。类别只描述证据状况，不保证结论为真。"

section.always.title:
  from: "Always"
  text: "始终遵守"

rule.no-votes:
  from: "Never let the number of reviewers or sources affect a class, confidence, weight, rank or tie-break. Agreement is not evidence and fills no gap. Disagreement alone does not make a finding disputed."
  text: "绝不让评审人数或来源数量影响类别、置信度、权重、排序或平局判定。意见一致不是证据，也补不了缺项。仅仅意见不一，不构成争议。"

rule.minority:
  from: "A minority view with a source stays `supported`. Opposing views without one are `unsupported`. The note `panel-split` says only that the reviewers disagreed."
  text: "有来源的少数意见仍是 `supported`，没有来源的反对意见则是 `unsupported`。`panel-split` 标记只说明评审之间有分歧。"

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
  from: "Never start reviewers, review the target afresh yourself, or choose review perspectives. The user decides whether to pay for more review."
  text: "绝不启动评审者、自己重新评审一遍或选定评审视角。是否花钱扩大评审由用户决定。"

section.records.title:
  from: "Records"
  text: "记录"

section.records.copy_when:
  from: "you write the records"
  text: "编写记录"

section.records.text:
  from: |-
    Save this block as `records.json` and fill it in. Repeat the entries of `reviews` and `findings` as needed.

    ```json
    {
      "version": 1,
      "question": null,
      "answer": null,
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
          "origin": [{"review": "round0-1", "quote": null}],
          "opposes": [],
          "source": [{"document": null, "quote": null}],
          "location": null,
          "reproduction": null,
          "counterevidence": {"checked": false, "examined": null, "would_overturn": null, "citations": []},
          "independence": null,
          "dependencies": null,
          "would_settle": null
        }
      ],
      "set_aside": []
    }
    ```

    These five fields make a record complete. `null` or an empty text is a gap; an explicit none, such as `[]`, is not.
  text: |
    把下面的代码块存为 `records.json` 并填写。`reviews` 和 `findings` 的条目可按需重复。

    ```json
    {
      "version": 1,
      "question": null,
      "answer": null,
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
          "origin": [{"review": "round0-1", "quote": null}],
          "opposes": [],
          "source": [{"document": null, "quote": null}],
          "location": null,
          "reproduction": null,
          "counterevidence": {"checked": false, "examined": null, "would_overturn": null, "citations": []},
          "independence": null,
          "dependencies": null,
          "would_settle": null
        }
      ],
      "set_aside": []
    }
    ```

    以下五个字段齐全，记录才算完整。`null` 或空文本是缺项；明确写出的“无”（如 `[]`）不算缺项。

rule.intake-keys:
  from: "In `coverage`, say what the reviews looked at and what they left out. Write `unknown` where the user cannot give a version or a provenance."
  text: "在 `coverage` 中写明评审看了什么、没看什么。用户给不出版本或评审出处时，写 `unknown`。"

rule.raw-bytes:
  from: "If you have only a retold or pasted review, ask for the file. Failing that, pack what you have and set `raw` to `false`, which marks its preservation as unverified."
  text: "如果手头只有转述或粘贴的评审，就索要原文件。实在拿不到，就打包现有内容并把 `raw` 设为 `false`，表示无法确认与原文一致。"

rule.raw-bytes.export:
  from: "If you have only a retold review, ask for the original. Failing that, mark its copy as unverified."
  text: "如果手头只有转述的评审，就索要原文。实在拿不到，就注明无法确认副本与原文一致。"

rule.stance:
  from: "Set `stance` to `abstains` when the review takes no position, and otherwise to `asserts`, with or without a source. Word `claim` as the position that is held."
  text: "评审未表明立场时，把 `stance` 设为 `abstains`；否则不论有无来源都设为 `asserts`。`claim` 写所持的立场本身。"

rule.stance.export:
  from: "A position without a source is still an assertion. Only \"cannot tell\" is an abstention."
  text: "没有来源的立场仍是主张。只有“无法判断”才算弃权。"

rule.honest-gaps:
  from: "A refuted or abstaining record often has nothing to reproduce. Write the lookup that you really made, or `[]` if there is nothing to repeat. With `null` the record keeps its class, but is listed as an unresolved candidate."
  text: "已被反驳或弃权的记录往往没有可复现的内容。写下你实际做过的查找，确实无可复现就写 `[]`。留作 `null` 不改变类别，但该记录会标为待补全、未解决。"

rule.links:
  from: "List the labels that `pack` printed in `held_by`, and the ids of contradicting records in `opposes`. One link serves both sides: if both keep support, both are `disputed`."
  text: "在 `held_by` 中列出 `pack` 输出的标签，在 `opposes` 中列出与之矛盾的记录的 id。关联写在一方即可：双方的正方引证都有效时，两者都是 `disputed`。"

rule.links.export:
  from: "If two opposing records both keep support, both are `disputed`."
  text: "两条对立的记录若都有有效的正方引证，则都是 `disputed`。"

rule.origin:
  from: "In `origin`, quote some words from each passage of a review that the record covers. Every review in `held_by` needs one. A passage is a paragraph, a list item, a table row, or a section under a numbered heading. Words that occur in two passages identify neither."
  text: "在 `origin` 中，从该记录覆盖的每个评审段落里各摘几个词。`held_by` 中的每份评审都要有对应的摘录。段落指自然段、列表项、表格行，或带编号的标题下的整节。同时出现在两个段落中的词句不能用来定位。"

rule.set-aside:
  from: "List a passage that makes no claim in `set_aside`, as `{\"review\": \"round0-1\", \"quote\": \"Happy to help.\", \"reason\": \"A greeting.\"}`. Never set a claim aside. Do not count reviewers in a reason or in `answer`."
  text: "把不含主张的段落列入 `set_aside`，写法如 `{\"review\": \"round0-1\", \"quote\": \"Happy to help.\", \"reason\": \"A greeting.\"}`。绝不略过任何主张。理由和 `answer` 中都不要统计评审人数。"

rule.location:
  from: "Write a place in a file as `client.py:14` or `client.py:14-20`. A file or line that does not exist counts as a missing `location`. If you quote from that file, one quotation must be on those lines."
  text: "文件中的位置写成 `client.py:14` 或 `client.py:14-20`。文件或行不存在时，按缺少 `location` 处理。如果引用了该文件，至少要有一条引文位于这些行上。"

rule.citation:
  from: "Give `document` as a URL or as a path from the folder of `records.json`. Copy `quote` exactly; only line breaks and spacing may differ. Quote a whole line, whole words that occur only once, or at least {{ min_quote_length }} characters without spaces, and more if the text occurs often. To reject a citation, keep it and add `\"rejected\": \"the reason\"`."
  text: "`document` 填 URL，或相对于 `records.json` 所在目录的路径。`quote` 要照抄原文，只有换行和空白可以不同。引用一整行、只出现一次的完整词语，或至少 {{ min_quote_length }} 个字符（不计空格，一个汉字算两个）；文字多次出现时要引得更长。驳回引证时不要删除它，而是加上 `\"rejected\": \"the reason\"`，值为驳回理由。"

rule.citation.export:
  from: "Copy each quotation exactly. Keep a rejected citation in the record, with the reason."
  text: "引文要照抄原文。被驳回的引证要连同理由保留在记录中。"

rule.unopened:
  from: "The script cannot open URLs, PDFs, or files over {{ max_file_mb }} MB. Such a citation survives only with `\"checked\": true`; add that only after you have seen the quotation there yourself."
  text: "脚本打不开 URL、PDF 和超过 {{ max_file_mb }} MB 的文件。这类引证只有带上 `\"checked\": true` 才有效；亲自在原处看到引文之后才能加。"

rule.unopened.export:
  from: "Count a citation only after you have seen the quotation in its document yourself."
  text: "亲自在文档中看到引文之后，引证才算数。"

rule.keep-output:
  from: "To use a reproduction's output as evidence, save it to a file beside the records and cite that file. Say in `dependencies` that you ran it."
  text: "要把复现的输出用作证据，就把它存成文件，放在记录文件旁边，再引用该文件。在 `dependencies` 中注明这是你运行的。"

rule.keep-output.export:
  from: "To use a reproduction's output as evidence, keep that output and say that you ran it."
  text: "要把复现的输出用作证据，就保留这份输出，并注明这是你运行的。"

rule.dependencies:
  from: "Note shared origins and unknown dependencies in `dependencies`. For an unresolved finding, name the evidence that would settle it in `would_settle`."
  text: "在 `dependencies` 中注明共同来源和未知的依赖关系。对未解决的结论，在 `would_settle` 中写明什么证据能作出定论。"

rule.dependencies.export:
  from: "Note shared origins and unknown dependencies."
  text: "注明共同来源和未知的依赖关系。"

section.records.export:
  from: "These five fields make a record complete. An explicit \"none\" counts as filled in."
  text: "以下五个字段齐全，记录才算完整。明确写出“无”也算已填写。"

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
  from: "Ask the user for a spending cap, and record it as `\"cap\": {\"amount\": 5, \"unit\": \"USD\"}`. Never choose it yourself. If none is recorded, the cap is {{ default_cap }} `{{ default_cap_unit }}`, and the audit marks the exchange as `unverified`."
  text: "向用户询问开销上限，并记为 `\"cap\": {\"amount\": 5, \"unit\": \"USD\"}` 这样的形式。绝不自行决定。未记录时，上限为 {{ default_cap }} `{{ default_cap_unit }}`，且审计会把这次交换标为 `unverified`。"

rule.cap.export:
  from: "Record the user's spending cap, with its unit. Never choose it yourself."
  text: "记下用户给出的开销上限及其单位，绝不自行决定。"

rule.clean-fields:
  from: "Remove any reviewer's prose, confidence, position or head count from `location` and `reproduction` of the disputed records. These fields are sent as written."
  text: "从有争议记录的 `location` 和 `reproduction` 中去掉评审者的论述、置信度、立场和人数。这两个字段会原样发出。"

rule.payload:
  from: "Run `python3 scripts/findings.py exchange records.json`. It prints the payload, and saves it with the round-0 classes in `records.json.exchange.json`. Never edit or delete that file. A second run is refused."
  text: "运行 `python3 scripts/findings.py exchange records.json`。它会输出交换材料，并连同第 0 轮的类别存入 `records.json.exchange.json`。绝不修改或删除该文件。再次运行会被拒绝。"

rule.payload.export:
  from: "Build one payload from the contested citations, locations and reproductions, with both sides mixed and sorted. Include no reviewer's prose, confidence, position or head count."
  text: "把有争议的引证、位置和复现步骤整理成一份交换材料，双方的内容混合后排序。不得包含评审者的论述、置信度、立场或人数。"

rule.forward:
  from: "Give the user that payload and nothing else. The user sends it once to each reviewer, stays within the cap, and collects the replies independently."
  text: "只把这份交换材料交给用户，别的一概不给。由用户在开销上限之内向每位评审者各发送一次，并分别收集回复。"

rule.replies:
  from: "Save each reply unchanged, and add `\"exchange\": {\"spent\": 2, \"replies\": [{\"from\": \"round0-1\", \"file\": \"reply-1.md\"}]}` to the records. `spent` is in the cap's unit, and `file` is a path from the folder of `records.json`."
  text: "原样保存每份回复，并在记录中加入 `\"exchange\": {\"spent\": 2, \"replies\": [{\"from\": \"round0-1\", \"file\": \"reply-1.md\"}]}`。`spent` 的单位与上限相同，`file` 是相对于 `records.json` 所在目录的路径。"

rule.replies.export:
  from: "Keep the payload and each reply unchanged in the report."
  text: "把交换材料和每份回复原样保留在报告中。"

rule.revise:
  from: "Check the citations in the replies like any others. Add the new ones, and reject those that no longer hold. Never delete a record, link or citation. Rewording, a change of mind and repeated claims or citations are not new evidence."
  text: "照常核对回复中的引证：补入新的，驳回不再成立的。绝不删除记录、关联或引证。换个说法、改变看法、重复已有的主张或引证，都不是新证据。"

rule.stop:
  from: "Classify again and write the report. It shows each earlier class, the final class and the evidence for the change. Then stop, whether or not the reviewers agree; never hold a second exchange. The report gives one of these reasons."
  text: "重新分类并生成报告。报告要列出原类别、最终类别和导致变化的证据。无论评审者是否达成一致，都到此为止，绝不进行第二次交换。报告给出下列停止原因之一。"

section.exchange.export:
  from: "Hold an exchange only if the user wants one, and only on the evidence of `disputed` findings."
  text: "只有用户要求时才做证据交换，且只涉及 `disputed` 结论的证据。"

section.audit.title:
  from: "What the audit checks"
  text: "审计检查的内容"

section.audit.read_when:
  from: "a script reports a mismatch, a breach or a refusal"
  text: "脚本报告不匹配、违规或拒绝执行"

rule.exit-codes:
  from: "Exit 1 is a mismatch, a breach or a refusal. Exit 2 is bad usage or input, and changes nothing. `classify` and `audit` take `--json`."
  text: "退出码 1 表示不匹配、违规或拒绝执行。退出码 2 表示用法或输入有误，此时不会改动任何内容。`classify` 和 `audit` 支持 `--json`。"

rule.mend:
  from: "Fix a breach in `records.json`, then run `report` and `audit` again. Tell the user of one that cannot be undone, such as a changed target or an overspent cap."
  text: "在 `records.json` 中纠正违规，然后重新运行 `report` 和 `audit`。无法挽回的违规要告诉用户，例如评审对象被改动或开销超出上限。"

rule.hand-edits:
  from: "`report` replaces only its own earlier text. If someone edited that text, save the edit elsewhere and add `--force`."
  text: "`report` 只替换它自己先前写入的文本。如果有人改过这段文本，先把改动另存，再加 `--force`。"

rule.repack:
  from: "After a mismatch, find out whether the report or the original changed. Pack the true originals under a new report name, since `pack` overwrites nothing. Text that looks the same is not enough."
  text: "出现不匹配时，查明变的是报告还是原文。`pack` 不覆盖任何文件，所以要换一个报告名重新打包真正的原文。光看着一样不行，必须逐字节一致。"

rule.verify-alone:
  from: "`audit` includes the check of the packed reviews. To run only that check, use `python3 scripts/segments.py verify report.md report.md.index.json a.md b.md`."
  text: "`audit` 已包含对打包评审的校验。只想做这一项时，运行 `python3 scripts/segments.py verify report.md report.md.index.json a.md b.md`。"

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
  from: "sha256:507d2c009623431e1ad0c290ae8f4221cc8924716c9da15b37af4bfba37e4a29"

file.scripts/segments.py:
  from: "Packs and verifies the original reviews."
  text: "打包并校验评审原文。"

file.scripts/findings.py:
  from: "Classifies the findings, builds the exchange payload, reports and audits."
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
  text: "{label}：无法确认与原文一致（未取得原始文件）"

word.no_target:
  from: "No target was hashed at packing."
  text: "打包时没有记录评审对象的哈希。"

word.no_exchange:
  from: "No exchange took place, so there was nothing to check."
  text: "未进行证据交换，跳过此项。"

word.written:
  from: "Written"
  text: "已写入"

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
  from: "no finding is disputed, so there is nothing to exchange; go on to report"
  text: "没有存在争议的结论，无需交换；请直接运行 report"

word.no_budget:
  from: "the cap of {cap} allows no exchange; go on to report"
  text: "开销上限为 {cap}，无法进行证据交换；请接着运行 report。"

word.names_review:
  from: "the location or reproduction {text} names a review; point at the target instead"
  text: "位置或复现步骤 {text} 提到了某份评审；请改为指向评审对象。"

word.edited_report:
  from: "the audit report in {report} was edited by hand; save the edit elsewhere, then add --force"
  text: "{report} 中的审计报告被手动修改过；请先把改动另存，再加 --force。"

word.edited_summary:
  from: "{path} was written or edited by hand; save it elsewhere, then add --force"
  text: "{path} 是手写的或被手工改过；请先另存，再加上 --force"

word.ask_for_cap:
  from: "No cap is recorded, so this is only the default. Ask the user for the cap before the payload is sent."
  text: "没有记录开销上限，这只是默认值。发出交换材料之前，先向用户询问上限。"

word.cap_not_agreed:
  from: "not the cap in the records"
  text: "与记录中的上限不符"

word.no_such_file:
  from: "there is no file {name}"
  text: "文件 {name} 不存在"

word.no_such_line:
  from: "{name} has no line {line}; it ends at line {count}"
  text: "{name} 没有第 {line} 行，全文只有 {count} 行"

word.bad_location:
  from: "The location counts as missing: {fault}."
  text: "位置按缺项处理：{fault}。"

word.passage:
  from: "{label}, line {line}: {text}"
  text: "{label} 第 {line} 行：{text}"

word.unrecorded:
  from: "Passages without a record"
  text: "没有对应记录的段落"

word.summary_title:
  from: "Summary of the reviews"
  text: "评审摘要"

word.answer:
  from: "Answer"
  text: "回答"

word.no_answer:
  from: "None is recorded; see the findings below."
  text: "未记录回答，请看下列结论。"

word.add_answer:
  from: "The summary has no answer yet. Add \"answer\" to the records, and run report again."
  text: "摘要中还没有回答。请在记录中加上 \"answer\"，再运行一次 report。"

word.no_place:
  from: "no location given"
  text: "未给出位置"

word.no_origin:
  from: "traced to no passage of a review"
  text: "未对应到任何评审段落"

word.backed_by:
  from: "evidence at {places}"
  text: "证据见 {places}"

word.countered_by:
  from: "counterevidence at {places}"
  text: "反证见 {places}"

word.not_opened:
  from: "{place}, which the script could not open"
  text: "{place}（脚本无法打开）"

word.outside_target:
  from: "{place} outside the target"
  text: "{place}（不属于评审对象）"

word.counter_not_sought:
  from: "nobody looked for counterevidence"
  text: "未查找反证"

word.counter_dropped:
  from: "contrary citations rejected or dropped: {count}"
  text: "有 {count} 条反方引证被驳回或剔除"

word.uncovered_count:
  from: "Passages of the reviews that no record covers: {count}."
  text: "评审中有 {count} 个段落没有任何记录覆盖。"

word.set_aside_count:
  from: "Passages set aside as making no claim: {count}."
  text: "有 {count} 个段落因不含主张而被略过。"

word.see_report:
  from: "The quotations, reasons and original reviews are in {report}."
  text: "引文、理由和评审原文见 {report}。"

word.misspelt_key:
  from: "{field} has the key {key}; rename it to {meant}"
  text: "{field} 含有键 {key}；请改为 {meant}"

word.unused_key:
  from: "notice: {field} has the unknown key {key}, which is not used"
  text: "提示：{field} 含有未知的键 {key}，已忽略"

word.wanted_note:
  from: "a text in quotes, or null if it is missing"
  text: "带引号的文本；缺项则写 null"

word.wanted_counterevidence:
  from: "an object with checked, would_overturn and citations"
  text: "含 checked、would_overturn 和 citations 的对象"

word.wanted_citations:
  from: "a list of objects with document and quote, or [] for none"
  text: "由含 document 和 quote 的对象组成的列表；没有则写 []"

word.wanted_citation:
  from: "an object with document and quote"
  text: "含 document 和 quote 的对象"

word.wanted_citation_text:
  from: "a text, or remove the citation"
  text: "文本；否则请删除这条引证"

word.wanted_rejection:
  from: "the reason as a text, or false without quotes"
  text: "驳回理由的文本，或不带引号的 false"

word.wanted_new_id:
  from: "an id that is not in use"
  text: "尚未使用的 id"

word.wanted_other_id:
  from: "the id of another record"
  text: "另一条记录的 id"

word.wanted_new_label:
  from: "each label once"
  text: "不重复的标签"

word.wanted_cap:
  from: "an amount with a unit, such as {\"amount\": 5, \"unit\": \"USD\"}"
  text: "带单位的数额，例如 {\"amount\": 5, \"unit\": \"USD\"}"

word.wanted_outcome:
  from: "the outcome of the exchange; if nothing was sent, {\"spent\": 0, \"replies\": []}"
  text: "证据交换的结果；若未发出任何内容，写 {\"spent\": 0, \"replies\": []}"

word.wanted_segment:
  from: "at least one segment"
  text: "至少一个片段"

word.wanted_digest:
  from: "a SHA-256 digest of 64 hex digits"
  text: "由 64 位十六进制数字组成的 SHA-256 摘要值"

word.log_missing:
  from: "{records}: exchange is filled in, but {log} is missing; restore that file, or remove the key if no exchange took place"
  text: "{records}：已填写 exchange，但缺少 {log}；请恢复该文件，若并未进行交换则删除这个键"

word.invalid_path:
  from: "{path} is not a valid path; correct it"
  text: "{path} 不是有效的路径；请更正"

word.file_too_large:
  from: "{path} is larger than {{ max_file_mb }} MB; split it"
  text: "{path} 超过 {{ max_file_mb }} MB；请拆分"

word.other_version:
  from: "{path}: version is {version}, but this skill reads only the number {known}; update the skill to read a newer format"
  text: "{path}：version 为 {version}，但本技能只能读取 {known}；要读取更新的格式，请更新本技能"

word.report_exists:
  from: "{path} exists and is never overwritten; choose another report name"
  text: "{path} 已存在，不会被覆盖；请换一个报告名"

word.no_folder:
  from: "the folder {path} does not exist; create it"
  text: "目录 {path} 不存在；请先创建"

word.bad_target:
  from: "--target {path} is not a file or folder; check the path"
  text: "--target {path} 不是文件或目录；请检查路径"

word.file_count:
  from: "the index has {segments} segment(s), but {files} file(s) were given; give every original in packing order, or none"
  text: "索引中有 {segments} 个片段，却给出了 {files} 个文件；请按打包顺序给出全部原文，或者一个都不给"

word.would_replace:
  from: "an output would replace {path}; rename that file"
  text: "输出文件会覆盖 {path}；请给该文件改名"

word.help_findings:
  from: "Classify the findings of independent reviews by their evidence, never by vote. Exit codes: 0 done; 1 a breach or a refusal; 2 bad input or usage."
  text: "按证据而非票数为独立评审的结论分类。退出码：0 完成；1 违规或拒绝执行；2 输入或用法有误。"

word.help_records:
  from: "the records as JSON, with the keys in templates/records.md; documents are found from this file's folder"
  text: "JSON 格式的记录，各键见 templates/records.md；文档路径从该文件所在目录算起"

word.help_classify:
  from: "check each location and quotation, and classify each finding"
  text: "核对每个位置和每条引文，并为每条结论分类"

word.about_classify:
  from: "Classify each finding as insufficient, disputed, supported or unsupported. An incomplete record is a candidate, with the class null in place of supported. + marks support and - opposition."
  text: "把每条结论归为 insufficient、disputed、supported 或 unsupported。不完整的记录标为待补全，其类别以 null 代替 supported。+ 表示正方引证，- 表示反方引证。"

word.help_exchange:
  from: "print the one permitted payload"
  text: "输出仅限一次的交换材料"

word.about_exchange:
  from: "Print the citations, locations and reproductions of the disputed findings, and save them in RECORDS.exchange.json. Exit 1 on a second run, if nothing is disputed, or if the cap is 0."
  text: "输出有争议结论的引证、位置和复现步骤，并存入 RECORDS.exchange.json。再次运行、没有争议或上限为 0 时，退出码为 1。"

word.help_report:
  from: "write the audit report, the flat records and the summary"
  text: "写出审计报告、最终记录清单和摘要"

word.about_report:
  from: "Put the audit report after the packed reviews in REPORT, replacing an earlier one. Write REPORT.findings.json and REPORT.summary.md."
  text: "把审计报告写在 REPORT 中已打包的评审之后，并替换先前的版本。同时写出 REPORT.findings.json 和 REPORT.summary.md。"

word.help_force:
  from: "replace an audit report or summary that was edited by hand"
  text: "覆盖被手工改过的审计报告或摘要"

word.help_audit:
  from: "run the final checks"
  text: "执行最终检查"

word.about_audit:
  from: "Check the packed reviews, the records, the exchange, the outputs and the target. Each check is passed, skipped, unverified or breach. Exit 1 on any breach."
  text: "检查已打包的评审、记录、证据交换、各项输出和评审对象。每项检查的结果为 passed、skipped、unverified 或 breach。出现 breach 时退出码为 1。"

word.help_json:
  from: "print the result as JSON"
  text: "以 JSON 输出结果"

word.help_packed:
  from: "the report that segments.py pack made"
  text: "由 segments.py pack 生成的报告"

word.help_originals:
  from: "every review in packing order; with none, only digests are checked"
  text: "按打包顺序给出的全部评审；不给则只核对哈希"

word.help_segments:
  from: "Keep reviews byte for byte in a report, and prove later that they are unchanged. Exit codes: 0 done; 1 a segment does not match; 2 bad input or usage."
  text: "把评审逐字节存入报告，以便日后证明它们未被改动。退出码：0 完成；1 有片段不匹配；2 输入或用法有误。"

word.help_pack:
  from: "copy the reviews into a new report"
  text: "把评审复制到新报告中"

word.about_pack:
  from: "Copy each review into REPORT, labelled round0-1, round0-2 and so on. Write its offset, length and SHA-256 to REPORT.index.json. Nothing is overwritten."
  text: "把每份评审复制到 REPORT，依次标为 round0-1、round0-2 等，并把其偏移量、长度和 SHA-256 写入 REPORT.index.json。不会覆盖任何文件。"

word.help_new_report:
  from: "the report to create"
  text: "要创建的报告"

word.help_review:
  from: "a review, in any encoding"
  text: "一份评审，编码不限"

word.help_target:
  from: "a file or folder under review, hashed for the final audit; may be repeated"
  text: "被评审的文件或目录，其哈希供最终审计使用；可重复使用"

word.help_verify:
  from: "check the packed reviews in a report"
  text: "校验报告中已打包的评审"

word.about_verify:
  from: "Check each segment of REPORT against its digest in INDEX, and against the original if it is given. Exit 1 on a mismatch."
  text: "对照 INDEX 中的哈希校验 REPORT 的每个片段；给出原文时还会逐字节比对。不匹配时退出码为 1。"

word.help_index:
  from: "usually REPORT.index.json"
  text: "通常是 REPORT.index.json"
