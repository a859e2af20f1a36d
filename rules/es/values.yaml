# yaml-language-server: $schema=../rules.schema.json
#
# How Spanish writes numbers, units, dates and names. Symbols are in common/values.yaml.

include: ../common/values.yaml

values:
  asker: [yo, mi, mis, tengo, soy, nuestro, nuestra, somos, tenemos]
  ranges: [entre … y …, entre … y el …, de … a …, del … al …, desde … hasta …, … a …, … al …, … hasta …]
  doubtful: [miles, uno, primer, primero, primera, segundo, segunda, medio, media, mitad, cuarto, julio, mar, ha, mi, a]
  labels: [versión, código, pin, sección, cláusula, artículo, capítulo, apartado]
  conjunctions: ['y', e, o, u, '&', pero]
  fillers: [aproximadamente, exactamente, solo, solamente, total, año, día, edad, vez, ambos, tanto, así, junto]

  numbers:
    decimal_mark: ','
    cardinals: {
      cero: 0, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11,
      doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19,
      veinte: 20, veintiún: 21, veintiuno: 21, veintiuna: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24,
      veinticinco: 25, veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40,
      cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100,
      doscientos: 200, trescientos: 300, cuatrocientos: 400, quinientos: 500, seiscientos: 600, setecientos: 700,
      ochocientos: 800, novecientos: 900, doscientas: 200, trescientas: 300, cuatrocientas: 400, quinientas: 500,
      seiscientas: 600, setecientas: 700, ochocientas: 800, novecientas: 900}
    scales: {docena: 12, docenas: 12, mil: 1e3, miles: 1e3, millón: 1e6, millones: 1e6, millardo: 1e9, millardos: 1e9,
      billón: 1e12, billones: 1e12}
    scale_symbols: {mill.: 1e6}
    ordinals: {
      primer: 1, primero: 1, segundo: 2, tercer: 3, tercero: 3, cuarto: 4, quinto: 5, sexto: 6, séptimo: 7, octavo: 8,
      noveno: 9, décimo: 10, undécimo: 11, duodécimo: 12, vigésimo: 20, trigésimo: 30, cuadragésimo: 40,
      quincuagésimo: 50, centésimo: 100, primera: 1, segunda: 2, tercera: 3, cuarta: 4, quinta: 5, sexta: 6,
      séptima: 7, octava: 8, novena: 9, décima: 10, undécima: 11, duodécima: 12, vigésima: 20, trigésima: 30,
      cuadragésima: 40, quincuagésima: 50, centésima: 100}
    ordinal_marks: [º, ª, .º, .ª, er, .er, ro, do, to]
    fractions: {medio: 2, media: 2, mitad: 2, tercio: 3, tercios: 3, tercera: 3, terceras: 3, cuarto: 4, cuartos: 4,
      cuarta: 4, cuartas: 4, quinto: 5, quintos: 5, quinta: 5, quintas: 5, octavo: 8, octavos: 8, décimo: 10, décima: 10}
    articles: [un, una]
    joiners: ['y']
    compounds: true                 # decimotercero
    point: [coma, punto]
    minus: ['-', '−', '–', menos]
    below_zero: [bajo cero]

  bounds:
    about: ['~', ≈, unos, unas, aproximadamente, aprox., alrededor de, alrededor del, cerca de, cerca del, casi,
      en torno a, en torno al, hacia]
    over: ['>', más de, más del, por encima de, superior a]
    under: ['<', menos de, menos del, por debajo de, inferior a]
    at_least: [≥, al menos, por lo menos, como mínimo, no menos de, un mínimo de, …+, … o más, … como mínimo]
    at_most: [≤, como máximo, a lo sumo, no más de, un máximo de, hasta un máximo de, … o menos, … como máximo]
    after: [después de, después del]
    before: [antes de, antes del]

  dates:
    weekdays: {lunes: 1, martes: 2, miércoles: 3, jueves: 4, viernes: 5, sábado: 6, sábados: 6, domingo: 7, domingos: 7}
    months: {
      enero: 1, febrero: 2, marzo: 3, abril: 4, mayo: 5, junio: 6, julio: 7, agosto: 8, septiembre: 9, setiembre: 9,
      octubre: 10, noviembre: 11, diciembre: 12, ene.: 1, feb.: 2, mar.: 3, abr.: 4, jun.: 6, jul.: 7, ago.: 8,
      sep.: 9, sept.: 9, oct.: 10, nov.: 11, dic.: 12}
    era: [d. C., d. de C., dC, después de Cristo]
    before_era: [a. C., a. de C., aC, antes de Cristo]
    morning: [a. m., am, de la mañana, de la madrugada]
    afternoon: [p. m., pm, de la tarde]
    night: [de la noche]
    formats:
      named month:
        forms:
          - '{day} [de] {month} [de|del|,] {year}'
          - '{day} [de] {month}'
          - '{month} [de|del] {year}'
          - '{month}'
      period: {forms: ['siglo|s. {century}', 'años {decade}', 'años {tens}', 'década de|del [los] {decade}',
        'década de|del [los] {tens}']}
      quarter: {forms: ['{part} trimestre [de|del] {year}', 'T|Q {part} [de] {year}', '{part} trimestre'], months: 3}
      clock: {forms: ['{hour}:{minute} [h|horas]', '{hour} en punto']}
      half past: {forms: '{hour} y media', minutes: 30}
      quarter past: {forms: '{hour} y cuarto', minutes: 15}
      quarter to: {forms: '{hour} menos cuarto', minutes: -15}
      noon: {forms: mediodía, minutes: 720}
      midnight: {forms: medianoche, minutes: 0}

  units:
    currencies: [en, es]
    changes: [subió, bajó, aumentó, descendió]
    endings: [s, es]
    square: [cuadrado, cuadrados, cuadrada, cuadradas]
    cubic: [cúbico, cúbicos, cúbica, cúbicas]
    per: [por, al, a la, cada]
    links: [de]
    words:
      percent: [por ciento, por cien]
      metre: [metro]
      inch: [pulgada]
      foot: [pie]
      yard: [yarda]
      mile: [milla]
      nautical mile: [milla náutica, millas náuticas]
      light year: [año luz, años luz]
      hectare: [hectárea]
      acre: [acre]
      litre: [litro]
      gallon: [galón]
      barrel: [barril]
      teaspoon: [cucharadita]
      tablespoon: [cucharada]
      gram: [gramo]
      kilo: [kilo]
      tonne: [tonelada]
      pound: [libra]
      ounce: [onza]
      carat: [quilate]
      second: [segundo, seg.]
      minute: [minuto]
      hour: [hora]
      day: [día]
      week: [semana]
      month: [mes]
      year: [año]
      decade: [década, decenio]
      century: [siglo]
      millennium: [milenio]
      knot: [nudo]
      kelvin: [kelvin]
      celsius: [grado, grado Celsius, grados Celsius, grado centígrado, grados centígrados]
      fahrenheit: [grado, grado Fahrenheit, grados Fahrenheit]
      degree: [grado]
      joule: [julio]
      calorie: [caloría]
      food calorie: [caloría]
      watt: [vatio, watt]
      watt hour: [vatio hora, vatios hora, vatios-hora]
      metric horsepower: [caballos de vapor, caballos de fuerza]
      newton: [newton]
      pascal: [pascal]
      bar: [bar]
      atmosphere: [atmósfera]
      volt: [voltio]
      ampere: [amperio]
      ohm: [ohmio]
      hertz: [hercio]
      decibel: [decibelio]
      byte: [byte]
      bit: [bit]
      dollar: [dólar]
      euro: [euro]
      pound sterling: [libra, libra esterlina, libras esterlinas]
      yen: [yen]
      yuan: [yuan]
      rupee: [rupia]
      franc: [franco]
      rouble: [rublo]
      peso: [peso]
      crown: [corona]
      mark: [marco]
      cent: [centavo]
      euro cent: [céntimo]

  names:
    links: [el, la, los, las, de, del, 'y', e, para, of, the, da, di, van, von, der]
    titles: [dr, dra, doctor, doctora, profesor, profesora, don, doña, sir, presidente, presidenta, general, sa, sl]
    generics: [sr, sra, rey, reina, príncipe, princesa, emperador, papa, lago, río, monte, mar, océano, isla, golfo,
      desierto, calle, avenida, plaza]
    distinguishing: [nueva, nuevo, norte, sur, oriental, occidental, alto, alta, bajo, baja, ecuatorial]
    same:
      Santa: [Sta]
      Sr: [señor]
      Sra: [señora]
      Estados Unidos: [EE. UU., EE.UU., EEUU, EUA, Estados Unidos de América]
      Reino Unido: [Gran Bretaña]
      Unión Soviética: [URSS]
      Naciones Unidas: [ONU, Organización de las Naciones Unidas]
      México: [Méjico]

semantic:
  cases:
    kinds: {fin de semana: [sábado, domingo], laborable: [lunes, martes, miércoles, jueves, viernes], menor: menos de 18,
      todos los días: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]}
    exceptions: [excepto, salvo, menos]
    otherwise: [el resto de la semana, el resto del año, los demás, las demás]
    old: '\b(?:en (?:vez|lugar) del?|ya no|antes|originalmente|inicialmente|previst[oa]s?|(?:pas|sub|baj|cambi|traslad|aplaz|adelant|retras)\w+ del?)\b(?: [^ ,;…]++){0,3} ?…|… ?(?:-+>|→|=>)'
    new: '\b(?:ahora|finalmente|(?:pas|sub|baj|cambi|traslad|aplaz|adelant|retras)\w+(?: [^ ,;…]++){0,5} (?:al?|hasta))\b(?: [^ ,;…]++){0,3} ?…|(?:-+>|→|=>) ?…'
    asks_old: '\b(?:antes|anterior|original(?:mente)?|inicial(?:mente)?)\b'
