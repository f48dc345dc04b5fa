// How fast the page loads and draws, against the targets in docs/web.md. Run it through `offline`.
import assert from 'node:assert/strict';
import { loadavg } from 'node:os';
import test from 'node:test';
import { startServer } from './harness.js';
import { startPlayer } from './player.js';

/** @typedef {import('puppeteer-core').CDPSession} Session */

const BYTES_A_SECOND = 10e6 / 8;
const LINK = {
    offline: false, latency: 40, downloadThroughput: BYTES_A_SECOND, uploadThroughput: -1,
};
const FRAMES = 200;
const ROOMS = ['--rooms', '[{"name": "Busy", "fill_to": 4}]'];

/** Runs in the page, before its own script. */
function markArrival() {
    new MutationObserver(() => performance.mark(document.body.dataset.screen ?? ''))
        .observe(document, { subtree: true, attributeFilter: ['data-screen'] });
}

/** Runs in the page. */
function readArrival() {
    const page = /** @type {PerformanceNavigationTiming} */ (
        performance.getEntriesByType('navigation')[0]);
    const files = /** @type {PerformanceResourceTiming[]} */ (
        performance.getEntriesByType('resource'));
    const steps = performance.getEntriesByType('mark')
        .map((mark) => [mark.name, Math.round(mark.startTime - page.responseStart)]);
    return {
        bytes: [page, ...files].reduce((total, file) => total + file.transferSize, 0),
        steps: Object.fromEntries(steps),
    };
}

/**
 * CPU time so far in milliseconds: the page's scripts, and the process that stands in for a GPU.
 * @param {Session} tab
 * @param {Session} browser
 */
async function readClocks(tab, browser) {
    const { metrics } = await tab.send('Performance.getMetrics');
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    return {
        game: 1000 * Number(metrics.find(({ name }) => name === 'ScriptDuration')?.value),
        gpu: 1000 * Number(processInfo.find(({ type }) => type === 'GPU')?.cpuTime),
    };
}

test('with an empty cache on 10 Mbit/s, it is in the room within 4 s', async (t) => {
    const server = await startServer(t);
    const player = await startPlayer(t);
    const tab = await player.page.createCDPSession();
    await tab.send('Network.enable');
    await tab.send('Network.emulateNetworkConditions', LINK);
    await tab.send('Performance.enable', { timeDomain: 'threadTicks' });
    await player.page.evaluateOnNewDocument(markArrival);
    await player.page.goto(`${server.url}?room=Attic&name=Ada`);
    await player.awaitScreen('Lobby');
    const { bytes, steps } = await player.page.evaluate(readArrival);
    t.diagnostic(`${bytes} bytes; ms from the first to each screen: ${JSON.stringify(steps)}`);
    const { metrics } = await tab.send('Performance.getMetrics');
    const busy = metrics.find(({ name }) => name === 'TaskDuration')?.value;
    t.diagnostic(`${busy} s of the page's CPU; load average ${loadavg()[0]}`);
    assert.ok(bytes <= 1_500_000 && steps.Lobby <= 4000);
});

for (const [rate, budget] of [[1, 4], [4, 16]]) {
    test(`a frame takes under ${budget} ms with the CPU slowed ${rate} times`, async (t) => {
        const server = await startServer(t, ROOMS);
        const player = await startPlayer(t, { defaultViewport: { width: 1280, height: 720 } });
        const { page } = player;
        await page.goto(`${server.url}?room=Busy&name=Ada`);
        await player.awaitPlay();
        await page.keyboard.down('w');
        const tab = await page.createCDPSession();
        const browser = await page.browser().target().createCDPSession();
        await tab.send('Performance.enable', { timeDomain: 'threadTicks' });
        await tab.send('Emulation.setCPUThrottlingRate', { rate });
        const before = await readClocks(tab, browser);
        const start = performance.now();
        await player.frames(FRAMES);
        const after = await readClocks(tab, browser);
        const [game, gpu, period] =
            [after.game - before.game, after.gpu - before.gpu, performance.now() - start]
                .map((total) => (total / FRAMES).toFixed(1));
        t.diagnostic(`ms a frame: game ${game}, software GPU ${gpu}, between frames ${period}`);
        t.diagnostic(`load average ${loadavg()[0]}`);
        assert.equal(await player.screen(), 'Game Active');
        assert.ok(Number(game) < budget);
    });
}
