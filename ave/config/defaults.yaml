# What lies beneath every rule file. A rule file overrides any of it, as if it extended this one.
# Word classes here use only the universal parts of speech, which every spaCy pipeline gives.

input:
  other_names:  # as ragas and deepeval export them
    question: [user_input, input, messages, turns]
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

word_order: {head: last, family_name: last, particle: before}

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
  fades: [{sentence: 22}, {text: 25}, {hypothesis: 13}]
  assume:
    syntactic_similarity: 0.3       # so that μ and the weight table always count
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
  claim_failed: {say: '"{claim}": {reason}'}
  claims_supported: {say: 'the text supports {accepted} of the {claims} claims'}
  miscited: {say: '"{claim}": the mark {mark} names no passage that supports it'}
  excused: {say: '{reason}; too little was found to confirm {claims}'}
  # Against. Of the reasons that hold, a verdict gives the one whose feature moved it most.
  wrong_kind: {feature: kind.fit, below: 0.1, say: 'the question asks for {expected}; the answer is {found}'}
  no_kind: {feature: kind.fit, below: 0.3, say: 'the question asks for {expected}, and nothing shows that the answer is one'}
  mismatch: {feature: kind.mismatch, above: 0.5, against: true, say: 'the question asks for {expected}; the answer is {found}'}
  plain_mismatch: {feature: kind.mismatch, above: 0.5, against: true, say: 'the question asks for {expected}, and nothing shows that the answer is one'}
  not_in_text: {feature: missing.answer, above: 0.5, against: true, first: true, say: the answer is not in the text}
  repeats: {feature: answer.repeats_question, above: 0.6, against: true, say: 'the answer repeats the question ({words})'}
  words_missing: {feature: place.coverage, below: 0.75, say: 'the text lacks words of the question ({missing})'}
  many_missing: {feature: missing.asked_words, above: 0.3, against: true, say: 'the text lacks words of the question ({words})'}
  other_sentence: {feature: place.sentence_coverage, below: 0.5, say: the answer's sentence has few of the question's words}
  other_stretch: {feature: place.stretch_coverage, below: 0.3, say: few of the question's words stand near the answer}
  far_in_words: {feature: place.word_nearness, below: 0.3, say: few of the question's words stand near the answer}
  far_in_tree: {feature: place.tree_nearness, below: 0.3, say: few of the question's words are linked to the answer}
  few_matched: {feature: place.matched, below: 0.55, say: the answer's sentence has few of the question's words}
  rival_in_tree: {feature: place.tree_lead, below: 0.49, say: '"{words}" is more closely linked to the question''s words'}
  name_missing: {feature: missing.asked_name, above: 0.01, against: true, say: 'the text does not mention {words}'}

  cut_off: {feature: answer.fragment, above: 0.2, against: true, say: the parser reads the answer as a piece of a longer phrase}
  better_sentence: {feature: place.sentence_lead, below: 0.45, say: another sentence has more of the question's words}
  claim_many_missing: {feature: missing.new_share, above: 0.1, against: true, say: 'the text lacks words of the answer ({words})'}
  claim_scattered: {feature: equal.in_sentence, below: 0.5, say: no sentence of the text has half of the claim's words}
  # For.
  named: {feature: kind.named, above: 0.6, say: 'the answer suits the question''s "{words}"'}
  claim_in_one_sentence: {feature: equal.in_sentence, above: 0.6, say: one sentence of the text has most of the claim's words}
  right_kind: {feature: kind.fit, above: 0.9, say: 'the answer is {expected}, as asked'}
  words_found: {feature: place.coverage, above: 0.6, say: 'the text has the question''s words ({words})'}
  same_sentence: {feature: place.sentence_coverage, above: 0.6, say: the answer's sentence has most of the question's words}
  same_stretch: {feature: place.stretch_coverage, above: 0.5, say: the answer stands among the question's words}
  near_in_words: {feature: place.word_nearness, above: 0.4, say: the answer stands among the question's words}
  near_in_tree: {feature: place.tree_nearness, above: 0.35, say: the answer is closely linked to the question's words}
  no_rival: {feature: place.tree_lead, above: 0.51, say: no other phrase of the text is as closely linked to the question's words}
  same_role: {feature: proof.answer_link, above: 0.7, say: the answer has the same role in the text}
