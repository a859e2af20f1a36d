# yaml-language-server: $schema=../rules.schema.json
#
# Terms that have left, kept for the files that name them.

include: [../common/retired.yaml]

terms:
  one_clause: '^(?=[^,;:，、،]*$)(?:\S+ ){2,7}\S+$'
  short_text: '^\s*(?:\S+\s+){2,17}\S+\s*$'
  long_text: '(?:^|[.!?] )(?:[^\s]*[^\s.!?] ){18}'     # it has a sentence of so many words
