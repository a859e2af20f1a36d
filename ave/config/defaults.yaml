# What lies beneath every rule file. A rule file overrides any of it, as if it extended this one.
# Word classes here use only the universal parts of speech, which every spaCy pipeline gives.

input:
  other_names:  # as ragas and deepeval export them
    question: [user_input, input]
    answer: [response, actual_output]
    text: [retrieved_contexts, retrieval_context, contexts, context]
  labels:
    validated: [VALIDATED, SELECTED, 'YES', 'Y', 'TRUE', '1', '1.0']
    rejected: [REJECTED, 'NO', 'N', 'FALSE', '0', '0.0']
    unknown: [UNKNOWN]
    unlabelled: [XXX]
  no_answer: [NIL]

punctuation:
  question_marks: '?¿？؟'
  full_stop: '.'
  closing: ',.'

passages:
  sentence_end: |
    (?<![.!?…؟।])[.!?…؟।]++["'”’»)]*+(?:\[\w+\])*+\s++(?!\p{Ll})    # a mark, and no small letter after it
    |[.!?](?<=\p{Ll}{7}.|\d{4}.)\s+                     # or a mark after a long word or a year
    |[。！？]+[」』”）]*
    |\n(?=[^\S\n]*[^ \t\p{Ll}])                         # a line end, unless the sentence runs on
  abbreviations: ['\p{Lu}\p{Ll}?', '(?:\p{L}\.)+\p{L}']
  word: '[\p{Han}\p{Hiragana}\p{Katakana}]|\p{Thai}{2}|\d+|(?<!\p{L})\p{L}[\p{L}\p{M}]{1,4}'
  whole_up_to: 20000
  sentences: 6
  longest_sentence: 1000
  shown: 3
  answer_weight: 0.3

word_order: {head: last, family_name: last, adposition: before, particle: before}

lexical:
  views:
    tokens: {form: token}
    stems: {form: stem}
    lemmas: {form: lemma}
    content: {form: lemma, words: {pos: [NOUN, PROPN, VERB, ADJ, ADV, NUM]}}
    relevant: {form: lemma, words: {pos: [NOUN, PROPN, VERB]}}
  measures:
    simple_matching: {over: []}
    levenshtein: {over: [], one_edit: 0.9}
    consecutive: {over: []}
    trigrams: {over: []}
    rouge_n: {over: [], n: [2, 3]}
    rouge_l: {over: []}
    rouge_w: {over: [], exponent: 1.2}
    rouge_s: {over: [], s: [2, 3]}

syntactic:
  mu: 1.1
  root_label: ROOT

semantic:
  matching:
    stem: 0.9
    synonym: 0.7
    spelling: 0.8
    compound: 0
    shared_part: 0
    part_length: 6
    initials: 0.9
    pronoun: 0.5
    name_part: 0.5
    spelling_ratio: 0.82
    shortest: 5
  special:
    pause: {regex: '[,;…]|\.{2,}'}
  word_reach: 5
  tree_reach: 2

classifier:
  smoothing: 0.5
  bins: 6
  regularisation: 20
  folds: 5
  assume:
    syntactic_similarity: 0.3       # so that μ and the weight table always count
    # Plain faults, of which a corpus has too few cases to learn from.
    answer.absent: -4
    kind.mismatch: -3
    conflict.text_negated: -3
    role.swapped: -2.5
    conflict.other_topic: -1.2
    conflict.other_number: -1.5
  untrained:
    threshold: 0.5
    weights:
      lexical: 1
      syntactic_similarity: 0.5
      place.sentence_coverage: 2
      place.word_nearness: 2
      place.tree_nearness: 2
      kind.fit: 3
      answer.repeats_question: -1

methods:
  syntactic: {threshold: 0.6}

reasons:
  # Situations. These have no feature.
  supported: {say: the text shares enough with the hypothesis}
  unsupported: {say: the text shares too little with the hypothesis}
  baseline: {say: the baseline validates every answer}
  no_answer: {say: no answer was given}
  no_text: {say: there is no supporting text}
  unmatched: {say: no pattern matches the question}
  abstained: {say: the answer abstains}
  not_answering: {say: 'the question asks for {expected}, and the answer names none'}
  not_affirmed: {say: 'no support was found for this: {claim}'}
  denied: {say: 'the text denies this: {claim}'}
  not_denied: {say: 'no denial was found for this: {claim}'}
  claim_failed: {say: '"{claim}": {reason}'}
  claims_supported: {say: 'the text supports {accepted} of the {claims} claims'}

  # Against. Of the reasons that hold, a verdict gives the one whose feature moved it most.
  wrong_kind: {feature: kind.fit, below: 0.1, say: 'the question asks for {expected}; the answer is {found}'}
  no_kind: {feature: kind.fit, below: 0.3, say: 'the question asks for {expected}, and nothing shows that the answer is one'}
  wrong_strict_kind: {feature: kind.strict_fit, below: 0.1, say: 'the question asks for {expected}; the answer is {found}'}
  no_strict_kind: {feature: kind.strict_fit, below: 0.3, say: 'the question asks for {expected}, and nothing shows that the answer is one'}
  mismatch: {feature: kind.mismatch, above: 0.5, against: true, say: 'the question asks for {expected}; the answer is {found}'}
  plain_mismatch: {feature: kind.mismatch, above: 0.5, against: true, say: 'the question asks for {expected}, and nothing shows that the answer is one'}
  unasked_kind: {feature: kind.unasked, above: 0.5, against: true, say: 'the answer is {found}, which was not asked for'}
  not_in_text: {feature: answer.absent, above: 0.5, against: true, first: true, say: the answer is not in the text}
  repeats: {feature: answer.repeats_question, above: 0.3, against: true, say: 'the answer repeats the question ({words})'}
  head_repeats: {feature: answer.head_repeats, above: 0.5, against: true, say: 'the answer repeats the question ({words})'}
  fragment: {feature: answer.one_phrase, below: 0.6, say: the answer is not one phrase of the text}
  cut_name: {feature: answer.cuts_name, above: 0.5, against: true, say: 'the answer is cut off from "{words}"'}
  cut_phrase: {feature: answer.cuts_phrase, above: 0.5, against: true, say: 'the answer is cut off from "{words}"'}
  words_missing: {feature: place.coverage, below: 0.75, say: 'the text lacks words of the question ({missing})'}
  many_missing: {feature: place.missing, above: 0.3, against: true, say: 'the text lacks words of the question ({words})'}
  other_sentence: {feature: place.sentence_coverage, below: 0.5, say: the answer's sentence has few of the question's words}
  other_stretch: {feature: place.stretch_coverage, below: 0.3, say: few of the question's words stand near the answer}
  far_in_words: {feature: place.word_nearness, below: 0.3, say: few of the question's words stand near the answer}
  far_in_tree: {feature: place.tree_nearness, below: 0.3, say: few of the question's words are linked to the answer}
  indirect: {feature: place.direct, below: 0.3, say: few of the question's words are linked to the answer}
  few_matched: {feature: place.matched, below: 0.55, say: the answer's sentence has few of the question's words}
  rival_in_words: {feature: place.word_lead, below: 0.49, say: '"{words}" stands nearer to the question''s words'}
  rival_in_tree: {feature: place.tree_lead, below: 0.49, say: '"{words}" is more closely linked to the question''s words'}
  role_taken: {feature: role.taken, above: 0.5, against: true, say: 'the text gives the answer''s role to "{words}"'}
  swapped: {feature: role.swapped, above: 0.5, against: true, say: 'in the text, the answer and "{words}" have each other''s roles'}
  other_topic: {feature: conflict.other_topic, above: 0.5, against: true, say: 'the question is about {asked}; the text is about {stated}'}
  name_missing: {feature: conflict.missing_name, above: 0.01, against: true, say: 'the text does not mention {words}'}
  number_missing: {feature: conflict.missing_number, above: 0.01, against: true, say: 'the text does not mention {words}'}
  other_number: {feature: conflict.other_number, above: 0.5, against: true, say: 'the question says {asked}; the text says {stated}'}
  other_word: {feature: conflict.other_word, above: 0.5, against: true, say: 'the question says "{asked}"; the text says "{stated}"'}
  other_name: {feature: conflict.other_name, above: 0.5, against: true, say: 'the question says "{asked}"; the text says "{stated}"'}
  other_filler: {feature: conflict.other_filler, above: 0.5, against: true, say: 'the question says "{asked}"; the text says "{stated}"'}
  antonym: {feature: conflict.antonym, above: 0.5, against: true, say: 'the question says "{asked}"; the text says "{stated}"'}
  contradiction: {feature: conflict.contradiction, above: 0.01, against: true, say: 'the question says "{asked}"; the text says "{stated}"'}
  question_negated: {feature: conflict.question_negated, above: 0.5, against: true, say: the question is negated and the text is not}
  text_negated: {feature: conflict.text_negated, above: 0.5, against: true, say: 'the text negates it ({words})'}

  # For.
  right_kind: {feature: kind.fit, above: 0.9, say: 'the answer is {expected}, as asked'}
  right_strict_kind: {feature: kind.strict_fit, above: 0.9, say: 'the answer is {expected}, as asked'}
  instance: {feature: kind.instance, above: 0.5, say: '"{words}" is of the kind asked for'}
  named_so: {feature: kind.focus_nearby, above: 0.6, say: 'the text links the answer to "{words}"'}
  words_found: {feature: place.coverage, above: 0.6, say: 'the text has the question''s words ({words})'}
  same_sentence: {feature: place.sentence_coverage, above: 0.6, say: the answer's sentence has most of the question's words}
  same_stretch: {feature: place.stretch_coverage, above: 0.5, say: the answer stands among the question's words}
  near_in_words: {feature: place.word_nearness, above: 0.4, say: the answer stands among the question's words}
  near_in_tree: {feature: place.tree_nearness, above: 0.35, say: the answer is closely linked to the question's words}
  direct: {feature: place.direct, above: 0.5, say: the answer is closely linked to the question's words}
  surrounded: {feature: place.surroundings, above: 0.5, say: the answer stands among the question's words}
  no_rival: {feature: place.tree_lead, above: 0.51, say: no other phrase of the text is as closely linked to the question's words}
  same_paths: {feature: role.paths, above: 0.55, say: the answer is related to the question's words as the hypothesis says}
  same_role: {feature: role.answer_edges, above: 0.3, say: 'the answer has the same role in the text ({words})'}
