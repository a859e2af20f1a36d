# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.50264
sure: {below: 0.156, above: 0.882}
prior: 0.519149
judge: 0.716
checks: {proved: 0.0, denied: 0.0, only-entertained: 0.0, proved-of-another: 0.0, linked-to-another: 0.0,
  said-of-something-else: 0.0, said-with-an-unlike-word: 0.0, perhaps-of-something-else: 0.0, qualifier-dropped: 0.0,
  qualifier-lacking: 0.0, statement-only-entertained: 0.0, statement-of-something-else: 0.0, past-the-limit: 0.0,
  bare-hour: 0.0, time-for-a-reason: 0.0, place-for-a-reason: 0.0, other-period: 0.0, turns-skipped: 0.0,
  other-value: 0.0, other-name: 0.0, negated-answer: 0.0, missing-member: 0.0, other-word: 0.0, absent-answer: 0.0,
  missing-value: 0.0, other-measure: 0.0, stray-member: 0.0, unaccounted-words: 0.0, other-value-asked: 0.0,
  other-value-stated: 0.0, missing-value-stated: 0.0, wrong-kind: 0.0, no-kind: 0.0, across-an-omission: 0.0,
  negated-in-text: 0.0, swapped-roles: 0.0, other-topic: 0.0, other-number: 0.0, another-verb: 0.0, another-quality: 0.0,
  in-another-sentence: 0.0, outdone: 0.0, not-of-the-category: 0.0, opposite-order: 0.0, more-than-is-said: 0.0,
  quoted: 0.0, opposite-stated: 0.0, negation-added: 0.0, negation-dropped: 0.0, other-word-stated: 0.0,
  much-unstated: 0.0, other-name-stated: 0.0, missing-name-stated: 0.0, stated-under-a-negation: 0.0,
  only-permitted: 0.0, condition-dropped: 0.0, yes-with-reason: 0.0, there-is: 0.0, statement-proved: 0.24}
node_count: 3
join:
  start: 0.95
  weakest: {log_odds: 0.83, claim.new_nouns: -0.18}
  mean: {claim.new_nouns: -0.68, claim.new_share: -0.8}
  outweighs: []
  sure: {below: 0.118, above: 0.933}
trained_on:
  corpora:
  - {file: everyday.train.jsonl, pairs: 69, content: 9cb6d664f8d0}
  - {file: untidy-en.train.jsonl, pairs: 42, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 77, content: 537771bdc784}
  - {file: plain.en.jsonl, pairs: 12, content: 78bb2f4e1fac}
  - {file: wording.en.jsonl, pairs: 32, content: 261d191839bc}
  - {file: helpdesk.train.jsonl, pairs: 110, content: 96b96155c27f}
  - {file: boolq.train.jsonl, pairs: 188, content: 6a3270342eb6}
  - {file: cited.train.jsonl, pairs: 156, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 144, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 69, content: 11b277270e37}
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
    neural.entailment.model: DeBERTa-v3-large-mnli-fever-anli-ling-wanli, neural.entailment.revision: b3546ea6b034,
    neural.entailment.adapter: 'true'}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content, syntactic_similarity, claim.coverage, claim.sentence_coverage,
    claim.together, claim.torn, claim.wording, claim.links, claim.verbatim, claim.missing_name, claim.missing_verb,
    claim.missing_qualifier, claim.missing_phrase, claim.other_filler, claim.antonym, claim.negated_in_text,
    claim.negated, claim.missing, claim.gap, claim.new_share, claim.new_nouns, context.unheard, context.ruled_out,
    values.statement_value, values.statement_missing_value, values.statement_name, values.statement_missing_name,
    values.statement_word, values.statement_unaccounted, proof.proved, proof.contradicted, proof.unsupported,
    proof.grade, proof.links, proof.found, proof.denied, proof.entertained, proof.other, proof.unlike,
    proof.qualifier, proof.unqualified, proof.unsure, proof.conflict, entailment.entailed, entailment.contradicted]
nodes:
  claim.other_filler:
    cuts: [0.5]
    if_right:
    - [0.80979, 0.19021]
    if_wrong:
    - [0.67674, 0.32326]
  proof.proved:
    cuts: [0.5]
    if_right:
    - [0.985974, 0.014026]
    if_wrong:
    - [0.9945468, 0.0054532]
  context.ruled_out:
    cuts: [0.026315]
    if_right:
    - [0.955199, 0.044801]
    if_wrong:
    - [0.912784, 0.087216]
