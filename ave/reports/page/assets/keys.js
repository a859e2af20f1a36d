// Moving through the list by keyboard.

function moveFocus(from, step) {
  const summaries = () => [...document.querySelectorAll(".pair > summary")];
  const place = summaries().indexOf(from) + step;
  if (place === listed.drawn) drawMore();
  summaries()[place]?.focus();
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea")) return;
  const pair = target.closest(".pair");
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (key === "/") {
    byId("search").focus();
  } else if (key === "Escape" && pair) {
    pair.open = false;
    pair.firstChild.focus();
  } else if (step && target.matches("#pairs-heading, .pair:not([open]) > summary")) {
    // On an opened pair the arrows scroll, so that it can be read.
    moveFocus(target, step);
  } else {
    return;
  }
  event.preventDefault();
}
