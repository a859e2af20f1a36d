# yaml-language-server: $schema=../rules.schema.json
#
# One judge for every language. A rule file gets it with `include: multilingual`.

include: [entailment.yaml]

neural:
  entailment:
    model: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7
    revision: b5113eb38ab63efdd7f280f8c144ea8b13f978ce
    adapter: ../../weights/multilingual.safetensors

replies:
  decisive: {remove: [missing-name]}    # an answer in another language is full of words that look like names

classifier:                         # each language has other features, so the rules act through their checks
  leave_out: [lexical, syntactic, semantic, proof]
  for_join: []

methods:
  combined: {model: ../../weights/multilingual.combined.yaml}
