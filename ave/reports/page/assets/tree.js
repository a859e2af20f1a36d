// Dependency trees. Words keep their order from left to right, and each hangs below its head.

const NODE = { padding: 7, gap: 6, step: 16, line: 13, label: 13, edge: 17, margin: 3 };
const TREES_AT_FIRST = 3;
const ruler = document.createElement("canvas").getContext("2d");

// The sizes are those of .tree in explanation.css.
function textWidth(text, font) {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

// One list of nodes for each root, in word order. Punctuation is left out unless it is a head.
function sentencesOf(words) {
  const nodes = words.map((word, place) => ({ word, place, children: [] }));
  for (const node of nodes) {
    if (node.word.head !== node.place) (node.parent = nodes[node.word.head]).children.push(node);
  }
  const isDrawn = ({ word, children }) =>
    children.length > 0 || word.kept || /[\p{L}\p{N}]/u.test(word.text);
  return nodes
    .filter((node) => !node.parent && isDrawn(node))
    .map((root) => {
      const sentence = [Object.assign(root, { level: 0 })];
      for (const node of sentence) {
        for (const child of node.children.filter(isDrawn)) {
          sentence.push(Object.assign(child, { level: node.level + 1 }));
        }
      }
      return sentence.sort((one, other) => one.place - other.place);
    });
}

function nodeLines(word, withPhi) {
  const name = (word.answer ? `«${word.text}»` : word.text) + (word.matched ? " ✓" : "");
  const lines = [
    { text: name, style: "word", font: "600 13px" },
    { text: [word.pos, word.entity].filter(Boolean).join(" · "), style: "tag", font: "10px" },
  ];
  if (word.lemma !== word.text.toLowerCase())
    lines.splice(1, 0, { text: word.lemma, style: "tag lemma", font: "10px" });
  if (withPhi && "phi" in word)
    lines.push({ text: `φ ${figure(word.phi)}`, style: "phi", font: "600 11px" });
  return lines;
}

// Each node goes as far left as word order and the nodes already on its level allow.
function placeNodes(nodes, withPhi) {
  const rightEdges = [];
  let last = -Infinity;
  for (const node of nodes) {
    node.lines = nodeLines(node.word, withPhi);
    const widths = node.lines.map(({ text, font }) => textWidth(text, font) + 2 * NODE.padding);
    node.width = Math.max(...widths, textWidth(node.word.relation, "italic 11px"));
    node.height = node.lines.length * NODE.line + 8;
    const free = rightEdges[node.level] ?? NODE.margin;
    node.x = last = Math.max(free + node.width / 2, last + NODE.step);
    rightEdges[node.level] = node.x + node.width / 2 + NODE.gap;
  }
  const heights = [];
  for (const { level, height } of nodes) heights[level] = Math.max(heights[level] ?? 0, height);
  const tops = [NODE.label];
  for (const height of heights) tops.push(tops.at(-1) + height + NODE.edge + NODE.label);
  for (const node of nodes)
    Object.assign(node, { y: tops[node.level], height: heights[node.level] });
  return {
    width: Math.ceil(Math.max(...rightEdges)),
    height: tops.at(-1) - NODE.edge - NODE.label + NODE.margin,
  };
}

function drawnNode({ word, x, y, width, height, lines }, hasFilter) {
  const styles = [
    "node",
    word.answer && "answer",
    word.matched && "matched",
    hasFilter && !word.kept && "dropped",
  ];
  const top = y + (height - lines.length * NODE.line) / 2 - 2;
  return svg(
    "g",
    { class: styles.filter(Boolean).join(" ") },
    svg("text", { class: "relation", x, y: y - 4 }, word.relation),
    svg("rect", { x: x - width / 2, y, width, height, rx: 5 }),
    lines.map(({ text, style }, at) =>
      svg("text", { class: style, x, y: top + (at + 1) * NODE.line }, text),
    ),
  );
}

function drawnEdge({ parent, x, y }) {
  return svg("line", {
    class: "edge",
    x1: parent.x,
    y1: parent.y + parent.height,
    x2: x,
    y2: y - NODE.label,
  });
}

// `hasFilter`: whether the syntactic module ran, so that a word can have been dropped.
function treeFigure(title, words, { withPhi, hasFilter, tick }) {
  const sentences = sentencesOf(words);
  const drawings = sentences.map((nodes) => {
    const size = placeNodes(nodes, withPhi);
    const viewBox = `0 0 ${size.width} ${size.height}`;
    const spoken = `Tree of: ${nodes.map((node) => node.word.text).join(" ")}`;
    return scroller(
      title,
      svg(
        "svg",
        { class: "tree", ...size, viewBox, role: "img", "aria-label": spoken },
        nodes.filter((node) => node.parent).map(drawnEdge),
        nodes.map((node) => drawnNode(node, hasFilter)),
      ),
    );
  });
  const worth = sentences.map((nodes) =>
    nodes.reduce((sum, { word }) => sum + 100 * word.answer + word.matched, 0),
  );
  const ranked = [...drawings.keys()].sort((one, other) => worth[other] - worth[one]);
  const rest = ranked.slice(TREES_AT_FIRST).map((at) => drawings[at]);
  return html(
    "figure",
    {},
    html("figcaption", {}, html("b", {}, title), tick && ` ✓ ${tick}`),
    html("div", { class: "sentences" }, drawings),
    rest.length > 0 && revealer(counted(rest.length, "more sentence"), rest),
  );
}

// The same tree for a screen reader, with the factors of φ.
function treeTable(title, words, { withPhi, hasFilter }) {
  const factors = withPhi ? ["category", "γ", "σ", "depth", "φ"] : [];
  const line = ({ word, parent }) => [
    word.text,
    word.lemma,
    parent?.word.text ?? "",
    word.relation,
    word.pos,
    word.entity,
    [word.answer && "answer", word.matched && "matched", hasFilter && !word.kept && "dropped"]
      .filter(Boolean)
      .join(", "),
    ...(withPhi
      ? [word.category, word.gamma, word.sigma, word.depth?.toString(), word.phi].map((each) =>
          figure(each),
        )
      : []),
  ];
  const headings = ["word", "lemma", "head", "relation", "pos", "entity", "", ...factors];
  return [
    html("h5", {}, title),
    scroller(
      title,
      table(headings, sentencesOf(words).flat().map(line), (column) => column > 7),
    ),
  ];
}

function treesSection(known) {
  if (!known.text_words?.some((word) => word.relation)) return null;
  const hasFilter = [...known.hypothesis_words, ...known.text_words].some((word) => word.kept);
  const trees = [
    [
      "Hypothesis",
      known.hypothesis_words,
      { withPhi: hasFilter, hasFilter, tick: hasFilter && "found in the text's tree" },
    ],
    // The semantic module has its own matching, which is the one that the text then shows.
    [
      "Text",
      known.text_words,
      { hasFilter, tick: `matches the ${known.kinds ? "question" : "hypothesis"}` },
    ],
  ];
  const formula = [
    "; dashed words are dropped; a word's weight is ",
    html("span", { class: "formula" }, "φ = γ · σ · μ", html("sup", {}, "−depth")),
    `, with μ = ${known.mu}`,
  ];
  return html(
    "section",
    { class: "trees" },
    html("h4", {}, "Trees ", quiet("the answer is in «guillemets», and a lemma stands under a word that differs from it", hasFilter && formula)),
    html(
      "div",
      { class: "forest" },
      trees.map((each) => treeFigure(...each)),
    ),
    fold(
      "The trees as tables",
      trees.map((each) => treeTable(...each)),
    ),
  );
}

function fitButton(figure) {
  const click = () => button.setAttribute("aria-pressed", figure.classList.toggle("fitted"));
  const button = html("button", { type: "button", class: "fit", "aria-pressed": "false", click });
  return filled(button, {}, ["Fit to the box"]);
}

// A tree wider than its box starts at the answer, and can be shrunk to fit.
function settleTrees(within) {
  for (const figure of within.querySelectorAll(".forest figure"))
    figure.firstChild.append(fitButton(figure));
  for (const box of within.querySelectorAll(".sentences .scroller")) {
    const answer = box.querySelector(".answer")?.getBBox();
    if (answer) box.scrollLeft = answer.x + answer.width / 2 - box.clientWidth / 2;
  }
}
