# yaml-language-server: $schema=../rules.schema.json
#
# Commands, questions whose question word stands where the answer will, and choices. They are tried last.

patterns:
  - id: name
    match: |
      (?:name|give|identify|list|state|tell me) @subject_head
      (?<subject>(?:<determiner>|one\b|@numeral|<adjective>).+)
    say: '{answer} is {subject}'
    examples:
      - question: Name a moon of Mars.
        answer: Phobos
        hypothesis: Phobos is a moon of Mars.

  - id: how-many-in-place
    match: '(?<before>.+?) how (?:many|much|long|far|old|often)\b(?= @head_noun)?(?<after>.*)'
    say: '{before} {answer+after|once}'
    expects: number
    examples:
      - question: The tower has how many floors?
        answer: twelve
        hypothesis: The tower has twelve floors.

  - id: who-in-place
    match: '(?<before>.+?) (?:whom?(?=$| @preposition)|whom)(?<after>.*)'
    say: '{before+answer|one_preposition} {after}'
    expects: person
    examples:
      - question: The palace was designed by whom?
        answer: Bernini
        hypothesis: The palace was designed by Bernini.

  - id: whose-in-place
    match: '(?<before>.+ @preposition) whose (?<after>.+)'
    say: '{before} {answer|possessive} {after}'
    expects: person
    examples:
      - question: The town grew under whose rule?
        answer: Louis XIV
        hypothesis: The town grew under Louis XIV's rule.

  - id: what-in-place
    match: |
      (?|
        (?<before>.+ to) do what
        |(?<before>.+) what
        |(?<before>.+[^,]) which(?! @auxiliary)
        |(?<before>.+ @preposition) (?:where|when)$
      )\b(?= @head_noun)?(?: @sort)?(?: (?:<premodifier>[ -])*<noun>)?(?<after>.*)
    say: '{before+answer|one_preposition|with_noun:focus} {after}'
    examples:
      - question: The Nile flows into which sea?
        answer: the Mediterranean
        hypothesis: The Nile flows into the Mediterranean.

  - id: when-in-place
    match: '(?<before>.+?)(?: in| on)? (?<!@preposition )when'
    say: '{before} {answer|time}'
    expects: date
    examples:
      - question: The mine closed when?
        answer: '1984'
        hypothesis: The mine closed in 1984.

  - id: where-in-place
    match: '(?<before>.+?)(?: in| at)? (?<!@preposition )where'
    say: '{before} {answer|place}'
    expects: place
    examples:
      - question: The treaty was signed where?
        answer: Utrecht
        hypothesis: The treaty was signed in Utrecht.

  - id: either-or
    match: '@clause(?<before>.*?) \S+ or \S+(?<after>.*)'
    say: '@clause {before} {answer} {after}'
    examples:
      - question: Did the price go up or down?
        answer: down
        hypothesis: The price went down.
