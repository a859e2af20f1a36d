# yaml-language-server: $schema=../rules.schema.json
#
# Romanian words for the grammar of ud: what carries no content, what denies or hedges, and what follows.

terms:
  obliged: [trebuie, obligatoriu, obligatorie]
  permitted: [poate, pot, puteți, opțional, permis]
  conditional: [dacă, când, cu condiția, doar, numai]
  only_if: [doar dacă, numai dacă, cu condiția]
  negation: [nu, n-, nici, niciodată, niciun, nicio, nimeni, nimic]
  idle_word: [și, deja, încă, atunci, apoi, foarte, chiar, tot, doar, aproximativ, de obicei]

classes:
  changing: {lemma: [adjunct, interimar, fals, viitor, onorific]}
  lapsed: {lemma: [fost, ex]}
  limiting: {word: [doar, numai, decât, până]}
  nearly: {word: [aproape]}
  hedging: {word: [poate, probabil, posibil, chipurile, pasămite]}
  hearsay: {lemma: [legendă, zvon, mit]}
  unreal: {lemma: [presupus, pretins, posibil, planificat]}
  supposing_that: {word: [dacă]}
  lacking: {word: [fără]}
  excepting: {word: [exceptând]}
  may: {word: [ar, va, vor]}
  failing: {lemma: [refuza, eșua, uita, evita, renunța, omite]}
  preventing: {lemma: [împiedica, interzice, opri]}
  untrue: {lemma: [fals, neadevărat, imposibil, minciună]}
  managing: {lemma: [reuși, izbuti, îndrăzni, apuca]}
  knowing: {lemma: [ști, regreta, recunoaște, afla]}
  intending: {lemma: [încerca, vrea, dori, spera, plănui, intenționa, promite, propune, urma, amenința, putea, cere]}
  supposing: {lemma: [pretinde, crede, bănui, presupune, zvoni, nega, posibil, acuza, suspecta]}
  mere_idea: {lemma: [plan, încercare, intenție, propunere, zvon]}

semantic:
  importance:
    empty:
      words:
        - lemma: [fi, avea, face, putea, trebui, tip, fel, mod, nume, numi, denumire, termen, alt, mai, aproximativ]
        - regex: '(?i)@question_word|@negation'
    # The tagger takes many a subjunctive for an auxiliary.
    verbs: {words: [{pos: VERB}, {pos: AUX, relation: [ROOT, ccomp, xcomp, advcl, acl, conj, csubj]}]}
  special:
    loose_end: {pos: [ADP, CCONJ, SCONJ]}
  matching: {normalise: [plain_a], synonym: 0.8}

filters:                            # so that "Brasov" matches "Brașov"
  plain_a: {rules: {match: '[ăâ]', to: a}, then: [plain_i, plain_s, plain_t]}
  plain_i: {rules: {match: î, to: i}}
  plain_s: {rules: {match: ș, to: s}}
  plain_t: {rules: {match: ț, to: t}}

proof:
  repairs:
    year taken for a count: {words: {relation: nummod}, path: '<nummod/verb', when: '>case', relation: obl}
  labels:
    alike: [[modifier, manner, qualifier, restriction, former, number], [în, la, pe, circumstance], [of, de, al, din]]
  words:
    single: [{lemma: [naște, muri, capitală, fonda, înființa, inventa, descoperi, scrie, picta, compune]}]

inferences:
  - id: agent-noun
    if: X este autorul lui Y
    then: X a scris Y
    both_ways: true
    likewise: {scrie: autor, fonda: fondator, inventa: inventator, descoperi: descoperitor, câștiga: câștigător,
      compune: compozitor, conduce: conducător}
    examples: {text: Preda este autorul romanului., proves: Preda a scris romanul.}
  - id: violent-death
    if: X a fost (ucis|asasinat|executat|omorât)
    then: X a murit
    examples: {text: Mihai a fost ucis la Turda., proves: Mihai a murit la Turda.}

words:
  related: [[muri, moarte, deces, deceda], [naște, naștere], [fonda, înființa, întemeia, crea], [scrie, autor],
    [începe, început, debuta], [termina, încheia, sfârși, finaliza], [folosi, utiliza], [construi, ridica, clădi],
    [câștiga, învinge, victorie], [spune, afirma, declara, susține], [cauza, provoca, determina], [țară, stat],
    [obține, primi, dobândi], [afla, situa, găsi], [conduce, conducător, lider], [cumpăra, achiziționa]]
  opposite: [[înainte, după], [prim, ultim], [mare, mic], [câștiga, pierde], [cumpăra, vinde], [crește, scădea],
    [permite, interzice], [accepta, respinge], [naște, muri], [nord, sud], [est, vest], [cu, fără]]
