# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.5
sure:
  below: 0.055
  above: 0.942
  checks: {proved: 0.933, denied: 0.007, excluded: 0.494, other-value: 0.267, replaced: 0.267, changed-to-it: 0.561,
    other-case: 0.464, left-out: 0.032, its-case: 0.762, other-name: 0.424, opposite: 0.012, quoted: 0.758,
    no-as-left-out: 0.73, refuted: 0.73, ruled-out: 0.984, in-its-cell: 0.561, other-cell: 0.213}
prior: 0.553373
judge: 0.518
checks:
  check.denied:
  - then: -2.97
    fades: {sentence: 22}
  - then: -4.44
    fades: {text: 25}
  - then: -0.25
    fades: {hypothesis: 13}
  check.replaced:
  - then: -0.08
    fades: {sentence: 22}
  - then: -6.26
    fades: {text: 25}
  - then: -0.06
    fades: {hypothesis: 13}
  check.stray-member:
  - {then: -1.6}
  - then: -1.28
    fades: {sentence: 22}
  - then: -0.51
    fades: {text: 25}
  - then: -2.84
    fades: {hypothesis: 13}
  check.only-entertained:
  - {then: -0.51}
  - then: -1.92
    fades: {sentence: 22}
  - then: -1.83
    fades: {text: 25}
  - then: -1.94
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.16}
  - then: -0.24
    fades: {sentence: 22}
  - then: -1.84
    fades: {text: 25}
  - then: -3.27
    fades: {hypothesis: 13}
  check.one-of-the-most:
  - {then: -0.44}
  - then: -1.71
    fades: {sentence: 22}
  - then: -1.74
    fades: {text: 25}
  - then: -1.57
    fades: {hypothesis: 13}
  check.left-out:
  - then: -1.96
    fades: {sentence: 22}
  - then: -3.25
    fades: {text: 25}
  - then: -0.15
    fades: {hypothesis: 13}
  check.other-case:
  - {then: -0.09}
  - then: -0.52
    fades: {sentence: 22}
  - then: -3.31
    fades: {text: 25}
  - then: -0.93
    fades: {hypothesis: 13}
  check.other-value:
  - {then: -0.13}
  - then: -3.72
    fades: {text: 25}
  - then: -0.4
    fades: {hypothesis: 13}
  check.nearly-denied:
  - {then: -0.34}
  - then: -1.27
    fades: {sentence: 22}
  - then: -1.28
    fades: {text: 25}
  - then: -1.35
    fades: {hypothesis: 13}
  check.opposite:
  - then: -1.95
    fades: {text: 25}
  - then: -0.92
    fades: {hypothesis: 13}
  check.excluded:
  - {then: -0.42}
  - then: -0.41
    fades: {sentence: 22}
  - then: -0.88
    fades: {text: 25}
  - then: -0.4
    fades: {hypothesis: 13}
  check.no-as-left-out:
  - {then: 0.12}
  - then: 0.11
    fades: {sentence: 22}
  - then: 1.77
    fades: {text: 25}
  - then: 0.11
    fades: {hypothesis: 13}
  check.refuted:
  - {then: 0.07}
  - then: 1.85
    fades: {sentence: 22}
  - then: 0.62
    fades: {text: 25}
  - then: 0.06
    fades: {hypothesis: 13}
  check.proved:
  - {then: 0.66}
  - then: 0.32
    fades: {sentence: 22}
  - then: 1.36
    fades: {text: 25}
  - then: 0.27
    fades: {hypothesis: 13}
  check.changed-to-it:
  - then: 1.17
    fades: {sentence: 22}
  - then: 1.09
    fades: {text: 25}
  - then: 1.33
    fades: {hypothesis: 13}
  check.in-its-cell:
  - {then: 0.17}
  - then: 0.43
    fades: {sentence: 22}
  - then: 3.43
    fades: {text: 25}
  - then: 0.4
    fades: {hypothesis: 13}
node_count: 0
join:
  start: 0.15
  length: 0.27
  weakest: {log_odds: 0.6}
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 380, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 385, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 372, content: c3965b01dc97}
  - {file: untidy-es.train.jsonl, pairs: 39, content: b0e88efd20b0}
  - {file: untidy-de.train.jsonl, pairs: 46, content: bef15a3fb161}
  - {file: untidy-ro.train.jsonl, pairs: 30, content: e32b9ebc776f}
  - {file: cases.es, pairs: 117, content: 5111bd80efad}
  - {file: cases.de, pairs: 116, content: e8c342ef0041}
  - {file: mixed.train.jsonl, pairs: 140, content: f8ad815ff62d}
  - {file: untidy-en.train.jsonl, pairs: 120, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 211, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 122, content: 96b96155c27f}
  - {file: ragtruth.train.jsonl, pairs: 155, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 64, content: 11b277270e37}
  - {file: cases.en, pairs: 1382, content: 0a7461f67164}
  settings: {classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.0, ''proof.grade'': 0.0}', classifier.select: 'true', classifier.keep: 'check.denied, check.other-value,
      check.other-case, check.left-out, check.replaced, check.changed-to-it, check.proved, check.in-its-cell,
      check.other-cell, check.opposite, check.excluded, check.refuted, check.no-as-left-out', classifier.most_features: '30',
    classifier.leave_out: 'lexical, syntactic, semantic, proof', classifier.balance_corpora: 'true', classifier.sure_share: '0.97',
    classifier.folds: '5', neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction,
    neural.entailment.model: mDeBERTa-v3-base-xnli-multilingual-nli-2mil7, neural.entailment.revision: b5113eb38ab6,
    neural.entailment.adapter: 'true'}
  features: [entailment.entailed, entailment.contradicted, claim.whole]
nodes: {}
