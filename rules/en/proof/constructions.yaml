# yaml-language-server: $schema=../../rules.schema.json
#
# The proof, 3: how the parser's trees show each link. A path leads from a word to its dependent.
classes:
  passive_form: {tag: VBN}
  # Verbs whose object can be their subject: "they opened the bridge", "the bridge opened".
  alternating:
    lemma: [open, close, start, begin, end, finish, stop, sink, break, burn, melt, freeze, boil, grow, increase,
      decrease, change, form, develop, launch, premiere, air, release, debut, explode, collapse, crash, land,
      move, spread, split, merge, dissolve, marry, divorce, retire, graduate, film, shoot, sell, reopen, drown]
  # Verbs whose recipient can be the subject of a passive: "she was offered the post".
  giving:
    lemma: [give, award, grant, offer, send, hand, lend, pay, promise, show, teach, tell, sell, assign, allocate, allot,
      issue, prescribe, serve, bequeath, leave, owe, present, refund, feed]
  # Nouns that stand for what follows "of".
  container:
    lemma: [city, town, village, state, island, kingdom, republic, province, county, port, kind, type, sort, form,
      species, variety, number, total, group, series, set, pair, couple, lot, one, some, many, several, both,
      each, all, member, month, year, age, sum, amount, range, piece]
  # Words that make their head something else.
  changing:
    - word: [future, vice, deputy, assistant, acting, interim, shadow, honorary, fake, 'false',
        counterfeit, forged, mock, imitation, replica, toy, artificial, fictional, imaginary, pseudo, quasi, non,
        anti, step, half, semi, quarter, runner, junior, associate, under, would]
      pos: [ADJ, NOUN, PROPN, ADV, VERB, X, DET]
  superlative: {tag: [JJS, RBS]}
  # Words under which a modifier cannot be dropped: the largest freshwater lake is not the largest lake.
  universal: [{tag: JJS}, {word: [first, last, only, all, every]}]
  person_name: {entity: PERSON}
  # A name that the parser takes for a firm's may be a person's.
  living: {entity: [PERSON, ORG]}
  age: {regex: '\d\d?'}
  date: [{entity: DATE}, {regex: '\d{3,4}(?:–\d+)?'}]
  place_name: {entity: [GPE, LOC]}
  title: {pos: [NOUN, PROPN], unless: {entity: [PERSON, GPE, NORP]}}

proof:
  roles:
    subject: {acts_as: party}
    object: {acts_as: party}
    to: {acts_as: circumstance}
    of: {acts_as: detail}
    owner: {acts_as: detail}
    compound: {acts_as: detail, distance: 0.5}
    modifier: {acts_as: detail, distance: 0.5}
    number: {acts_as: detail, distance: 0.5}
    particle: {acts_as: detail}
    measure: {acts_as: circumstance}
    circumstance: {acts_as: circumstance}
    manner: {acts_as: circumstance}
    complement: {acts_as: circumstance, distance: 0.5}
    clause: {acts_as: aside, distance: 2}
    age: {acts_as: aside}
    birth: {acts_as: aside}
    death: {acts_as: aside}
    same: {acts_as: sameness, distance: 0.3}
    conjunct: {acts_as: conjunct, distance: 0.3}
    qualifier: {acts_as: qualifier}
    former: {acts_as: qualifier, against: {tag: [VBZ, VBP]}}
    restriction: {acts_as: restriction, against: [{tag: [JJS, RBS]}, {word: [first, last, only, all, every, each]}]}

  constructions:
    # Subjects and objects
    active subject: {role: subject, path: '>nsubj|csubj', unless: '>auxpass'}
    passive agent: {role: subject, path: ['>agent >pobj|pcomp', '>agent >conj >pobj']}
    agent as a phrase: {role: subject, words: {tag: VBN}, path: '>prep[by] >pobj', unless: '>nsubj|agent', loose: true}
    agent before a participle: {role: subject, words: {tag: VBN}, path: '>npadvmod|nmod|compound/name', when: 'previous[-]', loose: true}
    active object: {role: object, words: {pos: [VERB, AUX]}, path: '>dobj|attr|acomp'}
    passive subject: {role: object, path: '>nsubjpass|csubjpass', unless: 'self/giving >dobj'}
    passive recipient: {role: to, path: '>nsubjpass', when: 'self/giving >dobj'}
    passive with a plain subject: {role: object, path: '>nsubj', when: '>auxpass'}
    state as a passive: {role: object, words: {tag: VBN}, path: '<acomp >nsubj'}
    indirect object: {role: to, path: '>dative/nominal'}
    second object: {role: complement, path: '>oprd'}
    subject of an alternating verb: {role: object, path: '>nsubj', when: self/alternating, unless: '>dobj', loose: true}
    object of an alternating verb: {role: subject, path: '>nsubjpass|dobj', when: self/alternating, loose: true}

    # Relative clauses and participles
    relative subject: {role: subject, path: '<relcl', when: '>nsubj/relative'}
    relative object: {role: object, path: '<relcl', when: '>dobj|nsubjpass/relative'}
    relative agent: {role: subject, path: '<relcl', when: '>agent >pobj/relative'}
    relative with no pronoun:
      role: object
      path: '<relcl'
      when: '>nsubj/!relative'
      unless: ['>dobj|ccomp|xcomp', '>advmod[where|when|why]', '>prep >pobj/relative', '>nsubj >poss[whose]']
    infinitive relative: {role: subject, path: '<relcl|acl', when: '>aux[to]', unless: ['>nsubj', '>auxpass']}
    owner of an attempt: {role: subject, path: '<relcl|acl >poss', when: '>aux[to]', unless: ['>nsubj', '>auxpass']}
    one who has a plan: {role: subject, path: ['<relcl|acl <dobj >nsubj', '<relcl|acl <pobj <prep >nsubj'], when: '>aux[to]', loose: true}
    passive infinitive relative: {role: object, path: '<relcl|acl', when: ['>aux[to]', '>auxpass']}
    relative place or time:
      role: circumstance
      path: '<relcl'
      when: ['>advmod[where|when]']
    relative with in: {role: circumstance, path: '<relcl', when: '>prep[in|on|at|during] >pobj/relative'}
    relative with to: {role: to, path: '<relcl', when: '>prep|dative[to] >pobj/relative'}
    relative owner: {role: owner, path: '<nsubj|nsubjpass|dobj <relcl', when: '>poss[whose]'}
    active participle: {role: subject, words: {tag: VBG}, path: '<acl|amod', unless: ['>nsubj', '>auxpass']}
    passive participle: {role: object, words: {tag: [VBN, VBD]}, path: '<acl|amod', unless: ['>nsubj|nsubjpass|dobj', '>aux[to]']}

    # Subjects and objects that a verb shares with another
    object control:
      role: subject
      path: ['<xcomp|advcl[order|persuade|force|ask|tell|allow|urge|help|convince|invite|enable|cause|hire] >dobj',
        '<pcomp[from|into|of|for] <prep >dobj|nsubjpass']
      unless: ['>nsubj|nsubjpass', '>auxpass']
    shared subject:
      role: subject
      words: {pos: [VERB, AUX], unless: {tag: VBN}}
      path:
        - '<conj|xcomp|advcl+ >nsubj|nsubjpass'
        - '<pcomp <prep >nsubj|nsubjpass'
        - '<pcomp <prep <conj|xcomp|advmod|acomp >nsubj|nsubjpass'
        - '<xcomp|ccomp <acomp >nsubj'
        - '<conj|xcomp|advcl+ <relcl|acl'
      unless:
        - '>nsubj|nsubjpass|csubj|agent|auxpass'
        - '<xcomp|advcl[order|persuade|force|ask|tell|allow|urge|convince|invite|enable|cause|hire] >dobj'
        - '<pcomp[from|into|of|for] <prep >dobj'
        - '<conj|xcomp|advcl >nsubj|nsubjpass <* <conj|advcl'
    subject of the nearest clause:
      role: subject
      words: {pos: [VERB, AUX], unless: {tag: VBN}}
      path: '<conj|xcomp|advcl >nsubj|nsubjpass'
      when: '<conj|xcomp|advcl <conj|advcl'
      unless: ['>nsubj|nsubjpass|csubj|agent|auxpass', '<xcomp >dobj']
    shared subject of a perfect:
      role: subject
      words: {tag: VBN}
      path: '<conj|xcomp|advcl+ >nsubj|nsubjpass'
      when: '>dobj|aux'
      unless: '>nsubj|nsubjpass|agent|auxpass'
    shared passive subject:
      role: object
      words: {pos: VERB}
      path: ['<conj|xcomp|advcl >nsubj|nsubjpass', '<conj <conj|xcomp|advcl >nsubj|nsubjpass', '<conj <acl|relcl',
        '<pcomp <prep >nsubj|nsubjpass']
      when: '>auxpass|agent'
      unless: ['>nsubj|nsubjpass', '<conj >nsubj|nsubjpass <* <conj >nsubj|nsubjpass/!noun']
    subject of a bare participle:
      role: object
      words: {tag: VBN}
      path: ['<conj|advcl >nsubj|nsubjpass', '<conj <conj|advcl >nsubj|nsubjpass', '<conj <acl|relcl']
      unless: '>nsubj|nsubjpass|dobj|aux'
    participle taken for a past:
      role: object
      words: {tag: VBD}
      path: ['<conj >nsubjpass', '<conj <conj >nsubjpass']
      unless: '>nsubj|nsubjpass|dobj'
      loose: true
    state taken for a past: {role: object, words: {tag: VBD}, path: '<conj[be] >nsubj', unless: '>nsubj|dobj', loose: true}
    past taken for a participle:
      role: subject
      words: {tag: VBN}
      path: ['<conj|advcl >nsubj|nsubjpass', '<conj <conj >nsubj|nsubjpass']
      unless: '>nsubj|nsubjpass|agent|auxpass'
      loose: true
    shared object:
      role: object
      path: '>conj >dobj'
      when: 'next[and|or]'
      unless: ['>dobj|prep|nsubjpass', '>conj >nsubj']
    object shared backwards:
      role: object
      path: '<conj >dobj'
      when: 'previous[and|or]'
      unless: '>*'
    shared agent: {role: subject, path: '>conj >agent >pobj', when: 'next[and|or]', unless: '>agent|nsubj'}

    # "Be" is no node: its subject is linked to what is said of it.
    copula: {role: same, path: '<nsubj|csubj[be] >attr', scope: '<nsubj|csubj', unless: 'self[it] <nsubj >ccomp|xcomp'}
    copula with a clause:
      role: same
      path: '<nsubj|csubj[be] >ccomp|xcomp'
      scope: '<nsubj|csubj'
      unless: ['self[it]', '<nsubj >attr|acomp']
    being among: {role: same, path: '<nsubj[be] >prep[among] >pobj', scope: '<nsubj', loose: true}
    copula with an adjective: {role: modifier, path: '<nsubj|csubj[be] >acomp|advmod', scope: '<nsubj|csubj'}
    copula with a phrase:
      role: circumstance
      path: ['<nsubj[be] >prep >pobj', '<nsubj[be] >prep >prep|conj >pobj', '<nsubj[be] >npadvmod']
      marker: '<pobj'
      scope: '<nsubj'
      unless: '<nsubj >attr|acomp'
    circumstance of a copula:
      role: circumstance
      path: ['<attr|acomp[be] >prep >pobj|pcomp', '<attr|acomp[be] >npadvmod', '<attr|acomp[be] >advcl']
      marker: ['<pobj|pcomp', '>mark']
      scope: '<attr|acomp'
    there is:
      role: circumstance
      path: '>prep >pobj'
      marker: '<pobj'
      when: '<attr[be] >expl'
      scope: '<attr'
    relative copula: {role: same, path: '>relcl[be] >attr', when: '>relcl >nsubj/relative', scope: '>relcl[be]'}
    relative copula with an adjective: {role: modifier, path: '>relcl[be] >acomp', scope: '>relcl[be]'}
    relative copula with a phrase:
      role: circumstance
      path: '>relcl[be] >prep >pobj'
      marker: '<pobj'
      scope: '>relcl[be]'
      unless: '>relcl >attr|acomp'
    second copula:
      role: same
      path: '<nsubj|nsubjpass >conj|xcomp+[be] >attr'
      scope: '<nsubj|nsubjpass >conj|xcomp+[be]'
      unless: '<nsubj|nsubjpass >conj|xcomp+[be] >nsubj|expl'
    second copula with an adjective:
      role: modifier
      path: '<nsubj|nsubjpass >conj|xcomp+[be] >acomp'
      scope: '<nsubj|nsubjpass >conj|xcomp+[be]'
      unless: '<nsubj|nsubjpass >conj|xcomp+[be] >nsubj|expl'
    becoming: {role: same, path: '<nsubj[become|remain] >attr', scope: '<nsubj', loose: true}
    becoming so: {role: modifier, path: '<nsubj[become|remain|stay|look|taste|smell|feel|turn] >acomp', scope: '<nsubj', loose: true}

    # Other words for the same thing
    apposition: {role: same, path: '>appos', when: self/!name}
    description after a name: {role: same, path: '>appos/!name', when: self/name}
    name in brackets: {role: same, path: '>appos/name', when: ['self/name', 'next[(]']}
    description after brackets: {role: same, path: '>appos/name >appos/!name', when: 'next[(]'}
    name after a title: {role: same, words: {unless: {entity: [PERSON, GPE, LOC]}}, path: '>appos/person_name', when: ['self/name', '>det|poss']}
    title: {role: same, words: {entity: PERSON}, path: '>compound|nmod/title', loose: true}
    kind before a name: {role: same, words: {pos: PROPN}, path: '>compound|nmod/!name', loose: true}
    naming:
      role: same
      path: ['<nsubjpass|dobj/naming_verb >oprd', '<nsubjpass|dobj/naming_verb >prep[as] >pobj']
      scope: '<nsubjpass|dobj'
      loose: true
    naming in passing:
      role: same
      path: ['>acl|relcl/naming_verb >oprd', '>acl|relcl/naming_verb >prep[as] >pobj']
      loose: true
    serving as:
      role: same
      path: ['<nsubj[serve|work|act|reign] >prep[as] >pobj', '<nsubjpass|dobj[elect|appoint|crown|make] >oprd']
      scope: '<nsubj|nsubjpass|dobj'
      loose: true
    example: {role: same, words: {pos: NOUN}, path: '>prep[as|like|including|include] >pobj', loose: true}
    container: {role: same, path: '>prep[of] >pobj', when: self/container, loose: true}
    conjunction: {role: conjunct, path: '>conj+/non_verb', when: self/non_verb}
    contrast: {role: conjunct, path: '>appos', when: '>neg'}
    contrast on the second: {role: conjunct, path: '>appos >neg <neg'}
    exception: {role: conjunct, path: ['>prep[except|but|save|excluding] >pobj', '>prep[except] >prep >pobj']}
    list with commas: {role: conjunct, path: '>appos >conj+', when: '>appos/name', words: {pos: PROPN}}

    # Phrases and clauses
    possessive: {role: owner, path: '>poss'}
    of-phrase: {role: of, path: '>prep[of] >pobj|pcomp'}
    prepositional phrase:
      role: circumstance
      path: ['>prep|dative >pobj|pcomp', '>prep >conj+ >pobj', '>prep >prep >pobj', '>prep >pcomp >pobj']
      marker: ['<pobj <prep[from|out|outside|because|according|instead]', '<pobj <pcomp', '<pobj|pcomp']
    not until: {role: circumstance, path: '>prep[until] >pobj', when: '>neg'}
    phrase under an adverb: {role: circumstance, path: '>advmod[away|back|up|down|off|along|forward|abroad|far|early|late|here] >prep >pobj', marker: '<pobj', loose: true}
    bare time or measure: {role: measure, path: '>npadvmod'}
    phrase on an object:
      role: circumstance
      path:
        - '>dobj|oprd|xcomp >prep[in|on|at|for|from|to|during|with|after|before|since|until] >pobj'
        - '>prep|agent|dative[in|on|at|to|from|with|by|into|as|for] >pobj >prep[in|on|at|during] >pobj'
        - '>dobj >prep >pobj >prep[in|on|at|during] >pobj'
      marker: '<pobj'
      loose: true
    phrase on the verb:
      role: circumstance
      path: ['<dobj|oprd >prep >pobj', '<pobj <prep|agent|dative >prep[in|on|at|during|for] >pobj', '<xcomp >prep >pobj']
      marker: '<pobj'
      loose: true
    phrase on a phrase:
      role: circumstance
      words: {pos: [NOUN, ADJ]}
      path: ['>prep[of] >pobj >prep[in|on|at|by] >pobj', '<pobj[of] <prep >prep[in|on|at] >pobj', '>amod >prep >pobj']
      marker: '<pobj'
      loose: true
    phrase before two verbs:
      role: circumstance
      path: '<conj >prep >pobj'
      marker: '<pobj'
      when: '<conj >prep >pobj next[,]'
      unless: '>nsubj|nsubjpass'
      loose: true
    place in a place: {role: circumstance, words: {entity: [GPE, LOC, FAC, ORG]}, path: '>appos/place_name', loose: true}
    wider place:
      role: circumstance
      path: '>prep[in|at] >pobj/name >appos|conj/name'
      marker: '<appos|conj <pobj'
      loose: true
    # "Luis is 29", "Luis, 29, ..."
    bare age:
      role: age
      words: {entity: PERSON}
      path: ['<nsubj[be] >attr/age', '<appos <nsubj[be] >attr/age', '>appos/age', '>acl|amod[aged] >npadvmod|dobj|nummod/age']
      loose: true
    # "Jane Austen (1775–1817)"
    year of birth: &life {role: birth, words: {pos: PROPN}, path: ['next[(] next/date', '>appos/date'], when: ['next[(]', 'self/living'], range_end: first, loose: true}
    year of death: {<<: *life, role: death, range_end: last}
    verb chain: {role: complement, words: {pos: [VERB, ADJ, NOUN]}, path: '>xcomp|ccomp'}
    choice against: {role: complement, words: {lemma: [decide, vote, opt, advise]}, path: '>prep[against] >pcomp'}
    adverbial clause: {role: clause, path: '>advcl', marker: ['>mark', '>advmod[when|where]', '>aux[to]']}
    clause with a copula:
      role: clause
      path: '>advcl[be] >attr|acomp'
      marker: '<* >mark'

    # Modifiers
    changing modifier: {role: qualifier, words: {unless: {entity: PERSON}}, path: '>amod|compound|nmod|advmod/changing'}
    lesser degree: {role: qualifier, words: {pos: [ADJ, ADV]}, path: '>advmod[less]'}
    lapsed: {role: former, path: '>amod|compound|nmod[former|ex|onetime|previous|retired|outgoing|past]'}
    rank below the first:
      role: qualifier
      path: ['>amod|advmod|compound/ordinal', '>amod/ranking >amod|advmod|compound|npadvmod/ordinal']
      when: '>amod|advmod/ranking'
    rank on a superlative: {role: qualifier, words: {tag: [JJS, RBS]}, path: '>amod|advmod|compound/ordinal'}
    rank on a long superlative: {role: qualifier, path: '>amod >advmod|amod/ordinal', when: '>amod >advmod[most|least]'}
    rank beside a long superlative: {role: qualifier, path: '>amod|advmod/ordinal', when: '>amod >advmod[most|least]'}
    one of the first: {role: qualifier, path: '<pobj[of] <prep[one]', when: '>amod/superlative'}
    among the first: {role: qualifier, path: '<pobj[among]', when: '>amod/superlative'}
    one of the best: {role: qualifier, words: {tag: JJS}, path: ['<pobj[of] <prep[one]', '<pobj[among]']}
    all but some:
      role: qualifier
      words: [{word: [everyone, everybody, everything, all]}, {pos: NOUN}]
      path: 'next[except] >pobj'
      unless: ['self/noun >det[no]', 'self/noun <* >neg']
    narrowed superlative:
      role: restriction
      path: '>amod|compound/!ranking'
      when: '>amod|det|predet/universal'
    adjective: {role: modifier, path: ['>amod', '>predet|det[all|every]']}
    superlative in two words: {role: modifier, path: '>amod >advmod[most|least]'}
    noun modifier: {role: compound, path: '>compound|nmod'}
    modifier of a modifier: {role: compound, path: '>compound|nmod >compound|nmod|amod', loose: true}
    numeral: {role: number, path: '>nummod|quantmod'}
    there: {role: circumstance, path: '>advmod[there]'}
    adverb: {role: manner, path: '>advmod'}
    particle: {role: particle, path: '>prt'}

  labels:
    alike:
      - [in, 'on', at, during, within, inside, circumstance, throughout]
      - [modifier, compound, manner, qualifier, restriction, former, number, particle]
      - [because, due, since, as, owing, thanks]
      - [to, into, onto, towards, toward]
      - [after, following]
      - [before, prior]
      - [until, till]
      - [below, under, beneath]
      - [above, over]
      - [near, beside, around]
      - [through, via, across]
      - [when, while]
      - [if, unless]                # "unless" also denies its clause
    fallbacks:
      of: [owner, compound, modifier, in, for, from, 'on', at, to]
      owner: [of, compound, by, in]
      compound: [of, owner, in, for, 'on', at, from, same]
      modifier: [of, owner, in, same]
      number: [of, same]
      in: [of, owner, compound, measure, modifier]
      'on': [of, measure, compound]
      at: [of, compound, measure]
      for: [of, measure, compound, owner]
      from: [of]
      by: [subject, through, via, with, owner]
      with: [by]
      measure: [for, in, 'on', at, of, object, number]
      same: [modifier, number]
      object: [complement, measure]
      complement: [object, as, to, clause]
      as: [complement]
      to: [complement]
    # A pattern says "in" for any answer to "where" or "when".
    supplied:
      in: [to, into, near, across, along, around, about, outside, 'off', 'under', beneath, behind, beside, between,
        measure, when, after, before]
      'on': [measure]
      at: [measure]
      for: [measure, object]
      because: [for, from, of, to, after]
      by: [through, with, via, from]
