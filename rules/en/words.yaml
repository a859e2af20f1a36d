# yaml-language-server: $schema=../rules.schema.json
#
# English words: corrections to the parser, word classes and word lists.

# Corrections to the parser. A term of several words is kept whole.
lexicon:
  born: {lemma: birth}
  i: {lemma: you, when: {pos: PRON}}      # whoever asks is the one to whom the text speaks
  me: {lemma: you}
  plus: {pos: PROPN, tag: NNP, when: {regex: '(?-i:Plus)'}}
  my: {lemma: your}
  no one: {lemma: nobody, pos: PRON, tag: NN}
  no more than: &limit {pos: ADP, tag: IN}        # kept whole, a limit denies nothing
  not more than: *limit
  no less than: *limit
  not less than: *limit
  no fewer than: *limit
  no longer than: *limit
  no later than: *limit
  no earlier than: *limit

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

# In any regex, @month stands for the term "month": any word of a list, or a piece of regex.
terms:
  obliged: [must, have to, has to, need to, needs to, required, compulsory, mandatory, obliged, shall, is to, are to]
  permitted: [can, may, optional, allowed, permitted, welcome to, free to]
  conditional: [if, when, whenever, unless, once, provided, providing, as long as, so long as, only, except, until, depends]
  only_if: [only if, only when, only where, unless, provided that, as long as, so long as, on condition that]
  beyond: '\b(?:(?:more|less|fewer|longer|later|earlier|older|younger) than|over|under|above|below|exceed) \W?@numeral'
  barred_beyond: '(?:\b(?:not|cannot|never)|n''t)\b[^,;]{0,50}@beyond'      # a limit, which denies nothing within it
  be: [am, is, are, was, were]
  do: [do, does, did]
  have: [has, have, had]
  modal: [can, could, will, would, shall, should, may, might, must]
  auxiliary: '@be|@do|@have|@modal'
  preposition: [according to, because of, due to, prior to, out of, up to, about, above, across,
    after, against, along, alongside, amid, among, amongst, around, as, at, before, behind, below,
    beneath, beside, between, beyond, by, despite, during, for, from, in, inside, into, near, of,
    'off', 'on', onto, outside, over, since, than, through, throughout, to, toward, towards, under,
    until, upon, via, with, within, without]
  subordinator: [if, when, while, whilst, although, though, because, unless, once, where, since,
    after, before]
  wh: [what, which, who, whom, whose, when, where, why, how]
  roughly: '(?:(?:about|approximately|roughly|around|exactly|nearly|at least) )?'
  sort: '(?:kind|type|sort|form|style|class|category|variety)s? of(?: an?| the)?'
  month: [january, february, march, april, may, june, july, august, september, october, november,
    december, jan, feb, mar, apr, jun, jul, aug, sept, sep, oct, nov, dec]
  weekday: '\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b'
  period: [second, minute, hour, night, day, week, month, year, decade]
  year: '(?<![\d,.$£€])\b(?:1\d{3}|20\d\d)s?\b(?![,.]\d)|\b\d+ ?(?:bce?|ad|ce)\b|\bad \d+'
  numeral: |
    (?:
      (?<!\d[,.]?)\d[\d,.]{0,24}|[½¼¾]
      |\b(?:
        zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen
        |(?:twen|thir|for|fif|six|seven|eigh|nine)ty
        |(?:hundred|thousand|million|billion|trillion|dozen)s?|half|twice
      )\b
    )
  # Endings that no bare verb has, so that none is made of "the cooking".
  no_verb: '\w*(?:[aeiouy]\w*ing|[^suiao]s|[^e]ed|ation|ness|ity|ics|[^r]ery|dry|graphy)\b(?<!\b(?:shed|wed|embed))|(?:best|most)\b'
  few_words: '^(?:\S+ ){0,4}\S*?'
  # Words that take a preposition after "be": "What is it short for?"
  relational_word: [open, proportional, equal, equivalent, similar, famous, responsible, short,
    native, subject, due, home, host, part, member, head, leader, king, queen, emperor, earl, duke,
    count, bishop, governor, mayor, president, capital, in charge]
  relational: '(?-i:@relational_word)'
  verb_of_saying: '(?<!\b(?:the|an?|this) )(?:argue|claim|conclude|find|hold|report|rule|say|show|state)'
  # Verbs that the tagger often takes for nouns in a question.
  # This is a regex and not a list, so that an ending can follow it.
  noun_or_verb: |
    act|aid|aim|attack|benefit|border|call|cause|change|charge|claim|control|cost|cover|date|deal
    |decline|defeat|design|end|face|fall|fight|finish|flow|focus|force|form|function|fund|harbor|help
    |hit|hold|host|increase|influence|issue|land|last|launch|lay|lead|lie|limit|link|live|mark|matter
    |mean|measure|move|name|need|offer|open|order|pass|place|plan|play|practice|present|produce|pledge
    |promise|protest|purchase|rain|range|rank|reach|record|recruit|release|report|rest|result|return
    |rise|rule|run|sail|score|set|share|show|sign|sink|stand|star|start|state|stay|stop|strike|study
    |supply|support|surrender|talk|trade|train|travel|turn|use|view|visit|vote|walk|win|work
    |like|weigh|seat|export|import|house|coach|hunt|feed|drink|lack|own|rent|store|join|fly|nest|bloom

  # Shapes of answers. Filters see no tags, so these go by the words alone.
  irregular_past: [became, began, brought, built, came, chose, drew, drove, fell, fled, fought,
    found, gave, got, grew, held, kept, knew, led, left, lost, made, met, paid, ran, rose, said,
    saw, sent, sold, spent, stood, told, took, went, won, wrote]
  past_verb: '(?-i:[a-z]{2,}[^e]ed\b|@irregular_past)'
  plain_word: '(?-i:[a-z\d])'
  object_start: '(?:the|an?|his|her|its|their|him|them|it|that|no|all|some)\b'
  # Names that take "the": "the Roman Empire".
  institution: [Act, Agreement, Army, Assembly, Battle, Bureau, Charter, Church, Commission,
    Committee, Conference, Congress, Convention, Council, Court, Department, Directive, Empire,
    Kingdom, League, Ministry, Museum, Ocean, Office, Order, Party, Protocol, Republic, Revolution,
    River, Sea, Siege, States, Treaty, Union, Valley]
  name_with_article: '(?-i:(?:[A-Z\d][\w.-]* )*@institution(?: (?:[A-Z\d]\S*|of|on|for|the))*$)'
  # Singular nouns that cannot stand without an article.
  countable: [algorithm, area, army, basis, bill, board, body, book, box, branch, bridge, building,
    car, cell, centre, center, century, chamber, church, circle, city, coast, committee, company,
    council, country, court, curve, cycle, cylinder, device, disc, dynasty, east, empire, engine,
    equation, factory, family, field, group, house, island, layer, line, list, machine, market,
    method, mill, model, monarchy, motor, movement, network, north, number, office, organ, party,
    period, pipe, plan, plant, plate, problem, process, program, programme, pump, ratio, region,
    river, road, room, scale, seal, sector, sense, ship, south, stage, station, surface, system,
    tank, team, test, theorem, theory, thesis, tower, treaty, tube, turbine, union, unit, valley,
    valve, vote, wall, west, wheel, zone]
  count_noun: '(?-i:@countable)'
