# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: lexical
threshold: 0.2737
prior: 0.265673
node_count: 2
trained_on:
  corpora:
  - {file: xquad-de.train.xml, pairs: 2002, content: 95285b884cb4}
  settings: {parser: de_core_news_sm, stemmer: german, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3}', classifier.select: 'true', classifier.keep: '', classifier.most_features: '30', classifier.leave_out: 'answer.length,
      lexical', classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5',
    lexicon: 3b5a33ea0e32, particles: c6fdd16481b2, patterns: 0d9222bc1dc8, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: d5aaee5866d4, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.7', semantic.matching.shared_part: '0.5', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '4', semantic.matching.normalise: 'no_umlauts,
      number', semantic.kinds: 0167dc293081, semantic.importance: ab021f886fe8, semantic.cases: 1b40385d080c,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 7109131b0e01,
    semantic.special.number: 04be94141a32, semantic.special.noun: a9a3ac9fd370, semantic.special.verb: 126a6bd6b694,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: 91c84dea4a7e, semantic.special.pause: 9f3bf8736811,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 5f2174abfaf0, semantic.special.loose_end: 3eaffc480dc3,
    semantic.special.doer: cf1cbb66a638, words.thesaurus: 1d8fc6ceb1f9, words.related: 2af4b252a8b3, words.opposite: bcab7340b863,
    polarity.negations: 5024f411be13, polarity.lifted_by: 09655c1a9eb9}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content]
nodes:
  trigrams.lemmas:
    cuts: [0.286925, 0.37232, 0.44914, 0.524405, 0.601135, 0.66844, 0.73727, 0.819345, 0.9099]
    if_right:
    - [0.026632, 0.024246, 0.036103, 0.057345, 0.092314, 0.09786, 0.12508, 0.17384, 0.18059, 0.18599]
    if_wrong:
    - [0.11365, 0.095941, 0.10874, 0.11585, 0.119469, 0.10507, 0.096697, 0.086423, 0.0816, 0.07656]
  rouge_s3.content:
    cuts: [0.011905, 0.05719, 0.093075, 0.13961, 0.196155, 0.302175, 0.43095]
    if_right:
    - [0.188777, 0.076624, 0.077856, 0.091543, 0.11604, 0.1456, 0.14167, 0.16189]
    if_wrong:
    - [0.292191, 0.10783, 0.090365, 0.10625, 0.10646, 0.11685, 0.089923, 0.090131]
