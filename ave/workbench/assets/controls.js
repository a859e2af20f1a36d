// The paper's settings, and training. Each control edits the YAML.

const METHOD_NAMES = ["combined", "lexical", "syntactic", "baseline"];

// One at a time, since the first edit of a bundled table makes the copy that the next one edits.
let settingsSent = Promise.resolve();
// A control shows its own value only until the rules have had their say.
const setting = (given) =>
  (settingsSent = settingsSent.then(async () => {
    const isTaken = await editFor("put", given());
    drawnFrom.delete("settings");
    if (!isTaken) drawSettings();
  }));

function numberControl(name, value, [min, max, step], given) {
  const input = ({ target }) => (target.dataset.isTyping = true);
  const change = ({ target }) => {
    const typed = target.valueAsNumber;
    delete target.dataset.isTyping;
    if (Number.isNaN(typed)) target.value = value;
    else setting(() => given(typed));
  };
  return html(
    "label",
    {},
    name,
    html("input", { type: "number", "data-name": name, value, min, max, step, input, change }),
  );
}

function choiceControl(name, chosen, choices, given) {
  const option = (value) => html("option", { value, selected: value === chosen }, shortName(value));
  const change = ({ target }) => setting(() => given(target.value));
  return html(
    "label",
    {},
    name,
    html("select", { "data-name": name, change }, [...new Set([...choices, chosen])].map(option)),
  );
}

function weightControls({ table: weights, table_name: name, tables }) {
  const weight = (label, value, keys) =>
    numberControl(label, value, [0, null, 0.05], (typed) => ({
      keys,
      value: typed,
      to_table: true,
    }));
  const group = (section) =>
    Object.entries(weights[section]).map(([key, each]) =>
      weight(key, each.weight, [section, key, "weight"]),
    );
  return [
    choiceControl("Weight table", name ?? "", tables, (chosen) => ({ keys: [], value: chosen })),
    weights && [
      html("h4", {}, "γ, the weight of a category"),
      group("categories"),
      html("h4", {}, "σ, the weight of a relation"),
      group("relations"),
      weight("other relations", weights.other_relations, ["other_relations"]),
    ],
  ];
}

function measureControl([name, checked]) {
  const change = ({ target }) =>
    setting(() => ({ keys: ["lexical", "measures", name, "enabled"], value: target.checked }));
  return html(
    "label",
    {},
    name,
    html("input", { type: "checkbox", "data-name": name, checked, change }),
  );
}

const teaching = () =>
  shown.has_judge
    ? html("div", { class: "actions" }, actionButton("Teach the judge", () => editFor("teach")))
    : quiet("These rules have no judge to teach. To have one, extend a file such as en-neural.");

function settingsView(controls) {
  const { method, threshold, mu, measures } = controls;
  const group = (title, ...children) => html("fieldset", {}, html("legend", {}, title), children);
  const trainer = (name, adapt) => actionButton(name, () => editFor("train", { adapt }));
  return [
    group("The decision", [
      choiceControl("Method", method, METHOD_NAMES, (value) => ({ keys: ["method"], value })),
      method !== "baseline" &&
        numberControl("Threshold", threshold, [0, 1, 0.01], (value) => ({
          keys: ["methods", method, "threshold"],
          value,
        })),
      html("h4", {}, "The network"),
      html(
        "p",
        { class: "quiet" },
        "It learns from the labelled pairs in view. With a few hundred pairs or fewer, adapt it.",
      ),
      html("div", { class: "actions" }, trainer("Adapt", true), trainer("Train afresh", false)),
      html("h4", {}, "The judge"),
      teaching(),
    ]),
    group("The syntactic module", [
      numberControl("μ", mu, [0.5, 10, 0.05], (value) => ({ keys: ["syntactic", "mu"], value })),
      weightControls(controls),
    ]),
    group("The lexical measures", Object.entries(measures).map(measureControl)),
  ];
}

function drawSettings() {
  const focused = byId("settings").querySelector(":focus");
  if (!redraw("settings", [shown.controls, shown.has_judge], () => settingsView(shown.controls))) return;
  const twin = [...byId("settings").querySelectorAll("[data-name]")].find(
    (each) => each.dataset.name === focused?.dataset.name,
  );
  const isHalfTyped = twin && focused.dataset.isTyping;
  if (isHalfTyped) twin.replaceWith(focused);
  (isHalfTyped ? focused : twin)?.focus();
}
