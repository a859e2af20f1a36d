// Asking the server, and what the report's components expect of the page that holds them.

history.replaceState(null, "", "/"); // The token has been traded for a cookie.
const overview = { meanings: {} };
const isComparison = false;
const isLabelled = true;
let rows = [];
let shown = null; // The server's last verdicts.

// A failure has the server's `status`, or none if the server did not answer.
async function ask(action, given = {}) {
  const request = { method: "POST", body: JSON.stringify(given) };
  const response = await fetch(`/api/${action}`, request);
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { status: response.status });
}

const CONFLICT = 409;
const CANCELLED = 410;
const isUnheard = (error) => !error.status || error.status === 403;
const explanationsOf = async ({ number }) => [
  (await ask("explain", { number, ...(matches?.[number] && lastSearch) })).explanation,
];

const host = {
  place: (place) => placeLink(place),
  searchTest: (search) => withinReach(matchTest(search)),
  isKept: (row) => keptOpen.has(row.number),
  remarks: (row) => remarksOn(row),
  addActions: (pair, row, [known]) => {
    pair.querySelector(".facts").after(actionsOn(row));
    showFound(pair, known.found ?? []);
  },
  failure: "",
};
