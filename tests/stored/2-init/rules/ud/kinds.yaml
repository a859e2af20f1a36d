# yaml-language-server: $schema=../rules.schema.json
#
# Kinds of answer, by the value that an answer gives and by the entity labels of spaCy's pipelines.
# The first kind that fits names an answer. Those with no test here wait for a language's words.

semantic:
  kinds:
    percentage:
      head: [{entity: PERCENT}]
      value: percent
      accepts: [number]
    money:
      head: [{entity: MONEY}]
      value: [dollar, euro, pound sterling, yen, yuan, rupee, franc, rouble, peso, crown]
      accepts: [number]
    duration:
      value: second
      accepts: [number]
    age:
      accepts: [number]
    measure:
      name: a measurement
      strict: true
      value: [metre, gram, kelvin, degree, joule]
      accepts: [number]
    year:
      asked_by: '@year_noun'
      regex: '^(?:\S+ ){0,4}\S*?@year_in_digits'
      maybe: [{regex: '\d{3}.?'}]
    date:
      value: date
      regex: '^(?:\S+ ){0,5}\S*?@year_in_digits'
      head: [{entity: [DATE, DATETIME, TIME, PERIOD, DT, TI, TME, date, time]}]
      maybe: [{regex: '.*\d.*|[IVX]+'}, {entity: [EVENT, EVT, EVN]}, {pos: NOUN, regex: '\P{Lu}.*'}]
      accepts: [year]
    period:
      name: a period
      accepts: [date, duration]
    number:
      value: number
      head: [{pos: NUM, unless: {regex: '@year_in_digits'}}, {listed: number, regex: '\D+'}]
    amount:
      asked_by: '@amount_noun'
      head: [{entity: [QUANTITY, CARDINAL, NUMERIC_VALUE, QT, MSR]}]
      maybe: [{pos: NUM}, {morphology: NumType=Card}, {regex: '.*\P{Numeric_Type=None}.*'}]
      accepts: [number, percentage, money, duration, measure, age]
    nationality:
      head: [{entity: [NORP, NAT_REL_POL, LANGUAGE]}]
    colour: {}
    person:
      asked_by: '@person_noun'
      head: [{entity: [PER, PERSON, PRS, PS, persName]}]
      maybe:
        - entity: [ORG, ORGANIZATION, NORP, NAT_REL_POL, OG, orgName]
        - {pos: PROPN, unless: &place {entity: [LOC, GPE, GPE_LOC, FAC, FACILITY, LC, placeName, geogName]}}
        - {regex: '\p{Lu}.*', unless: *place}
        - &caseless {regex: '\p{Lo}.*', unless: [{listed: number}, {pos: [NOUN, PROPN, VERB, ADJ, ADV, NUM]}]}
    city: {}
    place:
      asked_by: '@place_noun'
      head: [*place]
      maybe:
        - entity: [ORG, ORGANIZATION, OG, orgName, MISC]
        - {regex: '\p{Lu}.*', unless: {entity: [PER, PERSON, PRS, PS, persName]}}
        - *caseless
    organisation:
      head: [{entity: [ORG, ORGANIZATION, GPE_ORG, OG, orgName]}]
      maybe: [{pos: PROPN}]
    name:
      head: [{pos: PROPN}]
    reason:
      maybe: [{pos: [VERB, AUX, NOUN, ADJ]}]
    manner:
      maybe: [{pos: [VERB, NOUN, PROPN, ADJ, ADV]}]
    action:
      name: an action
      head: [{pos: VERB}]
