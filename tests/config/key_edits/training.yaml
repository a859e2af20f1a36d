base:
  language: en
  patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]
  lexical: {measures: {rouge_l: {over: tokens}, trigrams: {over: tokens}, rouge_n: {over: tokens, n: [2], report: precision}}}
  classifier: {tables: discriminative, discretisation: quantiles, regularisation: 3}
pairs:
  right: ['Who won?', Al, Al won., 'YES']
  wrong: ['Who won?', Bo, Al won., 'NO']
command: [train, EXAMPLES, corpus.jsonl, -o, network.yaml, --rules]
edits:
  seed: [5, {threshold: moves}]
  classifier.folds: [2, {threshold: moves}]
  classifier.structure: [tan, {nodes.rouge_2.tokens.parent: appears}]
  classifier.discretisation: [mdl, {nodes.rouge_l.tokens.cuts.2: goes}]
  classifier.bins: [2, {nodes.rouge_l.tokens.cuts.1: goes}]
  classifier.smoothing: [50, {nodes.rouge_l.tokens.if_right: moves}]
  classifier.tables: [counted, {nodes.rouge_l.tokens.if_right: moves}]
  classifier.regularisation: [100, {nodes.rouge_l.tokens.if_right.0.0: rises}]
  classifier.rising: [[], {nodes.rouge_2.tokens.if_right: moves}]
  classifier.falling: [[lexical], {nodes.rouge_l.tokens.if_right.0.0: rises}]
  classifier.assume: [{rouge_l.tokens: 9}, {nodes.rouge_l.tokens.if_right.0.0: falls}]
  classifier.select: [true, {node_count: falls}]
  classifier.balance_corpora: [true, {prior: moves}]
elsewhere:
  classifier.sure_share: test_a_check_is_sure_only_if_it_is_right_on_every_corpus
  classifier.fades: test_an_amended_check_counts_in_full_and_explain_shows_what_counted
---
base:
  language: en
  lexical: {measures: {rouge_l: {over: tokens}, trigrams: {over: tokens}, rouge_n: {over: tokens, n: [2], report: precision}}}
  classifier: {tables: discriminative, discretisation: quantiles, regularisation: 3, select: true}
command: [train, EXAMPLES, -o, network.yaml, --rules]
edits:
  classifier.keep: [[lexical], {node_count: 3}]
