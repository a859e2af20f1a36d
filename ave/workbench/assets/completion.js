// Completion of keys and values, from the JSON Schema.

// Fetched ahead, since a list that comes late would complete what has been typed since.
let schemas = null;
const fetchSchemas = () => ask("schemas").then((found) => (schemas = found), () => {});
fetchSchemas();

// The keys that lead to the end of a text, by indentation and by open braces, and whether a
// value is wanted there.
function keysAt(text) {
  const pieces = /'[^'\n]*'|"[^"\n]*"|\s#.*|(\w[\w .-]*):(?=\s)|([{[])|([}\]])|(,)|\n( *(?:- +)?)/g;
  const open = []; // The brackets.
  let trail = [];
  let margin = 0;
  let isValue = false;
  for (const [, key, opening, closing, comma, indent] of `\n${text}`.matchAll(pieces)) {
    if (key) trail.push({ key, depth: open.length, indent: margin });
    if (opening) open.push(opening);
    if (closing) open.pop();
    const isNewLine = indent !== undefined && !open.length;
    if (closing || (comma && open.length))
      trail = trail.filter((each) => each.depth < open.length + !!closing);
    if (isNewLine) margin = indent.length;
    if (key && !open.length)
      trail = trail.filter((each) => each.indent < margin || each === trail.at(-1));
    if (key || opening || isNewLine || (comma && open.length))
      isValue = Boolean(key) || open.at(-1) === "[";
  }
  const inside = trail.filter((each) => isValue || open.length || each.indent < margin);
  return { keys: inside.map((each) => each.key), isValue };
}

// All that a schema may stand for, through references, choices and lists.
function variants(schema, root) {
  const named = schema.$ref && root.$defs[schema.$ref.split("/").at(-1)];
  const inner = [named, schema.items, ...(schema.anyOf ?? [])].filter(Boolean);
  return [schema, ...inner.flatMap((each) => variants(each, root))];
}

function completions(text, root) {
  const { keys, isValue } = keysAt(text);
  const below = (found, key) =>
    found
      .map((each) => each.properties?.[key] ?? each.additionalProperties)
      .filter((each) => each && each !== true)
      .flatMap((each) => variants(each, root));
  const found = keys.reduce(below, [root]);
  if (!isValue) {
    return found
      .flatMap((each) => Object.entries(each.properties ?? {}))
      .map(([key, { description }]) => ({ caption: key, value: `${key}: `, docText: description }));
  }
  if (keys.at(-1) === "feature") {
    return Object.entries(overview.meanings).map(([value, docText]) => ({ value, docText }));
  }
  return found
    .flatMap((each) => each.enum ?? each.const ?? (each.type === "boolean" ? [true, false] : []))
    .map((value) => ({ value: String(value) }));
}

editor.completers = [
  {
    identifierRegexps: [/[\w.@]/],
    getCompletions(_, session, position, prefix, give) {
      if (prefix.startsWith("@"))
        return give(
          null,
          (shown?.terms ?? []).map((term) => ({ value: `@${term}` })),
        );
      if (!schemas) return fetchSchemas(), give(null, []);
      const text = session.getValue();
      const before = text.slice(0, session.doc.positionToIndex(position) - prefix.length);
      const isComment = /(^|\s)#[^\n]*$/.test(before);
      const root = /^categories:/m.test(text) ? schemas.weights : schemas.rules;
      give(null, isComment ? [] : completions(before, root));
    },
  },
];

// Enter ends the line, unless the arrows have chosen from the list. Tab completes.
let hasChosen = false;
const beforeAce = ({ key }) => {
  if (key === ":" || (key === "Enter" && !hasChosen)) editor.completer?.detach();
  hasChosen = key === "ArrowDown" || key === "ArrowUp";
};
editor.container.addEventListener("keydown", beforeAce, true);
