# yaml-language-server: $schema=../rules.schema.json
#
# English examples for the shared checks on proofs, meaning and statements. `ave test` runs them.

checks:
  - {id: own-proof, examples: {question: 'Who bought the farm?', answer: Ben, text: Ann sold the farm to Ben., fires: false}}
  - {id: proved, examples: {question: 'Who sold the farm?', answer: Ann, text: Ann sold the farm., label: VALIDATED}}
  - {id: denied, examples: {question: 'Who sold the farm?', answer: Ann, text: Ann did not sell the farm., label: REJECTED}}
  - {id: only-entertained, examples: {question: 'Who sold the farm?', answer: Ann, text: Ann plans to sell the farm., label: REJECTED}}
  - {id: proved-of-another, examples: {question: 'Who sold the farm?', answer: Ben, text: Ann sold the farm to Ben., label: REJECTED}}
  - {id: linked-to-another, examples: {question: 'When did the fair begin?', answer: June, text: The fair got under way in March and petered out in June., label: REJECTED}}
  - {id: said-of-something-else, examples: {question: 'Who founded Rome?', answer: Ann, text: Ann founded Carthage., label: REJECTED}}
  - {id: said-with-an-unlike-word, examples: {question: 'Who sold the wooden boat?', answer: Ann, text: Ann sold the leaky boat., label: REJECTED}}
  - {id: perhaps-of-something-else, examples: {question: 'Who sold the farm?', answer: Ann, text: Ann sold the violin., label: REJECTED}}
  - {id: qualifier-dropped, examples: {question: 'Who is the mayor?', answer: Ann, text: Ann is the deputy mayor., label: REJECTED}}
  - {id: qualifier-lacking, examples: {question: 'Who was the first mayor?', answer: Ann, text: Ann was a mayor., label: REJECTED}}
  - {id: statement-proved, examples: {question: 'What happened?', answer: Ann sold the farm., text: The farm was sold by Ann., label: VALIDATED}}
  - {id: statement-only-entertained, examples: {question: 'What happened?', answer: Ann sold the farm., text: Ann plans to sell the farm., label: REJECTED}}
  - {id: statement-of-something-else, examples: {question: 'What happened?', answer: Ann founded Rome., text: Ann founded Carthage., label: REJECTED}}
  - {id: other-value-asked, examples: {question: 'Who paid $40?', answer: Ann, text: Ann paid forty euros., label: REJECTED}}
  - {id: other-value-stated, examples: {question: 'What happened?', answer: Ann sold nine sheep., text: Ann sold two sheep., label: REJECTED}}
  - {id: missing-value-stated, examples: {question: 'What happened?', answer: Ann sold the farm in 1990., text: Ann sold the farm., label: REJECTED}}
  - {id: across-an-omission, examples: {question: 'What did Ann sell?', answer: the farm ... Ben, text: Ann saw the farm ... Ben sold it., label: REJECTED}}
  - {id: negated-in-text, examples: {question: 'Who is fond of cats?', answer: Ann, text: Ann is not so fond of most cats., label: REJECTED}}
  - {id: swapped-roles, examples: {question: 'Who helped Ann?', answer: Ben, text: Ann helped Ben., label: REJECTED}}
  - {id: other-topic, examples: {question: 'How tall is Ben Nevis?', answer: 96 metres, text: The Elizabeth Tower is 96 metres tall., label: REJECTED}}
  - {id: other-number, examples: {question: 'Who won in 1990?', answer: Ann, text: Ann won in 1994., label: REJECTED}}
  - {id: quoted, examples: {question: 'What happened?', answer: Ann sold the farm., text: Ann sold the farm., label: VALIDATED}}
  - {id: opposite-stated, examples: {question: 'What happened?', answer: The price of bread rose., text: The price of bread fell., label: REJECTED}}
  - {id: negation-added, examples: {question: 'What happened?', answer: Ann did not sell the farm., text: Ann sold the farm., label: REJECTED}}
  - {id: negation-dropped, examples: {question: 'What happened?', answer: Ann sold the farm., text: Ann never sold the farm., label: REJECTED}}
  - {id: other-word-stated, examples: {question: 'What happened?', answer: Ann sold the violin., text: Ann sold the farm., label: REJECTED}}
  - {id: much-unstated, examples: {question: 'What happened?', answer: Ann sang a long ballad about sailors., text: Ann sang., label: REJECTED}}
  - {id: other-name-stated, examples: {question: 'What happened?', answer: Emily Brontë wrote a novel., text: Anne Brontë wrote a novel., label: REJECTED}}
  - {id: missing-name-stated, examples: {question: 'What happened?', answer: Ann sold the farm to Okafor., text: Ann sold the farm., label: REJECTED}}
  - {id: stated-under-a-negation, examples: {question: 'What happened?', answer: The shop sells stamps., text: The shop does not sell stamps., label: REJECTED}}
  - {id: only-permitted, examples: {question: 'What is the rule?', answer: Guests must bring a towel., text: Guests may bring a towel., label: REJECTED}}
  - {id: condition-dropped, examples: {question: 'What is the rule?', answer: Dogs are allowed., text: Dogs are allowed only if they are on a lead., label: REJECTED}}
