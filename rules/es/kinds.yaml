# yaml-language-server: $schema=../rules.schema.json
#
# Kinds of answer in Spanish.

semantic:
  # A pattern `expects` a kind; a head noun in `asked_by` overrules it. The parser has no entities
  # for dates or numbers, so those are told by regex. Names are in English, like the reasons.
  kinds:
    percentage:
      asked_by: [porcentaje, 'proporci[oó]n', 'fracci[oó]n']
      regex: '%|\bpor ciento\b|\b(?:mitad|tercios?|(?:cuart|quint|tercer)as? partes?)\b'
      accepts: [number]
    money:
      asked_by: [dinero, coste, costo, precio, tarifa, salario, sueldo, presupuesto, importe]
      regex: '[$£€¥]|@numeral (?:de )?(?:d[oó]lares|euros|libras|pesos|pesetas|francos)'
      accepts: [number]
    duration:
      value: second
      asked_by: ['duraci[oó]n', plazo]
      regex: |
        (?<!\w)(?<!\bhace .{0,40})(?:@numeral|\b(?:una?|medi[oa]|vari[oa]s|much[oa]s|poc[oa]s|un[oa]s)) (?:de )?
        @time_unit|\d (?:h|min|s)\b|^\d+:\d\d$
      accepts: [number]
    age:
      asked_by: [edad]
      regex: '@numeral años|^\d\d?$'
      accepts: [number]
    measure:
      asked_by: [altura, altitud, longitud, anchura, profundidad, distancia, 'di[aá]metro', superficie,
          velocidad, temperatura, peso, '(?:alt|larg|anch|profund)[oa]', lejos]
      regex: |
        °
        |@numeral ?(?:de )?(?:
          \w*metros?|[kcm]?m[²2]?|millas?|pies|pulgadas?|yardas?|hect[aá]reas?|grados?|\w*gramos?|kilos?
          |kg|toneladas?|litros?|nudos
        )\b
      accepts: [number]
    year:
      asked_by: [año]
      regex: '@few_words@year'
      maybe: {regex: '\d{3}'}
    date:
      value: date
      asked_by: [fecha, 'd[ií]a', mes, siglo, 'd[eé]cada', hora]
      regex: |
        @few_words(?:
          @year|@month|@weekday|\bsiglos? (?:[ivx]+|\d+)\b|\bdécada de|\baños (?:\d0|\w+nta|veinte)\b
          |\bhace .*@time_unit|\d/\d\d?/\d\d|\d:\d\d
        )
      maybe: [{regex: '\d{3}|[IVX]+'}, {lemma: [año, época, periodo, período, era, edad, guerra, final,
          principio, verano, invierno, primavera, otoño]}]
      accepts: [year, period]
    period:
      asked_by: ['per[ií]odo', '[eé]poca', momento]
      regex: '^(?:antes|después|durante|tras|cuando|mientras|al \w+r)\b'
      maybe: {pos: PROPN}
      accepts: [date, duration]
    number:
      asked_by: ['n[uú]mero', 'poblaci[oó]n', 'puntuaci[oó]n', marcador, total, cifra]
      head: []                      # the day of a date is a numeral too
      regex: '^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*@month)|^\d+ \w+s\b|^(?:una?|ningun[oa]?)$'
      maybe: [{pos: NUM}, {word: [varios, varias, pocos, pocas, muchos, muchas, ningún, mayoría, todos, todas]}]
    amount:
      asked_by: [cantidad, tamaño, densidad, volumen, grande]
      regex: '^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*@month)'
      maybe: [{pos: NUM}, {lemma: [mucho, poco, nada, todo, mayoría, ninguno, varios]}]
      accepts: [number, percentage, money, duration, measure, age]
    nationality:
      asked_by: [nacionalidad, idioma, lengua, 'religi[oó]n', etnia, dialecto]
      regex: |
        ^(?:@article )?(?-i:\p{Ll})+
        (?:[eé]s|esa|eses|[aá]n|an[oa]s?|[ií]n|in[oa]s?|ense|eñ[oa]|ol|í|ismo|ic[oa]s?)$
      maybe: {pos: [ADJ, PROPN]}
    colour:
      asked_by: [color]
      regex: |
        \b(?:
          (?:roj|amarill|blanc|negr|morad|dorad)[oa]s?|verdes?|azul(?:es)?|gris(?:es)?|naranja|violeta
          |rosa|marrón
        )$
    person:
      asked_by:
        - persona|hombre|mujer|rey|reina|l[ií]der|jefe|presidente|ministr[oa]|papa|general|emperador|miembro|personaje
        - espos[oa]|marido|hij[oa]|padre|madre|herman[oa]|niet[oa]|descendiente|apellido
        - |
          (?:
            au|escri|pin|escul|composi|inven|direc|ac|investiga|juga|funda|goberna|entrena|explora
            |historia|diseña|profe?
          )[ts]?d?ora?
        - |
          actriz|poeta|cantante|arquitect[oa]|ingenier[oa]|m[uú]sico|cient[ií]fic[oa]|fil[oó]sof[oa]
          |matem[aá]tico|f[ií]sico|qu[ií]mico|m[eé]dico|\w+[oó]log[oa]|(?:art|novel|period|econom)ista
      head: {entity: PER}
      maybe:
        - {entity: ORG}
        - {pos: PROPN, unless: {entity: LOC}}
        - {entity: LOC, relation: [nsubj, obj]}       # a country that acts
        - {pos: NOUN, morphology: Number=Plur}
        - {regex: '\p{Ll}+(?:or|ista|ante|ente|ero|ano|ario|és|ese)e?s?'}
        - {lemma: [gobierno, pueblo, persona, tribunal]}
    city:
      asked_by: [ciudad, capital, localidad, municipio, aldea, puerto]
      head: {entity: LOC}
      maybe: {pos: PROPN, unless: {entity: PER}}
    place:
      asked_by: [lugar, sitio, 'ubicaci[oó]n', 'pa[ií]s(?:es)?', 'naci[oó]n', estado, provincia,
          condado, 'regi[oó]n', zona, continente, isla, 'r[ií]o', lago, mar, 'oc[eé]ano', montaña,
          cordillera, territorio, colonia, barrio, calle]
      head: {entity: LOC}
      regex: '\b(?:norte|sur|oeste|(?:nor|sur|sud)o?este)\b'
      maybe: [{entity: [ORG, MISC]}, {pos: PROPN, unless: {entity: PER}}, {lemma: [ciudad, zona, región,
          costa, centro, país, casa, edificio]}]
    organisation:
      asked_by: ['organizaci[oó]n', organismo, empresa, 'compañ[ií]a', equipo, partido, universidad,
          agencia, 'instituci[oó]n', entidad, cadena, banda, club, 'peri[oó]dico', tribunal, museo]
      head: {entity: ORG}
      maybe: {pos: PROPN}
    name:
      asked_by: [nombre, apodo, 't[ií]tulo', libro, 'pel[ií]cula', 'canci[oó]n', novela, poema,
          '[aá]lbum', guerra, batalla, tratado, ley, barco]
      head: {pos: PROPN}
    reason:
      asked_by: ['raz[oó]n', motivo, 'prop[oó]sito', objetivo, finalidad, fin]
      regex: '^(?:porque|por|para|debido|gracias|ya que|puesto que|a causa|a fin)\b'
      maybe: {pos: [VERB, AUX, NOUN, ADJ]}
    manner:
      regex: '^(?:por|mediante|con|a través|de (?:forma|manera|modo)|\w+ndo|\w+mente)\b'
      maybe: {pos: [VERB, NOUN, PROPN, ADJ, ADV]}
