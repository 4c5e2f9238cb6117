import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A JSON file that Python makes for the page, such as "facts.json". test_page.py supplies them. */
export function served(name) {
  return JSON.parse(readFileSync(join(process.env.PAGE_FILES, name), "utf-8"));
}
