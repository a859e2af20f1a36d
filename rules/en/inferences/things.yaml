# yaml-language-server: $schema=../../rules.schema.json
#
# How things are made and named, and what they bring about.
inferences:
  - id: founding
    if: [X set up Y, X (started|formed|created|launched) Y]
    then: X founded Y
    examples: {text: Dunant set up the charity., proves: Dunant founded the charity.}
  - id: being-founded
    if: [Y was set up, Y was (formed|created|incorporated)]
    then: Y was founded
    examples: {text: The league was formed in 1888., proves: The league was founded in 1888.}
  - id: creating
    if: X (founded|invented|built|composed|painted|wrote|designed|developed|formed|sculpted) Y
    then: X (created|made) Y
    examples: {text: Rubik invented the cube., proves: Rubik created the cube.}
  - id: being-created
    if: Y was (founded|invented|built|formed|developed)
    then: Y was (created|made|formed)
    examples: {text: The union was founded in 1922., proves: The union was formed in 1922.}
  - id: starting
    if: X founded Y
    then: [X started Y, X set up Y]
    examples: {text: Ford founded the firm., proves: Ford started the firm.}
  - id: devising
    if: [X came up with Y, Y is the (brainchild|invention) of X]
    then: X invented Y
    examples: {text: Braille came up with the script., proves: Braille invented the script.}
  - id: authorship
    if: Y is the (work|creation) of X
    then: X (created|made|wrote|painted|designed|built|composed) Y
    examples: {text: The dome is the work of Wren., proves: Wren designed the dome.}
  - id: composing
    if: X composed Y
    then: X wrote Y
    examples: {text: Holst composed the suite., proves: Holst wrote the suite.}
  - id: coming-out
    if: [Y came out, Y (premiered|debuted|aired|appeared), Y was (released|launched|introduced)]
    then: [Y was released, Y came out]
    examples: {text: The album was released in 1973., proves: The album came out in 1973.}
  - id: first-showing
    if: Y (premiered|debuted)
    then: [Y started, Y first aired]
    examples: {text: The series premiered in 1999., proves: The series started in 1999.}
  - id: breaking-out
    if: [Y broke out, Y kicked off]
    then: Y began
    examples: {text: The war broke out in 1939., proves: The war began in 1939.}
  - id: coming-to-an-end
    if: [Y came to an end, Y ceased]
    then: Y ended
    examples: {text: The strike came to an end in 1985., proves: The strike ended in 1985.}
  - id: pulling-down
    if: [X (pulled|tore|knocked|burned) down Y, X (wrecked|flattened) Y]
    then: X destroyed Y
    examples: {text: The council pulled down the arch., proves: The council demolished the arch.}
  - id: calling-off
    if: X called off Y
    then: X cancelled Y
    both_ways: true
    examples: {text: The union called off the strike., proves: The union cancelled the strike.}
  - id: turning-down
    if: [X turned down Y, X (refused|declined|rejected) Y]
    then: [X (rejected|refused|declined) Y, X did not accept Y]
    examples: {text: Sartre turned down the prize., proves: Sartre refused the prize., not_proves: Sartre accepted the prize.}
  - id: closed
    if: ['close|shut -object-> X', 'X -modifier-> closed|shut']
    then: X is not open
    examples: {text: The gallery is closed on Mondays., proves: The gallery is not open on Mondays.}
  - id: new-date
    if: X was (postponed|rescheduled|deferred|adjourned|moved) (to|until) Y
    then: [X takes place on Y, X is on Y]
    examples: {text: The match was postponed to Sunday., proves: The match takes place on Sunday.}
  - id: equipment
    if: [X comes with Y, X is (equipped|fitted|supplied) with Y]
    then: X has Y
    examples: {text: The phone comes with a charger., proves: The phone has a charger.}
  - id: opening-hours
    if: [X is open from Y (to|until) Z, 'X -modifier-> open; open -from-> Y; Y -to|until-> Z']
    then: [X opens at Y, X closes at Z]
    examples: {text: The bank is open from 9 am to 4 pm., proves: The bank closes at 4 pm., not_proves: The bank closes at 9 am.}
  - id: lack
    if: X lacks Y
    then: X does not have Y
    examples: {text: The house lacks a cellar., proves: The house does not have a cellar.}
  - id: failing-a-test
    if: X failed Y
    then: X did not pass Y
    examples: {text: Lee failed the exam., proves: Lee did not pass the exam.}
  - id: cause
    if: [X (leads|contributes) to Y, X results in Y, Y (results|arises|stems) from X, 'bring -subject-> X; bring -particle-> about; bring -object-> Y',
      X (triggers|sparks|provokes|induces) Y, Y is the (result|consequence|effect) of X, X is responsible for Y]
    then: X causes Y
    both_ways: true
    examples: {text: Rickets results from poor diet., proves: Poor diet causes rickets., not_proves: Rickets causes poor diet.}
  - id: use
    if: [X relies on Y, X runs on Y, X is (powered|fuelled|driven) by Y, X makes use of Y]
    then: X uses Y
    examples: {text: The ferry runs on hydrogen., proves: The ferry uses hydrogen.}
  - id: need
    if: [X (depends|relies) on Y, Y is (necessary|essential) for X]
    then: X needs Y
    examples: {text: Plants depend on light., proves: Plants need light.}
  - id: giving-off
    if: [X gives off Y, X (emits|secretes|generates|yields) Y]
    then: X (produces|releases) Y
    examples: {text: The pancreas secretes insulin., proves: The pancreas produces insulin.}
  - id: carrying
    if: X (transmits|carries) Y
    then: X (spreads|transmits|carries) Y
    examples: {text: Ticks transmit the disease., proves: Ticks spread the disease.}
  - id: name
    if: ['call|name|term|nickname|dub|title -object-> X; call|name|term|nickname|dub|title -complement-> Y', X is known as Y, X is referred to as Y]
    then: [the (name|term|nickname|title|word) of X is Y]
    both_ways: true
    examples: {text: Edinburgh is known as Auld Reekie., proves: Edinburgh is called Auld Reekie.}
  - id: name-by-being
    if: X is Y
    then: ['call|name -object-> X; call|name -complement-> Y', X is known as Y, the (name|term) of X is Y]
    examples: {text: A young hare is a leveret., proves: A young hare is called a leveret.}
  - id: kind-by-being
    if: X is Y
    then: X is a (kind|type|sort|form|example) of Y
    examples: {text: Basalt is a rock., proves: Basalt is a kind of rock.}
  - id: namesake
    if: [X takes its name from Y, X is named in honour of Y]
    then: X is named (after|for) Y
    both_ways: true
    examples: {text: The volt takes its name from Volta., proves: The volt is named after Volta.}
  - id: meaning
    if: [X stands for Y, X is short for Y, X (refers|translates) to Y, X is an (abbreviation|acronym) (of|for) Y, the meaning of X is Y]
    then: X means Y
    both_ways: true
    examples: {text: Lab is short for laboratory., proves: Lab stands for laboratory.}
  - id: source-work
    if: [X is adapted from Y, X is an adaptation of Y]
    then: X is based on Y
    examples: {text: The film is an adaptation of the novel., proves: The film is based on the novel.}
  - id: setting
    if: X is set in Y
    then: X takes place in Y
    both_ways: true
    examples: {text: Hamlet is set in Denmark., proves: Hamlet takes place in Denmark.}
  - id: filming
    if: X was shot in Y
    then: X was filmed in Y
    examples: {text: The western was shot in Spain., proves: The western was filmed in Spain.}
  - id: free-of-charge
    if: There is a (charge|fee) for X
    then: X is not free
    both_ways: true
    examples: {text: There is no charge for delivery., proves: Delivery is free.}
  - id: costing
    if: X costs Y
    then: X is not free
    examples: {text: The tour costs £8., proves: The tour is not free.}
