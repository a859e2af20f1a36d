base: {extends: en}
pairs:
  she: ['What did Marie sell?', cars, Marie came. She sold cars.]
  count: ['In what year did they leave?', All 120 cows left the big shed., All 120 cows left the big shed.]
  role: ['Who sang the anthem?', Anna, Anna sang the anthem.]
edits:
  semantic.matching.pronoun: [0, she, {place.sentence_coverage: falls}]
  proof.roles.subject.distance: [5, role, {place.tree_nearness: falls}]
  semantic.special.number: [{replace: {word: zillion}}, count, {reason: {lacks: names none}}]
