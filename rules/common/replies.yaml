# yaml-language-server: $schema=../rules.schema.json
#
# Answers in sentences, as far as every language writes them alike. See docs/replies.md.

include: [yes-or-no-checks.yaml, cell-checks.yaml]

terms:
  with_reason: '^\w+[,.:;!] (?:\S+ ){3}'

replies:
  enabled: true
  markup:                           # removed in this order; what `keep` matches stays
    reasoning: '(?s)\A\s*\<think>.*?</think>'
    last heading: '\A#{1,6} (?!.*\n)'
    lone item: '\A(?:[•*] |\d{1,2}[.)] (?=(?-i:\p{Lu})(?:\S+ ){3})(?!.* 2[.)] ))(?!.*\n)'
    quotation: '^(?:> ?)++(?<= )'
    reference list: '^\[\^?\d+\]:? .*https?://.*$|^\[\^?\d+\]: .*$'
    cited link: '[ ]?\(\[[^\[\]\n]*+\]\([^()\n]*+\)\)|[ ]?\[\^?\[?\d\d?\]?\^?\]\([^()\n]*+\)'
    cited address: '(?<!\])[ ]?[(<]https?://[^\s()<>]++[)>]|(?<=[.!?])[ ]https?://\S+'
    link: '!?\[(?<keep>[^\[\]\n]*+)\](?<keep>\([^()\s]*+\))'
    citation mark: '(?<!(?:\b@before_a_value|[=∈]) ?)[ ]?(?:\[\^?(?:\p{L}++[ :_]*+)?\d\d?(?:[ ]?[,;–-][ ]?\d\d?)*+\^?\]|【[^【】\n]*+】|\<sup>\[\d+\]</sup>)'
    bold: '(?<!\d)\*\*++|\*\*++(?!\d)'
    code: '(?<!`)`(?<keep>[^`\n]++)`'
    emoji: '(?<=[^\s|:])[ ]?(?![✅❌])\p{Emoji_Presentation}+'
  facts:                            # a filler or a heading with one of these is judged
    number or address: '\d++(?:[.,]\d++)*+|(?<!\S)[^\s@/]*+[@/]\S++'
    name: '(?-i:(?<=\b\p{Ll}++ )\p{Lu}\p{Ll}++ \p{Lu}\w++)'
  citations:                        # `cited` holds numbers or names, and `named` only names
    square brackets: '[ ]?\[\^?(?<cited>[^\[\]\n^]{1,300}+)\^?\]'
    wide brackets: '【(?:(?<cited>[^【】†:\n]++)(?:†[^】]*+)?|[\d:]++†(?<named>[^】]++))】'
    round brackets: '[ ]?\((?<named>[^()\n]{1,300}+)\)'
    address: '(?:(?<=^|[.!?] )\p{L}++:? (?=\S+$))?(?<named>https?://[^\s()<>\]]*[^\s()<>\].,;])'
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
  decisive: [missing-value, other-value, perhaps-other-value, missing-name, sentence-extended] # what stands in no passage
  must_name: [year, date, number, percentage, money, age, duration, amount, person, city]

passages:
  whole_up_to: 2000
  whole_per_claim: 1200
  further: 5
  cells:
    a tick: {value: '^[✓✔✅☑]$', holds: true, say: &bare '{row} {group} {column}: {value}.'}
    a cross: {value: '^[✗✘❌✕×]$', holds: false, say: *bare}
    in any language: {say: *bare}
  sentence_end: |
    (?<![.!?…؟।])[.!?…؟।]++(?:["'”’»)*_¹²³⁰⁴-⁹]|\[\w+\]|</\w+>)*+\s++(?!\p{Ll})   # a mark, and no small letter after it
    |[.!?](?<=\p{Ll}{7}.|\d{4}.)\s+|[。！？]+[」』”）]*|</(?:p|li|h\d|tr|div)>       # or a mark after a long word or a year
    |\n(?=[ \t]*+(?:[\r\n#|>•]|[-*+–] |\d\d?[.)] |(?:[^\s:]++ ){0,3}[^\s:]++:\s))  # a line before a blank, item or label
    |\n(?![ \t]*+\p{Ll})(?<=(?:[:|]|^#.*|^(?:[-*+–•]|\d\d?[.)]) .*(?<!,| \p{Ll}{1,4})) ?\r?\n)   # the end of an item
    |\n(?=\p{Lu})(?<=^(?:[^\s.!?]+ ){0,3}\S+ ?\r?\n)(?<! \p{Ll}{1,4} ?\r?\n)           # a heading of up to four words
    |\n(?=\p{Lu}\p{Ll}* \p{Ll})(?<=^\p{Lu}[^\n,]{0,28}(?: \p{Ll}{5,}|\d)\r?\n)     # or a line too short to be wrapped

limits:
  answer: 10000
