# For each file here: pairs, and what the file's own rules make of them. `features` are exact,
# `reason` is a part of the reason, and `idle` is a check that must not fire.
pattern.yaml:
  - {pair: [Guess the fare of a taxi., ten euros, A taxi costs ten euros.], rule: price-of, hypothesis: A taxi costs TEN EUROS.}
checks.yaml:
  - {pair: ['Who sang?', Anna, 'Anna sang, gossip has it.'], label: REJECTED, reason: it is only gossip}
  - {pair: ['Who chaired?', Anna Cole, 'Minutes: Anna Cole was there.'], label: VALIDATED, reason: the minutes name it}
  - {pair: ['When is the fair?', The fair is in March., The fair is in March.], label: REJECTED, reason: too brief}
  - {pair: ['What happened?', It lasted three moons., It lasted three moons.], label: REJECTED, reason: too brief}
  - {pair: ['How deep is the well?', 18 feet, The well is 18 metres deep.], label: REJECTED, reason: 'not 18 feet, but 18 metres'}
  - {pair: ['Who sang?', Tom and Ruth, Anna and Tom sang.], idle: missing-member}
inference.yaml:
  - {pair: ['Who amused Tom?', Anna, Anna tickled Tom.], features: {proof.proved: 1}}
proof-synonyms.yaml:
  - {pair: ['Who polished the table?', Anna, Anna buffed the table.], features: {proof.proved: 1}}
  - {pair: ['Who sold the automobile?', Anna, Anna sold the car.], features: {proof.proved: 0}}
  - {pair: ['Who bought an oak table?', Anna, Anna bought a pine table.], features: {proof.other: 1}}
  # The list has replaced the inherited one, which had these two.
  - {pair: ['Who cancelled the plan?', Anna, Anna scrapped the plan.], features: {proof.proved: 0}}
semantic-synonyms.yaml:
  - {pair: ['Who rented the flat?', Anna, Anna rented the condo.], features: {place.missing: 0}}
  - {pair: ['When did the ship dock?', '1990', The ship sailed in 1990.], features: {conflict.antonym: 1}}
  - {pair: ['Who had nary a penny?', Anna, Anna had a penny.], features: {conflict.question_negated: 1}}
  - {pair: ['Who never had a penny?', Anna, Anna had a penny.], features: {conflict.question_negated: 0}}
grammar.yaml:
  - {pair: ['Who understood the plan?', Anna, Anna grokked the plan.], features: {simple_matching.lemmas: 1}}
  - {pair: ['Who sang?', Anna, Anna scarcely sang.], features: {proof.denied: 1}}
  - {pair: ['Who sings?', Anna, Anna may sing.], features: {proof.entertained: 0}}
  - {pair: ['Who sang?', Anna, Anna managed to sing.], features: {proof.denied: 1}}
  - {pair: ['Who stole the pie?', Tom Hall, Tom Hall came in. That little rascal stole the pie.], features: {proof.proved: 1}}
  - {pair: ['Who visited Rome?', Anna, Anna visited near Rome.], features: {proof.proved: 1}}
  - {pair: ['Who sang?', Tom, Anna sang alongside Tom.], features: {proof.proved: 1}}
values.yaml:
  - {pair: ['Which metal does Anna sell?', tin, Anna sells tin.], features: {kind.fit: 1}}
  - {pair: ['How many hens has Anna?', '17', Anna has umpteen hens.], features: {values.missing_value: 0}}
  - {pair: ['How long is the track?', 440 yards, The track is two furlongs long.], features: {values.missing_value: 0}}
  - {pair: ['Which city fell?', Constantinople, Byzantium fell.], features: {values.absent: 0}}
replies.yaml:
  - {pair: ['Who sang?', 'Cheers, mate! Anna sang the ballad.', Anna sang the ballad.], hypothesis: Anna sang the ballad.}
  - {pair: ['Who sang?', Beats me., Anna sang.], label: REJECTED, reason: abstains}
  - {pair: ['Who sang?', Anna sang the ballad. Tom flew to Peru in 1950., Anna sang the ballad.], label: VALIDATED}
