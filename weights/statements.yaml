# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.499
sure: {below: 0.008}
prior: 0.456579
node_count: 9
join:
  start: 0.67
  weakest: {log_odds: 0.34}
  mean: {claim.new_nouns: -1.83, claim.new_share: -0.11}
  outweighs: [denied, missing-name-stated, more-than-is-said, opposite-stated, other-name-stated, other-value-stated,
    statement-of-something-else, statement-only-entertained]
  sure: {}
trained_on:
  corpora:
  - {file: cited.train.jsonl, pairs: 765, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 382, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 227, content: 0efc891ab204}
  - {file: everyday.train.jsonl, pairs: 259, content: 9cb6d664f8d0}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0, ''proof.grade'': 1.0}', classifier.select: 'true',
    classifier.keep: 'syntactic_similarity, proof.grade, conflict.antonym, conflict.question_negated,
      conflict.missing_name, kind.named, kind.alone, clause.lead, answer.fragment', classifier.most_features: '25',
    classifier.leave_out: answer.length, classifier.balance_corpora: 'true', classifier.sure_share: '0.95',
    classifier.folds: '5', lexicon: 5c6f74763240, particles: cf1cbb66a638, patterns: 8c82303747e4, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 2c8dccae732e, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: 08a5effdb5b0, words.opposite: d182a53f29f3,
    polarity.negations: ef61ff931444, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638}
  features: [rouge_2.lemmas, rouge_3.lemmas, rouge_s2.content, claim.coverage, claim.sentence_coverage,
    claim.wording, claim.links, claim.missing_qualifier, claim.missing, claim.new_share, claim.new_nouns,
    context.cohesion, context.stray_figure, context.unheard]
nodes:
  rouge_2.lemmas:
    cuts: [0.042575, 0.1127, 0.183505, 0.25357, 0.33908, 0.40825, 0.507575, 0.60435, 0.780195]
    if_right:
    - [0.095129, 0.099519, 0.11365, 0.14451, 0.14285, 0.10284, 0.13644, 0.073581, 0.057944, 0.033537]
    if_wrong:
    - [0.140718, 0.12507, 0.12607, 0.13516, 0.13146, 0.094116, 0.10903, 0.060914, 0.048414, 0.029048]
  claim.links:
    parent: rouge_2.lemmas
    cuts: [0.011905, 0.04881, 0.127015, 0.20345, 0.289915, 0.38165, 0.507575, 0.605555, 0.792855]
    if_right:
    - [0.8387763, 0.039979, 0.073434, 0.014251, 0.0047727, 0.0049931, 0.0052752, 0.0055435, 0.006333,
      0.0066422]
    - [0.321793, 0.018024, 0.24165, 0.16886, 0.077261, 0.085031, 0.069765, 0.0053274, 0.0060306, 0.006258]
    - [0.3215348, 0.036409, 0.16879, 0.19238, 0.16809, 0.044916, 0.051483, 0.0050102, 0.005619, 0.005768]
    - [0.084603, 0.020853, 0.19063, 0.3464921, 0.12829, 0.094616, 0.071462, 0.038055, 0.0047939, 0.020205]
    - [0.076949, 0.0041484, 0.072139, 0.2194653, 0.2071, 0.15445, 0.18821, 0.048656, 0.024227, 0.0046553]
    - [0.047535, 0.0058562, 0.024521, 0.17968, 0.13272, 0.1967205, 0.19014, 0.11478, 0.10196, 0.0060873]
    - [0.093435, 0.0053169, 0.052012, 0.059756, 0.090264, 0.15999, 0.2637121, 0.14021, 0.060281, 0.075023]
    - [0.020064, 0.0098523, 0.0096838, 0.039478, 0.0091158, 0.10273, 0.30465, 0.3365971, 0.11329, 0.054539]
    - [0.01255, 0.012621, 0.012336, 0.011842, 0.023545, 0.069705, 0.29766, 0.12166, 0.350901, 0.08718]
    - [0.021265, 0.021162, 0.020557, 0.019515, 0.01857, 0.017748, 0.11311, 0.10135, 0.27013, 0.396593]
    if_wrong:
    - [0.8602346, 0.037349, 0.066649, 0.012281, 0.0039144, 0.0039144, 0.0039144, 0.0039144, 0.0039144,
      0.0039144]
    - [0.3574443, 0.018438, 0.24171, 0.16223, 0.071434, 0.07591, 0.059679, 0.0043849, 0.0043849, 0.0043849]
    - [0.3496698, 0.036874, 0.16825, 0.18639, 0.1585, 0.041315, 0.045947, 0.0043514, 0.0043514, 0.0043514]
    - [0.092387, 0.021454, 0.19437, 0.3476236, 0.12673, 0.092163, 0.068426, 0.035879, 0.0040694, 0.016898]
    - [0.081292, 0.0041798, 0.072553, 0.2200064, 0.20697, 0.15392, 0.18691, 0.048171, 0.021818, 0.0041798]
    - [0.048461, 0.0057523, 0.024187, 0.17857, 0.13285, 0.1982264, 0.19311, 0.11741, 0.095681, 0.0057523]
    - [0.090221, 0.0050007, 0.049442, 0.057894, 0.089054, 0.16048, 0.2699263, 0.14614, 0.058169, 0.073673]
    - [0.017869, 0.0086437, 0.0086437, 0.036345, 0.0086437, 0.10007, 0.30666, 0.3489869, 0.10977, 0.054368]
    - [0.010661, 0.010661, 0.010661, 0.010661, 0.022041, 0.067617, 0.30154, 0.12817, 0.34817, 0.089818]
    - [0.016701, 0.016701, 0.016701, 0.016701, 0.016701, 0.016701, 0.11247, 0.10592, 0.26826, 0.413144]
  rouge_3.lemmas:
    cuts: [0.01, 0.026335, 0.07846, 0.134845, 0.213205, 0.304955, 0.4305, 0.651085]
    if_right:
    - [0.34645639, 0.00057861, 0.11933, 0.12349, 0.12504, 0.095451, 0.098514, 0.060842, 0.030298]
    if_wrong:
    - [0.40386773, 0.00057127, 0.11217, 0.11608, 0.11754, 0.084063, 0.086656, 0.053518, 0.025534]
  rouge_s2.content:
    cuts: [0.00926, 0.04945, 0.09664, 0.144345, 0.210225, 0.292895, 0.401755, 0.535895, 0.728715]
    if_right:
    - [0.174002, 0.066766, 0.13571, 0.10461, 0.11348, 0.10057, 0.10755, 0.088084, 0.076072, 0.033156]
    if_wrong:
    - [0.192133, 0.07358, 0.14956, 0.11528, 0.12506, 0.098139, 0.10495, 0.07214, 0.050378, 0.01878]
  claim.sentence_coverage:
    cuts: [0.23814, 0.33194, 0.3949, 0.45862, 0.524025, 0.601725, 0.68343, 0.781385, 0.916775]
    if_right:
    - [0.095632, 0.10118, 0.10424, 0.099743, 0.10318, 0.11371, 0.11023, 0.125507, 0.10503, 0.041548]
    if_wrong:
    - [0.13602, 0.143898, 0.13352, 0.11592, 0.11312, 0.11149, 0.094702, 0.082336, 0.050215, 0.018779]
  claim.wording:
    cuts: [0.01852, 0.093075, 0.17157, 0.258335, 0.343135, 0.41886, 0.511905, 0.67544, 0.83974]
    if_right:
    - [0.210394, 0.038846, 0.13532, 0.13751, 0.11911, 0.076532, 0.10072, 0.096087, 0.058925, 0.026556]
    if_wrong:
    - [0.224714, 0.038986, 0.14171, 0.13858, 0.11765, 0.074758, 0.099127, 0.088812, 0.053161, 0.022502]
  claim.missing_qualifier:
    parent: claim.wording
    cuts: [0.055555, 0.267855, 0.535715, 0.69048, 0.92857]
    if_right:
    - [0.34171, 0.019767, 0.13953, 0.047507, 0.063112, 0.388374]
    - [0.21285, 0.059252, 0.239018, 0.15261, 0.19661, 0.13966]
    - [0.330309, 0.046235, 0.21394, 0.040325, 0.050281, 0.31891]
    - [0.429998, 0.02453, 0.19566, 0.044724, 0.030638, 0.27445]
    - [0.5747921, 0.066584, 0.21145, 0.019583, 0.0094109, 0.11818]
    - [0.686466, 0.039471, 0.14322, 0.014339, 0.013954, 0.10255]
    - [0.61477, 0.056452, 0.19269, 0.0051525, 0.0049955, 0.12594]
    - [0.850904, 0.018402, 0.059481, 0.016254, 0.005, 0.049959]
    - [0.8391452, 0.052485, 0.065661, 0.0079874, 0.0076764, 0.027045]
    - [0.917573, 0.019488, 0.017616, 0.016421, 0.015719, 0.013183]
    if_wrong:
    - [0.376337, 0.018576, 0.13003, 0.04269, 0.057077, 0.37529]
    - [0.232271, 0.057339, 0.23226, 0.14476, 0.18849, 0.14488]
    - [0.338162, 0.043252, 0.20293, 0.037694, 0.047662, 0.3303]
    - [0.419817, 0.022865, 0.1876, 0.042847, 0.029911, 0.29696]
    - [0.5557146, 0.064103, 0.21227, 0.019908, 0.0097944, 0.13821]
    - [0.655401, 0.038803, 0.14842, 0.015208, 0.015208, 0.12696]
    - [0.5686752, 0.055628, 0.20238, 0.0055984, 0.0055984, 0.16212]
    - [0.8140115, 0.019541, 0.068228, 0.019541, 0.0062285, 0.07245]
    - [0.800573, 0.057733, 0.078986, 0.010192, 0.010192, 0.042324]
    - [0.88742, 0.022516, 0.022516, 0.022516, 0.022516, 0.022516]
  context.unheard:
    parent: claim.missing_qualifier
    cuts: [0.012195, 0.068145, 0.13841, 0.2109, 0.30839, 0.39324, 0.51142, 0.675735]
    if_right:
    - [0.343718, 0.024046, 0.10923, 0.12666, 0.12333, 0.10288, 0.066087, 0.05217, 0.051879]
    - [0.032649, 0.14813, 0.19416, 0.2779, 0.077871, 0.093642, 0.10883, 0.040596, 0.026222]
    - [0.019108, 0.060204, 0.12706, 0.098462, 0.14933, 0.184994, 0.15371, 0.11968, 0.087452]
    - [0.054524, 0.018117, 0.018446, 0.079729, 0.03635, 0.19169, 0.15136, 0.225134, 0.22465]
    - [0.016193, 0.016947, 0.017293, 0.055904, 0.034297, 0.096825, 0.11153, 0.27035, 0.380661]
    - [0.031975, 0.019257, 0.056403, 0.097298, 0.10885, 0.082572, 0.15394, 0.230155, 0.21955]
    if_wrong:
    - [0.298648, 0.021551, 0.099243, 0.11752, 0.12934, 0.1101, 0.084436, 0.068038, 0.071124]
    - [0.031435, 0.14082, 0.18355, 0.260479, 0.080166, 0.095601, 0.12885, 0.047664, 0.031435]
    - [0.018217, 0.055876, 0.11653, 0.088674, 0.14635, 0.178119, 0.17005, 0.13006, 0.096124]
    - [0.05296, 0.016895, 0.016895, 0.071039, 0.034927, 0.17933, 0.1612, 0.233374, 0.23338]
    - [0.015829, 0.015829, 0.015829, 0.049618, 0.032723, 0.089659, 0.1172, 0.27563, 0.387683]
    - [0.033432, 0.018967, 0.054103, 0.089626, 0.10679, 0.077888, 0.16323, 0.234564, 0.2214]
  claim.new_share:
    cuts: [0.01111, 0.094045, 0.14174, 0.204315, 0.2715, 0.358055, 0.484835]
    if_right:
    - [0.228127, 0.10219, 0.11614, 0.1243, 0.11492, 0.11327, 0.099513, 0.10154]
    if_wrong:
    - [0.186521, 0.083753, 0.095186, 0.11528, 0.11892, 0.12863, 0.13293, 0.13878]
