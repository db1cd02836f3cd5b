/** A variable, so that the bundler leaves the terminal's code in its own file. */
const bundle = "/static/terminal.js";

/** Holds a terminal for as long as it is in the page, however it comes and goes. */
class AgentTerminal extends HTMLElement {
  #shown?: AbortController;

  async connectedCallback(): Promise<void> {
    this.#shown = new AbortController();
    const { signal } = this.#shown;
    try {
      const { showTerminal }: typeof import("./terminal") = await import(bundle);
      if (!signal.aborted) showTerminal(this, signal);
    } catch (cause) {
      this.dataset.link = "broken";
      console.error(cause);
    }
  }

  disconnectedCallback(): void {
    this.#shown?.abort();
  }
}

export function handleTerminals(): void {
  customElements.define("agent-terminal", AgentTerminal);
}
