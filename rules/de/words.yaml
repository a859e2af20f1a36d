# yaml-language-server: $schema=../rules.schema.json
#
# German words: corrections to the parser, word classes and word lists.

# Corrections to the parser. A term of several words is kept whole.
lexicon:
  muss: {lemma: müssen, pos: AUX, tag: VMFIN}
  nicht mehr als: {pos: ADP}
  nicht weniger als: {pos: ADP}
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
  plural: {morphology: Number=Plur}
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

# In any regex, @month stands for the term "month": any word of a list, or a piece of regex.
terms:
  sein: '(?:ist|sind|war|waren|w(?:ä|ae)ren?)\b'
  helper: |
    (?:
      @sein|wird|werden|w(?:u|ü|ue)rden?|hat|haben|hatten?|kann|k(?:ö|oe)nnen|k(?:o|ö|oe)nnten?
      |mu(?:ss|ß)(?:ten?)?|m(?:ü|ue)ssen|soll(?:en|ten?)?|darf|d(?:ü|ue)rfen|durften?|will
      |woll(?:en|ten?)
    )\b
  article: '(?:der|die|das|den|dem|des|eine?[mnrs]?)\b'
  pronoun: [ich, du, er, sie, es, wir, man, dies]
  preposition: |
    (?:
      ab|an|am|ans|anhand|anstelle|auf|aufgrund|aus|au(?:ß|ss)er(?:halb)?|bei|beim|bis(?: zu[mr]?)?
      |durch|f(?:ü|ue)r|gegen(?:über)?|gemä(?:ß|ss)|hinter|in|im|ins|infolge|innerhalb|laut|mit
      |mithilfe(?: von)?|mittels|nach|nahe|neben|ohne|seit|trotz|(?:ü|ue)ber|um|unter|von|vom|vor
      |w(?:ä|ae)hrend|wegen|zu|zum|zur|zwischen
    )\b
  subordinator: [als, wenn, weil, da, dass, damit, nachdem, bevor, obwohl, während, indem, sobald,
    um]
  welch: 'welche[mnrs]?\b'
  # The preposition inside "womit" and "worauf".
  wo_compound: 'wor?(?<preposition>an|auf|aus|bei|durch|f(?:ü|ue)r|gegen|in|mit|nach|(?:ü|ue)ber|um|unter|von|vor|zu)\b'
  wh: |
    \b(?:
      wer|wen|wem|wessen|was|@welch|wann|wo|woher|wohin
      |wor?(?:an|auf|aus|bei|durch|für|gegen|in|mit|nach|über|um|unter|von|vor|zu)|warum|wieso|weshalb
      |wie|wie ?viel\w*|inwie(?:fern|weit)
    )\b
  # After these, the question asks for the subject.
  causes: '(?:verursacht|bewirkt|verhindert|heilt|löst|zerstört|ermöglicht|schützt|tötet)e?\b'
  roughly: '(?:(?:ungefähr|etwa|circa|rund|genau) )?'
  sort: '(?:Art(?:en)?|Typ(?:en)?|Sorten?|Form(?:en)?) (?:von|der|des|an)'
  # A noun is told by its capital, which is surer than the tagger.
  noun: '(?-i:[„"»]?\p{Lu})[^ ,]*+'
  lower_word: '(?-i:\p{Ll}+)(?![^ ,])'
  month: [januar, jänner, februar, märz, april, mai, juni, juli, august, september, oktober,
    november, dezember]
  weekday: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag]
  year: '(?<![\d,.$£€]|\d )\b(?:1\d{3}|20\d\d)\b(?![,.]\d)|\b\d+ [vn]\. ?chr\b'
  number_word: |
    \b(?:
      null|eins
      |(?:
        zwei|drei|vier|fünf|sechs?|sieb(?:en)?|acht|neun|zehn|elf|zwölf|zwanzig|drei(?:ß|ss)ig|hundert
        |tausend|einund|einhundert|eintausend|und(?=\w+ig)|zig
      )+(?:en?|mal|fach\w*)?|einmal|million(?:en)?|milliarden?|dutzend(?:en?)?|hälfte|doppelt\w*
    )\b
  numeral: '(?<!\d[,.]?)\d[\d,.]{0,24}|[½¼¾]|@number_word'
  time_unit: |
    (?:sekunden?|minuten?|stunden?|tag(?:en?)?|wochen?|monat(?:en?)?|jahr(?:zehnt|hundert|tausend)?(?:en?)?)\b
  quantity_noun: '(?:jahr|tag|monat|menge|geld|gebühr|anteil)'
  few_words: '^(?:\S+ ){0,5}\S*?'
