"""Renders the page's cues offline, and measures what comes out."""

import base64

import numpy as np

from tests.browser.staging import MODULE

RATE = 48_000
# A fresh compressor takes a moment to open, which the page's does long before its first cue.
RENDER = """async ({ cues, seed, seconds, rate }) => {
    const { createSynth } = await MODULE("device/sounds/synth.js");
    const SETTLE = 0.25;
    let state = Math.imul(seed, 0x9e3779b1);
    const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const context = new OfflineAudioContext(1, (SETTLE + seconds) * rate, rate);
    const play = createSynth(context, random);
    for (const [name, options] of cues)
        play(name, { ...options, delay: SETTLE * 1000 + (options.delay ?? 0) });
    const samples = (await context.startRendering()).getChannelData(0).slice(SETTLE * rate);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([samples]));
    await new Promise((done) => { reader.onload = done; });
    return reader.result.split(",")[1];
}""".replace("MODULE", MODULE)
# Each cue is noted, not played.
SYNTH = """window.cues = [];
export const createSynth = () => (name, { delay = 0, soft = false, ...details }) => {
    cues.push({ name, delay, soft, ...details });
    return { seconds: 0, stop() {} };
};"""
# The two K-weighting filters of ITU-R BS.1770 at 48 kHz, as numerator and denominator.
K_WEIGHTING = [
    ([1.53512486, -2.69169619, 1.19839281], [1, -1.69065929, 0.73248077]),
    ([1, -2, 1], [1, -1.99004745, 0.99007225]),
]


def note_cues(page):
    """From now on, what the page plays goes into its `cues`."""
    page.route("**/synth.js", lambda it: it.fulfill(body=SYNTH, content_type="text/javascript"))
    page.reload()
    return page


def render(page, *cues, seed=1, seconds=2.2):
    """The samples of these (name, options) sounding together."""
    take = page.evaluate(RENDER, {"cues": cues, "seed": seed, "seconds": seconds, "rate": RATE})
    return np.frombuffer(base64.b64decode(take), np.float32).astype(float)


def peak(samples):
    return 20 * np.log10(np.abs(samples).max())


def span(samples):
    """The seconds at which it first and last passes -60 dBFS."""
    heard = np.flatnonzero(np.abs(samples) > 0.001)
    return heard[0] / RATE, heard[-1] / RATE


def loudness(samples):
    """LUFS of the loudest 200 ms: the standard's 400 ms is longer than many cues."""
    size = 1 << len(samples).bit_length()
    spectrum = np.fft.rfft(samples, size)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size))
    for above, below in K_WEIGHTING:
        spectrum *= np.polyval(above, z) / np.polyval(below, z)
    energy = np.cumsum(np.fft.irfft(spectrum) ** 2)
    window = RATE // 5
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window) - 0.691


def shares(samples, edges):
    """The share of the energy between each two of these frequencies."""
    power = np.abs(np.fft.rfft(samples)) ** 2
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    return np.histogram(hertz, edges, weights=power)[0] / power.sum()
