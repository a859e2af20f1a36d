// From a rule to the pairs that it touched, fixed and broke.

/** @typedef {"touched" | "right" | "wrong"} Part */
/** @typedef {{kind: string, id: string, pairs: Record<Part, string[][]>}} Weighed */

/** @type {Record<Part, string>} */
const REACHES = { touched: "touched", right: "fixed", wrong: "broke" };
/** @type {Set<string> | null} */
let reached = null;

/** @param {((row: Row) => boolean) | null} test */
function withinReach(test) {
  const ids = reached;
  if (!ids) return test;
  /** @param {Row} row */
  return (row) => ids.has(JSON.stringify([row.question_id, row.answer_id])) && (!test || test(row));
}

/**
 * @param {Weighed} rule
 * @param {Part} part
 */
async function showReach(rule, part) {
  await showOnly({});
  reached = new Set(rule.pairs[part].map((ids) => JSON.stringify(ids)));
  const parts = /** @type {Part[]} */ (Object.keys(REACHES));
  const buttons = parts.map((each) =>
    html(
      "button",
      { type: "button", "aria-pressed": String(each === part), click: () => showReach(rule, each) },
      `${REACHES[each]} ${rule.pairs[each].length}`,
    ),
  );
  byId("reached").replaceChildren(`The ${rule.kind} `, html("b", {}, rule.id), ...buttons);
  filterAgain();
}

function forgetReach() {
  reached = null;
  byId("reached").replaceChildren();
}

/**
 * @param {Weighed} rule
 * @param {Part} part
 */
function reachLink(rule, part) {
  const count = whole(rule.pairs[part].length);
  if (!rule.pairs[part].length) return count;
  const title = `The pairs that it ${REACHES[part]}`;
  const click = () => showReach(rule, part);
  return html("button", { type: "button", class: "link", title, click }, count);
}

byId("reach").addEventListener("click", () =>
  attempt(async () => {
    await sendEdits();
    const line = editor.getCursorPosition().row + 1;
    const rule = await ask("reach", { name: openName, line });
    drawVerdicts(await ask("verdicts")); // Or their later arrival would outdate these pairs.
    await showReach(rule, "touched");
  }),
);
