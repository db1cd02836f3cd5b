import type { Terminal } from "@xterm/xterm";
import { find } from "./dom";

const retryDelay = 1000;
/** The server refuses a longer message. */
const messageLimit = 32 << 10;

/** Keeps the terminal joined to whichever worker the page says is live. Keys pressed in between are dropped, never replayed. */
export function joinWorker(terminal: Terminal, frame: HTMLElement, signal: AbortSignal): void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;

  function send(message: string | Uint8Array<ArrayBuffer>, on = socket): void {
    if (on?.readyState === WebSocket.OPEN) on.send(message);
  }

  function sendSize(): void {
    send(JSON.stringify({ size: { cols: terminal.cols, rows: terminal.rows } }));
  }

  function join(): void {
    if (socket || timer || !find("#terminal-state[data-live]")) return;
    const current = new WebSocket(`ws://${window.location.host}${frame.dataset.socket}?cols=${terminal.cols}&rows=${terminal.rows}`);
    socket = current;
    current.binaryType = "arraybuffer";
    const listen = <K extends keyof WebSocketEventMap>(type: K, handle: (event: WebSocketEventMap[K]) => void) =>
      current.addEventListener(type, handle, { signal });
    listen("open", () => {
      terminal.write("\x1bc"); // A reset, in order behind what the last connection left to draw.
      sendSize();
    });
    listen("message", ({ data }) => {
      if (frame.dataset.link !== "open") frame.dataset.link = "open";
      terminal.write(new Uint8Array(data), () => send(JSON.stringify({ drawn: true }), current));
    });
    listen("close", ({ wasClean }) => {
      // After a worker's end a retry is refused, which is no loss of the server.
      frame.dataset.link = wasClean || frame.dataset.link === "closed" ? "closed" : "lost";
      socket = undefined;
      timer = window.setTimeout(() => {
        timer = undefined;
        join();
      }, retryDelay);
    });
  }

  terminal.onResize(sendSize);
  terminal.onData((text) => {
    const bytes = new TextEncoder().encode(text);
    for (let at = 0; at < bytes.length; at += messageLimit) send(bytes.subarray(at, at + messageLimit));
  });
  document.addEventListener("htmx:after:settle", join, { signal });
  signal.addEventListener("abort", () => {
    window.clearTimeout(timer);
    socket?.close();
  });
  join();
}
