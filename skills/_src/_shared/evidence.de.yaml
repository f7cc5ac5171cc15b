format: 1

rule:
  from: "Call work done only when a check that really ran shows it, and name that check."
  text: "Melde Arbeit erst als erledigt, wenn eine tatsächlich ausgeführte Prüfung das belegt, und nenne diese Prüfung."
