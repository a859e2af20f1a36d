# yaml-language-server: $schema=../rules.schema.json
#
# Answers in sentences, as far as every language writes them alike. See docs/replies.md.

include: [statement-checks.yaml]

terms:
  ruled_out: '(?!)'                 # a language lists the words by which a sentence says no
  partly_denied: '(?!)'
  universal: '(?!)'
  everywhere: '(?!)'
  with_reason: '^\w+[,.:;!] (?:\S+ ){3}'

replies:
  enabled: true
  markdown: true
  markup:                           # removed in this order; what `keep` matches stays
    reasoning: '(?s)\A\s*\<think>.*?</think>'
    last heading: '\A#{1,6} (?!.*\n)'
    lone item: '\A(?:[•*] |\d{1,2}[.)] (?=(?-i:\p{Lu})(?:\S+ ){3})(?!.* 2[.)] ))(?!.*\n)'
    quotation: '^(?:> ?)++(?<= )'
    reference list: '^\[\^?\d+\]:? .*https?://.*$|^\[\^?\d+\]: .*$'
    cited link: '[ ]?\(\[[^\[\]\n]*+\]\([^()\n]*+\)\)|[ ]?\[\^?\[?\d\d?\]?\^?\]\([^()\n]*+\)'
    cited address: '(?<!\])[ ]?[(<]https?://[^\s()<>]++[)>]|(?<=[.!?])[ ]https?://\S+'
    link: '!?\[(?<keep>[^\[\]\n]*+)\](?<keep>\([^()\s]*+\))'
    citation mark: '[ ]?(?:\[\^?(?:\p{L}++[ :_]*+)?\d{1,3}(?:[ ]?[,;–-][ ]?\d{1,3})*+\^?\]|【[^【】\n]*+】|\<sup>\[\d+\]</sup>)'
    bold: '\*\*++'
    code: '(?<!`)`(?<keep>[^`\n]++)`'
    emoji: '(?<=\S)[ ]?\p{Emoji_Presentation}+'
  facts:                            # a filler or a heading with one of these is judged
    number or address: '\d++(?:[.,]\d++)*+|(?<!\S)[^\s@/]*+[@/]\S++'
    name: '(?-i:(?<=\b\p{Ll}++ )\p{Lu}\p{Ll}++ \p{Lu}\w++)'
  item: ['[-*•+–] +', '\d{1,2}[.)] +']
  joints: ['; (?=(?:\S+ ){3})(?<=(?:\S+ ){4})']
  phrases:
    - '^(?-i:(?:(?:\p{Ll}{1,3} )*\W?[\p{Lu}\d]\S* ?)++)(?<!\.\W*)$'       # a title or a name
  subject: {relation: [nsubj, 'nsubj:pass', csubj, expl, nsubjpass, csubjpass, sb, ep]}
  verb: {pos: [VERB, AUX]}
  light:
    - {pos: [DET, CCONJ], unless: {morphology: [PronType=Neg, Polarity=Neg]}}
    - {relation: [cop, 'aux:pass', 'expl:pv', 'expl:pass']}
  asking: {morphology: [PronType=Int, 'PronType=Int,Rel']}
  antecedent:
    pos: [NOUN, PROPN]
    unless: {relation: [compound, flat, 'flat:name', nmod, npadvmod, appos, conj, pnc]}
  longest_phrase: 4
  decisive: [other-value-stated, negation-added, negation-dropped]
  must_name: [year, date, number, percentage, money, age, duration, amount, person, city]

  affirmation:
    needs:
      - {feature: proof.unsure, below: 0.1}
      - any: [&proved {feature: proof.proved}, &quoted {feature: claim.verbatim},
          {feature: claim.negated_in_text, below: 0.5, sentence: '^(?!.*@ruled_out)'}, {hypothesis: '@ruled_out', answer: '@with_reason'}]
      - any: [*proved, *quoted, {answer: '@with_reason'},
          {feature: claim.sentence_coverage, above: 0.6, any: {feature: claim.missing, below: 0.3}}]
  denial:                           # a contradiction, or the same things under a negation
    needs:
      - any: [&denied {feature: proof.contradicted}, {feature: proof.denied}, {feature: context.ruled_out, above: 0.05},
          {answer: '@with_reason', feature: claim.negated_in_text},
          {sentence: '@ruled_out', hypothesis: '^(?!.*@ruled_out)', any: [{answer: '@with_reason'}, {feature: claim.sentence_coverage, above: 0.6}]}]
      - any: [{sentence: '^(?!.*@partly_denied)'}, {hypothesis: '@universal'}]
      # Not denied of a narrower thing only.
      - any: [*denied, {feature: proof.denied, below: 0.5}, {feature: claim.antonym}, {sentence: '@everywhere\W*$'}]
      - any: [*denied, {feature: claim.missing}, {feature: claim.links, above: 0.4}, {feature: proof.grade, above: 0.99}]    # not the same words in other roles
      - any: [*denied, {feature: proof.proved, below: 0.5, any: {feature: claim.negated, below: 0.5}}]
      - any: [*denied, {answer: '@with_reason'}, {feature: claim.other_filler, below: 0.1, any: {feature: claim.missing_name, below: 0.1}}]
      - any: [*denied, {feature: values.statement_missing_value, below: 0.5}]

passages:
  whole_up_to: 2000
  whole_per_claim: 1200
  further: 5
  cells: {in any language: {say: '{row} {group} {column}: {value}.'}}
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
    context: {enabled: true}
