# yaml-language-server: $schema=weights.schema.json
#
# How much each word of a hypothesis counts, for any Universal Dependencies parser.
# The five categories and their order are the paper's. The figures are ours.
version: 2
for_any_parser: true                # no parser emits all of these labels

# γ. A word takes the first category that fits it; a word with none is dropped from the tree.
categories:
  lexical verbs:
    weight: 1.0
    words: {pos: VERB}
  nouns and numbers:
    weight: 0.75
    words: {pos: [NOUN, PROPN, NUM]}
  linking verbs:
    weight: 0.7
    words: {relation: cop}
  # If your parser marks noun-noun modifiers, add {pos: NOUN, relation: compound} here, and the
  # same under `unless` for the nouns above.
  adjectives and adverbs:
    weight: 0.5
    words: {pos: [ADJ, ADV]}
  auxiliaries:
    weight: 0.3
    words: {pos: AUX}

# σ. A subtype is a label of its own. The last labels of each line are those of other schemes.
relations:
  root: {weight: 1.0, labels: [ROOT]}
  subjects: {weight: 1.0, labels: [nsubj, 'nsubj:pass', 'nsubj:cop', csubj, nsubjpass, sb]}
  objects: {weight: 1.0, labels: [obj, iobj, dobj, oa]}
other_relations: 0.5
