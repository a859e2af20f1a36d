// The sentences in which a search found its match, as trees.

/**
 * A pair that has just been opened goes to its match.
 * @param {HTMLElement} pair
 * @param {object[][]} sentences
 */
function showFound(pair, sentences) {
  if (!sentences.length) return;
  const trees = sentences.map((words) => treeFigure("Found", words, { tick: "is the match" }));
  const section = html("section", { class: "found" }, trees);
  pair.querySelector(".facts")?.before(section);
  for (const box of section.querySelectorAll(".scroller")) {
    const match = box.querySelector(".matched");
    if (match instanceof SVGGraphicsElement) box.scrollLeft = match.getBBox().x - 40;
  }
  if (!pair.dataset.wasOpen) section.scrollIntoView({ block: "nearest" });
}
