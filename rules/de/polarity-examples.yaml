# yaml-language-server: $schema=../rules.schema.json
#
# An example for each rule of polarity that acts in German. `ave test` runs them.
polarity:
  marks:
    negation: {examples: {text: Anna verkaufte das Haus nicht., not_proves: Anna verkaufte das Haus.}}
    negative subject: {examples: {text: Anna kaufte kein Auto., not_proves: Anna kaufte ein Auto.}}
    excluded phrase: {examples: {text: Anna kaufte das Auto und nicht das Boot., not_proves: Anna kaufte das Boot.}}
    neither: {examples: {text: Weder Anna noch Tom kaufte das Haus., not_proves: Anna kaufte das Haus.}}
    rather:
      examples:
        - {text: 'Anna fuhr nicht nach Rom, sondern nach Paris.', proves: Anna fuhr nach Paris., not_proves: Anna fuhr nach Rom.}
        - {text: 'Anna kaufte kein Auto, sondern ein Boot.', proves: Anna kaufte ein Boot., not_proves: Anna kaufte ein Auto.}
    exception: {examples: {text: Alle Gäste außer Anna kamen., not_proves: Anna kam.}}
    without: {examples: {text: 'Anna ging, ohne die Rechnung zu bezahlen.', not_proves: Die Rechnung wurde bezahlt.}}
    near miss: {examples: {text: Anna gewann beinahe das Rennen., not_proves: Anna gewann das Rennen.}}
    future: {examples: {text: Anna wird das Haus verkaufen., not_proves: Anna verkaufte das Haus.}}
    condition: {examples: {text: 'Tom singt, falls Anna die Flöte spielt.', not_proves: Anna spielt die Flöte.}}
    hedge: {examples: {text: Anna verkaufte angeblich das Haus., not_proves: Anna verkaufte das Haus.}}
    hearsay: {examples: {text: Nach der Legende gründete der König die Stadt., not_proves: Der König gründete die Stadt.}}
    unreal thing: {examples: {text: Tom ist der mutmaßliche Täter., not_proves: Tom ist der Täter.}}
    question: {examples: {text: 'Anna verkaufte das Haus?', not_proves: Anna verkaufte das Haus.}}
  governors:
    possibility: {examples: {text: Anna will das Haus verkaufen., not_proves: Anna verkaufte das Haus.}}
    hearsay: {examples: {text: 'Es heißt, dass Anna das Haus verkaufte.', not_proves: Anna verkaufte das Haus.}}
    too late: {examples: {text: 'Der Maler starb, bevor er das Bild vollenden konnte.', not_proves: Der Maler vollendete das Bild.}}
    auxiliary: {examples: {text: Niemand hat das Haus verkauft., proves: Das Haus wurde nicht verkauft.}}
    falsely said: {examples: {text: 'Tom sagte fälschlich, dass Anna das Haus verkaufte.', not_proves: Anna verkaufte das Haus.}}
    untrue: {examples: {text: 'Es ist falsch, dass Anna das Haus verkaufte.', not_proves: Anna verkaufte das Haus.}}
    failing: {examples: {text: 'Anna vergaß, die Rechnung zu bezahlen.', not_proves: Anna bezahlte die Rechnung.}}
    preventing: {examples: {text: 'Tom verhinderte, dass Anna das Haus verkaufte.', not_proves: Anna verkaufte das Haus.}}
    managing: {examples: {text: 'Es stimmt nicht, dass Anna das Haus verkaufte.', not_proves: Anna verkaufte das Haus.}}
    knowing: {examples: {text: 'Tom bedauert nicht, dass Anna das Haus verkaufte.', proves: Anna verkaufte das Haus.}}
    intending: {examples: {text: 'Anna versuchte, das Haus zu verkaufen.', not_proves: Anna verkaufte das Haus.}}
    supposing: {examples: {text: 'Tom glaubt, dass Anna das Haus verkaufte.', not_proves: Anna verkaufte das Haus.}}
    mere idea: {examples: {text: 'Das Gerücht, dass Anna das Haus verkaufte, hielt sich.', not_proves: Anna verkaufte das Haus.}}
    reporting: {examples: {text: 'Tom sagte nicht, dass Anna das Haus verkaufte.', not_proves: Anna verkaufte das Haus.}}
