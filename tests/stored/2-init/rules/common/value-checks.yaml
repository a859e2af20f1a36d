# yaml-language-server: $schema=../rules.schema.json
#
# The plain faults of an answer, in any language. They rest on common/values.yaml.
# Of the checks that reject, the first that fires gives the reason. docs/scores.md has their precision.

terms:
  # The words of a long answer are rarely all the text's, so its faults count less.
  long_answer: '^\s*(?:\S+\s+){10}\S'

checks:
  - id: other-value
    when: {feature: values.other_value}
    unless: {answer: '@long_answer'}
    then: reject
    say: 'the text gives {stated}, not {asked}'
  - id: other-name
    when: {feature: values.other_name}
    unless: {answer: '@long_answer'}
    then: reject
    say: 'the text names {stated}, not {asked}'
  - id: negated-answer
    when: {feature: values.negated}
    then: reject
    say: 'the answer negates what the text says ({words})'
  - id: missing-member
    when: {feature: values.missing_member}
    unless: {answer: '@long_answer'}
    then: reject
    say: 'the text lacks a member of the list ({words})'
  - id: other-word
    when: {feature: values.other_word}
    unless: {answer: '@long_answer'}
    then: reject
    say: 'the text has "{stated}", not "{asked}"'
  - id: absent-answer
    when: {feature: values.absent}
    unless: {answer: '@long_answer'}
    then: reject
    say: the answer is not in the text
  - id: missing-value
    when: {feature: values.missing_value}
    unless: {answer: '@long_answer'}
    then: reject
    say: 'the text does not give {words}'
  - id: other-measure
    when: {feature: values.other_measure}
    then: reject
    say: 'the text gives {stated} for this, and {asked} for something else'
  - id: stray-member
    when: {feature: values.stray_member}
    unless: {answer: '@long_answer'}
    then: -5
    say: 'the text says something else of a member of the list ({words})'
  - id: unaccounted-words
    when: {feature: values.unaccounted}
    unless: {answer: '@long_answer'}
    then: -4
    say: 'the text lacks words of the answer ({words})'
  - id: unaccounted-in-long-answer
    when: {feature: values.unaccounted, above: 0.3, answer: '@long_answer'}
    then: -4
    say: 'the text lacks words of the answer ({words})'
  - id: other-value-in-long-answer
    when: [{answer: '@long_answer'}, {any: [{feature: values.other_value}, {feature: values.other_name}]}]
    then: -4
    say: 'the text has {stated}, not {asked}'
  - id: other-value-asked
    when: {feature: values.question_value}
    unless: {feature: conflict.other_number}
    then: -2.5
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
