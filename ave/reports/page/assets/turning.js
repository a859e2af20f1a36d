// What would turn a verdict, with the place where each term is set.

/** @typedef {{name: string, does: string, place: string}} Term */

/** @param {{terms: Term[], advice: string}} turning */
function turningList({ terms, advice }) {
  /** @param {Term} term */
  const item = ({ name, does, place }) =>
    html("li", {}, html("b", {}, name), ` ${does} `, placeOf(place));
  return html("ul", { class: "checks" }, terms.map(item), advice && html("li", {}, advice));
}
