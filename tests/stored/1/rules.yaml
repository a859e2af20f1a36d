version: 1
language: en
parser: en_core_web_sm
stemmer: english
corpus: corpus.csv
lexicon:
  black hole: {pos: NOUN}
classes:
  verb: {pos: VERB}
terms:
  year: '\b1\d{3}\b'
phrases:
  clause: '{subject} {verb|past}'
filters:
  past:
    table: {find: found}
    rules: [{match: 'e$', to: ed}, {match: '$', to: ed}]
patterns:
  - id: when
    match: 'when did (?<subject>.+?) (?<verb>find|<verb>) (?<rest>.+)'
    say: '@clause {rest} in {answer}'
    expects: date
  - {id: who, match: 'who (.+)', say: '{answer} {1}'}
lexical:
  measures:
    simple_matching: {over: [lemmas]}
    rouge_n: {over: [stems], n: 2}
syntactic: {weights: weights.yaml, mu: 1.2}
semantic:
  measures: {kind.fit: {enabled: true}, place.tree_nearness: {enabled: true}}
  kinds:
    date: {name: a date, strict: true, regex: '@year'}
  importance:
    content: {weight: 1, words: {pos: [NOUN, PROPN, VERB]}}
  thesaurus: thesaurus.tsv
  roles: {subject: {distance: 0.5}}
  constructions:
    active: {role: subject, path: '>nsubj'}
classifier: {structure: tan, discretisation: quantiles, bins: 3}
method: combined
methods:
  combined: {model: model.yaml, threshold: auto}
