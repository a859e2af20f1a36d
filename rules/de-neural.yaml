# yaml-language-server: $schema=rules.schema.json
#
# German, with the multilingual judge. docs/neural.md explains it.

version: 4
extends: de.yaml
include: [common/multilingual.yaml]
