// Start-up, and what the controls do.

function refresh() {
  drawList();
  rememberPlace();
}

drawOverview();
fillControls();
byId("unfinished").remove();
byId("skip").hidden = byId("pairs").hidden = false;
followAddress();
byId("filters").hidden = !rows.length;
byId("filters").addEventListener("input", refresh);
byId("clear").addEventListener("click", () => {
  setControls({});
  refresh();
});
byId("more").addEventListener("click", () => drawMore()[0].firstChild.focus());
byId("skip").addEventListener("click", goToList);
document.addEventListener("keydown", onKey);
keepHistory();
