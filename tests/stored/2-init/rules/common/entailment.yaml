# yaml-language-server: $schema=../rules.schema.json
#
# What a model for entailment does to a verdict, in any language. See docs/neural.md.

terms:
  # On a text this short the model is rarely wrong, and a corpus has too few such texts to learn that.
  short_text: '^(?:\S+ ){0,15}\S*[.!]\W*$'

checks:
  - id: model-contradicts
    when: {feature: entailment.contradicted, above: 0.9}
    then: -2
    say: the entailment model finds that the text says otherwise
  - id: model-finds-no-support
    when: {feature: entailment.entailed, below: 0.1, text: '@short_text'}
    unless: {feature: proof.proved}
    then: -2.5
    say: the entailment model finds that it does not follow from the text
  - id: model-is-sure                 # rescues a paraphrase, but nothing that the text denies or hedges
    when: {feature: entailment.entailed, above: 0.95, text: '@short_text'}
    unless:
      - {feature: proof.denied, above: 0.7}
      - {feature: proof.entertained, above: 0.3}
      - {feature: proof.qualifier, above: 0.7}
    then: 2.5
    say: the entailment model is sure that it follows from the text

reasons:
  entailed: {feature: entailment.entailed, above: 0.5, say: the entailment model finds that it follows from the text}
  not_entailed: {feature: entailment.entailed, below: 0.5, say: the entailment model doubts that it follows from the text}

replies:
  affirmation:
    needs:                            # *no* still needs a proof: the model calls mere silence a contradiction
      any:
        - {feature: proof.proved}
        - {feature: claim.verbatim}
        - {feature: entailment.entailed, above: 0.9}

classifier:
  for_statements: [entailment, rouge_2.lemmas, claim.coverage, claim.sentence_coverage, claim.wording, claim.missing,
    claim.links]

methods:
  statements: {model: ../../weights/statements-neural.yaml}
