# What earlier formats had, and what has taken its place. Only the migration reads this.

moved:                              # under its old name a list still replaces the inherited one
  semantic.synonyms: words.related
  semantic.antonyms: words.opposite
  semantic.thesaurus: words.thesaurus
  proof.synonyms: words.same
  proof.distinct: words.distinct
  proof.words.exclusive: words.exclusive
  semantic.special.negation: polarity.negations
  semantic.special.not_negation: polarity.lifted_by
  values.exclusions: polarity.exclusions
  proof.marks: polarity.marks
  proof.governors: polarity.governors
  proof.transparent: polarity.transparent
  proof.references: reference.kinds
  proof.salience: reference.salience

gone:                               # each key, with why it has no effect
  neural.sparing: the judge reads every claim
  neural.entailment.reads: a tuned judge reads the question and the answer as they are
  neural.entailment.characters: &whole the judge reads the passages whole, or in neural.entailment.windows
  neural.entailment.passage: *whole
  values.restate: the claim is aligned with the text in its own words
  words.same_only_in_proofs: the proof and the features share one alignment
  semantic.matching.any_form: a set of words may always hold any form
  semantic.special.plural: no feature looks for plurals
  word_order.adposition: the proof reads a preposition from the tree
  semantic.special.pronoun: &pronouns a pronoun stands for what reference.kinds finds
  reference.pronouns: *pronouns
  replies.antecedent: *pronouns
  replies.markdown: markdown is always read
  proof.longest_plain_sentence: a check's `fades` says where length matters
  classifier.for_statements: one network decides every claim
  methods.statements.sure: methods.combined.sure holds for every claim

terms: [ruled_out, partly_denied, universal, joined, before_a_value, obliged, permitted, conditional, only_if] # which shared rules now use

features:
  of_phrases:                       # these were measured only where a claim had an answer span
    answer.absent: missing.answer
    values.absent: missing.answer
    values.unaccounted: missing.new_share
    values.missing_value: missing.value
    values.missing_member: missing.member
    values.other_value: different.value
    values.other_measure: different.case
    values.other_name: different.name
    values.other_word: different.word
    values.stray_member: different.member
    values.question_value: different.asked_value
    values.question_name: different.asked_name
    values.negated: denied.by_claim
    place.missing: missing.asked_words
    place.wording: equal.neighbours
    clause.lead: equal.case
    conflict.missing_name: missing.asked_name
    conflict.missing_number: missing.asked_value
    conflict.missing_verb: missing.verb
    conflict.missing_qualifier: missing.qualifier
    conflict.other_number: different.asked_value
    conflict.other_word: different.asked_word
    conflict.other_filler: different.asked_word
    conflict.other_name: different.asked_name
    conflict.other_topic: proof.other
    conflict.antonym: different.opposite
    conflict.contradiction: different.opposite
    conflict.question_negated: denied.by_claim
    conflict.text_negated: denied.parts
  of_statements:                    # and these only where it came as a sentence
    claim.coverage: equal.in_text
    claim.sentence_coverage: equal.in_sentence
    claim.together: equal.together
    claim.wording: equal.neighbours
    claim.verbatim: equal.verbatim
    claim.links: proof.links
    claim.missing: missing.new_words
    claim.gap: missing.gap
    claim.new_share: missing.share_of_all
    claim.new_nouns: missing.new_nouns
    claim.missing_phrase: missing.new_nouns
    claim.missing_name: missing.name
    claim.missing_verb: missing.verb
    claim.missing_qualifier: missing.qualifier
    claim.other_filler: different.word
    claim.antonym: different.opposite
    claim.negated: denied.by_claim
    claim.negated_in_text: denied.by_text
    context.unheard: missing.new_share
    context.ruled_out: denied.parts
    values.statement_value: different.value
    values.statement_name: different.name
    values.statement_word: different.word
    values.statement_missing_value: missing.value
    values.statement_missing_name: missing.name
    values.statement_unaccounted: missing.share_of_all
  nearest:                          # these have gone, and another says much the same
    kind.strict_fit: kind.fit
    kind.unasked: kind.mismatch
    kind.focus_in_answer: kind.named
    kind.focus_nearby: kind.named
    kind.focus_beside: kind.named
    kind.instance: kind.named
    kind.foremost: place.rank
    answer.head_repeats: answer.repeats_question
    answer.cuts_name: answer.fragment
    answer.cuts_phrase: answer.fragment
    answer.loose_end: answer.fragment
    answer.modifier: answer.fragment
    place.nearest: place.tree_nearness
    place.verb_nearness: place.tree_nearness
    place.tightness: place.tree_nearness
    place.direct: place.tree_nearness
    place.surroundings: place.word_nearness
    place.next_word: place.word_nearness
    place.word_lead: place.tree_lead
    role.answer_edges: proof.answer_link
    role.question_edges: proof.links
    role.same_role: proof.answer_role
    role.taken: proof.displaced
    role.swapped: proof.rival
    role.paths: proof.grade
    role.distances: place.tree_nearness
    role.anchor: place.tree_nearness
    proof.found: proof.links
    proof.reach: proof.grade
  reversed:                         # the successor is 1 less this
    answer.in_text: missing.new_share
    claim.torn: equal.neighbours
  dropped: [kind.plural, answer.one_phrase, answer.names, answer.verbs, answer.nominal, place.elsewhere, place.same_side,
    place.left_context, place.right_context, role.preposition]
  new: [claim.whole, missing.derived, denied.as_claimed, denied.refuted, different.replaced, equal.beside_question,
    missing.addition, different.cell, different.passage, equal.cell, proof.crossed]
  under_no:                         # the needs of "no" looked at the statement that it denies
    proof.contradicted: proof.proved
    proof.denied: denied.refuted
    proof.proved: proof.denied
    context.ruled_out: denied.as_claimed
    claim.negated_in_text: denied.as_claimed
    claim.antonym: denied.refuted
    entailment.entailed: entailment.contradicted
    entailment.contradicted: entailment.entailed

checks:
  statement-proved: proved
  statement-only-entertained: only-entertained
  statement-of-something-else: said-of-something-else
  other-value-stated: other-value
  missing-value-stated: missing-value
  other-name-stated: other-name
  missing-name-stated: missing-name
  other-word-stated: other-word
  opposite-stated: opposite
  opposite-order: opposite
  other-measure: other-case
  outdone: other-case
  other-number: other-value-asked
  other-topic: said-of-something-else
  swapped-roles: proved-of-another
  negated-answer: negation-added
  stated-under-a-negation: negated-in-text
  much-unstated: unaccounted-words
  yes-with-reason: with-reason
  short-and-faulty: said-of-something-else

reasons: [not_affirmed, denied, not_denied, wrong_strict_kind, no_strict_kind, unasked_kind, head_repeats, fragment, cut_name,
  cut_phrase, indirect, rival_in_words, role_taken, swapped, other_topic, number_missing, other_number, other_word, other_name,
  other_filler, antonym, contradiction, question_negated, text_negated, right_strict_kind, instance, named_so, direct, surrounded,
  same_paths]
