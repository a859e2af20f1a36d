# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.499
sure: {below: 0.053, above: 0.892}
prior: 0.419281
judge: 0.713
checks: {one-of-the-most: 0.0, short-and-negated: 0.0, date-for-amount: 0.0, short-and-faulty: 0.0, short-and-outdone: 0.0,
  other-value: 0.0, other-name: 0.0, negated-answer: 0.0, missing-member: 0.0, other-word: 0.0, absent-answer: 0.0,
  missing-value: 0.0, other-measure: 0.0, stray-member: 0.0, unaccounted-words: 0.0, other-value-asked: 0.0,
  other-value-stated: 0.0, missing-value-stated: 0.0, wrong-kind: 0.0, no-kind: 0.0, across-an-omission: 0.0,
  negated-in-text: 0.0, swapped-roles: 0.0, other-topic: 0.0, other-number: 0.0, proved: 0.0, denied: 0.0,
  only-entertained: 0.0, proved-of-another: 0.0, linked-to-another: 0.0, said-of-something-else: 0.0,
  said-with-an-unlike-word: 0.0, perhaps-of-something-else: 0.0, qualifier-dropped: 0.0, qualifier-lacking: 0.0,
  statement-only-entertained: 0.0, statement-of-something-else: 0.0, opposite-stated: 0.0, negation-added: 0.0,
  negation-dropped: 0.0, other-word-stated: 0.0, much-unstated: 0.0, other-name-stated: 0.0, missing-name-stated: 0.0,
  stated-under-a-negation: 0.0, only-permitted: 0.0, condition-dropped: 0.0, statement-proved: 0.27, quoted: 0.68}
node_count: 0
join:
  start: 1.08
  weakest: {log_odds: 0.59}
  mean: {}
  outweighs: []
  sure: {}
trained_on:
  corpora:
  - {file: untidy-es.train.jsonl, pairs: 5, content: b0e88efd20b0}
  - {file: untidy-de.train.jsonl, pairs: 9, content: bef15a3fb161}
  - {file: untidy-ro.train.jsonl, pairs: 15, content: e32b9ebc776f}
  - {file: mixed.train.jsonl, pairs: 46, content: f8ad815ff62d}
  - {file: plain.en.jsonl, pairs: 12, content: 78bb2f4e1fac}
  - {file: helpdesk.train.jsonl, pairs: 108, content: 96b96155c27f}
  - {file: ragtruth.train.jsonl, pairs: 144, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 71, content: 11b277270e37}
  settings: {neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction, neural.entailment.model: mDeBERTa-v3-base-xnli-multilingual-nli-2mil7,
    neural.entailment.revision: b5113eb38ab6, neural.entailment.adapter: 'true'}
  features: [entailment.entailed, entailment.contradicted]
nodes: {}
