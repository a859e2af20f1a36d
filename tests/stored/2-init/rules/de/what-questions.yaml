# yaml-language-server: $schema=../rules.schema.json
#
# German questions with a preposition, wer, was or welch, commands, and question words in place.

patterns:
  - id: präposition-wie-viel
    match: '(?<preposition>@preposition) (?:@how_many|@how_much) @clause'
    say: '@start {preposition|lower} {answer+counted|once} @end'
    expects: amount
    examples:
      - question: Aus wie vielen Ländern besteht Österreich?
        answer: neun
        hypothesis: Österreich besteht aus neun Ländern.

  - id: präposition-wem
    match: '(?<preposition>@preposition) (?<which>we[mn]) @clause'
    say: '@start @with_preposition @end'
    expects: person
    examples:
      - question: Von wem wurde die Oper komponiert?
        answer: Weber
        hypothesis: Die Oper wurde von Weber komponiert.
      - question: Für wen arbeitete Haydn?
        answer: der ungarische Adel
        hypothesis: Haydn arbeitete für den ungarischen Adel.

  - id: präposition-wann
    match: '(?<preposition>@preposition) wann @clause'
    say: '@start {preposition+answer|one_preposition|uncapitalise} @end'
    expects: date
    examples:
      - question: Seit wann gibt es den Euro?
        answer: '1999'
        hypothesis: Es gibt den Euro seit 1999.

  - id: präposition-welch
    match: '(?<preposition>@preposition|als) (?:@which|was) @clause'
    say: '@start @with_preposition @end'
    examples:
      - question: In welchem Jahr starb Bach?
        answer: '1750'
        hypothesis: Bach starb im Jahr 1750.
        expects: year
      - question: An welcher Meeresküste liegt Kiel?
        answer: die Ostsee
        hypothesis: Kiel liegt an der Ostsee.
        expects: place

  - id: wen-wem
    match: '(?<which>we[mn]) @clause'
    say: '@start {answer|case:which} @end'
    expects: person
    examples:
      - question: Wen lud der Kaiser nach Worms vor?
        answer: der Mönch Luther
        hypothesis: Der Kaiser lud nach Worms den Mönch Luther vor.
      - question: Wem gehört das Schloss?
        answer: die Stadt
        hypothesis: Das Schloss gehört der Stadt.

  - id: wessen
    match: 'wessen (?<rest>.+)'
    say: '{answer|genitive} {rest}'
    expects: person
    examples:
      - question: Wessen Bild hängt im Saal?
        answer: Schiller
        hypothesis: Schillers Bild hängt im Saal.

  - id: wer-ist
    match: 'wer (?<be>@sein) (?!.* <non_finite>$)(?<subject>(?:@article|@noun).*?)(?:(?<clause>, .+)|)'
    say: '{subject} {clause|closed} {be} {answer}'
    expects: person
    examples:
      - question: Wer war der erste Bundeskanzler?
        answer: Konrad Adenauer
        hypothesis: Der erste Bundeskanzler war Konrad Adenauer.

  - id: wer
    match: 'wer(?<rest>[ ,].+)'
    say: '{answer} {rest}'
    expects: person
    examples:
      - question: Wer hat den Buchdruck erfunden?
        answer: Gutenberg
        hypothesis: Gutenberg hat den Buchdruck erfunden.

  - id: was-ist
    match: |
      (?:was|welche[rs]?) (?<be>@sein) (?![^,]* <non_finite>(?:,|$))
      (?=@article|@noun|<determiner>|<attribute>)@subject_head(?<subject>.+?)(?:(?<clause>, .+)|)
    say: '{subject} {clause|closed} {be} {answer}'
    examples:
      - question: Was ist die Hauptstadt von Sachsen?
        answer: Dresden
        hypothesis: Die Hauptstadt von Sachsen ist Dresden.
        expects: city

  # "welchen" and "welchem" show an object; "welche", "welches" and "was" may be either.
  - id: welch-objekt
    match: |
      (?:
        (?=welche[mn] )@which[ ]
        |(?!welcher )(?:@which|was) (?!@sein|@causes (?!der )|w[uü]rden? |wird |werden )
        (?:@subject_follows|(?<=^was )(?=(?:@helper|@any_verb) <name>))
      )@clause
    say: '@start {answer|case:which} @end'
    examples:
      - question: Welchen Fluss überquerte Cäsar?
        answer: der Rubikon
        hypothesis: Cäsar überquerte den Rubikon.
        expects: place
      - question: Was stellt der Betrieb her?
        answer: Uhren
        hypothesis: Der Betrieb stellt Uhren her.

  - id: welch-subjekt
    match: '(?:@which|was) (?<rest>.+)'
    say: '{answer} {rest}'
    examples:
      - question: Welcher Fluss fließt durch Wien?
        answer: die Donau
        hypothesis: Die Donau fließt durch Wien.
      - question: Welche Hafenstadt liegt an der Trave?
        answer: Lübeck
        hypothesis: Lübeck liegt an der Trave.
        expects: city

  - id: einleitung
    match: '(?!@wh|@preposition @wh)(?<lead>.+?)[,:;] (?<question>(?:@preposition )?@wh.+)'
    say: '{lead}: {question|rewrite}'
    examples:
      - question: Laut der Sage, wer gründete Rom?
        answer: Romulus
        hypothesis: 'Laut der Sage: Romulus gründete Rom.'
        expects: person

  - id: nennen-sie
    match: '(?:nennen Sie|nenne|benennen Sie) @subject_head(?<subject>.+)'
    say: '{answer} ist {subject|nominative}'
    examples:
      - question: Nennen Sie einen Mond des Mars.
        answer: Phobos
        hypothesis: Phobos ist ein Mond des Mars.

  # The answer takes the question word's place, wherever that is: the verb stays second.
  - id: wie-viel-an-ort
    match: '(?<before>.*?)\bwie ?viel\w*@head_noun(?<after>.*)'
    say: '{before} {answer+after|once}'
    expects: amount
    examples:
      - question: Der Turm hat wie viele Stufen?
        answer: '768'
        hypothesis: Der Turm hat 768 Stufen.

  - id: wessen-an-ort
    match: '(?<before>.*?)\bwessen\b(?<after>.*)'
    say: '{before} {answer|genitive} {after}'
    expects: person
    examples:
      - question: Auf wessen Plänen beruht der Bau?
        answer: Schinkel
        hypothesis: Auf Schinkels Plänen beruht der Bau.

  - id: wer-an-ort
    match: '(?<before>.*?)\b(?<which>we[rmn])\b(?<after>.*)'
    say: '{before} {answer|case:which} {after}'
    expects: person
    examples:
      - question: Das Schloss wurde von wem entworfen?
        answer: Semper
        hypothesis: Das Schloss wurde von Semper entworfen.

  - id: wann-an-ort
    match: '(?<before>.*?)\bwann\b(?<after>.*)'
    say: '{before} {answer|time} {after}'
    expects: date
    examples:
      - question: Die Zeche schloss wann?
        answer: '1986'
        hypothesis: Die Zeche schloss 1986.

  - id: welch-an-ort
    match: '(?<before>.*?)(?<!, )\b(?<which>@welch)@head_noun(?: @sort)?(?:(?: @lower_word){0,3}? @noun)?(?<after>.*)'
    say: '{before} {answer} {after}'
    examples:
      - question: Die Elbe mündet in welches Meer?
        answer: die Nordsee
        hypothesis: Die Elbe mündet in die Nordsee.
        expects: place

  - id: was-an-ort
    match: '(?<before>.*?)\b(?:@wo_compound|@wh)(?<after>.*)'
    say: '{before} {preposition+answer|one_preposition} {after}'
    examples:
      - question: Messing besteht woraus?
        answer: Kupfer und Zink
        hypothesis: Messing besteht aus Kupfer und Zink.
