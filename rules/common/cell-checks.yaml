# yaml-language-server: $schema=../rules.schema.json
#
# Tables, records and several passages, in any language.

checks:
  - id: in-its-cell
    when: {feature: equal.cell}
    then: learn
    finding: supported
    say: 'the row and the column have it: "{sentence}"'
  - id: other-cell
    when: {feature: different.cell}
    then: learn
    finding: contradicted
    say: 'for {case} the text has "{stated}"'
  - id: passages-disagree
    when: {feature: different.passage}
    then: 0
    doubts: true
    say: 'the passages disagree: "{case}", "{other}"'
