# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: lexical
threshold: 0.2619
prior: 0.181924
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1933, content: 524cad224ace}
  settings: {parser: es_core_news_md, stemmer: spanish, seed: '0', syntactic.mu: '1.1', syntactic.match_by: stem,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '8', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '25.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.select: 'true', classifier.keep: syntactic_similarity,
    classifier.balance_corpora: 'false', classifier.folds: '5', lexicon: a6c39400fa5d, particles: cf1cbb66a638,
    patterns: 2afb1df53e00, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.weights: 8caf3c175ba5, syntactic.drop: cf1cbb66a638,
    semantic: bc1f3c0930ca}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.stems, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.stems, rouge_2.content, rouge_3.stems, rouge_3.content,
    rouge_l.stems, rouge_l.content, rouge_w.stems, rouge_w.content, rouge_s2.stems, rouge_s2.content,
    rouge_s3.stems, rouge_s3.content]
nodes:
  simple_matching.content:
    cuts: [0.258335, 0.345235, 0.436505, 0.51316, 0.60769, 0.759615, 0.861905]
    if_right:
    - [0.155673, 0.12916, 0.13478, 0.12897, 0.12595, 0.14603, 0.092085, 0.087352]
    if_wrong:
    - [0.216054, 0.15453, 0.13755, 0.12412, 0.10997, 0.12482, 0.071075, 0.061881]
  levenshtein.content:
    cuts: [0.41801, 0.49936, 0.57412, 0.64847, 0.726635, 0.823365, 0.90683]
    if_right:
    - [0.1194, 0.12918, 0.12887, 0.13007, 0.142314, 0.13627, 0.11669, 0.097206]
    if_wrong:
    - [0.167253, 0.15523, 0.15099, 0.15099, 0.11634, 0.10856, 0.083098, 0.067539]
  trigrams.lemmas:
    cuts: [0.342485, 0.44093, 0.536815, 0.621785, 0.70991, 0.80396, 0.9099]
    if_right:
    - [0.11838, 0.12025, 0.13196, 0.14398, 0.148466, 0.13363, 0.11037, 0.092964]
    if_wrong:
    - [0.163009, 0.1616, 0.15028, 0.14463, 0.11987, 0.10361, 0.085219, 0.071782]
  trigrams.content:
    cuts: [0.290615, 0.40683, 0.503425, 0.60147, 0.7032, 0.801785, 0.923565]
    if_right:
    - [0.12436, 0.12646, 0.13619, 0.13321, 0.13054, 0.12957, 0.11924, 0.10043]
    if_wrong:
    - [0.163009, 0.16231, 0.15453, 0.13967, 0.11704, 0.11139, 0.083098, 0.068953]
  rouge_l.content:
    cuts: [0.207145, 0.27922, 0.348485, 0.40588, 0.516665, 0.60769, 0.72078]
    if_right:
    - [0.17382, 0.11301, 0.176428, 0.10067, 0.16801, 0.095756, 0.086288, 0.086018]
    if_wrong:
    - [0.204737, 0.11987, 0.17786, 0.10149, 0.16938, 0.096535, 0.070368, 0.05976]
  rouge_s3.content:
    cuts: [0.00926, 0.03923, 0.07275, 0.116515, 0.18826, 0.303845, 0.457275]
    if_right:
    - [0.206529, 0.057171, 0.14147, 0.11587, 0.12914, 0.14562, 0.10717, 0.09703]
    if_wrong:
    - [0.27051, 0.064003, 0.1524, 0.12482, 0.12129, 0.12412, 0.08239, 0.060467]
