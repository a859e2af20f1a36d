# yaml-language-server: $schema=../rules.schema.json
#
# How Romanian writes numbers, units and dates. Symbols are in common/values.yaml.

values:
  ranges: [între … și …, de la … la …, din … până în …, de la … până la …]
  doubtful: [unu, una, mai, nouă, primul, prima, mie, noua]
  labels: [versiune, cod, pin, secțiune, articol, capitol]
  conjunctions: [și, sau, dar]
  fillers: [aproximativ, exact, doar, numai, total, an, anul, zi, vârstă]
  numbers:
    decimal_mark: ','
    cardinals: {zero: 0, unu: 1, una: 1, doi: 2, două: 2, trei: 3, patru: 4, cinci: 5, șase: 6, șapte: 7, opt: 8,
      nouă: 9, zece: 10, unsprezece: 11, doisprezece: 12, douăsprezece: 12, treisprezece: 13, paisprezece: 14,
      cincisprezece: 15, șaisprezece: 16, șaptesprezece: 17, optsprezece: 18, nouăsprezece: 19, douăzeci: 20,
      treizeci: 30, patruzeci: 40, cincizeci: 50, șaizeci: 60, șaptezeci: 70, optzeci: 80, nouăzeci: 90}
    scales: {sută: 100, sute: 100, mie: 1e3, mii: 1e3, milion: 1e6, milioane: 1e6, miliard: 1e9, miliarde: 1e9,
      de mii: 1e3, de milioane: 1e6, de miliarde: 1e9}
    ordinals: {primul: 1, prima: 1, doilea: 2, doua: 2, treilea: 3, treia: 3, patrulea: 4, patra: 4, cincilea: 5,
      cincea: 5, șaselea: 6, șaptelea: 7, optulea: 8, nouălea: 9, zecelea: 10}
    fractions: {jumătate: 2, treime: 3, treimi: 3, sfert: 4, sferturi: 4}
    articles: [un, o]
    joiners: [și]
  bounds:
    about: ['~', ≈, aproximativ, circa, cam, aproape, în jur de, în jurul]
    over: ['>', peste, mai mult de]
    under: ['<', sub, mai puțin de]
    at_least: [≥, cel puțin, minimum, nu mai puțin de, …+, … sau mai mult]
    at_most: [≤, cel mult, până la, maximum, nu mai mult de, … sau mai puțin]
    after: [după]
    before: [înainte de]
  dates:
    weekdays: {luni: 1, marți: 2, miercuri: 3, joi: 4, vineri: 5, sâmbătă: 6, duminică: 7}
    months: {ianuarie: 1, februarie: 2, martie: 3, aprilie: 4, mai: 5, iunie: 6, iulie: 7, august: 8, septembrie: 9,
      octombrie: 10, noiembrie: 11, decembrie: 12}
    era: [d.Hr., e.n.]
    before_era: [î.Hr., î.e.n.]
    formats:
      period: {forms: ['secolul|secolului [al] {century} [-] [lea]', 'anii|anilor {decade}']}
  units:
    currencies: [en, ro]
    changes: [cu]
    square: [pătrat, pătrați]
    cubic: [cub, cubi]
    per: [pe]
    links: [de]
    words: {percent: [la sută, procente], metre: [metru, metri], foot: [picioare], mile: [milă, mile],
      hectare: [hectar, hectare], litre: [litru, litri], gram: [gram, grame], tonne: [tonă, tone],
      second: [secundă, secunde], minute: [minut, minute], hour: [oră, ore], day: [zi, zile],
      week: [săptămână, săptămâni], month: [lună, luni], year: [an, ani], century: [secol, secole],
      celsius: [grade, grade Celsius], degree: [grade], dollar: [dolar, dolari], euro: [euro],
      pound sterling: [lire, lire sterline]}
  names:
    links: [de, din, cel, al, a, lui, și]
    generics: [regele, regina, împăratul, râul, fluviul, lacul, muntele, orașul, insula]

polarity:
  exclusions: [cu excepția, în afară de, în loc de]
