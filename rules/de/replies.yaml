# yaml-language-server: $schema=../rules.schema.json
#
# German answers in sentences, and questions that are answered ja or nein.

replies:
  citations: {in Worten: '\b(?:passage|abschnitt|dokument|quelle)n? (?<cited>\d\d?)(?:(?:,| und) (?<cited>\d\d?))*\b'}
  fillers:                          # removed from each sentence, in this order
    greeting: |
      ^(?:
        hallo|guten (?:tag|morgen|abend)|gerne?|sehr gerne?|natürlich|selbstverständlich|klar
        |(?:vielen )?danke?(?: für (?<rest>[^,.!]*))?|(?:eine )?gute frage
      )[,.!:]+ ?
    farewell: '^(?:ich hoffe|lass(?:en sie)? (?:es )?mich wissen|(?:wenn|falls) (?:du|sie) (?:noch|weitere)|gibt es noch)(?<rest>.*)'
    list of sources: '^(?:quellen?|literatur):.*'
    lead-in: '^hier (?:ist|sind)\b(?<rest>.*:)$|\b(?:folgende[nrs]?|wie folgt)\b(?=[^:]*:$)'
    attribution: |
      ,?[ ]?\b(?:
        (?:laut|gemäß|nach|basierend auf) (?:de[mnrs] )?(?:(?:gegebenen|bereitgestellten|vorliegenden) )?
        (?:kontexte?s?|texte?s?|dokuments?|dokumenten|quellen?|informationen|passagen?|abschnitt(?= \d))(?:(?:,| und)? \d\d?\b(?![.,]\d))*+
        |de[mnr] (?:kontext|text|dokument|quellen?) zufolge
      )\b(?:[,:](?= ))?|[ ]?\((?:passage|dokument|quelle) \d\d?\)
    echo: '(?<=^(?:ja|nein)), (?:das )?(?:ist|sind|war|hat|tut|kann|stimmt)(?: (?:er|sie|es))?(?: nicht)?(?=[.!]?$)'
    cleft: '^(?:das|es) (?:war|ist|waren|sind) (?=(?:im Jahr |in |am )?(?-i:[\p{Lu}\d])\S*(?: (?-i:[\p{Lu}\d])\S*){0,3}$)'
    preamble: '^\s*(?:die (?:richtige )?antwort (?:ist|lautet):?|antwort:)[ ]'
  abstentions:
    - |
      ^(?:(?:es )?tut mir leid|leider|entschuldigung)?,?[ ]?(?:aber )?(?:das |dazu |darüber )?
      (?:ich (?:weiß|weiss|kann|habe|bin|finde)|(?:weiß|weiss|kann|habe|finde) ich)\b.*\b(?:nicht|keine[n]?)\b
    - '\b(?:kontext|text|dokument)e? (?:enthält|enthalten|nennt|sagt|erwähnt|gibt|macht|liefert)\b.{0,150}\b(?:nichts?|keine[n]?)\b'
    - '\b(?:im|aus dem) (?:kontext|text|dokument) nicht\b|\bnicht (?:im|aus dem) (?:kontext|text|dokument)\b'
    - '^(?:unbekannt|keine (?:ahnung|angabe|antwort|informationen?))[.!]?$'
  facts: {Nebensatz oder Angebot: '\b(?:weil|obwohl|kostenlos\w*|gratis|unser\w*)\b'}
  affirmation: {words: [ja, jawohl, richtig, '(?:das )?stimmt']}
  denial: {words: [nein, falsch, keineswegs]}
  light:
    - {pos: [DET, CCONJ], unless: {lemma: [kein, weder, oder]}}
    - {lemma: [sein, werden, haben]}
    - {word: [in, im, am, an, von, vom, zu, zum, zur, jahr, jahre, viel, viele, es, sich]}
  asking: [{tag: [PWS, PWAT, PWAV]}]
  pronouns:
    er: {words: {word: [er, ihn], tag: PPER}}
    sie: {words: {word: sie, tag: PPER}}
    es: {words: {word: es, relation: [sb, oa]}}
  empty_pronouns: ['es (?:gibt|gab|regnet|scheint|handelt)\b']

patterns:
  - id: yes-or-no-in-a-message
    yes_or_no: true
    match: '.*(?:\w{4}|\d)[.!] (?<question>\w+ (?:ich|wir|er|sie|es|man|d(?:er|ie|as)|m?ein\w*) [^?]+)(?:\? .*)?|(?<question>[^?]+)\? .*'
    say: '{question|rewrite}'
    examples: {question: 'Ich bin 70. Ist die Fahrt kostenlos?', answer: ja, hypothesis: Die Fahrt ist kostenlos.}
  - id: yes-or-no-two-names
    yes_or_no: true
    match: '(?<verb>hat|hatte) (?<subject>@noun)(?<rest> @noun (?:be|ver|er|ent|über|ge)\w+)'
    say: '{subject} {verb|lower} {rest}'
    examples:
      - {question: 'Hat Cook Tahiti besucht?', answer: ja, hypothesis: Cook hat Tahiti besucht.}
  - id: yes-or-no-passive
    yes_or_no: true
    match: '(?<verb>wurden?|wird|werden) (?<subject>@simple_phrase)(?<rest> von @simple_phrase <non_finite>)'
    say: '{subject} {verb|lower} {rest}'
    examples:
      - {question: 'Wurde die Oper von Semper entworfen?', answer: ja, hypothesis: Die Oper wurde von Semper entworfen.}
  - id: yes-or-no
    yes_or_no: true
    match: '(?!@wh)(?<verb>\S+) (?<subject>@noun_phrase|\S+)(?<rest>(?:[ ,].*)?)'
    say: '{subject} {verb|lower} {rest}'
    examples:
      - {question: 'Liegt Bonn am Rhein?', answer: ja, hypothesis: Bonn liegt am Rhein.}
    counter_examples: ['Wo liegt Bonn?']

passages:
  cells:
    lacks: {value: '^(?:nein|false|[✗✘❌✕×])$', holds: false, say: '{row} hat kein {column}.'}
    has: {value: '^(?:ja|true|[✓✔✅☑])$', holds: true, say: '{row} hat {column}.'}
  abbreviations: ['\p{Lu}\p{Ll}?', '(?:\p{L}\.)+\p{L}', '\d{1,2}', '[IVX]+', Prof, Mio, Mrd, bzw, ca, vgl, usw, z, d, u, v, n, sog]
