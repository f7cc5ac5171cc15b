interface:
  display_name: "技能编写"
  short_description: "编写、重构、审查或分享智能体技能（skill）。"
  default_prompt: "使用 $skill-authoring-zh 完成这项任务。"
