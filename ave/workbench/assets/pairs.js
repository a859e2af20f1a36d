// The report's list, kept up to date, with searches that the server does.

const SEARCHES = {
  words: ["words", 'words, "a quotation", or 12/3'],
  phrase: ["a phrase", "X paid Y, then Enter"],
  path: ["a tree path", "self[pay] >dobj, then Enter"],
  condition: ["a condition", "{feature: proof.denied}, then Enter"],
};
const LABEL_KEYS = { y: "VALIDATED", n: "REJECTED", u: "UNKNOWN" };
let keptOpen = new Set(); // An opened pair stays listed when an edit takes it out of the filter.
let matches = null;
let lastSearch = null;

for (const change of ["fixed", "broken", "changed"]) {
  KIND_FILTERS.set(`now-${change}`, {
    name: `${change} since the last save`,
    test: (row) => row.change === change,
  });
}
const changeRank = (row) => (row.change ? KINDS[row.change].rank : 9);
const byKind = ORDERS.get("confident").compare;
ORDERS.set("confident", {
  name: "changes, then errors",
  compare: (one, other) => changeRank(one) - changeRank(other) || byKind(one, other),
});

const matchTest = (search) =>
  byId("search-by").value === "words"
    ? searchTest(search)
    : matches && ((row) => row.number in matches);

const remarksOn = (row) => [
  row.change && html("span", { class: "change" }, badge(row.change)),
  row.own && html("span", { class: "own-label" }, ` Your label: ${row.own}`),
  matches?.[row.number]?.map((match) =>
    html("span", { class: "match" }, quoted(row, html("mark", { class: "matched" }, match))),
  ),
];

function actionsOn(row) {
  const button = (name, gold) =>
    html(
      "button",
      { type: "button", "aria-pressed": String(row.gold === gold), click: () => label(row, gold) },
      name,
    );
  return html(
    "div",
    { class: "tools" },
    isError(row) && draftsOn(row),
    html(
      "div",
      { class: "actions" },
      quiet("The answer is"),
      button("right", "VALIDATED"),
      button("wrong", "REJECTED"),
      row.own && html("button", { type: "button", click: () => label(row, null) }, "Undo my label"),
    ),
  );
}

const label = (row, gold) => attempt(() => ask("label", { number: row.number, gold }));
const drawnPairs = () => [...byId("list").querySelectorAll(".pair")];

// Opened pairs keep their old explanation until the new one comes, and the page does not jump.
function redrawList() {
  const old = new Map(drawnPairs().map((pair, at) => [listed.pairs[at].number, pair]));
  const numberOf = (test) => [...old].find(([, pair]) => test(pair))?.[0];
  const focused = numberOf((pair) => pair.contains(document.activeElement));
  const anchor = numberOf(
    (pair) =>
      pair.open &&
      pair.getBoundingClientRect().bottom > 0 &&
      pair.getBoundingClientRect().top < innerHeight,
  );
  const [top, scrolled] = [old.get(anchor)?.getBoundingClientRect().top, byId("results").scrollTop];
  keptOpen = new Set(
    [...old.keys()].filter((number) => old.get(number).open || number === focused),
  );
  fillControls();
  drawList(false);
  const last = listed.pairs.findLastIndex((row) => keptOpen.has(row.number));
  while (listed.drawn < Math.min(Math.max(old.size, last + 1), listed.pairs.length)) drawMore();
  const fresh = new Map(drawnPairs().map((pair, at) => [listed.pairs[at].number, pair]));
  for (const [number, pair] of fresh) {
    if (!old.get(number)?.open) continue;
    pair.append(...[...old.get(number).children].slice(1));
    pair.open = pair.dataset.wasOpen = true;
  }
  byId("results").scrollTop = scrolled;
  if (fresh.has(anchor))
    byId("results").scrollBy(0, fresh.get(anchor).getBoundingClientRect().top - top);
  fresh.get(focused)?.firstChild.focus({ preventScroll: true });
}

function filterAgain() {
  keptOpen.clear();
  drawList();
}

function showOnly(values) {
  showTab("pairs");
  forgetReach();
  setControls(values);
  byId("search-by").value = "words";
  return searchAgain();
}

async function searchAgain(isFollowingRules) {
  const [kind, query] = [byId("search-by").value, byId("search").value.trim()];
  byId("search").placeholder = SEARCHES[kind][1];
  byId("search-fault").hidden = true;
  matches = null;
  lastSearch = ["phrase", "path"].includes(kind) && { kind, query };
  try {
    if (kind !== "words" && query) matches = await watched(ask("search", { kind, query }));
  } catch (error) {
    if (error.status === CANCELLED) return;
    Object.assign(byId("search-fault"), { hidden: false, textContent: error.message });
    matches = {};
  }
  isFollowingRules === true ? redrawList() : filterAgain();
}

function startList() {
  filled(
    byId("search-by"),
    { change: searchAgain },
    Object.entries(SEARCHES).map(([value, [name]]) => html("option", { value }, name)),
  );
  filled(
    byId("search"),
    { placeholder: SEARCHES.words[1], keydown: ({ key }) => key === "Enter" && searchAgain() },
    [],
  );
  byId("filters").addEventListener("input", () =>
    byId("search").value ? filterAgain() : searchAgain(),
  );
  byId("clear").addEventListener("click", () => showOnly({}));
  byId("more").addEventListener("click", () => drawMore()[0].firstChild.focus());
  byId("pairs").addEventListener("keydown", onKey);
  byId("list").addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
    const row = listed.pairs[drawnPairs().indexOf(target.closest(".pair"))];
    if (row && LABEL_KEYS[key] && !ctrlKey && !metaKey) label(row, LABEL_KEYS[key]);
    if (row?.own && key === "Backspace") label(row, null);
  });
  fillControls();
}
