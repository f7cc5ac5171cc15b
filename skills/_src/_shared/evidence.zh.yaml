format: 1

rule:
  from: "Call work done only when a check that really ran shows it, and name that check."
  text: "只有实际运行过的检查能证明时，才算工作完成，并写明是哪项检查。"
