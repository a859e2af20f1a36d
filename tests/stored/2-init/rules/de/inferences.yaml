# yaml-language-server: $schema=../rules.schema.json
#
# What follows from what in German. X, Y and Z stand for phrases. A name shows no case, so where the
# parser could not tell subject from object the graph is written out.

inferences:
  # Nouns that say what a verb says
  - id: agent-noun
    if: X ist der Erfinder von Y
    then: 'erfinden -subject-> X; erfinden -object-> Y'
    both_ways: true
    likewise:
      erfinden: [erfinder, erfinderin]
      schreiben: [autor, autorin, verfasser, verfasserin]
      gründen: [gründer, gründerin]
      entdecken: [entdecker, entdeckerin]
      malen: [maler, malerin]
      komponieren: [komponist, komponistin]
      entwerfen: [architekt, architektin, designer]
      gewinnen: [gewinner, gewinnerin, sieger, siegerin]
      bauen: erbauer
      töten: mörder
      kaufen: käufer
      besitzen: [besitzer, besitzerin, eigentümer, eigentümerin]
      leiten: [leiter, leiterin]
      übersetzen: [übersetzer, übersetzerin]
      regieren: [könig, königin, kaiser, herrscher]
    examples:
      - {text: 'Benz, der Erfinder des Autos, lebte in Mannheim.', proves: Benz hat das Auto erfunden.}
      - {text: Daimler ist nicht der Erfinder des Autos., not_proves: Daimler hat das Auto erfunden.}
  - id: work-by
    if: Y ist ein Roman von X
    then: 'schreiben -subject-> X; schreiben -object-> Y'
    likewise:
      schreiben: [roman, buch, gedicht, novelle, erzählung, drama, werk]
      malen: [gemälde, bild, porträt]
      komponieren: [oper, sinfonie, symphonie, lied]
      drehen: film
    examples: {text: Der Prozess ist ein Roman von Kafka., proves: Kafka hat den Prozess geschrieben.}
  - id: deed-by
    if: 'entdeckung -of-> Y; entdeckung -durch-> X'
    then: 'entdecken -subject-> X; entdecken -object-> Y'
    likewise: &deeds
      entdecken: entdeckung
      gründen: gründung
      bauen: [bau, errichtung]
      erobern: eroberung
      kaufen: [kauf, erwerb]
      verkaufen: verkauf
      erfinden: erfindung
      veröffentlichen: veröffentlichung
      zerstören: zerstörung
      eröffnen: eröffnung
      unterzeichnen: unterzeichnung
  - id: deed-of
    if: 'entdeckung -of-> Y'
    then: Y wurde entdeckt
    likewise: *deeds
    examples: {text: Die Gründung der Stadt in Bayern war ein Erfolg., proves: Die Stadt wurde gegründet.}
  - id: event-of
    if: 'tod -of-> X'
    then: X starb
    likewise: {sterben: tod, ankommen: ankunft, zurückkehren: rückkehr, beginnen: [beginn, anfang], enden: ende,
      siegen: sieg, zurücktreten: rücktritt, fallen: fall}
    examples: {text: Der Tod des Königs erschütterte das Land., proves: Der König starb.}
  - id: birth-of
    if: 'geburt -of-> X'
    then: X wurde geboren

  # One event, told from the side of each party
  - id: sale
    if:
      - 'verkaufen -subject-> X; verkaufen -object-> Y; verkaufen -an-> Z'
      - 'verkaufen -subject-> X; verkaufen -object-> Y; verkaufen -recipient-> Z'
    then: 'kaufen -subject-> Z; kaufen -object-> Y; kaufen -von-> X'
    both_ways: true
    examples:
      text: Der Graf verkaufte dem Bischof die Burg.
      proves: Der Bischof kaufte die Burg.
      not_proves: Der Graf kaufte die Burg.
  - id: gift
    if: 'geben -object-> Y; geben -recipient-> Z'
    then: 'erhalten -subject-> Z; erhalten -object-> Y'
    likewise: {erhalten: [geben, schenken, schicken, senden, verleihen, übergeben, überreichen, leihen], erben: vererben}
    examples: {text: Die Jury verlieh dem Dichter den Preis., proves: Der Dichter erhielt den Preis.}
  - id: defeat
    if: 'besiegen -subject-> X; besiegen -object-> Y'
    then: [Y verlor gegen X, X gewann gegen Y]
    both_ways: true
    examples: {text: Der Kaiser besiegte den Herzog., proves: Der Herzog verlor gegen den Kaiser.}
  - id: ownership
    if: 'gehören -subject-> Y; gehören -recipient-> X'
    then: 'besitzen -subject-> X; besitzen -object-> Y'
    both_ways: true
    examples: {text: Der Wald gehört dem Kloster., proves: Das Kloster besitzt den Wald.}
  - id: teaching
    if: X war der Lehrer von Y
    then: Y war der Schüler von X
    both_ways: true
    examples: {text: Haydn war der Lehrer von Beethoven., proves: Beethoven war der Schüler von Haydn.}
  - id: parent
    if: X ist der (Vater|Mutter) von Y
    then: Y ist der (Sohn|Tochter|Kind) von X
    examples:
      text: Leopold ist der Vater von Wolfgang.
      proves: Wolfgang ist der Sohn von Leopold.
      not_proves: Leopold ist der Sohn von Wolfgang.
  - id: marriage
    if: ['heiraten -subject-> X; heiraten -object-> Y', 'X -same-> frau|ehefrau|ehemann; frau|ehefrau|ehemann -of-> Y']
    then: ['heiraten -subject-> Y; heiraten -object-> X', 'heiraten -subject-> X; heiraten -object-> Y']
    examples: {text: Der König heiratete die Gräfin., proves: Die Gräfin heiratete den König.}
  - id: succession
    if: X ist der Nachfolger von Y
    then: Y ist der Vorgänger von X
    both_ways: true
    examples: {text: Erhard war der Nachfolger von Adenauer., proves: Adenauer war der Vorgänger von Erhard.}
  - id: comparative
    if: X ist größer als Y
    then: Y ist kleiner als X
    both_ways: true
    likewise: {klein: groß, kurz: lang, niedrig: hoch, jung: alt, langsam: schnell, leicht: schwer, kalt: warm}
    examples: {text: Der Rhein ist länger als die Elbe., proves: Die Elbe ist kürzer als der Rhein.}

  # Lives, places and things
  - id: violent-death
    if: X wurde (ermordet|getötet|hingerichtet|erschossen)
    then: X starb
    examples: {text: Wallenstein wurde in Eger ermordet., proves: Wallenstein starb in Eger.}
  - id: killing
    if: 'ermorden -subject-> X; ermorden -object-> Y'
    then: 'töten -subject-> X; töten -object-> Y'
    likewise: {töten: [ermorden, erschießen, vergiften, hinrichten, umbringen]}
  - id: birthplace
    if: ['kommen -subject-> X; kommen -in-> Y; kommen -zu-> welt', Y ist der Geburtsort von X, Y ist die Geburtsstadt von X]
    then: X wurde in Y geboren
    examples: {text: Bonn ist der Geburtsort von Beethoven., proves: Beethoven wurde in Bonn geboren.}
  - id: location
    if: [X liegt in Y, X steht in Y, X befindet sich in Y]
    then: X ist in Y
    both_ways: true
    examples: {text: Der Dom steht in Köln., proves: Der Dom befindet sich in Köln.}
  - id: course
    if: X fließt durch Y
    then: 'durchfließen|durchqueren -subject-> X; durchfließen|durchqueren -object-> Y'
    both_ways: true
  - id: origin
    if: X stammt aus Y
    then: X kommt aus Y
    both_ways: true
    examples: {text: Die Tomate stammt aus Mexiko., proves: Die Tomate kommt aus Mexiko.}
  - id: cause
    if: [X führte zu Y, 'auslösen|bewirken -subject-> X; auslösen|bewirken -object-> Y']
    then: 'verursachen -subject-> X; verursachen -object-> Y'
    examples: {text: Der Regen führte zu einem Erdrutsch., proves: Der Regen verursachte einen Erdrutsch.}
  - id: prize
    if: 'gewinnen -subject-> X; gewinnen -object-> Y'
    then: 'erhalten -subject-> X; erhalten -object-> Y'
    examples: {text: Hesse gewann den Preis., proves: Hesse erhielt den Preis.}
