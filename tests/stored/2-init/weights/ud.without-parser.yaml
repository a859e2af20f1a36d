# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 2
method: combined
threshold: 0.3503
prior: 0.167303
node_count: 39
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1927, content: 524cad224ace}
  - {file: xquad-ro.train.xml, pairs: 1966, content: c3965b01dc97}
  - {file: xquad-zh.train.xml, pairs: 2024, content: 7ac85a87565a}
  - {file: xquad-de.train.xml, pairs: 1999, content: 95285b884cb4}
  - {file: xquad-en.train.xml, pairs: 1976, content: 14e91827d183}
  settings: {seed: '0', classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: '', classifier.balance_corpora: 'true',
    classifier.folds: '5', lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975}
  features: [simple_matching.tokens, kind.fit, kind.strict_fit, kind.mismatch, kind.unasked, kind.open_question,
    kind.has_focus, kind.focus_in_answer, kind.focus_beside, kind.instance, kind.other_instance, kind.plural,
    kind.alone, kind.foremost, answer.in_text, answer.absent, answer.repeats_question, answer.head_repeats,
    answer.length, answer.loose_end, answer.closed, answer.names, answer.verbs, answer.nominal, place.coverage,
    place.sentence_coverage, place.sentence_lead, place.stretch_coverage, place.elsewhere, place.matched,
    place.missing, place.wording, place.word_nearness, place.surroundings, place.next_word, place.same_side,
    place.left_context, place.right_context, place.word_lead, place.rank, conflict.missing_name, conflict.missing_number,
    conflict.missing_verb, conflict.missing_qualifier, conflict.other_number, conflict.other_word, conflict.other_name,
    conflict.antonym, conflict.question_negated, conflict.contradiction, values.other_value, values.missing_value,
    values.other_measure, values.other_name, values.other_word, values.absent, values.unaccounted, values.missing_member,
    values.stray_member, values.negated, values.question_value, values.question_name]
nodes:
  simple_matching.tokens:
    cuts: [0.25357, 0.338095, 0.40238, 0.46771, 0.540065, 0.60357, 0.672045, 0.765335, 0.87138]
    if_right:
    - [0.09933, 0.094598, 0.086023, 0.10039, 0.118862, 0.1164, 0.10975, 0.10236, 0.090498, 0.081789]
    if_wrong:
    - [0.14059, 0.13389, 0.11025, 0.11775, 0.11027, 0.096441, 0.088968, 0.082831, 0.062513, 0.056497]
  kind.fit:
    cuts: [0.375, 0.625, 0.875]
    if_right:
    - [0.17637, 0.63788, 0.16254, 0.02321]
    if_wrong:
    - [0.20837, 0.639866, 0.13644, 0.015324]
  kind.strict_fit:
    cuts: [0.375, 0.625, 0.875]
    if_right:
    - [0.14467, 0.78281, 0.049916, 0.022604]
    if_wrong:
    - [0.15336, 0.788289, 0.043027, 0.015324]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.86512, 0.13488]
    if_wrong:
    - [0.84662, 0.15338]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.960571, 0.039429]
    if_wrong:
    - [0.85733, 0.14267]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.37039, 0.62961]
    if_wrong:
    - [0.36004, 0.63996]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.7469, 0.2531]
    if_wrong:
    - [0.72198, 0.27802]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.982613, 0.017387]
    if_wrong:
    - [0.9972539, 0.0027461]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.9905393, 0.0094607]
    if_wrong:
    - [0.997697, 0.002303]
  kind.foremost:
    cuts: [0.666665]
    if_right:
    - [0.6291, 0.3709]
    if_wrong:
    - [0.63996, 0.36004]
  answer.repeats_question:
    cuts: [0.026315, 0.535715]
    if_right:
    - [0.868679, 0.10707, 0.024251]
    if_wrong:
    - [0.82417, 0.10158, 0.07425]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.94116, 0.05884]
    if_wrong:
    - [0.913988, 0.086012]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.816665, 0.845235]
    if_right:
    - [0.351038, 0.31621, 0.15016, 0.080409, 0.045802, 0.056381]
    if_wrong:
    - [0.37923, 0.28995, 0.11651, 0.094632, 0.051948, 0.06773]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.5184, 0.4816]
    if_wrong:
    - [0.58275, 0.41725]
  answer.names:
    cuts: [0.041665, 0.775, 0.944445]
    if_right:
    - [0.567549, 0.085144, 0.010047, 0.33726]
    if_wrong:
    - [0.6373566, 0.068608, 0.0065554, 0.28748]
  place.coverage:
    cuts: [0.014285, 0.11247, 0.190825, 0.25215, 0.3443, 0.454855, 0.57229, 0.70038, 0.840225]
    if_right:
    - [0.202758, 0.060332, 0.12916, 0.11765, 0.11856, 0.10611, 0.083635, 0.068459, 0.060318, 0.053018]
    if_wrong:
    - [0.205271, 0.06108, 0.13076, 0.11713, 0.11804, 0.10564, 0.082579, 0.067595, 0.059556, 0.052349]
  place.sentence_coverage:
    cuts: [0.014285, 0.10028, 0.17895, 0.250385, 0.333745, 0.44393, 0.555905, 0.692205, 0.833415]
    if_right:
    - [0.189524, 0.045561, 0.11292, 0.12231, 0.1014, 0.088565, 0.10527, 0.087755, 0.079881, 0.066814]
    if_wrong:
    - [0.213516, 0.051328, 0.12721, 0.13738, 0.11391, 0.097851, 0.084484, 0.065249, 0.059394, 0.049678]
  place.sentence_lead:
    cuts: [0.506705, 0.98049]
    if_right:
    - [0.20606, 0.012818, 0.781122]
    if_wrong:
    - [0.232, 0.012399, 0.755601]
  place.stretch_coverage:
    cuts: [0.014285, 0.10679, 0.182065, 0.266765, 0.40018, 0.616725]
    if_right:
    - [0.46457, 0.059099, 0.12139, 0.10586, 0.1096, 0.084603, 0.054878]
    if_wrong:
    - [0.536664, 0.06827, 0.11632, 0.099382, 0.082267, 0.061975, 0.035122]
  place.elsewhere:
    cuts: [0.00812]
    if_right:
    - [0.970669, 0.029331]
    if_wrong:
    - [0.970669, 0.029331]
  place.matched:
    cuts: [0.093805, 0.39338, 0.5002, 0.58466, 0.6669, 0.714575, 0.75022, 0.800085, 0.846235]
    if_right:
    - [0.175058, 0.04842, 0.15937, 0.033549, 0.14517, 0.050313, 0.10416, 0.10257, 0.07575, 0.10564]
    if_wrong:
    - [0.21351, 0.059054, 0.19437, 0.040918, 0.16006, 0.055472, 0.089361, 0.081406, 0.04946, 0.056389]
  place.missing:
    cuts: [0.416665, 0.55, 0.69048, 0.732145, 0.76389, 0.80909, 0.825755, 0.851645, 0.878675]
    if_right:
    - [0.066803, 0.11108, 0.15787, 0.022722, 0.16115, 0.169858, 0.019953, 0.10104, 0.11099, 0.078534]
    if_wrong:
    - [0.057835, 0.096171, 0.13668, 0.021577, 0.15303, 0.161523, 0.018974, 0.11184, 0.12286, 0.11951]
  place.wording:
    cuts: [0.01613, 0.17157, 0.25658, 0.37981, 0.57519]
    if_right:
    - [0.625319, 0.089066, 0.094686, 0.069879, 0.069434, 0.051616]
    if_wrong:
    - [0.628158, 0.089471, 0.095117, 0.070197, 0.068461, 0.048596]
  place.word_nearness:
    cuts: [5.0e-06, 0.00161, 0.026115, 0.05857, 0.09567, 0.138885, 0.190685, 0.265755, 0.38426]
    if_right:
    - [0.165381, 0.010151, 0.084441, 0.087809, 0.096608, 0.11061, 0.13442, 0.12806, 0.10716, 0.07536]
    if_wrong:
    - [0.249129, 0.015291, 0.1272, 0.12444, 0.11925, 0.11199, 0.095696, 0.078922, 0.052015, 0.026067]
  place.surroundings:
    cuts: [0.055555, 0.21111, 0.354165, 0.52778, 0.69048]
    if_right:
    - [0.562057, 0.067315, 0.1499, 0.11042, 0.047554, 0.062754]
    if_wrong:
    - [0.65325, 0.078236, 0.13423, 0.079521, 0.02846, 0.026303]
  place.next_word:
    cuts: [0.004275, 0.02899, 0.06905, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.223065, 0.014258, 0.1132, 0.13914, 0.1249, 0.12631, 0.083507, 0.10353, 0.07209]
    if_wrong:
    - [0.248707, 0.015897, 0.12621, 0.1378, 0.12361, 0.125, 0.079257, 0.089505, 0.054014]
  place.same_side:
    cuts: [0.02778, 0.267855, 0.522725, 0.759615, 0.966665]
    if_right:
    - [0.526872, 0.030605, 0.098341, 0.059469, 0.016623, 0.26809]
    if_wrong:
    - [0.536611, 0.03117, 0.10016, 0.060568, 0.015851, 0.25564]
  place.left_context:
    cuts: [0.25]
    if_right:
    - [0.97491, 0.02509]
    if_wrong:
    - [0.985102, 0.014898]
  place.right_context:
    cuts: [0.25]
    if_right:
    - [0.957915, 0.042085]
    if_wrong:
    - [0.978096, 0.021904]
  place.word_lead:
    cuts: [0.5]
    if_right:
    - [0.24883, 0.75117]
    if_wrong:
    - [0.24883, 0.75117]
  conflict.missing_name:
    cuts: [0.07143, 0.366665, 0.69048, 0.944445]
    if_right:
    - [0.613105, 0.036671, 0.11826, 0.025564, 0.2064]
    if_wrong:
    - [0.613105, 0.036671, 0.11826, 0.025564, 0.2064]
  conflict.missing_number:
    cuts: [0.125, 0.291665, 0.366665, 0.414285, 0.464285, 0.55, 0.633335, 0.708335, 0.875]
    if_right:
    - [0.91656716, 0.0016505, 0.00021672, 0.00021672, 0.0003601, 0.0032787, 0.00021672, 0.00050348, 0.0017939,
      0.075196]
    if_wrong:
    - [0.91656716, 0.0016505, 0.00021672, 0.00021672, 0.0003601, 0.0032787, 0.00021672, 0.00050348, 0.0017939,
      0.075196]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.979374, 0.020626]
    if_wrong:
    - [0.979374, 0.020626]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.57666, 0.42334]
    if_wrong:
    - [0.57056, 0.42944]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.937814, 0.062186]
    if_wrong:
    - [0.937814, 0.062186]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.981317, 0.018683]
    if_wrong:
    - [0.972067, 0.027933]
  conflict.contradiction:
    cuts: [0.01842]
    if_right:
    - [0.89958, 0.10042]
    if_wrong:
    - [0.89958, 0.10042]
  values.question_value:
    cuts: [0.5]
    if_right:
    - [0.953721, 0.046279]
    if_wrong:
    - [0.95256, 0.04744]
  values.question_name:
    cuts: [0.5]
    if_right:
    - [0.962427, 0.037573]
    if_wrong:
    - [0.953913, 0.046087]
