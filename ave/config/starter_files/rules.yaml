# yaml-language-server: $schema=rules.schema.json
#
# A start for a new language. It gives verdicts as it is. docs/adding-a-language.md has the steps,
# and each "To do" below is one of them.
version: 1

# parser: a spaCy pipeline's name or folder. With null, words have no tags and texts no trees.
# stemmer: a Snowball stemmer. With null, a word is its own stem.
${settings}

corpus: ../examples/${code}.csv     # To do: replace its rows with some in your language.

# To do: replace the English words with your own. In a regex, @who stands for the term "who".
terms:
  who: who
  when: when

# The first pattern that matches the whole question wins. `ave test` runs the examples, and
# `ave coverage` shows the questions that no pattern takes yet.
patterns:
  - id: who
    match: '@who (?<rest>.+)'
    say: '{answer} {rest}'
    expects: name
    examples:
      - question: Who built the lighthouse?
        answer: Stevenson
        hypothesis: Stevenson built the lighthouse.
  - id: when
    match: '@when (?<verb>\S+) (?<rest>.+)'
    say: '{answer} {verb} {rest}'
    expects: date
    examples:
      - question: When was the fire?
        answer: '1666'
        hypothesis: 1666 was the fire.
unmatched: concatenate              # The answer is joined to a question that nothing matches.

lexical:
  measures:
    simple_matching: {over: [tokens, stems, lemmas, content]}
    trigrams: {over: [tokens]}
    levenshtein: {over: [tokens]}
    rouge_s: {over: [tokens], s: [2]}

syntactic:
  weights: ../weights/${code}.yaml  # for any Universal Dependencies parser
  mu: 1.1

semantic:
  measures:
    kind: {enabled: true}
    answer: {enabled: true}
    place: {enabled: true}
    role: {enabled: true}
    conflict: {enabled: true}

  # To do: add month names, number words, and under `asked_by` the nouns that ask for each kind.
  kinds:
    date:
      name: a date
      strict: true
      regex: '\b(?:1\d{3}|20\d\d)\b'
      head: {entity: DATE}
    number:
      name: a number
      strict: true
      regex: '^\d'
      head: {pos: NUM}
    name:
      name: a name
      head: [{pos: PROPN}, {regex: '\p{Lu}.*'}]

  # The words of the question that are looked for in the text. The first class that fits counts.
  importance:
    function words:
      weight: 0
      words:
        - {pos: [ADP, AUX, CCONJ, DET, PART, PRON, SCONJ]}
        - {regex: '(?i)@who|@when'}
    content words: {weight: 1, words: {pos: [NOUN, PROPN, NUM, VERB, ADJ]}}
    long words: {weight: 1, words: {regex: '.{4,}|\d+|[\p{Han}\p{Hangul}]+'}}   # with no parser

  special:
    name: {pos: PROPN}
    number: [{pos: NUM}, {regex: '\d.*'}]
    noun: {pos: [NOUN, PROPN, NUM]}
    verb: {pos: VERB}
    qualifier: {pos: [ADJ, ADV]}
    preposition: {pos: ADP}
    negation: {morphology: Polarity=Neg}      # To do: or list them, as {word: [not, never]}.
    bound: {relation: [compound, flat, amod, nummod]}
    loose_end: {pos: [ADP, DET, CCONJ, SCONJ]}

  # Constructions with the same role are equivalent. These are in Universal Dependencies.
  roles:
    subject: {distance: 1}
    object: {distance: 1}
    oblique: {distance: 1}
    of: {distance: 1}
    modifier: {distance: 0.5}
    same: {distance: 0.3, shares: true}
  constructions:
    copula: {role: same, path: '>nsubj', when: '>cop'}
    apposition: {role: same, path: '>appos|flat|flat:name'}
    conjunction: {role: same, path: '>conj'}
    subject: {role: subject, path: '>nsubj|obl:agent'}
    object: {role: object, path: '>obj|iobj|nsubj:pass'}
    relative clause: {role: subject, path: '<acl|acl:relcl'}
    oblique: {role: oblique, path: '>obl|obl:mod|obl:arg'}
    possessive: {role: of, path: '>nmod|nmod:poss'}
    modification: {role: modifier, path: '>amod|nummod|compound|advmod'}

classifier:                         # how `ave train` will build the network
  structure: tan
  discretisation: quantiles
  bins: 6
  tables: discriminative
  select: true
  keep: [syntactic_similarity]

# With no model, the score is a weighted mean of the measures.
# To do: once you have labelled pairs, run `ave train` and name its file here.
method: combined
methods:
  combined: {model: null, threshold: auto}
  syntactic: {threshold: 0.6}
