base:
  language: en
  parser: en_core_web_sm
  method: combined
  patterns: [{id: what, match: 'what (.+)', say: '{answer} {1}', expects: water}]
  filters: {american: {rules: {match: our$, to: or}}}
  semantic:
    measures: {place: {enabled: true}}
    kinds: {water: {name: a water, head: {word: [river, lake]}}, land: {name: land, head: {word: bank}}}
    importance: {all: {weight: 1, words: {regex: .+}}}
    special: {noun: {pos: NOUN}}
pairs:
  - ['What froze?', the lake, The lake thawed and then a river bank slowly froze.]
  - ['What changed colour?', the lake, The lake changed color.]
  - ['What hid an ox?', the lake, The lake hid an oz.]
edits:
  letters: {x: z}
  word_order.head: first
  semantic.matching.normalise: [american]
---
base: {extends: en, parser: null, methods: {combined: {model: null}}}
pairs: [['What did Anna buy?', some Red Hats, Anna bought some Red Shoes.]]
edits:
  values.common_nouns: {word: [red, hats]}
