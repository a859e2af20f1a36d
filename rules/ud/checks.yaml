# yaml-language-server: $schema=../rules.schema.json
#
# The checks that all languages share, fitted to parsers that err more than the English one.

include: [../common/value-checks.yaml, ../common/meaning-checks.yaml, ../common/proof-checks.yaml]

terms:
  one_clause: '^(?=[^,;:，、،]*$)(?:\S+ ){2,7}\S+$'
  short_text: '^\s*(?:\S+\s+){2,17}\S+\s*$'
  long_text: '(?:^|[.!?] )(?:[^\s]*[^\s.!?] ){18}'     # it has a sentence of so many words

checks:
  - id: short-and-negated             # with a parser, the proof knows better
    when: [{sentence: '@one_clause'}, {sentence: '@negation', statement: false}]
    unless: [{question: '@negation'}, {answer: '@negation'}, {feature: proof.grade}]
    then: -4.5
    say: the answer's sentence is negated, and the question is not
  - id: date-for-amount
    when: {kind: amount, answer_kind: year, answer: '^\P{L}*+\p{L}.*@year_in_digits'}
    unless: {feature: kind.focus_beside}
    then: -4
    say: the question asks for an amount; the answer is a date

  # On a long text, these parsers are wrong about as often as right.
  - {id: swapped-roles, unless: &unsure [{feature: proof.proved}, {text: '@long_text', statement: false}]}
  - {id: other-value-asked, unless: [{feature: conflict.other_number}, {text: '@long_text', statement: false}]}
  - {id: other-topic, unless: *unsure}
  - {id: proved-of-another, unless: *unsure}
  - {id: perhaps-of-another, unless: *unsure}
  - {id: said-of-something-else, unless: *unsure}
  - {id: said-with-an-unlike-word, unless: *unsure}
  - {id: perhaps-of-something-else, unless: *unsure}

  # A parser rarely errs on a short text, and the networks have seen few that miss by one word.
  - id: short-and-faulty
    when:
      - {text: '@short_text', statement: false}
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
    then: -2.5
    say: the text is short, and says something other than the hypothesis
  - id: short-and-outdone
    when: [{text: '@short_text', statement: false}, {feature: proof.lead, below: 0.47}]
    unless: {feature: proof.proved}
    then: -3
    say: 'the text says it rather of {stated}'
