# yaml-language-server: $schema=rules.schema.json
#
# English. docs/rule-language.md explains this file and its parts, and docs/keys.md lists every key.
# After an edit, `ave test en.yaml` runs the examples and `ave compare` shows what changed.

version: 4
language: en
parser: en_core_web_md
stemmer: english
corpus: ../examples/en.xml          # used when a command names none

# The parts. What this file sets overrules them.
include:
  - en/words.yaml                 # the lexicon, word classes and word lists
  - en/phrases.yaml               # the pieces that questions are made of
  - en/questions.yaml             # the patterns, which turn a question into a statement
  - en/what-questions.yaml        # the patterns for what, which and who
  - en/other-questions.yaml       # commands, and question words in place
  - en/inflection.yaml            # verb forms
  - en/forms.yaml                 # filters that fit an answer into its statement
  - en/kinds.yaml                 # kinds of answer
  - common/kinds.yaml
  - en/synonyms.yaml              # words that match
  - en/opposites.yaml
  - en/grammar.yaml               # content words and constructions
  - en/values.yaml                # numbers, units, dates and names
  - en/cases.yaml                 # days, ages and other cases, and what replaces what
  - en/proof.yaml                 # the grammar of proofs, and the inferences
  - common/proof-checks.yaml      # what the outcome of a proof does to a verdict
  - en/value-checks.yaml          # what a different value, another name or a wrong kind does to a verdict
  - en/check-examples.yaml        # examples for the checks that the languages share
  - en/replies.yaml               # answers in sentences
  - en/yes-or-no.yaml             # the patterns for questions that are answered yes or no

unmatched: concatenate              # or: reject

lexical:
  measures:                         # `enabled: false` switches one off, with no retraining
    simple_matching: {over: [tokens, stems, lemmas, content, relevant]}
    levenshtein: {over: [lemmas, content]}
    consecutive: {over: [lemmas, content]}
    trigrams: {over: [lemmas, content]}
    rouge_n: {over: [lemmas, content], n: [2, 3]}
    rouge_l: {over: [lemmas, content]}
    rouge_w: {over: [lemmas, content]}
    rouge_s: {over: [lemmas, content], s: [2, 3]}

syntactic:
  weights: ../weights/en.yaml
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
  structure: tan
  discretisation: quantiles
  bins: 10
  tables: discriminative
  select: true
  most_features: 30
  leave_out: [answer.length, lexical]
  keep: [syntactic_similarity, proof.grade, equal.in_text, equal.in_sentence, equal.neighbours, missing.new_share,
    missing.new_nouns, missing.asked_words, equal.case, equal.beside_question]
  assume: {proof.grade: 1}          # so that the weight table counts
  for_join: [missing.share_of_all, missing.new_nouns]
  balance_corpora: true

method: combined
methods:                            # threshold: the flag, else this file, else (auto) the model
  combined: {model: ../weights/en.combined.yaml, threshold: auto}
  lexical: {model: ../weights/en.lexical.yaml, threshold: auto}
  syntactic: {threshold: 0.6}
