# yaml-language-server: $schema=../rules.schema.json
#
# Spanish grammar: the words that carry no content, negation, pronouns and constructions.

semantic:
  importance:
    empty:
      weight: 0
      words:
        - {lemma: [ser, estar, haber, tener, hacer, poder, deber, soler, decir, tipo, clase, manera,
            modo, término, nombre, llamar, aproximadamente, denominar, otro, también, más, 'no']}
        - {regex: '(?i)@wh'}
    adverbs: {weight: 0.2, words: {pos: ADV}}

  special:
    plural: [{pos: [NOUN, DET], morphology: Number=Plur}, {word: ['y', e]}]
    bound: {relation: [flat, compound, amod, nummod]}
    loose_end: {pos: [ADP, DET, CCONJ, SCONJ, AUX]}

  matching:
    normalise: [no_accents, number]
    part_length: 6
    shortest: 5
    compound: 0
    shared_part: 0.6                # "industrializar" is found in "industrialismo"
    synonym: 0.8

  # Constructions with the same role are equivalent.
  constructions:
    naming:                         # "se llama X", "conocido como X"
      role: same
      path: ['<nsubj/naming_verb >obj|xcomp', '>amod|acl/naming_verb >obj|obl|xcomp|appos']
    passive agent: {role: subject, path: '>obj|obl >case/por <case'}
    passive subject: {role: object, path: '>nsubj', when: '>aux/ser'}
    subject with se: {role: object, path: '>nsubj', when: '>expl:pass'}
    active subject: {role: subject, path: '>nsubj|csubj', unless: '>cop|expl:pass|aux/passive_marker'}
    active object: {role: object, path: '>obj|iobj'}
    shared subject: {role: subject, path: '<conj|xcomp|advcl >nsubj', unless: '>nsubj'}
    de-phrase: {role: of, path: '>nmod >case/de <case'}
    prepositional phrase: {role: oblique, path: '>obl|nmod'}
    modification: {role: modifier, path: '>amod|nummod|compound|advmod'}

polarity:
  exclusions: [excepto, salvo, en lugar de, en vez de, fuera de]
  negations: {word: [ni, sin]}      # besides @negation
  lifted_by: {word: [solo, sólo, solamente, únicamente, hasta, obstante]}

reference:
  pronouns: {replace: {word: [él, ella, ellos, ellas, su, sus, le, les]}}
