version: 1
categories:
  verbs: {weight: 1.0, words: {pos: VERB}}
  nouns: {weight: 0.6, words: [{pos: [NOUN, PROPN]}, {pos: NUM}]}
relations:
  subjects: {weight: 0.9, labels: [nsubj]}
other_relations: 0.4
