extends: en
semantic:
  kinds:
    metal: {name: a metal, asked_by: metal, regex: '^(?:tin|zinc)$', strict: true}
values:
  numbers:
    cardinals: {umpteen: 17}
  units:
    known:
      furlong: {equals: 220 yd}
    words:
      furlong: [furlong]
  names:
    same: {Constantinople: [Byzantium]}
