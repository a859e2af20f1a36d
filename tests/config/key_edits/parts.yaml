base: {extends: paper}
pairs: [['Who won the cup?', Al, Al won the big cup.]]
files: {part.yaml: 'patterns: {id: who, enabled: false}'}
edits:
  include: [part.yaml]
