base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns:
    - {id: who, match: 'who (.+)', say: '{answer} {1}', expects: person}
    - {id: did, yes_or_no: true, match: 'did (.+)', say: '{1}'}
  lexical: {measures: {simple_matching: {over: tokens}}}
  semantic: {kinds: {person: {name: a person, head: {pos: PROPN}}}}
  replies:
    enabled: true
    subject: {relation: nsubj}
    verb: {pos: VERB}
    asking: {word: who}
    antecedent: {pos: NOUN}
    affirmation: {words: 'yes'}
    denial: {words: 'no'}
    pronouns: {it: {words: {word: it}, stands_for: {pos: NOUN}}}
files:
  flat.yaml: >-
    {method: statements, threshold: 0.5, prior: 0.9, trained_on: {corpora: [], settings: {}, features: []},
    nodes: {simple_matching.tokens: {cuts: [], if_right: [[1]], if_wrong: [[1]]}}}
pairs:
  - ['Who won the cup?', "Anna won the cup. It is gold, and cats sing.\n- Dogs bark.", Anna won the cup.]
  - ['Who won the cup?', Anna has won the cup., Anna won the cup.]
  - ['Who won the cup?', Anna won., Anna won the cup.]
  - ['Who won the cup?', Rain fell., Rain fell.]
  - ['Who won the cup?', Ask the old judge., Ask Anna.]
  - ['Did Anna win?', 'yes', Anna won.]
  - ['Did Anna win?', 'no', Anna won.]
edits:
  replies.enabled: false
  replies.markup.gold: gold
  replies.fillers.rain: ^rain
  replies.markdown: true
  replies.idle: {word: [dogs, bark]}
  replies.item: '- '
  replies.joints: ', and '
  replies.abstentions: ^ask
  replies.affirmation.words: aye
  replies.affirmation.needs: {text: none}
  replies.denial.words: nay
  replies.denial.needs: {text: none}
  replies.phrases: rain
  replies.subject: {relation: none}
  replies.verb: {pos: X}
  replies.fewest_words: 9
  replies.light: {word: has}
  replies.asking: {word: cup}
  replies.repeats: 0.1
  replies.pronouns.it.words: {word: they}
  replies.pronouns.it.stands_for: {pos: X}
  replies.pronouns.it.say: all of {}
  replies.antecedent: {pos: X}
  replies.empty_pronouns: it is
  replies.must_name: person
  replies.accept: 0.3
  methods.statements.model: flat.yaml
  methods.statements.threshold: 0.9
elsewhere:
  replies.facts: test_no_filler_takes_a_fact_with_it
  passages.further: test_a_word_is_found_in_any_passage
  patterns[].yes_or_no: test_statements_and_yes_or_no_get_their_labels
---
base:
  language: en
  lexical: {measures: {rouge_l: {over: tokens, report: precision}}}
  passages: {whole_up_to: 10}
pairs:
  - - Who won the golden cup?
    - Anna
    - It rained. Owls flew. Bats slept. Prof. Anna won the race, which was held on the last day of the summer. The cup is golden. Who knew?  Dogs ran. Cats hid.
edits:
  passages.sentence_end: ','
  passages.abbreviations: Prof
  passages.word: '\d'
  passages.whole_up_to: 1000
  passages.sentences: 1
  passages.longest_sentence: 50
  passages.shown: 1
---
base: {language: en, lexical: {measures: {simple_matching: {over: tokens}}}}
pairs: [['Who won the golden cup?', Anna, Anna came late. She won the golden cup.]]
edits:
  passages.answer_weight: 9
---
base:
  language: en
  lexical: {measures: {rouge_l: {over: tokens, report: precision}}}
  passages: {cells: {any: {say: '{row} {column} {value}'}}}
pairs: [['What does tea cost?', '3 pence', '{"name": "tea", "price (pence)": 3}']]
edits:
  passages.cells.any.say: '{value}'
  passages.cells.any.row: none
  passages.cells.any.column: none
  passages.cells.any.value: none
  passages.naming: name
  passages.unit: '\((?<after>.*)\)'
