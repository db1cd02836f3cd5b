export function find<T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T | null {
  return within.querySelector<T>(selector);
}

export function findAll<T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

/** Listens on the document, so that elements swapped in later are covered too. */
export function on<K extends keyof DocumentEventMap, T extends HTMLElement = HTMLElement>(
  type: K,
  selector: string,
  handle: (element: T, event: DocumentEventMap[K]) => void,
): void {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest<T>(selector) : null;
    if (element) handle(element, event);
  });
}

/** Runs after new content is in place, whether a request or the stream brought it. */
export function afterSwap(handle: (target: Element) => void): void {
  document.addEventListener("htmx:after:settle", (event) => {
    if (event.target instanceof Element) handle(event.target);
  });
}
