# For each language and outcome: what is claimed | what the text states.
values:
  en:
    equal: [
      '23 | twenty-three', '205 | two hundred and five', '1,200,000 | 1.2 million', '2,500 | twenty-five hundred',
      '3,400,017 | three million four hundred thousand and seventeen', '24 | two dozen', '6 | half a dozen',
      '500,000 | half a million', '250,000 | a quarter of a million', '2.5 | two and a half', '2.5 | two point five',
      '2,500,000 | two and a half million', '1.5 million | a million and a half', '1½ | 1.5', '3 1/2 | 3.5', '0.5 | .5',
      '75% | three quarters', '2/3 | two-thirds', '50 per cent | half', '21st | twenty-first', 'VIII | eighth',
      '-5 °C | five degrees below zero', '−12 | minus twelve', '3×10^8 | 300 million', '100 °C | 212 °F', '0 °C | 273.15 K',
      '0.4 km | 400 metres', '4 kg | 4,000 grams', '90 minutes | an hour and a half', '150 min | 2 hours 30 minutes',
      '30 minutes | half an hour', '45 min | three quarters of an hour', '70 inches | 5 ft 10 in', '14 days | a fortnight',
      '2 km² | 200 hectares', '3 cubic metres | 3,000 litres', '74 inches | 6 ft 2 in tall', '3 | 3 in London',
      '3 sq km | three square kilometres', '36 km/h | 10 metres per second', '750 ml | 0.75 litres',
      '60 mph | 60 miles an hour', '18 months | 1.5 years', '2 GW | 2,000 megawatts', '500 mcg | 0.5 mg',
      '$7M | 7 million dollars', '£2bn | two billion pounds', 'EUR 40 | €40', '$0.50 | fifty cents', '12k | 12,000',
      '1969-07-20 | July 20, 1969', '20/07/1969 | the 20th of July 1969', '7/20/1969 | 20 Jul. 1969',
      '4 July | July the fourth', '1984 | nineteen eighty-four', 'the 1960s | the sixties', '44 BC | 44 BCE',
      'the 19th century | the nineteenth century', '14:30 | 2:30 p.m.', '9.15 am | 09:15', '12:00 | noon',
      '7:30 | half past seven', '3 pm | three in the afternoon', '3-5 kg | between three and five kilograms',
      '1939–45 | from 1939 to 1945', '$2-3 million | 2 million to 3 million dollars', '100-200 | between one hundred and two hundred',
      '3–5 May 1990 | 3 May to 5 May 1990', '9-5 pm | 9 am to 5 pm',
      'at most 9 kg | no more than 9 kg', 'at least 65 | 65 or older', '18+ | 18 and over', '$3 million | $3MM', '20 ug | 20 mcg',
      '3 am | 3 at night', '11 pm | 11 at night', 'Q2 2021 | the second quarter of 2021', '40 DKK | 40 Danish kroner',
      'BRL 7 | R$7', 'NZ$7 | $7', '70 kronor | SEK 70', 'by 5 °C | by 9 °F', '£0.42 | 42p', '9 days | after 9 days']
    compatible: [
      '1969 | 20 July 1969', 'July 1969 | 20 July 1969', 'the 1960s | 1969', 'the 20th century | 1969', '476 | AD 476',
      '1.2 million | 1,234,567', 'about 300 m | 324 m', '42 km | 42.195 km', '100 miles | 160 km', '400 | 400 metres',
      'over 300 | 324', 'at least 40 | 40', 'at most 40 | 38',
      'before 1970 | 1969', '40 mg | 40 mg a day', 'a third | 33%', '1945 | 1939–1945',
      'the 320s BC | 323 BC', 'the 20th century | 2000', 'Q1 2021 | 3 March 2021', 'H2 2021 | Q3 2021', 'over 80 | 80 or over',
      'under 300 | 250']
    different: [
      '40 g | 40 mg', '41 mg | 40 mg', '120 | 118', '300 m | 324 m', '€7 million | $7 million', '2 billion | 2 million',
      '5 °C | -5 °C', '30 °F | 30 °C', '86 degrees | 30 degrees', '2000 | 1998', '44 AD | 44 BC', '3 am | 3 pm',
      '21 July 1969 | 20 July 1969', '03/04/2020 | 04/03/2020', 'the 19th century | 1969', 'second | third',
      '3-6 kg | 3-5 kg', '9 kg | 3-5 kg', 'under 300 | 324', 'over 40 | under 40', 'after 1969 | 1969', '2 km² | 2 km',
      '121 minutes | 2 hours', '40 mg a week | 40 mg a day', 'one third | two thirds', '5 MW | 5 mW',
      'up to 9 | up to 6', 'at least 16 | at least 18', 'up to £90 | £30', 'DKK 40 | ISK 40', 'NZ$7 | 7 US dollars', '$7 | R$7',
      '2 MB | 2 Mb', '5 °C | 9 °F', 'midday | 12 at night', 'Q1 2021 | April 2021', 'the 320s BC | 319 BC', 'the 1800s | 1900']
    unrelated: ['20 July 1969 | 1969', '4 kg | 3-5 kg', '7 kg | 12 metres', '1969 | 14:30']
  es:
    equal: [
      '9 o más | al menos 9', 'T2 2021 | segundo trimestre de 2021', '40 SEK | 40 coronas suecas', '1 am | 1 de la noche',
      '23 | veintitrés', '31 | treinta y un', '245 | doscientas cuarenta y cinco', '1.200.000 | 1,2 millones',
      '2500 millones | dos mil quinientos millones', '3.000.000.000 | tres mil millones', '1,5 millones | un millón y medio',
      '500 000 | medio millón', '40 % | cuarenta por ciento', '75 % | tres cuartos', '3.º | tercero', '13.º | decimotercero',
      '21.º | vigésimo primero', '2,5 kg | dos kilos y medio', '30 minutos | media hora', '90 minutos | hora y media',
      '5 km² | cinco kilómetros cuadrados',
      '7 M€ | 7 millones de euros', '80 km/h | 80 kilómetros por hora', '-3 °C | tres grados bajo cero',
      '12/10/1492 | 12 de octubre de 1492', '1 de mayo | primero de mayo', 'siglo XIX | siglo diecinueve',
      'los años 60 | la década de 1960', 'los años sesenta | la década de 1960', '17:30 | cinco y media de la tarde',
      '3-5 kg | entre tres y cinco kilos', '1936 | mil novecientos treinta y seis']
    compatible: ['1492 | 12 de octubre de 1492', 'unos 300 metros | 324 m', 'siglo XV | 1492']
    different: ['1,200 | 1.200', '2 billones | dos mil millones', '10/12/1492 | 12 de octubre de 1492', '40 g | 40 miligramos']
  de:
    equal: [
      '9 oder mehr | mindestens 9', 'Q2 2021 | 2. Quartal 2021', '40 SEK | 40 Schwedische Kronen', '02:00 | 2 Uhr nachts',
      '23 | dreiundzwanzig', '21 | einundzwanzig', '345 | dreihundertfünfundvierzig', '101 | hunderteins',
      '12.500 | zwölftausendfünfhundert', '1989 | neunzehnhundertneunundachtzig', '1,2 Mio. | 1.200.000',
      '3 Mrd. € | drei Milliarden Euro', '2,5 | zweieinhalb', '500.000 | eine halbe Million', '2/3 | zwei Drittel',
      '90 Minuten | anderthalb Stunden', '30 Min. | eine halbe Stunde', '3. Platz | dritten', '23. Platz | dreiundzwanzigste',
      '80 qm | achtzig Quadratmeter', '50 km/h | 50 Stundenkilometer', '09.11.1989 | 9. November 1989',
      '3. Oktober | dritten Oktober', '19. Jahrhundert | neunzehnten Jahrhundert', '1960er Jahre | sechziger Jahren',
      '14:30 | 14.30 Uhr', '7:30 Uhr | halb acht', '20 Uhr | acht Uhr abends', '3-5 kg | drei bis fünf Kilo',
      '2.100 | zweitausendeinhundert', '3 | dreimal']
    compatible: ['1989 | 9. November 1989', 'rund 300 Meter | 324 m']
    different: ['32 | dreiundzwanzig', '2 Billionen | 2 Milliarden', '8:30 | halb acht', '11.09.1989 | 9. November 1989']
  shared:
    equal: ['1.200 | 1200', '1,200 | 1200', '2,5 kg | 2500 g', '1989-11-09 | 9.11.1989', '7 € | EUR 7']
    different: ['40 g | 40 mg', '1988 | 1989']
names:
  en:
    equal: [
      'Dvorak | Dvořák', 'Goedel | Gödel', 'Lovelace, Ada | Ada Lovelace', 'Leeds University | the University of Leeds',
      'St Albans | Saint Albans', 'the U.S. | the USA', 'Dr Okafor | Okafor', 'Labor Party | Labour Party',
      'Everest | Mount Everest', 'WWII | the Second World War']
    compatible: [
      'Lovelace | Ada Lovelace', 'Ada Lovelace | Lovelace', 'A. Lovelace | Ada Lovelace', 'JRR Tolkien | John Ronald Reuel Tolkien',
      'John Kennedy | John F. Kennedy', 'Dr King | Coretta Scott King',
      'the IMF | the International Monetary Fund',
      'National Aeronautics and Space Administration | NASA']
    different: [
      'Emily Brontë | Anne Brontë', 'E. Brontë | Anne Brontë', 'Austria | Australia', 'Virginia | West Virginia',
      'New Mexico | Mexico', 'Henry VII | Henry VIII', 'Lake Victoria | Queen Victoria', 'Bank of Japan | Bank of England',
      'George W. Bush | George H. Bush', 'World War I | World War II', 'Elizabeth I | Elizabeth II']
    unrelated: ['Oslo | Lima', 'the IMF | the International Olympic Committee', 'Sydney Opera House | Sydney',
      'University of Leeds | Leeds']
  es:
    equal: ['Garcia Marquez | García Márquez', 'EE. UU. | Estados Unidos']
    compatible: ['la OMS | la Organización Mundial de la Salud', 'Federico García Lorca | Lorca', 'Gabriel García Márquez | García Márquez']
    different: ['Corea del Sur | Corea del Norte', 'Manuel Machado | Antonio Machado']
  de:
    equal: ['Mueller | Müller', 'die Vereinten Nationen | die UNO', 'Goethe | Goethes']
    compatible: ['DFG | Deutsche Forschungsgemeinschaft', 'SPD | Sozialdemokratische Partei Deutschlands']
    different: ['Heinrich Mann | Thomas Mann', 'Prednison | Prednisolon']
