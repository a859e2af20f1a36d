# yaml-language-server: $schema=../rules.schema.json
#
# The forms of English verbs and numbers.

# In a template, {verb|past} passes the group "verb" through the filter "past".
filters:
  tense:
    choose: {did: past, does: third_person}
  third_person:
    table: {have: has, be: is}
    rules:
      - {match: '([^aeiou])y$', to: '\1ies'}
      - {match: '(ss|sh|ch|x|z|o|us)$', to: '\1es'}
      - {match: '([^s])$', to: '\1s'}
  past:
    table: {
      arise: arose, awake: awoke, be: was, bear: bore, beat: beat, become: became, begin: began,
      bend: bent, bet: bet, bind: bound, bite: bit, bleed: bled, blow: blew, break: broke,
      breed: bred, bring: brought, broadcast: broadcast, build: built, burst: burst, buy: bought,
      cast: cast, catch: caught, choose: chose, cling: clung, come: came, cost: cost, creep: crept,
      cut: cut, deal: dealt, dig: dug, do: did, draw: drew, drink: drank, drive: drove, eat: ate,
      fall: fell, feed: fed, feel: felt, fight: fought, find: found, flee: fled, fly: flew,
      forbid: forbade, forecast: forecast, foresee: foresaw, forget: forgot, forgive: forgave,
      freeze: froze, get: got, give: gave, go: went, grind: ground, grow: grew, hang: hung,
      have: had, hear: heard, hide: hid, hit: hit, hold: held, hurt: hurt, keep: kept, know: knew,
      lay: laid, lead: led, leave: left, lend: lent, let: let, lie: lay, light: lit, lose: lost,
      make: made, mean: meant, meet: met, mislead: misled, overcome: overcame, overrun: overran,
      oversee: oversaw, overtake: overtook, overthrow: overthrew, pay: paid, put: put, quit: quit,
      read: read, rebuild: rebuilt, retake: retook, rewrite: rewrote, ride: rode, ring: rang,
      rise: rose, run: ran, say: said, see: saw, seek: sought, sell: sold, send: sent, set: set,
      shake: shook, shed: shed, shine: shone, shoot: shot, shrink: shrank, shut: shut, sing: sang,
      sink: sank, sit: sat, slay: slew, sleep: slept, slide: slid, speak: spoke, spend: spent,
      spin: spun, split: split, spread: spread, spring: sprang, stand: stood, steal: stole,
      stick: stuck, strike: struck, strive: strove, swear: swore, sweep: swept, swim: swam,
      swing: swung, take: took, teach: taught, tear: tore, tell: told, think: thought,
      throw: threw, undergo: underwent, understand: understood, undertake: undertook,
      uphold: upheld, wake: woke, wear: wore, weave: wove, win: won, withdraw: withdrew,
      withhold: withheld, withstand: withstood, write: wrote}
    rules:
      - {match: '[^e]ed$', to: '\g<0>'}
      - {match: 'e$', to: ed}
      - {match: '([^aeiou])y$', to: '\1ied'}
      - match: '(?:^[^aeiou]*[aeiou]|mi(?=t)|(?<!f|dif)fe(?=r)|cu(?=r)|(?:tro|pe|rebe)(?=l)|qui(?=p))([bdglmnprt])$'
        to: '\g<0>\1ed'
      - {match: '$', to: ed}

  # One form for each number and month, so that "four" matches "4" and "Jan." matches "January".
  number:
    table: {
      zero: '0', one: '1', two: '2', three: '3', four: '4', five: '5', six: '6', seven: '7',
      eight: '8', nine: '9', ten: '10', eleven: '11', twelve: '12', thirteen: '13',
      fourteen: '14', fifteen: '15', sixteen: '16', seventeen: '17', eighteen: '18',
      nineteen: '19', twenty: '20', thirty: '30', forty: '40', fifty: '50', sixty: '60',
      seventy: '70', eighty: '80', ninety: '90', hundred: '100', thousand: '1000',
      first: 1st, second: 2nd, third: 3rd, fourth: 4th, fifth: 5th, sixth: 6th, seventh: 7th,
      eighth: 8th, ninth: 9th, tenth: 10th, eleventh: 11th, twelfth: 12th, thirteenth: 13th,
      fourteenth: 14th, fifteenth: 15th, sixteenth: 16th, seventeenth: 17th, eighteenth: 18th,
      nineteenth: 19th, twentieth: 20th, jan.: january, feb.: february, aug.: august,
      sept.: september, oct.: october, nov.: november, dec.: december}
    rules: {match: '(?<=\d),(?=\d{3})'}
