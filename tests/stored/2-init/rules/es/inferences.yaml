# yaml-language-server: $schema=../rules.schema.json
#
# What follows from what in Spanish. X, Y and Z stand for phrases.

inferences:
  # Nouns that say what a verb says
  - id: agent-noun
    if: X es el inventor de Y
    then: X inventó Y
    both_ways: true
    likewise:
      inventar: [inventor, inventora]
      escribir: [autor, autora, escritor, escritora]
      fundar: [fundador, fundadora]
      descubrir: [descubridor, descubridora]
      pintar: [pintor, pintora]
      componer: [compositor, compositora]
      diseñar: [diseñador, diseñadora, arquitecto, arquitecta]
      dirigir: [director, directora]
      ganar: [ganador, ganadora, vencedor, vencedora]
      crear: [creador, creadora]
      construir: constructor
      matar: asesino
      comprar: comprador
      poseer: [dueño, dueña, propietario, propietaria]
      suceder: [sucesor, sucesora]
      traducir: [traductor, traductora]
      gobernar: [rey, reina, emperador, gobernante]
    examples:
      - {text: 'Cervantes, el autor del Quijote, murió en Madrid.', proves: Cervantes escribió el Quijote.}
      - {text: Lope no es el autor de la comedia., not_proves: Lope escribió la comedia.}
  - id: work-by
    if: Y es una novela de X
    then: X escribió Y
    likewise:
      escribir: [novela, libro, poema, cuento, ensayo, comedia, tragedia, obra]
      pintar: [cuadro, pintura, retrato, mural]
      componer: [ópera, sinfonía, concierto, canción]
      dirigir: [película, documental]
    examples: {text: 'Niebla, una novela de Unamuno, gustó a Machado.', proves: Unamuno escribió Niebla., not_proves: Machado escribió Niebla.}
  - id: deed-by
    if: 'descubrimiento -de-> Y; descubrimiento -por-> X'
    then: X descubrió Y
    likewise: &deeds
      descubrir: descubrimiento
      fundar: fundación
      construir: construcción
      conquistar: conquista
      comprar: [compra, adquisición]
      vender: venta
      inventar: [invención, invento]
      publicar: publicación
      destruir: destrucción
      inaugurar: inauguración
      firmar: firma
      crear: creación
  - id: deed-of
    if: el descubrimiento de Y
    then: Y fue descubierto
    likewise: *deeds
    examples: {text: La fundación de Lima en 1535 cambió el país., proves: Lima fue fundada en 1535.}
  - id: event-of
    if: la muerte de X
    then: X murió
    likewise: {morir: [muerte, fallecimiento], nacer: nacimiento, llegar: llegada, caer: caída, regresar: regreso,
      empezar: [comienzo, inicio], terminar: [fin, final], ganar: victoria, dimitir: dimisión}
    examples: {text: La muerte de Lorca en 1936 conmovió al mundo., proves: Lorca murió en 1936.}

  # One event, told from the side of each party
  - id: sale
    if: 'vender -subject-> X; vender -object-> Y; vender -a-> Z'
    then: 'comprar -subject-> Z; comprar -object-> Y; comprar -a-> X'
    both_ways: true
    examples: {text: España vendió la isla a Alemania., proves: Alemania compró la isla., not_proves: España compró la isla.}
  - id: gift
    if: 'dar|regalar|enviar|entregar|ceder|donar|otorgar|conceder|prestar -object-> Y; dar|regalar|enviar|entregar|ceder|donar|otorgar|conceder|prestar -a-> Z'
    then: Z recibió Y
    examples: {text: El jurado otorgó el premio a Mistral., proves: Mistral recibió el premio.}
  - id: bequest
    if: 'legar|dejar -object-> Y; legar|dejar -a-> Z'
    then: 'heredar -subject-> Z; heredar -object-> Y'
    examples: {text: El conde legó la finca a Teresa., proves: Teresa heredó la finca.}
  - id: defeat
    if: X (derrotó|venció) a Y
    then: [Y perdió contra X, Y perdió ante X]
    examples: {text: Italia derrotó a Francia., proves: Francia perdió contra Italia., not_proves: Italia perdió contra Francia.}
  - id: loss
    if: [Y perdió contra X, Y perdió ante X]
    then: X derrotó a Y
  - id: ownership
    if: 'pertenecer -subject-> Y; pertenecer -a-> X'
    then: X posee Y
    both_ways: true
  - id: teaching
    if: X fue el maestro de Y
    then: Y fue el (alumno|discípulo) de X
    both_ways: true
    examples: {text: Pacheco fue el maestro de Velázquez., proves: Velázquez fue el alumno de Pacheco.}
  - id: parent
    if: X es el (padre|madre) de Y
    then: Y es el (hijo|hija) de X
    examples: {text: Carlos es el padre de Felipe., proves: Felipe es el hijo de Carlos., not_proves: Carlos es el hijo de Felipe.}
  - id: marriage
    if: [X se casó con Y, X es la esposa de Y, X es el (marido|esposo) de Y]
    then: [Y se casó con X, X se casó con Y]
    examples: {text: Isabel se casó con Fernando., proves: Fernando se casó con Isabel.}
  - id: succession
    if: X sucedió a Y
    then: Y precedió a X
    both_ways: true
  - id: compass
    if: 'X -a-> norte; norte -de-> Y'
    then: 'Y -a-> sur; sur -de-> X'
    both_ways: true
    likewise: {sur: norte, oeste: este}
    examples: {text: Francia está al norte de España., proves: España está al sur de Francia.}

  # Lives, places and things
  - id: violent-death
    if: X fue (asesinado|ejecutado|fusilado|ahorcado|decapitado)
    then: X murió
    examples: {text: Pizarro fue asesinado en Lima., proves: Pizarro murió en Lima.}
  - id: killing
    if: X (asesinó|ejecutó|fusiló|envenenó) a Y
    then: X mató a Y
    examples: {text: Bruto asesinó a César., proves: Bruto mató a César., not_proves: César mató a Bruto.}
  - id: birthplace
    if: [X es (natural|oriundo) de Y, Y es la ciudad natal de X]
    then: X nació en Y
  - id: location
    if: [X se (encuentra|halla|sitúa|ubica) en Y, X está (situado|ubicado) en Y, X es la capital de Y]
    then: X está en Y
    examples: {text: La catedral se encuentra en Burgos., proves: La catedral está en Burgos.}
  - id: being-somewhere
    if: X está en Y
    then: X se encuentra en Y
  - id: course
    if: X (pasa|fluye|discurre) por Y
    then: X (atraviesa|cruza) Y
    both_ways: true
    examples: {text: El río pasa por Toledo., proves: El río atraviesa Toledo.}
  - id: origin
    if: [X procede de Y, X proviene de Y]
    then: X viene de Y
    both_ways: true
  - id: having
    if: [X (contiene|posee|incluye) Y, X cuenta con Y, X consta de Y]
    then: X tiene Y
    examples: {text: La ciudad cuenta con tres puertos., proves: La ciudad tiene tres puertos.}
  - id: size
    if: 'medir -subject-> X; medir -object-> Y; Y -de-> alto'
    then: 'tener -subject-> X; tener -object-> Y; Y -de-> altura'
    likewise: {altura: [alto, altura], longitud: [largo, longitud], anchura: [ancho, anchura], profundidad: profundidad}
  - id: cause
    if: [X (provocó|ocasionó|originó|desencadenó) Y]
    then: X causó Y
    both_ways: true
    examples: {text: Un rayo provocó el incendio., proves: Un rayo causó el incendio.}
  - id: prize
    if: X ganó Y
    then: X (recibió|obtuvo) Y
    examples: {text: Neruda ganó el premio en 1971., proves: Neruda recibió el premio en 1971.}
