import assert from "node:assert/strict";
import { test } from "node:test";
import { facts } from "../../src/bamsematch/web/js/facts.js";
import { checked } from "../../src/bamsematch/web/js/stored-format.js";
import { served } from "./served.js";

Object.assign(facts, served("facts.json"));

const seatsFrom = (seats) => checked({ tables: { buttons: { seats } } }).tables.buttons.seats;

test("an animal that is stored twice gets one seat, the first", () => {
  const seats = seatsFrom([{ animal: "pig", age: "5" }, { animal: "pig" }, { animal: "owl" }]);
  assert.deepEqual(
    seats.map(({ animal, age }) => [animal, age]),
    [
      ["pig", "5"],
      ["owl", null],
    ],
  );
});

test("robots never play alone", () => {
  const seats = seatsFrom(["fox", "owl"].map((animal) => ({ animal, bot: 2 })));
  assert.deepEqual(
    seats.map(({ bot }) => bot),
    [null, 2],
  );
});
