# yaml-language-server: $schema=../rules.schema.json
#
# What the proof's outcomes do to a verdict. They add log-odds, so that another check can outweigh them.
# They fade in a long sentence, where the parser errs more.

checks:
  - id: own-proof                     # the linguist has the last word
    when: {feature: proof.proved, own_rule: true}
    unless: {feature: kind.mismatch}
    then: accept
    say: 'by a rule of yours, the text says "{clause}"'
  - id: proved
    when: {feature: proof.proved, statement: false}
    unless: {feature: kind.mismatch}
    then: 3
    fades: {sentence: 22}
    say: 'the text says "{clause}"'
  - id: denied
    when: {feature: proof.denied}
    then: -7
    fades: {sentence: 30}
    say: 'the text denies it: "{clause}"'
  - id: only-entertained
    when: {feature: proof.entertained, statement: false}
    then: -6
    fades: {sentence: 17}
    say: 'the text does not assert it ("{trigger}")'
  - id: proved-of-another
    when: {feature: proof.rival}
    then: -4.5
    fades: {sentence: 22}
    say: 'the text says it of {stated}: "{clause}"'
  - id: linked-to-another
    when: {feature: proof.displaced}
    then: -3
    fades: {sentence: 13}
    say: 'the text says it of {stated}: "{clause}"'
  - id: said-of-something-else
    when: {feature: proof.other, statement: false}
    then: -4
    fades: {sentence: 22}
    say: 'the text has "{stated}" for "{asked}": "{clause}"'
  - id: said-with-an-unlike-word
    when: {feature: proof.unlike, above: 0.7}
    then: -3
    fades: {sentence: 16}
    say: 'the text has "{stated}" for "{asked}": "{clause}"'
  - id: perhaps-of-something-else
    when: {feature: proof.unlike, above: 0.3, below: 0.7}
    then: -2.5
    fades: {sentence: 16}
    say: 'the text seems to have "{stated}" for "{asked}": "{clause}"'
  - id: qualifier-dropped
    when: {feature: proof.qualifier}
    then: -6
    fades: {sentence: 22}
    say: 'the text says only "{clause}"'
  - id: qualifier-lacking
    when: {feature: proof.unqualified}
    then: -4
    fades: {sentence: 26}
    say: 'the text does not say "{asked}": "{clause}"'

  - id: statement-proved
    when: {feature: proof.proved, statement: true}
    then: 1.5
    say: 'the text says "{clause}"'
  - id: statement-only-entertained
    when: {feature: proof.entertained, statement: true}
    then: -5
    fades: {sentence: 20}
    say: 'the text does not assert it ("{trigger}")'
  - id: statement-of-something-else
    when: {feature: proof.other, statement: true}
    then: -5
    fades: {sentence: 22}
    say: 'the text has "{stated}" for "{asked}": "{clause}"'

reasons:
  # Where the network decides, its reason comes with what the text does say.
  accepted_on: {say: '{reason}: "{clause}"'}
  rejected_on: {say: '{reason}; the text says "{clause}"'}
  lacking: {say: '{reason}; no match was found for: {words}'}
  despite: {above: 1.5, say: '{reason}; but {contrary}'}
