# yaml-language-server: $schema=../rules.schema.json
#
# Spanish answers in sentences, and questions that are answered sí or no.

replies:
  citations: {en palabras: '\b(?:pasaje|documento|fuente)s? (?<cited>\d\d?)(?:(?:,| y) (?<cited>\d\d?))*\b'}
  fillers:                          # removed from each sentence, in this order
    greeting: |
      ^¡?(?:
        hola|buen(?:os días|as tardes|as noches)|claro|por supuesto|desde luego|con (?:mucho )?gusto
        |(?:muchas )?gracias(?: por (?<rest>[^,.!]*))?|(?:qué )?(?:buena|excelente) pregunta|bueno|vale
      )[,.!:]+ ?
    farewell: '^[¡¿]?(?:espero (?:que|haber)|no dudes?|avísame|si (?:necesitas?|tienes?|quieres?) |hay algo más|te gustaría)(?<rest>.*)'
    list of sources: '^(?:fuentes?|referencias?):.*'
    lead-in: '^(?:aquí (?:tienes?|están?)|estos son|estas son|a continuación)\b(?<rest>.*:)$|\b(?:l[oa]s? )?siguientes?\b(?=[^:]*:$)'
    connective: '^(?:sin embargo|además|asimismo|por (?:lo )?tanto|en resumen|en conclusión|de hecho|por ejemplo|finalmente),[ ]'
    attribution: |
      ,?[ ]?\b(?:según|de acuerdo con|con base en|basándo[ms]e en|como se (?:indica|menciona|dice) en)
      [ ](?:el|la|los|las) (?:contexto|texto|pasajes?|documentos?|fuentes?|información|artículo)
      (?: (?:proporcionad|dad|facilitad)[oa]s?|(?:,| y)? \d\d?\b(?![.,]\d))*+\b(?! de)(?:[,:](?= ))?|[ ]?\((?:pasaje|documento|fuente) \d\d?\)
    report: '^el (?:contexto|texto|pasaje|documento)(?: \d\d?)? (?:dice|indica|menciona|afirma|señala) que[ ]'
    echo: '(?<=^¡?(?:s[ií]|no)), (?:no )?(?:lo (?:es|son|fue|era|hizo|está)|así es)(?=[.!]?$)'
    preamble: '^\s*(?:la respuesta (?:correcta )?es:?|respuesta:|cabe (?:destacar|señalar) que|creo que)[ ]'
  abstentions:
    - |
      ^(?:(?:lo siento|lamentablemente|desafortunadamente),? (?:pero )?)?
      no (?:(?:lo )?sé\b|lo se\b|tengo (?:\w+ )?(?:información|idea|datos)|estoy segur[oa]|dispongo de|encuentro
      |(?:se )?pued[eo] (?:responder|determinar|saber|decir|encontrar)|hay (?:suficiente )?información)
    - '\b(?:contexto|texto|pasajes?|documentos?)(?: \w+d[oa]s?)? no (?:lo )?(?:dice|menciona|indica|especifica|contiene|proporciona)'
    - '^(?:desconocido|ni idea|se desconoce|sin respuesta|no se (?:menciona|especifica|indica)(?: en .*)?)[.!]?$'
  facts: {nombre u oración: '(?-i:(?<=\p{Ll} )\p{Lu}\w++)|\b(?:porque|aunque|gratis|gratuit[oa]|nuestr[oa]s?)\b'}
  affirmation: {words: ['¡?s[ií]', cierto, correcto, así es, verdadero]}
  denial: {words: ['¡?no', falso, en absoluto]}
  pronouns:
    él: {words: {word: [él, ella], relation: nsubj}}
    ellos: {words: {word: [ellos, ellas], relation: nsubj}}

patterns:
  - id: yes-or-no-in-a-message
    yes_or_no: true
    match: '.*(?:\w{4}|\d)[.!] (?<question>[^?]+)(?:\? .*)?|(?<question>[^?]+)\? .*'
    say: '{question|rewrite}'
    examples: {question: 'Tengo 70 años. ¿El museo es gratis?', answer: sí, hypothesis: El museo es gratis.}
  - id: yes-or-no-inverted
    yes_or_no: true
    match: |
      (?!.*@wh|es (?:cierto|verdad) )(?<verb>(?:<verb>|\w+ó)(?: <participle>)?)[ ]
      (?|(?<subject>(?=@definite)@noun_phrase)(?<rest> (?:@article|por|al?)\b.+)|(?<subject><name>)(?<rest> <name>))
    say: '{subject} {verb|lower} {rest}'
    examples:
      - {question: '¿Pintó Goya el retrato?', answer: sí, hypothesis: Goya pintó el retrato.}
  - id: yes-or-no                     # Spanish may leave the verb first
    yes_or_no: true
    match: '(?:es (?:cierto|verdad) que )?(?<statement>(?!.*@wh).+)'
    say: '{statement}'
    examples:
      - {question: '¿Es cierto que Goya nació en Aragón?', answer: sí, hypothesis: Goya nació en Aragón.}
    counter_examples: ['¿Dónde nació Goya?']

passages:
  cells:
    lacks: {value: '^(?:no|false|[✗✘❌✕×])$', holds: false, say: '{row} no tiene {column}.'}
    has: {value: '^(?:sí|si|true|[✓✔✅☑])$', holds: true, say: '{row} tiene {column}.'}
  abbreviations: ['\p{Lu}\p{Ll}?', '(?:\p{L}\.)+\p{L}', Sra, Dra, Uds, EE, pág, aprox, núm, s, a, d]
