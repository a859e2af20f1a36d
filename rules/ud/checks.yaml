# yaml-language-server: $schema=../rules.schema.json
#
# The checks that all languages share, fitted to parsers that err more than the English one.

include: [../common/value-checks.yaml, ../common/meaning-checks.yaml, ../common/proof-checks.yaml]

checks:
  - id: short-and-negated             # with a parser, the proof knows better
    when: [{sentence: '@negation', statement: false}]
    unless: [{question: '@negation'}, {answer: '@negation'}, {feature: proof.grade}]
    then: -5
    fades: {sentence: 10}
    say: the answer's sentence is negated, and the question is not
  - id: date-for-amount
    when: {kind: amount, answer_kind: year, answer: '^\P{L}*+\p{L}.*@year_in_digits'}
    unless: {feature: kind.focus_beside}
    then: -4
    say: the question asks for an amount; the answer is a date

  # On a long text, these parsers are wrong about as often as right.
  - {id: proved-of-another, fades: &unsure {sentence: 17}}
  - {id: said-of-something-else, fades: *unsure}
  - {id: perhaps-of-something-else, fades: *unsure}

  # A parser rarely errs on a short text, and the networks have seen few that miss by one word.
  - id: short-and-faulty
    when:
      - {statement: false}
      - any:
          - {feature: proof.rival}
          - {feature: proof.other}
          - {feature: proof.unqualified}
          - {feature: proof.qualifier}
          - {feature: proof.entertained}
          - {feature: values.unaccounted}
          - {feature: values.stray_member}
          - {feature: role.swapped}
          - {feature: conflict.other_topic}
          - {feature: conflict.other_number}
    unless: {feature: proof.proved}
    then: -3
    fades: {text: 17}
    say: the text says something other than the hypothesis
  - id: short-and-outdone
    when: [{statement: false}, {feature: proof.lead, below: 0.47}]
    unless: {feature: proof.proved}
    then: -3.5
    fades: {text: 17}
    say: 'the text says it rather of {stated}'
