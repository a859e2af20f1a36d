# yaml-language-server: $schema=rules.schema.json
#
# Spanish. docs/rule-language.md explains this file and its parts, and docs/keys.md lists every key.
# After an edit, `ave test es.yaml` runs the examples and `ave compare` shows what changed.

version: 4
extends: ud.yaml
language: es
parser: es_core_news_md             # Universal Dependencies; entities PER, LOC, ORG and MISC
stemmer: spanish
corpus: ../examples/es.xml          # used when a command names none

# The parts. What this file sets overrules them.
include:
  - es/words.yaml                 # the lexicon, word classes and word lists
  - es/phrases.yaml               # the pieces that questions are made of
  - es/questions.yaml             # the patterns, which turn a question into a statement
  - es/what-questions.yaml        # the patterns for what, which and who, and all the rest
  - es/forms.yaml                 # filters that fit an answer into its statement
  - es/kinds.yaml                 # kinds of answer
  - es/synonyms.yaml              # words that match, and opposites
  - es/grammar.yaml               # content words, negation and constructions
  - es/proof.yaml                 # how the proof reads the parser's trees
  - es/polarity.yaml              # words that deny or hedge
  - es/polarity-examples.yaml
  - es/inferences.yaml            # what follows from what
  - es/values.yaml                # numbers, units, dates and names
  - es/replies.yaml               # answers in sentences

word_order: {head: first}
unmatched: concatenate              # or: reject

lexical:
  measures:                         # `enabled: false` switches one off, with no retraining
    simple_matching: {over: [tokens, stems, lemmas, content, relevant]}
    levenshtein: {over: [lemmas, content]}
    consecutive: {over: [stems, content]}
    trigrams: {over: [lemmas, content]}
    rouge_n: {over: [stems, content], n: [2, 3]}
    rouge_l: {over: [stems, content]}
    rouge_w: {over: [stems, content]}
    rouge_s: {over: [stems, content], s: [2, 3]}

syntactic:
  weights: ../weights/es.yaml
  mu: 1.1
  match_by: stem                    # a lemma keeps its clitic (vender él); a stem does not

method: combined
methods:                            # threshold: the flag, else this file, else (auto) the model
  lexical: {model: ../weights/es.lexical.yaml, threshold: auto}
