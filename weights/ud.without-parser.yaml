# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.41932
sure: {below: 0.132, above: 0.871}
prior: 0.147291
node_count: 43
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
    classifier.sure_share: '0.95', classifier.folds: '5', lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975}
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
    cuts: [0.25357, 0.338095, 0.40238, 0.462915, 0.53452, 0.60357, 0.672045, 0.763305, 0.87027]
    if_right:
    - [0.10459, 0.097448, 0.087195, 0.088081, 0.12176, 0.125012, 0.10643, 0.095811, 0.09132, 0.082353]
    if_wrong:
    - [0.143629, 0.13381, 0.10981, 0.10736, 0.11043, 0.10571, 0.087828, 0.079065, 0.064338, 0.05802]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.054698, 0.16289, 0.603876, 0.15689, 0.021646]
    if_wrong:
    - [0.065361, 0.19464, 0.598134, 0.12754, 0.014325]
  kind.strict_fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.0060433, 0.12007, 0.8020987, 0.049939, 0.021849]
    if_wrong:
    - [0.0072082, 0.14321, 0.7950358, 0.040221, 0.014325]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.901391, 0.098609]
    if_wrong:
    - [0.79145, 0.20855]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.942684, 0.057316]
    if_wrong:
    - [0.8009, 0.1991]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.41197, 0.58803]
    if_wrong:
    - [0.40175, 0.59825]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.7652, 0.2348]
    if_wrong:
    - [0.73348, 0.26652]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.983485, 0.016515]
    if_wrong:
    - [0.9974328, 0.0025672]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.98809, 0.01191]
    if_wrong:
    - [0.9971529, 0.0028471]
  kind.foremost:
    cuts: [0.666665]
    if_right:
    - [0.58652, 0.41348]
    if_wrong:
    - [0.59825, 0.40175]
  answer.repeats_question:
    cuts: [0.022725, 0.535715]
    if_right:
    - [0.873788, 0.10242, 0.023792]
    if_wrong:
    - [0.830872, 0.097395, 0.071733]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.942702, 0.057298]
    if_wrong:
    - [0.91687, 0.08313]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.816665, 0.845235]
    if_right:
    - [0.364374, 0.30931, 0.14768, 0.08008, 0.045376, 0.05318]
    if_wrong:
    - [0.400971, 0.27854, 0.11289, 0.091428, 0.051513, 0.064658]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.522, 0.478]
    if_wrong:
    - [0.59139, 0.40861]
  answer.names:
    cuts: [0.041665, 0.69048, 0.944445]
    if_right:
    - [0.598221, 0.070663, 0.019436, 0.31168]
    if_wrong:
    - [0.658929, 0.05987, 0.011901, 0.2693]
  place.coverage:
    cuts: [0.014285, 0.108485, 0.182065, 0.250385, 0.33487, 0.45394, 0.571625, 0.70038, 0.840225]
    if_right:
    - [0.206351, 0.051277, 0.12649, 0.12294, 0.11218, 0.10515, 0.088241, 0.070148, 0.060527, 0.056696]
    if_wrong:
    - [0.20799, 0.051687, 0.1275, 0.12393, 0.11308, 0.10599, 0.086388, 0.068675, 0.059255, 0.055505]
  place.sentence_coverage:
    cuts: [0.014285, 0.10028, 0.175005, 0.250385, 0.333745, 0.437515, 0.55328, 0.688395, 0.833415]
    if_right:
    - [0.195406, 0.044811, 0.11013, 0.12576, 0.10197, 0.086744, 0.10606, 0.086242, 0.07607, 0.066807]
    if_wrong:
    - [0.216395, 0.049622, 0.12195, 0.13926, 0.11291, 0.093264, 0.085275, 0.068252, 0.060201, 0.052871]
  place.sentence_lead:
    cuts: [0.501265, 0.98049]
    if_right:
    - [0.20891, 0.012546, 0.778544]
    if_wrong:
    - [0.23463, 0.012138, 0.753232]
  place.stretch_coverage:
    cuts: [0.014285, 0.100075, 0.17507, 0.261575, 0.40018, 0.611375]
    if_right:
    - [0.471224, 0.052535, 0.10866, 0.11323, 0.11349, 0.081385, 0.059476]
    if_wrong:
    - [0.54056, 0.060264, 0.11186, 0.10332, 0.085382, 0.060285, 0.038329]
  place.elsewhere:
    cuts: [0.00812]
    if_right:
    - [0.970936, 0.029064]
    if_wrong:
    - [0.970936, 0.029064]
  place.matched:
    cuts: [0.093805, 0.39338, 0.5002, 0.58361, 0.66592, 0.70894, 0.75022, 0.796705, 0.8447]
    if_right:
    - [0.171266, 0.046196, 0.15296, 0.030498, 0.08655, 0.096224, 0.1199, 0.078146, 0.10272, 0.11554]
    if_wrong:
    - [0.216386, 0.058363, 0.19325, 0.03853, 0.10476, 0.096723, 0.10471, 0.061223, 0.067926, 0.058129]
  place.missing:
    cuts: [0.416665, 0.55, 0.69048, 0.732145, 0.76389, 0.80909, 0.825755, 0.851645, 0.878675]
    if_right:
    - [0.069824, 0.11075, 0.15689, 0.022788, 0.16268, 0.170843, 0.019656, 0.1008, 0.10882, 0.076949]
    if_wrong:
    - [0.060664, 0.096224, 0.1363, 0.021678, 0.15475, 0.162579, 0.018705, 0.11169, 0.12057, 0.11684]
  place.wording:
    cuts: [0.01613, 0.17157, 0.25658, 0.37981, 0.57519]
    if_right:
    - [0.6251, 0.08646, 0.093622, 0.069627, 0.069481, 0.05571]
    if_wrong:
    - [0.628325, 0.086906, 0.094105, 0.069986, 0.068129, 0.052549]
  place.word_nearness:
    cuts: [5.0e-06, 0.001095, 0.025055, 0.057455, 0.094175, 0.135715, 0.188605, 0.261185, 0.38193]
    if_right:
    - [0.1608143, 0.0071797, 0.08108, 0.084983, 0.089929, 0.10869, 0.13618, 0.13297, 0.11331, 0.084864]
    if_wrong:
    - [0.249408, 0.011135, 0.12575, 0.12427, 0.11761, 0.11171, 0.095468, 0.082052, 0.054102, 0.028495]
  place.surroundings:
    cuts: [0.055555, 0.21111, 0.354165, 0.52778, 0.69048]
    if_right:
    - [0.563429, 0.067839, 0.14813, 0.10956, 0.048707, 0.062335]
    if_wrong:
    - [0.654892, 0.078852, 0.13277, 0.079562, 0.027971, 0.025953]
  place.next_word:
    cuts: [0.004275, 0.027405, 0.06905, 0.118055, 0.183335, 0.225, 0.416665, 0.75]
    if_right:
    - [0.225, 0.011065, 0.11981, 0.13968, 0.12634, 0.060275, 0.14466, 0.10013, 0.07304]
    if_wrong:
    - [0.249019, 0.012247, 0.13113, 0.13732, 0.12421, 0.059258, 0.14222, 0.089311, 0.055285]
  place.same_side:
    cuts: [0.02778, 0.267855, 0.522725, 0.759615, 0.966665]
    if_right:
    - [0.522607, 0.029232, 0.097842, 0.060885, 0.016484, 0.27295]
    if_wrong:
    - [0.53535, 0.029944, 0.10023, 0.062369, 0.015497, 0.25661]
  place.left_context:
    cuts: [0.25]
    if_right:
    - [0.975849, 0.024151]
    if_wrong:
    - [0.985657, 0.014343]
  place.right_context:
    cuts: [0.25]
    if_right:
    - [0.959571, 0.040429]
    if_wrong:
    - [0.978566, 0.021434]
  place.word_lead:
    cuts: [0.5]
    if_right:
    - [0.24914, 0.75086]
    if_wrong:
    - [0.24914, 0.75086]
  conflict.missing_name:
    cuts: [0.07143, 0.45, 0.69048, 0.944445]
    if_right:
    - [0.611878, 0.041104, 0.11404, 0.024308, 0.20867]
    if_wrong:
    - [0.611878, 0.041104, 0.11404, 0.024308, 0.20867]
  conflict.missing_number:
    cuts: [0.125, 0.291665, 0.366665, 0.414285, 0.464285, 0.55, 0.633335, 0.708335, 0.875]
    if_right:
    - [0.91350943, 0.0018111, 0.00020261, 0.00020261, 0.00033665, 0.0033332, 0.00020261, 0.00047069, 0.0019451,
      0.077986]
    if_wrong:
    - [0.91350943, 0.0018111, 0.00020261, 0.00020261, 0.00033665, 0.0033332, 0.00020261, 0.00047069, 0.0019451,
      0.077986]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.985895, 0.014105]
    if_wrong:
    - [0.977992, 0.022008]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.58447, 0.41553]
    if_wrong:
    - [0.57332, 0.42668]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.936228, 0.063772]
    if_wrong:
    - [0.936228, 0.063772]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.981617, 0.018383]
    if_wrong:
    - [0.971139, 0.028861]
  conflict.contradiction:
    cuts: [0.01842]
    if_right:
    - [0.89625, 0.10375]
    if_wrong:
    - [0.89625, 0.10375]
  values.other_value:
    cuts: [0.5]
    if_right:
    - [0.99979335, 0.00020665]
    if_wrong:
    - [0.99979333, 0.00020667]
  values.missing_value:
    cuts: [0.5]
    if_right:
    - [0.99979335, 0.00020665]
    if_wrong:
    - [0.99979333, 0.00020667]
  values.absent:
    cuts: [0.5]
    if_right:
    - [0.99979335, 0.00020665]
    if_wrong:
    - [0.99979333, 0.00020667]
  values.unaccounted:
    cuts: [0.5]
    if_right:
    - [0.99979335, 0.00020665]
    if_wrong:
    - [0.99979333, 0.00020667]
  values.question_value:
    cuts: [0.5]
    if_right:
    - [0.950574, 0.049426]
    if_wrong:
    - [0.950574, 0.049426]
  values.question_name:
    cuts: [0.5]
    if_right:
    - [0.963887, 0.036113]
    if_wrong:
    - [0.953874, 0.046126]
