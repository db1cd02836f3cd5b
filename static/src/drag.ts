import { find, on } from "./dom";

/** Dropping a backlog card on Running presses its Start button. */
export function handleDragging(): void {
  let dragged: HTMLElement | undefined;
  on("dragstart", ".card[draggable]", (card, event) => {
    dragged = card;
    event.dataTransfer?.setData("text/plain", card.dataset.key ?? "");
    document.body.classList.add("dragging");
  });
  on("dragend", "body", () => {
    dragged = undefined;
    document.body.classList.remove("dragging");
  });
  on("dragover", "#column-running", (_, event) => dragged && event.preventDefault());
  on("drop", "#column-running", (_, event) => {
    event.preventDefault();
    if (dragged) find("button.start", dragged)?.click();
  });
}
