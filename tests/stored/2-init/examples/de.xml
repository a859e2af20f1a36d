<?xml version="1.0" encoding="UTF-8"?>
<!-- An example corpus in German, written for this project from general knowledge.
     It is model-labelled. -->
<ave>
<q id="1" lang="DE">
  <q_str>Wer entdeckte die Röntgenstrahlen?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Wilhelm Conrad Röntgen</a_str>
    <t_str>Wilhelm Conrad Röntgen entdeckte die Röntgenstrahlen 1895 in Würzburg.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Würzburg</a_str>
    <t_str>Wilhelm Conrad Röntgen entdeckte die Röntgenstrahlen 1895 in Würzburg.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Robert Koch</a_str>
    <t_str>Robert Koch beschrieb 1882 den Erreger der Tuberkulose.</t_str>
  </a>
</q>
<q id="2" lang="DE">
  <q_str>Wann fiel die Berliner Mauer?</q_str>
  <a id="1" value="REJECTED">
    <a_str>Leipzig</a_str>
    <t_str>Nach Protesten in Leipzig fiel die Berliner Mauer am 9. November 1989.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>am 9. November 1989</a_str>
    <t_str>Nach Protesten in Leipzig fiel die Berliner Mauer am 9. November 1989.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>1949</a_str>
    <t_str>Die Bundesrepublik wurde 1949 gegründet.</t_str>
  </a>
</q>
<q id="3" lang="DE">
  <q_str>Was ist die Hauptstadt von Österreich?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Wien</a_str>
    <t_str>Wien, die Hauptstadt von Österreich, liegt an der Donau.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Salzburg</a_str>
    <t_str>Salzburg ist für seine Festspiele bekannt.</t_str>
  </a>
</q>
<q id="4" lang="DE">
  <q_str>Wo wurde Beethoven geboren?</q_str>
  <a id="1" value="REJECTED">
    <a_str>1770</a_str>
    <t_str>Beethoven wurde 1770 in Bonn geboren.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>Bonn</a_str>
    <t_str>Beethoven wurde 1770 in Bonn geboren.</t_str>
  </a>
  <a id="3" value="VALIDATED">
    <a_str>im Rheinland</a_str>
    <t_str>Beethoven wurde im Rheinland geboren und starb in Wien.</t_str>
  </a>
</q>
<q id="5" lang="DE">
  <q_str>Wie viele Kantone hat die Schweiz?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>26</a_str>
    <t_str>Die Schweiz hat 26 Kantone, und ihre Regierung sitzt in Bern.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Bern</a_str>
    <t_str>Die Schweiz hat 26 Kantone, und ihre Regierung sitzt in Bern.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>neun</a_str>
    <t_str>Österreich besteht aus neun Bundesländern.</t_str>
  </a>
</q>
<q id="6" lang="DE">
  <q_str>In welchem Jahr fanden die Olympischen Spiele in München statt?</q_str>
  <a id="1" value="REJECTED">
    <a_str>1158</a_str>
    <t_str>München wurde 1158 erstmals urkundlich erwähnt.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>1972</a_str>
    <t_str>Die Olympischen Spiele haben 1972 in München stattgefunden.</t_str>
  </a>
</q>
<q id="7" lang="DE">
  <q_str>Welcher Fluss fließt durch Dresden?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>die Elbe</a_str>
    <t_str>Die Elbe entspringt in Tschechien und fließt durch Dresden.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>der Rhein</a_str>
    <t_str>Der Rhein mündet in die Nordsee.</t_str>
  </a>
</q>
<q id="8" lang="DE">
  <q_str>Wen heiratete Robert Schumann?</q_str>
  <a id="1" value="REJECTED">
    <a_str>1840</a_str>
    <t_str>Robert Schumann heiratete 1840 die Pianistin Clara Wieck.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>Clara Wieck</a_str>
    <t_str>Robert Schumann heiratete 1840 die Pianistin Clara Wieck.</t_str>
  </a>
</q>
<q id="9" lang="DE">
  <q_str>Woraus besteht Bronze?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>aus Kupfer und Zinn</a_str>
    <t_str>Bronze besteht aus Kupfer und Zinn.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>aus Eisen</a_str>
    <t_str>Stahl wird vor allem aus Eisen hergestellt.</t_str>
  </a>
</q>
<q id="10" lang="DE">
  <q_str>Wie hoch ist die Zugspitze?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>2962 Meter</a_str>
    <t_str>Die Zugspitze ist 2962 Meter hoch und liegt im Wettersteingebirge.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Wettersteingebirge</a_str>
    <t_str>Die Zugspitze ist 2962 Meter hoch und liegt im Wettersteingebirge.</t_str>
  </a>
</q>
<q id="11" lang="DE">
  <q_str>Wer schrieb die Buddenbrooks?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Thomas Mann</a_str>
    <t_str>Die Buddenbrooks wurden von Thomas Mann geschrieben und erschienen 1901.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>1901</a_str>
    <t_str>Die Buddenbrooks wurden von Thomas Mann geschrieben und erschienen 1901.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Günter Grass</a_str>
    <t_str>Günter Grass lebte lange in der Nähe von Lübeck.</t_str>
  </a>
</q>
<q id="12" lang="DE">
  <q_str>Wer gründete das Bauhaus?</q_str>
  <a id="1" value="REJECTED">
    <a_str>Dessau</a_str>
    <t_str>Das Bauhaus zog 1925 nach Dessau um.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Paul Klee</a_str>
    <t_str>Paul Klee wuchs in Bern auf.</t_str>
  </a>
</q>
</ave>
