// The list of questions and answers. Only a page of rows is drawn, and a pair only when opened.

const ROWS_AT_A_TIME = 100;
const listed = { pairs: [], drawn: 0 };

function editedHypothesis(row) {
  const stretch = ([before, after]) =>
    before === after
      ? [before, " "]
      : [before && [html("del", {}, before), " "], after && [html("ins", {}, after), " "]];
  return html("span", { class: "edits" }, quoted(row, row.edits.map(stretch)));
}

function claimCount(row) {
  const [supported, all] = latest(row).claims;
  return all > 1 && html("span", { class: "claim-count" }, `${supported} of ${all} claims supported`);
}

function pairRow(row) {
  const verdicts = row.verdicts.map((each, at) => [
    at > 0 && " → ",
    html("span", { class: "label" }, each.label),
    ` ${figure(each.score)}`,
  ]);
  const summary = html(
    "summary",
    {},
    badge(row.kind),
    html(
      "span",
      { class: "answer-text" },
      row.answer.trim() ? quoted(row, row.answer) : quiet("(empty)"),
    ),
    html("span", { class: latest(row).sure ? "call" : "call unsure" }, verdicts),
    html("span", { class: "reason" }, latest(row).reason, claimCount(row), row.edits && editedHypothesis(row), host.remarks(row)),
    html("bdi", { class: "id quiet" }, pairId(row)),
  );
  const pair = html("details", { class: "pair" }, summary);
  pair.addEventListener("toggle", () => pair.open && openPair(pair, row));
  return pair;
}

function openPair(pair, row) {
  pair.open = true;
  return (pair.explained ??= explain(pair, row));
}

async function explain(pair, row) {
  try {
    const known = await explanationsOf(row);
    const explanation = explanationView(row, known);
    pair.querySelectorAll(":scope > :not(summary)").forEach((stale) => stale.remove());
    pair.append(explanation);
    host.addActions(pair, row, known);
    settleTrees(pair);
  } catch (error) {
    const message = `This pair cannot be shown (${error.message}). ${host.failure}`;
    pair.append(html("p", { class: "note" }, message));
  }
}

function drawMore() {
  const list = byId("list");
  const page = listed.pairs.slice(listed.drawn, listed.drawn + ROWS_AT_A_TIME);
  const drawn = page.map((row) => {
    if (listed.pairs[listed.drawn++ - 1]?.question_id !== row.question_id) {
      list.append(
        html("article", { class: "question" }, html("h3", {}, quoted(row, row.question))),
      );
    }
    return list.lastChild.appendChild(pairRow(row));
  });
  const left = listed.pairs.length - listed.drawn;
  byId("more").hidden = !left;
  byId("more").textContent = `Show more (${whole(left)} left)`;
  return drawn;
}

function drawList(opensLonePair = true) {
  const { pairs, questions } = chosenRows();
  Object.assign(listed, { pairs, drawn: 0 });
  byId("list").replaceChildren();
  const drawn = drawMore();
  if (drawn.length === 1 && opensLonePair) drawn[0].open = true;
  const share = pairs.length < rows.length ? `${whole(pairs.length)} of ` : "";
  byId("count").textContent = !rows.length
    ? "No pair changed its label or its hypothesis."
    : !pairs.length
      ? "No pair fits these filters."
      : `${share}${counted(rows.length, "pair")}, in ${counted(questions, "question")}`;
}

function goToList() {
  byId("pairs-heading").focus({ preventScroll: true });
  byId("pairs-heading").scrollIntoView();
}
