# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: lexical
threshold: 0.2446
prior: 0.193483
trained_on:
  corpora:
  - {file: xquad-de.train.xml, pairs: 2002, content: 95285b884cb4}
  settings: {parser: de_core_news_sm, stemmer: german, seed: '0', syntactic.mu: '1.1', syntactic.match_by: lemma,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '8', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '25.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.select: 'true', classifier.keep: syntactic_similarity,
    classifier.balance_corpora: 'false', classifier.folds: '5', lexicon: c11e2b3b46c9, particles: c6fdd16481b2,
    patterns: c7d31459d073, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.weights: d5aaee5866d4, syntactic.drop: cf1cbb66a638,
    semantic: 910725a30f6b}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content]
nodes:
  simple_matching.stems:
    cuts: [0.226495, 0.310095, 0.404545, 0.51087, 0.574175, 0.674245, 0.80625]
    if_right:
    - [0.13897, 0.1132, 0.14939, 0.161971, 0.082969, 0.12946, 0.12106, 0.10298]
    if_wrong:
    - [0.17094, 0.13924, 0.183753, 0.16959, 0.08058, 0.10148, 0.088672, 0.065745]
  trigrams.lemmas:
    cuts: [0.31199, 0.407095, 0.50294, 0.59878, 0.68545, 0.7785, 0.889755]
    if_right:
    - [0.09097, 0.098512, 0.12015, 0.13548, 0.14674, 0.146908, 0.13398, 0.12726]
    if_wrong:
    - [0.162836, 0.15813, 0.15678, 0.13048, 0.12576, 0.1089, 0.08058, 0.076534]
  trigrams.content:
    cuts: [0.26501, 0.378845, 0.483315, 0.583875, 0.684495, 0.79022, 0.902835]
    if_right:
    - [0.10037, 0.10256, 0.11771, 0.13349, 0.14443, 0.14512, 0.12972, 0.1266]
    if_wrong:
    - [0.161492, 0.1588, 0.15273, 0.13318, 0.13048, 0.097438, 0.083951, 0.081929]
  rouge_s3.content:
    cuts: [0.011905, 0.046535, 0.089575, 0.15587, 0.23205, 0.386755]
    if_right:
    - [0.303777, 0.062393, 0.12936, 0.13202, 0.13188, 0.12472, 0.11585]
    if_wrong:
    - [0.386165, 0.071164, 0.1312, 0.1339, 0.11231, 0.093423, 0.071838]
