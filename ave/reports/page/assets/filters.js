// Which pairs are listed, and in what order.

const CONTROLS = ["kind", "finding", "pattern", "check", "proof", "reason", "search", "order"];
const latest = (row) => row.verdicts.at(-1);
const questionId = (row) => `${row.question_id}/`;
const pairId = (row) => questionId(row) + row.answer_id;

// Prefixed, so that no pattern's id can be taken for "all" or for "none".
const patternKey = ({ rule }) => (rule === null ? "none" : `id:${rule}`);
const patternName = (key) => (key === "none" ? "(no pattern)" : key.slice("id:".length));

const isError = (row) => KINDS[row.kind].tone === "bad";
const isSelected = (row) => latest(row).label === "SELECTED";
const KIND_FILTERS = new Map([
  ["errors", { name: "all errors", test: isError }],
  ...Object.entries(KINDS).map(([kind, { name }]) => [
    kind,
    { name, test: (row) => row.kind === kind },
  ]),
  [
    "wrongly-selected",
    { name: "wrongly selected", test: (row) => isError(row) && isSelected(row) },
  ],
  ["checked", { name: "decided by a check", test: (row) => latest(row).check }],
  ["miscited", { name: "miscited", test: (row) => latest(row).miscited.length > 0 }],
  ["unsure", { name: "unsure", test: (row) => !latest(row).sure }],
  ["selected", { name: "selected", test: isSelected }],
]);

const byConfidence = (one, other) => latest(other).confidence - latest(one).confidence;
const ORDERS = new Map([
  [
    "confident",
    {
      name: !isLabelled
        ? "most confident first"
        : isComparison
          ? "broken first"
          : "confident errors first",
      compare: (one, other) =>
        KINDS[one.kind].rank - KINDS[other.kind].rank || byConfidence(one, other),
    },
  ],
  [
    "doubtful",
    { name: "nearest the threshold", compare: (one, other) => byConfidence(other, one) },
  ],
  ["corpus", { name: "as in the corpus", compare: () => 0 }],
]);

// A question stands where its first answer does, and has its other answers with it.
function chosenRows() {
  const [kind, finding, pattern, check, proof, reason, search, order] = CONTROLS.map((id) => byId(id).value);
  const tests = [
    kind && KIND_FILTERS.get(kind).test,
    finding && ((row) => latest(row).finding === finding),
    pattern && ((row) => row.verdicts.some((each) => patternKey(each) === pattern)),
    check && ((row) => row.verdicts.some((each) => each.fired.includes(check))),
    proof && ((row) => latest(row).proof === proof),
    reason && ((row) => row.verdicts.some((each) => each.reason_kind === reason)),
    host.searchTest(search.trim()),
  ].filter(Boolean);
  const questions = new Map();
  for (const row of rows
    .filter((each) => host.isKept(each) || tests.every((test) => test(each)))
    .sort(ORDERS.get(order).compare)) {
    if (!questions.has(row.question_id)) questions.set(row.question_id, []);
    questions.get(row.question_id).push(row);
  }
  return { pairs: [...questions.values()].flat(), questions: questions.size };
}

function tally(keysOf) {
  const counts = new Map();
  for (const row of rows) {
    for (const key of new Set(keysOf(row))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1]);
}

function fillControls() {
  const option = (value, name, count) =>
    html("option", { value }, name, count > 0 && ` (${whole(count)})`);
  const kinds = [...KIND_FILTERS].map(([value, { name, test }]) => [
    value,
    name,
    rows.filter(test).length,
  ]);
  const choices = (keysOf, nameOf = (key) => key) => [
    ["", "any"],
    ...tally(keysOf).map(([key, count]) => [key, nameOf(key), count]),
  ];
  const options = {
    kind: [["", "all pairs", rows.length], ...kinds.filter((each) => each[2])],
    finding: choices((row) => [latest(row).finding]),
    pattern: choices((row) => row.verdicts.map(patternKey), patternName),
    check: choices((row) => row.verdicts.flatMap((each) => each.fired)),
    proof: choices((row) => latest(row).proof && [latest(row).proof]),
    reason: choices((row) => row.verdicts.map((each) => each.reason_kind)),
    order: [...ORDERS].map(([value, { name }]) => [value, name]),
  };
  for (const [id, list] of Object.entries(options)) {
    // A choice stays when its last pair has gone.
    const [control, chosen] = [byId(id), byId(id).selectedOptions[0]];
    if (chosen && !list.some(([value]) => value === chosen.value)) {
      list.push([chosen.value, chosen.text.replace(/ \([\d,]+\)$/, "")]);
    }
    control.replaceChildren(...list.map((each) => option(...each)));
    if (chosen) control.value = chosen.value;
  }
}

// What is not named, or is not on offer, goes back to its default.
function setControls(values) {
  for (const id of CONTROLS) {
    const control = byId(id);
    control.value = values[id] ?? "";
    if (control.selectedIndex === -1) control.selectedIndex = 0;
  }
}
