# yaml-language-server: $schema=../rules.schema.json
#
# Word classes by universal tags, and the word lists that each language fills in.

# Each is a list, so that a file which sets it again replaces it whole.
classes:
  noun: [{pos: [NOUN, PROPN]}]
  common_noun:                      # with no tagger, any word that is not known to be something else
    - pos: NOUN
    - regex: '[\p{Ll}\p{Lo}].{2,}'
      unless:
        - listed: [stop, number]
        - pos: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]
  small_word: [{pos: [AUX, DET, PRON]}, {listed: stop}]
  name: [{pos: PROPN}]
  determiner: [{pos: DET}]
  adjective: [{pos: ADJ}]
  adposition: [{pos: ADP}]
  verb: [{pos: [VERB, AUX]}]
  non_verb: [{unless: {pos: [VERB, AUX]}}]
  relative: [{morphology: [PronType=Rel, 'PronType=Int,Rel']}]
  # A question word, as the tagger tells it. Some taggers show it only in their own tags.
  interrogative:
    - morphology: [PronType=Int, 'PronType=Int,Rel', 'PronType=Ind,Int', 'PronType=Exc,Int', 'PronType=Dem,Int']
    - tag: [WP, WP$, WDT, WRB, PWS, PWAT, PWAV]

terms:
  # Question words, by what they ask for.
  asks_who: []
  asks_when: []
  asks_where: []
  asks_how_many: []
  asks_why: []
  asks_how: []
  asks_which: []                    # a noun may follow these
  asks_what: []
  asks_at_start: []                 # elsewhere in a question these are other words
  asks_whether: []                  # these mark a question that is answered yes or no
  # Beside "which", these say what is asked for.
  year_noun: []
  place_noun: []
  person_noun: []
  amount_noun: []
  negation: []
  obliged: []                       # must
  permitted: []                     # may, optional
  conditional: []                   # if, when, unless
  only_if: []                       # only if, provided that
  ruled_out: []                     # by which a sentence says no
  partly_denied: []                 # not all
  universal: []                     # all, every
  joined: []                        # and, but
  before_a_value: []                # after these, brackets are no citation

  question_word: |
    @asks_when|@asks_how_many|@asks_why|@asks_where|@asks_who|@asks_how|@asks_which|@asks_what
  # A later question word is more likely a relative pronoun.
  opening_word: '(?<=^(?:\p{L}{1,4} )?)@asks_at_start'      # perhaps after a preposition
  up_to_question_word: '(?<before>(?:(?!@opening_word|@question_word).)*+)'
  kind_noun: '@year_noun|@place_noun|@person_noun|@amount_noun'
  asked_noun: '(?: ?(?<focus>@kind_noun|<common_noun>))?'
  year_in_digits: '(?<![\d,.$£€])(?:1\d{3}|20\d\d)(?![,.]?\d)'
