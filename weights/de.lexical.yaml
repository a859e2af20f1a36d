# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: lexical
threshold: 0.2933
sure: {below: 0.078}
prior: 0.183328
node_count: 23
trained_on:
  corpora:
  - {file: xquad-de.train.xml, pairs: 2002, content: 95285b884cb4}
  settings: {parser: de_core_news_sm, stemmer: german, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: '', classifier.balance_corpora: 'true',
    classifier.sure_share: '0.95', classifier.folds: '5', lexicon: 3b5a33ea0e32, particles: c6fdd16481b2,
    patterns: ee7f2cb03197, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: d5aaee5866d4,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.7', semantic.matching.shared_part: '0.5', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '4', semantic.matching.normalise: 'no_umlauts,
      number', semantic.matching.any_form: 'true', semantic.kinds: 0167dc293081, semantic.importance: ab021f886fe8,
    semantic.roles: 602e0be3ddc8, semantic.constructions: f6462a1482e4, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 7109131b0e01, semantic.special.number: 04be94141a32,
    semantic.special.noun: a9a3ac9fd370, semantic.special.verb: 126a6bd6b694, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: 91c84dea4a7e, semantic.special.plural: 3f4a72dab83b, semantic.special.pause: 9f3bf8736811,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 5f2174abfaf0, semantic.special.loose_end: 3eaffc480dc3,
    semantic.special.doer: cf1cbb66a638, words.thesaurus: 1d8fc6ceb1f9, words.related: 2af4b252a8b3, words.opposite: bcab7340b863,
    polarity.negations: 5024f411be13, polarity.lifted_by: 09655c1a9eb9, reference.pronouns: 33fb84cd4922}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content]
nodes:
  simple_matching.tokens:
    cuts: [0.17157, 0.255435, 0.341665, 0.377975, 0.44722, 0.51087, 0.605555, 0.674245, 0.80625]
    if_right:
    - [0.12158, 0.12996, 0.162206, 0.057724, 0.12398, 0.10334, 0.093395, 0.067827, 0.087003, 0.052985]
    if_wrong:
    - [0.12702, 0.13578, 0.169475, 0.06031, 0.12635, 0.098046, 0.088612, 0.064353, 0.082547, 0.047507]
  simple_matching.stems:
    cuts: [0.205265, 0.28869, 0.34699, 0.414215, 0.51087, 0.55778, 0.627315, 0.7303, 0.82843]
    if_right:
    - [0.12884, 0.11387, 0.10014, 0.11075, 0.161413, 0.055961, 0.09184, 0.087965, 0.08099, 0.068231]
    if_wrong:
    - [0.13915, 0.12298, 0.10815, 0.11961, 0.168129, 0.058288, 0.079852, 0.076482, 0.070418, 0.056941]
  simple_matching.lemmas:
    cuts: [0.258335, 0.343135, 0.404545, 0.464105, 0.540065, 0.605555, 0.674245, 0.75595, 0.851645]
    if_right:
    - [0.13283, 0.13148, 0.12476, 0.099201, 0.11938, 0.11265, 0.092475, 0.060822, 0.071016, 0.055386]
    if_wrong:
    - [0.133084, 0.13174, 0.125, 0.099394, 0.11961, 0.11287, 0.092655, 0.06031, 0.070418, 0.054919]
  simple_matching.content:
    cuts: [0.174245, 0.258335, 0.345235, 0.408335, 0.51316, 0.563495, 0.63397, 0.759615, 0.83974]
    if_right:
    - [0.13821, 0.14711, 0.15515, 0.086119, 0.159164, 0.018931, 0.080886, 0.10291, 0.052662, 0.058858]
    if_wrong:
    - [0.14185, 0.14791, 0.156, 0.08659, 0.160036, 0.018531, 0.079178, 0.10074, 0.05155, 0.057615]
  simple_matching.relevant:
    cuts: [0.041665, 0.207145, 0.292855, 0.348485, 0.455555, 0.51923, 0.67949, 0.76389, 0.83974]
    if_right:
    - [0.12434, 0.146681, 0.10516, 0.10584, 0.1038, 0.1249, 0.12286, 0.054112, 0.04186, 0.070447]
    if_wrong:
    - [0.13309, 0.145223, 0.10411, 0.10478, 0.10276, 0.12365, 0.12163, 0.053571, 0.041442, 0.069744]
  levenshtein.lemmas:
    cuts: [0.491725, 0.55297, 0.59811, 0.645535, 0.69516, 0.74199, 0.790975, 0.84129, 0.911235]
    if_right:
    - [0.125585, 0.11893, 0.12492, 0.11559, 0.1076, 0.10294, 0.091609, 0.078727, 0.070618, 0.063481]
    if_wrong:
    - [0.127024, 0.12028, 0.12635, 0.11691, 0.10883, 0.10411, 0.092655, 0.078504, 0.070418, 0.054919]
  levenshtein.content:
    cuts: [0.35387, 0.41915, 0.482425, 0.54168, 0.60375, 0.673305, 0.73472, 0.820715, 0.896065]
    if_right:
    - [0.10744, 0.10744, 0.11258, 0.117616, 0.11602, 0.11038, 0.099904, 0.084189, 0.074461, 0.06997]
    if_wrong:
    - [0.127693, 0.1277, 0.12298, 0.11691, 0.1095, 0.099394, 0.08996, 0.075809, 0.067049, 0.063005]
  consecutive.lemmas:
    cuts: [0.0008, 0.00565, 0.01244, 0.020605, 0.034615, 0.055685, 0.089215, 0.142505]
    if_right:
    - [0.323224, 0.036063, 0.1156, 0.10415, 0.092012, 0.094034, 0.083249, 0.082575, 0.069093]
    if_wrong:
    - [0.323224, 0.036063, 0.1156, 0.10415, 0.092012, 0.094034, 0.083249, 0.082575, 0.069093]
  consecutive.content:
    cuts: [0.00296, 0.011175, 0.027885, 0.04041, 0.064675, 0.111865, 0.186595]
    if_right:
    - [0.4534688, 0.0070802, 0.13318, 0.08058, 0.098112, 0.087997, 0.065071, 0.074511]
    if_wrong:
    - [0.4534688, 0.0070802, 0.13318, 0.08058, 0.098112, 0.087997, 0.065071, 0.074511]
  trigrams.lemmas:
    cuts: [0.286925, 0.37232, 0.44914, 0.524405, 0.601135, 0.66844, 0.73727, 0.819345, 0.9099]
    if_right:
    - [0.068551, 0.065647, 0.075445, 0.092232, 0.11155, 0.10849, 0.11616, 0.130195, 0.12272, 0.10901]
    if_wrong:
    - [0.133087, 0.12635, 0.125, 0.12028, 0.1095, 0.10209, 0.087938, 0.070418, 0.066375, 0.058962]
  trigrams.content:
    cuts: [0.24417, 0.34151, 0.418255, 0.503335, 0.58452, 0.66954, 0.752195, 0.83059, 0.93798]
    if_right:
    - [0.090586, 0.091059, 0.1024, 0.11806, 0.11234, 0.126866, 0.1044, 0.083309, 0.088543, 0.082437]
    if_wrong:
    - [0.12904, 0.129712, 0.12433, 0.11961, 0.10411, 0.11018, 0.08659, 0.064353, 0.068396, 0.063679]
  rouge_2.lemmas:
    cuts: [0.02, 0.07846, 0.127715, 0.17029, 0.23303, 0.303845, 0.403705, 0.550505]
    if_right:
    - [0.323229, 0.044152, 0.13178, 0.085271, 0.10549, 0.091338, 0.087294, 0.071116, 0.06033]
    if_wrong:
    - [0.323229, 0.044152, 0.13178, 0.085271, 0.10549, 0.091338, 0.087294, 0.071116, 0.06033]
  rouge_2.content:
    cuts: [0.03846, 0.105555, 0.174245, 0.226495, 0.292855, 0.408335, 0.516665]
    if_right:
    - [0.4534808, 0.0070802, 0.1325, 0.077208, 0.10013, 0.098786, 0.066419, 0.064396]
    if_wrong:
    - [0.4534808, 0.0070802, 0.1325, 0.077208, 0.10013, 0.098786, 0.066419, 0.064396]
  rouge_3.lemmas:
    cuts: [0.01923, 0.08712, 0.15587, 0.25658, 0.410425]
    if_right:
    - [0.632591, 0.039474, 0.092105, 0.087382, 0.076586, 0.071862]
    if_wrong:
    - [0.632591, 0.039474, 0.092105, 0.087382, 0.076586, 0.071862]
  rouge_3.content:
    cuts: [0.035715, 0.207145, 0.343135]
    if_right:
    - [0.753207, 0.096894, 0.077988, 0.071911]
    if_wrong:
    - [0.753207, 0.096894, 0.077988, 0.071911]
  rouge_l.lemmas:
    cuts: [0.18466, 0.255435, 0.289915, 0.34058, 0.390095, 0.44097, 0.51, 0.585785, 0.696155]
    if_right:
    - [0.12993, 0.155309, 0.074485, 0.13528, 0.084505, 0.099202, 0.1286, 0.057116, 0.076015, 0.059558]
    if_wrong:
    - [0.13106, 0.156665, 0.075135, 0.13646, 0.085243, 0.10007, 0.12972, 0.057615, 0.073787, 0.054245]
  rouge_l.content:
    cuts: [0.148355, 0.207145, 0.258335, 0.348485, 0.37981, 0.433035, 0.516665, 0.60769, 0.72078]
    if_right:
    - [0.12603, 0.14082, 0.10385, 0.191911, 0.039322, 0.09108, 0.11931, 0.06957, 0.065537, 0.05257]
    if_wrong:
    - [0.12635, 0.14117, 0.10411, 0.192386, 0.03942, 0.091307, 0.11961, 0.069744, 0.065701, 0.050202]
  rouge_w.lemmas:
    cuts: [0.166925, 0.22247, 0.254725, 0.30233, 0.33821, 0.386145, 0.442995, 0.50968, 0.610775]
    if_right:
    - [0.133075, 0.11018, 0.12702, 0.11894, 0.09872, 0.10344, 0.081873, 0.091981, 0.074461, 0.06031]
    if_wrong:
    - [0.133075, 0.11018, 0.12702, 0.11894, 0.09872, 0.10344, 0.081873, 0.091981, 0.074461, 0.06031]
  rouge_w.content:
    cuts: [0.14567, 0.203955, 0.25227, 0.302465, 0.338325, 0.411245, 0.4892, 0.542625, 0.654285]
    if_right:
    - [0.12566, 0.145651, 0.097331, 0.10937, 0.10469, 0.098669, 0.083283, 0.095993, 0.075256, 0.064097]
    if_wrong:
    - [0.12702, 0.147231, 0.098046, 0.11018, 0.10546, 0.099394, 0.083895, 0.096698, 0.075809, 0.056267]
  rouge_s2.lemmas:
    cuts: [0.00877, 0.02904, 0.05719, 0.085525, 0.126605, 0.171055, 0.251985, 0.34058, 0.488035]
    if_right:
    - [0.207949, 0.027116, 0.12218, 0.10049, 0.1162, 0.1027, 0.10056, 0.087772, 0.070004, 0.065029]
    if_wrong:
    - [0.222035, 0.028639, 0.12904, 0.10613, 0.11018, 0.097372, 0.09535, 0.083221, 0.066375, 0.061658]
  rouge_s2.content:
    cuts: [0.01389, 0.058085, 0.08712, 0.145505, 0.204165, 0.345235, 0.453465]
    if_right:
    - [0.398851, 0.077883, 0.11834, 0.096763, 0.10553, 0.10351, 0.038098, 0.061025]
    if_wrong:
    - [0.398851, 0.077883, 0.11834, 0.096763, 0.10553, 0.10351, 0.038098, 0.061025]
  rouge_s3.lemmas:
    cuts: [0.00641, 0.032795, 0.05719, 0.08899, 0.11835, 0.16905, 0.23431, 0.32684, 0.46225]
    if_right:
    - [0.180846, 0.059405, 0.11516, 0.11715, 0.11051, 0.10324, 0.085976, 0.086666, 0.080451, 0.060596]
    if_wrong:
    - [0.186317, 0.06031, 0.11691, 0.11894, 0.1122, 0.10074, 0.083895, 0.084569, 0.078504, 0.057615]
  rouge_s3.content:
    cuts: [0.011905, 0.05719, 0.093075, 0.13961, 0.196155, 0.302175, 0.43095]
    if_right:
    - [0.333228, 0.11647, 0.077421, 0.10982, 0.094763, 0.10381, 0.086788, 0.0777]
    if_wrong:
    - [0.375252, 0.13115, 0.08058, 0.1143, 0.086649, 0.09002, 0.064396, 0.057653]
