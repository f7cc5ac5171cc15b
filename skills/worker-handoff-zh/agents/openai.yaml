interface:
  display_name: "任务委派与交接"
  short_description: "把子任务委派给执行者，并审核其报告。"
  default_prompt: "使用 $worker-handoff-zh 完成这项任务。"
