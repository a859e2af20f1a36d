# yaml-language-server: $schema=../rules.schema.json
#
# In a text of a few words, resemblance is no support. The corpora have too few such texts to teach the
# network that, so these checks do, and fade as the text grows.

terms:
  unmatched: '^(?:how|what|which|who|why|when|where)\b'      # no pattern made a statement of it

checks:
  - id: another-verb
    when:
      - {feature: conflict.missing_verb, above: 0.9, statement: false}
      - {feature: proof.answer_link, below: 0.6}
    unless:
      - {feature: proof.proved}
      - {hypothesis: '@unmatched'}
      - {question: '^(?:what|which) \w+s @be\b'}      # the parser takes such a plural for a verb
    then: -3.5
    fades: {text: 14}
    say: 'no match was found for "{words}", and the text says something else of the answer'
    examples: {question: 'Who painted the hall?', answer: Ruth, text: Ruth admired the hall., label: REJECTED}
  - id: another-quality
    when: {feature: conflict.missing_qualifier, above: 0.9, statement: false}
    unless: [{feature: proof.proved}, {hypothesis: '@unmatched'}, {question: '\bhow\b'}, {question: '(?:max|min)imum', sentence: '@beyond|up to|at least'}]
    then: -3
    fades: {text: 14}
    say: 'no match was found for "{words}"'
    examples: {question: 'When did Ruth become famous?', answer: '1950', text: Ruth became a nurse in 1950., label: REJECTED}
  - id: in-another-sentence
    when: [{feature: place.sentence_coverage, below: 0.05}, {feature: place.coverage, above: 0.6}]
    unless: [{feature: proof.answer_link, above: 0.5}, {feature: values.absent}]
    then: -2
    fades: {text: 14}
    say: the answer stands in one sentence, and the question's words in another
    examples: {question: 'Who painted the hall?', answer: Ruth, text: Ruth lives in Leeds. A firm from York painted the hall., label: REJECTED}
  - id: outdone
    when: [{feature: clause.lead, above: 0, below: 0.45}, {feature: place.sentence_coverage, above: 0.99}]
    unless: [{feature: proof.proved}, {feature: proof.rival}]
    then: -4
    fades: {text: 16}
    say: 'the clause of "{words}" has more of the question''s words'
    examples: {question: 'What does Peru mine?', answer: gold, text: 'Peru mines tin, while Ghana mines gold.', label: REJECTED}
  - id: not-of-the-category
    when: {feature: kind.other_instance}
    then: -7
    fades: {text: 22}
    say: 'the question''s "{asked}" fits {stated}, not the answer'
    examples:
      - {question: 'Which bird does the zoo keep?', answer: a lion, text: The zoo keeps a lion and an eagle., label: REJECTED}
      - {question: 'Which bird does the zoo keep?', answer: an eagle, text: The zoo keeps a lion and an eagle., label: VALIDATED, fires: false}
  - id: opposite-order                # all the content is there, so what differs is the preposition
    when:
      - {feature: values.statement_word, hypothesis: '\b(?:before|after|within|above|below|without)\b'}
      - {feature: claim.sentence_coverage, above: 0.99}
    unless: {feature: proof.proved}
    then: -4
    fades: {sentence: 26}
    say: 'the answer says "{asked}"; the text says "{stated}"'
    examples: {question: 'Can I cancel after Monday?', answer: 'yes', text: You can cancel before Monday., label: REJECTED}
  - id: more-than-is-said
    when: {feature: claim.sentence_coverage, below: 0.9, wraps: false}
    unless:
      - {feature: proof.proved}
      - {hypothesis: '\b(?:and|but|while)\b', feature: claim.coverage, above: 0.99}
      - {text: '^\{[^{}]*\}$', feature: claim.missing, below: 0.3}      # one record, read as a sentence for each field
    then: -4
    fades: {hypothesis: 13, text: 25}
    say: no sentence of the text says all of the claim
    examples:
      - {question: 'Who sang?', answer: Anna sang a ballad in Leeds., text: Anna sang a ballad. Tom lives in Leeds., label: REJECTED}
