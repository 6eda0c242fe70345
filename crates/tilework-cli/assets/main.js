// Starts the pages on a server. The static site starts from `site/main.js`.

import { startApp } from "./app.js";

startApp();
