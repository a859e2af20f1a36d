base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]
  lexical: {measures: {simple_matching: {over: tokens}}}
  syntactic: {weights: all.yaml}
files:
  all.yaml: '{categories: {all: {weight: 1, words: {pos: [PROPN, NOUN, VERB, ADJ]}}}, other_relations: 1}'
  other.yaml: '{categories: {all: {weight: 1, words: {pos: [PROPN, NOUN, VERB]}}}, other_relations: 1}'
pairs:
  # Only the deepest word is missing.
  cars: ['Who bought old cars?', Anna, Anna buys cars.]
edits:
  syntactic.weights: [other.yaml, {syntactic_similarity: 1}]
  syntactic.mu: [2, {syntactic_similarity: 0.889}]   # (1 + ½ + ½) / (1 + ½ + ½ + ¼)
  syntactic.drop: [{pos: ADJ}, {syntactic_similarity: 1}]
  syntactic.match_by: [token, {syntactic_similarity: falls}]
  syntactic.enabled: [false, {syntactic_similarity: goes}]
---
# A weight table.
base:
  categories:
    words: {weight: 1, words: {pos: [PROPN, NOUN, VERB]}}
    qualities: {weight: 1, words: {pos: ADJ}}
  relations: {modifiers: {weight: 1, labels: [amod]}, subjects: {weight: 1, labels: [nsubj]}}
  other_relations: 0.5
files:
  rules.yaml: >-
    {language: en, parser: en_core_web_sm, method: syntactic, syntactic: {mu: 1},
    patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]}
pairs:
  # The text has 1 + ½ + ½ of the weight, and lacks the 1 of "old".
  cars: ['Who bought old cars?', Anna, Anna bought cars.]
command: [validate, corpus.jsonl, --rules, rules.yaml, --format, json, --weights]
edits:
  version: [99, {status: 2, prints: version}]
  categories.qualities.weight: [0.5, {0.score: 0.8}]
  categories.qualities.words: [{pos: ADV}, {0.score: 1}]
  relations.modifiers.weight: [0.5, {0.score: 0.8}]
  relations.modifiers.labels: [[advmod], {0.score: 0.8}]
  other_relations: [1, {0.score: 0.75}]
