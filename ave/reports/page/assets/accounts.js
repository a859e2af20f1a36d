// What the checks and each source of evidence have to say.

const placeOf = (place) => place && html("code", { class: "place quiet" }, host.place(place));

function checksList({ checks }) {
  const effect = (then) => (typeof then === "number" ? `adds ${signed(then)}` : EFFECTS[then]);
  const item = ({ id, place, then, say, decided }) =>
    html(
      "li",
      { class: decided ? "check decided" : "check" },
      html(decided ? "b" : "span", {}, `${id} ${effect(then)}`),
      say && `: ${say}`,
      " ",
      placeOf(place),
    );
  const decidingFirst = [...checks].sort((one, other) => other.decided - one.decided);
  return html("ul", { class: "checks" }, decidingFirst.map(item));
}

const EFFECTS = { accept: "accepts", reject: "rejects" };

const proofLink = (row, { head, label, dependent }) => [
  quoted(row, head),
  html("span", { class: "link-label quiet" }, ` ─${label}→ `),
  quoted(row, dependent),
];

function proofAccount(row, { proof }) {
  const rule = ({ name, place }) => html("div", {}, name, " ", placeOf(place));
  const line = (link) => [
    proofLink(row, link),
    link.found
      ? [
          "✓ ",
          link.found.within ? [quiet("within "), quoted(row, link.found.within)] : proofLink(row, link.found),
          (link.found.stance ?? "asserted") !== "asserted" && html("b", {}, ` (${link.found.stance})`),
        ]
      : html("span", { class: "absent" }, "✗ not found"),
    (link.rules ?? []).map(rule),
  ];
  const links = table(["the hypothesis", "the text", "by"], proof.links.map(line), () => false);
  return [
    html("h4", {}, `Proof: ${proof.outcome} `, quiet(`grade ${figure(proof.grade, 2)}`)),
    proof.says && html("p", { class: "says" }, proof.says),
    proof.sentence && html("blockquote", {}, quoted(row, proof.sentence.text)),
    proof.links.length > 0 && scroller("Links of the proof", links),
  ];
}

// A source with no view of its own here is shown in the words that `ave explain` prints.
const ACCOUNT_VIEWS = new Map([["proof", proofAccount]]);

function accountsSection(row, known) {
  const own = [...ACCOUNT_VIEWS].filter(([source]) => known[source]);
  const others = (known.accounts ?? []).filter((each) => !own.some(([s]) => s === each.source));
  const section = (source, content) => html("section", { class: `account ${source}` }, content);
  return html(
    "div",
    { class: "accounts" },
    own.map(([source, view]) => section(source, view(row, known))),
    others.map(({ source, title, lines }) =>
      section(source, [html("h4", {}, title), html("p", { class: "lines" }, lines.join("\n"))]),
    ),
  );
}
