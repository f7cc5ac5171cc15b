interface:
  display_name: "Multithink"
  short_description: "按证据而非票数合并多份独立评审。"
  default_prompt: "使用 $multithink-zh 完成这项任务。"
