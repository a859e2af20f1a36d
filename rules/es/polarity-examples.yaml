# yaml-language-server: $schema=../rules.schema.json
#
# An example for each rule of polarity that acts in Spanish. `ave test` runs them.
polarity:
  marks:
    negation: {examples: {text: Ana no vendió la casa., not_proves: Ana vendió la casa.}}
    negative subject: {examples: {text: Ningún vecino vendió la casa., not_proves: Un vecino vendió la casa.}}
    excluded phrase: {examples: {text: Ana visitó Roma y no París., not_proves: Ana visitó París.}}
    neither: {examples: {text: Ni Ana ni Luis vendieron la casa., not_proves: Ana vendió la casa.}}
    rather: {examples: {text: 'Ana no compró un coche, sino una moto.', proves: Ana compró una moto.}}
    exception: {examples: {text: Todos firmaron la carta excepto Ana., proves: Ana no firmó la carta.}}
    without: {examples: {text: Ana salió sin pagar la cuenta., not_proves: Ana pagó la cuenta.}}
    near miss: {examples: {text: Ana casi ganó la carrera., not_proves: Ana ganó la carrera.}}
    possibility: {examples: {text: Ana debe vender la casa., not_proves: Ana vendió la casa.}}
    conditional mood: {examples: {text: Ana vendería la casa., not_proves: Ana vendió la casa.}}
    future: {examples: {text: Ana venderá la casa., not_proves: Ana vendió la casa.}}
    condition: {examples: {text: Luis canta si Ana toca la flauta., not_proves: Ana toca la flauta.}}
    hedge: {examples: {text: Ana supuestamente vendió la casa., not_proves: Ana vendió la casa.}}
    hearsay: {examples: {text: 'Según la leyenda, el rey fundó la ciudad.', not_proves: El rey fundó la ciudad.}}
    unreal thing: {examples: {text: Ana es la presunta autora del libro., not_proves: Ana es la autora del libro.}}
    question: {examples: {text: '¿Ana vendió la casa?', not_proves: Ana vendió la casa.}}
    if it had: {examples: {text: Ana hubiera ganado la carrera., not_proves: Ana ganó la carrera.}}
    may have: {examples: {text: Ana puede haber vendido la casa., not_proves: Ana vendió la casa.}}
  governors:
    refusing: {examples: {text: Ana se negó a vender la casa., proves: Ana no vendió la casa.}}
    at the point: {examples: {text: El equipo estaba a punto de perder el partido., not_proves: El equipo perdió el partido.}}
    hearsay: {examples: {text: Se dice que Ana vendió la casa., not_proves: Ana vendió la casa.}}
    dying first: {examples: {text: El pintor murió antes de terminar el cuadro., not_proves: El cuadro fue terminado.}}
    falsely said: {examples: {text: Luis afirmó falsamente que Ana vendió la casa., not_proves: Ana vendió la casa.}}
    untrue: {examples: {text: Es falso que Ana vendiera la casa., not_proves: Ana vendió la casa.}}
    failing: {examples: {text: Ana olvidó pagar la cuenta., not_proves: Ana pagó la cuenta.}}
    preventing: {examples: {text: Luis impidió que Ana vendiera la casa., not_proves: Ana vendió la casa.}}
    managing: {examples: {text: Ana no logró vender la casa., proves: Ana no vendió la casa.}}
    knowing: {examples: {text: Luis no sabía que Ana vendió la casa., proves: Ana vendió la casa.}}
    intending: {examples: {text: Ana intentó vender la casa., not_proves: Ana vendió la casa.}}
    supposing: {examples: {text: Luis cree que Ana vendió la casa., not_proves: Ana vendió la casa.}}
    mere idea: {examples: {text: Corre el rumor de que Ana vendió la casa., not_proves: Ana vendió la casa.}}
    reporting: {examples: {text: Luis no dijo que Ana vendió la casa., not_proves: Ana vendió la casa.}}
    other verb chain: {examples: {text: Ana no empezó a escribir el libro., not_proves: Ana escribió el libro.}}
