# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.4999
sure: {below: 0.008}
prior: 0.449364
node_count: 10
join:
  start: 0.88
  weakest: {log_odds: 0.3, claim.new_share: -0.99}
  mean: {claim.new_nouns: -0.88, claim.new_share: -1.42}
  outweighs: [denied, missing-name-stated, more-than-is-said, opposite-stated, other-name-stated, other-value-stated,
    statement-of-something-else, statement-only-entertained]
  sure: {}
trained_on:
  corpora:
  - {file: cited.train.jsonl, pairs: 765, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 382, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 227, content: 0efc891ab204}
  - {file: everyday.train.jsonl, pairs: 260, content: 9cb6d664f8d0}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0, ''proof.grade'': 1.0}', classifier.select: 'true',
    classifier.keep: 'syntactic_similarity, proof.grade, conflict.antonym, conflict.question_negated,
      conflict.missing_name, kind.named, kind.alone, clause.lead, place.sentence_lead, answer.fragment',
    classifier.most_features: '25', classifier.leave_out: answer.length, classifier.balance_corpora: 'true',
    classifier.sure_share: '0.95', classifier.folds: '5', lexicon: 9dee08228143, particles: cf1cbb66a638,
    patterns: 47176dc1ad24, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: f5b0766e9814, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: cd75ade36a34, words.opposite: eb64b83a1d88,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638}
  features: [rouge_2.lemmas, rouge_3.lemmas, rouge_s2.content, claim.coverage, claim.sentence_coverage,
    claim.together, claim.torn, claim.wording, claim.links, claim.missing_qualifier, claim.missing, claim.new_share,
    claim.new_nouns, context.unheard]
nodes:
  rouge_2.lemmas:
    cuts: [0.042575, 0.1127, 0.183505, 0.25357, 0.33908, 0.40825, 0.507575, 0.60435, 0.780195]
    if_right:
    - [0.10877, 0.10135, 0.11465, 0.141506, 0.13757, 0.0985, 0.1312, 0.073254, 0.058241, 0.034959]
    if_wrong:
    - [0.140758, 0.12507, 0.12608, 0.13516, 0.1314, 0.094084, 0.10907, 0.060898, 0.048417, 0.029063]
  rouge_3.lemmas:
    cuts: [0.01, 0.026335, 0.07846, 0.137145, 0.213205, 0.308605, 0.4305, 0.673335]
    if_right:
    - [0.33209543, 0.00056757, 0.12062, 0.124, 0.12262, 0.10401, 0.092374, 0.075891, 0.027822]
    if_wrong:
    - [0.40385339, 0.00057161, 0.11223, 0.11869, 0.11488, 0.090693, 0.080025, 0.059817, 0.01924]
  claim.torn:
    parent: rouge_3.lemmas
    cuts: [0.020835, 0.145505, 0.226495, 0.34058, 0.404545, 0.511905, 0.585785, 0.76389]
    if_right:
    - [0.20597, 0.011135, 0.026681, 0.11762, 0.031676, 0.16735, 0.029748, 0.16871, 0.24111]
    - [0.120991, 0.11389, 0.11533, 0.10272, 0.10697, 0.11086, 0.11412, 0.11701, 0.098109]
    - [0.077051, 0.059292, 0.063039, 0.12542, 0.12232, 0.14576, 0.070583, 0.2572, 0.079335]
    - [0.11764, 0.033167, 0.046277, 0.16125, 0.083192, 0.240989, 0.034108, 0.18669, 0.096687]
    - [0.10686, 0.084247, 0.13993, 0.273833, 0.035077, 0.20751, 0.034515, 0.089124, 0.028904]
    - [0.25171, 0.081633, 0.15649, 0.2610872, 0.099393, 0.099823, 0.027917, 0.0099968, 0.01195]
    - [0.17453, 0.16192, 0.1208, 0.2305748, 0.16691, 0.10062, 0.024469, 0.016183, 0.0039932]
    - [0.275431, 0.17496, 0.18456, 0.21322, 0.083986, 0.033113, 0.0060375, 0.024299, 0.0043935]
    - [0.3760029, 0.31417, 0.095324, 0.12957, 0.033258, 0.014837, 0.013894, 0.01313, 0.0098141]
    if_wrong:
    - [0.2137, 0.01178, 0.027194, 0.13006, 0.032628, 0.16198, 0.02737, 0.14859, 0.246698]
    - [0.11112, 0.11111, 0.11111, 0.11111, 0.11111, 0.11111, 0.11111, 0.11111, 0.11111]
    - [0.067311, 0.055815, 0.059107, 0.13364, 0.12648, 0.14679, 0.069574, 0.248882, 0.092401]
    - [0.093247, 0.029113, 0.041136, 0.16669, 0.085162, 0.244585, 0.034377, 0.18703, 0.11866]
    - [0.080878, 0.072535, 0.124, 0.288649, 0.037352, 0.22295, 0.037352, 0.097054, 0.03923]
    - [0.19005, 0.072082, 0.14462, 0.293751, 0.11531, 0.11896, 0.034003, 0.012408, 0.018816]
    - [0.12187, 0.13591, 0.10789, 0.2566202, 0.19545, 0.12322, 0.031075, 0.021208, 0.0067568]
    - [0.19695, 0.15467, 0.17659, 0.2602884, 0.11015, 0.046253, 0.0088773, 0.037344, 0.0088773]
    - [0.28064, 0.297855, 0.099434, 0.17641, 0.049641, 0.024005, 0.024005, 0.024005, 0.024005]
  rouge_s2.content:
    cuts: [0.00926, 0.04945, 0.09664, 0.144345, 0.210225, 0.292895, 0.401755, 0.535895, 0.728715]
    if_right:
    - [0.168353, 0.067338, 0.13668, 0.1054, 0.11431, 0.10604, 0.11334, 0.089081, 0.070931, 0.028527]
    if_wrong:
    - [0.192148, 0.073656, 0.1495, 0.11529, 0.12504, 0.098147, 0.10491, 0.072165, 0.050362, 0.018782]
  claim.sentence_coverage:
    cuts: [0.23909, 0.33194, 0.3949, 0.461035, 0.52446, 0.601725, 0.683995, 0.782215, 0.917625]
    if_right:
    - [0.10198, 0.10834, 0.1125, 0.1036, 0.10518, 0.11511, 0.10914, 0.115833, 0.086956, 0.041361]
    if_wrong:
    - [0.13545, 0.144601, 0.13295, 0.1177, 0.11134, 0.11203, 0.095254, 0.082291, 0.047808, 0.020576]
  claim.together:
    parent: claim.sentence_coverage
    cuts: [0.46385, 0.55685, 0.63003, 0.69007, 0.75717, 0.839, 0.97959]
    if_right:
    - [0.3573839, 0.2242, 0.033428, 0.069222, 0.01829, 0.012718, 0.0078381, 0.27692]
    - [0.299955, 0.22268, 0.094095, 0.10462, 0.090856, 0.024466, 0.027128, 0.1362]
    - [0.18333, 0.231765, 0.11275, 0.14841, 0.076434, 0.07379, 0.030941, 0.14258]
    - [0.10442, 0.194988, 0.19355, 0.17539, 0.10422, 0.0497, 0.036472, 0.14126]
    - [0.0044073, 0.1774, 0.2122197, 0.098493, 0.19145, 0.096621, 0.064459, 0.15495]
    - [0.0039142, 0.018147, 0.17229, 0.1174, 0.2868018, 0.13078, 0.094207, 0.17646]
    - [0.004001, 0.004098, 0.017378, 0.17921, 0.13363, 0.260903, 0.1755, 0.22528]
    - [0.004077, 0.004242, 0.0044101, 0.0058099, 0.10492, 0.30347, 0.22715, 0.345921]
    - [0.005995, 0.0063368, 0.0066904, 0.0089485, 0.0094525, 0.16594, 0.32524, 0.4713968]
    - [0.010664, 0.011452, 0.012281, 0.016678, 0.017896, 0.019198, 0.042481, 0.86935]
    if_wrong:
    - [0.32247, 0.21725, 0.034734, 0.060745, 0.017222, 0.012847, 0.0084719, 0.3262601]
    - [0.288805, 0.22663, 0.10111, 0.093499, 0.085772, 0.024394, 0.02851, 0.15128]
    - [0.18424, 0.242335, 0.12254, 0.13213, 0.070765, 0.071034, 0.030926, 0.14603]
    - [0.10995, 0.21023, 0.213583, 0.15615, 0.094988, 0.046368, 0.034801, 0.13393]
    - [0.0049533, 0.20096, 0.2422717, 0.089343, 0.17502, 0.089024, 0.059838, 0.13859]
    - [0.0049236, 0.022644, 0.21329, 0.11373, 0.2756334, 0.12469, 0.089139, 0.15595]
    - [0.0057559, 0.0057559, 0.023843, 0.18948, 0.13798, 0.2630952, 0.173, 0.20109]
    - [0.0066205, 0.0066205, 0.0066205, 0.0066205, 0.11496, 0.319768, 0.23051, 0.30828]
    - [0.011027, 0.011027, 0.011027, 0.011027, 0.011027, 0.18329, 0.34084, 0.420735]
    - [0.023247, 0.023247, 0.023247, 0.023247, 0.023247, 0.023247, 0.048074, 0.812444]
  claim.wording:
    cuts: [0.01852, 0.093075, 0.17157, 0.258335, 0.343135, 0.41886, 0.511905, 0.67544, 0.83974]
    if_right:
    - [0.207331, 0.040644, 0.13772, 0.13943, 0.11649, 0.074544, 0.10121, 0.094258, 0.062251, 0.026122]
    if_wrong:
    - [0.224731, 0.039033, 0.14049, 0.13976, 0.11589, 0.073509, 0.10032, 0.087006, 0.056753, 0.022508]
  claim.missing_qualifier:
    parent: claim.wording
    cuts: [0.055555, 0.267855, 0.535715, 0.69048, 0.92857]
    if_right:
    - [0.31395, 0.019079, 0.14269, 0.050032, 0.067091, 0.407158]
    - [0.19578, 0.056571, 0.241149, 0.15795, 0.20515, 0.1434]
    - [0.31396, 0.045245, 0.22069, 0.042603, 0.053511, 0.323991]
    - [0.409846, 0.023829, 0.19943, 0.046506, 0.032049, 0.28834]
    - [0.557354, 0.066791, 0.22175, 0.02087, 0.010075, 0.12316]
    - [0.690601, 0.023573, 0.14993, 0.01521, 0.014856, 0.10583]
    - [0.6039265, 0.066648, 0.19446, 0.005256, 0.0051095, 0.1246]
    - [0.8623933, 0.018234, 0.06102, 0.016801, 0.0051737, 0.036378]
    - [0.8308631, 0.048327, 0.06235, 0.0076176, 0.0073233, 0.043519]
    - [0.919728, 0.018689, 0.017392, 0.016215, 0.01551, 0.012466]
    if_wrong:
    - [0.376211, 0.018595, 0.13008, 0.042736, 0.057138, 0.37524]
    - [0.232257, 0.057333, 0.23227, 0.14476, 0.1885, 0.14488]
    - [0.341105, 0.043622, 0.20472, 0.038059, 0.048124, 0.32437]
    - [0.416062, 0.022701, 0.18612, 0.042541, 0.029696, 0.30288]
    - [0.5488252, 0.065131, 0.21556, 0.020225, 0.0099488, 0.14031]
    - [0.665719, 0.023481, 0.15094, 0.01547, 0.01547, 0.12892]
    - [0.5618448, 0.066891, 0.20002, 0.0055371, 0.0055371, 0.16017]
    - [0.8301967, 0.019954, 0.069601, 0.019954, 0.0063573, 0.053937]
    - [0.7825146, 0.054312, 0.074192, 0.0095837, 0.0095837, 0.069814]
    - [0.887385, 0.022523, 0.022523, 0.022523, 0.022523, 0.022523]
  claim.new_share:
    cuts: [0.01111, 0.093385, 0.140485, 0.20145, 0.2715, 0.358055, 0.48357]
    if_right:
    - [0.237082, 0.10323, 0.1143, 0.12447, 0.1133, 0.11198, 0.094808, 0.10083]
    if_wrong:
    - [0.190024, 0.083765, 0.092741, 0.11586, 0.11714, 0.13107, 0.13055, 0.13885]
  context.unheard:
    cuts: [0.012195, 0.06612, 0.13575, 0.20978, 0.30839, 0.39324, 0.50397, 0.675735]
    if_right:
    - [0.199511, 0.033211, 0.092738, 0.12459, 0.1247, 0.11155, 0.10306, 0.10664, 0.104]
    if_wrong:
    - [0.170622, 0.028401, 0.079307, 0.10655, 0.12689, 0.11351, 0.12285, 0.12712, 0.12475]
