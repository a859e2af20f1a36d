# yaml-language-server: $schema=../rules.schema.json
#
# German grammar: the words that carry no content, negation, pronouns and constructions.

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
    plural: [{pos: [NOUN, PROPN], morphology: Number=Plur}, {word: [und, sowie]}]
    bound: [{relation: [pnc, nmc]}, {tag: [ADJA, CARD], relation: nk}]
    loose_end: {tag: [APPR, APPRART, ART, KON, KOUS, PTKZU]}

  matching:
    normalise: [no_umlauts, number]
    compound: 0.7                   # "Hafen" is found in "Hafenstadt" and in "Seehafen"
    shared_part: 0.5                # "Schlossdach" is found in "Schlosskapelle"
    part_length: 6
    synonym: 0.8

  roles:
    complement: {distance: 0.3}
  # Constructions with the same role are equivalent. In TIGER a preposition heads its noun (nk),
  # and an auxiliary heads both the subject (sb) and the main verb (oc).
  constructions:
    copula: {role: same, path: '<sb/copula >pd|oc/nominal', when: []}
    apposition: {role: same, path: ['>app|pnc|par', '>nk/name']}
    naming:                         # "wird als X bezeichnet"
      role: same
      path: ['<sb >oc|pd/naming_verb >mo/als >nk', '<sb|oa/naming_verb >mo/als >nk', '>mnr/als >nk']
    conjunction: {role: conjunct, path: ['>cj/non_verb', '>cd >cj/non_verb', '>cj >cd >cj/non_verb']}
    other clause: {role: clause, path: '>cj|mo/verb'}
    passive agent: {role: subject, path: '>sbp >nk'}
    passive subject: {role: object, path: ['<oc/werden >sb', '<oc/werden <oc >sb'], when: '<oc >oc/participle'}
    active subject: {role: subject, path: '>sb', unless: []}
    subject of an auxiliary: {role: subject, path: '<oc/not_werden >sb'}
    object: {role: object, path: '>oa|da|og'}
    relative subject: {role: subject, path: '<rc', when: '>sb/relative'}
    relative object: {role: object, path: '<rc', unless: '>sb/relative'}
    relative under an auxiliary: {role: object, path: '<oc <rc'}
    shared subject: {role: subject, path: ['<cj <cd >sb', '<cj >sb'], unless: '>sb'}
    genitive: {role: of, path: ['>ag', '>pg >nk', '>mnr/von >nk']}
    prepositional phrase: {role: oblique, path: ['>mo|mnr|op|cvc/preposition >nk',
        '<oc >mo|op/preposition >nk', '>mo/nominal', '<oc >mo/nominal']}
    modification: {role: modifier, path: ['>nk|nmc/attribute', '>mo/adverb']}
    verb chain: {role: complement, path: '>oc|svp'}

polarity:
  exclusions: [außer, statt, anstatt, außerhalb]
  negations: {word: [weder, ohne]}  # besides @negation
  lifted_by: {word: [nur, bloß, allein]}

reference:
  pronouns: {replace: {tag: [PPER, PPOSAT], unless: {word: es}}}
