base: {extends: paper, method: baseline, corpus: export.csv}
files:
  export.csv: "input,response,context,summary\nWho won?,Al,Al won.,Bo won.\n"
command: [validate, --format, csv, --rules]
edits:
  input.other_names: {text: [summary]}
