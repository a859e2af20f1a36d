# Rules and terms that have left the bundled files. A file that names one gets it back.

terms:
  long_answer: '^\s*(?:\S+\s+){10}\S'
  short_claim: '^\S+(?: \S+){0,11}$'
  one_short_clause: '^\S+(?: \S+){0,9}$'
  one_long_clause: '^\S+(?: \S+){0,15}$'
  short_text: '^(?:\S+ ){0,15}\S*[.!]\W*$'
  few_sentences: '^\s*\S+(?:\s+\S+){0,24}\s*$'
  one_clause: '^(?=[^,;:，、،]*$)(?:\S+ ){2,7}\S+$'
  long_text: '(?:^|[.!?] )(?:[^\s]*[^\s.!?] ){18}'     # it has a sentence of so many words

checks:
  - id: perhaps-only-entertained
    when: {feature: proof.entertained, above: 0.3, below: 0.7}
    then: -2
    say: 'the text does not assert it ("{trigger}")'
  - id: perhaps-of-another
    when: {feature: proof.rival, above: 0.3, below: 0.7}
    then: -1
    say: 'the text seems to say it of {stated}: "{clause}"'
  - id: unaccounted-in-long-answer
    when: {feature: values.unaccounted, above: 0.3, answer: '@long_answer'}
    then: -4
    say: 'the text lacks words of the answer ({words})'
  - id: other-value-in-long-answer
    when: [{answer: '@long_answer'}, {any: [{feature: values.other_value}, {feature: values.other_name}]}]
    then: -4
    say: 'the text has {stated}, not {asked}'
  - id: missing-name-in-short-claim
    when: {feature: values.statement_missing_name, wraps: false, hypothesis: '@short_claim'}
    then: -1.5
    say: 'the text does not mention {words}'
  - id: plainly-swapped
    when: {feature: role.swapped, sentence: '@one_short_clause'}
    unless: {feature: proof.proved}
    then: -2
    say: 'in the text, the answer and "{words}" have each other''s roles'
  - {id: model-contradicts, when: {feature: entailment.contradicted, above: 0.9}, then: -2.5,
    say: the judge finds that the text says otherwise}
  - {id: model-finds-no-support, when: {feature: entailment.entailed, below: 0.1}, then: -3,
    say: the judge finds no support for it}
  - {id: model-is-sure, when: {feature: entailment.entailed, above: 0.95}, then: 2.5,
    say: the judge finds that the text supports it}

reasons:
  read: {feature: reader.overlap, above: 0.5, say: 'the reader too chooses "{chosen}"'}
  read_otherwise: {feature: reader.preferred, below: 0.3, say: 'the reader chooses "{rival}"'}
  unanswered: {feature: reader.no_answer, above: 0.5, against: true, say: the reader finds no answer in the text}

proof:
  misreadings:
    second count of victims:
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
      words: {lemma: [hand, part, role]}
      path: ['>prep[in] >pcomp', '<dobj >prep[in] >pcomp']
      when: '>det[no]'
      asserted: denied
    doing:
      words: {lemma: [begin, start, continue, keep, finish, resume, end, use, help, force, compel, cause, make, let,
        lead, enable, have, see, watch, hear, catch, find, spend, serve, tend, enjoy]}
      path: '>xcomp|ccomp'
      asserted: asserted
    showing:
      words: {lemma: [prove, show, confirm, demonstrate, establish, verify, ensure, determine, conclude, mean]}
      path: '>ccomp|xcomp'
      asserted: asserted
      denied: entertained
