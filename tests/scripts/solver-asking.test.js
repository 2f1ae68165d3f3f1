import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { askSolver } from "../../static/js/solver/asking.js";

test("a minute of cycling colours stays under the rate limit, and the last board is asked about", async ({
  mock,
}) => {
  let now = 0;
  let latest = 0;
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => now);
  const { mock: fetched } = mock.method(globalThis, "fetch", async () => Response.json({}));
  for (now = 0; now <= 61_000; now += 50) {
    if (now % 250 === 0 && latest < 240) {
      const board = ++latest;
      askSolver({ board }, { isWanted: () => board === latest });
    }
    mock.timers.tick(50);
    await new Promise(setImmediate);
  }
  assert.deepEqual(JSON.parse(fetched.calls.at(-1).arguments[1].body), { board: 240 });
  assert.ok(fetched.callCount() > 20 && fetched.callCount() < 120, `${fetched.callCount()} requests`);
});
