# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
version: 4
method: combined
threshold: 0.495
prior: 0.5
checks:
  check.denied:
  - {then: -0.48}
  - then: -1.86
    fades: {sentence: 22}
  - then: -1.86
    fades: {text: 25}
  - then: -1.86
    fades: {hypothesis: 13}
node_count: 3
trained_on:
  corpora:
  - {file: train4.jsonl, pairs: 120, content: 0c020054fd64}
  settings: {parser: en_core_web_sm, stemmer: english, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '3', classifier.smoothing: '0.5', classifier.tables: counted, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3}', classifier.select: 'false', classifier.keep: '', classifier.most_features: none, classifier.leave_out: proof,
    classifier.balance_corpora: 'false', classifier.sure_share: '0.95', classifier.folds: '5', lexicon: e10808d43975,
    particles: cf1cbb66a638, patterns: 347b91d06df7, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.2',
    syntactic.match_by: lemma, syntactic.weights: 746d9db14be2, syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9',
    semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8', semantic.matching.compound: '0.0',
    semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6', semantic.matching.initials: '0.9',
    semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5', semantic.matching.spelling_ratio: '0.82',
    semantic.matching.shortest: '5', semantic.matching.normalise: '', semantic.kinds: e10808d43975, semantic.importance: e10808d43975,
    semantic.cases: de775e2cbab6, semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca,
    semantic.special.name: cf1cbb66a638, semantic.special.number: cf1cbb66a638, semantic.special.noun: cf1cbb66a638,
    semantic.special.verb: cf1cbb66a638, semantic.special.qualifier: cf1cbb66a638, semantic.special.preposition: cf1cbb66a638,
    semantic.special.pause: 66a4170d7584, semantic.special.joint: cf1cbb66a638, semantic.special.bound: cf1cbb66a638,
    semantic.special.loose_end: cf1cbb66a638, semantic.special.doer: cf1cbb66a638, words.thesaurus: d41e06b26e5b,
    words.related: cf1cbb66a638, words.opposite: cf1cbb66a638, polarity.negations: 86ce89577be1, polarity.lifted_by: cf1cbb66a638}
  features: [simple_matching.lemmas, rouge_2.stems, syntactic_similarity, claim.whole]
nodes:
  simple_matching.lemmas:
    cuts: [0.5, 0.875]
    if_right:
    - [0.0081301, 0.4959399, 0.49593]
    if_wrong:
    - [0.4959399, 0.0081301, 0.49593]
  rouge_2.stems:
    cuts: [0.166665, 0.5]
    if_right:
    - [0.0081301, 0.9837398, 0.0081301]
    if_wrong:
    - [0.4959399, 0.0081301, 0.49593]
  syntactic_similarity:
    cuts: [0.52381, 0.809525]
    if_right:
    - [0.0081301, 0.4959399, 0.49593]
    if_wrong:
    - [0.4959399, 0.0081301, 0.49593]
