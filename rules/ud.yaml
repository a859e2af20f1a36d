# yaml-language-server: $schema=rules.schema.json
#
# What the languages of Universal Dependencies share. `ave init --language CODE` writes a file that
# extends this one; docs/adding-a-language.md has the steps. It holds no word of any language.

version: 4
language: xx                        # spaCy's code for any language

# The parts. What this file sets overrules them.
include:
  - ud/words.yaml                 # word classes, and the word lists that a language fills in
  - ud/questions.yaml             # patterns that put the answer in the question word's place
  - ud/kinds.yaml                 # kinds of answer, by entity and by shape
  - common/kinds.yaml
  - ud/grammar.yaml               # content words, negation and constructions
  - ud/proof/words.yaml           # the proof: its nodes and pronouns,
  - ud/proof/constructions.yaml   # its links,
  - ud/proof/polarity.yaml        # and what is denied or only entertained
  - common/values.yaml            # digits, symbols and units
  - ud/checks.yaml                # what another value, a wrong kind, a negation or a proof does
  - common/replies.yaml           # answers in sentences

subtypes: named                     # a path through csubj takes csubj:pass too, since no rule names that

punctuation:
  question_marks: '?¿？؟፧'

lexical:
  measures:                         # `enabled: false` switches one off, with no retraining
    simple_matching: {over: [tokens]}

syntactic:
  weights: ../weights/ud.yaml
  mu: 1.1

semantic:
  measures:                         # a single feature can be named too: place.rank
    equal: {enabled: true}
    different: {enabled: true}
    denied: {enabled: true}
    missing: {enabled: true}
    kind: {enabled: true}
    answer: {enabled: true}
    place: {enabled: true}

classifier:                         # an edit here needs `ave train`
  structure: naive
  discretisation: quantiles
  bins: 10
  tables: discriminative
  select: true
  most_features: 30
  leave_out: [answer.length, lexical]
  for_join: [missing.share_of_all, missing.new_nouns]
  balance_corpora: true

method: combined
methods:                            # threshold: the flag, else this file, else (auto) the model
  combined:
    model: ../weights/ud.combined.yaml
    without_parser: ../weights/ud.without-parser.yaml
    threshold: auto
  syntactic: {threshold: 0.6}
