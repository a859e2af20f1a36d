# yaml-language-server: $schema=rules.schema.json
#
# Spanish, with the multilingual judge. docs/neural.md explains it.

version: 4
extends: es.yaml
include: [common/multilingual.yaml]
