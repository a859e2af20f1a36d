version: 3
extends: base.yaml
corpus: corpus.jsonl
words:
  same: {add: [[defeat, beat]], remove: [[paint, admire]]}
checks:
  - id: only-rented
    when: {hypothesis_has: X owns Y, text_has: X rents Y}
    then: reject
    say: '{X} only rents it'
replies:
  enabled: true
  subject: {relation: nsubj}
  verb: {pos: VERB}
  join: {start: 0.5, weakest: {log_odds: 0.5}}
methods:
  combined: {model: model.yaml, sure: {below: 0.05, above: 0.9}}
