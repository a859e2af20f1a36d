# yaml-language-server: $schema=../../rules.schema.json
#
# The proof in Universal Dependencies: what a text asserts, denies or only entertains.
# The paths are here, and a language gives the words, as es/polarity.yaml does.

classes:
  negating: [{regex: '(?i)@negation'}, {morphology: Polarity=Neg, pos: [ADV, PART]}, {relation: neg}]
  limiting: []                      # only, until: these lift a negation
  neither: []                       # neither, nor
  rather: []                        # the "but" that puts right what was denied
  falsely: []                       # falsely, wrongly
  nearly: []                        # almost
  hedging: []                       # allegedly, perhaps
  hearsay: []                       # legend, rumour
  unreal: []                        # alleged, planned
  supposing_that: []                # if, unless
  lacking: []                       # without
  excepting: []                     # except
  may: []                           # auxiliaries of what is possible, wanted or due
  failing: []                       # fail, refuse
  preventing: []                    # prevent, forbid
  untrue: []                        # false, a myth
  managing: []                      # manage, succeed
  knowing: []                       # know, regret: the clause holds even if they are denied
  intending: []                     # try, plan, hope
  supposing: []                     # claim, believe, possible
  mere_idea: []                     # a plan, an attempt

polarity:
  marks:
    negation:
      words: {pos: [ADV, PART, AUX, INTJ]}
      when: self/negating
      path: ['<advmod|neg|aux/verb', '<advmod|neg >cop <cop', '<advmod|neg/adjective']
      unless: ['next/limiting', '<advmod >obl|advcl >case|mark/limiting', 'next/negating']
      makes: denied
    negative subject:               # after the verb, such a word only repeats its negation
      words: {pos: [DET, PRON]}
      when: self/negating
      path: ['<det <nsubj|nsubj:pass|obj', '<nsubj|nsubj:pass|obj']
      unless: ['<det <* >advmod/negating', '<nsubj|nsubj:pass|obj >advmod/negating']
      makes: denied
    excluded phrase:
      words: {pos: [ADV, PART]}
      when: self/negating
      path: ['<advmod/nominal', '<advmod/adjective >cc <cc']
      unless: ['<advmod >cop', 'next/limiting']
      makes: denied
      link_only: true
    neither:
      words: {relation: [cc, 'cc:preconj', advmod]}
      when: self/neither
      path: ['<* <nsubj|nsubj:pass|obj', '<cc|cc:preconj/verb']
      makes: denied
    rather:
      words: {relation: cc}
      when: self/rather
      path: '<cc/non_verb'
      makes: asserted
      link_only: true
    exception: {words: {relation: [case, advmod, mark]}, when: self/excepting, path: '<*/nominal', makes: denied, link_only: true}
    without: {words: {relation: [mark, case]}, when: self/lacking, path: '<*/verb', makes: denied}
    near miss: {words: {relation: advmod}, when: self/nearly, path: '<advmod/verb', makes: denied}
    possibility: {words: {relation: aux}, when: self/may, path: '<aux', makes: entertained, against: &past [{morphology: [Tense=Past, VerbForm=Part]}]}
    conditional mood:
      words: {morphology: Mood=Cnd}
      path: ['<aux|aux:tense|cop', self/verb]
      makes: entertained
      against: *past
    future: {words: {morphology: Tense=Fut}, path: ['<aux|aux:tense|cop', self/verb], makes: entertained, against: *past}
    condition: {words: {relation: mark}, when: self/supposing_that, path: '<mark', makes: entertained}
    hedge: {words: {relation: advmod}, when: self/hedging, path: '<advmod', makes: entertained}
    hearsay: {words: {pos: NOUN}, when: [self/hearsay, '>case'], path: '<obl|obl:mod', makes: entertained}
    unreal thing: {words: {relation: amod}, when: self/unreal, path: '<amod', makes: entertained}
    question: {words: {word: ['?', ？]}, path: '<punct/verb', makes: entertained}
  governors:
    falsely said: {words: {pos: [ADV, ADJ]}, when: self/falsely, path: '<advmod >ccomp|xcomp', asserted: denied}
    untrue: {words: &governs {pos: [VERB, AUX, ADJ, ADV, NOUN]}, when: self/untrue, path: '>csubj|ccomp|acl', asserted: denied}
    failing: {words: *governs, when: self/failing, path: &clause '>xcomp|ccomp|csubj', asserted: denied, denied: asserted}
    preventing: {words: *governs, when: self/preventing, path: *clause, asserted: denied}
    managing: {words: *governs, when: self/managing, path: *clause, asserted: asserted, denied: denied}
    knowing: {words: *governs, when: self/knowing, path: *clause, asserted: asserted, denied: asserted, entertained: asserted}
    intending: {words: *governs, when: self/intending, path: *clause, asserted: entertained, denied: entertained}
    supposing: {words: *governs, when: self/supposing, path: *clause, asserted: entertained, denied: entertained}
    mere idea: {words: {pos: NOUN}, when: self/mere_idea, path: '>acl >mark <mark', asserted: entertained, denied: entertained}
    # A neutral report asserts.
    reporting: {path: '>ccomp', asserted: asserted, denied: entertained}
    other verb chain: {path: '>xcomp', asserted: asserted, denied: unsure}
  transparent: [conj]
