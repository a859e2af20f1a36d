# yaml-language-server: $schema=../rules.schema.json
#
# What changes where a judge reads the text, in any language. See docs/neural.md.

replies:
  must_name: []                     # the judge sees whether a reply answers

reasons:
  entailed: {feature: entailment.entailed, above: 0.3, say: the judge finds that the text supports it}
  not_entailed: {feature: entailment.entailed, below: 0.7, say: the judge finds no support for it}
  contradicted: {feature: entailment.contradicted, above: 0.6, against: true, first: true, finding: contradicted,
    say: 'the judge finds that the text says otherwise: "{sentence}"'}
  # The judge follows a paraphrase, so a word that the text lacks says little.
  not_in_text: {enabled: false}
  lacking: {enabled: false}
  accepted_on: {enabled: false}     # it quotes the clause that the rules found, which the judge may not go by

model_labels:                       # for `ave suggest` on a corpus with no labels
  right: {feature: entailment.entailed, above: 0.95}
  wrong: {feature: entailment.entailed, below: 0.03}

classifier:
  keep: [check.denied, check.other-value, check.other-case, check.left-out, check.replaced, check.changed-to-it, check.proved,
    check.in-its-cell, check.other-cell, check.opposite, check.excluded, check.refuted, check.no-as-left-out]   # the judge does not count
  sure_share: 0.97                  # the corpora of the fit are easier than much real text
  assume: {proof.grade: 0, syntactic_similarity: 0}
