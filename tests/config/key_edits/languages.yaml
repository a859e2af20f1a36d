base: {extends: ud, language: en, parser: en_core_web_sm, terms: {asks_who: [who], asks_when: [when]}}
pairs:
  - ['Who met Ada Byron in Rome?', Al, 'Al met Byron at home in Rome.']
  - ['When did Al sleep?', at night, 'Al slept at night, by the 1900 tower.']
  - ['Who saw Oz?', 3/5/1990, 'Then 3/5/1990 saw Öz.']
edits:
  word_order.family_name: first
  word_order.adposition: after
  semantic.kinds.person.value: [date]
elsewhere:
  stop_ends_year: test_a_german_year_is_parted_from_the_stop_that_ends_its_sentence
  word_order.particle: test_a_particle_joins_its_verb_on_the_side_that_is_set
  syntactic.root_label: test_a_table_that_shares_only_the_roots_label_with_the_parser_is_refused
  for_any_parser: test_the_weight_table_of_ud_is_not_held_to_one_parsers_labels
  methods.combined.without_parser: test_offline_a_language_starts_with_no_parser_and_the_cause
