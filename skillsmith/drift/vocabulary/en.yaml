filler:
  before: [a|an|the|this|these|following|new|file|files|script|bundled|current]
  after: [file|script|flag|option]
joiner:
  before: [and|or]
wrong:
  before: ["not|don't|never use|run", instead of, rather than, ❌|✗]
  after: [will|would fail, is wrong]
  label: ["error|invalid|before|old|never|don't", do not …, this fails, … will fail]
  heading: [wrong|bad|incorrect, wrong|bad|incorrect usage|example, anti-pattern|anti-patterns, ❌|✗ …, … ❌]
example:
  before: [e.g.|like, for example|instance, such as]
  heading: [examples, example|good …]
output:
  before:
    - create|creates|write|writes|generate|generates|produces|add
    - save|saves|saved|write|writes|written|store|stored|put|append|export|record|log|move|copy|download|persists … to|in|into|as|at|under
    - create|creates|generate|generates … at|in|as|called|named
  after: [is|are created|generated|written, will be created|generated]
  label: [create|write …]
  heading: [output|outputs|deliverables, output|generated files, files created]
optional:
  before: [if|whether|pending, if there is]
  label: [todo, coming soon]
  after: [optional|gitignored|planned|todo|tbd, if|when present|available, if it exists, coming soon, not yet, to be added|written]
  heading: [roadmap|planned|future, future|planned work|features|enhancements]
past:
  before: [formerly|former|old|legacy|retired|removed|deleted|replaces, renamed|moved from]
  after: [removed|deleted|deprecated, was|were|is|are removed|deleted|renamed|deprecated|gone, has been removed|renamed, no longer]
  heading: [changelog, change log, release notes, version history]
absent:
  before: [no|not|without, "not|don't|doesn't … have|support|accept|pass"]
  after: ["does not exist", is not supported|implemented]
foreign:
  before:
    - your|their|existing|upstream
    - project script
    - in|inside|from your|the|their|this project|repo|repository
    - NAME 's
    - NAME skill 's
    - NAME skill
  after:
    - in|inside|from|of … project|repo|repository|codebase|workspace
    - in|from|of the NAME skill
clone:
  before: [clone]
pointer:
  before: [see|consult, refer to]
read:
  before: [read|load|follow]
run:
  before: [run|execute]
pass:
  before: [pass|add|append|use|omit|with]
with:
  before: [with|using|via, "'s"]
this:
  before: [skill|script|tool|command|it|them|this|run|rerun|re-run|again|combine|combined|together]
inventory:
  heading:
    - resources|references|files|scripts|tools|assets|templates
    - bundled|included|available|additional|helper|reference resources|files|scripts
    - scripts|resources and …
options:
  heading:
    - options|flags|arguments|parameters|usage
    - cli|command-line|common|available|script|optional options|flags|arguments|parameters
default:
  before: [default|defaults, default|defaults is|to|value]
  label: [default, default value]
tool:
  before: [tool]
  after: [tool, mcp tool]
argument:
  after: [tool name|argument|parameter]
