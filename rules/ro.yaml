# yaml-language-server: $schema=rules.schema.json
#
# Romanian. It extends ud.yaml, and says only what Romanian adds.

version: 4
extends: ud.yaml
language: ro
parser: ro_core_news_md
stemmer: romanian
corpus: ../examples/ro.csv          # used when a command names none

include:
  - ro/questions.yaml             # question words, and the patterns that turn a question into a statement
  - ro/kinds.yaml                 # kinds of answer
  - ro/values.yaml                # numbers, units and dates
  - ro/grammar.yaml               # content words, polarity words and inferences
  - ro/polarity-examples.yaml

letters: {ş: ș, ţ: ț, Ş: Ș, Ţ: Ț}   # the cedillas of older keyboards
word_order: {head: first}
syntactic: {match_by: stem}

replies:
  affirmation: {words: [da, adevărat, corect]}
  denial: {words: [nu, fals]}
  fillers:
    greeting: '^(?:bună(?: ziua)?|salut|desigur|sigur|bineînțeles)[,.!:]+ ?'
    attribution: '\b(?:conform|potrivit) (?:textului|contextului|pasajului|documentului),? ?'
    preamble: '^\s*răspunsul(?: corect)?(?: este:?|:) '
  abstentions:
    - '^(?:îmi pare rău,? (?:dar )?)?nu (?:[șşs]tiu|am (?:\w+ )?informa[țţt]ii|pot (?:răspunde|spune)|sunt sigur)'
    - '\b(?:textul|contextul|pasajul) nu (?:spune|men[țţt]ionează|precizează|con[țţt]ine)'
