// The kinds of pair, and their badges.

// Each kind has a sign and a name, so colour only repeats them. Low ranks are listed first.
const KINDS = {
  "wrongly-accepted": { sign: "✗", name: "wrongly accepted", tone: "bad", rank: 0 },
  "wrongly-rejected": { sign: "✗", name: "wrongly rejected", tone: "bad", rank: 0 },
  "rightly-accepted": { sign: "✓", name: "rightly accepted", tone: "good", rank: 1 },
  "rightly-rejected": { sign: "✓", name: "rightly rejected", tone: "good", rank: 1 },
  unjudged: { sign: "?", name: "not judged", tone: "plain", rank: 2 },
  accepted: { sign: "+", name: "accepted", tone: "good", rank: 0 },
  rejected: { sign: "−", name: "rejected", tone: "plain", rank: 0 },
  broken: { sign: "✗", name: "broken", tone: "bad", rank: 0 },
  fixed: { sign: "✓", name: "fixed", tone: "good", rank: 1 },
  "still-wrong": { sign: "✗", name: "still wrong", tone: "bad", rank: 2 },
  "still-right": { sign: "✓", name: "still right", tone: "good", rank: 3 },
  changed: { sign: "≈", name: "changed", tone: "plain", rank: 4 },
};
const VERDICT_MARKS = {
  supported: { sign: "✓", name: "supported", tone: "good" },
  unsupported: { sign: "✗", name: "not supported", tone: "bad" },
};

const countOf = (kind) => rows.filter((row) => row.kind === kind).length;

const passagesOf = (row) => [row.text].flat();
const badge = (kind) => toned(KINDS[kind]);

function toned({ sign, name, tone }) {
  return html(
    "span",
    { class: `badge ${tone}` },
    html("span", { "aria-hidden": "true" }, sign),
    " ",
    name,
  );
}
