# yaml-language-server: $schema=weights.schema.json
#
# How much each word of a hypothesis counts, for spaCy's English pipelines (ClearNLP relations).
# The five categories and their order are the paper's. The figures are ours.
version: 1

# γ. A word takes the first category that fits it; a word with none is dropped from the tree.
categories:
  lexical verbs:
    weight: 1.0
    words: {pos: VERB, unless: [{lemma: be}, {relation: [aux, auxpass]}]}
  nouns and numbers:
    weight: 0.75
    words:
      - {pos: [NOUN, PROPN], unless: {pos: NOUN, relation: compound}}
      - {pos: NUM}
  be as a linking verb:
    weight: 0.7
    words: {lemma: be, unless: {relation: [aux, auxpass]}}
  adjectives, adverbs and noun-noun modifiers:
    weight: 0.5
    words: [{pos: [ADJ, ADV]}, {pos: NOUN, relation: compound}]
  have and be as auxiliaries:
    weight: 0.3
    words: {lemma: [have, be]}

# σ.
relations:
  root: {weight: 1.0, labels: [ROOT]}
  subjects: {weight: 1.0, labels: [nsubj, nsubjpass, csubj, csubjpass]}
  objects: {weight: 1.0, labels: [dobj, dative]}
other_relations: 0.5
