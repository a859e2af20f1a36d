extends: en
terms:
  price: [price, fare]
phrases:
  costing: '{thing} costs {answer|shouted}'
filters:
  shouted: {then: upper}
patterns:
  - {id: price-of, match: 'guess the (?<focus>@price) of (?<thing>(?:<determiner> )?<noun>)', say: '@costing'}
  - {id: who-be, enabled: false}
