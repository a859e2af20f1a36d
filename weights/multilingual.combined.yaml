# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.4998
sure:
  below: 0.053
  above: 0.954
  checks: {proved: 0.954, denied: 0.003, excluded: 0.159, other-value: 0.275, other-case: 0.41, its-case: 0.923,
    other-name: 0.423, opposite: 0.012, quoted: 0.763, other-cell: 0.292}
prior: 0.552842
judge: 0.528
checks:
  check.denied:
  - {then: -0.82}
  - then: -2.55
    fades: {sentence: 22}
  - then: -2.36
    fades: {text: 25}
  - then: -2.63
    fades: {hypothesis: 13}
  check.only-entertained:
  - {then: -0.51}
  - then: -1.91
    fades: {sentence: 22}
  - then: -1.84
    fades: {text: 25}
  - then: -1.92
    fades: {hypothesis: 13}
  check.stray-member:
  - {then: -1.54}
  - then: -1.23
    fades: {sentence: 22}
  - then: -0.5
    fades: {text: 25}
  - then: -2.75
    fades: {hypothesis: 13}
  check.replaced:
  - then: -3.01
    fades: {text: 25}
  - then: -2.87
    fades: {hypothesis: 13}
  check.one-of-the-most:
  - {then: -0.44}
  - then: -1.69
    fades: {sentence: 22}
  - then: -1.72
    fades: {text: 25}
  - then: -1.59
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.19}
  - then: -0.22
    fades: {sentence: 22}
  - then: -1.6
    fades: {text: 25}
  - then: -3.04
    fades: {hypothesis: 13}
  check.other-case:
  - {then: -0.25}
  - then: -0.41
    fades: {sentence: 22}
  - then: -2.66
    fades: {text: 25}
  - then: -1.49
    fades: {hypothesis: 13}
  check.other-value:
  - {then: -0.12}
  - then: -3.84
    fades: {text: 25}
  - then: -0.35
    fades: {hypothesis: 13}
  check.nearly-denied:
  - {then: -0.34}
  - then: -1.27
    fades: {sentence: 22}
  - then: -1.29
    fades: {text: 25}
  - then: -1.36
    fades: {hypothesis: 13}
  check.excluded:
  - {then: -0.24}
  - then: -0.98
    fades: {sentence: 22}
  - then: -1.3
    fades: {text: 25}
  - then: -0.96
    fades: {hypothesis: 13}
  check.opposite:
  - then: -1.82
    fades: {text: 25}
  - then: -1.01
    fades: {hypothesis: 13}
  check.refuted:
  - {then: 0.49}
  - then: 0.74
    fades: {sentence: 22}
  - then: 0.97
    fades: {hypothesis: 13}
  check.in-its-cell:
  - {then: 0.07}
  - then: 0.07
    fades: {sentence: 22}
  - then: 2.61
    fades: {text: 25}
  - then: 0.07
    fades: {hypothesis: 13}
  check.proved:
  - {then: 0.6}
  - then: 0.36
    fades: {sentence: 22}
  - then: 1.75
    fades: {text: 25}
  - then: 0.3
    fades: {hypothesis: 13}
node_count: 0
join:
  start: -0.05
  length: 0.4
  weakest: {log_odds: 0.58}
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
  - {file: cases.en, pairs: 922, content: ca57d77dd69e}
  settings: {classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.0, ''proof.grade'': 0.0}', classifier.select: 'true', classifier.keep: 'check.denied, check.other-value,
      check.other-case, check.replaced, check.proved, check.in-its-cell, check.other-cell, check.opposite,
      check.excluded, check.refuted', classifier.most_features: '30', classifier.leave_out: 'lexical,
      syntactic, semantic, proof', classifier.balance_corpora: 'true', classifier.sure_share: '0.97',
    classifier.folds: '5', neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction,
    neural.entailment.model: mDeBERTa-v3-base-xnli-multilingual-nli-2mil7, neural.entailment.revision: b5113eb38ab6,
    neural.entailment.adapter: 'true'}
  features: [entailment.entailed, entailment.contradicted, claim.whole]
nodes: {}
