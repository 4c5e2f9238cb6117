// Plays against one server on loopback, and prints a line of JSON whenever load.py should measure.
//
//   node driver.js steady SERVER PORT TABLES WARM_UP_SECONDS MOST_SECONDS
//   node driver.js waves  SERVER PORT TABLES WAVES FLIPS
//
// `steady` says what it saw in each second, and stops early when its input is closed.

import { setTimeout as sleep } from "node:timers/promises";
import { SimulatedTable } from "./simulated_table.js";
import { WIRES } from "./wires.js";

const SEATED_AT_ONCE = 8;
const LAST_ANSWERS = 3000;

const [job, server, port, tableCount, ...rest] = process.argv.slice(2);
const tally = { latencies: [], heard: {} };
const say = (value) => console.log(JSON.stringify(value));
const lost = (tables) => tables.reduce((sum, table) => sum + table.lost, 0);

async function seat(flips) {
  const tables = Array.from({ length: tableCount }, () => new SimulatedTable(tally, flips));
  const queue = tables.entries();
  const usher = async () => {
    for (const [number, table] of queue) {
      await WIRES[server](`http://127.0.0.1:${port}/`, table.devices, number);
      table.startHeartbeat();
    }
  };
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher));
  for (const table of tables) table.start();
  return tables;
}

const JOBS = {
  async steady(warmUp, mostSeconds) {
    const tables = await seat(Infinity);
    process.stdin.resume();
    await sleep(warmUp * 1000);
    for (let second = 0; second <= mostSeconds && !process.stdin.readableEnded; second++) {
      say(tally);
      Object.assign(tally, { latencies: [], heard: {} });
      await sleep(1000);
    }
    for (const table of tables) table.windDown();
    // Tables still settle their last cards, so a message on its way is not lost yet.
    const giveUpAt = performance.now() + LAST_ANSWERS;
    do await sleep(100);
    while (lost(tables) && performance.now() < giveUpAt);
    say({ lost: lost(tables) });
  },

  async waves(waves, flips) {
    for (let wave = 0; wave < waves; wave++) {
      const tables = await seat(flips);
      const closings = tables.map(async (table) => {
        await table.finished;
        table.windDown();
        for (const device of table.devices) device.socket.close();
      });
      await Promise.all(closings);
      say("closed");
    }
  },
};

await JOBS[job](...rest.map(Number));
process.stdout.write("", () => process.exit());
