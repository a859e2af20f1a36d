# yaml-language-server: $schema=../rules.schema.json
#
# The kinds of answer that every language has. Each language's own part says how to tell them.
# A strict kind is easy to tell, so that a mismatch counts more. Names are in English, like the reasons.

semantic:
  kinds:
    percentage: {name: a percentage, strict: true}
    money: {name: a sum of money, strict: true}
    duration: {name: a length of time, strict: true}
    age: {name: an age, strict: true}
    year: {name: a year, strict: true}
    date: {name: a date or a time, strict: true}
    number: {name: a number, strict: true}
    amount: {name: an amount, strict: true}
    nationality: {name: 'a nationality, language or faith'}
    colour: {name: a colour}
    person: {name: a person}
    city: {name: a city}
    place: {name: a place}
    organisation: {name: an organisation}
    name: {name: a name}
    reason: {name: a reason}
    manner: {name: a manner or means}
