import htmx, { type HtmxRequestCtx } from "htmx.org";

interface Task {
  target: Element | null;
  fragment: DocumentFragment;
}

/** How many revisions `next` is ahead of `shown`, or undefined unless both are cards of one delivery. */
function lead(shown: HTMLElement, next: HTMLElement): number | undefined {
  if (!shown.dataset.delivery || shown.dataset.delivery !== next.dataset.delivery) return undefined;
  return Number(next.dataset.revision) - Number(shown.dataset.revision);
}

/** An answer may redraw a card only if the stream has not already taken that card further. */
function isNews({ target, fragment }: Task, request: string): boolean {
  const next = fragment.firstElementChild;
  if (!(target instanceof HTMLElement && next instanceof HTMLElement && target.matches(".card"))) return target !== null;
  const ahead = lead(target, next);
  return ahead === undefined ? request.includes(`/${target.dataset.delivery}/`) : ahead > 0;
}

export function guardMorphs(): void {
  htmx.registerExtension("cards", {
    htmx_before_morph_node: (_: Element, { oldNode, newNode }: { oldNode: Node; newNode: Node }) =>
      !(oldNode instanceof HTMLElement && newNode instanceof HTMLElement) ||
      !("same" in newNode.dataset || (lead(oldNode, newNode) ?? 0) < 0),
    htmx_before_swap: (_: Element, { ctx, tasks }: { ctx: Partial<HtmxRequestCtx>; tasks: Task[] }) => {
      const request = ctx.request?.action;
      const kept = tasks.filter((task) => (request ? isNews(task, request) : task.target !== null));
      tasks.splice(0, tasks.length, ...kept);
    },
  });
}
