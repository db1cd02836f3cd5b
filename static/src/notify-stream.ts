import { find } from "./dom";
import { inSight } from "./notify-looking";

type Notice = { mark: string; key: string; project: string; title: string; body: string; url: string };

const retryDelay = 1500;
/** More than this at once become one notification. */
const mostAtOnce = 3;

function show({ key, title, body, url }: Pick<Notice, "key" | "title" | "body" | "url">): Notification {
  const notification = new Notification(title, { body });
  notification.addEventListener("click", () => {
    notification.close();
    window.focus();
    // The card's own link opens the panel, and so keeps what was typed on this page.
    const link = document.getElementById(`card-${key}`)?.querySelector<HTMLElement>("h3 a");
    if (link) link.click();
    else window.location.assign(url);
  });
  return notification;
}

/** Notifies of what comes to need the person, until the signal ends it. */
export function listen(signal: AbortSignal): Promise<void> {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let known: Set<string> | undefined;
  /** A server that has just started finds some reasons again a moment later, and those are not news. */
  let mislaid = new Set<string>();
  const shown = new Map<string, Notification>();

  async function receive(notices: Notice[], first: boolean): Promise<void> {
    const before = known;
    const marks = new Set(notices.map(({ mark }) => mark));
    known = marks;
    if (first) mislaid = new Set([...(before ?? [])].filter((mark) => !marks.has(mark)));
    for (const [mark, notification] of shown) if (!marks.has(mark) && shown.delete(mark)) notification.close();
    const news = notices.filter(({ mark }) => before && !before.has(mark) && !mislaid.delete(mark));
    const seen = await inSight();
    const unseen = news.filter(({ project }) => !seen(project));
    if (unseen.length > mostAtOnce) {
      show({ key: "", title: find("#notify")?.dataset.several ?? "", body: unseen.map(({ title }) => title).join("\n"), url: "/board" });
    } else {
      for (const notice of unseen) shown.set(notice.mark, show(notice));
    }
  }

  function connect(): void {
    let first = true;
    source = new EventSource("/notices");
    source.addEventListener("needs", (event) => {
      void receive(JSON.parse(event.data), first);
      first = false;
    });
    source.addEventListener("error", () => {
      source?.close();
      timer = window.setTimeout(connect, retryDelay);
    });
  }

  if (signal.aborted) return Promise.resolve();
  connect();
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => {
      source?.close();
      window.clearTimeout(timer);
      resolve();
    });
  });
}
