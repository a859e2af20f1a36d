base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns: [{id: who, match: '(?:who|what) (.+)', say: '{answer} {1}'}]
  lexical: {measures: {simple_matching: {over: tokens}}}
  semantic:
    measures: {missing: {}, different: {}, denied: {}}
    importance: {all: {weight: 1, words: {pos: [PROPN, NOUN, VERB, ADJ, ADV, NUM]}}}
    special: {name: {pos: PROPN}, verb: {pos: VERB}}
  polarity: {negations: {word: not}, exclusions: [anyone but]}
  values:
    enabled: true
    numbers: {decimal_mark: ., cardinals: {twelve: 12}}
    codes: {key: {regex: '7[\d ]+9', any_spacing: true}}
    labels: [version]
    people: {entity: PERSON}
    conjunctions: [and]
    fillers: [exactly]
    asker: [my]
pairs:
  twelve: ['What sank?', exactly 12 boats, Twelve boats sank.]
  list: ['Who sang?', Anna and Tom, Anna sang.]
  gap: ['Who sang?', Anna and Tom, 'Tom, the old baker, and Anna sang.']
  not: ['Who sang?', Anna and Tom, Anna sang but not old Tom.]
  but: ['Who sang?', anyone but Anna, Anna sang.]
  middle name: ['Who sang?', Anna Maria Smith, Anna Smith sang.]
  key: ['What is the key?', '71 23 49', The key is 7 1234 9.]
  mine: ['My fleet is 7. What sank?', 7 red vans, Red vans sank.]
  version: ['What is the version?', '2.5', The version is 2.50.]
edits:
  values.enabled: [false, {missing.new_share: rises}]
  values.asker: [[], mine, {missing.derived: 0}]
  values.fillers: [[], {missing.new_share: rises}]
  values.codes.key.regex: ['\d{4}', key, {missing.answer: 1}]
  values.codes.key.any_spacing: [false, key, {missing.answer: 1}]
  values.labels: [[], version, {missing.answer: 0}]
  values.people: [[], middle name, {missing.new_share: rises}]
  values.conjunctions: [[], list, {missing.member: 0}]
  values.list_gap: [0, gap, {different.member: 1}]
  polarity.exclusions: [[], but, {denied.by_claim: 0}]
  polarity.reach: [0, not, {different.member: 0}]
elsewhere:
  values.numbers.decimal_mark: &needed test_without_the_key_some_value_or_name_is_misjudged
  values.numbers.group_marks: *needed
  values.numbers.cardinals: *needed
  values.numbers.scales: *needed
  values.numbers.scale_symbols: *needed
  values.numbers.ordinals: *needed
  values.numbers.ordinal_marks: *needed
  values.numbers.fractions: *needed
  values.numbers.endings: *needed
  values.numbers.numerals: *needed
  values.numbers.articles: *needed
  values.numbers.joiners: *needed
  values.numbers.compounds: *needed
  values.numbers.point: *needed
  values.numbers.minus: *needed
  values.numbers.below_zero: *needed
  values.numbers.powers_of_ten: *needed
  values.units.known.*.equals: *needed
  values.units.known.*.zero: *needed
  values.units.known.*.symbols: *needed
  values.units.known.*.metric: *needed
  values.units.known.*.leads: *needed
  values.units.prefixes.*.times: *needed
  values.units.prefixes.*.symbols: *needed
  values.units.prefixes.*.words: *needed
  values.units.words: *needed
  values.units.endings: *needed
  values.units.square: *needed
  values.units.cubic: *needed
  values.units.per: *needed
  values.units.links: *needed
  values.units.currencies: *needed
  values.units.changes: *needed
  values.dates.night: *needed
  values.dates.formats.*.months: *needed
  values.bounds.after: *needed
  values.bounds.before: *needed
  values.dates.months: *needed
  values.dates.decades: *needed
  values.dates.formats.*.forms: *needed
  values.dates.formats.*.minutes: *needed
  values.dates.years: *needed
  values.dates.era: *needed
  values.dates.before_era: *needed
  values.dates.morning: *needed
  values.dates.afternoon: *needed
  values.bounds.about: *needed
  values.bounds.over: *needed
  values.bounds.under: *needed
  values.bounds.at_least: *needed
  values.bounds.at_most: *needed
  values.dashes: *needed
  values.ranges: *needed
  values.doubtful: *needed
  values.tolerance.rounded: *needed
  values.tolerance.about: *needed
  values.tolerance.converted: *needed
  values.names.links: *needed
  values.names.titles: *needed
  values.names.generics: *needed
  values.names.distinguishing: *needed
  values.names.same: *needed
  values.names.spellings: *needed
  values.names.endings: *needed
  values.names.compound_length: *needed
  values.names.near_spelling: *needed
---
base: {language: en, method: combined, lexical: {measures: {simple_matching: {over: tokens}}}, values: {enabled: true},
  semantic: {measures: {different: {}}}}
pairs: {hats: ['What did Anna buy?', some Red Hats, Anna bought some Red Shoes.]}
edits:
  values.common_nouns: [{word: [red, hats]}, {different.name: 0}]
