// The page in a real browser, as a player meets it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHost, startIdler } from './desktop.js';
import {
    FIXTURES, LAN_ADDRESS, PAGE_FOLDER, porchOptions, startProxy, startServer, startStaticHost,
    until,
} from './harness.js';
import { PHONE, Player, startFirefox, startPhone, startPlayer } from './player.js';

/** @typedef {import('node:test').TestContext} Test */

const BUDGET_BYTES = 1_500_000;
const PAD_BACK = 1;
const SILENCE_PATIENCE_MS = 10_000;

test('all that comes before play fits the budget', (t) => {
    const bytes = readdirSync(PAGE_FOLDER)
        .map((name) => join(PAGE_FOLDER, name))
        .filter((path) => !path.includes('notices.txt') && !existsSync(`${path}.gz`))
        .reduce((total, path) => total + statSync(path).size, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= BUDGET_BYTES);
});

/**
 * Returns all that they say.
 * @param {Player} player
 */
async function awaitResults(player) {
    /** @type {string[]} */
    let texts = [];
    await player.until('every lantern lit', async () => {
        texts = await player.texts();
        return texts.includes('Every Lantern Lit') && texts.includes('medal/cleared');
    });
    return texts;
}

/**
 * Walks right with the left thumb until the level is won.
 * @param {Player} phone
 */
async function winByThumb(phone) {
    await phone.awaitPlay();
    const thumb = await phone.page.touchscreen.touchStart(200, 280);
    await thumb.move(260, 280);
    await phone.screenshot('phone-round');
    const results = await awaitResults(phone);
    await thumb.end();
    return results;
}

/**
 * Plays a round to its end beside a native client, with a reload on the way.
 * @param {Test} t
 * @param {Player} player
 * @param {string} label
 */
async function playBesideNative(t, player, label) {
    const server = await startServer(t, porchOptions());
    startIdler(t, 'Porch');
    await until('the native client', () => server.players().length === 1);
    const { page } = player;
    const name = '<b>Zoë</b> Жук';
    await page.goto(`${server.url}?${new URLSearchParams({ room: 'Porch', name })}`);
    await player.awaitScreen('Game Active');
    const before = server.players();
    assert.deepEqual(before.map((one) => [one.name, one.room]).sort(),
        [[name, 'Porch'], ['Native', 'Porch']]);
    assert.equal(await page.$('b'), null);

    await page.reload();
    await server.awaitLog(`${name} came back`);
    await player.awaitScreen('Game Active');
    assert.deepEqual(server.players().map((one) => one.id), before.map((one) => one.id));
    await player.awaitPlay();
    await player.screenshot(`${label}-round`);
    await page.keyboard.down('d');
    assert.ok((await awaitResults(player)).includes('Native'));
    await player.screenshot(`${label}-results`);
}

test('Chromium plays a round beside a native client, through a reload', async (t) => {
    await playBesideNative(t, await startPlayer(t), 'chromium');
});

test('Firefox plays a round beside a native client, through a reload', async (t) => {
    await playBesideNative(t, await startFirefox(t), 'firefox');
});

test('a phone gets from the link to a lit lantern by touch, and keeps its medal', async (t) => {
    const server = await startServer(t, porchOptions());
    const player = await startPhone(t);
    const { page } = player;
    await page.goto(`http://${LAN_ADDRESS}:27415/?room=Porch`);
    await player.awaitScreen('Welcome');
    await player.frames(20);
    await player.screenshot('phone-welcome');
    const suggested = await player.awaitText(/^[A-Z][a-z]+ (?!Name)[A-Z][a-z]+$/);
    await player.choose('Join', async () => await player.screen() !== 'Welcome');
    assert.ok((await winByThumb(player)).includes('New!'));
    await player.frames(10);
    await player.screenshot('phone-results');
    await player.until('a medal', async () => /coop/.test(await player.stored('progress.json')));

    await page.reload();
    assert.ok(!(await winByThumb(player)).includes('New!'));
    assert.deepEqual(server.players().map((one) => one.name), [suggested]);
});

test('behind nginx, Copy gives a link that brings a second tab into the room', async (t) => {
    const server = await startServer(t);
    const url = await startProxy(t);
    const ada = await startPlayer(t);
    const browser = ada.page.browser();
    await browser.defaultBrowserContext().overridePermissions(url,
        ['clipboard-read', 'clipboard-sanitized-write']);
    const room = 'Zoë & Co #1';
    await ada.page.goto(`${url}?${new URLSearchParams({ room, name: 'Ada' })}`);
    await ada.awaitScreen('Lobby');
    const paste = () => ada.page.evaluate(() => navigator.clipboard.readText());
    await ada.choose('Copy', paste);
    await ada.screenshot('lobby');
    const link = await paste();
    assert.ok(link.startsWith(url), link);

    const friend = new Player(await browser.newPage());
    await friend.page.goto(link);
    await friend.awaitScreen('Welcome');
    await friend.choose('Join', 'Lobby');
    await friend.awaitText(/^Ada$/);
    assert.deepEqual(server.players().map((one) => one.room), [room, room]);
    assert.match(server.ctl('players'), new RegExp(`Ada.*${LAN_ADDRESS}`));
});

test('the QR code of Host for Friends brings a phone into its room, to chat', async (t) => {
    const link = await startHost(t);
    assert.ok(link.startsWith(`http://${LAN_ADDRESS}:27415/#`), link);
    const player = await startPhone(t);
    const { page } = player;
    await page.goto(link);
    await player.awaitScreen('Welcome');
    await player.choose('Join', 'Lobby');
    await player.awaitText(/^Host$/);

    await player.choose('Say something', () => player.isTyping());
    await page.keyboard.sendCharacter('Good evening');
    await player.frames(4);
    await player.screenshot('phone-chat');
    await page.keyboard.press('Enter');
    await player.awaitText(/: Good evening$/);
    await player.press({ x: 0.5, y: 0.01 });
    await player.until('the keyboard to close', async () => !await player.isTyping());
    await player.screenshot('phone-lobby');
    await page.setViewport({ ...PHONE, width: PHONE.height, height: PHONE.width });
    await player.frames(10);
    await player.screenshot('phone-upright');
});

test('a hidden tab keeps its place, and a lost place is joined afresh', async (t) => {
    const server = await startServer(t);
    const player = await startPlayer(t);
    await player.page.goto(`${server.url}?room=Attic&name=Ada`);
    await player.awaitScreen('Lobby');
    await player.awaitText(/works only on this computer/);
    const [before] = server.players();

    await (await player.page.browser().newPage()).bringToFront();
    assert.ok(await player.page.evaluate(() => document.hidden));
    await sleep(SILENCE_PATIENCE_MS + 2000);
    assert.equal(server.players()[0].state, before.state);
    await player.page.bringToFront();

    await player.page.goto('about:blank');
    server.ctl('kick', String(before.id));
    await player.page.goto(`${server.url}?room=Attic&name=Ada`);
    await player.awaitScreen('Lobby');
    assert.notEqual(server.players()[0].id, before.id);
});

/** Runs in the page. Notes its sound and the keys that it takes, and plugs in a gamepad. */
function instrument() {
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            this.onstatechange = () => sessionStorage.setItem('sound', this.state);
        }
    };
    window.addEventListener('keydown', (event) =>
        setTimeout(() => sessionStorage.setItem(event.key, `${event.defaultPrevented}`)), true);
    navigator.getGamepads = () => JSON.parse(sessionStorage.getItem('pads') ?? '[]');
}

/**
 * Runs in the page.
 * @param {number} held The button that is down, or -1.
 */
function setPad(held) {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === held, value: 0 }));
    const gamepad = {
        id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: performance.now(),
        axes: [0, 0, 0, 0], buttons,
    };
    sessionStorage.setItem('pads', JSON.stringify([gamepad]));
    window.dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
}

test('sound, shortcuts, paste, resizing, full screen and a gamepad work', async (t) => {
    const server = await startServer(t);
    const player = await startPlayer(t);
    const { page } = player;
    const noted = (/** @type {string} */ key) =>
        page.evaluate((name) => sessionStorage.getItem(name), key);
    await page.evaluateOnNewDocument(instrument);
    await page.goto(`${server.url}?room=Attic&name=Ada`);
    await player.awaitScreen('Lobby');

    await player.choose('Copy', async () => (await player.texts()).includes('Copied'));
    await player.until('sound', async () => await noted('sound') === 'running');
    await player.choose('Say something', () => player.isTyping());
    await page.keyboard.down('Control');
    await page.keyboard.press('v');
    await page.keyboard.up('Control');
    await page.keyboard.press('Enter');
    await player.awaitText(/^Ada: http.*room=Attic$/);
    await page.keyboard.press('Enter');
    await player.until('an end to typing', async () => !await player.isTyping());
    await page.keyboard.press('F6');
    await page.keyboard.press('ArrowUp');
    await player.until('the keys', () => noted('ArrowUp'));
    assert.deepEqual([await noted('F6'), await noted('ArrowUp')], ['false', 'true']);

    await page.setViewport({ width: 500, height: 300, deviceScaleFactor: 2 });
    await player.until('a sharp picture', () =>
        page.$eval('canvas', (canvas) => canvas.width === 1000 && canvas.height === 600));
    await page.keyboard.down('Alt');
    await page.keyboard.press('Enter');
    await player.until('full screen', () => page.evaluate(() => !!document.fullscreenElement));
    await page.keyboard.up('Alt');

    await player.until('the pad to go back', async () => {
        for (const held of [-1, PAD_BACK]) {
            await page.evaluate(setPad, held);
            await player.frames(4);
        }
        return await player.screen() === 'Confirm Leave';
    });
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

/**
 * Walks a square about the start, where embers lie.
 * @param {Player} player
 */
async function earnPoints(player) {
    await player.awaitPlay();
    for (const key of /** @type {const} */ (['w', 'a', 's', 'd'])) {
        await player.page.keyboard.down(key);
        await player.frames(30);
        await player.page.keyboard.up(key);
    }
}

test('from a static host it takes a name, plays solo, and keeps name and score', async (t) => {
    const player = await startPlayer(t);
    const { page } = player;
    await page.goto(await startStaticHost(t));
    await player.awaitScreen('Intro');
    await player.pressFor('Escape', 'Welcome');
    await player.choose('Or type your own', () => player.isTyping());
    await page.keyboard.type('Zox');
    await page.keyboard.press('Backspace');
    const browser = await page.createCDPSession();
    const composition = { text: 'e', selectionStart: 1, selectionEnd: 1 };
    await browser.send('Input.imeSetComposition', composition);
    await browser.send('Input.insertText', { text: 'ë' });
    await player.choose('Not Now', 'Title');
    await player.choose('Play', 'New Game');
    await player.choose('Start', 'Game Active');
    await earnPoints(player);
    await player.until('a replay', () => player.stored('.gloamreplay'));
    await player.screenshot('solo');
    await player.pressFor('Escape', 'Pause');
    await player.choose('Leave', 'Confirm Leave');
    await player.choose('Leave', 'Title');
    await player.until('a score', () => player.stored('scores.json'));

    await page.reload();
    await player.awaitScreen('Title');
    await player.awaitText(/^Playing as Zoë$/);
    await player.choose('High Scores', 'High Scores');
    await player.awaitText(/^Level 1$/);
    await player.screenshot('scores');
});

/**
 * Reloads the page with no warning, and opens the Long Night's.
 * @param {Player} player
 */
async function reloadToNight(player) {
    await player.page.reload();
    await player.awaitScreen('Title');
    if ((await player.texts()).includes('Play')) {
        await player.choose('Play', 'New Game');
    }
    await player.choose('The Long Night', 'New Run');
}

test('a run and the journal outlast a reload, and so does a loss', async (t) => {
    const player = await startPhone(t);
    const says = async (/** @type {string} */ text) => (await player.texts()).includes(text);
    const firstCard = () => player.page.evaluate(
        () => window.gloamWidgets().find((widget) => widget.isControl)?.text ?? '');
    await player.page.goto(await startStaticHost(t));
    await player.awaitScreen('Intro');
    await player.pressFor('Escape', 'Welcome');
    await player.choose('Not Now', 'Title');
    for (const name of ['run-ledger.json', 'runs/00007a11c0ffee01.json']) {
        await player.store(`/home/web_user/.local/share/gloam/${name}`,
            readFileSync(join(FIXTURES, 'run-1', name), 'utf8'));
    }
    await reloadToNight(player);
    await player.awaitText(/^Stage 9 of 12/);
    await player.choose('Start', () => says('Take a Charm'));
    await player.screenshot('phone-charms');
    await player.choose(await firstCard(), () => says('Choose the Way On'));
    await player.choose('Save & Leave', 'Confirm Leave');
    await player.awaitText(/^The run is saved/);

    await reloadToNight(player);
    await player.awaitText(/^Stage 9 of 12/);
    await player.choose('Start', () => says('Choose the Way On'));
    await player.choose(await firstCard(), async () => await player.screen() !== 'Choosing');
    await player.awaitPlay();
    await player.screenshot('phone-stage');

    await reloadToNight(player);
    await player.awaitText(/^It was left in mid-stage/);
    await player.choose('Start', () => says('Choose the Way On'));
    await player.choose(await firstCard(), async () => await player.screen() !== 'Choosing');
    await player.awaitText(/^Felled by/);

    await reloadToNight(player);
    await player.choose('Continue', async () =>
        (await player.texts()).some((text) => text.startsWith('No run is saved')));
    await player.choose('Back', 'Title');
    await player.choose('Journal', 'Journal');
    await player.choose('Charms', async () =>
        (await player.texts()).some((text) => /^9 of \d\d$/.test(text)));
});
