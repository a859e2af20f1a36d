base:
  language: en
  parser: en_core_web_sm
  stemmer: english
  method: lexical
  patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]
  lexical:
    measures:
      simple_matching: {over: [tokens, stems]}
      levenshtein: {over: tokens}
      consecutive: {over: tokens}
      trigrams: {over: tokens}
      rouge_n: {over: tokens}
      rouge_l: {over: tokens}
      rouge_w: {over: tokens}
      rouge_s: {over: tokens}
pairs:
  # The text has four of the hypothesis's six words, in order, among its nine.
  cats: ['Who painted the old black cats?', Al, Al paints the old black cat by the door.]
  none: ['Who won?', NIL, Al won.]
edits:
  stemmer: [german, {simple_matching.stems: falls}]
  lexical.views.tokens.form: [lemma, {simple_matching.tokens: 1}]
  lexical.views.tokens.words: [{pos: VERB}, {simple_matching.tokens: 0}]
  lexical.measures.simple_matching.enabled: [false, {simple_matching.tokens: goes}]
  lexical.measures.simple_matching.over: [lemmas, {simple_matching.lemmas: 1, simple_matching.tokens: goes}]
  lexical.measures.levenshtein.enabled: [false, {levenshtein.tokens: goes}]
  lexical.measures.levenshtein.over: [lemmas, {levenshtein.lemmas: 1}]
  lexical.measures.levenshtein.one_edit: [0.1, {levenshtein.tokens: falls}]
  lexical.measures.consecutive.enabled: [false, {consecutive.tokens: goes}]
  lexical.measures.consecutive.over: [lemmas, {consecutive.lemmas: 1}]
  lexical.measures.trigrams.enabled: [false, {trigrams.tokens: goes}]
  lexical.measures.trigrams.over: [lemmas, {trigrams.lemmas: 1}]
  lexical.measures.rouge_n.enabled: [false, {rouge_2.tokens: goes, rouge_3.tokens: goes}]
  lexical.measures.rouge_n.over: [lemmas, {rouge_2.lemmas: appears}]
  lexical.measures.rouge_n.report: [precision, {rouge_2.tokens: moves}]
  lexical.measures.rouge_n.n: [[1], {rouge_1.tokens: appears, rouge_2.tokens: goes}]
  lexical.measures.rouge_l.enabled: [false, {rouge_l.tokens: goes}]
  lexical.measures.rouge_l.over: [lemmas, {rouge_l.lemmas: appears}]
  lexical.measures.rouge_l.report: [f, {rouge_l.tokens: 0.533}]
  lexical.measures.rouge_w.enabled: [false, {rouge_w.tokens: goes}]
  lexical.measures.rouge_w.over: [lemmas, {rouge_w.lemmas: appears}]
  lexical.measures.rouge_w.report: [f, {rouge_w.tokens: falls}]
  lexical.measures.rouge_w.exponent: [2, {rouge_w.tokens: falls}]
  lexical.measures.rouge_s.enabled: [false, {rouge_s2.tokens: goes}]
  lexical.measures.rouge_s.over: [lemmas, {rouge_s2.lemmas: appears}]
  lexical.measures.rouge_s.report: [f, {rouge_s2.tokens: falls}]
  lexical.measures.rouge_s.s: [[1], {rouge_s1.tokens: appears, rouge_s2.tokens: goes}]
  input.no_answer: [[Al], {reason: no answer was given}]
  reasons.no_answer.say: [nothing, none, {reason: nothing}]
