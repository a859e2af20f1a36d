version: 2
extends: en
inferences:
  - {id: tickling, if: X tickled Y, then: X amused Y}
