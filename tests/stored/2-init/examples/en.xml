<?xml version="1.0" encoding="UTF-8"?>
<!-- An example corpus, written for this project from general knowledge. It is model-labelled.
     No pattern of rules/en.yaml matches the last two questions: they are there to write one for. -->
<ave>
<q id="1" lang="EN">
  <q_str>Who discovered penicillin?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Alexander Fleming</a_str>
    <t_str>Alexander Fleming discovered penicillin in London in 1928.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>London</a_str>
    <t_str>Alexander Fleming discovered penicillin in London in 1928.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Howard Florey</a_str>
    <t_str>Howard Florey did not discover penicillin, but he turned it into a drug.</t_str>
  </a>
</q>
<q id="2" lang="EN">
  <q_str>When did the Berlin Wall fall?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>1989</a_str>
    <t_str>The Berlin Wall fell in 1989, after weeks of protests in Leipzig.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Leipzig</a_str>
    <t_str>The Berlin Wall fell in 1989, after weeks of protests in Leipzig.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>1961</a_str>
    <t_str>The Berlin Wall was built in 1961 and stood for 28 years.</t_str>
  </a>
</q>
<q id="3" lang="EN">
  <q_str>What is the capital of Australia?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Canberra</a_str>
    <t_str>Canberra is the capital of Australia and the seat of its parliament.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Sydney</a_str>
    <t_str>Sydney is not the capital of Australia, although many visitors think so.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Wellington</a_str>
    <t_str>Wellington is the capital of New Zealand.</t_str>
  </a>
</q>
<q id="4" lang="EN">
  <q_str>Where was Mozart born?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Salzburg</a_str>
    <t_str>Mozart was born in Salzburg in 1756 and died in Vienna.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Vienna</a_str>
    <t_str>Mozart was born in Salzburg in 1756 and died in Vienna.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Bonn</a_str>
    <t_str>Beethoven was born in Bonn in 1770.</t_str>
  </a>
</q>
<q id="5" lang="EN">
  <q_str>How many symphonies did Beethoven complete?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>nine</a_str>
    <t_str>Beethoven completed nine symphonies and five piano concertos.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>five</a_str>
    <t_str>Beethoven completed nine symphonies and five piano concertos.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>four</a_str>
    <t_str>Brahms completed four symphonies.</t_str>
  </a>
</q>
<q id="6" lang="EN">
  <q_str>Which river flows through Budapest?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>the Danube</a_str>
    <t_str>The Danube flows through Budapest on its way to the Black Sea.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>the Black Sea</a_str>
    <t_str>The Danube flows through Budapest on its way to the Black Sea.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>the Vltava</a_str>
    <t_str>The Vltava flows through Prague.</t_str>
  </a>
</q>
<q id="7" lang="EN">
  <q_str>When did the Titanic sink?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>15 April 1912</a_str>
    <t_str>The Titanic sank on 15 April 1912 in the North Atlantic.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>the North Atlantic</a_str>
    <t_str>The Titanic sank on 15 April 1912 in the North Atlantic.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>1985</a_str>
    <t_str>Robert Ballard found the wreck of the Titanic in 1985.</t_str>
  </a>
</q>
<q id="8" lang="EN">
  <q_str>Who defeated Napoleon at Waterloo?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Wellington</a_str>
    <t_str>With Prussian help, Wellington defeated Napoleon at Waterloo in 1815.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>1815</a_str>
    <t_str>With Prussian help, Wellington defeated Napoleon at Waterloo in 1815.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Blücher</a_str>
    <t_str>Napoleon defeated Blücher at Ligny, two days before Waterloo.</t_str>
  </a>
</q>
<q id="9" lang="EN">
  <q_str>How much did the United States pay for Alaska?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>$7.2 million</a_str>
    <t_str>In 1867 the United States paid Russia $7.2 million for Alaska.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Russia</a_str>
    <t_str>In 1867 the United States paid Russia $7.2 million for Alaska.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>$15 million</a_str>
    <t_str>The United States paid France $15 million for Louisiana.</t_str>
  </a>
</q>
<q id="10" lang="EN">
  <q_str>Why did the dodo die out?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>sailors brought rats and pigs to Mauritius</a_str>
    <t_str>The dodo died out because sailors brought rats and pigs to Mauritius.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>the 17th century</a_str>
    <t_str>The dodo, a flightless relative of the pigeon, died out in the 17th century.</t_str>
  </a>
</q>
<q id="11" lang="EN">
  <q_str>How tall is the Eiffel Tower?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>330 metres</a_str>
    <t_str>The Eiffel Tower is 330 metres tall and was finished in 1889.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>1889</a_str>
    <t_str>The Eiffel Tower is 330 metres tall and was finished in 1889.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>96 metres</a_str>
    <t_str>Big Ben is 96 metres tall.</t_str>
  </a>
</q>
<q id="12" lang="EN">
  <q_str>When did Marie Curie win her first Nobel Prize?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>1903</a_str>
    <t_str>Marie Curie won her first Nobel Prize in 1903 and her second in 1911.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>1911</a_str>
    <t_str>Marie Curie won her first Nobel Prize in 1903 and her second in 1911.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>physics</a_str>
    <t_str>Marie Curie won her first Nobel Prize for physics.</t_str>
  </a>
</q>
<q id="13" lang="EN">
  <q_str>What did Gutenberg invent?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>the printing press</a_str>
    <t_str>Gutenberg invented the printing press in Mainz around 1440.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Mainz</a_str>
    <t_str>Gutenberg invented the printing press in Mainz around 1440.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>paper</a_str>
    <t_str>Gutenberg did not invent paper, which came from China.</t_str>
  </a>
</q>
<q id="14" lang="EN">
  <q_str>Who wrote Don Quixote?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Miguel de Cervantes</a_str>
    <t_str>Don Quixote was written by Miguel de Cervantes and published in two parts.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>Cervantes</a_str>
    <t_str>Cervantes, the author of Don Quixote, lost the use of his left hand at Lepanto.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Sancho Panza</a_str>
    <t_str>Sancho Panza follows Don Quixote on a donkey.</t_str>
  </a>
  <a id="4" value="UNKNOWN">
    <a_str>Cide Hamete Benengeli</a_str>
    <t_str>The narrator claims that Cide Hamete Benengeli wrote the story of Don Quixote.</t_str>
  </a>
</q>
<q id="15" lang="EN">
  <q_str>Where do emperor penguins breed?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Antarctica</a_str>
    <t_str>Emperor penguins breed in Antarctica during the winter.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>the winter</a_str>
    <t_str>Emperor penguins breed in Antarctica during the winter.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>the Arctic</a_str>
    <t_str>Emperor penguins never breed in the Arctic.</t_str>
  </a>
</q>
<q id="16" lang="EN">
  <q_str>How many moons does Mars have?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>two</a_str>
    <t_str>Mars has two moons, Phobos and Deimos.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Phobos</a_str>
    <t_str>Mars has two moons, Phobos and Deimos.</t_str>
  </a>
</q>
<q id="17" lang="EN">
  <q_str>When did Apollo 11 land on the Moon?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>20 July 1969</a_str>
    <t_str>Apollo 11 landed on the Moon on 20 July 1969.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>19 November 1969</a_str>
    <t_str>Apollo 12 landed on the Moon on 19 November 1969.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Neil Armstrong</a_str>
    <t_str>Neil Armstrong commanded Apollo 11, which landed on the Moon.</t_str>
  </a>
</q>
<q id="18" lang="EN">
  <q_str>Which planet is closest to the Sun?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Mercury</a_str>
    <t_str>Mercury is closest to the Sun, but Venus is hotter.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Venus</a_str>
    <t_str>Mercury is closest to the Sun, but Venus is hotter.</t_str>
  </a>
</q>
<q id="19" lang="EN">
  <q_str>Who did Brutus kill?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Julius Caesar</a_str>
    <t_str>Brutus killed Julius Caesar in the Senate in 44 BC.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Mark Antony</a_str>
    <t_str>Mark Antony defeated Brutus at Philippi.</t_str>
  </a>
</q>
<q id="20" lang="EN">
  <q_str>How long is the Suez Canal?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>193 kilometres</a_str>
    <t_str>The Suez Canal runs for 193 kilometres from Port Said to Suez.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>ten years</a_str>
    <t_str>The Suez Canal took ten years to build.</t_str>
  </a>
</q>
<q id="21" lang="EN">
  <q_str>In which country is Machu Picchu?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Peru</a_str>
    <t_str>Machu Picchu is in Peru, high above the Urubamba valley.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Hiram Bingham</a_str>
    <t_str>Hiram Bingham reached Machu Picchu in 1911.</t_str>
  </a>
</q>
<q id="22" lang="EN">
  <q_str>What do giant pandas eat?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>bamboo</a_str>
    <t_str>The diet of the giant panda consists almost entirely of bamboo.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>eucalyptus leaves</a_str>
    <t_str>Koalas eat eucalyptus leaves.</t_str>
  </a>
</q>
<q id="23" lang="EN">
  <q_str>When did India become independent?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>1947</a_str>
    <t_str>British rule ended in 1947, when India gained its independence.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>1950</a_str>
    <t_str>India became a republic in 1950.</t_str>
  </a>
</q>
<q id="24" lang="EN">
  <q_str>How come the sky is blue?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>air scatters blue light</a_str>
    <t_str>The sky is blue because air scatters blue light more than red.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>a clear day</a_str>
    <t_str>The sky is blue on a clear day.</t_str>
  </a>
</q>
<q id="25" lang="EN">
  <q_str>How come ice floats?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>it is less dense than water</a_str>
    <t_str>Ice floats because it is less dense than water.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>zero degrees</a_str>
    <t_str>Ice melts at zero degrees.</t_str>
  </a>
</q>
</ave>
