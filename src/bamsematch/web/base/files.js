/** One of the page's own files. @param {string} path */
export const addressOf = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
export async function fetchJson(path) {
  const response = await fetch(addressOf(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}
