# yaml-language-server: $schema=../rules.schema.json
#
# English grammar: the words that carry no content, and constructions.

include: [../common/content-words.yaml, ../common/roles.yaml]

semantic:
  importance:
    empty:
      weight: 0
      words:
        - {lemma: [be, do, have, many, much, kind, type, sort, also, name, call, other, else]}
        - {tag: [WRB, WDT, WP]}

  special:
    verb: {pos: VERB, unless: {relation: amod}}
    plural: [{tag: [NNS, NNPS]}, {word: and}]
    bound: {relation: [compound, amod, nummod, nmod, quantmod]}
    doer: {relation: [nsubj, nsubjpass, agent]}
    loose_end: [{pos: [ADP, DET, CCONJ, SCONJ, AUX]}, {tag: [POS, TO]}]

  matching:
    normalise: [number]

  # Constructions with the same role are equivalent.
  constructions:
    copula: {role: same, path: '<nsubj/copula >attr|acomp'}
    apposition: {role: same, path: '>appos'}
    naming:
      role: same
      path:
        - '<nsubjpass|dobj/naming_verb >oprd'
        - '<nsubjpass/naming_verb >prep/as >pobj'
        - '>acl|relcl/naming_verb >oprd'
        - '>acl|relcl/naming_verb >prep/as >pobj'
        - '>relcl/copula >attr'
        - '>prep/as >pobj'
    conjunction: {role: conjunct, path: ['>conj/non_verb', '>conj/non_verb >conj']}
    other clause: {role: clause, path: ['>conj/verb', '>advcl|ccomp|parataxis']}
    active subject: {role: subject, path: '>nsubj|csubj'}
    passive agent: {role: subject, path: '>agent >pobj'}
    active object: {role: object, path: '>dobj|dative|attr|oprd'}
    passive subject: {role: object, path: '>nsubjpass'}
    relative subject: {role: subject, path: '<relcl', when: '>nsubj/relative'}
    relative object: {role: object, path: '<relcl', unless: '>nsubj/relative'}
    active participle: {role: subject, path: '<acl', when: '>dobj'}
    passive participle: {role: object, path: '<acl', unless: '>dobj'}
    shared subject: {role: subject, path: '<conj|xcomp|advcl >nsubj', unless: '>nsubj|nsubjpass|agent'}
    shared passive subject: {role: object, path: '<conj|xcomp|advcl >nsubjpass', unless: '>nsubj|nsubjpass|dobj'}
    possessive: {role: of, path: '>poss'}
    of-phrase: {role: of, path: '>prep/of >pobj'}
    prepositional phrase: {role: oblique, path: ['>prep|dative >pobj|pcomp', '>prep >prep >pobj', '>npadvmod']}
    modification: {role: modifier, path: '>compound|amod|nummod|nmod|advmod'}
    verb chain: {role: complement, path: '>xcomp'}
