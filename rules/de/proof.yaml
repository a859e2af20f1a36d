# yaml-language-server: $schema=../rules.schema.json
#
# The proof in German. TIGER's relations take the place of those in ud/proof/constructions.yaml:
# a preposition heads its noun (nk), and an auxiliary both the subject (sb) and the main verb (oc).

classes:
  number: {tag: CARD}
  bare_subject: {relation: sb, tag: [NN, NE]}
  bare_object: {relation: oa, tag: [NN, NE]}
  adjective_phrase: {tag: [ADJA, ADJD]}
  full_verb: {tag: [VVFIN, VVINF, VVPP, VVIZU]}
  content_noun: {tag: [NN, NE, CARD, FM, PPER, PRELS]}

proof:
  words:
    content:
      - tag: [NN, NE, FM, CARD, VVFIN, VVINF, VVPP, VVIZU, ADJA, ADJD, ADV]
        unless: {regex: '(?i)@negation|@idle_word'}
      - {tag: PPER, morphology: Person=3, unless: {relation: [ep, ph]}}
    understood: {regex: Sie, morphology: Number=Plur}
    selective: [{morphology: Degree=Sup}, {regex: '(?:erst|zweit|dritt|viert|letzt|einzig)e[mnrs]?'}]
    single:
      - {morphology: Degree=Sup}
      - lemma: [gebären, sterben, begraben, hauptstadt, sitz, vater, mutter, gründen, erfinden, entdecken, schreiben,
          malen, komponieren, erbauen, ermorden, beginnen, enden, autor, gründer, erfinder]
    opposable: [{lemma: [gewinnen, verlieren, steigen, sinken, annehmen, ablehnen, erlauben, verbieten]}]
    other_party:
      - lemma: &relatives [vater, mutter, sohn, tochter, bruder, schwester, frau, mann, onkel, neffe, enkel, witwe, freund,
          rivale, nachbar, lehrer, schüler, nachfolger]
    outside_names: [{pos: [VERB, AUX], regex: '\p{Ll}+'}, {tag: PTKNEG}, {tag: NN, lemma: *relatives, unless: {word: mann}}]
  joins:
    name: {words: [{relation: pnc}], path: '<pnc'}

  repairs:
    # A name shows no case, and the first of two is then the subject.
    second of two subjects:
      words: {relation: sb}
      path: ['<sb/full_verb previous <sb', '<sb/full_verb previous <nk <mnr <sb']
      unless: ['next/finite', '>mnr >nk next/finite']
      relation: oa
    bare noun before its verb:
      words: {relation: oa, tag: [NN, NE]}
      path: '<oa'
      when: 'next/finite next/bare_subject'
      unless: '>nk'
      relation: sb
    name before a verb with no subject:
      words: {relation: oa, tag: [NN, NE]}
      path: '<oa'
      when: ['next/finite self/full_verb', '<oa >oa next/!finite']
      unless: ['>nk', '<oa >sb']
      relation: sb
    bare noun after its verb:
      words: {relation: sb, tag: [NN, NE]}
      path: '<sb'
      when: 'previous/finite previous/bare_object'
      unless: 'previous previous >nk'
      relation: oa
    year taken for an object: {words: {regex: '@year_in_digits', relation: oa}, path: '<oa', relation: mo}
    year after an object: {words: {regex: '@year_in_digits'}, path: '<nk <oa|sb/full_verb', when: 'previous/nominal', relation: mo}
    subject of a second clause:
      words: {relation: cj}
      path: 'next/finite'
      when: ['previous[und]', 'previous <cd/nominal']
      unless: 'next >sb'
      relation: sb
    object of the clause before:
      words: {relation: oa}
      path: '<oa <mo|oc|cj/full_verb'
      when: '>cd >cj next/finite'
      unless: '<oa <mo|oc|cj >oa'
      relation: oa
    corrected object: {words: [{relation: cd, word: sondern}], path: '<cd/verb >oa', when: '>cj/nominal', unless: '<cd >sb >ng', relation: cd}
    first of two predicates: {words: {relation: pd}, path: '<pd', when: ['next/copula', 'next >pd >nk'], unless: '<pd >sb', relation: sb}
  gaps:
    subject and phrase:             # Anna siegte 1990 und Lukas 1994.
      words: {tag: NE, relation: cj}
      path: ['<cj <cd/full_verb', '<cj <cd/number <mo|oa', '<cj <cd <nk <mo']
      when: 'previous[und]'
      parts: {sb: self, mo: [next/number, next/preposition]}
  ellipses:
    count: {words: [{tag: CARD, relation: [oa, sb], unless: {regex: '@year_in_digits'}}], unless: '>pg|mnr', like: [{tag: CARD, relation: nk}]}

  constructions:
    # Subjects and objects
    active subject: {path: '>sb', when: self/full_verb, unless: []}
    subject under an auxiliary:
      role: subject
      path: '<oc+ >sb'
      when: self/full_verb
      unless: ['>sb', 'self/participle <oc/werden', '<oc/full_verb >da']
    exception to the subject: {path: '>sb >mnr/excepting >nk', when: []}
    passive agent: {path: '>sbp >nk'}
    passive subject: {path: '<oc+ >sb', when: ['self/participle <oc/werden'], unless: '>sb'}
    state as a passive: {role: object, path: '<pd >sb', when: self/participle}
    active object: {path: '>oa|og/content_noun'}
    indirect object: {path: '>da/content_noun'}
    relative subject: {path: ['<rc', '<oc/not_werden <rc'], when: [], unless: ['>sb/!relative', '<oc >sb/!relative']}
    relative object: {path: '<rc', when: '>oa/relative'}
    relative under a passive: {role: object, path: '<oc+/werden <rc', when: '<oc+ >sb/relative'}
    passive participle: {path: '<par|app|mnr', unless: '>sb|oa'}
    shared subject:
      words: [{tag: [VVFIN, VVINF, VVIZU]}]
      path: ['<cj <cd >sb', '<cj >sb', '<cj <cd <cj >sb']
      unless: '>sb'
    shared passive subject:
      path: ['<oc/werden <cj <cd >sb', '<cj <cd <oc/werden >sb']
      when: self/participle
      unless: '<oc >sb'

    participle before its noun: {role: object, words: {tag: ADJA, regex: 'ge.*(?:en|t)e[mnrs]?'}, path: '<nk'}

    # "sein" is no node: its subject is linked to what is said of it.
    copula: {path: '<sb/copula >pd/nominal', when: [], unless: [], scope: '<sb'}
    copula with an adjective: {path: '<sb/copula >pd/adjective_phrase', when: [], scope: '<sb'}
    copula with a phrase: {path: '<sb[sein] >mo/preposition >nk', when: [], unless: '<sb >oc', marker: '<nk', scope: '<sb'}
    apposition: {path: '>app+'}
    kind before a name: {path: '>nk/name'}
    conjunction: {path: ['>cj+/non_verb', '>cd >cj/non_verb', '>cj+ >cd >cj/non_verb']}

    # Phrases and clauses
    possessive: {path: ['>ag', '>pg >nk']}
    phrase on a noun: {path: '>mnr >nk', marker: '<nk'}
    phrase on the noun before: {path: '>ag >mnr >nk', marker: '<nk'}
    prepositional phrase:
      path: ['>mo|op|cvc/preposition >nk', '>mo|op/preposition >cd >cj/preposition >nk',
        '<oc+/!full_verb >mo|op/preposition >nk']
      marker: '<nk'
    bare time: {role: circumstance, path: ['>mo/nominal', '<oc+/!full_verb >mo/nominal']}
    year after its noun: {role: circumstance, path: '>mo/preposition >nk[jahr] >nk/nominal', marker: '<nk <nk'}
    phrase on an object: {path: ['>oa|sb >mnr >nk', '>mo|sbp >nk >mnr >nk'], marker: '<nk'}
    phrase on the verb: {path: '<oa >mo/preposition >nk', marker: '<nk'}
    comparison: {role: circumstance, path: '>cc', marker: '>cm'}
    verb chain: {path: '>oc/full_verb', when: self/full_verb}

    # Modifiers
    changing modifier: {path: '>nk/changing'}
    lapsed: {path: '>nk/lapsed'}
    rank below the first: {path: '>nk/later_rank', when: '>nk/superlative'}
    adjective: {path: '>nk/adjective_phrase'}
    numeral: {path: '>nk|nmc/attribute', unless: []}
    adverb: {path: '>mo/adverb'}

  labels:
    alike:
      - [modifier, manner, qualifier, restriction, former, number]
      - [in, an, auf, bei, während, circumstance]
      - [of, von]
      - [nach, zu]
    fallbacks: {of: [modifier, in, same], in: [of], modifier: [of], recipient: [an], an: [recipient]}
    supplied: {in: [nach, zu, um, vor, über, unter], wegen: [durch, aufgrund, aus], durch: [mit, über]}

  stand_ins: {X: Peter, Y: Anna, Z: Thomas, W: Maria}

reference:
  kinds:
    plural pronoun: {when: '<sb|oa|da'}
    singular pronoun: {when: '<sb|oa|da'}
    he:
      words: {tag: PPER, word: [er, ihn]}
      antecedent: [{pos: [NOUN, PROPN], morphology: Gender=Masc}, {entity: PER}, {tag: NE, relation: sb}]
    she:
      words: {tag: PPER, word: sie, morphology: Number=Sing}
      antecedent: [{pos: [NOUN, PROPN], morphology: Gender=Fem}, {entity: PER, relation: sb}]
    they:
      words: {tag: PPER, word: sie, morphology: Number=Plur}
      antecedent: [{pos: [NOUN, PROPN], morphology: Number=Plur}, {pos: NOUN, relation: sb}]
    it:
      words: {tag: PPER, word: es, relation: [sb, oa]}
      unless: '>re'
      antecedent: {pos: [NOUN, PROPN], morphology: Gender=Neut, unless: {entity: PER}}
    description:
      words: [{tag: NN, relation: sb, morphology: Number=Sing}]
      when: '>nk/pointing'
      unless: ['>ag|pg|mnr|rc|app', '>nk/!determiner']
      antecedent: [{tag: NE, relation: sb}, {entity: [PER, LOC, ORG], relation: sb}]
  salience: {sb: 2, oa: 0.8, da: 0.6, ag: 0.5}
