// Four players in one page, with mocked gamepads.
import assert from 'node:assert/strict';
import test from 'node:test';
import { LAN_ADDRESS, porchOptions, startServer } from './harness.js';
import { startPlayer } from './player.js';

/** @typedef {import('./player.js').Player} Player */
/** @typedef {{held?: number, x?: number, connected?: boolean}} PadState */

const [LEFT_STICK_BUTTON, START, POUNCE] = [10, 9, 2];
const NAMES = ['Ada', 'Player 2', 'Player 3', 'Player 4'];

/** Runs in the page, before its own scripts. */
function mockGamepads() {
    navigator.getGamepads = () => JSON.parse(sessionStorage.getItem('pads') ?? '[]');
}

/**
 * Runs in the page.
 * @param {number} index
 * @param {PadState} state
 */
function setPad(index, { held = -1, x = 0, connected = true }) {
    const pads = navigator.getGamepads();
    const gamepad = {
        id: `Pad ${index}`, index, connected, mapping: 'standard', timestamp: performance.now(),
        axes: [x, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === held, value: 0 })),
    };
    const wasConnected = Boolean(pads[index]);
    sessionStorage.setItem('pads',
        JSON.stringify(Object.assign(pads, { [index]: connected ? gamepad : null })));
    if (connected !== wasConnected) {
        const event = new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected');
        window.dispatchEvent(Object.assign(event, { gamepad }));
    }
}

/**
 * @param {Player} player
 * @param {number} index
 * @param {PadState[]} states Each lasts a few frames.
 */
async function workPad(player, index, ...states) {
    for (const state of states) {
        await player.page.evaluate(setPad, index, state);
        await player.frames(4);
    }
}

test('four gamepads share the page, one sleeps and wakes, and the last wins', async (t) => {
    const server = await startServer(t, porchOptions());
    const player = await startPlayer(t);
    await player.page.evaluateOnNewDocument(mockGamepads);
    // Unlike loopback, this address is held to the server's limits.
    const url = Object.assign(new URL(server.url), { hostname: LAN_ADDRESS });
    await player.page.goto(`${url}?room=Porch&name=Ada`);
    await player.awaitPlay();

    for (const index of NAMES.keys()) {
        await workPad(player, index, {}, { held: index ? START : LEFT_STICK_BUTTON }, {});
    }
    await player.until('four in the room',
        () => server.players().filter((one) => one.room === 'Porch').length === NAMES.length);
    assert.deepEqual(server.players().map((one) => one.name).sort(), NAMES);

    await workPad(player, 3, { connected: false });
    await player.awaitText(/^The gamepad is asleep/);
    await player.screenshot('couch');
    // SDL takes an axis's first reading for its place of rest.
    await workPad(player, 3, {}, { x: 0.1 }, { x: 1 });

    await player.awaitText(/^Every Lantern Lit$/);
    await player.awaitText(/^Lightbringer$/);
    assert.equal((await player.texts()).find((text) => NAMES.includes(text)), 'Player 4');
});

test('two gamepads haunt together in the page', async (t) => {
    const rooms = '[{"name": "Den", "mode": "haunt", "fill_to": 4}]';
    const server = await startServer(t, ['--rooms', rooms]);
    const player = await startPlayer(t);
    await player.page.evaluateOnNewDocument(mockGamepads);
    await player.page.goto(`${server.url}?room=Den&name=Ada`);
    await player.awaitScreen('Game Active');
    await player.awaitText(/^You haunt/);
    await player.awaitPlay();
    await workPad(player, 0, {}, { held: LEFT_STICK_BUTTON }, {});
    await workPad(player, 1, {}, { held: START }, {});
    await player.until('two in the room',
        () => server.players().some((one) => one.name === NAMES[1] && one.room === 'Den'));

    // The journal notes a lesson once its deed is done.
    await player.until('a pounce', async () => {
        await workPad(player, 0, { held: POUNCE }, {});
        return (await player.stored('progress.json')).includes('lesson/pounce');
    });
    await player.screenshot('haunt');
});
