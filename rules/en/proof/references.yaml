# yaml-language-server: $schema=../../rules.schema.json
#
# The proof, 5: what pronouns and descriptions point at.

reference:
  kinds:
    he:
      words: {word: [he, him, his]}
      antecedent: &people
        - {entity: PERSON}
        - {pos: PROPN, relation: [nsubj, nsubjpass, poss], unless: {entity: [DATE, LOC]}}
      broader: [person]
      never:
        - {tag: NNS, unless: {entity: [PERSON, ORG]}}
        - word: [mrs, mrs., ms, ms., miss, lady, dame, queen, empress, princess, duchess, woman, girl, wife, mother,
            daughter, sister, aunt, niece, widow, actress, mary, maria, marie, anna, anne, ann, elizabeth, jane,
            sarah, sara, emma, emily, alice, catherine, margaret, victoria, susan, helen, laura, julia, clara, ada,
            rosa, sophie, lucy, eva, grace, ruth, nora, lisa, linda, hannah, rachel, charlotte, virginia, frida,
            amelia, amy, angela, barbara, carla, carmen, caroline, claire, diana, dora, elena, ella, ellen, eleanor,
            florence, greta, ida, ingrid, irene, isabel, isabella, joan, karen, kate, lena, lily, louise, lucia, marta,
            martha, maya, mia, monica, nadia, nancy, natalia, nina, olga, olivia, paula, priya, rita, rosalind, sally,
            sandra, sofia, sophia, teresa, tina, vera, wendy, yoko, zoe]
    she:
      words: {word: [she, her, hers]}
      antecedent: *people
      broader: [person]
      never:
        - {tag: NNS, unless: {entity: [PERSON, ORG]}}
        - word: [mr, mr., sir, lord, king, emperor, prince, duke, pope, man, boy, husband, father, son, brother, uncle,
            nephew, john, james, peter, paul, pierre, robert, william, george, charles, henry, thomas, tom, david,
            michael, richard, edward, albert, louis, joseph, ben, mark, carl, karl, hans, jack, daniel, frank, diego,
            adam, alan, alexander, ali, andrew, anthony, arthur, bob, bruno, carlos, christopher, eric, francis, harry,
            hugo, ian, igor, isaac, ivan, jacob, jose, juan, leo, luis, luke, marco, martin, matthew, max, nicholas,
            oliver, omar, oscar, otto, pablo, patrick, pedro, philip, samuel, simon, stephen, steve, victor, walter]
    it:
      words: {word: [it, its]}
      unless: ['<nsubj[be|seem|appear|take] >ccomp|xcomp|csubj', '<nsubjpass >ccomp', '<nsubj[be] >attr >relcl >nsubj[who|that]']
      antecedent: {tag: [NN, NNP], unless: [{entity: PERSON, tag: NNP}, {entity: [DATE, TIME]}, {regex: '.{3,}(?:ist|ian)|man|woman|king|queen'}]}
      or_with:                      # "the Prado" and "wrote Emma" are things, whatever the parser says
        - 'self/name >det[the]'
        - '<dobj[write|publish|compose|paint|direct|found|build|buy|sell|launch|release|design|record]'
    they:
      words: {word: [they, them, their]}
      antecedent: [{tag: [NNS, NNPS], unless: {entity: [DATE, QUANTITY, MONEY]}}, {entity: ORG}]
    the former:
      words: {word: former, relation: [nsubj, nsubjpass]}
      antecedent: {pos: PROPN, relation: [nsubj, nsubjpass]}
    the latter:
      words: {word: latter, relation: [nsubj, nsubjpass]}
      antecedent: {pos: PROPN, relation: [dobj, pobj, conj]}
    the organisation:
      words: {word: [company, firm, group, band, club, team, bank, airline, party, agency, organisation, organization,
        university, school, studio, maker, manufacturer, carmaker, retailer, publisher, charity]}
      when: &definite '>det[the|this|that]'
      unless: &modified ['>prep[of]', '>compound|relcl|acl|appos|nummod', '>amod', '<attr|appos']
      antecedent: [{entity: ORG}, {pos: PROPN, relation: [nsubj, nsubjpass]}]
      describes: true
    the place:
      words: {word: [city, town, village, country, nation, state, island, region, capital, port, province, river, lake,
        mountain, peak, volcano, desert]}
      when: *definite
      unless: *modified
      antecedent: [{entity: [GPE, LOC], relation: [nsubj, nsubjpass]}, {pos: PROPN, relation: [nsubj, nsubjpass], unless: {entity: PERSON}}]
      describes: true
    the work:
      words: {word: [book, novel, play, poem, film, movie, series, show, song, single, album, opera, painting, work, game]}
      when: *definite
      unless: *modified
      antecedent:
        - {entity: WORK_OF_ART}
        - {pos: PROPN, relation: [nsubjpass, dobj]}
        - {pos: PROPN, relation: nsubj, unless: {entity: PERSON}}
      describes: true
    the person:
      words:
        regex: |
          .{3,}(?:ist|ian)|author|writer|poet|painter|composer|singer|actor|actress|inventor|explorer|engineer
          |king|queen|emperor|philosopher|general|president|architect|sculptor|astronomer
      when: *definite
      unless: ['>prep[of]', '>relcl|acl|appos', '>amod/ranking', '>amod[other|new]', '<attr|appos|compound']
      antecedent: {entity: PERSON}
      describes: true
    the thing:
      words: {pos: NOUN, relation: [nsubj, nsubjpass, poss]}
      when: *definite
      unless: *modified
      antecedent: {pos: PROPN, relation: [nsubj, nsubjpass, dobj], unless: {entity: [PERSON, GPE, NORP]}}
      describes: true
    the same thing:
      words: {pos: NOUN}
      when: *definite
      unless: *modified
      describes: true
    the couple:
      words: {word: [couple, pair, duo, family, brothers, sisters]}
      when: *definite
      unless: *modified
      antecedent: {tag: NNPS}
      describes: true
    there:
      words: {word: there, relation: advmod}
      antecedent: {entity: [GPE, LOC, FAC]}
  salience: {nsubj: 2, nsubjpass: 2, dobj: 0.8, dative: 0.6, attr: 0, poss: 0.9, pobj: 0, conj: 0.2, appos: 0.2}
