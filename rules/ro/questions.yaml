# yaml-language-server: $schema=../rules.schema.json
#
# Romanian questions. What no pattern here takes goes to those of ud, which use the same lists.

terms:
  asks_who: [cine, cui]
  asks_when: [când, cand, cînd]
  asks_where: [unde, încotro]
  asks_how_many: [cât, câtă, câți, câţi, câte, câtor, cati, cate]
  asks_why: [de ce, din ce cauză, din ce motiv, cu ce scop, în ce scop]
  asks_how: [cum, în ce mod, în ce fel]
  asks_which: [ce, care, cărui, cărei, căror]
  year_noun: [an]
  preposition: [de la, de pe, până la, până în, începând cu, în, la, cu, de, din, pe, pentru, prin, sub, după,
    despre, între, lângă, până, spre, către, împotriva, asupra]
  be: [este, e, era, erau, sunt, a fost, au fost]
  sort: '(?:tip|tipuri|fel|formă|gen|categorie) de'
  # The verb with all that clings to it: "nu s-a putut construi", "a avut loc".
  verb_group: |
    (?:(?:nu|se|își|îi|le|îl|o|a|au|ar|va|vor|fi|fost|mai) |\p{L}{1,2}-)*+
    [^ ,]+(?: (?:să (?:se )?)?(?=(?-i:\p{Ll}))<verb>| loc\b| ființă\b)*+
  # The subject follows the verb, and runs on to its first preposition but "de".
  subject: '(?!@preposition)[^ ,]+(?: (?:de |(?!@preposition|să |când |care ))[^ ,]+)*+'
  clause: '(?<verb>@verb_group)(?: (?<subject>@subject))?(?<rest>.*)'
  head_noun: '(?=(?: (?:@sort|dintre|alt[ăe]?))*(?: <adjective>)? (?<focus><noun>|@year_noun))?'
  up_to_verb: '(?: (?!<verb>|(?:nu|se|își|îi|le|a|au)\b|\p{L}{1,2}-)[^ ]+)*+'

phrases:
  clause: '{subject} {verb} {rest}'

filters:
  in: {rules: {match: '^(?!@preposition|înainte|acum|când|anual)', to: 'în '}}
  one_preposition: {rules: {match: '^(?:(@preposition) (?=\1\b)|în (?=@preposition))'}}
  once: {rules: {match: '^(?=.{0,200}$)(.*\b(\w{3,})\b.*?) \2\b', to: '\1'}}      # "trei ani" and "ani" give "trei ani"

patterns:
  - id: când
    match: '@asks_when @clause'
    say: '@clause {answer|in}'
    expects: date
    examples: {question: 'Când s-a născut Enescu?', answer: '1881', hypothesis: Enescu s-a născut în 1881.}
  - id: unde
    match: '@asks_where @clause'
    say: '@clause {answer|in}'
    expects: place
    examples: {question: 'Unde a murit Ovidiu?', answer: la Tomis, hypothesis: Ovidiu a murit la Tomis.}
  - id: de-ce
    match: '@asks_why (?!<common_noun>)@clause'
    say: '@clause {answer}'
    expects: reason
    examples: {question: 'De ce a căzut podul?', answer: din cauza apei, hypothesis: Podul a căzut din cauza apei.}
  - id: cum
    match: '@asks_how @clause'
    say: '@clause {answer}'
    examples: {question: 'Cum se numește vârful?', answer: Omu, hypothesis: Vârful se numește Omu.}
  - id: cât-timp
    match: '(?:de |pentru )?cât(?: timp|(?= (?:a )?dur)) @clause'
    say: '@clause {answer}'
    expects: duration
    examples: {question: 'Cât timp a domnit Carol?', answer: 48 de ani, hypothesis: Carol a domnit 48 de ani.}
  - id: câți-obiect
    match: '(?:aproximativ )?@asks_how_many@head_noun(?<counted>@up_to_verb) (?!au |sunt |erau |s-au )@clause'
    say: '{subject} {verb} {answer+counted|once} {rest}'
    expects: amount
    examples: {question: 'Câte brațe are Dunărea?', answer: trei, hypothesis: Dunărea are trei brațe.}
  - id: prepoziție-cine
    match: '(?<preposition>@preposition) cine @clause'
    say: '@clause {preposition+answer|one_preposition|uncapitalise}'
    expects: person
    examples: {question: 'Cu cine a studiat Lipatti?', answer: Cortot, hypothesis: Lipatti a studiat cu Cortot.}
  - id: prepoziție-ce
    match: '(?<preposition>@preposition) (?:ce|care)@head_noun@up_to_verb @clause'
    say: '@clause {preposition+answer|one_preposition|uncapitalise}'
    examples:
      - {question: 'În ce an a zburat Vuia?', answer: '1906', hypothesis: Vuia a zburat în 1906., expects: year}
  - id: care-este
    match: '(?:care|ce) (?<be>@be) (?!<verb>)(?=(?:(?:numele|denumirea|un|o|<adjective>) )*(?<focus><noun>))?(?<subject>.+)'
    say: '{subject} {be} {answer}'
    examples:
      - {question: 'Care este capitala Moldovei?', answer: Chișinău, hypothesis: Capitala Moldovei este Chișinău.}
  - id: ce-obiect
    match: 'ce@head_noun@up_to_verb (?=@verb_group (?:<name>|<definite_subject>))@clause'
    say: '{subject} {verb} {answer} {rest}'
    examples: {question: 'Ce roman a scris Preda?', answer: Moromeții, hypothesis: Preda a scris Moromeții.}
  - id: ce-subiect
    match: '(?:ce|care)@head_noun@up_to_verb (?<rest>.+)'
    say: '{answer} {rest}'
    examples:
      - {question: 'Ce râu trece prin Arad?', answer: Mureșul, hypothesis: Mureșul trece prin Arad., expects: place}

classes:
  definite_subject: {morphology: Definite=Def, relation: nsubj}
