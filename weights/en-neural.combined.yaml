# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.501
sure: {below: 0.151, above: 0.878}
prior: 0.53545
judge: 0.603
checks: {other-value: -3.58, said-of-something-else: -1.43, wrong-kind: -1.02, denied: 0.0, only-entertained: 0.0,
  proved-of-another: 0.0, linked-to-another: 0.0, said-with-an-unlike-word: 0.0, perhaps-of-something-else: 0.0,
  qualifier-dropped: 0.0, qualifier-lacking: 0.0, statement-proved: 0.0, statement-only-entertained: 0.0,
  statement-of-something-else: 0.0, past-the-limit: 0.0, bare-hour: 0.0, time-for-a-reason: 0.0, place-for-a-reason: 0.0,
  other-period: 0.0, turns-skipped: 0.0, other-name: 0.0, negated-answer: 0.0, missing-member: 0.0, other-word: 0.0,
  absent-answer: 0.0, missing-value: 0.0, other-measure: 0.0, stray-member: 0.0, unaccounted-words: 0.0,
  other-value-asked: 0.0, other-value-stated: 0.0, missing-value-stated: 0.0, no-kind: 0.0, across-an-omission: 0.0,
  negated-in-text: 0.0, swapped-roles: 0.0, other-topic: 0.0, other-number: 0.0, another-verb: 0.0, another-quality: 0.0,
  in-another-sentence: 0.0, outdone: 0.0, not-of-the-category: 0.0, opposite-order: 0.0, more-than-is-said: 0.0,
  quoted: 0.0, opposite-stated: 0.0, negation-added: 0.0, negation-dropped: 0.0, other-word-stated: 0.0,
  much-unstated: 0.0, other-name-stated: 0.0, missing-name-stated: 0.0, stated-under-a-negation: 0.0,
  only-permitted: 0.0, condition-dropped: 0.0, yes-with-reason: 0.0, there-is: 0.0, proved: 2.07}
node_count: 4
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 567, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 206, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 367, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 118, content: 4ce171d81231}
  - {file: values.en.jsonl, pairs: 88, content: 6af85bb494ed}
  - {file: everyday.train.jsonl, pairs: 193, content: 9cb6d664f8d0}
  - {file: untidy-en.train.jsonl, pairs: 63, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 100, content: 537771bdc784}
  - {file: plain.en.jsonl, pairs: 124, content: 78bb2f4e1fac}
  - {file: wording.en.jsonl, pairs: 113, content: 261d191839bc}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.0, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0, ''proof.grade'': 0.0}', classifier.select: 'true',
    classifier.keep: '', classifier.most_features: '25', classifier.leave_out: 'answer.length, reader',
    classifier.balance_corpora: 'true', classifier.sure_share: '0.97', classifier.folds: '5', lexicon: 9dee08228143,
    particles: cf1cbb66a638, patterns: 47176dc1ad24, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1',
    syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9',
    semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8', semantic.matching.compound: '0.0',
    semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6', semantic.matching.initials: '0.9',
    semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5', semantic.matching.spelling_ratio: '0.82',
    semantic.matching.shortest: '5', semantic.matching.normalise: number, semantic.matching.any_form: 'true',
    semantic.kinds: f5b0766e9814, semantic.importance: 30309d25a4ae, semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4,
    semantic.special.number: 04be94141a32, semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80,
    semantic.special.pause: 66a4170d7584, semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0,
    semantic.special.loose_end: 7ef7452acdcc, semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c,
    words.related: cd75ade36a34, words.opposite: eb64b83a1d88, polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b,
    reference.pronouns: cf1cbb66a638, neural.reader.longest_answer: '30', neural.reader.model: tinyroberta-squad2,
    neural.reader.revision: 12b287c9df67, neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction,
    neural.entailment.model: DeBERTa-v3-base-mnli-fever-anli, neural.entailment.revision: 6f5cf0a2b59c,
    neural.entailment.adapter: 'true'}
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
    proof.answer_role, proof.reach, proof.lead, entailment.entailed, entailment.contradicted]
nodes:
  proof.contradicted:
    cuts: [0.5]
    if_right:
    - [0.962013, 0.037987]
    if_wrong:
    - [0.8995, 0.1005]
  proof.unsupported:
    cuts: [0.5]
    if_right:
    - [0.96137, 0.03863]
    if_wrong:
    - [0.86232, 0.13768]
  place.left_context:
    cuts: [0.25, 0.583335, 0.708335, 0.775, 0.816665, 0.845235, 0.873015, 0.894445, 0.908335]
    if_right:
    - [0.79984904, 0.095412, 0.025731, 0.04697, 0.018479, 0.0097359, 0.00094719, 0.00095457, 0.00096058,
      0.00096072]
    if_wrong:
    - [0.86874152, 0.071951, 0.017094, 0.027001, 0.0092989, 0.0042689, 0.00041117, 0.00041117, 0.00041117,
      0.00041117]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.027853, 0.022951, 0.22647, 0.15308, 0.569646]
    if_wrong:
    - [0.061867, 0.039855, 0.29877, 0.16637, 0.433138]
