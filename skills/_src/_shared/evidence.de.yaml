format: 1

rule:
  from: "Call work done only after a check has really run and passed. Name that check."
  text: "Melde Arbeit erst als erledigt, wenn eine Prüfung tatsächlich gelaufen und bestanden ist. Nenne diese Prüfung."
