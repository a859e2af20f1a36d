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
const unsentKey = (name) => `unsent ${name}`;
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
      file.base = (await ask("edit", { name: file.name, text, stamp: file.base })).stamp;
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

async function recoverUnsent(file) {
  const unsent = JSON.parse(localStorage.getItem(unsentKey(file.name)));
  if (!unsent || !file.is_editable) return;
  await fetchText(file);
  file.base = unsent.base;
  replaceText(file.session, unsent.text);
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
    if (isNew) await recoverUnsent(file);
    if (file.session && !file.isUnsent && file.base !== file.stamp) await fetchText(file);
  }
  if (!files.has(openName)) await openFile(listed[0].name);
  if (hasUnsent() && !sendTimer) await sendEdits();
  drawFiles();
}

// An action that edits a file on the server. The edit is then shown.
async function editFor(action, given) {
  await attempt(async () => {
    await sendEdits();
    const { name, notes } = await ask(action, given);
    if (notes.length) complaint = `Note: ${notes.join(". Also, ")}.`;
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

function dropUnsent(file) {
  file.isUnsent = file.isContested = false;
  localStorage.removeItem(unsentKey(file.name));
  return fetchText(file);
}

// Undo brings the edits back.
const revert = (file) =>
  attempt(async () => {
    await sendEdits();
    await dropUnsent(file);
    await ask("edit", { name: file.name, text: null, stamp: file.base });
  });

function conflictAlerts() {
  const keepTyped = (file) => {
    Object.assign(file, { base: file.stamp, isContested: false });
    return attempt(sendEdits);
  };
  return [...files.values()].map((file) =>
    file.isContested
      ? alertOf(`${file.name} was changed elsewhere while you typed.`, {
          "Keep what I typed": () => keepTyped(file),
          "Take the other version": () => attempt(() => dropUnsent(file)),
        })
      : file.has_conflict &&
        alertOf(`${file.name} has changed on disk since you began to edit it.`, {
          "Overwrite it with mine": () => save([file.name]),
          "Take the file on disk": () => revert(file),
        }),
  );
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
  byId("save").disabled = !all.some(isUnsaved);
  byId("revert").disabled = !isUnsaved(open);
}
