# yaml-language-server: $schema=../rules.schema.json
#
# Content words and negation in Universal Dependencies. A label has its subtypes
# beside it, and the older names that the Chinese pipeline uses.

include: [../common/content-words.yaml]

semantic:
  # The first class that fits counts.
  importance:
    empty:
      weight: 0
      words:
        - regex: '(?i)@question_word|@negation'
        - morphology: [PronType=Int, 'PronType=Int,Rel']
    untagged:                       # with no parser: whatever is neither a stop word nor short
      weight: 1
      words:
        regex: '.{3,}|\d+|[\p{Han}\p{Hangul}\p{Katakana}]+|[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{2}'
        unless:
          - listed: stop
          - &tagged
            pos: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]

  special:
    name: [{pos: PROPN}, {regex: '\p{Lu}.+', unless: [*tagged, {listed: stop}, {regex: '(?i)@question_word'}]}]
    pause: [{regex: '[,;…，；、،؛]|\.{2,}'}]
    bound: [{relation: [flat, 'flat:name', compound, 'compound:nn', amod, nummod]}]
    loose_end: [{pos: [CCONJ]}]

  matching:                         # where no stemmer or lemma joins the forms of a word
    compound: 0.7
    shared_part: 0.6
    part_length: 5
    shortest: 4

polarity:
  negations: [{regex: '(?i)@negation'}, {morphology: Polarity=Neg, pos: [ADV, PART, AUX]}, {relation: neg}]
