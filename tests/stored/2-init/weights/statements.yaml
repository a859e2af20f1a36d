# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 2
method: statements
threshold: 0.556
prior: 0.507222
node_count: 7
trained_on:
  corpora:
  - {file: cited.train.jsonl, pairs: 781, content: 97d41978e8d3}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0, ''proof.grade'': 1.0}', classifier.select: 'true',
    classifier.keep: 'syntactic_similarity, proof.grade, conflict.antonym, conflict.question_negated,
      conflict.missing_name, kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment',
    classifier.most_features: '25', classifier.leave_out: answer.length, classifier.balance_corpora: 'true',
    classifier.folds: '5', lexicon: c9b167ae30e3, particles: cf1cbb66a638, patterns: 56551a1f8d3f, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 9cb37cd6129e, semantic.importance: 30309d25a4ae,
    semantic.thesaurus: cd0ac93be30c, semantic.synonyms: b4f1e3e4f68f, semantic.antonyms: d182a53f29f3,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.negation: ce568f3ed2b2, semantic.special.not_negation: 17a7f4e4cf6b,
    semantic.special.pronoun: 5bda3254a935, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc, semantic.special.doer: e583609d44d7}
  features: [rouge_2.lemmas, rouge_3.lemmas, rouge_s2.content, claim.coverage, claim.sentence_coverage,
    claim.wording, claim.links, claim.missing_qualifier, claim.missing]
nodes:
  rouge_3.lemmas:
    cuts: [0.01, 0.05635, 0.101725, 0.17752, 0.289915, 0.449495, 0.70185]
    if_right:
    - [0.434484, 0.079638, 0.133, 0.10774, 0.10481, 0.061016, 0.061021, 0.018291]
    if_wrong:
    - [0.497396, 0.079221, 0.13377, 0.1026, 0.084416, 0.048052, 0.042857, 0.011688]
  claim.missing_qualifier:
    parent: rouge_3.lemmas
    cuts: [0.0625, 0.366665, 0.535715, 0.775, 0.92857]
    if_right:
    - [0.311772, 0.098742, 0.1296, 0.13617, 0.052056, 0.27166]
    - [0.2335, 0.043284, 0.250505, 0.16528, 0.075891, 0.23154]
    - [0.346835, 0.1682, 0.20513, 0.098783, 0.045062, 0.13599]
    - [0.409108, 0.14678, 0.16792, 0.12217, 0.033182, 0.12084]
    - [0.501249, 0.19851, 0.090347, 0.063062, 0.012462, 0.13437]
    - [0.525944, 0.23868, 0.062474, 0.020052, 0.01966, 0.13319]
    - [0.818586, 0.1061, 0.020052, 0.019033, 0.018523, 0.017706]
    - [0.738335, 0.059045, 0.054902, 0.051345, 0.049582, 0.046791]
    if_wrong:
    - [0.337631, 0.10567, 0.13144, 0.13144, 0.048969, 0.24485]
    - [0.22727, 0.045455, 0.257577, 0.16667, 0.075758, 0.22727]
    - [0.324074, 0.17593, 0.21296, 0.10185, 0.046296, 0.13889]
    - [0.369056, 0.15476, 0.17857, 0.13095, 0.035714, 0.13095]
    - [0.442855, 0.21429, 0.1, 0.071429, 0.014286, 0.15714]
    - [0.452381, 0.2619, 0.071429, 0.02381, 0.02381, 0.16667]
    - [0.763156, 0.13158, 0.026316, 0.026316, 0.026316, 0.026316]
    - [0.642855, 0.071429, 0.071429, 0.071429, 0.071429, 0.071429]
  rouge_s2.content:
    cuts: [0.00926, 0.03813, 0.070805, 0.11438, 0.17157, 0.243005, 0.34058, 0.530555, 0.762125]
    if_right:
    - [0.165742, 0.088289, 0.1201, 0.11749, 0.1436, 0.091454, 0.11357, 0.068997, 0.067115, 0.023643]
    if_wrong:
    - [0.218911, 0.10751, 0.1386, 0.12824, 0.15674, 0.081606, 0.081606, 0.040155, 0.034974, 0.011658]
  claim.coverage:
    cuts: [0.35873, 0.482085, 0.569825, 0.6457, 0.71489, 0.783195, 0.850325, 0.93384, 0.9969]
    if_right:
    - [0.1256, 0.11919, 0.147835, 0.11214, 0.13878, 0.12666, 0.082019, 0.073775, 0.040414, 0.033587]
    if_wrong:
    - [0.16969, 0.13342, 0.15933, 0.1101, 0.12565, 0.1101, 0.066062, 0.060881, 0.034974, 0.029793]
  claim.missing:
    parent: claim.coverage
    cuts: [0.142855, 0.47222, 0.522725, 0.654765, 0.72953, 0.77767, 0.81125, 0.85071, 0.88504]
    if_right:
    - [0.012914, 0.012222, 0.01184, 0.011466, 0.011022, 0.0094698, 0.0086712, 0.1685, 0.26, 0.493895]
    - [0.013891, 0.01331, 0.012985, 0.037999, 0.012283, 0.11715, 0.14759, 0.243422, 0.23567, 0.1657]
    - [0.010921, 0.010593, 0.010408, 0.010225, 0.090029, 0.078764, 0.18763, 0.27402, 0.22657, 0.10084]
    - [0.013445, 0.013201, 0.039188, 0.012924, 0.19134, 0.21396, 0.15887, 0.248648, 0.063579, 0.044845]
    - [0.010575, 0.03154, 0.010478, 0.15663, 0.2391531, 0.23159, 0.21979, 0.084906, 0.0076845, 0.0076534]
    - [0.011016, 0.077612, 0.055643, 0.3016058, 0.21322, 0.19169, 0.10627, 0.025693, 0.008606, 0.0086442]
    - [0.016361, 0.18333, 0.286361, 0.25542, 0.1553, 0.046957, 0.01512, 0.013531, 0.013722, 0.013898]
    - [0.017288, 0.445659, 0.19959, 0.20319, 0.018883, 0.051848, 0.016844, 0.015217, 0.015574, 0.015907]
    - [0.463216, 0.31247, 0.029098, 0.029812, 0.030717, 0.028342, 0.027844, 0.025371, 0.026184, 0.026946]
    - [0.703459, 0.032277, 0.033297, 0.034359, 0.035714, 0.033252, 0.03296, 0.030321, 0.031583, 0.032778]
    if_wrong:
    - [0.0071429, 0.0071429, 0.0071429, 0.0071429, 0.0071429, 0.0071429, 0.0071429, 0.16429, 0.26429,
      0.5214197]
    - [0.0089286, 0.0089286, 0.0089286, 0.026786, 0.0089286, 0.098214, 0.13393, 0.2589256, 0.25893, 0.1875]
    - [0.0075758, 0.0075758, 0.0075758, 0.0075758, 0.068182, 0.068182, 0.17424, 0.2954528, 0.25, 0.11364]
    - [0.010638, 0.010638, 0.031915, 0.010638, 0.15957, 0.20213, 0.15957, 0.287242, 0.074468, 0.053191]
    - [0.009434, 0.028302, 0.009434, 0.14151, 0.21698, 0.235852, 0.23585, 0.10377, 0.009434, 0.009434]
    - [0.010638, 0.074468, 0.053191, 0.287232, 0.20213, 0.20213, 0.11702, 0.031915, 0.010638, 0.010638]
    - [0.016667, 0.18333, 0.283335, 0.25, 0.15, 0.05, 0.016667, 0.016667, 0.016667, 0.016667]
    - [0.017857, 0.446427, 0.19643, 0.19643, 0.017857, 0.053571, 0.017857, 0.017857, 0.017857, 0.017857]
    - [0.472216, 0.30556, 0.027778, 0.027778, 0.027778, 0.027778, 0.027778, 0.027778, 0.027778, 0.027778]
    - [0.71875, 0.03125, 0.03125, 0.03125, 0.03125, 0.03125, 0.03125, 0.03125, 0.03125, 0.03125]
  claim.sentence_coverage:
    cuts: [0.220965, 0.30749, 0.37933, 0.443885, 0.50823, 0.58382, 0.680635, 0.79246, 0.947725]
    if_right:
    - [0.129023, 0.10855, 0.12509, 0.10721, 0.11792, 0.098614, 0.10508, 0.1134, 0.066345, 0.028768]
    if_wrong:
    - [0.161908, 0.13601, 0.15674, 0.12824, 0.12306, 0.079016, 0.084197, 0.081606, 0.034974, 0.014249]
  claim.links:
    cuts: [0.011905, 0.08452, 0.145505, 0.224745, 0.31625, 0.43095, 0.57519, 0.792855]
    if_right:
    - [0.276861, 0.11265, 0.13741, 0.12503, 0.10495, 0.092675, 0.067623, 0.067623, 0.015178]
    if_wrong:
    - [0.3281449, 0.11803, 0.14397, 0.131, 0.10246, 0.071336, 0.04799, 0.04799, 0.0090791]
