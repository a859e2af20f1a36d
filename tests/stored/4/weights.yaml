version: 4
for_any_parser: true
categories:
  verbs: {weight: 1.0, words: {pos: VERB}}
  nouns: {weight: 0.6, words: {pos: [NOUN, PROPN], unless: {listed: stop}}}
relations:
  subjects: {weight: 0.9, labels: [nsubj, 'nsubj:pass']}
other_relations: 0.4
