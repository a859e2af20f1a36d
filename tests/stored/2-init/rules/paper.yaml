# yaml-language-server: $schema=rules.schema.json
#
# The system of Ferrández, Micol, Muñoz and Palomar (AVE, CLEF 2007), as published.
# docs/method.md says which settings are the paper's and which are ours.
version: 1
language: en
parser: en_core_web_sm
stemmer: english
corpus: ../examples/en.xml

# The regexes are the paper's. It gives no templates, so those are ours.
# {2} is the second group of the regex.
patterns:
  - id: what
    match: '(What) (\S+) (.+)'
    say: '{answer} {2} {3}'
    examples:
      - question: What is the capital of Peru?
        answer: Lima
        hypothesis: Lima is the capital of Peru.
  - id: which
    match: '(Which) (\S+) (\S+) (.+)'
    say: '{answer} {3} {4}'
    examples:
      - question: Which river crosses Vienna?
        answer: the Danube
        hypothesis: The Danube crosses Vienna.
  - id: who
    match: '(Who) (\S+) (.+)'
    say: '{answer} {2} {3}'
    examples:
      - question: Who discovered radium?
        answer: Marie Curie
        hypothesis: Marie Curie discovered radium.
  - id: where
    match: '(Where) (\S+) (.+)'
    say: '{3} {2} in {answer}'
    examples:
      - question: Where is the Alhambra?
        answer: Granada
        hypothesis: The Alhambra is in Granada.
  - id: how-many
    match: '(How many) (\S+) (.+)'
    say: '{answer} {2} {3}'
    examples:
      - question: How many countries border Chile?
        answer: three
        hypothesis: Three countries border Chile.
  - id: how-much
    match: '(How much) (.+)'
    say: '{answer} {2}'
    examples:
      - question: How much was paid for the painting?
        answer: $40 million
        hypothesis: $40 million was paid for the painting.
unmatched: concatenate

lexical:
  views:
    tokens: {form: token}
    stems: {form: stem}
    lemmas: {form: lemma}
    content: {form: lemma, words: {pos: [NOUN, PROPN, VERB, ADJ, ADV, NUM]}}
    relevant: {form: lemma, words: {pos: [NOUN, PROPN, VERB]}}
  measures:
    simple_matching: {over: [tokens, stems, lemmas, content, relevant]}
    levenshtein: {over: [tokens, stems, lemmas, content, relevant], one_edit: 0.9}
    consecutive: {over: [tokens, stems, lemmas, content, relevant]}
    trigrams: {over: [tokens, stems, lemmas, content, relevant]}
    rouge_n: {over: [tokens, stems, lemmas, content, relevant], n: [2, 3]}
    rouge_l: {over: [tokens, stems, lemmas, content, relevant]}
    rouge_w: {over: [tokens, stems, lemmas, content, relevant], exponent: 1.2}
    rouge_s: {over: [tokens, stems, lemmas, content, relevant], s: [2, 3]}

syntactic:
  weights: ../weights/en.yaml
  mu: 1.1

classifier:
  structure: naive
  discretisation: mdl
  bins: 20
  smoothing: 0.5

method: lexical
methods:
  lexical: {model: ../weights/paper.lexical.yaml, threshold: auto}
  syntactic: {threshold: 0.6}

ties: random
seed: 0
