// The unpacked zip under Wine, and a second machine for it to talk to. Run it only through
// tests/web/offline, which gives it a network of its own.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAYED_BEFORE, startDisplay } from '../web/desktop.js';
import { makeFolder, PATIENCE_MS, PROGRAMS, ROOT, startProgram, until } from '../web/harness.js';

/** @typedef {import('node:test').TestContext} Test */
/** @typedef {ReturnType<typeof start>} Program */

export const BUILD = join(ROOT, 'build-windows');
export const ZIP = join(BUILD, execFileSync(join(PROGRAMS, 'gloam-server'), ['--version'],
    { encoding: 'utf8' }).replace(/.* (.*)\n/, 'gloam-$1-windows.zip'));
export const FAR_ADDRESS = '192.0.2.2';
const PREFIX = join(BUILD, 'wine');
// The namespace calls every user root.
export const APP_DATA = join(PREFIX, 'drive_c/users/root/AppData');
export const SCREENSHOTS = join(BUILD, 'screenshots');

export const WINE_ENV = {
    ...process.env,
    DISPLAY: '',
    LC_ALL: 'C.UTF-8',
    USER: 'root',
    SDL_AUDIODRIVER: 'dummy',
    WINEDEBUG: '-all',
    // No .NET, no web engine, and no entries in the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=',
    WINEPREFIX: PREFIX,
};

/**
 * Starts Wine and its display until the test ends, for a user who has never played.
 * Returns the display, and the folder that the zip unpacked.
 * @param {Test} t
 */
export async function startWine(t) {
    t.after(() => spawnSync('wineserver', ['--kill'], { env: WINE_ENV }));
    const display = WINE_ENV.DISPLAY = await startDisplay(t);
    mkdirSync(PREFIX, { recursive: true });
    mkdirSync(SCREENSHOTS, { recursive: true });
    execFileSync('wineserver', ['--persistent'], { env: WINE_ENV, stdio: 'ignore' });
    execFileSync('wine', ['wineboot'], { env: WINE_ENV, stdio: 'ignore' });
    for (const folder of ['Roaming', 'Local']) {
        rmSync(join(APP_DATA, folder, 'Gloam'), { recursive: true, force: true });
    }
    const games = join(makeFolder(), 'Мои игры');
    execFileSync('unzip', ['-q', ZIP, '-d', games]);
    return { display, folder: join(games, readdirSync(games)[0]) };
}

export function skipWelcome() {
    mkdirSync(join(APP_DATA, 'Roaming/Gloam'), { recursive: true });
    writeFileSync(join(APP_DATA, 'Roaming/Gloam/settings.json'), PLAYED_BEFORE);
}

/** @param {string} path */
export function windowsPath(path) {
    return `Z:${path.replaceAll('/', '\\')}`;
}

/**
 * Runs a program to its end, and returns what it printed.
 * @param {string[]} command
 */
export function run(...command) {
    return execFileSync(command[0], command.slice(1),
        { env: WINE_ENV, encoding: 'utf8', timeout: PATIENCE_MS });
}

/**
 * @param {Test} t
 * @param {string[]} command
 */
export function start(t, ...command) {
    const program = startProgram(t, '/usr/bin/env', command, WINE_ENV);
    return Object.assign(program, {
        /** @param {string} text */
        awaitText: (text) => until(`"${text}" from ${command}`, () => program.output.includes(text))
            .catch((cause) => {
                throw new Error(`${cause} in:\n${program.output}`);
            }),
    });
}

/**
 * Makes a machine at the far end of the network. Returns the words that run a command on it.
 * @param {Test} t
 */
export async function startFarMachine(t) {
    const holder = start(t, 'unshare', '--net', 'sh', '-c', 'echo $$; exec cat');
    const id = await until('a namespace', () => holder.output.trim());
    const far = ['nsenter', `--net=/proc/${id}/ns/net`];
    run('ip', 'link', 'set', 'far', 'netns', id);
    run(...far, 'ip', 'address', 'add', `${FAR_ADDRESS}/24`, 'dev', 'far');
    run(...far, 'ip', 'link', 'set', 'far', 'up');
    run(...far, 'ip', 'link', 'set', 'lo', 'up');
    await until('the link', () => run('ip', 'link', 'show', 'lan').includes('state UP'));
    return far;
}
