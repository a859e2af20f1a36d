# For every key, an edit of it alone. test_keys.py holds each to having an effect.
# They are grouped by where the effect shows.

verdicts:
  version: 3
  extends: paper
  language: fr
  parser: en_core_web_sm
  stemmer: german
  corpus: other.csv
  input.columns: {answer: text, text: answer}
  input.labels.validated: [RIGHT]
  input.labels.rejected: [WRONG]
  input.labels.unknown: ['YES']
  input.labels.unlabelled: ['YES']
  input.no_answer: [Anna]
  lexicon.radium.lemma: curie
  lexicon.radium.pos: ADP
  lexicon.radium.tag: WDT
  lexicon.paris.entity: DATE
  lexicon.born.when: {pos: NOUN}
  particles: {relation: prt}
  classes.noun: {pos: X}
  classes.noun.pos: VERB
  classes.noun.tag: VB
  classes.noun.relation: aux
  classes.noun.entity: DATE
  classes.noun.morphology: Tense=Past
  classes.noun.lemma: none
  classes.noun.word: none
  classes.noun.regex: x
  classes.noun.listed: stop
  classes.noun.unless: {pos: NOUN}
  terms.do: does
  phrases.clause: '{verb}'
  filters.tense.choose: {did: upper}
  filters.past.table: {discover: found}
  filters.past.then: upper
  filters.past.rules: {match: '$', to: t}
  filters.tense.rules: {match: '$', to: t, when: did}
  prepare.question: upper
  prepare.answer: upper
  punctuation.question_marks: '!'
  punctuation.full_stop: '!'
  punctuation.closing: '&'
  unmatched: reject
  lexical.views.tokens.form: lemma
  lexical.views.tokens.words: {pos: VERB}
  lexical.measures.simple_matching.enabled: false
  lexical.measures.simple_matching.over: tokens
  lexical.measures.levenshtein.enabled: false
  lexical.measures.levenshtein.over: tokens
  lexical.measures.levenshtein.one_edit: 0.1
  lexical.measures.consecutive.enabled: false
  lexical.measures.consecutive.over: tokens
  lexical.measures.trigrams.enabled: false
  lexical.measures.trigrams.over: tokens
  lexical.measures.rouge_n.enabled: false
  lexical.measures.rouge_n.over: tokens
  lexical.measures.rouge_n.report: precision
  lexical.measures.rouge_n.n: [1]
  lexical.measures.rouge_l.enabled: false
  lexical.measures.rouge_l.over: tokens
  lexical.measures.rouge_l.report: f
  lexical.measures.rouge_w.enabled: false
  lexical.measures.rouge_w.over: tokens
  lexical.measures.rouge_w.report: f
  lexical.measures.rouge_w.exponent: 2
  lexical.measures.rouge_s.enabled: false
  lexical.measures.rouge_s.over: tokens
  lexical.measures.rouge_s.report: f
  lexical.measures.rouge_s.s: [1]
  syntactic.weights: other.yaml
  syntactic.mu: 2
  syntactic.drop: {pos: VERB}
  syntactic.match_by: token
  syntactic.enabled: false
  semantic.measures.role.enabled: false
  semantic.kinds.date.name: a time
  semantic.kinds.person.asked_by: [goods]
  semantic.kinds.person.head: {entity: GPE}
  semantic.kinds.date.regex: Paris
  semantic.kinds.person.broader: [artifact]
  semantic.kinds.date.maybe: {pos: PROPN}
  semantic.kinds.date.accepts: place
  semantic.kinds.date.strict: false
  semantic.importance.verbs.weight: 3
  semantic.importance.verbs.words: {pos: X}
  semantic.special.name: []
  semantic.special.number: []
  semantic.special.noun: []
  semantic.special.verb: []
  semantic.special.qualifier: []
  semantic.special.preposition: []
  semantic.special.negation: []
  semantic.special.not_negation: []
  semantic.special.pronoun: []
  semantic.special.plural: []
  semantic.special.pause: {pos: ADP}
  semantic.special.bound: {relation: pobj}
  semantic.special.doer: {pos: NUM}
  semantic.special.loose_end: {pos: NUM}
  semantic.matching.stem: 0.2
  semantic.matching.synonym: 0.2
  semantic.matching.spelling: 0.2
  semantic.matching.compound: 1
  semantic.matching.shared_part: 1
  semantic.matching.part_length: 30
  semantic.matching.initials: 0.2
  semantic.matching.pronoun: 0.2
  semantic.matching.name_part: 1
  semantic.matching.spelling_ratio: 1
  semantic.matching.shortest: 30
  semantic.thesaurus: null
  semantic.synonyms: [[old, small]]
  semantic.antonyms: [[old, small]]
  semantic.roles.subject.distance: 5
  semantic.roles.subject.shares: true
  semantic.constructions.active subject.role: object
  semantic.constructions.active subject.path: '>dobj'
  semantic.constructions.active subject.when: '>xcomp'
  semantic.constructions.active subject.unless: '>nsubj'
  semantic.word_reach: 1
  semantic.tree_reach: 1
  method: syntactic
  methods.combined.model: null
  methods.combined.threshold: 1
  reasons.no_answer.say: nothing
  limits.text: 5
  limits.question: 5
  limits.answer: 1
  limits.record: 100
  limits.regex_seconds: 0.000000001
  limits.yaml_nodes: 10
  limits.yaml_depth: 2

lexical verdicts:
  methods.lexical.model: null
  methods.lexical.threshold: 1

syntactic verdicts:
  methods.syntactic.threshold: 0

untrained verdicts:
  classifier.untrained.threshold: 0.99
  classifier.untrained.weights: {lexical: 9}

model:
  seed: 5
  classifier.structure: tan
  classifier.discretisation: mdl
  classifier.bins: 2
  classifier.smoothing: 5
  classifier.tables: counted
  classifier.regularisation: 1
  classifier.rising: []
  classifier.falling: [lexical]
  classifier.assume: {rouge_l.tokens: 3}
  classifier.select: false
  classifier.keep: [lexical]
  classifier.balance_corpora: true
  classifier.folds: 2

# These replace one piece of text with another, in a file that passes its examples.
examples:
  patterns[].id: ['id: other', 'id: another']
  patterns[].match: ['Who (', 'Whom (']
  patterns[].say: ['{answer} {1}', '{1} {answer}']
  patterns[].expects: ["expects: person\n", "expects: date\n"]
  patterns[].enabled: ['enabled: true', 'enabled: false']
  patterns[].counter_examples: ['[Who lost]', '[Who sang]']
  patterns[].examples[].question: ['Who sang?', 'Who lost?']
  patterns[].examples[].answer: ['answer: Al', 'answer: Bo']
  patterns[].examples[].hypothesis: ['Al sang.', 'Al sings.']
  patterns[].examples[].expects: ['expects: person}', 'expects: date}']
  filters.*.rules[].match: ['match: zz', 'match: a']
  filters.*.rules[].to: ['to: g}', 'to: k}']
  filters.*.rules[].when: ['when: never', 'when: ^']

weight table:
  version: ['version: 1', 'version: 3']
  categories.*.weight: ['weight: 0.75', 'weight: 0.2']
  categories.*.words: ['{pos: VERB, unless', '{pos: X, unless']
  relations.*.weight: ['subjects: {weight: 1.0', 'subjects: {weight: 0.1']
  relations.*.labels: ['[dobj, dative]', '[dative]']
  other_relations: ['other_relations: 0.5', 'other_relations: 0.1']

# Each of these has a test of its own, by this name.
elsewhere:
  cache_megabytes: test_the_cache_stays_within_its_bound
  limits.xml_entity_characters: test_the_limit_on_entities_can_be_set
