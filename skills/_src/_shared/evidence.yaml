format: 1
lang: en
must: Call work done only after a check has really run and passed. Name that check.
