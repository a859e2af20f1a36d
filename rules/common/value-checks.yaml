# yaml-language-server: $schema=../rules.schema.json
#
# What the text has otherwise, or denies, in any language.

checks:
  - id: other-value
    when: {feature: different.value, above: 0.7}
    then: learn
    finding: contradicted
    say: 'the text gives {stated}, not {asked}'
  - id: perhaps-other-value
    when: {feature: different.value, above: 0.3, below: 0.7}
    then: learn
    finding: unsupported
    say: 'the text does not give {asked}; it has {stated}'
  - id: replaced
    when: {feature: different.replaced}
    then: learn
    finding: contradicted
    say: 'one has replaced the other, and the question asks for {stated}, not {asked}: "{other}"'
  - id: changed-to-it
    when: {feature: equal.latest}
    unless: [{feature: kind.mismatch}, {feature: missing.asked_name}, {feature: missing.new_share}, {sentence: '@ruled_out|@conditional'}]
    then: learn
    finding: supported
    say: 'it has replaced another: "{sentence}"'
  - id: other-value-asked
    when: {feature: different.asked_value}
    then: learn
    finding: unsupported
    say: 'the question says {asked}; the text says {stated}'
  - id: other-case
    when: {feature: different.case, above: 0.7}
    then: learn
    finding: contradicted
    say: 'for {case} the text gives {stated}; it has {asked} in "{other}"'
  - id: left-out
    when: {feature: different.limit}
    unless: {says: 'no'}
    then: learn
    finding: contradicted
    say: 'the text has it for {stated}, which leaves out {case}'
  - id: its-case
    when: [{feature: equal.case, above: 0.7}, {feature: missing.new_share, below: 0.01}]
    unless: [{feature: proof.proved}, {feature: equal.cell}, {says: ['yes', 'no']}]
    then: learn
    finding: supported
    say: 'of several, it is the one for the question''s case: "{sentence}"'
  - id: perhaps-other-case
    when: {feature: different.case, above: 0.3, below: 0.7}
    then: learn
    finding: unsupported
    say: 'for {case} the text has {stated}; it has {asked} in "{other}"'
  - id: other-name
    when: {feature: different.name, above: 0.7}
    then: learn
    finding: contradicted
    say: 'the text names {stated}, not {asked}'
  - id: other-name-asked
    when: {feature: different.asked_name}
    then: learn
    finding: unsupported
    say: 'the question says {asked}; the text says {stated}'
  - id: opposite
    when: {feature: different.opposite, above: 0.7}
    then: learn
    finding: contradicted
    say: 'the claim has "{asked}"; the text has "{stated}"'
  - id: perhaps-opposite
    when: {feature: different.opposite, above: 0.3, below: 0.7}
    then: learn
    finding: unsupported
    say: 'the claim has "{asked}"; the text has "{stated}"'
  - id: other-word
    when: {feature: different.word}
    then: learn
    finding: unsupported
    say: 'the text has "{stated}", not "{asked}"'
  - id: stray-member
    when: {feature: different.member}
    then: learn
    finding: unsupported
    say: 'the text says something else of a member of the list ({words})'
  - id: negation-added
    when: [{feature: denied.by_claim, above: 0.7}, {feature: equal.in_sentence, above: 0.6}]
    unless: {says: 'no', sentence: '@ruled_out'}
    then: learn
    finding: unsupported
    say: 'the claim is negative, and the text is not: "{sentence}"'
  - id: negation-dropped
    when: [{feature: denied.by_text}, {any: [{feature: proof.links, above: 0.9}, {feature: equal.in_sentence, above: 0.99}]}]
    then: learn
    finding: unsupported
    say: 'the text has a negation ({words}), and the claim has none'
  - id: negated-in-text
    when: {feature: denied.parts, above: 0.3}
    then: learn
    finding: unsupported
    say: 'the text has these words only after a negation: {words}'
  - id: only-permitted
    when: [{sentence: '@permitted'}, {hypothesis: '@obliged', statement: true}]
    unless: [{sentence: '@obliged|@conditional'}, {hypothesis: '@permitted'}, {says: 'no'}]
    then: learn
    finding: unsupported
    say: 'the text permits it ("{words}"), and does not demand it'
  - id: condition-dropped
    when: [{sentence: '@only_if[^.;]*', statement: true}, {feature: equal.in_sentence, above: 0.6}]
    unless: [{answer: '@conditional'}, {question: '@conditional'}]
    then: learn
    finding: unsupported
    say: 'the text sets a condition: "{words}"'
