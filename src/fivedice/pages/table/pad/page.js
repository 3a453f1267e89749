// The table of a score pad or a record, with the parts that no other game needs.

import { setTheTable } from "../page.js";
import { followTheEvening } from "./evening.js";
import { keepScore } from "./pad.js";

/** @type {import("../../shared/host/host.js").Mount} */
export const mount = (root, given) => setTheTable({ root, ...given }, [keepScore, followTheEvening]);
