import assert from "node:assert/strict";
import { test } from "node:test";
import { facts } from "../../src/bamsematch/web/base/facts.js";
import { served } from "./served.js";

Object.assign(facts, served("facts.json"));
Object.assign(globalThis, { history: { state: null }, location: { hash: "" } });
const { currentPlace } = await import("../../src/bamsematch/web/app/navigation.js");

function placeAt(tail) {
  globalThis.location = new URL(`http://localhost/${tail}`);
  return currentPlace();
}

test("a room's link works as chat apps pass it on", () => {
  const endings = [".", ")", "%E2%80%8B", "?fbclid=12", "&utm=chat", "/", "%20kom%20nu!", "%"];
  const tails = [...endings.map((ending) => `#123456${ending}`), "?x=1#/123%20456", "#%23123456"];
  for (const tail of tails) assert.deepEqual(placeAt(tail), { page: "room", code: "123456" }, tail);
});

test("a code that is too short or too long leads to no room", () => {
  for (const tail of ["#12345", "#1234567"]) assert.equal(placeAt(tail).page, "unknown");
});
