import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { get, post } from "../../static/js/core/api.js";

const settled = () => new Promise((resolve) => setImmediate(resolve));

const refusal = (status, code, retryAfter) => () =>
  Response.json(
    { error: `Said by ${code}.`, code },
    { status, headers: retryAfter && { "Retry-After": retryAfter } },
  );
const answer = () => Response.json({ word: "crane" });

/** A server that gives these replies in turn and then repeats the last, under a clock that the test moves. */
function serve({ mock }, ...replies) {
  mock.timers.enable({ apis: ["setTimeout"] });
  return mock.method(globalThis, "fetch", async () => (replies.length > 1 ? replies.shift() : replies[0])())
    .mock;
}

/** Resolves to the next sentence that `onWait` is given. */
function listener() {
  let heard;
  const next = () => new Promise((resolve) => (heard = resolve));
  return { next, onWait: (message) => heard(message) };
}

test("a busy server is asked the same again when it says, and no sooner", async (t) => {
  const fetched = serve(t, refusal(429, "rate_limited", "7"), refusal(503, "busy", "1"), answer);
  const { next, onWait } = listener();
  const reply = post("review", { answer: "crane" }, { onWait });
  assert.equal(await next(), "The server is busy. Trying again in 7 seconds…");
  t.mock.timers.tick(6999);
  await settled();
  assert.equal(fetched.callCount(), 1);
  t.mock.timers.tick(501);
  assert.equal(await next(), "The server is busy. Trying again in 1 second…");
  t.mock.timers.tick(1500);
  assert.deepEqual(await reply, { word: "crane" });
  const sent = fetched.calls.map(({ arguments: [url, { body }] }) => `${url} ${body}`);
  assert.deepEqual(sent, Array(3).fill('/api/review {"answer":"crane"}'));
});

test("three retries are the most, and then the refusal is the player's to see", async (t) => {
  const fetched = serve(t, refusal(503, "busy", "1"));
  const onWait = () => setImmediate(() => t.mock.timers.tick(1500));
  await assert.rejects(get("openers", null, { onWait }), {
    code: "busy",
    message: "Said by busy.",
    passing: true,
  });
  assert.equal(fetched.callCount(), 4);
});

test("a proxy's own busy page is waited for too", async (t) => {
  serve(t, () => new Response("<h1>Busy</h1>", { status: 503, headers: { "Retry-After": "2" } }), answer);
  const onWait = () => setImmediate(() => t.mock.timers.tick(2500));
  assert.deepEqual(await get("daily", null, { onWait }), { word: "crane" });
});

test("an abort ends the wait at once, and nothing more is sent", async (t) => {
  const fetched = serve(t, refusal(429, "rate_limited", "60"));
  const { next, onWait } = listener();
  const asking = new AbortController();
  const reply = post("solver", {}, { signal: asking.signal, onWait });
  await next();
  asking.abort();
  await assert.rejects(reply, { name: "AbortError" });
  assert.equal(fetched.callCount(), 1);
});

for (const [what, reply, error] of [
  ["no Retry-After", refusal(503, "bank_too_large"), { code: "bank_too_large" }],
  ["a wait of over a minute", refusal(429, "rate_limited", "61"), { code: "rate_limited", passing: true }],
  ["a Retry-After that is no number", refusal(503, "busy", "soon"), { code: "busy", passing: true }],
  ["a server error", refusal(500, "server_error", "1"), { code: "server_error", passing: true }],
  ["a refused word", refusal(400, "hard_mode", "1"), { message: "Said by hard_mode.", passing: false }],
  ["a refusal that names a field", refusal(400, "invalid_request"), { message: /^That could not be read/ }],
  ["a page in place of a reply", () => new Response("<h1>Sign in</h1>"), { code: "network", passing: true }],
  ["no network", () => Promise.reject(new TypeError("Failed to fetch")), { code: "network", passing: true }],
]) {
  test(`${what} is an error at once`, async (t) => {
    const fetched = serve(t, reply);
    await assert.rejects(get("daily"), error);
    assert.equal(fetched.callCount(), 1);
  });
}
