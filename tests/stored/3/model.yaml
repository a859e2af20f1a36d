# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
version: 3
method: combined
threshold: 0.233
sure: {}
prior: 0.401515
node_count: 3
trained_on:
  corpora:
  - {file: en.xml, pairs: 65, content: 50657d531f56}
  settings: {parser: en_core_web_sm, stemmer: english, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '3', classifier.smoothing: '0.5', classifier.tables: counted, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': -4.0, ''kind.mismatch'': -3.0, ''conflict.text_negated'': -3.0, ''role.swapped'':
      -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'': -1.5}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: proof, classifier.balance_corpora: 'false',
    classifier.sure_share: '0.95', classifier.folds: '5', lexicon: e10808d43975, particles: cf1cbb66a638,
    patterns: fb51fe02bb2e, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.2', syntactic.match_by: lemma, syntactic.weights: 746d9db14be2,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: '',
    semantic.matching.any_form: 'false', semantic.kinds: e10808d43975, semantic.importance: e10808d43975,
    semantic.roles: e10808d43975, semantic.constructions: e10808d43975, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: cf1cbb66a638, semantic.special.number: cf1cbb66a638,
    semantic.special.noun: cf1cbb66a638, semantic.special.verb: cf1cbb66a638, semantic.special.qualifier: cf1cbb66a638,
    semantic.special.preposition: cf1cbb66a638, semantic.special.plural: cf1cbb66a638, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: cf1cbb66a638, semantic.special.bound: cf1cbb66a638, semantic.special.loose_end: cf1cbb66a638,
    semantic.special.doer: cf1cbb66a638, words.thesaurus: d41e06b26e5b, words.related: cf1cbb66a638, words.opposite: cf1cbb66a638,
    polarity.negations: 86ce89577be1, polarity.lifted_by: cf1cbb66a638, reference.pronouns: cf1cbb66a638}
  features: [simple_matching.lemmas, rouge_2.stems, syntactic_similarity]
nodes:
  simple_matching.lemmas:
    cuts: [0.651515, 0.80909]
    if_right:
    - [0.23636, 0.49091, 0.27273]
    if_wrong:
    - [0.40741, 0.4321, 0.16049]
  rouge_2.stems:
    cuts: [0.366665, 0.52778]
    if_right:
    - [0.30909, 0.30909, 0.38182]
    if_wrong:
    - [0.55556, 0.28395, 0.16049]
  syntactic_similarity:
    cuts: [0.71123, 0.934305]
    if_right:
    - [0.30909, 0.090909, 0.600001]
    if_wrong:
    - [0.35802, 0.16049, 0.48149]
