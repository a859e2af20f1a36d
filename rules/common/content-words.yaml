# yaml-language-server: $schema=../rules.schema.json
#
# Which words carry content, by their universal part of speech. A language adds its empty words.

semantic:
  # The words of the question that are looked for in the text. The first class that fits counts.
  importance:
    names and numbers: {weight: 1, words: {pos: [PROPN, NUM]}}
    nouns: {weight: 1, words: {pos: [NOUN, X]}}
    qualifiers: {weight: 0.8, words: {pos: ADJ}}
    verbs: {weight: 0.8, words: {pos: VERB}}
    adverbs: {weight: 0.4, words: {pos: ADV}}

  special:
    name: {pos: PROPN}
    number: [{pos: NUM}, {regex: '\d.*'}]
    noun: {pos: [NOUN, PROPN, NUM]}
    verb: {pos: VERB}
    qualifier: {pos: [ADJ, ADV]}
    preposition: {pos: ADP}
    joint: {pos: [CCONJ, SCONJ]}
