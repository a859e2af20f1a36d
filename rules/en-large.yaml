# yaml-language-server: $schema=rules.schema.json
#
# English, with a larger judge: the best verdicts, at a third of the speed of en-neural.

version: 4
extends: en-neural.yaml

neural:
  entailment:
    model: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
    revision: b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7
    adapter: ../weights/en-large.safetensors

methods:
  combined: {model: ../weights/en-large.combined.yaml}
