// Stands in for a page until the server answers. It must run from the cache, so its page names
// every module that it needs.

import { request } from "../shared/host.js";

const RETRY_MS = 3000;

async function retry() {
  if (!(await request("GET /healthz").catch(() => null))) return;
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

addEventListener("online", retry);
setInterval(retry, RETRY_MS);
