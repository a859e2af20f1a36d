// A pair that is typed, and its verdict.

let typedTimer = null;

async function judgeTyped() {
  const fields = [...byId("typed-pair").querySelectorAll("[name]")];
  const pair = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const box = byId("typed-verdict");
  if (!pair.answer.trim() || !pair.text.trim()) {
    return box.replaceChildren(
      quiet("Type an answer and a text. The verdict follows the rules as you edit them."),
    );
  }
  try {
    const { row, explanation } = await ask("typed", pair);
    box.replaceChildren(badge(row.kind), explanationView(row, [explanation]));
    settleTrees(box);
  } catch (error) {
    if (error.status !== CANCELLED)
      box.replaceChildren(html("p", { class: "note" }, error.message));
  }
}

byId("typed-pair").addEventListener("input", () => {
  clearTimeout(typedTimer);
  typedTimer = setTimeout(judgeTyped, TYPING_PAUSE);
});
