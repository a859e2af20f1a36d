// An opened pair: all that `ave explain` knows of it.

// Built from the words themselves: offsets would count astral characters differently here.
function markedWords(words) {
  const pieces = [];
  let answer = null;
  words.forEach((word, place) => {
    if (word.answer && !answer) pieces.push((answer = html("mark", { class: "answer" })));
    if (word.answer) answer.append(word.text);
    else pieces.push(word.matched ? html("mark", { class: "matched" }, word.text) : word.text);
    if (!words[place + 1]?.answer) answer = null;
    if (word.space) answer ? answer.append(" ") : pieces.push(" ");
  });
  return pieces;
}

function patternFacts(row, { pattern, written }) {
  if (!pattern) return [["Pattern", written ? "none: a person wrote the hypothesis" : "none"]];
  const code = (text) => html("code", { class: "block" }, text);
  const groups = Object.entries(pattern.groups).map(([name, text], at) => [
    at > 0 && "; ",
    quiet(`${name} = `),
    quoted(row, text),
  ]);
  const source = html(
    "div",
    {},
    quiet("match"),
    code(pattern.match),
    quiet("say"),
    code(pattern.say),
  );
  return [
    [
      "Pattern",
      [
        pattern.id,
        " ",
        html("code", { class: "place quiet" }, pattern.place),
        " ",
        revealer("as written", [source]),
        source,
      ],
    ],
    ...(groups.length ? [["Groups", groups]] : []),
  ];
}

function factsList(row, verdict, known) {
  const { kinds, text_words: text, hypothesis_words: hypothesis } = known;
  const facts = [
    [
      "Text",
      row.text.trim() ? quoted(row, text ? markedWords(text) : row.text) : quiet("none"),
      "sentence text",
    ],
    [
      "Hypothesis",
      verdict.hypothesis
        ? quoted(row, hypothesis ? markedWords(hypothesis) : verdict.hypothesis)
        : quiet("none"),
      "sentence hypothesis",
    ],
    ...patternFacts(row, known),
    kinds && [
      "Kinds",
      [
        quiet("asked for: "),
        kinds.expected ?? "any",
        quiet("; found: "),
        kinds.found.join(", ") || "none",
      ],
    ],
    [
      "Verdict",
      [
        html("b", {}, verdict.label),
        `: ${verdict.reason}. `,
        quiet(
          `Score ${figure(verdict.score)}, threshold ${known.threshold} (${known.method}).`,
          row.gold && ` The corpus says ${row.gold}.`,
        ),
      ],
      "verdict",
    ],
  ];
  const fact = ([name, content, style]) => [
    html("dt", {}, name),
    html("dd", { class: style }, content),
  ];
  return html("dl", { class: "facts" }, facts.filter(Boolean).map(fact));
}

function explanationView(row, explanations) {
  const scale = barScale(explanations);
  const sides = explanations.map((known, at) =>
    html(
      "div",
      { class: "side" },
      html(
        "div",
        {},
        isComparison && html("h4", { class: "side-name" }, SIDES[at]),
        factsList(row, row.verdicts[at], known),
      ),
      treesSection(known) ?? html("div"),
      partsSection(known, row.verdicts[at], scale) ?? html("div"),
    ),
  );
  return html("div", { class: isComparison ? "explanation two" : "explanation" }, sides);
}
