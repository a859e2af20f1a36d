// The editor, and the faults at their lines.

ace.config.setDefaultValue("session", "useWorker", false);
const editor = ace.edit("editor", {
  fontSize: 13,
  showPrintMargin: false,
  enableLiveAutocompletion: true,
  enableKeyboardAccessibility: true,
  textInputAriaLabel: "The rule file",
});

function newSession(text) {
  const session = ace.createEditSession(text, "ace/mode/yaml");
  session.setOptions({ tabSize: 2, useSoftTabs: true, wrap: true, newLineMode: "unix" });
  return session;
}

// Only the stretch that differs is replaced, so that Undo and the cursor stay right.
function replaceText(session, text) {
  const old = session.getValue();
  let start = 0;
  let end = 0;
  while (start < old.length && old[start] === text[start]) start++;
  while (end < Math.min(old.length, text.length) - start && old.at(-1 - end) === text.at(-1 - end))
    end++;
  const position = (index) => session.doc.indexToPosition(index);
  const range = ace.Range.fromPoints(position(start), position(old.length - end));
  session.markUndoGroup();
  session.replace(range, text.slice(start, text.length - end));
  return ace.Range.fromPoints(position(start), position(text.length - end));
}

function highlight(range) {
  const { session } = editor;
  const marker = session.addMarker(range, "changed-lines", "fullLine");
  setTimeout(() => session.removeMarker(marker), 2500);
  editor.moveCursorToPosition(range.start);
  editor.clearSelection();
  editor.scrollToLine(range.start.row, true);
}

const shortName = (name) =>
  name.replace(/^(?:\/|\w:).*?[\\/](?=(?:rules|weights|config)[\\/])/, "…/");

function placeLink(place) {
  const [, name, line] = place.match(/^(.*?)(?::(\d+))?(?::\d+)?$/);
  if (!files.has(name)) return place;
  const click = async () => {
    await openFile(name);
    highlight(new ace.Range(line - 1 || 0, 0, line - 1 || 0, 1));
  };
  return html("button", { type: "button", class: "link", click }, shortName(place));
}

const wording = ({ message, hint }) => (hint ? `${message}\n${hint}` : message);

function markFaults(faults) {
  for (const [name, { session }] of files) {
    const own = faults.filter((fault) => fault.file === name);
    session?.setAnnotations(
      own.map((fault) => ({
        row: Math.max(fault.line - 1, 0),
        text: wording(fault),
        type: "error",
      })),
    );
  }
}

function drawFaults({ faults, notes, is_tested: isTested }) {
  const fault = (each) =>
    html("li", { class: "fault note" }, each.place && placeOf(each.place), wording(each));
  const note = (text) => {
    const [, place, rest] = text.match(/^(.+?\.ya?ml:\d+): (.*)/s) ?? [];
    return html("li", { class: "remark quiet" }, placeOf(place), rest ?? text);
  };
  const isSound = isTested && !faults.length;
  byId("faults").replaceChildren(
    html("ul", {}, faults.map(fault), isTested && notes.map(note)),
    isSound
      ? html("p", { class: "sound" }, "✓ The rules are sound, and every example passes.")
      : "",
  );
  markFaults(faults);
}
