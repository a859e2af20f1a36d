# yaml-language-server: $schema=../rules.schema.json
#
# Spanish questions with qué, cuál and quién, commands, and question words in place.

patterns:
  - id: qué-dimensión
    match: '(?|qué (?<focus>@dimension) tiene|cuál es la (?<focus>@dimension) de) (?<subject>.+)'
    say: '{subject} tiene {answer} de {focus}'
    examples:
      - {question: '¿Cuál es la altura de la torre?', answer: 97 metros, hypothesis: La torre tiene 97 metros de altura.}

  - id: quién-es
    match: 'quién(?:es)? (?<be>@ser) (?!<participle>)(?<subject>(?:@article|<determiner>|<name>).*)'
    say: '{subject} {be} {answer}'
    expects: person
    examples:
      - question: ¿Quién fue el autor del Quijote?
        answer: Cervantes
        hypothesis: El autor del Quijote fue Cervantes.

  - id: quién
    match: 'quién(?:es)?(?<rest>[ ,].+)'
    say: '{answer} {rest}'
    expects: person
    examples:
      - question: ¿Quién pintó el Guernica?
        answer: Picasso
        hypothesis: Picasso pintó el Guernica.
      - question: quienes la construyeron
        answer: los romanos
        hypothesis: Los romanos la construyeron.

  - id: cuál-es
    match: '(?:cuál(?:es)?|qué) (?<be>@ser) (?!<participle>|@preposition)@subject_head(?<subject>.+)'
    say: '{subject} {be} {answer}'
    examples:
      - question: ¿Cuál es la capital de Perú?
        answer: Lima
        hypothesis: La capital de Perú es Lima.
        expects: city
      - question: ¿Qué es un quásar?
        answer: un núcleo galáctico muy luminoso
        hypothesis: Un quásar es un núcleo galáctico muy luminoso.

  - id: qué-hizo
    match: 'qué (?:hace|hacen|hizo|hicieron|hacían?) (?=@definite)(?<subject>@noun_phrase)(?<rest>.*)'
    say: '{subject} {answer} {rest}'
    expects: action
    examples:
      - question: ¿Qué hizo Cortés en Veracruz?
        answer: hundió sus naves
        hypothesis: Cortés hundió sus naves en Veracruz.

  - id: qué-causa                     # with these verbs, what follows is the object
    match: 'qué (?<rest>(?:caus|provoc|origin|ocasion|desencaden|cur|evit)[aó] .+)'
    say: '{answer} {rest}'
    examples:
      - {question: '¿Qué causa la marea?', answer: la Luna, hypothesis: La Luna causa la marea.}

  - id: qué-agente                    # a country or a firm buys, and is seldom bought
    match: 'qué (?<focus>país|nación|empresa|compañía|equipo) (?<rest>(?:compr|vend|adquir|invad|gan|fund|lanz|fabric)i?[aeó] .+)'
    say: '{answer} {rest}'
    examples:
      - {question: '¿Qué país compró Luisiana?', answer: Estados Unidos, hypothesis: Estados Unidos compró Luisiana.}

  # Unless a subject seems to follow the verb, the next pattern takes the answer for the subject.
  - id: qué-objeto
    match: |
      (?:
        @which @subject_follows
        |(?=qué (?:(?:@sort |<premodifier> )*<object>|@finite_verb@after_verb <name>))@which[ ]
        (?!@ser|se )(?=@finite_verb@after_verb @definite)
      )@inverted@rest
    say: '{subject} {verb} {answer} {rest} {tail}'
    examples:
      - question: ¿Qué instrumento tocaba Pau Casals?
        answer: el violonchelo
        hypothesis: Pau Casals tocaba el violonchelo.
      - question: ¿Qué le regaló Francia a Estados Unidos?
        answer: una estatua
        hypothesis: Francia le regaló una estatua a Estados Unidos.

  - id: qué-sujeto
    match: '(?:@which|qué (?<focus>\w+)) (?<rest>.+)'
    say: '{answer} {rest}'
    examples:
      - question: ¿Qué río pasa por Zaragoza?
        answer: el Ebro
        hypothesis: El Ebro pasa por Zaragoza.
        expects: place
      - question: ¿Cuál de los planetas está más cerca del Sol?
        answer: Mercurio
        hypothesis: Mercurio está más cerca del Sol.

  - id: frase-inicial
    match: '(?<lead>.+?[,:;]) (?<question>(?:@preposition )?@wh.+)'
    say: '{lead} {question|rewrite}'
    examples:
      - question: Tras el incendio, ¿dónde se reunió la corte?
        answer: Toledo
        hypothesis: Tras el incendio, la corte se reunió en Toledo.
        expects: place
      - question: Cuando acabó la guerra, ¿quien gobernaba?
        answer: la reina
        hypothesis: Cuando acabó la guerra, la reina gobernaba.

  - id: nombre
    match: |
      (?:
        (?:diga|di|dime|indique|indica|dé|da) el nombre de|nombr[ae]|mencion[ae]|cit[ae]|indi(?:que|ca)
        |diga|dime|enumer[ae]
      ) @subject_head(?<subject>(?!.*@wh).+)
    say: '{answer} es {subject}'
    examples:
      - question: Nombre una luna de Marte.
        answer: Fobos
        hypothesis: Fobos es una luna de Marte.

  # The question word stands where the answer will.
  - id: cuánto-en-su-sitio
    match: '(?<before>.+?),? cuánt[oa]s?\b(?=(?: @head_noun)?)(?<after>.*)'
    say: '{before} {answer+after|once}'
    expects: amount
    examples:
      - question: ¿La torre tiene cuántos pisos?
        answer: doce
        hypothesis: La torre tiene doce pisos.

  - id: quién-en-su-sitio
    match: '(?<before>.+?),? quién(?:es)?\b(?<after>.*)'
    say: '{before+answer|contract} {after}'
    expects: person
    examples:
      - question: ¿El parque fue diseñado por quién?
        answer: Gaudí
        hypothesis: El parque fue diseñado por Gaudí.

  - id: cuándo-en-su-sitio
    match: '(?<before>.+?),? cuándo\b(?<after>.*)'
    say: '{before} {answer|time} {after}'
    expects: date
    examples:
      - question: ¿La mina cerró cuándo?
        answer: '1984'
        hypothesis: La mina cerró en 1984.

  - id: qué-en-su-sitio
    match: '(?<before>.+?),? @wh(?=(?: @head_noun)?)(?: @sort)?(?: (?:<premodifier> )*<common_noun>)?(?<after>.*)'
    say: '{before+answer|contract} {after}'
    examples:
      - question: ¿El Nilo desemboca en qué mar?
        answer: el Mediterráneo
        hypothesis: El Nilo desemboca en el Mediterráneo.
        expects: place
