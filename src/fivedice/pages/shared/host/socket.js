// Hears a game from a server, and connects again whenever the socket is lost.

/** @import { Watcher } from "./host.js" */

const HEARTBEAT_MS = 10_000;
const SILENCE_MS = 6000;
const RETRY_MS = [250, 500, 1000, 2000, 4000];
const NO_SUCH_GAME = 4404;

/**
 * @param {string} gameId
 * @param {Watcher} watcher
 * @param {() => void} dropped
 * @param {() => void} regained
 * @returns {() => void} Makes sure that the server still answers.
 */
export function stayConnected(gameId, watcher, dropped, regained) {
  /** @type {WebSocket | null} */
  let socket = null;
  let [failures, retry, silence] = [0, 0, 0];

  function connect() {
    hangUp();
    watcher.connecting();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${gameId}/live`);
    socket.onopen = () => document.hidden && saySight();
    socket.onmessage = ({ data }) => {
      if (failures) regained();
      clearTimeout(silence);
      silence = failures = 0;
      if (data !== "pong") watcher.heard(JSON.parse(data));
    };
    socket.onclose = ({ code }) => (code === NO_SUCH_GAME ? location.reload() : lost());
    expectAnswer();
  }

  function check() {
    if (!socket) return connect();
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    expectAnswer();
  }

  /** A player who is not looking gets turn alerts. */
  function saySight() {
    if (socket?.readyState === WebSocket.OPEN) socket.send(document.hidden ? "hidden" : "visible");
  }

  function expectAnswer() {
    silence ||= setTimeout(lost, SILENCE_MS);
  }

  function lost() {
    hangUp();
    dropped();
    // One quick, successful retry is not worth a word.
    if (failures > 0 || !navigator.onLine) watcher.lost();
    const wait = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
    // Spread out, or every page would come back to a restarted server at the same instant.
    retry = setTimeout(connect, wait * (0.5 + Math.random()));
  }

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(silence);
    silence = 0;
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = null;
  }

  connect();
  // Phones drop sockets without a word, above all while the page is out of sight.
  setInterval(() => socket && check(), HEARTBEAT_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  document.addEventListener("visibilitychange", saySight);
  for (const event of ["pageshow", "online", "offline"]) addEventListener(event, check);
  addEventListener("pagehide", hangUp);
  return check;
}
