// Reading what document.py wrote into the page.

const dataElements = (name) => [...document.querySelectorAll(`script.${name}`)];
const overview = JSON.parse(dataElements("overview")[0].textContent);
const isComparison = overview.runs.length > 1;
const isLabelled = overview.judged > 0;
const SIDES = ["before", "after"];

const packedBlocks = dataElements("explanations");
const rows = dataElements("rows").flatMap((element, block) =>
  JSON.parse(element.textContent).map((row, place) => Object.assign(row, { block, place })),
);

async function explanationsOf(row) {
  const bytes = Uint8Array.from(atob(packedBlocks[row.block].textContent), (c) => c.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[row.place];
}

// What the components leave to the page that holds them. The workbench has its own.
const host = {
  place: (place) => place,
  searchTest: (search) => searchTest(search),
  isKept: () => false,
  remarks: () => null,
  addActions(pair, row) {
    const links = [
      searchLink(questionId(row), "This question's answers"),
      searchLink(pairId(row), "Link to this pair"),
    ];
    pair.append(html("p", { class: "links" }, links));
  },
  failure: "The file may be cut short, or the browser older than 2023.",
};
