// Labelling by keyboard. The verdict is not shown, so that it does not sway the label.

const labelled = []; // Each with whether it got a label, to go back.
const passed = new Set();
let labelling = null;

// A pair that is held back comes up here, if it has no label, and nowhere else.
const toLabel = () => [...rows, ...shown.held_to_label];

function nextToLabel() {
  const doubt = (row) => (row.verdicts ? latest(row).sure + latest(row).confidence : 0.5);
  const open = toLabel().filter((row) => !passed.has(row.number));
  const unlabelled = open.filter((row) => !row.gold);
  return (unlabelled.length ? unlabelled : open).sort((one, other) => doubt(one) - doubt(other))[0];
}

// One at a time, so that quick keys reach the server in order.
let labelsSent = Promise.resolve();
const sendLabel = (row, gold) => (labelsSent = labelsSent.then(() => label(row, gold)));

async function onLabelKey(key) {
  if (key === "Backspace" && labelled.length) {
    const [row, isLabelled] = labelled.pop();
    passed.delete(row.number);
    labelling = row;
    if (isLabelled) sendLabel(row, null);
  } else if (labelling && (LABEL_KEYS[key] || key === "s")) {
    const row = labelling;
    labelled.push([row, key !== "s"]);
    passed.add(row.number);
    labelling = null;
    // A label that did not arrive comes up again.
    if (key !== "s")
      sendLabel(row, LABEL_KEYS[key]).then((isKept) => isKept || onLabelKey("Again"));
  } else if (key === "Again") {
    passed.clear();
    labelled.length = 0;
    labelling = null;
  } else {
    return;
  }
  drawLabelling();
}

function drawLabelling() {
  const pairs = toLabel();
  const row = (labelling = pairs.find((each) => each.number === labelling?.number) ?? nextToLabel());
  const fact = (name, content) => [
    html("dt", {}, name),
    html("dd", { class: "sentence" }, content),
  ];
  const done = pairs.filter((each) => each.gold).length;
  byId("label-count").textContent = `${whole(done)} of ${whole(pairs.length)} have a label`;
  redraw("to-label", [row?.number, row?.gold, row?.own], () =>
    row
      ? html("dl", { class: "facts" }, [
          fact("Question", quoted(row, row.question)),
          fact("Answer", html("b", {}, quoted(row, row.answer))),
          fact("Text", quoted(row, passagesOf(row).join("\n\n"))),
          row.gold && fact(row.own ? "Your label" : "The corpus says", row.gold),
        ])
      : html("p", {}, "You have been through every pair."),
  );
  drawOwnLabels(pairs);
}

// The buttons are made once, so that the focus stays where the keyboard put it.
for (const [key, name] of Object.entries({ y: "Yes", n: "No", u: "Cannot tell", s: "Skip", Backspace: "Back" })) {
  const click = () => onLabelKey(key);
  byId("label-keys").append(html("button", { type: "button", click }, html("kbd", {}, key), " ", name));
}
for (const [name, ending] of Object.entries({ "Export a workbook": ".xlsx", "Export CSV": ".csv" })) {
  const exported = async () => {
    await labelsSent;
    byId("exported").textContent = `Wrote ${await ask("export", { ending })}`;
  };
  byId("exported").before(actionButton(name, () => attempt(exported)));
}

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isTyping = target.closest("input, select, textarea, #editor");
  if (!(byId("labelling").hidden || isTyping || ctrlKey || metaKey || altKey)) onLabelKey(key);
});
