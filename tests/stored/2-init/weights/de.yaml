# yaml-language-server: $schema=weights.schema.json
#
# How much each word of a hypothesis counts, for spaCy's German pipelines (STTS tags and TIGER
# relations). The five categories and their order are the paper's. The figures are ours.
version: 1

# γ. A word takes the first category that fits it; a word with none is dropped from the tree.
categories:
  lexical verbs:
    weight: 1.0
    words: {tag: [VVFIN, VVINF, VVIZU, VVPP, VVIMP]}
  nouns and numbers:
    weight: 0.75
    words: [{pos: [NOUN, PROPN, NUM]}, {tag: [FM, TRUNC]}]      # FM: a foreign word
  sein as a linking verb:                                       # its tag does not tell its uses apart
    weight: 0.7
    words: {pos: AUX, lemma: sein}
  adjectives, adverbs and verb particles:
    weight: 0.5
    words: [{pos: [ADJ, ADV]}, {tag: PTKVZ}]
  auxiliaries and modals:
    weight: 0.3
    words: {pos: AUX}

# σ. In TIGER the finite verb is the root, and the main verb under an auxiliary is its `oc`.
relations:
  root: {weight: 1.0, labels: [ROOT, oc]}
  subjects: {weight: 1.0, labels: [sb]}
  objects: {weight: 1.0, labels: [oa, da, og, pd]}              # accusative, dative, genitive, predicate
other_relations: 0.5
