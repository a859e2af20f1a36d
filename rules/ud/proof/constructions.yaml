# yaml-language-server: $schema=../../rules.schema.json
#
# The proof in Universal Dependencies: how trees show each link. A path leads from a word to its dependent.

classes:
  participle: [{morphology: VerbForm=Part}]
  past: [{morphology: [Tense=Past, Tense=Imp, VerbForm=Part]}]
  unnamed: [{pos: [PRON, NOUN, DET]}]

proof:
  roles:
    subject: {acts_as: party}
    object: {acts_as: party}
    recipient: {acts_as: circumstance}
    of: {acts_as: detail}
    modifier: {acts_as: detail, distance: 0.5}
    number: {acts_as: detail, distance: 0.5}
    circumstance: {acts_as: circumstance}
    manner: {acts_as: circumstance}
    complement: {acts_as: circumstance, distance: 0.5}
    clause: {acts_as: aside, distance: 2}
    same: {acts_as: sameness, distance: 0.3}
    conjunct: {acts_as: conjunct, distance: 0.3}
    qualifier: {acts_as: qualifier}
    former: {acts_as: qualifier, against: {morphology: Tense=Pres}}
    restriction: {acts_as: restriction}

  repairs:
    name with no relation: {words: {pos: PROPN, relation: dep}, path: '<dep/verb', when: previous/verb, relation: obj}
    corrected object:               # not a car, but a van
      words: {relation: conj, pos: [NOUN, PROPN]}
      path: '<conj/verb >obj'
      when: '>cc/rather'
      unless: '>case|cop|nsubj'
      relation: conj

  constructions:
    # Subjects and objects
    active subject: {role: subject, path: '>nsubj|csubj', unless: '>cop'}
    exception to the subject:       # everyone but Hugo
      role: subject
      path: ['>nsubj|obj >nmod >case/excepting <case', '>obl >case/excepting <case']
      when: '>nsubj/unnamed'
    passive agent: {role: subject, path: '>obl:agent|nmod:agent'}
    active object: {role: object, path: '>obj|dobj'}
    passive subject: {role: object, path: '>nsubj:pass|nsubjpass'}
    indirect object: {role: recipient, path: '>iobj'}
    reflexive as a passive: {role: object, path: '>nsubj', when: '>expl:pv|expl:pass|expl:impers', loose: true}
    passive as a reflexive: {role: subject, path: '>nsubj:pass', when: '>expl:pv|expl:pass', loose: true}

    # Relative clauses and participles
    relative subject: {role: subject, path: '<acl|acl:relcl', when: '>nsubj/relative', unless: '>cop'}
    relative object: {role: object, path: '<acl|acl:relcl', when: '>obj|nsubj:pass/relative'}
    relative circumstance: {role: circumstance, path: '<acl|acl:relcl', when: '>obl|advmod/relative'}
    passive participle:
      role: object
      path: '<acl|amod'
      when: self/participle
      unless: '>nsubj|nsubj:pass|obj|aux'

    # Subjects that a verb shares with another
    shared subject:
      role: subject
      words: {pos: VERB}
      path: ['<conj|xcomp|advcl+ >nsubj|nsubj:pass|nsubjpass', '<conj|xcomp+ <acl|acl:relcl']
      unless: ['>nsubj|nsubj:pass|aux:pass|obl:agent', '<xcomp >obj|iobj']
    shared passive subject:
      role: object
      path: '<conj|xcomp|advcl+ >nsubj|nsubj:pass'
      when: '>aux:pass|obl:agent'
      unless: '>nsubj|nsubj:pass'

    # A sentence that leaves out its subject has that of the sentence before.
    dropped subject:
      role: subject
      words: {pos: VERB, relation: ROOT, morphology: [Person=3, VerbForm=Part]}
      path: &subject_before
        - 'previous[.] <punct >nsubj|nsubj:pass'
        - '>* previous[.] <punct >nsubj|nsubj:pass'
        - '>* >* previous[.] <punct >nsubj|nsubj:pass'
      unless: '>nsubj|nsubj:pass|csubj|aux:pass|expl:pass|expl:impers'
    dropped passive subject:
      role: object
      words: {pos: VERB, relation: ROOT}
      path: *subject_before
      when: '>aux:pass|expl:pass'
      unless: '>nsubj|nsubj:pass|csubj|obj'

    # A copula is no node: the subject is linked to what is said of it.
    copula:
      role: same
      path: '<nsubj|nsubj:cop/nominal'
      when: '<nsubj|nsubj:cop >cop'
      unless: '<nsubj|nsubj:cop >case'
      scope: '<nsubj|nsubj:cop'
    copula with an adjective:
      role: modifier
      path: '<nsubj|nsubj:cop/!nominal'
      when: '<nsubj|nsubj:cop >cop'
      scope: '<nsubj|nsubj:cop'
    copula with a phrase:
      role: circumstance
      path: '<nsubj/nominal'
      when: ['<nsubj >cop', '<nsubj >case']
      marker: '>case'
      scope: '<nsubj'
    relative copula: {role: same, path: '>acl|acl:relcl/nominal >cop <cop', scope: '>acl|acl:relcl'}

    # Other words for the same thing
    apposition: {role: same, path: '>appos+'}
    kind before a name: {role: same, words: {pos: NOUN}, path: '>flat|flat:name/name'}
    conjunction: {role: conjunct, path: '>conj+/non_verb', when: self/non_verb}

    # Phrases and clauses
    possessive: {role: of, path: '>nmod:poss|nmod:assmod'}
    phrase on a noun: {role: of, path: '>nmod', marker: '>case'}
    phrase on the noun before: {role: of, words: {pos: NOUN}, path: '>nmod >nmod', marker: '>case', loose: true}
    prepositional phrase:
      role: circumstance
      path: '>obl|obl:mod|obl:arg|obl:pmod|obl:tmod|obl:lmod|nmod:tmod|nmod:prep|nmod:pmod'
      marker: '>case'
    phrase on an object:
      role: circumstance
      path: ['>obj|obl:agent|nsubj|nsubj:pass >nmod', '>obl >nmod', '>xcomp >obl']
      when: self/verb
      marker: '>case'
      loose: true
    phrase on the verb: {role: circumstance, path: ['<obj|xcomp >obl'], marker: '>case', loose: true}
    verb chain: {role: complement, path: '>xcomp|ccomp'}
    adverbial clause: {role: clause, path: '>advcl', marker: '>mark'}

    # Modifiers
    changing modifier: {role: qualifier, path: '>amod|compound|advmod|appos/changing'}
    lapsed: {role: former, path: '>amod|compound/lapsed'}
    rank below the first: {role: qualifier, path: '>amod|nummod/later_rank', when: '>amod/superlative'}
    narrowed superlative: {role: restriction, path: '>amod/!superlative', when: '>amod/superlative'}
    adjective: {role: modifier, path: '>amod|compound|compound:nn'}
    numeral: {role: number, path: '>nummod'}
    adverb: {role: manner, path: '>advmod'}

  ellipses:
    count:
      words: [{pos: NUM, relation: [obj, nsubj, 'nsubj:pass'], unless: {regex: '@year_in_digits'}}]
      path: self
      unless: '>nmod'
      like: [{relation: nummod}]

  labels:
    alike: [[modifier, manner, qualifier, restriction, former, number]]
    fallbacks: {same: [modifier, number, of], of: [modifier, same], object: [complement], complement: [object]}
