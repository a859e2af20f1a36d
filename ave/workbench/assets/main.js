// Start-up, the tabs, and keeping up with the server.

const POLL = { busy: 10, idle: 600 };
const TASK_NAMES = {
  train: "Training",
  weigh: "Weighing the rules",
  draft: "Trying drafts",
  search: "Searching",
  judge: "Judging",
};
const drawnFrom = new Map();
let lastState = null;
let revision = null;
let rulesShown = null;
let complaint = null;
let requests = 0;
let pollNow = () => {};

// Only when its data has changed, so that a control keeps the focus.
function redraw(id, data, view) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(id) === text) return false;
  drawnFrom.set(id, text);
  byId(id).replaceChildren();
  return filled(byId(id), {}, [view()]);
}

const alertOf = (message, choices = {}, more = null) =>
  html(
    "div",
    { class: "note actions" },
    message,
    Object.entries(choices).map(([name, click]) => html("button", { type: "button", click }, name)),
    more,
  );

function complain(error) {
  complaint =
    error && error.status !== CANCELLED
      ? isUnheard(error)
        ? "That did not reach the workbench."
        : error.message
      : null;
  pollNow();
}

// While a request runs, its progress is followed.
function watched(request) {
  requests++;
  pollNow();
  return request.finally(() => (requests--, pollNow()));
}

// Gives whether it worked.
function attempt(work) {
  complaint = null;
  return watched(work()).then(() => true, complain);
}

function drawAlerts(isDown) {
  const conflicts = [...files.values()].map((file) => [file.isContested, file.has_conflict, file.other]);
  const notices = lastState?.notices ?? [];
  redraw("alerts", [isDown, complaint, conflicts, notices], () => [
    isDown &&
      alertOf(
        "The workbench has stopped. Start it again in the same folder, and open the address that it prints. Your edits will be there.",
      ),
    notices.map((notice) => alertOf(notice)),
    conflictAlerts(),
    complaint && alertOf(complaint, { Close: () => complain(null) }),
  ]);
}

function drawTasks({ tasks }) {
  const running = Object.keys(TASK_NAMES).filter((name) => tasks[name]);
  const view = (name) =>
    html(
      "span",
      { id: `task-${name}` },
      html("span"),
      html("progress"),
      name !== "judge" &&
        html(
          "button",
          { type: "button", click: () => attempt(() => ask("cancel", { name })) },
          "Cancel",
        ),
    );
  redraw("tasks", running, () => running.map(view));
  for (const name of running) {
    const [{ step, done, total, is_cancelled: isCancelled }, [words, bar]] = [
      tasks[name],
      byId(`task-${name}`).children,
    ];
    words.textContent =
      isCancelled && name !== "judge"
        ? "Stopping"
        : (step || TASK_NAMES[name]) + (total ? ` ${whole(done)} of ${whole(total)}` : "");
    total ? (bar.value = done / total) : bar.removeAttribute("value");
  }
}

function drawTab() {
  if (!shown) return;
  const tab = document.querySelector("[data-tab]:not([hidden])").id;
  const drawers = {
    typed: judgeTyped,
    labelling: drawLabelling,
    settings: drawSettings,
    worth: () => redraw("worth", shown.worth, () => worthView(shown.worth)),
  };
  drawers[tab]?.();
}

function showTab(id) {
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.hidden = tab.id !== id;
    byId(`tab-${tab.id}`).setAttribute("aria-pressed", !tab.hidden);
  }
  drawTab();
}

function drawVerdicts(verdicts) {
  [shown, rows, overview.meanings] = [verdicts, verdicts.rows, verdicts.meanings];
  document.title = `ave workbench: ${shown.corpus}`;
  byId("extent").textContent =
    `${shown.corpus}: ${counted(shown.pairs, "pair")}` +
    (shown.held ? `, ${whole(shown.held)} of them held back` : "");
  redraw("standing", [shown.scores, shown.is_trained_on_view], () => standing(shown));
  // What was found under other rules no longer holds.
  const hasNewRules = rulesShown !== verdicts.rules;
  rulesShown = verdicts.rules;
  if (hasNewRules) forgetReach();
  redrawList();
  if (hasNewRules && matches) searchAgain(true);
  drawTab();
}

async function poll() {
  const asked = changes;
  const state = await ask("state", { revision });
  if (asked !== changes) return false;
  await followFiles(state.files);
  if (JSON.stringify(faultsOf(state)) !== JSON.stringify(faultsOf(lastState))) drawFaults(state);
  lastState = state;
  drawTasks(state);
  drawVersions(state);
  if (state.revision !== revision) {
    const verdicts = await ask("verdicts");
    if (verdicts) drawVerdicts(verdicts);
    revision = state.revision;
  }
  byId("stale").hidden = !(state.is_judged && state.is_broken && shown);
  const isCurrent = state.is_judged && !hasUnsent() && asked === changes;
  byId("results").setAttribute("aria-busy", !isCurrent);
  return isCurrent && state.is_tested && !Object.keys(state.tasks).length;
}

const faultsOf = (state) => [state?.faults, state?.notes, state?.is_tested];

async function keepUp() {
  for (;;) {
    const woken = new Promise((wake) => (pollNow = wake));
    let isIdle = true;
    try {
      isIdle = await poll();
      drawAlerts(false);
    } catch (error) {
      if (!isUnheard(error)) complaint = error.message;
      drawAlerts(isUnheard(error));
    }
    await Promise.race([
      woken,
      new Promise((done) => setTimeout(done, isIdle && !requests ? POLL.idle : POLL.busy)),
    ]);
  }
}

for (const { id, dataset } of document.querySelectorAll("[data-tab]")) {
  byId("tabs").append(
    html("button", { type: "button", id: `tab-${id}`, click: () => showTab(id) }, dataset.tab),
  );
}
byId("file").addEventListener("change", ({ target }) => attempt(() => openFile(target.value)));
byId("save").addEventListener("click", () => save());
byId("revert").addEventListener("click", () => act("discard"));
document.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
startList();
showTab("pairs");
keepUp();
