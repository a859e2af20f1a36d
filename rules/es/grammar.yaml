# yaml-language-server: $schema=../rules.schema.json
#
# Spanish grammar: the words that carry no content, negation and pronouns.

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
    bound: {relation: [flat, compound, amod, nummod]}
    loose_end: {pos: [ADP, DET, CCONJ, SCONJ, AUX]}

  matching:
    normalise: [no_accents, number]
    part_length: 6
    shortest: 5
    compound: 0
    shared_part: 0.6                # "industrializar" is found in "industrialismo"
    synonym: 0.8

polarity:
  exclusions: [excepto, salvo, en lugar de, en vez de, fuera de]
  negations: {word: [ni, sin]}      # besides @negation
  lifted_by: {word: [solo, sólo, solamente, únicamente, hasta, obstante]}
