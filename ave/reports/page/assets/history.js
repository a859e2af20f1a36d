// The address holds the filters, to be passed on. The browser's history also holds the reader's
// place, so that Back returns to it.

const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const drawnPairs = () => [...document.querySelectorAll(".pair")];
let isRestoring = false;

function address() {
  const changed = CONTROLS.map(byId).filter((each) => each.value && each.selectedIndex !== 0);
  return `#${new URLSearchParams(changed.map((control) => [control.id, control.value]))}`;
}

// By a pair rather than by pixels, since what was unfolded above it comes back folded.
function readersPlace() {
  const pairs = drawnPairs();
  const isInList = byId("pairs").getBoundingClientRect().top < 0;
  const first = isInList ? pairs.findIndex((each) => each.getBoundingClientRect().bottom > 0) : -1;
  return {
    drawn: pairs.length,
    opened: pairs.flatMap((pair, at) => (pair.open ? [at] : [])),
    focused: pairs.indexOf(document.activeElement?.closest(".pair")),
    first,
    offset: (pairs[first] ?? document.documentElement).getBoundingClientRect().top,
  };
}

function record(method, place) {
  try {
    history[method](place, "", address());
  } catch {
    // A mail program's preview may forbid it; the filters work all the same.
  }
}

function rememberPlace() {
  if (!isRestoring) record("replaceState", readersPlace());
}

function showOnly(values) {
  rememberPlace();
  const left = address();
  setControls(values);
  record(address() === left ? "replaceState" : "pushState", null);
  drawList();
  goToList();
  rememberPlace();
}

function searchLink(search, name) {
  const click = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showOnly({ search });
  };
  return html("a", { href: `#${new URLSearchParams({ search })}`, click }, name);
}

async function restorePlace({ drawn, opened, focused, first, offset }) {
  while (listed.drawn < Math.min(drawn, listed.pairs.length)) drawMore();
  const pairs = drawnPairs();
  await Promise.all(opened.map((at) => pairs[at] && openPair(pairs[at], listed.pairs[at])));
  pairs[focused]?.firstChild.focus({ preventScroll: true });
  scrollBy(0, (pairs[first] ?? document.documentElement).getBoundingClientRect().top - offset);
}

async function followAddress() {
  const values = readAddress();
  setControls(values);
  drawList();
  if (history.state) {
    isRestoring = true;
    await restorePlace(history.state).finally(() => (isRestoring = false));
  } else if (Object.keys(values).length) {
    goToList();
  }
}

function keepHistory() {
  history.scrollRestoration = "manual";
  let timer;
  const rememberSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(rememberPlace, 300); // Browsers ration changes to the history.
  };
  for (const event of ["scroll", "toggle"]) window.addEventListener(event, rememberSoon, true);
  window.addEventListener("popstate", followAddress);
}
