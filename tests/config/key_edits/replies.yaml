base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns:
    - {id: who, match: 'who (.+)', say: '{answer} {1}', expects: person}
    - {id: did, yes_or_no: true, match: 'did (.+)', say: '{1}'}
  lexical: {measures: {simple_matching: {over: tokens}}}
  semantic: {kinds: {person: {name: a person, head: {pos: PROPN}}}, special: {noun: {pos: NOUN}}}
  replies:
    enabled: true
    subject: {relation: nsubj}
    verb: {pos: VERB}
    asking: {word: who}
    affirmation: {words: 'yes'}
    denial: {words: 'no'}
    pronouns: {it: {words: {word: it}}}
  reference: {kinds: {it: {words: {word: it}, antecedent: {pos: NOUN}}}, salience: {dobj: 1}}
pairs:
  long: ['Who won the cup?', "Anna won the cup. It is gold, and cats sing.\n§ Dogs bark.", Anna won the cup.]
  too: ['Who won the cup?', Anna won the cup too., Anna won the cup.]
  wrapped: ['Who won the cup?', Anna Berg won the cup., Anna Berg won the cup.]
  won: ['Who won the cup?', Anna won., Anna won the cup.]
  rain: ['Who won the cup?', Rain fell., Rain fell.]
  ask: ['Who won the cup?', Ask the old judge., Ask Anna.]
  aye: ['Did Anna win?', 'yes', Anna won.]
  nay: ['Did Anna win?', 'no', Anna won.]
edits:
  replies.enabled: [false, {claims.1: goes}]
  replies.markup.gold: [gold, {unchecked.0.text: gold}]
  replies.fillers.rain: [^rain, rain, {hypothesis: {lacks: Rain}}]
  replies.longest_phrase: [1, wrapped, {rule: null}]
  replies.item: ['§ ', {claims.2.claim: {lacks: '§'}}]
  replies.joints: [', and ', {claims.2.claim: Cats sing.}]
  replies.abstentions: [^ask, ask, {abstains: true}]
  replies.affirmation.words: [aye, aye, {rule: null}]
  replies.denial.words: [nay, nay, {rule: null}]
  replies.phrases: [rain, rain, {rule: who}]
  replies.subject: [{relation: none}, won, {rule: who}]
  replies.verb: [{pos: X}, ask, {rule: who}]
  replies.fewest_words: [9, ask, {rule: who}]
  replies.light: [{word: too}, too, {rule: who}]
  replies.asking: [{word: cup}, {claims.1.claim: It is gold}]
  replies.repeats: [0.1, won, {rule: who}]
  replies.pronouns.it.words: [{word: they}, {claims.1.claim: It is gold}]
  replies.pronouns.it.say: ['all of {}', {claims.1.claim: All of the cup}]
  replies.empty_pronouns: [it is, {claims.1.claim: It is gold}]
  replies.must_name: [person, rain, {label: REJECTED, reason: names none}]
  replies.accept: [0.3, {label: VALIDATED}]
elsewhere:
  replies.idle: test_what_asserts_nothing_is_listed_and_the_rest_is_judged
  replies.decisive: test_a_contradiction_or_a_check_of_ones_own_rejects_alone
  classifier.for_join: test_marked_spans_train_the_claims_network_and_the_join
  passages.cells.*.holds: test_each_structure_supports_what_it_says_and_nothing_else
  passages.denying: test_each_structure_supports_what_it_says_and_nothing_else
  checks[].doubts: test_passages_that_disagree_make_the_verdict_unsure
  replies.facts: test_no_filler_takes_a_fact_with_it
  passages.further: test_a_word_is_found_in_any_passage
  patterns[].yes_or_no: test_statements_and_yes_or_no_get_their_labels
---
base:
  language: en
  method: combined
  lexical: {measures: {simple_matching: {over: tokens}}}
  replies: {enabled: true, join: {start: 0.5}}
  checks: [{id: owls, when: {hypothesis: owls}, then: -1}]
pairs:
  two: ['What now?', Anna won the cup. Tom ate a pie., Anna won the cup.]
  checked: ['What now?', Anna won the cup. Owls ate a pie., Anna won the cup.]
edits:
  replies.join.start: [-0.5, {label: REJECTED}]
  replies.join.weakest.log_odds: [1, {label: REJECTED}]
  replies.join.mean.log_odds: [1, {score: moves}]
  replies.join.length: [-2, {label: REJECTED}]
  replies.join.outweighs: [owls, checked, {label: VALIDATED}]
  replies.join.sure.above: [0.55, {sure: true}]
---
base:
  language: en
  method: combined
  lexical: {measures: {simple_matching: {over: tokens}}}
  replies: {enabled: true, join: {start: -0.5}}
pairs: {two: ['What now?', Anna won the cup. Tom ate a pie., Anna won the cup.]}
edits:
  replies.join.sure.below: [0.45, {sure: true}]
---
base:
  language: en
  lexical: {measures: {rouge_l: {over: tokens, report: precision}}}
  passages: {whole_up_to: 10}
pairs:
  long:
    - Who won the golden cup?
    - Anna
    - It rained. Owls flew. Bats slept. Prof. Anna won the race, which was held on the last day of the summer. The cup is golden. Who knew?  Dogs ran. Cats hid.
edits:
  passages.sentence_end: [',', {rouge_l.tokens: falls}]
  passages.abbreviations: [Prof, {evidence.0.text: Prof. Anna}]
  passages.word: ['\d', {rouge_l.tokens: 0}]
  passages.whole_up_to: [1000, {rouge_l.tokens: falls}]
  passages.whole_per_claim: [1000, {rouge_l.tokens: falls}]
  passages.sentences: [1, {evidence.1: goes}]
  passages.longest_sentence: [50, {evidence.0.text: {lacks: summer}}]
  passages.shown: [1, {evidence.1: goes}]
---
base: {language: en, lexical: {measures: {simple_matching: {over: tokens}}}}
pairs: {one: ['Who won the golden cup?', Anna, Anna came late. She won the golden cup.]}
edits:
  passages.answer_weight: [9, {evidence.0.text: Anna came late.}]
---
base:
  language: en
  lexical: {measures: {rouge_l: {over: tokens, report: precision}}}
  passages: {cells: {any: {say: '{row} {column} {value}'}}}
pairs: {one: ['What does tea cost?', '3 pence', '{"name": "tea", "price (pence)": 3}']}
edits:
  passages.cells.any.say: ['{value}', {rouge_l.tokens: 1}]
  passages.naming: [name, {rouge_l.tokens: falls}]
  passages.unit: ['\((?<after>.*)\)', {rouge_l.tokens: rises}]
---
base:
  language: en
  lexical: {measures: {rouge_l: {over: tokens, report: precision}}}
  passages: {cells: {bare: {say: '{value}'}, any: {say: '{row} {column} {value}'}}}
pairs: {one: ['What does tea cost?', '3 pence', '{"name": "tea", "price (pence)": 3}']}
edits:
  passages.cells.bare.row: [none, {rouge_l.tokens: falls}]
  passages.cells.bare.column: [none, {rouge_l.tokens: falls}]
  passages.cells.bare.value: [none, {rouge_l.tokens: falls}]
---
base:
  language: en
  method: combined
  lexical: {measures: {simple_matching: {over: tokens}}}
  replies: {enabled: true, markup: {mark: ' [§#]\d'}, citations: {section: '§(?<cited>\d)'}}
pairs:
  cited: ['', 'Anna won the cup §7.', Anna won the cup.]
  hash: ['', 'Anna won the cup #1.', Anna won the cup.]
edits:
  replies.citations.hash: ['#(?<cited>\d)', hash, {claims.0.cites: [0]}]
  replies.miscited: [reject, {label: REJECTED}]
