# yaml-language-server: $schema=../rules.schema.json
#
# German questions that ask when, where, why, how or how many.

# The first pattern that matches the whole question wins.
patterns:
  - id: wann
    match: '@roughly(?:wann) @clause'
    say: '@start {answer|time} @end'
    expects: date
    examples:
      - question: Wann entdeckte Fleming das Penicillin?
        answer: '1928'
        hypothesis: Fleming entdeckte das Penicillin 1928.
      - question: Wann wurde die Brücke eröffnet?
        answer: 4. März 1890
        hypothesis: Die Brücke wurde am 4. März 1890 eröffnet.
      - question: Wann fand das Konzil statt?
        answer: im 15. Jahrhundert
        hypothesis: Das Konzil fand im 15. Jahrhundert statt.

  - id: wo
    match: 'wo @clause'
    say: '@start {answer|place|uncapitalise} @end'
    expects: place
    examples:
      - question: Wo wurde Mozart geboren?
        answer: Salzburg
        hypothesis: Mozart wurde in Salzburg geboren.
      - question: Wo befindet sich das Matterhorn?
        answer: die Schweiz
        hypothesis: Das Matterhorn befindet sich in der Schweiz.

  - id: woher
    match: '(?:woher|von wo(?: aus)?) @clause'
    say: '@start {answer|origin} @end'
    expects: place
    examples:
      - question: Woher stammt die Kartoffel?
        answer: Südamerika
        hypothesis: Die Kartoffel stammt aus Südamerika.

  - id: wohin
    match: 'wohin @clause'
    say: '@start {answer|goal} @end'
    expects: place
    examples:
      - question: Wohin reiste Goethe 1786 ab?
        answer: Italien
        hypothesis: Goethe reiste 1786 nach Italien ab.

  - id: warum
    match: '(?:warum|wieso|weshalb|weswegen|aus welche[mn] Gr(?:und|ünden)) @clause'
    say: '@start @end {answer|cause|uncapitalise|set_off}'
    expects: reason
    examples:
      - question: Warum sank das Schiff?
        answer: eines Sturms
        hypothesis: Das Schiff sank wegen eines Sturms.
      - question: Weshalb kehrte die Mannschaft um?
        answer: weil das Eis zu dick war
        hypothesis: Die Mannschaft kehrte um, weil das Eis zu dick war.

  - id: wo-präposition
    match: '@wo_compound @clause'
    say: '@start {preposition+answer|one_preposition|contract} @end'
    examples:
      - question: Woraus wird Glas hergestellt?
        answer: Sand
        hypothesis: Glas wird aus Sand hergestellt.
      - question: Womit handelte die Hanse?
        answer: mit Salz
        hypothesis: Die Hanse handelte mit Salz.

  - id: wie-heißt
    match: |
      wie (?<verb>
        hei(?:ß|ss)(?:t|en)|hie(?:ß|ss)(?:en)?|laute(?:t|n|ten?)
        |@sein(?= \w+ (?:\w+ )?\w*(?:name|begriff|titel|bezeichnung))
      ) (?:(?=\S+ @quantity_noun)|@subject_head)(?<subject>.+?)(?:(?<clause>, .+)|)
    say: '{subject} {clause|closed} {verb} {answer}'
    examples:
      - question: Wie heißt der Fluss, der durch Bern fließt?
        answer: Aare
        hypothesis: Der Fluss, der durch Bern fließt, heißt Aare.
        expects: place

  - id: wie-nennt-man
    match: '(?:wie|als was) (?=nennt|nannte|.* genannt\b|(?:.* )?(?<naming>bezeichne|bekannt))@clause'
    say: '@start {naming|als} {answer} @end'
    examples:
      - question: Wie nennt man ein junges Pferd?
        answer: Fohlen
        hypothesis: Man nennt ein junges Pferd Fohlen.
      - question: Wie wird gefrorener Regen bezeichnet?
        answer: Eisregen
        hypothesis: Gefrorener Regen wird als Eisregen bezeichnet.

  - id: wie-viele-objekt
    match: '@how_many (?:@subject_follows|(?!@sein|werden|wurden)(?=\w+(?<!n) @simple_phrase|\w+ die <plural>))@clause'
    say: '@start {answer+counted|once} @end'
    expects: number
    examples:
      - question: Wie viele Sinfonien hat Brahms geschrieben?
        answer: vier
        hypothesis: Brahms hat vier Sinfonien geschrieben.
      - question: Wie viele Kantone gibt es in der Schweiz?
        answer: 26 Kantone
        hypothesis: Es gibt in der Schweiz 26 Kantone.

  - id: wie-viele-subjekt
    match: '@roughly(?:wie ?viele)@head_noun(?<counted> \S+)(?<rest>.*)'
    say: '{answer+counted|once} {rest}'
    expects: number
    examples:
      - question: Wie viele Menschen leben in Graz?
        answer: rund 300.000
        hypothesis: Rund 300.000 Menschen leben in Graz.

  - id: wie-viel-objekt
    match: '@how_much @subject_follows@clause'
    say: '@start {answer+counted|once} @end'
    expects: amount
    examples:
      - question: Wie viel kostete der Tunnel?
        answer: 12 Milliarden Franken
        hypothesis: Der Tunnel kostete 12 Milliarden Franken.

  - id: wie-viel-subjekt
    match: '@roughly(?:wie ?viel) (?=(?<focus>@noun)?)(?<rest>.+)'
    say: '{answer+rest|once}'
    expects: amount
    examples:
      - question: Wie viel Prozent der Wähler blieben zu Hause?
        answer: 40 Prozent
        hypothesis: 40 Prozent der Wähler blieben zu Hause.
        expects: percentage

  - id: wie-lange
    match: '@roughly(?:f(?:ü|ue)r )?wie lange @clause'
    say: '@start {answer} @end'
    expects: duration
    examples:
      - question: Wie lange hat der Krieg gedauert?
        answer: dreißig Jahre
        hypothesis: Der Krieg hat dreißig Jahre gedauert.

  - id: wie-adjektiv
    match: '@roughly(?:wie) (?!@finite_verb)(?<focus>@lower_word) (?=@finite_verb)@clause'
    say: '@start {answer} {focus|dimension} @end'
    examples:
      - question: Wie hoch ist der Brocken?
        answer: 1141 Meter
        hypothesis: Der Brocken ist 1141 Meter hoch.
      - question: Wie alt war Schubert, als er starb?
        answer: 31 Jahre
        hypothesis: Schubert war 31 Jahre alt, als er starb.
        expects: age

  - id: wie-ist
    match: 'wie (?<be>@sein) (?![^,]* <non_finite>(?:,|$))@subject_head(?<subject>.+?)(?:(?<clause>, .+)|)'
    say: '{subject} {clause|closed} {be} {answer}'
    examples:
      - question: Wie ist das Klima in Island?
        answer: kühl und feucht
        hypothesis: Das Klima in Island ist kühl und feucht.

  - id: wie
    match: '(?:wie|inwiefern|inwieweit|auf welche (?:Art und Weise|Art|Weise)) @clause'
    say: '@start {answer|means|uncapitalise} @end'
    expects: manner
    examples:
      - question: Wie wird Malaria übertragen?
        answer: Mücken
        hypothesis: Malaria wird durch Mücken übertragen.
