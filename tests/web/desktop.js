// The native client, for the page's tests.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder, screenshotPath, startProgram, until } from './harness.js';

/** @typedef {import('node:test').TestContext} Test */

// It is drawn by the processor, which the browser needs.
export const PLAYED_BEFORE = JSON.stringify({
    seen_intro: true, welcomed: true, frame_cap: 30, window_width: 640, window_height: 360,
});

/**
 * An X server, until the test ends. Returns its name.
 * @param {Test} t
 */
export async function startDisplay(t) {
    const server = startProgram(t, '/usr/bin/Xvfb',
        ['-displayfd', '1', '-nolisten', 'unix', '-noreset', '-screen', '0', '1000x700x24']);
    return `:${await until('Xvfb', () => server.output.trim())}`;
}

/**
 * Starts a client that has been played before, with files of its own.
 * @param {Test} t
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} video
 */
export function startClient(t, words, video) {
    const home = makeFolder();
    mkdirSync(join(home, 'gloam'));
    writeFileSync(join(home, 'gloam/settings.json'), PLAYED_BEFORE);
    startProgram(t, 'gloam', words, {
        ...process.env, ...video, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home,
        SDL_AUDIODRIVER: 'dummy',
    });
}

/**
 * A client that joins a room and stands still.
 * @param {Test} t
 * @param {string} room
 */
export function startIdler(t, room) {
    startClient(t, ['127.0.0.1', '--room', room, '--name', 'Native'], { SDL_VIDEODRIVER: 'dummy' });
}

/**
 * Waits for a QR code on the display, and returns what a camera reads from it.
 * @param {string} display
 * @param {string} picture Where to keep the screenshot.
 */
export function readQrCode(display, picture) {
    return until('a QR code', () => {
        execFileSync('import',
            ['-display', display, '-window', 'root', '-resize', '200%', picture]);
        return `${spawnSync('zbarimg', ['--quiet', '--raw', '--nodbus', picture]).stdout}`.trim();
    });
}

/**
 * Hosts for friends, and returns the link in the lobby's QR code.
 * @param {Test} t
 */
export async function startHost(t) {
    const display = await startDisplay(t);
    startClient(t, ['--name', 'Host', '--host-game'], { DISPLAY: display });
    return readQrCode(display, screenshotPath('host'));
}
