# yaml-language-server: $$schema=rules.schema.json
#
# This file gives verdicts as it is. All that languages share comes from the bundled file "ud".
# docs/adding-a-language.md has the next steps. The numbered lists below matter most.

version: 4
extends: ud

# parser: a spaCy pipeline's name or folder. With null, words have no tags and texts no trees.
# stemmer: a Snowball stemmer. With null, a word is its own stem.
${settings}

corpus: ../examples/${code}.csv     # replace its rows with your own

terms:
  # 1. Question words. The answer takes their place, and each asks for its kind of answer.
  #    With none listed, the parser's morphology finds the word, but not what it asks for.
  #    asks_at_start count only at the start; asks_whether mark a question for yes or no.
${question_words}

  #    Nouns that say what "which" asks for: which year, which city, which king, which number.
${nouns}

  # 2. Words that negate.
${negation}

# 3. Number words and 4. months are in this part, with the words for units.
include: ${code}/values.yaml

# Where the question word's place gives a poor hypothesis, write patterns of your own:
# patterns:
#   - id: when
#     match: '@asks_when (?<verb>\S+) (?<subject>.+)'
#     say: '{subject} {verb} {answer}'
#     expects: date

syntactic:
  weights: ../weights/${code}.yaml  # how much each part of speech and relation counts

${more}
