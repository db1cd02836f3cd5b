import { find } from "./dom";

/** The empty id is the board of all projects. */
const lockOf = (project: string) => `looking:${project}`;

/** A board holds a shared lock while it has the focus, which tells the listening tab and ends with a crash too. */
export function announceLooking(): void {
  const project = find("#board") && find<HTMLInputElement>("#view [name=project]");
  if (!project) return;
  let release = () => {};
  const update = (event?: Event) => {
    release();
    if (document.hidden || !document.hasFocus() || event?.type === "pagehide") return;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    void navigator.locks.request(lockOf(project.value), { mode: "shared" }, () => released);
  };
  update();
  document.addEventListener("visibilitychange", update);
  for (const type of ["focus", "blur", "pageshow", "pagehide"]) window.addEventListener(type, update);
}

/** Gives a test for whether a project's cards are before the person's eyes, in any tab. */
export async function inSight(): Promise<(project: string) => boolean> {
  const { held = [] } = await navigator.locks.query();
  return (project) => held.some(({ name }) => name === lockOf("") || name === lockOf(project));
}
