# Kinds of answer, and the classes of words that the features look for.
base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns:
    - {id: who, match: 'who (.+)', say: '{answer} {1}', expects: person}
    - {id: when, match: '(.+) when', say: '{1} in {answer}', expects: date}
    - {id: which, match: 'which (?<focus>\w+) (.+)', say: '{answer} {2}'}
    - {id: what, match: '(.+) what', say: '{1} {answer}'}
  checks: [{id: kind, when: {feature: kind.mismatch}, then: reject, say: 'not {expected}'}]
  words: {thesaurus: thesaurus.tsv}
  polarity: {negations: {word: not}, lifted_by: {word: only}}
  semantic:
    measures: {kind: {}, answer: {}, place: {}, missing: {}, different: {}, denied: {}}
    kinds:
      person: {name: a person, head: {entity: PERSON}}
      date: {name: a date, regex: '\d{4}', strict: true}
      place: {name: a place, head: {entity: GPE}}
    importance:
      verbs: {weight: 1, words: {pos: VERB}}
      others: {weight: 1, words: {pos: [PROPN, NOUN, NUM, ADJ]}}
    special:
      name: {pos: PROPN}
      number: {pos: NUM}
      noun: {pos: [NOUN, PROPN]}
      verb: {pos: VERB}
      qualifier: {pos: ADJ}
      preposition: {pos: ADP}
      bound: {relation: amod}
      loose_end: {pos: ADP}
      doer: {relation: [nsubj, agent]}
files:
  thesaurus.tsv: "baker\t\t\thuman\nbuy\tpurchase\n"
pairs:
  Paris: ['Anna sang when?', Paris, Anna sang in Paris.]
  baker: ['Who sang?', the baker, The baker sang.]
  poets: ['Which poets sang?', Anna, Anna sang.]
  lacking: ['Who sold 4 old cars to Tom?', Anna, Anna has cars.]
  cut: ['Anna bought what?', cars from, Anna bought old cars from Tom.]
  other verb: ['Who bought cars?', Anna, Anna purchased cars.]
  passive: ['Who sold the house?', Anna, The house was sold by Anna.]
  not: ['Who sold the house?', Anna, Anna did not sell the house.]
  not only: ['Who sold the house?', Anna, Anna not only sold the house but left.]
  added: ['Anna bought what?', boats, Anna bought it.]
  opposed: ['Who bought old cars?', Anna, Anna bought young cars.]
edits:
  lexicon.baker.entity: [PERSON, baker, {kind.fit: 1}]
  semantic.measures.place.enabled: [false, {place.rank: goes}]
  semantic.kinds.date.name: [a time, {reason: a time}]
  semantic.kinds.date.regex: [Paris, {kind.fit: 1}]
  semantic.kinds.date.head: [{entity: GPE}, {kind.fit: 1}]
  semantic.kinds.date.maybe: [{pos: PROPN}, {kind.fit: 0.75}]
  semantic.kinds.date.accepts: [place, {kind.fit: rises, kind.mismatch: 0}]
  semantic.kinds.date.strict: [false, {kind.mismatch: 0}]
  semantic.kinds.person.asked_by: [[poets], poets, {kind.open_question: 0}]
  semantic.kinds.person.broader: [[human], baker, {kind.fit: 0.75}]
  semantic.importance.verbs.weight: [3, lacking, {place.coverage: 0.143}]   # "cars" is 1 of 7
  semantic.importance.verbs.words: [{pos: X}, lacking, {place.coverage: 0.25}]
  semantic.importance.verbs.enabled: [false, lacking, {place.coverage: 0.25}]
  semantic.special.name: [[], lacking, {missing.asked_name: 0}]
  semantic.special.verb: [[], lacking, {missing.verb: 0}]
  semantic.special.qualifier: [[], lacking, {missing.qualifier: 0}]
  semantic.special.noun: [[], added, {missing.new_nouns: 0}]
  semantic.special.preposition: [[], passive, {answer.doer: 0}]
  semantic.special.doer: [[], baker, {answer.doer: 0}]
  semantic.special.pause: [[{pos: AUX}], passive, {place.stretch_coverage: 0.5}]
  semantic.special.bound: [[], cut, {answer.fragment: falls}]
  semantic.special.loose_end: [[], cut, {answer.fragment: falls}]
  semantic.word_reach: [1, passive, {place.word_nearness: falls}]
  semantic.tree_reach: [0.5, passive, {place.tree_nearness: falls}]
  semantic.matching.synonym: [0.2, other verb, {place.coverage: 0.6}]
  words.thesaurus: [null, other verb, {place.coverage: 0.5}]
  words.related: [[[old, young]], opposed, {place.coverage: rises}]
  words.opposite: [[[old, young]], opposed, {different.opposite: 1}]
  polarity.negations: [[], not, {denied.parts: 0}]
  polarity.lifted_by: [[], not only, {denied.parts: rises}]
---
# Likeness of words. Each question has one word that counts, so the coverage is its strength.
base:
  language: en
  parser: en_core_web_sm
  stemmer: english
  method: combined
  patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]
  filters: {american: {rules: {match: our$, to: or}}}
  words: {same: [[hat, cap]], related: [[mice, rat]]}
  semantic:
    measures: {place: {}}
    importance: {nouns: {weight: 1, words: {pos: [NOUN, PROPN]}}}
    special: {name: {pos: PROPN}}
    matching: {shared_part: 0.5}
pairs:
  stem: ['Who saw a connection?', Al, Al saw it connect.]
  spelling: ['Who saw Nekrasov?', Al, Al saw Nekrassov.]
  compound: ['Who saw a house?', Al, Al saw a farmhouse.]
  part: ['Who saw a schoolhouse?', Al, Al saw a schoolyard.]
  initials: ['Who saw the EU?', Al, Al saw the European Union.]
  name: ['Who saw Marie Curie?', Al, Al saw Curie.]
  colour: ['Who saw a colour?', Al, Al saw a color.]
  mice: ['Who saw mice?', Al, Al saw a rat.]
  hat: ['Who saw a hat?', Al, Al saw a cap.]
  ox: ['Who saw an ox?', Al, Al saw an oz.]
edits:
  semantic.matching.stem: [0.2, stem, {place.coverage: 0.2}]
  semantic.matching.spelling: [0.2, spelling, {place.coverage: 0.2}]
  semantic.matching.spelling_ratio: [1, spelling, {place.coverage: falls}]
  semantic.matching.shortest: [30, spelling, {place.coverage: 0}]
  semantic.matching.compound: [0.6, compound, {place.coverage: 0.6}]
  semantic.matching.shared_part: [0.6, part, {place.coverage: 0.6}]
  semantic.matching.part_length: [30, part, {place.coverage: 0}]
  semantic.matching.initials: [0.2, initials, {place.coverage: 0.2}]
  semantic.matching.name_part: [1, name, {place.coverage: 0.5}]
  semantic.matching.normalise: [[american], colour, {place.coverage: 1}]
  letters: [{x: z}, ox, {place.coverage: 1}]
  word_order.family_name: [first, name, {place.coverage: 0.333}]
