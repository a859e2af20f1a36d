# yaml-language-server: $schema=../rules.schema.json
#
# English words that match one another, and opposites, beside those of the thesaurus.

semantic:
  thesaurus: ../../weights/en.thesaurus.tsv.gz     # from WordNet 3.0
  synonyms:
    - [us, u.s., usa, america, american]
    - [uk, u.k., britain, british]
    - [die, death, kill, dead]
    - [write, author, writer]
    - [found, establish, create, form]
    - [start, begin, commence]
    - [due to, owing to, thanks to, because of, from]
  antonyms:
    - [before, after]
    - [from, to]
    - [from, into]
    - [with, without]
    - [for, against]
    - [above, below]
    - [over, under]
    - [if, unless]
    - [when, unless]
    - [most, least]
    - [first, last]
    - [include, exclude]
    - [allow, forbid]
    - [allow, prevent]
    - [allow, prohibit]
    - [allow, ban]
    - [accept, oppose]
    - [support, reject]
    - [support, rejection]
    - [similarity, difference]
    - [gain, lose]
    - [raise, cut]
    - [start, finish]
    - [build, destroy]
    - [create, abolish]
    - [join, leave]
    - [support, oppose]
    - [increase, reduce]
