# yaml-language-server: $schema=../rules.schema.json
#
# English examples for the checks that all languages share. `ave test` runs them.

include: [../common/value-checks.yaml, ../common/missing-checks.yaml]

terms:
  counted_by: '\d(?: ?\w+)? (?:an?|per|each|every)'

checks:
  - id: other-value
    examples:
      - {question: 'How deep is the well?', answer: 18 feet, text: The well is 18 metres deep., label: REJECTED}
      - {question: 'How deep is the well?', answer: '1,800 cm', text: The well is 18 metres deep., label: VALIDATED}
  - id: other-name
    examples:
      - {question: 'Who sang?', answer: Emily Brontë, text: Anne Brontë sang., label: REJECTED}
      - {question: 'Who sang?', answer: A. Bronte, text: Anne Brontë sang., label: VALIDATED}
  - id: negation-added
    unless:
      - {says: 'no', sentence: '@ruled_out'}
      - {sentence: '\bagainst\b'}
      - {answer: '\w (?:rather than|instead of)\b'}
      - {answer: '^(?:only )?(?:if|when|whenever)\b', sentence: '\bunless\b'}
    examples:
      - {question: 'Who sang?', answer: not Anna, text: Anna sang., label: REJECTED}
      - {question: 'What did Anna decide?', answer: Anna decided not to sell the farm., text: Anna decided against selling the farm., label: VALIDATED, fires: false}
      - {question: 'When does the alarm ring?', answer: if the door is not shut, text: The alarm rings unless the door is shut., label: VALIDATED, fires: false}
  - id: missing-member
    examples: {question: 'Who sang?', answer: Tom and Ruth, text: Anna and Tom sang., label: REJECTED}
  - id: other-word
    examples: {question: 'What did Tom buy?', answer: a cotton shirt, text: Tom bought a silk shirt., label: REJECTED}
  - id: absent-answer
    examples: {question: 'Who sang?', answer: Ruth, text: Anna sang., label: REJECTED}
  - id: missing-value
    examples: {question: 'What did Tom buy?', answer: six pears, text: Tom bought pears., label: REJECTED}
  - id: other-case
    examples: {question: 'How many cows died?', answer: nine, text: Nine sheep and two cows died., label: REJECTED}
  - id: stray-member
    examples:
      - {question: 'Who sang?', answer: Anna and Tom, text: 'Anna sang, while Tom slept.', label: REJECTED}
      - {question: 'What does the shop sell?', answer: tea and milk, text: 'The shop sells tea, rice and salt, and it orders milk.', label: REJECTED}
  - id: unaccounted-words
    examples: {question: 'What did Tom buy?', answer: rotten pears, text: Tom bought pears., label: REJECTED}
  - id: wrong-kind
    # A noun has several senses, and a text that says "the port is 8080" shows which one is meant.
    unless:
      - {pattern: what-be, feature: proof.grade, above: 0.99}
      # Of a standing rule, "when" asks for the case in which it applies.
      - {question: '^when (?:is|are|do|does|can|may|must|should)\b', answer: '^(?:for|in|during|after|before|on|at|when|if) (?-i:[\p{Ll}\d])'}
      - {question: '^(?:which|what) ', kind: place, answer: '(?<!\d)\d{1,3}\b'}      # a place may go by a number
      - {question: '^whom? .*\b(?:call|ring|phone|text|contact)\b', answer: '^[\d +()-]{3,}$'}
      - &bare_hour
        kind: date
        answer: '(?:^|\bat )(?:1?\d|2[0-4]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?:$|[.!](?!\d))'
        sentence: '\bat\b'
        feature: proof.links
        above: 0.7
    examples:
      - {question: 'When does the tank overflow?', answer: if the valve sticks, text: The tank overflows if the valve sticks., label: VALIDATED, fires: false}
      - {question: 'When is a fee due?', answer: for loans of over two weeks, text: A fee is due for loans of over two weeks., label: VALIDATED, fires: false}
      - {question: 'When did Anna sing?', answer: Leeds, text: Anna sang in Leeds., label: REJECTED}
      - {question: 'What is the capital of Peru?', answer: '1535', text: The capital of Peru dates from 1535., label: REJECTED}
      - {question: 'What is the port of the server?', answer: '8080', text: The port of the server is 8080., label: VALIDATED, fires: false}
  - id: negated-in-text
    unless: [&within {sentence: '@barred_beyond', answer: '^(?!.*@beyond).*@numeral'}]
  - {id: denied, unless: [*within, {answer: '\w but not \w', feature: missing.answer, below: 0.5}]}
  - {id: only-entertained, unless: {answer: '\w or \w', sentence: '\beither\b'}}
  - id: past-the-limit
    when: {sentence: '@barred_beyond', answer: '^@beyond', statement: false}
    unless: {question: '(?:\b(?:not|cannot|never)|n''t)\b|@ruled_out|\btoo\b'}
    then: learn
    finding: unsupported
    say: 'the text rules that out: "{words}"'
    examples:
      - {question: 'How many pills can I take a day?', answer: more than six, text: Do not take more than six pills in 24 hours., label: REJECTED}
      - {question: 'How much can a bag weigh?', answer: 23 kg, text: A bag must not weigh more than 23 kg., label: VALIDATED, fires: false}
  - id: no-kind
    unless: {kind: number, answer: '^(?:only |just )?(?:once|twice|one)\b'}
    examples: {question: 'How many guests came?', answer: the cook, text: Nine guests came with the cook., label: REJECTED}
  - id: bare-hour                     # the network has taken it for a mere number
    when: *bare_hour
    then: learn
    finding: supported
    say: the text gives this number as a time of day
    examples:
      - {question: 'When does the ferry leave?', answer: six, text: The ferry leaves at six with 12 cars., label: VALIDATED}
      - {question: 'When does the ferry leave?', answer: '12', text: The ferry leaves at six with 12 cars., label: REJECTED, fires: false}
  - id: time-for-a-reason
    when: {kind: reason, answer: '^(?:in |on )?(?:the )?(?:@year|\S+ century)$'}
    then: learn
    finding: unsupported
    say: the question asks for a reason; the answer is a date
    examples: {question: 'Why did the mill close?', answer: '1921', text: The mill closed in 1921., label: REJECTED}
  - id: place-for-a-reason
    when: {kind: reason, answer_kind: place, answer: '^(?:in|at|near)(?: the)?(?: (?-i:\p{Lu})\S*)+$'}
    then: learn
    finding: unsupported
    say: the question asks for a reason; the answer is a place
    examples: {question: 'Why did the mill close?', answer: in Leeds, text: The mill closed in Leeds after a flood., label: REJECTED}
  - id: other-period                  # the text gives the bare sum, and its period in another word
    when:
      - sentence: '\b(?:(?:hour|dai|night|week|month|quarter|year|annual)ly|annual|p\.a|pcm)\b'
      - any:
        - {hypothesis: '@counted_by hour', sentence: '^(?!.*hour)'}
        - {hypothesis: '@counted_by day', sentence: '^(?!.*(?:day|daily|night|hour))'}
        - {hypothesis: '@counted_by week', sentence: '^(?!.*week)'}
        - {hypothesis: '@counted_by month', sentence: '^(?!.*(?:month|pcm))'}
        - {hypothesis: '@counted_by (?:year|annum)', sentence: '^(?!.*(?:year|annu|p\.a))'}
    unless: {sentence: '@counted_by @period'}
    then: learn
    finding: unsupported
    say: 'the text has another period: "{words}"'
    examples:
      - {question: 'How much is the rent?', answer: £700 a week, text: The monthly rent is £700., label: REJECTED}
      - {question: 'How much is the rent?', answer: £700 a month, text: The monthly rent is £700., label: VALIDATED, fires: false}
  - id: turns-skipped
    when:
      - sentence: &some_turns '\b(?:every (?:other|second|third)|alternate) (?:@period|@weekday)s?\b'
      - answer: &every_turn '\b(?:every|each) (?:@period\b(?! (?:@period|@weekday))|@weekday)|\b(?:hour|dai|night|week|month|year|annual)ly\b'
    unless: [{answer: *some_turns}, {sentence: *every_turn}]
    then: learn
    finding: unsupported
    say: 'the text says "{words}"'
    examples:
      - {question: 'How often is the hall cleaned?', answer: every Friday, text: The hall is cleaned every other Friday., label: REJECTED}
      - {question: 'How often is the hall cleaned?', answer: every Friday, text: 'The hall is cleaned every Friday, and the yard every other week.', label: VALIDATED, fires: false}
  - id: widened
    when: {hypothesis: '\b(?:any|all|every|each) (?<thing>\w+?)s?\b', sentence: '\b(?:first|last|second|some|most|certain|few) (?<thing>\w+?)s?\b'}
    unless: [{sentence: '\b(?:any|all|every|each) (?<thing>\w+?)s?\b'}, {says: 'no'}]
    then: learn
    finding: unsupported
    say: 'the text does not say it of every {thing}'
    examples:
      - {question: '', answer: Every lesson is free., text: Your first lesson is free., label: REJECTED}
      - {question: '', answer: Pupils may retake any test within a week., text: Pupils may retake their last test within a week., label: REJECTED}
      - {question: '', answer: The warranty covers damage to all parts., text: The warranty covers damage to some parts., label: REJECTED}
  - id: not-of-the-category
    when: {feature: kind.other_instance}
    then: learn
    finding: unsupported
    say: 'the question''s "{asked}" fits {stated}, not the answer'
    examples:
      - {question: 'Which bird does the zoo keep?', answer: a lion, text: The zoo keeps a lion and an eagle., label: REJECTED}
      - {question: 'Which bird does the zoo keep?', answer: an eagle, text: The zoo keeps a lion and an eagle., label: VALIDATED, fires: false}
  - id: another-quality
    unless: [{hypothesis: '^@question_word'}, {question: '\bhow\b'}, {question: '(?:max|min)imum', sentence: '@beyond|up to|at least'}, {feature: denied.refuted}]
    examples: {question: 'When did Ruth become famous?', answer: '1950', text: Ruth became a nurse in 1950., label: REJECTED}
