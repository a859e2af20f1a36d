# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.5
sure: {below: 0.019, above: 0.965}
prior: 0.542399
judge: 0.522
checks:
  check.only-entertained:
  - {then: -3.78}
  check.one-of-the-most:
  - {then: -3.06}
  check.denied:
  - {then: -2.7}
  check.stray-member:
  - {then: -2.5}
  check.excluded:
  - {then: -2.33}
  check.other-value:
  - {then: -2.08}
  check.other-case:
  - {then: -1.82}
  check.other-cell:
  - {then: -1.66}
  check.replaced:
  - {then: -0.9}
  check.opposite:
  - {then: -0.81}
  check.in-its-cell:
  - {then: 1.0}
  check.proved:
  - {then: 2.46}
node_count: 0
join:
  start: -0.05
  length: 0.42
  weakest: {log_odds: 0.59}
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 380, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 385, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 372, content: c3965b01dc97}
  - {file: untidy-es.train.jsonl, pairs: 39, content: b0e88efd20b0}
  - {file: untidy-de.train.jsonl, pairs: 46, content: bef15a3fb161}
  - {file: untidy-ro.train.jsonl, pairs: 30, content: e32b9ebc776f}
  - {file: cases.es, pairs: 103, content: b9a5ed40df1a}
  - {file: cases.de, pairs: 104, content: 7bdbd5a0ee6b}
  - {file: mixed.train.jsonl, pairs: 140, content: f8ad815ff62d}
  - {file: untidy-en.train.jsonl, pairs: 120, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 211, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 121, content: 96b96155c27f}
  - {file: ragtruth.train.jsonl, pairs: 155, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 64, content: 11b277270e37}
  - {file: cases.en, pairs: 918, content: 824a15390d76}
  settings: {classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.0, ''proof.grade'': 0.0}', classifier.select: 'true', classifier.keep: 'check.denied, check.other-value,
      check.other-case, check.replaced, check.proved, check.in-its-cell, check.other-cell, check.opposite',
    classifier.most_features: '30', classifier.leave_out: 'lexical, syntactic, semantic, proof', classifier.balance_corpora: 'true',
    classifier.sure_share: '0.97', classifier.folds: '5', neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction,
    neural.entailment.model: mDeBERTa-v3-base-xnli-multilingual-nli-2mil7, neural.entailment.revision: b5113eb38ab6,
    neural.entailment.adapter: 'true'}
  features: [entailment.entailed, entailment.contradicted, claim.whole]
nodes: {}
