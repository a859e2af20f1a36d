# yaml-language-server: $schema=../rules.schema.json
#
# English rules that have left, kept for the files that name them. Naming one switches it on.

include: [../common/retired.yaml]

proof:
  misreadings:
    second count of victims:
      enabled: false
      words: {word: [injured, wounded, hurt, killed], relation: [acl, amod, conj]}
      path: ['<acl|amod/figure', self/conjunct]
      when: 'previous previous[and]'
      unless: '>dobj'
      parts: {nsubjpass: previous/figure}
      pos: VERB
      tag: VBN

polarity:
  governors:
    having no part:
      enabled: false
      words: {lemma: [hand, part, role]}
      path: ['>prep[in] >pcomp', '<dobj >prep[in] >pcomp']
      when: '>det[no]'
      asserted: denied
    doing:
      enabled: false
      words: {lemma: [begin, start, continue, keep, finish, resume, end, use, help, force, compel, cause, make, let,
        lead, enable, have, see, watch, hear, catch, find, spend, serve, tend, enjoy]}
      path: '>xcomp|ccomp'
      asserted: asserted
    showing:
      enabled: false
      words: {lemma: [prove, show, confirm, demonstrate, establish, verify, ensure, determine, conclude, mean]}
      path: '>ccomp|xcomp'
      asserted: asserted
      denied: entertained
