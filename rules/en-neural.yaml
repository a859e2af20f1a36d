# yaml-language-server: $schema=rules.schema.json
#
# English, with two pretrained models as further evidence. docs/neural.md explains it.

version: 3
extends: en.yaml
include: [common/entailment.yaml]

neural:                             # a name on the Hugging Face hub, or a folder
  reader:
    model: deepset/tinyroberta-squad2
    revision: 12b287c9df677e28b07f0a023850dba68c997dbf
  entailment:
    model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
    revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
    passage: 1000
    # Who asks says "I", and a leaflet or a letter calls that person "you".
    reads: {I: you, I am: you are, "I'm": "you're", I was: you were, me: you, my: your, myself: yourself}
  sparing: true                     # no entailment is sought where it could not change the verdict

checks:
  # These take other wording for another meaning, which the models tell apart.
  - {id: another-verb, enabled: false}
  - {id: another-quality, enabled: false}
  - {id: outdone, enabled: false}
  - {id: more-than-is-said, enabled: false}
  - {id: much-unstated, enabled: false}
  - {id: other-word-stated, enabled: false}
  # Beside the models, these are worth half as much or less on the train corpora.
  - {id: absent-answer, then: -2}
  - {id: unaccounted-words, then: -2.5}
  - {id: other-word, then: -3}
  - {id: other-number, then: -1}
  - {id: other-value-asked, then: -1}
  - {id: proved-of-another, then: -2.5}
  - {id: opposite-stated, then: -1}
  - {id: missing-name-stated, then: -0.5}
  - {id: other-value-stated, then: -2.5}
  - {id: stated-under-a-negation, then: -1}
  - {id: model-contradicts, examples: {question: 'Who won the match?', answer: Ann, text: Ann came off worst in the match., label: REJECTED}}
  - {id: model-finds-no-support, examples: {question: 'Who painted the hall?', answer: Ann, text: Ann admired the hall., label: REJECTED}}
  - {id: model-is-sure, examples: {question: 'Who paid for the organ?', answer: Ann, text: Ann footed the bill for the organ., label: VALIDATED}}

reasons:
  read: {feature: reader.overlap, above: 0.5, say: 'the reader too chooses "{chosen}"'}
  read_otherwise: {feature: reader.preferred, below: 0.3, say: 'the reader chooses "{rival}"'}
  unanswered: {feature: reader.no_answer, above: 0.5, against: true, say: the reader finds no answer in the text}

model_labels:                       # for `ave suggest` on a corpus with no labels
  right:
    - {feature: entailment.entailed, above: 0.95}
    - any: [{feature: reader.overlap, above: 0.6}, {statement: true}]
  wrong:
    - {feature: entailment.entailed, below: 0.03}
    - any: [{feature: reader.overlap, below: 0.1}, {feature: entailment.contradicted, above: 0.9}]

classifier:
  keep: [neural, syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name,
    kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment]

methods:
  # Training finds no upper bound, because trec's labels say whether an answer is true, not whether its text
  # supports it. On the other train corpora, 95% of held-out scores above this one are right.
  combined: {model: ../weights/en-neural.combined.yaml, sure: {above: 0.85}}
