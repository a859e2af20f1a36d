# yaml-language-server: $schema=../rules.schema.json
#
# Reasons for the features of the English network that the defaults have none for.

reasons:
  named: {feature: kind.named, above: 0.6, say: 'the answer suits the question''s "{words}"'}
  cut_off: {feature: answer.fragment, above: 0.2, against: true, say: the parser reads the answer as a piece of a longer phrase}
  role_taken: {enabled: false}        # it quotes one word of a rival, and half of the time the wrong one
  repeats: {above: 0.6}
  better_sentence: {feature: place.sentence_lead, below: 0.45, say: another sentence has more of the question's words}
