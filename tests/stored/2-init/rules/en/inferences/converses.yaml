# yaml-language-server: $schema=../../rules.schema.json
#
# One event, told from the side of each party.
inferences:
  - id: loan
    if: X lent Y to Z
    then: Z borrowed Y from X
    both_ways: true
    examples: {text: The bank lent the sum to Peru., proves: Peru borrowed the sum., not_proves: The bank borrowed the sum.}
  - id: sale
    if: X sold Y to Z
    then: Z bought Y from X
    both_ways: true
    examples: {text: Russia sold Alaska to America., proves: America bought Alaska., not_proves: Russia bought Alaska.}
  - id: sale-with-no-seller
    if: [Y was sold to Z, Z took over Y]
    then: Z bought Y
    examples: {text: The mill was sold to Tata in 2007., proves: Tata bought the mill in 2007.}
  - id: price-paid
    if: X paid Z for Y
    then: [X bought Y for Z, Y cost Z]
    examples: {text: The club paid $5 million for the ground., proves: The ground cost $5 million.}
  - id: price-of-purchase
    if: X bought Y for Z
    then: [X paid Z for Y, Y cost Z]
    examples: {text: The club bought the ground for $5 million., proves: The club paid $5 million for the ground.}
  - id: gift
    if: X (gave|sent|awarded|handed|presented|paid|delivered|ceded) Y to Z
    then: Z received Y from X
    examples: {text: France gave the statue to America., proves: America received the statue from France.}
  - id: gift-with-no-giver
    if: Y was (sent|handed|paid|delivered|granted|issued) to Z
    then: Z received Y
    examples: {text: Olga was sent a parcel., proves: Olga received a parcel., not_proves: Olga sent a parcel.}
  - id: recipient-alone
    if: 'pay -to-> Z; pay -object-> Y'
    then: 'pay -object-> Z'
    chains: false
    likewise: {pay: pay, teach: teach, tell: tell, feed: feed, serve: serve, award: award, refund: refund}
    examples: {text: Kim was paid a fee in May., proves: Kim was paid in May.}
  - id: receipt
    if: Z received Y from X
    then: X (gave|sent) Y to Z
    examples: {text: Lee received a parcel from Kim., proves: Kim sent a parcel to Lee., not_proves: Lee sent a parcel.}
  - id: reaching-someone
    if: the letter from X reached Z
    then: Z received the letter from X
    likewise: {letter: letter, message: message, parcel: parcel}
    examples: {text: The parcel from Kim reached Lee., proves: Lee received the parcel.}
  - id: award
    if: [Y was (awarded|given|presented) to Z, Y went to Z]
    then: Z (won|received) Y
    examples:
      - {text: The medal was awarded to Noether., proves: Noether won the medal.}
      - {text: Noether was awarded the medal., proves: Noether won the medal., not_proves: The medal won Noether.}
  - id: prize-won
    if: Z won Y
    then: [Z received Y, Y was awarded to Z]
    examples: {text: Morrison won the prize in 1993., proves: Morrison received the prize in 1993.}
  - id: lease
    if: X (leased|rented|let) Y to Z
    then: Z (rented|leased) Y from X
    both_ways: true
    examples: {text: China leased the port to Britain., proves: Britain rented the port from China.}
  - id: bequest
    if: X (left|bequeathed|willed) Y to Z
    then: Z inherited Y from X
    both_ways: true
    examples: {text: Hale bequeathed the farm to Ruth., proves: Ruth inherited the farm.}
  - id: lesson
    if: X taught Y to Z
    then: Z learned Y from X
    both_ways: true
    examples: {text: Ito taught judo to Kim., proves: Kim learned judo from Ito.}
  - id: pupil
    if: [Y studied (under|with) X, Y was a (pupil|student|disciple|apprentice) of X]
    then: X taught Y
    both_ways: true
    examples: {text: Aristotle was a pupil of Plato., proves: Plato taught Aristotle., not_proves: Aristotle taught Plato.}
  - id: trade
    if: X exported Y to Z
    then: Z imported Y from X
    both_ways: true
    examples: {text: Chile exported copper to China., proves: China imported copper., not_proves: Chile imported copper.}
  - id: supply
    if: [X (supplies|provides) Z with Y, Z gets Y from X]
    then: X (supplies|provides) Y to Z
    both_ways: true
    examples: {text: Norway supplies Britain with gas., proves: Britain gets gas from Norway.}
  - id: defeat
    if: [Y lost to X, Y lost against X, X won against Y, X (triumphed|prevailed) over Y, "X's (victory|win|triumph) (over|against) Y"]
    then: X defeated Y
    both_ways: true
    examples: {text: Brazil lost to Uruguay in 1950., proves: Uruguay beat Brazil in 1950., not_proves: Brazil beat Uruguay.}
  - id: winner-and-loser
    if: X defeated Y
    then: [X won, Y lost, Y did not win, X did not lose, Y did not defeat X]
    examples: {text: Spain beat Italy in Kiev., proves: Italy lost in Kiev., not_proves: Italy won in Kiev.}
  - id: contest
    if: [X defeated Y (in|at) Z, Y lost Z to X]
    then: [X won Z, Y lost Z, Y did not win Z]
    examples: {text: Truman defeated Dewey in the election., proves: Truman won the election., not_proves: Dewey won the election.}
  - id: loser
    if: X lost Y
    then: X did not win Y
    examples: {text: Carthage lost the war., proves: Carthage did not win the war.}
  - id: ownership
    if: [Y belongs to X, Y is the property of X, Y is a (subsidiary|division) of X]
    then: X owns Y
    both_ways: true
    examples: {text: The island belongs to Chile., proves: Chile owns the island.}
  - id: employment
    if: [Y works for X, Y is an employee of X]
    then: [X employs Y]
    both_ways: true
    examples: {text: Tesla worked for Edison., proves: Edison employed Tesla., not_proves: Tesla employed Edison.}
  - id: succession
    if: [X (succeeded|replaced) Y, X took over from Y]
    then: Y preceded X
    both_ways: true
    examples: {text: Tiberius succeeded Augustus., proves: Augustus preceded Tiberius., not_proves: Augustus succeeded Tiberius.}
  - id: order
    if: [X followed Y, X came after Y, Y preceded X, Y came before X]
    then: [X followed Y, Y preceded X, X was after Y, Y was before X]
    examples: {text: A famine followed the flood., proves: The flood preceded the famine.}
  - id: coming-after
    if: [X followed Y, Y preceded X]
    then: ['come -subject-> X; come -after-> Y', 'come -subject-> Y; come -before-> X']
    chains: false
    examples: {text: A famine followed the flood., proves: The flood came before the famine.}
  # Kinship leaves the other's sex open. A chain there and back would turn a son into a daughter.
  - id: parent
    if: X is the (father|mother|parent) of Y
    then: [Y is the (child|son|daughter) of X, X is the parent of Y]
    chains: false
    examples:
      text: Uther was the father of Arthur.
      proves: [Arthur was the son of Uther., Uther was a parent of Arthur.]
      not_proves: [Uther was the son of Arthur., Uther was the mother of Arthur.]
  - id: child
    if: [Y is the (son|daughter|child) of X, Y was born to X]
    then: [X is the (parent|father|mother) of Y, Y is the child of X]
    chains: false
    examples: {text: Ada was the daughter of Byron., proves: Byron was the father of Ada., not_proves: Ada was the son of Byron.}
  - id: grandparent
    if: Y is the (grandson|granddaughter|grandchild) of X
    then: X is the (grandparent|grandfather|grandmother) of Y
    chains: false
    examples:
      text: Kublai was the grandson of Genghis.
      proves: Genghis was the grandfather of Kublai.
      not_proves: Kublai was the granddaughter of Genghis.
  - id: grandchild
    if: X is the (grandparent|grandfather|grandmother) of Y
    then: Y is the (grandson|granddaughter|grandchild) of X
    chains: false
    examples: {text: Genghis was the grandfather of Kublai., proves: Kublai was the grandson of Genghis.}
  - id: uncle
    if: Y is the (nephew|niece) of X
    then: X is the (uncle|aunt) of Y
    chains: false
    examples: {text: Mordred was the nephew of Arthur., proves: Arthur was the uncle of Mordred., not_proves: Mordred was the niece of Arthur.}
  - id: nephew
    if: X is the (uncle|aunt) of Y
    then: Y is the (nephew|niece) of X
    chains: false
    examples: {text: Arthur was the uncle of Mordred., proves: Mordred was the nephew of Arthur.}
  - id: ancestor
    if: [Y is a descendant of X, Y (descends|evolved) from X]
    then: X is an ancestor of Y
    both_ways: true
    examples: {text: Dogs descend from wolves., proves: Wolves are ancestors of dogs.}
  - id: sibling
    if: X is the (brother|sister|sibling) of Y
    then: [Y is the (sibling|brother|sister) of X, X is the sibling of Y]
    chains: false
    examples: {text: Wilbur was the brother of Orville., proves: Orville was the brother of Wilbur., not_proves: Wilbur was the sister of Orville.}
  - id: spouse
    if: [X is the (wife|husband|spouse|widow|widower) of Y, X is married to Y, "X's (marriage|wedding) to Y"]
    then: [X married Y, Y married X, Y is married to X, X is married to Y, Y is the (spouse|husband|wife) of X, X is the spouse of Y]
    chains: false
    examples:
      text: 'Josephine, the wife of Napoleon, grew roses.'
      proves: Napoleon married Josephine.
      not_proves: Josephine was the husband of Napoleon.
  - id: wedding
    if: X married Y
    then: [Y married X, X is married to Y, Y is married to X, X is the (spouse|husband|wife) of Y, Y is the (spouse|husband|wife) of X]
    examples: {text: Victoria married Albert in 1840., proves: Albert married Victoria in 1840.}
  - id: mutual
    if: X met Y
    then: Y met X
    likewise: {meet: meet, border: [border, adjoin], fight: fight, resemble: resemble, divorce: divorce, face: face}
    examples: {text: Spain borders Portugal., proves: Portugal borders Spain.}
  - id: mutual-with
    if: X merged with Y
    then: Y merged with X
    likewise: {merge: merge, collide: collide, work: [work, collaborate], compete: compete, trade: trade, meet: meet}
    examples: {text: Exxon merged with Mobil., proves: Mobil merged with Exxon.}
  - id: mutual-noun
    if: X is a friend of Y
    then: Y is a friend of X
    likewise: {friend: friend, cousin: cousin, neighbour: [neighbour, neighbor], partner: partner, rival: rival, ally: ally,
      colleague: colleague, classmate: classmate, contemporary: contemporary, relative: relative, twin: twin, enemy: enemy,
      opponent: opponent, competitor: competitor}
    examples: {text: Engels was a friend of Marx., proves: Marx was a friend of Engels.}
  - id: one-way-noun
    if: X is the mother of Y
    then: Y is not the mother of X
    chains: false
    likewise: {mother: mother, father: father, parent: parent, son: son, daughter: daughter, child: child, uncle: uncle,
      aunt: aunt, nephew: nephew, niece: niece, grandfather: grandfather, grandmother: grandmother, grandson: grandson,
      granddaughter: granddaughter, wife: wife, husband: husband, widow: widow, ancestor: ancestor, descendant: descendant,
      heir: heir, successor: successor, predecessor: predecessor, teacher: teacher, pupil: pupil, student: student,
      mentor: mentor, coach: coach, boss: boss, manager: manager, employer: employer, employee: employee,
      assistant: assistant, owner: owner, founder: founder, author: author, subsidiary: subsidiary, division: division,
      branch: branch, part: part, member: member, capital: capital, suburb: suburb, colony: colony, tributary: tributary,
      moon: moon, type: type, kind: kind, cause: cause, result: result, symptom: symptom, sequel: sequel, copy: copy}
    examples: {text: Dana is Eli's mother., proves: Eli is not Dana's mother., not_proves: Eli is Dana's mother.}
  - id: fright
    if: [X is afraid of Y, Y (frightens|scares|terrifies) X]
    then: X fears Y
    both_ways: true
    examples: {text: Thunder frightens the dog., proves: The dog fears thunder.}
  - id: debt
    if: X lent Y to Z
    then: Z owes Y to X
    examples: {text: Kim lent the money to Lee., proves: Lee owes the money to Kim.}
  - id: suffering-defeat
    if: [Y suffered a (defeat|loss) (against|to) X, Y (surrendered|capitulated) to X, Y was knocked out by X]
    then: X defeated Y
    examples: {text: Prussia suffered a defeat against France., proves: France defeated Prussia., not_proves: Prussia defeated France.}
  - id: falling-to
    if: Y fell to X
    then: X (captured|conquered|took) Y
    examples: {text: Granada fell to Castile., proves: Castile captured Granada.}
  - id: parent-company
    if: ['company|firm -same-> X; company|firm -compound-> parent; company|firm -of-> Y', Y is a (brand|unit|branch) of X]
    then: X owns Y
    examples: {text: Alphabet is the parent company of Google., proves: Alphabet owns Google., not_proves: Google owns Alphabet.}
  - id: recruiting
    if: X (hired|enlisted|admitted) Y
    then: Y joined X
    examples: {text: The navy recruited Hopper in 1943., proves: Hopper joined the navy in 1943.}
  - id: tenant
    if: X (rents|leases) Y from Z
    then: [X is the tenant of Y, Z is the landlord of X]
    examples: {text: Lee rents the barn from Kim., proves: Lee is the tenant of the barn.}
  - id: place-in-a-line
    if: [X is the successor (of|to) Y, Y is the predecessor of X, X succeeded Y]
    then: ['come -subject-> X; come -after-> Y', 'come -subject-> Y; come -before-> X']
    chains: false
    examples: {text: Nero was the successor of Claudius., proves: Claudius came before Nero., not_proves: Nero came before Claudius.}
  - id: staff
    if: 'have -subject-> X; have -object-> employee; employee -number-> Y'
    then: ['employ -subject-> X; employ -object-> people; people -number-> Y', 'work -for|at-> X; work -subject-> people; people -number-> Y']
    both_ways: true
    examples: {text: The yard has 90 employees., proves: The yard employs 90 people.}
