# The Snowball stemmer that `ave init --language` chooses for each language code.
{ar: arabic, da: danish, de: german, en: english, es: spanish, fi: finnish, fr: french,
 hu: hungarian, it: italian, nb: norwegian, nl: dutch, nn: norwegian, 'no': norwegian,
 pt: portuguese, ro: romanian, ru: russian, sv: swedish}
