# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 2
method: combined
threshold: 0.3784
prior: 0.151785
node_count: 95
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1919, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 1973, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 1959, content: c3965b01dc97}
  - {file: xquad-en.train.xml, pairs: 1977, content: 14e91827d183}
  settings: {parser: de_core_news_sm, stemmer: german, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: '', classifier.balance_corpora: 'true',
    classifier.folds: '5', lexicon: 48d098e0ffa2, particles: c6fdd16481b2, patterns: e63b275ba6e6, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: d5aaee5866d4, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.7', semantic.matching.shared_part: '0.5', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '4', semantic.matching.normalise: 'no_umlauts,
      number', semantic.matching.any_form: 'true', semantic.kinds: 19c70813225b, semantic.importance: ab021f886fe8,
    semantic.thesaurus: 1d8fc6ceb1f9, semantic.synonyms: 2af4b252a8b3, semantic.antonyms: bcab7340b863,
    semantic.roles: 602e0be3ddc8, semantic.constructions: f6462a1482e4, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 7109131b0e01, semantic.special.number: 04be94141a32,
    semantic.special.noun: a9a3ac9fd370, semantic.special.verb: 126a6bd6b694, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: 91c84dea4a7e, semantic.special.negation: 55519953f845, semantic.special.not_negation: 09655c1a9eb9,
    semantic.special.pronoun: 33fb84cd4922, semantic.special.plural: 3f4a72dab83b, semantic.special.pause: 9f3bf8736811,
    semantic.special.bound: 5f2174abfaf0, semantic.special.loose_end: 3eaffc480dc3, semantic.special.doer: cf1cbb66a638}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.mismatch,
    kind.unasked, kind.open_question, kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
    kind.instance, kind.other_instance, kind.plural, kind.named, kind.alone, kind.foremost, answer.in_text,
    answer.absent, answer.repeats_question, answer.head_repeats, answer.length, answer.one_phrase, answer.cuts_name,
    answer.cuts_phrase, answer.loose_end, answer.closed, answer.names, answer.verbs, answer.nominal, answer.modifier,
    answer.fragment, answer.doer, place.coverage, place.sentence_coverage, place.sentence_lead, place.stretch_coverage,
    place.elsewhere, place.matched, place.missing, place.wording, place.word_nearness, place.tree_nearness,
    place.nearest, place.verb_nearness, place.tightness, place.direct, place.surroundings, place.next_word,
    place.same_side, place.left_context, place.right_context, place.word_lead, place.rank, place.tree_lead,
    place.main_clause, role.answer_edges, role.question_edges, role.same_role, role.taken, role.swapped,
    role.paths, role.distances, role.anchor, role.preposition, conflict.missing_name, conflict.missing_number,
    conflict.missing_verb, conflict.missing_qualifier, conflict.other_number, conflict.other_word, conflict.other_name,
    conflict.other_filler, conflict.other_topic, conflict.antonym, conflict.question_negated, conflict.text_negated,
    conflict.contradiction, values.other_value, values.missing_value, values.other_measure, values.other_name,
    values.other_word, values.absent, values.unaccounted, values.missing_member, values.stray_member,
    values.negated, values.question_value, values.question_name, proof.proved, proof.contradicted, proof.unsupported,
    proof.grade, proof.links, proof.found, proof.denied, proof.entertained, proof.other, proof.unlike,
    proof.qualifier, proof.unqualified, proof.unsure, proof.conflict, proof.rival, proof.displaced, proof.answer_link,
    proof.answer_role, proof.reach, proof.lead]
nodes:
  simple_matching.tokens:
    cuts: [0.236695, 0.34058, 0.403705, 0.455845, 0.53137, 0.60435, 0.672045, 0.77098, 0.86812]
    if_right:
    - [0.10903, 0.144127, 0.09399, 0.082202, 0.12303, 0.12661, 0.096503, 0.089585, 0.07345, 0.061473]
    if_wrong:
    - [0.1328, 0.175548, 0.11448, 0.09372, 0.10972, 0.11291, 0.078409, 0.072788, 0.059678, 0.049947]
  syntactic_similarity:
    cuts: [0.193495, 0.268825, 0.33526, 0.407495, 0.48071, 0.56258, 0.6493, 0.744435, 0.895555]
    if_right:
    - [0.10744, 0.10898, 0.11354, 0.114986, 0.1142, 0.11015, 0.10094, 0.08869, 0.077027, 0.064047]
    if_wrong:
    - [0.137006, 0.13443, 0.12736, 0.12476, 0.11207, 0.099153, 0.084523, 0.071831, 0.06034, 0.048527]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.010558, 0.068994, 0.466858, 0.13419, 0.3194]
    if_wrong:
    - [0.045951, 0.13792, 0.576449, 0.12971, 0.10997]
  kind.strict_fit:
    cuts: [0.375, 0.625, 0.875]
    if_right:
    - [0.064579, 0.846839, 0.02072, 0.067862]
    if_wrong:
    - [0.06587, 0.863768, 0.021134, 0.049228]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.914333, 0.085667]
    if_wrong:
    - [0.934116, 0.065884]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.9663, 0.0337]
    if_wrong:
    - [0.88605, 0.11395]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.22149, 0.77851]
    if_wrong:
    - [0.42337, 0.57663]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.4897, 0.5103]
    if_wrong:
    - [0.45489, 0.54511]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.963558, 0.036442]
    if_wrong:
    - [0.9915428, 0.0084572]
  kind.focus_nearby:
    cuts: [0.00267, 0.455055]
    if_right:
    - [0.854266, 0.09983, 0.045904]
    if_wrong:
    - [0.856609, 0.1001, 0.043291]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.983572, 0.016428]
    if_wrong:
    - [0.992452, 0.007548]
  kind.instance:
    cuts: [0.5]
    if_right:
    - [0.9966336, 0.0033664]
    if_wrong:
    - [0.9966336, 0.0033664]
  kind.other_instance:
    cuts: [0.5]
    if_right:
    - [0.99967322, 0.00032678]
    if_wrong:
    - [0.99967322, 0.00032678]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.028085, 0.934039, 0.037876]
    if_wrong:
    - [0.054948, 0.925648, 0.019404]
  kind.named:
    cuts: [0.00267, 0.659675]
    if_right:
    - [0.819327, 0.11276, 0.067913]
    if_wrong:
    - [0.851788, 0.11723, 0.030982]
  kind.alone:
    cuts: [0.095455, 0.118055, 0.154765, 0.225, 0.416665, 0.75]
    if_right:
    - [0.10305, 0.070374, 0.090432, 0.090021, 0.1942, 0.13582, 0.316103]
    if_wrong:
    - [0.14106, 0.092779, 0.11922, 0.10716, 0.17295, 0.11025, 0.256581]
  kind.foremost:
    cuts: [0.126985, 0.17143, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00032647, 0.00010951, 0.0012147, 0.0082206, 0.60368372, 0.080505, 0.30594]
    if_wrong:
    - [0.00032705, 0.00010961, 0.0012147, 0.0082206, 0.60368304, 0.080505, 0.30594]
  answer.repeats_question:
    cuts: [0.03846, 0.354165]
    if_right:
    - [0.907049, 0.031572, 0.061379]
    if_wrong:
    - [0.860677, 0.036093, 0.10323]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.945959, 0.054041]
    if_wrong:
    - [0.902458, 0.097542]
  answer.one_phrase:
    cuts: [0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.0008797, 0.0020591, 0.0058489, 0.051505, 0.9397073]
    if_wrong:
    - [0.0010041, 0.0022845, 0.006228, 0.051467, 0.9390164]
  answer.cuts_name:
    cuts: [0.5]
    if_right:
    - [0.970255, 0.029745]
    if_wrong:
    - [0.961677, 0.038323]
  answer.cuts_phrase:
    cuts: [0.5]
    if_right:
    - [0.85911, 0.14089]
    if_wrong:
    - [0.79556, 0.20444]
  answer.loose_end:
    cuts: [0.5]
    if_right:
    - [0.997706, 0.002294]
    if_wrong:
    - [0.997706, 0.002294]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.53471, 0.46529]
    if_wrong:
    - [0.56755, 0.43245]
  answer.names:
    cuts: [0.041665, 0.944445]
    if_right:
    - [0.713444, 0.081086, 0.20547]
    if_wrong:
    - [0.720922, 0.076428, 0.20265]
  answer.verbs:
    cuts: [0.045455]
    if_right:
    - [0.925627, 0.074373]
    if_wrong:
    - [0.942015, 0.057985]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.14178, 0.85822]
    if_wrong:
    - [0.17721, 0.82279]
  answer.modifier:
    cuts: [0.5]
    if_right:
    - [0.87938, 0.12062]
    if_wrong:
    - [0.85363, 0.14637]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7472707, 0.20982, 0.040218, 0.0026913]
    if_wrong:
    - [0.7440737, 0.20892, 0.044058, 0.0029483]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.948868, 0.051132]
    if_wrong:
    - [0.948868, 0.051132]
  place.coverage:
    cuts: [0.02155, 0.14726, 0.227335, 0.32192, 0.419695, 0.535805, 0.655935, 0.789865, 0.96408]
    if_right:
    - [0.176747, 0.095423, 0.13472, 0.12606, 0.11881, 0.099445, 0.077482, 0.064907, 0.052144, 0.054262]
    if_wrong:
    - [0.179202, 0.096752, 0.1366, 0.12673, 0.11944, 0.097456, 0.075933, 0.063609, 0.051101, 0.053177]
  place.sentence_coverage:
    cuts: [0.02155, 0.139415, 0.21751, 0.300495, 0.4005, 0.51342, 0.63663, 0.771415, 0.956825]
    if_right:
    - [0.189608, 0.08666, 0.13538, 0.12224, 0.12406, 0.098369, 0.080811, 0.063052, 0.049646, 0.050174]
    if_wrong:
    - [0.191042, 0.087317, 0.13641, 0.12317, 0.125, 0.096933, 0.079632, 0.062132, 0.048922, 0.049442]
  place.sentence_lead:
    cuts: [0.507545, 0.97464]
    if_right:
    - [0.21811, 0.019792, 0.762098]
    if_wrong:
    - [0.21811, 0.019792, 0.762098]
  place.stretch_coverage:
    cuts: [0.013335, 0.0714, 0.156385, 0.22864, 0.34015, 0.486045, 0.69732]
    if_right:
    - [0.4259531, 0.0083919, 0.11252, 0.11314, 0.1156, 0.09666, 0.080225, 0.04751]
    if_wrong:
    - [0.4847427, 0.0095503, 0.12806, 0.10918, 0.10181, 0.082957, 0.054051, 0.029649]
  place.elsewhere:
    cuts: [0.005475]
    if_right:
    - [0.931919, 0.068081]
    if_wrong:
    - [0.953707, 0.046293]
  place.matched:
    cuts: [0.109375, 0.412985, 0.50051, 0.58613, 0.643495, 0.694185, 0.737085, 0.777955, 0.815775]
    if_right:
    - [0.167204, 0.074214, 0.16615, 0.053359, 0.11688, 0.079776, 0.10179, 0.087623, 0.079906, 0.073098]
    if_wrong:
    - [0.19104, 0.084796, 0.18984, 0.060967, 0.13355, 0.081133, 0.096128, 0.066518, 0.054032, 0.041996]
  place.missing:
    cuts: [0.083335, 0.4281, 0.511905, 0.622505, 0.649015, 0.725975, 0.75305, 0.793795, 0.82905]
    if_right:
    - [0.10614, 0.021268, 0.12279, 0.046326, 0.096874, 0.12838, 0.10592, 0.154322, 0.11483, 0.10315]
    if_wrong:
    - [0.10261, 0.02056, 0.1187, 0.044785, 0.093651, 0.12411, 0.10239, 0.149194, 0.11101, 0.13299]
  place.wording:
    cuts: [0.035715, 0.174245, 0.261365, 0.414285, 0.6125]
    if_right:
    - [0.684124, 0.059114, 0.082772, 0.072271, 0.063022, 0.038697]
    if_wrong:
    - [0.684124, 0.059114, 0.082772, 0.072271, 0.063022, 0.038697]
  place.word_nearness:
    cuts: [1.0e-05, 0.01335, 0.05189, 0.09202, 0.1368, 0.188985, 0.246575, 0.3331, 0.45622]
    if_right:
    - [0.201546, 0.058396, 0.12551, 0.11928, 0.11484, 0.1153, 0.10252, 0.078655, 0.0548, 0.029153]
    if_wrong:
    - [0.213983, 0.062003, 0.13326, 0.12665, 0.12194, 0.11076, 0.095346, 0.065812, 0.045853, 0.024393]
  place.tree_nearness:
    cuts: [0.00089, 0.02446, 0.06031, 0.094355, 0.132135, 0.17335, 0.22647, 0.293965, 0.394735]
    if_right:
    - [0.228874, 0.046407, 0.13572, 0.12804, 0.12657, 0.10881, 0.088364, 0.06428, 0.044836, 0.028099]
    if_wrong:
    - [0.228874, 0.046407, 0.13572, 0.12804, 0.12657, 0.10881, 0.088364, 0.06428, 0.044836, 0.028099]
  place.nearest:
    cuts: [0.00404, 0.113765, 0.251135, 0.351775, 0.422355, 0.50227, 0.600445, 0.714055, 0.871075]
    if_right:
    - [0.21004, 0.042798, 0.16018, 0.078143, 0.11756, 0.1447, 0.064361, 0.10322, 0.046619, 0.032379]
    if_wrong:
    - [0.228877, 0.046636, 0.17454, 0.085152, 0.10788, 0.13279, 0.059062, 0.094725, 0.041509, 0.028829]
  place.verb_nearness:
    cuts: [0.001585, 0.25055, 0.50227]
    if_right:
    - [0.794615, 0.089127, 0.07084, 0.045418]
    if_wrong:
    - [0.808295, 0.08319, 0.066122, 0.042393]
  place.tightness:
    cuts: [0.00402, 0.10513, 0.205755, 0.267575, 0.328205, 0.382975, 0.442985, 0.50004, 0.600875]
    if_right:
    - [0.229308, 0.042854, 0.12307, 0.11274, 0.096627, 0.092496, 0.08053, 0.090729, 0.054471, 0.077175]
    if_wrong:
    - [0.229308, 0.042854, 0.12307, 0.11274, 0.096627, 0.092496, 0.08053, 0.090729, 0.054471, 0.077175]
  place.direct:
    cuts: [0.00021, 0.011325, 0.040555, 0.077215, 0.12277, 0.179755, 0.2635, 0.397685, 0.62132]
    if_right:
    - [0.221382, 0.044569, 0.1316, 0.12579, 0.11749, 0.10903, 0.097462, 0.074185, 0.054395, 0.024097]
    if_wrong:
    - [0.228866, 0.046078, 0.13606, 0.13005, 0.12146, 0.11273, 0.097413, 0.064077, 0.046527, 0.016739]
  place.surroundings:
    cuts: [0.055555, 0.267855, 0.354165, 0.535715, 0.69048]
    if_right:
    - [0.571883, 0.14185, 0.10025, 0.10375, 0.042194, 0.040073]
    if_wrong:
    - [0.649682, 0.14696, 0.079865, 0.075299, 0.027706, 0.020488]
  place.next_word:
    cuts: [0.008065, 0.051315, 0.095455, 0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.206876, 0.063342, 0.12948, 0.13455, 0.11821, 0.074285, 0.10117, 0.1036, 0.068487]
    if_wrong:
    - [0.21401, 0.065525, 0.13394, 0.13159, 0.11561, 0.072651, 0.098946, 0.10132, 0.066408]
  place.same_side:
    cuts: [0.041665, 0.522725, 0.76389, 0.95]
    if_right:
    - [0.4508032, 0.11738, 0.053465, 0.0095218, 0.36883]
    if_wrong:
    - [0.4969093, 0.12938, 0.053134, 0.0090867, 0.31149]
  place.left_context:
    cuts: [0.25]
    if_right:
    - [0.971392, 0.028608]
    if_wrong:
    - [0.971392, 0.028608]
  place.right_context:
    cuts: [0.25]
    if_right:
    - [0.972789, 0.027211]
    if_wrong:
    - [0.979074, 0.020926]
  place.word_lead:
    cuts: [7.0e-05, 0.09862, 0.260955, 0.365145, 0.438665, 0.52422, 0.65076, 0.999205]
    if_right:
    - [0.19954, 0.061471, 0.116, 0.11605, 0.089363, 0.085098, 0.067209, 0.029668, 0.235601]
    if_wrong:
    - [0.214004, 0.065928, 0.12441, 0.12215, 0.094055, 0.089566, 0.067483, 0.024874, 0.19753]
  place.rank:
    cuts: [0.183335, 0.291665, 0.75]
    if_right:
    - [0.13281, 0.096594, 0.21816, 0.552436]
    if_wrong:
    - [0.14906, 0.10842, 0.23599, 0.50653]
  place.tree_lead:
    cuts: [0.0085, 0.181135, 0.310655, 0.38924, 0.45538, 0.50006, 0.627925, 0.96311]
    if_right:
    - [0.18092, 0.035592, 0.1029, 0.096707, 0.082941, 0.11426, 0.083392, 0.036485, 0.266803]
    if_wrong:
    - [0.228896, 0.045032, 0.13019, 0.12236, 0.097179, 0.092281, 0.06126, 0.026802, 0.196]
  place.main_clause:
    cuts: [0.183335, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.16223, 0.10197, 0.18951, 0.23573, 0.288602, 0.021958]
    if_wrong:
    - [0.16227, 0.102, 0.18956, 0.23579, 0.288674, 0.021706]
  role.answer_edges:
    cuts: [0.07143]
    if_right:
    - [0.975194, 0.024806]
    if_wrong:
    - [0.977075, 0.022925]
  role.question_edges:
    cuts: [0.014705, 0.261365, 0.408335, 0.677085]
    if_right:
    - [0.733348, 0.10013, 0.061108, 0.061894, 0.04352]
    if_wrong:
    - [0.733348, 0.10013, 0.061108, 0.061894, 0.04352]
  role.same_role:
    cuts: [0.5]
    if_right:
    - [0.59849, 0.40151]
    if_wrong:
    - [0.59849, 0.40151]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.942151, 0.057849]
    if_wrong:
    - [0.89717, 0.10283]
  role.swapped:
    cuts: [0.5]
    if_right:
    - [0.99923497, 0.00076503]
    if_wrong:
    - [0.99945366, 0.00054634]
  role.paths:
    cuts: [0.00542, 0.06968, 0.114205, 0.17373, 0.252765, 0.370485, 0.560115]
    if_right:
    - [0.364983, 0.099714, 0.11494, 0.10737, 0.098302, 0.10269, 0.077863, 0.034138]
    if_wrong:
    - [0.407928, 0.11145, 0.11766, 0.10992, 0.10064, 0.07507, 0.053761, 0.023571]
  role.distances:
    cuts: [0.007145, 0.040615, 0.11787, 0.18688, 0.25709, 0.33337, 0.422515, 0.544795, 0.71472]
    if_right:
    - [0.237162, 0.023298, 0.12652, 0.12283, 0.11505, 0.10956, 0.087945, 0.082457, 0.065637, 0.029541]
    if_wrong:
    - [0.247264, 0.02429, 0.13191, 0.12806, 0.11995, 0.11423, 0.091692, 0.068612, 0.052251, 0.021741]
  role.anchor:
    cuts: [0.001585, 0.2187, 0.422355, 0.714055]
    if_right:
    - [0.710244, 0.079525, 0.097106, 0.10006, 0.013065]
    if_wrong:
    - [0.7411195, 0.082983, 0.091521, 0.074632, 0.0097445]
  role.preposition:
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.37996, 0.060884, 0.517384, 0.041772]
    if_wrong:
    - [0.40762, 0.065315, 0.48802, 0.039045]
  conflict.missing_name:
    cuts: [0.125, 0.55, 0.916665]
    if_right:
    - [0.795057, 0.045718, 0.014595, 0.14463]
    if_wrong:
    - [0.723787, 0.047288, 0.020985, 0.20794]
  conflict.missing_number:
    cuts: [0.25, 0.583335, 0.833335]
    if_right:
    - [0.88083727, 0.0044859, 0.00076683, 0.11391]
    if_wrong:
    - [0.88083727, 0.0044859, 0.00076683, 0.11391]
  conflict.missing_verb:
    cuts: [0.125, 0.291665, 0.366665, 0.45, 0.55, 0.633335, 0.708335, 0.791665, 0.916665]
    if_right:
    - [0.43602, 0.00060058, 0.0039896, 0.0001211, 0.04132, 0.0001211, 0.0073808, 0.00056222, 0.0005283,
      0.5093563]
    if_wrong:
    - [0.39453, 0.00054342, 0.0036099, 0.00010957, 0.037387, 0.00010957, 0.0066784, 0.00054342, 0.00054342,
      0.5559453]
  conflict.missing_qualifier:
    cuts: [0.125, 0.916665]
    if_right:
    - [0.588783, 0.084837, 0.32638]
    if_wrong:
    - [0.531772, 0.096598, 0.37163]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.970945, 0.029055]
    if_wrong:
    - [0.970945, 0.029055]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.904231, 0.095769]
    if_wrong:
    - [0.904231, 0.095769]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.9973525, 0.0026475]
    if_wrong:
    - [0.9948176, 0.0051824]
  conflict.other_filler:
    cuts: [0.5]
    if_right:
    - [0.89542, 0.10458]
    if_wrong:
    - [0.87599, 0.12401]
  conflict.other_topic:
    cuts: [0.5]
    if_right:
    - [0.9953256, 0.0046744]
    if_wrong:
    - [0.9941715, 0.0058285]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.9948857, 0.0051143]
    if_wrong:
    - [0.9948857, 0.0051143]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.980252, 0.019748]
    if_wrong:
    - [0.971101, 0.028899]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.9930865, 0.0069135]
    if_wrong:
    - [0.9930865, 0.0069135]
  conflict.contradiction:
    cuts: [0.0313]
    if_right:
    - [0.942404, 0.057596]
    if_wrong:
    - [0.942404, 0.057596]
  values.question_value:
    cuts: [0.5]
    if_right:
    - [0.954238, 0.045762]
    if_wrong:
    - [0.954238, 0.045762]
  values.question_name:
    cuts: [0.5]
    if_right:
    - [0.984493, 0.015507]
    if_wrong:
    - [0.980133, 0.019867]
  proof.proved:
    cuts: [0.5]
    if_right:
    - [0.99923242, 0.00076758]
    if_wrong:
    - [0.99923242, 0.00076758]
  proof.contradicted:
    cuts: [0.5]
    if_right:
    - [0.99967122, 0.00032878]
    if_wrong:
    - [0.99967122, 0.00032878]
  proof.unsupported:
    cuts: [0.5]
    if_right:
    - [0.9970546, 0.0029454]
    if_wrong:
    - [0.9970546, 0.0029454]
  proof.grade:
    cuts: [0.107155, 0.15251, 0.19523, 0.24773, 0.311965, 0.383665, 0.477985, 0.61157, 0.78115]
    if_right:
    - [0.137328, 0.1336, 0.13179, 0.12612, 0.11518, 0.099429, 0.088286, 0.076412, 0.058063, 0.033792]
    if_wrong:
    - [0.137828, 0.1341, 0.13228, 0.12659, 0.11561, 0.099798, 0.088613, 0.075011, 0.056998, 0.033172]
  proof.links:
    cuts: [0.00762, 0.06629, 0.11285, 0.166755, 0.243395, 0.3769, 0.589605]
    if_right:
    - [0.433545, 0.072055, 0.12022, 0.1079, 0.097843, 0.082817, 0.055844, 0.029776]
    if_wrong:
    - [0.43458, 0.072227, 0.12051, 0.10747, 0.097451, 0.082485, 0.05562, 0.029657]
  proof.found:
    cuts: [0.052225, 0.172965, 0.33283, 0.482175]
    if_right:
    - [0.772059, 0.046596, 0.074434, 0.070925, 0.035986]
    if_wrong:
    - [0.799626, 0.043949, 0.066544, 0.059739, 0.030142]
  proof.denied:
    cuts: [0.25, 0.75]
    if_right:
    - [0.99883047, 0.00048857, 0.00068096]
    if_wrong:
    - [0.99867767, 0.0005524, 0.00076993]
  proof.entertained:
    cuts: [0.25]
    if_right:
    - [0.99989033, 0.00010967]
    if_wrong:
    - [0.99989033, 0.00010967]
  proof.other:
    cuts: [0.25, 0.75]
    if_right:
    - [0.99819651, 0.0012085, 0.00059499]
    if_wrong:
    - [0.99780273, 0.0014339, 0.00076337]
  proof.unlike:
    cuts: [0.25, 0.75]
    if_right:
    - [0.99279947, 0.0066527, 0.00054783]
    if_wrong:
    - [0.99279947, 0.0066527, 0.00054783]
  proof.unsure:
    cuts: [0.25]
    if_right:
    - [0.99963241, 0.00036759]
    if_wrong:
    - [0.99944954, 0.00055046]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.975414, 0.024586]
    if_wrong:
    - [0.95578, 0.04422]
  proof.rival:
    cuts: [0.25, 0.75]
    if_right:
    - [0.9951184, 0.0034634, 0.0014182]
    if_wrong:
    - [0.9936314, 0.0045184, 0.0018502]
  proof.displaced:
    cuts: [0.25, 0.75]
    if_right:
    - [0.98737736, 0.011877, 0.00074564]
    if_wrong:
    - [0.9758994, 0.022677, 0.0014236]
  proof.answer_link:
    cuts: [0.015625, 0.258335, 0.5125, 0.725]
    if_right:
    - [0.5840838, 0.088049, 0.29718, 0.0018962, 0.028791]
    if_wrong:
    - [0.6166786, 0.092962, 0.26737, 0.0016334, 0.021356]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.67738, 0.32262]
    if_wrong:
    - [0.67738, 0.32262]
  proof.reach:
    cuts: [0.012105, 0.2035, 0.47598]
    if_right:
    - [0.839288, 0.051346, 0.08229, 0.027076]
    if_wrong:
    - [0.869339, 0.041745, 0.066903, 0.022013]
  proof.lead:
    cuts: [0.52382, 0.557125, 0.57939, 0.602495, 0.631075, 0.66496, 0.706775, 0.768195, 0.86674]
    if_right:
    - [0.089922, 0.12742, 0.1335, 0.13039, 0.12511, 0.11714, 0.10484, 0.086246, 0.056684, 0.028748]
    if_wrong:
    - [0.11112, 0.135896, 0.13366, 0.13054, 0.12527, 0.10836, 0.096987, 0.079786, 0.052006, 0.026375]
