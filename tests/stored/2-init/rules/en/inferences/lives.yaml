# yaml-language-server: $schema=../../rules.schema.json
#
# What people do, and what befalls them.
inferences:
  - id: life-dates-birth
    if: X -birth-> Y
    then: X was born in Y
    examples: {text: Jane Austen (1775–1817) was a novelist., proves: Austen was born in 1775., not_proves: Austen was born in 1817.}
  - id: life-dates-death
    if: X -death-> Y
    then: X died in Y
    examples: {text: Jane Austen (1775–1817) was a novelist., proves: Austen died in 1817., not_proves: Austen died in 1775.}
  - id: bare-age
    if: X -age-> Y
    then: ['X -modifier-> old; old -measure-> Y', the age of X is Y]
    examples: {text: 'Luis Ortega, 29, is a nurse.', proves: The age of Luis Ortega is 29.}
  - id: violent-death
    if: X was (killed|murdered|assassinated|executed|beheaded|hanged|slain|drowned|guillotined)
    then: X died
    examples: {text: Caesar was assassinated in Rome., proves: Caesar died in Rome.}
  - id: passing
    if: [X passed away, X lost his life, X (drowned|starved)]
    then: X died
    examples: {text: Mandela passed away in 2013., proves: Mandela died in 2013.}
  - id: killing
    if: [X (murdered|assassinated|executed|beheaded|slew|poisoned|strangled) Y, X shot Y dead, X wiped out Y, Y died at the hands of X]
    then: X killed Y
    examples: {text: Booth assassinated Lincoln., proves: Booth killed Lincoln., not_proves: Lincoln killed Booth.}
  - id: being-killed
    if: X was (murdered|assassinated|executed|beheaded|slain)
    then: X was killed
    examples: {text: Marat was murdered in 1793., proves: Marat was killed in 1793.}
  - id: cause-of-death
    if: [X died (of|from) Y, X succumbed to Y]
    then: [Y killed X, X died (of|from|because) Y]
    examples: {text: Chopin died of tuberculosis., proves: Tuberculosis killed Chopin.}
  - id: survival
    if: X survived Y
    then: X did not die in Y
    examples: {text: Brown survived the wreck., proves: Brown did not die in the wreck.}
  - id: school
    if: [X graduated from Y, X was educated at Y, X studied at Y, X is a (graduate|student|alumnus) of Y]
    then: [X attended Y, X studied at Y, X went to Y]
    examples: {text: Turing graduated from Cambridge., proves: Turing studied at Cambridge.}
  - id: workplace
    if: [X was employed (at|by) Y, X (taught|served) at Y, X is a (professor|engineer|researcher|clerk|manager) at Y]
    then: X worked (at|for) Y
    examples: {text: Noether taught at Bryn Mawr., proves: Noether worked at Bryn Mawr.}
  - id: office
    if: X is the (president|chairman|director|commander|captain|chancellor|premier|governor|mayor|boss|manager) of Y
    then: X (leads|runs) Y
    examples: {text: Nelson was the commander of the fleet., proves: Nelson led the fleet.}
  - id: in-charge
    if: [X is in charge of Y, X (commands|chairs) Y]
    then: X (leads|runs) Y
    examples: {text: Groves was in charge of the project., proves: Groves led the project.}
  - id: reign
    if: X (reigned|ruled) over Y
    then: X ruled Y
    examples: {text: Akbar reigned over India., proves: Akbar ruled India.}
  - id: taking-office
    if: ['elect|appoint|crown|name -object-> X; elect|appoint|crown|name -complement-> Y', X took office as Y, X was sworn in as Y]
    then: X became Y
    examples: {text: Walesa was elected president in 1990., proves: Walesa became president in 1990.}
  - id: start-of-office
    if: ['serve -subject-> X; serve -as-> Y; serve -from-> Z; serve -to|until-> W', 'X -same-> Y; Y -from-> Z; Y -to|until-> W']
    then: X became Y in Z
    examples: {text: Attlee served as premier from 1945 to 1951., proves: Attlee became premier in 1945., not_proves: Attlee became premier in 1951.}
  - id: replacing-in-office
    if: X (replaced|succeeded) Z as Y
    then: [X became Y, X is Y]
    examples: {text: Major replaced Thatcher as leader., proves: Major became leader., not_proves: Thatcher became leader.}
  - id: leaving-office
    if: [X (stepped|stood) down, X abdicated]
    then: X resigned
    examples: {text: Thatcher stepped down in 1990., proves: Thatcher resigned in 1990.}
  - id: independence
    if: X (gained|won|achieved|declared|received) independence
    then: X became independent
    both_ways: true
    examples: {text: Ghana gained its independence in 1957., proves: Ghana became independent in 1957.}
  - id: role
    if: [X (starred|appeared|acted) as Y, X was cast as Y, X voices Y, X plays the (role|part|character) of Y]
    then: X plays Y
    examples: {text: Ford stars as Indiana Jones., proves: Ford plays Indiana Jones.}
  - id: voice
    if: X voiced Y
    then: ['do|play -subject-> X; do|play -object-> voice; voice -of-> Y']
    examples: {text: Blanc voiced the rabbit., proves: Blanc did the voice of the rabbit.}
  - id: cast
    if: [Y (stars|features) X, X (appears|acts|plays) in Y]
    then: X (appeared|starred) in Y
    examples: {text: Casablanca stars Bogart., proves: Bogart appears in Casablanca.}
  - id: singer
    if: [X (recorded|covered|released) Y, X is the (singer|vocalist) (of|on) Y]
    then: X sang Y
    examples: {text: Piaf recorded the song., proves: Piaf sang the song.}
  - id: player-of
    if: X is a pianist
    then: X plays the piano
    likewise: {piano: pianist, violin: violinist, cello: cellist, guitar: guitarist, drum: drummer, flute: flautist,
      trumpet: trumpeter, saxophone: saxophonist, organ: organist, football: footballer, cricket: cricketer, golf: golfer}
    examples: {text: Casals was a cellist., proves: Casals played the cello.}
  - id: language
    if: [Y is spoken in X, the people of X speak Y]
    then: the language of X is Y
    both_ways: true
    examples: {text: The language of Brazil is Portuguese., proves: Portuguese is spoken in Brazil.}
  - id: diet
    if: [X (feeds|preys|lives|grazes|dines) on Y, the diet of X consists of Y, Y is the (food|prey|diet) of X]
    then: X eats Y
    examples: {text: Koalas feed on eucalyptus., proves: Koalas eat eucalyptus.}
  - id: eating
    if: X eats Y
    then: X feeds on Y
    examples: {text: Owls eat mice., proves: Owls feed on mice.}
  - id: taking-part
    if: [X took part in Y, X (competed|fought) in Y]
    then: [X participated in Y, X took part in Y]
    examples: {text: Owens competed in the games., proves: Owens took part in the games.}
  - id: first-place
    if: [X (came|finished) first in Y, X was victorious in Y, X triumphed in Y]
    then: X won Y
    examples: {text: Bolt finished first in the race., proves: Bolt won the race.}
  - id: hosting
    if: [Y was held in X, Y took place in X]
    then: X hosted Y
    both_ways: true
    examples: {text: The games were held in Tokyo., proves: Tokyo hosted the games.}
  - id: funding
    if: X paid for Y
    then: X funded Y
    both_ways: true
    examples: {text: Carnegie paid for the library., proves: Carnegie funded the library.}
