// Three devices, made of the page's own data layer, play against a real server. Their clocks are
// wrong, their line loses requests and answers, and the server goes back to its backups.
// tests/server/test_three_devices.py runs this, and answers "back up" and "restore".
import "./data.js";

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Backend } from "../../src/osmosis/web/data/backend.js";
import { Database } from "../../src/osmosis/web/data/database.js";
import { deleteAll } from "../../src/osmosis/web/data/deletion.js";
import { Runner } from "../../src/osmosis/web/data/runner.js";
import { Server } from "../../src/osmosis/web/data/server.js";
import { Sync } from "../../src/osmosis/web/data/sync.js";
import { all } from "./data.js";

const { url, seeds, steps, lines } = JSON.parse(process.argv[2]);
const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const SKEWS = [0, 5 * 60_000, -3_600_000, 400 * 86_400_000];

let state = 1;
function below(limit) {
  state = (state * 48_271) % 2_147_483_647;
  return state % limit;
}
const oneOf = (items) => items[below(items.length)];

async function askTheOperator(to) {
  console.log(to);
  await replies.next();
}

/** What befalls each request, other than an operation. */
let line = (send) => send();
const realFetch = fetch;
/** Each story has an address of its own, so that none uses up another's rate limits. */
let network = "";
globalThis.fetch = (address, request) => {
  request.headers["X-Forwarded-For"] = network;
  const send = () => realFetch(address, request);
  return address.pathname === "/api/run" ? send() : line(send);
};

class Device {
  removals = 0;

  constructor(name) {
    const server = new Server(new URL(url));
    this.name = name;
    this.skew = oneOf(SKEWS);
    /** The codes of the links that it has made or used. */
    this.codes = [];
    this.database = new Database(name);
    this.backend = new Backend(this.database, new Runner(server, () => false));
    this.sync = new Sync(this.database, server, name);
    this.sync.removed.on(() => this.removals++);
  }

  async games() {
    const rows = await all(this.database, "rows");
    return rows.map(({ document }) => document).filter(({ deleted }) => !deleted);
  }

  async join(host) {
    await host.sync.run();
    const { link } = await host.sync.ask("POST invitations");
    const code = link.split("=")[1];
    for (const device of [this, host]) device.codes.push(code);
    await this.sync.run();
    await this.sync.ask("POST join", { code });
  }

  /** The devices that share its games, once it has synced. */
  async fellows() {
    await this.sync.run();
    return (await this.sync.ask("GET devices")).devices;
  }

  async remove(other) {
    const listed = (await this.fellows()).find(({ name }) => name === other.name);
    if (listed) await this.sync.ask(`DELETE devices/${listed.id}`);
    await this.sync.run();
  }
}

const isWon = (game) => game?.final_home === 52;
const countJudged = (games) => games.filter((game) => game.ending?.loss).length;
const unjudged = (game) => ({ ...game, verdict: null, ending: { ...game.ending, loss: null } });

/** One run. Each move reports its step as the playing time, which shows who has seen it. */
class Story {
  step = 0;
  /** For each game, its latest move and whether it was won. */
  played = new Map();
  /** The same, as far as those who deleted it had seen. */
  deleted = new Map();
  backups = 0;

  constructor(seed) {
    state = seed * 7919;
    network = `127.2.0.${seed}`;
    this.devices = [..."abc"].map((name) => new Device(`${name} ${seed}`));
  }

  note(record, game) {
    const { seconds = 0, won = false } = record.get(game.id) ?? {};
    record.set(game.id, { seconds: Math.max(seconds, game.seconds), won: won || isWon(game) });
  }

  async change(device, operation, { id, version }, given) {
    Date.now = () => 1_800_000_000_000 + this.step * 1000 + device.skew;
    const seconds = ++this.step;
    const reply = await device.backend.call(operation, { id, version, seconds, ...given });
    this.note(
      this.played,
      (await device.games()).find((game) => game.id === id),
    );
    return reply;
  }

  async deal(device) {
    const game = await device.backend.call("new_game", { deal: oneOf(Object.keys(lines)) });
    return this.change(device, "moves", game, { moves: ["draw"] });
  }

  /** One of the latest, so that devices often meet on it. */
  async someGame(device) {
    const held = new Set((await device.games()).map(({ id }) => id));
    const id = oneOf([...this.played.keys()].filter((one) => held.has(one)).slice(-2));
    return id ? device.backend.call("game", { id }) : this.deal(device);
  }

  async move(device) {
    const game = await this.someGame(device);
    if (!game.legal.length || !below(4)) {
      await this.change(device, "seek", game, { to: below(game.length + 1) });
    } else await this.change(device, "moves", game, { moves: [oneOf(game.legal)] });
  }

  async win(device) {
    const game = await this.change(device, "seek", await this.someGame(device), { to: 0 });
    await this.change(device, "moves", game, { moves: lines[game.deal] });
  }

  async delete(device) {
    for (const game of await device.games()) this.note(this.deleted, game);
    await deleteAll(device.database);
  }

  /** Runs something over a line that may fail, or be so slow that the player moves meanwhile. */
  async overTheLine(device, work) {
    line = async (send) => {
      const fate = below(10);
      const response = fate === 0 ? undefined : await send();
      if (fate <= 2) return new Response("<h1>Sorry</h1>", { status: 521 });
      if (fate === 3) await this.move(device);
      return response;
    };
    try {
      await work();
    } catch (error) {
      if (error.status !== 0) throw error;
    } finally {
      line = (send) => send();
    }
  }

  act() {
    const device = oneOf(this.devices);
    const other = oneOf(this.devices.filter((one) => one !== device));
    const weighted = [
      [2, () => this.deal(device)],
      [6, () => this.move(device)],
      [2, () => this.win(device)],
      [1, () => this.delete(device)],
      [9, () => this.overTheLine(device, () => device.sync.run())],
      [2, () => this.overTheLine(device, () => device.join(other))],
      [1, () => this.overTheLine(device, () => device.sync.ask("POST leave"))],
      [1, () => this.overTheLine(device, () => device.remove(other))],
      [1, () => askTheOperator(`back up ${++this.backups}`)],
      [1, () => askTheOperator(`restore ${below(this.backups + 1)}`)],
    ];
    return oneOf(weighted.flatMap(([weight, action]) => Array(weight).fill(action)))();
  }

  /** The games that all three, and the server, agree on once they are joined and have synced. */
  async settled() {
    const [first, ...others] = this.devices;
    for (const device of others) await device.join(first);
    for (const { sync } of [...this.devices, first]) await sync.run();
    // The server judges lost games in its own time, so a round in which it did so is repeated.
    let games = await first.games();
    let judged;
    do {
      judged = countJudged(games);
      for (const { sync } of [...others, first]) await sync.run();
      games = await first.games();
    } while (countJudged(games) > judged);
    for (const device of this.devices) {
      assert.deepEqual(await device.games(), games);
      assert.deepEqual(await all(device.database, "outbox"), []);
    }
    const file = await first.sync.ask("GET export");
    const counted = games.filter((game) => game.started_at);
    // It may have judged another since the last round.
    assert.deepEqual(new Set(file.games.map(unjudged)), new Set(counted.map(unjudged)));
    return new Map(games.map((game) => [game.id, game]));
  }

  /** One device ends a shared game with New game. Another hears of that, and plays it on to a win. */
  async winAfterNewGame(winner, other) {
    const game = await this.deal(winner);
    for (const { sync } of [winner, other]) await sync.run();
    await other.backend.call("new_game", { replacing: game.id });
    for (const { sync } of [other, winner]) await sync.run();
    const lost = await winner.backend.call("game", { id: game.id });
    assert.equal(lost.result, "lost");
    const restarted = await this.change(winner, "seek", lost, { to: 0 });
    await this.change(winner, "moves", restarted, { moves: lines[game.deal] });
    assert.ok(isWon((await this.settled()).get(game.id)), "A win stayed a loss");
  }

  /** A backup from before a removal and a join undoes neither, whoever comes first after it. */
  async removeAndRestore(owner, removed, newcomer) {
    await newcomer.sync.ask("POST leave");
    await newcomer.sync.run();
    await removed.join(owner);
    await askTheOperator("back up 0");
    await newcomer.join(owner);
    await newcomer.sync.run();
    await owner.remove(removed);
    const [held, removals] = [(await owner.games()).map(({ id }) => id), removed.removals];
    await askTheOperator("restore 0");
    await deleteAll(removed.database);
    const first = oneOf([removed, removed, newcomer, owner]);
    for (const { sync } of [first, owner, newcomer, removed, owner]) await sync.run();
    for (const code of removed.codes) {
      await assert.rejects(removed.sync.ask("POST join", { code }), { status: 422 });
    }
    for (const device of [owner, newcomer]) {
      const names = (await device.fellows()).map(({ name }) => name);
      assert.deepEqual(names.sort(), [owner.name, newcomer.name].sort());
      assert.deepEqual(
        (await device.games()).map(({ id }) => id),
        held,
      );
    }
    assert.deepEqual([await removed.games(), removed.removals], [[], removals + 1]);
  }

  /** The page closes once its first request has left. The others must lose every game all the same. */
  async deleteAndClose(device, others) {
    await this.delete(device);
    line = (send) => send().then(() => Promise.reject(new Error("Closed")));
    await assert.rejects(device.sync.run());
    line = (send) => send();
    for (const other of others) {
      await other.sync.run();
      assert.deepEqual(await other.games(), []);
    }
  }

  async tell() {
    const turn = below(3);
    const [one, second, third] = [0, 1, 2].map((n) => this.devices[(turn + n) % 3]);
    await this.settled();
    await this.winAfterNewGame(this.devices[1], this.devices[2]);
    await askTheOperator("back up 0");
    for (let count = 0; count < steps; count++) await this.act();
    // A join makes a device send everything, which would hide a restore that went unnoticed.
    await this.settled();
    await askTheOperator("back up 0");
    await this.win(this.devices[1]);
    await this.devices[1].sync.run();
    await askTheOperator("restore 0");
    const games = await this.settled();
    for (const [id, { seconds, won }] of this.played) {
      const [game, seen] = [games.get(id), this.deleted.get(id)];
      if (won && !seen?.won) assert.ok(isWon(game), "A win was lost");
      if (!(seen?.seconds >= seconds)) assert.equal(game?.seconds, seconds, "A move was lost");
    }
    await this.removeAndRestore(one, second, third);
    await this.settled();
    await this.deleteAndClose(third, [one, second]);
    assert.equal((await this.settled()).size, 0);
  }
}

for (const seed of seeds) {
  console.error(`Seed ${seed}`);
  await new Story(seed).tell();
}
process.exit();
