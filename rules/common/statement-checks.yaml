# yaml-language-server: $schema=../rules.schema.json
#
# What a statement's network is too lenient to see: one word that changes what is said.
# The checks on a statement's numbers and on its proof stand with the other checks of their kind.
# A statement that `wraps` a phrase has the question's words, and the phrase's network weighs those.

terms:
  # A long claim often puts the text in other words. In a short one, each word counts.
  short_claim: '^\S+(?: \S+){0,11}$'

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
    say: 'the answer says "{asked}"; the text says "{stated}"'
  - id: negation-added
    when: [{feature: claim.negated}, {feature: claim.sentence_coverage, above: 0.8}]
    unless: {feature: proof.proved}
    then: -4
    say: 'the answer has a negation ({words}), and the text has none'
  - id: negation-dropped
    when: [{feature: claim.negated_in_text}, {feature: claim.links, above: 0.99}, {sentence: '@short_claim'}]
    unless: {feature: proof.proved}
    then: -4
    say: 'the text has a negation ({words}), and the answer has none'
  - id: other-word-stated
    when: [{feature: claim.other_filler}, {feature: claim.missing, below: 0.6}, {hypothesis: '@short_claim'}]
    unless: [{feature: proof.proved}, {wraps: true}]
    then: -2.5
    say: 'the answer says "{asked}"; the text says "{stated}"'
  - id: much-unstated
    when: {feature: claim.coverage, below: 0.7, hypothesis: '@short_claim'}
    unless: [{feature: proof.proved}, {wraps: true}]
    then: -1
    say: 'the text lacks words of the claim ({missing})'
  - id: other-name-stated
    when: {feature: values.statement_name, hypothesis: '@short_claim'}
    then: -2
    say: 'the text names {stated}, not {asked}'
  - id: missing-name-stated
    when: {feature: values.statement_missing_name, wraps: false}
    then: -0.7
    say: 'the text does not mention {words}'
  - id: missing-name-in-short-claim
    when: {feature: values.statement_missing_name, wraps: false, hypothesis: '@short_claim'}
    then: -1.5
    say: 'the text does not mention {words}'

reasons:
  claim_many_missing: {feature: claim.missing, above: 0.4, against: true, say: 'the text lacks words of the claim ({words})'}
  claim_scattered: {feature: claim.sentence_coverage, below: 0.5, say: no sentence of the text has half of the claim's words}
  claim_in_one_sentence: {feature: claim.sentence_coverage, above: 0.6, say: one sentence of the text has most of the claim's words}
