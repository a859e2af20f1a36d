<?xml version="1.0" encoding="UTF-8"?>
<!-- An example corpus in Spanish, written for this project from general knowledge.
     It is model-labelled. -->
<ave>
<q id="1" lang="ES">
  <q_str>¿Quién pintó el Guernica?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Pablo Picasso</a_str>
    <t_str>Pablo Picasso pintó el Guernica en París en 1937.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>París</a_str>
    <t_str>Pablo Picasso pintó el Guernica en París en 1937.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Velázquez</a_str>
    <t_str>Velázquez terminó Las meninas en 1656.</t_str>
  </a>
</q>
<q id="2" lang="ES">
  <q_str>¿Cuándo llegó Colón a América?</q_str>
  <a id="1" value="REJECTED">
    <a_str>Palos</a_str>
    <t_str>Colón salió de Palos y llegó a América el 12 de octubre de 1492.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>el 12 de octubre de 1492</a_str>
    <t_str>Colón salió de Palos y llegó a América el 12 de octubre de 1492.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>1521</a_str>
    <t_str>Hernán Cortés tomó Tenochtitlan en 1521.</t_str>
  </a>
</q>
<q id="3" lang="ES">
  <q_str>¿Cuál es la capital de Perú?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Lima</a_str>
    <t_str>Lima, la capital de Perú, fue fundada por Francisco Pizarro.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Francisco Pizarro</a_str>
    <t_str>Lima, la capital de Perú, fue fundada por Francisco Pizarro.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Cuzco</a_str>
    <t_str>Cuzco atrae a muchos viajeros por sus muros incas.</t_str>
  </a>
</q>
<q id="4" lang="ES">
  <q_str>¿Dónde nació Gabriel García Márquez?</q_str>
  <a id="1" value="REJECTED">
    <a_str>1927</a_str>
    <t_str>Gabriel García Márquez nació en Aracataca en 1927.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>Aracataca</a_str>
    <t_str>Gabriel García Márquez nació en Aracataca en 1927.</t_str>
  </a>
  <a id="3" value="VALIDATED">
    <a_str>en Colombia</a_str>
    <t_str>El escritor Gabriel García Márquez nació en Colombia y murió en México.</t_str>
  </a>
</q>
<q id="5" lang="ES">
  <q_str>¿En cuántas provincias se divide Andalucía?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>ocho</a_str>
    <t_str>Andalucía se divide en ocho provincias y su capital es Sevilla.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Sevilla</a_str>
    <t_str>Andalucía se divide en ocho provincias y su capital es Sevilla.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>cuatro</a_str>
    <t_str>Galicia tiene cuatro provincias.</t_str>
  </a>
</q>
<q id="6" lang="ES">
  <q_str>¿Con quién se casó Frida Kahlo?</q_str>
  <a id="1" value="REJECTED">
    <a_str>Coyoacán</a_str>
    <t_str>Frida Kahlo se casó con Diego Rivera en 1929, en Coyoacán.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>Diego Rivera</a_str>
    <t_str>Frida Kahlo se casó con Diego Rivera en 1929, en Coyoacán.</t_str>
  </a>
</q>
<q id="7" lang="ES">
  <q_str>¿En qué año se publicó la primera parte del Quijote?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>1605</a_str>
    <t_str>La primera parte del Quijote se publicó en 1605 en Madrid.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>1616</a_str>
    <t_str>Cervantes murió en Madrid en 1616.</t_str>
  </a>
</q>
<q id="8" lang="ES">
  <q_str>¿Qué río pasa por Zaragoza?</q_str>
  <a id="1" value="REJECTED">
    <a_str>el Tajo</a_str>
    <t_str>El Tajo desemboca en el Atlántico junto a Lisboa.</t_str>
  </a>
  <a id="2" value="VALIDATED">
    <a_str>el Ebro</a_str>
    <t_str>El río Ebro nace en Cantabria y pasa por Zaragoza.</t_str>
  </a>
</q>
<q id="9" lang="ES">
  <q_str>¿Cuánto mide el Aconcagua?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>6961 metros</a_str>
    <t_str>El Aconcagua mide 6961 metros y se alza en la provincia de Mendoza.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Mendoza</a_str>
    <t_str>El Aconcagua mide 6961 metros y se alza en la provincia de Mendoza.</t_str>
  </a>
</q>
<q id="10" lang="ES">
  <q_str>quien escribio Rayuela</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Julio Cortázar</a_str>
    <t_str>La novela Rayuela fue escrita por Julio Cortázar y apareció en 1963.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>1963</a_str>
    <t_str>La novela Rayuela fue escrita por Julio Cortázar y apareció en 1963.</t_str>
  </a>
  <a id="3" value="REJECTED">
    <a_str>Borges</a_str>
    <t_str>Borges dirigió la Biblioteca Nacional de Argentina.</t_str>
  </a>
</q>
<q id="11" lang="ES">
  <q_str>¿A quién le concedieron el Nobel de Literatura en 1945?</q_str>
  <a id="1" value="VALIDATED">
    <a_str>Gabriela Mistral</a_str>
    <t_str>En 1945 le concedieron el Nobel de Literatura a Gabriela Mistral.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Pablo Neruda</a_str>
    <t_str>Pablo Neruda pasó sus últimos años en Isla Negra.</t_str>
  </a>
</q>
<q id="12" lang="ES">
  <q_str>¿Quién diseñó la Sagrada Familia?</q_str>
  <a id="1" value="REJECTED">
    <a_str>Barcelona</a_str>
    <t_str>La Sagrada Familia es una basílica de Barcelona.</t_str>
  </a>
  <a id="2" value="REJECTED">
    <a_str>Santiago Calatrava</a_str>
    <t_str>Santiago Calatrava es un arquitecto nacido en Valencia.</t_str>
  </a>
</q>
</ave>
