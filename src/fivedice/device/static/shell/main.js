// Starts the site: one document that shows every page in turn, and one Python for all of them.

/** @import { Release } from "../release.js" */

import { guardAgainstDoubleTaps } from "../../../pages/static/shared/taps.js";
import { _ } from "../../../pages/static/shared/text.js";
import { keepHomeFresh } from "./copies.js";
import { applyTheme, leave } from "./drawing.js";
import { startHost } from "./host.js";
import { speak } from "./language.js";
import { placeNotice, showStarting, showStop } from "./messages.js";
import { startNavigating } from "./navigation.js";
import { whatIsMissing } from "./needs.js";
import { prepare, startAgain } from "./offline.js";
import { stayInTouch } from "./server.js";
import { isOnAServer } from "./site.js";

/** @param {Release} release */
export async function start(release) {
  applyTheme();
  speak(release);
  const missing = whatIsMissing();
  if (missing) return showStop(missing);
  placeNotice();
  guardAgainstDoubleTaps(() => document.body);
  showStarting(_("Starting…"));
  const running = prepare().then(() => startHost(release));
  keepHomeFresh(release);
  if (isOnAServer) stayInTouch();
  // After the worker has been asked for, so that Python starts while the page is drawn.
  setTimeout(() => startNavigating(release));
  await running.catch((error) => {
    console.error(error);
    leave();
    document.adoptedStyleSheets = [];
    showStop(
      _(
        "The game could not start, or has stopped. Your saved games are safe. The first start needs a connection.",
      ),
      startAgain,
    );
  });
}
