# The units of rules/common/values.yaml whose words `ave init` looks up, with their names in CLDR.
{percent: concentr-percent, metre: length-meter, foot: length-foot, mile: length-mile,
 hectare: area-hectare, litre: volume-liter, gram: mass-gram, kilo: mass-kilogram, tonne: mass-tonne,
 second: duration-second, minute: duration-minute, hour: duration-hour, day: duration-day,
 week: duration-week, month: duration-month, year: duration-year, century: duration-century,
 # A second currency shows which word of the first one's name may stand alone.
 euro: [EUR], dollar: [USD, AUD], pound sterling: [GBP, EGP], yen: [JPY], yuan: [CNY],
 rupee: [INR, PKR], franc: [CHF, BIF], rouble: [RUB, BYN], peso: [MXN, ARS], crown: [SEK, NOK]}
