base: {extends: en, values: {codes: {'*': {regex: '7[\d ]+9', any_spacing: true}}}, proof: {enabled: false}, semantic: {synonyms: [[swiped, nicked]]}}
pairs:
  - ['How many boats sank?', exactly 12, Twelve boats sank.]
  - ['Who sang?', Anna and Tom, Anna sang.]
  - ['Who sang?', anyone but Anna, Anna sang.]
  - ['Who sang?', Emily Brontë, Anne Brontë sang.]
  - ['Who swiped the watch?', Anna, Anna nicked the watch.]
  - ['What did Anna buy?', some French wine, Anna bought some Dutch wine.]
  - ['Who sang?', Anna Maria Smith, Anna Smith sang.]
  - ['What is the key?', '71 23 49', The key is 7 1234 9.]
  - ['What is the version?', '2.5', The version is 2.50.]
edits:
  values.codes.*.regex: '\d{4}'
  values.codes.*.any_spacing: false
  values.labels: []
  values.people: []
  semantic.matching.any_form: false
  values.enabled: false
  values.restate: false
  values.conjunctions: []
  values.exclusions: []
  values.fillers: []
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
