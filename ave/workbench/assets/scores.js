// The scores in view and held back, and what has moved since the last save.

const PARTS = ["in view", "held back"];

function scoreLine(name, scores) {
  const [low, high] = scores.change_interval;
  const finding = low > 0 ? "better" : high < 0 ? "worse" : "within chance";
  const hasMoved = scores.fixed + scores.broken > 0;
  const moved = (kind) =>
    name === PARTS[0] && scores[kind] > 0
      ? html(
          "button",
          { type: "button", class: "link", click: () => showOnly({ kind: `now-${kind}` }) },
          whole(scores[kind]),
        )
      : whole(scores[kind]);
  return [
    name,
    whole(scores.pairs),
    ...["precision", "recall", "macro_f1"].map((key) => figure(scores[key])),
    [
      html("b", {}, figure(scores.f1)),
      " ",
      quiet(scores.interval.map((end) => figure(end, 2)).join("–")),
    ],
    moved("fixed"),
    moved("broken"),
    hasMoved
      ? html(
          "span",
          { title: `95% interval ${signed(low)} to ${signed(high)}` },
          signed(scores.change),
          " ",
          quiet(finding),
        )
      : "–",
  ];
}

function overfitWarning([inView, held]) {
  const recent = (scores) => scores.fixed - scores.broken;
  const spans = [
    ["the last save", recent],
    ["the workbench started", (scores) => scores.gain_since_start],
  ];
  const [since, gain] =
    (inView && held && spans.find(([, of]) => of(inView) > 0 && of(held) <= 0)) || [];
  return (
    since &&
    html(
      "p",
      { id: "overfit", class: "note" },
      `Since ${since}, the edits help only the pairs in view: they gain ${gain(inView)} there, and `,
      gain(held) ? `lose ${-gain(held)}` : "none",
      " of those held back.",
    )
  );
}

function standing({ scores, held, is_trained_on_view: isTrained }) {
  const lines = scores.flatMap((each, at) => (each ? [scoreLine(PARTS[at], each)] : []));
  if (!lines.length)
    return quiet("No pair has a label yet, so there are no scores. The Label tab gives them one.");
  const headings = [
    "",
    "labelled",
    "precision",
    "recall",
    "macro-F",
    "F, with its 95% interval",
    "fixed",
    "broken",
    "F since the last save",
  ];
  return [
    scroller("Scores", table(headings, lines)),
    overfitWarning(scores),
    isTrained &&
      html(
        "p",
        { class: "note" },
        "The network was trained on the pairs in view, so their scores are too high.",
      ),
    !held &&
      html(
        "p",
        { class: "quiet" },
        "No question is held back, so nothing shows whether an edit helps other pairs.",
      ),
  ];
}
