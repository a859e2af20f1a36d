# yaml-language-server: $schema=../rules.schema.json
#
# How German writes numbers, units, dates and names. Symbols are in common/values.yaml.

include: ../common/values.yaml

values:
  asker: [ich, mein, meine, wir, unser, unsere]
  ranges: [zwischen … und …, zwischen dem … und dem …, von … bis …, vom … bis zum …, … bis …, … bis zum …]
  doubtful: [eins, erste, erster, ersten, erstes, halb, halbe, halben, hälfte, viertel, acht, achten, august, jan,
    mittag, a]
  common_nouns: {pos: NOUN}
  labels: [Version, Code, PIN, Abschnitt, Artikel, Paragraf, Absatz, Kapitel, Postleitzahl]
  conjunctions: [und, oder, sowie, '&', aber]
  fillers: [etwa, ungefähr, rund, genau, nur, insgesamt, Jahr, Alter, alt, Mal, beide, sowohl, auch, zusammen]

  numbers:
    decimal_mark: ','
    cardinals: {
      'null': 0, eins: 1, zwei: 2, zwo: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10,
      elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17, achtzehn: 18,
      neunzehn: 19, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80,
      neunzig: 90, anderthalb: 1.5, zweimal: 2, dreimal: 3, viermal: 4, fünfmal: 5}
    scales: {dutzend: 12, hundert: 100, tausend: 1e3, million: 1e6, milliarde: 1e9, billion: 1e12}
    scale_symbols: {Tsd.: 1e3, Mio.: 1e6, Mill.: 1e6, Mrd.: 1e9}
    ordinals: {
      erste: 1, zweite: 2, dritte: 3, vierte: 4, fünfte: 5, sechste: 6, siebte: 7, siebente: 7, achte: 8, neunte: 9,
      zehnte: 10, elfte: 11, zwölfte: 12, dreizehnte: 13, vierzehnte: 14, fünfzehnte: 15, sechzehnte: 16,
      siebzehnte: 17, achtzehnte: 18, neunzehnte: 19, zwanzigste: 20, dreißigste: 30, vierzigste: 40, fünfzigste: 50,
      sechzigste: 60, siebzigste: 70, achtzigste: 80, neunzigste: 90, hundertste: 100, tausendste: 1000}
    ordinal_marks: ['.']
    fractions: {halb: 2, halbe: 2, hälfte: 2, drittel: 3, viertel: 4, fünftel: 5, sechstel: 6, achtel: 8, zehntel: 10}
    endings: ['n', en, r, s, m]
    articles: [ein, eine, einen, einem, einer, eines]
    joiners: [und]
    compounds: true
    point: [Komma]
    minus: ['-', '−', '–', minus]
    below_zero: [unter null]

  bounds:
    about: ['~', ≈, etwa, rund, ungefähr, circa, zirka, ca., fast, knapp, nahezu, annähernd, gut, um die, gegen]
    over: ['>', über, mehr als, länger als, älter als]
    under: ['<', unter, weniger als, kürzer als, jünger als]
    at_least: [≥, mindestens, wenigstens, nicht weniger als, frühestens, …+, … oder mehr, … oder älter]
    at_most: [≤, höchstens, maximal, bis zu, nicht mehr als, nicht länger als, spätestens, … oder weniger]

  dates:
    weekdays: {montag: 1, montags: 1, dienstag: 2, dienstags: 2, mittwoch: 3, mittwochs: 3, donnerstag: 4, donnerstags: 4, freitag: 5, freitags: 5, samstag: 6, samstags: 6, sonnabend: 6, sonntag: 7, sonntags: 7}
    months: {
      januar: 1, jänner: 1, februar: 2, märz: 3, april: 4, mai: 5, juni: 6, juli: 7, august: 8, september: 9,
      oktober: 10, november: 11, dezember: 12, jan.: 1, feb.: 2, febr.: 2, mrz.: 3, apr.: 4, jun.: 6, jul.: 7, aug.: 8,
      sep.: 9, sept.: 9, okt.: 10, nov.: 11, dez.: 12}
    decades: {zwanziger: 20, dreißiger: 30, vierziger: 40, fünfziger: 50, sechziger: 60, siebziger: 70, achtziger: 80,
      neunziger: 90}
    era: [n. Chr., nach Christus]
    before_era: [v. Chr., vor Christus]
    morning: [morgens, vormittags, früh, am Morgen]
    afternoon: [nachmittags, abends, am Nachmittag, am Abend]
    night: [nachts, in der Nacht]
    formats:
      short year: {forms: '{day}.{mm}.{yy}'}
      period:
        forms:
          - '{decade} er|ern [-] [Jahre|Jahren]'
          - '{tens} er|ern [-] [Jahre|Jahren]'
          - '{named_decade} [Jahre|Jahren]'
          - '{century} Jahrhundert|Jahrhunderts|Jh.'
      quarter: {forms: ['{part} Quartal {year}', 'Q {part} [/] {year}', '{part} Quartal', 'Q {part}'], months: 3}
      clock: {forms: ['{hour}:{minute} [Uhr]', '{hour}.{minute} Uhr', '{hour} Uhr', '{hour} Uhr {minute}']}
      half to: {forms: 'halb {hour} [Uhr]', minutes: -30}
      quarter past: {forms: 'Viertel nach {hour}', minutes: 15}
      quarter to: {forms: 'Viertel vor {hour}', minutes: -15}
      noon: {forms: Mittag, minutes: 720}
      midnight: {forms: Mitternacht, minutes: 0}

  units:
    endings: [s, e, en, 'n', s, es]
    currencies: [en, de]
    changes: [um]
    square: [Quadrat]
    cubic: [Kubik]
    per: [pro, je, in der, am, im]
    known:
      square metre: {equals: 1 m², symbols: qm}
      square kilometre: {equals: 1 km², symbols: qkm}
      metric pound: {equals: 500 g}
      hundredweight: {equals: 50 kg}
    words:
      percent: [Prozent, v. H.]
      permille: [Promille]
      metre: [Meter]
      inch: [Zoll]
      foot: [Fuß]
      yard: [Yard]
      mile: [Meile]
      nautical mile: [Seemeile]
      light year: [Lichtjahr]
      hectare: [Hektar]
      litre: [Liter]
      gallon: [Gallone]
      barrel: [Barrel]
      teaspoon: [Teelöffel]
      tablespoon: [Esslöffel]
      gram: [Gramm]
      kilo: [Kilo]
      tonne: [Tonne]
      pound: [Pfund]
      metric pound: [Pfund]
      hundredweight: [Zentner]
      ounce: [Unze]
      carat: [Karat]
      second: [Sekunde, Sek.]
      minute: [Minute, Min.]
      hour: [Stunde, Std.]
      day: [Tag]
      week: [Woche]
      month: [Monat]
      year: [Jahr]
      decade: [Jahrzehnt]
      century: [Jahrhundert]
      millennium: [Jahrtausend]
      kilometre per hour: [Stundenkilometer]
      knot: [Knoten]
      kelvin: [Kelvin]
      celsius: [Grad, Grad Celsius, ° Celsius]
      fahrenheit: [Grad, Grad Fahrenheit, ° Fahrenheit]
      degree: [Grad]
      joule: [Joule]
      calorie: [Kalorie]
      food calorie: [Kalorie]
      watt: [Watt]
      watt hour: [Wattstunde]
      metric horsepower: [Pferdestärke]
      newton: [Newton]
      pascal: [Pascal]
      bar: [Bar]
      volt: [Volt]
      ampere: [Ampere]
      ohm: [Ohm]
      hertz: [Hertz]
      decibel: [Dezibel]
      byte: [Byte]
      bit: [Bit]
      dollar: [Dollar]
      US dollar: [US-Dollar]
      euro: [Euro]
      pound sterling: [Pfund, Pfund Sterling]
      yen: [Yen]
      yuan: [Yuan]
      rupee: [Rupie]
      franc: [Franken]
      rouble: [Rubel]
      peso: [Peso]
      crown: [Krone]
      mark: [Mark, D-Mark]
      cent: [Cent]
      euro cent: [Cent]

  names:
    links: [der, die, das, des, dem, den, von, vom, van, zu, für, und, of, the, de, da, di]
    titles: [dr, doktor, prof, professor, professorin, sir, präsident, präsidentin, kanzler, kanzlerin, general, ag, gmbh]
    generics: [herr, frau, könig, königin, prinz, prinzessin, kaiser, kaiserin, papst, see, fluss, insel, golf, mount]
    distinguishing: [new, neu, nord, süd, ost, west, ober, unter, nieder]
    endings: [e, en, er, es, em, 'n']
    compound_length: 11             # DFG: Deutsche Forschungsgemeinschaft
    same:
      Sankt: [St]
      Vereinigte Staaten: [USA, Vereinigte Staaten von Amerika, Vereinigten Staaten von Amerika]
      Vereinigtes Königreich: [Großbritannien, UK]
      Vereinte Nationen: [UN, UNO]
      Weltgesundheitsorganisation: [WHO]
      Welthandelsorganisation: [WTO]
      Sowjetunion: [UdSSR]

semantic:
  cases:
    kinds: {wochenende: [samstag, sonntag], werktag: [montag, dienstag, mittwoch, donnerstag, freitag, samstag], minderjährig: unter 18,
      täglich: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag]}
    exceptions: [außer, ausser, ausgenommen]
    otherwise: [sonst, ansonsten, alle anderen, allen anderen, übrigen]
    old: '\b(?:statt|anstatt|nicht mehr|bisher|ursprünglich|zuvor)\b(?: [^ ,;…]++){0,3} ?…|\bvo[nm] …(?= auf )|… ?(?:-+>|→|=>)'
    new: '\b(?:jetzt|nun|stattdessen|künftig)\b(?: [^ ,;…]++){0,3} ?…|\bauf(?: den)? …(?: [^ ,;…]++){0,3} ?(?:verschoben|verlegt|erhöht|gesenkt|geändert)|\bvo[nm](?: [^ ,;…]++){0,3} ?auf …|(?:-+>|→|=>) ?…'
    asks_old: '\b(?:vorher|bisher\w*|ursprünglich\w*|früher)\b'
