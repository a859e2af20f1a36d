# yaml-language-server: $schema=../../rules.schema.json
#
# The proof, 4: what a text asserts, denies or only entertains.
# A mark sets the stance of the word that its path reaches. A governor passes one on, by its own.

polarity:
  exclusions: [other than, except, anyone but, anything but, everyone but, rather than, instead of, outside]
  negations: {word: [not, "n't", n’t, nt, never, 'no', neither, nor, none, nobody, no one, without, cannot, unable]}
  lifted_by: {word: [only, just, merely, until]}
  marks:
    negation:
      of_negations: true
      path: ['<neg|advmod/verb', '<neg|advmod <advmod/verb']
      unless: ['self[no|neither|nor]', 'next[only|just|merely|until]', 'previous[,|and|but] next next/nominal',
        'previous[,|and|but] next next/preposition_word', 'previous[,] next next[the|a|an]',
        '<neg >prep|advcl[until]', '<neg >advcl >mark[until]', '<neg >* >cc[but]']
      makes: denied
    not this but that:
      words: {word: [not, "n't", n’t]}
      path: '<neg/verb'
      when: '<neg >* >cc[but]'
      unless: 'next[only|just|merely]'
      makes: denied
    no longer: {words: {word: ['no']}, path: '<neg|advmod[long|longer|more] <advmod', makes: denied}
    not all:
      words: {word: not}
      path: ['next[all|every] <det|predet <nsubj|nsubjpass', 'next[all|everyone|everybody|everything] <nsubj|nsubjpass']
      makes: denied
    negative determiner:
      words: {word: ['no', neither]}
      path: ['<det|preconj <nsubj|nsubjpass|dobj|attr|acomp', '<det <poss|compound <nsubj|nsubjpass|dobj|attr',
        '<det|preconj <pobj <prep|agent', '<preconj|advmod/verb']
      makes: denied
    negative pronoun:
      words: {word: [nobody, no one, none, nothing, neither, nowhere]}
      unless: ['next[but|except]', 'next[more|less|other] next[than]']
      path: '<nsubj|nsubjpass|dobj|attr|advmod'
      makes: denied
    nor: {words: {word: nor}, path: ['<cc/verb >conj/finite', 'next <aux'], makes: denied}
    near miss:
      words: {word: [almost, nearly]}
      path: '<advmod/verb'
      when: 'next/verb'
      makes: denied
    mistake:
      words: {word: [wrongly, falsely, mistakenly, erroneously, incorrectly, wrongfully]}
      path: '<advmod[credit|attribute|identify|name|call|describe|list|label|regard|consider]'
      makes: denied
    excluded phrase:
      words: {word: [not, never]}
      path: ['next/nominal', 'next <det|amod|compound', 'next/preposition_word >pobj']
      unless: ['next[only|just|merely|until|all|every|everyone|everybody|everything]', 'previous[be|do|have|can|will]']
      makes: denied
      link_only: true
    denied conjunct:
      words: {word: 'no'}
      path: '<det self/conjunct'
      unless: ['<det <conj+ >det[no]', '<det <conj+/verb', '<det <conj+ <* >neg']
      makes: denied
      link_only: true
    exception:
      words: {word: [except, excluding]}
      path: ['>pobj', '>prep >pobj']
      unless: 'previous[nobody|none|nothing|one]'
      makes: denied
      link_only: true
    sole exception:
      words: {word: [except, but, save]}
      path: ['>pobj', '>prep >pobj']
      when: 'previous[nobody]'
      makes: asserted
      link_only: true
    everyone but: {words: {word: but}, path: '<cc[everyone|everybody|everything|all] >conj', makes: denied, link_only: true}
    rather than:
      words: {word: [rather, instead]}
      path: ['next[than|of] >pobj', 'next[than] <cc >conj', 'next[than|of] next/name', 'next[than|of] next next/name <compound',
        'next[than|of] next/preposition_word >pobj']
      makes: denied
      link_only: true
    but:
      words: {word: but}
      path: ['<cc >conj/nominal', '<cc >conj/adjective', 'next/preposition_word >pobj']
      when: '<cc <* >neg'
      makes: asserted
      link_only: true
    either:
      words: {word: either}
      path: '<preconj <nsubj|nsubjpass|dobj|attr'
      # "Either two or three valves" gives a range, and "you can take either" a choice.
      unless: [next/figure, '<preconj <* >aux[can|may]']
      makes: entertained
    possibility:                        # any other "may" permits, as "can" does
      words: {word: [may, might], tag: MD}
      path: '<aux'
      unless: ['self[may] <aux >nsubj|nsubjpass/addressed', 'self[may] <aux >auxpass[be]']
      makes: entertained
    no need:                        # what need not be done may still be allowed
      words: {relation: neg}
      path: '<neg[need|require|oblige|have] >xcomp'
      makes: denied
      against: {pos: [VERB, AUX]}
      spared_by: {word: [can, could, may]}
    optional:
      words: {word: [optional, unnecessary]}
      path: '<acomp >csubj'
      makes: denied
      against: {pos: [VERB, AUX]}
      spared_by: {word: [can, could, may]}
    unreal past: {words: {word: [would, could, should, ought], tag: MD}, path: '<aux', when: '<aux >aux[have]', makes: entertained}
    future:
      words: {word: [will, "'ll", wo, shall, should, must, could, ought, can, ca, may], tag: MD}
      path: '<aux'
      makes: entertained
      against: {tag: [VBD, VBN]}
      spared_by: {tag: [VBZ, VBP], relation: auxpass}       # what will or must be done, is done
    no more: {words: {word: [once, formerly, previously, originally]}, path: '<advmod', makes: entertained, against: {tag: [VBZ, VBP]}}
    used to:
      words: {word: used}
      path: '>xcomp'
      when: ['next[to]', '>nsubj']
      unless: ['>auxpass', '>aux[have]', '<relcl']
      makes: entertained
      against: {tag: [VBZ, VBP]}
    hardly ever:
      words: {word: [hardly, scarcely]}
      path: '<advmod[ever] <advmod/verb'
      makes: denied
    consequence: {words: {word: [if, unless]}, path: '<mark <advcl', when: '<mark <advcl >aux[would|could|might]', makes: entertained}
    condition: {words: {word: [if, unless, whether, lest]}, path: '<mark', makes: entertained}
    negative condition: {words: {word: unless}, path: '<mark', makes: denied}
    to be done:
      words: {word: to, tag: TO}
      path: '<aux'
      when: ['previous[be]', '<aux <xcomp[be]']
      unless: '<aux <xcomp >nsubj[aim|goal|purpose|role|job|function|task]'
      makes: entertained
      against: {tag: [VBD, VBN]}
    hedge:
      words: {word: [allegedly, reportedly, supposedly, purportedly, reputedly, possibly, perhaps, maybe, ostensibly,
        hypothetically, conceivably, potentially, unsuccessfully, vainly]}
      path: ['<advmod', '<advmod <amod']
      makes: entertained
    hearsay:
      words: {lemma: [legend, myth, rumour, rumor, gossip, folklore, hoax]}
      path: ['<pobj[to] <prep[accord|according] <prep', '<pobj[in] <prep/verb']
      makes: entertained
    unreal thing:
      words: {word: [alleged, supposed, purported, reputed, suspected, rumoured, rumored, planned, proposed, possible,
        potential, attempted, intended, expected, prospective, aspiring, presumed, putative, projected, unsuccessful,
        failed, aborted, abortive, cancelled, canceled, threatened]}
      path: '<amod'
      makes: entertained
    inverted condition: {words: {word: [had, were, should]}, path: '<aux|auxpass', when: ['<aux|auxpass <advcl >aux[would|could|might]', 'next <nsubj|nsubjpass|det|compound'], makes: entertained}
    question: {words: {word: '?'}, path: '<punct/verb', makes: entertained}
  governors:
    said of a subject: {path: ['>acomp', '>attr[case|fact]'], asserted: asserted, denied: denied}
    falsely said:
      words: {word: [falsely, wrongly, mistakenly, erroneously, incorrectly, wrongfully]}
      path: ['<advmod >ccomp|xcomp', '<advmod >prep[of|with|for|as] >pcomp']
      asserted: denied
    hearsay has it:
      words: {lemma: [rumour, rumor, legend, gossip, folklore, myth, story]}
      path: '<nsubj[have|say|hold|go] >ccomp'
      asserted: entertained
    said to have:
      words: {word: [said, reported, held]}
      path: '>xcomp'
      when: ['>auxpass', '>xcomp >aux[have]']
      asserted: entertained
    untrue:
      words: {lemma: ['false', untrue, wrong, myth, lie, misconception, hoax, fallacy, impossible, error, mistake,
        mistaken, unfounded, baseless, incorrect]}
      path: ['<acomp|attr >ccomp|xcomp|csubj|advcl', '>ccomp|acl', '<acomp|attr|oprd >nsubj >acl|ccomp|relcl',
        '<amod >acl|ccomp']
      asserted: denied
    unlikely:
      words: {word: [unlikely, improbable]}
      path: ['>xcomp|ccomp', '<acomp >xcomp|ccomp']
      asserted: denied
    coming to nothing:
      words: {lemma: [fail, collapse, disprove, refute, debunk, reject, abandon, cancel, drop, block, withdraw, retract,
        overturn, quash, dismiss, dispute, deny, question]}
      path: '>nsubj|nsubjpass|dobj/idea >acl|ccomp'
      asserted: entertained
    falling through: {words: {lemma: fall}, path: '>nsubj >acl', when: '>prt|advmod[through|apart]', asserted: denied}
    'true':
      words: {lemma: ['true', correct, certain, clear, case, fact, evidence, proof, sign]}
      path: ['<acomp|attr >ccomp|csubj', 'self[case] >acl|ccomp|relcl']
      asserted: asserted
      denied: denied
    no evidence:
      words: {lemma: [evidence, proof, sign, indication, record]}
      path: '>acl|ccomp|relcl'
      when: '>det[no|little]'
      asserted: entertained
    failing:
      words: {lemma: [fail, refuse, decline, neglect, forget, omit, unable, unwilling, yet, failure, refusal, inability]}
      path: ['>xcomp', '>acl|advcl >aux[to] <aux', '>prep[in] >pcomp', '>prep[in] >pobj[attempt|bid|effort] >acl',
        '<advmod[have] >xcomp', 'next[to] <aux']
      asserted: denied
      denied: asserted
    preventing:
      words: {lemma: [prevent, stop, keep, bar, ban, block, prohibit, forbid, dissuade, deter, refrain, abstain, save,
        exclude, disqualify, withdraw, discourage, restrain]}
      path: ['>prep[from] >pcomp', '>dobj >prep[from] >pcomp']
      asserted: denied
    avoiding:
      words: {lemma: [avoid, escape, miss, resist, deny, forbid, prevent, pretend, feign, disprove, refute, debunk]}
      path: '>xcomp|ccomp'
      unless: 'self[deny]'
      asserted: denied
      entertained: denied           # "you should avoid driving"
    ill-advised:
      words: {word: [dangerous, unsafe, illegal, unlawful, inadvisable]}
      path: '<acomp[is] >xcomp|advcl|ccomp'
      asserted: denied
    calling off:
      words: {lemma: [prevent, avoid, avert, cancel, abandon, block, veto, foil, thwart, scrap, postpone, reject, deny]}
      path: '>dobj|nsubjpass/event_noun'
      asserted: entertained
    deciding against:
      words: {word: [against, short]}
      path: ['>pcomp', '>prep[of] >pcomp']
      asserted: denied
    getting out of: {words: {word: out}, path: 'next[of] >pcomp', asserted: denied}
    ruling out: {words: {lemma: [rule, give, put]}, path: '>xcomp|ccomp', when: '>prt[out|up|off]', asserted: denied}
    far from: {words: {word: far}, path: '>prep[from] >pcomp', asserted: denied}
    dying first:
      words: {lemma: [die, kill, perish, murder, drown, sink, crash, arrest, stop, interrupt, retreat, withdraw, quit, turn]}
      path: ['>prep[before] >pcomp', '>advcl >aux[could] <aux']
      asserted: denied
    coming close:
      words: {word: [close, near, verge, brink, point]}
      path: '>prep[to|of] >pcomp'
      asserted: denied
    lying: {words: {lemma: [lie, boast, brag, joke, fantasise, worry]}, path: '>prep[about|of] >pcomp', asserted: entertained}
    setting out: {words: {lemma: set}, path: '>xcomp|advcl', when: '>prt[out|off]', asserted: entertained, denied: entertained}
    hesitating: {words: {lemma: [hesitate, scruple]}, path: '>xcomp', asserted: entertained, denied: asserted}
    not doubting:
      words: {lemma: [deny, doubt, dispute]}
      path: '>ccomp|xcomp'
      asserted: entertained
      denied: asserted
    without: {words: {word: without}, path: '>pcomp', asserted: denied}
    instead of doing: {words: {word: [instead, rather]}, path: ['next[of|than] >pcomp', 'next[than] next/verb'], asserted: denied}
    too much: {words: {word: too}, path: ['<advmod >xcomp', '<advmod <acomp >xcomp|advcl'], asserted: denied}
    ceasing:
      words: {lemma: [stop, cease, quit]}
      path: '>xcomp'
      asserted: unsure
    managing:
      words: {lemma: [manage, succeed, able, dare, bother, happen, remember, get, come, live, proceed, go, grow, turn]}
      path: ['>xcomp', '>prep[in] >pcomp']
      unless: 'self[going]'
      asserted: asserted
      denied: denied
    allowing: {words: {lemma: [allow, permit, entitle, authorise, authorize]}, path: '>xcomp', asserted: asserted, denied: denied}
    knowing:
      words: {lemma: [know, realise, realize, regret, remember, recall, forget, notice, discover, learn, reveal, admit,
        acknowledge, confess, recognise, recognize, aware, glad, sorry, surprise, resent, understand, apologise, apologize,
        surprised, shocked, pleased, proud, angry, upset, ashamed, relieved, disappointed, unaware, ignore, mind]}
      path: ['>ccomp|xcomp', '>prep[to|for] >pcomp']
      asserted: asserted
      denied: asserted
      entertained: asserted
    intending:
      words: {lemma: [try, attempt, seek, strive, struggle, endeavour, endeavor, aim, plan, intend, hope, wish, want, long,
        promise, pledge, vow, offer, threaten, propose, prepare, consider, contemplate, expect, schedule, due,
        about, likely, possible, ready, willing, eager, going, suppose, bid, apply, plot, conspire, dream,
        risk, discuss, think, talk, recommend, slate, poise, negotiate, campaign, wait, volunteer]}
      path: ['>xcomp', '>advcl|acl >aux[to] <aux', '>prep[of|on|about] >pcomp', '<acomp >xcomp']
      asserted: entertained
      denied: entertained
    set to: {words: {lemma: set}, path: 'next[to] <aux', asserted: entertained, denied: entertained}
    agreeing:
      words: {lemma: [agree, decide, vote, ask, urge, order, tell, invite, advise, request, encourage, beg, instruct]}
      path: ['>xcomp', '>advcl >aux[to] <aux']
      asserted: entertained
      denied: entertained
    supposing:
      words: {lemma: [claim, allege, suspect, doubt, deny, dispute, imagine, suppose, assume, speculate, guess, wonder,
        ask, hope, wish, fear, dream, predict, forecast, expect, rumour, rumor, insinuate, boast, believe,
        think, propose, demand, recommend, promise, unclear, uncertain, doubtful, possible, repute, purport]}
      path: ['>ccomp|xcomp', '<acomp >ccomp', '<parataxis']
      asserted: entertained
      denied: entertained
    accusing:
      words: {lemma: [accuse, suspect, charge, blame, indict]}
      path: ['>prep[of|with|for] >pcomp', '>dobj >prep[of|with|for] >pcomp']
      asserted: entertained
    clearing:
      words: {lemma: [acquit, clear, exonerate, innocent, incapable]}
      path: '>prep[of] >pcomp'
      asserted: denied
    mere idea:
      words: {lemma: [plan, attempt, effort, bid, proposal, offer, promise, intention, hope, wish, threat, plot, rumour,
        rumor, claim, allegation, belief, suggestion, speculation, suspicion, legend, idea, possibility, chance,
        talk, negotiation, application, order, invitation, request, permission, right, opportunity,
        prediction, theory, hypothesis, notion, story, fear, accusation, dream, ambition, desire, scheme, motion,
        pledge, vow, call, demand, push], pos: NOUN}
      path: ['>acl >aux[to] <aux', '>acl|ccomp|relcl >mark <mark', '>prep[of] >pcomp']
      asserted: entertained
      denied: entertained
    planning a deed:
      words: {lemma: [plan, propose, consider, discuss, attempt, seek, predict, expect, threaten, demand], pos: VERB}
      path: '>dobj|nsubjpass/event_noun'
      asserted: entertained
      denied: entertained
    # "Ann joined; Ben never did": the parser hangs the first clause under the second.
    clause before a semicolon:
      words: {word: ;}
      path: '<punct >ccomp'
      when: 'previous <*+/reported'
      asserted: asserted
      denied: asserted
      entertained: asserted
    # A neutral report asserts, and so does a verb's bare conjunct whatever the verb does.
    reporting: {path: '>ccomp', asserted: asserted, denied: entertained}
    second verb: {path: '>conj/tenseless', unless: ['>cc[but]', '>conj >nsubj|nsubjpass|aux|auxpass'], asserted: asserted, denied: denied}
    other verb chain: {path: '>xcomp', asserted: asserted, denied: unsure}
  transparent: [conj]

classes:
  addressed:                          # those whom a rule speaks to, or of: "you", "tenants", "talks"
    - {word: [i, we, you, they, staff, anyone, everyone]}
    - {tag: [NNS, NNPS]}
    - {lemma: [tenant, landlord, resident, employee, customer, member, student, applicant, household, party]}
  idea: {lemma: [deal, agreement, contract, project, campaign, move, mission, bill, decision, report, statement, finding,
    verdict, ruling, conclusion, charge, view, assumption, assertion]}
  reported: {relation: ccomp}
  tenseless: {tag: [VB, VBN, VBG]}
  event_noun: {pos: NOUN, regex: '.*(?:tion|sion|ment|ure|al|ing)|purchase|sale|merger|takeover|murder|attack|death|visit|launch|release'}
