# yaml-language-server: $$schema=rules.schema.json
#
# ${code}.yaml, with a tuned model as its judge. Write your rules there: they act here too.
# docs/neural.md explains it.

version: 3
extends: ${code}.yaml
include: multilingual
