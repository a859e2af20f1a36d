# What `ave init --language CODE` knows of a language beforehand. All of it is only a start, and
# is copied into the new rule file. A language that is not here gets empty lists to fill in.
#
#   pipelines   spaCy's, the best first           asks      question words, by what they ask for
#   at_start    words that ask only there         whether   what marks a question for yes or no
#   not         words that negate                 replies   yes and no
#   and         words that join a list            in        the preposition of a place, and of a year
#   year, place, person, amount   nouns that ask for one, beside "which"
#   cardinals, scales, months     forms that the Unicode CLDR lacks
#   doubtful    number words and months that are often other words, with or without their accents
#   set         any other keys of a rule file

af:
  asks: {who: [wie], when: [wanneer], where: [waar, waarheen, waarvandaan],
    how_many: [hoeveel, hoe lank], why: [hoekom, waarom], how: [hoe], which: [watter], what: [wat]}
  not: [nie, nooit, geen]
  replies: [ja, nee]
  year: [jaar]
  and: [en, of]
ar:
  asks: {who: [من هو, من هي, من هم, من الذي, من كان, من الذين, من التي, لمن, بمن, ممن, مع من], when: [متى], where: [أين, اين],
    how_many: [كم عدد, كم, بكم, لكم, ما عدد, ما هو عدد], why: [لماذا, ما سبب], how: [كيف], which: [أي, اي, أية, أيّ, بأي, لأي],
    what: [ما هو, ما هي, ما الذي, ماذا, بماذا, بم, مم, فيم, علام, ماهو, ماهي, ما]}
  at_start: [من]
  not: [لا, لم, لن, ليس, ليست, ولا, ولم, ولن]
  replies: [نعم, لا]
  year: [عام, سنة, العام, السنة]
  whether: [هل]
  place: [مدينة, دولة, بلد, منطقة, ولاية, مكان, قارة, نهر, جزيرة, قرية]
  person: [شخص, ملك, رئيس, لاعب, كاتب, مؤلف, زعيم, قائد]
  amount: [عدد, نسبة, النسبة, العدد, مقدار, كمية, تكلفة, طول, ارتفاع, مساحة, عمر]
  and: [و, أو]
  cardinals: {اثنان: 2, اثنين: 2, اثنتين: 2, ثلاث: 3, أربع: 4, خمس: 5, ست: 6, سبع: 7, ثماني: 8, ثمان: 8, تسع: 9,
    عشر: 10, عشرين: 20, ثلاثين: 30, أربعين: 40, خمسين: 50, ستين: 60, سبعين: 70, ثمانين: 80, تسعين: 90}
  scales: {مئة: 100, آلاف: 1000, ملايين: 1000000, مليارات: 1000000000}
  months: {كانون الثاني: 1, شباط: 2, آذار: 3, نيسان: 4, أيار: 5, حزيران: 6, تموز: 7, آب: 8, أيلول: 9,
    تشرين الأول: 10, تشرين الثاني: 11, كانون الأول: 12}
  doubtful: [ألف, آب]
  set:
    stemmer: arabic
    letters: {أ: ا, إ: ا, آ: ا, ى: ي, ة: ه}
    word_order: {head: first}
    semantic: {matching: {normalise: [without_vowels]}}
    filters:
      without_vowels: {rules: {match: '[\p{M}ـ]'}, then: [without_clitics]}
      without_clitics: {rules: {match: '^[وف]?(?:[بك]?ال|لل)(?=..)|^(?:و?[بل]|و)(?=...)'}}
bg:
  asks: {who: [кой, кого, чий, чия], when: [кога], where: [къде, откъде], how_many: [колко], why: [защо],
    how: [как], which: [коя, кое, кои, какъв, каква, какви], what: [какво]}
  not: [не, никога, нито, няма]
  replies: [да, не]
  year: [година]
  whether: [ли, дали]
  and: [и, или]
bn:
  asks: {who: [কে, কারা, কাকে, কার], when: [কখন, কবে, কত সালে], where: [কোথায়],
    how_many: [কত, কতজন, কয়টি, কতটি], why: [কেন], how: [কীভাবে, কিভাবে], which: [কোন, কোনটি],
    what: [কী, কি]}
  not: [না, নয়, নেই]
  replies: [হ্যাঁ, না]
  year: [সালে, বছর]
  and: [এবং, ও, বা]
  set: {punctuation: {full_stop: ।}}
ca:
  pipelines: [ca_core_news_md, ca_core_news_sm]
  asks: {who: [qui], when: [quan], where: ['on'], how_many: [quant, quanta, quants, quantes],
    why: [per què], how: [com], which: [quin, quina, quins, quines], what: [què]}
  not: ['no', mai, ni, cap, ningú, tampoc]
  replies: [sí, 'no']
  year: [any]
  place: [ciutat, país, regió, lloc, riu, illa]
  person: [persona, rei, president, autor]
  amount: [nombre, percentatge, quantitat, població]
  and: [i, o]
  in: [a, el]
  doubtful: [nou, deu, set]
  set: {word_order: {head: first}}
cs:
  asks: {who: [kdo, koho, komu, kým, čí], when: [kdy, odkdy], where: [kde, kam, odkud],
    how_many: [kolik, kolika, jak dlouho], why: [proč], how: [jak],
    which: [který, která, které, kterém, kterou, kterého, jaký, jaká, jaké, jakém, jakou],
    what: [co, čeho, čím, čem]}
  not: [ne, není, nebyl, nebyla, nebylo, nikdy, žádný]
  replies: [ano, ne]
  year: [rok, roce, roku]
  and: [a, nebo]
da:
  pipelines: [da_core_news_md, da_core_news_sm]
  asks: {who: [hvem], when: [hvornår], where: [hvor, hvorfra, hvorhen],
    how_many: [hvor mange, hvor meget, hvor længe, hvor gammel, hvor stor, hvor høj, hvor lang],
    why: [hvorfor], how: [hvordan], which: [hvilken, hvilket, hvilke], what: [hvad]}
  not: [ikke, aldrig, ingen, intet]
  replies: [ja, nej]
  year: [år]
  place: [by, land, region, sted, flod, ø]
  person: [person, konge, præsident, forfatter]
  amount: [antal, procentdel, andel]
  and: [og, eller]
  in: [i, i]
  set: {stemmer: danish}
de:
  pipelines: [de_core_news_md, de_core_news_sm]
  asks: {who: [wer, wen, wem, wessen], when: [wann], where: [wo, woher, wohin],
    how_many: [wie viele, wie vielen, wie viel, wie lange, wie alt, wie oft],
    why: [warum, wieso, weshalb], how: [wie], which: [welche, welcher, welches, welchen, welchem],
    what: [was, womit, wofür, woraus, worauf, wovon, wodurch]}
  not: [nicht, nie, niemals, kein, keine, keinen, keiner]
  replies: [ja, nein]
  year: [jahr]
  place: [stadt, land, region, ort, staat, fluss, insel, kontinent]
  person: [person, könig, präsident, spieler, autor]
  amount: [anzahl, zahl, prozentsatz, anteil, menge, betrag]
  and: [und, oder]
  in: [in]
  set: {stemmer: german, stop_ends_year: true}
el:
  pipelines: [el_core_news_md, el_core_news_sm]
  asks: {who: [ποιος, ποιον, ποιοι, ποιανού], when: [πότε], where: [πού],
    how_many: [πόσο, πόσα, πόσοι, πόσες, πόση, πόσους, πόσος], why: [γιατί], how: [πώς],
    which: [ποια, ποιο, ποιες, ποιους, ποιας, ποιου], what: [τι]}
  not: [δεν, δε, μην, μη, όχι, ούτε]
  replies: [ναι, όχι]
  year: [έτος, χρονιά]
  whether: [μήπως, άραγε]
  place: [πόλη, χώρα, περιοχή, πολιτεία, μέρος, ήπειρο, ήπειρος, ποταμός, ποταμό, νησί]
  person: [άτομο, πρόσωπο, βασιλιάς, πρόεδρος, παίκτης, συγγραφέας]
  amount: [αριθμός, αριθμό, ποσοστό, ποσό, ποσότητα, πληθυσμός, κόστος, ύψος, μήκος]
  and: [και]
  in: [σε, το]
  set: {punctuation: {question_marks: ';?'}}
en:
  pipelines: [en_core_web_md, en_core_web_sm]
  asks: {who: [who, whom, whose], when: [when], where: [where],
    how_many: [how many, how much, how long, how old, how far], why: [why], how: [how],
    which: [which, what], what: [what]}
  not: [not, "n't", never, 'no', neither, nor]
  replies: ['yes', 'no']
  year: [year]
  place: [city, country, region, place, state, river, island, continent]
  person: [person, king, president, player, author]
  amount: [number, percentage, percent, amount, population]
  and: [and, or]
  in: [in, in]
  set: {stemmer: english}
es:
  pipelines: [es_core_news_md, es_core_news_sm]
  asks: {who: [quién, quiénes], when: [cuándo], where: [dónde, adónde],
    how_many: [cuánto, cuánta, cuántos, cuántas], why: [por qué], how: [cómo], which: [qué],
    what: [cuál, cuáles]}
  not: ['no', nunca, jamás, ni, ningún, ninguna, nadie]
  replies: [sí, 'no']
  year: [año]
  place: [ciudad, país, región, lugar, estado, río, isla, continente]
  person: [persona, rey, presidente, jugador, autor]
  amount: [número, porcentaje, cantidad, población]
  and: ['y', e, o]
  in: [en, en]
  set: {stemmer: spanish, word_order: {head: first}}
et:
  asks: {who: [kes, kelle, keda, kellele], when: [millal], where: [kus, kuhu, kust],
    how_many: [mitu, kui palju, kui kaua], why: [miks], how: [kuidas],
    which: [milline, millise, millisel, millises, mis], what: [mida, mille]}
  not: [ei, mitte, pole]
  replies: [jah, ei]
  year: [aasta, aastal]
  whether: [kas]
  and: [ja, või]
fa:
  asks: {who: [چه کسی, چه کسانی, کیست], when: [چه زمانی, چه وقت, کی], where: [کجا, کجاست],
    how_many: [چند, چقدر, چه تعداد], why: [چرا], how: [چگونه, چطور], which: [کدام, چه],
    what: [چیست, چه چیزی]}
  not: [نه, نیست, نبود, هرگز, هیچ]
  replies: [بله, نه]
  year: [سال, سالی]
  whether: [آیا]
  and: [و, یا]
  doubtful: [نه]
  set: {letters: {ي: ی, ك: ک}, word_order: {head: first}}
fi:
  pipelines: [fi_core_news_md, fi_core_news_sm]
  asks: {who: [kuka, ketkä, kenen, ketä, kenelle], when: [milloin], where: [missä, mistä, minne, mihin],
    how_many: [kuinka monta, kuinka moni, kuinka paljon, kuinka kauan, montako, paljonko], why: [miksi],
    how: [miten, kuinka], which: [mikä, minkä, minä, millä, mitkä], what: [mitä]}
  not: [ei, eivät, eikä, koskaan]
  replies: [kyllä, ei]
  year: [vuonna, vuosi]
  place: [kaupunki, kaupungissa, maa, maassa, joki]
  and: [ja, tai]
  set: {stemmer: finnish}
fr:
  pipelines: [fr_core_news_md, fr_core_news_sm]
  asks: {who: [qui est-ce qui, qui], when: [quand], where: [où], how_many: [combien], why: [pourquoi],
    how: [comment], which: [quel, quelle, quels, quelles],
    what: ["qu'est-ce que", "qu'est-ce qui", quoi, lequel, laquelle, lesquels, lesquelles]}
  at_start: [que, "qu'", qu’]
  not: [pas, jamais, aucun, aucune, ni]
  replies: [oui, non]
  year: [année]
  whether: [est-ce que, "est-ce qu'", est-ce qu’, -t-il, -t-elle, -il, -elle, -ils, -elles]
  place: [ville, pays, région, lieu, état, fleuve, rivière, île, continent]
  person: [personne, roi, président, joueur, auteur]
  amount: [nombre, pourcentage, quantité, montant, population, hauteur, longueur, âge]
  and: [et, ou]
  in: [à, en]
  doubtful: [neuf]
  set:
    stemmer: french
    word_order: {head: first}
    filters:
      at_time:
        rules:
          - {when: ^$, match: '^(?=\d\d? ?[h:])', to: 'à '}
          - {when: ^$, match: '^(?=\d{4}\b)', to: 'en '}
he:
  asks: {who: [מי, למי], when: [מתי], where: [איפה, היכן, לאן, מאיפה], how_many: [כמה, בכמה],
    why: [למה, מדוע], how: [איך, כיצד], which: [איזה, איזו, אילו, באיזה, באיזו],
    what: [מה, מהו, מהי, במה]}
  not: [לא, אין, אינו, אינה, מעולם]
  replies: [כן, לא]
  year: [שנה]
  whether: [האם]
  and: [או]
  set:
    word_order: {head: first}
    semantic: {matching: {normalise: [without_clitics]}}
    filters: {without_clitics: {rules: {match: '^ו?ש?[בלמכה](?=...)|^ו(?=...)'}}}
hi:
  asks: {who: [कौन, किसने, किसे, किसको], when: [कब, किस समय, किस तारीख, किस दिन, किस सदी], where: [कहाँ, कहां],
    how_many: [कितना, कितने, कितनी], why: [क्यों], how: [कैसे],
    which: [किस, किन, कौन सा, कौन सी, कौन से, कौन-सा, कौन-सी], what: [क्या, किसका, किसके, किसकी, किससे]}
  not: [नहीं, न, मत]
  replies: [हाँ, नहीं]
  year: [वर्ष, साल]
  whether: '^क्या\b'
  place: [शहर, देश, क्षेत्र, राज्य, स्थान, जगह, नदी, द्वीप, महाद्वीप]
  person: [व्यक्ति, राजा, राष्ट्रपति, खिलाड़ी, लेखक, नेता]
  amount: [संख्या, प्रतिशत, मात्रा, जनसंख्या, आबादी, लागत, ऊंचाई, लंबाई, उम्र]
  and: [और, या, तथा, एवं]
  cardinals: {पांच: 5, छः: 6}
  scales: {मिलियन: 1000000, बिलियन: 1000000000}
  months: {सितम्बर: 9, अक्तूबर: 10, नवम्बर: 11, दिसम्बर: 12}
  set:
    punctuation: {full_stop: ।}
    letters: {ँ: ं}
    semantic: {matching: {normalise: [without_endings]}}
    filters:
      without_endings: {rules: {match: '़|(?<=...)(?:ियों|ियां|ाओं|ाएं|ों|ें|[ाीेि])$'}}
hr:
  pipelines: [hr_core_news_md, hr_core_news_sm]
  asks: {who: [tko, ko, koga, kome, čiji], when: [kada, kad], where: [gdje, kamo, odakle],
    how_many: [koliko], why: [zašto], how: [kako],
    which: [koji, koja, koje, kojem, kojoj, koju, kojeg, kakav], what: [što, šta, čega, čime]}
  not: [ne, nije, nisu, nikada, nikad]
  replies: [da, ne]
  year: [godine, godini, godina]
  whether: [da li, li]
  and: [i, ili]
hu:
  asks: {who: [ki, kik, kit, kinek, kivel], when: [mikor], where: [hol, hova, hová, honnan],
    how_many: [hány, mennyi, mekkora, meddig], why: [miért], how: [hogyan],
    which: [melyik, mely, milyen], what: [mi, mit, minek, mivel]}
  not: [nem, sem, soha, nincs]
  replies: [igen, nem]
  year: [év, évben]
  and: [és, vagy]
  doubtful: [hat, hét]
  set: {stemmer: hungarian, word_order: {family_name: first}}
id:
  asks: {who: [siapa, siapakah], when: [kapan, kapankah, tahun berapa, tanggal berapa],
    where: [di mana, dimana, dimanakah, ke mana, dari mana], how_many: [berapa, berapakah],
    why: [mengapa, kenapa], how: [bagaimana], what: [apa, apakah, mana]}
  not: [tidak, bukan, belum, tak]
  replies: [ya, tidak]
  whether: '^apakah\b'
  place: [kota, negara, wilayah, sungai, pulau]
  and: [dan, atau]
  set: {word_order: {head: first}}
it:
  pipelines: [it_core_news_md, it_core_news_sm]
  asks: {who: [chi], when: [quando], where: [dove, "dov'"], how_many: [quanto, quanta, quanti, quante],
    why: [perché], how: [come], which: [quale, quali, qual],
    what: [che cosa, cosa, "cos'"]}
  at_start: [che]
  not: [non, mai, né, nessuno, nessuna, nessun]
  replies: [sì, 'no']
  year: [anno]
  place: [città, paese, regione, luogo, stato, fiume, isola, continente]
  person: [persona, re, presidente, giocatore, autore]
  amount: [numero, percentuale, quantità, popolazione, altezza, lunghezza, età]
  and: [e, ed, o]
  in: [a, nel]
  scales: {cent: 100}               # centotto
  doubtful: [sei, venti, cent]
  set: {stemmer: italian, word_order: {head: first}}
ja:
  pipelines: [ja_core_news_md, ja_core_news_sm]
  asks: {who: [誰, だれ], when: [いつ, 何年, 何月, 何日, 何世紀], where: [どこ],
    how_many: [いくつ, いくら, 何人, 何回, 何個, 何歳, どのくらい, どれくらい], why: [なぜ, どうして], how: [どのように, どうやって],
    which: [どの, どんな, どのような], what: [何, なに, どれ, どちら]}
  not: [ない, なかっ, ず, ぬ]
  replies: [はい, いいえ]
  whether: 'の?か$'
  place: [都市, 国, 地域, 場所, 川, 島]
  person: [人物, 王, 大統領, 選手]
  and: [と, や]
  set: {word_order: {family_name: first}, punctuation: {full_stop: 。},
    semantic: {matching: {shortest: 2}}}
ko:
  pipelines: [ko_core_news_md, ko_core_news_sm]
  asks: {who: [누구, 누가], when: [언제, 몇 년, 몇년], where: [어디], how_many: [몇, 얼마나, 얼마], why: [왜], how: [어떻게],
    which: [어느, 어떤, 무슨], what: [무엇, 뭐]}
  not: [안, 못, 않다, 않았다, 않는다, 아니다, 없다]
  replies: [네, 아니요]
  place: [도시, 나라, 국가, 지역]
  and: [그리고, 및, 또는]
  doubtful: [이, 사, 오, 구, 일, 네, 세, 열, 만, 천, 공, 영]
  set: {word_order: {family_name: first}, semantic: {matching: {shortest: 2, part_length: 2}}}
lt:
  pipelines: [lt_core_news_md, lt_core_news_sm]
  asks: {when: [kada], where: [kur], how_many: [kiek], why: [kodėl], how: [kaip],
    which: [kuris, kuri, kurie, kuriais, kuriame, koks, kokia, kokie, kokiais],
    what: [kas, ką, kam, kuo]}
  not: [ne, nėra, nebuvo, niekada]
  replies: [taip, ne]
  year: [metais]
  whether: [ar]
  and: [ir, arba]
mk:
  pipelines: [mk_core_news_md, mk_core_news_sm]
  asks: {who: [кој, кого, кому], when: [кога], where: [каде], how_many: [колку], why: [зошто],
    how: [како], which: [која, кое, кои, каков], what: [што]}
  not: [не, никогаш, нема]
  replies: [да, не]
  year: [година]
  whether: [дали, ли]
  and: [и, или]
nb: &norwegian
  pipelines: [nb_core_news_md, nb_core_news_sm]
  asks: {who: [hvem], when: [når], where: [hvor, hvorfra],
    how_many: [hvor mange, hvor mye, hvor lenge, hvor gammel, hvor stor, hvor høy, hvor lang],
    why: [hvorfor], how: [hvordan], which: [hvilken, hvilket, hvilke], what: [hva]}
  not: [ikke, aldri, ingen]
  replies: [ja, nei]
  year: [år]
  place: [by, land, region, sted, elv, øy]
  person: [person, konge, president, forfatter]
  amount: [antall, prosentandel, andel]
  and: [og, eller]
  in: [i, i]
  set: {stemmer: norwegian, stop_ends_year: true}
nl:
  pipelines: [nl_core_news_md, nl_core_news_sm]
  asks: {who: [wie, wiens], when: [wanneer], where: [waar, waarheen, waarvandaan],
    how_many: [hoeveel, hoe lang, hoelang, hoe oud, hoe groot, hoe hoog, hoe ver, hoe vaak],
    why: [waarom], how: [hoe], which: [welk, welke], what: [wat, waarmee, waarvoor, waaruit, waarvan]}
  not: [niet, nooit, geen, niemand]
  replies: [ja, nee]
  year: [jaar]
  place: [stad, land, regio, plaats, staat, rivier, eiland, continent]
  person: [persoon, koning, president, speler, schrijver]
  amount: [aantal, percentage, bedrag, hoeveelheid, hoogte, lengte, leeftijd]
  and: [en, of]
  in: [in, in]
  set: {stemmer: dutch, particles: {relation: 'compound:prt'}}
nn: {set: {stemmer: norwegian}}
'no': *norwegian
pl:
  pipelines: [pl_core_news_md, pl_core_news_sm]
  asks: {who: [kto, kogo, komu, kim, czyj], when: [kiedy], where: [gdzie, skąd, dokąd],
    how_many: [ile, ilu, jak długo], why: [dlaczego], how: [jak],
    which: [który, która, które, którym, której, którego, jaki, jaka, jakie, jakim, jakiej, jaką, jakiego],
    what: [co, czego, czym]}
  not: [nie, nigdy, żaden, ani]
  replies: [tak, nie]
  year: [rok, roku]
  whether: [czy]
  place: [miasto, mieście, kraj, kraju, państwo, region, regionie, rzeka]
  person: [osoba, król, prezydent, autor]
  amount: [liczba, procent, odsetek]
  and: [i, oraz, lub]
  in: [w, w]
pt:
  pipelines: [pt_core_news_md, pt_core_news_sm]
  asks: {who: [quem], when: [quando], where: [onde, aonde], how_many: [quanto, quanta, quantos, quantas],
    why: [por que, por quê, porquê], how: [como], which: [qual, quais], what: [o que, o quê]}
  at_start: [que]
  not: [não, nunca, jamais, nem, nenhum, nenhuma, ninguém]
  replies: [sim, não]
  year: [ano]
  whether: [será que]
  place: [cidade, país, região, lugar, local, estado, rio, ilha, continente]
  person: [pessoa, rei, presidente, jogador, autor]
  amount: [número, porcentagem, percentagem, quantidade, população, altura, idade]
  and: [e, ou]
  in: [em, em]
  set: {stemmer: portuguese, word_order: {head: first}}
ro:
  pipelines: [ro_core_news_md, ro_core_news_sm]
  asks: {who: [cine, cui], when: [când], where: [unde], how_many: [cât, câtă, câți, câte, câţi],
    why: [de ce], how: [cum], which: [ce], what: [care]}
  not: [nu, n-, nici, niciodată, niciun, nicio, nimeni]
  replies: [da, nu]
  year: [an]
  whether: [oare]
  place: [oraș, țară, regiune, loc, stat, râu, insulă, continent]
  person: [persoană, rege, președinte, jucător, autor]
  amount: [număr, numărul, procent, procentul, procentaj, cantitate, populația]
  and: [și, sau]
  in: [în, în]
  doubtful: [mai, nouă]
  set: {stemmer: romanian, letters: {ş: ș, ţ: ț, Ş: Ș, Ţ: Ț}, word_order: {head: first}}
ru:
  pipelines: [ru_core_news_md, ru_core_news_sm]
  asks: {who: [кто, кого, кому, кем, ком, чей, чья, чье, чьё, чьи, как звали, как зовут], when: [когда, в каком веке, какого числа], where: [где, куда, откуда],
    how_many: [сколько, скольких, как долго], why: [почему, зачем], how: [как, каким образом],
    what: [что, чем, чём, чего, чему, каков, какова, каково, каковы],
    which: [какой, какая, какое, какие, каком, какого, какую, каким, каких, какому, какими, который]}
  not: [не, нет, никогда, ни]
  replies: [да, нет]
  year: [год, году]
  whether: [ли, разве, 'правда ли, что']
  place: [город, городе, города, страна, стране, страны, страну, регион, регионе, штат, штате, месте, река, реке,
    остров, острове, континент, континенте]
  person: [человек, король, царь, президент, игрок, автор, писатель, ученый, учёный]
  amount: [число, количество, процент, доля, долю, сумма, сумму, население, численность, высота, длина, площадь,
    возраст, возрасте]
  and: [и, или]
  in: [в, в]
  scales: {тыс.: 1000, млн: 1000000, млрд: 1000000000}
  months: {январе: 1, феврале: 2, марте: 3, апреле: 4, мае: 5, июне: 6, июле: 7, августе: 8, сентябре: 9,
    октябре: 10, ноябре: 11, декабре: 12}
  doubtful: [семью]
  set: {stemmer: russian, letters: {ё: е, Ё: Е}}
sl:
  pipelines: [sl_core_news_md, sl_core_news_sm]
  asks: {who: [kdo, koga, komu, čigav], when: [kdaj], where: [kje, kam, od kod],
    how_many: [koliko, kako dolgo], why: [zakaj], how: [kako],
    which: [kateri, katera, katero, katerem, katerega, katere, kakšen], what: [kaj, česa]}
  not: [ne, ni, niso, nikoli]
  replies: [da, ne]
  year: [leta, letu]
  whether: '^ali\b'
  and: [in, ali]
sv:
  pipelines: [sv_core_news_md, sv_core_news_sm]
  asks: {who: [vem, vems], when: [när],
    how_many: [hur många, hur mycket, hur länge, hur gammal, hur stor, hur hög, hur lång],
    where: [vart, varifrån], why: [varför], how: [hur], which: [vilken, vilket, vilka], what: [vad]}
  at_start: [var]
  not: [inte, aldrig, ingen, inget, inga, ej]
  replies: [ja, nej]
  year: [år]
  place: [stad, land, region, plats, flod, ö]
  person: [person, kung, president, författare]
  amount: [antal, andel, procentandel]
  and: [och, eller]
  in: [i]
  set: {stemmer: swedish}
sw:
  asks: {who: [nani], when: [lini, mwaka gani, mwaka upi], where: [wapi],
    how_many: [ngapi, wangapi, mingapi, mangapi], why: [kwa nini], how: [vipi],
    what: [nini, gani, ipi, upi]}
  not: [si, hapana, hakuna]
  replies: [ndiyo, hapana]
  whether: [je]
  and: [na, au]
  set: {word_order: {head: first}}
th:
  asks: {who: [ใคร, ผู้ใด], when: [เมื่อไร, เมื่อไหร่, เมื่อใด, ปีใด, ปีไหน, ปีอะไร, ตอนไหน, วันใด, ช่วงใด],
    where: [ที่ไหน, ที่ใด], how_many: [กี่, เท่าไร, เท่าไหร่, เท่าใด], why: [ทำไม, เพราะอะไร, เหตุใด],
    how: [อย่างไร], what: [อะไร, ใด, ไหน]}
  not: [ไม่]
  replies: [ใช่, ไม่ใช่]
  whether: [ใช่หรือไม่, หรือไม่, หรือเปล่า, ใช่ไหม, ไหม]
  place: [เมือง, ประเทศ, ภูมิภาค, รัฐ, สถานที่, แม่น้ำ, เกาะ, ทวีป]
  person: [บุคคล, คน, กษัตริย์, ผู้เล่น]
  and: [และ, หรือ]
  set: {word_order: {head: first}}
tr:
  asks: {who: [kim, kimdir, kimdi, kimin, kime, kimi, kimden, kiminle, kimler, kimlerdir, kimlerdi, kimlerle],
    when: [ne zaman, ne zamandı, ne zamandır, kaç yılında, hangi tarihte, hangi yüzyılda],
    where: [nerede, nereye, nereden, nerededir, neredeydi, neresi, neresidir, neresinde, nereyi],
    how_many: [kaç, kaçtır, kaçtı, kaçı, kaçını, kaçıncı, ne kadar, ne kadardır, ne kadardı, ne kadarı], why: [niçin, niye, neden], how: [nasıl],
    which: [hangi, ne tür],
    what: [ne, nedir, neydi, neyi, neye, neyin, neyle, neyden, neler, neleri, nelerdir, nelerdi, hangisi, hangisidir,
      hangisiydi, hangileridir]}
  not: '\b(?:değil\w*|yok(?:tur|tu)?|asla|\w{2,}m(?:[ae](?:d[ıi]|m[ıi]ş|y[ae]c[ae]k)|[ıiuü]yor)\w*|\w{3,}m[ae]z)\b'
  replies: [evet, hayır]
  year: [yıl, yılda, yılında]
  whether: [mı, mi, mu, mü, mıdır, midir, mudur, müdür, mıydı, miydi, muydu, müydü]
  place: [şehir, şehirde, şehri, şehre, kent, kentte, ülke, ülkede, ülkeyi, ülkeye, ülkeden, ülkenin, bölge, bölgede,
    eyalet, eyalette, nehir, ada, kıta, kıtada]
  person: [kişi, kral, başkan, oyuncu, yazar, lider]
  amount: [sayısı, oranı, yüzdesi, miktarı, nüfusu, maliyeti, yüksekliği, uzunluğu]
  and: [ve, veya, ile]
  doubtful: ['on', altı, yedi, yüz, bin, üç, ocak, ekim, aralık]
  set:
    letters: {I: ı}
    stop_ends_year: true
    semantic: {matching: {normalise: [without_endings], shortest: 3}}
    filters: {without_endings: {rules: {match: '(?<=.)[''’].*'}}}
az:
  set: {letters: {I: ı}}
uk:
  pipelines: [uk_core_news_md, uk_core_news_sm]
  asks: {who: [хто, кого, кому, ким, чий], when: [коли], where: [де, куди, звідки],
    how_many: [скільки, як довго], why: [чому, навіщо], how: [як],
    which: [який, яка, яке, які, якому, якого, якій, яку, яким], what: [що, чого, чим]}
  not: [не, ні, ніколи, немає]
  replies: [так, ні]
  year: [рік, році, року]
  whether: [чи]
  place: [місто, місті, країна, країні, регіон, регіоні, річка]
  person: [людина, король, президент, автор]
  amount: [кількість, відсоток, частка]
  and: [і, та, або]
  in: [у, у]
vi:
  asks: {who: [ai], when: [khi nào, bao giờ, năm nào, ngày nào, lúc nào, năm bao nhiêu, thời gian nào,
      thời điểm nào, thế kỷ nào],
    where: [ở đâu, từ đâu, đến đâu, tại đâu], how_many: [bao nhiêu, mấy, bao lâu], why: [tại sao, vì sao],
    how: [như thế nào, thế nào, bằng cách nào, ra sao], what: [cái gì, điều gì, gì, nào, đâu]}
  not: [không, chưa, chẳng]
  replies: [có, không]
  whether: '\bcó (?:phải )?(?=.* không$)|(?:\b(?:phải|đúng|hay) )?\bkhông$'
  place: [thành phố, quốc gia, nước, khu vực, vùng, bang, tiểu bang, nơi, sông, đảo, châu lục]
  person: [người, vua, tổng thống, cầu thủ, tác giả]
  and: [và, hoặc]
  cardinals: {mốt: 1, tư: 4, lăm: 5}
  doubtful: [không, hai, ba, bốn, tư, năm, lăm, sáu, bảy, tám, chín, mười, trăm, triệu, tỷ]
  set: {word_order: {head: first}}
zh:
  pipelines: [zh_core_web_md, zh_core_web_sm]
  asks: {who: [谁, 誰, 哪位, 什么人], when: [什么时候, 什麼時候, 何时, 何時, 哪一年, 哪年, 哪一天, 哪天],
    where: [哪里, 哪裡, 哪儿, 何处, 什么地方], how_many: [多少, 几, 幾, 多久, 多长, 多大, 多高, 多远], why: [为什么, 為什麼, 为何],
    how: [如何, 怎么, 怎麼, 怎样], which: [哪个, 哪一个, 哪些, 哪种, 哪一, 哪], what: [什么, 什麼]}
  not: [不, 没, 没有, 未, 沒有, 并非, 不是]
  replies: [是, 不是]
  whether: [是不是, 是否, 吗, 嗎]
  place: [城市, 国家, 國家, 地区, 地區, 州, 河流, 岛]
  person: [人物, 国王, 总统, 球员]
  amount: [比例, 百分比, 数量]
  and: [和, 与, 或, 以及]
  set: {word_order: {family_name: first}, punctuation: {full_stop: 。},
    semantic: {matching: {shortest: 2}}}
