extends: en
replies:
  accept: 0.5
  fillers:
    cheers: '^cheers, mate[.!]'
  abstentions: ['^beats me\b']
