# yaml-language-server: $schema=../rules.schema.json
#
# Filters that fit an English answer into its statement, and that tidy the input.

# In a template, {answer|time} passes the answer through the filter "time".
filters:
  # These supply a preposition unless the answer brings its own.
  time:
    rules:
      - match: |
          ^(?:@preposition|@subordinator|(?:\w+ly|soon|just) @preposition|every\b|each\b|next\b|last\b|this\b)
          |\b(?:ago|later|earlier|today|tomorrow|tonight|yesterday|now|immediately)$
          |^\S+ (?:second|minute|hour|day|week|month|year|decade)s? (?:after|before)\b
        to: '\g<0>'
      - {match: '^(?:@weekday|@month\.? \d\d?\b|(?:the )?\d\d?\w{0,2} (?:of )?@month)', to: 'on \g<0>'}
      - match: '^(?:\d\d?(?::\d\d| ?[ap]\.?m\b)|noon|midnight|night|(?:the )?(?:end|start|beginning|age)\b)'
        to: 'at \g<0>'
      - {match: '^(?:(?:early|late|mid)[ -])?(?:\d+0s|\w+ centur)', to: 'in the \g<0>'}
      - {match: '^', to: 'in '}
  place:
    rules:
      - {match: '^(?:@preposition|(?:north|south|east|west)\w* of\b|(?:abroad|online|here|there|home|\w+stairs|\w+doors|\w+where)$)', to: '\g<0>'}
      - {match: '^', to: 'in '}
    then: article
  cause:
    rules:
      - {match: '^(?:because|due to|owing to|since|so|to|for|as|in order|in response|thanks to|out of)\b', to: '\g<0>'}
      - {match: '^(?=@whole_clause|.* (?:@auxiliary|\w{3,}ed (?!by)))', to: 'because '}
      - {match: '^(?=@verb_phrase)', to: 'because it '}
      - {match: '^', to: 'because of '}
  means:
    rules:
      - {match: '^(?=@whole_clause)', to: 'in that '}
      - {match: '^(?=@verb_phrase)', to: 'and '}
      - match: '^(?:@preposition|@subordinator|using\b|(?:very |more |less )?\w+ly(?:$| @preposition| \w+ed\b)|\w+ed\b)'
        to: '\g<0>'
      - {match: '^', to: 'by '}
  duration:
    rules:
      - {match: '^(?:for|since|until|from|between|during|throughout)\b', to: '\g<0>'}
      - {match: '^', to: 'for '}
  possessive:
    rules:
      - {match: '(?:[''’]s?|^(?:his|her|its|their))$', to: '\g<0>'}
      - {match: '$', to: "'s"}
  # For {before+answer}: "in" and "in 1898" give "in 1898".
  one_preposition:
    rules:
      - {match: '\b(@preposition) \1\b', to: '\1'}
      - {match: '\b(?:in|on|at|during) (?=(?:in|on|at|during|between|after|before|from|since|by)\b)'}
  # For {answer+counted}: "six legs" and "legs" give "six legs".
  once:
    rules:
      - {match: '^(?=.{0,200}$)(.*\b(\w{3,}?)s?\b.*?) (?:\S+ ){0,2}\2s?$', to: '\1'}
      - {match: '^((?:\S+ ){1,2}(\w+)) \2\b', to: '\1'}
      - {match: '^(once|twice|thrice|\S+ .*\w{3}s) times$', to: '\1'}
      - {match: '^none (?!of )', to: 'no '}
      - {match: '^((?:dozen|hundred|thousand|million)s) (?!of )', to: '\1 of '}
      - {match: '^((?:one|(?:a )?single) (?:\S+ )?\w+(?<![siue]))s$', to: '\1'}
  # For {stuff|of_stuff:answer}: "2 g of fat", but not "$5 of money" or "2 g fat of fat".
  of_stuff:
    rules:
      - {match: '.*\b(?:money|cash|time|weight|more|less|(?:long|high|low|bigg|larg|small|tall|old|young|fast|slow|lat)er|\w+ier)\b.*'}
      - {when: '(?:\d\S*|@numeral)(?: \S+)?$', match: '^ ?(?=\S)', to: 'of '}
      - {match: '.+'}
  # For {focus|dimension:answer}: "9 metres tall", but not "9 km far" or "9 metres high tall".
  dimension:
    rules:
      - {when: '\b(?:tall|high|long|wide|deep|thick|old|aged?)\b', match: '.+'}
      - {when: '^@numeral$', match: '^old$', to: years old}
      - {match: '^(?!(?:tall|high|long|wide|deep|thick|old)$).*'}
  # For {rest|agree:answer}: the verb that opens the rest agrees with the answer.
  agree:
    rules:
      - {when: '@plural_phrase', match: '^is\b', to: are}
      - {when: '@plural_phrase', match: '^was\b', to: were}
      - {when: '@plural_phrase', match: '^has\b', to: have}
      - {when: '@plural_phrase', match: '^(\w{2,})ies\b', to: '\1y'}
      - {when: '@plural_phrase', match: '^(?|(\w+(?:ss|sh|ch|x|o))es|(\w{2,}[^suiy]|\w+[ae]y(?<!always))s)\b', to: '\1'}
      - {when: '^(?:one|1|(?:a )?single)$', match: '^are\b', to: is}
      - {when: '^(?:one|1|(?:a )?single)$', match: '^were\b', to: was}
  # After "be", a clause needs "that".
  that:
    rules:
      - {match: '^(?=@whole_clause)', to: 'that '}
      - {match: '^(?=@verb_phrase)', to: 'that it '}
    then: article
  # What is said of the subject in "What happened to the ship?"
  fate:
    rules:
      - {match: '^(?:he|she|it|they) '}
      - match: |
          ^(?:
            @verb_phrase
            |(?:\w+ly )?(?:
              became|becomes|came|died|fell|gets|got|grew|rose|went|\w+crease[ds]|decline[ds]
              |collapse[ds]|fail(?:ed|s)
            )\b
          )
        to: '\g<0>'
      - {match: '^(?=(?:\w+ly )?(?:@past_verb|\w+(?:en|wn)\b))', to: 'is ', when: happens}
      - {match: '^(?=(?:\w+ly )?(?:@past_verb|\w+(?:en|wn)\b))', to: 'was '}
      - {match: '^(?=@whole_clause)', to: 'changes in that ', when: happens}
      - {match: '^(?=@whole_clause)', to: 'changed in that '}
      - {match: '^', to: 'undergoes ', when: happens}
      - {match: '^', to: 'underwent '}
  # "What happened in 1929?" may be answered by a clause or by a noun phrase.
  event:
    rules:
      - {match: '^(?:@whole_clause|\S+ (?:\S+ )*?@past_verb|(?:the|an?) \w+ \w+s$)', to: '\g<0>'}
      - {match: '^', to: 'there is ', when: happens}
      - {match: '^', to: 'there was '}
  article:
    rules:
      match: '(?:^|(?<=\b@preposition ))(?<!(?-i:[A-Z])\S* \w+ )(?!the )(?=@name_with_article|@bare_singular)'
      to: 'the '
  # For {answer|with_noun:focus}: an adjective needs the question's noun. {} stands for it.
  with_noun:
    rules:
      - match: |
          (?:^|(?<=\b@preposition ))
          (?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|\d+(?:st|nd|rd|th))$
        when: '\w'
        to: 'the \g<0> {}'
      - match: |
          (?:^|(?<=\b@preposition ))(?:
            (?-i:[a-z-]){3,}
            (?:al|ic|ive|ed|ist|ous|(?<!m)[ae]nt|ary|lar|ble|ful|less|(?<!clim|st|sen|r|pl|d)ate)
            |\w{4,}(?:ist|ish|ese|ian|ive)
          )$
        to: '\g<0> {}'
    then: article
  of_thing:
    rules: {match: '$', to: ' of'}
  # What a question asks with "any" and "ever", a statement says with "some" or nothing.
  asserted:
    rules: [{match: '\bany(?=one\b|body|thing|where)', to: some}, {match: '\b(?:any|ever|at all|yet)\b(?! (?:time|day)\b)'}]
  bare_infinitive:
    rules: {match: '^to '}
  # An answer that opened its sentence has a capital that it does not need.
  lower_opening:
    rules:
      - {match: '^(?-i:I)(?=(?:n|t|ts) @plain_word)', to: i}
      - {match: '^(?-i:O)(?=(?:n|ver) @plain_word)', to: o}
      - {match: '^(?-i:A)(?=(?:bout|fter|pproximately|round|t) @plain_word)', to: a}
      - {match: '^(?-i:B)(?=(?:ecause|efore|etween|y) @plain_word)', to: b}
      - {match: '^(?-i:D)(?=(?:ue|uring) @plain_word)', to: d}
      - {match: '^(?-i:T)(?=(?:o|hrough|hey|heir|wo|hree|en) @plain_word)', to: t}
      - {match: '^(?-i:The) ', to: 'the '}
      - {match: '^(?-i:A)(n?) (?=(?-i:[a-z]))', to: 'a\1 '}

  apostrophes:
    rules: {match: '’', to: "'"}
    then: [contracted_is, contracted_not]
  contracted_is:
    rules: {match: '\b(what|who|where|when|how)''s\b', to: '\1 is'}
  contracted_not:
    rules:
      - {match: '\bcan(?:''t|not)\b', to: can not}
      - {match: '\bwon''t\b', to: will not}
      - {match: 'n''t\b', to: ' not'}
  # "I lost my card. Whom do I ring? It was new." The other sentences only set the scene.
  question_alone:
    rules: {match: '^.* (?-i:[a-z]{3,})[.!] (?=@wh|@auxiliary)|^(?:@wh|@auxiliary)[^"“?]*\K\? (?-i:[A-Z]).*[.!]$'}
  bare_letter: {rules: {match: '(?<=^\p{L})\.$'}}     # the parser leaves the full stop on "vitamin C."
  outer_marks:
    rules: {match: '^(?:\.{2,}+|[…,;: ])++|(?:\.{2,}+|[…,;: ]|(?<=\w{4}|\d| (?!etc|ft)(?-i:[a-z]{2,3}))\.)++(*SKIP)$'}

prepare:
  question: [apostrophes, question_alone, outer_marks]
  answer: [outer_marks, lower_opening]
