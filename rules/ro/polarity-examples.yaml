# yaml-language-server: $schema=../rules.schema.json
#
# An example for each rule of polarity that acts in Romanian. `ave test` runs them.
polarity:
  marks:
    negation: {examples: {text: Ana nu a vândut casa., not_proves: Ana a vândut casa.}}
    negative subject: {examples: {text: Niciun vecin a vândut casa., not_proves: Un vecin a vândut casa.}}
    excluded phrase: {examples: {text: 'Ana a plecat la Roma, nu la Paris.', not_proves: Ana a plecat la Paris.}}
    without: {examples: {text: Ana a plecat fără a plăti nota., not_proves: Ana a plătit nota.}}
    near miss: {examples: {text: Ana aproape a câștigat cursa., not_proves: Ana a câștigat cursa.}}
    possibility: {examples: {text: Ana va semna contractul., not_proves: Ana a semnat contractul.}}
    condition: {examples: {text: Ion cântă dacă Ana deschide fereastra., not_proves: Ana deschide fereastra.}}
    hedge: {examples: {text: Ana a vândut probabil casa., not_proves: Ana a vândut casa.}}
    hearsay: {examples: {text: 'După legendă, regele a fondat orașul.', not_proves: Regele a fondat orașul.}}
    unreal thing: {examples: {text: Ion este presupusul autor., not_proves: Ion este autorul.}}
    question: {examples: {text: 'Ana a vândut casa?', not_proves: Ana a vândut casa.}}
  governors:
    untrue: {examples: {text: Este fals că Ana a vândut casa., not_proves: Ana a vândut casa.}}
    failing: {examples: {text: Ana a uitat să închidă fereastra., not_proves: Fereastra a fost închisă.}}
    preventing: {examples: {text: Ion a interzis ca Ana să deschidă fereastra., not_proves: Ana a deschis fereastra.}}
    managing: {examples: {text: Ana nu a reușit să deschidă fereastra., proves: Fereastra nu a fost deschisă.}}
    knowing: {examples: {text: Ion nu știa că Ana a vândut casa., proves: Ana a vândut casa.}}
    intending: {examples: {text: Ana a încercat să deschidă fereastra., not_proves: Fereastra a fost deschisă.}}
    supposing: {examples: {text: Ion crede că Ana a vândut casa., not_proves: Ana a vândut casa.}}
    mere idea: {examples: {text: Circulă un zvon că Ana a vândut casa., not_proves: Ana a vândut casa.}}
    reporting: {examples: {text: Ion nu a spus că Ana a vândut casa., not_proves: Ana a vândut casa.}}
