extends: en
semantic:
  synonyms: [[flat, condo]]
  antonyms: [[dock, sail]]
  special:
    negation: {word: [nary]}
