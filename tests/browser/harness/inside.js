// Runs before the page. Its timers, frames, animations and WebSockets move only in `harness.run`.
(() => {
  const FRAME = 16;
  const EPOCH = Date.UTC(2027, 0, 4, 9);
  const LONGEST_TRAVERSAL = 2000; // real ms; going back from the first entry fires nothing
  const real = {
    frame: requestAnimationFrame.bind(window),
    later: setTimeout.bind(window),
    fetch: fetch.bind(window),
  };
  const documentId = Math.random();
  /** This document's own time, and the world's time when that was 0. */
  let now = 1;
  let origin;

  // Clocks and chance
  let skipped = 0;
  const wall = () => EPOCH + skipped + now + (origin ?? window.worldTimeAtLoad ?? 0);
  performance.now = () => now;
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [wall()]));
    }
    static now = wall;
  };
  const stamps = new WeakMap();
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });
  let seed = 1;
  Math.random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };

  // Timers
  const timers = new Map();
  let lastId = 0;
  function schedule(act, ms, every) {
    timers.set(++lastId, { act, at: now + Math.max(0, Math.ceil(ms) || 0), every });
    return lastId;
  }
  window.setTimeout = (act, ms, ...given) => schedule(() => act(...given), ms);
  window.setInterval = (act, ms, ...given) =>
    schedule(() => act(...given), ms, Math.max(1, Math.ceil(ms) || 0));
  window.requestAnimationFrame = (act) => schedule(() => act(now), FRAME - (now % FRAME));
  window.requestIdleCallback = (act) => schedule(() => act({ timeRemaining: () => 50 }), 1);
  for (const name of [
    "clearTimeout",
    "clearInterval",
    "cancelAnimationFrame",
    "cancelIdleCallback",
  ])
    window[name] = (id) => void timers.delete(id);
  AbortSignal.timeout = (ms) => {
    const control = new AbortController();
    schedule(() => control.abort(new DOMException("Timed out", "TimeoutError")), ms);
    return control.signal;
  };

  // Animations stand still, and are moved by hand.
  const held = new Set();
  const { play, finish } = Animation.prototype;
  const { animate } = Element.prototype;
  // The browser would tell of the end only in its next real frame.
  const hush = (event) => event.isTrusted && event.stopImmediatePropagation();
  function hold(animation) {
    animation.addEventListener("finish", hush);
    animation.playbackRate = 0;
    held.add(animation);
    return animation;
  }
  window.Animation = class extends Animation {
    constructor(...given) {
      super(...given);
      this.addEventListener("finish", hush);
    }
  };
  Element.prototype.animate = function (...given) {
    return hold(animate.apply(this, given));
  };
  Object.assign(Object.getPrototypeOf(Animation.prototype), {
    play() {
      play.call(this);
      hold(this);
    },
    finish() {
      held.delete(this);
      this.playbackRate = 1;
      finish.call(this);
      // Or the compositor, which may only now report that it has begun, would run it again.
      if (!/forwards|both/.test(this.effect.getTiming().fill)) this.cancel();
      queueMicrotask(() => this.dispatchEvent(new AnimationPlaybackEvent("finish")));
    },
  });
  const running = () => [...held].filter(({ playState }) => playState === "running");
  const left = (animation) =>
    Math.ceil(animation.effect.getComputedTiming().endTime - animation.currentTime);
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  function holdStyleAnimations() {
    if (reduced.matches) return; // there are none, and asking works out every style
    for (const animation of held) if (animation.playState === "idle") held.delete(animation);
    for (const animation of document.getAnimations())
      if (!held.has(animation) && animation.playState === "running")
        hold(animation).currentTime = 0;
  }

  // Work that takes real time is waited for, while the clock stands still.
  const pending = new Set();
  function track(work) {
    const done = work.catch(() => {}).then(() => pending.delete(done));
    pending.add(done);
    return work;
  }
  window.fetch = (address, options) =>
    String(address.url ?? address).match(/(^|\/)poll(\/|$)/)
      ? Promise.reject(new TypeError("The harness carries only WebSockets"))
      : track(real.fetch(address, options));
  for (const name of ["json", "text", "blob", "arrayBuffer"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () {
      return track(read.call(this));
    };
  }
  for (const name of ["back", "forward", "go"]) {
    const traverse = History.prototype[name];
    History.prototype[name] = function (...given) {
      traverse.apply(this, given);
      track(
        new Promise((done) => {
          addEventListener("popstate", done, { once: true });
          real.later(done, LONGEST_TRAVERSAL);
        }),
      );
    };
  }
  track(new Promise((done) => addEventListener("load", done)));
  const channel = new MessageChannel();
  const nextTask = () =>
    new Promise((done) => {
      channel.port1.onmessage = done;
      channel.port2.postMessage(0);
    });
  async function rest() {
    do {
      await Promise.all(pending);
      await nextTask();
    } while (pending.size);
  }

  // WebSockets: [socket's number, "open" | "message" | "close", text], in both directions
  const sockets = [];
  const outbox = [];
  const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
  window.WebSocket = class extends EventTarget {
    readyState = STATES.CONNECTING;
    #number = sockets.push(this) - 1;
    constructor() {
      super();
      outbox.push([this.#number, "open"]);
    }
    send(text) {
      if (this.readyState === STATES.OPEN) outbox.push([this.#number, "message", text]);
    }
    close() {
      if (this.readyState < STATES.CLOSING) outbox.push([this.#number, "close"]);
      this.readyState = STATES.CLOSED;
    }
  };
  Object.assign(WebSocket, STATES);
  function hear([number, type, data]) {
    const socket = sockets[number];
    if (socket.readyState === STATES.CLOSED) return;
    socket.readyState = type === "close" ? STATES.CLOSED : STATES.OPEN;
    const event = new MessageEvent(type, { data });
    socket[`on${type}`]?.(event);
    socket.dispatchEvent(event);
  }

  // The headless shell has no screen, and would refuse.
  if (navigator.wakeLock)
    navigator.wakeLock.request = async () =>
      Object.assign(new EventTarget(), {
        released: false,
        async release() {
          this.released = true;
        },
      });

  // Every cue is built, but no loudspeaker works through it in real time.
  const { AudioContext } = window;
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    constructor() {
      super();
      super.suspend();
    }
    async resume() {
      this.state = "running";
    }
    async suspend() {
      this.state = "suspended";
    }
  };

  let changes = 0;
  let changesDrawn = -1;
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => changes++).observe(document, everything);

  async function task(act) {
    const before = changes;
    try {
      act();
    } catch (error) {
      reportError(error);
    }
    await rest();
    if (changes !== before) holdStyleAnimations();
  }

  function nextDue() {
    let first = { at: Infinity };
    for (const [id, { at, act, every }] of timers)
      if (at < first.at) {
        const again = () => timers.set(id, { act, every, at: at + every });
        first = { at, act, take: every ? again : () => timers.delete(id) };
      }
    for (const animation of running()) {
      const at = now + Math.max(0, left(animation));
      if (at < first.at) first = { at, act: () => animation.finish() };
    }
    return first;
  }

  function moveTo(time) {
    if (time <= now) return;
    for (const animation of running()) animation.currentTime += time - now;
    now = time;
  }

  /** A real frame, for what only that brings: resize observers, media queries and hit testing. */
  async function draw() {
    await document.fonts.ready;
    await new Promise(real.frame);
    await rest();
    holdStyleAnimations();
    changesDrawn = changes;
  }

  window.harness = {
    draw,
    AudioContext,
    skipDays(days) {
      skipped += days * 24 * 3600_000;
    },
    /** From the world's time `from`, until `to` or until the page has something to say. */
    async run({ known, inbox, from, to, watch, frame }) {
      origin ??= from - now;
      const before = changes;
      await rest();
      holdStyleAnimations();
      moveTo(from - origin);
      if (known === documentId) for (const event of inbox) await task(() => hear(event));
      for (;;) {
        const limit = outbox.length || (watch && changes !== before) ? now : to - origin;
        const due = nextDue();
        moveTo(Math.min(due.at, limit));
        if (due.at > limit) break;
        due.take?.();
        await task(due.act);
      }
      if (frame === "always" || (frame && changes !== changesDrawn)) await draw();
      const next = nextDue().at + origin;
      return JSON.stringify({
        documentId,
        now: now + origin,
        next: next < Infinity ? next : null,
        outbox: outbox.splice(0),
        changed: changes !== before,
        drawn: changes === changesDrawn,
      });
    },
  };
})();
