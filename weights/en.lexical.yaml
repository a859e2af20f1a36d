# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: lexical
threshold: 0.26244
prior: 0.275116
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2859, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1147, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1983, content: 14e91827d183}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', syntactic.mu: '1.1', syntactic.match_by: lemma,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '10', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '20.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, kind.plural, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.assume: '{''syntactic_similarity'': 0.3,
      ''answer.absent'': -4.0, ''kind.mismatch'': -3.0, ''conflict.text_negated'': -3.0, ''role.swapped'':
      -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'': -1.5}', classifier.select: 'true',
    classifier.keep: 'syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name',
    classifier.balance_corpora: 'true', classifier.folds: '5', lexicon: c9b167ae30e3, particles: cf1cbb66a638,
    patterns: d88eeadeb43e, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.kinds: 28dfc82f839d, semantic.importance: 30309d25a4ae, semantic.thesaurus: cd0ac93be30c,
    semantic.synonyms: e11b2878fef1, semantic.antonyms: b594aed79729, semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4,
    semantic.special.number: 04be94141a32, semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: b3d7efa87580, semantic.special.negation: ce568f3ed2b2,
    semantic.special.not_negation: 17a7f4e4cf6b, semantic.special.pronoun: 5bda3254a935, semantic.special.plural: 5efce5d55f80,
    semantic.special.pause: 66a4170d7584, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content]
nodes:
  simple_matching.stems:
    cuts: [0.403705, 0.53137, 0.617215, 0.68858, 0.755, 0.803225, 0.859605, 0.90238, 0.98718]
    if_right:
    - [0.139511, 0.10988, 0.111, 0.098747, 0.11771, 0.072964, 0.096414, 0.08392, 0.07684, 0.093014]
    if_wrong:
    - [0.15045, 0.1185, 0.1197, 0.10191, 0.12149, 0.075304, 0.099507, 0.075878, 0.069476, 0.067785]
  levenshtein.lemmas:
    cuts: [0.63966, 0.725155, 0.783405, 0.8292, 0.866965, 0.900395, 0.93086, 0.958575, 0.998075]
    if_right:
    - [0.096194, 0.09334, 0.114309, 0.10865, 0.1099, 0.10315, 0.10563, 0.099538, 0.072214, 0.097075]
    if_wrong:
    - [0.140572, 0.13641, 0.11129, 0.096645, 0.097754, 0.091753, 0.093958, 0.088536, 0.064233, 0.078849]
  trigrams.lemmas:
    cuts: [0.43534, 0.57295, 0.67471, 0.75643, 0.818925, 0.86997, 0.919135, 0.958615, 0.995575]
    if_right:
    - [0.090004, 0.10965, 0.113, 0.11108, 0.10425, 0.094861, 0.096109, 0.1068, 0.060602, 0.113644]
    if_wrong:
    - [0.145185, 0.13434, 0.10485, 0.10306, 0.096722, 0.088016, 0.089174, 0.099088, 0.053506, 0.086059]
  trigrams.content:
    cuts: [0.41444, 0.565505, 0.669155, 0.765165, 0.834845, 0.890095, 0.937885, 0.99519]
    if_right:
    - [0.10138, 0.099583, 0.099547, 0.11238, 0.10788, 0.10655, 0.10525, 0.082627, 0.184803]
    if_wrong:
    - [0.14291, 0.13033, 0.11347, 0.098612, 0.094666, 0.093495, 0.092351, 0.072503, 0.161663]
  rouge_l.content:
    cuts: [0.258335, 0.37981, 0.433035, 0.514705, 0.57738, 0.67544, 0.718255, 0.803845, 0.891815]
    if_right:
    - [0.13151, 0.13379, 0.092485, 0.13167, 0.050512, 0.151991, 0.034659, 0.112, 0.075957, 0.085426]
    if_wrong:
    - [0.14104, 0.14246, 0.09848, 0.13584, 0.052113, 0.15681, 0.035197, 0.11374, 0.065117, 0.059203]
  rouge_s2.lemmas:
    cuts: [0.04881, 0.113525, 0.17, 0.225695, 0.297275, 0.37639, 0.459325, 0.564455, 0.700875]
    if_right:
    - [0.11115, 0.14076, 0.1149, 0.085269, 0.097493, 0.097211, 0.094659, 0.09481, 0.090303, 0.073445]
    if_wrong:
    - [0.148542, 0.14041, 0.10953, 0.08128, 0.092932, 0.092664, 0.090231, 0.090375, 0.086078, 0.067958]
  rouge_s3.content:
    cuts: [0.01087, 0.079475, 0.149615, 0.20294, 0.28759, 0.34699, 0.445905, 0.55719, 0.711325]
    if_right:
    - [0.10858, 0.10318, 0.1084, 0.112041, 0.10791, 0.10014, 0.091676, 0.10034, 0.090301, 0.077432]
    if_wrong:
    - [0.145963, 0.1191, 0.11071, 0.10996, 0.097984, 0.090931, 0.083246, 0.091113, 0.081289, 0.069704]
