# yaml-language-server: $schema=../../rules.schema.json
#
# An example for each rule of polarity.yaml. `ave test` runs them.
polarity:
  marks:
    negation: {examples: {text: Ann never sold the farm., not_proves: Ann sold the farm.}}
    not this but that: {examples: {text: Ann did not buy a car but a van., not_proves: Ann bought a car.}}
    no longer: {examples: {text: Ann no longer owns the farm., not_proves: Ann owns the farm.}}
    not all: {examples: {text: Not all guests paid., not_proves: All guests paid.}}
    negative determiner: {examples: {text: No guest paid the bill., not_proves: A guest paid the bill.}}
    negative pronoun: {examples: {text: Nobody sold the farm., proves: The farm was not sold.}}
    nor: {examples: {text: 'Ann does not eat meat, nor does she drink wine.', not_proves: Ann drinks wine.}}
    near miss: {examples: {text: Ann almost won the race., not_proves: Ann won the race.}}
    mistake: {examples: {text: The poem was wrongly attributed to Ann., not_proves: The poem was attributed to Ann.}}
    excluded phrase: {examples: {text: 'Ann went to Rome, not to Paris.', not_proves: Ann went to Paris.}}
    denied conjunct: {examples: {text: The flat has a bath and no shower., not_proves: The flat has a shower.}}
    exception: {examples: {text: Everyone except Ann and Tom left., proves: Ann did not leave.}}
    sole exception: {examples: {text: No one except Ann signed the letter., proves: Ann signed the letter.}}
    everyone but: {examples: {text: Everyone but Ann signed the letter., not_proves: Ann signed the letter.}}
    rather than: {examples: {text: Ann bought a van rather than a car., not_proves: Ann bought a car.}}
    but: {examples: {text: Ann did not buy a car but a van., proves: Ann bought a van.}}
    either: {examples: {text: Either Ann or Tom broke the vase., not_proves: Ann broke the vase.}}
    possibility: {examples: {text: The dye may cause a rash., not_proves: The dye causes a rash.}}
    no need: {examples: {text: Guests are not required to wear a tie., proves: Guests can wear a tie., not_proves: Guests must wear a tie.}}
    optional: {examples: {text: Wearing a tie is optional., not_proves: You must wear a tie.}}
    unreal past: {examples: {text: Ann would have won the race., not_proves: Ann wins the race.}}
    future: {examples: {text: Ann will sell the farm., not_proves: Ann sold the farm.}}
    no more: {examples: {text: Ann once owned the farm., not_proves: Ann owns the farm.}}
    used to: {examples: {text: Ann used to teach maths at the school., not_proves: Ann teaches maths.}}
    hardly ever: {examples: {text: Ann hardly ever visits Rome., proves: Ann does not visit Rome.}}
    consequence: {examples: {text: 'If Ann had sold the farm, Tom would be rich.', not_proves: Tom is rich.}}
    condition: {examples: {text: Tom sings if Ann plays the flute., not_proves: Ann plays the flute.}}
    negative condition: {examples: {text: The alarm rings unless the door is shut., proves: The alarm rings if the door is not shut.}}
    to be done: {examples: {text: The bridge is to be rebuilt., not_proves: The bridge was rebuilt.}}
    hedge: {examples: {text: Ann allegedly stole the ring., not_proves: Ann stole the ring.}}
    hearsay: {examples: {text: 'In legend, Ann founded the town.', not_proves: Ann founded the town.}}
    unreal thing: {examples: {text: The alleged theft of the ring shocked Ann., not_proves: The ring was stolen.}}
    inverted condition: {examples: {text: 'Had Ann won the race, Tom would have cheered.', not_proves: Ann won the race.}}
    question: {examples: {text: 'Did Ann sell the farm?', not_proves: Ann sold the farm.}}
  governors:
    said of a subject: {examples: {text: It is not the case that Ann sold the farm., not_proves: Ann sold the farm.}}
    falsely said: {examples: {text: Tom falsely said that Ann stole the ring., not_proves: Ann stole the ring.}}
    hearsay has it: {examples: {text: Legend says that Ann founded the town., not_proves: Ann founded the town.}}
    said to have: {examples: {text: Ann is said to have founded the town., not_proves: Ann founded the town.}}
    untrue: {examples: {text: It is false that Ann sold the farm., not_proves: Ann sold the farm.}}
    unlikely: {examples: {text: It is unlikely that Ann sold the farm., not_proves: Ann sold the farm.}}
    coming to nothing: {examples: {text: The court overturned the ruling that Ann owns the farm., not_proves: Ann owns the farm.}}
    falling through: {examples: {text: The deal to sell the farm fell through., not_proves: The farm was sold.}}
    'true': {examples: {text: It is not true that Ann sold the farm., proves: Ann did not sell the farm.}}
    no evidence: {examples: {text: There is no evidence that Ann sold the farm., not_proves: Ann sold the farm.}}
    failing: {examples: {text: Ann failed to sell the farm., not_proves: Ann sold the farm.}}
    preventing: {examples: {text: Ann refrained from selling the farm., not_proves: Ann sold the farm.}}
    avoiding: {examples: {text: Ann avoided paying the fine., not_proves: Ann paid the fine.}}
    ill-advised: {examples: {text: It is dangerous for children to swim in the lake., not_proves: Children can swim in the lake.}}
    calling off: {examples: {text: The court blocked the sale of the farm., not_proves: The farm was sold.}}
    deciding against: {examples: {text: Ann decided against selling the farm., not_proves: Ann sold the farm.}}
    getting out of: {examples: {text: Ann pulled out of buying the farm., not_proves: The farm was bought.}}
    ruling out: {examples: {text: Ann ruled out selling the farm., not_proves: Ann sold the farm.}}
    far from: {examples: {text: Ann is far from finishing the book., not_proves: Ann finished the book.}}
    dying first: {examples: {text: Ann died before finishing the book., not_proves: Ann finished the book.}}
    coming close: {examples: {text: Ann came close to winning the race., not_proves: Ann won the race.}}
    lying: {examples: {text: Ann lied about winning the race., not_proves: Ann won the race.}}
    setting out: {examples: {text: Ann set out to climb the peak., not_proves: Ann climbed the peak.}}
    hesitating: {examples: {text: Ann did not hesitate to sign the lease., proves: Ann signed the lease.}}
    not doubting: {examples: {text: Tom did not deny that Ann signed the lease., proves: Ann signed the lease.}}
    without: {examples: {text: Ann left without paying the bill., not_proves: Ann paid the bill.}}
    instead of doing: {examples: {text: Ann left instead of paying the bill., not_proves: Ann paid the bill.}}
    too much: {examples: {text: Ann was too tired to finish the race., not_proves: Ann finished the race.}}
    ceasing: {examples: {text: Ann stopped selling eggs., not_proves: Ann sells eggs.}}
    managing: {examples: {text: Ann did not manage to sell the farm., proves: Ann did not sell the farm.}}
    allowing: {examples: {text: Guests are not allowed to bring dogs., proves: Guests cannot bring dogs., not_proves: Guests can bring dogs.}}
    knowing: {examples: {text: Tom did not know that Ann sold the farm., proves: Ann sold the farm.}}
    intending: {examples: {text: Ann tried to sell the farm., not_proves: Ann sold the farm.}}
    set to: {examples: {text: Ann is set to buy the farm., not_proves: Ann bought the farm.}}
    agreeing: {examples: {text: Ann agreed to sell the farm., not_proves: Ann sold the farm.}}
    supposing: {examples: {text: Tom claimed that Ann sold the farm., not_proves: Ann sold the farm.}}
    accusing: {examples: {text: Ann was accused of stealing the ring., not_proves: Ann stole the ring.}}
    clearing: {examples: {text: Ann was acquitted of stealing the ring., not_proves: Ann stole the ring.}}
    mere idea: {examples: {text: Tom heard a rumour that Ann sold the farm., not_proves: Ann sold the farm.}}
    planning a deed: {examples: {text: The board discussed the sale of the farm., not_proves: The farm was sold.}}
    clause before a semicolon: {examples: {text: Ann joined the club; Ben never did., proves: Ann joined the club.}}
    reporting: {examples: {text: Tom did not say that Ann sold the farm., not_proves: Ann sold the farm.}}
    second verb: {examples: {text: Ann did not wash and iron the shirt., not_proves: Ann ironed the shirt.}}
    other verb chain: {examples: {text: Ann did not like selling eggs., not_proves: Ann sold eggs.}}
