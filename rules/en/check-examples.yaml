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
  - {id: other-value-asked, examples: {question: 'Who paid $40?', answer: Ann, text: Ann paid forty euros., label: REJECTED}}
  - {id: across-an-omission, examples: {question: 'What did Ann sell?', answer: the farm ... Ben, text: Ann saw the farm ... Ben sold it., label: REJECTED}}
  - {id: quoted, examples: {question: 'What happened?', answer: Ann sold the farm., text: Ann sold the farm., label: VALIDATED}}
  - {id: opposite, examples: {question: 'What happened?', answer: The price of bread rose., text: The price of bread fell., label: REJECTED}}
  - {id: negation-dropped, examples: {question: 'What happened?', answer: Ann sold the farm., text: Ann never sold the farm., label: REJECTED}}
  - {id: missing-name, examples: {question: 'What happened?', answer: Ann sold the farm to Okafor., text: Ann sold the farm., label: REJECTED}}
  - {id: negated-in-text, examples: {question: 'What happened?', answer: The shop sells stamps., text: The shop does not sell stamps., label: REJECTED}}
  - {id: only-permitted, examples: {question: 'What is the rule?', answer: Guests must bring a towel., text: Guests may bring a towel., label: REJECTED}}
  - {id: condition-dropped, examples: {question: 'What is the rule?', answer: Dogs are allowed., text: Dogs are allowed only if they are on a lead., label: REJECTED}}
  - {id: own-denial, examples: {question: 'Did Ben buy the farm?', answer: 'no', text: Ann sold the farm to Ben., fires: false}}
  - {id: excluded, examples: {question: 'Where was Ann born?', answer: Ann was born in Leeds., text: Ann was born in York., label: REJECTED}}
  - {id: its-case, examples: {question: 'What does a kayak cost in June?', answer: £9, text: 'Canoe: £7 in May, £8 in June. Kayak: £6 in May, £9 in June.', label: VALIDATED}}
  - {id: changed-to-it, examples: {question: 'When is the quiz?', answer: Friday, text: 'The quiz is on Monday. The room is booked, so we have moved it to Friday.', label: VALIDATED}}
  - {id: left-out, examples: {question: 'I am 40. Is the ferry free?', answer: 'yes', text: The ferry is free for those under 16., label: REJECTED}}
  - {id: no-as-left-out, examples: {question: 'I am 40. Is the ferry free?', answer: 'no', text: The ferry is free for those under 16., label: VALIDATED}}
  - {id: perhaps-other-case, examples: {question: 'Who cooks the fish?', answer: Anna, text: 'Anna cooks the rice, while Thomas cooks the fish.', label: REJECTED}}
  - {id: other-name-asked, examples: {question: 'What did Emily Brontë write?', answer: a novel, text: Anne Brontë wrote a novel., label: REJECTED}}
  - {id: perhaps-opposite, examples: {question: 'Who sold the red boat?', answer: Ann, text: Ann sold the green boat., label: REJECTED}}
  - {id: missing-value-asked, examples: {question: 'Who sold 40 sheep?', answer: Ann, text: Ann sold sheep., label: REJECTED}}
  - {id: missing-name-asked, examples: {question: 'How tall is Ben Nevis?', answer: 96 metres, text: The tower is 96 metres tall., label: REJECTED}}
  - {id: detail-added, examples: {question: 'What happened?', answer: Ann sold the farm with a tractor., text: Ann sold the farm., label: REJECTED}}
  - {id: more-than-is-said, examples: {question: 'Who sang?', answer: Anna sang a ballad in Leeds., text: Anna sang a ballad. Tom lives in Leeds., label: REJECTED}}
  - id: another-verb
    examples:
      - {question: 'Who painted the hall?', answer: Ruth, text: Ruth admired the hall., label: REJECTED}
      - {question: 'When did the mill burn?', answer: '1902', text: A baker from Hull bought the mill in 1902., label: REJECTED}
  - {id: in-another-clause, examples: {question: 'What does Peru mine?', answer: tin, text: 'Peru mines silver, while Bolivia mines tin.', label: REJECTED}}
  - {id: in-another-sentence, examples: {question: 'Who painted the hall?', answer: Ruth, text: Ruth lives in Leeds. A firm from York painted the hall., label: REJECTED}}
  - {id: refuted, examples: {question: 'Did Ann sell the farm?', answer: 'no', text: Ann did not sell the farm., label: VALIDATED}}
  - {id: ruled-out, examples: {question: 'Are dogs allowed in the park?', answer: 'no', text: Dogs are banned from the park., label: VALIDATED}}
  - {id: not-ruled-out, examples: {question: 'Did Ann sell the farm?', answer: 'no', text: Ann painted the farm., label: REJECTED}}
  - {id: denied-in-part, examples: {question: 'Are the rooms heated?', answer: 'no', text: Not all of the rooms are heated., label: REJECTED}}
  - {id: yes-but-ruled-out, examples: {question: 'Is the lift open?', answer: 'yes', text: The lift is never to be left open., label: REJECTED}}
  - {id: worked-out, examples: {question: 'What do both cost?', answer: £19, text: A hat costs £12 and a scarf £7.}}
  - id: roles-swapped
    examples:
      - {question: '', answer: Tom paid Ann., text: Ann paid Tom., label: REJECTED}
      - {question: 'Did Ben thank Ruth?', answer: 'no', text: Ruth did not thank Ben., label: REJECTED}
  - {id: nearly-denied, examples: {question: 'Who sold the farm in May?', answer: Ann, text: 'In May, Ann did not want to sell the farm.', fires: false}}
  - {id: perhaps-other-value, examples: {question: 'How deep is the well?', answer: 18 feet, text: The well is 18 metres deep., fires: false}}
  - {id: replaced, examples: {question: 'What is the rent?', answer: £500, text: The rent rose from £500 to £550., label: REJECTED}}
  - {id: sentence-extended, examples: {question: '', answer: Ann sold the old farm with a tractor., text: Ann sold the old farm., label: REJECTED}}
  - {id: in-its-cell, examples: {question: 'What does tea cost?', answer: £2, text: &menu "Drink\tCost\nTea\t£2\nCocoa\t£3", label: VALIDATED}}
  - {id: other-cell, examples: {question: 'What does tea cost?', answer: £3, text: *menu, label: REJECTED}}
  - {id: passages-disagree, examples: {question: 'What does tea cost?', answer: £2, text: Tea costs £2., fires: false}}
