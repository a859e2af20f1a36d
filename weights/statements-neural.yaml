# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.499
sure: {below: 0.101}
prior: 0.410826
node_count: 6
join:
  start: 0.25
  weakest: {log_odds: 0.28, claim.new_nouns: -0.6, claim.new_share: -1.05, entailment.entailed: 0.29}
  mean: {claim.new_nouns: -0.87, claim.new_share: -0.78, entailment.contradicted: -1.3, entailment.entailed: 1.97}
  outweighs: [denied, other-name-stated, other-value-stated, statement-of-something-else, statement-only-entertained]
  sure: {below: 0.164, above: 0.948}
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
    classifier.keep: 'neural, syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name,
      kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment', classifier.most_features: '25',
    classifier.leave_out: answer.length, classifier.balance_corpora: 'true', classifier.sure_share: '0.95',
    classifier.folds: '5', lexicon: 9dee08228143, particles: cf1cbb66a638, patterns: f30b3f3968f9, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 0a020bde9ef5, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: eef36138e016, words.opposite: ac6c88daded8,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638,
    neural.reader.longest_answer: '30', neural.reader.model: tinyroberta-squad2, neural.reader.revision: 12b287c9df67,
    neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction, neural.entailment.characters: '600',
    neural.entailment.passage: '1000', neural.entailment.reads: '{''I'': ''you'', ''I am'': ''you are'',
      "I''m": "you''re", ''I was'': ''you were'', ''me'': ''you'', ''my'': ''your'', ''myself'': ''yourself''}',
    neural.entailment.model: DeBERTa-v3-base-mnli-fever-anli, neural.entailment.revision: 6f5cf0a2b59c}
  features: [rouge_2.lemmas, claim.coverage, claim.sentence_coverage, claim.together, claim.torn, claim.wording,
    claim.links, claim.missing, claim.new_share, claim.new_nouns, entailment.entailed, entailment.contradicted]
nodes:
  rouge_2.lemmas:
    cuts: [0.042575, 0.1127, 0.183505, 0.25357, 0.33908, 0.40825, 0.507575, 0.60435, 0.780195]
    if_right:
    - [0.05115, 0.061665, 0.072562, 0.12181, 0.12893, 0.10741, 0.174681, 0.091926, 0.11224, 0.077626]
    if_wrong:
    - [0.140718, 0.12507, 0.12607, 0.13516, 0.13146, 0.094116, 0.10903, 0.060914, 0.048414, 0.029048]
  entailment.entailed:
    parent: rouge_2.lemmas
    cuts: [0.001685, 0.005435, 0.018285, 0.07513, 0.260395, 0.75393, 0.95893, 0.987195, 0.994935]
    if_right:
    - [0.084855, 0.059236, 0.076961, 0.13378, 0.15646, 0.222411, 0.10099, 0.11306, 0.022672, 0.029575]
    - [0.04197, 0.068056, 0.095124, 0.077123, 0.14189, 0.14201, 0.1373, 0.201497, 0.041519, 0.053511]
    - [0.073667, 0.04012, 0.075648, 0.096087, 0.16674, 0.15181, 0.182237, 0.099419, 0.089488, 0.024784]
    - [0.043955, 0.06604, 0.064652, 0.045152, 0.067559, 0.19581, 0.15116, 0.062124, 0.089739, 0.213809]
    - [0.043974, 0.042073, 0.083305, 0.076945, 0.15605, 0.184968, 0.07104, 0.18472, 0.082192, 0.074733]
    - [0.049422, 0.053006, 0.024407, 0.09502, 0.092708, 0.122, 0.086547, 0.277234, 0.17847, 0.021186]
    - [0.033743, 0.047087, 0.063609, 0.144512, 0.065479, 0.14034, 0.10555, 0.13664, 0.12732, 0.13572]
    - [0.066834, 0.053512, 0.093095, 0.055506, 0.11432, 0.15604, 0.20445, 0.12674, 0.027253, 0.10225]
    - [0.031049, 0.027082, 0.03911, 0.013452, 0.14962, 0.062969, 0.1666, 0.14776, 0.070553, 0.291805]
    - [0.014853, 0.019552, 0.072986, 0.07345, 0.034066, 0.017169, 0.20031, 0.02317, 0.26205, 0.282394]
    if_wrong:
    - [0.2998892, 0.15798, 0.12915, 0.12914, 0.11834, 0.095497, 0.033171, 0.029004, 0.0039144, 0.0039144]
    - [0.17038, 0.2110238, 0.18782, 0.088652, 0.12935, 0.074382, 0.055674, 0.064588, 0.0090651, 0.0090651]
    - [0.2775926, 0.1169, 0.14209, 0.10636, 0.14818, 0.078469, 0.073825, 0.032229, 0.020003, 0.0043514]
    - [0.19248, 0.226504, 0.14477, 0.060343, 0.073418, 0.12536, 0.076811, 0.025585, 0.025809, 0.04892]
    - [0.173282, 0.13161, 0.17243, 0.096326, 0.161, 0.11394, 0.035201, 0.07518, 0.023675, 0.017356]
    - [0.2058197, 0.17721, 0.0546, 0.13001, 0.10572, 0.084003, 0.048477, 0.12898, 0.059428, 0.0057523]
    - [0.1336, 0.15148, 0.13857, 0.194873, 0.074471, 0.097534, 0.060392, 0.065715, 0.044351, 0.039014]
    - [0.2183203, 0.1438, 0.1715, 0.06407, 0.11268, 0.095161, 0.10391, 0.05482, 0.0086437, 0.027095]
    - [0.13957, 0.1012, 0.10123, 0.022041, 0.211533, 0.055651, 0.12398, 0.094556, 0.033449, 0.11679]
    - [0.069349, 0.076771, 0.200811, 0.12942, 0.052397, 0.016701, 0.16599, 0.016701, 0.14157, 0.13029]
  claim.sentence_coverage:
    cuts: [0.23909, 0.33194, 0.3949, 0.461035, 0.52446, 0.601725, 0.683655, 0.781385, 0.916775]
    if_right:
    - [0.10987, 0.11727, 0.11473, 0.10469, 0.11396, 0.120456, 0.10111, 0.10886, 0.076527, 0.032527]
    if_wrong:
    - [0.1354, 0.144517, 0.13294, 0.11769, 0.11135, 0.11207, 0.093512, 0.083527, 0.048415, 0.020579]
  claim.torn:
    cuts: [0.020835, 0.145505, 0.226495, 0.34058, 0.404545, 0.511905, 0.585785, 0.76389]
    if_right:
    - [0.17213, 0.079853, 0.08466, 0.190319, 0.075169, 0.15126, 0.029139, 0.11677, 0.1007]
    if_wrong:
    - [0.1601, 0.054988, 0.0705, 0.190471, 0.074844, 0.16146, 0.030977, 0.12631, 0.13035]
  claim.new_share:
    parent: claim.torn
    cuts: [0.01111, 0.093385, 0.14174, 0.20349, 0.2715, 0.358055, 0.48357]
    if_right:
    - [0.23403, 0.066413, 0.094172, 0.10887, 0.072953, 0.069247, 0.10246, 0.251855]
    - [0.429075, 0.11074, 0.20048, 0.04148, 0.11573, 0.050048, 0.023666, 0.028781]
    - [0.329307, 0.13121, 0.15799, 0.1182, 0.10817, 0.086783, 0.042431, 0.025909]
    - [0.375475, 0.11679, 0.096393, 0.15629, 0.04848, 0.090726, 0.072212, 0.043634]
    - [0.262478, 0.16313, 0.16796, 0.20248, 0.10816, 0.033785, 0.039375, 0.022632]
    - [0.257196, 0.10498, 0.10455, 0.10456, 0.10883, 0.1129, 0.14803, 0.058954]
    - [0.1792, 0.230209, 0.079846, 0.12446, 0.07546, 0.22295, 0.073415, 0.01446]
    - [0.16612, 0.098915, 0.12649, 0.07034, 0.181124, 0.1488, 0.11446, 0.093751]
    - [0.11043, 0.0099569, 0.046889, 0.05991, 0.10315, 0.16114, 0.22111, 0.2874141]
    if_wrong:
    - [0.11785, 0.043836, 0.065977, 0.099254, 0.081203, 0.088624, 0.14035, 0.362906]
    - [0.313467, 0.10176, 0.19165, 0.050552, 0.16867, 0.082122, 0.040721, 0.051058]
    - [0.233631, 0.11419, 0.14133, 0.13315, 0.14392, 0.12835, 0.065002, 0.040427]
    - [0.280919, 0.10353, 0.086366, 0.17332, 0.062405, 0.12755, 0.10336, 0.06255]
    - [0.20813, 0.14865, 0.15241, 0.223984, 0.13676, 0.045933, 0.053687, 0.030446]
    - [0.199284, 0.091002, 0.089081, 0.10717, 0.1258, 0.13841, 0.1796, 0.069653]
    - [0.14481, 0.20361, 0.068676, 0.12738, 0.086154, 0.266974, 0.086063, 0.016333]
    - [0.13631, 0.087173, 0.10742, 0.070417, 0.200344, 0.171, 0.12758, 0.099756]
    - [0.093208, 0.0087904, 0.039379, 0.058537, 0.1099, 0.17595, 0.23111, 0.2831256]
  entailment.contradicted:
    cuts: [0.000665, 0.001085, 0.001715, 0.002885, 0.00513, 0.010705, 0.030185, 0.148185, 0.872295]
    if_right:
    - [0.168464, 0.11316, 0.10358, 0.091627, 0.083934, 0.088814, 0.076242, 0.073904, 0.082965, 0.11731]
    if_wrong:
    - [0.081867, 0.064858, 0.06932, 0.071614, 0.065602, 0.082164, 0.092495, 0.10548, 0.14114, 0.22546]
