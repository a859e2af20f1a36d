# yaml-language-server: $schema=../rules.schema.json
#
# What a model for entailment does to a verdict, in any language. See docs/neural.md.

# On a short text the model is rarely wrong, and a corpus has too few such texts to learn that.
checks:
  - id: model-contradicts
    when: {feature: entailment.contradicted, above: 0.9}
    then: -2.5
    fades: {text: 13}
    say: the entailment model finds that the text says otherwise
  - id: model-finds-no-support
    when: {feature: entailment.entailed, below: 0.1}
    unless: {feature: proof.proved}
    then: -3
    fades: {text: 12}
    say: the entailment model finds that it does not follow from the text
  - id: model-is-sure                 # rescues a paraphrase, but nothing that the text denies or hedges
    when: {feature: entailment.entailed, above: 0.95}
    unless:
      - {feature: proof.denied, above: 0.7}
      - {feature: proof.entertained, above: 0.3}
      - {feature: proof.qualifier, above: 0.7}
      - {feature: kind.mismatch}
    then: 2.5
    fades: {text: 13}
    say: the entailment model is sure that it follows from the text

reasons:
  entailed: {feature: entailment.entailed, above: 0.5, say: the entailment model finds that it follows from the text}
  not_entailed: {feature: entailment.entailed, below: 0.5, say: the entailment model doubts that it follows from the text}

replies:
  affirmation:
    needs:
      any:
        - {feature: proof.proved}
        - {feature: claim.verbatim}
        - {feature: entailment.entailed, above: 0.7}
  denial:                             # the model calls mere silence a contradiction, so the text must speak to the question
    needs:
      - any: [&denied {feature: proof.contradicted}, {feature: entailment.contradicted, above: 0.9}]
      - any: [*denied, &reasoned {answer: '@with_reason'}, {feature: claim.coverage, above: 0.3}]
      - any: [*denied, *reasoned, {feature: claim.negated_in_text}, {feature: claim.antonym},
          {feature: claim.missing_phrase, below: 0.45, any: {feature: claim.other_filler, below: 0.1}}]
      - {feature: proof.entertained, below: 0.1}
      - any: [*denied, *reasoned, {feature: claim.missing_name, below: 0.9}]
      - any: [{sentence: '^(?!.*@partly_denied)'}, {hypothesis: '@universal'}]

classifier:
  for_statements: [entailment, rouge_2.lemmas, claim.coverage, claim.sentence_coverage, claim.wording, claim.missing,
    claim.links, claim.new_share, claim.new_nouns, claim.together, claim.torn]
  for_join: [entailment, claim.new_share, claim.new_nouns]

methods:
  statements: {model: ../../weights/statements-neural.yaml}
