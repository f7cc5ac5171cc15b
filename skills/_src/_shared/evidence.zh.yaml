format: 1

rule:
  from: "Call work done only after a check has really run and passed. Name that check."
  text: "必须实际跑过检查并通过，才算完成。写明是哪项检查。"
