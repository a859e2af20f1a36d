# What is read, and what is refused.
base: {language: en, method: baseline, corpus: export.csv}
files:
  export.csv: "input,response,context,summary,label\nWho won?,Al,Al won.,Bo won.,YES\nWho won?,Bo,Al won.,Bo won. It was a long race and the rain fell all day and all night on the many who ran in it.,NO\n"
  other.csv: "question,answer,text\nWho lost?,Cy,Cy lost.\n"
command: [validate, --format, json, --rules]
edits:
  version: [99, {status: 2, prints: version}]
  corpus: [other.csv, {0.question: 'Who lost?'}]
  input.other_names: [{text: [summary]}, {0.text: Bo won.}]
  input.columns: [{answer: summary}, {0.answer: Bo won.}]
  input.labels.validated: [[RIGHT], {status: 2, prints: 'YES'}]
  input.labels.rejected: [[WRONG], {status: 2, prints: 'NO'}]
  input.labels.unknown: [['YES'], {0.gold: UNKNOWN}]
  input.labels.unlabelled: [['YES'], {0.gold: null}]
  limits.text: [5, {status: 2, prints: limits.text}]
  limits.question: [5, {status: 2, prints: limits.question}]
  limits.answer: [1, {status: 2, prints: limits.answer}]
  limits.record: [100, {status: 2, prints: 'export.csv:3'}]
  limits.yaml_nodes: [2, {status: 2, prints: past limits.yaml_nodes}]
  limits.yaml_depth: [2, {status: 2, prints: past limits.yaml_depth}]
elsewhere:
  cache_megabytes: test_the_cache_stays_within_its_bound
---
base: {language: en, method: baseline, patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}'}]}
files:
  entity.xml: '<!DOCTYPE x [<!ENTITY a "Anna">]><q><q_str>Who won?</q_str><a><a_str>&a;</a_str><t_str>t</t_str></a></q>'
command: [rewrite, entity.xml, --rules]
edits:
  limits.xml_entity_characters: [2, {status: 2, prints: limits.xml_entity_characters}]
  limits.regex_seconds: ['0.000000001', {status: 2, prints: limits.regex_seconds}]
