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
    thesaurus: thesaurus.tsv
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
      exclusive: [[red, green]]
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
    marks:
      negation: {words: {word: not}, path: <neg, makes: denied}
      chance: {words: {word: may}, path: <aux, makes: entertained}
      future: {words: {word: will}, path: <aux, makes: entertained, against: {tag: VBD}}
    governors:
      failing: {words: {lemma: fail}, path: '>xcomp', asserted: denied, denied: asserted}
    transparent: [conj]
    references:
      she: {words: {word: she}, antecedent: {entity: PERSON}}
      it: {words: {word: it}, broader: [animal]}
    salience: {nsubj: 2, dobj: 1}
    ellipses:
      one: {words: {word: one}, path: self, like: {relation: amod}}
    sorts:
      time: {words: {entity: DATE}, asked_by: date, never: [name]}
      name: {words: {pos: PROPN}}
    synonyms: [[mend, fix]]
    stand_ins: {X: John, Y: Mary}
  inferences:
    - {id: first, if: X praised Y, then: X liked Y}
    - {id: second, if: X liked Y, then: X knew Y}
files:
  weights.yaml: '{categories: {all: {weight: 1, words: {regex: .+}}}, other_relations: 1}'
  thesaurus.tsv: "dog\t\t\tanimal\nfrance\t\t\tcountry\nautomobile\tcar\n"
pairs:
  - ['Who sang?', Ann, Ann did not sing.]
  - ['Who sang?', Ann, Ann will sing.]
  - ['Who sang?', Ann, Ann's son sang.]
  - ['Who sang?', Ann, Ann failed to sing.]
  - ['Who sang?', Ann, Ann did not fail to sing.]
  - ['Who sang?', Ann, Ann may fail to sing.]
  - ['Who danced?', Ann, Ann failed to sing and dance.]
  - ['Who sang?', Ann, Ann sang and danced.]
  - ['Who sang?', Ann, Tom sang and Ann slept.]
  - ['Who sang?', Ann, Ann arrived. She sang.]
  - ['What broke?', the cup, The cup fell. It broke.]
  - ['Who barked?', the dog, The dog arrived. It barked.]
  - ['Who sang?', Ann, Ann Smith arrived. Smith sang.]
  - ['Who sang?', Ann, Ann said that she sang.]
  - ['Who sued England?', Ann, Ann sued the Bank of England.]
  - ['Who saw the cat?', Ann, Ann did not see the black cat.]
  - ['Who won the first race?', Ann, Ann won the race.]
  - ['Who bought a red hat?', Ann, Ann bought a green hat.]
  - ['Who bought a big hat?', Ann, Ann bought a wide hat.]
  - ['Ann died in what?', Paris, Ann died in London.]
  - ['Ann died in what?', Paris, Ann died in France.]
  - ['Who visited Rome?', Ann, Ann visited near Rome.]
  - ['Who purchased shares?', Ann, Ann's purchase of shares.]
  - ['Who met Tom?', Ben, Ann met Tom and Ben.]
  - ['Who bought a tea pot?', Ann, Ann bought a pot.]
  - ['Who leads?', the king, The former king leads.]
  - ['Who sang in Paris?', Ann, Ann sang at Paris.]
  - ['Who came with a bus?', Ann, Ann came by a bus.]
  - ['Ann sang when?', '1990', Ann sang after 1990.]
  - ['Ann sang when?', Paris, Ann sang in Paris.]
  - ['Ann sang when?', tears, Ann sang in tears.]
  - ['Who sold a hat?', Tom, Ann bought a big hat. Tom sold a small one.]
  - ['Who mended an automobile?', Ann, Ann fixed a car.]
  - ['Who saw an animal?', Ann, Ann saw a dog.]
  - ['Who saw a connection?', Ann, Ann saw a connective.]
  - ['Who knew Tom?', Ann, Ann praised Tom.]
  - ['Who praised Tom?', Ann, Ann liked Tom.]
  - ['Who loved Tom?', Ann, Ann kissed Tom.]
edits:
  proof.enabled: false
  proof.words.content: {pos: [PROPN, VERB]}
  proof.words.name: []
  proof.words.noun: []
  proof.words.predicate: []
  proof.words.outside_names: {word: of}
  proof.words.other_party: []
  proof.words.person: []
  proof.words.definite: []
  proof.words.unquoted: []
  proof.words.selective: []
  proof.words.single: []
  proof.words.opposable: []
  proof.words.exclusive: []
  proof.words.containers: []
  proof.whole_entities: []
  proof.repairs.rehung.words: &nothing {pos: X}
  proof.repairs.rehung.path: &nowhere '>csubj'
  proof.repairs.rehung.when: *nowhere
  proof.repairs.rehung.unless: self
  proof.repairs.rehung.enabled: false
  proof.repairs.rehung.relation: nsubj
  proof.misreadings.noun.words: *nothing
  proof.misreadings.noun.path: *nowhere
  proof.misreadings.noun.when: *nowhere
  proof.misreadings.noun.unless: self
  proof.misreadings.noun.enabled: false
  proof.misreadings.noun.parts: {nsubj: '>poss'}
  proof.misreadings.noun.pos: ADP
  proof.misreadings.noun.tag: PRP
  proof.gaps.subject.words: *nothing
  proof.gaps.subject.path: *nowhere
  proof.gaps.subject.when: *nowhere
  proof.gaps.subject.unless: self
  proof.gaps.subject.enabled: false
  proof.gaps.subject.mirrors: false
  proof.gaps.subject.parts: {nsubj|dobj: '>csubj'}
  proof.joins.compound.words: *nothing
  proof.joins.compound.path: *nowhere
  proof.joins.compound.when: *nowhere
  proof.joins.compound.unless: self
  proof.joins.compound.enabled: false
  proof.roles.former.acts_as: detail
  proof.roles.former.against: {tag: VBD}
  proof.constructions.controlled.words: *nothing
  proof.constructions.controlled.path: *nowhere
  proof.constructions.controlled.when: *nowhere
  proof.constructions.controlled.unless: self
  proof.constructions.controlled.enabled: false
  proof.constructions.controlled.role: object
  proof.constructions.controlled.scope: <xcomp
  proof.constructions.controlled.loose: true
  proof.constructions.place.range_end: first
  proof.constructions.place.marker: []
  proof.labels.alike: []
  proof.labels.fallbacks: {}
  proof.labels.supplied: {}
  proof.marks.negation.words: *nothing
  proof.marks.negation.path: *nowhere
  proof.marks.negation.when: *nowhere
  proof.marks.negation.unless: self
  proof.marks.negation.enabled: false
  proof.marks.negation.makes: entertained
  proof.marks.negation.link_only: true
  proof.marks.future.against: {tag: VBZ}
  proof.governors.failing.words: *nothing
  proof.governors.failing.path: *nowhere
  proof.governors.failing.when: *nowhere
  proof.governors.failing.unless: self
  proof.governors.failing.enabled: false
  proof.governors.failing.asserted: asserted
  proof.governors.failing.denied: denied
  proof.governors.failing.entertained: denied
  proof.transparent: []
  proof.references.she.words: *nothing
  proof.references.she.when: *nowhere
  proof.references.she.unless: self
  proof.references.she.antecedent: *nothing
  proof.references.it.broader: [plant]
  proof.references.it.or_with: self
  proof.references.she.never: {word: ann}
  proof.references.she.describes: true
  proof.references.she.enabled: false
  proof.salience: {dobj: 1}
  proof.ellipses.one.words: *nothing
  proof.ellipses.one.path: *nowhere
  proof.ellipses.one.when: *nowhere
  proof.ellipses.one.unless: self
  proof.ellipses.one.enabled: false
  proof.ellipses.one.noun: '<dobj >nsubj'
  proof.ellipses.one.like: *nothing
  proof.sorts.name.words: *nothing
  proof.sorts.time.asked_by: []
  proof.sorts.time.never: []
  proof.sorts.time.strict: true
  proof.synonyms: []
  proof.distinct: [[car, automobile]]
  proof.strengths.stem: 0.2
  proof.strengths.synonym: 0.2
  proof.strengths.narrower: 0.2
  proof.strengths.loose: 0.2
  proof.strengths.near: 0
  proof.longest_sure_sentence: 2
  proof.longest_plain_sentence: 2
  proof.stand_ins: {X: slowly, Y: Mary}
  proof.depth: 1
  inferences[].if: X kissed Y
  inferences[].then: X loved Y
  inferences[].both_ways: true
  inferences[].likewise: {like: praise, love: kiss}
  inferences[].chains: false
  inferences[].enabled: false
---
base:
  language: en
  parser: en_core_web_md
  syntactic: {weights: weights.yaml}
  semantic: {thesaurus: thesaurus.tsv}
  proof:
    words: {content: {pos: [NOUN, PROPN, VERB]}, predicate: {pos: VERB}}
    roles: {subject: {acts_as: party}, object: {acts_as: party}}
    constructions: {subject: {role: subject, path: '>nsubj'}, object: {role: object, path: '>dobj'}}
    stand_ins: {X: John}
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
  inferences[].id: other
  inferences[].endings: []
  inferences[].examples[].text: Ann sang.
  inferences[].examples[].proves: Ann sang.
  inferences[].examples[].not_proves: Ann drove.
