// The Windows zip as a player and a host use it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { readQrCode, startClient } from '../web/desktop.js';
import { LAN_ADDRESS, makeFolder, porchOptions, PROGRAMS, ROOT, until } from '../web/harness.js';
import { startPlayer } from '../web/player.js';
import {
    APP_DATA, BUILD, FAR_ADDRESS, run, SCREENSHOTS, skipWelcome, start, startFarMachine, startWine,
    windowsPath, ZIP,
} from './wine.js';

/** @typedef {import('node:test').TestContext} Test */
/** @typedef {import('./wine.js').Program} Program */
/** @typedef {{display: string, folder: string, far: string[]}} Lab */

const ZIP_BYTES_MAX = 10_000_000;
const READY = 'type help here';
const LINUX_SERVER = join(PROGRAMS, 'gloam-server');

/**
 * @param {Lab} lab
 * @param {string} name
 */
function exe(lab, name) {
    return ['wine', join(lab.folder, `${name}.exe`)];
}

/**
 * @param {Test} t
 * @param {Lab} lab
 * @param {string[]} words
 */
async function startLinuxServer(t, lab, ...words) {
    const folder = ['--data-dir', makeFolder()];
    await start(t, ...lab.far, LINUX_SERVER, ...folder, ...words).awaitText(READY);
    return (/** @type {string[]} */ ...command) => run(LINUX_SERVER, 'ctl', ...folder, ...command);
}

/**
 * @param {Test} t
 * @param {Lab} lab
 * @param {string[]} words
 */
async function startWindowsServer(t, lab, ...words) {
    const server = start(t, ...exe(lab, 'gloam-server'), ...words);
    await server.awaitText(READY);
    return server;
}

/**
 * A Linux player on the far machine, who stays until the server stops.
 * @param {Test} t
 * @param {Lab} lab
 */
async function startGuest(t, lab) {
    const guest = start(t, ...lab.far, 'sh', '-c', 'exec "$@" 2>&1', 'sh',
        join(PROGRAMS, 'gloam-bots'), LAN_ADDRESS, '--players', '1', '--seconds', '1h');
    await guest.awaitText('are playing');
    return guest;
}

/**
 * Has `stop` end a server during a round, which must be saved and its player told.
 * @param {Test} t
 * @param {Lab} lab
 * @param {Program} server Started with --replays on.
 * @param {() => void} stop
 */
async function assertStopsCleanly(t, lab, server, stop) {
    const folder = join(APP_DATA, 'Local/Gloam/server/replays');
    t.after(() => rmSync(folder, { recursive: true, force: true }));
    const guest = await startGuest(t, lab);
    const name = await until('a recording', () => existsSync(folder) && readdirSync(folder)[0]);
    stop();
    assert.deepEqual(await server.exit, [0, null], server.output);
    await guest.awaitText('shutting down');
    const replay = readFileSync(join(folder, `${name}`), 'latin1');
    assert.ok(replay.length > 100 && replay.endsWith('GLOAMREPLAY\x1A'), 'the replay is whole');
}

/**
 * @param {Lab} lab
 * @param {string} name
 */
function screenshot(lab, name) {
    run('import', '-display', lab.display, '-window', 'root', join(SCREENSHOTS, `${name}.png`));
}

/** @type {Record<string, (t: Test, lab: Lab) => Promise<void>>} */
const TESTS = {
    async 'the zip is small, and whole'(t, { folder }) {
        t.diagnostic(`${statSync(ZIP).size} bytes`);
        assert.ok(statSync(ZIP).size < ZIP_BYTES_MAX);
        for (const name of ['README.txt', 'web/notices.txt', 'licences/libsdl2.txt',
            'licences/fonts-cabin.txt', 'licences/LGPL-2.1.txt']) {
            assert.ok(existsSync(join(folder, name)), name);
        }
        const kinds = { 'gloam': 'GUI', 'gloam-server': 'console', 'gloam-bots': 'console' };
        for (const [name, kind] of Object.entries(kinds)) {
            const path = join(folder, `${name}.exe`);
            assert.match(run('file', path), new RegExp(`executable \\(${kind}\\)`));
            assert.match(run('wrestool', '--list', path), /group_icon.*version.*--type=24/s);
        }
    },

    async 'the rules and the protocol pass their tests, with the same hashes'(t) {
        const labels = '^(logic|protocol|windows)$';
        const tests = start(t, 'ctest', '--test-dir', BUILD, '--label-regex', labels, '--parallel',
            `${availableParallelism()}`, '--output-on-failure', '--no-tests=error');
        assert.deepEqual(await tests.exit, [0, null], tests.output);
        t.diagnostic(`${tests.output.match(/.* tests passed.*/)}`);
        const play = join(BUILD, 'tests/determinism/play.exe');
        assert.equal(run('wine', play, join(ROOT, 'data/levels')),
            readFileSync(join(ROOT, 'tests/determinism/hashes.txt'), 'utf8'));
    },

    async 'the window joins a Linux server, wins, and keeps its files in AppData'(t, lab) {
        const ctl = await startLinuxServer(t, lab, ...porchOptions());
        skipWelcome();
        start(t, ...exe(lab, 'gloam'), FAR_ADDRESS, '--room', 'Porch', '--name', 'Фонарщик');
        await until('the player', () => /Фонарщик.*playing/.test(ctl('players')));
        ctl('say', 'Добрый вечер');
        t.after(() => run('xdotool', 'keyup', 'd'));
        const progress = join(APP_DATA, 'Local/Gloam/progress.json');
        await until('a medal', () => {
            run('xdotool', 'search', '--onlyvisible', '--name', '^Gloam$', 'windowfocus',
                'keydown', '--window', '0', 'd');
            return existsSync(progress) && /coop/.test(readFileSync(progress, 'utf8'));
        });
        screenshot(lab, 'joined');
    },

    async 'the window hosts a Linux client and a browser'(t, lab) {
        skipWelcome();
        start(t, ...exe(lab, 'gloam'), '--host-game', '--name', 'Хозяин');
        const link = await readQrCode(lab.display, join(SCREENSHOTS, 'hosting.png'));
        assert.ok(link.startsWith(`http://${LAN_ADDRESS}:27415/#`), link);
        startClient(t, [link, '--name', 'Linux'], { SDL_VIDEODRIVER: 'dummy' });
        const player = await startPlayer(t);
        await player.page.goto(link.replace('#', '?name=Browser#'));
        await player.awaitScreen('Lobby');
        await player.awaitText(/^Хозяин$/);
        await player.awaitText(/^Linux$/);
        screenshot(lab, 'hosting');
        await player.page.screenshot({ path: `${SCREENSHOTS}/hosted-browser.png` });
    },

    async 'servers on the LAN are found, either way round'(t, lab) {
        await startLinuxServer(t, lab, '--name', 'Penguin');
        await startWindowsServer(t, lab, '--name', 'Окно');
        const search = 'tests/nat/lan-search';
        await until('the Linux server',
            () => run('wine', join(BUILD, `${search}.exe`)).match(`${FAR_ADDRESS}.* Penguin`));
        await until('the Windows server',
            () => run(...lab.far, join(PROGRAMS, search)).match(`${LAN_ADDRESS}.* Окно`));
    },

    async 'the load tool follows an invite, and plays by WebSocket'(t, lab) {
        await startLinuxServer(t, lab, '--meeting-point', 'on');
        await startWindowsServer(t, lab, '--meet', FAR_ADDRESS);
        const ctl = [...exe(lab, 'gloam-server'), 'ctl'];
        const invite = await until('an invite', async () => {
            const asking = start(t, ...ctl, 'invite');
            return (await asking.exit)[0] === 0 && asking.output.trim();
        });
        for (const address of [`${invite}`, `ws://${LAN_ADDRESS}`]) {
            const report = JSON.parse(run(...exe(lab, 'gloam-bots'), address, '--players', '2',
                '--seconds', '1', '--json'));
            assert.ok(report.snapshots_per_player_second > 0);
        }
    },

    async 'ctl tells apart two servers in a folder of any name'(t, lab) {
        const data = join(lab.folder, 'мой сервер');
        const folder = ['--data-dir', windowsPath(data)];
        const first = await startWindowsServer(t, lab, ...folder);
        await startWindowsServer(t, lab, ...folder, '--port', '27416', '--name', 'Второй');
        const ctl = [...exe(lab, 'gloam-server'), 'ctl', ...folder];
        assert.match(run(...ctl, '--port', '27416', 'status'), /Второй/);
        run(...ctl, '--port', '27415', 'stop');
        assert.deepEqual(await first.exit, [0, null]);
        assert.ok(JSON.parse(readFileSync(join(data, 'server.key'), 'utf8')).secret);
    },

    async 'the console takes commands in any script, and Ctrl+C stops cleanly'(t, lab) {
        // `script` gives it a terminal, of which Wine makes a console.
        const server = start(t, 'script', '--quiet', '--return', '/dev/null', '--command',
            `stty cols 200 rows 50; exec wine '${exe(lab, 'gloam-server')[1]}' --replays on`);
        await server.awaitText('commands');
        server.input.write('ban 192.0.2.99 1h Шумел\r');
        await until('the ban', () => /Шумел/.test(run(...exe(lab, 'gloam-server'), 'ctl', 'bans')));
        server.output = '';
        server.input.write('bans\r');
        await server.awaitText('Шумел');
        await assertStopsCleanly(t, lab, server, () => server.input.write('\x03'));
    },

    async 'a closed console stops cleanly'(t, lab) {
        const server = start(t, 'wine', join(BUILD, 'tests/close-console.exe'),
            `"${windowsPath(exe(lab, 'gloam-server')[1])}" --replays on`);
        await server.awaitText(READY);
        await assertStopsCleanly(t, lab, server, () => server.input.end());
    },
};

test('Windows', async (t) => {
    const lab = { far: await startFarMachine(t), ...await startWine(t) };
    for (const [name, check] of Object.entries(TESTS)) {
        if (name.includes(process.argv[2] ?? '')) {
            await t.test(name, (subtest) => check(subtest, lab));
        }
    }
});
