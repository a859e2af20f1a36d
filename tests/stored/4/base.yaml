version: 4
language: en
parser: en_core_web_sm
stemmer: english
subtypes: named
patterns:
  - {id: who, match: 'who (?<rest>.+)', say: '{answer} {rest}'}
lexical:
  measures:
    simple_matching: {over: [lemmas]}
    rouge_n: {over: [stems], n: 2}
syntactic: {weights: weights.yaml, mu: 1.2}
words:
  same: [[mend, repair], [paint, admire]]
  thesaurus: thesaurus.tsv
polarity:
  negations: {word: not}
  marks:
    negation: {words: {word: not}, path: <neg, makes: denied}
reference:
  kinds:
    she: {words: {word: she}, antecedent: {pos: PROPN}}
  salience: {nsubj: 2}
proof:
  words:
    content: {pos: [NOUN, PROPN, VERB, PRON]}
    name: {pos: PROPN}
    noun: {pos: [NOUN, PROPN]}
    predicate: {pos: VERB}
  roles: {subject: {acts_as: party}, object: {acts_as: party}}
  constructions:
    subject: {role: subject, path: '>nsubj'}
    object: {role: object, path: '>dobj'}
  stand_ins: {X: John, Y: Mary}
checks:
  - {id: proved, when: {feature: proof.proved}, then: 5, fades: {sentence: 12}, say: the text proves it}
  - {id: denied, when: {feature: proof.denied}, then: -6, say: the text denies it}
classifier: {discretisation: quantiles, bins: 3, leave_out: [proof]}
method: combined
