# yaml-language-server: $schema=../rules.schema.json
#
# Kinds of answer in Romanian: the nouns that ask for each. ud tells the answers by value and entity.

semantic:
  kinds:
    percentage: {asked_by: ['procent(?:aj)?', proporție, fracțiune]}
    money: {asked_by: [sumă, cost, preț, salariu, buget, taxă]}
    duration: {asked_by: [durată]}
    age: {asked_by: [vârstă], regex: '^\d\d?(?: (?:de )?ani)?$', accepts: [number, duration]}
    measure: {asked_by: [înălțime, lungime, lățime, adâncime, distanță, suprafață, viteză, temperatură, greutate]}
    date:
      asked_by: [dată, zi, lună, secol, deceniu, oră]
      regex: ['^(?:\S+ ){0,5}\S*?@year_in_digits', '\bsecol|\banii\b|\bacum .* ani\b']
      accepts: [year, period]
    period: {asked_by: [perioadă, epocă, eră, moment], regex: '^(?:înainte|după|în timpul|când)\b'}
    number: {asked_by: [număr, populație, scor, total], maybe: [{regex: '.*\d.*'}]}
    amount: {asked_by: [cantitate, mărime, dimensiune]}
    nationality: {asked_by: [naționalitate, limbă, religie, etnie], maybe: [{pos: [ADJ, PROPN]}]}
    colour: {asked_by: [culoare], regex: '\b(?:roș|galben|verde|verzi|albastr|alb|negr|neagr|gri|maro)\w{0,2}$'}
    person:
      asked_by: ['persoană|om|rege|regină|lider|președinte|ministru|general|împărat|fiu|fiică|soți?e?|tată|mamă',
        'autor|scriitor|poet|pictor|compozitor|actor|jucător|cercetător|inventator|arhitect|\w+(?:ist|olog|ician)']
      maybe: [{regex: '\p{Lu}.*'}, {entity: [ORGANIZATION, NAT_REL_POL]}, {pos: NOUN, morphology: Number=Plur}]
    city: {asked_by: [oraș, capitală, localitate, sat, port], maybe: [{regex: '\p{Lu}.*'}]}
    place: {asked_by: [loc, țară, stat, regiune, zonă, județ, continent, insulă, râu, fluviu, lac, mare, munte, stradă]}
    organisation:
      asked_by: [organizație, companie, firmă, echipă, partid, universitate, agenție, instituție, formație, club]
    name: {asked_by: [nume, titlu, carte, roman, film, cântec, poem, bătălie, război, tratat, lege]}
    reason: {asked_by: [motiv, scop, cauză], regex: '^(?:pentru|deoarece|fiindcă|din cauz|datorită|ca să)'}
