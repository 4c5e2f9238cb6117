// The part that each seat plays in what is being shown.

/**
 * "second" made the right move too late, and "audience" took no part in a race that was won.
 * @typedef {"ready" | "hushed" | "out" | "audience" | "winner" | "second" | "tied" | "sitter" | "slipped" | "early"} Role
 */

/** Those whom the butterfly lands on. @param {P.Verdict} verdict @returns {number[]} */
export function sittersOf({ right, first, tied }) {
  if (right !== "still") return [];
  return first === null ? tied : [first];
}

/** @param {number} seat @param {P.Verdict | null} verdict */
export function pressOf(seat, verdict) {
  return verdict && [...verdict.slips, ...verdict.finishers].find((press) => press.seat === seat);
}

/** @param {number} seat @param {P.View} view @param {P.Verdict | null} verdict @returns {Role} */
export function roleOf(seat, view, verdict) {
  const press = pressOf(seat, verdict);
  if (verdict) {
    if (verdict.mistakes.includes(seat) || verdict.slips.some((slip) => slip === press))
      return press?.ms === null ? "early" : "slipped";
    if (sittersOf(verdict).includes(seat)) return "sitter";
    if (verdict.first === seat) return "winner";
    if (verdict.tied.includes(seat)) return "tied";
    if (press) return "second";
  }
  if (view.sitting_out.includes(seat)) return "out";
  if (verdict && verdict.first !== null) return "audience";
  return view.hush ? "hushed" : "ready";
}
