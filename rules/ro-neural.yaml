# yaml-language-server: $schema=rules.schema.json
#
# Romanian, with the multilingual judge. docs/neural.md explains it.

version: 4
extends: ro.yaml
include: [common/multilingual.yaml]
