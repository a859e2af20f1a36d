# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
version: 1
method: combined
threshold: 0.088
prior: 0.401515
trained_on:
  corpora:
  - {file: en.xml, pairs: 65, content: 50657d531f56}
  settings: {parser: en_core_web_sm, stemmer: english, seed: '0', syntactic.mu: '1.2', syntactic.match_by: lemma,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: '',
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '3', classifier.smoothing: '0.5',
    classifier.tables: counted, classifier.regularisation: '20.0', classifier.rising: 'lexical, syntactic_similarity,
      kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside, kind.instance,
      kind.plural, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.assume: '{''syntactic_similarity'': 0.3,
      ''answer.absent'': -4.0, ''kind.mismatch'': -3.0, ''conflict.text_negated'': -3.0, ''role.swapped'':
      -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'': -1.5}', classifier.select: 'false',
    classifier.keep: '', classifier.balance_corpora: 'false', classifier.folds: '5', lexicon: c9347284006d,
    particles: cf1cbb66a638, patterns: ae5a0b1eaa4e, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.weights: a24e4e1b98c3,
    syntactic.drop: cf1cbb66a638, semantic.kinds: c5e02b6d3557, semantic.importance: d4bcfc18d8f1, semantic.thesaurus: 994b6b1079f7,
    semantic.synonyms: cf1cbb66a638, semantic.antonyms: cf1cbb66a638, semantic.roles: d3892508ea43, semantic.constructions: 6c92e52ae619,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: cf1cbb66a638,
    semantic.special.number: cf1cbb66a638, semantic.special.noun: cf1cbb66a638, semantic.special.verb: cf1cbb66a638,
    semantic.special.qualifier: cf1cbb66a638, semantic.special.preposition: cf1cbb66a638, semantic.special.negation: cf1cbb66a638,
    semantic.special.not_negation: cf1cbb66a638, semantic.special.pronoun: cf1cbb66a638, semantic.special.plural: cf1cbb66a638,
    semantic.special.pause: 66a4170d7584, semantic.special.bound: cf1cbb66a638, semantic.special.loose_end: cf1cbb66a638}
  features: [simple_matching.lemmas, rouge_2.stems, syntactic_similarity, kind.fit, place.tree_nearness]
nodes:
  simple_matching.lemmas:
    cuts: [0.683335, 0.80909]
    if_right:
    - [0.27273, 0.41818, 0.30909]
    if_wrong:
    - [0.4074, 0.40741, 0.18519]
  rouge_2.stems:
    parent: simple_matching.lemmas
    cuts: [0.366665, 0.52778]
    if_right:
    - [0.647056, 0.29412, 0.058824]
    - [0.28, 0.36, 0.36]
    - [0.052632, 0.15789, 0.789478]
    if_wrong:
    - [0.828569, 0.14286, 0.028571]
    - [0.37143, 0.37143, 0.25714]
    - [0.29412, 0.29412, 0.41176]
  syntactic_similarity:
    parent: simple_matching.lemmas
    cuts: [0.732565, 0.934305]
    if_right:
    - [0.41176, 0.058824, 0.529416]
    - [0.36, 0.2, 0.44]
    - [0.052632, 0.26316, 0.684208]
    if_wrong:
    - [0.6, 0.2, 0.2]
    - [0.31429, 0.14286, 0.54285]
    - [0.058824, 0.17647, 0.764706]
  kind.fit:
    parent: syntactic_similarity
    cuts: [0.375, 0.75]
    if_right:
    - [0.058824, 0.764706, 0.17647]
    - [0.090909, 0.636361, 0.27273]
    - [0.030303, 0.939394, 0.030303]
    if_wrong:
    - [0.090909, 0.878788, 0.030303]
    - [0.066667, 0.733333, 0.2]
    - [0.025641, 0.897436, 0.076923]
  place.tree_nearness:
    parent: syntactic_similarity
    cuts: [0.29954, 0.42256]
    if_right:
    - [0.764706, 0.17647, 0.058824]
    - [0.27273, 0.636361, 0.090909]
    - [0.030303, 0.33333, 0.636367]
    if_wrong:
    - [0.575757, 0.39394, 0.030303]
    - [0.46667, 0.33333, 0.2]
    - [0.17949, 0.23077, 0.58974]
