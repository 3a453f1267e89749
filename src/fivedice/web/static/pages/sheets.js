// Importing a rule file.

import { uploadTo } from "./upload.js";

uploadTo("/api/sheets/import", (id) => `/rules/${id}`);
