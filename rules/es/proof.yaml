# yaml-language-server: $schema=../rules.schema.json
#
# What the proof of ud needs to know of Spanish and of its parser.

classes:
  number: {regex: '\d+'}
  superlative: {lemma: [mayor, menor, mejor, peor]}
  giving: {lemma: [dar, vender, prestar, regalar, enviar, entregar, ceder, donar, otorgar, conceder, pagar, alquilar,
    dejar, legar, enseñar, comprar, ofrecer, dedicar]}

proof:
  # The parser calls most phrases objects, and marks no passive.
  repairs:
    agent: {words: {relation: [obj, obl]}, path: '<obj|obl/participle', when: '>case[por]', relation: 'obl:agent'}
    recipient: {words: {relation: obj}, path: '<obj/giving', when: '>case[a]', relation: obl}
    phrase taken for an object: {words: {relation: obj}, path: '<obj', when: '>case', unless: '>case[a]', relation: obl}
    passive subject: {words: {relation: nsubj}, path: '<nsubj/participle', when: '<nsubj >aux[ser]', relation: 'nsubj:pass'}
    subject with se: {words: {relation: nsubj}, path: '<nsubj', when: '<nsubj >expl:pass', relation: 'nsubj:pass'}
    passive auxiliary: {words: {relation: aux, lemma: ser}, path: '<aux/participle', relation: 'aux:pass'}
    subject after its verb:
      words: {relation: obj}
      path: '<obj'
      when: ['previous previous/verb', '>det[el]', 'next <det <obj']
      unless: ['<obj >nsubj', '>case']
      relation: nsubj
    subject of a second copula:     # … de Perú y Quito es la capital …
      words: {relation: conj, pos: PROPN}
      path: 'next <cop'
      when: ['previous[y]', 'next <cop >nsubj >cop']
      relation: nsubj
    first clause taken for a subject:
      words: {relation: nsubj}
      path: '<nsubj'
      when: ['>cop', '>nsubj', '<nsubj >cop previous previous[y]']
      relation: parataxis
    name taken for a part of its verb: {words: {relation: flat, pos: PROPN}, path: '<flat/verb', relation: obj}

  gaps:
    subject and object:             # Ana toca el violín y Luis, el piano.
      words: {pos: PROPN, relation: conj}
      path: ['<conj/verb', '<conj <obj']
      when: 'next[,]'
      parts: {nsubj: self, obj: '>appos'}
    subject and phrase:             # Ana ganó en 1990 y Luis en 1994.
      words: {pos: PROPN, relation: conj}
      path: ['<conj/verb', '<conj/number <obl']
      parts: {nsubj: self, obl: '>nmod'}

  constructions:
    former holder: {role: former, words: {pos: NOUN}, when: self/office, path: '>amod[antiguo|anterior]'}
    rank in two words: {role: qualifier, path: '>amod/later_rank', when: '>amod >advmod[más|menos]'}
    narrowed long superlative: {role: restriction, path: '>amod next[más|menos] previous', when: '>det[el]'}
    naming: {role: same, path: '<nsubj|nsubj:pass/naming_verb >obj|xcomp', scope: '<nsubj|nsubj:pass', loose: true}
    being somewhere: {role: circumstance, path: '<nsubj[estar] >obl', marker: '>case', scope: '<nsubj'}

  labels:
    alike:
      - [modifier, manner, qualifier, restriction, former, number]
      - [en, durante, circumstance]
      - [de, of]
      - [a, hacia, hasta, recipient]
    fallbacks: {de: [modifier, en, same], en: [de, a], modifier: [de], a: [object], object: [complement, a]}
    supplied: {en: [a, por, sobre, entre, desde, cerca, tras], por: [porque, para, mediante], mediante: [por, con]}

  words:
    selective: [{morphology: NumType=Ord}, {word: [primer, tercer]}, {lemma: [primero, último, único, mayor, menor, mejor, peor], pos: ADJ}]
    single:
      - lemma: [nacer, morir, fallecer, enterrar, capital, sede, padre, madre, fundar, inventar, descubrir, escribir,
          pintar, componer, construir, asesinar, empezar, comenzar, terminar, autor, fundador, inventor]
    outside_names: [{pos: [VERB, AUX], regex: '\p{Ll}+'}, {pos: NOUN, regex: '\p{Ll}+', relation: nsubj}, {word: [él, ella, ellos, ellas]}]
    opposable: [{lemma: [ganar, perder, aumentar, disminuir, aceptar, rechazar, permitir, prohibir, incluir, excluir]}]
    other_party:
      - lemma: [padre, madre, hijo, hija, hermano, hermana, esposa, esposo, marido, tío, sobrino, primo, abuelo, nieto,
          viuda, amigo, rival, vecino, maestro, alumno, sucesor]

  stand_ins: {X: Juan, Y: María, Z: Pedro, W: Luisa}
