// Importing a rule file.

import { uploadTo } from "./upload.js";

uploadTo("POST /api/sheets/import", (id) => `/rules/${id}`);
