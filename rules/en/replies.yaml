# yaml-language-server: $schema=../rules.schema.json
#
# English answers in sentences: what asserts nothing, what declines to answer, and the pronouns.

include: [../common/replies.yaml]

terms:
  source: |
    (?:(?:the|this|these|those|both|some|your|my) )?(?:(?:provided|given|retrieved|above|available|supplied|news) )?
    (?:context|texts?|passages?|documents?|docs?|sources?|information|articles?|excerpts?|(?:search )?results?)
    (?: (?:provided|given|above|you provided)|(?:,? and| &|,)?(?: passage)? \d\d?\b(?![.,]\d))*+\b
  declining: '\b(?:@source|i|we)(?: \w+ly)? (?:(?:@do|can|could) ?n[o'']?t|can''t|(?:am|are) unable|\w+ no)\b'
  ruled_out: [not, never, nobody, no one, nothing, neither, nor, cannot, unable, unavailable, unsuitable, ineligible,
    prohibited, prohibits, forbidden, banned, barred, illegal, excluded, excludes, exempt, optional, unnecessary,
    avoid, non, called off, failed to, refused to, declined to]
  partly_denied: [not all, not every, not always, not only, not necessarily]
  universal: [all, every, each, everyone, everybody, everything, always, only, necessarily]
  before_a_value: [is, are, was, were, be, of, returns, returned, equals, gives, yields, range, interval, list, array, to, between]
  joined: '\b(?:and|but|while)\b'
  question_word: '(?:how|what|which|who|why|when|where)\b'

replies:
  markup:
    list of sources: '^[^\w\n]*+(?:sources?|references?|citations?)\W*$(?:\n+[ ]*(?:[-*•]|\[?\d+[.)\]]) (?!.*(?-i: (?:@auxiliary|@past_verb) )).*)+'
  citations:
    in words: '\b(?:passage|doc(?:ument)?|source|context|excerpt)s? (?<cited>\d\d?)(?:(?:,? and| &|,)(?: passage)? (?<cited>\d\d?))*\b'
  facts:
    capital: '(?-i:(?<=(?:\b\p{Ll}++,?|^) ?\b)\p{Lu}\w++(?<!^\w++ ?))'
    amount: '\b(?!one\b)@numeral'
    clause: '\b(?:because|which|why|although|though|free|our(?! team|\w)|(?:that|since|as|and|but) (?:the|it|we|they|all))\b|[,;–—] ?(?:the|it|we|they|all)\b'
    thing on offer: |
      \b(?:the|your|an?)[ ](?=.*[.!?]$)(?<new>(?:(?!(?:of|for|to|in|on|at|and|or|if|that|with|you|is|more|most|few|other)\b)\w++\b[ ]?){2,3}+)
      (?<!\b(?:detail|question|information|explanation|summary|example|process|step|help|answer|overview|guide|list|breakdown|comparison|version|day|time|look|topic|option|situation|case|need|issue|problem|concern|instruction|way|point|part|section|team|article|passage|text|context|dish|meal|trip|one)(?:e?s)?[ ]?)
  fillers:                          # removed from each sentence, in this order; `rest` stays if it has a fact
    source in brackets: '[ ]?\([ ]?(?:(?:see|ref\w*|sources?|(?:as )?\w+ed in|from)\W*+)?(?:@source(?<=\d)|(?:step|page) \d+|[\w-]+\.\w{3,4}(?<!\(\S+))(?:[,;] (?:\w+\.? )?\d+)*\)'
    greeting: |
      ^(?:
        no (?:problem|worries)|hello|hi|hey|greetings|good (?:morning|afternoon|evening)|sure(?: thing)?|certainly|of course|okay|ok|alright|well
        |(?:thanks?(?: you)?|(?:my |our )?apologies|(?:i(?:'m| am) )?sorry|i apologi[sz]e)(?: (?:for|about|to hear) (?<rest>[^,.!]*+))?
        |(?:i(?:'d| would|'m| am| can)(?: be)? )?(?:happy|glad) to help|(?:(?:that(?:'s| is)|what) an? )?(?:great|good|excellent|interesting) question
      )(?: there)?(?:[,.!:]+| [-–—]) ?(?:i can help(?: you)?(?: with that)?[.!]|but )?
    farewell: |
      ^(?:please )?(?:
        (?:i )?hope (?:that|this|it)|let (?:me|us) know(?: if you (?:want|need))?|feel free to|(?:do not|don't) hesitate to|is there anything
        |would you like|do you (?:want|need|have any)|(?:shall|should|can|may) i(?=.*\?)|have a (?:nice|good|great)|you(?:'re| are) welcome
        |if you (?:have|need|want|would like|'d like) (?:any|more|further|to know)|good luck|enjoy(?=!)|that's it(?=[.!])|i am able to answer|provide (?:me with )?(?:more|additional|further)
      )\b(?<rest>.*)
    list of sources: '^(?:sources?|references?|citations?):(?!.*(?-i: (?:@auxiliary|@past_verb) )).*'
    rating: '^(?:my )?(?:certainty|confidence)(?: level| score)?(?::| is) (?:\w+ )?(?:high|medium|low|[\d.]+ ?(?:%|(?:/|out of) ?\d+)?)\W*$'
    question to the user: '^(?=.*\?\W*$)(?=.*\b(?:you|your|i|me|help|anything|questions?)\b)(?<rest>.*)'
    offer: '^(?:i(?: can|''d| could| would|''ll|''m happy to| am happy to)|happy to)\b(?=.*\b(?:if (?:you|that|it)|for you|should you)\b)(?<rest>.*)'
    connective: |
      ^(?:
        however|additionally|in addition|also|moreover|furthermore|therefore|thus|so|overall|finally|indeed|unfortunately
        |in (?:summary|short|conclusion|fact|other words)|to (?:sum up|summari[sz]e|answer (?:your|the) question)
        |for (?:example|instance)|specifically|notably|interestingly|actually|first(?:ly)?|second(?:ly)?|on the other hand
      ),[ ]|^(?:(?:for )?(?:step|method|option|question) \d\d?|@source(?<=\d)|note)[:.](?: |$)
    attribution: |
      (?:^this (?:\w+ )?@be |,?[ ]?\(?\b)(?:according to|based on|as per|(?<!(?:not|n't)(?: \w+ly)? )(?:as )?(?:stated|mentioned|described|noted|shown|indicated|outlined) in)
      [ ](?=the|this|your|my|given|provided|\w+ \d)@source(?! of)\)?(?:[,:](?= ))?|^(?:from|per|in) (?=th|your|\w+ \d)@source[,:]?(?! of)| (?:in|from) @source(?<=\d)
      |^(?:according to|based on|as per|per)(?: \[[\d, ]+\])*,[ ]
    lead-in: '^ ?(?:here|below)(?: is| are|''s)\b(?:[^:]*summary[^:]* \d+ words[^:]*|(?<rest>[^:]*+(?::$)?))(?::|$)|,? ?\b(?:follow these steps|for the following reasons|as follows)(?=:)'
    report: |
      (?:^[ ]?|(?<=: ))(?=the|this|both|some|\w+ \d)@source(?: also| further| \w+ly)?[ ](?:
        (?:provides?|gives?|offers?|contains?|includes?) (?:\w+[ -]){0,3}(?:information|instructions|steps|tips|details|overview|insights)\b(?<rest>.*)
        |(?:say|state|mention|indicate|note|show|confirm|explain|suggest|describe|discusse?|highlight|report|focus(?:es)? on)s?(?: that|[:,])?[ ](?!nothing|no\b)
      )|\bpassages? \d\d?(?: and \d)?\b(?![.,]\d| do)(?:(?: also| \w+ly)? (?-i:\p{Ll}{3,}s)(?: that)?\b(?! no))?
      |^(?:it|they) (?:only|just|merely) (?:gives?|mentions?|discuss(?:es)?|describes?|covers?|talks? about)\b(?<rest>.*)
    preamble: |
      ^\s*(?:
        (?:the |my )?(?:short |correct |final )?answer(?: to (?:your|the|this) question)?(?: is:?| would be|:)
        |it(?: is|'s)(?: also)? (?:worth (?:noting|mentioning)|important to (?:note|remember)) that|(?:please )?note that
        |i (?:think|believe)(?: that)?|i(?:'m| am)(?: \w+ly| quite| pretty)? (?:sure|confident|certain)(?: that|:)?|(?:that|it) would be
      )[ ]
    emphasis: '(?<=^(?:yes|no)),? (?:of course|absolutely|certainly|definitely|indeed|not at all|not yet)(?: not)?(?=[.!]?$)'
    echo: '(?<=^(?:yes|no)),? (?:it|he|she|they|there|you|we|i)(?: |'')(?:@be|@do|@have|@modal|s|re|cannot|won)?(?:n[''’]t|[''’]t| not)?(?=[.!]?$)'
    resumed label: '(?<=^(?:\w+ ){0,3}\w+): (?:these|they|this|it)(?= @auxiliary| \w+n''t)'
    cleft: '(?<=^th(?:at|is)) one\b(?= \w+s )|^(?:it|that)(?: is| was|''s) (?=(?-i:\p{Lu})\S*(?: (?-i:\p{Lu})\S*){0,3}$)'
  joints:
    - '; (?=(?:\S+ ){3})(?<=(?:\S+ ){4})'
    - ', (?:and|but|while|whereas) (?=(?:it|he|she|they) )'
    - '(?=[,;] )(?<=@declining.{0,150})(?:[,;] (?:but|though|although|however,?|yet|so)|;|(?<=^(?:while|although|though) [^,]*),) (?=(?:\S+ ){2})'
  abstentions:
    - |
      ^(?:i(?:'m| am) afraid |as an ai\b[^,]*, )?(?:i|we(?=.* (?:know|answer|find|determine|information)))(?:'m| am| are| was| really| simply)*[ ](?:
        (?:do|did) ?n[o']?t (?:know|have|see|find)|have no\b|not (?:sure|certain|aware)|(?:can ?not|can't|could ?n[o']t|(?:unable|not able) to) (?!(?:\w+ ){1,2}enough|believe|help but|deny|over)\w+
      )(?!.*, (?:but|(?:al)?though) (?:it|the|he|she|they)\b)|\bunable to (?:answer|determine)(?<=(?:^\W?|, )unable to \w+)
    - |
      \b(?:@source (?:
        (?:do|does) ?n[o']t (?:\w+ly )?(?:say|mention|specify|state|provide|contain|give|include|indicate|answer|tell|address|discuss|explain)
        |(?:says?|contains?|gives?|provides?|has|have|makes?) no(?:thing)?\b|is (?:silent|insufficient)
      )|(?:none|neither) of @source)(?!.*, (?:but|(?:al)?though) (?:it|the|he|she|they)\b)
    - '^there(?: is|''s) (?:no|not enough|insufficient) (?:\w+ )?(?:information|mention|context)'
    - '\b(?:is|are)(?: not|n''t) (?:\w+ly )?(?:mentioned|specified|stated|provided|given|covered) in @source|^(?:\w+ ){1,6}(?:is|are)(?: not|n''t) (?:\w+ly )?(?:mentioned|specified|stated)(?: in @source)?\.'
    - '^(?:\w+ ){0,3}(?:can(?:not|''t)|could not) be (?:determined|answered)\b|\banswer cannot be (?:given|provided)'
    - |
      ^(?:
        unknown|unanswerable|no (?:idea|answer|information)|n/a|(?:not enough|insufficient) (?:information|context)
        |not (?:sure|known|mentioned|specified|stated|found)|(?:it is|it's) (?:unclear|not clear)|don't know
      )(?: (?:in|from|to) .*| (?:found|available|given))?[.!]?$

  affirmation: {words: ['yes', yeah, yep, 'true', correct, 'that(?:''s| is) (?:right|correct|true)']}
  denial: {words: ['no', nope, 'false', not at all, 'that(?:''s| is) (?:wrong|incorrect|false|not true)']}

  phrases:
    - '^(?-i:(?:(?:(?:an?|the|and|or|of|in|on|at|to|by|for|from|with) )*\W?[\p{Lu}\d]\S* ?)++)(?<!\.\W*)$' # a title or a name
    - '^(?:because|due to|by \w+ing|in order to|so that|(?:after|before)(?! \w+ing )|when)\b[^,]*$'
  light:
    - {pos: [DET, CCONJ], unless: {word: ['no', neither, nor, or, every, all]}}
    - {lemma: [be, do, have]}
    - {word: [in, 'on', at, by, of, to, for, there, many, much, "'s", because, called, named, located]}
  idle:
    - {pos: [PRON, ADP, AUX, PART, SCONJ, INTJ], unless: {word: [not, "n't", nothing, none, nobody, no one, without]}}
    - lemma: [following, follow, step, method, way, option, tip, answer, question, summary, overview, conclusion, note, example,
        information, detail, instruction, guide, difference, point, aspect, factor, passage, article, text, context, key, main,
        several, various, different, general, specific, additional, brief, important, include, involve, mention, describe, provide,
        ensure, such, also, well, then, next, first, finally, additionally, overall, however, generally, typically, simply,
        summarize, summarise, suggest, state, emphasize, highlight, clarify, refer, compare, appear, accord, base, depend, consider,
        process, role, case, multiple, numerous, above, once, again, alternatively, primarily, specifically, particularly]
  asking: [{tag: [WDT, WP, WP$, WRB]}]
  must_name: [year, date, number, percentage, money, age, duration, amount, length, distance, speed,
    temperature, nationality, person, city]
  pronouns:
    plain: {words: {word: [it, he, she, him, they, them]}}
    possessive: {words: {word: [its, his, her], tag: PRP$}, say: "{}'s"}
  empty_pronouns:
    - 'it(?:''s| is| was| can be| may be| has been) (?:\w+ly |also |not )*\w+ (?:to|that|whether|why|if)\b'
    - 'it(?:''s| is| was) (?:only )?the (?:\w+ ){1,3}(?:that|who)\b'
    - 'it (?:seems|appears|takes|took|depends|turns out|rains?|rained)\b'

passages:
  denying: '(?<=^|[.!?] )(?:[^.!?]*\b(?:not|never|cannot|avoid|prohibited|forbidden|banned|excluded)|[^.!?]*n''t)\b(?! (?:only|limited|forget|sure))(?: (?!do |any |the following|these)\w+){0,5}(?=(?: do)?(?: any of)?(?: the following| these)?(?: \w+)?:$)'
  naming: '(?:^|[ _])(?:name|title|product|item|plan|model|order|id)$'
  unit: '\(?(?:in )?(?<before>[$€£¥])(?:,? (?:in )?(?<after>thousand|[mb]illion)s?)?\)?|\(?\bin (?<after>thousand|[mb]illion)s\)?|\((?:in )?(?<after>[^()]+)\)$|(?<after>%)'
  cells:                            # tables, `key: value` lines and JSON as statements; the first that fits counts
    sentence: {row: '.', value: &sentence '^\S+ \S+ .*[.!?]$', say: '{row}: {value}'}
    speaker: {row: '^$', value: '\b(?:i|my|me)\b', say: '{column}: {value}'}
    lone sentence: {value: *sentence, say: '{value}'}
    no header: {column: '^$', say: '{row}: {value}.'}
    empty: {value: '^(?:null|n/a|[-–—])$', say: ''}
    not so: {row: '.', column: &quality '(?:able|ible|ed|active|open)$', value: &no '^(?:false|no|none|[✗✘❌✕×])$', holds: false, say: '{row} is not {column}.'}
    so: {row: '.', column: *quality, value: &yes '^(?:true|yes|[✓✔✅☑])$', holds: true, say: '{row} is {column}.'}
    lacks: {row: '.', value: *no, holds: false, say: '{row} does not have {column}.'}
    has: {row: '.', value: *yes, holds: true, say: '{row} has {column}.'}
    absent: {value: *no, holds: false, say: 'There is no {column}.'}
    present: {value: *yes, holds: true, say: 'There is {column}.'}
    state: {row: '.', column: '^(?:status|state)$', value: '(?:ed|ing|open|active|due|paid|sent)$', say: 'The {corner} {row} is {value}. The {column} of {row} is {value}.'}
    dated column: {column: &period '^(?:q\d |fy ?|@month )?(?:19|20)\d\d$|^(?:q\d|@month)$', say: '{row} was {value} in {column}.'}
    dated row: {row: *period, say: '{column} was {value} in {row}.'}
    cell: {row: '.', say: 'The {group} {column} of {row} is {value}.'}
    field: {say: 'The {group} {column} is {value}.'}
  abbreviations: ['\p{Lu}\p{Ll}?', '(?:\p{L}\.)+\p{L}', Mrs, Prof, Gen, Gov, Sen, Rev, Col, Capt, Inc, Ltd, Corp,
    Fig, Vol, vol, v, vs, ca, c, approx, al, pp, 'Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec']
