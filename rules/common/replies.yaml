# yaml-language-server: $schema=../rules.schema.json
#
# Answers in sentences, as far as every language writes them alike. See docs/replies.md.

include: [statement-checks.yaml]

replies:
  enabled: true
  markup:                           # removed in this order; what `keep` matches stays
    reasoning: '(?s)\<think>.*?</think>'
    code fence: '^```\w*$'
    heading: '^#{1,6} .*\n(?=\s*\S)|^\*\*[^*\n]+:\*\*[ ]*\n|^\*\*[^*\n]+\*\*:[ ]*\n'
    last heading: '^#{1,6} '
    rule: '^[ |:]*(?:[-*_=][ |:]*){3,}$'
    lone item: '\A(?:[•*] |\d{1,2}[.)] (?=(?-i:\p{Lu})(?:\S+ ){3}))(?!.*\n)'
    quotation: '^> '
    reference list: '^\[\^?\d+\]:? .*https?://.*$|^\[\^?\d+\]: .*$'
    cited link: '[ ]?\(\[[^\]\n]*\]\([^)\n]*\)\)|[ ]?\[\^?\[?\d\d?\]?\^?\]\([^)\n]*\)'
    link: '!?\[(?<keep>[^\]\n]*)\]\([^)\s]*\)'
    citation mark: '[ ]?(?:\[\^?(?:\p{L}+[ :_]*)?\d{1,3}(?:[ ]?[,;–-][ ]?\d{1,3})*\^?\]|【[^】\n]*】|\<sup>\[\d+\]</sup>)'
    cited address: '[ ]?[(<]https?://[^\s)>]+[)>]|(?<=[.!?])[ ]https?://\S+'
    emphasis: '(?<![\w*])(?<mark>\*{1,3}|_{1,3})(?=\S)(?<keep>[^\n]+?)(?<=\S)\g<mark>(?![\w*])'
    bold: '\*\*'
    code: '`(?<keep>[^`\n]+)`'
    emoji: '(?<=\S)[ ]?\p{Emoji_Presentation}+'
  item: ['[-*•+–] +', '\d{1,2}[.)] +']
  joints: ['; (?=(?:\S+ ){3})(?<=(?:\S+ ){4})']
  phrases:
    - '^(?-i:(?:(?:\p{Ll}{1,3} )*\W?[\p{Lu}\d]\S* ?)++)(?<!\.\W*)$'       # a title or a name
  subject: {relation: [nsubj, 'nsubj:pass', csubj, 'csubj:pass', expl, nsubjpass, csubjpass, sb, ep]}
  verb: {pos: [VERB, AUX]}
  light:
    - {pos: [DET, CCONJ], unless: {morphology: [PronType=Neg, Polarity=Neg]}}
    - {relation: [cop, 'aux:pass', 'expl:pv', 'expl:pass']}
  asking: {morphology: [PronType=Int, 'PronType=Int,Rel']}
  antecedent:
    pos: [NOUN, PROPN]
    unless: {relation: [compound, flat, 'flat:name', nmod, npadvmod, appos, conj, pnc]}
  must_name: [year, date, number, percentage, money, age, duration, amount, person, city]

  affirmation:
    needs:
      - {feature: proof.unsure, below: 0.1}
      - any:
          - {feature: proof.proved}
          - {feature: claim.verbatim}
          - {feature: claim.sentence_coverage, above: 0.9, any: {feature: proof.grade, above: 0.85}}
  denial:
    needs: {feature: proof.contradicted}

passages:
  whole_up_to: 2000
  sentence_end: |
    (?<![.!?…؟।])[.!?…؟।]++(?:["'”’»)*_¹²³⁰⁴-⁹]|\[\w+\]|</\w+>)*+\s++(?!\p{Ll})   # a mark, and no small letter after it
    |[.!?](?<=\p{Ll}{7}.|\d{4}.)\s+|[。！？]+[」』”）]*|</(?:p|li|h\d|tr|div)>       # or a mark after a long word or a year
    |\n(?=[ \t]*+(?:[\r\n#|>•]|[-*+–] |\d\d?[.)] |(?:[^\s:]++ ){0,3}[^\s:]++:\s))  # a line before a blank, item or label
    |\n(?![ \t]*+\p{Ll})(?<=(?:[:|]|^#.*|^(?:[-*+–•]|\d\d?[.)]) .*(?<!,| \p{Ll}{1,4})) ?\r?\n)   # the end of an item
    |\n(?=\p{Lu})(?<=^(?:[^\s.!?]+ ){0,3}\S+ ?\r?\n)(?<! \p{Ll}{1,4} ?\r?\n)           # a heading of up to four words

limits:
  answer: 10000

semantic:
  measures:
    claim: {enabled: true}
