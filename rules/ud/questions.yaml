# yaml-language-server: $schema=../rules.schema.json
#
# Patterns for any word order: the answer takes the question word's place, and nothing else moves.
# The patterns of a file that extends this one are tried first.

filters:
  at_place: {}                      # a language may give these two a rule that supplies a preposition
  at_time: {}
  without_asking: {rules: {match: '@asks_whether'}}
  without_stop: {rules: {match: '(?<=\p{Ll}{2}|\d|\p{Lo}|\d ?\p{Ll})[.!。]$'}}

prepare:                            # an answer may come with a capital and a full stop of its own
  answer: [without_stop]
  small_openings: [{pos: [ADP, DET, SCONJ]}, {listed: stop, unless: {pos: [PROPN, NOUN, NUM]}}]

patterns:
  - id: any-when
    match: '@up_to_question_word@asks_when(?<after>.*)'
    say: '{before} {answer|at_time:before} {after}'
    expects: date

  - id: any-how-many
    match: '@up_to_question_word@asks_how_many(?=(?: ?<adposition>)?@asked_noun)(?<after>.*)'
    say: '{before} {answer} {after}'
    expects: amount

  - id: any-why
    match: '@up_to_question_word@asks_why(?<after>.*)'
    say: '{before} {answer} {after}'
    expects: reason

  - id: any-where
    match: '@up_to_question_word@asks_where(?<after>.*)'
    say: '{before} {answer|at_place:before} {after}'
    expects: place

  - id: any-who
    match: '@up_to_question_word@asks_who(?!(?: <small_word>){0,3} @amount_noun)(?<after>.*)'
    say: '{before} {answer} {after}'
    expects: person

  - id: any-how
    match: '@up_to_question_word@asks_how(?<after>.*)'
    say: '{before} {answer} {after}'

  - id: any-what-amount               # what is the population of
    match: |
      @up_to_question_word(?:@asks_what|@asks_which|@asks_who)
      (?=(?: ?<small_word>){0,3} ?(?<focus>@amount_noun))(?<after>.*)
    say: '{before} {answer} {after}'

  - id: any-noun-which                # where "which" follows its noun
    match: '(?<before>(?:(?!@question_word).)*?(?<focus>@kind_noun)) ?@asks_what(?<after>.*)'
    say: '{before} {answer} {after}'

  - id: any-which
    match: '@up_to_question_word(?:@asks_which|@opening_word)@asked_noun(?<after>.*)'
    say: '{before} {answer} {after}'

  - id: any-what
    match: '@up_to_question_word@asks_what(?<after>.*)'
    say: '{before} {answer} {after}'

  # With no word of the lists, the tagger finds the question word. Many take it for a relative.
  - id: any-interrogative
    match: |
      (?|(?<before>.*?)<interrogative>|(?<before>(?:<adposition> ?)?)<relative>)
      @asked_noun(?<after>.*)
    say: '{before} {answer} {after}'

  - id: any-yes-or-no
    yes_or_no: true
    match: '(?<statement>(?:@asks_whether|(?!@question_word).)++)'
    say: '{statement|without_asking}'
