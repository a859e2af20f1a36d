# yaml-language-server: $schema=weights.schema.json
#
# How much each word of a hypothesis counts, for spaCy's Spanish pipelines (Universal Dependencies).
# The five categories and their order are the paper's. The figures are ours.
version: 1

# γ. A word takes the first category that fits it; a word with none is dropped from the tree.
categories:
  lexical verbs:
    weight: 1.0
    words: {pos: VERB, unless: {relation: [aux, cop]}}
  nouns and numbers:
    weight: 0.75
    words: {pos: [NOUN, PROPN, NUM]}
  ser and estar as linking verbs:
    weight: 0.7
    words: {relation: cop}
  adjectives and adverbs:
    weight: 0.5
    words: {pos: [ADJ, ADV]}
  auxiliaries:
    weight: 0.3
    words: [{pos: AUX}, {relation: aux}]

# σ. The parser gives a passive's subject as nsubj too.
relations:
  root: {weight: 1.0, labels: [ROOT]}
  subjects: {weight: 1.0, labels: [nsubj, csubj]}
  objects: {weight: 1.0, labels: [obj, iobj]}
other_relations: 0.5
