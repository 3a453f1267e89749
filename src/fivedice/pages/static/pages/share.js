// A page with something to share.

import { offerSharing } from "../shared/sharing.js";
import { notify } from "./feedback.js";

offerSharing(notify);
