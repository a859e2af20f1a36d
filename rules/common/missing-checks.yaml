# yaml-language-server: $schema=../rules.schema.json
#
# What the text has nothing for, and answers of the wrong kind, in any language.

checks:
  - id: quoted
    when: {feature: equal.verbatim}
    then: learn
    finding: supported
    say: 'the text says so, word for word'
  - id: absent-answer
    when: {feature: missing.answer}
    unless: [{feature: missing.value}, {feature: different.value}]
    then: learn
    finding: unsupported
    say: 'the answer is not in the text'
  - id: missing-value
    when: {feature: missing.value}
    then: learn
    finding: unsupported
    say: 'the text does not give {words}'
  - id: missing-value-asked
    when: {feature: missing.asked_value}
    then: learn
    finding: unsupported
    say: 'the text does not give the {words} of the question'
  - id: missing-name
    when: {feature: missing.name}
    then: learn
    finding: unsupported
    say: 'the text does not mention {words}'
  - id: missing-name-asked
    when: {feature: missing.asked_name, above: 0.99}
    then: learn
    finding: unsupported
    say: 'the text does not mention {words}'
  - id: missing-member
    when: {feature: missing.member}
    then: learn
    finding: unsupported
    say: 'the text lacks a member of the list ({words})'
  - id: worked-out
    when: {feature: missing.derived}
    then: learn
    finding: unsupported
    say: 'the text does not state {words}, which is given or can be worked out'
  - id: unaccounted-words
    when: {feature: missing.new_share}
    unless: [{feature: missing.answer}, {feature: missing.value}]
    then: learn
    finding: unsupported
    say: 'the text lacks words of the answer ({words})'
  - id: detail-added
    when: [{feature: missing.new_nouns}, {feature: equal.together, above: 0.99}, {feature: equal.in_sentence, above: 0.55}]
    unless: {feature: missing.answer}
    then: learn
    finding: unsupported
    say: 'the text says the rest, but nothing of: {words}'
  - id: sentence-extended
    when: {feature: missing.addition}
    then: learn
    finding: unsupported
    say: 'the text has the sentence, but nothing of: {words}'
  - id: more-than-is-said
    when: [{feature: equal.together, below: 0.9, statement: true}, {feature: equal.in_text, above: 0.99}]
    unless: [{feature: proof.proved}, {feature: denied.refuted}, {hypothesis: '@joined'}]
    then: learn
    finding: unsupported
    say: 'no sentence of the text says all of the claim'
  - id: in-another-clause
    when: [{feature: equal.beside_question, below: 0.9}, {feature: equal.in_sentence, above: 0.99}]
    unless: [{feature: proof.answer_link, above: 0.5}, {feature: proof.grade, above: 0.7}, {feature: equal.cell}, {says: ['yes', 'no']}]
    then: learn
    finding: unsupported
    say: 'another clause has more of the question''s words than that of the answer'
  - id: another-verb
    when: [{feature: missing.verb, above: 0.9}, {feature: different.asked_word}]
    unless: [{feature: proof.answer_link, above: 0.6}, {hypothesis: '^@question_word'}, {feature: denied.refuted}]
    then: learn
    finding: unsupported
    say: 'no match was found for "{words}"'
  - id: another-quality
    when: {feature: missing.qualifier, above: 0.9}
    unless: [{hypothesis: '^@question_word'}, {kind: [number, amount]}, {feature: denied.refuted}]
    then: learn
    finding: unsupported
    say: 'no match was found for "{words}"'
  - id: in-another-sentence
    when: [{feature: place.sentence_coverage, below: 0.05}, {feature: place.coverage, above: 0.6}]
    unless: [{feature: proof.answer_link, above: 0.5}, {feature: missing.answer}]
    then: learn
    finding: unsupported
    say: 'the answer stands in one sentence, and the question''s words in another'
  - id: wrong-kind
    when: [{feature: kind.mismatch}, {feature: kind.fit, below: 0.1}]
    then: learn
    finding: unsupported
    say: 'the question asks for {expected}; the answer is {found}'
  - id: no-kind
    when: [{feature: kind.mismatch}, {feature: kind.fit, above: 0.1}]
    then: learn
    finding: unsupported
    say: 'the question asks for {expected}, and nothing shows that the answer is one'
  - id: across-an-omission
    when: {answer: '\S ?(?:\.{3}|…) ?\w', statement: false}
    then: learn
    finding: unsupported
    say: 'the answer runs across words that were left out'
