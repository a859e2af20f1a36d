# yaml-language-server: $schema=../rules.schema.json
#
# The plain faults of an answer, in any language. They rest on common/values.yaml.
# The words of a long answer are rarely all the text's, so those faults fade. docs/scores.md has their precision.

checks:
  - id: other-value
    when: {feature: values.other_value}
    then: -7
    fades: {sentence: 26}
    say: 'the text gives {stated}, not {asked}'
  - id: other-name
    when: {feature: values.other_name}
    then: -7
    fades: {answer: 20}
    say: 'the text names {stated}, not {asked}'
  - id: negated-answer
    when: {feature: values.negated}
    then: -7
    say: 'the answer negates what the text says ({words})'
  - id: missing-member
    when: {feature: values.missing_member}
    then: -6
    say: 'the text lacks a member of the list ({words})'
  - id: other-word
    when: {feature: values.other_word}
    then: -6
    fades: {answer: 12, text: 35}
    say: 'the text has "{stated}", not "{asked}"'
  - id: absent-answer
    when: {feature: values.absent}
    unless: {feature: values.missing_value}
    then: -4
    fades: {text: 30}
    say: the answer is not in the text
  - id: missing-value
    when: {feature: values.missing_value}
    unless: {feature: values.other_value}
    then: -5
    fades: {sentence: 22}
    say: 'the text does not give {words}'
  - id: other-measure
    when: {feature: values.other_measure}
    then: -5
    say: 'the text gives {stated} for this, and {asked} for something else'
  - id: stray-member
    when: {feature: values.stray_member}
    then: -5
    fades: {answer: 20}
    say: 'the text says something else of a member of the list ({words})'
  - id: unaccounted-words
    when: {feature: values.unaccounted}
    unless: [{feature: values.absent}, {feature: values.missing_value}, {feature: values.other_word}]
    then: -5
    fades: {answer: 9, text: 30}
    say: 'the text lacks words of the answer ({words})'
  - id: other-value-asked
    when: {feature: values.question_value}
    unless: {feature: conflict.other_number}
    then: -2.5
    fades: {sentence: 18}
    say: 'the question says {asked}; the text says {stated}'

  # Statements: the claims of a long answer, and questions that are answered yes or no.
  - id: other-value-stated
    when: {feature: values.statement_value}
    then: -4
    say: 'the text gives {stated}, not {asked}'
  - id: missing-value-stated
    when: {feature: values.statement_missing_value, wraps: false}
    unless: {feature: values.statement_value}
    then: -2
    say: 'the text does not give {words}'
