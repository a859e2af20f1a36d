base:
  language: en
  method: combined
  neural: {entailment: {model: cross-encoder/nli-deberta-v3-xsmall}}
  classifier: {untrained: {weights: {neural: 1}}}
pairs:
  long: ['Who won the cup?', Al, 'It rained all week, and the pitch was under water by Friday. The final was put off
      twice. Few came to see it. In the end Al took the cup home.']
edits:
  neural.entailment.entails: [neutral, {entailment.entailed: moves}]
  neural.entailment.contradicts: [null, {entailment.contradicted: 0}]
  neural.window: [32, {entailment.entailed: moves}]
elsewhere:
  neural.entailment.adapter: test_the_taught_judge_tells_support_contradiction_and_silence_apart
  neural.entailment.windows: test_further_windows_are_read_until_one_supports_the_claim
  checks.when.own_rule: test_what_an_own_rule_proves_is_accepted_unless_an_own_check_rejects_it
  neural.teaching.passes: test_the_settings_of_teaching_shape_the_adapter
  neural.teaching.rate: test_the_settings_of_teaching_shape_the_adapter
  neural.teaching.rank: test_the_settings_of_teaching_shape_the_adapter
  neural.teaching.layers: test_the_settings_of_teaching_shape_the_adapter
  neural.entailment.model: test_a_model_can_be_a_folder_and_a_run_notes_that_the_network_knew_another
  neural.entailment.revision: test_a_revision_is_asked_of_the_hub
  neural.reader.revision: test_a_revision_is_asked_of_the_hub
  neural.precision: test_precisions_and_batches_agree_within_the_stated_tolerance
  neural.device: test_a_gpu_is_used_unless_the_rule_file_says_cpu
  neural.threads: test_the_threads_of_the_rule_file_run_the_windows
---
base:
  language: en
  method: combined
  neural: {reader: {model: deepset/tinyroberta-squad2}}
  lexical: {measures: {simple_matching: {over: tokens}}}
pairs: {name: ['Who won the cup?', Al Smith, Al Smith won the cup.]}
edits:
  neural.reader.model: [null, {reader.span: goes}]
  neural.reader.longest_answer: [1, {reader.span: falls}]
