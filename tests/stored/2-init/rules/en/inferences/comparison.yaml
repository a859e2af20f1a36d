# yaml-language-server: $schema=../../rules.schema.json
#
# Comparison, order and measure.
inferences:
  - id: comparative
    if: X is taller than Y
    then: Y is shorter than X
    both_ways: true
    likewise:
      short: [tall, long]
      low: high
      small: [large, big, great]
      young: old
      new: old
      slow: [fast, quick]
      light: [heavy, dark]
      cold: [hot, warm]
      cool: [warm, hot]
      poor: rich
      weak: strong
      narrow: [wide, broad]
      shallow: deep
      thin: [thick, fat]
      soft: hard
      easy: hard
      dry: wet
      early: late
      bad: [good, well]
      quiet: loud
      near: far
      dim: bright
    examples: {text: Venus is hotter than Mars., proves: Mars is colder than Venus., not_proves: Venus is colder than Mars.}
  - id: one-way-comparison
    if: X is taller than Y
    then: Y is not taller than X
    likewise: &short_adjectives {tall: tall, short: short, long: long, high: high, low: low, large: large, small: small, old: old,
      young: young, fast: fast, slow: slow, heavy: heavy, light: light, hot: hot, cold: cold, rich: rich, poor: poor,
      strong: strong, weak: weak, wide: wide, deep: deep, cheap: cheap, hard: hard, dense: dense}
    examples: {text: Jupiter is larger than Saturn., proves: Saturn is not larger than Jupiter.}
  - id: less-so
    if: X is more popular than Y
    then: Y is less popular than X
    both_ways: true
    likewise: &long_adjectives {popular: popular, dense: dense, expensive: expensive, costly: costly, common: common,
      frequent: frequent, populous: populous, important: important, dangerous: dangerous, powerful: powerful,
      efficient: efficient, effective: effective, reliable: reliable, accurate: accurate, stable: stable,
      durable: durable, difficult: difficult, complex: complex, famous: famous, successful: successful,
      valuable: valuable, profitable: profitable, abundant: abundant, toxic: toxic, reactive: reactive, acidic: acidic,
      massive: massive, severe: severe, serious: serious, recent: recent, modern: modern, likely: likely}
    examples:
      - {text: Gold is more expensive than tin., proves: Tin is less expensive than gold., not_proves: Tin is more expensive than gold.}
      - {text: Golf is less popular than chess., proves: Chess is more popular than golf., not_proves: Chess is less popular than golf.}
  - id: one-way-long-comparison
    if: [X is more popular than Y, Y is less popular than X]
    then: [Y is not more popular than X, X is not less popular than Y]
    likewise: *long_adjectives
    examples: {text: Chess is more popular than golf., proves: Golf is not more popular than chess.}
  - id: falling-short
    if: [X is less tall than Y, 'X is not as tall as Y', 'X is not so tall as Y']
    then: Y is taller than X
    likewise: *short_adjectives
    examples:
      - {text: Tin is less heavy than lead., proves: Lead is heavier than tin., not_proves: Tin is heavier than lead.}
      - {text: Tin is not as heavy as lead., proves: Lead is heavier than tin., not_proves: Tin is heavier than lead.}
  - id: doing-more
    if: X earns more than Y
    then: Y earns less than X
    both_ways: true
    likewise: {earn: earn, cost: cost, weigh: weigh, pay: pay, spend: spend, score: score, sell: sell, produce: produce,
      consume: consume, eat: eat, drink: drink, sleep: sleep, work: work, export: export, charge: charge, hold: hold}
    examples: {text: Ann earns less than Ben., proves: Ben earns more than Ann., not_proves: Ann earns more than Ben.}
  - id: weighing-more
    if: X weighs more than Y
    then: X is heavier than Y
    both_ways: true
    examples: {text: Lead weighs more than tin., proves: Tin is lighter than lead., not_proves: Tin is heavier than lead.}
  - id: doing-earlier
    if: [X arrived earlier than Y, X arrived before Y, Y arrived later than X, Y arrived after X]
    then: [X arrived earlier than Y, X arrived before Y, Y arrived later than X, Y arrived after X]
    chains: false
    likewise: {arrive: arrive, leave: leave, start: start, finish: finish, open: open, close: close, die: die,
      retire: retire, join: join, appear: appear}
    examples: {text: Sam arrived earlier than Tess., proves: Tess arrived after Sam., not_proves: Sam arrived later than Tess.}
  - id: cheaper
    if: [X is cheaper than Y, X costs less than Y, Y costs more than X, Y is more expensive than X]
    then: [X is cheaper than Y, X costs less than Y, Y costs more than X, Y is more expensive than X]
    examples: {text: Tin is cheaper than gold., proves: Gold is more expensive than tin., not_proves: Tin is more expensive than gold.}
  - id: predating
    if: X predates Y
    then: [X is older than Y, X was before Y]
    examples: {text: The castle predates the abbey., proves: The castle is older than the abbey.}
  - id: outdoing
    if: X outlived Y
    then: Y died before X
    examples: {text: Clara outlived Robert., proves: Robert died before Clara.}
  - id: compass
    if: [X is north of Y, X lies north of Y]
    then: [Y is south of X, Y lies south of X]
    both_ways: true
    likewise: {south: north, west: east}
    examples: {text: Canada lies north of Montana., proves: Montana is south of Canada.}
  - id: above
    if: X is above Y
    then: Y is below X
    both_ways: true
    examples: {text: The attic is above the study., proves: The study is below the attic.}
  - id: before
    if: X was before Y
    then: Y was after X
    both_ways: true
    examples: {text: The fire was before the plague., proves: The plague was after the fire.}
  - id: first-to
    if: X was the first to reach Y
    then: X first reached Y
    both_ways: true
    likewise: {reach: reach, climb: climb, cross: cross, use: use, describe: describe, see: see, win: win, visit: visit}
    examples: {text: Amundsen was the first to reach the pole., proves: Amundsen first reached the pole.}

  - id: dimension
    if: [X has a length of Y, the length of X is Y, X is Y in length]
    then: 'X -modifier-> long; long -measure-> Y'
    both_ways: true
    likewise: {long: length, tall: [height, elevation, altitude], wide: [width, breadth], deep: depth, thick: thickness, old: age}
    examples: {text: The lake has a depth of 600 metres., proves: The lake is 600 metres deep.}
  - id: extent
    if: [X (runs|stretches|extends|flows) for Y, X (stretches|extends|spans|measures) Y]
    then: 'X -modifier-> long; long -measure-> Y'
    examples: {text: The wall stretches for 117 km., proves: The wall is 117 km long.}
  - id: stature
    if: [X (stands|rises|reaches) Y, X (rises|stands) (to|at) Y, 'stand -subject-> X; stand -manner-> tall; tall -measure-> Y']
    then: 'X -modifier-> tall; tall -measure-> Y'
    examples: {text: The peak rises to 4810 metres., proves: The peak is 4810 metres high.}
  - id: standing-tall
    if: 'X -modifier-> tall|high; tall|high -measure-> Y'
    then: ['stand -subject-> X; stand -object-> tall; tall -measure-> Y', 'stand -subject-> X; stand -manner-> tall; tall -measure-> Y']
    chains: false
    examples: {text: The mast is 90 metres tall., proves: The mast stands 90 metres tall.}
  - id: quantity-noun
    if: [X has a weight of Y, the weight of X is Y]
    then: X weighs Y
    both_ways: true
    likewise: {weigh: [weight, mass], cost: [cost, price], last: duration, cover: area, hold: capacity, earn: [salary, income]}
    examples: {text: The bell has a weight of 13 tonnes., proves: The bell weighs 13 tonnes.}
  - id: has-a-value
    if: X has a population of Y
    then: the population of X is Y
    both_ways: true
    likewise: {population: population, area: area, speed: speed, diameter: diameter, radius: radius, budget: budget,
      temperature: temperature, density: density, volume: volume, value: value, rate: rate, lifespan: lifespan}
    examples: {text: Malta has an area of 316 square kilometres., proves: The area of Malta is 316 square kilometres.}
  - id: population
    if: [the population of X is Y, 'have -subject-> X; have -object-> inhabitant|people; inhabitant|people -number-> Y']
    then: 'live -in-> X; live -subject-> people; people -number-> Y'
    both_ways: true
    examples: {text: 'Bergen has a population of 290,000.', proves: '290,000 people live in Bergen.'}
  - id: span-of-time
    if: X (lasted|ran) from Y to Z
    then: [X began in Y, X ended in Z]
    examples: {text: The war lasted from 1914 to 1918., proves: The war ended in 1918., not_proves: The war began in 1918.}
  - id: new-value
    if: X was (raised|lowered|increased|reduced|cut|extended|shortened|changed) from Y to Z
    then: X is Z
    examples: {text: The limit was raised from 50 to 70., proves: The limit is 70., not_proves: The limit is 50.}
