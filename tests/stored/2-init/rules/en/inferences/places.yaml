# yaml-language-server: $schema=../../rules.schema.json
#
# Where things are, what they are part of, and what they are made of.
inferences:
  - id: location
    if: [X is located in Y, X (lies|stands|sits) in Y, X is found in Y, X is based in Y, Y is home to X, Y is the (site|location|home) of X]
    then: X is in Y
    both_ways: true
    examples:
      - {text: Petra lies in Jordan., proves: Petra is located in Jordan.}
      - {text: Kenya is home to the park., proves: The park is in Kenya.}
  - id: place-of-a-place
    if: [X is the (capital|city|town|village|port|region|province|county|island|suburb|district) of Y, Y (houses|contains) X]
    then: X is in Y
    examples: {text: Quito is the capital of Ecuador., proves: Quito is in Ecuador.}
  - id: place-within-a-place
    if: 'birth -object-> X; birth -in-> Y; Y -in-> Z'
    then: X was born in Z
    examples: {text: Grieg was born in Bergen. Bergen is in Norway., proves: Grieg was born in Norway.}
  - id: headquarters
    if: [X is headquartered in Y, the headquarters of X is in Y, X has headquarters in Y]
    then: X is based in Y
    both_ways: true
    examples: {text: Nokia is headquartered in Espoo., proves: Nokia is based in Espoo.}
  - id: birthplace
    if: [Y is the birthplace of X, X is a native of Y, 'Y -owner-> X; Y -modifier-> native']
    then: X was born in Y
    both_ways: true
    examples: {text: Bonn is the birthplace of Beethoven., proves: Beethoven was born in Bonn.}
  - id: born-there
    if: 'X -modifier-> birth; birth -measure-> Y'
    then: X was born in Y
    examples: {text: The Warsaw-born Curie moved to Paris., proves: Curie was born in Warsaw.}
  - id: origin
    if: [X (comes|originates|hails|derives|stems) from Y, X originated in Y, X is native to Y, the origin of X is Y]
    then: X is from Y
    both_ways: true
    examples: {text: The potato originated in Peru., proves: The potato comes from Peru.}
  - id: dwelling
    if: [X inhabits Y, X (settled|stayed) in Y, X is a resident of Y, Y is the (home|habitat) of X, Y is home to X]
    then: X lives in Y
    examples: {text: Lemurs inhabit Madagascar., proves: Lemurs live in Madagascar.}
  - id: grave
    if: [the (tomb|grave) of X is in Y, X was (interred|entombed) in Y]
    then: X is buried in Y
    examples: {text: The tomb of Dante is in Ravenna., proves: Dante is buried in Ravenna.}
  - id: arrival
    if: [X arrived (in|at) Y, X got to Y, X landed (in|on) Y]
    then: X reached Y
    examples: {text: Cook arrived in Tahiti in 1769., proves: Cook reached Tahiti in 1769.}
  - id: reaching
    if: X reached Y
    then: X arrived in Y
    examples: {text: Gama reached India in 1498., proves: Gama arrived in India in 1498.}
  - id: going
    if: X (travelled|flew|sailed|drove|walked|moved|fled|emigrated|returned) to Y
    then: X (went|travelled) to Y
    examples: {text: Darwin sailed to Chile., proves: Darwin went to Chile.}
  - id: moving
    if: X (emigrated|relocated|migrated|immigrated) to Y
    then: X moved to Y
    examples: {text: Fermi emigrated to America., proves: Fermi moved to America.}
  - id: course
    if: [X (flows|runs|passes) through Y]
    then: [X crosses Y, X (flows|runs|passes) through Y]
    examples: {text: The Seine flows through Paris., proves: The Seine crosses Paris.}
  - id: on-a-river
    if: Y (lies|stands) on the banks of X
    then: [X flows through Y, Y is on X]
    examples: {text: Cairo lies on the banks of the Nile., proves: The Nile flows through Cairo.}
  - id: mouth
    if: X (emptied|drained|discharged) into Y
    then: X flows into Y
    examples: {text: The river drains into the sea., proves: The river flows into the sea.}
  - id: source
    if: [X rises in Y, the source of X is in Y]
    then: X begins in Y
    examples: {text: The Rhine rises in Switzerland., proves: The Rhine begins in Switzerland.}
  - id: border
    if: [X shares a border with Y, X is (adjacent|next) to Y, X bordered on Y]
    then: X bordered Y
    both_ways: true
    examples: {text: Nepal shares a border with India., proves: Nepal borders India.}
  - id: orbit
    if: [X (revolves|goes|circles|travels) around Y, X is a (moon|satellite) of Y]
    then: X orbited Y
    examples: {text: Titan is a moon of Saturn., proves: Titan orbits Saturn., not_proves: Saturn orbits Titan.}
  - id: part
    if: [X is part of Y, X is a (component|ingredient|constituent) of Y]
    then: Y (includes|contains) X
    both_ways: true
    examples: {text: Sicily is part of Italy., proves: Italy includes Sicily., not_proves: Sicily includes Italy.}
  - id: material
    if: [X consists of Y, X is composed of Y, X comprises Y, Y makes up X, X is made up of Y]
    then: X is made (of|from) Y
    both_ways: true
    examples: {text: Bronze consists of copper and tin., proves: Bronze is made of copper.}
  - id: contents
    if: [X is made (of|from|with) Y, X is rich in Y, Y is found in X]
    then: X contains Y
    examples: {text: Pesto is made from basil., proves: Pesto contains basil.}
  - id: having
    if: [X (contains|includes|owns|features|comprises) Y, X consists of Y, 'Y -in-> X; Y -number-> Z']
    then: X has Y
    examples: {text: The palace contains 700 rooms., proves: The palace has 700 rooms.}
  - id: there-are
    if: 'have|contain|include|comprise -subject-> X; have|contain|include|comprise -object-> Y; Y -number-> Z'
    then: there are Y in X
    examples: {text: A harp has 47 strings., proves: There are 47 strings on a harp.}
  - id: membership
    if: [X belongs to Y, X joined Y]
    then: X is a member of Y
    examples: {text: Norway joined the alliance., proves: Norway is a member of the alliance.}
  - id: member-of
    if: X is a member of Y
    then: X belongs to Y
    examples: {text: The lynx is a member of the cat family., proves: The lynx belongs to the cat family.}
