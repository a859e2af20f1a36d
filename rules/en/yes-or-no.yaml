# yaml-language-server: $schema=../rules.schema.json
#
# Questions that are answered yes or no. Each pattern says what "yes" asserts.

terms:
  short_subject: '\S+(?: (?!@wh|that\b|not\b)\S+){0,2}'

checks:
  - id: with-reason
    examples:
      question: Can I keep a bike in the shed?
      answer: Yes, you can store a bike in the shed.
      text: You can store a bike in the shed.
      label: VALIDATED
  - id: there-is                      # so short a claim has no wording to share, and no link to prove
    when: [{hypothesis: '^there (?:is|are) (?:an? )?[\w-]+\.$'}, {feature: equal.in_text, above: 0.99}]
    unless: [{feature: denied.by_text}, {says: 'no'}]
    then: learn
    finding: supported
    say: 'the text speaks of it ({words})'
    examples: {question: 'Is there a garden?', answer: 'yes', text: The house has a large garden., label: VALIDATED}

patterns:
  - id: yes-or-no-in-a-message        # what the asker says around it still chooses the case
    yes_or_no: true
    match: |
      (?:(?!@wh|@auxiliary\b).*?(?:(?:\w{3}|\d|\d ?\w+)[.!]|[!,;:]| [-–—]) (?:(?:but|and|so) )?)(?<question>@auxiliary\b[^?]+)(?:\? .*)?
      |(?<question>@auxiliary\b[^?]+)\? .*
    say: '{question|rewrite}'
    examples:
      - {question: 'I am 70. Is the bus free?', answer: 'yes', hypothesis: The bus is free.}
      - {question: 'hi, is the shop open? need milk', answer: 'no', hypothesis: The shop is open.}

  - id: true-that
    yes_or_no: true
    match: |
      (?:is it (?:true|correct|the case) that|true or false[:,]|(?:do you know|could you tell me|can you tell me|i was wondering) (?:if|whether)) (?<statement>.+)
      |(?!@wh|@auxiliary\b)(?<statement>.+), (?:right|correct|yes|no|@auxiliary not \w+|@auxiliary \w+ not)
    say: '{statement}'
    examples:
      - {question: 'Is it true that owls hunt at night?', answer: 'yes', hypothesis: Owls hunt at night.}

  - id: permitted
    yes_or_no: true
    match: 'is it (?:ok|okay|fine|all ?right|possible|allowed|permitted) to (?<deed>.+)'
    say: 'you can {deed}'
    examples: {question: 'Is it OK to swim here?', answer: 'yes', hypothesis: You can swim here.}

  - id: allowed-to                    # a text says "can" or "may" for it
    yes_or_no: true
    match: '(?:am|is|are) (?<subject>@short_subject) (?:allowed|permitted) to (?<deed>.+)'
    say: '{subject|asserted} can {deed|asserted}'
    examples: {question: 'Are guests allowed to swim here?', answer: 'yes', hypothesis: Guests can swim here.}

  - id: obliged-to                    # a text says "must" for it, or gives an order
    yes_or_no: true
    match: |
      (?:do(?:es)? (?<subject>@short_subject) (?:need|have)|(?:am|is|are) (?<subject>@short_subject) (?:required|obliged))
      [ ]to (?<deed>.+)
    say: '{subject|asserted} must {deed|asserted}'
    examples: {question: 'Do I need to book ahead?', answer: 'yes', hypothesis: I must book ahead.}

  - id: negative-question             # "yes" still asserts the positive
    yes_or_no: true
    match: |
      (?<do>@do) not (?:@any_subject (?<verb><bare_verb>)|(?<subject>(?:<determiner> )?\S+) (?<verb>\S+))@rest
      |(?<aux>@auxiliary) not (?<subject>(?:<determiner> )?\S+(?: <name>)*)@rest
    say: '{subject} {aux|lower} {adverb} {verb|tense:do} {rest}'
    examples:
      - {question: "Didn't the bridge collapse?", answer: 'yes', hypothesis: The bridge collapsed.}

  - id: yes-or-no
    yes_or_no: true
    match: '@clause(?(verb)|(?= \S))@rest'      # with no verb, the subject must leave something to say
    say: '{subject|asserted} {aux|lower} {adverb|asserted} {verb|tense:do} {rest|asserted}'
    examples:
      - {question: 'Did Amundsen reach the Pole?', answer: 'yes', hypothesis: Amundsen reached the Pole.}
      - {question: 'Is a tomato a fruit?', answer: 'no', hypothesis: A tomato is a fruit.}
      - {question: 'Did anyone ever complain?', answer: 'no', hypothesis: Someone complained.}
      - {question: 'can penguins fly', answer: 'no', hypothesis: Penguins can fly.}

  - id: yes-or-no-unparsed            # the verb is taken to follow a subject of one word or name
    yes_or_no: true
    match: '(?<aux>@auxiliary) (?<subject>(?:<determiner> )?\S+(?: <name>)*(?: of(?: <name>)+(?= \S))?)@rest'
    say: '{subject} {aux|lower} {rest}'
    examples:
      - {question: 'Has Oslo a cathedral?', answer: 'yes', hypothesis: Oslo has a cathedral.}
      - {question: 'Is the law in force?', answer: 'no', hypothesis: The law is in force.}
