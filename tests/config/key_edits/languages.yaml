# What tells the order of words and their limits where no parser does.
base:
  language: en
  method: combined
  patterns:
    - {id: what, match: 'what (.+)', say: '{answer} {1}', expects: water}
    - {id: count, match: 'how many (.+)', say: '{answer} {1}', expects: count}
  lexical: {measures: {simple_matching: {over: tokens}}}
  values: {enabled: true}
  semantic:
    measures: {kind: {}, place: {}}
    kinds:
      water: {name: a water, head: {word: [river, lake]}}
      land: {name: land, head: {word: bank}}
      count: {name: a number}
    importance: {all: {weight: 1, words: {regex: '\w{4,}'}}}
    special: {noun: {word: [river, lake, bank]}}
pairs:
  bank: ['What froze?', the lake, The lake thawed and then a river bank slowly froze.]
  elision: ['What froze?', uomo, l'uomo froze.]
  digits: ['How many slept?', '35', 35 slept.]
edits:
  language: [it, elision, {simple_matching.tokens: 1}]
  word_order.head: [first, {place.rank: moves}]
  semantic.kinds.count.value: [[number], digits, {kind.fit: 1}]
elsewhere:
  stop_ends_year: test_a_german_year_is_parted_from_the_stop_that_ends_its_sentence
  subtypes: test_a_subtype_that_no_rule_names_is_read_as_its_relation
  word_order.particle: test_a_particle_joins_its_verb_on_the_side_that_is_set
  syntactic.root_label: test_a_table_that_shares_only_the_roots_label_with_the_parser_is_refused
  for_any_parser: test_the_weight_table_of_ud_is_not_held_to_one_parsers_labels
  methods.combined.without_parser: test_offline_a_language_starts_with_no_parser_and_the_cause
