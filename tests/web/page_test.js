// The page in a real browser, as a player meets it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import {
    PAGE_FOLDER, startPlayer, startProgram, startServer, startStaticHost, until,
} from './harness.js';

const BUDGET_BYTES = 1_500_000;
const SILENCE_PATIENCE_MS = 10_000;

test('all that comes before play fits the budget', (t) => {
    const bytes = readdirSync(PAGE_FOLDER)
        .map((name) => join(PAGE_FOLDER, name))
        .filter((path) => !path.includes('notices.txt') && !existsSync(`${path}.gz`))
        .reduce((total, path) => total + statSync(path).size, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= BUDGET_BYTES);
});

test('it plays beside a native client, and keeps its place through a reload', async (t) => {
    const server = await startServer(t);
    const player = await startPlayer(t);
    startProgram(t, 'gloam-bots', ['127.0.0.1', '--players', '1', '--seconds', '10m']);
    const room = await until('the native client', async () => (await server.players())[0]?.room);
    const name = '<b>Zoë</b> Жук';
    await player.page.goto(`${server.url}?${new URLSearchParams({ room, name })}`);
    await player.awaitScreen('Game Active');
    await player.page.keyboard.down('d');
    await player.frames(20);
    await player.page.keyboard.up('d');
    await player.screenshot('round');
    const find = async () => (await server.players()).filter((one) => one.name.includes('Zoë'));
    const [before] = await find();
    assert.deepEqual([before.name, before.room], [name, room]);
    assert.equal(await player.page.$('b'), null);

    await player.page.reload();
    await server.awaitLog(`${name} came back`);
    await player.awaitScreen('Game Active');
    assert.deepEqual((await find()).map((one) => one.id), [before.id]);
});

test('a hidden tab keeps its place, and a lost place is joined afresh', async (t) => {
    const server = await startServer(t);
    const player = await startPlayer(t);
    await player.page.goto(`${server.url}?room=Attic&name=Ada`);
    await player.awaitScreen('Lobby');
    const [before] = await server.players();

    await (await player.page.browser().newPage()).bringToFront();
    assert.ok(await player.page.evaluate(() => document.hidden));
    await sleep(SILENCE_PATIENCE_MS + 2000);
    assert.equal((await server.players())[0].state, before.state);
    await player.page.bringToFront();

    await player.page.goto('about:blank');
    await server.ctl('kick', String(before.id));
    await player.page.goto(`${server.url}?room=Attic&name=Ada`);
    await player.awaitScreen('Lobby');
    assert.notEqual((await server.players())[0].id, before.id);
});

test('a link that cannot be used, or a browser that cannot run it, is told why', async (t) => {
    const url = await startStaticHost(t);
    const { page } = await startPlayer(t);
    const problem = () => until('a problem', () => page.$eval('#problem', (p) => p.textContent));
    await page.goto(`${url}?name=${'x'.repeat(100)}`);
    assert.match(await problem(), /This link cannot be used.*name/);
    await page.evaluateOnNewDocument(() => Reflect.deleteProperty(window, 'WebAssembly'));
    await page.goto(url);
    assert.match(await problem(), /needs WebAssembly/);
});

test('from a static host it takes a name, plays solo, and remembers both', async (t) => {
    const player = await startPlayer(t);
    const { page } = player;
    await page.goto(await startStaticHost(t));
    await player.awaitScreen('Intro');
    await player.pressFor('Escape', 'Welcome');
    await until('the name field', async () => {
        await page.mouse.click(400, 275);
        await player.frames(5);
        return page.evaluate(() => document.activeElement?.id === 'typing');
    });
    await page.keyboard.type('Zox');
    await page.keyboard.press('Backspace');
    const browser = await page.createCDPSession();
    const composition = { text: 'e', selectionStart: 1, selectionEnd: 1 };
    await browser.send('Input.imeSetComposition', composition);
    await browser.send('Input.insertText', { text: 'ë' });
    await player.pressFor('Enter', 'Game Active');
    await until('a replay', () => player.stored('.gloamreplay'));
    await player.screenshot('solo');

    await page.reload();
    await player.awaitScreen('Title');
    assert.equal(JSON.parse(await player.stored('settings.json')).name, 'Zoë');
});
