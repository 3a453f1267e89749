// Requests to the server. Whatever goes wrong arrives as a RequestFailed that a person can read.

import { _ } from "./text.js";

const PATIENCE_MS = 15_000;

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
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body] A Blob is sent as it is, and anything else as JSON.
 * @returns {Promise<any>} The answer's JSON, or null if it has none.
 */
export async function request(method, path, body) {
  /** @type {RequestInit} */
  const options = { method, signal: AbortSignal.timeout(PATIENCE_MS) };
  if (body instanceof Blob) {
    options.body = body;
  } else if (body !== undefined) {
    options.body = JSON.stringify(body);
    options.headers = { "Content-Type": "application/json" };
  }

  let response, answer;
  try {
    response = await fetch(path, options);
    answer =
      response.headers.get("Content-Type")?.includes("json") && response.status !== 204
        ? await response.json()
        : null;
  } catch {
    throw new RequestFailed(0, "offline", _("The server can't be reached. Try again in a moment."));
  }
  if (response.ok) return answer;
  throw new RequestFailed(
    response.status,
    answer?.code ?? "server-error",
    answer?.message ?? _("The server couldn't do that. Try again in a moment."),
  );
}
