version: 4
extends: base.yaml
corpus: corpus.jsonl
words:
  same: {add: [[defeat, beat]], remove: [[paint, admire]]}
prepare: {small_openings: {pos: DET}}
semantic:
  cases:
    kinds: {minor: under 18}
checks:
  - {id: denied, then: learn, finding: contradicted}
  - id: only-rented
    when: {hypothesis_has: X owns Y, text_has: X rents Y}
    then: reject
    finding: contradicted
    say: '{X} only rents it'
replies:
  enabled: true
  subject: {relation: nsubj}
  verb: {pos: VERB}
  markup: {mark: ' §\d'}
  citations: {section: '§(?<cited>\d)'}
  miscited: reject
methods:
  combined: {model: model.yaml}
