# yaml-language-server: $schema=../rules.schema.json
#
# Digits, symbols, units and formats that need no word of any language.
# A language adds its words in a part of its own, such as en/values.yaml. See docs/values.md.

values:
  enabled: true
  tolerance: {rounded: 0.03, about: 0.1, converted: 0.01}
  people: {entity: [PERSON, PER]}
  dashes: ['-', '–', '—', '‐', '‑', '−']

  numbers:
    group_marks: [' ', "'", '’']
    numerals: {I: 1, V: 5, X: 10}
    ordinal_marks: [º, ª, .º, .ª]
    scale_symbols: {k: 1e3, K: 1e3, M: 1e6}
    minus: ['-', '−', '–']
    powers_of_ten: [e, ×10^, x10^, '*10^', ·10^, ×10, x10]

  bounds:
    about: ['~', ≈]
    over: ['>']
    under: ['<']
    at_least: [≥, …+]
    at_most: [≤]

  codes:
    address: {regex: '(?<![\w.+-])(?:https?://)?(?:www\.)?(?<keep>(?:[\w.+-]++@)?(?:[\w-]++\.)+[a-z]{2,}\b(?:/\S*\w)?)(?<=@.*|/.*|www\..*|\.(?:com|org|net))'}
    phone or card:
      regex: |
        (?<![\w.,])(?!(?:\d\d[-.]){2}\d{4}(?![-.]?\d))      # 04.03.1811 is a date
        (?:(?:\+|\(?0|\(\d{3}\))(?:[ ().-]{0,2}\d){7,14}|(?:1-)?\d{3}[-.]\d{3}[-.]\d{4}|\d{10,19}(?<!000)
        |(?:[A-Z]{2}\d\d|[3-6]\d{3})(?:[ -][A-Z\d]{4}){3,7}(?: \d{1,3})?)(?![\w:]|[.,]\d)
      any_spacing: true
    version or clause: {regex: '(?<![\w.])[vV]?(?<keep>\d++(?:(?:\.\d++){2,}+|(?:\.\d++)?(?:\(\w{1,3}\))++))'}
    ratio: {regex: '(?<![\w.,:/])\d++(?:\.\d++)?(?:[:/]\d++(?:\.\d++)?)++'}
    grade: {regex: '(?<![\w-])[A-Z]{1,2}(?:\+\+?|[#−-])(?![\w-])'}
    serial: {regex: '(?<![\w.,-])(?<keep>[A-Z]{1,4}(?:-\d++|\d{3,}+)(?:[-/]?[A-Z\d]++)*+|\d++[A-Za-z]\d*+)\b'}

  dates:
    formats:
      year first: {forms: ['{year}-{mm}-{day}', '{year}/{mm}/{day}']}
      day first: {forms: ['{day}/{mm}/{year}', '{day}.{mm}.{year}', '{day}-{mm}-{year}', '{day}/{mm}/{yy}', '{mm}/{year}']}
      named month: {forms: ['{day} [.] {month} {year}', '{day} [.] {month}', '{month} {year}', '{month}']}
      clock: {forms: ['{hour}:{minute}']}

  units:
    currencies: [en]
    prefixes:
      tera: {times: 1e12, symbols: T, words: tera}
      giga: {times: 1e9, symbols: G, words: giga}
      mega: {times: 1e6, symbols: M, words: mega}
      kilo: {times: 1000, symbols: k, words: kilo}
      hecto: {times: 100, symbols: h, words: [hecto, hekto]}
      deci: {times: 0.1, symbols: d, words: [deci, dezi]}
      centi: {times: 0.01, symbols: c, words: [centi, zenti]}
      milli: {times: 0.001, symbols: m, words: [milli, mili]}
      micro: {times: 1e-6, symbols: [µ, μ, mc], words: [micro, mikro]}
      nano: {times: 1e-9, symbols: n, words: nano}
    known:
      percent: {symbols: '%'}
      permille: {equals: 0.1 %, symbols: ‰}
      parts per million: {equals: 0.0001 %, symbols: ppm}
      # Length, area and volume
      metre: {symbols: m, metric: true}
      inch: {equals: 2.54 cm, symbols: [″]}
      foot: {equals: 12 inch, symbols: [ft, ′]}
      yard: {equals: 3 ft, symbols: [yd, yds]}
      mile: {equals: 1760 yd, symbols: mi}
      nautical mile: {equals: 1852 m, symbols: nmi}
      astronomical unit: {equals: 149597870.7 km, symbols: AU}
      light year: {equals: 9.4607e15 m, symbols: ly}
      hectare: {equals: 10000 m², symbols: ha}
      acre: {equals: 4840 yd²}
      litre: {equals: 1 dm³, symbols: [l, L], metric: true}
      cubic centimetre: {equals: 1 ml, symbols: [cc, ccm, ML]}
      gallon: {equals: 3.785411784 l, symbols: gal}
      pint: {equals: 1/8 gal}
      fluid ounce: {equals: 1/128 gal, symbols: fl oz}
      imperial gallon: {equals: 4.54609 l}
      imperial pint: {equals: 1/8 imperial gallon}
      barrel: {equals: 42 gal, symbols: bbl}
      teaspoon: {equals: 5 ml, symbols: tsp}
      tablespoon: {equals: 15 ml, symbols: tbsp}
      # Mass
      gram: {symbols: [g, gr], metric: true}
      kilo: {equals: 1 kg}
      microgram: {equals: 1 µg, symbols: ug}
      tonne: {equals: 1000 kg, symbols: t, metric: true}
      pound: {equals: 453.59237 g, symbols: [lb, lbs]}
      ounce: {equals: 1/16 lb, symbols: oz}
      stone: {equals: 14 lb}
      short ton: {equals: 2000 lb}
      carat: {equals: 200 mg}
      # Time and speed
      second: {symbols: s, metric: true}
      minute: {equals: 60 s, symbols: min}
      hour: {equals: 60 min, symbols: h}
      day: {equals: 24 h}
      week: {equals: 7 day}
      fortnight: {equals: 2 week}
      year: {equals: 365.25 day}
      month: {equals: 1/12 year}
      decade: {equals: 10 year}
      century: {equals: 100 year}
      millennium: {equals: 1000 year}
      mile per hour: {equals: 1 mi/h, symbols: mph}
      kilometre per hour: {equals: 1 km/h, symbols: [kph, kmh]}
      knot: {equals: 1 nmi/h, symbols: kn}
      # Temperature and angle. A bare degree may be any of three.
      kelvin: {symbols: K}
      celsius: {equals: 1 K, zero: 273.15, symbols: [°C, ºC, ℃, C, °]}
      fahrenheit: {equals: 5/9 K, zero: 255.37222222222222, symbols: [°F, ºF, ℉, F, °]}
      degree: {symbols: °}
      # Energy, force and electricity
      joule: {symbols: J, metric: true}
      calorie: {equals: 4.184 J, symbols: cal, metric: true}
      food calorie: {equals: 1 kcal}
      watt: {equals: 1 J/s, symbols: W, metric: true}
      watt hour: {equals: 3600 J, symbols: Wh, metric: true}
      electronvolt: {equals: 1.602176634e-19 J, symbols: eV, metric: true}
      horsepower: {equals: 745.7 W, symbols: [hp, bhp]}
      metric horsepower: {equals: 735.5 W, symbols: [PS, CV]}
      newton: {symbols: N, metric: true}
      pascal: {symbols: Pa, metric: true}
      bar: {equals: 100 kPa, symbols: bar, metric: true}
      atmosphere: {equals: 101325 Pa, symbols: atm}
      psi: {equals: 6894.757 Pa, symbols: psi}
      millimetre of mercury: {equals: 133.322 Pa, symbols: [mmHg, mm Hg]}
      volt: {symbols: V, metric: true}
      ampere: {symbols: A, metric: true}
      ampere hour: {symbols: Ah, metric: true}
      ohm: {symbols: Ω, metric: true}
      hertz: {symbols: Hz, metric: true}
      decibel: {symbols: dB}
      mole: {symbols: mol, metric: true}
      international unit: {symbols: IU}
      byte: {symbols: B, metric: true}
      bit: {equals: 1/8 B, symbols: bit, metric: true}
      megabit: {equals: 1 Mbit, symbols: Mb}
      gigabit: {equals: 1 Gbit, symbols: Gb}
      bit per second: {equals: 1 bit/s, symbols: bps, metric: true}
      # Money. No currency converts to another. A unit with several codes is any one of them.
      dollar: {symbols: [$, HKD, NZD, TWD], leads: true}
      US dollar: {equals: 1 dollar, symbols: [US$, USD], leads: true}
      Singapore dollar: {equals: 1 dollar, symbols: [S$, SGD], leads: true}
      euro: {symbols: [€, EUR], leads: true}
      pound sterling: {symbols: [£, GBP], leads: true}
      yen: {symbols: [¥, JPY], leads: true}
      yuan: {symbols: [¥, CNY, RMB], leads: true}
      rupee: {symbols: [₹, INR, PKR, LKR, NPR, Rs.], leads: true}
      franc: {symbols: [CHF, FRF, BEF], leads: true}
      rouble: {symbols: [₽, RUB], leads: true}
      peso: {symbols: [$, MXN, ARS, CLP, COP, PHP], leads: true}
      crown: {symbols: [kr, SEK, NOK, DKK, ISK, CZK], leads: true}
      mark: {symbols: DEM, leads: true}
      Canadian dollar: {equals: 1 dollar, symbols: [C$, CAD], leads: true}
      Australian dollar: {equals: 1 dollar, symbols: [A$, AU$, AUD], leads: true}
      cent: {equals: 0.01 dollar, symbols: ¢}
      euro cent: {equals: 0.01 euro}
      penny: {equals: 0.01 pound sterling}

  names:
    spellings: {ä: ae, ö: oe, ü: ue, ø: o, å: aa, æ: ae, œ: oe, ł: l, đ: d, ı: i, ’: "'"}
