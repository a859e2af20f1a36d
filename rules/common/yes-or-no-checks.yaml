# yaml-language-server: $schema=../rules.schema.json
#
# "Yes" is the question's statement, and "no" is that statement turned.

checks:
  - id: refuted
    when: {feature: denied.refuted}
    unless: &partly {says: 'no', sentence: '@partly_denied', hypothesis: '^(?!.*@universal)'}
    then: learn
    finding: supported
    say: 'the text says otherwise than the question: "{sentence}"'
  - id: no-as-left-out
    when: {says: 'no', feature: different.limit}
    then: learn
    finding: supported
    say: 'the text has it for {stated}, which leaves out {case}'
  - id: ruled-out
    when: [{says: 'no', any: [{feature: denied.as_claimed, above: 0.05}, {sentence: '@ruled_out'}]}, {feature: equal.in_sentence, above: 0.6}]
    unless: [*partly, {hypothesis: '@ruled_out'}, {feature: proof.denied}, {feature: proof.unsure}, {feature: proof.qualifier}, {feature: proof.crossed}]
    then: learn
    finding: supported
    say: 'the text rules it out: "{sentence}"'
  - id: not-ruled-out
    when: {says: 'no'}
    unless: [{feature: denied.refuted}, {feature: denied.as_claimed, above: 0.05}, {sentence: '@ruled_out'}]
    then: learn
    finding: unsupported
    say: 'no denial was found; the text says "{sentence}"'
  - id: denied-in-part
    when: {says: 'no', any: [*partly, {feature: proof.unsure}, {feature: proof.qualifier}, {feature: missing.name}]}
    then: learn
    finding: unsupported
    say: 'the text denies something else: "{sentence}"'
  - id: yes-but-ruled-out
    when: {says: 'yes', any: [{sentence: '@ruled_out'}, {feature: denied.by_text}, {feature: proof.unsure}]}
    unless: [{feature: proof.proved}, {hypothesis: '@ruled_out'}]
    then: learn
    finding: unsupported
    say: 'the text may rule it out: "{sentence}"'
  - id: with-reason                 # the reason is judged as well
    when: {says: ['yes', 'no'], answer: '@with_reason'}
    then: learn
    finding: supported
    say: 'the answer gives a reason'
