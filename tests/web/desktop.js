// The native client, for the page's tests.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder, screenshotPath, startProgram, until } from './harness.js';

/** @typedef {import('node:test').TestContext} Test */

// It is drawn by the processor, which the browser needs.
const SMALL_WINDOW = { window_width: 640, window_height: 360 };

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
function startClient(t, words, video) {
    const settings = { seen_intro: true, welcomed: true, frame_cap: 30, ...SMALL_WINDOW };
    const home = makeFolder();
    mkdirSync(join(home, 'gloam'));
    writeFileSync(join(home, 'gloam/settings.json'), JSON.stringify(settings));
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
 * Chooses Host for Friends, and returns what a camera reads from the lobby's QR code.
 * @param {Test} t
 */
export async function startHost(t) {
    const env = { ...process.env, DISPLAY: await startDisplay(t) };
    startClient(t, ['--name', 'Host'], env);
    const picture = screenshotPath('host');
    return until('a QR code', () => {
        // Play, and then Host for Friends. Neither place does anything on the other screens.
        for (const [x, y] of [[453, 301], [575, 490]]) {
            // Two clicks within one frame would count as the second.
            const words = ['mousemove', `${x}`, `${y}`, 'click', '1', 'sleep', '0.3'];
            execFileSync('xdotool', words, { env });
        }
        execFileSync('import', ['-window', 'root', '-resize', '200%', picture], { env });
        return `${spawnSync('zbarimg', ['--quiet', '--raw', '--nodbus', picture]).stdout}`.trim();
    });
}
