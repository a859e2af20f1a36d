# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.5
sure: {below: 0.102}
prior: 0.403383
node_count: 6
join:
  start: 0.3
  weakest: {log_odds: 0.29, claim.new_nouns: -0.66, claim.new_share: -1.04, entailment.entailed: 0.31}
  mean: {claim.new_nouns: -0.86, claim.new_share: -0.77, entailment.contradicted: -1.32, entailment.entailed: 1.96}
  outweighs: [denied, other-name-stated, other-value-stated, statement-of-something-else, statement-only-entertained]
  sure: {below: 0.168, above: 0.943}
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
    classifier.folds: '5', lexicon: 5c6f74763240, particles: cf1cbb66a638, patterns: f0cd7bc70a57, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 4472e6b86a51, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: 08a5effdb5b0, words.opposite: d182a53f29f3,
    polarity.negations: ef61ff931444, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638,
    neural.reader.longest_answer: '30', neural.reader.model: tinyroberta-squad2, neural.reader.revision: 12b287c9df67,
    neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction, neural.entailment.characters: '600',
    neural.entailment.passage: '1000', neural.entailment.reads: '{''I'': ''you'', ''I am'': ''you are'',
      "I''m": "you''re", ''I was'': ''you were'', ''me'': ''you'', ''my'': ''your'', ''myself'': ''yourself''}',
    neural.entailment.model: DeBERTa-v3-base-mnli-fever-anli, neural.entailment.revision: 6f5cf0a2b59c}
  features: [rouge_2.lemmas, claim.coverage, claim.sentence_coverage, claim.wording, claim.links, claim.missing,
    claim.new_share, claim.new_nouns, entailment.entailed, entailment.contradicted]
nodes:
  rouge_2.lemmas:
    cuts: [0.042575, 0.1127, 0.183505, 0.25357, 0.33908, 0.40825, 0.507575, 0.60435, 0.780195]
    if_right:
    - [0.058149, 0.06877, 0.080693, 0.13107, 0.1315, 0.10512, 0.163398, 0.083541, 0.10356, 0.074199]
    if_wrong:
    - [0.140718, 0.12507, 0.12607, 0.13516, 0.13146, 0.094116, 0.10903, 0.060914, 0.048414, 0.029048]
  entailment.entailed:
    parent: rouge_2.lemmas
    cuts: [0.001685, 0.005435, 0.018555, 0.07513, 0.261305, 0.762585, 0.959195, 0.987335, 0.994945]
    if_right:
    - [0.086059, 0.059626, 0.078629, 0.1315, 0.15401, 0.223405, 0.10099, 0.11209, 0.023415, 0.030276]
    - [0.042519, 0.068473, 0.094158, 0.078407, 0.13988, 0.15194, 0.12609, 0.200448, 0.043051, 0.055034]
    - [0.07406, 0.040084, 0.074404, 0.09713, 0.16354, 0.15214, 0.182039, 0.098596, 0.092563, 0.025444]
    - [0.044105, 0.065896, 0.06355, 0.045643, 0.077893, 0.17638, 0.15129, 0.061769, 0.093121, 0.220353]
    - [0.043903, 0.041799, 0.081583, 0.077548, 0.1528, 0.185303, 0.07103, 0.18361, 0.085323, 0.077101]
    - [0.04898, 0.052309, 0.023758, 0.095244, 0.090342, 0.12171, 0.086228, 0.274758, 0.18485, 0.021821]
    - [0.033791, 0.046981, 0.062642, 0.14665, 0.064637, 0.14192, 0.10667, 0.175053, 0.079606, 0.14205]
    - [0.066144, 0.052801, 0.090719, 0.055768, 0.1118, 0.15644, 0.204946, 0.12654, 0.028472, 0.10637]
    - [0.030309, 0.026372, 0.037633, 0.013352, 0.14465, 0.062437, 0.16527, 0.14608, 0.073021, 0.300876]
    - [0.014284, 0.018769, 0.069278, 0.071969, 0.03253, 0.016826, 0.19654, 0.022669, 0.26859, 0.288545]
    if_wrong:
    - [0.2998992, 0.15798, 0.13332, 0.12496, 0.11834, 0.095497, 0.033171, 0.029004, 0.0039144, 0.0039144]
    - [0.17038, 0.2110228, 0.18782, 0.088652, 0.12935, 0.079063, 0.050994, 0.064588, 0.0090651, 0.0090651]
    - [0.2775926, 0.1169, 0.14209, 0.10636, 0.14818, 0.078469, 0.073825, 0.032229, 0.020003, 0.0043514]
    - [0.19248, 0.226505, 0.14477, 0.060343, 0.086247, 0.11253, 0.076811, 0.025585, 0.025809, 0.04892]
    - [0.173282, 0.13161, 0.17243, 0.096326, 0.161, 0.11394, 0.035201, 0.07518, 0.023675, 0.017356]
    - [0.2058197, 0.17721, 0.0546, 0.13001, 0.10572, 0.084003, 0.048477, 0.12898, 0.059428, 0.0057523]
    - [0.1336, 0.15148, 0.13857, 0.194873, 0.074471, 0.097534, 0.060392, 0.083702, 0.026364, 0.039014]
    - [0.2183203, 0.1438, 0.1715, 0.06407, 0.11268, 0.095161, 0.10391, 0.05482, 0.0086437, 0.027095]
    - [0.13957, 0.1012, 0.10123, 0.022041, 0.211533, 0.055651, 0.12398, 0.094556, 0.033449, 0.11679]
    - [0.069349, 0.076771, 0.200811, 0.12942, 0.052397, 0.016701, 0.16599, 0.016701, 0.14157, 0.13029]
  claim.sentence_coverage:
    cuts: [0.23814, 0.33194, 0.3949, 0.45862, 0.524025, 0.601725, 0.68343, 0.781385, 0.916775]
    if_right:
    - [0.1094, 0.11575, 0.11273, 0.10351, 0.11492, 0.118456, 0.10278, 0.10865, 0.082559, 0.031245]
    if_wrong:
    - [0.13602, 0.143898, 0.13352, 0.11592, 0.11312, 0.11149, 0.094702, 0.082336, 0.050215, 0.018779]
  claim.wording:
    cuts: [0.01852, 0.093075, 0.17157, 0.258335, 0.343135, 0.41886, 0.511905, 0.67544, 0.83974]
    if_right:
    - [0.186559, 0.033563, 0.122, 0.13161, 0.11481, 0.078718, 0.11296, 0.1128, 0.07295, 0.03403]
    if_wrong:
    - [0.224714, 0.038986, 0.14171, 0.13858, 0.11765, 0.074758, 0.099127, 0.088812, 0.053161, 0.022502]
  claim.new_share:
    cuts: [0.01111, 0.094045, 0.14174, 0.204315, 0.2715, 0.358055, 0.484835]
    if_right:
    - [0.251468, 0.096892, 0.11012, 0.10935, 0.10199, 0.10609, 0.10963, 0.11446]
    if_wrong:
    - [0.186521, 0.083753, 0.095186, 0.11528, 0.11892, 0.12863, 0.13293, 0.13878]
  entailment.contradicted:
    cuts: [0.000665, 0.001075, 0.001715, 0.002885, 0.005105, 0.010645, 0.030135, 0.148185, 0.870095]
    if_right:
    - [0.172749, 0.11119, 0.10551, 0.090904, 0.082499, 0.087883, 0.07666, 0.073549, 0.082876, 0.11618]
    if_wrong:
    - [0.081867, 0.061837, 0.072341, 0.071614, 0.064992, 0.082774, 0.092495, 0.10548, 0.13992, 0.22668]
