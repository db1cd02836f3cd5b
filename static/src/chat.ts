import htmx from "htmx.org";
import { afterSwap, find, on } from "./dom";
import { connect } from "./live";

const nearEnd = 80;
const pollDelay = 1000;

let following = true;
let restoring = false;

/** Each board remembers, for this tab, which conversation is open beside it. */
function memoryKey(chat: HTMLElement): string {
  return `chat:${chat.dataset.board}`;
}

export function goToChat(): void {
  if (find("#chat[hidden]")) find("#chat-toggle")?.click();
  else find("#chat-text")?.focus();
}

/** The box stays in the page, so that what was typed is there when the chat opens again. */
function close(chat: HTMLElement): void {
  chat.hidden = true;
  find("#chat-view")?.remove();
  sessionStorage.removeItem(memoryKey(chat));
  find("#chat-toggle")?.focus();
  connect();
}

function opened(chat: HTMLElement): void {
  const address = find("#chat-view")?.dataset.address;
  if (!address) return;
  chat.hidden = false;
  sessionStorage.setItem(memoryKey(chat), address);
  if (!restoring) find("#chat-text")?.focus();
  restoring = false;
  following = true;
  const scroll = find("#chat-scroll");
  scroll?.addEventListener("scroll", () => {
    following = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < nearEnd;
  });
}

/** Takes out only what was sent, because the person may have typed on since. */
function clearSent(): void {
  let sent = "";
  on("htmx:before:request", "#chat-form", (form, event) => {
    if (event.target === form) sent = find<HTMLTextAreaElement>("#chat-text")?.value ?? "";
  });
  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    const box = find<HTMLTextAreaElement>("#chat-text");
    if (ctx.sourceElement.id !== "chat-form" || ctx.response?.status !== 200 || !box) return;
    if (box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
    following = true;
  });
}

function pollOutput(): void {
  const address = find("dialog[open] [data-poll]")?.dataset.poll;
  if (address) void htmx.ajax("GET", address, { target: "#command-output", swap: "outerMorph" });
}

export function handleChat(): void {
  const chat = find("#chat");
  if (!chat) return;
  afterSwap((target) => {
    if (target === chat) opened(chat);
    const scroll = find("#chat-scroll");
    if (scroll && following && chat.contains(target)) scroll.scrollTop = scroll.scrollHeight;
  });
  on("click", "[data-close-chat]", () => close(chat));
  on("click", "#chat-earlier", () => {
    following = false;
  });
  on<"keydown", HTMLTextAreaElement>("keydown", "#chat-text", (box, event) => {
    if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    event.preventDefault();
    if (box.value.trim() && !find("#chat-send:disabled")) box.form?.requestSubmit();
  });
  clearSent();
  window.setInterval(pollOutput, pollDelay);

  const remembered = sessionStorage.getItem(memoryKey(chat));
  if (!remembered) return;
  restoring = true;
  void htmx.ajax("GET", remembered, { target: "#chat", swap: "innerHTML" });
}
