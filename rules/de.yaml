# yaml-language-server: $schema=rules.schema.json
#
# German. docs/rule-language.md explains this file, and docs/keys.md lists every key.
# After an edit, `ave test de.yaml` runs the examples and `ave compare` shows what changed.
version: 1
language: de
parser: de_core_news_sm             # STTS tags, TIGER relations; entities PER, LOC, ORG and MISC
stemmer: german
corpus: ../examples/de.xml          # used when a command names none

# Corrections to the parser. A term of several words is kept whole.
lexicon:
  muss: {lemma: müssen, pos: AUX, tag: VMFIN}
  mithilfe: {pos: ADP, tag: APPR}

# Separable verbs: "fand … statt" gets the lemma "stattfinden", like "stattgefunden".
particles: {tag: PTKVZ}

# In a pattern, <noun> matches one word of the class "noun". Constructions use classes too.
classes:
  finite: {tag: [VVFIN, VAFIN, VMFIN], regex: '\p{Ll}+'}
  non_finite: {tag: [VVINF, VVPP, VVIZU, VAINF, VAPP, VMINF, VVFIN, PTKZU], regex: '\p{Ll}+'}
  particle: {tag: PTKVZ}
  determiner: {tag: [ART, PDAT, PIAT, PPOSAT]}
  attribute: {tag: [ADJA, CARD, TRUNC]}
  adverb: {tag: [ADV, ADJD]}
  predicative: {tag: ADJD, relation: pd}
  name: {tag: [NE, FM]}
  name_part: {relation: pnc}
  subject: {relation: sb}
  genitive: {morphology: Case=Gen}
  nominative: {morphology: Case=Nom}
  nominal: {pos: [NOUN, PROPN, NUM]}
  preposition: {tag: [APPR, APPRART, APPO]}
  not_werden: {pos: [AUX, VERB], unless: {lemma: werden}}
  verb: {pos: [VERB, AUX]}
  non_verb: {unless: {pos: [VERB, AUX]}}
  copula: {lemma: [sein, werden, bleiben, heißen, lauten]}
  werden: {lemma: werden}
  participle: {tag: VVPP}
  naming_verb: {lemma: [nennen, bezeichnen, kennen, bekannt, gelten, ansehen, betrachten, umbenennen]}
  relative: {tag: PRELS}
  als: {word: als}
  von: {lemma: von}

# In any regex, @sein stands for (?:ist|sind|...).
terms:
  sein: '(?:ist|sind|war|waren|w(?:ä|ae)ren?)\b'
  helper: '(?:@sein|wird|werden|w(?:u|ü|ue)rden?|hat|haben|hatten?|kann|k(?:ö|oe)nnen|k(?:o|ö|oe)nnten?|mu(?:ss|ß)(?:ten?)?|m(?:ü|ue)ssen|soll(?:en|ten?)?|darf|d(?:ü|ue)rfen|durften?|will|woll(?:en|ten?))\b'
  article: '(?:der|die|das|den|dem|des|eine?[mnrs]?)\b'
  pronoun: '(?:ich|du|er|sie|es|wir|man|dies)\b'
  preposition: >-
    (?:ab|an|am|ans|anhand|anstelle|auf|aufgrund|aus|au(?:ß|ss)er(?:halb)?|bei|beim|bis(?: zu[mr]?)?|durch|f(?:ü|ue)r|gegen(?:über)?|gemä(?:ß|ss)|hinter|in|im|ins|infolge|innerhalb|laut|mit|mithilfe(?: von)?|mittels|nach|nahe|neben|ohne|seit|trotz|(?:ü|ue)ber|um|unter|von|vom|vor|w(?:ä|ae)hrend|wegen|zu|zum|zur|zwischen)\b
  subordinator: '(?:als|wenn|weil|da|dass|damit|nachdem|bevor|obwohl|während|indem|sobald|um)\b'
  welch: 'welche[mnrs]?\b'
  # The preposition inside "womit" and "worauf".
  wo_compound: 'wor?(?<preposition>an|auf|aus|bei|durch|f(?:ü|ue)r|gegen|in|mit|nach|(?:ü|ue)ber|um|unter|von|vor|zu)\b'
  wh: '\b(?:wer|wen|wem|wessen|was|@welch|wann|wo|woher|wohin|wor?(?:an|auf|aus|bei|durch|für|gegen|in|mit|nach|über|um|unter|von|vor|zu)|warum|wieso|weshalb|wie|wie ?viel\w*|inwie(?:fern|weit))\b'
  roughly: '(?:(?:ungefähr|etwa|circa|rund|genau) )?'
  sort: '(?:Art(?:en)?|Typ(?:en)?|Sorten?|Form(?:en)?) (?:von|der|des|an)'
  # A noun is told by its capital, which is surer than the tagger.
  noun: '(?-i:[„"»]?\p{Lu})[^ ,]*+'
  lower_word: '(?-i:\p{Ll}+)(?![^ ,])'
  month: '\b(?:januar|jänner|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)\b'
  weekday: '\b(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag)\b'
  year: '(?<![\d,.$£€]|\d )\b(?:1\d{3}|20\d\d)\b(?![,.]\d)|\b\d+ [vn]\. ?chr\b'
  number_word: >-
    \b(?:null|eins|(?:zwei|drei|vier|fünf|sechs?|sieb(?:en)?|acht|neun|zehn|elf|zwölf|zwanzig|drei(?:ß|ss)ig|hundert|tausend|einund|einhundert|eintausend|und(?=\w+ig)|zig)+(?:en?|mal|fach\w*)?|einmal|million(?:en)?|milliarden?|dutzend(?:en?)?|hälfte|doppelt\w*)\b
  numeral: '\d[\d,.]*|[½¼¾]|@number_word'
  time_unit: '(?:sekunden?|minuten?|stunden?|tag(?:en?)?|wochen?|monat(?:en?)?|jahr(?:zehnt|hundert|tausend)?(?:en?)?)\b'
  quantity_noun: '(?:jahr|tag|monat|menge|geld|gebühr|anteil)'
  few_words: '^(?:\S+ ){0,5}\S*?'

  # The question phrase runs to the finite verb, which stands second. Its first noun, captured as
  # "focus", may say what kind of answer is wanted.
  head_noun: '(?=(?: (?:@sort )?(?:(?:@lower_word|\d\S*) ){0,3}?(?<focus>@noun))?)'
  subject_head: '(?=(?:(?:@article (?:\w+ )?(?:Name|Beispiel) (?:für |von )?)?(?:@sort |@lower_word |\d\S* ){0,4}?(?<focus>@noun))?)'
  finite_verb: '(?:@helper|<finite>)(?![^ ,])'
  # Where only a verb can stand, a word is taken for one whatever its tag.
  any_verb: '(?!@article|@preposition|@subordinator|und\b|oder\b)@lower_word'
  up_to_verb: '(?>(?:,[^,]+,| [^ ,]+)*?(?= @finite_verb)|(?: @lower_word)* @noun(?= @any_verb))'
  which: '(?:(?<which>@welch)|was f(?:ü|ue)r(?: eine?[mnr]?)?)@head_noun@up_to_verb'
  how_many: '@roughly(?:wie ?vielen?)@head_noun(?<counted>@up_to_verb)'
  how_much: '@roughly(?:wie ?viel)\b(?=(?: (?<focus>@noun))?)(?<counted>@up_to_verb)'

  # A noun phrase goes on through names, genitives and "von".
  simple_phrase: '(?:(?:@article|<determiner>) )?(?:(?:<adverb> )?(?:<attribute>|(?<=@article )(?!@article|@preposition)@lower_word) )*@noun(?: (?=<name>|<subject>|<name_part>)@noun| (?:&|and|of) @noun| [IVX]+\.|(?<=@month) \d{4})*'
  joined_phrase: '(?: (?=des |eines |<genitive>)| von | und | oder |, (?=@noun und ))@simple_phrase'
  noun_phrase: '@pronoun|<name>(?= de[rm] )|@simple_phrase@joined_phrase*+(?:, (?:@preposition )?(?:der|die|das|de[mn]|denen) [^,]+,)?'
  # A statement has its subject, or failing that some other phrase, before the finite verb.
  front: '(?:(?<reflexive>sich) )?(?<front>@noun_phrase|@preposition @noun_phrase|(?!nicht)<adverb>(?= ))(?![^ ,])'
  # The answer goes before the bracket: the verbs, or the particle, that close the main clause.
  bracket: '(?: (?:<non_finite>|<particle>|(?:@preposition|statt|teil|ein|dar|zurück)(?=$|,)|<predicative>|(?-i:ge)\w+(?:t|en)\b)(?![^ ,]))*'
  rest: '(?<middle>(?: [^ ,]+)*?)(?<bracket>@bracket)(?<tail>(?:,.*)?)'
  clause: '(?<verb>@any_verb) @front@rest'
  # Signs that the phrase after the verb is the subject, so that the question asks for an object.
  subject_follows: '(?=@any_verb (?:sich )?(?:(?:ich|du|er|wir|man|es)\b|der <nominative>|(?:(?:<determiner>|<attribute>|@noun) )*<subject>))'

# In a template, @start stands for the piece below. A group that did not match is empty.
phrases:
  start: '{front} {verb} {reflexive} {middle}'
  end: '{bracket} {tail}'
  with_preposition: '{preposition+answer|case:which|one_preposition|contract|uncapitalise}'

# In a template, {answer|time} passes the answer through the filter "time".
filters:
  # These supply a preposition unless the answer brings its own. A year needs none.
  time:
    rules:
      - {match: '^(?:dem |der |den )?(?=\d\d?\. @month|@weekday)', to: 'am '}
      - {match: '^(?:das |dem )?(?=@month|Jahre? |Frühling|Frühjahr|Sommer|Herbst|Winter|\d\d?\. Jahrhundert)', to: 'im '}
      - {match: '^(?:die |den )?(\d+er[ -]Jahre)n?', to: 'in den \1n'}
  place:
    rules:
      - {match: '^(?:@preposition|\w+lich\b|entlang\b)', to: '\g<0>'}
      - {match: '^(?:der|das|dem) ', to: 'im '}
      - {match: '^die (?=.*(?:en|USA)$)', to: 'in den '}
      - {match: '^die ', to: 'in der '}
      - {match: '^', to: 'in '}
  origin:
    rules: {match: '^(?!@preposition)', to: 'aus '}
  goal:
    rules:
      - {match: '^(?=@article)', to: 'in '}
      - {match: '^(?!@preposition)', to: 'nach '}
  cause:
    rules: {match: '^(?!@preposition|@subordinator)', to: 'wegen '}
  means:
    rules: {match: '^(?!@preposition|@subordinator|@lower_word$)', to: 'durch '}
  # A reason or a means that is a clause follows the bracket, after a comma.
  set_off:
    rules: {match: '^(?=@subordinator)', to: ', '}
  # "in" and "im Jahr 1898" give "im Jahr 1898".
  one_preposition:
    rules:
      - {match: '^(@preposition) (?=\1\b|(?:im|am|vom|zum|zur|beim|ins)\b)'}
      - {match: '^(?:in|an|zu) (?=@preposition)'}
      - {match: '^in (?=\d{3,4}$)', to: 'im Jahr '}
  contract:
    rules:
      - {match: '^(?:(i|a|vo)n|(zu|bei)) dem\b', to: '\1\2m'}
      - {match: '^zu der\b', to: zur}

  # For {answer|case:which}: the answer's article takes the case that the question word shows.
  case:
    choose: {wen: accusative, welchen: accusative, wem: dative, welchem: dative, welcher: dative}
  accusative:
    rules:
      - {match: '^((?:@preposition )?)der ((?-i:\p{Ll}+e)) ', to: '\1den \2n '}
      - {match: '^((?:@preposition )?)der ', to: '\1den '}
  dative:
    rules:
      - {match: '^((?:@preposition )?)das ((?-i:\p{Ll}+e)) ', to: '\1dem \2n '}
      - {match: '^((?:@preposition )?)das ', to: '\1dem '}
      - {match: '^((?:@preposition )?)die ((?-i:\p{Ll}+e)) ', to: '\1der \2n '}
      - {match: '^((?:@preposition )?)die ', to: '\1der '}
  genitive:
    rules:
      - {match: '^(?:sein|ihr)e?[mnrs]?$|[s''’]$', to: '\g<0>'}
      - {match: '[xzß]$', to: '\g<0>’'}
      - {match: '$', to: s}
  # For {answer+counted}: "sechs Beine" and "Beine" give "sechs Beine".
  once:
    rules: {match: '^(.*\b(\w{3,}?)(?:e?n|e)?\b.*?) \2(?:e?n|e)?\b', to: '\1'}
  # "96 Meter hoch", but not "40 km weit".
  dimension:
    rules: {match: '^(?!(?:hoch|lang|breit|tief|dick|alt|schwer)$).*'}
  # "bezeichnen" needs "als", and "nennen" does not.
  als:
    rules: {match: '.+', to: als}
  nominative:
    rules:
      - {match: '^einen ', to: 'ein '}
      - {match: '^den ', to: 'der '}
  # A relative clause needs a second comma when the verb follows it.
  closed:
    rules: {match: '$', to: ','}
  lower_article:
    rules:
      - {match: '^(?-i:D)(er|ie|as|en|em) ', to: 'd\1 '}
      - {match: '^(?-i:E)(ine?[mnr]?) ', to: 'e\1 '}
      - {match: '^(?-i:S)(eine?[mnr]?) ', to: 's\1 '}
  outer_marks:
    rules: {match: '^(?:\.{2,}|[…,;: ])+|(?:\.{2,}|[…,;: ]|(?<=\w{4})\.)+$'}

  # One form for each number, so that "vier" matches "4".
  number:
    table: {
      'null': '0', eins: '1', zwei: '2', beide: '2', beiden: '2', drei: '3', vier: '4', fuenf: '5',
      sechs: '6', sieben: '7', acht: '8', neun: '9', zehn: '10', elf: '11', zwoelf: '12',
      dreizehn: '13', vierzehn: '14', fuenfzehn: '15', sechzehn: '16', siebzehn: '17',
      achtzehn: '18', neunzehn: '19', zwanzig: '20', dreissig: '30', vierzig: '40', fuenfzig: '50',
      sechzig: '60', siebzig: '70', achtzig: '80', neunzig: '90', hundert: '100', tausend: '1000'}
    rules: {match: '(?<=\d)\.(?=\d{3})'}
  # So that "Muenchen" matches "München". ß and ss always match, as case is folded.
  no_umlauts: {rules: {match: ä, to: ae}, then: [plain_o, plain_u]}
  plain_o: {rules: {match: ö, to: oe}}
  plain_u: {rules: {match: ü, to: ue}}

prepare:
  question: [outer_marks]
  answer: [outer_marks, lower_article]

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
    match: 'wie (?<verb>hei(?:ß|ss)(?:t|en)|hie(?:ß|ss)(?:en)?|laute(?:t|n|ten?)|@sein(?= \w+ (?:\w+ )?\w*(?:name|begriff|titel|bezeichnung))) (?:(?=\S+ @quantity_noun)|@subject_head)(?<subject>.+?)(?:(?<clause>, .+)|)'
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
    match: '@how_many (?:@subject_follows|(?!@sein|werden|wurden)(?=\w+(?<!n) @simple_phrase))@clause'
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
    match: '(?:was|welche[rs]?) (?<be>@sein) (?![^,]* <non_finite>(?:,|$))(?=@article|@noun|<determiner>|<attribute>)@subject_head(?<subject>.+?)(?:(?<clause>, .+)|)'
    say: '{subject} {clause|closed} {be} {answer}'
    examples:
      - question: Was ist die Hauptstadt von Sachsen?
        answer: Dresden
        hypothesis: Die Hauptstadt von Sachsen ist Dresden.
        expects: city

  # "welchen" and "welchem" show an object; "welche", "welches" and "was" may be either.
  - id: welch-objekt
    match: '(?:(?=welche[mn] )@which |(?!welcher )(?:@which|was) (?!@sein|w[uü]rden? |wird |werden )(?:@subject_follows|(?<=^was )(?=@helper <name>)))@clause'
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

unmatched: concatenate              # or: reject

lexical:
  measures:                         # `enabled: false` switches one off, with no retraining
    simple_matching: {over: [tokens, stems, lemmas, content, relevant]}
    levenshtein: {over: [lemmas, content]}
    consecutive: {over: [lemmas, content]}
    trigrams: {over: [lemmas, content]}
    rouge_n: {over: [lemmas, content], n: [2, 3]}
    rouge_l: {over: [lemmas, content]}
    rouge_w: {over: [lemmas, content]}
    rouge_s: {over: [lemmas, content], s: [2, 3]}

syntactic:
  weights: ../weights/de.yaml
  mu: 1.1

semantic:
  measures:                         # a single feature can be named too: role.paths
    kind: {enabled: true}
    answer: {enabled: true}
    place: {enabled: true}
    role: {enabled: true}
    conflict: {enabled: true}

  # A pattern `expects` a kind; a head noun in `asked_by` overrules it. That noun is in lower case,
  # with ss for ß, and ".*stadt" takes every compound that ends so. The parser has no entities for
  # dates or numbers, so those are told by regex. Names are in English, like the reasons.
  kinds:
    percentage:
      name: a percentage
      strict: true
      asked_by: [prozent, prozentsatz, .*anteil]
      regex: '%|\bprozent\b|\b(?:hälfte|drittel|viertel|fünftel)\b'
      accepts: [number]
    money:
      name: a sum of money
      strict: true
      asked_by: [geld, .*kosten, .*gebühr, .*betrag, gehalt, budget, teuer]
      regex: '[$£€¥]|@numeral (?:US-)?(?:dollar|euro|pfund|mark|franken|cent)\b'
      accepts: [number]
    duration:
      name: a length of time
      strict: true
      asked_by: [.*dauer, frist]
      regex: '(?<!\bvor .*)(?:@numeral|\b(?:eine?[mnr]?|halbe[ns]?|(?:einig|mehrer|viel|wenig)en?))(?<!\.) @time_unit|^\d+:\d\d$'
      accepts: [number]
    age:
      name: an age
      strict: true
      asked_by: [alter, alt]
      regex: '@numeral[ -](?:jahre|jährig)|^\d\d?$'
      accepts: [number]
    measure:
      name: a measurement
      strict: true
      asked_by: [höhe, .*länge, breite, tiefe, entfernung, durchmesser, .*geschwindigkeit, .*temperatur, gewicht, breit, tief, weit, schnell, schwer]
      regex: '°|@numeral ?(?:\w*metern?|[kcmn]?m[²2]?|\w*meilen?|fu(?:ß|ss)|zoll|yards?|hektar|grad|\w*gramm|kilo|kg|tonnen?|litern?|knoten)\b'
      accepts: [number]
    year:
      name: a year
      strict: true
      asked_by: [.*jahr]
      regex: '@few_words@year'
      maybe: {regex: '\d{3}'}
    date:
      name: a date
      strict: true
      asked_by: [.*datum, tag, .*monat, jahrhundert, jahrzehnt, uhrzeit]
      regex: '@few_words(?:@year|@month|@weekday|\bjahrhunderts?\b|\d0er\b|\bvor .*@time_unit|\d\.\d\d?\.\d\d|\d:\d\d|\d uhr\b)'
      maybe: {regex: '\d{3}|\d\d?\.?|.*zehnte[mnrs]?|.*(?:[Jj]ahr|[Zz]eit|[Kk]rieg|alter|Ende|Anfang|Mitte|Sommer|Winter|Herbst|Früh).*'}
      accepts: [year, period]
    period:
      name: a period
      asked_by: ['zeit(?:raum|punkt|alter|spanne|abschnitt|rahmen)?', epoche, periode, ära]
      regex: '^(?:vor|nach|während|als|wenn|nachdem|bevor|seit)\b'
      maybe: {pos: PROPN}
      accepts: [date, duration]
    number:
      name: a number
      strict: true
      asked_by: [anzahl, einwohnerzahl, .*stand, .*nummer]
      regex: '^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*(?:@month|jahrhundert))|^\d+ @noun$|^k?eine?[mnrs]?$'
      maybe: [{pos: NUM}, {word: [einige, mehrere, wenige, viele, alle, beide, mehrheit]}]
    amount:
      name: an amount
      strict: true
      asked_by: [grösse, dichte, volumen, kapazität, gross, hoch, lang]
      regex: '^(?:(?-i:\p{Ll})\S* ){0,3}?\W?(?!@year)@numeral(?!\w)(?!.*(?:@month|jahrhundert))'
      maybe: [{pos: NUM}, {regex: '(?i)(?:viel|wenig|kein|all|einig|mehrer)\w{0,2}|nichts|.*(?:mehrheit|drittel|viertel|fach\w*)'}]
      accepts: [number, percentage, money, duration, measure, age]
    nationality:
      name: a nationality, language or faith
      asked_by: [nationalität, staatsangehörigkeit, .*sprache, religion, konfession, ethnie, dialekt]
      regex: '(?:isch(?:e[mnrs]?)?|deutsch|latein|sprache|tum|ismus|islam)$'
      maybe: {pos: [ADJ, PROPN]}
    colour:
      name: a colour
      asked_by: [.*farbe]
      regex: '(?:rot|orange|gelb|grün|blau|violett|rosa|braun|schwarz|wei(?:ß|ss)|grau|golden)(?:e[mnrs]?)?$'
    person:
      name: a person
      asked_by:
        - .*(?:person|mann|frau|könig|kaiser|führer|herrscher|präsident|minister|kanzler|papst|general|mitglied|abgeordnete[rn]?)(?:in)?
        - sohn|tochter|vater|mutter|bruder|schwester|enkel|nachkomme|nachfolger|nachname
        - .*(?:autor|steller|dichter|maler|künstler|komponist|sänger|musiker|spieler|trainer|erfinder|gründer|direktor|architekt|ingenieur|designer)(?:in)?
        - .*(?:forscher|wissenschaftler|philosoph|mathematiker|physiker|chemiker|historiker|arzt|ologe)(?:in)?
      head: {entity: PER}
      maybe:
        - {entity: [ORG, MISC]}
        - {pos: PROPN, unless: {entity: LOC}}
        - {pos: NOUN, morphology: Number=Plur}
        - {pos: NOUN, regex: '(?i).*(?:er|ist|[ae]nt|or|regierung|volk|gericht)'}
    city:
      name: a city
      asked_by: [.*stadt, .*dorf, gemeinde, hafen, siedlung]
      head: {entity: LOC}
      maybe: {pos: PROPN, unless: {entity: PER}}
    place:
      name: a place
      asked_by: ['(?:stand|geburts|wohn)?ort', .*land, .*staat, nation, provinz, .*region, .*gebiet, kontinent, .*insel, .*fluss, .*see, .*meer, ozean, gewässer, .*küste, berg, .*gebirge, kolonie, stadtteil, .*strasse]
      head: {entity: LOC}
      regex: '\b(?:nord|süd|ost|west|nörd|öst)(?:en|lich|ost|west)'
      maybe: [{entity: [ORG, MISC]}, {pos: PROPN, unless: {entity: PER}}]
    organisation:
      name: an organisation
      asked_by: [.*organisation, .*unternehmen, firma, konzern, team, mannschaft, partei, universität, .*behörde, institution, .*sender, band, verein, zeitung, .*gericht, museum]
      head: {entity: ORG}
      maybe: {pos: PROPN}
    name:
      name: a name
      asked_by: [.*name, titel, buch, film, lied, song, roman, gedicht, album, krieg, schlacht, vertrag, schiff]
      head: [{pos: PROPN}, {entity: [PER, LOC, ORG, MISC]}]
    reason:
      name: a reason
      asked_by: ['(?:haupt)?grund', zweck, '(?:haupt)?ziel']
      regex: '^(?:weil|da|um|damit|wegen|aufgrund|infolge|aus|zu[mr])\b|\bzu \w+n$'
      maybe: {pos: [VERB, AUX, NOUN, ADJ]}
    manner:
      name: a manner or means
      regex: '^(?:durch|mit|mittels|mithilfe|indem|über|als|per)\b'
      maybe: {pos: [VERB, NOUN, PROPN, ADJ, ADV]}

  # The words of the question that are looked for in the text. The first class that fits counts.
  importance:
    empty:
      weight: 0
      words:
        - {lemma: [sein, haben, werden, tun, machen, geben, lassen, art, typ, form, weise, name, begriff, bezeichnung, ungefähr, etwa, heißen, lauten, nennen, bezeichnen, anderer, auch, noch, viel]}
        - {tag: [PWAV, PWS, PWAT, PROAV]}
    names and numbers: {weight: 1, words: {pos: [PROPN, NUM]}}
    nouns: {weight: 1, words: {pos: [NOUN, X]}}
    qualifiers: {weight: 0.8, words: {tag: [ADJA, ADJD]}}
    verbs: {weight: 0.7, words: {pos: VERB}}
    adverbs: {weight: 0.4, words: {pos: ADV}}

  special:
    name: {pos: PROPN}
    number: [{pos: NUM}, {regex: '\d.*'}]
    noun: {pos: [NOUN, PROPN, NUM, X]}
    verb: {pos: VERB}
    qualifier: {pos: [ADJ, ADV]}
    preposition: {tag: [APPR, APPRART]}
    negation: {regex: '(?i)nicht|nichts|nie|niemals|niemand|weder|ohne|kein(?:e[mnrs]?)?'}
    not_negation: {word: [nur, bloß, allein]}
    pronoun: {tag: [PPER, PPOSAT], unless: {word: es}}
    plural: [{pos: [NOUN, PROPN], morphology: Number=Plur}, {word: [und, sowie]}]
    bound: [{relation: [pnc, nmc]}, {tag: [ADJA, CARD], relation: nk}]
    loose_end: {tag: [APPR, APPRART, ART, KON, KOUS, PTKZU]}

  matching:
    normalise: [no_umlauts, number]
    compound: 0.7                   # "Hafen" is found in "Hafenstadt" and in "Seehafen"
    shared_part: 0.5                # "Schlossdach" is found in "Schlosskapelle"
    shortest: 4
    synonym: 0.8
  # Lemmas that match one another. A word may stand in several sets.
  synonyms:
    # Life and people
    - [sterben, tod, versterben, tot, umkommen]
    - [gebären, geboren, geburt]
    - [töten, ermorden, umbringen, mord, hinrichten]
    - [heiraten, heirat, ehe, hochzeit, verheiratet, ehefrau, ehemann]
    - [leben, wohnen, bewohnen, siedeln, ansiedeln, einwohner, bevölkerung]
    - [mensch, person, leute, individuum, einwohner]
    - [sohn, nachkomme, erbe]
    - [schüler, student, studierender]
    - [lehren, unterrichten, unterricht, lehrer, bildung, ausbildung]
    - [arbeit, tätigkeit, beschäftigung, aufgabe, arbeiten, tätig]
    - [arbeiter, mitarbeiter, angestellter, beschäftigter]
    - [führen, anführen, leiten, führer, anführer, leiter, führung, leitung, befehligen]
    - [regieren, herrschen, beherrschen, kontrollieren, herrschaft, regierung, herrscher]
    # Beginning, ending and change
    - [gründen, gründung, errichten, schaffen, einrichten, bilden, etablieren]
    - [beginnen, anfangen, starten, beginn, anfang, start, einleiten]
    - [enden, beenden, ende, abschließen, aufhören, einstellen, abschluss]
    - [öffnen, eröffnen, einweihen, eröffnung]
    - [bauen, errichten, erbauen, bau, aufbauen, konstruieren]
    - [zerstören, vernichten, abreißen, zerstörung]
    - [herstellen, produzieren, erzeugen, fertigen, herstellung, produktion, erstellen]
    - [erfinden, entwickeln, entwerfen, konzipieren, formulieren, entwurf]
    - [entdecken, finden, feststellen, herausfinden, erkennen, identifizieren]
    - [ändern, verändern, wandeln, umwandeln, änderung, wandel, wechsel]
    - [ersetzen, ablösen, austauschen, nachfolger]
    - [steigen, zunehmen, wachsen, erhöhen, steigern, ansteigen, anstieg, zunahme, wachstum, erweitern]
    - [sinken, abnehmen, verringern, reduzieren, senken, zurückgehen, rückgang]
    - [verursachen, auslösen, bewirken, hervorrufen, führen, ursache]
    - [geschehen, passieren, stattfinden, ereignen, erfolgen, auftreten, vorkommen]
    - [entstehen, stammen, ursprung, herkunft, entstehung, hervorgehen]
    - [bleiben, verbleiben, übrig]
    - [bewahren, erhalten, schützen, schutz, aufrechterhalten]
    - [entfernen, beseitigen, abschaffen, aufheben]
    - [verbinden, vereinen, vereinigen, kombinieren, zusammenschließen, verbünden]
    - [beitreten, anschließen, beitritt, mitglied]
    - [teilen, trennen, aufteilen, unterteilen, spalten]
    # Moving, giving and having
    - [gehen, reisen, ziehen, umziehen, fahren, wandern]
    - [zurückkehren, zurückkommen, rückkehr]
    - [kommen, ankommen, erreichen, eintreffen, ankunft, gelangen]
    - [schicken, senden, übertragen, entsenden, ausstrahlen, übertragung]
    - [bringen, verlegen, transportieren, befördern]
    - [liegen, befinden, stehen, gelegen, lage, standort]
    - [verleihen, gewähren, vergeben, schenken, spenden, übergeben]
    - [bieten, anbieten, bereitstellen, liefern, angebot]
    - [erhalten, bekommen, erlangen, erzielen, gewinnen, erreichen, empfangen]
    - [kaufen, erwerben, kauf, übernehmen]
    - [zahlen, bezahlen, finanzieren, zahlung]
    - [enthalten, umfassen, beinhalten, bestehen, gehören, einschließen, besitzen, verfügen]
    - [verwenden, nutzen, benutzen, einsetzen, anwenden, gebrauchen, verwendung, nutzung, einsatz, dienen]
    - [brauchen, benötigen, erfordern, verlangen, erforderlich, notwendig, nötig]
    - [erlauben, gestatten, ermöglichen, zulassen, genehmigen]
    - [verbieten, untersagen, verbot, verhindern, vermeiden]
    - [helfen, unterstützen, fördern, hilfe, unterstützung, beitragen, befürworten]
    - [versuchen, versuch, bemühen, anstreben, bemühung]
    - [durchführen, ausführen, ausüben, betreiben, unternehmen, umsetzen]
    - [basieren, beruhen, grundlage, basis]
    # Saying and thinking
    - [schreiben, verfassen, autor, verfasser, schriftsteller]
    - [veröffentlichen, erscheinen, herausgeben, publizieren, veröffentlichung]
    - [sagen, erklären, behaupten, äußern, argumentieren, besagen, angeben, betonen]
    - [ankündigen, verkünden, bekanntgeben, mitteilen, ausrufen]
    - [bitten, fordern, beantragen, verlangen, auffordern, forderung, antrag]
    - [vorschlagen, vorschlag, anregen, empfehlen]
    - [beschreiben, darstellen, definieren, schildern]
    - [zeigen, beweisen, nachweisen, belegen, demonstrieren, beweis, vorstellen, präsentieren]
    - [glauben, denken, meinen, annehmen, vermuten, ansicht, meinung, annahme, vermutung]
    - [ansehen, betrachten, gelten, halten, einstufen]
    - [entscheiden, beschließen, bestimmen, festlegen, entscheidung, beschluss]
    - [wählen, auswählen, ernennen, wahl, berufen]
    - [verabschieden, erlassen, annehmen, ratifizieren, einführen]
    - [unterzeichnen, unterschreiben, unterzeichnung]
    - [untersuchen, erforschen, analysieren, prüfen, studieren, untersuchung, studie, forschung]
    - [messen, berechnen, ermitteln, bestimmen, messung]
    - [singen, vortragen, aufführen]
    # Conflict
    - [gewinnen, siegen, besiegen, schlagen, sieg, sieger, gewinner]
    - [verlieren, verlust, niederlage, unterliegen]
    - [kämpfen, kampf, schlacht, gefecht, bekämpfen]
    - [krieg, konflikt, auseinandersetzung, streit]
    - [angreifen, angriff, einfallen, eindringen, invasion, überfallen]
    - [erobern, einnehmen, besetzen, eroberung, besetzung]
    - [verhaften, festnehmen, verhaftung]
    - [armee, heer, truppe, streitkraft, militär, soldat]
    - [ablehnen, protestieren, widerstand, protest, widersetzen]
    - [strafe, bestrafung, bestrafen, sanktion]
    # Things
    - [land, staat, nation]
    - [stadt, ort, gemeinde, siedlung]
    - [gebiet, region, bereich, gegend, territorium, zone]
    - [ort, stelle, platz, standort]
    - [gebäude, bauwerk, haus]
    - [welt, weltweit, global, international]
    - [unternehmen, firma, konzern, betrieb, gesellschaft]
    - [organisation, institution, einrichtung, behörde, organ, gremium]
    - [gruppe, band, team, mannschaft]
    - [gesetz, recht, vorschrift, gesetzgebung, regel]
    - [vertrag, abkommen, vereinbarung, übereinkommen]
    - [geld, mittel, kapital, finanzierung]
    - [kosten, preis, gebühr, betrag]
    - [buch, werk, roman, schrift]
    - [artikel, aufsatz, papier, dokument, bericht]
    - [bild, gemälde, malen, maler]
    - [preis, auszeichnung]
    - [idee, konzept, vorstellung, gedanke, theorie]
    - [ziel, zweck, absicht]
    - [grund, ursache, anlass]
    - [ergebnis, folge, resultat, auswirkung, wirkung, effekt, einfluss]
    - [problem, frage, thema, angelegenheit]
    - [methode, verfahren, technik, prozess, vorgang]
    - [teil, abschnitt, bestandteil, komponente]
    - [anzahl, zahl, menge]
    - [eigenschaft, merkmal, attribut]
    - [zeit, zeitraum, epoche, periode, ära, zeitalter]
    - [gerät, maschine, apparat, instrument, werkzeug]
    - [auto, wagen, fahrzeug, automobil]
    - [krankheit, erkrankung, leiden]
    - [forscher, wissenschaftler, gelehrter]
    - [usa, amerika, amerikanisch]
    - [großbritannien, britisch, brite]
    - [frankreich, französisch, franzose]
    # Qualities
    - [groß, riesig, umfangreich]
    - [klein, gering, niedrig]
    - [wichtig, bedeutend, wesentlich, zentral, hauptsächlich, grundlegend]
    - [berühmt, bekannt, namhaft, beliebt]
    - [früh, ehemalig, vorherig, zuvor, früher]
    - [erster, zuerst, erstmals, ursprünglich, zunächst, anfangs]
    - [heute, derzeit, aktuell, heutig, gegenwärtig, jetzt]
    - [oft, häufig, üblich, normalerweise, meist, gewöhnlich, typischerweise]
    - [verschieden, unterschiedlich]
    - [ähnlich, vergleichbar]
    - [schnell, rasch, geschwindigkeit]
  antonyms:
    - [vor, nach]
    - [erster, letzter]
    - [groß, klein]
    - [hoch, niedrig]
    - [alt, jung]
    - [gut, schlecht]
    - [norden, süden]
    - [osten, westen]
    - [gewinnen, verlieren]
    - [kaufen, verkaufen]
    - [öffnen, schließen]
    - [gebären, sterben]
    - [beginnen, enden]
    - [erlauben, verbieten]
    - [annehmen, ablehnen]
    - [zunehmen, abnehmen]
    - [steigen, sinken]

  # Constructions with the same role are equivalent. In TIGER a preposition heads its noun (nk),
  # and an auxiliary heads both the subject (sb) and the main verb (oc).
  roles:
    subject: {distance: 1}
    object: {distance: 1}
    of: {distance: 1}
    oblique: {distance: 1}
    modifier: {distance: 0.5}
    complement: {distance: 0.3}
    clause: {distance: 2}
    same: {distance: 0.3, shares: true}
    conjunct: {distance: 0.3, shares: true}
  constructions:
    copula: {role: same, path: '<sb/copula >pd|oc/nominal'}
    apposition: {role: same, path: ['>app|pnc|par', '>nk/name']}
    naming:                         # "wird als X bezeichnet"
      role: same
      path: ['<sb >oc|pd/naming_verb >mo/als >nk', '<sb|oa/naming_verb >mo/als >nk', '>mnr/als >nk']
    conjunction: {role: conjunct, path: ['>cj/non_verb', '>cd >cj/non_verb', '>cj >cd >cj/non_verb']}
    other clause: {role: clause, path: '>cj|mo/verb'}
    passive agent: {role: subject, path: '>sbp >nk'}
    passive subject: {role: object, path: ['<oc/werden >sb', '<oc/werden <oc >sb'], when: '<oc >oc/participle'}
    active subject: {role: subject, path: '>sb'}
    subject of an auxiliary: {role: subject, path: '<oc/not_werden >sb'}
    object: {role: object, path: '>oa|da|og'}
    relative subject: {role: subject, path: '<rc', when: '>sb/relative'}
    relative object: {role: object, path: '<rc', unless: '>sb/relative'}
    relative under an auxiliary: {role: object, path: '<oc <rc'}
    shared subject: {role: subject, path: ['<cj <cd >sb', '<cj >sb'], unless: '>sb'}
    genitive: {role: of, path: ['>ag', '>pg >nk', '>mnr/von >nk']}
    prepositional phrase: {role: oblique, path: ['>mo|mnr|op|cvc/preposition >nk', '<oc >mo|op/preposition >nk', '>mo/nominal', '<oc >mo/nominal']}
    modification: {role: modifier, path: ['>nk|nmc/attribute', '>mo/adverb']}
    verb chain: {role: complement, path: '>oc|svp'}

classifier:                         # an edit here needs `ave train`
  structure: naive                  # with some 2,000 pairs, `tan` and `select` gain nothing
  discretisation: quantiles
  bins: 10
  tables: discriminative
  regularisation: 10

method: combined
methods:                            # threshold: the flag, else this file, else (auto) the model
  combined: {model: ../weights/de.combined.yaml, threshold: auto}
  lexical: {model: ../weights/de.lexical.yaml, threshold: auto}
  syntactic: {threshold: 0.6}
