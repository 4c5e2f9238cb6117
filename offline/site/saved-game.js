// The game in progress, in localStorage. Of several tabs, the one that opened it last may write.

const GAME_KEY = "bamsematch.game";
const TAB_KEY = "bamsematch.game.tab";

/** What TAB_KEY held when this tab opened the game. @type {string | null} */
let claim = null;
/** The stored game could be neither read nor moved, so it must stay where it is. */
let inTheWay = false;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if storage is blocked or full. @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Take the game from any other tab. */
export function openGame() {
  // Always as long, so that it fits in a full storage too.
  write(TAB_KEY, Math.random().toFixed(15));
  claim = read(TAB_KEY);
  inTheWay = false;
  return read(GAME_KEY);
}

export function isTakenOver() {
  return ![claim, null].includes(read(TAB_KEY));
}

/** Keep a game that cannot be read under a key of its own. */
export function setGameAside() {
  inTheWay = !write(`${GAME_KEY}.unreadable.${Date.now()}`, read(GAME_KEY) ?? "");
}

/** Whether it was saved. @param {string} text */
export function saveGame(text) {
  return !inTheWay && write(GAME_KEY, text);
}
