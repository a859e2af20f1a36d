# yaml-language-server: $schema=../../rules.schema.json
#
# Nouns that say what a verb says. Under `likewise`, each verb has its nouns, in dictionary form.
inferences:
  - id: agent-noun
    if: X is the inventor of Y
    then: X invented Y
    both_ways: true
    endings: [er, or, ist, ant, ent]
    likewise:
      invent: inventor
      write: [author, writer, co-author, coauthor, playwright, novelist, poet, screenwriter, songwriter, lyricist]
      found: [founder, co-founder, cofounder]
      design: [designer, architect]
      win: [winner, victor, champion, laureate, recipient]
      kill: [killer, murderer, assassin, slayer]
      murder: [murderer, assassin]
      assassinate: assassin
      steal: thief
      receive: [recipient, receiver]
      own: [owner, proprietor]
      buy: [buyer, purchaser, acquirer]
      sell: [seller, vendor]
      make: [maker, manufacturer, producer]
      lead: [leader, head, chief]
      rule: [ruler, king, queen, emperor, empress, monarch, sultan, pharaoh, tsar]
      teach: [teacher, tutor, mentor]
      sculpt: sculptor
      compose: composer
      succeed: [successor, heir]
      precede: predecessor
      chair: [chair, chairman, chairwoman]
      host: [host, presenter]
      coach: coach
      captain: captain
      pilot: pilot
      judge: judge
      guard: guard
      witness: witness
      sponsor: sponsor
      criticise: critic
      oppose: opponent
      sign: signatory
      give: donor
      rescue: [rescuer, saviour]
      voice: voice
      cause: [cause, source]
      cure: [cure, remedy]
      treat: treatment
      replace: replacement
      symbolise: symbol
      represent: [representative, symbol]
      measure: measure
    examples:
      - {text: 'Biro, the inventor of the ballpoint, lived in Argentina.', proves: Biro invented the ballpoint.}
      - {text: Hillary conquered Everest., proves: Hillary was the conqueror of Everest.}
      - {text: Salieri was not the composer of the mass., not_proves: Salieri composed the mass.}

  - id: work-by
    if: ['Y is a painting by X', "Y is X's painting"]
    then: X painted Y
    likewise:
      paint: [painting, portrait, fresco, mural, canvas, landscape, watercolour, picture, masterpiece]
      write: [novel, book, play, poem, story, essay, novella, memoir, biography, tragedy, comedy, treatise, article,
        paper, report, letter, song, opera, work, drama, epic, sonnet, tale, bestseller, autobiography]
      compose: [opera, symphony, concerto, sonata, ballet, composition, song, suite, oratorio, anthem, mass, piece]
      direct: [film, movie, documentary, thriller]
      sculpt: [sculpture, statue, bust]
      carve: [carving, statue, sculpture]
      draw: [drawing, sketch, cartoon]
      design: [design, building]
      sing: [song, single, hit, ballad]
      record: [album, recording, song, single]
      photograph: photograph
      make: [film, movie, product, sculpture, statue, work, game]
    examples:
      - {text: 'Emma, a novel by Austen, was admired by Scott.', proves: Austen wrote Emma., not_proves: Scott wrote Emma.}
      - {text: Verdi's opera Aida opened in Cairo., proves: Verdi composed Aida.}

  - id: work-of
    if: "X's Y"
    then: X (wrote|painted|composed|directed|sculpted) Y
    examples: {text: Goethe's Faust was staged in Weimar., proves: Goethe wrote Faust.}

  - id: deed-by-and-of
    if: ["X's discovery of Y", the discovery of Y by X, "Y is X's discovery"]
    then: X discovered Y
    endings: &deeds [ion, ment, al, ance, ence, ure, ing, ery, age]
    likewise: &done-to
      discover: discovery
      buy: [purchase, acquisition, takeover, buyout]
      sell: sale
      kill: [killing, murder, assassination, execution]
      murder: [murder, assassination]
      conquer: conquest
      defeat: defeat
      destroy: [destruction, demolition]
      build: [construction, building, erection]
      found: [foundation, founding, establishment]
      capture: [capture, seizure]
      arrest: arrest
      release: [release, publication]
      launch: launch
      steal: theft
      lose: loss
      choose: [choice, selection]
      use: use
      study: study
      rescue: rescue
      attack: attack
      besiege: siege
      crown: coronation
      bury: burial
      prove: proof
      climb: [ascent, climb]
      design: design
      repair: repair
      ban: [ban, prohibition]
      overthrow: overthrow
      sign: [signing, signature]
      open: [opening, inauguration]
      close: [closure, closing]
      give: [gift, donation]
      lend: loan
      analyse: analysis
      try: trial
      receive: receipt
      criticise: criticism
      export: export
      import: import
      win: win
    examples:
      - {text: Herschel's discovery of Uranus in 1781 pleased the king., proves: Herschel discovered Uranus in 1781.}
      - {text: The purchase of Pixar by Disney was quick., proves: Disney bought Pixar., not_proves: Pixar bought Disney.}

  - id: deed-took-place
    if: [the discovery of Y (happened|came) in Z, the discovery of Y took place in Z]
    then: Y was discovered in Z
    endings: *deeds
    likewise: *done-to
    examples: {text: The opening of the canal occurred in 1869., proves: The canal was opened in 1869.}

  - id: deed-undergone
    if: Y (underwent|suffered) a renovation
    then: Y was renovated
    endings: *deeds
    likewise: {renovate: renovation, repair: repair, defeat: defeat, attack: attack, overhaul: overhaul, refit: refit}
    examples: {text: The hall underwent restoration in 1872., proves: The hall was restored in 1872.}

  - id: deed-of
    if: the discovery of Y
    then: Y was discovered
    endings: *deeds
    likewise: *done-to
    examples: {text: The completion of the dam in 1936 ended the floods., proves: The dam was completed in 1936.}

  - id: event-of
    if: the death of X
    then: X died
    endings: *deeds
    likewise: &events
      die: [death, demise, assassination, murder, execution, suicide]
      arrive: arrival
      leave: departure
      fall: [fall, decline, drop]
      rise: [rise, increase, growth]
      collapse: collapse
      begin: [beginning, start, outbreak, onset]
      end: [end, close]
      return: return
      retreat: retreat
      surrender: surrender
      escape: escape
      flee: flight
      fly: flight
      crash: crash
      sink: sinking
      win: [victory, win, triumph]
      lose: [defeat, loss]
      marry: [marriage, wedding]
      divorce: divorce
      move: move
      visit: [visit, trip]
      travel: [journey, trip, voyage, travel]
      reign: reign
      speak: speech
      premiere: premiere
      debut: debut
      revolt: [revolt, uprising]
      merge: merger
      explode: explosion
      fail: failure
      succeed: success
      stay: stay
      work: work
    examples:
      - {text: Keats's death in 1821 came after his voyage in 1820., proves: Keats died in 1821., not_proves: Keats died in 1820.}
      - {text: The eruption of Tambora in 1815 cooled the world., proves: Tambora erupted in 1815.}

  - id: event-happened
    if: [the death of X (happened|came) in Z, the death of X took place in Z]
    then: X died in Z
    endings: *deeds
    likewise: *events
    examples: {text: The collapse of the bank took place in 1995., proves: The bank collapsed in 1995.}

  - id: birth-of
    if: 'birth -of-> X'
    then: X was born
    examples: {text: Darwin's birth in 1809 went unnoticed., proves: Darwin was born in 1809.}

  - id: event-took-place
    if: [X happened in Y, X took place in Y, X was held in Y, X dates from Y, X dates to Y]
    then: X was in Y
    both_ways: true
    examples: {text: The festival took place in Leeds., proves: The festival was held in Leeds.}

  - id: event-came
    if: X came in Y
    then: X was in Y
    examples: {text: The verdict came in 1995., proves: The verdict was in 1995.}

  - id: light-verb
    if: X (made|gave|paid|launched|conducted) a visit to Y
    then: X visited Y
    likewise:
      visit: [visit, trip]
      pay: payment
      help: [help, assistance, aid]
      support: support
      advise: advice
    examples: {text: Nixon paid a visit to China., proves: Nixon visited China.}

  - id: attack-on
    if: ["X's attack on Y", an attack on Y by X, X (launched|made|led) an attack on Y]
    then: X attacked Y
    likewise:
      attack: [attack, assault, raid]
      ban: [ban, embargo]
      influence: [influence, effect, impact]
      tax: tax
    examples: {text: Japan's attack on Pearl Harbor began the war., proves: Japan attacked Pearl Harbor.}

  - id: responsible-for
    if: [X is responsible for the discovery of Y, X (carried|oversaw|did) the discovery of Y, X is credited with the discovery of Y]
    then: X discovered Y
    endings: *deeds
    likewise: {discover: discovery, design: design, build: construction, kill: [murder, killing]}
    examples: {text: Utzon was responsible for the design of the opera house., proves: Utzon designed the opera house.}
