# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: lexical
threshold: 0.262423
prior: 0.275072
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
    patterns: 8d6bfa848fa9, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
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
    - [0.138, 0.10925, 0.10991, 0.099726, 0.11726, 0.073492, 0.096814, 0.084024, 0.077669, 0.093855]
    if_wrong:
    - [0.149768, 0.11857, 0.11929, 0.10276, 0.12082, 0.075725, 0.099755, 0.075533, 0.069821, 0.067958]
  levenshtein.lemmas:
    cuts: [0.63987, 0.72606, 0.783405, 0.8292, 0.866965, 0.90215, 0.931445, 0.958575, 0.998075]
    if_right:
    - [0.095698, 0.093404, 0.112821, 0.10907, 0.10929, 0.10348, 0.10643, 0.098887, 0.072693, 0.098227]
    if_wrong:
    - [0.14066, 0.13634, 0.1111, 0.096894, 0.097084, 0.091925, 0.094551, 0.087847, 0.064577, 0.079022]
  trigrams.lemmas:
    cuts: [0.43534, 0.5723, 0.6755, 0.75643, 0.818925, 0.86997, 0.919135, 0.95959, 0.995575]
    if_right:
    - [0.091876, 0.11118, 0.113918, 0.11143, 0.10412, 0.094281, 0.096252, 0.10779, 0.058353, 0.1108]
    if_wrong:
    - [0.144585, 0.13391, 0.10562, 0.10332, 0.09655, 0.087422, 0.08925, 0.09995, 0.052989, 0.086404]
  trigrams.content:
    cuts: [0.41444, 0.565505, 0.669155, 0.765165, 0.834845, 0.890095, 0.937885, 0.99519]
    if_right:
    - [0.10057, 0.098885, 0.099866, 0.11122, 0.10877, 0.10607, 0.1049, 0.08308, 0.186639]
    if_wrong:
    - [0.14316, 0.12983, 0.11372, 0.097752, 0.095601, 0.093226, 0.092199, 0.07302, 0.161492]
  rouge_l.content:
    cuts: [0.258335, 0.37981, 0.433035, 0.514705, 0.57738, 0.67544, 0.718255, 0.803845, 0.891815]
    if_right:
    - [0.13335, 0.13443, 0.093585, 0.13109, 0.050089, 0.150779, 0.034738, 0.11091, 0.075525, 0.085504]
    if_wrong:
    - [0.14121, 0.1417, 0.098644, 0.13574, 0.051864, 0.156121, 0.035626, 0.11374, 0.06529, 0.060065]
  rouge_s2.lemmas:
    cuts: [0.04881, 0.113525, 0.17, 0.225145, 0.297275, 0.37639, 0.459325, 0.564455, 0.704415]
    if_right:
    - [0.11024, 0.139316, 0.11469, 0.085759, 0.097884, 0.097151, 0.09488, 0.095393, 0.092486, 0.072201]
    if_wrong:
    - [0.147685, 0.14033, 0.10928, 0.081713, 0.093265, 0.092568, 0.090403, 0.090892, 0.088122, 0.065742]
  rouge_s3.content:
    cuts: [0.01087, 0.079475, 0.149615, 0.20294, 0.28759, 0.34699, 0.445905, 0.55941, 0.711325]
    if_right:
    - [0.10782, 0.10124, 0.10882, 0.113109, 0.10701, 0.10035, 0.091866, 0.10207, 0.089615, 0.0781]
    if_wrong:
    - [0.146215, 0.11885, 0.11079, 0.11029, 0.096969, 0.090931, 0.083246, 0.09249, 0.080266, 0.069953]
