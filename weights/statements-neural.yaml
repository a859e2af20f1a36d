# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.5004
sure: {below: 0.088}
prior: 0.414274
node_count: 5
join:
  start: 0.18
  weakest: {log_odds: 0.19, claim.new_nouns: -0.98, claim.new_share: -0.03}
  mean: {claim.new_nouns: -1.7, entailment.contradicted: -1.31, entailment.entailed: 1.82}
  outweighs: [denied, other-name-stated, other-value-stated, statement-of-something-else, statement-only-entertained]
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
    classifier.keep: 'neural, syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name,
      kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment', classifier.most_features: '25',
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
    polarity.negations: ef61ff931444, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638,
    neural.reader.longest_answer: '30', neural.reader.model: tinyroberta-squad2, neural.reader.revision: 12b287c9df67,
    neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction, neural.entailment.characters: '600',
    neural.entailment.passage: '1000', neural.entailment.reads: '{''I'': ''you'', ''I am'': ''you are'',
      "I''m": "you''re", ''I was'': ''you were'', ''me'': ''you'', ''my'': ''your'', ''myself'': ''yourself''}',
    neural.entailment.model: DeBERTa-v3-base-mnli-fever-anli, neural.entailment.revision: 6f5cf0a2b59c}
  features: [rouge_2.lemmas, claim.coverage, claim.sentence_coverage, claim.wording, claim.links, claim.missing,
    claim.new_share, claim.new_nouns, context.cohesion, entailment.entailed, entailment.contradicted]
nodes:
  rouge_2.lemmas:
    cuts: [0.042575, 0.1127, 0.183505, 0.25357, 0.33908, 0.40825, 0.507575, 0.60435, 0.780195]
    if_right:
    - [0.051209, 0.060193, 0.072818, 0.11871, 0.12623, 0.10481, 0.170867, 0.091283, 0.11873, 0.08515]
    if_wrong:
    - [0.140718, 0.12507, 0.12607, 0.13516, 0.13146, 0.094116, 0.10903, 0.060914, 0.048414, 0.029048]
  entailment.entailed:
    parent: rouge_2.lemmas
    cuts: [0.001735, 0.00547, 0.018935, 0.075675, 0.252695, 0.75932, 0.959175, 0.987115, 0.994935]
    if_right:
    - [0.087384, 0.048542, 0.091324, 0.1496, 0.14082, 0.222689, 0.098226, 0.10892, 0.02239, 0.030105]
    - [0.044798, 0.078576, 0.08586, 0.089891, 0.15271, 0.1234, 0.12623, 0.20019, 0.042254, 0.056091]
    - [0.078369, 0.037743, 0.07881, 0.099149, 0.1697, 0.14701, 0.178666, 0.096409, 0.088825, 0.025319]
    - [0.047498, 0.065512, 0.07911, 0.037767, 0.083086, 0.174943, 0.1608, 0.051324, 0.14313, 0.15683]
    - [0.046767, 0.044983, 0.082878, 0.08024, 0.16024, 0.180429, 0.087817, 0.15847, 0.081775, 0.076401]
    - [0.053825, 0.052586, 0.024756, 0.098346, 0.078229, 0.14343, 0.084529, 0.267204, 0.17568, 0.021415]
    - [0.036157, 0.048997, 0.065281, 0.13728, 0.083656, 0.137, 0.073028, 0.205449, 0.075052, 0.1381]
    - [0.071638, 0.062812, 0.085149, 0.057968, 0.11731, 0.15179, 0.200576, 0.12253, 0.026867, 0.10336]
    - [0.027502, 0.034065, 0.039547, 0.013848, 0.12384, 0.10186, 0.16082, 0.14047, 0.068353, 0.289695]
    - [0.01602, 0.020439, 0.075096, 0.076892, 0.034997, 0.016698, 0.19624, 0.022339, 0.25731, 0.283969]
    if_wrong:
    - [0.2998912, 0.12891, 0.15403, 0.14169, 0.1058, 0.099675, 0.033171, 0.029004, 0.0039144, 0.0039144]
    - [0.17038, 0.2342148, 0.16463, 0.098024, 0.1338, 0.065239, 0.050994, 0.064588, 0.0090651, 0.0090651]
    - [0.2820026, 0.10784, 0.14674, 0.10636, 0.14818, 0.078469, 0.073825, 0.032229, 0.020003, 0.0043514]
    - [0.19248, 0.213674, 0.17043, 0.047514, 0.086247, 0.11253, 0.081155, 0.021241, 0.040446, 0.034283]
    - [0.173282, 0.13607, 0.16797, 0.096326, 0.161, 0.11394, 0.044135, 0.066246, 0.023675, 0.017356]
    - [0.2119567, 0.17107, 0.0546, 0.13001, 0.087586, 0.10214, 0.048477, 0.12898, 0.059428, 0.0057523]
    - [0.1336, 0.15148, 0.13857, 0.176886, 0.092458, 0.097534, 0.042404, 0.10169, 0.026364, 0.039014]
    - [0.2183303, 0.16227, 0.15302, 0.06407, 0.11268, 0.095161, 0.10391, 0.05482, 0.0086437, 0.027095]
    - [0.11679, 0.12398, 0.10123, 0.022041, 0.173185, 0.093999, 0.12398, 0.094556, 0.033449, 0.11679]
    - [0.069349, 0.076771, 0.200811, 0.12942, 0.052397, 0.016701, 0.16599, 0.016701, 0.14157, 0.13029]
  claim.sentence_coverage:
    cuts: [0.23814, 0.33194, 0.3949, 0.45862, 0.524025, 0.601725, 0.68343, 0.781385, 0.916775]
    if_right:
    - [0.10468, 0.11075, 0.1097, 0.10157, 0.11519, 0.119232, 0.10498, 0.11339, 0.087257, 0.033251]
    if_wrong:
    - [0.13602, 0.143898, 0.13352, 0.11592, 0.11312, 0.11149, 0.094702, 0.082336, 0.050215, 0.018779]
  claim.new_share:
    cuts: [0.01111, 0.094045, 0.14174, 0.204315, 0.2715, 0.358055, 0.484835]
    if_right:
    - [0.267467, 0.10076, 0.11135, 0.10937, 0.099193, 0.1002, 0.10355, 0.10811]
    if_wrong:
    - [0.186521, 0.083753, 0.095186, 0.11528, 0.11892, 0.12863, 0.13293, 0.13878]
  entailment.contradicted:
    cuts: [0.000665, 0.001085, 0.001725, 0.002905, 0.00513, 0.01057, 0.03056, 0.147605, 0.873855]
    if_right:
    - [0.168346, 0.11479, 0.10652, 0.086284, 0.086667, 0.088882, 0.077973, 0.07099, 0.082688, 0.11686]
    if_wrong:
    - [0.082476, 0.065437, 0.068741, 0.067731, 0.06849, 0.081717, 0.091886, 0.10452, 0.14175, 0.227252]
