# yaml-language-server: $schema=../../rules.schema.json
#
# The proof, 1: which words are nodes. docs/proofs.md explains it.
classes:
  nominal: {pos: [NOUN, PROPN, NUM, PRON]}
  ranking:
    - {tag: [JJS, RBS]}
    - {word: [first, last, only, main, chief, top]}
  ordinal: &ordinal
    - {word: [second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, next]}
    - {regex: '(?!1st)\d+(?:st|nd|rd|th)'}
  calendar: &calendar
    regex: >-
      (?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber|[A-Z][a-z]{2,5}days?

proof:
  words:
    content:
      - pos: [NOUN, PROPN, NUM, VERB, ADJ, ADV, X, INTJ]
        unless:
          - {lemma: be}
          - {relation: [aux, auxpass, neg, expl, cc, preconj, mark, case]}
          - {tag: WRB}
          - word: [also, too, then, now, still, already, ever, never, yet, just, really, actually, indeed, however,
              thus, therefore, so, very, quite, even, rather, instead, such, else, currently, usually, typically,
              generally, commonly, often, mainly, mostly, primarily, exactly, approximately, roughly, about,
              around, both, either, neither, well, here, officially, finally, eventually, own, due, 'no']
          - {word: only, pos: ADV}
          - {word: following, pos: [NOUN, ADJ]}
      - {lemma: have, relation: [ROOT, conj, relcl, advcl, ccomp]}
      - {tag: [PRP, PRP$, RP], unless: {word: [itself, himself, herself, themselves]}}
      - {relation: prt}
      - {word: [everyone, everybody, everything, nobody, no one, nothing, none]}
      - {word: among}
      - {word: [all, every], relation: [det, predet]}
    name: {pos: PROPN, unless: *calendar}
    noun: {pos: [NOUN, PROPN]}
    predicate: {pos: [VERB, AUX]}
    outside_names:
      - {entity: [PERSON, GPE, LOC], pos: [VERB, AUX, ADP, CCONJ], regex: '[a-z]+', unless: {word: [of, de, van, von, upon]}}
      - {tag: POS}
      - {entity: [PERSON, GPE, LOC, FAC], tag: NNS, regex: '[a-z]+'}
      - {entity: [ORG, EVENT, FAC, LAW, PRODUCT], pos: [VERB, AUX], regex: '[a-z]+'}
      - {entity: [ORG, FAC, EVENT, PRODUCT], regex: 'to|from|with|by|against|after|before'}
    other_party:
      lemma: [father, mother, son, daughter, brother, sister, wife, husband, uncle, aunt, nephew, niece, cousin,
        grandfather, grandmother, grandson, granddaughter, parent, child, widow, friend, rival, neighbour, neighbor,
        teacher, pupil, student, assistant, secretary, successor, predecessor, partner, servant, lawyer, doctor,
        copy, replica, imitation, review, translation, biography, portrait, statue, model, sequel, parody, preface]
    person: {entity: PERSON}
    definite: [{word: [the, this, that, these, those]}, {relation: poss}]
    understood: {lemma: [you, your]}
    unquoted: [{pos: CCONJ}, {relation: [mark, preconj]}, {tag: [WDT, WP, WP$, WRB]}]
    conditional: {word: [if, unless, provided, providing], relation: [mark, prep, advcl]}
    selective:
      - {tag: [JJS, RBS], unless: {word: most, relation: advmod, pos: ADJ}}
      - {word: [first, last, only, former, current, original, all, every, vice, deputy], unless: {pos: VERB}}
      - {word: [second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth], unless: {pos: NOUN}}
      - {regex: '\d+(?:st|nd|rd|th)'}
    single:
      - {tag: [JJS, RBS]}
      - lemma: [birth, die, death, bury, birthplace, capital, headquarter, headquarters, father, mother, first, last,
          only, found, invent, discover, complete, finish, begin, start, end, sink, abolish, assassinate, murder,
          build, write, author, paint, compose, inventor, founder, painter, composer]
    opposable:
      - {pos: [ADJ, ADV], unless: {relation: amod}}
      - {tag: [JJS, RBS]}
      - {lemma: [win, lose, rise, fall, increase, decrease, accept, approve, reject, pass, fail, allow, forbid, include, exclude]}
      - {word: [before, after, within, above, below, behind, than, because, from, to]}
    containers: [country, continent, province, county, island]

  whole_entities: [PERSON, ORG, GPE, LOC, FAC, EVENT, WORK_OF_ART, LAW, PRODUCT]
  joins:
    name: {words: {pos: PROPN, unless: *calendar}, path: '<compound/name', when: next/name}
    numbered name: {words: {pos: PROPN, unless: *calendar}, path: '>nummod previous/name next', when: 'next/!noun'}

  sorts:
    numbered place: {words: {regex: 'Room|Gate|Platform|Hall|Floor|Terminal|Ward|Block|Flat'}}
    time:
      words: [{entity: [DATE, TIME], unless: {tag: NNP}}, *calendar, {regex: '1\d{3}|20\d\d|\d+0s'}]
      asked_by: [date, year]
      never: [place, person]
      strict: true
    number:
      words: [{entity: [CARDINAL, QUANTITY, MONEY, PERCENT]}, {pos: NUM}]
      asked_by: [length, distance, speed, temperature, money, percentage]
      never: [place, person]
    place:
      words: [{entity: [GPE, LOC, FAC]}]
      asked_by: [place, city]
      never: [time, number]
    person:
      words: [{pos: PROPN}]
      asked_by: [person, organisation, nationality]
      never: [time, number]

  stand_ins: {X: John, Y: Mary, Z: Peter, W: Susan}
