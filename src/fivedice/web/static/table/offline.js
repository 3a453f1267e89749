// Stands in for a page until the server answers. It imports nothing: it must run from the cache.

const RETRY_MS = 3000;

async function retry() {
  const response = await fetch("/healthz").catch(() => null);
  if (!response?.ok) return;
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

addEventListener("online", retry);
setInterval(retry, RETRY_MS);

export {};
