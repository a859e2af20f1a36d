# yaml-language-server: $schema=../rules.schema.json
#
# English grammar: the words that carry no content.

include: [../common/content-words.yaml]

semantic:
  importance:
    empty:
      weight: 0
      words:
        - {lemma: [be, do, have, many, much, kind, type, sort, also, name, call, other, else, now, currently, originally, previously]}
        - {word: ones}
        - {tag: [WRB, WDT, WP]}

  special:
    verb: {pos: VERB, unless: {relation: amod}}
    bound: {relation: [compound, amod, nummod, nmod, quantmod]}
    doer: {relation: [nsubj, nsubjpass, agent]}
    loose_end: [{pos: [ADP, DET, CCONJ, SCONJ, AUX]}, {tag: [POS, TO]}]

  matching:
    normalise: [number, bare_letter]
