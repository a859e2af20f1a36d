// What each rule is worth.

function worthView(worth) {
  const button = html(
    "button",
    { type: "button", click: () => attempt(() => ask("weigh")) },
    "Weigh the rules",
  );
  const lead =
    "Each rule is switched off in turn, on the pairs in view. Right and wrong count the verdicts that would go the other way without it.";
  const top = html("div", { class: "actions" }, button, quiet(lead));
  if (!worth) return top;
  if (worth === "stale")
    return [top, html("p", { class: "note" }, "The rules or the labels have changed. Weigh them again.")];
  const keys = ["id", "kind", "touched", "turned", "right", "wrong"];
  const line = (rule) => [
    [rule.id, placeOf(rule.place)],
    rule.kind,
    reachLink(rule, "touched"),
    whole(rule.turned),
    reachLink(rule, "right"),
    reachLink(rule, "wrong"),
  ];
  const [used, idle] = [worth.filter((rule) => rule.turned), worth.filter((rule) => !rule.turned)];
  const rules = table(
    ["rule", "kind", "pairs touched", "turned", "right", "wrong"],
    used.map(line),
    (column) => column > 1,
  );
  sortable(
    rules,
    used.map((rule) => keys.map((key) => rule[key])),
    () => {},
  );
  return [
    top,
    scroller("The worth of the rules", rules),
    fold(
      `${counted(idle.length, "rule")} turned no verdict`,
      table(["rule", "kind", "pairs touched"], idle.map((rule) => line(rule).slice(0, 3)), (column) => column > 1),
    ),
  ];
}
