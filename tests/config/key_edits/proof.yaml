# A grammar with one rule of each kind, and for each a pair that it decides.
base:
  language: en
  parser: en_core_web_md
  stemmer: english
  method: combined
  patterns:
    - {id: who, match: 'who (.+)', say: '{answer} {1}', expects: person}
    - {id: when, match: '(.+) when', say: '{1} in {answer}', expects: date}
    - {id: what, match: '(.+) what', say: '{1} {answer}'}
  syntactic: {weights: weights.yaml}
  semantic:
    kinds: {person: {name: a person}, date: {name: a date}}
  checks: [{id: quote, when: {feature: proof.proved}, then: accept, say: '{clause}'}]
  proof:
    words:
      content: [{pos: [NOUN, PROPN, NUM, VERB, ADJ]}, {tag: PRP}]
      name: {pos: PROPN}
      noun: {pos: [NOUN, PROPN]}
      predicate: {pos: [VERB, AUX]}
      other_party: {lemma: son}
      person: {entity: PERSON}
      definite: {word: the}
      unquoted: {pos: CCONJ}
      selective: {word: first}
      single: {lemma: die}
      opposable: {pos: ADJ}
      containers: [country]
    whole_entities: [PERSON, ORG]
    repairs:
      rehung: {words: {word: Rome}, path: '<pobj <prep', relation: dobj}
    misreadings:
      noun: {words: {word: purchase}, path: self, parts: {nsubj: '>poss', dobj: '>prep >pobj'}, pos: VERB, tag: VBD}
    gaps:
      subject: {words: {word: Ben}, path: '<conj <dobj', parts: {nsubj|dobj: self}, mirrors: true}
    joins:
      compound: {words: {word: tea}, path: <compound}
    roles:
      subject: {acts_as: party}
      object: {acts_as: party}
      owner: {acts_as: detail}
      modifier: {acts_as: detail}
      place: {acts_as: circumstance}
      former: {acts_as: qualifier, against: {tag: VBZ}}
    constructions:
      subject: {role: subject, path: '>nsubj'}
      controlled: {role: subject, path: '<xcomp|conj+ >nsubj'}
      object: {role: object, words: {tag: [VB, VBD]}, path: '>dobj'}
      owner: {role: owner, path: '>poss'}
      former: {role: former, path: '>amod[former]'}
      modifier: {role: modifier, path: '>amod|nummod|compound'}
      place: {role: place, path: '>prep >pobj', marker: <pobj}
    labels:
      alike: [[in, at]]
      fallbacks: {with: [by]}
      supplied: {in: [after]}
    ellipses:
      one: {words: {word: one}, path: self, like: {relation: amod}}
    sorts:
      time: {words: {entity: DATE}, asked_by: date, never: [name]}
      name: {words: {pos: PROPN}}
    stand_ins: {X: John, Y: Mary}
  words: {thesaurus: thesaurus.tsv, same: [[mend, fix]], exclusive: [[red, green]]}
  polarity:
    negations: {word: not}
    marks:
      negation: {of_negations: true, path: <neg, makes: denied}
      chance: {words: {word: may}, path: <aux, makes: entertained}
      future: {words: {word: will}, path: <aux, makes: entertained, against: {tag: VBD}}
    governors:
      failing: {words: {lemma: fail}, path: '>xcomp', asserted: denied, denied: asserted}
    transparent: [conj]
  reference:
    kinds:
      she: {words: {word: [she, her]}, antecedent: {entity: PERSON}}
      it: {words: {word: it}, broader: [animal]}
    salience: {nsubj: 2, dobj: 1}
  inferences:
    - {id: first, if: X praised Y, then: X liked Y}
    - {id: second, if: X liked Y, then: X knew Y}
files:
  weights.yaml: '{categories: {all: {weight: 1, words: {regex: .+}}}, other_relations: 1}'
  thesaurus.tsv: "dog\t\t\tanimal\nfrance\t\t\tcountry\nautomobile\tcar\n"
pairs:
  not: ['Who sang?', Ann, Ann did not sing.]
  never: ['Who sang?', Ann, Ann never sang.]
  will: ['Who sang?', Ann, Ann will sing.]
  son: ['Who sang?', Ann, Ann's son sang.]
  failed: ['Who sang?', Ann, Ann failed to sing.]
  did not fail: ['Who sang?', Ann, Ann did not fail to sing.]
  may fail: ['Who sang?', Ann, Ann may fail to sing.]
  failed twice: ['Who danced?', Ann, Ann failed to sing and dance.]
  and: ['Who sang?', Ann, Ann sang and danced.]
  she: ['Who sang?', Ann, Ann arrived. She sang.]
  it broke: ['Who broke?', the cup, The cup fell. It broke.]
  it barked: ['Who barked?', the dog, The dog arrived. It barked.]
  surname: ['Who sang?', Ann, Ann Smith arrived. Smith sang.]
  said she: ['Who sang?', Ann, Ann said that she sang.]
  bank: ['Who sued England?', Ann, Ann sued the Bank of England.]
  black cat: ['Who saw the cat?', Ann, Ann did not see the black cat.]
  first: ['Who won the first race?', Ann, Ann won the race.]
  green: ['Who bought a red hat?', Ann, Ann bought a green hat.]
  wide: ['Who bought a big hat?', Ann, Ann bought a wide hat.]
  London: ['Ann died in what?', Paris, Ann died in London.]
  France: ['Ann died in what?', Paris, Ann died in France.]
  near: ['Who visited Rome?', Ann, Ann visited near Rome.]
  purchase: ['Who purchased shares?', Ann, Ann's purchase of shares.]
  gap: ['Who met Tom?', Ben, Ann met Tom and Ben.]
  pot: ['Who bought a tea pot?', Ann, Ann bought a pot.]
  former: ['Who leads?', the king, The former king leads.]
  at: ['Who sang in Paris?', Ann, Ann sang at Paris.]
  by: ['Who came with a bus?', Ann, Ann came by a bus.]
  after: ['Ann sang when?', '1990', Ann sang after 1990.]
  in Paris: ['Ann sang when?', Paris, Ann sang in Paris.]
  in tears: ['Ann sang when?', tears, Ann sang in tears.]
  one: ['Who sold a hat?', Tom, Ann bought a big hat. Tom sold a small one.]
  fixed: ['Who mended an automobile?', Ann, Ann fixed a car.]
  dog: ['Who saw an animal?', Ann, Ann saw a dog.]
  connective: ['Who saw a connection?', Ann, Ann saw a connective.]
  praised: ['Who knew Tom?', Ann, Ann praised Tom.]
  liked: ['Who praised Tom?', Ann, Ann liked Tom.]
  kissed: ['Who loved Tom?', Ann, Ann kissed Tom.]
  her: ['Tom saw what?', Mary, Ann met Mary. Tom saw her.]
  she again: ['Who danced?', Ann, Ann arrived. She sang and Mary slept. She danced.]
  order: ['You sell what?', hats, Sell hats.]
  apart: ['Who sang?', Ann, Ann arrived. The birds sang.]
edits:
  proof.enabled: [false, not, {proof.proved: goes}]
  proof.words.content: [{pos: [PROPN, VERB]}, son, {proof.other: 0}]
  proof.words.name: [[], London, {proof.contradicted: 0}]
  proof.words.noun: [[], she, {proof.proved: 0}]
  proof.words.predicate: [[], and, {proof.proved: 0}]
  proof.words.outside_names: [{word: of}, bank, {proof.proved: 0}]
  proof.words.other_party: [[], son, {proof.other: 0}]
  proof.words.person: [[], surname, {proof.proved: 0}]
  proof.words.definite: [[], black cat, {proof.contradicted: 0}]
  proof.words.understood: [{word: you}, order, {proof.proved: 1}]
  proof.words.unquoted: [[], and, {reason: Ann sang and}]
  proof.words.selective: [[], first, {proof.unqualified: 0}]
  proof.words.single: [[], London, {proof.contradicted: 0}]
  proof.words.opposable: [[], green, {proof.contradicted: 0}]
  proof.words.containers: [[], France, {proof.contradicted: 1}]
  proof.whole_entities: [[], surname, {proof.proved: 0}]
  proof.repairs.rehung.words: [&nothing {pos: X}, near, {proof.proved: 0}]
  proof.repairs.rehung.path: [&nowhere '>csubj', near, {proof.proved: 0}]
  proof.repairs.rehung.when: [*nowhere, near, {proof.proved: 0}]
  proof.repairs.rehung.unless: [self, near, {proof.proved: 0}]
  proof.repairs.rehung.enabled: [false, near, {proof.proved: 0}]
  proof.repairs.rehung.relation: [nsubj, near, {proof.proved: 0}]
  proof.misreadings.noun.words: [*nothing, purchase, {proof.proved: 0}]
  proof.misreadings.noun.path: [*nowhere, purchase, {proof.proved: 0}]
  proof.misreadings.noun.when: [*nowhere, purchase, {proof.proved: 0}]
  proof.misreadings.noun.unless: [self, purchase, {proof.proved: 0}]
  proof.misreadings.noun.enabled: [false, purchase, {proof.proved: 0}]
  proof.misreadings.noun.parts: [{nsubj: '>poss'}, purchase, {proof.proved: 0}]
  proof.misreadings.noun.pos: [ADP, purchase, {proof.proved: 0}]
  proof.misreadings.noun.tag: [PRP, purchase, {proof.proved: 0}]
  proof.gaps.subject.words: [*nothing, gap, {proof.grade: rises}]
  proof.gaps.subject.path: [*nowhere, gap, {proof.grade: rises}]
  proof.gaps.subject.when: [*nowhere, gap, {proof.grade: rises}]
  proof.gaps.subject.unless: [self, gap, {proof.grade: rises}]
  proof.gaps.subject.enabled: [false, gap, {proof.grade: rises}]
  proof.gaps.subject.mirrors: [false, gap, {proof.grade: rises}]
  proof.gaps.subject.parts: [{nsubj|dobj: '>csubj'}, gap, {proof.grade: rises}]
  proof.joins.compound.words: [*nothing, pot, {proof.unlike: 0}]
  proof.joins.compound.path: [*nowhere, pot, {proof.unlike: 0}]
  proof.joins.compound.when: [*nowhere, pot, {proof.unlike: 0}]
  proof.joins.compound.unless: [self, pot, {proof.unlike: 0}]
  proof.joins.compound.enabled: [false, pot, {proof.unlike: 0}]
  proof.roles.former.acts_as: [detail, former, {proof.qualifier: 0, proof.proved: 1}]
  proof.roles.former.against: [{tag: VBD}, former, {proof.qualifier: 0, proof.proved: 1}]
  proof.constructions.controlled.words: [*nothing, did not fail, {proof.proved: 0}]
  proof.constructions.controlled.path: [*nowhere, did not fail, {proof.proved: 0}]
  proof.constructions.controlled.when: [*nowhere, did not fail, {proof.proved: 0}]
  proof.constructions.controlled.unless: [self, did not fail, {proof.proved: 0}]
  proof.constructions.controlled.enabled: [false, did not fail, {proof.proved: 0}]
  proof.constructions.controlled.role: [object, did not fail, {proof.proved: 0}]
  proof.constructions.controlled.scope: [<xcomp, failed, {proof.proved: 1}]
  proof.constructions.controlled.loose: [true, did not fail, {proof.grade: falls}]
  proof.constructions.place.range_end: [first, London, {proof.contradicted: 0}]
  proof.constructions.place.marker: [[], by, {proof.grade: 1}]
  proof.labels.alike: [[], at, {proof.proved: 0}]
  proof.labels.fallbacks: [{}, by, {proof.proved: 0}]
  proof.labels.supplied: [{}, after, {proof.proved: 0}]
  proof.ellipses.one.words: [*nothing, one, {proof.proved: 0}]
  proof.ellipses.one.path: [*nowhere, one, {proof.proved: 0}]
  proof.ellipses.one.when: [*nowhere, one, {proof.proved: 0}]
  proof.ellipses.one.unless: [self, one, {proof.proved: 0}]
  proof.ellipses.one.enabled: [false, one, {proof.proved: 0}]
  proof.ellipses.one.noun: ['<dobj >nsubj', one, {proof.proved: 0}]
  proof.ellipses.one.like: [*nothing, one, {proof.proved: 0}]
  proof.sorts.name.words: [*nothing, in Paris, {proof.proved: 1}]
  proof.sorts.time.asked_by: [[], in Paris, {proof.proved: 1}]
  proof.sorts.time.never: [[], in Paris, {proof.proved: 1}]
  proof.sorts.time.strict: [true, in tears, {proof.proved: 0}]
  proof.strengths.stem: [0.2, connective, {proof.grade: falls}]
  proof.strengths.synonym: [0.2, fixed, {proof.grade: falls}]
  proof.strengths.narrower: [0.2, dog, {proof.grade: falls}]
  proof.strengths.loose: [0.2, by, {proof.grade: falls}]
  proof.strengths.near: [0, son, {proof.grade: falls}]
  proof.stand_ins: [{X: slowly, Y: Mary}, praised, {proof.proved: 0}]
  proof.depth: [1, praised, {proof.proved: 0}]
  proof.strengths.elsewhere: [0, apart, {proof.grade: falls}]
  proof.sorts.time.enabled: [false, in Paris, {proof.proved: 1}]
  words.exclusive: [[], green, {proof.contradicted: 0}]
  words.same: [[], fixed, {proof.proved: 0}]
  words.distinct: [[[car, automobile]], fixed, {proof.proved: 0}]
  polarity.marks.negation.words: [*nothing, not, {proof.denied: 0, proof.proved: 1}]
  polarity.marks.negation.path: [*nowhere, not, {proof.denied: 0, proof.proved: 1}]
  polarity.marks.negation.when: [*nowhere, not, {proof.denied: 0, proof.proved: 1}]
  polarity.marks.negation.unless: [self, not, {proof.denied: 0, proof.proved: 1}]
  polarity.marks.negation.enabled: [false, not, {proof.denied: 0, proof.proved: 1}]
  polarity.marks.negation.makes: [entertained, not, {proof.denied: 0, proof.entertained: 1}]
  polarity.marks.negation.link_only: [true, not, {proof.denied: 0, proof.proved: 1}]
  polarity.marks.future.against: [{tag: VBZ}, will, {proof.proved: 1}]
  polarity.marks.future.spared_by: [{relation: nsubj}, will, {proof.proved: 1}]
  polarity.governors.failing.words: [*nothing, failed, {proof.proved: 1}]
  polarity.governors.failing.path: [*nowhere, failed, {proof.proved: 1}]
  polarity.governors.failing.when: [*nowhere, failed, {proof.proved: 1}]
  polarity.governors.failing.unless: [self, failed, {proof.proved: 1}]
  polarity.governors.failing.enabled: [false, failed, {proof.proved: 1}]
  polarity.governors.failing.asserted: [asserted, failed, {proof.proved: 1}]
  polarity.governors.failing.denied: [denied, did not fail, {proof.denied: 1}]
  polarity.governors.failing.entertained: [denied, may fail, {proof.denied: 1}]
  polarity.transparent: [[], failed twice, {proof.proved: 1}]
  polarity.marks.negation.of_negations: [false, never, {proof.denied: 1}]
  reference.kinds.she.words: [*nothing, she, {proof.proved: 0}]
  reference.kinds.she.when: [*nowhere, she, {proof.proved: 0}]
  reference.kinds.she.unless: [self, she, {proof.proved: 0}]
  reference.kinds.she.antecedent: [*nothing, she, {proof.proved: 0}]
  reference.kinds.it.broader: [[plant], it barked, {proof.proved: 0}]
  reference.kinds.it.or_with: [self, it broke, {proof.proved: 1}]
  reference.kinds.she.never: [{word: ann}, she, {proof.proved: 0}]
  reference.kinds.she.describes: [true, said she, {proof.proved: 0}]
  reference.kinds.she.enabled: [false, she, {proof.proved: 0}]
  reference.salience: [{dobj: 1}, she, {proof.proved: 0}]
  reference.parallel: [0, her, {proof.proved: 0}]
  reference.already_meant: [0, she again, {proof.proved: 0}]
  reference.sentences_back: [0, she, {proof.proved: 0}]
  inferences[].if: [X kissed Y, praised, {proof.proved: 0}]
  inferences[].then: [X loved Y, praised, {proof.proved: 0}]
  inferences[].both_ways: [true, liked, {proof.proved: 1}]
  inferences[].likewise: [{like: praise, love: kiss}, kissed, {proof.proved: 1}]
  inferences[].chains: [false, praised, {proof.proved: 0}]
  inferences[].enabled: [false, praised, {proof.proved: 0}]
  checks[].when.hypothesis_has: [X danced, and, {fired: []}]
  checks[].when.text_has: [X slept, and, {fired: []}]
---
base:
  language: en
  parser: en_core_web_md
  syntactic: {weights: weights.yaml}
  words: {thesaurus: thesaurus.tsv}
  proof:
    words: {content: {pos: [NOUN, PROPN, VERB]}, predicate: {pos: VERB}}
    roles: {subject: {acts_as: party}, object: {acts_as: party}}
    constructions: {subject: {role: subject, path: '>nsubj'}, object: {role: object, path: '>dobj'}}
    stand_ins: {X: John}
  polarity:
    marks:
      never: {words: {word: never}, path: <neg, makes: denied, examples: [&idle {text: Ann slept., proves: Ann slept.}]}
    governors:
      failing: {words: {lemma: fail}, path: '>xcomp', asserted: denied, examples: [*idle]}
  inferences:
    - id: hiring
      if: X hired a painter
      then: X painted
      likewise: {paint: painter}
      endings: [er]
      examples:
        - {text: Ann hired a driver., proves: Ann drove.}
        - {text: Ann slept., proves: Ann drove.}  # It fails, and so the id is printed.
files:
  weights.yaml: '{categories: {all: {weight: 1, words: {regex: .+}}}, other_relations: 1}'
  thesaurus.tsv: "drive\tdriver\n"
command: [test]
edits:
  inferences[].id: [other, {prints: '"other"'}]
  inferences[].endings: [[], {prints: '"Ann hired a driver." does not prove "Ann drove."'}]
  inferences[].examples[].text: [Ann sang., {prints: '"Ann sang." does not prove'}]
  inferences[].examples[].proves: [Ann sang., {prints: does not prove "Ann sang."}]
  inferences[].examples[].not_proves: [Ann drove., {prints: '"Ann hired a driver." proves "Ann drove."'}]
  polarity.marks.never.examples[].text: [Bo slept., {prints: '"Bo slept." does not prove'}]
  polarity.marks.never.examples[].proves: [Bo slept., {prints: does not prove "Bo slept."}]
  polarity.marks.never.examples[].not_proves: [Ann slept., {prints: '"Ann slept." proves "Ann slept."'}]
  polarity.governors.failing.examples[].text: [Bo slept., {prints: '"Bo slept." does not prove'}]
  polarity.governors.failing.examples[].proves: [Bo slept., {prints: does not prove "Bo slept."}]
  polarity.governors.failing.examples[].not_proves: [Ann slept., {prints: '"Ann slept." proves "Ann slept."'}]
elsewhere:
  proof.words.conditional: test_a_quotation_keeps_its_condition
  semantic.special.joint: test_a_joint_ends_a_case
