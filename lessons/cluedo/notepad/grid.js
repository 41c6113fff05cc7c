// The notepad is one stop for the Tab key; the arrow keys move among its cells.
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const CELL = "button.pad-cell";

export default function (pad) {
  let reading = null; // the cell whose reasons have the focus

  function rove() {
    if (!pad.contains(document.activeElement) || !document.activeElement.matches(CELL)) return;
    for (const cell of pad.querySelectorAll(CELL)) cell.tabIndex = cell === document.activeElement ? 0 : -1;
  }

  pad.addEventListener("focusin", ({ target }) => {
    reading = target.closest(".pad-why") && pad.querySelector(`${CELL}[aria-expanded="true"]`);
    rove();
  });
  pad.addEventListener("keydown", (event) => {
    const from = event.target.matches(CELL) ? event.target : reading;
    if (!(event.key in STEPS) || !from || (from === reading && event.key.match(/Up|Down/))) return;
    event.preventDefault();
    event.stopPropagation();
    const rows = [...pad.querySelectorAll("tr[data-card]")];
    const [down, across] = STEPS[event.key];
    let [row, column] = [rows.indexOf(from.closest("tr")), from.closest("td").cellIndex];
    while (rows[(row += down)] && (column += across) > 0 && column < from.closest("tr").cells.length) {
      const cell = rows[row].cells[column]?.querySelector(CELL);
      if (cell) return cell.focus();
    }
  });
  // Closing the reasons gives the focus back to their cell.
  pad.addEventListener("click", ({ target }) => {
    if (target.closest(".pad-why [data-do]")) pad.querySelector(`${CELL}[aria-expanded="true"]`)?.focus();
  });
  return { update: rove };
}
