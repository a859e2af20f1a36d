// The user's own labels, each of which can be undone.

const MOST_LABELS_LISTED = 500;

/** @param {Row} row */
function ownLabelLine(row) {
  const given = row.corpus_says || "nothing";
  const click = () => label(row, null);
  return [
    pairId(row),
    [quoted(row, row.question), " ", html("b", {}, quoted(row, row.answer))],
    row.own ?? quiet(`${row.overruled}, until the corpus changed`),
    given,
    html("button", { type: "button", "aria-label": `Undo the label of ${pairId(row)}`, click }, "Undo"),
  ];
}

/** @param {Row[]} pairs */
function drawOwnLabels(pairs) {
  const own = pairs.filter((row) => row.own || row.overruled);
  // Those that differ from the corpus come first, since a slip among them costs most.
  own.sort((one, other) => Number(!one.corpus_says) - Number(!other.corpus_says));
  const wasOpen = byId("own-labels").querySelector("details")?.open;
  const data = own.map((row) => [row.number, row.own, row.overruled]);
  redraw("own-labels", data, () => {
    if (!own.length) return null;
    const headings = ["pair", "question and answer", "your label", "the corpus says", ""];
    const lines = table(headings, own.slice(0, MOST_LABELS_LISTED).map(ownLabelLine), () => false);
    const rest = own.length > MOST_LABELS_LISTED && quiet("The Pairs tab can show them all.");
    const title = `Your own labels (${whole(own.length)})`;
    return Object.assign(fold(title, scroller("Your own labels", lines), rest), { open: wasOpen });
  });
}

KIND_FILTERS.set("own-label", { name: "labelled by you", test: (row) => Boolean(row.own) });
