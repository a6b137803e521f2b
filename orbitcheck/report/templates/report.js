const form = document.getElementById("filter");
const search = document.getElementById("search");
const statements = [...document.querySelectorAll(".statement")];
const searchable = new Map(statements.map((statement) => {
  const formulas = [...statement.querySelectorAll("[data-text]")].map((formula) => formula.dataset.text);
  return [statement, [statement.textContent, ...formulas].join(" ").replace(/\s+/g, " ").toLowerCase()];
}));

function filter() {
  const verdicts = [...form.querySelectorAll(":checked")].map((box) => box.value);
  const wanted = search.value.trim().toLowerCase();
  for (const statement of statements) {
    statement.hidden = !verdicts.includes(statement.dataset.verdict) || !searchable.get(statement).includes(wanted);
  }
  const shown = statements.filter((statement) => !statement.hidden).length;
  document.getElementById("shown").value = shown < statements.length ? `${shown} of ${statements.length}` : "";
}

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  const statement = target?.closest(".statement");
  if (!statement) return;
  statement.hidden = false;
  statement.open = true;
  target.scrollIntoView();
}

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll(".finding .more:not([open])")];
  openedForPrint.forEach((each) => (each.open = true));
});
addEventListener("afterprint", () => openedForPrint.forEach((each) => (each.open = false)));
addEventListener("hashchange", reveal);
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
reveal();
