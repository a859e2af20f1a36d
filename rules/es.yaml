# yaml-language-server: $schema=rules.schema.json
#
# Spanish. docs/rule-language.md explains this file, and docs/keys.md lists every key.
# After an edit, `ave test es.yaml` runs the examples and `ave compare` shows what changed.
version: 1
language: es
parser: es_core_news_md             # Universal Dependencies; entities PER, LOC, ORG and MISC
stemmer: spanish
corpus: ../examples/es.xml          # used when a command names none

# Corrections to the parser. A term of several words is kept whole.
lexicon:
  al: {lemma: a}
  del: {lemma: de}
  a través de: {pos: ADP}
  a pesar de: {pos: ADP}
  a partir de: {pos: ADP}
  sin embargo: {pos: CCONJ}

# In a pattern, <noun> matches one word of the class "noun". Constructions use classes too.
classes:
  noun: {pos: [NOUN, PROPN]}
  common_noun: {pos: NOUN, regex: '\p{Ll}+'}
  name: [{pos: PROPN}, {regex: '\p{Lu}.*'}]
  determiner: {pos: DET}
  premodifier: {pos: [ADJ, NUM, DET]}
  adverb: {pos: ADV, unless: {word: [más, menos, tan, muy]}}
  finite:
    - {morphology: VerbForm=Fin, regex: '\p{Ll}+'}
    - {regex: '\p{Ll}{2,}(?:ó|aron|ieron)'}           # the tagger misses some past tenses
  verb: {pos: [VERB, AUX]}
  non_verb: {unless: {pos: [VERB, AUX]}}
  plural_verb: {pos: [VERB, AUX], morphology: Number=Plur}
  infinitive: {morphology: VerbForm=Inf}
  non_finite: {morphology: [VerbForm=Inf, VerbForm=Part, VerbForm=Ger]}
  participle: {morphology: VerbForm=Part}
  subject: {relation: nsubj}
  object: {relation: obj}
  naming_verb: {lemma: [llamar, llamado, denominar, denominado, conocer, conocido, apodar, apodado, titular, titulado, considerar, considerado, nombrar, bautizar, rebautizar]}
  relative: {word: [que, quien, quienes, cual, cuales]}
  por: {word: por}
  de: {lemma: de}
  ser: {lemma: ser}
  passive_marker: [{lemma: ser}, {relation: [cop, 'expl:pass']}]

# In any regex, @ser stands for (?:es|son|...).
terms:
  ser: '(?:es|son|era|eran|fue|fueron|ser[aáií]a?n?|(?:han?|hab[ií]an?) sido|(?:pueden?|podr[ií]an?|suelen?|deben?) ser)\b'
  haber: '(?:hay|hab[ií]a|hubo|habr[aá])\b'
  clitic: '(?:me|te|se|nos|os|les?|l[oa]s?)\b'
  article: '(?:el|la|los|las|un|una|unos|unas)\b'
  simple_preposition: '(?:al?|ante|bajo|con|contra|del?|desde|durante|en|entre|hacia|hasta|mediante|para|por|seg[uú]n|sin|sobre|tras)\b'
  preposition: >-
    (?:(?:a trav[eé]s|a partir|a causa|a cambio|a favor|a lo largo|en contra|en lugar|por medio|por encima|por debajo|antes|despu[eé]s|dentro|fuera|cerca|alrededor|acerca|adem[aá]s|encima|debajo|detr[aá]s) del?|(?:debido|gracias|junto|frente|enfrente|con respecto|respecto|en torno) al?|junto con|de acuerdo con|como|@simple_preposition)\b
  subordinator: '(?:si|cuando|mientras|aunque|porque|donde|seg[uú]n|tras|(?:antes|despu[eé]s) de|(?:para|ya|hasta) que|(?:para|al) \w*(?:ar|er|ir)(?:se|l[aeo]s?)?)\b'
  # The filter "accents" has put back any accent that was left off these.
  wh: '\b(?:qué|cuál(?:es)?|quién(?:es)?|cuánt[oa]s?|cuán|cuándo|a?dónde|cómo)\b'
  # A question word without its accent, up to the stressed vowel.
  bare_wh: '(?:que\b|quie(?=n(?:es)?\b)|cua(?=(?:l|les|nt[oa]s?|n|ndo)\b)|a?do(?=nde\b)|co(?=mo\b(?! qu[eé]\b)))'
  roughly: '(?:(?:aproximadamente|exactamente|más o menos|alrededor de|unos|unas),? )?'
  sort: '(?:tipo|clase|forma|especie|g[eé]nero|variedad|categor[ií]a|estilo)s? de'
  month: '\b(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre)\b'
  weekday: '\b(?:lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo)\b'
  year: '(?<![\d,.$£€]|\d )\b(?:1\d{3}|20\d\d)\b(?![,.]\d)|\b\d+ [ad]\. ?(?:de )?c\b'
  number_word: >-
    \b(?:cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w+|veinte|veinti\w+|treinta|(?:cuar|cincu|ses|set|och|nov)enta|cien|\w*cient[oa]s?|quinient[oa]s|mil|miles|\w+ill[oó]n(?:es)?|(?:doc|dec|cent)enas?|mitad|doble|triple)\b
  numeral: '\d[\d,.]*|[½¼¾]|@number_word'
  time_unit: '(?:segundos?|minutos?|horas?|d[ií]as?|semanas?|mes(?:es)?|años?|d[eé]cadas?|siglos?|milenios?)\b'
  quantity_noun: '(?:n[uú]mero|cantidad|cifra|tasa|precio|edad|distancia|temperatura|velocidad|poblaci[oó]n|año|d[ií]a)'
  few_words: '^(?:\S+ ){0,5}\S*?'

  # The verb with all that clings to it: "no se lo pudo vender", "tuvo lugar".
  before_verb: '(?:(?:no|ya|nunca|también|\w+mente) )*(?:@clitic ){0,2}'
  idiom: 'lugar|su origen|parte|a cabo|en cuenta|por primera vez|a menudo'
  after_verb: '(?: (?:(?:(?:a|de|que) (?=<infinitive>))?<non_finite>|(?!@preposition)<adverb>|@idiom)(?![^ ,]))*+'
  finite_verb: '@before_verb(?:<finite>|@ser|@haber)(?![^ ,])'
  # Where only a verb can stand, a word is taken for one whatever its tag.
  any_verb: '@before_verb(?!@article|@preposition)(?-i:\p{Ll}+)(?![^ ,])'

  # A noun phrase goes on through "de" and "y", and to the end of a relative clause.
  phrase_end: '@preposition|@subordinator|@article|sus?\b|que\b|<adverb>|<infinitive>|@finite_verb'
  phrase_word: '(?!@phrase_end|@after_name(?:<common_noun>|<participle>))[^ ,]+'
  after_name: '(?<=(?-i:\p{Lu})\w+ )'
  joined_phrase: '(?: del?| y| e|,(?= <name> [ye] )) (?:(?:@article|<determiner>) )?[^ ,]+'
  attached_clause: ' (?!@after_name)(?:(?:@simple_preposition (?:@article )?)?que|(?<=[ai]d[oa]s? )(?:por|en|al?)) [^,]+'
  noun_phrase: '(?:(?:@article|<determiner>) )*(?!@phrase_end)[^ ,]+(?:@joined_phrase| @phrase_word)*+@attached_clause?'
  definite: '(?:el|la|los|las)\b|(?!@article)<determiner>|<name>'

  # The question phrase. Its head noun, captured as "focus", may say what kind of answer is wanted.
  head_noun: '(?=(?:@sort |de (?:@article )?)?(?:(?:otr[oa]s?|<premodifier>) )*(?<focus><noun>))?'
  subject_head: '(?=(?:@article (?:\w+ )?(?:nombres?|ejemplos?) del? )?(?:(?:@article|@sort|otr[oa]s?|un[oa] de|<premodifier>) )*(?<focus><noun>))?'
  up_to_verb: '(?: (?:que @finite_verb|(?!@finite_verb)\S+))*+'
  which: '(?:qué|cuál(?:es)?)(?=(?: @head_noun)?)@up_to_verb'
  how_many: '@roughly(?:cuánt[oa]s)(?=(?: @head_noun)?)(?<counted>@up_to_verb)'
  how_much: '@roughly(?:cuánt[oa](?: (?!@finite_verb)(?<focus><noun>))?|qué (?<focus>porcentaje|proporción|fracción|cantidad))(?<counted>@up_to_verb)'

  # A clause whose subject, if it has one, follows the verb, or stands before it as after "por qué".
  inverted: '(?<verb>@finite_verb@after_verb)(?:(?<!\b@haber) (?!<common_noun>)(?<subject>@noun_phrase))?'
  clause: >-
    (?>@inverted|(?<subject>(?:@article|<determiner>|<name>)@up_to_verb) (?<verb>@finite_verb@after_verb)|(?<verb>@any_verb@after_verb)(?: (?<subject>@noun_phrase))?)
  # What is left. A subordinate clause stays behind the answer.
  rest: '(?<rest>(?:[ ,].*?)??)(?<tail>(?:,? @subordinator.*)?)'
  # Signs that the phrase after the verb is the subject, so that the question asks for the object.
  subject_follows: >-
    (?=@finite_verb@after_verb (?=@definite)(?:(?:(?:@article|<premodifier>) )*<subject>|@noun_phrase (?:@article|que\b))|@before_verb@haber)

# In a template, @clause stands for the piece below. A group that did not match is empty.
phrases:
  clause: '{subject} {verb} {rest}'
  with_preposition: '{preposition+answer|one_preposition|contract|uncapitalise}'

# In a template, {answer|time} passes the answer through the filter "time".
filters:
  # These supply a preposition unless the answer brings its own.
  time:
    rules:
      - {match: '^(?:@preposition|@subordinator|hace\b|cada\b|hoy\b|ayer\b|poco\b)|\b(?:antes|después|tarde)\b', to: '\g<0>'}
      - {match: '^(?:el )?(?=\d\d? de @month|@weekday)', to: 'el '}
      - {match: '^(?=siglo|año|verano|otoño|invierno)', to: 'en el '}
      - {match: '^(?=década|primavera)', to: 'en la '}
      - {match: '^(?=principios|comienzos|mediados|finales|las \d)', to: 'a '}
      - {match: '^', to: 'en '}
  place:
    rules:
      - {match: '^@preposition', to: '\g<0>'}
      - {match: '^', to: 'en '}
  cause:
    rules:
      - {match: '^(?:porque|ya que|puesto que|@preposition)\b', to: '\g<0>'}
      - {match: '^(?=(?:no|se)\b|(?:\S+ )*?(?:@ser|@haber|\w+(?:ó|aron|ieron|aban?|ían)\b|(?:ten|quer|pod)ía\b))', to: 'porque '}
      - {match: '^', to: 'por '}
  means:
    rules:
      - {match: '^(?:@preposition|\w+(?:ndo|mente)\b|bien$|mal$)', to: '\g<0>'}
      - {match: '^', to: 'mediante '}
  # "en" and "en 1898" give "en 1898".
  one_preposition:
    rules: {match: '^(?:(@preposition) (?=\1l?\b)|en (?=@simple_preposition))'}
  contract:
    rules: {match: '\b(a|de) (?-i:el)\b', to: '\1l'}
  # For {answer+counted}: "seis patas" and "patas" give "seis patas".
  once:
    rules:
      - {match: '^(.*\b(\w{3,}?)(?:e?s)?\b.*?) \2(?:e?s)?\b', to: '\1'}
      - {match: '\b(mill[oó]n|millones|miles|cientos) (?!de\b)(?=\p{L})', to: '\1 de '}
  lower_article:
    rules:
      - {match: '^(?-i:L)(a|os|as) (?=(?-i:\p{Ll}))', to: 'l\1 '}
      - {match: '^(?-i:El) (?=(?-i:\p{Ll}))', to: 'el '}
      - {match: '^(?-i:Un)(a?) ', to: 'un\1 '}
  years:
    rules: {match: '^@numeral$', to: '\g<0> años'}

  # Puts back the accent (U+0301) of a question word. The rules go from the surest place to the least.
  accents:
    rules:
      - {match: '@wh', to: '\g<0>'}
      - {match: '¿(?:@preposition )?@bare_wh', to: "\\g<0>\u0301"}
      - {match: '^(?!.+¿|(?:cuando|como)\b.*, (?:@preposition )?@bare_wh)(?:@preposition )?@bare_wh', to: "\\g<0>\u0301"}
      - {match: '^(?!.+¿).*?, (?:@preposition )?@bare_wh', to: "\\g<0>\u0301"}
      - {match: '^.* @preposition @bare_wh', to: "\\g<0>\u0301"}
  inner_marks:
    rules: {match: '[¿?]'}
  outer_marks:
    rules: {match: '^(?:\.{2,}|[…,;: ])+|(?:\.{2,}|[…,;: ]|(?<=\w{4}|\d)\.)+$'}
  # "¿Qué es lo que mide?" asks the same as "¿Qué mide?".
  cleft:
    rules: {match: '\b(qué) (?:es|era|fue) lo que\b', to: '\1'}

  # One form for each number, so that "cuatro" matches "4".
  number:
    table: {
      cero: '0', dos: '2', tres: '3', cuatro: '4', cinco: '5', seis: '6', siete: '7', ocho: '8',
      nueve: '9', diez: '10', once: '11', doce: '12', trece: '13', catorce: '14', quince: '15',
      dieciseis: '16', diecisiete: '17', dieciocho: '18', diecinueve: '19', veinte: '20',
      treinta: '30', cuarenta: '40', cincuenta: '50', sesenta: '60', setenta: '70', ochenta: '80',
      noventa: '90', cien: '100', mil: '1000'}
    rules: {match: '(?<=\d)\.(?=\d{3})'}
  # So that "Peru" matches "Perú". The ñ is a letter of its own, and stays.
  no_accents: {rules: {match: á, to: a}, then: [plain_e, plain_i, plain_o, plain_u]}
  plain_e: {rules: {match: é, to: e}}
  plain_i: {rules: {match: í, to: i}}
  plain_o: {rules: {match: ó, to: o}}
  plain_u: {rules: {match: '[úü]', to: u}}

prepare:
  question: [accents, inner_marks, outer_marks, cleft]
  answer: [outer_marks, lower_article]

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
    match: '(?:cómo|(?:con )?qué nombre) (?<verb>(?=.{0,20}\b(?:llam|denomin|conoc|refer|refier|defin|describ|titul|apod|(?:re)?bautiz|recib))@any_verb@after_verb) (?:(?<to>a) )?(?:(?=\S+ @quantity_noun)|@subject_head)(?<subject>.+)'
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
    match: '@how_many (?:@subject_follows|(?=@before_verb(?!<plural_verb>)<finite>@after_verb @definite|(?!se )@finite_verb@after_verb l[oa]s <name>))@inverted@rest'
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

  # Unless a subject seems to follow the verb, the next pattern takes the answer for the subject.
  - id: qué-objeto
    match: '(?:@which @subject_follows|(?=qué (?:(?:@sort |<premodifier> )*<object>|@finite_verb@after_verb <name>))@which (?!@ser|se )(?=@finite_verb@after_verb @definite))@inverted@rest'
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
    match: '(?:(?:diga|di|dime|indique|indica|dé|da) el nombre de|nombr[ae]|mencion[ae]|cit[ae]|indi(?:que|ca)|diga|dime|enumer[ae]) @subject_head(?<subject>(?!.*@wh).+)'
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

unmatched: concatenate              # or: reject

lexical:
  measures:                         # `enabled: false` switches one off, with no retraining
    simple_matching: {over: [tokens, stems, lemmas, content, relevant]}
    levenshtein: {over: [lemmas, content]}
    consecutive: {over: [stems, content]}
    trigrams: {over: [lemmas, content]}
    rouge_n: {over: [stems, content], n: [2, 3]}
    rouge_l: {over: [stems, content]}
    rouge_w: {over: [stems, content]}
    rouge_s: {over: [stems, content], s: [2, 3]}

syntactic:
  weights: ../weights/es.yaml
  mu: 1.1
  match_by: stem                    # a lemma keeps its clitic (vender él); a stem does not

semantic:
  measures:                         # a single feature can be named too: role.paths
    kind: {enabled: true}
    answer: {enabled: true}
    place: {enabled: true}
    role: {enabled: true}
    conflict: {enabled: true}

  # A pattern `expects` a kind; a head noun in `asked_by` overrules it. The parser has no entities
  # for dates or numbers, so those are told by regex. Names are in English, like the reasons.
  kinds:
    percentage:
      name: a percentage
      strict: true
      asked_by: [porcentaje, 'proporci[oó]n', 'fracci[oó]n']
      regex: '%|\bpor ciento\b|\b(?:mitad|tercios?|(?:cuart|quint|tercer)as? partes?)\b'
      accepts: [number]
    money:
      name: a sum of money
      strict: true
      asked_by: [dinero, coste, costo, precio, tarifa, salario, sueldo, presupuesto, importe]
      regex: '[$£€¥]|@numeral (?:de )?(?:d[oó]lares|euros|libras|pesos|pesetas|francos)'
      accepts: [number]
    duration:
      name: a length of time
      strict: true
      asked_by: ['duraci[oó]n', plazo]
      regex: '(?<!\bhace .*)(?:@numeral|\b(?:una?|medi[oa]|vari[oa]s|much[oa]s|poc[oa]s|un[oa]s)) (?:de )?@time_unit|\d (?:h|min|s)\b|^\d+:\d\d$'
      accepts: [number]
    age:
      name: an age
      strict: true
      asked_by: [edad]
      regex: '@numeral años|^\d\d?$'
      accepts: [number]
    measure:
      name: a measurement
      strict: true
      asked_by: [altura, altitud, longitud, anchura, profundidad, distancia, 'di[aá]metro', superficie, velocidad, temperatura, peso, '(?:alt|larg|anch|profund)[oa]', lejos]
      regex: '°|@numeral ?(?:de )?(?:\w*metros?|[kcm]?m[²2]?|millas?|pies|pulgadas?|yardas?|hect[aá]reas?|grados?|\w*gramos?|kilos?|kg|toneladas?|litros?|nudos)\b'
      accepts: [number]
    year:
      name: a year
      strict: true
      asked_by: [año]
      regex: '@few_words@year'
      maybe: {regex: '\d{3}'}
    date:
      name: a date
      strict: true
      asked_by: [fecha, 'd[ií]a', mes, siglo, 'd[eé]cada', hora]
      regex: '@few_words(?:@year|@month|@weekday|\bsiglos? (?:[ivx]+|\d+)\b|\bdécada de|\baños (?:\d0|\w+nta|veinte)\b|\bhace .*@time_unit|\d/\d\d?/\d\d|\d:\d\d)'
      maybe: [{regex: '\d{3}|[IVX]+'}, {lemma: [año, época, periodo, período, era, edad, guerra, final, principio, verano, invierno, primavera, otoño]}]
      accepts: [year, period]
    period:
      name: a period
      asked_by: ['per[ií]odo', '[eé]poca', momento]
      regex: '^(?:antes|después|durante|tras|cuando|mientras|al \w+r)\b'
      maybe: {pos: PROPN}
      accepts: [date, duration]
    number:
      name: a number
      strict: true
      asked_by: ['n[uú]mero', 'poblaci[oó]n', 'puntuaci[oó]n', marcador, total, cifra]
      regex: '^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*@month)|^\d+ \w+s\b|^(?:una?|ningun[oa]?)$'
      maybe: [{pos: NUM}, {word: [varios, varias, pocos, pocas, muchos, muchas, ningún, mayoría, todos, todas]}]
    amount:
      name: an amount
      strict: true
      asked_by: [cantidad, tamaño, densidad, volumen, grande]
      regex: '^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*@month)'
      maybe: [{pos: NUM}, {lemma: [mucho, poco, nada, todo, mayoría, ninguno, varios]}]
      accepts: [number, percentage, money, duration, measure, age]
    nationality:
      name: a nationality, language or faith
      asked_by: [nacionalidad, idioma, lengua, 'religi[oó]n', etnia, dialecto]
      regex: '^(?:@article )?(?-i:\p{Ll})+(?:[eé]s|esa|eses|[aá]n|an[oa]s?|[ií]n|in[oa]s?|ense|eñ[oa]|ol|í|ismo|ic[oa]s?)$'
      maybe: {pos: [ADJ, PROPN]}
    colour:
      name: a colour
      asked_by: [color]
      regex: '\b(?:(?:roj|amarill|blanc|negr|morad|dorad)[oa]s?|verdes?|azul(?:es)?|gris(?:es)?|naranja|violeta|rosa|marrón)$'
    person:
      name: a person
      asked_by:
        - persona|hombre|mujer|rey|reina|l[ií]der|jefe|presidente|ministr[oa]|papa|general|emperador|miembro|personaje
        - espos[oa]|marido|hij[oa]|padre|madre|herman[oa]|niet[oa]|descendiente|apellido
        - (?:au|escri|pin|escul|composi|inven|direc|ac|investiga|juga|funda|goberna|entrena|explora|historia|diseña|profe?)[ts]?d?ora?
        - actriz|poeta|cantante|arquitect[oa]|ingenier[oa]|m[uú]sico|cient[ií]fic[oa]|fil[oó]sof[oa]|matem[aá]tico|f[ií]sico|qu[ií]mico|m[eé]dico|\w+[oó]log[oa]|(?:art|novel|period|econom)ista
      head: {entity: PER}
      maybe:
        - {entity: ORG}
        - {pos: PROPN, unless: {entity: LOC}}
        - {pos: NOUN, morphology: Number=Plur}
        - {regex: '\p{Ll}+(?:or|ista|ante|ente|ero|ano|ario|és|ese)e?s?'}
        - {lemma: [gobierno, pueblo, persona, tribunal]}
    city:
      name: a city
      asked_by: [ciudad, capital, localidad, municipio, aldea, puerto]
      head: {entity: LOC}
      maybe: {pos: PROPN, unless: {entity: PER}}
    place:
      name: a place
      asked_by: [lugar, sitio, 'ubicaci[oó]n', 'pa[ií]s(?:es)?', 'naci[oó]n', estado, provincia, condado, 'regi[oó]n', zona, continente, isla, 'r[ií]o', lago, mar, 'oc[eé]ano', montaña, cordillera, territorio, colonia, barrio, calle]
      head: {entity: LOC}
      regex: '\b(?:norte|sur|oeste|(?:nor|sur|sud)o?este)\b'
      maybe: [{entity: [ORG, MISC]}, {pos: PROPN, unless: {entity: PER}}, {lemma: [ciudad, zona, región, costa, centro, país, casa, edificio]}]
    organisation:
      name: an organisation
      asked_by: ['organizaci[oó]n', organismo, empresa, 'compañ[ií]a', equipo, partido, universidad, agencia, 'instituci[oó]n', entidad, cadena, banda, club, 'peri[oó]dico', tribunal, museo]
      head: {entity: ORG}
      maybe: {pos: PROPN}
    name:
      name: a name
      asked_by: [nombre, apodo, 't[ií]tulo', libro, 'pel[ií]cula', 'canci[oó]n', novela, poema, '[aá]lbum', guerra, batalla, tratado, ley, barco]
      head: {pos: PROPN}
    reason:
      name: a reason
      asked_by: ['raz[oó]n', motivo, 'prop[oó]sito', objetivo, finalidad, fin]
      regex: '^(?:porque|por|para|debido|gracias|ya que|puesto que|a causa|a fin)\b'
      maybe: {pos: [VERB, AUX, NOUN, ADJ]}
    manner:
      name: a manner or means
      regex: '^(?:por|mediante|con|a través|de (?:forma|manera|modo)|\w+ndo|\w+mente)\b'
      maybe: {pos: [VERB, NOUN, PROPN, ADJ, ADV]}
    action:
      name: an action
      head: {pos: VERB}

  # The words of the question that are looked for in the text. The first class that fits counts.
  importance:
    empty:
      weight: 0
      words:
        - {lemma: [ser, estar, haber, tener, hacer, poder, deber, soler, decir, tipo, clase, manera, modo, término, nombre, llamar, aproximadamente, denominar, otro, también, más, 'no']}
        - {regex: '(?i)@wh'}
    names and numbers: {weight: 1, words: {pos: [PROPN, NUM]}}
    nouns: {weight: 1, words: {pos: [NOUN, X]}}
    qualifiers: {weight: 0.8, words: {pos: ADJ}}
    verbs: {weight: 0.8, words: {pos: VERB}}
    adverbs: {weight: 0.2, words: {pos: ADV}}

  special:
    name: {pos: PROPN}
    number: [{pos: NUM}, {regex: '\d.*'}]
    noun: {pos: [NOUN, PROPN, NUM]}
    verb: {pos: VERB}
    qualifier: {pos: [ADJ, ADV]}
    preposition: {pos: ADP}
    negation: {word: ['no', nunca, jamás, ni, tampoco, nadie, nada, ningún, ninguno, ninguna, sin]}
    not_negation: {word: [solo, sólo, solamente, únicamente, hasta, obstante]}
    pronoun: {word: [él, ella, ellos, ellas, su, sus, le, les]}
    plural: [{pos: [NOUN, DET], morphology: Number=Plur}, {word: ['y', e]}]
    bound: {relation: [flat, compound, amod, nummod]}
    loose_end: {pos: [ADP, DET, CCONJ, SCONJ, AUX]}

  matching:
    normalise: [no_accents, number]
    shared_part: 0.6                # "industrializar" is found in "industrialismo"
    synonym: 0.8
  # Lemmas that match one another. A word may stand in several sets.
  synonyms:
    # Life and people
    - [morir, muerte, fallecer, fallecimiento, muerto, perecer]
    - [nacer, nacimiento, nacido, natal, oriundo]
    - [matar, asesinar, asesinato, ejecutar]
    - [casar, casado, matrimonio, boda, esposa, esposo, marido, mujer]
    - [vivir, residir, habitar, habitante, residente, poblar, población]
    - [persona, gente, individuo, habitante]
    - [hijo, descendiente, heredero]
    - [niño, menor, infantil]
    - [alumno, estudiante, escolar]
    - [profesor, maestro, docente]
    - [escuela, colegio, escolar]
    - [enseñar, enseñanza, educación, educar, formación]
    - [trabajo, empleo, labor, obra, tarea]
    - [trabajador, empleado, obrero]
    - [líder, jefe, dirigente, caudillo, liderar, dirigir, encabezar, comandar, mando]
    - [gobernar, gobierno, reinar, regir, administrar, controlar]
    - [rey, monarca, soberano, real]
    - [miembro, integrante, componente]
    # Beginning, ending and change
    - [fundar, crear, establecer, constituir, formar, fundación, creación, instaurar]
    - [empezar, comenzar, iniciar, comienzo, inicio, principio, arrancar]
    - [terminar, acabar, finalizar, concluir, fin, final, cesar]
    - [abrir, inaugurar, apertura, inauguración]
    - [cerrar, clausurar, cierre]
    - [construir, edificar, levantar, erigir, construcción]
    - [destruir, destrucción, demoler, derribar, arrasar]
    - [producir, fabricar, generar, elaborar, producción]
    - [inventar, idear, concebir, desarrollar, diseñar, formular]
    - [descubrir, hallar, encontrar, descubrimiento, hallazgo, detectar, identificar]
    - [cambiar, modificar, alterar, transformar, convertir, cambio, variar]
    - [sustituir, reemplazar, suceder, relevar, sustitución]
    - [aumentar, crecer, incrementar, subir, elevar, aumento, crecimiento, ampliar, expandir]
    - [reducir, disminuir, bajar, descender, caer, reducción, descenso, caída]
    - [causar, provocar, ocasionar, originar, generar, producir, conducir, causa, desencadenar]
    - [ocurrir, suceder, pasar, acontecer, producir, celebrar]
    - [surgir, aparecer, emerger, originar, origen, proceder, provenir, derivar]
    - [continuar, seguir, permanecer, mantener, quedar]
    - [conservar, preservar, mantener, proteger, guardar]
    - [eliminar, suprimir, quitar, abolir, retirar]
    - [unir, combinar, fusionar, juntar, incorporar, integrar, asociar, aliar]
    - [dividir, separar, partir, división]
    # Moving, giving and having
    - [ir, viajar, trasladar, mudar, marchar, desplazar, mover, emigrar]
    - [volver, regresar, retornar, regreso, vuelta]
    - [llegar, alcanzar, arribar, llegada]
    - [salir, abandonar, dejar, partir]
    - [enviar, mandar, remitir, transmitir, emitir]
    - [situar, ubicar, localizar, encontrar, hallar, situado, ubicado, ubicación, posición]
    - [dar, otorgar, conceder, entregar, proporcionar, ofrecer, brindar, donar, suministrar]
    - [obtener, conseguir, lograr, recibir, ganar, adquirir, alcanzar]
    - [comprar, adquirir, compra, adquisición]
    - [vender, venta]
    - [pagar, pago, abonar, financiar, costear]
    - [contener, incluir, comprender, abarcar, constar, componer, albergar, poseer, contar]
    - [usar, utilizar, emplear, uso, utilización, aplicar, servir]
    - [necesitar, requerir, exigir, precisar, necesario, necesidad, requisito]
    - [permitir, autorizar, posibilitar, facilitar]
    - [prohibir, impedir, evitar, prevenir, vetar]
    - [ayudar, apoyar, asistir, respaldar, ayuda, apoyo, contribuir, favorecer]
    - [intentar, tratar, procurar, pretender, buscar, intento]
    - [querer, desear, deseo, pretender]
    - [realizar, efectuar, ejecutar, desempeñar, practicar]
    # Saying and thinking
    - [escribir, escrito, autor, escritor, redactar, componer]
    - [publicar, editar, lanzar, estrenar, publicación, lanzamiento]
    - [afirmar, declarar, señalar, sostener, argumentar, asegurar, indicar, manifestar, expresar]
    - [anunciar, comunicar, informar, proclamar, declarar]
    - [pedir, solicitar, reclamar, petición, solicitud]
    - [proponer, sugerir, plantear, propuesta]
    - [explicar, describir, definir, exponer]
    - [mostrar, demostrar, probar, revelar, indicar, exhibir, prueba, evidencia]
    - [creer, pensar, considerar, opinar, suponer, estimar, creencia, opinión]
    - [decidir, determinar, resolver, decisión]
    - [elegir, escoger, seleccionar, designar, nombrar, elección, electo]
    - [aprobar, adoptar, promulgar, ratificar, aceptar]
    - [firmar, suscribir, firma]
    - [estudiar, investigar, analizar, examinar, estudio, investigación, análisis]
    - [medir, calcular, evaluar, medida, cálculo]
    - [significar, representar, implicar, suponer]
    - [cantar, interpretar, tocar]
    # Conflict
    - [ganar, vencer, derrotar, batir, victoria, triunfo, ganador, vencedor, campeón]
    - [perder, pérdida, derrota]
    - [luchar, combatir, pelear, lucha, combate, batalla, enfrentar]
    - [guerra, conflicto, contienda]
    - [atacar, invadir, asaltar, ataque, invasión, ofensiva]
    - [conquistar, tomar, capturar, ocupar, conquista, captura]
    - [detener, arrestar, detención, arresto]
    - [ejército, tropa, fuerza, militar, soldado]
    - [oponer, rechazar, protestar, oposición, protesta]
    - [castigo, pena, sanción, castigar, condena]
    # Things
    - [país, nación, estado, nacional]
    - [ciudad, localidad, municipio, urbano, población]
    - [zona, área, región, territorio]
    - [lugar, sitio, ubicación, emplazamiento]
    - [edificio, construcción, inmueble]
    - [casa, hogar, vivienda, residencia]
    - [mundo, mundial, global, internacional]
    - [empresa, compañía, firma, corporación, negocio]
    - [organización, organismo, entidad, institución, órgano, agencia]
    - [grupo, conjunto, banda, equipo]
    - [ley, legislación, norma, derecho, legal, normativa]
    - [tratado, acuerdo, convenio, pacto]
    - [tribunal, corte, juzgado]
    - [dinero, fondo, capital, financiación]
    - [precio, coste, costo, costar, tarifa, valor]
    - [libro, obra, novela, texto]
    - [artículo, documento, ensayo, informe]
    - [película, filme, cine]
    - [pintura, cuadro, pintar, pintor]
    - [idioma, lengua]
    - [premio, galardón]
    - [idea, concepto, noción, teoría]
    - [objetivo, meta, propósito, finalidad, fin]
    - [razón, motivo, causa]
    - [resultado, consecuencia, efecto]
    - [problema, cuestión, asunto, tema, dificultad]
    - [método, técnica, procedimiento, proceso, sistema]
    - [parte, porción, sección, componente]
    - [cantidad, número, cifra, total]
    - [característica, propiedad, rasgo, atributo]
    - [época, periodo, período, era, etapa]
    - [aparato, dispositivo, máquina, instrumento, herramienta]
    - [coche, automóvil, vehículo]
    - [barco, buque, nave]
    - [enfermedad, dolencia, trastorno]
    # Qualities
    - [grande, gran, mayor, enorme, amplio]
    - [pequeño, menor, reducido]
    - [principal, importante, fundamental, esencial, clave, central, primario]
    - [famoso, conocido, célebre, popular, notable]
    - [antiguo, viejo, anterior, previo]
    - [primero, inicial, original, originalmente, inicialmente]
    - [actual, actualmente, hoy, ahora, moderno]
    - [nuevo, reciente]
    - [común, habitual, frecuente, normal, típico]
    - [normalmente, generalmente, habitualmente, típicamente]
    - [distinto, diferente, diverso]
    - [similar, parecido, semejante]
    - [rápido, veloz, rapidez, velocidad]
  antonyms:
    - [antes, después]
    - [primero, último]
    - [mayor, menor]
    - [máximo, mínimo]
    - [mejor, peor]
    - [alto, bajo]
    - [grande, pequeño]
    - [norte, sur]
    - [ganar, perder]
    - [comprar, vender]
    - [abrir, cerrar]
    - [nacer, morir]
    - [empezar, terminar]
    - [incluir, excluir]
    - [permitir, prohibir]
    - [aceptar, rechazar]
    - [aumentar, disminuir]
    - [aumentar, reducir]

  # Constructions with the same role are equivalent.
  roles:
    subject: {distance: 1}
    object: {distance: 1}
    of: {distance: 1}
    oblique: {distance: 1}
    modifier: {distance: 0.5}
    complement: {distance: 0.5}
    clause: {distance: 2}
    same: {distance: 0.3, shares: true}
    conjunct: {distance: 0.3, shares: true}
  constructions:
    copula: {role: same, path: '>nsubj', when: '>cop'}
    apposition: {role: same, path: '>appos|flat'}
    naming:                         # "se llama X", "conocido como X"
      role: same
      path: ['<nsubj/naming_verb >obj|xcomp', '>amod|acl/naming_verb >obj|obl|xcomp|appos']
    conjunction: {role: conjunct, path: ['>conj/non_verb', '>conj/non_verb >conj']}
    other clause: {role: clause, path: ['>conj/verb', '>advcl|ccomp|parataxis']}
    passive agent: {role: subject, path: '>obj|obl >case/por <case'}
    passive subject: {role: object, path: '>nsubj', when: '>aux/ser'}
    subject with se: {role: object, path: '>nsubj', when: '>expl:pass'}
    active subject: {role: subject, path: '>nsubj|csubj', unless: '>cop|expl:pass|aux/passive_marker'}
    active object: {role: object, path: '>obj|iobj'}
    relative subject: {role: subject, path: '<acl', when: '>nsubj/relative'}
    relative object: {role: object, path: '<acl', unless: '>nsubj/relative'}
    shared subject: {role: subject, path: '<conj|xcomp|advcl >nsubj', unless: '>nsubj'}
    de-phrase: {role: of, path: '>nmod >case/de <case'}
    prepositional phrase: {role: oblique, path: '>obl|nmod'}
    modification: {role: modifier, path: '>amod|nummod|compound|advmod'}
    verb chain: {role: complement, path: '>xcomp'}

classifier:                         # an edit here needs `ave train`
  structure: naive                  # with some 2,000 pairs, `tan` and `select` gain nothing
  discretisation: quantiles
  bins: 10
  tables: discriminative
  regularisation: 10

method: combined
methods:                            # threshold: the flag, else this file, else (auto) the model
  combined: {model: ../weights/es.combined.yaml, threshold: auto}
  lexical: {model: ../weights/es.lexical.yaml, threshold: auto}
  syntactic: {threshold: 0.6}
