// Where the seats and the middle go on a screen of any size. Pure geometry, in CSS pixels.

/**
 * A box by its centre. `unit` is about the side of a button in it.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {turn: number, unit: number, shape: "row" | "stacked" | "chip"}} Place
 * @typedef {{places: Place[], middle: Box}} Layout
 */

// A zone is a pile and three buttons in a row, measured in units.
const LENGTH = 4.75;
const THICKNESS = 1.36;
const LARGEST_UNIT = 170;
const LOW_SCREEN = 480;

/** Seats on the bottom, left, top and right, by number of seats. */
const WIDE = {
  2: [1, 0, 1, 0],
  3: [1, 1, 0, 1],
  4: [1, 1, 1, 1],
  5: [2, 1, 1, 1],
  6: [2, 1, 2, 1],
};
const TALL = { ...WIDE, 5: [1, 2, 0, 2], 6: [1, 2, 1, 2] };
const LOW = { ...WIDE, 2: [0, 1, 0, 1] };

/** @param {number} left @param {number} top @param {number} right @param {number} bottom @returns {Box} */
function between(left, top, right, bottom) {
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean[]} here per seat, whether a person plays it on this device
 * @param {boolean} around whether they sit around the screen
 * @returns {Layout}
 */
export function layOut(width, height, here, around) {
  const people = here.filter(Boolean).length;
  return around && people > 1 ? ring(width, height, here) : rows(width, height, here);
}

/** Every seat faces its side, clockwise from the bottom. @param {number} width @param {number} height @param {boolean[]} here @returns {Layout} */
function ring(width, height, here) {
  const table = height > width ? TALL : height < LOW_SCREEN ? LOW : WIDE;
  const sides = table[/** @type {keyof typeof WIDE} */ (here.length)];
  const [bottom, left, top, right] = sides.map(Math.sign);
  const [across, down] = [Math.max(sides[0], sides[2]), Math.max(sides[1], sides[3])];
  // Either the top and bottom zones get the corners, or the left and right ones do.
  const acrossFirst = Math.min(
    width / (LENGTH * across),
    height / (LENGTH * down + THICKNESS * (top + bottom)),
  );
  const downFirst = Math.min(
    height / (LENGTH * down),
    width / (LENGTH * across + THICKNESS * (left + right)),
  );
  const roomy = Math.min((width * 0.46) / (left + right), (height * 0.44) / (top + bottom));
  const unit = Math.min(Math.max(acrossFirst, downFirst), roomy / THICKNESS, LARGEST_UNIT);
  const depth = Math.min(
    roomy,
    unit * (here.length === 2 ? 1.7 : THICKNESS),
    LARGEST_UNIT * THICKNESS,
  );
  const middle = between(left * depth, top * depth, width - right * depth, height - bottom * depth);
  const whole = between(0, 0, width, height);
  const [row, column] = acrossFirst >= downFirst ? [whole, middle] : [middle, whole];

  const places = sides.flatMap((count, side) =>
    Array.from({ length: count }, (_, index) => {
      const along = (index + 0.5) / count - 0.5;
      const [x, y] = [
        [row.x - along * row.width, height - depth / 2],
        [depth / 2, column.y - along * column.height],
        [row.x + along * row.width, depth / 2],
        [width - depth / 2, column.y + along * column.height],
      ][side];
      return { x, y, width: unit * LENGTH, height: depth, turn: side * 90, unit };
    }),
  );
  return {
    middle,
    places: places.map((place, seat) =>
      here[seat] ? { ...place, shape: "row" } : { ...place, width: unit * 2.2, shape: "chip" },
    ),
  };
}

/** Everything upright: people along the bottom, the others above. @param {number} width @param {number} height @param {boolean[]} here @returns {Layout} */
function rows(width, height, here) {
  const people = here.filter(Boolean).length;
  const others = here.length - people;
  // One player on a phone held sideways: the buttons go beside the card.
  const beside = people === 1 && width > height && height < LOW_SCREEN;
  const stageWidth = beside ? width * 0.46 : width;
  const chipsLeft = beside ? stageWidth : 0;
  const chipSpace = (width - chipsLeft) / Math.max(others, 1);
  const chipUnit = Math.min(chipSpace / 1.3, height * (beside ? 0.2 : people ? 0.1 : 0.14));
  const chipWidth = Math.min(chipSpace, chipUnit * 2.2);
  const top = others ? chipUnit * THICKNESS : 0;
  /** @type {Place[]} */
  const chips = Array.from({ length: others }, (_, index) => ({
    x: chipsLeft + (index + 0.5) * chipSpace,
    y: top / 2,
    width: chipWidth,
    height: top,
    turn: 0,
    unit: chipUnit,
    shape: "chip",
  }));

  /** @type {Place[]} */
  let zones;
  let bottom = height;
  if (people === 1 && (beside || width < 600)) {
    const unit = (width - chipsLeft) / 3.5;
    if (!beside) bottom -= Math.min(unit * 2.5, height * 0.38);
    const box = between(chipsLeft, beside ? top : bottom, width, height);
    zones = [{ ...box, turn: 0, unit: Math.min(unit, box.height / 2.3), shape: "stacked" }];
  } else {
    zones = grid(width, height, people, (height - top) * (people > 3 ? 0.42 : 0.3));
    bottom = Math.min(height, ...zones.map((zone) => zone.y - zone.height / 2));
  }
  return {
    middle: between(0, beside ? 0 : top, stageWidth, bottom),
    places: here.map((isHere) => /** @type {Place} */ ((isHere ? zones : chips).shift())),
  };
}

/** Zones in as many columns as give the largest buttons. @param {number} width @param {number} height @param {number} count @param {number} room @returns {Place[]} */
function grid(width, height, count, room) {
  /** @param {number} columns */
  const unitWith = (columns) =>
    Math.min(width / columns / LENGTH, room / Math.ceil(count / columns) / THICKNESS, LARGEST_UNIT);
  const columns = [1, 2, 3].reduce((best, n) => (unitWith(n) > unitWith(best) ? n : best));
  const unit = unitWith(columns);
  const lines = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const line = Math.floor(index / columns);
    const inLine = Math.min(columns, count - line * columns);
    return {
      x: (((index % columns) + 0.5) * width) / inLine,
      y: height - (lines - line - 0.5) * unit * THICKNESS,
      width: unit * LENGTH,
      height: unit * THICKNESS,
      turn: 0,
      unit,
      shape: "row",
    };
  });
}

/**
 * The sizes in a verdict's scene: the bear and the cast are squares, in a row or one over the other.
 * @param {number} width @param {number} height @param {number} captions one, or one at each end
 * @param {number} share of a row that the cast may take; the bear has what is left
 */
export function blocking(width, height, captions, share) {
  const letters = Math.max(12, Math.min(width * 0.055, height * 0.062));
  const hem = letters * (captions + 1) * 0.75;
  const [across, down] = [width * 0.98, height * 0.98 - hem];
  const stacked = Math.min(down * 0.52, across * 0.94);
  const isTall = stacked > across * 0.55;
  // The squares have empty margins, which may overlap.
  const overlap = isTall ? 0 : Math.min(across * 0.07, down * 0.08);
  const line = isTall ? down - letters : across * 0.94 + overlap;
  const side = isTall ? across * 0.9 : down * 0.98;
  const cast = Math.min(side * 0.94, line * share);
  const bear = Math.min(side, line - cast);
  const [long, short] = [(bear + cast) * 1.12, Math.max(bear, cast) * 1.55];
  const depth = Math.min(down, isTall ? long : short);
  return {
    isTall,
    letters,
    bear,
    cast,
    overlap,
    // The bear stands at the front of the meadow.
    stagger: isTall ? 0 : (depth - bear) * 0.65,
    across: Math.min(across, isTall ? short : long),
    down: depth + hem,
  };
}

/** @param {HTMLElement} element @param {Box & {turn?: number}} box */
export function put(element, { x, y, width, height, turn = 0 }) {
  Object.assign(element.style, {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    transform: turn ? `rotate(${turn}deg)` : "",
  });
}
