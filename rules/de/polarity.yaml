# yaml-language-server: $schema=../rules.schema.json
#
# What a German text denies or only entertains. The classes are those of ud/proof/polarity.yaml,
# and the paths are TIGER's, where a verb hangs under its auxiliary (oc).

terms:
  obliged: [muss, müssen, musst, verpflichtet, pflicht, vorgeschrieben]
  permitted: [darf, dürfen, darfst, kann, können, erlaubt, freiwillig]
  conditional: [wenn, falls, sofern, solange, es sei denn, nur, außer]
  only_if: [nur wenn, 'nur, wenn', nur dann, sofern, es sei denn, vorausgesetzt]
  negation: [nicht, nie, niemals, niemand, nichts, keineswegs, kein, keine, keinen, keinem, keiner, keines]
  idle_word: [auch, schon, bereits, noch, dann, sehr, sogar, so, nur, erst, doch, jedoch, aber, etwa, rund, ungefähr,
    genau, heute, derzeit, schließlich, normalerweise, meist, offiziell, tatsächlich]

classes:
  infinitive: {tag: [VVINF, VAINF]}
  limiting: {word: [nur, bloß, allein, bis]}
  neither: {word: [weder]}
  rather: {word: [sondern]}
  falsely: {word: [fälschlich, fälschlicherweise, irrtümlich, irrtümlicherweise]}
  nearly: {word: [fast, beinahe, beinah]}
  hedging: {word: [angeblich, vielleicht, möglicherweise, womöglich, vermeintlich, mutmaßlich, eventuell, vergeblich]}
  hearsay: {lemma: [sage, legende, gerücht, mythos]}
  unreal: {lemma: [angeblich, mutmaßlich, vermeintlich, möglich, geplant, versucht, gescheitert]}
  supposing_that: {word: [falls, ob, sofern]}
  lacking: {word: [ohne, anstatt, statt]}
  excepting: {word: [außer, statt, anstelle]}
  may: [{lemma: [wollen, sollen, mögen]}, {word: [könnte, könnten, dürfte, würde, würden, hätte, hätten, wäre, wären]}]
  failing: {lemma: [weigern, versäumen, vergessen, unterlassen, ablehnen, verzichten, misslingen, scheitern, unfähig]}
  preventing: {lemma: [verhindern, hindern, verbieten, vermeiden, untersagen, vorgeben]}
  untrue: {lemma: [falsch, unwahr, unmöglich, irrtum, lüge]}
  managing: {lemma: [gelingen, schaffen, wagen, stimmen]}
  knowing: {lemma: [wissen, bedauern, bereuen, erfahren, zugeben, gestehen, bemerken]}
  intending:
    lemma: [versuchen, planen, beabsichtigen, vorhaben, hoffen, wünschen, versprechen, anbieten, drohen, erwägen,
      vorschlagen, beschließen, bitten, fordern, befehlen, empfehlen, bemühen, träumen, ankündigen]
  supposing:
    lemma: [behaupten, glauben, vermuten, annehmen, bezweifeln, befürchten, bestreiten, leugnen, verdächtigen,
      beschuldigen, vorwerfen, möglich, unklar, fraglich]
  mere_idea: {lemma: [plan, versuch, absicht, vorschlag, versprechen, gerücht, behauptung, hoffnung, idee, verdacht]}
  changing: {lemma: [stellvertretend, künftig, zukünftig, falsch, gefälscht, kommissarisch, fiktiv]}
  lapsed: {regex: '(?:ehemalig|früher|einstig|vormalig)e[mnrs]?'}
  later_rank: {regex: '(?:zweit|dritt|viert|fünft|sechst)e[mnrs]?'}

checks:
  - id: one-of-the-most
    when: {question: '\b(?:der|die|das) \w+[sß]te\b', sentence: '\b(?:ist|war) eine?[rs]? der \w+[sß]ten\b'}
    unless: [{question: '\beine?[rs]? der\b'}]
    then: learn
    finding: unsupported
    say: 'the text says only "{words}"'
    examples:
      - {question: 'Was ist der längste Fluss?', answer: der Main, text: Der Main ist einer der längsten Flüsse., label: REJECTED}

polarity:
  marks:
    negation:
      words: [{tag: [PTKNEG, ADV]}]
      path: ['<ng|mo/verb', '<ng/adjective_phrase']
      unless: 'next/limiting'
    negative subject:
      words: [{tag: [PIAT, PIS]}]
      path: ['<nk <sb|oa|pd', '<sb|oa']
      unless: []
    excluded phrase: {words: [{tag: [PTKNEG, PIAT]}], path: ['<ng/nominal', '<nk <cj >cj', '<ng/preposition >nk'], unless: 'next/limiting'}
    neither: {words: [{tag: KON}], path: ['<cd <sb|oa', '<cd/verb']}
    rather: {words: [{tag: KON}], path: ['>cj/non_verb', '>cj/preposition >nk']}
    future: {words: [{lemma: werden, morphology: Tense=Pres}], path: '>oc/infinitive'}
    exception: {words: [{tag: APPR}], path: '>nk'}
    without: {words: [{tag: KOUI}], path: '<cp'}
    near miss: {words: {relation: mo}, path: '<mo/verb', unless: 'next/nominal'}
    condition: {words: {relation: cp}, path: '<cp'}
    hedge: {words: {relation: mo}, path: '<mo'}
    hearsay: {when: [self/hearsay, '<nk/preposition'], path: '<nk <mo'}
    unreal thing: {words: {relation: nk}, path: ['<nk', '<nk <pd']}
  governors:
    falsely said: {path: '<mo >oc'}
    possibility: {words: {pos: [VERB, AUX]}, when: self/may, path: '>oc|pd', asserted: entertained, denied: entertained}
    hearsay: {words: {lemma: heißen}, when: '>sb|ep[es]', path: '>oc', asserted: entertained}
    too late: {words: {word: [bevor, ehe]}, path: '<cp[können] >oc', asserted: denied}
    untrue: {path: ['<pd >sb|oc/verb', '<pd >sb|ep >re']}
    failing: {path: &clause ['>oc', '>oa|sb|op|ep >re', '>sb/verb']}
    preventing: {path: *clause}
    managing: {path: *clause}
    knowing: {path: *clause}
    intending: {path: *clause}
    supposing: {path: ['>oc', '>oa|op >re', '<pd >sb|oc/verb', '<pd >sb|ep >re']}
    mere idea: {path: '>oc'}
    auxiliary: {words: {tag: [VAFIN, VAINF, VAPP, VMFIN, VMINF]}, path: '>oc|pd', asserted: asserted, denied: denied}
    reporting: {path: '>oc'}
  transparent: [cj, cd]
