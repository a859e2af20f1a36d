# yaml-language-server: $schema=../rules.schema.json
#
# German grammar: the words that carry no content, negation and pronouns.

semantic:
  importance:
    empty:
      weight: 0
      words:
        - {lemma: [sein, haben, werden, tun, machen, geben, lassen, art, typ, form, weise, name,
            begriff, bezeichnung, ungefähr, etwa, heißen, lauten, nennen, bezeichnen, anderer, auch,
            noch, viel]}
        - {tag: [PWAV, PWS, PWAT, PROAV]}
    qualifiers: {weight: 0.8, words: [{tag: [ADJA, ADJD]}]}
    verbs: {weight: 0.7, words: {pos: VERB}}

  special:
    noun: {pos: [NOUN, PROPN, NUM, X]}
    preposition: [{tag: [APPR, APPRART]}]
    bound: [{relation: [pnc, nmc]}, {tag: [ADJA, CARD], relation: nk}]
    loose_end: {tag: [APPR, APPRART, ART, KON, KOUS, PTKZU]}

  matching:
    normalise: [no_umlauts, number]
    compound: 0.7                   # "Hafen" is found in "Hafenstadt" and in "Seehafen"
    shared_part: 0.5                # "Schlossdach" is found in "Schlosskapelle"
    part_length: 6
    synonym: 0.8

polarity:
  exclusions: [außer, statt, anstatt, außerhalb]
  negations: {word: [weder, ohne]}  # besides @negation
  lifted_by: {word: [nur, bloß, allein]}
