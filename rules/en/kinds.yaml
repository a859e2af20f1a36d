# yaml-language-server: $schema=../rules.schema.json
#
# Kinds of answer in English.

semantic:
  # A pattern `expects` a kind; a head noun in `asked_by` overrules it.
  kinds:
    percentage:
      asked_by: ['percent(age)?', proportion, fraction]
      regex: '%|\bper ?cent\b|\b(?:half|(?:third|quarter)s?|(?:an?|one)[ -]\w+th|\w+[ -]\w+ths)$'
      accepts: [number]
    money:
      asked_by: [cost, price, fee, salary, budget, revenue, wage, fare]
      head: {entity: MONEY}
      regex: '[$£€¥]|\dp\b|@numeral (?:dollars|pounds|euros|cents)'
      maybe: {word: [free, nothing]}
      accepts: [number]
    duration:
      value: second
      asked_by: [duration, lifespan, expectancy, span]
      regex: |
        (?:@numeral|\b(?:an?|few|several|many))[ -](?:\w+ )?
        (?:second|minute|hour|day|week|month|year|decade)s?\b(?! ago)
        |@numeral centuries
        |^(?:since|until|throughout|(?:for )?as long as)[ ]
        |^(?:overnight|indefinitely|permanently|briefly|for ?ever|for (?:life|good)|all (?:@period))$
      maybe: {entity: [DATE, TIME]}
      accepts: [number, length]     # a thesis or a cable is long too
    frequency:
      name: a frequency
      asked_by: [often, frequently, frequency]
      regex: |
        \b(?:every|each|per|once|twice|times|always|never|often|seldom|rarely|sometimes|usually|occasionally
        |(?:hour|dai|(?:fort)?night|week|month|quarter|year|annual|regular|frequent)ly|annual
        |(?:mon|tues|wednes|thurs|fri|satur|sun|week|holi)days|weekends)\b
      accepts: [number, duration]
    age:
      asked_by: [age, old, young]
      regex: '^(?:\S+ ){0,2}?(?:age[ds]? (?:of )?@numeral|@numeral[ -]years?[ -](?:old|of age))|^\d\d?$'
      accepts: [duration, number]
    length:
      name: a length
      strict: true
      asked_by: [tall, high, deep, wide, thick, height, length, depth, width, diameter, radius,
          altitude, elevation, circumference]
      regex: &length |
        @numeral[ -]?(?:\w{1,20} )?(?:
          (?:kilo|centi|milli)?met(?:er|re)s?|[kcm]?m|miles?|mi|feet|foot|ft|inch(?:es)?|yards?
          |light[ -]years?|au|parsecs?|fathoms?|leagues|cubits?|paces|blocks|storeys?|stories|floors
        )\b(?! per|/)
        |\d['′"″]
      maybe: {entity: QUANTITY}
    distance:                       # also given as the time of the journey
      name: a distance
      strict: true
      asked_by: [far, distance]
      regex: *length
      maybe: [{entity: QUANTITY}, {lemma: [walk, drive, ride, flight, stop, step]}]
      accepts: [duration]
    speed:
      name: a speed
      strict: true
      asked_by: [fast, speed, velocity]
      regex: '@numeral.{0,40}(?:mph|km/h|kph|m/s|knots|rpm|bps|bit/s|(?:per|an) (?:hour|second))'
      maybe: {entity: QUANTITY}
      accepts: [duration]
    temperature:
      name: a temperature
      strict: true
      asked_by: [hot, cold, warm, temperature]
      regex: '°|@numeral ?(?:degrees?|kelvins?|[cfk])\b|\b(?:minus|plus) @numeral$|\b(?:below|above) (?:zero|freezing)\b|\bgas mark\b'
      maybe: [{entity: QUANTITY}, {word: [cold, cool, lukewarm, warm, hot, low, medium, high]}]
    year:
      asked_by: [year]
      regex: '@few_words@year'
      maybe: {regex: '\d{3}'}
    date:
      value: date
      asked_by: [date, day, month, century, decade, birthday, era]
      regex:
        - |
          @few_words(?:
            @year|(?=(?-i:[A-Z]))@month|@weekday|\bcentur(?:y|ies)\b|\bago\b|\d/\d\d?/\d\d|\d:\d\d
            |\d ?[ap]\.?m\b
          )
        - '^(?:\w+ly |well |soon |just )?(?:after|before|during|when|while|once|until|following|prior to|as soon as) '
        - '^(?:only )?(?:if|whenever|unless) '      # a condition says when
        - '^(?:at |near |towards? )?(?:the )?(?:beginning|start|end|middle|time) of '
        - '^(?:at|by) (?:about |half past )?@numeral$|\bo''clock\b|\b(?:noon|midday|midnight|dawn|dusk|sunrise|sunset)$'
        - '^(?:immediately|at once|(?:straight|right) away|(?:at )?any ?time|in advance|beforehand|afterwards?|with (?:\w+ )?(?:food|meals?))$'
        - '^(?:up)?on (?:arrival|departure|delivery|entry|receipt|request|demand|\w+(?:ing|ion))$(?<!building|station)|^(?:at )?[12]?\d\.(?:[0-5][05])$'
        - '^(?:on |by )?the \d\d?(?:st|nd|rd|th)(?:$| of )'
        - '^(?:in )?(?:the )?(?:spring|summer|autumn|winter)$'
        - '^(?:\w+ ){0,2}?(?:in|at|by|on|over)(?: the)? ?(?-i:morning|afternoon|evening|(?:day|bed|meal|lunch)time|night|weekend)s?\b'
      maybe: [{entity: [DATE, TIME, EVENT]}, {regex: '\d{3}'}]
      accepts: [year, frequency]
    number:
      asked_by: [number, population, score, total]
      regex: '^(?:\S+ ){0,3}?\W?(?!@year)(?:@numeral|single|once|^none$)(?!\w)(?!.*@month)'
      maybe: [{pos: NUM}, {word: [several, few, many, none, 'no', unlimited, majority, all, most]}]
    amount:
      value: number
      asked_by: [amount, size, weight, mass, density, volume, capacity, big, large, heavy, long]
      head: {entity: [QUANTITY, MONEY, PERCENT]}
      maybe:
        - {word: [few, little, much, none, 'no', nothing, free, most, all, everything, unlimited, small, medium, large]}
        - {lemma: [amount, sum, balance, price, portion, pinch, dash, drop, splash], pos: NOUN}
        - {regex: '\w+fuls?', pos: NOUN}
      accepts: [number, percentage, money, duration, length, distance, speed, temperature, age]
    nationality:
      asked_by: [nationality, language, religion, faith, ethnicity, dialect]
      head: {entity: [NORP, LANGUAGE]}
      broader: [language, religion]
      maybe: {pos: PROPN}
    colour:
      asked_by: ['colou?r']
      regex: '\b(?:red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|gold|silver)$'
      broader: [color]
    person:
      asked_by: [person, man, woman, author, king, queen, president, leader, player, artist, singer,
          star, wife, husband, son, daughter, father, mother]
      head: {entity: PERSON}
      regex: '^(?:(?:any|every|no) ?(?:one|body)|those (?:who|with)|(?:those|people|children|adults) (?:aged|over|under))\b'
      broader: [person]
      maybe:
        - {entity: [ORG, NORP]}
        - {pos: PROPN, unless: {entity: [GPE, LOC, DATE, EVENT, FAC]}}
        - {lemma: [people, government, court, police, council, staff, team, committee, board, company, department, authority]}
        # A country can act: "Who won the war?"
        - word: [states, kingdom, republic, union, empire, us, u.s., usa, uk, ussr, america, argentina, australia,
            austria, belgium, brazil, britain, bulgaria, canada, chile, china, colombia, croatia, cuba, denmark, egypt,
            england, ethiopia, finland, france, germany, ghana, greece, hungary, iceland, india, indonesia, iran, iraq,
            ireland, israel, italy, japan, kenya, korea, mexico, morocco, netherlands, nigeria, norway, pakistan,
            persia, peru, poland, portugal, prussia, romania, russia, scotland, serbia, spain, sweden, switzerland,
            syria, thailand, turkey, ukraine, uruguay, venezuela, vietnam, wales, zealand]
    designation:                    # routes, rooms and gates go by numbers or by names
      name: a number or a name
      asked_by: [route, room, gate, platform, flight, extension]
      maybe: {pos: [NUM, PROPN, NOUN]}
    place:
      asked_by: [place, location, country, nation, state, province, county, region, continent, island,
          river, lake, sea, ocean, mountain, territory, colony, street]
      head: {entity: [GPE, LOC, FAC]}
      regex: '^(?:(?:in|on|at|from) )?(?:page|row|seat|aisle|bay|stand|platform|gate|room|floor|level|zone) \d|@numeral \w+ (?:from|away|\w+ of)\b(?<=from|away|(?:th|st) of)'
      broader: [location, structure, waterway]
      maybe: [{entity: [ORG, NORP]}, {pos: PROPN, unless: {entity: PERSON}}]
    city:
      asked_by: [city, town, capital, village, port, birthplace]
      head: {entity: GPE}
      broader: [city, town]
      maybe: [{entity: [LOC, FAC]}, {pos: PROPN}]
    organisation:
      asked_by: ['organi[sz]ation', company, firm, team, party, university, college, school, agency,
          institution, network, band, airline, club, newspaper]
      head: {entity: ORG}
      broader: [organization]
      maybe: {pos: PROPN}
    name:
      asked_by: [name, nickname, title, book, film, movie, song, novel, album, war, battle, treaty, act, ship]
      head: {pos: PROPN}
    reason:
      asked_by: [reason, purpose, goal, aim]
      regex: '^(?:because|due to|owing to|since|so that|to|in order|for)\b'
      maybe: {pos: [VERB, AUX, NOUN]}
    manner:
      regex: '^(?:by|through|with|via|using|from)\b|^\w+ly$'
      maybe: {pos: [VERB, NOUN, ADJ, ADV]}
    action:
      name: an action
      head: {pos: VERB}
