# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: lexical
threshold: 0.2298
prior: 0.183113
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
    rouge_s3.lemmas, rouge_s3.content]
nodes:
  simple_matching.tokens:
    cuts: [0.17157, 0.255435, 0.314145, 0.377975, 0.44097, 0.51087, 0.585785, 0.674245, 0.80625]
    if_right:
    - [0.12686, 0.13326, 0.091074, 0.12239, 0.099036, 0.12945, 0.071679, 0.092362, 0.081664, 0.052225]
    if_wrong:
    - [0.13376, 0.140507, 0.096024, 0.12904, 0.099394, 0.1223, 0.067722, 0.087264, 0.077156, 0.046833]
  simple_matching.stems:
    cuts: [0.205265, 0.275255, 0.33974, 0.404545, 0.51087, 0.55778, 0.627315, 0.7303, 0.820855]
    if_right:
    - [0.13578, 0.10334, 0.12052, 0.10652, 0.158676, 0.051831, 0.095071, 0.086047, 0.074574, 0.067641]
    if_wrong:
    - [0.14387, 0.1095, 0.1277, 0.11287, 0.168121, 0.054919, 0.084569, 0.075809, 0.065701, 0.056941]
  simple_matching.lemmas:
    cuts: [0.258335, 0.343135, 0.404545, 0.45644, 0.53452, 0.605555, 0.674245, 0.75595, 0.83772]
    if_right:
    - [0.141457, 0.12942, 0.1234, 0.095308, 0.10668, 0.12607, 0.091964, 0.058101, 0.071852, 0.055748]
    if_wrong:
    - [0.142518, 0.13039, 0.12433, 0.096024, 0.10748, 0.12702, 0.092655, 0.056941, 0.070418, 0.052224]
  simple_matching.content:
    cuts: [0.174245, 0.258335, 0.345235, 0.408335, 0.51316, 0.563495, 0.62829, 0.759615, 0.83974]
    if_right:
    - [0.15037, 0.1463, 0.15241, 0.089274, 0.155128, 0.019348, 0.081127, 0.097421, 0.052614, 0.056008]
    if_wrong:
    - [0.156662, 0.14522, 0.15128, 0.088612, 0.15398, 0.019205, 0.080526, 0.096698, 0.052224, 0.055593]
  simple_matching.relevant:
    cuts: [0.041665, 0.207145, 0.292855, 0.348485, 0.455555, 0.51923, 0.67949, 0.76389, 0.83974]
    if_right:
    - [0.12316, 0.148126, 0.1059, 0.10522, 0.10454, 0.12429, 0.12293, 0.054143, 0.042565, 0.069126]
    if_wrong:
    - [0.13241, 0.146567, 0.10478, 0.10411, 0.10344, 0.12298, 0.12163, 0.053571, 0.042116, 0.068396]
  levenshtein.lemmas:
    cuts: [0.490755, 0.55252, 0.59788, 0.644825, 0.69504, 0.74199, 0.789535, 0.84061, 0.90871]
    if_right:
    - [0.125768, 0.12042, 0.12376, 0.11509, 0.10908, 0.10241, 0.09307, 0.076728, 0.070644, 0.06303]
    if_wrong:
    - [0.127014, 0.12163, 0.125, 0.11624, 0.11018, 0.10344, 0.094003, 0.076482, 0.070418, 0.055593]
  levenshtein.content:
    cuts: [0.348945, 0.414605, 0.48096, 0.53704, 0.600595, 0.67242, 0.73472, 0.81548, 0.894045]
    if_right:
    - [0.1037, 0.10315, 0.11115, 0.119107, 0.11682, 0.10809, 0.10504, 0.080232, 0.079456, 0.073255]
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
    - [0.4581923, 0.0037087, 0.13385, 0.08058, 0.097438, 0.086649, 0.065745, 0.073837]
    if_wrong:
    - [0.4581923, 0.0037087, 0.13385, 0.08058, 0.097438, 0.086649, 0.065745, 0.073837]
  trigrams.lemmas:
    cuts: [0.28496, 0.37176, 0.44914, 0.524405, 0.601135, 0.66844, 0.73574, 0.817105, 0.9099]
    if_right:
    - [0.061863, 0.062186, 0.070574, 0.088385, 0.11545, 0.11058, 0.1103, 0.135152, 0.13255, 0.11296]
    if_wrong:
    - [0.12904, 0.129718, 0.12635, 0.11961, 0.1095, 0.10209, 0.087264, 0.069744, 0.068396, 0.058288]
  trigrams.content:
    cuts: [0.2419, 0.339725, 0.41729, 0.503335, 0.58452, 0.66954, 0.752195, 0.82684, 0.93798]
    if_right:
    - [0.092837, 0.092355, 0.10695, 0.12281, 0.11242, 0.127205, 0.10495, 0.074343, 0.088464, 0.077666]
    if_wrong:
    - [0.129716, 0.12904, 0.12567, 0.11894, 0.10344, 0.11085, 0.087264, 0.06031, 0.071765, 0.063005]
  rouge_2.lemmas:
    cuts: [0.02, 0.07846, 0.127715, 0.17029, 0.23303, 0.303845, 0.403705, 0.541955]
    if_right:
    - [0.324778, 0.044762, 0.13429, 0.084476, 0.10534, 0.086902, 0.088254, 0.069995, 0.061203]
    if_wrong:
    - [0.325249, 0.044826, 0.13448, 0.084597, 0.10549, 0.086619, 0.087968, 0.069767, 0.061004]
  rouge_2.content:
    cuts: [0.03846, 0.095455, 0.174245, 0.226495, 0.292855, 0.408335, 0.516665]
    if_right:
    - [0.4581883, 0.0037087, 0.13318, 0.077208, 0.10081, 0.094066, 0.070465, 0.062374]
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
    - [0.755233, 0.094868, 0.080014, 0.069885]
    if_wrong:
    - [0.755233, 0.094868, 0.080014, 0.069885]
  rouge_l.lemmas:
    cuts: [0.18466, 0.255435, 0.289915, 0.34058, 0.386755, 0.431675, 0.51, 0.585785, 0.689905]
    if_right:
    - [0.13532, 0.158035, 0.075177, 0.13866, 0.078519, 0.095225, 0.12931, 0.058471, 0.070993, 0.06029]
    if_wrong:
    - [0.13646, 0.159367, 0.075809, 0.13982, 0.079178, 0.096024, 0.13039, 0.058962, 0.067049, 0.056941]
  rouge_l.content:
    cuts: [0.148355, 0.207145, 0.258335, 0.348485, 0.37981, 0.433035, 0.516665, 0.60769, 0.707145]
    if_right:
    - [0.13846, 0.1398, 0.10158, 0.185399, 0.037883, 0.091524, 0.11834, 0.072079, 0.055371, 0.059564]
    if_wrong:
    - [0.13915, 0.1405, 0.10209, 0.186315, 0.038073, 0.091981, 0.11894, 0.072439, 0.054919, 0.055593]
  rouge_w.lemmas:
    cuts: [0.166925, 0.22161, 0.25038, 0.299045, 0.3374, 0.38565, 0.439065, 0.50895, 0.610775]
    if_right:
    - [0.137127, 0.10478, 0.12365, 0.10883, 0.11018, 0.10209, 0.088612, 0.093329, 0.071092, 0.06031]
    if_wrong:
    - [0.137127, 0.10478, 0.12365, 0.10883, 0.11018, 0.10209, 0.088612, 0.093329, 0.071092, 0.06031]
  rouge_w.content:
    cuts: [0.14567, 0.203955, 0.25227, 0.300155, 0.338325, 0.40061, 0.4892, 0.542625, 0.654285]
    if_right:
    - [0.13855, 0.144555, 0.095815, 0.096483, 0.10917, 0.097151, 0.084464, 0.096483, 0.072446, 0.064883]
    if_wrong:
    - [0.13982, 0.145889, 0.096698, 0.097372, 0.11018, 0.098046, 0.085243, 0.097372, 0.073113, 0.056267]
  rouge_s2.lemmas:
    cuts: [0.00877, 0.02904, 0.05719, 0.085525, 0.126605, 0.171055, 0.244015, 0.34058, 0.486015]
    if_right:
    - [0.212982, 0.027948, 0.12753, 0.099264, 0.11582, 0.098921, 0.082023, 0.10174, 0.067238, 0.066534]
    if_wrong:
    - [0.223382, 0.029313, 0.13376, 0.10411, 0.11085, 0.094677, 0.078504, 0.097372, 0.064353, 0.063679]
  rouge_s2.content:
    cuts: [0.01389, 0.058085, 0.08712, 0.138095, 0.204165, 0.345235, 0.44771]
    if_right:
    - [0.40492, 0.075185, 0.11902, 0.0853, 0.11362, 0.10418, 0.037424, 0.060351]
    if_wrong:
    - [0.40492, 0.075185, 0.11902, 0.0853, 0.11362, 0.10418, 0.037424, 0.060351]
  rouge_s3.lemmas:
    cuts: [0.00641, 0.030835, 0.05719, 0.08899, 0.11835, 0.16905, 0.23124, 0.32481, 0.45799]
    if_right:
    - [0.18422, 0.06007, 0.12246, 0.11516, 0.1072, 0.10108, 0.083145, 0.086595, 0.080385, 0.059685]
    if_wrong:
    - [0.187666, 0.060984, 0.12433, 0.11691, 0.10883, 0.09872, 0.081199, 0.084569, 0.078504, 0.058288]
  rouge_s3.content:
    cuts: [0.011905, 0.05719, 0.093075, 0.13961, 0.183015, 0.302175, 0.43095]
    if_right:
    - [0.339682, 0.11204, 0.078137, 0.11177, 0.093395, 0.10584, 0.086186, 0.07295]
    if_wrong:
    - [0.385359, 0.12711, 0.079906, 0.1143, 0.081929, 0.091369, 0.065071, 0.054956]
