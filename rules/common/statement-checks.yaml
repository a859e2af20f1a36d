# yaml-language-server: $schema=../rules.schema.json
#
# What a statement's network is too lenient to see: one word that changes what is said.
# The checks on a statement's numbers and on its proof stand with the other checks of their kind.
# A statement that `wraps` a phrase has the question's words, and the phrase's network weighs those.

# A long claim often puts the text in other words, so most of these fade.

checks:
  - id: quoted
    when: {feature: claim.verbatim}
    unless: {feature: values.statement_value}       # C# and C++ differ only in their marks
    then: 4
    say: the text says so, word for word
  - id: opposite-stated
    when: {feature: claim.antonym}
    unless: [{feature: proof.proved}, {wraps: true}]
    then: -3
    fades: {hypothesis: 16}
    say: 'the answer says "{asked}"; the text says "{stated}"'
  - id: negation-added
    when: [{feature: claim.negated}, {feature: claim.sentence_coverage, above: 0.8}]
    unless: {feature: proof.proved}
    then: -4
    say: 'the claim has a negation ({words}), and the text has none'
  - id: negation-dropped
    when: [{feature: claim.negated_in_text}, {feature: claim.links, above: 0.99}]
    unless: {feature: proof.proved}
    then: -4
    fades: {sentence: 14}
    say: 'the text has a negation ({words}), and the claim has none'
  - id: other-word-stated
    when: [{feature: claim.other_filler}, {feature: claim.missing, below: 0.6}]
    unless: [{feature: proof.proved}, {wraps: true}]
    then: -2.5
    fades: {hypothesis: 12, text: 30}
    say: 'the answer says "{asked}"; the text says "{stated}"'
  - id: much-unstated
    when: {feature: claim.coverage, below: 0.7}
    unless: [{feature: proof.proved}, {wraps: true}]
    then: -1
    fades: {hypothesis: 12, text: 25}
    say: 'the text lacks words of the claim ({missing})'
  - id: other-name-stated
    when: {feature: values.statement_name}
    then: -2
    fades: {hypothesis: 14}
    say: 'the text names {stated}, not {asked}'
  - id: missing-name-stated
    when: {feature: values.statement_missing_name, wraps: false}
    then: -2
    fades: {hypothesis: 18}
    say: 'the text does not mention {words}'
  - id: stated-under-a-negation
    when: {feature: context.ruled_out, above: 0.3}
    unless: {feature: proof.proved}
    then: -3
    fades: {hypothesis: 20}
    say: 'the text has these words only after a negation: {words}'
  - id: only-permitted
    when: [{sentence: '@permitted'}, {hypothesis: '@obliged', statement: true}]
    unless: [{sentence: '@obliged|@conditional'}, {hypothesis: '@permitted'}]
    then: -6
    fades: {sentence: 16}
    say: 'the text permits it ("{words}"), and does not demand it'
  - id: condition-dropped
    when: [{sentence: '@only_if[^.;]*'}, {feature: claim.sentence_coverage, above: 0.6}]
    unless: [{answer: '@conditional'}, {question: '@conditional'}]
    then: -6
    fades: {answer: 20, sentence: 26}
    say: 'the text sets a condition: "{words}"'

reasons:
  claim_many_missing: {feature: claim.new_share, above: 0.1, against: true, say: 'the text lacks words of the claim ({words})'}
  claim_scattered: {feature: claim.sentence_coverage, below: 0.5, say: no sentence of the text has half of the claim's words}
  claim_in_one_sentence: {feature: claim.sentence_coverage, above: 0.6, say: one sentence of the text has most of the claim's words}
