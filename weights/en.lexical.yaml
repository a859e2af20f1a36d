# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: lexical
threshold: 0.258753
prior: 0.285418
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2859, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1147, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1983, content: 14e91827d183}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', syntactic.mu: '1.1', syntactic.match_by: lemma,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '10', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '25.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.select: 'true', classifier.keep: 'syntactic_similarity,
      conflict.antonym, conflict.question_negated, conflict.text_negated, conflict.missing_name, conflict.other_number',
    classifier.balance_corpora: 'true', classifier.folds: '5', lexicon: c9b167ae30e3, patterns: 7119dda33915,
    lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic: 5398a27cba9d}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content]
nodes:
  simple_matching.stems:
    cuts: [0.403705, 0.53137, 0.617215, 0.689905, 0.75379, 0.803225, 0.859605, 0.90238, 0.98718]
    if_right:
    - [0.135053, 0.10782, 0.10782, 0.099181, 0.11718, 0.070903, 0.095373, 0.087724, 0.081074, 0.097872]
    if_wrong:
    - [0.150704, 0.1181, 0.1181, 0.10356, 0.12235, 0.074033, 0.099583, 0.075545, 0.069819, 0.068206]
  levenshtein.lemmas:
    cuts: [0.63987, 0.725155, 0.783405, 0.8292, 0.866965, 0.900395, 0.930665, 0.958575, 0.998215]
    if_right:
    - [0.058009, 0.076239, 0.10827, 0.11536, 0.1205, 0.11621, 0.11465, 0.10248, 0.074612, 0.11367]
    if_wrong:
    - [0.140582, 0.1361, 0.11177, 0.09723, 0.096319, 0.092078, 0.093441, 0.087335, 0.065264, 0.079881]
  trigrams.lemmas:
    parent: levenshtein.lemmas
    cuts: [0.434055, 0.57295, 0.674165, 0.75643, 0.818925, 0.86985, 0.919135, 0.95959, 0.995575]
    if_right:
    - [0.626702, 0.24723, 0.080449, 0.018723, 0.0085145, 0.0082308, 0.0019919, 0.0021601, 0.0026268, 0.0033719]
    - [0.17502, 0.4540911, 0.23781, 0.10295, 0.021261, 0.0014139, 0.0015059, 0.0016039, 0.0019215, 0.0024227]
    - [0.045774, 0.1917, 0.3394413, 0.24811, 0.1334, 0.026996, 0.006284, 0.0044201, 0.001731, 0.0021436]
    - [0.0027726, 0.085637, 0.24187, 0.3005664, 0.20364, 0.11103, 0.042361, 0.0014264, 0.0016583, 0.0090383]
    - [0.00075877, 0.017015, 0.1085, 0.24142, 0.27251853, 0.22629, 0.098425, 0.022009, 0.0087844, 0.0042793]
    - [0.00085247, 0.0010639, 0.033021, 0.11368, 0.24013, 0.28885963, 0.19474, 0.093499, 0.021699, 0.012455]
    - [0.00093637, 0.0011478, 0.0064281, 0.037178, 0.14071, 0.21053, 0.33649333, 0.22867, 0.029568, 0.0083384]
    - [0.0011363, 0.0013675, 0.0016782, 0.0016043, 0.025053, 0.066643, 0.2522, 0.4471157, 0.17518, 0.028022]
    - [0.0016702, 0.0019779, 0.0023886, 0.0022474, 0.0050649, 0.0075393, 0.045735, 0.35709, 0.5136617,
      0.062625]
    - [0.0014051, 0.0016346, 0.0019394, 0.001793, 0.0016564, 0.0015305, 0.0014141, 0.0013066, 0.0013915,
      0.9859288]
    if_wrong:
    - [0.72101548, 0.20813, 0.048641, 0.010445, 0.0043796, 0.003904, 0.00087123, 0.00087123, 0.00087123,
      0.00087123]
    - [0.24684, 0.4771847, 0.18275, 0.074318, 0.014409, 0.00089966, 0.00089966, 0.00089966, 0.00089966,
      0.00089966]
    - [0.075574, 0.24018, 0.3166756, 0.22138, 0.11379, 0.022018, 0.0049001, 0.0032953, 0.0010935, 0.0010935]
    - [0.0047613, 0.11364, 0.24336, 0.2944893, 0.19422, 0.1031, 0.038294, 0.0012553, 0.0012553, 0.0056248]
    - [0.001267, 0.022358, 0.11006, 0.24278, 0.2716628, 0.22361, 0.096409, 0.02137, 0.0074468, 0.0030364]
    - [0.0013247, 0.0013247, 0.032315, 0.11227, 0.23934, 0.2905879, 0.1977, 0.095799, 0.019703, 0.0096357]
    - [0.0013056, 0.0013056, 0.0058502, 0.034756, 0.13516, 0.20776, 0.3411752, 0.23821, 0.027702, 0.0067754]
    - [0.0013957, 0.0013957, 0.0013957, 0.0013957, 0.022807, 0.063484, 0.25138, 0.4663372, 0.16684, 0.023569]
    - [0.0018598, 0.0018598, 0.0018598, 0.0018598, 0.004457, 0.0070543, 0.045501, 0.37774, 0.5028015,
      0.055007]
    - [0.0015242, 0.0015242, 0.0015242, 0.0015242, 0.0015242, 0.0015242, 0.0015242, 0.0015242, 0.0015242,
      0.9862822]
  trigrams.content:
    cuts: [0.41444, 0.565505, 0.671885, 0.765165, 0.834845, 0.890095, 0.937885, 0.99519]
    if_right:
    - [0.10423, 0.102, 0.10093, 0.1108, 0.10371, 0.10381, 0.10337, 0.080572, 0.190578]
    if_wrong:
    - [0.14299, 0.13001, 0.1133, 0.099702, 0.093326, 0.09341, 0.093021, 0.072503, 0.161738]
  rouge_l.content:
    cuts: [0.258335, 0.37981, 0.433035, 0.514705, 0.57738, 0.67544, 0.718255, 0.803845, 0.891815]
    if_right:
    - [0.12971, 0.13496, 0.092588, 0.13166, 0.051672, 0.15091, 0.034347, 0.1116, 0.076925, 0.085628]
    if_wrong:
    - [0.14111, 0.14221, 0.097562, 0.13644, 0.053546, 0.15638, 0.034872, 0.11331, 0.067085, 0.057485]
  rouge_s3.content:
    cuts: [0.01087, 0.079475, 0.14496, 0.20294, 0.28759, 0.34699, 0.445905, 0.55719, 0.707485]
    if_right:
    - [0.10126, 0.10119, 0.10611, 0.1141, 0.10869, 0.10185, 0.092411, 0.10194, 0.089101, 0.083348]
    if_wrong:
    - [0.146462, 0.11885, 0.10994, 0.10981, 0.098136, 0.091963, 0.083439, 0.09204, 0.077171, 0.072189]
