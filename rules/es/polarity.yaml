# yaml-language-server: $schema=../rules.schema.json
#
# What a Spanish text denies or only entertains. ud/proof/polarity.yaml says how each class acts.

terms:
  obliged: [debe, deben, debo, tiene que, tienen que, tengo que, hay que, obligatorio, obligatoria]
  permitted: [puede, pueden, puedo, opcional, permitido, se permite]
  conditional: [si, cuando, salvo, siempre que, a menos que, solo, sólo]
  only_if: [solo si, sólo si, siempre que, a menos que, salvo que, a condición de]
  negation: ['no', nunca, jamás, tampoco, nadie, nada, ningún, ninguno, ninguna]
  idle_word: [también, ya, aún, todavía, entonces, luego, muy, incluso, así, solo, sólo, realmente, actualmente,
    finalmente, normalmente, generalmente, principalmente, aproximadamente, exactamente, oficialmente,
    está, están, estaba, estaban, estuvo, estuvieron]      # "estar" is read as a copula

classes:
  limiting: {word: [solo, sólo, solamente, únicamente, hasta, obstante]}
  neither: {word: [ni]}
  rather: {word: [sino]}
  falsely: {word: [falsamente, erróneamente, equivocadamente, injustamente, incorrectamente]}
  nearly: {word: [casi]}
  hedging: {word: [supuestamente, presuntamente, posiblemente, quizá, quizás, acaso, aparentemente, hipotéticamente]}
  hearsay: {lemma: [leyenda, mito, rumor, habladuría, bulo]}
  unreal: {lemma: [supuesto, presunto, posible, previsto, planeado, proyectado, fallido, frustrado, hipotético]}
  supposing_that: {word: [si]}
  lacking: {word: [sin]}
  excepting: {word: [excepto, salvo]}
  may: {lemma: [deber, ir]}
  failing: {lemma: [rehusar, fracasar, olvidar, omitir, renunciar, desistir, incapaz, abstener]}
  preventing: {lemma: [impedir, evitar, prohibir, fingir, desmentir]}
  untrue: {lemma: [falso, mentira, imposible, mito, erróneo]}
  managing: {lemma: [lograr, conseguir, llegar, atrever, alcanzar, capaz, cierto, verdad]}
  knowing: {lemma: [saber, lamentar, recordar, descubrir, revelar, admitir, reconocer, confesar]}
  intending:
    lemma: [intentar, tratar, procurar, pretender, planear, planificar, proyectar, prever, querer, desear, esperar,
      prometer, proponer, ofrecer, amenazar, pensar, soñar, aspirar, decidir, acordar, pedir, ordenar, exigir,
      recomendar, dispuesto, buscar]
  supposing:
    lemma: [creer, sospechar, suponer, imaginar, dudar, temer, alegar, rumorear, especular, predecir, acusar, negar,
      posible, probable, improbable, dudoso]
  mere_idea: {lemma: [plan, intento, intención, propuesta, promesa, proyecto, deseo, rumor, idea, posibilidad, amenaza]}
  changing: {lemma: [adjunto, interino, falso, futuro, suplente, honorario, ficticio, vice]}
  lapsed: {lemma: [ex]}
  later_rank: {regex: '(?:segund|tercer|cuart|quint|sext|séptim|octav|noven|décim)[oa]?'}
  office: {regex: '(?:president|alcalde|ministr|director|jef|entrenador|gobernador|rey|rein|líder|secretari|capit[aá]n|dueñ|propietari|capital|sede)\w{0,2}'}

checks:
  - id: one-of-the-most
    when: {question: '\b(?:el|la) (?:\w+ )?(?:más|mayor|mejor)\b', sentence: '\b(?:es|fue|era) un[oa] de l[oa]s (?:\w+ )?(?:más|mayores|mejores)\b'}
    unless: [{question: '\bun[oa] de\b'}]
    then: learn
    finding: unsupported
    say: 'the text says only "{words}"'
    examples:
      - {question: '¿Cuál es el río más largo?', answer: el Tajo, text: El Tajo es uno de los ríos más largos., label: REJECTED}
  - id: date-for-amount
    examples: {question: '¿Cuánto costó la casa?', answer: marzo de 1990, text: La casa costó mucho en marzo de 1990., label: REJECTED}
  - id: proved-of-another
    examples: {question: '¿Quién vendió la casa?', answer: Luis, text: Ana vendió la casa y Luis compró un coche., label: REJECTED}
  - id: short-and-outdone
    examples: {question: '¿Quién pintó el techo de la sala?', answer: Luis, text: 'Ana pintó el techo, y Luis barrió.', label: REJECTED}

polarity:
  marks:
    # The tagger takes some past tenses for these.
    future: {words: [{morphology: Tense=Fut, unless: &past {regex: '.*(?:ó|ron)'}}]}
    conditional mood: {words: [{morphology: Mood=Cnd, unless: *past}]}
    if it had: {words: {regex: 'hubie(?:ra|se)n?'}, path: '<aux', makes: entertained}
    may have: {words: {lemma: poder, relation: aux}, when: 'next[haber]', path: '<aux', makes: entertained}
  governors:
    refusing: {words: {lemma: negar}, when: '>expl:pv|iobj|expl:pass', path: '>xcomp', asserted: denied, denied: unsure}
    on the verge: {enabled: false, path: '>advcl|xcomp|acl', when: ['self[a]', 'next[punto]'], asserted: denied}   # the next does it
    at the point: {words: {word: punto}, path: ['>advcl|xcomp|acl', 'next[de] <mark'], when: 'previous[a]', asserted: denied}
    hearsay: {words: {lemma: [decir, contar]}, when: 'previous[se]', path: '>ccomp|csubj', asserted: entertained}
    dying first: {words: {lemma: [morir, fallecer]}, path: ['>advcl >mark|advmod[antes] <*', '>advmod[antes] >advcl|acl'], asserted: denied}
    failing: {unless: 'self[olvidar] >ccomp'}
    supposing: {unless: 'self[negar] >xcomp'}
