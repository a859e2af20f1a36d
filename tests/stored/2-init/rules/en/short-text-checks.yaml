# yaml-language-server: $schema=../rules.schema.json
#
# In a text of a few words, resemblance is no support. The corpora have too few such texts to teach the network that.

terms:
  one_short_clause: '^\S+(?: \S+){0,9}$'
  one_long_clause: '^\S+(?: \S+){0,15}$'
  unmatched: '^(?:how|what|which|who|why|when|where)\b'      # no pattern made a statement of it
  few_sentences: '^\s*\S+(?:\s+\S+){0,24}\s*$'

checks:
  - id: another-verb
    when:
      - {feature: conflict.missing_verb, above: 0.9, statement: false}
      - {feature: proof.answer_link, below: 0.6}
      - any: [{sentence: '@one_short_clause'}, {sentence: '@one_long_clause', kind: [date, year]}]
    unless:
      - {feature: proof.proved}
      - {hypothesis: '@unmatched'}
      - {question: '^(?:what|which) \w+s @be\b'}      # the parser takes such a plural for a verb
    then: -2.5
    say: 'the text has no word for "{words}", and says something else of the answer'
    examples: {question: 'Who painted the hall?', answer: Ruth, text: Ruth admired the hall., label: REJECTED}
  - id: another-quality
    when: {feature: conflict.missing_qualifier, above: 0.9, statement: false, sentence: '@one_short_clause'}
    unless: [{feature: proof.proved}, {hypothesis: '@unmatched'}, {question: '\bhow\b'}]
    then: -2
    say: 'the text has no word for "{words}"'
    examples: {question: 'When did Ruth become famous?', answer: '1950', text: Ruth became a nurse in 1950., label: REJECTED}
  - id: plainly-swapped
    when: {feature: role.swapped, sentence: '@one_short_clause'}
    unless: {feature: proof.proved}
    then: -2
    say: 'in the text, the answer and "{words}" have each other''s roles'
    examples: {question: 'What did the fox chase?', answer: the hen, text: The hen chased the fox., label: REJECTED}
  - id: not-of-the-category
    when: {feature: kind.other_instance, text: '@few_sentences'}
    then: reject
    say: 'the question''s "{asked}" fits {stated}, not the answer'
    examples:
      - {question: 'Which bird does the zoo keep?', answer: a lion, text: The zoo keeps a lion and an eagle., label: REJECTED}
      - {question: 'Which bird does the zoo keep?', answer: an eagle, text: The zoo keeps a lion and an eagle., label: VALIDATED, fires: false}
  - id: more-than-is-said
    when: {feature: claim.sentence_coverage, below: 0.9, hypothesis: '@short_claim', text: '@few_sentences', wraps: false}
    unless: [{feature: proof.proved}, {hypothesis: '\b(?:and|but|while)\b', feature: claim.coverage, above: 0.99}]
    then: -3.5
    say: no sentence of the text says all of the claim
    examples:
      - {question: 'Who sang?', answer: Anna sang a ballad in Leeds., text: Anna sang a ballad. Tom lives in Leeds., label: REJECTED}
