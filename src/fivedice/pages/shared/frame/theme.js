// Every page runs this before it is drawn, as a plain script: a module would come too late, and
// the wrong theme would flash.

try {
  const { theme = "system" } = JSON.parse(localStorage.getItem("fivedice.settings") ?? "{}");
  document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked, so the system's theme applies.
}

// Every request then says which day it is here. A phone may wake up somewhere else.
function tellTimeZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  document.cookie = `time-zone=${timeZone}; Max-Age=34560000; Path=/; SameSite=Lax`;
}
tellTimeZone();
document.addEventListener("visibilitychange", tellTimeZone);

// Browsers offer service workers only over HTTPS and on this computer.
addEventListener("load", () => {
  const workers = navigator.serviceWorker;
  workers?.addEventListener("controllerchange", () => {
    const files = performance.getEntriesByType("resource").map((entry) => entry.name);
    workers.controller?.postMessage({ path: location.pathname, files });
  });
  workers?.register("/service-worker.js").catch(() => {
    // Without one, the pages simply need a connection to open.
  });
});
