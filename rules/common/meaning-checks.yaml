# yaml-language-server: $schema=../rules.schema.json
#
# The plain faults that the semantic features find, of which a corpus has too few cases to learn from.

checks:
  - id: wrong-kind
    when: [{feature: kind.mismatch}, {feature: kind.fit, below: 0.1}]
    then: -5
    fades: {sentence: 26}
    say: 'the question asks for {expected}; the answer is {found}'
  - id: no-kind
    when: [{feature: kind.mismatch}, {feature: kind.fit, above: 0.1}]
    then: -2
    instead_of: kind.mismatch
    say: 'the question asks for {expected}, and nothing shows that the answer is one'
  - id: across-an-omission
    when: {answer: '\S ?(?:\.{3}|…) ?\w', statement: false}
    then: -3
    say: the answer runs across words that were left out
  - id: negated-in-text
    when: {feature: conflict.text_negated}
    unless: {feature: proof.proved}
    then: -3
    fades: {sentence: 26}
    instead_of: conflict.text_negated
    say: 'the text negates it ({words})'
  - id: swapped-roles
    when: {feature: role.swapped}
    unless: {feature: proof.proved}
    then: -5
    fades: {sentence: 12}
    instead_of: role.swapped
    say: 'in the text, the answer and "{words}" have each other''s roles'
  - id: other-topic
    when: {feature: conflict.other_topic}
    unless: {feature: proof.proved}
    then: -1.2
    fades: {sentence: 14}
    instead_of: conflict.other_topic
    say: 'the text does not mention {asked}, though it names {stated}'
  - id: other-number
    when: {feature: conflict.other_number}
    then: -2
    fades: {sentence: 18}
    instead_of: conflict.other_number
    say: 'the question says {asked}; the text says {stated}'

classifier:
  # The checks count these, so a network is not told to.
  assume: {answer.absent: 0, kind.mismatch: 0, conflict.text_negated: 0, role.swapped: 0, conflict.other_topic: 0,
    conflict.other_number: 0}
