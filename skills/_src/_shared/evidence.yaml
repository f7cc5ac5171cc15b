format: 1
lang: en
must: Call work done only when a check that really ran shows it, and name that check.
