# yaml-language-server: $schema=rules.schema.json
#
# English, with a tuned model as its judge. docs/neural.md explains it.

version: 4
extends: en.yaml
include: [common/entailment.yaml]

neural:
  entailment:
    model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli       # a name on the Hugging Face hub, or a folder
    revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
    adapter: ../weights/en-neural.safetensors
  reader:                           # it is fetched and run only if a rule or a network of yours weighs it
    model: deepset/tinyroberta-squad2
    revision: 12b287c9df677e28b07f0a023850dba68c997dbf

classifier:
  keep: {add: [check.widened]}
  leave_out: {add: [reader]}        # it helps only on text like that of SQuAD, which it was trained on

methods:
  combined: {model: ../weights/en-neural.combined.yaml}
