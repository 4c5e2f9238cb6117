import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../src/bamsematch/web/js/table/layout.js";

test("four people around a tablet each face their own side, clockwise from the bottom", () => {
  const { places, middle } = layOut(1024, 768, [true, true, true, true], true);
  const sides = places.map(({ x, y, turn }) => [
    turn,
    Math.sign(Math.round(x - middle.x)),
    Math.sign(Math.round(y - middle.y)),
  ]);
  assert.deepEqual(sides, [
    [0, 0, 1],
    [90, -1, 0],
    [180, 0, -1],
    [270, 1, 0],
  ]);
});
