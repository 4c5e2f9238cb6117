// For the table's worker: a clock that stands still until a test moves it, so that a busy machine
// neither plays a turn nor looks like a device that slept. Only short waits pass by themselves.
(() => {
  const SHORT = 400; // a judged game's guard against a double tap
  const MOST_TIMERS = 50;
  const soon = setTimeout.bind(self);
  const post = postMessage.bind(self);
  let now = Math.ceil(performance.now());
  let timer = null;
  let view = null;

  function goOff() {
    const { act, ms } = timer;
    timer = null;
    now += ms;
    act();
  }

  performance.now = () => now;
  self.clearTimeout = () => {
    timer = null;
  };
  self.setTimeout = (act, ms) => {
    const own = { act, ms };
    timer = own;
    if (ms <= SHORT) soon(() => timer === own && goOff());
  };
  self.postMessage = (report) => {
    view = report.reply?.messages.findLast(({ type }) => type === "view") ?? view;
    post(report);
  };
  self.runUntil = (fields) => {
    const isThere = () => Object.entries(fields).every(([name, value]) => view[name] === value);
    for (let left = MOST_TIMERS; left && timer && !isThere(); left--) goOff();
    if (!isThere()) throw new Error(`The table got to ${JSON.stringify(view)}`);
  };
})();
