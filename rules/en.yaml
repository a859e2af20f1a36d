# yaml-language-server: $schema=rules.schema.json
#
# English. docs/rule-language.md explains this file, and docs/keys.md lists every key.
# After an edit, `ave test en.yaml` runs the examples and `ave compare` shows what changed.
version: 1
language: en
parser: en_core_web_md
stemmer: english
corpus: ../examples/en.xml          # used when a command names none

# Corrections to the parser. A term of several words is kept whole.
lexicon:
  born: {lemma: birth}

# In a pattern, <noun> matches one word of the class "noun". Constructions use classes too.
classes:
  noun: {pos: [NOUN, PROPN]}
  name: {pos: PROPN}
  pronoun: {pos: PRON}
  determiner: [{pos: DET}, {tag: PRP$}]
  adjective: {pos: ADJ}
  adverb: {pos: ADV, unless: {tag: WRB}}
  premodifier:
    - {pos: [NOUN, PROPN, ADJ, NUM, ADV]}
    - {relation: [amod, compound, nmod]}
  verb: {pos: [VERB, AUX], unless: {relation: [amod, compound]}}
  non_verb: {unless: {pos: [VERB, AUX]}}
  finite: {tag: [VBD, VBZ, VBP, MD], unless: {relation: [amod, compound]}}
  main_verb: {pos: [VERB, AUX], relation: ROOT, unless: {tag: [VBZ, MD]}}
  bare_verb: {tag: [VB, VBP]}
  participle: {tag: [VBN, VBD, VBG], unless: {relation: [amod, compound]}}
  ing_form: {tag: VBG}
  particle: {tag: RP}
  copula: {lemma: [be, become, remain]}
  naming_verb: {lemma: [call, name, know, term, dub, nickname, rename, refer, title, consider]}
  relative: {tag: [WDT, WP]}
  of: {word: of}
  as: {word: as}

# In any regex, @be stands for (?:is|are|was|were).
terms:
  be: is|are|was|were
  do: do|does|did
  have: has|have|had
  modal: can|could|will|would|shall|should|may|might|must
  auxiliary: '(?:@be|@do|@have|@modal)\b'
  preposition: >-
    (?:according to|because of|due to|prior to|out of|up to|about|above|across|after|against|along|alongside|amid|among|amongst|around|as|at|before|behind|below|beneath|beside|between|beyond|by|despite|during|for|from|in|inside|into|near|of|off|on|onto|outside|over|since|than|through|throughout|to|toward|towards|under|until|upon|via|with|within|without)\b
  subordinator: '(?:if|when|while|whilst|although|though|because|unless|once|where|since|after|before)\b'
  wh: '(?:what|which|who|whom|whose|when|where|why|how)\b'
  roughly: '(?:(?:about|approximately|roughly|around|exactly|nearly|at least) )?'
  sort: '(?:kind|type|sort|form|style|class|category|variety)s? of(?: an?| the)?'
  month: '\b(?:january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b'
  weekday: '\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b'
  year: '(?<![\d,.$£€])\b(?:1\d{3}|20\d\d)s?\b(?![,.]\d)|\b\d+ ?(?:bce?|ad|ce)\b|\bad \d+'
  numeral: >-
    (?:\d[\d,.]*|[½¼¾]|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:hundred|thousand|million|billion|trillion|dozen)s?|half|twice)\b)
  few_words: '^(?:\S+ ){0,4}\S*?'
  # Words that take a preposition after "be": "What is it short for?"
  relational: >-
    (?-i:open|proportional|equal|equivalent|similar|famous|responsible|short|native|subject|due|home|host|part|member|head|leader|king|queen|emperor|earl|duke|count|bishop|governor|mayor|president|capital|in charge)\b
  verb_of_saying: '(?<!\b(?:the|an?|this) )(?:argue|claim|conclude|find|hold|report|rule|say|show|state)'
  # Verbs that the tagger often takes for nouns in a question.
  noun_or_verb: >-
    (?:act|aid|aim|attack|benefit|border|call|cause|change|charge|claim|control|cost|cover|date|deal|decline|defeat|design|end|face|fall|fight|finish|flow|focus|force|form|function|fund|harbor|help|hit|hold|host|increase|influence|issue|land|last|launch|lay|lead|lie|limit|link|live|mark|matter|mean|measure|move|name|need|offer|open|order|pass|place|plan|play|practice|present|produce|pledge|promise|protest|purchase|rain|range|rank|reach|record|recruit|release|report|rest|result|return|rise|rule|run|sail|score|set|share|show|sign|sink|stand|star|start|state|stay|stop|strike|study|supply|support|surrender|talk|trade|train|travel|turn|use|view|visit|vote|walk|win|work)

  # Shapes of answers. Filters see no tags, so these go by the words alone.
  past_verb: >-
    (?-i:[a-z]{2,}[^e]ed|became|began|brought|built|came|chose|drew|drove|fell|fled|fought|found|gave|got|grew|held|kept|knew|led|left|lost|made|met|paid|ran|rose|said|saw|sent|sold|spent|stood|told|took|went|won|wrote)\b
  plain_word: '(?-i:[a-z\d])'
  object_start: '(?:the|an?|his|her|its|their|him|them|it|that|no|all|some)\b'
  verb_phrase: '(?:\w+ly )?(?:(?-i:@auxiliary)|@past_verb (?:@object_start|(?-i:[A-Z])))'
  whole_clause: >-
    (?:he|she|it|they|there|we|you) |(?:(?!(?:that|@wh|@subordinator|as|to have|to do|and|or) )\S+ )+?(?:(?-i:@auxiliary|cannot) |@past_verb @object_start)
  plural_phrase: >-
    ^(?!\w+ing (?!and )|an? |@wh)(?:(?!@preposition|that |@wh|@auxiliary|cannot)\S+ )*?(?:and (?:the|an?|his|her|its) |(?-i:[a-z]{2,}[^suic'’ ]s|people|men|women|children)(?:$| (?:and|that|@wh|@preposition)))
  name_with_article: >-
    (?-i:(?:[A-Z\d][\w.-]* )*(?:Act|Agreement|Army|Assembly|Battle|Bureau|Charter|Church|Commission|Committee|Conference|Congress|Convention|Council|Court|Department|Directive|Empire|Kingdom|League|Ministry|Museum|Ocean|Office|Order|Party|Protocol|Republic|Revolution|River|Sea|Siege|States|Treaty|Union|Valley)(?: (?:[A-Z\d]\S*|of|on|for|the))*$)
  # Singular nouns that cannot stand without an article.
  count_noun: >-
    (?-i:algorithm|area|army|basis|bill|board|body|book|box|branch|bridge|building|car|cell|centre|center|century|chamber|church|circle|city|coast|committee|company|council|country|court|curve|cycle|cylinder|device|disc|dynasty|east|empire|engine|equation|factory|family|field|group|house|island|layer|line|list|machine|market|method|mill|model|monarchy|motor|movement|network|north|number|office|organ|party|period|pipe|plan|plant|plate|problem|process|program|programme|pump|ratio|region|river|road|room|scale|seal|sector|sense|ship|south|stage|station|surface|system|tank|team|test|theorem|theory|thesis|tower|treaty|tube|turbine|union|unit|valley|valve|vote|wall|west|wheel|zone)
  bare_singular: >-
    (?!@object_start|@preposition|@numeral|(?:any|each|every|this|another|more|their|our)\b|\w+ing )(?:(?!@preposition|@object_start|@auxiliary|be |and |or )[\w-]+ ){0,3}@count_noun$

  # The question phrase. Its head noun, captured as "focus", may say what kind of answer is wanted.
  head_noun: '(?=(?:@sort |of (?:the |these )?)?(?:(?:<premodifier>|and|or)(?: |-))*(?<focus><noun>))?'
  subject_head: >-
    (?=(?:(?:the |an? )(?:\w+ )?(?:names?|@sort|examples?) of )?(?:<determiner> )?(?:<premodifier>(?:'s?)?(?: |-))*(?<focus><noun>))?
  up_to_verb: '(?: (?!@auxiliary|<finite>)\S+)*+'
  noun_words: '(?: (?!@auxiliary|<finite> (?:he|she|it|they|that) )\S+)+?'
  what: 'whom?|what|which|(?:what|which)(?= @head_noun)@noun_words'
  how_many: '@roughly(?:how many)(?= @head_noun)(?<counted>@noun_words)??'
  how_much: >-
    @roughly(?:how much(?: (?!of |@auxiliary)\S+){0,3}?|what (?<focus>percent(?:age)?|proportion|fraction|share))(?<counted> of@noun_words)?

  # An inverted clause, up to its verb. Each way to find the verb is tried if the last one failed.
  predicate: >-
    (?=(?-i:[a-z]))(?:(?:(?:not|<adverb>) )*(?:<verb>|(?:<adjective>|\w{3,}ed) (?!of )@preposition)|(?!about|over|under|around)@preposition |(?=\w+ly )(?!only|nearly|approximately|roughly)<adverb> (?!<adjective>|\w+ed <noun>))|not\b
  any_subject: '(?<subject>(?!not ).+?)(?<!\b(?:to|to be|can|could|should|would))(?<adverb>(?: (?:not|never|<adverb>))*)'
  subject: '(?!@predicate|there\b)@any_subject'
  unseen_verb: >-
    (?>@any_subject(?<!\bthe|\ban?|'s|\bof) (?<verb>(?=(?-i:[a-z]))@noun_or_verb)\b|@any_subject (?<verb>(?!@modal\b)<verb>)|(?<subject>(?:the )?(?:(?-i:[A-Z])\S* )*(?-i:[A-Z])\S*) (?<verb>(?!@preposition|@auxiliary)(?-i:[a-z]+))\b|@any_subject (?<verb>(?-i:[a-z]+))(?=(?: @preposition)?$))
  do_clause: >-
    (?<do>@do) (?!(?:(?!\b(?:that |@subordinator)).)* not )(?>@any_subject (?<verb>@verb_of_saying)(?= that )|@any_subject (?<verb>(?=<bare_verb>)<main_verb>)|@any_subject (?<verb><bare_verb>)|@unseen_verb)
  modal_clause: >-
    (?<aux>(?:@modal|@do)(?: not)?) (?!@predicate)(?>@subject (?<verb>(?:(?:be|have) (?:<adverb> )?)*(?:<main_verb>|<bare_verb>|be\b))|@unseen_verb)
  fitting: '(?!(?<=^(?:(?!@auxiliary).)*\b@have .*)<ing_form>)'     # "have" takes no -ing form
  participle_clause: >-
    (?<aux>(?:@be|@have)(?: not)?) (?>@subject (?<verb>@fitting(?:(?:been|being|to be) )?(?=<participle>|become\b|come\b)<main_verb>)|(?!.* (?:that|who|which|when|where) )@subject (?<verb>@fitting(?:to be )?<participle>))
  inverted: '@do_clause|@modal_clause|@participle_clause'
  complement: >-
    (?<!\b(?:the|an?|@preposition)|'s) (?:(?:<adverb> )?(?:<adjective>|@relational) @preposition|(?:an?(?: \S+){1,3}|the(?: \S+)? @relational) @preposition|@relational|(?:(?:most |un)?likely|(?:un)?able) to .+)$
  copular: >-
    (?<aux>(?:@be)(?: not)?) (?:(?<subject>there)\b|(?<subject>(?!@predicate).+?)(?=@complement)|(?<subject>(?:<determiner> )?(?:<premodifier> )*?(?:<noun>|<pronoun>))(?= (?:<determiner>|<adjective>|<adverb>|part\b|home\b|@preposition$))|(?<subject>(?!@predicate).+?)(?=(?: @preposition| (?<!the )<adjective>)?$))
  clause: '@inverted|@copular'
  rest: '(?<rest>(?:[ ,].*)?)'

  # Where the questioned phrase was taken from: after a stranded preposition, or after a verb.
  stranded: >-
    (?<before>(?:[ ,].*?)?? (?:@preposition|using$))(?<after>$|,.*| (?:first|next|now|today|again)(?:$| to .*)| (?!of\b)(?:@preposition|@subordinator).*)
  no_object: '(?! (?:<determiner>|<pronoun>|<noun>|<adjective> <noun>|<verb>|to (?:<adverb> )?<verb>|that\b|\d)(?! @auxiliary(?<=that \w+)))'
  object_gap: >-
    (?|(?<before>(?: <particle>)?)@no_object|(?<before> .*?\b<verb>(?: <particle>)?)@no_object|(?<before>))(?<after>(?:[ ,].*)?)
  gap: '@stranded|@object_gap'

# In a template, @clause stands for the piece below. A group that did not match is empty.
phrases:
  clause: '{subject} {aux} {adverb} {verb|tense:do}'

# In a template, {verb|past} passes the group "verb" through the filter "past".
filters:
  tense:
    choose: {did: past, does: third_person}
  third_person:
    table: {have: has, be: is}
    rules:
      - {match: '([^aeiou])y$', to: '\1ies'}
      - {match: '(ss|sh|ch|x|z|o|us)$', to: '\1es'}
      - {match: '([^s])$', to: '\1s'}
  past:
    table: {
      arise: arose, awake: awoke, be: was, bear: bore, beat: beat, become: became, begin: began,
      bend: bent, bet: bet, bind: bound, bite: bit, bleed: bled, blow: blew, break: broke,
      breed: bred, bring: brought, broadcast: broadcast, build: built, burst: burst, buy: bought,
      cast: cast, catch: caught, choose: chose, cling: clung, come: came, cost: cost, creep: crept,
      cut: cut, deal: dealt, dig: dug, do: did, draw: drew, drink: drank, drive: drove, eat: ate,
      fall: fell, feed: fed, feel: felt, fight: fought, find: found, flee: fled, fly: flew,
      forbid: forbade, forecast: forecast, foresee: foresaw, forget: forgot, forgive: forgave,
      freeze: froze, get: got, give: gave, go: went, grind: ground, grow: grew, hang: hung,
      have: had, hear: heard, hide: hid, hit: hit, hold: held, hurt: hurt, keep: kept, know: knew,
      lay: laid, lead: led, leave: left, lend: lent, let: let, lie: lay, light: lit, lose: lost,
      make: made, mean: meant, meet: met, mislead: misled, overcome: overcame, overrun: overran,
      oversee: oversaw, overtake: overtook, overthrow: overthrew, pay: paid, put: put, quit: quit,
      read: read, rebuild: rebuilt, retake: retook, rewrite: rewrote, ride: rode, ring: rang,
      rise: rose, run: ran, say: said, see: saw, seek: sought, sell: sold, send: sent, set: set,
      shake: shook, shed: shed, shine: shone, shoot: shot, shrink: shrank, shut: shut, sing: sang,
      sink: sank, sit: sat, slay: slew, sleep: slept, slide: slid, speak: spoke, spend: spent,
      spin: spun, split: split, spread: spread, spring: sprang, stand: stood, steal: stole,
      stick: stuck, strike: struck, strive: strove, swear: swore, sweep: swept, swim: swam,
      swing: swung, take: took, teach: taught, tear: tore, tell: told, think: thought,
      throw: threw, undergo: underwent, understand: understood, undertake: undertook,
      uphold: upheld, wake: woke, wear: wore, weave: wove, win: won, withdraw: withdrew,
      withhold: withheld, withstand: withstood, write: wrote}
    rules:
      - {match: '[^e]ed$', to: '\g<0>'}
      - {match: 'e$', to: ed}
      - {match: '([^aeiou])y$', to: '\1ied'}
      - {match: '(?:^[^aeiou]*[aeiou]|mi(?=t)|(?<!f|dif)fe(?=r)|cu(?=r)|(?:tro|pe|rebe)(?=l)|qui(?=p))([bdglmnprt])$', to: '\g<0>\1ed'}
      - {match: '$', to: ed}

  # These supply a preposition unless the answer brings its own.
  time:
    rules:
      - {match: '^(?:@preposition|@subordinator|(?:\w+ly|soon|just) @preposition|every\b|each\b)|\b(?:ago|later|earlier|today)$|^\S+ (?:second|minute|hour|day|week|month|year|decade)s? (?:after|before)\b', to: '\g<0>'}
      - {match: '^(?:@weekday|@month\.? \d\d?\b|(?:the )?\d\d?\w{0,2} (?:of )?@month)', to: 'on \g<0>'}
      - {match: '^(?:\d\d?(?::\d\d| ?[ap]\.?m\b)|noon|midnight|night|(?:the )?(?:end|start|beginning|age)\b)', to: 'at \g<0>'}
      - {match: '^(?:(?:early|late|mid)[ -])?(?:\d+0s|\w+ centur)', to: 'in the \g<0>'}
      - {match: '^', to: 'in '}
  place:
    rules:
      - {match: '^(?:@preposition|(?:north|south|east|west)\w* of\b|abroad$)', to: '\g<0>'}
      - {match: '^', to: 'in '}
    then: article
  cause:
    rules:
      - {match: '^(?:because|due to|owing to|since|so|to|for|as|in order|in response|thanks to|out of)\b', to: '\g<0>'}
      - {match: '^(?=@whole_clause|.* (?:@auxiliary|\w{3,}ed (?!by)))', to: 'because '}
      - {match: '^(?=@verb_phrase)', to: 'because it '}
      - {match: '^', to: 'because of '}
  means:
    rules:
      - {match: '^(?=@whole_clause)', to: 'in that '}
      - {match: '^(?=@verb_phrase)', to: 'and '}
      - {match: '^(?:@preposition|@subordinator|using\b|(?:very |more |less )?\w+ly(?:$| @preposition| \w+ed\b)|\w+ed\b)', to: '\g<0>'}
      - {match: '^', to: 'by '}
  duration:
    rules:
      - {match: '^(?:for|since|until|from|between|during|throughout)\b', to: '\g<0>'}
      - {match: '^', to: 'for '}
  possessive:
    rules:
      - {match: '(?:[''’]s?|^(?:his|her|its|their))$', to: '\g<0>'}
      - {match: '$', to: "'s"}
  # For {before+answer}: "in" and "in 1898" give "in 1898".
  one_preposition:
    rules:
      - {match: '\b(@preposition) \1\b', to: '\1'}
      - {match: '\b(?:in|on|at|during) (?=(?:in|on|at|during|between|after|before|from|since|by)\b)'}
  # For {answer+counted}: "six legs" and "legs" give "six legs".
  once:
    rules:
      - {match: '^(.*\b(\w{3,}?)s?\b.*?) (?:\S+ ){0,2}\2s?$', to: '\1'}
      - {match: '^none (?!of )', to: 'no '}
      - {match: '^((?:dozen|hundred|thousand|million)s) (?!of )', to: '\1 of '}
      - {match: '^((?:one|(?:a )?single) (?:\S+ )?\w+(?<![siue]))s$', to: '\1'}
  # For {focus|dimension:answer}: "9 metres tall", but not "9 km far" or "9 metres high tall".
  dimension:
    rules:
      - {when: '\b(?:tall|high|long|wide|deep|thick|old|aged?)\b', match: '.+'}
      - {when: '^@numeral$', match: '^old$', to: years old}
      - {match: '^(?!(?:tall|high|long|wide|deep|thick|old)$).*'}
  # For {rest|agree:answer}: the verb that opens the rest agrees with the answer.
  agree:
    rules:
      - {when: '@plural_phrase', match: '^is\b', to: are}
      - {when: '@plural_phrase', match: '^was\b', to: were}
      - {when: '@plural_phrase', match: '^has\b', to: have}
      - {when: '@plural_phrase', match: '^(\w{2,})ies\b', to: '\1y'}
      - {when: '@plural_phrase', match: '^(?|(\w+(?:ss|sh|ch|x|o))es|(\w{2,}[^suiy]|\w+[ae]y(?<!always))s)\b', to: '\1'}
      - {when: '^(?:one|1|(?:a )?single)$', match: '^are\b', to: is}
      - {when: '^(?:one|1|(?:a )?single)$', match: '^were\b', to: was}
  # After "be", a clause needs "that".
  that:
    rules:
      - {match: '^(?=@whole_clause)', to: 'that '}
      - {match: '^(?=@verb_phrase)', to: 'that it '}
    then: article
  # What is said of the subject in "What happened to the ship?"
  fate:
    rules:
      - {match: '^(?:he|she|it|they) '}
      - {match: '^(?:@verb_phrase|(?:\w+ly )?(?:became|becomes|came|died|fell|gets|got|grew|rose|went|\w+crease[ds]|decline[ds]|collapse[ds]|fail(?:ed|s))\b)', to: '\g<0>'}
      - {match: '^(?=(?:\w+ly )?(?:@past_verb|\w+(?:en|wn)\b))', to: 'is ', when: happens}
      - {match: '^(?=(?:\w+ly )?(?:@past_verb|\w+(?:en|wn)\b))', to: 'was '}
      - {match: '^(?=@whole_clause)', to: 'changes in that ', when: happens}
      - {match: '^(?=@whole_clause)', to: 'changed in that '}
      - {match: '^', to: 'undergoes ', when: happens}
      - {match: '^', to: 'underwent '}
  # "What happened in 1929?" may be answered by a clause or by a noun phrase.
  event:
    rules:
      - {match: '^(?:@whole_clause|\S+ (?:\S+ )*?@past_verb|.*\w+s$(?<=^(?:the|an?) \w+ \w+s))', to: '\g<0>'}
      - {match: '^', to: 'there is ', when: happens}
      - {match: '^', to: 'there was '}
  article:
    rules: {match: '(?:^|(?<=\b@preposition ))(?<!(?-i:[A-Z])\S* \w+ )(?!the )(?=@name_with_article|@bare_singular)', to: 'the '}
  # For {answer|with_noun:focus}: an adjective needs the question's noun. {} stands for it.
  with_noun:
    rules:
      - match: '(?:^|(?<=\b@preposition ))(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|\d+(?:st|nd|rd|th))$'
        when: '\w'
        to: 'the \g<0> {}'
      - match: '(?:^|(?<=\b@preposition ))(?:(?-i:[a-z-]){3,}(?:al|ic|ive|ed|ist|ous|(?<!m)[ae]nt|ary|lar|ble|ful|less|(?<!clim|st|sen|r|pl|d)ate)|\w{4,}(?:ist|ish|ese|ian|ive))$'
        to: '\g<0> {}'
    then: article
  bare_infinitive:
    rules: {match: '^to '}
  # An answer that opened its sentence has a capital that it does not need.
  lower_opening:
    rules:
      - {match: '^(?-i:I)(?=(?:n|t|ts) @plain_word)', to: i}
      - {match: '^(?-i:O)(?=(?:n|ver) @plain_word)', to: o}
      - {match: '^(?-i:A)(?=(?:bout|fter|pproximately|round|t) @plain_word)', to: a}
      - {match: '^(?-i:B)(?=(?:ecause|efore|etween|y) @plain_word)', to: b}
      - {match: '^(?-i:D)(?=(?:ue|uring) @plain_word)', to: d}
      - {match: '^(?-i:T)(?=(?:o|hrough|hey|heir|wo|hree|en) @plain_word)', to: t}
      - {match: '^(?-i:The) ', to: 'the '}
      - {match: '^(?-i:A)(n?) (?=(?-i:[a-z]))', to: 'a\1 '}

  apostrophes:
    rules: {match: '’', to: "'"}
    then: [contracted_is, contracted_not]
  contracted_is:
    rules: {match: '\b(what|who|where|when|how)''s\b', to: '\1 is'}
  contracted_not:
    rules:
      - {match: '\bcan(?:''t|not)\b', to: can not}
      - {match: '\bwon''t\b', to: will not}
      - {match: 'n''t\b', to: ' not'}
  outer_marks:
    rules: {match: '^(?:\.{2,}|[…,;: ])+|(?:\.{2,}|[…,;: ]|(?<=\w{4}|\d| (?!etc|ft)(?-i:[a-z]{2,3}))\.)+$'}

  # One form for each number and month, so that "four" matches "4" and "Jan." matches "January".
  number:
    table: {
      zero: '0', one: '1', two: '2', three: '3', four: '4', five: '5', six: '6', seven: '7',
      eight: '8', nine: '9', ten: '10', eleven: '11', twelve: '12', thirteen: '13',
      fourteen: '14', fifteen: '15', sixteen: '16', seventeen: '17', eighteen: '18',
      nineteen: '19', twenty: '20', thirty: '30', forty: '40', fifty: '50', sixty: '60',
      seventy: '70', eighty: '80', ninety: '90', hundred: '100', thousand: '1000',
      first: 1st, second: 2nd, third: 3rd, fourth: 4th, fifth: 5th, sixth: 6th, seventh: 7th,
      eighth: 8th, ninth: 9th, tenth: 10th, eleventh: 11th, twelfth: 12th, thirteenth: 13th,
      fourteenth: 14th, fifteenth: 15th, sixteenth: 16th, seventeenth: 17th, eighteenth: 18th,
      nineteenth: 19th, twentieth: 20th, jan.: january, feb.: february, aug.: august,
      sept.: september, oct.: october, nov.: november, dec.: december}
    rules: {match: '(?<=\d),(?=\d{3})'}

prepare:
  question: [apostrophes, outer_marks]
  answer: [outer_marks, lower_opening]

# The first pattern that matches the whole question wins.
patterns:
  - id: when
    match: '@roughly(?:when|(?:what|which) (?<focus>year|date|day|month|century|decade|time)(?!.* @preposition$)) @clause@rest'
    say: '@clause {rest} {answer|time}'
    expects: date
    examples:
      - question: When did Curie discover radium?
        answer: '1898'
        hypothesis: Curie discovered radium in 1898.
      - question: when was the bridge opened
        answer: 4 March 1890
        hypothesis: The bridge was opened on 4 March 1890.
      - question: What year did the war end?
        answer: in 1945
        hypothesis: The war ended in 1945.
      - question: When was the Battle of Trafalgar?
        answer: '1805'
        hypothesis: The Battle of Trafalgar was in 1805.
    counter_examples: ['When the war ended, who ruled Spain?']

  - id: where-preposition
    match: 'where @clause(?<before>(?: .*?)?? (?:from|to|at|in|of))'
    say: '@clause {before+answer|one_preposition}'
    expects: place
    examples:
      - question: Where does vanilla come from?
        answer: Mexico
        hypothesis: Vanilla comes from Mexico.

  - id: where
    match: 'where(?: (?:in|on)@noun_words)? @clause@rest'
    say: '@clause {rest} {answer|place}'
    expects: place
    examples:
      - question: Where was Mozart born?
        answer: Salzburg
        hypothesis: Mozart was born in Salzburg.
      - question: Where can penguins be found?
        answer: near the South Pole
        hypothesis: Penguins can be found near the South Pole.

  - id: why
    match: '(?:why|for what (?:reason|purpose)) @clause@rest'
    say: '@clause {rest} {answer|cause}'
    expects: reason
    examples:
      - question: Why did the ship sink?
        answer: a storm
        hypothesis: The ship sank because of a storm.
      - question: Why didn't the crew return?
        answer: they were afraid
        hypothesis: The crew did not return because they were afraid.

  - id: how
    match: 'how @clause@rest'
    say: '@clause {rest} {answer|means}'
    expects: manner
    examples:
      - question: How is malaria spread?
        answer: mosquitoes
        hypothesis: Malaria is spread by mosquitoes.
      - question: How do the twins differ?
        answer: one is taller
        hypothesis: The twins differ in that one is taller.

  - id: how-many-object
    match: '@how_many (?:@inverted|(?=@be there\b|.* @preposition$)@copular)@gap'
    say: '@clause {before} {answer+counted|once} {after}'
    expects: number
    examples:
      - question: How many symphonies did Brahms write?
        answer: four
        hypothesis: Brahms wrote four symphonies.
      - question: How many strings are there on a cello?
        answer: four strings
        hypothesis: There are four strings on a cello.

  - id: how-many-subject
    match: '@how_many (?<rest>(?:@auxiliary|<finite>|<main_verb>).*)'
    say: '{answer+counted|once} {rest|agree:answer}'
    expects: number
    examples:
      - question: How many people live in Oslo?
        answer: 700,000
        hypothesis: 700,000 people live in Oslo.

  - id: how-much-object
    match: '@how_much @clause@gap'
    say: '@clause {before} {answer} {counted} {after}'
    expects: amount
    examples:
      - question: How much did the tunnel cost?
        answer: £9 billion
        hypothesis: The tunnel cost £9 billion.
    counter_examples: ['How much of Greenland is covered by ice?']

  - id: how-much-subject
    match: '@how_much (?<rest>(?:@auxiliary|<finite>).*)'
    say: '{answer} {counted} {rest}'
    expects: amount
    examples:
      - question: What percentage of the voters stayed at home?
        answer: 40%
        hypothesis: 40% of the voters stayed at home.

  - id: how-long-taken
    match: '@roughly(?:how long) (?=.* (?:take|last|spend)\b)@inverted@rest'
    say: '@clause {answer} {rest}'
    expects: duration
    examples:
      - question: How long did it take to build the dam?
        answer: five years
        hypothesis: It took five years to build the dam.

  - id: how-long
    match: '@roughly(?:for )?how long @inverted(?<middle>.*?)(?<rest>(?: @subordinator.*)?)'
    say: '@clause {middle} {answer|duration} {rest}'
    expects: duration
    examples:
      - question: How long did Victoria reign?
        answer: 63 years
        hypothesis: Victoria reigned for 63 years.

  - id: how-adjective-be
    match: '@roughly(?:how) (?<focus>\w+)(?: away)? (?<be>@be) (?!(?!.* when ).*<participle>$)(?<subject>.+?)(?<rest> (?:from|when|at|in) .+)?'
    say: '{subject} {be} {answer} {focus|dimension:answer} {rest}'
    examples:
      - question: How tall is Big Ben?
        answer: 96 metres
        hypothesis: Big Ben is 96 metres tall.
        expects: length
      - question: How old was Keats when he died?
        answer: '25'
        hypothesis: Keats was 25 years old when he died.
      - question: How far is Leeds from York?
        answer: 40 km
        hypothesis: Leeds is 40 km from York.

  - id: how-adjective
    match: '@roughly(?:how) (?!come )(?<focus>\w+)@noun_words?? @clause@rest'
    say: '@clause {rest} {answer}'
    examples:
      - question: How often does the council meet?
        answer: twice a year
        hypothesis: The council meets twice a year.

  - id: whose-object
    match: '(?:whose|(?:what|which) (?<focus>\w+)''s)(?<owned>@noun_words) @inverted@gap'
    say: '@clause {before} {answer|possessive} {owned} {after}'
    expects: person
    examples:
      - question: Whose army did Wellington defeat?
        answer: Napoleon
        hypothesis: Wellington defeated Napoleon's army.

  - id: whose-subject
    match: '(?:whose|(?:what|which) (?<focus>\w+)''s) (?<rest>.+)'
    say: '{answer|possessive} {rest}'
    expects: person
    examples:
      - question: Whose portrait hangs in the hall?
        answer: the founder's
        hypothesis: The founder's portrait hangs in the hall.

  - id: preposition-how-many
    match: '(?<preposition>@preposition) (?:@how_many|@how_much) @clause@rest'
    say: '@clause {rest} {preposition|lower} {answer+counted|once}'
    expects: number
    examples:
      - question: In how many films did Garbo appear?
        answer: '28'
        hypothesis: Garbo appeared in 28 films.

  - id: preposition-who
    match: '(?<preposition>@preposition) whom? @clause@rest'
    say: '@clause {rest} {preposition+answer|one_preposition|uncapitalise}'
    expects: person
    examples:
      - question: To whom did Kafka leave his papers?
        answer: Max Brod
        hypothesis: Kafka left his papers to Max Brod.

  - id: preposition-what
    match: '(?<preposition>@preposition) (?:@what|when|where) @clause@rest'
    say: '@clause {rest} {preposition+answer|one_preposition|uncapitalise|with_noun:focus}'
    examples:
      - question: On which floor is the library?
        answer: third
        hypothesis: The library is on the third floor.
      - question: In which city was Chopin buried?
        answer: in Paris
        hypothesis: Chopin was buried in Paris.
        expects: city

  - id: what-did-do
    match: 'what (?:@inverted(?<before>.*? to)|(?:@do|(?<aux>@modal)) (?<subject>.+?)) do\b@rest'
    say: '@clause {before} {answer|bare_infinitive} {rest}'
    expects: action
    examples:
      - question: What did the king order the army to do?
        answer: to retreat
        hypothesis: The king ordered the army to retreat.

  - id: what-happened
    match: 'what (?<verb>happen(?:ed|s)|became) (?:to|of) (?<subject>.+?)(?<rest>(?: (?:@subordinator|during\b|in (?=\d)).*)?)'
    say: '{subject} {answer|fate:verb} {rest}'
    examples:
      - question: What happened to the abbey in 1539?
        answer: dissolved
        hypothesis: The abbey was dissolved in 1539.

  - id: what-happens-when
    match: 'what (?<verb>happen(?:ed|s))(?: first| next| \w+ly)? (?<when>(?:@subordinator|@preposition).+)'
    say: '{when}, {answer|event:verb}'
    examples:
      - question: What happens when ice is heated?
        answer: it melts
        hypothesis: When ice is heated, it melts.
      - question: What happened in 1929?
        answer: a crash
        hypothesis: In 1929, there was a crash.

  - id: what-call
    match: '@what (?=.* (?:call|name|term|dub|nickname|label) )@inverted(?<=\b(?:call|name|term|dub|nickname|label))(?<object> (?!@preposition).+?)(?<after>(?: @subordinator.*)?)'
    say: '@clause {object} {answer} {after}'
    examples:
      - question: What did the Romans call Paris?
        answer: Lutetia
        hypothesis: The Romans called Paris Lutetia.

  - id: who-object
    match: 'whom? (?:(?!@be)@inverted|(?=.* @preposition$)@clause)@gap'
    say: '@clause {before+answer|one_preposition} {after}'
    expects: person
    examples:
      - question: Who did Juliet marry in secret?
        answer: Romeo
        hypothesis: Juliet married Romeo in secret.
      - question: Who was the opera written for?
        answer: the emperor
        hypothesis: The opera was written for the emperor.

  - id: what-called
    match: '@what (?<aux>@be) (?<subject>(?!<participle>|the (?:name|term)\b).+?)(?<adverb>(?: <adverb>)*) (?<verb>called|named|termed|nicknamed|considered(?: to be)?|(?:known|referred to) as)(?:(?<relative> (?:that|which|who) .+)|(?<after>(?: (?:@preposition|@subordinator|now|today).*)?))'
    say: '{subject} {relative} {aux} {adverb} {verb} {answer} {after}'
    examples:
      - question: What is the bird called that cannot fly?
        answer: a kiwi
        hypothesis: The bird that can not fly is called a kiwi.
      - question: What is a young swan called?
        answer: a cygnet
        hypothesis: A young swan is called a cygnet.

  - id: what-stranded
    match: '@what (?:(?!@be the (?:name|term)\b)@inverted|(?=.* @preposition$)@copular)@stranded'
    say: '@clause {before+answer|one_preposition|with_noun:focus} {after}'
    examples:
      - question: What is the pressure of a gas proportional to?
        answer: its temperature
        hypothesis: The pressure of a gas is proportional to its temperature.
      - question: What is glass made of?
        answer: sand
        hypothesis: Glass is made of sand.
      - question: Which county is Dover in?
        answer: Kent
        hypothesis: Dover is in Kent.

  - id: what-object
    match: '(?!what @be )(?!whom? )@what (?!@be (?:the|an?) \w+ (?:of|for) )@inverted@object_gap'
    say: '@clause {before} {answer|with_noun:focus} {after}'
    examples:
      - question: Which instrument did Casals play?
        answer: the cello
        hypothesis: Casals played the cello.
      - question: What has the museum bought from the family?
        answer: a map
        hypothesis: The museum has bought a map from the family.
      - question: What did the firm try to sell in Asia?
        answer: tractors
        hypothesis: The firm tried to sell tractors in Asia.

  - id: who-be
    match: 'who (?<be>@be) (?!@predicate|(?:<adverb> )*(?:<adjective> )?@preposition)(?<subject>.+)'
    say: '{subject} {be} {answer}'
    expects: person
    examples:
      - question: Who was Yasser Arafat?
        answer: the PLO chairman
        hypothesis: Yasser Arafat was the PLO chairman.

  - id: what-be
    match: '(?:what|which) (?<be>@be) (?!@predicate|(?:<adverb> )*(?:<adjective> )?@preposition)(?:(?<adverb><adverb>) (?=<determiner>))?@subject_head(?<subject>.+)'
    say: '{subject} {be} {adverb} {answer|that}'
    examples:
      - question: What was the trouble with the plan?
        answer: nobody could pay for it
        hypothesis: The trouble with the plan was that nobody could pay for it.
      - question: What's the capital of Peru?
        answer: Lima
        hypothesis: The capital of Peru is Lima.
        expects: city

  - id: who-subject
    match: 'who (?<rest>.+)'
    say: '{answer|article} {rest|agree:answer}'
    expects: person
    examples:
      - question: Who elects the pope?
        answer: the cardinals
        hypothesis: The cardinals elect the pope.
      - question: Who discovered radium?
        answer: Marie Curie
        hypothesis: Marie Curie discovered radium.
      - question: Who has the job of ringing the bell?
        answer: the verger
        hypothesis: The verger has the job of ringing the bell.

  - id: leading-clause
    match: '(?<lead>(?!what|which).+?,(?: but| and)?|(?!@wh).+?(?<!@preposition)(?= (?:what|who) @auxiliary (?:the|an?|they|it|he|she|we|you) )|(?:@preposition|@subordinator|other than|besides|apart from|aside from) (?!@wh).+?(?= (?:@preposition )?@wh.* (?:<finite>|@auxiliary))) (?<question>(?:@preposition )?(?!which <verb>|who .*\bwhat\b)@wh.+)'
    say: '{lead} {question|rewrite}'
    examples:
      - question: After the fire, where did the court meet?
        answer: Windsor
        hypothesis: After the fire, the court met in Windsor.
        expects: place

  - id: what-subject
    match: '(?:what|which)(?= @head_noun)?(?:, [^,]+,)?(?:(?: (?!@auxiliary|<finite>)\S+)*? (?=(?:<adverb> )*(?:@auxiliary|<finite>))|(?: \S+)*? (?=<main_verb>|@noun_or_verb(?:s|d|ed)\b|<verb>))(?<rest>.+)'
    say: '{answer|that|with_noun:focus} {rest|agree:answer}'
    examples:
      - question: Which river crosses Vienna?
        answer: the Danube
        hypothesis: The Danube crosses Vienna.
      - question: What was built on the island?
        answer: a lighthouse
        hypothesis: A lighthouse was built on the island.

  - id: name
    match: '(?:name|give|identify|list|state|tell me) @subject_head(?<subject>(?:<determiner>|one\b|@numeral|<adjective>).+)'
    say: '{answer} is {subject}'
    examples:
      - question: Name a moon of Mars.
        answer: Phobos
        hypothesis: Phobos is a moon of Mars.

  - id: how-many-in-place
    match: '(?<before>.+?) how (?:many|much|long|far|old|often)\b(?= @head_noun)?(?<after>.*)'
    say: '{before} {answer+after|once}'
    expects: number
    examples:
      - question: The tower has how many floors?
        answer: twelve
        hypothesis: The tower has twelve floors.

  - id: who-in-place
    match: '(?<before>.+?) (?:whom?(?=$| @preposition)|whom)(?<after>.*)'
    say: '{before+answer|one_preposition} {after}'
    expects: person
    examples:
      - question: The palace was designed by whom?
        answer: Bernini
        hypothesis: The palace was designed by Bernini.

  - id: whose-in-place
    match: '(?<before>.+ @preposition) whose (?<after>.+)'
    say: '{before} {answer|possessive} {after}'
    expects: person
    examples:
      - question: The town grew under whose rule?
        answer: Louis XIV
        hypothesis: The town grew under Louis XIV's rule.

  - id: what-in-place
    match: '(?|(?<before>.+ to) do what|(?<before>.+) what|(?<before>.+[^,]) which(?! @auxiliary)|(?<before>.+ @preposition) (?:where|when)$)\b(?= @head_noun)?(?: @sort)?(?: (?:<premodifier>[ -])*<noun>)?(?<after>.*)'
    say: '{before+answer|one_preposition|with_noun:focus} {after}'
    examples:
      - question: The Nile flows into which sea?
        answer: the Mediterranean
        hypothesis: The Nile flows into the Mediterranean.

  - id: when-in-place
    match: '(?<before>.+?)(?: in| on)? (?<!@preposition )when'
    say: '{before} {answer|time}'
    expects: date
    examples:
      - question: The mine closed when?
        answer: '1984'
        hypothesis: The mine closed in 1984.

  - id: where-in-place
    match: '(?<before>.+?)(?: in| at)? (?<!@preposition )where'
    say: '{before} {answer|place}'
    expects: place
    examples:
      - question: The treaty was signed where?
        answer: Utrecht
        hypothesis: The treaty was signed in Utrecht.

  - id: either-or
    match: '@clause(?<before>.*?) \S+ or \S+(?<after>.*)'
    say: '@clause {before} {answer} {after}'
    examples:
      - question: Did the price go up or down?
        answer: down
        hypothesis: The price went down.

unmatched: concatenate              # or: reject

lexical:
  views:
    tokens: {form: token}
    stems: {form: stem}
    lemmas: {form: lemma}
    content: {form: lemma, words: {pos: [NOUN, PROPN, VERB, ADJ, ADV, NUM]}}
    relevant: {form: lemma, words: {pos: [NOUN, PROPN, VERB]}}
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
  weights: ../weights/en.yaml
  mu: 1.1

semantic:
  measures:                         # a single feature can be named too: role.paths
    kind: {enabled: true}
    answer: {enabled: true}
    place: {enabled: true}
    role: {enabled: true}
    conflict: {enabled: true}

  # A pattern `expects` a kind; a head noun in `asked_by` overrules it.
  kinds:
    percentage:
      name: a percentage
      strict: true
      asked_by: ['percent(age)?', proportion, fraction]
      regex: '%|\bper ?cent\b|\b(?:half|thirds?|quarters?)$'
      accepts: [number]
    money:
      name: a sum of money
      strict: true
      asked_by: [cost, price, fee, salary, budget, revenue, wage, fare]
      head: {entity: MONEY}
      regex: '[$£€¥]|@numeral (?:dollars|pounds|euros|cents)'
      accepts: [number]
    duration:
      name: a length of time
      strict: true
      asked_by: [duration, lifespan, expectancy, span]
      regex: '(?:@numeral|\b(?:an?|few|several|many))[ -](?:\w+ )?(?:second|minute|hour|day|week|month|year|decade)s?\b(?! ago)|@numeral centuries|^(?:since|until|throughout) '
      maybe: {entity: [DATE, TIME]}
    age:
      name: an age
      strict: true
      asked_by: [age, old, young]
      regex: '\bage[ds]? (?:of )?@numeral|@numeral[ -]years?[ -](?:old|of age)|^\d\d?$'
      accepts: [duration]
    length:
      name: a length
      strict: true
      asked_by: [tall, high, far, deep, wide, thick, height, length, depth, width, distance, diameter, radius, altitude, elevation, circumference]
      regex: '@numeral[ -]?(?:\w+ )?(?:(?:kilo|centi|milli)?met(?:er|re)s?|[kcm]?m|miles?|mi|feet|foot|ft|inch(?:es)?|yards?|light[ -]years?|au)\b(?! per|/)|\d[''′"″]'
      maybe: {entity: QUANTITY}
    speed:
      name: a speed
      strict: true
      asked_by: [fast, speed, velocity]
      regex: '@numeral.*(?:mph|km/h|kph|m/s|knots|(?:per|an) (?:hour|second))'
      maybe: {entity: QUANTITY}
    temperature:
      name: a temperature
      strict: true
      asked_by: [hot, cold, warm, temperature]
      regex: '°|@numeral ?(?:degrees?|kelvins?|[cfk])\b'
      maybe: {entity: QUANTITY}
    year:
      name: a year
      strict: true
      asked_by: [year]
      regex: '@few_words@year'
      maybe: {regex: '\d{3}'}
    date:
      name: a date
      strict: true
      asked_by: [date, day, month, century, decade, birthday, era]
      regex:
        - '@few_words(?:@year|(?=(?-i:[A-Z]))@month|@weekday|\bcentur(?:y|ies)\b|\bago\b|\d/\d\d?/\d\d|\d:\d\d|\d ?[ap]\.?m\b)'
        - '^(?:\w+ly |well |soon |just )?(?:after|before|during|when|while|once|until|following|prior to|as soon as) '
        - '^(?:at |near |towards? )?(?:the )?(?:beginning|start|end|middle|time) of '
        - '^(?:in )?(?:the )?(?:spring|summer|autumn|winter)$'
      maybe: [{entity: [DATE, TIME, EVENT]}, {regex: '\d{3}'}]
      accepts: [year]
    number:
      name: a number
      strict: true
      asked_by: [number, population, score, total]
      regex: '^(?:\S+ ){0,3}?\W?(?!@year)(?:@numeral|single)(?!\w)(?!.*@month)'
      maybe: [{pos: NUM}, {word: [several, few, many, none, majority, all, most]}]
    amount:
      name: an amount
      strict: true
      asked_by: [amount, size, weight, mass, density, volume, capacity, big, large, heavy, long]
      head: {entity: [QUANTITY, MONEY, PERCENT]}
      maybe: {word: [few, little, much, none, nothing, free, most, all]}
      accepts: [number, percentage, money, duration, length, speed, temperature, age]
    nationality:
      name: a nationality, language or faith
      asked_by: [nationality, language, religion, faith, ethnicity, dialect]
      head: {entity: [NORP, LANGUAGE]}
      broader: [language, religion]
      maybe: {pos: PROPN}
    colour:
      name: a colour
      asked_by: ['colou?r']
      regex: '\b(?:red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|gold|silver)$'
      broader: [color]
    person:
      name: a person
      asked_by: [person, man, woman, author, king, queen, president, leader, player, artist, singer, star, wife, husband, son, daughter, father, mother]
      head: {entity: PERSON}
      broader: [person]
      maybe: [{entity: [ORG, NORP]}, {pos: PROPN, unless: {entity: [GPE, LOC, DATE, EVENT, FAC]}}, {lemma: [people, government, court]}]
    place:
      name: a place
      asked_by: [place, location, country, nation, state, province, county, region, continent, island, river, lake, sea, ocean, mountain, territory, colony, street]
      head: {entity: [GPE, LOC, FAC]}
      broader: [location, structure, waterway]
      maybe: [{entity: [ORG, NORP]}, {pos: PROPN, unless: {entity: PERSON}}]
    city:
      name: a city
      asked_by: [city, town, capital, village, port, birthplace]
      head: {entity: GPE}
      broader: [city, town]
      maybe: [{entity: [LOC, FAC]}, {pos: PROPN}]
    organisation:
      name: an organisation
      asked_by: ['organi[sz]ation', company, firm, team, party, university, college, school, agency, institution, network, band, airline, club, newspaper]
      head: {entity: ORG}
      broader: [organization]
      maybe: {pos: PROPN}
    name:
      name: a name
      asked_by: [name, nickname, title, book, film, movie, song, novel, album, war, battle, treaty, act, ship]
      head: {pos: PROPN}
    reason:
      name: a reason
      asked_by: [reason, purpose, goal, aim]
      regex: '^(?:because|due to|owing to|since|so that|to|in order|for)\b'
      maybe: {pos: [VERB, AUX, NOUN]}
    manner:
      name: a manner or means
      regex: '^(?:by|through|with|via|using|from)\b|^\w+ly$'
      maybe: {pos: [VERB, NOUN, ADJ, ADV]}
    action:
      name: an action
      head: {pos: VERB}

  # The words of the question that are looked for in the text.
  importance:
    empty:
      weight: 0
      words:
        - {lemma: [be, do, have, many, much, kind, type, sort, also, name, call, other, else]}
        - {tag: [WRB, WDT, WP]}
    names and numbers: {weight: 1, words: {pos: [PROPN, NUM]}}
    nouns: {weight: 1, words: {pos: [NOUN, X]}}
    qualifiers: {weight: 0.8, words: {pos: ADJ}}
    verbs: {weight: 0.8, words: {pos: VERB}}
    adverbs: {weight: 0.4, words: {pos: ADV}}

  special:
    name: {pos: PROPN}
    number: [{pos: NUM}, {regex: '\d.*'}]
    noun: {pos: [NOUN, PROPN, NUM]}
    verb: {pos: VERB, unless: {relation: amod}}
    qualifier: {pos: [ADJ, ADV]}
    preposition: {pos: ADP}
    negation: {word: [not, "n't", never, 'no', neither, nor, none, without, cannot, unable]}
    not_negation: {word: [only, just, merely, until]}
    pronoun: {word: [he, she, it, they, him, her, them, his, its, their]}
    plural: [{tag: [NNS, NNPS]}, {word: and}]
    bound: {relation: [compound, amod, nummod, nmod, quantmod]}
    loose_end: [{pos: [ADP, DET, CCONJ, SCONJ, AUX]}, {tag: [POS, TO]}]

  matching:
    normalise: [number]
  thesaurus: ../weights/en.thesaurus.tsv.gz     # from WordNet 3.0
  synonyms:
    - [us, u.s., usa, america, american]
    - [uk, u.k., britain, british]
    - [die, death, kill, dead]
    - [write, author, writer]
    - [found, establish, create, form]
    - [start, begin, commence]
  antonyms:
    - [before, after]
    - [most, least]
    - [first, last]
    - [include, exclude]
    - [allow, forbid]
    - [allow, prevent]
    - [support, oppose]
    - [increase, reduce]

  # Constructions with the same role are equivalent.
  roles:
    subject: {distance: 1}
    object: {distance: 1}
    of: {distance: 1}
    oblique: {distance: 1}
    modifier: {distance: 0.5}
    complement: {distance: 0.5}
    clause: {distance: 2}
    same: {distance: 0.3, shares: true}
    conjunct: {distance: 0.3, shares: true}
  constructions:
    copula: {role: same, path: '<nsubj/copula >attr|acomp'}
    apposition: {role: same, path: '>appos'}
    naming:
      role: same
      path:
        - '<nsubjpass|dobj/naming_verb >oprd'
        - '<nsubjpass/naming_verb >prep/as >pobj'
        - '>acl|relcl/naming_verb >oprd'
        - '>acl|relcl/naming_verb >prep/as >pobj'
        - '>relcl/copula >attr'
        - '>prep/as >pobj'
    conjunction: {role: conjunct, path: ['>conj/non_verb', '>conj/non_verb >conj']}
    other clause: {role: clause, path: ['>conj/verb', '>advcl|ccomp|parataxis']}
    active subject: {role: subject, path: '>nsubj|csubj'}
    passive agent: {role: subject, path: '>agent >pobj'}
    active object: {role: object, path: '>dobj|dative|attr|oprd'}
    passive subject: {role: object, path: '>nsubjpass'}
    relative subject: {role: subject, path: '<relcl', when: '>nsubj/relative'}
    relative object: {role: object, path: '<relcl', unless: '>nsubj/relative'}
    active participle: {role: subject, path: '<acl', when: '>dobj'}
    passive participle: {role: object, path: '<acl', unless: '>dobj'}
    shared subject: {role: subject, path: '<conj|xcomp|advcl >nsubj', unless: '>nsubj|nsubjpass|agent'}
    shared passive subject: {role: object, path: '<conj|xcomp|advcl >nsubjpass', unless: '>nsubj|nsubjpass|dobj'}
    possessive: {role: of, path: '>poss'}
    of-phrase: {role: of, path: '>prep/of >pobj'}
    prepositional phrase: {role: oblique, path: ['>prep|dative >pobj|pcomp', '>prep >prep >pobj', '>npadvmod']}
    modification: {role: modifier, path: '>compound|amod|nummod|nmod|advmod'}
    verb chain: {role: complement, path: '>xcomp'}

classifier:                         # an edit here needs `ave train`
  structure: tan
  discretisation: quantiles
  bins: 10
  tables: discriminative
  select: true
  keep: [syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name]
  balance_corpora: true

method: combined
methods:                            # threshold: the flag, else this file, else (auto) the model
  combined: {model: ../weights/en.combined.yaml, threshold: auto}
  lexical: {model: ../weights/en.lexical.yaml, threshold: auto}
  syntactic: {threshold: 0.6}
