version: 3
extends: en-neural
neural:
  reader: {longest_answer: 20}
  entailment: {characters: 400, passage: 800, reads: {we: you}}
  sparing: false
checks:
  - {id: model-is-sure, then: 4}
  - {id: no-answer, when: {feature: reader.no_answer, above: 0.95}, then: reject, say: no span}
  - {id: hearsay, when: {text: reportedly}, then: reject}
reasons:
  entailed: {say: the model agrees}
  unanswered: {say: the reader gives up}
