extends: en
proof:
  synonyms: [[polish, buff]]
  distinct: [[car, automobile]]
  words:
    exclusive: [[oak, pine]]
