# yaml-language-server: $schema=../rules.schema.json
#
# English answers in sentences: what asserts nothing, what declines to answer, and the pronouns.

include: [../common/replies.yaml]

replies:
  fillers:                          # removed from each sentence, in this order
    greeting: |
      ^(?:
        hello|hi|hey|greetings|good (?:morning|afternoon|evening)|sure(?: thing)?|certainly|of course
        |okay|ok|alright|well|thanks?(?: you)?(?: for [^,.!]*)?|(?:i(?:'d| would|'m| am)(?: be)? )?(?:happy|glad) to help
        |(?:(?:that(?:'s| is)|what) an? )?(?:great|good|excellent|interesting) question
      )(?: there)?(?:[,.!:]+| [-–—]) ?
    farewell: |
      ^(?:
        (?:i )?hope (?:that|this|it)\b|(?:please )?let me know|(?:please )?feel free|is there anything
        |would you like|do you (?:want|need|have any)|if you (?:have|need|want|would like|'d like) (?:any|more|further|to know)
        |have a (?:nice|good|great)|you(?:'re| are) welcome
      ).*
    list of sources: '^(?:sources?|references?|citations?):.*'
    lead-in: '^(?:here|there|below) (?:is|are)\b.*:$|^here''s\b.*:$|^.*\b(?:the following|as follows)\b[^:]*:$'
    connective: |
      ^(?:
        however|additionally|in addition|also|moreover|furthermore|therefore|thus|so|overall|finally|indeed
        |in (?:summary|short|conclusion|fact|other words)|to (?:sum up|summari[sz]e|answer (?:your|the) question)
        |for (?:example|instance)|specifically|notably|interestingly|actually|first(?:ly)?|second(?:ly)?
      ),[ ]
    attribution: |
      ,?[ ]?\(?\b(?:
        according to|based on|as per|(?:as )?(?:stated|mentioned|described|noted|shown|indicated) in|^from|^per|^in
      ) (?:the|this|these|your|my) (?:(?:provided|given|retrieved|above|available|supplied) )?
      (?:context|text|passages?|documents?|sources?|information|articles?|excerpts?|search results?)
      (?: (?:provided|given|above|you provided|\d+))*\b(?! of)\)?(?:[,:](?= ))?
    report: |
      ^(?:the|this) (?:(?:provided|given|retrieved) )?(?:context|text|passage|document|source|article)s?
      [ ](?:clearly )?(?:says?|states?|mentions?|indicates?|notes?|shows?|confirms?|explains?)(?: that|:)?[ ]
      (?!nothing|no\b)
    source in brackets: '[ ]?\((?:see |source:? ?|passage |document |doc )[^)]*\)'
    preamble: |
      ^\s*(?:
        (?:the |my )?(?:short |correct |final )?answer(?: to (?:your|the|this) question)?(?: is:?| would be|:)
        |it is (?:worth (?:noting|mentioning)|important to note) that|(?:please )?note that
        |i (?:think|believe)(?: that)?|(?:that|it) would be
      )[ ]
    emphasis: '(?<=^(?:yes|no)),? (?:of course|absolutely|certainly|definitely|indeed|not at all)(?: not)?(?=[.!]?$)'
    echo: '(?<=^(?:yes|no)),? (?:it|he|she|they|there|you|we|i)(?: |'')(?:@be|@do|@have|@modal|s|re|cannot|won)?(?:n[''’]t|[''’]t| not)?(?=[.!]?$)'
    cleft: '^(?:it|that)(?: is| was|''s) (?=(?-i:\p{Lu})\S*(?: (?-i:\p{Lu})\S*){0,3}$)'
  joints:
    - '; (?=(?:\S+ ){3})(?<=(?:\S+ ){4})'
    - ', (?:and|but|while|whereas) (?=(?:it|he|she|they) )'
  abstentions:
    - |
      ^(?:(?:i(?:'m|’m| am) )?(?:sorry|afraid)|i apologi[sz]e|unfortunately|as an ai\b[^,]*)?,?[ ]?(?:but )?
      (?:i|we)(?:'m|’m| am| are| was| really| simply)*[ ]
      (?:
        (?:do(?:n['’]?t| not)|did(?:n['’]t| not)) (?:know|have|see|find)|have no\b|not (?:sure|certain|aware)
        |(?:can(?:not|['’]t| not)|could(?:n['’]t| not)|(?:unable|not able) to) \w+
      )(?!.*, but (?:it|the|he|she|they)\b)
    - |
      \b(?:context|text|passages?|documents?|sources?|information|articles?|results)(?: provided| given)?[ ]
      (?:
        (?:do(?:es)?(?:n['’]t| not)) (?:\w+ly )?(?:say|mention|specify|state|provide|contain|give|include|indicate|answer|tell)
        |(?:says?|contains?|gives?|provides?|has|have|makes?) no(?:thing)?\b|is (?:silent|insufficient)
      )
    - '^(?:sorry, |unfortunately, )?there(?: is|''s) (?:no|not enough|insufficient) (?:\w+ )?(?:information|mention|context)'
    - '\b(?:is|are)(?: not|n''t) (?:\w+ly )?(?:mentioned|specified|stated|provided|given) in the (?:\w+ )?(?:context|text|passage|document)'
    - '^(?:\w+ ){0,3}(?:can(?:not|''t)|could not) be (?:determined|answered)\b'
    - |
      ^(?:
        unknown|unanswerable|no (?:idea|answer|information)|n/a|(?:not enough|insufficient) (?:information|context)
        |not (?:sure|known|mentioned|specified|stated|found)|(?:it is|it's) (?:unclear|not clear)|don't know
      )(?: (?:in|from|to) .*| (?:found|available|given))?[.!]?$

  affirmation: {words: ['yes', yeah, yep, 'true', correct, 'that(?:''s| is) (?:right|correct|true)']}
  denial: {words: ['no', nope, 'false', not at all, 'that(?:''s| is) (?:wrong|incorrect|false|not true)']}

  phrases:
    - '^(?-i:(?:(?:(?:an?|the|and|or|of|in|on|at|to|by|for|from|with) )*\W?[\p{Lu}\d]\S* ?)++)(?<!\.\W*)$' # a title or a name
    - '^(?:because|due to|by \w+ing|in order to|so that|after|before|when|during)\b[^,]*$'
  light:
    - {pos: [DET, CCONJ], unless: {word: ['no', neither, nor, or, every, all]}}
    - {lemma: [be, do, have]}
    - {word: [in, 'on', at, by, of, to, for, there, many, much, "'s", because, called, named, located]}
  asking: [{tag: [WDT, WP, WP$, WRB]}]
  must_name: [year, date, number, percentage, money, age, duration, amount, length, distance, speed,
    temperature, nationality, person, city]
  pronouns:
    it: {words: {word: it}, stands_for: {tag: [NN, NNP], unless: {entity: [PERSON, DATE]}}}
    its: {words: {word: its}, stands_for: {tag: [NN, NNP], unless: {entity: [PERSON, DATE]}}, say: "{}'s"}
    he or she:
      words: {word: [he, she, him]}
      stands_for: &person [{entity: PERSON}, {tag: NNP, unless: {entity: [GPE, LOC, FAC, DATE, EVENT]}}]
    his or her: {words: {word: [his, her], tag: PRP$}, stands_for: *person, say: "{}'s"}
    they: {words: {word: [they, them]}, stands_for: [{tag: [NNS, NNPS]}, {relation: nsubj, unless: {entity: PERSON}}]}
  empty_pronouns:
    - 'it (?:is|was|can be|may be|has been) (?:\w+ly |also |not )*\w+ (?:to|that|whether|why|if)\b'
    - 'it (?:seems|appears|takes|took|depends|turns out|rains?|rained)\b'

passages:
  abbreviations: ['\p{Lu}\p{Ll}?', '(?:\p{L}\.)+\p{L}', Mrs, Prof, Gen, Gov, Sen, Rev, Col, Capt, Inc, Ltd, Corp,
    Fig, Vol, vol, v, vs, ca, c, approx, al, pp, 'Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec']
