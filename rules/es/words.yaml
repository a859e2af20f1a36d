# yaml-language-server: $schema=../rules.schema.json
#
# Spanish words: corrections to the parser, word classes and word lists.

# Corrections to the parser. A term of several words is kept whole.
lexicon:
  al: {lemma: a}
  del: {lemma: de}
  no más de: {pos: ADP}
  no menos de: {pos: ADP}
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
  naming_verb: {lemma: [llamar, llamado, denominar, denominado, conocer, conocido, apodar, apodado,
      titular, titulado, considerar, considerado, nombrar, bautizar, rebautizar]}
  relative: {word: [que, quien, quienes, cual, cuales]}
  por: {word: por}
  de: {lemma: de}
  ser: {lemma: ser}
  passive_marker: [{lemma: ser}, {relation: [cop, 'expl:pass']}]

# In any regex, @month stands for the term "month": any word of a list, or a piece of regex.
terms:
  ser: |
    (?:
      es|son|era|eran|fue|fueron|ser[aáií]a?n?|(?:han?|hab[ií]an?) sido
      |(?:pueden?|podr[ií]an?|suelen?|deben?) ser
    )\b
  haber: '(?:hay|hab[ií]a|hubo|habr[aá])\b'
  clitic: '(?:me|te|se|nos|os|les?|l[oa]s?)\b'
  article: [el, la, los, las, un, una, unos, unas]
  simple_preposition: |
    (?:
      al?|ante|bajo|con|contra|del?|desde|durante|en|entre|hacia|hasta|mediante|para|por|seg[uú]n|sin|sobre|tras
    )\b
  preposition: |
    (?:
      (?:
        a trav[eé]s|a partir|a causa|a cambio|a favor|a lo largo|en contra|en lugar|por medio|por encima
        |por debajo|antes|despu[eé]s|dentro|fuera|cerca|alrededor|acerca|adem[aá]s|encima|debajo
        |detr[aá]s
      ) del?|(?:debido|gracias|junto|frente|enfrente|con respecto|respecto|en torno) al?|junto con
      |de acuerdo con|como|@simple_preposition
    )\b
  subordinator: |
    (?:
      si|cuando|mientras|aunque|porque|donde|seg[uú]n|tras|(?:antes|despu[eé]s) de|(?:para|ya|hasta) que
      |(?:para|al) \w*(?:ar|er|ir)(?:se|l[aeo]s?)?
    )\b
  # The filter "accents" has put back any accent that was left off these.
  wh: '\b(?:qué|cuál(?:es)?|quién(?:es)?|cuánt[oa]s?|cuán|cuándo|a?dónde|cómo)\b'
  # A question word without its accent, up to the stressed vowel.
  bare_wh: '(?:que\b|quie(?=n(?:es)?\b)|cua(?=(?:l|les|nt[oa]s?|n|ndo)\b)|a?do(?=nde\b)|co(?=mo\b(?! qu[eé]\b)))'
  roughly: '(?:(?:aproximadamente|exactamente|más o menos|alrededor de|unos|unas),? )?'
  sort: '(?:tipo|clase|forma|especie|g[eé]nero|variedad|categor[ií]a|estilo)s? de'
  month: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, setiembre, octubre,
    noviembre, diciembre]
  weekday: [lunes, martes, miércoles, miercoles, jueves, viernes, sábado, sabado, domingo]
  year: '(?<![\d,.$£€]|\d )\b(?:1\d{3}|20\d\d)\b(?![,.]\d)|\b\d+ [ad]\. ?(?:de )?c\b'
  number_word: |
    \b(?:
      cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w+
      |veinte|veinti\w+|treinta|(?:cuar|cincu|ses|set|och|nov)enta|cien|\w*cient[oa]s?|quinient[oa]s|mil
      |miles|\w+ill[oó]n(?:es)?|(?:doc|dec|cent)enas?|mitad|doble|triple
    )\b
  numeral: '(?<!\d[,.]?)\d[\d,.]{0,24}|[½¼¾]|@number_word'
  time_unit: '(?:segundos?|minutos?|horas?|d[ií]as?|semanas?|mes(?:es)?|años?|d[eé]cadas?|siglos?|milenios?)\b'
  quantity_noun: '(?:n[uú]mero|cantidad|cifra|tasa|precio|edad|distancia|temperatura|velocidad|poblaci[oó]n|año|d[ií]a)'
  dimension: [altura, longitud, anchura, profundidad]
  few_words: '^(?:\S+ ){0,5}\S*?'
