# yaml-language-server: $schema=../../rules.schema.json
#
# The proof, 2: trees that the parser often gets wrong, and clauses that leave words out.
proof:
  repairs:
    # "Ann bought a hat and Ben bought a coat": Ben is no second object.
    subject taken for a conjunct:
      words: {pos: [NOUN, PROPN], relation: [conj, appos]}
      path: next/finite
      when: ['next <conj|advcl|ccomp|parataxis', '<conj|appos <dobj|pobj|attr']
      unless: 'next >nsubj|nsubjpass'
      relation: nsubj
    subject before an auxiliary:
      words: &misplaced {pos: [NOUN, PROPN], relation: [conj, appos]}
      path: 'next <aux/conjunct'
      when: '<conj|appos+ <dobj|pobj|attr'
      unless: ['next <aux >nsubj|nsubjpass|auxpass', '>cc', 'next[to]']
      relation: nsubj
    subject before a passive:
      words: *misplaced
      path: 'next <aux|auxpass/conjunct'
      when: ['<conj|appos+ <dobj|pobj|attr', 'next <aux|auxpass >auxpass']
      unless: ['next <aux|auxpass >nsubj|nsubjpass', 'next[to]']
      relation: nsubjpass
    # "and a day ticket costs", with the day taken for a conjunct
    modifier taken for a conjunct:
      words: {pos: [NOUN, PROPN], relation: conj}
      path: 'next/noun self/subject'
      when: 'next <nsubj/conjunct'
      unless: 'next >det|poss'
      relation: compound
    # "fell from $40 to $25", read as one range
    start of a change:
      words: {relation: [quantmod, nummod, compound, nmod]}
      path: '<*+ <pobj[from|by]'
      when: ['next[to]', '<*+ <pobj[from|by] <prep/changing_amount']
      relation: pobj
    part of the start of a change:
      words: {relation: [quantmod, nummod, compound, nmod]}
      path: ['next[%|percent|million|billion]', 'self[$|£|€] next/figure']
      when: '<*+ <pobj[from|by] <prep/changing_amount'
      relation: nummod
    word before the end of a change:
      words: {word: to, relation: [quantmod, dep]}
      path: '<*+ <pobj[from|by] <prep/changing_amount'
      relation: prep
    end of a change:
      words: {relation: pobj}
      path: ['>quantmod|dep[to]', '>nummod >quantmod|dep[to]']
      when: '<pobj[from|by] <prep/changing_amount'
      relation: pobj
    noun before a subject:
      words: {pos: NOUN, relation: npadvmod}
      path: 'next/noun self/subject'
      when: '>det[a|an|the]'
      unless: 'next >det|poss'
      relation: compound
    # "safe for adults but dangerous for children"
    phrase of the first adjective:
      words: {relation: prep}
      path: 'previous/adjective'
      when: ['<prep[be]', 'previous <acomp', '>pobj next[but|and] next/adjective']
      relation: prep
    second adjective under a noun:
      words: {pos: ADJ, relation: conj}
      path: '<conj/nominal <pobj <prep/adjective'
      when: '>prep'
      relation: conj
    # "16 GB of memory and 512 GB of storage"
    amount under the stuff:
      words: {relation: conj}
      path: '<conj <pobj[of] <prep'
      when: ['>nummod', '>prep[of]', '<conj <pobj <prep >nummod']
      relation: conj
    # "the poet Keats and the painter Turner"
    conjunct taken for a description:
      words: {pos: NOUN, relation: appos}
      path: '<appos'
      when: ['>det previous[and] previous/name', '>appos/name']
      relation: conj
    # "has a pool but no gym"
    denied object under the verb:
      words: {pos: NOUN, relation: conj}
      path: '<conj/verb >dobj'
      when: '>det[no]'
      unless: '>relcl|acl'
      relation: conj
    # "It was Ann, not Ben, who won."
    clause under the one denied:
      words: {relation: relcl}
      path: '<relcl <appos|conj'
      when: '<relcl >neg'
      relation: relcl
    clause under the verb of a cleft:
      words: {relation: [ccomp, relcl, advcl]}
      path: '<ccomp|relcl|advcl[be] >attr'
      when: ['<*[be] >nsubj[it]', '>nsubj|dobj|nsubjpass[who|that|which]']
      relation: relcl

    # "It was in Rome that they met."
    phrase of a cleft:
      words: {relation: prep}
      path: '<prep[be] >ccomp'
      when: ['<prep >nsubj[it]', '<prep >ccomp >mark[that]']
      unless: '<prep >attr|acomp'
      relation: prep
    # "They made him a count."
    object of making: {words: {relation: nsubj}, path: '<nsubj/noun <ccomp/appointing', relation: dobj}
    office in making: {words: {pos: [NOUN, PROPN], relation: ccomp}, path: '<ccomp/appointing', relation: oprd}
    # "his birth in 1851 and death in 1929"
    phrase past a conjunct:
      words: {relation: prep}
      path: 'previous/noun self/conjunct'
      when: ['<prep/noun', 'previous <conj >prep >pobj next[and]']
      relation: prep

    # "leaves at six and lands in Rome at nine"
    phrase past a second verb:
      words: {relation: prep}
      path: 'previous <pobj <prep/verb self/conjunct'
      when: '<prep/verb >conj'
      relation: prep
    name taken for an adjective:
      words: {relation: acomp, regex: '\p{Lu}.*(?<!ish|an|ese|ch|ic|al|i|ek)'}
      path: '<acomp'
      relation: attr

    # "the vice-president", "the semi-final"
    prefix with a hyphen: {words: {word: [vice, ex, semi, non, anti, half, step, quarter, pseudo]}, path: 'next[-] next', relation: compound}
    # "Its fall in 1453 ended the empire": the fall was in 1453.
    phrase between subject and verb:
      words: {relation: prep}
      path: '<prep >nsubj|nsubjpass/noun'
      when: ['previous/noun', '>pobj next/finite']
      relation: prep
    subject of an auxiliary: {words: {relation: nsubj}, path: '<nsubj <auxpass', relation: nsubjpass}
    # "rose from 20 to 35"
    end under its start: {words: {word: [to, until], relation: prep}, path: '<prep[from] <prep', relation: prep}
    # "painted by Goya in Madrid"
    place or time on an agent:
      words: {word: [in, 'on', at, during], relation: prep}
      path: '<prep/name <pobj <agent'
      relation: prep
    # "was replaced as coach by Ann"
    agent under an office:
      words: {word: by, relation: prep}
      path: '<prep <pobj[as] <prep/verb'
      when: '<prep <pobj <prep >auxpass'
      unless: '<prep <pobj <prep >agent'
      relation: agent
    name before its description:
      words: {pos: PROPN, relation: [npadvmod, dep]}
      path: '<npadvmod|dep >nsubj|nsubjpass/!name'
      when: 'next[,] next[the|a|an]'
      relation: appos
    subject taken for a modifier:
      words: {relation: [compound, amod, nmod]}
      path: 'next/finite'
      when: '<compound|amod|nmod/finite'
      unless: 'next >nsubj|nsubjpass'
      relation: nsubj
    object taken for a description: {words: {relation: appos}, path: '<appos/finite', unless: '<appos >dobj', relation: dobj}
    first word of a subject:
      words: {relation: [compound, nmod, amod, det]}
      path: ['next self/subject', 'next/noun next self/subject']
      unless: '<*/subject'
      when: '<*/verb_or_object'
      relation: compound
    name taken for an adverb:
      words: {pos: [PROPN, ADV, INTJ], relation: [npadvmod, advmod, intj], regex: '\p{Lu}.*(?<!ly)'}
      path: 'next/verb self/top'
      unless: 'next >nsubj|nsubjpass'
      relation: nsubj
    object taken for an adverb:
      words: {pos: PROPN, relation: npadvmod, unless: {entity: [DATE, TIME]}}
      path: previous/verb
      unless: ['previous >dobj|nsubjpass', 'self/calendar']
      relation: dobj
    description before a name:
      words: {pos: NOUN, relation: [dep, npadvmod, advcl, appos]}
      path: '<dep|npadvmod|advcl >nsubj|nsubjpass/name'
      when: ['>det[a|an]', '<* >nsubj|nsubjpass >compound+ previous[,]']
      relation: appos
    description before a short name:
      words: {pos: NOUN, relation: [dep, npadvmod, advcl]}
      path: '<dep|npadvmod|advcl >nsubj|nsubjpass/name'
      when: ['>det[a|an]', '<* >nsubj|nsubjpass previous[,]']
      relation: appos

  misreadings:
    # "Chile exports copper", read as three nouns.
    verb in a run of nouns:
      words: {tag: [NNS, VBD, VBN, VBZ, JJ], relation: [compound, nmod, amod], regex: '[a-z]+(?:[^u]s|ed|t|n|e)'}
      path: '<compound|nmod|amod+/verbless_top'
      unless: '<*+ >cc'
      parts: {nsubj: previous/noun, dobj: '<compound|nmod|amod+/verbless_top'}
      pos: VERB
      tag: VBZ
    # "..., while Brazil exports coffee"
    verb in a later run of nouns:
      words: {tag: [VBZ, NNS], relation: compound, regex: '[a-z]+'}
      path: '<compound/noun self/clause_head'
      parts: {nsubj: previous/capitalised, dobj: <compound}
      pos: VERB
      tag: VBZ
    # "Olga, Ivan's sister, married Boris"
    verb after an aside:
      words: {tag: [VBD, VBZ, VBN, NNS], relation: [amod, compound], regex: '[a-z]+'}
      path: '<amod|compound <appos+/verbless_top'
      when: ['previous[,]', '<amod|compound <appos+/verbless_top next[,]']
      parts: {nsubj: '<amod|compound <appos+/verbless_top', dobj: '<amod|compound'}
      pos: VERB
      tag: VBD
    # "the new one weighs 2 kg"
    noun with a subject:
      words: {tag: NNS, relation: [ROOT, conj, advcl, ccomp], regex: '[a-z]+'}
      path: self
      parts: {nsubj: '>nsubj'}
      pos: VERB
      tag: VBZ
    verb after a plural:
      words: {tag: [NN, VB, VBP, NNP], relation: [compound, nmod], regex: '[a-z]+'}
      path: '<compound|nmod+/verbless_top'
      parts: {nsubj: previous/plural, dobj: '<compound|nmod+/verbless_top'}
      pos: VERB
      tag: VBP
    verb at the top:
      words: {tag: NNS, relation: ROOT, regex: '[a-z]+'}
      path: self
      when: ['>prep|appos|dobj|npadvmod', '>punct[.]']
      unless: ['>relcl|acl', '>prep[of]']
      parts: {nsubj: [previous/capitalised, previous/noun]}
      pos: VERB
      tag: VBZ
    plural verb at the top:
      words: {tag: NN, relation: ROOT, regex: '[a-z]+'}
      path: self
      when: ['>prep', '>punct[.]']
      unless: '>prep[of]'
      parts: {nsubj: previous/plural}
      pos: VERB
      tag: VBP
    second verb:
      words: {tag: NNS, relation: conj, regex: '[a-z]+'}
      path: self
      when: ['<conj/third_person', 'previous[and|but]']
      parts: {prep: next/preposition_word}
      pos: VERB
      tag: VBZ
    # "The audit found two doors open and six locked."
    participle after a second number:
      words: {regex: '[a-z]+ed', relation: [acl, amod, conj]}
      path: ['<acl|amod/figure', self/conjunct]
      when: ['previous previous[and]', '<*+ >dobj|ccomp|oprd >nummod|nsubj']
      unless: '>dobj'
      parts: {nsubjpass: previous/figure}
      pos: VERB
      tag: VBN
    verb after a bare number:
      words: {tag: [JJ, VBN], relation: conj, regex: '[a-z]+ed'}
      path: self
      when: '<conj/verb'
      parts: {nsubj: previous/figure}
      pos: VERB
      tag: VBD

  gaps:
    # "The inn kept six rooms open and two empty."
    count and state:
      words: {pos: ADJ, relation: conj}
      path: '<conj <*+/verb'
      when: 'previous previous[and]'
      parts: {dobj: previous/figure, oprd: self}
    # "Wheat grows in the north and rice in the south."
    mirrored phrase:
      words: &remnant {pos: [NOUN, PROPN, NUM], relation: [conj, appos]}
      path: '<conj|appos+ <*+/verb'
      parts: {nsubj|nsubjpass|dobj: self, prep|dative|agent: next/preposition_word}
      mirrors: true
    mirrored phrase on the verb:
      words: *remnant
      path: '<conj|appos/verb'
      parts: {nsubj|nsubjpass|dobj: self, prep|dative|agent: next/preposition_word}
      mirrors: true
    # "Trains leave from York; buses from Leeds." After an object, a semicolon may only part a list.
    phrase after a semicolon:
      words: &subject_left {pos: [NOUN, PROPN], unless: {relation: [nsubj, nsubjpass, compound]}}
      path: &before_semicolon ['previous[;] previous <*+/verb', '>det|poss|amod|compound previous[;] previous <*+/verb']
      unless: ['<*+/verb >nsubjpass', '<*+/verb >dobj next/preposition_word >pobj next[;]']
      parts: {nsubj: self, prep: &phrase_left [next/preposition_word, 'next[,] next/preposition_word']}
    passive after a semicolon:
      words: *subject_left
      path: *before_semicolon
      when: '<*+/verb >nsubjpass'
      parts: {nsubjpass: self, prep: *phrase_left}
    figure after a semicolon:
      words: *subject_left
      path: *before_semicolon
      parts: {nsubj: self, dobj: ['next[$|£|€] <*', 'next/figure next/noun', next/figure]}
    # "Ann gave Ben a hat and Cleo a coat."
    mirrored object:
      words: *remnant
      path: ['<conj+ <*+/verb', '<conj/verb']
      parts: {nsubj|dative|dobj: self, dobj: ['next[the|a|an] <det', 'next[$|£|€] <*', 'next/figure next/noun', next/figure]}
      unless: 'next[,]'
      mirrors: true
    # "Sales rose by a tenth in May and by a fifth in June."
    two mirrored phrases:
      words: {pos: ADP, relation: conj}
      path: ['<conj <prep/verb', '<conj/verb']
      parts: {prep|agent: self, prep|dative|agent: ['>pobj >prep', '>pobj next/preposition_word', '>prep']}
      mirrors: true
    # "Ann passed, but Ben did not."
    denied with a bare auxiliary:
      words: &bare {lemma: [do, have, can, could, will], relation: [conj, advcl, ROOT]}
      path: &earlier ['<conj|advcl/verb', '>ccomp|advcl/verb',
        '>nsubj previous[.] <punct/verb', '>nsubj >compound|det|poss previous[.] <punct/verb']
      when: 'next next[.|,|;]'
      parts: {nsubj: '>nsubj', neg: '>neg'}
    # "Ann did not pass, but Ben did."
    bare auxiliary:
      words: *bare
      path: *earlier
      when: 'next[.|,|;|too|so]'
      unless: '>neg|dobj'
      parts: {nsubj: '>nsubj'}
    # "Ann resigned, and so did Ben."
    auxiliary after so:
      words: *bare
      path: *earlier
      when: 'previous[so]'
      unless: '>neg|dobj'
      parts: {nsubj: '>nsubj'}
    # "Ann won in 1990 and Ben in 1994."
    subject and phrase:
      words: {pos: [NOUN, PROPN], relation: [conj, appos]}
      path: ['<conj|appos/verb', '<conj|appos <pobj <prep/verb', '<conj|appos <pobj <prep <pobj <prep/verb']
      when: 'self/name'
      unless: '<conj|appos/name'
      parts: {nsubj: self, prep: [next/preposition_word, '>nummod next/preposition_word']}
    passive subject and phrase:
      words: {pos: PROPN, relation: conj}
      path: '<conj <pobj <prep/verb'
      when: ['<conj <pobj <prep >nsubjpass/name', 'next[in|on|at|to] >pobj']
      parts: {nsubjpass: self, prep: next/preposition_word}
    # "The first edition appeared in 1859 and the sixth in 1872."
    rank and phrase:
      words: {pos: [ADJ, NOUN], relation: conj}
      path: ['<conj/verb', '<conj <pobj <prep/verb']
      when: ['self/ordinal', '>det|poss', '<*+/verb >nsubj >amod/rank']
      parts: {nsubj: self, prep: '>prep[in|on|at|for|to]'}
    passive rank and phrase:
      words: {pos: [ADJ, NOUN], relation: conj}
      path: ['<conj/verb', '<conj <pobj <prep/verb']
      when: ['self/ordinal', '>det|poss', '<*+/verb >nsubjpass >amod/rank']
      parts: {nsubjpass: self, prep: '>prep[in|on|at|for|to]'}
    # "Ann won her first title in 1990 and her second in 1994."
    object and phrase:
      words: {pos: [NOUN, ADJ, NUM], relation: conj}
      path: ['<conj/verb', '<conj <pobj <prep/verb', '<conj <pobj <prep <dobj/verb']
      when: ['<*+/verb >dobj', '>poss|det']
      parts: {dobj: self, prep: '>prep[in|on|at|for|to]'}
    # "The mill employs ten people, the mine forty."
    subject taken for part of a number:
      words: {pos: NUM, relation: [conj, appos]}
      path: '<conj|appos <dobj/verb'
      when: ['<conj|appos >nummod', '>det[the]']
      parts: {nsubj: '>compound|nmod/noun', dobj: self}
    # "Ann plays the violin and Ben the cello."
    subject and object:
      words: {pos: [NOUN, PROPN], relation: [conj, appos]}
      path: ['<conj|appos <dobj/verb', '<conj/verb']
      when: self/capitalised
      parts:
        nsubj: self
        dobj: ['next[the|a|an] <det', 'next/figure <nummod/!name', next/figure]

  ellipses:
    count:
      words:
        - {pos: NUM, relation: [dobj, nsubj, nsubjpass, conj, attr, appos], unless: {regex: '1\d{3}|20\d\d'}}
        - {word: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety], relation: dobj}
      path: self
      like: {relation: nummod}
      noun: '>prep[of] >pobj/plural'
      unless: 'self[one] next[of]'
    more of them:
      words: {word: [more, others]}
      path: self
      when: '>nummod'
      like: {relation: nummod}
    rank:
      words:
        - {tag: JJS, unless: {relation: [amod, advmod, acomp]}}
        - {word: &ranks [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, last], unless: {relation: [amod, advmod, compound]}}
      path: self
      when: '>det|poss'
      like: [{tag: JJS}, {word: *ranks}]
    one:
      words: {word: [one, ones]}
      path: self
      when: '>amod|compound'
      like: {relation: [amod, compound]}

classes:
  preposition_word: {pos: ADP, unless: {word: of}}
  verbless_top: {pos: [NOUN, PROPN, ADJ], relation: ROOT}
  capitalised: {regex: '\p{Lu}.*'}
  verb_or_object: [{pos: VERB}, {relation: dobj}]
  top: {relation: ROOT}
  subject: {relation: nsubj}
  plural: {tag: [NNS, NNPS]}
  third_person: {tag: VBZ}
  appointing: {lemma: [make, elect, appoint, name, crown, declare, proclaim, call, consider]}
  conjunct: {relation: conj}
  clause_head: {relation: [advcl, ccomp]}
  rank: {word: *ranks}
  changing_amount: {lemma: [rise, fall, grow, drop, increase, decrease, climb, jump, decline, shrink, go, raise, cut, reduce, lower, soar, plunge]}
  figure: {pos: NUM}
