# yaml-language-server: $schema=../rules.schema.json
#
# The pieces that German questions are made of.

terms:
  # The question phrase runs to the finite verb, which stands second. Its first noun, captured as
  # "focus", may say what kind of answer is wanted.
  head_noun: '(?=(?: (?:@sort )?(?:(?:@lower_word|\d\S*) ){0,3}?(?<focus>@noun))?)'
  subject_head: |
    (?=
      (?:
        (?:@article (?:\w+ )?(?:Name|Beispiel) (?:für |von )?)?(?:@sort |@lower_word |\d\S* ){0,4}?
        (?<focus>@noun)
      )?
    )
  finite_verb: '(?:@helper|<finite>)(?![^ ,])'
  # Where only a verb can stand, a word is taken for one whatever its tag.
  any_verb: '(?!@article|@preposition|@subordinator|und\b|oder\b)@lower_word'
  up_to_verb: '(?>(?:,[^,]+,| [^ ,]+)*?(?= @finite_verb)|(?: @lower_word)* @noun(?= @any_verb))'
  which: '(?:(?<which>@welch)|was f(?:ü|ue)r(?: eine?[mnr]?)?)@head_noun@up_to_verb'
  how_many: '@roughly(?:wie ?vielen?)@head_noun(?<counted>@up_to_verb)'
  how_much: '@roughly(?:wie ?viel)\b(?=(?: (?<focus>@noun))?)(?<counted>@up_to_verb)'

  # A noun phrase goes on through names, genitives and "von".
  simple_phrase: |
    (?:(?:@article|<determiner>) )?
    (?:(?:<adverb> )?(?:<attribute>|(?<=@article )(?!@article|@preposition)@lower_word) )*@noun
    (?: (?=<name>|<subject>|<name_part>)@noun| (?:&|and|of) @noun| [IVX]+\.|(?<=@month) \d{4})*
  joined_phrase: '(?: (?=des |eines |<genitive>)| von | und | oder |, (?=@noun und ))@simple_phrase'
  noun_phrase: |
    @pronoun|<name>(?= de[rm] )
    |@simple_phrase@joined_phrase*+(?:, (?:@preposition )?(?:der|die|das|de[mn]|denen) [^,]+,)?
  # A statement has its subject, or failing that some other phrase, before the finite verb.
  front: '(?:(?<reflexive>sich) )?(?<front>@noun_phrase|@preposition @noun_phrase|(?!nicht)<adverb>(?= ))(?![^ ,])'
  # The answer goes before the bracket: the verbs, or the particle, that close the main clause.
  bracket: |
    (?:
      [ ](?:
        <non_finite>|<particle>|(?:@preposition|statt|teil|ein|dar|zurück)(?=$|,)|<predicative>
        |(?-i:ge)\w+(?:t|en)\b
      )(?![^ ,])
    )*
  rest: '(?<middle>(?: [^ ,]+)*?)(?<bracket>@bracket)(?<tail>(?:,.*)?)'
  clause: '(?<verb>@any_verb) @front@rest'
  # Signs that the phrase after the verb is the subject, so that the question asks for an object.
  subject_follows: |
    (?=
      @any_verb (?:sich )?
      (?:(?:ich|du|er|wir|man|es)\b|der <nominative>|(?:(?:<determiner>|<attribute>|@noun) )*<subject>)
    )

# In a template, @start stands for the piece below. A group that did not match is empty.
phrases:
  start: '{front} {verb} {reflexive} {middle}'
  end: '{bracket} {tail}'
  with_preposition: '{preposition+answer|case:which|one_preposition|contract|uncapitalise}'
