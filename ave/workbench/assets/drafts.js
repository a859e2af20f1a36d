// From a wrong verdict to a rule.

const DRAFT_NAMES = {
  "words.same": "A synonym",
  "words.opposite": "An opposite",
  inferences: "An inference",
  checks: "A check",
  patterns: "A pattern",
};

function effectOf(name, numbers) {
  const item = (row) =>
    html(
      "li",
      {},
      quoted(row, row.question),
      " ",
      html("b", {}, quoted(row, row.answer)),
      " ",
      quiet(pairId(row)),
    );
  const title = `${name} ${numbers.length}`;
  return numbers.length
    ? fold(
        title,
        html(
          "ul",
          {},
          numbers.map((number) => item(rows[number])),
        ),
      )
    : quiet(title);
}

function draftView({ keys, value, yaml, says, comment, fixed, broken }) {
  return html(
    "div",
    { class: broken.length >= fixed.length ? "draft harmful" : "draft" },
    html("h4", {}, DRAFT_NAMES[keys.join(".")]),
    html("p", {}, says),
    html("code", { class: "block" }, yaml),
    html("div", { class: "effects" }, effectOf("Fixes", fixed), effectOf("Breaks", broken)),
    actionButton("Add to the rules", () => editFor("put", { keys, value, note: comment })),
  );
}

// A pair is drawn again with each new verdict, but its drafts last until the rules change.
const drafted = new Map();
const basisOf = (row) =>
  JSON.stringify([row.gold, ...[...files.values()].map((file) => file.base ?? file.stamp)]);

function draftsOn(row) {
  const kept = drafted.get(row.number);
  if (kept && (!kept.basis || kept.basis === basisOf(row))) return kept.box;
  const box = html("div", { class: "drafts" });
  const click = () =>
    attempt(async () => {
      const asked = { box, basis: null };
      drafted.set(row.number, asked);
      await sendEdits();
      const drafts = await ask("draft", { number: row.number }).finally(
        () => (asked.basis = basisOf(row)),
      );
      const advice = drafts.length
        ? "Each was tried on the pairs in view. Add one only if it is true of the language."
        : "No draft fixes this pair by a rule that would hold elsewhere. If its label is right, the judge can learn from it; if not, correct the label.";
      const offers = drafts.length ? drafts.map(draftView) : [teaching()];
      box.replaceChildren(html("p", { class: "quiet" }, advice), ...offers);
    });
  return filled(box, {}, [
    html("button", { type: "button", class: "primary", click }, "Draft rules that would fix it"),
  ]);
}
