# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: lexical
threshold: 0.3074
prior: 0.274599
node_count: 6
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1933, content: 524cad224ace}
  settings: {parser: es_core_news_md, stemmer: spanish, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3}', classifier.select: 'true', classifier.keep: '', classifier.most_features: '30', classifier.leave_out: 'answer.length,
      lexical', classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5',
    lexicon: cb9d055e9a1d, particles: cf1cbb66a638, patterns: 9773e2028259, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: stem, syntactic.weights: 8caf3c175ba5, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.6', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: 'no_accents,
      number', semantic.kinds: 1cf9cf44f969, semantic.importance: '620324910240', semantic.cases: c77802473be0,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 7109131b0e01,
    semantic.special.number: 04be94141a32, semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 126a6bd6b694,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: b3d7efa87580, semantic.special.pause: 9f3bf8736811,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: e0d41490982c, semantic.special.loose_end: 1692f546a0be,
    semantic.special.doer: cf1cbb66a638, words.thesaurus: 1d8fc6ceb1f9, words.related: 6d056000c807, words.opposite: a6a189e75d1e,
    polarity.negations: 0cdd4e1923c2, polarity.lifted_by: 94d6a937f9b7}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.stems, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.stems, rouge_2.content, rouge_3.stems, rouge_3.content,
    rouge_l.stems, rouge_l.content, rouge_w.stems, rouge_w.content, rouge_s2.stems, rouge_s2.content,
    rouge_s3.stems, rouge_s3.content]
nodes:
  simple_matching.content:
    cuts: [0.21111, 0.303845, 0.37981, 0.436505, 0.51316, 0.60769, 0.674245, 0.80909, 0.894445]
    if_right:
    - [0.038295, 0.056521, 0.083063, 0.071281, 0.10305, 0.12979, 0.10017, 0.16807, 0.11796, 0.1318]
    if_wrong:
    - [0.059244, 0.079177, 0.097129, 0.079586, 0.11155, 0.13092, 0.094256, 0.158143, 0.089735, 0.10026]
  levenshtein.content:
    cuts: [0.402475, 0.46854, 0.528175, 0.593845, 0.64847, 0.709145, 0.780475, 0.85787, 0.92725]
    if_right:
    - [0.033306, 0.05636, 0.066348, 0.073362, 0.080349, 0.13186, 0.13088, 0.14096, 0.14273, 0.143845]
    if_wrong:
    - [0.055927, 0.082533, 0.091658, 0.097609, 0.099908, 0.11309, 0.11225, 0.117305, 0.11441, 0.11531]
  trigrams.lemmas:
    cuts: [0.32173, 0.40451, 0.487145, 0.552785, 0.621785, 0.693095, 0.762605, 0.84278, 0.935825]
    if_right:
    - [0.0467, 0.057014, 0.061305, 0.078028, 0.084235, 0.12399, 0.12559, 0.13648, 0.143528, 0.14313]
    if_wrong:
    - [0.066759, 0.079011, 0.084557, 0.096952, 0.099605, 0.11401, 0.11548, 0.118336, 0.1128, 0.11249]
  trigrams.content:
    cuts: [0.26443, 0.361405, 0.44949, 0.52087, 0.60147, 0.6847, 0.76253, 0.84699, 0.948935]
    if_right:
    - [0.043478, 0.055615, 0.064887, 0.081775, 0.092055, 0.11698, 0.12399, 0.14146, 0.14, 0.13976]
    if_wrong:
    - [0.063736, 0.076591, 0.083212, 0.096018, 0.10401, 0.11487, 0.11412, 0.116683, 0.11548, 0.11528]
  rouge_l.content:
    cuts: [0.17157, 0.258335, 0.303845, 0.348485, 0.40588, 0.516665, 0.55903, 0.63961, 0.759615]
    if_right:
    - [0.035496, 0.09567, 0.056487, 0.092811, 0.098534, 0.191714, 0.033008, 0.12125, 0.14224, 0.13279]
    if_wrong:
    - [0.051783, 0.11486, 0.062871, 0.096623, 0.10258, 0.199572, 0.034364, 0.12623, 0.12379, 0.087327]
  rouge_s3.content:
    cuts: [0.00926, 0.05719, 0.083595, 0.116515, 0.17157, 0.25, 0.33772, 0.51087]
    if_right:
    - [0.11215, 0.09996, 0.056086, 0.086535, 0.11898, 0.11539, 0.13016, 0.143559, 0.13718]
    if_wrong:
    - [0.159903, 0.1178, 0.066096, 0.10198, 0.1205, 0.10944, 0.12345, 0.12206, 0.078771]
