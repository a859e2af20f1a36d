# yaml-language-server: $schema=../rules.schema.json
#
# The pieces that Spanish questions are made of.

terms:
  # The verb with all that clings to it: "no se lo pudo vender", "tuvo lugar".
  before_verb: '(?:(?:no|ya|nunca|también|\w+mente) )*(?:@clitic ){0,2}'
  idiom: 'lugar|su origen|parte|a cabo|en cuenta|por primera vez|a menudo'
  after_verb: '(?: (?:(?:(?:a|de|que) (?=<infinitive>))?<non_finite>|(?!@preposition)<adverb>|@idiom)(?![^ ,]))*+'
  finite_verb: '@before_verb(?:<finite>|@ser|@haber)(?![^ ,])'
  # Where only a verb can stand, a word is taken for one whatever its tag.
  any_verb: '@before_verb(?!@article|@preposition)(?-i:\p{Ll}+)(?![^ ,])'

  # A noun phrase goes on through "de" and "y", and to the end of a relative clause.
  phrase_end: '@preposition|@subordinator|@article|sus?\b|que\b|<adverb>|<infinitive>|@finite_verb'
  phrase_word: '(?!@phrase_end|@after_name(?:<common_noun>|<participle>))[^ ,]+'
  after_name: '(?<=(?-i:\p{Lu})\w+ )'
  joined_phrase: '(?: del?| y| e|,(?= <name> [ye] )) (?:(?:@article|<determiner>) )?[^ ,]+'
  attached_clause: |
    [ ](?!@after_name)(?:(?:@simple_preposition (?:@article )?)?que|(?<=[ai]d[oa]s? )(?:por|en|al?)) [^,]+
  noun_phrase: '(?:(?:@article|<determiner>) )*(?!@phrase_end)[^ ,]+(?:@joined_phrase| @phrase_word)*+@attached_clause?'
  definite: '(?:el|la|los|las)\b|(?!@article)<determiner>|<name>'

  # The question phrase. Its head noun, captured as "focus", may say what kind of answer is wanted.
  head_noun: '(?=(?:@sort |de (?:@article )?)?(?:(?:otr[oa]s?|<premodifier>) )*(?<focus><noun>))?'
  subject_head: |
    (?=
      (?:@article (?:\w+ )?(?:nombres?|ejemplos?) del? )?
      (?:(?:@article|@sort|otr[oa]s?|un[oa] de|<premodifier>) )*(?<focus><noun>)
    )?
  up_to_verb: '(?: (?:que @finite_verb|(?!@finite_verb)\S+))*+'
  which: '(?:qué|cuál(?:es)?)(?=(?: @head_noun)?)@up_to_verb'
  how_many: '@roughly(?:cuánt[oa]s)(?=(?: @head_noun)?)(?<counted>@up_to_verb)'
  how_much: |
    @roughly(?:
      cuánt[oa](?: (?!@finite_verb)(?<focus><noun>))?|qué (?<focus>porcentaje|proporción|fracción|cantidad)
    )(?<counted>@up_to_verb)

  # A clause whose subject, if it has one, follows the verb, or stands before it as after "por qué".
  inverted: '(?<verb>@finite_verb@after_verb)(?:(?<!\b@haber) (?!<common_noun>)(?<subject>@noun_phrase))?'
  clause: |
    (?>
      @inverted
      |(?<subject>(?:@article|<determiner>|<name>)@up_to_verb) (?<verb>@finite_verb@after_verb)
      |(?<verb>@any_verb@after_verb)(?: (?<subject>@noun_phrase))?
    )
  # What is left. A subordinate clause stays behind the answer.
  rest: '(?<rest>(?:[ ,].*?)??)(?<tail>(?:,? @subordinator.*)?)'
  # Signs that the phrase after the verb is the subject, so that the question asks for the object.
  subject_follows: |
    (?=
      @finite_verb@after_verb (?=@definite)
      (?:(?:(?:@article|<premodifier>) )*<subject>|@noun_phrase (?:@article|que\b))
      |@before_verb@haber
    )

# In a template, @clause stands for the piece below. A group that did not match is empty.
phrases:
  clause: '{subject} {verb} {rest}'
  with_preposition: '{preposition+answer|one_preposition|contract|uncapitalise}'
