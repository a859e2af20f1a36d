# yaml-language-server: $schema=../rules.schema.json
#
# The proof: English grammar and inferences. docs/proofs.md explains them.
include:
  - proof/words.yaml
  - proof/repairs.yaml
  - proof/constructions.yaml
  - proof/polarity.yaml
  - proof/polarity-examples.yaml
  - proof/references.yaml
  - inferences/derivations.yaml
  - inferences/converses.yaml
  - inferences/comparison.yaml
  - inferences/places.yaml
  - inferences/lives.yaml
  - inferences/things.yaml
