# yaml-language-server: $schema=../rules.schema.json
#
# The pieces that English questions and answers are made of. A regex may run over several lines,
# which are joined with nothing between them: [ ] is a space at the edge of a line.

terms:
  # The question phrase. Its head noun, captured as "focus", may say what kind of answer is wanted.
  head_noun: '(?=(?:@sort |of (?:the |these )?)?(?:(?:<premodifier>|and|or)(?: |-))*(?<focus><noun>))?'
  # The same noun in "What is the name of the river?"
  subject_head: |
    (?=
      (?:(?:the |an? )(?:\w+ )?(?:names?|@sort|examples?) of )?(?:<determiner> )?
      (?:<premodifier>(?:'s?)?(?: |-))*(?<focus><noun>)
    )?
  up_to_verb: '(?: (?!@auxiliary|<finite>)\S+)*+'
  noun_words: '(?: (?!@auxiliary|<finite> (?:he|she|it|they|that) )\S+)+?'
  what: 'whom?|what|which|(?:what|which)(?= @head_noun)@noun_words'
  how_many: '@roughly(?:how many)(?= @head_noun)(?<counted>@noun_words)??'
  how_much: |
    @roughly(?:
      how much(?<stuff>(?: (?!of |@auxiliary)\S+){0,3}?)|what (?<focus>percent(?:age)?|proportion|fraction|share)
    )(?<counted> of@noun_words)?

  # An inverted clause, up to its verb. Each way to find the verb is tried if the last one failed.
  predicate: |
    (?=(?-i:[a-z]))(?:
      (?:(?:not|<adverb>) )*(?:<verb>|(?:<adjective>|\w{3,}ed) (?!of )@preposition)     # often used; rich in
      |(?!about|over|under|around)@preposition[ ]
      |(?=\w+ly )(?!only|nearly|approximately|roughly)<adverb> (?!<adjective>|\w+ed <noun>)
    )
    |not\b
  any_subject: |
    (?<subject>(?!not ).+?)(?<!\b(?:to|to be|can|could|should|would|the|an?(?<=(?-i:[an]))|my|your|her|our|their|its|\w+'s))
    (?<adverb>(?: (?:not|never|<adverb>|last(?= (?!long|@preposition)(?-i:[a-z]+)$)(?<=^when .*)))*)
  subject: '(?!@predicate|there\b)@any_subject'
  unseen_verb: |
    (?>
      @any_subject(?<=^how .*)(?<!\bof) (?<verb>cost|weigh|last)(?=$| @preposition)  # does the day plan cost
      |@any_subject(?<!\bof|^who @do the \w+ing) (?<verb>(?=(?-i:[a-z]))(?!last (?:@period|(?!long)\w+$(?<=^when .*)))@noun_or_verb)\b   # one tagged as a noun
      |@any_subject (?<verb>(?!@modal\b|(?=\w+ing\b)@no_verb)<verb>)                 # a verb in any form
      |(?<subject>(?:the )?(?:(?-i:[A-Z])\S* )*(?-i:[A-Z])\S*)(?<!'s)[ ]              # the word after a name
        (?<verb>(?!@preposition|@auxiliary|@no_verb)(?-i:[a-z]+))\b
      |@any_subject (?!@no_verb|@preposition|(?<=^who @do the .*)(?:<noun>|\w+ly$))
        (?<verb>(?-i:[a-z]+))(?=(?: @preposition)?$)                                  # the last word
    )
  do_clause: |
    (?<do>@do) (?!(?:(?!\b(?:that |@subordinator)).)* not )     # with "not", the statement keeps its "do"
    (?>
      @any_subject (?<verb>@verb_of_saying)(?= that )           # did the court rule that …
      |@any_subject (?<verb>(?=<bare_verb>)(?!@no_verb)<main_verb>)     # did Curie discover
      |@any_subject (?<verb>(?!@no_verb)<bare_verb>)
      |@unseen_verb
    )
  # "can penguins swim"
  modal_clause: |
    (?<aux>(?:@modal|@do)(?: not)?) (?!@predicate)
    (?>@subject(?<=^how much .*) (?<verb>cost)\b|@subject (?<verb>(?:(?:be|have) (?:<adverb> )?)*(?:<main_verb>|<bare_verb>|be\b))|@unseen_verb)
  fitting: '(?!(?<=^(?:(?!@auxiliary).)*\b@have .*)<ing_form>)'     # "have" takes no -ing form
  # "was the bridge opened", "has the museum bought"
  participle_clause: |
    (?<aux>(?:@be|@have)(?: not)?) (?>
      @subject[ ]
      (?<verb>@fitting(?:(?:been|being|to be) )?(?=<participle>|become\b|come\b)<main_verb>)
      |(?!.* (?:that|who|which|when|where) )@subject (?<verb>@fitting(?:to be )?<participle>)
    )
  inverted: '@do_clause|@modal_clause|@participle_clause'
  # What follows the subject of "be": "famous for", "a member of", "likely to win".
  complement: |
    (?<!\b(?:the|an?|@preposition)|'s) (?:
      (?:<adverb> )?(?:<adjective>|@relational) @preposition
      |(?:an?(?: \S+){1,3}|the(?: \S+)? @relational) @preposition
      |@relational
      |(?:(?:most |un)?likely|(?:un)?able) to .+
    )$
  copular: |
    (?<aux>(?:@be)(?: not)?) (?:
      (?<subject>there|i|you|he|she|it|we|they)(?= |$)          # are there
      |(?<subject>(?!@predicate).+?)(?=@complement)             # is the town famous for
      |(?<subject>(?:<determiner> )?(?:<premodifier> )*?(?:<noun>|(?!<determiner>)<pronoun>))   # is Mars a planet
        (?= (?:<determiner>|<adjective>|<adverb>|part\b|home\b|@preposition$))
      |(?<subject>(?!@predicate).+?)(?=(?: @preposition| (?<!the )<adjective>)?$)   # is the old mill
    )
  clause: '@inverted|@copular'
  rest: '(?<rest>(?:[ ,].*)?)'
  # The answer belongs to the main clause: "I leave the keys [at the desk] when I go".
  main_rest: '(?<middle>(?:[ ,].*?)??)(?<rest>(?:,? (?:if|unless|when|while|once|because(?! of)|instead of) .+)?)'

  # Where the questioned phrase was taken from: after a stranded preposition, or after a verb.
  stranded: |
    (?<before>(?:[ ,].*?)?? (?:@preposition|using$))(?! first(?<=at first)| last(?<=at last))(?<after>
      $|,.*| (?:first|next|now|today|again)(?:$| to .*)| (?!of\b)(?:@preposition|@subordinator).*
    )
  no_object: |
    (?!
      [ ](?:<determiner>|<pronoun>|<noun>|<adjective> <noun>|<verb>|to (?:<adverb> )?<verb>|that\b|\d)
      (?! @auxiliary(?<=that \w+))
    )
  object_gap: |
    (?|
      (?<=^(?!who).* (?:give|send|offer|lend|teach|owe|hand|award|grant|promise|tell|pay))   # did Sue give Tom
      (?<before> (?:<pronoun>|(?:<determiner> )?(?:<premodifier> )*<noun>))@no_object
      |(?<=\b(?:cost|borrow|raise|spend|pay))(?<before>)(?= to )                             # cost [$5] to make
      |(?<before>(?: up(?= \w+ing )| to(?= <verb> \w+sel(?:f|ves))) \S+)                      # end up paying
      |(?<before>(?: <particle>)?)@no_object|(?<before> .*?\b<verb>(?: <particle>)?)@no_object|(?<before>)
    )(?<after>(?:[ ,].*)?)
  gap: '@stranded|@object_gap'

  # Shapes of answers. Filters see no tags, so these go by the words alone.
  verb_phrase: '(?:\w+ly )?(?:(?-i:@auxiliary)|@past_verb (?:@object_start|(?-i:[A-Z])))'
  # "nobody could pay", "it melts"
  whole_clause: |
    (?:he|she|it|they|there|we|you)[ ]
    |(?:(?!(?:that|@wh|@subordinator|as|to have|to do|and|or) )\S+ )+?
    (?:(?-i:@auxiliary|cannot) |@past_verb @object_start)
  # "the cardinals", "Spain and the Pope"
  plural_phrase: |
    ^(?!\w+ing (?!and )|an? |@wh)(?:(?!@preposition|that |@wh|@auxiliary|cannot)\S+ )*?(?:
      and (?:the|an?|his|her|its)[ ]
      |(?-i:[a-z]{2,}[^suic'’ ]s|people|men|women|children)(?:$| (?:and|that|@wh|@preposition))
    )
  # A noun that needs an article and has none: "steam engine".
  bare_singular: |
    (?!@object_start|@preposition|@numeral|(?:any|each|every|this|another|more|their|our)\b|\w+ing )
    (?:(?!@preposition|@object_start|@auxiliary|be |and |or )[\w-]+ ){0,3}@count_noun$

# In a template, @clause stands for the piece below. A group that did not match is empty.
phrases:
  clause: '{subject} {aux} {adverb} {verb|tense:do}'
