# yaml-language-server: $schema=../rules.schema.json
#
# What the outcomes of a proof do to a verdict. The network has the log-odds that each has learned.

checks:
  - id: own-proof                   # the linguist has the last word
    when: {feature: proof.proved, own_rule: true}
    unless: {feature: kind.mismatch}
    then: accept
    say: 'by a rule of yours, the text says "{clause}"'
  - id: own-denial
    when: {says: 'no', own_rule: true}
    then: reject
    finding: contradicted
    say: 'by a rule of yours, the text says "{sentence}"'
  - id: proved
    when: {feature: proof.proved}
    unless: [{feature: kind.mismatch}, {says: 'no', sentence: '@partly_denied', hypothesis: '^(?!.*@universal)'}]
    then: learn
    finding: supported
    say: 'the text says "{clause}"'
  - id: denied
    when: [{feature: proof.denied}, {feature: proof.contradicted}]
    then: learn
    finding: contradicted
    say: 'the text says otherwise: "{clause}"'
  - id: roles-swapped
    when: {feature: proof.crossed}
    unless: [{feature: proof.rival}, {feature: equal.cell}, {feature: denied.refuted}]
    then: learn
    finding: unsupported
    say: 'the text has the roles the other way round: "{sentence}"'
  - id: nearly-denied
    when: {feature: proof.denied}
    unless: [{feature: proof.contradicted}, {feature: equal.cell}]
    then: learn
    finding: unsupported
    say: 'the text has it only under a negation: "{clause}"'
  - id: excluded
    when: {feature: proof.contradicted}
    unless: {feature: proof.denied}
    then: learn
    finding: contradicted
    say: 'the text has "{stated}" for "{asked}": "{clause}"'
  - id: only-entertained
    when: {feature: proof.entertained}
    then: learn
    finding: unsupported
    say: 'the text does not assert it ("{trigger}")'
  - id: proved-of-another
    when: {feature: proof.rival}
    then: learn
    finding: unsupported
    say: 'the text says it of {stated}: "{clause}"'
  - id: linked-to-another
    when: {feature: proof.displaced}
    then: learn
    finding: unsupported
    say: 'the text says it of {stated}: "{clause}"'
  - id: said-of-something-else
    when: {feature: proof.other}
    then: learn
    finding: unsupported
    say: 'the text has "{stated}" for "{asked}": "{clause}"'
  - id: said-with-an-unlike-word
    when: {feature: proof.unlike, above: 0.7}
    then: learn
    finding: unsupported
    say: 'the text has "{stated}" for "{asked}": "{clause}"'
  - id: perhaps-of-something-else
    when: {feature: proof.unlike, above: 0.3, below: 0.7}
    then: learn
    finding: unsupported
    say: 'the text seems to have "{stated}" for "{asked}": "{clause}"'
  - id: qualifier-dropped
    when: {feature: proof.qualifier}
    then: learn
    finding: unsupported
    say: 'the text says only "{clause}"'
  - id: qualifier-lacking
    when: {feature: proof.unqualified}
    then: learn
    finding: unsupported
    say: 'the text does not say "{asked}": "{clause}"'

reasons:
  # Where the network decides, its reason comes with what the text does say.
  accepted_on: {say: '{reason}: "{clause}"'}
  rejected_on: {say: '{reason}; the text says "{clause}"'}
  lacking: {say: '{reason}; no match was found for: {words}'}
  despite: {above: 1.5, say: '{reason}; but {contrary}'}
