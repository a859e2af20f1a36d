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
        placeOf(pattern.place),
        " ",
        revealer("as written", [source]),
        source,
      ],
      "pattern",
    ],
    ...(groups.length ? [["Groups", groups]] : []),
  ];
}

// With no rule to decide, it is the method that does.
const METHODS = {
  syntactic: "The syntactic similarity decided.",
  baseline: "The baseline validates every answer.",
};
const decider = ({ decided_by: layer, method, in_log_odds: inLogOdds }) =>
  layer === "network"
    ? (METHODS[method] ?? (inLogOdds ? "The network decided." : "The weighted mean decided."))
    : LAYERS[layer];

const LAYERS = {
  check: "A check decided.",
  proof: "The proof decided, through a check.",
  join: "The join of the claims decided.",
  replies: "What the rules for replies ask of such an answer decided.",
};

function textFacts(row, verdict, known) {
  const { text_words: words, sentences } = known;
  const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "").length;
  const whole = passagesOf(row).join(" ");
  if (!whole.trim()) return [["Text", quiet("none"), "sentence text"]];
  const read = words?.map((word) => word.text).join("");
  const isWhole = !Array.isArray(row.text) && (read ? letters(read) >= letters(whole) : whole.length < 2000);
  const isNews = sentences.some((each) => squeezed(each.text) !== squeezed(whole));
  return [
    (words || isWhole) && [
      isWhole ? "Text" : "Text read",
      quoted(row, words ? markedWords(words) : whole),
      "sentence text",
    ],
    !isWhole && [words ? "" : "Text", wholeText(row, known)],
    isNews &&
      known.claims.length < 2 && [isAccepted(verdict) ? "Support" : "Nearest", citations(row, sentences)],
  ];
}

function goldNote({ gold, own, corpus_says: given }) {
  if (own) return ` Your label is ${own}${given ? `, and the corpus says ${given}` : ""}.`;
  return gold && ` The corpus says ${gold}.`;
}

function factsList(row, verdict, known) {
  const { kinds, hypothesis_words: hypothesis } = known;
  const facts = [
    (known.claims.length > 1 || known.unchecked.length > 0) && ["Reply", markedReply(row, known), "reply"],
    known.claims.length > 1 && ["Claims", claimsList(row, known)],
    verdict.miscited.length > 0 && ["Citations", verdict.miscited.map((line) => html("div", {}, line)), "miscited"],
    ...textFacts(row, verdict, known),
    [
      known.claims.length > 1 ? "Deciding claim" : "Hypothesis",
      verdict.hypothesis
        ? quoted(row, hypothesis ? markedWords(hypothesis) : verdict.hypothesis)
        : quiet("none"),
      "sentence hypothesis",
    ],
    ...patternFacts(row, known),
    (kinds?.expected || kinds?.found.length > 0) && [
      "Kinds",
      [
        quiet("asked for: "),
        kinds.expected ?? "any",
        kinds.expected ? placeOf(kinds.places[kinds.expected]) : ";",
        quiet(" found: "),
        kinds.found.join(", ") || "none",
      ],
      "kinds",
    ],
    known.checks?.length > 0 && ["Checks", checksList(known)],
    [
      "Verdict",
      [
        html("b", {}, verdict.label),
        ` (${verdict.finding}): ${verdict.reason} `,
        quiet(
          known.decided_by && `${decider(known)} `,
          `Score ${verdict.score}, threshold ${known.threshold} (${known.method}): `,
          verdict.sure ? "sure." : "not sure.",
          goldNote(row),
        ),
      ],
      "verdict",
    ],
    ["To turn it", turningList(known.turning), "turning"],
  ];
  const fact = ([name, content, style]) => [
    html("dt", {}, name),
    html("dd", { class: style }, content),
  ];
  return html("dl", { class: "facts" }, facts.filter(Boolean).map(fact));
}

function explanationView(row, explanations) {
  const scale = barScale(explanations);
  const verdicts = row.verdicts.slice(-explanations.length);
  const sides = explanations.map((known, at) =>
    html(
      "div",
      { class: "side" },
      html(
        "div",
        {},
        isComparison && html("h4", { class: "side-name" }, SIDES[at]),
        factsList(row, verdicts[at], known),
      ),
      accountsSection(row, known),
      treesSection(known) ?? html("div"),
      partsSection(known, verdicts[at], scale) ?? html("div"),
    ),
  );
  return html("div", { class: isComparison ? "explanation two" : "explanation" }, sides);
}
