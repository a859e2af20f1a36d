# yaml-language-server: $schema=../rules.schema.json
#
# English questions that open with when, where, why, how, whose or a preposition.

# The first pattern that matches the whole question wins.
patterns:
  - id: when-last-time
    match: 'when @be (?:the )?(?<which>first|last) time (?:that )?(?<clause>(?!of |for |in ).+)'
    say: '{clause} for the {which} time {answer|time}'
    expects: date
    examples:
      - question: When was the last time the volcano erupted?
        answer: '1944'
        hypothesis: The volcano erupted for the last time in 1944.

  - id: when
    match: |
      @roughly
      (?:when|(?:what|which) (?<focus>year|date|day|month|century|decade|time)(?!.* @preposition$))[ ]
      @clause@main_rest
    say: '@clause {middle} {answer|time} {rest}'
    expects: date
    examples:
      - question: When did Curie discover radium?
        answer: '1898'
        hypothesis: Curie discovered radium in 1898.
      - question: when was the bridge opened
        answer: 4 March 1890
        hypothesis: The bridge was opened on 4 March 1890.
      - question: What year did the war end?
        answer: in 1945
        hypothesis: The war ended in 1945.
      - question: When was the Battle of Trafalgar?
        answer: '1805'
        hypothesis: The Battle of Trafalgar was in 1805.
    counter_examples: ['When the war ended, who ruled Spain?']

  - id: where-preposition
    match: 'where @clause(?<before>(?: .*?)?? (?:from|to|at|in|of))'
    say: '@clause {before+answer|one_preposition}'
    expects: place
    examples:
      - question: Where does vanilla come from?
        answer: Mexico
        hypothesis: Vanilla comes from Mexico.

  - id: where
    match: 'where(?: (?:in|on)@noun_words)? @clause@main_rest'
    say: '@clause {middle} {answer|place} {rest}'
    expects: place
    examples:
      - question: Where was Mozart born?
        answer: Salzburg
        hypothesis: Mozart was born in Salzburg.
      - question: Where can I sleep if it rains? I have no tent.
        answer: near the barn
        hypothesis: I can sleep near the barn if it rains.

  - id: why
    match: '(?:why|for what (?:reason|purpose)) @clause@rest'
    say: '@clause {rest} {answer|cause}'
    expects: reason
    examples:
      - question: Why did the ship sink?
        answer: a storm
        hypothesis: The ship sank because of a storm.
      - question: Why didn't the crew return?
        answer: they were afraid
        hypothesis: The crew did not return because they were afraid.

  - id: how
    match: 'how @clause@rest'
    say: '@clause {rest} {answer|means}'
    expects: manner
    examples:
      - question: How is malaria spread?
        answer: mosquitoes
        hypothesis: Malaria is spread by mosquitoes.
      - question: How do the twins differ?
        answer: one is taller
        hypothesis: The twins differ in that one is taller.

  - id: how-many-times
    match: '@roughly(?:how many)(?<counted> (?<focus>times)) @inverted@rest'
    say: '@clause {rest} {answer+counted|once}'
    expects: number
    examples:
      - question: How many times did Borg win the title?
        answer: five
        hypothesis: Borg won the title five times.
      - {question: 'How many times did Ada win?', answer: three clear victories, hypothesis: Ada won three clear victories.}
      - question: How many times did Ashe win the title?
        answer: once
        hypothesis: Ashe won the title once.

  - id: how-many-object
    match: '@how_many (?:@inverted|(?=@be there\b|.* @preposition$)@copular)@gap'
    say: '@clause {before} {answer+counted|once} {after}'
    expects: number
    examples:
      - question: How many symphonies did Brahms write?
        answer: four
        hypothesis: Brahms wrote four symphonies.
      - question: How many strings are there on a cello?
        answer: four strings
        hypothesis: There are four strings on a cello.

  - id: how-many-subject
    match: '@how_many (?<rest>(?:@auxiliary|<finite>|<main_verb>).*)'
    say: '{answer+counted|once} {rest|agree:answer}'
    expects: number
    examples:
      - question: How many people live in Oslo?
        answer: 700,000
        hypothesis: 700,000 people live in Oslo.

  - id: how-much-more
    match: 'how much (?<more>(?:more|less) \w+|\w+er) (?<be>@be) (?<subject>.+?)(?<rest> than .+)'
    say: '{subject} {be} {answer} {more} {rest}'
    expects: amount
    examples:
      - question: How much taller is Ann than Ben?
        answer: 5 cm
        hypothesis: Ann is 5 cm taller than Ben.

  - id: how-much-object
    match: '@how_much @clause@gap'
    say: '@clause {before} {answer} {stuff|of_stuff:answer} {counted} {after}'
    expects: amount
    examples:
      - question: How much did the tunnel cost?
        answer: £9 billion
        hypothesis: The tunnel cost £9 billion.
      - question: How much fat does a bar contain?
        answer: 2 g
        hypothesis: A bar contains 2 g of fat.
    counter_examples: ['How much of Greenland is covered by ice?']

  - id: how-much-subject
    match: '@how_much (?<rest>(?:@auxiliary|<finite>).*)'
    say: '{answer} {stuff|of_stuff:answer} {counted} {rest}'
    expects: amount
    examples:
      - question: What percentage of the voters stayed at home?
        answer: 40%
        hypothesis: 40% of the voters stayed at home.

  - id: how-long-taken
    match: '@roughly(?:how long) (?=.* (?:take|last|spend)\b)@inverted(?<who>(?<=take) (?:<pronoun>|<name>)(?= to ))?@rest'
    say: '@clause {who} {answer} {rest}'
    expects: duration
    examples:
      - question: How long did it take to build the dam?
        answer: five years
        hypothesis: It took five years to build the dam.

  - id: how-long
    match: |
      @roughly(?:for )?how long (?:@inverted|(?=@be (?:i|you|he|she|we|they) \S|.* (?:valid|good|open|for)$)@copular)
      (?<middle>.*?)(?: for)?(?<rest>(?: @subordinator.*)?)
    say: '@clause {middle} {answer|duration} {rest}'
    expects: duration
    examples:
      - question: How long did Victoria reign?
        answer: 63 years
        hypothesis: Victoria reigned for 63 years.

  - id: how-adjective-be
    match: |
      @roughly(?:how) (?!often|soon)(?<focus>\w+)(?: away)? (?<be>@be) (?!(?!.* when ).*<participle>$)
      (?<subject>.+?)(?<rest> (?:from|when|at|in) .+)?
    say: '{subject} {be} {answer} {focus|dimension:answer} {rest}'
    examples:
      - question: How tall is Big Ben?
        answer: 96 metres
        hypothesis: Big Ben is 96 metres tall.
        expects: length
      - question: How old was Keats when he died?
        answer: '25'
        hypothesis: Keats was 25 years old when he died.
      - question: How far is Leeds from York?
        answer: 40 km
        hypothesis: Leeds is 40 km from York.

  - id: how-adjective
    match: |
      @roughly(?:how) (?!come )(?<focus>\w+)(?:(?<thing> an?@noun_words)|@noun_words??) @clause
      (?:(?<middle> to be)(?= (?:to|for|before) )@rest|(?(thing)@rest|@main_rest))
    say: '@clause {middle} {thing|of_thing} {answer} {rest}'
    examples:
      - question: How old do I have to be to vote?
        answer: '18'
        hypothesis: I have to be 18 to vote.
      - question: How often does the council meet?
        answer: twice a year
        hypothesis: The council meets twice a year.

  - id: whose-object
    match: '(?:whose|(?:what|which) (?<focus>\w+)''s)(?<owned>@noun_words) @inverted@gap'
    say: '@clause {before} {answer|possessive} {owned} {after}'
    expects: person
    examples:
      - question: Whose army did Wellington defeat?
        answer: Napoleon
        hypothesis: Wellington defeated Napoleon's army.

  - id: whose-subject
    match: '(?:whose|(?:what|which) (?<focus>\w+)''s) (?<rest>.+)'
    say: '{answer|possessive} {rest}'
    expects: person
    examples:
      - question: Whose portrait hangs in the hall?
        answer: the founder's
        hypothesis: The founder's portrait hangs in the hall.

  - id: preposition-how-many
    match: '(?<preposition>@preposition) (?:@how_many|@how_much) @clause@rest'
    say: '@clause {rest} {preposition|lower} {answer+counted|once}'
    expects: number
    examples:
      - question: In how many films did Garbo appear?
        answer: '28'
        hypothesis: Garbo appeared in 28 films.

  - id: preposition-who
    match: '(?<preposition>@preposition) whom? @clause@rest'
    say: '@clause {rest} {preposition+answer|one_preposition|uncapitalise}'
    expects: person
    examples:
      - question: To whom did Kafka leave his papers?
        answer: Max Brod
        hypothesis: Kafka left his papers to Max Brod.

  - id: preposition-what
    match: '(?<preposition>@preposition) (?:@what|when|where) @clause@rest'
    say: '@clause {rest} {preposition+answer|one_preposition|uncapitalise|with_noun:focus}'
    examples:
      - question: On which floor is the library?
        answer: third
        hypothesis: The library is on the third floor.
      - question: In which city was Chopin buried?
        answer: in Paris
        hypothesis: Chopin was buried in Paris.
        expects: city
