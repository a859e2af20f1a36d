# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.4604
sure: {below: 0.234}
prior: 0.184406
node_count: 24
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2811, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1104, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1977, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 631, content: 4ce171d81231}
  - {file: everyday.train.jsonl, pairs: 744, content: 9cb6d664f8d0}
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
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.mismatch,
    kind.unasked, kind.open_question, kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
    kind.instance, kind.other_instance, kind.plural, kind.named, kind.alone, kind.foremost, answer.in_text,
    answer.absent, answer.repeats_question, answer.head_repeats, answer.one_phrase, answer.cuts_name,
    answer.cuts_phrase, answer.loose_end, answer.closed, answer.names, answer.verbs, answer.nominal, answer.modifier,
    answer.fragment, answer.doer, place.coverage, place.sentence_coverage, place.sentence_lead, place.stretch_coverage,
    place.elsewhere, place.matched, place.missing, place.wording, place.word_nearness, place.tree_nearness,
    place.nearest, place.verb_nearness, place.tightness, place.direct, place.surroundings, place.next_word,
    place.same_side, place.left_context, place.right_context, place.word_lead, place.rank, place.tree_lead,
    place.main_clause, clause.lead, role.answer_edges, role.question_edges, role.same_role, role.taken,
    role.swapped, role.paths, role.distances, role.anchor, role.preposition, conflict.missing_name, conflict.missing_number,
    conflict.missing_verb, conflict.missing_qualifier, conflict.other_number, conflict.other_word, conflict.other_name,
    conflict.other_filler, conflict.other_topic, conflict.antonym, conflict.question_negated, conflict.text_negated,
    conflict.contradiction, values.other_value, values.missing_value, values.other_measure, values.other_name,
    values.other_word, values.absent, values.unaccounted, values.missing_member, values.stray_member,
    values.negated, values.question_value, values.question_name, proof.proved, proof.contradicted, proof.unsupported,
    proof.grade, proof.links, proof.found, proof.denied, proof.entertained, proof.other, proof.unlike,
    proof.qualifier, proof.unqualified, proof.unsure, proof.conflict, proof.rival, proof.displaced, proof.answer_link,
    proof.answer_role, proof.reach, proof.lead, reader.span, reader.overlap, reader.preferred, reader.no_answer,
    entailment.entailed, entailment.contradicted]
nodes:
  syntactic_similarity:
    cuts: [0.317795, 0.44223, 0.53689, 0.606645, 0.66828, 0.736075, 0.828895, 0.931645, 0.98884]
    if_right:
    - [0.10395, 0.10883, 0.098914, 0.10657, 0.10455, 0.098972, 0.095912, 0.10423, 0.028482, 0.14959]
    if_wrong:
    - [0.11988, 0.12138, 0.10671, 0.1112, 0.10552, 0.096613, 0.090557, 0.095187, 0.025157, 0.127796]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.041405, 0.050658, 0.21193, 0.14899, 0.547017]
    if_wrong:
    - [0.12624, 0.082633, 0.28763, 0.1776, 0.325897]
  reader.preferred:
    parent: kind.fit
    cuts: [6.5e-05, 0.00146, 0.025195, 0.147165, 0.40791, 0.66444, 0.84281, 0.93926, 0.99083]
    if_right:
    - [0.060198, 0.066018, 0.12638, 0.18238, 0.261669, 0.14848, 0.073312, 0.040949, 0.020695, 0.019919]
    - [0.017248, 0.038216, 0.07741, 0.11359, 0.25859, 0.278011, 0.086873, 0.044118, 0.046734, 0.03921]
    - [0.03759, 0.041941, 0.079466, 0.12849, 0.16409, 0.181887, 0.13753, 0.10901, 0.078969, 0.041027]
    - [0.1196, 0.094554, 0.10049, 0.093044, 0.17641, 0.193324, 0.099212, 0.064229, 0.037467, 0.02167]
    - [0.078828, 0.077391, 0.097977, 0.068253, 0.088323, 0.178138, 0.13308, 0.09047, 0.10354, 0.084]
    if_wrong:
    - [0.2463071, 0.18142, 0.17098, 0.18021, 0.14684, 0.047033, 0.015154, 0.0066363, 0.0029382, 0.0024814]
    - [0.098939, 0.15099, 0.15436, 0.16965, 0.2249158, 0.13997, 0.029268, 0.01195, 0.011372, 0.0085852]
    - [0.16623, 0.13692, 0.14023, 0.181993, 0.1451, 0.099771, 0.054106, 0.036956, 0.025778, 0.012916]
    - [0.3026398, 0.19124, 0.11885, 0.095641, 0.12256, 0.090219, 0.035952, 0.021715, 0.013207, 0.0079762]
    - [0.194866, 0.16365, 0.12956, 0.083937, 0.078567, 0.11389, 0.070707, 0.047988, 0.06128, 0.055555]
  answer.doer:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.910661, 0.089339]
    - [0.83853, 0.16147]
    - [0.8101, 0.1899]
    - [0.77812, 0.22188]
    - [0.79812, 0.20188]
    if_wrong:
    - [0.88154, 0.11846]
    - [0.80747, 0.19253]
    - [0.81984, 0.18016]
    - [0.83733, 0.16267]
    - [0.88395, 0.11605]
  place.stretch_coverage:
    parent: kind.fit
    cuts: [0.01395, 0.161805, 0.25119, 0.357405, 0.49825, 0.643115, 0.826375]
    if_right:
    - [0.306423, 0.10116, 0.131, 0.13289, 0.10197, 0.062787, 0.083221, 0.080549]
    - [0.317443, 0.091199, 0.12866, 0.12607, 0.11577, 0.11138, 0.058541, 0.050937]
    - [0.332503, 0.10763, 0.13783, 0.12808, 0.10832, 0.076559, 0.065763, 0.043315]
    - [0.440753, 0.075169, 0.11975, 0.11447, 0.082644, 0.080769, 0.053595, 0.03285]
    - [0.504192, 0.076634, 0.11648, 0.095127, 0.074504, 0.051961, 0.045378, 0.035724]
    if_wrong:
    - [0.449406, 0.099753, 0.11458, 0.11014, 0.077755, 0.044587, 0.054428, 0.049351]
    - [0.446737, 0.08869, 0.11232, 0.10574, 0.090557, 0.082245, 0.040363, 0.033348]
    - [0.42207, 0.10181, 0.12096, 0.1122, 0.091894, 0.063642, 0.053009, 0.034415]
    - [0.489633, 0.067848, 0.10415, 0.10383, 0.07579, 0.075753, 0.0509, 0.032096]
    - [0.513251, 0.068235, 0.10321, 0.091246, 0.074967, 0.055457, 0.050888, 0.042746]
  answer.repeats_question:
    parent: kind.fit
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.901497, 0.04458, 0.053923]
    - [0.810454, 0.078206, 0.11134]
    - [0.853023, 0.057046, 0.089931]
    - [0.876098, 0.054629, 0.069273]
    - [0.944919, 0.018652, 0.036429]
    if_wrong:
    - [0.806343, 0.080257, 0.1134]
    - [0.68128, 0.12083, 0.19789]
    - [0.792375, 0.075815, 0.13181]
    - [0.864947, 0.057905, 0.077148]
    - [0.953055, 0.015812, 0.031133]
  role.preposition:
    parent: reader.preferred
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.3263, 0.076286, 0.485874, 0.11154]
    - [0.27277, 0.082711, 0.564917, 0.079602]
    - [0.31881, 0.083636, 0.517866, 0.079688]
    - [0.28528, 0.081373, 0.544546, 0.088801]
    - [0.33808, 0.09235, 0.506329, 0.063241]
    - [0.32807, 0.074615, 0.512636, 0.084679]
    - [0.32597, 0.074185, 0.473225, 0.12662]
    - [0.25429, 0.074238, 0.500272, 0.1712]
    - [0.25805, 0.093062, 0.441528, 0.20736]
    - [0.27865, 0.078469, 0.351161, 0.29172]
    if_wrong:
    - [0.491503, 0.093084, 0.35278, 0.062633]
    - [0.40213, 0.10329, 0.44341, 0.05117]
    - [0.432178, 0.10039, 0.41243, 0.055002]
    - [0.37202, 0.098253, 0.46077, 0.068957]
    - [0.40515, 0.10716, 0.434902, 0.052788]
    - [0.37347, 0.086007, 0.461993, 0.07853]
    - [0.34718, 0.083657, 0.440683, 0.12848]
    - [0.25168, 0.081352, 0.478168, 0.1888]
    - [0.2331, 0.097333, 0.425437, 0.24413]
    - [0.22614, 0.07711, 0.33581, 0.36094]
  place.elsewhere:
    parent: reader.preferred
    cuts: [0.004605, 0.17482, 0.39912]
    if_right:
    - [0.36799, 0.029688, 0.19287, 0.409452]
    - [0.496924, 0.033976, 0.17603, 0.29307]
    - [0.604245, 0.051745, 0.14443, 0.19958]
    - [0.674565, 0.034605, 0.1438, 0.14703]
    - [0.6633, 0.03188, 0.14719, 0.15763]
    - [0.596884, 0.027876, 0.1811, 0.19414]
    - [0.6243, 0.0703, 0.17719, 0.12821]
    - [0.743214, 0.031332, 0.15961, 0.065844]
    - [0.695926, 0.035514, 0.15787, 0.11069]
    - [0.631449, 0.052221, 0.21133, 0.105]
    if_wrong:
    - [0.35803, 0.036144, 0.18178, 0.424046]
    - [0.513856, 0.040424, 0.15968, 0.28604]
    - [0.642029, 0.058221, 0.12203, 0.17772]
    - [0.732356, 0.036584, 0.11243, 0.11863]
    - [0.743859, 0.032011, 0.10764, 0.11649]
    - [0.710384, 0.027316, 0.12728, 0.13502]
    - [0.744347, 0.063459, 0.11298, 0.079214]
    - [0.851745, 0.024998, 0.088581, 0.034676]
    - [0.835451, 0.027293, 0.08311, 0.054146]
    - [0.805367, 0.039206, 0.10704, 0.048387]
  kind.has_focus:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.7536, 0.2464]
    - [0.67052, 0.32948]
    - [0.63969, 0.36031]
    - [0.5924, 0.4076]
    - [0.58669, 0.41331]
    - [0.57549, 0.42451]
    - [0.59244, 0.40756]
    - [0.64991, 0.35009]
    if_wrong:
    - [0.57617, 0.42383]
    - [0.52371, 0.47629]
    - [0.51095, 0.48905]
    - [0.48563, 0.51437]
    - [0.50408, 0.49592]
    - [0.5167, 0.4833]
    - [0.55835, 0.44165]
    - [0.64006, 0.35994]
  answer.fragment:
    parent: place.stretch_coverage
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.8287312, 0.13627, 0.032786, 0.0022128]
    - [0.7864101, 0.17356, 0.033356, 0.0066739]
    - [0.7835602, 0.17164, 0.042889, 0.0019108]
    - [0.7320317, 0.20754, 0.057087, 0.0033413]
    - [0.69749, 0.21486, 0.083023, 0.004627]
    - [0.7660753, 0.18529, 0.046789, 0.0018457]
    - [0.735287, 0.22274, 0.039498, 0.002475]
    - [0.769573, 0.15005, 0.072951, 0.007426]
    if_wrong:
    - [0.7505456, 0.19564, 0.050265, 0.0035494]
    - [0.7373267, 0.21211, 0.041867, 0.0086963]
    - [0.7511684, 0.19687, 0.049672, 0.0022896]
    - [0.7163642, 0.22009, 0.059931, 0.0036148]
    - [0.7028251, 0.21278, 0.079828, 0.0045669]
    - [0.7875425, 0.16994, 0.040869, 0.0016485]
    - [0.7762785, 0.19021, 0.031501, 0.0020105]
    - [0.8240725, 0.11796, 0.052541, 0.0054265]
  entailment.contradicted:
    parent: answer.repeats_question
    cuts: [0.000745, 0.001335, 0.002515, 0.005595, 0.015495, 0.049875, 0.2381, 0.81136, 0.98453]
    if_right:
    - [0.10731, 0.10693, 0.1277, 0.12386, 0.130934, 0.12136, 0.084576, 0.074337, 0.064681, 0.058312]
    - [0.064444, 0.095636, 0.11613, 0.14293, 0.169042, 0.15524, 0.11823, 0.071272, 0.046816, 0.02026]
    - [0.040022, 0.049926, 0.095467, 0.13819, 0.17296, 0.191683, 0.11318, 0.095747, 0.065661, 0.037164]
    if_wrong:
    - [0.027935, 0.02868, 0.049379, 0.062762, 0.08582, 0.098597, 0.12587, 0.13769, 0.17062, 0.212647]
    - [0.036838, 0.049429, 0.076009, 0.10772, 0.14473, 0.14471, 0.177304, 0.11684, 0.095991, 0.050429]
    - [0.023496, 0.025924, 0.061419, 0.10016, 0.13932, 0.164474, 0.15286, 0.13829, 0.11605, 0.078007]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.746791, 0.044122, 0.068187, 0.1409]
    if_wrong:
    - [0.811279, 0.047932, 0.05666, 0.084129]
  kind.alone:
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.10658, 0.10126, 0.10795, 0.14746, 0.11703, 0.1431, 0.27662]
    if_wrong:
    - [0.090943, 0.095957, 0.10781, 0.15079, 0.12434, 0.15107, 0.27909]
  place.sentence_lead:
    parent: kind.alone
    cuts: [0.319675, 0.50179, 0.661285, 0.80453, 0.97521]
    if_right:
    - [0.414471, 0.20065, 0.086509, 0.10161, 0.06354, 0.13322]
    - [0.300288, 0.23988, 0.077596, 0.082745, 0.026801, 0.27269]
    - [0.27212, 0.20358, 0.078769, 0.070972, 0.021599, 0.35296]
    - [0.24932, 0.23967, 0.08621, 0.073052, 0.013793, 0.337955]
    - [0.27124, 0.18196, 0.062848, 0.053355, 0.037115, 0.393482]
    - [0.15384, 0.13006, 0.072114, 0.069796, 0.031069, 0.543121]
    - [0.070652, 0.094464, 0.043415, 0.055745, 0.024143, 0.711581]
    if_wrong:
    - [0.380694, 0.1886, 0.072634, 0.091899, 0.064043, 0.20213]
    - [0.27134, 0.21683, 0.061437, 0.069403, 0.024677, 0.356313]
    - [0.25584, 0.18701, 0.06209, 0.058242, 0.019154, 0.417664]
    - [0.25416, 0.2324, 0.070093, 0.060627, 0.012152, 0.370568]
    - [0.29443, 0.18307, 0.051842, 0.044076, 0.031993, 0.394589]
    - [0.18742, 0.14282, 0.063369, 0.060172, 0.027435, 0.518784]
    - [0.10994, 0.1259, 0.044297, 0.053739, 0.023043, 0.643081]
  entailment.entailed:
    parent: place.sentence_lead
    cuts: [0.000945, 0.003075, 0.01148, 0.04879, 0.25037, 0.801615, 0.96539, 0.99008, 0.995805]
    if_right:
    - [0.060054, 0.058796, 0.057401, 0.12172, 0.15444, 0.214945, 0.16921, 0.082731, 0.042649, 0.038054]
    - [0.052344, 0.06753, 0.072561, 0.15231, 0.15508, 0.169356, 0.1483, 0.094017, 0.056754, 0.031748]
    - [0.035994, 0.038389, 0.054388, 0.1047, 0.13439, 0.209208, 0.14284, 0.13266, 0.072344, 0.075087]
    - [0.028711, 0.034225, 0.060059, 0.12489, 0.11679, 0.17636, 0.250831, 0.10885, 0.061821, 0.037463]
    - [0.049386, 0.054807, 0.079022, 0.11419, 0.082023, 0.12602, 0.191383, 0.13584, 0.1123, 0.055029]
    - [0.080207, 0.087897, 0.10151, 0.1391, 0.167126, 0.15096, 0.11785, 0.075576, 0.042726, 0.037048]
    if_wrong:
    - [0.2139804, 0.1718, 0.12773, 0.13444, 0.11335, 0.11997, 0.075845, 0.02643, 0.0099705, 0.0064841]
    - [0.16501, 0.1802638, 0.15229, 0.16382, 0.11445, 0.098128, 0.071251, 0.033241, 0.015163, 0.0063832]
    - [0.127, 0.11792, 0.13506, 0.13699, 0.12403, 0.155846, 0.090715, 0.063742, 0.027008, 0.021689]
    - [0.092661, 0.098455, 0.14299, 0.1604, 0.10834, 0.13519, 0.167823, 0.056415, 0.02549, 0.012236]
    - [0.13656, 0.13798, 0.16819, 0.13393, 0.070974, 0.092049, 0.12464, 0.069997, 0.047031, 0.018649]
    - [0.14274, 0.1548, 0.164283, 0.1348, 0.12988, 0.10763, 0.081425, 0.044904, 0.022431, 0.017107]
  reader.no_answer:
    parent: place.sentence_lead
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.005565, 0.499165, 0.99752, 0.999995]
    if_right:
    - [0.16492, 0.043851, 0.093367, 0.12078, 0.14949, 0.171202, 0.14147, 0.11492]
    - [0.10803, 0.047304, 0.081085, 0.086031, 0.11587, 0.1352, 0.14423, 0.28225]
    - [0.11493, 0.078963, 0.10955, 0.11909, 0.10681, 0.094554, 0.194583, 0.18152]
    - [0.232652, 0.030631, 0.099376, 0.11977, 0.14641, 0.083891, 0.1597, 0.12757]
    - [0.31355, 0.062685, 0.063076, 0.076716, 0.063243, 0.15094, 0.14033, 0.12946]
    - [0.22405, 0.059301, 0.056239, 0.081155, 0.083877, 0.10178, 0.14356, 0.250038]
    if_wrong:
    - [0.209078, 0.047564, 0.10444, 0.13798, 0.15258, 0.15608, 0.11406, 0.078218]
    - [0.13008, 0.051008, 0.092073, 0.10247, 0.12692, 0.13616, 0.13257, 0.228719]
    - [0.12144, 0.077733, 0.11563, 0.13495, 0.11413, 0.095254, 0.183863, 0.157]
    - [0.223277, 0.02832, 0.10004, 0.13203, 0.15545, 0.085783, 0.15675, 0.11835]
    - [0.285077, 0.056596, 0.062874, 0.08524, 0.068993, 0.16167, 0.14733, 0.13222]
    - [0.14193, 0.042006, 0.046436, 0.080089, 0.087619, 0.11255, 0.16891, 0.32046]
  kind.foremost:
    cuts: [0.416665, 0.75]
    if_right:
    - [0.43436, 0.15076, 0.41488]
    if_wrong:
    - [0.46629, 0.15425, 0.37946]
  reader.span:
    parent: kind.foremost
    cuts: [5.0e-06, 1.5e-05, 0.001195, 0.152475, 0.61426, 0.95886]
    if_right:
    - [0.543355, 0.040272, 0.14123, 0.12617, 0.055306, 0.060934, 0.032733]
    - [0.599625, 0.040995, 0.14195, 0.10497, 0.051917, 0.033586, 0.026957]
    - [0.59731, 0.024538, 0.12324, 0.11761, 0.046365, 0.041026, 0.049911]
    if_wrong:
    - [0.775285, 0.035927, 0.084716, 0.05655, 0.019166, 0.019782, 0.008574]
    - [0.757456, 0.039557, 0.096082, 0.057056, 0.023585, 0.015449, 0.010815]
    - [0.713788, 0.0265, 0.096745, 0.078761, 0.027702, 0.026494, 0.03001]
  place.verb_nearness:
    parent: kind.foremost
    cuts: [0.00325, 0.176805, 0.35433, 0.63684]
    if_right:
    - [0.748165, 0.051873, 0.09409, 0.072622, 0.03325]
    - [0.660716, 0.097886, 0.095563, 0.086938, 0.058897]
    - [0.637615, 0.047193, 0.11481, 0.085862, 0.11452]
    if_wrong:
    - [0.763267, 0.062104, 0.079342, 0.064345, 0.030942]
    - [0.728792, 0.10262, 0.067274, 0.060626, 0.040688]
    - [0.770014, 0.045382, 0.071217, 0.050214, 0.063173]
  conflict.missing_name:
    cuts: [0.1, 0.708335]
    if_right:
    - [0.817424, 0.070346, 0.11223]
    if_wrong:
    - [0.817424, 0.070346, 0.11223]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.972509, 0.027491]
    if_wrong:
    - [0.972509, 0.027491]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.987114, 0.012886]
    if_wrong:
    - [0.987114, 0.012886]
  proof.grade:
    cuts: [0.178195, 0.25876, 0.335985, 0.41405, 0.493505, 0.581885, 0.688185, 0.794975, 0.903815]
    if_right:
    - [0.08058, 0.097142, 0.10204, 0.10522, 0.1133, 0.11433, 0.117765, 0.10962, 0.10324, 0.056763]
    if_wrong:
    - [0.1265, 0.136456, 0.12827, 0.11836, 0.11404, 0.10298, 0.09492, 0.079061, 0.066632, 0.032781]
  reader.overlap:
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.001565, 0.101175, 0.64516, 0.89395, 0.98419]
    if_right:
    - [0.420289, 0.045597, 0.10922, 0.13985, 0.11888, 0.094787, 0.029117, 0.018734, 0.023526]
    if_wrong:
    - [0.430393, 0.046692, 0.11184, 0.14321, 0.12173, 0.087675, 0.026932, 0.015576, 0.015952]
