// Labelling by keyboard. The verdict is not shown, so that it does not sway the label.

const labelled = []; // Each with the label that it had, to go back.
const passed = new Set();
let labelling = null;

function nextToLabel() {
  const doubt = (row) => latest(row).sure + latest(row).confidence;
  const open = rows.filter((row) => !passed.has(row.number));
  const unlabelled = open.filter((row) => !row.gold);
  return (unlabelled.length ? unlabelled : open).sort((one, other) => doubt(one) - doubt(other))[0];
}

// One at a time, so that quick keys reach the server in order.
let labelsSent = Promise.resolve();
const sendLabel = (row, gold) => (labelsSent = labelsSent.then(() => label(row, gold)));

async function onLabelKey(key) {
  if (key === "Backspace" && labelled.length) {
    const [row, gold] = labelled.pop();
    passed.delete(row.number);
    labelling = row;
    sendLabel(row, gold);
  } else if (labelling && (LABEL_KEYS[key] || key === "s")) {
    const row = labelling;
    labelled.push([row, row.gold]);
    passed.add(row.number);
    labelling = null;
    // A label that did not arrive comes up again.
    if (key !== "s")
      sendLabel(row, LABEL_KEYS[key]).then((isKept) => isKept || onLabelKey("Again"));
  } else if (key === "Again") {
    passed.clear();
    labelling = null;
  }
  drawLabelling();
}

function drawLabelling() {
  const row = (labelling = rows[labelling?.number] ?? nextToLabel());
  const button = (key, name) =>
    html(
      "button",
      { type: "button", click: () => onLabelKey(key) },
      html("kbd", {}, key),
      " ",
      name,
    );
  const fact = (name, content) => [
    html("dt", {}, name),
    html("dd", { class: "sentence" }, content),
  ];
  const exported = (ending) =>
    attempt(async () => {
      await labelsSent;
      const name = await ask("export", { ending });
      byId("exported").textContent = `Wrote ${name}`;
    });
  const done = rows.filter((each) => each.gold).length;
  const note = byId("exported") ?? html("span", { id: "exported", role: "status" });
  byId("labelling").replaceChildren(
    html(
      "h2",
      {},
      "Does the text support the answer? ",
      quiet(`${whole(done)} of ${whole(rows.length)} have a label`),
    ),
    html(
      "div",
      { class: "actions" },
      button("y", "Yes"),
      button("n", "No"),
      button("u", "Cannot tell"),
      button("s", "Skip"),
      button("Backspace", "Back"),
    ),
    row
      ? html("dl", { class: "facts" }, [
          fact("Question", quoted(row, row.question)),
          fact("Answer", html("b", {}, quoted(row, row.answer))),
          fact("Text", quoted(row, passagesOf(row).join("\n\n"))),
          row.gold && fact("Label now", row.gold),
        ])
      : html("p", {}, "You have been through every pair."),
    html("div", { class: "actions" }, [
      html("button", { type: "button", click: () => exported(".xlsx") }, "Export a workbook"),
      html("button", { type: "button", click: () => exported(".csv") }, "Export CSV"),
      note,
    ]),
  );
}

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isTyping = target.closest("input, select, textarea, #editor");
  if (!(byId("labelling").hidden || isTyping || ctrlKey || metaKey || altKey)) onLabelKey(key);
});
