interface:
  display_name: "自主循环"
  short_description: "在既定限额内独立完成长任务，并安全停止。"
  default_prompt: "使用 $autonomous-loop-zh 完成这项任务。"
