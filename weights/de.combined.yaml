# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: combined
threshold: 0.3881
prior: 0.096843
trained_on:
  corpora:
  - {file: xquad-de.train.xml, pairs: 2002, content: 95285b884cb4}
  settings: {parser: de_core_news_sm, stemmer: german, seed: '0', syntactic.mu: '1.1', syntactic.match_by: lemma,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.7', semantic.matching.shared_part: '0.5', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '4', semantic.matching.normalise: 'no_umlauts,
      number', classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '10.0',
    classifier.rising: 'lexical, syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer,
      kind.focus_nearby, kind.focus_beside, kind.instance, kind.plural, answer.in_text, answer.one_phrase,
      answer.closed, place, role', classifier.falling: 'conflict, kind.unasked, answer.repeats_question,
      answer.head_repeats, answer.cuts_name, answer.cuts_phrase, answer.loose_end, place.missing, role.taken',
    classifier.assume: '{''answer.absent'': -4.0, ''kind.mismatch'': -3.0, ''conflict.text_negated'':
      -3.0, ''role.swapped'': -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'': -1.5}',
    classifier.select: 'false', classifier.keep: '', classifier.balance_corpora: 'false', classifier.folds: '5',
    lexicon: 11a03b165d52, particles: c6fdd16481b2, patterns: ce807c05a276, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.weights: d5aaee5866d4, syntactic.drop: cf1cbb66a638, semantic.kinds: ea850db9e8d2, semantic.importance: 5b9482749bd1,
    semantic.thesaurus: 1d8fc6ceb1f9, semantic.synonyms: 2af4b252a8b3, semantic.antonyms: b729ef8a6890,
    semantic.roles: 602e0be3ddc8, semantic.constructions: e7d3b06f158a, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: a9a3ac9fd370, semantic.special.verb: 126a6bd6b694, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: 91c84dea4a7e, semantic.special.negation: 55519953f845, semantic.special.not_negation: 09655c1a9eb9,
    semantic.special.pronoun: 33fb84cd4922, semantic.special.plural: 3f4a72dab83b, semantic.special.pause: 66a4170d7584,
    semantic.special.bound: 5f2174abfaf0, semantic.special.loose_end: 3eaffc480dc3}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.mismatch,
    kind.unasked, kind.open_question, kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
    kind.instance, kind.plural, answer.in_text, answer.absent, answer.repeats_question, answer.head_repeats,
    answer.length, answer.one_phrase, answer.cuts_name, answer.cuts_phrase, answer.loose_end, answer.closed,
    answer.names, answer.verbs, answer.nominal, place.coverage, place.sentence_coverage, place.stretch_coverage,
    place.elsewhere, place.matched, place.missing, place.wording, place.word_nearness, place.tree_nearness,
    place.nearest, place.verb_nearness, place.tightness, place.direct, place.surroundings, place.next_word,
    place.same_side, place.left_context, place.right_context, place.word_lead, place.tree_lead, role.answer_edges,
    role.question_edges, role.same_role, role.taken, role.swapped, role.paths, role.distances, role.anchor,
    role.preposition, conflict.missing_name, conflict.missing_number, conflict.missing_verb, conflict.missing_qualifier,
    conflict.other_number, conflict.other_word, conflict.other_name, conflict.other_filler, conflict.other_topic,
    conflict.antonym, conflict.question_negated, conflict.text_negated, conflict.contradiction]
nodes:
  simple_matching.tokens:
    cuts: [0.17157, 0.255435, 0.314145, 0.377975, 0.44097, 0.51087, 0.585785, 0.674245, 0.80625]
    if_right:
    - [0.12739, 0.133799, 0.09145, 0.1229, 0.094659, 0.131, 0.072535, 0.093466, 0.08264, 0.050161]
    if_wrong:
    - [0.13376, 0.140507, 0.096024, 0.12904, 0.099394, 0.1223, 0.067722, 0.087264, 0.077156, 0.046833]
  simple_matching.stems:
    cuts: [0.205265, 0.275255, 0.33974, 0.404545, 0.51087, 0.55778, 0.627315, 0.7303, 0.820855]
    if_right:
    - [0.1436, 0.1093, 0.12746, 0.11266, 0.167829, 0.054819, 0.084961, 0.07616, 0.066006, 0.057205]
    if_wrong:
    - [0.14387, 0.1095, 0.1277, 0.11287, 0.168121, 0.054919, 0.084569, 0.075809, 0.065701, 0.056941]
  simple_matching.lemmas:
    cuts: [0.258335, 0.343135, 0.404545, 0.45644, 0.53452, 0.605555, 0.674245, 0.75595, 0.83772]
    if_right:
    - [0.141215, 0.12918, 0.12317, 0.095134, 0.10648, 0.12584, 0.091796, 0.059351, 0.073399, 0.054435]
    if_wrong:
    - [0.142518, 0.13039, 0.12433, 0.096024, 0.10748, 0.12702, 0.092655, 0.056941, 0.070418, 0.052224]
  simple_matching.content:
    cuts: [0.174245, 0.258335, 0.345235, 0.408335, 0.51316, 0.563495, 0.62829, 0.759615, 0.83974]
    if_right:
    - [0.156662, 0.14522, 0.15128, 0.088612, 0.15398, 0.019205, 0.080526, 0.096698, 0.052224, 0.055593]
    if_wrong:
    - [0.156662, 0.14522, 0.15128, 0.088612, 0.15398, 0.019205, 0.080526, 0.096698, 0.052224, 0.055593]
  simple_matching.relevant:
    cuts: [0.041665, 0.207145, 0.292855, 0.348485, 0.455555, 0.51923, 0.67949, 0.76389, 0.83974]
    if_right:
    - [0.13241, 0.146567, 0.10478, 0.10411, 0.10344, 0.12298, 0.12163, 0.053571, 0.042116, 0.068396]
    if_wrong:
    - [0.13241, 0.146567, 0.10478, 0.10411, 0.10344, 0.12298, 0.12163, 0.053571, 0.042116, 0.068396]
  levenshtein.lemmas:
    cuts: [0.490755, 0.55252, 0.59788, 0.644825, 0.69504, 0.74199, 0.789535, 0.84061, 0.90871]
    if_right:
    - [0.127014, 0.12163, 0.125, 0.11624, 0.11018, 0.10344, 0.094003, 0.076482, 0.070418, 0.055593]
    if_wrong:
    - [0.127014, 0.12163, 0.125, 0.11624, 0.11018, 0.10344, 0.094003, 0.076482, 0.070418, 0.055593]
  levenshtein.content:
    cuts: [0.348945, 0.414605, 0.48096, 0.53704, 0.600595, 0.67242, 0.73472, 0.81548, 0.894045]
    if_right:
    - [0.12837, 0.1277, 0.12298, 0.11691, 0.1095, 0.10074, 0.091307, 0.069744, 0.06907, 0.063679]
    if_wrong:
    - [0.12837, 0.1277, 0.12298, 0.11691, 0.1095, 0.10074, 0.091307, 0.069744, 0.06907, 0.063679]
  consecutive.lemmas:
    cuts: [0.0008, 0.00532, 0.01244, 0.020605, 0.034615, 0.054185, 0.088905, 0.142225]
    if_right:
    - [0.325244, 0.034715, 0.1183, 0.10617, 0.092012, 0.087294, 0.083923, 0.084597, 0.067745]
    if_wrong:
    - [0.325244, 0.034715, 0.1183, 0.10617, 0.092012, 0.087294, 0.083923, 0.084597, 0.067745]
  consecutive.content:
    cuts: [0.00296, 0.00913, 0.027885, 0.04041, 0.064675, 0.111865, 0.189315]
    if_right:
    - [0.4560209, 0.0036911, 0.13322, 0.081142, 0.098117, 0.087253, 0.066204, 0.074352]
    if_wrong:
    - [0.4581923, 0.0037087, 0.13385, 0.08058, 0.097438, 0.086649, 0.065745, 0.073837]
  trigrams.lemmas:
    cuts: [0.28496, 0.37176, 0.44914, 0.524405, 0.601135, 0.66844, 0.73574, 0.817105, 0.9099]
    if_right:
    - [0.087262, 0.087718, 0.09202, 0.10054, 0.10591, 0.11156, 0.115471, 0.10635, 0.10429, 0.088879]
    if_wrong:
    - [0.12904, 0.129718, 0.12635, 0.11961, 0.1095, 0.10209, 0.087264, 0.069744, 0.068396, 0.058288]
  trigrams.content:
    cuts: [0.2419, 0.339725, 0.41729, 0.503335, 0.58452, 0.66954, 0.752195, 0.82684, 0.93798]
    if_right:
    - [0.127991, 0.12733, 0.124, 0.11992, 0.1043, 0.11177, 0.087989, 0.060811, 0.072361, 0.063528]
    if_wrong:
    - [0.129716, 0.12904, 0.12567, 0.11894, 0.10344, 0.11085, 0.087264, 0.06031, 0.071765, 0.063005]
  rouge_2.lemmas:
    cuts: [0.02, 0.07846, 0.127715, 0.17029, 0.23303, 0.303845, 0.403705, 0.541955]
    if_right:
    - [0.317861, 0.043809, 0.13143, 0.082678, 0.1031, 0.091091, 0.092509, 0.073369, 0.064153]
    if_wrong:
    - [0.325249, 0.044826, 0.13448, 0.084597, 0.10549, 0.086619, 0.087968, 0.069767, 0.061004]
  rouge_2.content:
    cuts: [0.03846, 0.095455, 0.174245, 0.226495, 0.292855, 0.408335, 0.516665]
    if_right:
    - [0.4574196, 0.0037024, 0.13295, 0.077078, 0.10064, 0.093907, 0.071242, 0.063061]
    if_wrong:
    - [0.4581883, 0.0037087, 0.13318, 0.077208, 0.10081, 0.094066, 0.070465, 0.062374]
  rouge_3.lemmas:
    cuts: [0.01923, 0.08712, 0.148355, 0.25658, 0.410425]
    if_right:
    - [0.637315, 0.038799, 0.085358, 0.09143, 0.075236, 0.071862]
    if_wrong:
    - [0.637315, 0.038799, 0.085358, 0.09143, 0.075236, 0.071862]
  rouge_3.content:
    cuts: [0.035715, 0.207145, 0.343135]
    if_right:
    - [0.741567, 0.099001, 0.083499, 0.075933]
    if_wrong:
    - [0.755233, 0.094868, 0.080014, 0.069885]
  rouge_l.lemmas:
    cuts: [0.18466, 0.255435, 0.289915, 0.34058, 0.386755, 0.431675, 0.51, 0.585785, 0.689905]
    if_right:
    - [0.13567, 0.158447, 0.075372, 0.13902, 0.078722, 0.095471, 0.12964, 0.058623, 0.069777, 0.059258]
    if_wrong:
    - [0.13646, 0.159367, 0.075809, 0.13982, 0.079178, 0.096024, 0.13039, 0.058962, 0.067049, 0.056941]
  rouge_l.content:
    cuts: [0.148355, 0.207145, 0.258335, 0.348485, 0.37981, 0.433035, 0.516665, 0.60769, 0.707145]
    if_right:
    - [0.13915, 0.1405, 0.10209, 0.186315, 0.038073, 0.091981, 0.11894, 0.072439, 0.054919, 0.055593]
    if_wrong:
    - [0.13915, 0.1405, 0.10209, 0.186315, 0.038073, 0.091981, 0.11894, 0.072439, 0.054919, 0.055593]
  rouge_w.lemmas:
    cuts: [0.166925, 0.22161, 0.25038, 0.299045, 0.3374, 0.38565, 0.439065, 0.50895, 0.610775]
    if_right:
    - [0.134852, 0.10305, 0.1216, 0.10702, 0.10835, 0.1004, 0.087143, 0.091781, 0.078884, 0.06692]
    if_wrong:
    - [0.137127, 0.10478, 0.12365, 0.10883, 0.11018, 0.10209, 0.088612, 0.093329, 0.071092, 0.06031]
  rouge_w.content:
    cuts: [0.14567, 0.203955, 0.25227, 0.300155, 0.338325, 0.40061, 0.4892, 0.542625, 0.654285]
    if_right:
    - [0.13955, 0.145596, 0.096507, 0.097179, 0.10996, 0.097852, 0.085074, 0.097179, 0.072968, 0.058135]
    if_wrong:
    - [0.13982, 0.145889, 0.096698, 0.097372, 0.11018, 0.098046, 0.085243, 0.097372, 0.073113, 0.056267]
  rouge_s2.lemmas:
    cuts: [0.00877, 0.02904, 0.05719, 0.085525, 0.126605, 0.171055, 0.244015, 0.34058, 0.486015]
    if_right:
    - [0.216328, 0.028388, 0.12954, 0.10083, 0.11422, 0.097553, 0.080889, 0.10033, 0.066308, 0.065614]
    if_wrong:
    - [0.223382, 0.029313, 0.13376, 0.10411, 0.11085, 0.094677, 0.078504, 0.097372, 0.064353, 0.063679]
  rouge_s2.content:
    cuts: [0.01389, 0.058085, 0.08712, 0.138095, 0.204165, 0.345235, 0.44771]
    if_right:
    - [0.401829, 0.074613, 0.11811, 0.08465, 0.11276, 0.10732, 0.038551, 0.062167]
    if_wrong:
    - [0.40492, 0.075185, 0.11902, 0.0853, 0.11362, 0.10418, 0.037424, 0.060351]
  rouge_s3.lemmas:
    cuts: [0.00641, 0.030835, 0.05719, 0.08899, 0.11835, 0.16905, 0.23124, 0.32481, 0.45799]
    if_right:
    - [0.182902, 0.059434, 0.12117, 0.11394, 0.10996, 0.10018, 0.082402, 0.086245, 0.081365, 0.062402]
    if_wrong:
    - [0.187666, 0.060984, 0.12433, 0.11691, 0.10883, 0.09872, 0.081199, 0.084569, 0.078504, 0.058288]
  rouge_s3.content:
    cuts: [0.011905, 0.05719, 0.093075, 0.13961, 0.183015, 0.302175, 0.43095]
    if_right:
    - [0.372954, 0.12301, 0.07733, 0.11061, 0.079288, 0.10235, 0.072894, 0.061564]
    if_wrong:
    - [0.385359, 0.12711, 0.079906, 0.1143, 0.081929, 0.091369, 0.065071, 0.054956]
  syntactic_similarity:
    cuts: [0.131575, 0.20566, 0.270745, 0.336265, 0.406635, 0.48285, 0.56144, 0.661855, 0.80503]
    if_right:
    - [0.1212, 0.122794, 0.11795, 0.11591, 0.11319, 0.10503, 0.089248, 0.080978, 0.069262, 0.064438]
    if_wrong:
    - [0.130391, 0.12433, 0.11691, 0.11489, 0.1122, 0.10411, 0.087264, 0.079178, 0.067722, 0.063005]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.095907, 0.085336, 0.427557, 0.11393, 0.27727]
    if_wrong:
    - [0.20958, 0.12656, 0.465409, 0.10699, 0.091461]
  kind.strict_fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.072958, 0.060764, 0.787245, 0.011912, 0.067121]
    if_wrong:
    - [0.10024, 0.065812, 0.780624, 0.011812, 0.041512]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.982944, 0.017056]
    if_wrong:
    - [0.74155, 0.25845]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.931317, 0.068683]
    if_wrong:
    - [0.82331, 0.17669]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.37616, 0.62384]
    if_wrong:
    - [0.53412, 0.46588]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.42608, 0.57392]
    if_wrong:
    - [0.41318, 0.58682]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.942575, 0.057425]
    if_wrong:
    - [0.9902027, 0.0097973]
  kind.focus_nearby:
    cuts: [0.006345, 0.411175]
    if_right:
    - [0.845322, 0.098278, 0.0564]
    if_wrong:
    - [0.845322, 0.098278, 0.0564]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.974846, 0.025154]
    if_wrong:
    - [0.9875, 0.0125]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.038573, 0.922824, 0.038603]
    if_wrong:
    - [0.059777, 0.918946, 0.021277]
  answer.absent:
    cuts: [0.5]
    if_right:
    - [0.9999938102, 6.1898e-06]
    if_wrong:
    - [0.99966216, 0.00033784]
  answer.repeats_question:
    cuts: [0.0625]
    if_right:
    - [0.913899, 0.086101]
    if_wrong:
    - [0.89426, 0.10574]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.982265, 0.017735]
    if_wrong:
    - [0.920608, 0.079392]
  answer.length:
    cuts: [0.25, 0.583335, 0.708335, 0.775, 0.816665, 0.845235, 0.86607, 0.881945, 0.89899]
    if_right:
    - [0.0151, 0.56629602, 0.24802, 0.096307, 0.045515, 0.0095635, 0.0068594, 0.0053006, 0.0063296, 0.00070888]
    if_wrong:
    - [0.01314, 0.5037019, 0.25573, 0.11422, 0.06907, 0.015162, 0.011119, 0.0077493, 0.009097, 0.0010108]
  answer.one_phrase:
    cuts: [0.291665, 0.416665, 0.75]
    if_right:
    - [0.0070482, 0.010466, 0.048955, 0.9335308]
    if_wrong:
    - [0.0070898, 0.010466, 0.048953, 0.9334912]
  answer.cuts_name:
    cuts: [0.5]
    if_right:
    - [0.968867, 0.031133]
    if_wrong:
    - [0.94223, 0.05777]
  answer.cuts_phrase:
    cuts: [0.5]
    if_right:
    - [0.8491, 0.1509]
    if_wrong:
    - [0.74493, 0.25507]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.67323, 0.32677]
    if_wrong:
    - [0.71858, 0.28142]
  answer.names:
    cuts: [0.083335, 0.535715, 0.92857]
    if_right:
    - [0.761387, 0.055583, 0.03201, 0.15102]
    if_wrong:
    - [0.756584, 0.05503, 0.025996, 0.16239]
  answer.verbs:
    cuts: [0.0625, 0.13393, 0.154765, 0.183335, 0.225, 0.275, 0.316665, 0.416665, 0.75]
    if_right:
    - [0.93166165, 0.0018026, 0.00041045, 0.0037261, 0.0030466, 0.018032, 0.0014602, 0.025117, 0.010261,
      0.0044824]
    if_wrong:
    - [0.95181907, 0.0016846, 0.00033693, 0.0030323, 0.0023585, 0.013814, 0.0010108, 0.015836, 0.0070755,
      0.0030323]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.13854, 0.86146]
    if_wrong:
    - [0.14493, 0.85507]
  place.coverage:
    cuts: [0.02551, 0.11327, 0.19663, 0.2782, 0.3771, 0.48658, 0.61395, 0.7489, 0.92914]
    if_right:
    - [0.212791, 0.041496, 0.12515, 0.11785, 0.11453, 0.10722, 0.083028, 0.07462, 0.063409, 0.059906]
    if_wrong:
    - [0.215968, 0.042116, 0.12702, 0.11961, 0.11624, 0.10883, 0.079852, 0.071765, 0.060984, 0.057615]
  place.sentence_coverage:
    cuts: [0.02551, 0.10091, 0.181235, 0.26235, 0.358055, 0.45865, 0.588405, 0.72792, 0.91835]
    if_right:
    - [0.223707, 0.031767, 0.12339, 0.11737, 0.1167, 0.11202, 0.087671, 0.068418, 0.060854, 0.058103]
    if_wrong:
    - [0.2254, 0.032008, 0.12433, 0.11826, 0.11759, 0.11287, 0.085916, 0.067049, 0.059636, 0.056941]
  place.stretch_coverage:
    cuts: [0.024775, 0.113965, 0.1814, 0.271325, 0.40119, 0.630185]
    if_right:
    - [0.47317, 0.046752, 0.099161, 0.12267, 0.10453, 0.092726, 0.060991]
    if_wrong:
    - [0.53592, 0.052951, 0.11231, 0.10489, 0.089376, 0.063069, 0.041484]
  place.elsewhere:
    cuts: [0.0058]
    if_right:
    - [0.920992, 0.079008]
    if_wrong:
    - [0.949662, 0.050338]
  place.matched:
    cuts: [0.109375, 0.335345, 0.43475, 0.50122, 0.600565, 0.645325, 0.706805, 0.746725, 0.791775]
    if_right:
    - [0.206896, 0.049174, 0.094327, 0.13701, 0.081956, 0.083049, 0.093643, 0.089835, 0.085883, 0.078227]
    if_wrong:
    - [0.225406, 0.053571, 0.10276, 0.14926, 0.089286, 0.089286, 0.096024, 0.077156, 0.070418, 0.046833]
  place.missing:
    cuts: [0.142855, 0.4281, 0.511905, 0.60769, 0.649015, 0.718255, 0.746795, 0.780195, 0.819805]
    if_right:
    - [0.11833, 0.05695, 0.086278, 0.048084, 0.10606, 0.136752, 0.089006, 0.12447, 0.13137, 0.1027]
    if_wrong:
    - [0.11691, 0.056267, 0.085243, 0.047507, 0.10478, 0.135115, 0.087938, 0.12298, 0.13106, 0.1122]
  place.wording:
    cuts: [0.035715, 0.21111, 0.354165, 0.52778]
    if_right:
    - [0.728653, 0.092811, 0.076612, 0.052987, 0.048937]
    if_wrong:
    - [0.728653, 0.092811, 0.076612, 0.052987, 0.048937]
  place.word_nearness:
    cuts: [0.000255, 0.001725, 0.04131, 0.082985, 0.12302, 0.171895, 0.231515, 0.31695, 0.44522]
    if_right:
    - [0.2498615, 0.0043135, 0.12177, 0.11978, 0.11646, 0.11115, 0.10039, 0.084709, 0.059453, 0.032113]
    if_wrong:
    - [0.2537109, 0.0043801, 0.12365, 0.12163, 0.11826, 0.11287, 0.09872, 0.081199, 0.056941, 0.028639]
  place.tree_nearness:
    cuts: [0.001185, 0.0469, 0.07859, 0.113345, 0.158095, 0.209815, 0.27734, 0.384485]
    if_right:
    - [0.268632, 0.11358, 0.12369, 0.11695, 0.11156, 0.096057, 0.075834, 0.053589, 0.040108]
    if_wrong:
    - [0.268632, 0.11358, 0.12369, 0.11695, 0.11156, 0.096057, 0.075834, 0.053589, 0.040108]
  place.nearest:
    cuts: [0.00404, 0.192665, 0.283565, 0.357025, 0.455055, 0.50491, 0.648515, 0.738905]
    if_right:
    - [0.268034, 0.11603, 0.12208, 0.10527, 0.11468, 0.072979, 0.094503, 0.050783, 0.055641]
    if_wrong:
    - [0.268622, 0.11628, 0.12235, 0.10549, 0.11493, 0.073138, 0.094708, 0.050893, 0.053589]
  place.verb_nearness:
    cuts: [0.001585, 0.25128, 0.511345]
    if_right:
    - [0.788319, 0.077988, 0.078663, 0.05503]
    if_wrong:
    - [0.788319, 0.077988, 0.078663, 0.05503]
  place.tightness:
    cuts: [0.00402, 0.177795, 0.250435, 0.319035, 0.378725, 0.438295, 0.5001, 0.59489]
    if_right:
    - [0.269977, 0.10684, 0.12167, 0.094708, 0.09336, 0.079879, 0.10212, 0.050893, 0.080553]
    if_wrong:
    - [0.269977, 0.10684, 0.12167, 0.094708, 0.09336, 0.079879, 0.10212, 0.050893, 0.080553]
  place.direct:
    cuts: [0.000445, 0.032335, 0.064195, 0.09893, 0.153765, 0.222875, 0.356455, 0.55705]
    if_right:
    - [0.250862, 0.10796, 0.11236, 0.11299, 0.10607, 0.097626, 0.094145, 0.070327, 0.04766]
    if_wrong:
    - [0.268632, 0.1156, 0.12032, 0.121, 0.11358, 0.10347, 0.074486, 0.053589, 0.029323]
  place.surroundings:
    cuts: [0.07143, 0.225, 0.366665, 0.414285, 0.708335]
    if_right:
    - [0.575727, 0.085061, 0.14859, 0.024643, 0.12476, 0.041219]
    if_wrong:
    - [0.658905, 0.081309, 0.14204, 0.019906, 0.074561, 0.023279]
  place.next_word:
    cuts: [0.01111, 0.02899, 0.080125, 0.13393, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.2537845, 0.0043815, 0.12302, 0.13381, 0.15403, 0.069767, 0.094708, 0.087294, 0.079205]
    if_wrong:
    - [0.2537845, 0.0043815, 0.12302, 0.13381, 0.15403, 0.069767, 0.094708, 0.087294, 0.079205]
  place.same_side:
    cuts: [0.0625, 0.366665, 0.69048, 0.9375]
    if_right:
    - [0.415956, 0.05796, 0.13091, 0.035964, 0.35921]
    if_wrong:
    - [0.521436, 0.057712, 0.11306, 0.028012, 0.27978]
  place.left_context:
    cuts: [0.25, 0.583335, 0.708335, 0.775, 0.816665, 0.866665]
    if_right:
    - [0.98434771, 0.011895, 0.0020509, 0.00042118, 0.00042654, 0.00042925, 0.00042942]
    if_wrong:
    - [0.98718382, 0.0097808, 0.0016863, 0.00033727, 0.00033727, 0.00033727, 0.00033727]
  place.right_context:
    cuts: [0.25, 0.583335, 0.708335, 0.775, 0.816665, 0.854165, 0.881945, 0.905985]
    if_right:
    - [0.97855518, 0.013548, 0.0027462, 0.0018126, 0.0006527, 0.00066301, 0.00067067, 0.00067413, 0.00067751]
    if_wrong:
    - [0.9858443, 0.0097742, 0.0016852, 0.0010111, 0.00033704, 0.00033704, 0.00033704, 0.00033704, 0.00033704]
  place.word_lead:
    cuts: [0.0008, 0.01391, 0.225955, 0.35055, 0.43118, 0.53135, 0.664205, 0.9899]
    if_right:
    - [0.21281, 0.0036741, 0.10259, 0.093547, 0.089025, 0.08812, 0.080151, 0.043432, 0.2866509]
    if_wrong:
    - [0.2537905, 0.0043815, 0.12235, 0.11156, 0.10617, 0.083249, 0.07516, 0.032019, 0.21132]
  place.tree_lead:
    cuts: [0.021465, 0.278605, 0.37302, 0.44677, 0.50027, 0.63986, 0.96311]
    if_right:
    - [0.17929, 0.07491, 0.078059, 0.079579, 0.11111, 0.094501, 0.049515, 0.333036]
    if_wrong:
    - [0.26872, 0.11227, 0.11699, 0.095415, 0.095415, 0.069117, 0.034053, 0.20802]
  role.answer_edges:
    cuts: [0.083335]
    if_right:
    - [0.966246, 0.033754]
    if_wrong:
    - [0.973986, 0.026014]
  role.question_edges:
    cuts: [0.02941, 0.174245, 0.354165, 0.6125]
    if_right:
    - [0.765778, 0.028012, 0.091461, 0.055687, 0.059062]
    if_wrong:
    - [0.765778, 0.028012, 0.091461, 0.055687, 0.059062]
  role.same_role:
    cuts: [0.5]
    if_right:
    - [0.57381, 0.42619]
    if_wrong:
    - [0.60372, 0.39628]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.96599, 0.03401]
    if_wrong:
    - [0.923986, 0.076014]
  role.swapped:
    cuts: [0.5]
    if_right:
    - [0.999916728, 8.3272e-05]
    if_wrong:
    - [0.9989865, 0.0010135]
  role.paths:
    cuts: [0.006975, 0.032045, 0.078935, 0.130835, 0.206795, 0.30541, 0.470055]
    if_right:
    - [0.445274, 0.013824, 0.10835, 0.10577, 0.099343, 0.094566, 0.08387, 0.049003]
    if_wrong:
    - [0.466964, 0.014498, 0.11362, 0.11092, 0.10418, 0.083951, 0.069791, 0.036076]
  role.distances:
    cuts: [0.004205, 0.08629, 0.16077, 0.227015, 0.296545, 0.40344, 0.51573, 0.6927]
    if_right:
    - [0.277638, 0.090368, 0.11581, 0.1119, 0.10537, 0.089715, 0.084496, 0.075085, 0.049618]
    if_wrong:
    - [0.28683, 0.09336, 0.11965, 0.1156, 0.10886, 0.092686, 0.087294, 0.057634, 0.038086]
  role.anchor:
    cuts: [0.001585, 0.178515, 0.363005, 0.58149]
    if_right:
    - [0.697655, 0.055876, 0.088444, 0.10034, 0.057685]
    if_wrong:
    - [0.737428, 0.059062, 0.093486, 0.069862, 0.040162]
  role.preposition:
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.36796, 0.062497, 0.537073, 0.03247]
    if_wrong:
    - [0.37171, 0.063133, 0.542537, 0.02262]
  conflict.missing_name:
    cuts: [0.125, 0.291665, 0.416665, 0.55, 0.633335, 0.708335, 0.791665, 0.916665]
    if_right:
    - [0.80331644, 0.00097096, 0.0061401, 0.014327, 0.0014263, 0.0086352, 0.0036212, 0.0013928, 0.16017]
    if_wrong:
    - [0.7633961, 0.0010111, 0.0070779, 0.016515, 0.0016852, 0.010448, 0.0043815, 0.0016852, 0.1938]
  conflict.missing_number:
    cuts: [0.25, 0.75]
    if_right:
    - [0.9129487, 0.0024033, 0.084648]
    if_wrong:
    - [0.8899005, 0.0030395, 0.10706]
  conflict.missing_verb:
    cuts: [0.166665, 0.416665, 0.583335, 0.833335]
    if_right:
    - [0.39183, 0.0023625, 0.028687, 0.0043874, 0.5727331]
    if_wrong:
    - [0.39183, 0.0023625, 0.028687, 0.0043874, 0.5727331]
  conflict.missing_qualifier:
    cuts: [0.125, 0.291665, 0.416665, 0.55, 0.633335, 0.708335, 0.775, 0.9]
    if_right:
    - [0.60375039, 0.00036747, 0.0069819, 0.06347, 0.00034605, 0.011963, 0.004897, 0.00086419, 0.30736]
    if_wrong:
    - [0.55376032, 0.00033704, 0.0064038, 0.059656, 0.00033704, 0.013145, 0.0057297, 0.0010111, 0.35962]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.9940759, 0.0059241]
    if_wrong:
    - [0.973986, 0.026014]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.912111, 0.087889]
    if_wrong:
    - [0.907095, 0.092905]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.99926845, 0.00073155]
    if_wrong:
    - [0.9983108, 0.0016892]
  conflict.other_filler:
    cuts: [0.5]
    if_right:
    - [0.921229, 0.078771]
    if_wrong:
    - [0.89426, 0.10574]
  conflict.other_topic:
    cuts: [0.5]
    if_right:
    - [0.9984683, 0.0015317]
    if_wrong:
    - [0.9949324, 0.0050676]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.9976351, 0.0023649]
    if_wrong:
    - [0.9976351, 0.0023649]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.976915, 0.023085]
    if_wrong:
    - [0.973986, 0.026014]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.99978042, 0.00021958]
    if_wrong:
    - [0.9956081, 0.0043919]
  conflict.contradiction:
    cuts: [0.035305]
    if_right:
    - [0.953041, 0.046959]
    if_wrong:
    - [0.953041, 0.046959]
