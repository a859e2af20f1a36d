# yaml-language-server: $schema=../rules.schema.json
#
# Filters that fit a German answer into its statement, and that tidy the input.

# In a template, {answer|time} passes the answer through the filter "time".
filters:
  # These supply a preposition unless the answer brings its own. A year needs none.
  time:
    rules:
      - {match: '^(?:dem |der |den )?(?=\d\d?\. @month|@weekday)', to: 'am '}
      - match: '^(?:das |dem )?(?=@month|Jahre? |Frühling|Frühjahr|Sommer|Herbst|Winter|\d\d?\. Jahrhundert)'
        to: 'im '
      - {match: '^(?:die |den )?(\d+er[ -]Jahre)n?', to: 'in den \1n'}
  place:
    rules:
      - {match: '^(?:@preposition|\w+lich\b|entlang\b)', to: '\g<0>'}
      - {match: '^(?:der|das|dem) ', to: 'im '}
      - {match: '^die (?=.*(?:en|USA)$)', to: 'in den '}
      - {match: '^die ', to: 'in der '}
      - {match: '^', to: 'in '}
  origin:
    rules: {match: '^(?!@preposition)', to: 'aus '}
  goal:
    rules:
      - {match: '^(?=@article)', to: 'in '}
      - {match: '^(?!@preposition)', to: 'nach '}
  cause:
    rules: {match: '^(?!@preposition|@subordinator)', to: 'wegen '}
  means:
    rules: {match: '^(?!@preposition|@subordinator|@lower_word$)', to: 'durch '}
  # A reason or a means that is a clause follows the bracket, after a comma.
  set_off:
    rules: {match: '^(?=@subordinator)', to: ', '}
  # "in" and "im Jahr 1898" give "im Jahr 1898".
  one_preposition:
    rules:
      - {match: '^(@preposition) (?=\1\b|(?:im|am|vom|zum|zur|beim|ins)\b)'}
      - {match: '^(?:in|an|zu) (?=@preposition)'}
      - {match: '^in (?=\d{3,4}$)', to: 'im Jahr '}
  contract:
    rules:
      - {match: '^(?:(i|a|vo)n|(zu|bei)) dem\b', to: '\1\2m'}
      - {match: '^zu der\b', to: zur}

  # For {answer|case:which}: the answer's article takes the case that the question word shows.
  case:
    choose: {wen: accusative, welchen: accusative, wem: dative, welchem: dative, welcher: dative}
  accusative:
    rules:
      - {match: '^((?:@preposition )?)der ((?-i:\p{Ll}+e)) ', to: '\1den \2n '}
      - {match: '^((?:@preposition )?)der ', to: '\1den '}
  dative:
    rules:
      - {match: '^((?:@preposition )?)das ((?-i:\p{Ll}+e)) ', to: '\1dem \2n '}
      - {match: '^((?:@preposition )?)das ', to: '\1dem '}
      - {match: '^((?:@preposition )?)die ((?-i:\p{Ll}+e)) ', to: '\1der \2n '}
      - {match: '^((?:@preposition )?)die ', to: '\1der '}
  genitive:
    rules:
      - {match: '^(?:sein|ihr)e?[mnrs]?$|[s''’]$', to: '\g<0>'}
      - {match: '[xzß]$', to: '\g<0>’'}
      - {match: '$', to: s}
  # For {answer+counted}: "sechs Beine" and "Beine" give "sechs Beine".
  once:
    rules: {match: '^(?=.{0,200}$)(.*\b(\w{3,}?)(?:e?n|e)?\b.*?) \2(?:e?n|e)?\b', to: '\1'}
  # "96 Meter hoch", but not "40 km weit".
  dimension:
    rules: {match: '^(?!(?:hoch|lang|breit|tief|dick|alt|schwer)$).*'}
  # "bezeichnen" needs "als", and "nennen" does not.
  als:
    rules: {match: '.+', to: als}
  nominative:
    rules:
      - {match: '^einen ', to: 'ein '}
      - {match: '^den ', to: 'der '}
  # A relative clause needs a second comma when the verb follows it.
  closed:
    rules: {match: '$', to: ','}
  lower_article:
    rules:
      - {match: '^(?-i:D)(er|ie|as|en|em) ', to: 'd\1 '}
      - {match: '^(?-i:E)(ine?[mnr]?) ', to: 'e\1 '}
      - {match: '^(?-i:S)(eine?[mnr]?) ', to: 's\1 '}
  outer_marks:
    rules: {match: '^(?:\.{2,}+|[…,;: ])++|(?:\.{2,}+|[…,;: ]|(?<=\w{4})\.)++(*SKIP)$'}

  # One form for each number, so that "vier" matches "4".
  number:
    table: {
      'null': '0', eins: '1', zwei: '2', beide: '2', beiden: '2', drei: '3', vier: '4', fuenf: '5',
      sechs: '6', sieben: '7', acht: '8', neun: '9', zehn: '10', elf: '11', zwoelf: '12',
      dreizehn: '13', vierzehn: '14', fuenfzehn: '15', sechzehn: '16', siebzehn: '17',
      achtzehn: '18', neunzehn: '19', zwanzig: '20', dreissig: '30', vierzig: '40', fuenfzig: '50',
      sechzig: '60', siebzig: '70', achtzig: '80', neunzig: '90', hundert: '100', tausend: '1000'}
    rules: {match: '(?<=\d)\.(?=\d{3})'}
  # So that "Muenchen" matches "München". ß and ss always match, as case is folded.
  no_umlauts: {rules: {match: ä, to: ae}, then: [plain_o, plain_u]}
  plain_o: {rules: {match: ö, to: oe}}
  plain_u: {rules: {match: ü, to: ue}}

prepare:
  question: [outer_marks]
  answer: {replace: [outer_marks, lower_article]}
  small_openings: []
