base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns: [{id: what, match: 'what (.+)', say: '{1} {answer}'}]
  values: {enabled: true, dates: {weekdays: {monday: 1, friday: 5}}}
  semantic:
    measures: {different: {}, place: {}}
    importance: {nouns: {weight: 1, words: {pos: [NOUN, PROPN]}}}
    special: {noun: {pos: [NOUN, PROPN]}}
    cases: {kinds: {weekday: [monday, friday]}, old: 'once …'}
pairs:
  fares: ['What is the fare of a dog?', '9', 'The fare is 9 for a bike, 1 for a dog.']
  was: ['What is the fare?', '9', 'The fare was once 9, and is 1.']
  moved: ['What is the fare?', '9', 'The fare is 9, make that 1.']
  other day: ['What is open on Monday?', shops, Shops are open on weekdays.]
  rest: ['What is open on Monday?', shops, 'Banks are open on Friday, shops otherwise.']
edits:
  semantic.cases.otherwise: [otherwise, rest, {place.coverage: rises}]
  semantic.cases.fit: [1, {different.case: 0}]
  semantic.cases.lead: [5, {different.case: 0}]
  semantic.cases.kinds: [{}, other day, {place.coverage: 0}]
  semantic.cases.old: [[], was, {different.replaced: 0}]
  semantic.cases.new: [make that …, moved, {different.replaced: 1}]
  semantic.cases.asks_old: [fare, was, {different.replaced: 0}]
elsewhere:
  semantic.cases.exceptions: test_the_value_of_the_questions_case_passes_and_no_other
  values.dates.weekdays: test_the_value_of_the_questions_case_passes_and_no_other
