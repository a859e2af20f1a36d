# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.5
sure: {below: 0.129, above: 0.907}
prior: 0.527701
judge: 0.547
checks: {denied: -2.5, short-and-faulty: -2.49, stray-member: -2.11, said-of-something-else: -1.98, one-of-the-most: 0.0,
  short-and-negated: 0.0, date-for-amount: 0.0, short-and-outdone: 0.0, other-value: 0.0, other-name: 0.0,
  negated-answer: 0.0, missing-member: 0.0, other-word: 0.0, absent-answer: 0.0, missing-value: 0.0, other-measure: 0.0,
  unaccounted-words: 0.0, other-value-asked: 0.0, other-value-stated: 0.0, missing-value-stated: 0.0,
  wrong-kind: 0.0, no-kind: 0.0, across-an-omission: 0.0, negated-in-text: 0.0, swapped-roles: 0.0, other-topic: 0.0,
  other-number: 0.0, only-entertained: 0.0, proved-of-another: 0.0, linked-to-another: 0.0, said-with-an-unlike-word: 0.0,
  perhaps-of-something-else: 0.0, qualifier-dropped: 0.0, qualifier-lacking: 0.0, statement-proved: 0.0,
  statement-only-entertained: 0.0, statement-of-something-else: 0.0, quoted: 0.0, opposite-stated: 0.0,
  negation-added: 0.0, negation-dropped: 0.0, other-word-stated: 0.0, much-unstated: 0.0, other-name-stated: 0.0,
  missing-name-stated: 0.0, stated-under-a-negation: 0.0, only-permitted: 0.0, condition-dropped: 0.0,
  proved: 2.66}
node_count: 0
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 377, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 383, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 370, content: c3965b01dc97}
  - {file: untidy-es.train.jsonl, pairs: 22, content: b0e88efd20b0}
  - {file: untidy-de.train.jsonl, pairs: 20, content: bef15a3fb161}
  - {file: untidy-ro.train.jsonl, pairs: 12, content: e32b9ebc776f}
  - {file: mixed.train.jsonl, pairs: 89, content: f8ad815ff62d}
  - {file: untidy-en.train.jsonl, pairs: 63, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 100, content: 537771bdc784}
  - {file: plain.en.jsonl, pairs: 124, content: 78bb2f4e1fac}
  - {file: values.es.jsonl, pairs: 31, content: 80f1654e4c01}
  - {file: values.de.jsonl, pairs: 29, content: 6ec69492a463}
  settings: {neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction, neural.entailment.model: mDeBERTa-v3-base-xnli-multilingual-nli-2mil7,
    neural.entailment.revision: b5113eb38ab6, neural.entailment.adapter: 'true'}
  features: [entailment.entailed, entailment.contradicted]
nodes: {}
