import htmx from "htmx.org";
import { find, findAll, on } from "./dom";
import { connect } from "./live";
import { saveDraft } from "./review-save";

const typingDelay = 400;
/** What takes the editor away, or reads the drafts. */
const leaving = '[data-leaves], [data-close-panel], [hx-target="#panel"], [hx-target="#dialog"]';

interface Editor {
  id: string;
  review: HTMLElement;
  form: HTMLFormElement;
  box: HTMLTextAreaElement;
  /** The lines of a new comment. */
  place: Record<string, string>;
  closed: (hadFocus: boolean) => void;
  /** Whether the server may have it. */
  stored: boolean;
}

/** There is one at a time, and what is typed in it becomes a draft by itself. */
let editor: Editor | undefined;
let timer: number | undefined;
let saves = Promise.resolve(true);
/** The stream had a newer diff while the editor was open. */
let behind = false;

function current(): Editor | undefined {
  return editor?.form.isConnected ? editor : undefined;
}

export function editorIsBlank(): boolean {
  return current()?.box.value === "";
}

function forget(id: string): void {
  for (const comment of findAll(`#comment-${id}`)) comment.remove();
}

async function save(open: Editor, close: boolean): Promise<boolean> {
  const text = open.box.value;
  const blank = !text.trim();
  if (!open.form.isConnected || (blank && !close)) return true;
  const hadFocus = open.form.contains(document.activeElement);
  if (!blank || open.stored) {
    open.stored = true;
    open.box.readOnly = close;
    const fields = { ...open.place, text, close: close ? "yes" : "" };
    const saved = await saveDraft(open.review, open.id, fields, find(".problem", open.form) ?? undefined);
    open.box.readOnly = false;
    if (!saved) return false;
  }
  if (close) {
    open.form.remove();
    if (blank) forget(open.id);
    open.closed(hadFocus);
    if (behind) connect();
    behind = false;
  } else if (open.box.value === text) {
    open.form.removeAttribute("data-edited");
    const status = find("[data-saved]", open.form);
    status?.replaceChildren(status.dataset.saved ?? "");
  }
  return true;
}

/** Saves take turns, so that an older text never overtakes a newer one. */
function queueSave(close: boolean): Promise<boolean> {
  window.clearTimeout(timer);
  const open = current();
  if (!open) return Promise.resolve(true);
  saves = saves.then(() => save(open, close));
  return saves;
}

/** Says whether no editor is open any more. One whose text could not be saved stays, with the reason. */
export async function closeEditor(): Promise<boolean> {
  const closed = await queueSave(true);
  if (!closed) current()?.box.focus();
  return closed;
}

function begin(comment: HTMLElement, id: string, place: Editor["place"], closed: Editor["closed"]): void {
  const review = find("#review");
  const form = find<HTMLTemplateElement>("#comment-editor")?.content.firstElementChild?.cloneNode(true);
  const box = form instanceof HTMLFormElement && find<HTMLTextAreaElement>("textarea", form);
  if (!review || !box) return;
  const label = find("[data-range]", form);
  const { line, end_line: end = "" } = place;
  const wording = line === end ? label?.dataset.line : label?.dataset.range;
  if (line) label?.append(wording?.replace("{line}", line).replace("{end}", end) ?? "");
  box.value = find(".text", comment)?.textContent ?? "";
  editor = { id, review, form, box, place, closed, stored: !line };
  comment.after(form);
  box.focus();
}

/** Starts a new comment at the end of a thread. */
export function openEditor(thread: Element, place: Editor["place"], closed: Editor["closed"]): void {
  const id = crypto.randomUUID();
  const comment = Object.assign(document.createElement("div"), { id: `comment-${id}`, className: "comment" });
  thread.append(comment);
  begin(comment, id, place, closed);
}

async function edit(button: HTMLElement): Promise<void> {
  const element = button.closest(".comment")?.id;
  const comment = (await closeEditor()) && find(`#${element}`);
  if (comment) begin(comment, comment.dataset.id ?? "", {}, (hadFocus) => hadFocus && find(`#${element} [data-edit]`)?.focus());
}

/** Asks once more in place, since what was written does not come back. */
async function remove(button: HTMLElement): Promise<void> {
  const [review, id] = [find("#review"), button.closest<HTMLElement>(".comment")?.dataset.id];
  const label = button.textContent;
  if (label !== button.dataset.remove) {
    button.textContent = button.dataset.remove ?? "";
    button.addEventListener("blur", () => button.replaceChildren(label), { once: true });
  } else if (review && id && (await closeEditor()) && (await saveDraft(review, id, { text: "", close: "yes" }))) {
    forget(id);
  }
}

/** Holds a click back until the text is saved. If that fails, a second click goes through to the panel's own warning. */
function saveFirst(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest<HTMLElement>(leaving) : null;
  const open = current();
  if (!control || !open || (find(".problem > *", open.form) && !control.matches("[data-leaves]"))) return;
  event.preventDefault();
  event.stopPropagation();
  void closeEditor().then((closed) => closed && control.click());
}

export function handleEditor(): void {
  on("input", ".editor", (form) => {
    find("[data-saved]", form)?.replaceChildren();
    window.clearTimeout(timer);
    timer = window.setTimeout(() => queueSave(false), typingDelay);
  });
  on("focusout", ".editor[data-edited] textarea", () => void queueSave(false));
  on("submit", ".editor", (_, event) => {
    event.preventDefault();
    void closeEditor();
  });
  on("keydown", ".editor", (_, event) => {
    if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && (event.ctrlKey || event.metaKey)))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void closeEditor();
  });
  on("click", ".comment [data-edit]", (button) => void edit(button));
  on("click", ".comment [data-remove]", (button) => void remove(button));
  document.addEventListener("click", saveFirst, { capture: true });
  htmx.registerExtension("review", {
    htmx_before_swap: (_: Element, { tasks }: { tasks: { target: Element | null }[] }) => {
      const at = tasks.findIndex((task) => task.target?.id === "panel-changes");
      if (at < 0 || !current()) return;
      tasks.splice(at, 1);
      behind = true;
    },
  });
}
