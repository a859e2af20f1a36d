# yaml-language-server: $schema=../rules.schema.json
#
# Filters that fit a Spanish answer into its statement, and that tidy the input.

# In a template, {answer|time} passes the answer through the filter "time".
filters:
  # These supply a preposition unless the answer brings its own.
  time:
    rules:
      - match: '^(?:@preposition|@subordinator|hace\b|cada\b|hoy\b|ayer\b|poco\b)|\b(?:antes|después|tarde)\b'
        to: '\g<0>'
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
      - match: '^(?=(?:no|se)\b|(?:\S+ )*?(?:@ser|@haber|\w+(?:ó|aron|ieron|aban?|ían)\b|(?:ten|quer|pod)ía\b))'
        to: 'porque '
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
      - {match: '^(?=.{0,200}$)(.*\b(\w{3,}?)(?:e?s)?\b.*?) \2(?:e?s)?\b', to: '\1'}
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
      - match: '^(?!.+¿|(?:cuando|como)\b.*, (?:@preposition )?@bare_wh)(?:@preposition )?@bare_wh'
        to: "\\g<0>\u0301"
      - {match: '^(?!.+¿).*?, (?:@preposition )?@bare_wh', to: "\\g<0>\u0301"}
      - {match: '^.* @preposition @bare_wh', to: "\\g<0>\u0301"}
  inner_marks:
    rules: {match: '[¿?]'}
  outer_marks:
    rules: {match: '^(?:\.{2,}+|[…,;: ])++|(?:\.{2,}+|[…,;: ]|(?<=\w{4}|\d)\.)++(*SKIP)$'}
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
  answer: {replace: [outer_marks, lower_article]}
  small_openings: []
