# yaml-language-server: $schema=../rules.schema.json
#
# English questions that open with what, which or who. They are tried after questions.yaml.

patterns:
  - id: what-did-do
    match: 'what (?:@inverted(?<before>.*? to)|(?:@do|(?<aux>@modal)) (?<subject>(?:(?!@subordinator).)+?)) do\b(?! not)@rest'
    say: '@clause {before} {answer|bare_infinitive} {rest}'
    expects: action
    examples:
      - question: What did the king order the army to do?
        answer: to retreat
        hypothesis: The king ordered the army to retreat.

  - id: what-happened
    match: |
      what (?<verb>happen(?:ed|s)|became) (?:to|of) (?<subject>.+?)
      (?<rest>(?: (?:@subordinator|during\b|in (?=\d)).*)?)
    say: '{subject} {answer|fate:verb} {rest}'
    examples:
      - question: What happened to the abbey in 1539?
        answer: dissolved
        hypothesis: The abbey was dissolved in 1539.

  - id: what-happens-when
    match: 'what (?<verb>happen(?:ed|s))(?: first| next| \w+ly)? (?<when>(?:@subordinator|@preposition).+)'
    say: '{when}, {answer|event:verb}'
    examples:
      - question: What happens when ice is heated?
        answer: it melts
        hypothesis: When ice is heated, it melts.
      - question: What happened in 1929?
        answer: a crash
        hypothesis: In 1929, there was a crash.

  - id: what-call
    match: |
      @what (?=.* (?:call|name|term|dub|nickname|label) )@inverted
      (?<=\b(?:call|name|term|dub|nickname|label))(?<object> (?!@preposition).+?)
      (?<after>(?: @subordinator.*)?)
    say: '@clause {object} {answer} {after}'
    examples:
      - question: What did the Romans call Paris?
        answer: Lutetia
        hypothesis: The Romans called Paris Lutetia.

  - id: one-of-two
    match: '(?<question>(?:who|which|what) [^,:]+)[,:] [^,]+ or [^,]+'
    say: '{question|rewrite}'
    examples:
      - question: Which sank first, the ferry or the tug?
        answer: the tug
        hypothesis: The tug sank first.

  - id: what-quality
    match: 'what (?<focus>colou?r|shape|nationality|religion) (?<be>@be) (?!.*(?:<participle>|@preposition)$)(?<subject>.+)'
    say: '{subject} {be} {answer}'
    examples:
      - question: What colour is a ripe lemon?
        answer: yellow
        hypothesis: A ripe lemon is yellow.
        expects: colour

  - id: who-does
    match: 'who (?<rest>@do (?:\S+ ){1,2}?voices?\b.*)'
    say: '{answer} {rest}'
    expects: person
    examples:
      - question: Who does the voice of the fox?
        answer: Ann Lee
        hypothesis: Ann Lee does the voice of the fox.

  - id: who-object
    match: 'whom? (?:(?!@be)@inverted|(?=.* @preposition$)@clause)@gap'
    say: '@clause {before+answer|one_preposition} {after}'
    expects: person
    examples:
      - question: Who did Juliet marry in secret?
        answer: Romeo
        hypothesis: Juliet married Romeo in secret.
      - question: Who was the opera written for?
        answer: the emperor
        hypothesis: The opera was written for the emperor.

  - id: what-called
    match: |
      @what (?<aux>@be) (?<subject>(?!<participle>|the (?:name|term)\b).+?)(?<adverb>(?: <adverb>)*)[ ]
      (?<verb>called|named|termed|nicknamed|considered(?: to be)?|(?:known|referred to) as)
      (?:(?<relative> (?:that|which|who) .+)|(?<after>(?: (?:@preposition|@subordinator|now|today).*)?))
    say: '{subject} {relative} {aux} {adverb} {verb} {answer} {after}'
    examples:
      - question: What is the bird called that cannot fly?
        answer: a kiwi
        hypothesis: The bird that can not fly is called a kiwi.
      - question: What is a young swan called?
        answer: a cygnet
        hypothesis: A young swan is called a cygnet.

  - id: what-stranded
    match: '@what (?:(?!@be the (?:name|term)\b)@inverted|(?=.* @preposition$)@copular)@stranded'
    say: '@clause {before+answer|one_preposition|with_noun:focus} {after}'
    examples:
      - question: What is the pressure of a gas proportional to?
        answer: its temperature
        hypothesis: The pressure of a gas is proportional to its temperature.
      - question: What is glass made of?
        answer: sand
        hypothesis: Glass is made of sand.
      - question: Which county is Dover in?
        answer: Kent
        hypothesis: Dover is in Kent.

  - id: what-object
    match: '(?!what @be (?!i |you |we ))(?!whom? )@what (?!@be (?:the|an?) \w+ (?:of|for) )@inverted@object_gap'
    say: '@clause {before} {answer|with_noun:focus} {after}'
    examples:
      - question: Which instrument did Casals play?
        answer: the cello
        hypothesis: Casals played the cello.
      - question: What has the museum bought from the family?
        answer: a map
        hypothesis: The museum has bought a map from the family.
      - question: What did the firm try to sell in Asia?
        answer: tractors
        hypothesis: The firm tried to sell tractors in Asia.

  - id: who-is-more
    match: '(?:who|which) (?<rest>@be (?:(?:more|less) \w+|(?=<adjective>)(?:\w+er|(?-i:[a-z]+)(?<!st))))'
    say: '{answer} {rest}'
    examples:
      - question: Who is older?
        answer: Ann
        hypothesis: Ann is older.

  - id: who-be
    match: 'who (?<be>@be) (?!@predicate|(?:<adverb> )*(?:<adjective> )?@preposition)(?<subject>.+)'
    say: '{subject} {be} {answer}'
    expects: person
    examples:
      - question: Who was Yasser Arafat?
        answer: the PLO chairman
        hypothesis: Yasser Arafat was the PLO chairman.

  - id: what-be
    match: |
      (?:what|which) (?<be>@be) (?!@predicate|(?:<adverb> )*(?:<adjective> )?@preposition)
      (?:(?<adverb><adverb>) (?=<determiner>))?@subject_head(?<subject>.+)
    say: '{subject} {be} {adverb} {answer|that}'
    examples:
      - question: What was the trouble with the plan?
        answer: nobody could pay for it
        hypothesis: The trouble with the plan was that nobody could pay for it.
      - question: What's the capital of Peru?
        answer: Lima
        hypothesis: The capital of Peru is Lima.
        expects: city

  - id: who-subject
    match: 'who (?<rest>.+)'
    say: '{answer|article} {rest|agree:answer}'
    expects: person
    examples:
      - question: Who elects the pope?
        answer: the cardinals
        hypothesis: The cardinals elect the pope.
      - question: Who discovered radium?
        answer: Marie Curie
        hypothesis: Marie Curie discovered radium.
      - question: Who did the ironing?
        answer: the verger
        hypothesis: The verger did the ironing.

  - id: leading-clause
    match: |
      (?<lead>
        (?!what|which).+?,(?: but| and)?
        |(?!@wh).+?(?<!@preposition)(?= (?:what|who) @auxiliary (?:the|an?|they|it|he|she|we|you) )
        |(?:@preposition|@subordinator|other than|besides|apart from|aside from) (?!@wh).+?
        (?= (?:@preposition )?@wh.* (?:<finite>|@auxiliary))
      ) (?<question>(?:@preposition )?(?!which <verb>|who .*\bwhat\b)@wh.+)
    say: '{lead} {question|rewrite}'
    examples:
      - question: After the fire, where did the court meet?
        answer: Windsor
        hypothesis: After the fire, the court met in Windsor.
        expects: place

  # The tagger takes the verb of "What triggers avalanches?" for a noun.
  - id: what-verb
    match: |
      what (?<rest>(?-i:[a-z]+[^su]s) (?!@auxiliary|of )
      (?:(?!@auxiliary|<finite>|<main_verb>)\S+(?: |$))+|(?-i:[a-z]+[^su]s) (?!@noun_or_verb\b)\S+(?<!ed))
    say: '{answer|that} {rest|agree:answer}'
    examples:
      - question: What triggers avalanches?
        answer: fresh snow
        hypothesis: Fresh snow triggers avalanches.
    counter_examples: ['What animals live in caves?', 'What gases are in the air?']

  - id: what-subject
    match: |
      (?:what|which)(?= @head_noun)?(?:, [^,]+,)?(?:
        (?: (?!@auxiliary|<finite>)\S+)*? (?=(?:<adverb> )*(?:@auxiliary|<finite>))
        |(?: \S+)*? (?=<main_verb>|@noun_or_verb(?:s|d|ed)\b|<verb>)
      )(?<rest>.+)
    say: '{answer|that|with_noun:focus} {rest|agree:answer}'
    examples:
      - question: Which river crosses Vienna?
        answer: the Danube
        hypothesis: The Danube crosses Vienna.
      - question: What was built on the island?
        answer: a lighthouse
        hypothesis: A lighthouse was built on the island.
