# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: lexical
threshold: 0.264484
prior: 0.27817
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2859, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1147, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1983, content: 14e91827d183}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', syntactic.mu: '1.1', syntactic.match_by: lemma,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '10', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '40.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, kind.plural, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.assume: '{''answer.absent'': -4.0, ''kind.mismatch'':
      -3.0, ''conflict.text_negated'': -3.0, ''role.swapped'': -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'':
      -1.5}', classifier.select: 'true', classifier.keep: 'syntactic_similarity, conflict.antonym, conflict.question_negated,
      conflict.missing_name', classifier.balance_corpora: 'true', classifier.folds: '5', lexicon: c9b167ae30e3,
    particles: cf1cbb66a638, patterns: 75542a7d62dd, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.weights: 5839f37fcbf7,
    syntactic.drop: cf1cbb66a638, semantic: 97e9399af9ec}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content]
nodes:
  simple_matching.stems:
    cuts: [0.403705, 0.53137, 0.617215, 0.689905, 0.75379, 0.803225, 0.859605, 0.90238, 0.98718]
    if_right:
    - [0.130874, 0.10858, 0.10858, 0.10211, 0.12064, 0.072998, 0.09819, 0.085883, 0.079373, 0.092772]
    if_wrong:
    - [0.150704, 0.1181, 0.1181, 0.10356, 0.12235, 0.074033, 0.099583, 0.075545, 0.069819, 0.068206]
  levenshtein.lemmas:
    cuts: [0.63987, 0.725155, 0.783405, 0.8292, 0.866965, 0.900395, 0.930665, 0.958575, 0.998215]
    if_right:
    - [0.093641, 0.097833, 0.110375, 0.1096, 0.10857, 0.10379, 0.10533, 0.098446, 0.073568, 0.098847]
    if_wrong:
    - [0.140582, 0.1361, 0.11177, 0.09723, 0.096319, 0.092078, 0.093441, 0.087335, 0.065264, 0.079881]
  trigrams.lemmas:
    cuts: [0.434055, 0.57295, 0.674165, 0.75643, 0.818925, 0.86985, 0.919135, 0.95959, 0.995575]
    if_right:
    - [0.095254, 0.11074, 0.112975, 0.10985, 0.10462, 0.09333, 0.09548, 0.10697, 0.059931, 0.11085]
    if_wrong:
    - [0.144661, 0.13494, 0.10519, 0.10229, 0.09742, 0.086905, 0.088907, 0.099606, 0.052817, 0.087264]
  trigrams.content:
    cuts: [0.41444, 0.565505, 0.671885, 0.765165, 0.834845, 0.890095, 0.937885, 0.99519]
    if_right:
    - [0.097677, 0.098893, 0.10136, 0.11298, 0.10576, 0.10585, 0.10541, 0.082161, 0.189909]
    if_wrong:
    - [0.14299, 0.13001, 0.1133, 0.099702, 0.093326, 0.09341, 0.093021, 0.072503, 0.161738]
  rouge_l.content:
    cuts: [0.258335, 0.37981, 0.433035, 0.514705, 0.57738, 0.67544, 0.718255, 0.803845, 0.891815]
    if_right:
    - [0.12748, 0.13506, 0.092652, 0.13288, 0.052149, 0.152295, 0.034739, 0.11287, 0.077044, 0.082831]
    if_wrong:
    - [0.14111, 0.14221, 0.097562, 0.13644, 0.053546, 0.15638, 0.034872, 0.11331, 0.067085, 0.057485]
  rouge_s3.content:
    cuts: [0.01087, 0.079475, 0.14496, 0.20294, 0.28759, 0.34699, 0.445905, 0.55719, 0.707485]
    if_right:
    - [0.10397, 0.10049, 0.1057, 0.114115, 0.10844, 0.10162, 0.092201, 0.10171, 0.088742, 0.083012]
    if_wrong:
    - [0.146462, 0.11885, 0.10994, 0.10981, 0.098136, 0.091963, 0.083439, 0.09204, 0.077171, 0.072189]
