// What a server's host does to a page: restarts and upgrades; and the server's status page.
import assert from 'node:assert/strict';
import test from 'node:test';
import { startServer } from './harness.js';
import { startPlayer } from './player.js';

test('a page sits out a restart, and reloads itself for a new protocol', async (t) => {
    const server = await startServer(t, ['--chat-log', 'on']);
    const player = await startPlayer(t);
    const { page } = player;
    // Once told to, and until it is reloaded, the page claims an older protocol.
    await page.evaluateOnNewDocument(() => {
        window.WebSocket = class extends WebSocket {
            /** @param {string | URL} url */
            constructor(url) {
                const isStale = 'stale' in document.body.dataset;
                super(isStale ? String(url).replace(/protocol=\d+/, 'protocol=1') : url);
            }
        };
    });
    let loads = 0;
    page.on('load', () => loads++);
    const returns = () => server.log().split('Ada came back').length - 1;
    await page.goto(`${server.url}?room=den&name=Ada`);
    await player.awaitScreen('Lobby');

    server.ctl('restart', 'now');
    await player.until('her return', () => returns() === 1);
    await player.awaitScreen('Lobby');
    await player.frames(5);
    await player.screenshot('after-restart');
    assert.equal(loads, 1);

    await page.evaluate(() => {
        document.body.dataset.stale = '';
    });
    server.ctl('restart', 'now');
    await player.until('her return in a new page', () => returns() === 2);
    await player.awaitScreen('Lobby');
    assert.equal(loads, 2);
    assert.deepEqual(server.players().map((one) => [one.name, one.room]), [['Ada', 'den']]);
});

test('the title leads to the status page, which fits a phone and shows text', async (t) => {
    const name = '<b>WWWWWWWWWWWWWWWWW</b>';
    const server = await startServer(t, ['--name', name, '--rooms', JSON.stringify([{ name }])]);
    const player = await startPlayer(t);
    const { page } = player;
    await page.goto(server.url);
    await player.awaitScreen('Welcome');
    await player.choose('Not Now', 'Title');
    await page.waitForSelector('#status', { visible: true });
    await player.screenshot('title-links');

    await page.setViewport({ width: 320, height: 640 });
    await page.goto(await page.$eval('a#status', (link) => link.href));
    assert.equal(await page.$eval('h1', (heading) => heading.textContent), name);
    assert.equal(await page.$('b'), null);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const link = await page.$eval('h3 a', (room) => room.href);
    assert.equal(new URL(link).searchParams.get('room'), name);
});
