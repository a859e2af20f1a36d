extends: en
checks:
  - {id: rumour, when: {sentence: '\bgossip\b'}, then: reject, say: 'it is only {words}'}
  - {id: minutes, when: {text: '^minutes:', kind: person}, unless: {answer: '@long_answer'}, then: accept, say: the minutes name it}
  - {id: brief, when: {hypothesis: '@short_claim', text: '@few_sentences', answer: '@month|@numeral moons'}, then: reject, say: too brief}
  - {id: other-value, say: 'not {asked}, but {stated}'}
  - {id: not-of-the-category, say: a thing of another category}
  - {id: missing-member, enabled: false}
