interface:
  display_name: "文档核查"
  short_description: "对照代码核查文档，并更新过时的内容。"
  default_prompt: "使用 $doc-check-zh 完成这项任务。"
