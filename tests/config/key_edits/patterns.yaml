# From a question and an answer to a hypothesis.
base:
  language: en
  parser: en_core_web_sm
  lexical: {measures: {simple_matching: {over: [tokens, lemmas]}}}
  classes: {thing: {pos: NOUN, unless: {tag: WDT}}}
  terms: {do: [did]}
  phrases: {clause: '{subject} {verb|tense:do}'}
  lexicon: {cats: {lemma: dog}}
  filters:
    tense: {choose: {did: past}, rules: [{match: zz, to: t, when: did}]}
    past: {rules: [{match: $, to: ed}]}
  patterns:
    - {id: when, match: 'when (?<do>@do) (?<subject>\w+) (?<verb>\w+)', say: '@clause in {answer}'}
    - {id: who, match: 'who saw the (<thing>)', say: '{answer} saw the {1}'}
files:
  part.yaml: 'unmatched: reject'
pairs:
  when: ['When did Al walk?', May, Al walked in May.]
  house: ['Who saw the house?', Al, Al saw the home.]
  cats: ['Who saw the cats?', Al, Al saw the dogs.]
  gave up: ['Who gave up?', Al, Al gave.]
  capital: ['When did Al walk?', The day after, Al walked the day after.]
  no pattern: ['How come?', rain, It came by rain.]
  two marks: ['Who saw the house?', 'Al & Bo', Al saw the house.]
edits:
  extends: [paper, {rouge_l.tokens: appears}]
  include: [[part.yaml], no pattern, {reason: no pattern matches}]
  unmatched: [reject, no pattern, {reason: no pattern matches, score: 0}]
  parser: [null, cats, {rule: null, simple_matching.lemmas: goes}]
  lexicon.house.lemma: [home, house, {simple_matching.lemmas: 1}]
  lexicon.house.pos: [ADP, house, {rule: null}]
  lexicon.house.tag: [WDT, house, {rule: null}]
  lexicon.cats.when: [{pos: VERB}, cats, {simple_matching.lemmas: falls}]
  particles: [{relation: prt}, gave up, {simple_matching.lemmas: falls}]
  classes.thing.pos: [VERB, house, &unmatched {rule: null}]
  classes.thing.tag: [NNS, house, *unmatched]
  classes.thing.relation: [nsubj, house, *unmatched]
  classes.thing.entity: [DATE, house, *unmatched]
  classes.thing.morphology: [Number=Plur, house, *unmatched]
  classes.thing.lemma: [home, house, *unmatched]
  classes.thing.word: [houses, house, *unmatched]
  classes.thing.regex: [x, house, *unmatched]
  classes.thing.listed: [stop, house, *unmatched]
  classes.thing.unless: [{tag: NN}, house, *unmatched]
  classes.thing: [{pos: X}, house, *unmatched]
  patterns[].id: [renamed, {rule: renamed}]
  terms.do: [does, *unmatched]
  prepare.small_openings: [{pos: DET}, capital, {hypothesis: Al walked in the day after.}]
  phrases.clause: ['{verb} {subject}', {hypothesis: Walk Al in May.}]
  filters.tense.choose: [{did: upper}, {hypothesis: Al WALK in May.}]
  filters.past.table: [{walk: strode}, {hypothesis: Al strode in May.}]
  filters.past.then: [upper, {hypothesis: Al WALKED in May.}]
  filters.past.rules[].match: [k$, {hypothesis: Al waled in May.}]
  filters.past.rules[].to: [t, {hypothesis: Al walkt in May.}]
  filters.past.rules[].when: [did, {hypothesis: Al walk in May.}]
  filters.tense.rules[].match: [ed$, {hypothesis: Al walkt in May.}]
  prepare.question: [upper, {hypothesis: AL WALKed in May.}]
  prepare.answer: [upper, {hypothesis: Al walked in MAY.}]
  punctuation.question_marks: ['!', *unmatched]
  punctuation.full_stop: ['!', {hypothesis: Al walked in May!}]
  punctuation.closing: ['&', two marks, {hypothesis: Al& Bo}]
---
# A file that passes its examples.
base:
  language: en
  semantic: {kinds: {person: {name: a person}, date: {name: a date}}}
  patterns:
    - id: mine
      match: Who (sang)
      say: '{answer} {1}'
      expects: person
      counter_examples: [Who lost]
      examples: [{question: 'Who sang?', answer: Al, hypothesis: Al sang., expects: person}]
command: [test]
edits:
  patterns[].match: [Whom (sang), {status: 1}]
  patterns[].say: ['{1} {answer}', {status: 1, prints: Sang Al.}]
  patterns[].expects: [date, {status: 1, prints: date}]
  patterns[].enabled: [false, {prints: 0 examples}]
  patterns[].counter_examples: [[Who sang], {status: 1}]
  patterns[].examples[].question: ['Who lost?', {status: 1, prints: Who lost}]
  patterns[].examples[].answer: [Bo, {status: 1, prints: '{+Bo+}'}]
  patterns[].examples[].hypothesis: [Al sings., {status: 1, prints: '[-sings.-]'}]
  patterns[].examples[].expects: [date, {status: 1, prints: date}]
