# yaml-language-server: $schema=../rules.schema.json
#
# Spanish questions that ask when, where, why, how or how many, or that open with a preposition.

# The first pattern that matches the whole question wins.
patterns:
  - id: cuándo
    match: '@roughly(?:cuándo) @clause@rest'
    say: '@clause {answer|time|uncapitalise} {tail}'
    expects: date
    examples:
      - question: ¿Cuándo descubrió Fleming la penicilina?
        answer: '1928'
        hypothesis: Fleming descubrió la penicilina en 1928.
      - question: cuando se fundo la ciudad
        answer: 18 de enero de 1535
        hypothesis: La ciudad se fundo el 18 de enero de 1535.
    counter_examples: ['Cuando acabó la guerra, ¿quién gobernaba?']

  - id: dónde
    match: 'dónde @clause@rest'
    say: '@clause {answer|place|uncapitalise} {tail}'
    expects: place
    examples:
      - question: ¿Dónde nació Picasso?
        answer: Málaga
        hypothesis: Picasso nació en Málaga.

  - id: preposición-dónde
    match: '(?<preposition>@preposition) ?dónde @clause@rest|(?<preposition>a)dónde @clause@rest'
    say: '@clause @with_preposition {tail}'
    expects: place
    examples:
      - question: ¿De dónde procede la vainilla?
        answer: México
        hypothesis: La vainilla procede de México.
      - question: ¿Adónde viajó Darwin en 1835?
        answer: las Galápagos
        hypothesis: Darwin viajó en 1835 a las Galápagos.

  - id: por-qué
    match: 'por qué(?: razón| razones| motivos?)? (?!<common_noun>)@clause@rest'
    say: '@clause {tail} {answer|cause|uncapitalise}'
    expects: reason
    examples:
      - question: ¿Por qué se hundió el barco?
        answer: una tormenta
        hypothesis: El barco se hundió por una tormenta.
      - question: ¿Por qué los marineros no volvieron?
        answer: tenían miedo
        hypothesis: Los marineros no volvieron porque tenían miedo.
    counter_examples: ['¿Por qué ciudad pasa el Tajo?']

  - id: cómo-se-llama
    match: |
      (?:cómo|(?:con )?qué nombre) (?<verb>
        
        (?=.{0,20}\b(?:llam|denomin|conoc|refer|refier|defin|describ|titul|apod|(?:re)?bautiz|recib))
        @any_verb@after_verb
      ) (?:(?<to>a) )?(?:(?=\S+ @quantity_noun)|@subject_head)(?<subject>.+)
    say: '{to} {subject} {verb} {answer}'
    examples:
      - question: ¿Cómo se llama el río de Sevilla?
        answer: Guadalquivir
        hypothesis: El río de Sevilla se llama Guadalquivir.
        expects: place

  - id: cómo-de
    match: '(?:cómo de|cuán|qué tan) (?<focus>\w+) @clause@rest'
    say: '@clause {answer} {tail}'
    examples:
      - question: ¿Cómo de profundo es el lago?
        answer: de 40 metros
        hypothesis: El lago es de 40 metros.
        expects: measure

  - id: cómo-es
    match: 'cómo (?<be>@ser) (?!<participle>)(?<subject>@definite.*)'
    say: '{subject} {be} {answer}'
    examples:
      - question: ¿Cómo es el clima de Galicia?
        answer: húmedo y templado
        hypothesis: El clima de Galicia es húmedo y templado.

  - id: cómo
    match: '(?:cómo|de qué (?:otr[oa] )?(?:manera|modo|forma)) @clause@rest'
    say: '@clause {answer|means|uncapitalise} {tail}'
    expects: manner
    examples:
      - question: ¿Cómo se transmite la malaria?
        answer: por los mosquitos
        hypothesis: La malaria se transmite por los mosquitos.

  - id: edad
    match: '(?:cuántos años|qué edad) (?=ten|tien|tuv)@clause@rest'
    say: '{subject} {verb} {answer|years} {rest} {tail}'
    expects: age
    examples:
      - question: ¿Cuántos años tenía Mozart cuando murió?
        answer: '35'
        hypothesis: Mozart tenía 35 años cuando murió.

  - id: cuánto-tiempo
    match: '@roughly(?:(?<preposition>@preposition) )?cuánto(?: tiempo|(?= (?:se )?(?:dur|tard))) @clause@rest'
    say: '{subject} {verb} {preposition|lower} {answer} {rest} {tail}'
    expects: duration
    examples:
      - question: ¿Cuánto tiempo duró el viaje?
        answer: tres años
        hypothesis: El viaje duró tres años.

  - id: cuántos-objeto
    match: |
      @how_many (?:
        @subject_follows
        |(?=
          @before_verb(?!<plural_verb>)<finite>@after_verb @definite
          |(?!se )@finite_verb@after_verb l[oa]s (?:<name>|\w+(?:ntes|ores|istas|[ae]nos|eses|eros)\b)
        )
      )@inverted@rest
    say: '{subject} {verb} {answer+counted|once} {rest} {tail}'
    expects: number
    examples:
      - question: ¿Cuántas sinfonías compuso Brahms?
        answer: cuatro
        hypothesis: Brahms compuso cuatro sinfonías.
      - question: ¿Cuántas cuerdas hay en un violín?
        answer: cuatro cuerdas
        hypothesis: Hay cuatro cuerdas en un violín.

  - id: cuántos-sujeto
    match: '@roughly(?:cuánt[oa]s)(?=(?: @head_noun)?)(?<counted> \S+)(?<rest>.*)'
    say: '{answer+counted|once} {rest}'
    expects: number
    examples:
      - question: ¿Cuántas personas viven en Quito?
        answer: dos millones
        hypothesis: Dos millones de personas viven en Quito.

  - id: cuánto-objeto
    match: '@how_much (?=@finite_verb@after_verb @noun_phrase)@inverted@rest'
    say: '{subject} {verb} {answer} {counted} {rest} {tail}'
    expects: amount
    examples:
      - question: ¿Cuánto mide el Teide?
        answer: 3715 metros
        hypothesis: El Teide mide 3715 metros.

  - id: cuánto-sujeto
    match: '@how_much(?<rest>.*)'
    say: '{answer} {counted} {rest}'
    expects: amount
    examples:
      - question: ¿Qué porcentaje de los vecinos votó en blanco?
        answer: el 4 %
        hypothesis: El 4 % de los vecinos votó en blanco.
        expects: percentage

  - id: preposición-cuánto
    match: '(?<preposition>@preposition) (?:@how_many|@how_much) @clause@rest'
    say: '@clause {preposition|lower} {answer+counted|once} {tail}'
    expects: amount
    examples:
      - question: ¿En cuántas provincias se divide Andalucía?
        answer: ocho
        hypothesis: Andalucía se divide en ocho provincias.

  - id: preposición-quién
    match: '(?<preposition>@preposition) quién(?:es)? @clause@rest'
    say: '@clause @with_preposition {tail}'
    expects: person
    examples:
      - question: ¿Con quién se casó Frida Kahlo?
        answer: Diego Rivera
        hypothesis: Frida Kahlo se casó con Diego Rivera.
      - question: ¿A quién se lo vendió el pintor?
        answer: el rey
        hypothesis: El pintor se lo vendió al rey.

  - id: preposición-cuándo
    match: '(?<preposition>@preposition) cuándo @clause@rest'
    say: '@clause @with_preposition {tail}'
    expects: date
    examples:
      - question: ¿Desde cuándo circula el euro?
        answer: '2002'
        hypothesis: El euro circula desde 2002.

  - id: preposición-qué
    match: '@roughly(?<preposition>@preposition) (?:@which|qué (?<focus>\w+)) @clause@rest'
    say: '@clause @with_preposition {tail}'
    examples:
      - question: ¿En qué año llegó Colón a América?
        answer: en 1492
        hypothesis: Colón llegó a América en 1492.
        expects: year
      - question: ¿A través de qué país fluye el Ebro?
        answer: España
        hypothesis: El Ebro fluye a través de España.
        expects: place
