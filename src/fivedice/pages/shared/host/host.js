// What a screen is given, and all that it may ask of its host. `server.js` and the site's shell
// each supply a `Way`, and nothing else differs between them.

/** @import { GameView, Routes } from "./host-types.js" */

import { parsed, place } from "../placing.js";
import { _ } from "../text.js";
import { after } from "../timers.js";
import { stepsForDialogs } from "./dialog-steps.js";

/**
 * @typedef {ReturnType<typeof hostOn>} Host
 * @typedef {{host: Host, signal: AbortSignal}} Given The signal ends when the screen is left.
 * @typedef {Given & {root: HTMLElement}} Screen
 * @typedef {(root: HTMLElement, given: Given) => void | Promise<void>} Mount
 */

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} mediaType
 * @property {string} fileName
 * @property {Uint8Array<ArrayBuffer>} content
 */

/**
 * @typedef {object} Watcher
 * @property {() => void} connecting The first game that is heard after this is the host's latest.
 * @property {(game: GameView) => void} heard As it stands, and after every change.
 * @property {() => void} lost The host is out of reach, until a game is heard again.
 */

/**
 * @typedef {object} Way
 * @property {(method: string, address: string, body: Blob | string | undefined,
 *   patience: number) => Promise<Answer>} ask It rejects if no answer comes.
 * @property {() => void} [doubted] Told when what came was not the host's own answer.
 * @property {(gameId: string, watcher: Watcher) => () => void} watch The page is loaded again if
 *   the game is deleted. What it gives makes sure that the host still answers.
 * @property {() => URL} address The screen's own, as it would be on a server.
 * @property {(address: URL) => void} rename
 * @property {(address: URL, how: "push" | "replace") => void} go
 * @property {() => void} reload
 */

const UNNOTICED_MS = 1000;
const PATIENCE_MS = 15_000;
const PAGE_PATIENCE_MS = 30_000;
const FILE_PATIENCE_MS = 600_000;

/** Whatever goes wrong with a request arrives as this, in words that a person can read. */
export class RequestFailed extends Error {
  /**
   * @param {number} status 0 if no answer came.
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * Once the screen is left, no request settles, so nothing goes on after it.
 * @param {Way} way
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function hostOn(way, root, signal) {
  /** @type {WeakMap<Element, Promise<string>>} */
  const latestFor = new WeakMap();
  const steps = stepsForDialogs(root, signal);

  /** @param {string} address */
  const resolved = (address) => new URL(address, way.address());

  /**
   * @param {string} method
   * @param {string} address
   * @param {unknown} body A Blob is sent as it is, and anything else as JSON.
   * @param {number} patience
   */
  async function ask(method, address, body, patience) {
    const { pathname, search } = resolved(address);
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const sign = Object.assign(document.createElement("div"), { className: "long-wait" });
    const spareTheSign = after(UNNOTICED_MS, signal, () => root.append(sign));
    const answer = await way.ask(method, pathname + search, sent, patience).catch(() => null);
    spareTheSign();
    sign.remove();
    if (signal.aborted) await new Promise(() => {});
    if (answer && answer.status < 300) return answer;
    const problem = answer && problemIn(answer);
    if (problem) throw new RequestFailed(answer.status, problem.code, problem.message);
    way.doubted?.();
    if (!answer) throw unreachable();
    const message = _("The server couldn't do that. Try again in a moment.");
    throw new RequestFailed(answer.status, "server-error", message);
  }

  /** @param {string} address */
  const read = async (address) => textOf(await ask("GET", address, undefined, PAGE_PATIENCE_MS));

  /**
   * A request that a page's markup spells out.
   * @param {string} method
   * @param {string} address
   * @param {unknown} [body]
   * @returns {Promise<any>} The answer's JSON, or null if it has none.
   */
  async function send(method, address, body) {
    const patience = body instanceof Blob ? FILE_PATIENCE_MS : PATIENCE_MS;
    return jsonOf(await ask(method, address, body, patience));
  }

  return {
    send,
    /** The text of a record, or of any other file. */
    read,
    watch: way.watch,
    address: way.address,

    /**
     * Ask one of the host's routes. tsc checks the route, what it is given and what it answers.
     * @template {keyof Routes} Route
     * @param {Route} route
     * @param {Routes[Route]["takes"]} given The placeholders in its path, and its `body`.
     * @returns {Promise<Routes[Route]["gives"]>}
     */
    request(route, ...given) {
      const [method, path] = route.split(" ");
      /** @type {Record<string, unknown>} */
      const values = { ...given[0] };
      const filled = path.replace(/{(\w+)}/g, (_all, key) => encodeURIComponent(`${values[key]}`));
      return send(method, filled, values.body);
    },

    /**
     * Ask for a file. It has the name that the host gives it.
     * @param {string} method
     * @param {string} address
     * @param {unknown} [body]
     */
    async download(method, address, body) {
      const { content, fileName, mediaType } = await ask(method, address, body, FILE_PATIENCE_MS);
      return new File([content], fileName, { type: mediaType });
    },

    /**
     * Have the host draw the page's `main` again, or else a part that has an address of its own.
     * @param {string} [address]
     * @param {Element} [part]
     * @returns {Promise<boolean>} False if a later call has overtaken this one.
     */
    async redraw(address = "", part) {
      const target = part ?? root.querySelector("main") ?? root;
      const markup = read(address);
      latestFor.set(target, markup);
      await markup.catch(() => {});
      if (latestFor.get(target) !== markup) return false;
      const page = parsed(await markup);
      if (!part) document.title = page.title;
      place(target, (!part && page.querySelector("main")) || page.body);
      return true;
    },

    /**
     * Give the screen another address, and load nothing.
     * @param {string} address
     */
    rename(address) {
      way.rename(resolved(address));
      steps.renamed?.();
    },

    /**
     * Leave the screen. This settles only if Back finds it as it was, so whatever led away stays
     * busy, and a second tap does nothing.
     * @param {string} [address] Without one, this page is loaded again.
     * @param {"push" | "replace"} [how] After "replace", Back skips this page.
     */
    go(address, how = "push") {
      steps.withoutSteps(() => (address ? way.go(resolved(address), how) : way.reload()));
      return new Promise((back) => addEventListener("pageshow", back, { once: true, signal }));
    },
  };
}

const unreachable = () =>
  new RequestFailed(0, "offline", _("The server can't be reached. Try again in a moment."));

/** @param {Answer} answer */
export const textOf = ({ content }) => new TextDecoder().decode(content);

/** @param {Answer} answer */
function jsonOf(answer) {
  try {
    const hasJson = answer.mediaType.includes("json") && answer.status !== 204;
    return hasJson ? JSON.parse(textOf(answer)) : null;
  } catch {
    throw unreachable();
  }
}

/**
 * @param {Answer} answer The host's refusal or error page, or else a proxy's, which is of no use.
 * @returns {{code: string, message: string} | null}
 */
function problemIn(answer) {
  const paper = parsed(textOf(answer)).querySelector("[data-code]");
  const { code, message } = jsonOf(answer) ?? {
    code: paper?.getAttribute("data-code"),
    message: paper?.querySelector("p")?.textContent,
  };
  return code && message ? { code, message } : null;
}
