# A check that fires, and conditions that it fails.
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
      then: -9
pairs: {cup: ['Who won the cup?', Al, Al won the race.]}
edits:
  checks[].id: [other, {fired: [other]}]
  checks[].when.question: [none, &silent {fired: [], score: rises}]
  checks[].when.answer: [none, *silent]
  checks[].when.text: [none, *silent]
  checks[].when.sentence: [none, *silent]
  checks[].when.hypothesis: [none, *silent]
  checks[].when.feature: [kind.fit, *silent]
  checks[].when.above: [0.8, *silent]
  checks[].when.below: [0.2, *silent]
  checks[].when.pattern: [other, *silent]
  checks[].when.kind: [date, *silent]
  checks[].when.answer_kind: [date, *silent]
  checks[].when.statement: [true, *silent]
  checks[].when.wraps: [true, *silent]
  checks[].when.says: ['no', *silent]
  checks[].finding: [contradicted, {finding: contradicted}]
  checks[].when.any: [{text: none}, *silent]
  checks[].unless: [{text: race}, *silent]
  checks[].enabled: [false, *silent]
  checks[].then: [accept, {label: VALIDATED}]
  checks[].fades: [{text: 1}, {score: rises, label: VALIDATED}]
  checks[].say: [no cup, {reason: no cup}]
elsewhere:
  model_labels.right: test_a_corpus_with_no_labels_takes_those_of_model_labels_and_says_so
  model_labels.wrong: test_a_corpus_with_no_labels_takes_those_of_model_labels_and_says_so
  classifier.most_features: test_a_network_is_held_to_the_features_that_it_is_allowed
  classifier.leave_out: test_a_network_is_held_to_the_features_that_it_is_allowed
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
  checks[].examples[].question: ['Who lost?', {status: 1, prints: Who lost}]
  checks[].examples[].answer: [Bo, {status: 1, prints: Bo}]
  checks[].examples[].text: [Al won., {status: 1}]
  checks[].examples[].label: [VALIDATED, {status: 1, prints: VALIDATED}]
  checks[].examples[].fires: [false, {status: 1}]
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
pairs: {cup: ['Who won the old cup?', Al, Al won a race.]}
edits:
  reasons.few.feature: [levenshtein, &unsaid {reason: {lacks: few words}}]
  reasons.few.enabled: [false, *unsaid]
  reasons.few.below: [0.11, *unsaid]
  reasons.few.above: [0.8, *unsaid]
  reasons.few.against: [false, *unsaid]
  reasons.few.finding: [contradicted, {finding: contradicted}]
  reasons.runs.first: [true, {reason: few runs}]
---
# The methods. The pair has ¾ of its words in the text, and a flat network gives its prior.
base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]
  lexical: {measures: {simple_matching: {over: tokens}}}
  syntactic: {weights: weights.yaml}
  checks: [{id: wet, when: {text: rained}, then: -1}]
files:
  weights.yaml: '{categories: {all: {weight: 1, words: {regex: .+}}}, other_relations: 1}'
  flat.yaml: >-
    {method: combined, threshold: 0.5, prior: 0.2, trained_on: {corpora: [], settings: {}, features: []},
    nodes: {simple_matching.tokens: {cuts: [], if_right: [[1]], if_wrong: [[1]]}}}
pairs:
  cup: ['Who won the cup?', Al, Al won the race.]
  rain: ['Who won the cup?', Al, It rained.]
edits:
  method: [baseline, rain, {label: VALIDATED, reason: baseline}]
  methods.combined.model: [flat.yaml, {score: 0.2, label: REJECTED}]
  methods.combined.threshold: [1, {label: REJECTED}]
  methods.combined.sure.above: [0.6, {sure: true}]
  methods.combined.sure.below: [0.3, rain, {sure: true}]
  methods.combined.sure.checks: [{wet: 0.3}, rain, {sure: true}]
  classifier.untrained.threshold: [0.99, {label: REJECTED}]
  classifier.untrained.weights: [{lexical: 0}, {score: rises}]
---
base:
  language: en
  method: lexical
  patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]
  lexical: {measures: {simple_matching: {over: tokens}}}
files:
  flat.yaml: >-
    {method: lexical, threshold: 0.5, prior: 0.2, trained_on: {corpora: [], settings: {}, features: []},
    nodes: {simple_matching.tokens: {cuts: [], if_right: [[1]], if_wrong: [[1]]}}}
pairs:
  cup: ['Who won the cup?', Al, Al won the race.]
  rain: ['Who won the cup?', Al, It rained.]
edits:
  methods.lexical.model: [flat.yaml, {score: 0.2, label: REJECTED}]
  methods.lexical.threshold: [1, {label: REJECTED}]
  methods.lexical.sure.above: [0.6, {sure: true}]
  methods.lexical.sure.below: [0.3, rain, {sure: true}]
---
base: {language: en, parser: en_core_web_sm, method: syntactic, syntactic: {weights: weights.yaml}}
files:
  weights.yaml: '{categories: {all: {weight: 1, words: {regex: .+}}}, other_relations: 1}'
pairs: {rain: ['Who won the cup?', Al, It rained on the cup.]}
edits:
  methods.syntactic.threshold: [0, {label: VALIDATED}]
---
base:
  language: en
  method: combined
  corpus: corpus.jsonl
  lexical: {measures: {simple_matching: {over: tokens}}}
  methods: {combined: {model: flat.yaml}}
  seed: 1
files:
  flat.yaml: >-
    {method: combined, threshold: 0, prior: 0.5, trained_on: {corpora: [], settings: {}, features: []},
    nodes: {simple_matching.tokens: {cuts: [], if_right: [[1]], if_wrong: [[1]]}}}
pairs:
  Al: ['Who won?', Al, Al won.]
  Bo: ['Who won?', Bo, Al won.]
  Cy: ['Who won?', Cy, Al won.]
  Di: ['Who won?', Di, Al won.]
command: [validate, --format, json, --rules]
edits:
  ties: [random, {0.label: VALIDATED}]   # The closest answer is no longer the selected one.
