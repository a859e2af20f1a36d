# yaml-language-server: $schema=../rules.schema.json
#
# How English writes numbers, units, dates and names. Symbols are in common/values.yaml.

include: ../common/values.yaml

values:
  asker: [i, my, we, our]
  ranges: [between … and …, from … to …, from … until …, … to …, … through …, … until …, … till …]
  doubtful: [one, first, second, third, half, quarter, may, march, mar, in, noon, nil, once, wed, sat, sun]
  labels: [version, release, code, pin, section, clause, article, chapter, paragraph, rule, id, number, extension]
  conjunctions: [and, or, '&', plus, but]
  fillers: [about, approximately, roughly, around, exactly, precisely, just, only, altogether, total, year, age, aged,
    old, time, both, well, as, together, namely, respectively]

  numbers:
    decimal_mark: '.'
    cardinals: {
      zero: 0, nought: 0, nil: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
      ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
      eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
      ninety: 90, once: 1, twice: 2, thrice: 3}
    scales: {dozen: 12, hundred: 100, thousand: 1e3, lakh: 1e5, million: 1e6, crore: 1e7, billion: 1e9, trillion: 1e12}
    scale_symbols: {m: 1e6, mn: 1e6, MM: 1e6, mln: 1e6, b: 1e9, B: 1e9, bn: 1e9, Bn: 1e9, T: 1e12, tn: 1e12}
    ordinals: {
      first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
      eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
      eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50, sixtieth: 60,
      seventieth: 70, eightieth: 80, ninetieth: 90, hundredth: 100, thousandth: 1000}
    ordinal_marks: [st, nd, rd, th]
    fractions: {
      half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4, fifth: 5, fifths: 5, sixth: 6,
      sixths: 6, seventh: 7, sevenths: 7, eighth: 8, eighths: 8, ninth: 9, ninths: 9, tenth: 10, tenths: 10}
    articles: [a, an]
    joiners: [and]
    point: [point]
    minus: ['-', '−', '–', minus, negative]
    below_zero: [below zero]

  bounds:
    about: ['~', ≈, about, around, approximately, approx., roughly, nearly, almost, circa, c., ca., some, close to,
      an estimated]
    over: ['>', over, above, more than, greater than, in excess of, later than, longer than, older than, higher than,
      larger than, heavier than, exceed, exceeds, exceeding]
    under: ['<', under, below, less than, fewer than, earlier than, shorter than, younger than, lower than, smaller than]
    at_least: [≥, at least, no less than, not less than, no fewer than, not fewer than, no earlier than, no shorter than,
      no younger than, no lower than, minimum, minimum of, a minimum of, …+, … or more, … or over, … and over, … or older,
      … and older, … or above, … and above, … or higher, … or longer, … or later, … and later, … or newer, … and newer,
      … and up, … upward, … upwards, … at least, … minimum]
    at_most: [≤, at most, up to, within, no more than, not more than, no longer than, not longer than, no later than, not later than,
      no greater than, no higher than, no older than, no larger than, no heavier than, not exceed, not exceeding, maximum,
      maximum of, a maximum of, … or less, … or fewer, … or under, … and under, … or younger, … or below, … and below,
      … or earlier, … at most, … at the most, … at the latest, … maximum, … max]
    after: [after]
    before: [before, prior to]

  dates:
    months: {
      january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8, september: 9, october: 10,
      november: 11, december: 12, jan.: 1, feb.: 2, mar.: 3, apr.: 4, jun.: 6, jul.: 7, aug.: 8, sep.: 9, sept.: 9,
      oct.: 10, nov.: 11, dec.: 12}
    decades: {twenties: 20, thirties: 30, forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80, nineties: 90}
    era: [AD, A.D., CE, C.E.]
    before_era: [BC, B.C., BCE, B.C.E.]
    morning: [am, a.m., in the morning]
    afternoon: [pm, p.m., in the afternoon, in the evening]
    night: [at night]
    formats:
      named month:
        forms:
          - '{day} [of|-] {month} [,|-] {year}'
          - '{month} [the] {day} [,|of] {year}'
          - '{day} [of] {month}'
          - '{month} [the] {day}'
          - '{month} [,|of] {year}'
          - '{month}'
      month first: {forms: ['{mm}/{day}/{year}', '{mm}-{day}-{year}', '{mm}/{day}/{yy}']}
      period: {forms: ["{decade} ['|’] s", "{tens} ['|’] s", '{named_decade}', '{century} [-] century']}
      quarter: {forms: ['Q {part} [,|of] {year}', '{part} [-] quarter [,|of] {year}', '{year} Q {part}', 'Q {part}', '{part} [-] quarter'], months: 3}
      half year: {forms: ['H {part} {year}', '{part} half of {year}'], months: 6}
      clock:
        forms:
          - '{hour}:{minute}'
          - '{hour}.{minute}'
          - "{hour} o'clock|o’clock"
          - '{minutes_past} [minutes] past {hour}'
          - '{minutes_to} minutes to {hour}'
      half past: {forms: 'half past {hour}', minutes: 30}
      quarter past: {forms: '[a] quarter past|after {hour}', minutes: 15}
      quarter to: {forms: '[a] quarter to {hour}', minutes: -15}
      noon: {forms: '[12|twelve] noon|midday', minutes: 720}
      midnight: {forms: midnight, minutes: 0}

  units:
    endings: [s]
    square: [square, sq., squared]
    cubic: [cubic, cu., cubed]
    per: [per, a, an, each, every]
    links: [of, a, an]
    changes: [by, rose, risen, fell, fallen, dropped, increased, decreased, warmed, cooled]
    known:
      inch: {symbols: [″, in.]}
      penny: {symbols: p}
    words:
      percent: [percent, per cent, pct]
      parts per million: [parts per million]
      metre: [metre, meter]
      inch: [inch, inches]
      foot: [foot, feet]
      yard: [yard]
      mile: [mile]
      nautical mile: [nautical mile]
      astronomical unit: [astronomical unit]
      light year: [light year, light-year]
      hectare: [hectare]
      acre: [acre]
      litre: [litre, liter]
      gallon: [gallon]
      imperial gallon: [gallon, imperial gallon]
      pint: [pint]
      imperial pint: [pint]
      fluid ounce: [fluid ounce]
      barrel: [barrel]
      teaspoon: [teaspoon]
      tablespoon: [tablespoon]
      gram: [gram, gramme]
      kilo: [kilo]
      tonne: [tonne, ton, metric ton]
      short ton: [ton, short ton]
      pound: [pound]
      ounce: [ounce]
      stone: [stone]
      carat: [carat]
      second: [second, sec]
      minute: [minute, min]
      hour: [hour, hr]
      day: [day]
      week: [week, wk]
      fortnight: [fortnight]
      month: [month, calendar month]
      year: [year, yr, annum]
      decade: [decade]
      century: [century, centuries]
      millennium: [millennium, millennia]
      knot: [knot]
      kelvin: [kelvin, degrees Kelvin]
      celsius: [degree, Celsius, centigrade, ° Celsius, degrees C, degree Celsius, degrees Celsius, degrees centigrade]
      fahrenheit: [degree, Fahrenheit, ° Fahrenheit, degrees F, degree Fahrenheit, degrees Fahrenheit]
      degree: [degree]
      joule: [joule]
      calorie: [calorie]
      food calorie: [calorie]
      watt: [watt]
      watt hour: [watt hour, watt-hour]
      electronvolt: [electronvolt]
      horsepower: [horsepower]
      newton: [newton]
      pascal: [pascal]
      bar: [bar]
      atmosphere: [atmosphere]
      volt: [volt]
      ampere: [ampere, amp]
      ohm: [ohm]
      hertz: [hertz]
      decibel: [decibel]
      mole: [mole]
      international unit: [international unit]
      byte: [byte]
      bit: [bit]
      dollar: [dollar]
      US dollar: [U.S. dollar, American dollar]
      euro: [euro]
      pound sterling: [pound, pounds sterling]
      yen: [yen]
      yuan: [yuan]
      rupee: [rupee]
      franc: [franc]
      rouble: [rouble, ruble]
      peso: [peso]
      crown: [krona, kronor, krone, kroner]
      cent: [cent]
      euro cent: [cent]
      penny: [penny, pence]

  names:
    links: [the, of, for, and, 'on', s, de, del, da, di, du, la, le, van, von, der, den, al, bin, ibn]
    titles: [dr, doctor, prof, professor, sir, dame, lord, president, senator, governor, general, captain, chancellor,
      prime, minister, inc, ltd, plc, llc, co, corp, corporation, company]
    generics: [mr, mrs, ms, miss, king, queen, prince, princess, emperor, pope, lake, river, mount, sea, ocean, island,
      bay, gulf, desert, county, street, road, avenue, square]
    distinguishing: [new, north, south, east, west, northern, southern, eastern, western, upper, lower, equatorial]
    spellings: {iz: is, yz: ys, our: or, tre: ter, ence: ense, gramme: gram, ae: e, ogue: og, ll: l, sulph: sulf}
    same:
      Saint: [St]
      Mount: [Mt]
      Fort: [Ft]
      Junior: [Jr]
      Senior: [Sr]
      United States: [US, USA, United States of America]
      United Kingdom: [UK, Britain, Great Britain]
      Soviet Union: [USSR]
      World War I: [First World War, World War 1, World War One, WWI, WW1]
      World War II: [Second World War, World War 2, World War Two, WWII, WW2]
