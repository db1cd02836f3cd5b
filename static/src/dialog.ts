import { afterSwap, find, findAll, on } from "./dom";

export function openDialog(id: string): void {
  const dialog = find<HTMLDialogElement>(`#${id}`);
  if (dialog && !dialog.open) dialog.showModal();
}

function filterCommands(box: HTMLInputElement): void {
  const wanted = box.value.trim().toLowerCase();
  for (const choice of findAll("#commands .choices > *")) {
    choice.hidden = !choice.textContent.toLowerCase().includes(wanted);
  }
}

export function handleDialogs(): void {
  afterSwap((target) => {
    if (target.id !== "dialog" || !target.firstElementChild) return;
    openDialog("dialog");
    find("[autofocus]", target)?.focus();
  });
  on("click", "[data-close]", (button) => button.closest("dialog")?.close());
  on("click", "[data-open]", (button) => openDialog(button.dataset.open ?? ""));
  on("click", 'a[href$="#wish"]', () => find("#wish")?.focus());
  on<"input", HTMLInputElement>("input", "#commands input", filterCommands);
  on("keydown", "#commands", (dialog, event) => {
    const choices = findAll(".choices > :not([hidden])", dialog);
    const at = choices.findIndex((choice) => choice.matches(":focus"));
    if (event.key === "Enter" && at < 0) choices[0]?.click();
    else if (event.key === "ArrowDown") choices[at + 1]?.focus();
    else if (event.key === "ArrowUp") (choices[at - 1] ?? find("input", dialog))?.focus();
    else return;
    event.preventDefault();
  });
  on("click", "body", (_, event) => {
    for (const menu of findAll<HTMLDetailsElement>("details.menu[open]")) {
      if (event.target !== find("summary", menu)) menu.open = false;
    }
  });
}
