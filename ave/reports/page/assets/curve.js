// The precision-recall curve of each run, with its threshold marked.

const PLOT = { left: 42, top: 10, width: 250, height: 170, right: 12, bottom: 36 };
const plotX = (recall) => PLOT.left + recall * PLOT.width;
const plotY = (precision) => PLOT.top + (1 - precision) * PLOT.height;
const polyline = (points, style) =>
  svg("polyline", {
    class: style,
    points: points.map(([r, p]) => `${plotX(r)},${plotY(p)}`).join(" "),
  });

function axes() {
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((at) => [
    polyline(
      [
        [0, at],
        [1, at],
      ],
      "grid",
    ),
    polyline(
      [
        [at, 0],
        [at, 1],
      ],
      "grid",
    ),
    svg("text", { x: plotX(at), y: plotY(0) + 15, "text-anchor": "middle" }, String(at)),
    svg("text", { x: plotX(0) - 5, y: plotY(at) + 4, "text-anchor": "end" }, String(at)),
  ]);
  const upright = `translate(9 ${plotY(0.5)}) rotate(-90)`;
  return [
    ticks,
    svg("text", { x: plotX(0.5), y: plotY(0) + 31, "text-anchor": "middle" }, "recall"),
    svg("text", { transform: upright, "text-anchor": "middle" }, "precision"),
  ];
}

const thresholdOf = (run) => `threshold ${run.settings.map((each) => each.threshold).join(", ")}`;

function curveKey(style, words) {
  const sample = svg(
    "svg",
    { width: 28, height: 12, "aria-hidden": "true" },
    svg("polyline", { class: style, points: "0,6 28,6" }),
    style !== "baseline" && svg("circle", { class: style, cx: 14, cy: 6, r: 4.5 }),
  );
  return html("li", {}, sample, words);
}

function curveFigure() {
  const { runs } = overview;
  const styles = isComparison ? SIDES : ["after"];
  const names = runs.map((run, at) => (isComparison ? `${SIDES[at]}: ` : "") + thresholdOf(run));
  const spoken = runs.map(
    ({ scores }, at) =>
      `${names[at]}, precision ${figure(scores.precision)}, recall ${figure(scores.recall)}`,
  );
  const floor = runs[0].scores.baseline.precision;
  const width = PLOT.left + PLOT.width + PLOT.right;
  const height = PLOT.top + PLOT.height + PLOT.bottom;
  const plot = svg(
    "svg",
    {
      width,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `Precision against recall. ${spoken.join("; ")}`,
    },
    axes(),
    polyline(
      [
        [0, floor],
        [1, floor],
      ],
      "baseline",
    ),
    runs.map((run, at) => polyline(run.curve, styles[at])),
    runs.map(({ scores }, at) =>
      svg("circle", {
        class: styles[at],
        cx: plotX(scores.recall),
        cy: plotY(scores.precision),
        r: 5,
      }),
    ),
  );
  const keys = [
    names.map((name, at) => curveKey(styles[at], name)),
    curveKey("baseline", "baseline"),
  ];
  return html("figure", { id: "curve" }, plot, html("ul", { class: "key" }, keys));
}
