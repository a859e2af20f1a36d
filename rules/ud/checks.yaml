# yaml-language-server: $schema=../rules.schema.json
#
# The checks that all languages share, and a few for parsers that err more than the English one.

include: [../common/value-checks.yaml, ../common/missing-checks.yaml, ../common/proof-checks.yaml]

checks:
  - id: short-and-negated             # with a parser, the proof knows better
    when: [{sentence: '@negation', statement: false}]
    unless: [{question: '@negation'}, {answer: '@negation'}, {feature: proof.grade}]
    then: learn
    finding: unsupported
    say: the answer's sentence is negated, and the question is not
  - id: date-for-amount
    when: {kind: amount, answer_kind: year, answer: '^\P{L}*+\p{L}.*@year_in_digits'}
    unless: {feature: kind.named, above: 0.99}
    then: learn
    finding: unsupported
    say: the question asks for an amount; the answer is a date
  - id: short-and-outdone
    when: [{statement: false}, {feature: proof.lead, below: 0.47}]
    unless: {feature: proof.proved}
    then: learn
    finding: unsupported
    say: 'the text says it rather of {stated}'
