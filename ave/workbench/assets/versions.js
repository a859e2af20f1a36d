// Both sides of a conflict, the versions that lost one, and undoing an action.

/** @typedef {{file: string, name: string, text: string, origin: string, stamp: number}} Version */

/**
 * Side by side, with the lines marked that the other lacks.
 * @param {Record<string, string>} texts
 */
function bothVersions(texts) {
  const sides = Object.entries(texts).map(([name, text]) => ({ name, lines: text.split("\n") }));
  const figures = sides.map(({ name, lines }, at) => {
    const others = new Set(sides[1 - at]?.lines ?? lines);
    const marked = lines.map((line) => [others.has(line) ? line : html("mark", {}, line), "\n"]);
    const box = html("pre", { tabindex: 0 }, marked);
    requestAnimationFrame(() => (box.scrollTop = box.querySelector("mark")?.offsetTop ?? 0));
    return html("figure", {}, html("figcaption", {}, name), box);
  });
  return html("div", { class: "both" }, figures);
}

/** @param {Version} version */
function keptVersion({ file, name, text, origin, stamp }) {
  /** @type {(label: string, restore: boolean) => HTMLElement} */
  const button = (label, restore) =>
    html("button", { type: "button", click: () => act("version", { file, stamp, restore }) }, label);
  const now = files.get(name)?.session?.getValue();
  return html(
    "div",
    { class: "version actions" },
    `${name}: ${origin}`,
    button("Restore", true),
    button("Forget", false),
    bothVersions({ Kept: text, ...(now !== undefined && { Now: now }) }),
  );
}

/** @param {{versions: Version[], undo: string | null}} state */
function drawVersions({ versions, undo }) {
  const stamps = versions.map(({ name, stamp }) => [stamp, files.get(name)?.base]);
  const wasOpen = byId("versions").querySelector("details")?.open;
  const title = `Kept, so that nothing is lost: ${counted(versions.length, "other version")}`;
  redraw("versions", stamps, () => {
    if (!versions.length) return null;
    return Object.assign(fold(title, versions.map(keptVersion)), { open: wasOpen });
  });
  Object.assign(byId("undo"), { hidden: !undo, textContent: `Undo ${undo}` });
}

byId("undo").addEventListener("click", (event) => event.detail < 2 && act("undo"));
