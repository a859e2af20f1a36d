# yaml-language-server: $schema=../../rules.schema.json
#
# The proof in Universal Dependencies: which words are nodes, and what pronouns point at.

classes:
  pointing: [{morphology: [Definite=Def, PronType=Dem]}]
  nominal: [{pos: [NOUN, PROPN, NUM, PRON]}]
  superlative: [{morphology: Degree=Sup}]
  # A language fills these in.
  changing: []                      # words that make their head something else: deputy, fake
  lapsed: []                        # former
  later_rank: []                    # second, third

proof:
  words:
    conditional: {regex: '(?i)@conditional'}
    content:
      - pos: [NOUN, PROPN, NUM, VERB, ADJ, ADV, X]
        unless:
          - {relation: [aux, 'aux:pass', cop, case, mark, cc, fixed, neg, expl]}
          - {regex: '(?i)@negation|@question_word|@idle_word'}
          - {morphology: Polarity=Neg, pos: ADV}
      - {pos: AUX, relation: [ROOT, ccomp, xcomp, advcl, acl, conj], unless: {regex: '(?i)@idle_word'}}
      - {regex: '\d.*'}
      - {pos: PRON, morphology: Person=3, relation: [nsubj, 'nsubj:pass', obj], unless: {morphology: Reflex=Yes}}
    name: [{pos: PROPN}]
    noun: [{pos: [NOUN, PROPN]}]
    predicate: [{pos: [VERB, AUX]}]
    outside_names: [{pos: [VERB, AUX], regex: '\p{Ll}+'}]
    definite: [{morphology: [Definite=Def, PronType=Dem, Poss=Yes]}]
    unquoted: [{pos: [CCONJ, SCONJ]}, {morphology: [PronType=Rel, 'PronType=Int,Rel']}]
    selective: [{morphology: [Degree=Sup, NumType=Ord]}]
    single: [{morphology: Degree=Sup}]

  whole_entities: [PER, PERSON, LOC, GPE, ORG, ORGANIZATION, FAC, FACILITY]
  joins:
    name: {words: [{pos: PROPN, relation: [flat, 'flat:name', name]}], path: '<flat|flat:name|name/name'}

  sorts:
    time:
      words: [{entity: [DATE, DATETIME, TIME]}, {regex: '@year_in_digits'}]
      asked_by: [date, year]
      never: [place, person]
    number: {words: [{pos: NUM}]}
    place:
      words: [{entity: [LOC, GPE, GPE_LOC, FAC, FACILITY]}]
      asked_by: [place, city]
      never: [time, number]
    person:
      words: [{pos: PROPN}]
      asked_by: person
      never: [time, number]

  stand_ins: {X: Maria, Y: Daniel, Z: Laura, W: David}

terms:
  idle_word: []                      # words that a proof can do without: also, already

reference:
  kinds:
    plural pronoun:
      words: [{pos: PRON, morphology: Number=Plur, unless: &no_pointer {morphology: [Reflex=Yes, Person=1, Person=2]}}]
      when: '<nsubj|nsubj:pass|obj'
      unless: self/relative
      antecedent: [{pos: [NOUN, PROPN], morphology: Number=Plur}]
    singular pronoun:
      words: [{pos: PRON, morphology: Person=3, unless: *no_pointer}]
      when: '<nsubj|nsubj:pass|obj'
      unless: self/relative
      antecedent: [{pos: [NOUN, PROPN], unless: [{morphology: Number=Plur}, {regex: '\d+'}]}]
    description:                    # "the river", after a sentence about the Nile
      words: [{pos: NOUN, relation: [nsubj, 'nsubj:pass'], morphology: Number=Sing}]
      when: '>det/pointing'
      unless: '>nmod|amod|acl|acl:relcl|appos|flat|nummod|compound'
      antecedent: [{pos: PROPN, relation: [nsubj, 'nsubj:pass']}, {entity: [PER, LOC, ORG], relation: nsubj}]
      describes: true
  salience: {nsubj: 2, 'nsubj:pass': 2, obj: 0.8, iobj: 0.6, conj: 0.2, appos: 0.2}
