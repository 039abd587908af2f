for (const head of document.querySelectorAll("thead th")) {
  const button = document.createElement("button");
  button.append(...head.childNodes);
  head.append(button);
  head.addEventListener("click", () => {
    const table = head.closest("table"), body = table.tBodies[0], isFigure = head.classList.contains("n");
    const before = head.getAttribute("aria-sort"), key = row => {
      const cell = row.cells[head.cellIndex];
      return isFigure ? parseFloat(cell.dataset.value) : cell.textContent.trim();
    };
    const rising = before ? before === "descending" : !isFigure || head.dataset.key === "rank";
    const isEmpty = row => key(row) === "" || Number.isNaN(key(row));
    const order = (a, b) => isFigure ? a - b : a.localeCompare(b, undefined, { numeric: true });
    const rows = [...body.rows], filled = rows.filter(row => !isEmpty(row));
    filled.sort((a, b) => (rising ? 1 : -1) * order(key(a), key(b)));
    body.append(...filled, ...rows.filter(isEmpty));
    for (const other of table.querySelectorAll("th")) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", rising ? "ascending" : "descending");
  });
}
