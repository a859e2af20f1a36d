# yaml-language-server: $schema=../rules.schema.json
#
# Kinds of answer in German.

semantic:
  # A pattern `expects` a kind; a head noun in `asked_by` overrules it. That noun is in lower case,
  # with ss for ß, and ".*stadt" takes every compound that ends so. The parser has no entities for
  # dates or numbers, so those are told by regex. Names are in English, like the reasons.
  kinds:
    percentage:
      asked_by: [prozent, prozentsatz, .*anteil]
      regex: '%|\bprozent\b|\b(?:hälfte|drittel|viertel|fünftel)\b'
      accepts: [number]
    money:
      asked_by: [geld, .*kosten, .*gebühr, .*betrag, gehalt, budget, teuer]
      regex: '[$£€¥]|@numeral (?:US-)?(?:dollar|euro|pfund|mark|franken|cent)\b'
      accepts: [number]
    duration:
      value: second
      asked_by: [.*dauer, frist]
      regex: |
        (?<!\w)(?<!\bvor .{0,40})(?:@numeral|\b(?:eine?[mnr]?|halbe[ns]?|(?:einig|mehrer|viel|wenig)en?))(?<!\.)[ ]
        @time_unit
        |^\d+:\d\d$
      accepts: [number]
    age:
      asked_by: [alter, alt]
      regex: '@numeral[ -](?:jahre|jährig)|^\d\d?$'
      accepts: [number]
    measure:
      asked_by: [höhe, .*länge, breite, tiefe, entfernung, durchmesser, .*geschwindigkeit, .*temperatur,
          gewicht, breit, tief, weit, schnell, schwer]
      regex: |
        °
        |@numeral ?(?:
          \w*metern?|[kcmn]?m[²2]?|\w*meilen?|fu(?:ß|ss)|zoll|yards?|hektar|grad|\w*gramm|kilo|kg
          |tonnen?|litern?|knoten
        )\b
      accepts: [number]
    year:
      asked_by: [.*jahr]
      regex: '@few_words@year'
      maybe: {regex: '\d{3}'}
    date:
      value: date
      asked_by: [.*datum, tag, .*monat, jahrhundert, jahrzehnt, uhrzeit]
      regex: |
        @few_words(?:
          @year|@month|@weekday|\bjahrhunderts?\b|\d0er\b|\bvor .*@time_unit|\d\.\d\d?\.\d\d|\d:\d\d|\d uhr\b
        )
      maybe:
        - regex: '\d{3}|\d\d?\.?|.*zehnte[mnrs]?'
        - regex: '.*(?:[Jj]ahr|[Zz]eit|[Kk]rieg|alter|Ende|Anfang|Mitte|Sommer|Winter|Herbst|Früh).*'
      accepts: [year, period]
    period:
      asked_by: ['zeit(?:raum|punkt|alter|spanne|abschnitt|rahmen)?', epoche, periode, ära]
      regex: '^(?:vor|nach|während|als|wenn|nachdem|bevor|seit)\b'
      maybe: {pos: PROPN}
      accepts: [date, duration]
    number:
      asked_by: [anzahl, einwohnerzahl, .*stand, .*nummer]
      head: []                      # the day of a date is a numeral too
      regex: |
        ^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*(?:@month|jahrhundert))|^\d+ @noun$
        |^k?eine?[mnrs]?$
      maybe: [{pos: NUM}, {word: [einige, mehrere, wenige, viele, alle, beide, mehrheit]}]
    amount:
      asked_by: [grösse, dichte, volumen, kapazität, gross, hoch, lang]
      regex: '^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*(?:@month|jahrhundert))'
      maybe: [{pos: NUM},
          {regex: '(?i)(?:viel|wenig|kein|all|einig|mehrer)\w{0,2}|nichts|.*(?:mehrheit|drittel|viertel|fach\w*)'}]
      accepts: [number, percentage, money, duration, measure, age]
    nationality:
      asked_by: [nationalität, staatsangehörigkeit, .*sprache, religion, konfession, ethnie, dialekt]
      regex: '(?:isch(?:e[mnrs]?)?|deutsch|latein|sprache|tum|ismus|islam)$'
      maybe: {pos: [ADJ, PROPN]}
    colour:
      asked_by: [.*farbe]
      regex: '(?:rot|orange|gelb|grün|blau|violett|rosa|braun|schwarz|wei(?:ß|ss)|grau|golden)(?:e[mnrs]?)?$'
    person:
      asked_by:
        - |
          .*(?:
            person|mann|frau|könig|kaiser|führer|herrscher|präsident|minister|kanzler|papst|general
            |mitglied|abgeordnete[rn]?
          )(?:in)?
        - sohn|tochter|vater|mutter|bruder|schwester|enkel|nachkomme|nachfolger|nachname
        - |
          .*(?:
            autor|steller|dichter|maler|künstler|komponist|sänger|musiker|spieler|trainer|erfinder
            |gründer|direktor|architekt|ingenieur|designer
          )(?:in)?
        - .*(?:forscher|wissenschaftler|philosoph|mathematiker|physiker|chemiker|historiker|arzt|ologe)(?:in)?
      head: {entity: PER}
      maybe:
        - {entity: [ORG, MISC]}
        - {pos: PROPN, unless: {entity: LOC}}
        - {pos: NOUN, morphology: Number=Plur}
        - {pos: NOUN, regex: '(?i).*(?:er|ist|[ae]nt|or|regierung|volk|gericht)'}
    city:
      asked_by: [.*stadt, .*dorf, gemeinde, hafen, siedlung]
      head: {entity: LOC}
      maybe: {pos: PROPN, unless: {entity: PER}}
    place:
      asked_by: ['(?:stand|geburts|wohn)?ort', .*land, .*staat, nation, provinz, .*region, .*gebiet,
          kontinent, .*insel, .*fluss, .*see, .*meer, ozean, gewässer, .*küste, berg, .*gebirge,
          kolonie, stadtteil, .*strasse]
      head: {entity: LOC}
      regex: '\b(?:nord|süd|ost|west|nörd|öst)(?:en|lich|ost|west)'
      maybe: [{entity: [ORG, MISC]}, {pos: PROPN, unless: {entity: PER}}]
    organisation:
      asked_by: [.*organisation, .*unternehmen, firma, konzern, team, mannschaft, partei, universität,
          .*behörde, institution, .*sender, band, verein, zeitung, .*gericht, museum]
      head: {entity: ORG}
      maybe: {pos: PROPN}
    name:
      asked_by: [.*name, titel, buch, film, lied, song, roman, gedicht, album, krieg, schlacht, vertrag, schiff]
      head: [{pos: PROPN}, {entity: [PER, LOC, ORG, MISC]}]
    reason:
      asked_by: ['(?:haupt)?grund', zweck, '(?:haupt)?ziel']
      regex: '^(?:weil|da|um|damit|wegen|aufgrund|infolge|aus|zu[mr])\b|\bzu \w+n$'
      maybe: {pos: [VERB, AUX, NOUN, ADJ]}
    manner:
      regex: '^(?:durch|mit|mittels|mithilfe|indem|über|als|per)\b'
      maybe: {pos: [VERB, NOUN, PROPN, ADJ, ADV]}
