# yaml-language-server: $schema=../rules.schema.json
#
# English words for the cases that a value holds for, and for what replaces what.

terms:
  changed: '\b(?:mov|chang|rais|increas|reduc|lower|switch|reschedul|postpon|delay|extend|shorten|updat|correct|revis|upgrad|push|slipp|dropp)ed\b|\b(?:rose|risen|fell|fallen|cut|(?:gone|went|put|brought) (?:up|down|back|forward)|(?:will|to) (?:rise|fall|move|change|raise)|is (?:ris|mov|chang)ing|(?:rise|move|change)s)\b'
  near: '(?: [^ ,;…]++){0,3} ?'

semantic:
  cases:
    lead: 0.4                       # an adjective is enough, even by a synonym
    kinds:
      weekend: [saturday, sunday]
      weekday: &working [monday, tuesday, wednesday, thursday, friday]
      working day: *working
      business day: *working
      daily: &all [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      every day: *all
      minor: under 18
      child: under 18
      adult: at least 18
      senior: at least 65
    exceptions: [except, excluding, but, apart, other, save, bar]
    otherwise: [otherwise, other times, other days, other hours, everyone else, all others, the rest of the week, the rest of the year]
    old:
      - '(?:@changed)@near\bfrom(?: \w+)? …|@changed.* to [^;]*\bfrom …|… ?(?:-+>|→|=>)'
      - '\b(?:instead of|rather than|no longer|originally|previously|formerly|initially|used to|ignore|not)@near…(?! (?:or|and|but) )'
      - '\b(?:was|were|been) (?:due|meant|planned|booked|scheduled|set|going|supposed)\b@near…|\b(?:advertised|shown|printed|listed|announced|proposed|estimated|expected)\b@near@near…'
      - '\b(?:was|were)@near… (?:until|till|up to|before)\b'
      - '…@near\b(?:cancelled|canceled|called off|no longer|was (?:a |my )?(?:mistake|typo|error|wrong))\b'
    new:
      - '@changed(?: [^ ,;…]++){0,6} (?:to|until|till)(?: the| a)?(?: (?!@preposition)\p{L}+)? …|(?:-+>|→|=>) ?…|\b(?:(?:is|are|will|it''s)(?: be)? (?:now|actually)|(?<=[,(] ?)now|instead(?! of))\b@near…|…@near\binstead\b(?! of)'
      - '\b(?:meant(?! to| for)|make (?:that|it)|scratch that|sorry,? (?:it''s|that''s|that should be)|now (?:costs?|opens?|closes?|starts?|leaves?|pays?))\b@near…|^since [^…]*\bha(?:s|ve) been@near…'
      - '^(?:\w+: )?\W*(?:update|edit|correction|erratum|change of plan|actually|oops)\b[^…]*…|\b(?:(?:new|revised|correct(?:ed)?) \w+ (?:is|will be|of)|should (?:read|say|have been))\b@near…'
    asks_old: '\b(?:original(?:ly)?|previous(?:ly)?|former(?:ly)?|initial(?:ly)?|old(?<!\d[ -]\w+[ -]old)(?<!how old)|used to|at first|estimated?|expected)\b|\bbefore(?: th\w+ \w+)?\W*$'

values:
  dates:
    weekdays: {monday: 1, tuesday: 2, wednesday: 3, thursday: 4, friday: 5, saturday: 6, sunday: 7, mondays: 1, tuesdays: 2, wednesdays: 3,
      thursdays: 4, fridays: 5, saturdays: 6, sundays: 7, mon: 1, tue: 2, tues: 2, wed: 3, thu: 4, thurs: 4, fri: 5, sat: 6, sun: 7}
