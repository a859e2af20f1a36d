// A long answer's claims, and the sentences that support them.

const isAccepted = ({ label }) => label !== "REJECTED";
const squeezed = (text) => text.replace(/\s+/g, " ").trim();

function citation(row, { passage, start, end, text, source }) {
  const where = Array.isArray(row.text) ? `passage ${passage + 1}${source ? ` (${source})` : ""}, ` : "";
  return html(
    "li",
    {},
    quoted(row, html("mark", { class: "support" }, text)),
    " ",
    html("span", { class: "offsets quiet" }, `${where}characters ${start}–${end}`),
  );
}

const citations = (row, sentences) =>
  html("ul", { class: "citations" }, sentences.map((each) => citation(row, each)));

function claimsList(row, { claims }) {
  const item = (claim) =>
    html(
      "li",
      { class: "claim" },
      toned(isAccepted(claim) ? VERDICT_MARKS.supported : VERDICT_MARKS.unsupported),
      html(
        "div",
        {},
        html("b", {}, quoted(row, claim.claim)),
        " ",
        quiet(`${claim.score}: ${claim.reason}`),
        isAccepted(claim) && citations(row, claim.evidence),
        !isAccepted(claim) &&
          claim.evidence.length > 0 &&
          fold("The nearest sentences", citations(row, claim.evidence)),
      ),
    );
  return html("ol", { class: "claims" }, claims.map(item));
}

// Offsets count characters, where JavaScript's strings count UTF-16 units.
function markedPassage(passage, sentences) {
  if (!sentences.length) return passage;
  const characters = [...passage];
  const part = (start, end) => characters.slice(start, end).join("");
  const pieces = [];
  let done = 0;
  for (const { start, end, style = "support", title } of [...sentences].sort((one, other) => one.start - other.start)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    pieces.push(part(done, from), html("mark", { class: style, title }, part(from, end)));
    done = end;
  }
  return [pieces, part(done)];
}

function markedReply(row, { claims, unchecked }) {
  const failed = claims.filter((claim) => !isAccepted(claim));
  const marks = [
    ...failed.map((claim) => ({ ...claim, style: "failed", title: claim.reason })),
    ...unchecked.map((part) => ({ ...part, style: "unchecked", title: `Unchecked: ${part.rule}` })),
  ];
  return quoted(row, markedPassage(row.answer, marks));
}

// Filled only when it is opened, since a passage may be a whole document.
function wholeText(row, known) {
  const passages = passagesOf(row);
  const sentences = known.claims.filter(isAccepted).flatMap((claim) => claim.evidence);
  const item = (passage, at) =>
    html("li", {}, quoted(row, markedPassage(passage, sentences.filter((s) => s.passage === at))));
  const whole = fold(passages.length > 1 ? `All ${passages.length} passages` : "The whole text");
  const fill = () => {
    const box = html("ol", { class: "passages", tabindex: 0 }, passages.map(item));
    whole.append(box);
    box.scrollTop = (box.querySelector("mark")?.offsetTop ?? 0) - 40;
  };
  whole.addEventListener("toggle", fill, { once: true });
  return whole;
}
