extends: en
lexicon:
  grokked: {lemma: understand}
proof:
  marks:
    as if: {words: {word: scarcely}, path: '<advmod', makes: denied}
    possibility: {enabled: false}
  governors:
    bluffing: {words: {lemma: manage}, path: '>xcomp', asserted: denied}
  references:
    the rascal: {words: {word: rascal}, antecedent: {entity: PERSON}, describes: true}
  repairs:
    near as object: {words: {word: Rome}, path: '<pobj <prep', relation: dobj}
  constructions:
    helper: {role: subject, path: '>prep[alongside] >pobj'}
