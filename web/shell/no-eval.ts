// Zod probes for `eval` when its first schema is made, which the page's Content-Security-Policy would report.
import { config } from "zod";

config({ jitless: true });
