# yaml-language-server: $schema=../rules.schema.json
#
# Content words, negation and constructions in Universal Dependencies. A label has its subtypes
# beside it, and the older names that the Chinese pipeline uses.

include: [../common/content-words.yaml, ../common/roles.yaml]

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
    plural: [{pos: NOUN, morphology: Number=Plur}, {pos: CCONJ}]
    pause: [{regex: '[,;…，；、،؛]|\.{2,}'}]
    bound: [{relation: [flat, 'flat:name', compound, 'compound:nn', amod, nummod]}]
    loose_end: [{pos: [CCONJ]}]

  matching:                         # where no stemmer or lemma joins the forms of a word
    compound: 0.7
    shared_part: 0.6
    part_length: 5
    shortest: 4

  # Constructions with the same role are equivalent.
  constructions:
    copula: {role: same, path: '>nsubj|nsubj:cop', when: '>cop'}
    apposition: {role: same, path: '>appos|flat|flat:name|name'}
    conjunction: {role: conjunct, path: ['>conj/non_verb', '>conj/non_verb >conj']}
    other clause: {role: clause, path: ['>conj/verb', '>advcl|ccomp|parataxis']}
    passive agent: {role: subject, path: '>obl:agent|nmod:agent'}
    passive subject: {role: object, path: '>nsubj:pass|nsubjpass'}
    active subject: {role: subject, path: '>nsubj|csubj', unless: '>cop'}
    active object: {role: object, path: '>obj|iobj|dobj'}
    relative subject: {role: subject, path: '<acl|acl:relcl', when: '>nsubj/relative'}
    relative object: {role: object, path: '<acl|acl:relcl', unless: '>nsubj/relative'}
    shared subject: {role: subject, path: '<conj|xcomp|advcl >nsubj', unless: '>nsubj|nsubj:pass'}
    possessive: {role: of, path: '>nmod:poss|nmod:assmod|nmod:gobj|nmod:gsubj'}
    prepositional phrase:
      role: oblique
      path: '>obl|nmod|obl:mod|obl:arg|obl:pmod|obl:tmod|obl:lmod|nmod:tmod|nmod:prep|nmod:pmod'
    modification: {role: modifier, path: '>amod|nummod|compound|compound:nn|advmod'}
    verb chain: {role: complement, path: '>xcomp'}

polarity:
  negations: [{regex: '(?i)@negation'}, {morphology: Polarity=Neg, pos: [ADV, PART, AUX]}, {relation: neg}]

reference:
  pronouns: [{pos: PRON, morphology: Person=3, unless: {morphology: [Reflex=Yes, PronType=Int, PronType=Rel]}}]
