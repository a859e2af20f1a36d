// The rule files: what is typed goes to the server, and what changes there comes back.

const TYPING_PAUSE = 250;
// By name: the server's word on it, its `session` once opened, and the `base` stamp of that text.
const files = new Map();
let openName = null;
let sending = Promise.resolve();
let sendTimer = null;
let isFollowing = false;
let changes = 0; // A state that was asked for before the last change is out of date.

// What the server has not confirmed stays in the browser, for a reload or a server that stopped.
// Each tab has an entry of its own.
const TAB = crypto.randomUUID();
const unsentKey = (name, tab = TAB) => `unsent ${name}\n${tab}`;
const hasUnsent = () => [...files.values()].some((file) => file.isUnsent);

function onTyping(file) {
  if (isFollowing) return;
  file.isUnsent = true;
  const unsent = { text: file.session.getValue(), base: file.base };
  localStorage.setItem(unsentKey(file.name), JSON.stringify(unsent));
  clearTimeout(sendTimer);
  sendTimer = setTimeout(() => {
    sendTimer = null;
    sendEdits().then(() => pollNow());
  }, TYPING_PAUSE);
  byId("results").setAttribute("aria-busy", true);
  drawFiles();
}

function sendEdits() {
  const send = async (file) => {
    const text = file.session.getValue();
    try {
      changes++;
      const force = Boolean(file.isForced);
      file.base = (await ask("edit", { name: file.name, text, stamp: file.base, force })).stamp;
      file.isForced = false;
      changes++;
      if (text !== file.session.getValue()) return onTyping(file);
      file.isUnsent = false;
      localStorage.removeItem(unsentKey(file.name));
    } catch (error) {
      if (error.status === CONFLICT) file.isContested = true;
      else if (!isUnheard(error)) complain(error);
    }
  };
  const waiting = () => [...files.values()].filter((file) => file.isUnsent && !file.isContested);
  return (sending = sending.then(() => Promise.all(waiting().map(send))));
}

// One read at a time, or a slow answer could bring back older text.
function fetchText(file) {
  return (file.reading = Promise.allSettled([file.reading]).then(() => readText(file)));
}

async function readText(file) {
  const { text, stamp } = await ask("read", { name: file.name });
  if (file.isUnsent) return null;
  file.base = stamp;
  if (!file.session) {
    file.session = newSession(text);
    file.session.on("change", () => onTyping(file));
    return null;
  }
  isFollowing = true;
  const range = text === file.session.getValue() ? null : replaceText(file.session, text);
  isFollowing = false;
  return range;
}

// What any tab could not send. The server takes it, or keeps it beside the text that it has.
async function recoverUnsent({ name }) {
  const isOfFile = (key) => `${key}\n`.startsWith(unsentKey(name, "")) && key !== unsentKey(name);
  for (const key of Object.keys(localStorage).filter(isOfFile)) {
    const kept = localStorage.getItem(key);
    try {
      const { text, base } = JSON.parse(kept);
      await ask("edit", { name, text, stamp: base });
    } catch (error) {
      if (error.status !== CONFLICT) continue;
    }
    if (localStorage.getItem(key) === kept) localStorage.removeItem(key);
  }
}

async function openFile(name) {
  const file = files.get(name);
  const changed = await fetchText(file);
  openName = name;
  editor.setSession(file.session);
  editor.setReadOnly(!file.is_editable);
  if (changed) highlight(changed);
  drawFiles();
  markFaults(lastState?.faults ?? []);
}

async function followFiles(listed) {
  for (const [name, file] of files) {
    if (!file.isUnsent && !listed.some((each) => each.name === name)) files.delete(name);
  }
  for (const each of listed) {
    const isNew = !files.has(each.name);
    if (isNew) files.set(each.name, {});
    const file = Object.assign(files.get(each.name), each);
    if (isNew && file.is_editable) await recoverUnsent(file);
    if (file.session && !file.isUnsent && file.base !== file.stamp) await fetchText(file);
    const isDisputed = file.isContested || file.has_conflict;
    file.other = isDisputed && (await ask("read", { name: file.name }));
  }
  if (!files.has(openName)) await openFile(listed[0].name);
  if (hasUnsent() && !sendTimer) await sendEdits();
  drawFiles();
}

// An action that edits a file on the server. The edit is then shown.
async function editFor(action, given) {
  return attempt(async () => {
    await sendEdits();
    const { name, notes } = await ask(action, given);
    if (notes.length) complaint = `${notes.join(". Also, ")}.`;
    changes++;
    if (!files.has(name)) await followFiles((await ask("state")).files);
    await openFile(name);
  });
}

const save = (overwrite = []) =>
  attempt(async () => {
    await sendEdits();
    if (!hasUnsent()) await ask("save", { overwrite });
  });

// An action that may change any file.
const act = (action, given) =>
  attempt(async () => {
    await sendEdits();
    await ask(action, given);
    changes++;
  });

// It takes no second click until its work is done.
function actionButton(name, work) {
  let isBusy = false;
  const click = async ({ detail }) => {
    if (isBusy || detail > 1) return;
    isBusy = true;
    await work();
    isBusy = false;
  };
  return html("button", { type: "button", click }, name);
}

// What was typed is offered once more first, so that the server keeps it.
async function takeOther(file) {
  file.isContested = false;
  await sendEdits();
  if (!file.isContested) return;
  file.isUnsent = file.isContested = false;
  localStorage.removeItem(unsentKey(file.name));
  await fetchText(file);
}

function conflictAlerts() {
  const keepTyped = (file) => {
    Object.assign(file, { isForced: true, isContested: false });
    return attempt(sendEdits);
  };
  const alertOn = (file) =>
    file.isContested
      ? alertOf(
          `${file.name} was changed elsewhere while you typed. The version that loses is kept.`,
          {
            "Keep what I typed": () => keepTyped(file),
            "Take the other version": () => attempt(() => takeOther(file)),
          },
          bothVersions({ Typed: file.session.getValue(), Elsewhere: file.other.text }),
        )
      : file.has_conflict &&
        alertOf(
          `${file.name} has changed on disk since you began to edit it. The version that loses is kept.`,
          {
            "Overwrite it with mine": () => save([file.name]),
            "Take the file on disk": () => act("take_disk", { name: file.name }),
          },
          bothVersions({ Yours: file.other.text, "On disk": file.other.on_disk ?? "" }),
        );
  return [...files.values()].filter((file) => file.other).map(alertOn);
}

function drawFiles() {
  const isUnsaved = (file) => Boolean(file.is_unsaved || file.isUnsent);
  const all = [...files.values()];
  const open = files.get(openName);
  if (!open) return;
  redraw("file", [openName, all.map((file) => [file.name, isUnsaved(file)])], () => {
    const option = (file) =>
      html(
        "option",
        { value: file.name, selected: file === open },
        shortName(file.name),
        isUnsaved(file) && " •",
      );
    const group = (label, some) => html("optgroup", { label }, some.map(option));
    return [
      group(
        "Yours",
        all.filter((file) => file.is_editable),
      ),
      group(
        "Inherited, to read",
        all.filter((file) => !file.is_editable),
      ),
    ];
  });
  byId("file-state").textContent = !open.is_editable
    ? "read only"
    : isUnsaved(open)
      ? "not saved"
      : "saved";
  byId("save").disabled = byId("revert").disabled = !all.some(isUnsaved);
}
