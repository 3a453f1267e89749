// What the site's builder gives the scripts that it bundles.

/** The globals that a page's scripts get in place of the window's, which would outlive the page. */
export interface Scope {
  location: URL;
  history: { replaceState(state: unknown, title: string, to?: string): void };
  fetch: (address: string, options?: RequestInit) => Promise<Partial<Response>>;
  WebSocket: unknown;
  setTimeout: (work: () => void, delay?: number) => number;
  setInterval: (work: () => void, delay?: number) => number;
  addEventListener: EventTarget["addEventListener"];
  listenToDocument: EventTarget["addEventListener"];
}

export interface Language {
  tag: string;
  aliases: string[];
  messages: Record<string, string | string[]>;
}

export interface Release {
  id: string;
  /** Each file's path in the site, by its plain name. */
  files: Record<string, string>;
  languages: Record<string, Language>;
  /** These two are by their paths in `pages/static/`. */
  styles: Record<string, string>;
  scripts: Record<string, (scope: Scope) => Promise<void>>;
}

export interface ListedFile {
  path: string;
  size: number;
  sha256: string;
  mediaType: string;
  /** Whether a first roll has to wait for it. */
  isUrgent: boolean;
}

/** How far the download has come. The shares are from 0 to 1. */
export interface Progress {
  urgent: number;
  all: number;
  /** Set at the end. */
  outcome?: "kept already" | "kept" | "failed";
}
