# yaml-language-server: $schema=rules.schema.json
#
# German. docs/rule-language.md explains this file and its parts, and docs/keys.md lists every key.
# After an edit, `ave test de.yaml` runs the examples and `ave compare` shows what changed.

version: 4
extends: ud.yaml
language: de
parser: de_core_news_sm             # STTS tags, TIGER relations; entities PER, LOC, ORG and MISC
stemmer: german
stop_ends_year: true                # the stop of "1989." ends a sentence, and that of "3." does not
corpus: ../examples/de.xml          # used when a command names none

# The parts. What this file sets overrules them.
include:
  - de/words.yaml                 # the lexicon, word classes and word lists
  - de/lemmas.yaml                # forms of strong verbs
  - de/phrases.yaml               # the pieces that questions are made of
  - de/questions.yaml             # the patterns, which turn a question into a statement
  - de/what-questions.yaml        # the patterns for what, which and who, and all the rest
  - de/forms.yaml                 # filters that fit an answer into its statement
  - de/kinds.yaml                 # kinds of answer
  - de/synonyms.yaml              # words that match, and opposites
  - de/grammar.yaml               # content words, negation and constructions
  - de/proof.yaml                 # how the proof reads the parser's trees
  - de/polarity.yaml              # words that deny or hedge
  - de/polarity-examples.yaml
  - de/inferences.yaml            # what follows from what
  - de/values.yaml                # numbers, units, dates and names
  - de/replies.yaml               # answers in sentences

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
  weights: ../weights/de.yaml
  mu: 1.1

method: combined
methods:                            # threshold: the flag, else this file, else (auto) the model
  lexical: {model: ../weights/de.lexical.yaml, threshold: auto}
