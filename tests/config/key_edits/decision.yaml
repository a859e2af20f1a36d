base:
  language: en
  method: combined
  patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}', expects: person}, {id: other, match: x, say: '{answer}'}]
  lexical: {measures: {simple_matching: {over: tokens}}}
  semantic:
    measures: {kind.fit: {enabled: true}}
    kinds: {person: {name: a person, regex: Al}, date: {name: a date}}
  checks:
    - id: c
      when: {feature: simple_matching.tokens, above: 0.1, below: 0.9}
      then: -1
pairs: [['Who won the cup?', Al, Al won the race.]]
edits:
  checks[].id: other
  checks[].when.question: none
  checks[].when.answer: none
  checks[].when.text: none
  checks[].when.sentence: none
  checks[].when.hypothesis: none
  checks[].when.feature: kind.fit
  checks[].when.above: 0.8
  checks[].when.below: 0.2
  checks[].when.pattern: other
  checks[].when.kind: date
  checks[].when.answer_kind: date
  checks[].when.statement: true
  checks[].when.wraps: true
  checks[].when.any: {text: none}
  checks[].unless: {text: race}
  checks[].then: reject
  checks[].say: no cup
  checks[].enabled: false
command: [explain, --question-id, '1', --format, json, --rules]
elsewhere:
  checks[].instead_of: test_nothing_counts_twice_with_what_a_network_assumed
  model_labels.right: test_a_corpus_with_no_labels_takes_those_of_model_labels_and_says_so
  model_labels.wrong: test_a_corpus_with_no_labels_takes_those_of_model_labels_and_says_so
  classifier.most_features: test_a_network_is_held_to_the_features_that_it_is_allowed
  classifier.leave_out: test_a_network_is_held_to_the_features_that_it_is_allowed
  classifier.for_statements: test_statements_train_a_network_of_their_own
  limits.hypothesis: test_a_written_hypothesis_has_a_limit_of_its_own
---
base:
  language: en
  method: combined
  lexical: {measures: {simple_matching: {over: tokens}}}
  checks:
    - id: c
      when: {question: won, answer: Al, text: never}
      then: reject
      examples: [{question: 'Who won?', answer: Al, text: Al never won., label: REJECTED}]
command: [test]
edits:
  checks[].examples[].question: Who lost?
  checks[].examples[].answer: Bo
  checks[].examples[].text: Al won.
  checks[].examples[].label: VALIDATED
  checks[].examples[].fires: false
---
base:
  language: en
  method: combined
  methods: {combined: {threshold: 0.9}}
  lexical: {measures: {simple_matching: {over: tokens}, trigrams: {over: tokens}}}
  reasons:
    few: {feature: simple_matching, above: 0.1, below: 0.9, against: true, say: few words}
    runs: {feature: trigrams, below: 0.9, say: few runs}
  classifier: {untrained: {weights: {simple_matching: 9}}}
pairs: [['Who won the old cup?', Al, Al won a race.]]
edits:
  reasons.few.feature: levenshtein
  reasons.few.below: 0.11
  reasons.few.above: 0.8
  reasons.few.against: false
  reasons.runs.first: true
---
base:
  language: en
  method: combined
  lexical: {measures: {simple_matching: {over: tokens}}}
  methods: {combined: {model: flat.yaml}}
  seed: 1
files:
  flat.yaml: >-
    {method: combined, threshold: 0, prior: 0.5, trained_on: {corpora: [], settings: {}, features: []},
    nodes: {simple_matching.tokens: {cuts: [], if_right: [[1]], if_wrong: [[1]]}}}
pairs:
  - ['Who won?', Al, Al won.]
  - ['Who won?', Bo, Al won.]
  - ['Who won?', Cy, Al won.]
  - ['Who won?', Di, Al won.]
edits:
  ties: random
