// Real servers and native programs for the page's tests. Run it only through `offline`, which gives
// it a network of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, extname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:test').TestContext} Test */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAMS = resolve(process.env.GLOAM_PROGRAMS ?? join(ROOT, 'build'));
export const PATIENCE_MS = Number(process.env.GLOAM_PATIENCE_MS ?? 90_000);
export const PAGE_FOLDER = join(ROOT, 'build/web');
export const FIXTURES = join(ROOT, 'tests/fixtures');
// This machine's address on the network that `offline` makes.
export const LAN_ADDRESS = '192.0.2.1';

/** @param {string} name */
export function screenshotPath(name) {
    const folder = join(ROOT, 'build-web/screenshots');
    mkdirSync(folder, { recursive: true });
    return join(folder, `${name}.png`);
}

/** A folder that lasts until the tests end, and so outlasts the programs that write to it. */
export function makeFolder() {
    const folder = mkdtempSync(join(tmpdir(), 'gloam-web-'));
    process.once('exit', () => rmSync(folder, { recursive: true }));
    return folder;
}

/**
 * Polls until `check` gives something true, and returns that.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} check
 */
export async function until(what, check) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
        const result = await check();
        if (result) {
            return result;
        }
    }
    throw new Error(`gave up waiting for ${what}`);
}

/**
 * Starts a program, until the test ends.
 * @param {Test} t
 * @param {string} name One of ours, or a whole path.
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} env
 */
export function startProgram(t, name, words, env = process.env) {
    const child = spawn(resolve(PROGRAMS, name), words,
        { env, stdio: ['pipe', 'pipe', 'inherit'] });
    const program = { input: child.stdin, output: '', exit: once(child, 'close') };
    child.stdout.setEncoding('utf8').on('data', (bytes) => {
        program.output += bytes;
    });
    t.after(() => {
        child.kill();
        return program.exit;
    });
    return program;
}

/**
 * @param {Test} t
 * @param {string[]} words
 */
export async function startServer(t, words = []) {
    const folder = makeFolder();
    const program = startProgram(t, 'gloam-server',
        ['--data-dir', folder, '--web-dir', PAGE_FOLDER, ...words]);
    const url = 'http://127.0.0.1:27415/';
    await until('the server', () => fetch(url).then((answer) => answer.ok, () => false));
    /** @param {string[]} command */
    const ctl = (...command) => execFileSync(join(PROGRAMS, 'gloam-server'),
        ['ctl', '--data-dir', folder, ...command], { encoding: 'utf8' });
    return {
        url,
        /** @param {string} text */
        awaitLog: (text) => until(`"${text}" in the log`, () => program.output.includes(text)),
        log: () => program.output,
        ctl,
        /** @returns {{id: number, name: string, room: string, state: string}[]} */
        players: () => JSON.parse(ctl('players', '--json')),
    };
}

/**
 * A plain web host, with the page in a sub-folder. Returns the page's URL.
 * @param {Test} t
 */
export async function startStaticHost(t) {
    /** @type {Record<string, string>} */
    const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
    const host = createServer((request, response) => {
        const name = basename((request.url ?? '').split('?')[0].replace(/\/$/, '/index.html'));
        try {
            const bytes = readFileSync(join(PAGE_FOLDER, name));
            response.setHeader('Content-Type', types[extname(name)] ?? 'text/plain').end(bytes);
        } catch {
            response.writeHead(404).end();
        }
    }).listen(8080, '127.0.0.1');
    await once(host, 'listening');
    t.after(() => host.close().closeAllConnections());
    return 'http://127.0.0.1:8080/games/gloam/';
}

/**
 * The server's options for a room, Porch, whose level is one corridor. A lantern is at its right
 * end, and the rest is walled in, so it is won by walking right whatever the rules of the day.
 */
export function porchOptions() {
    const [width, height, side] = [16, 4, 32];
    const isFloor = (/** @type {number} */ x, /** @type {number} */ y) =>
        x > 0 && x < width - 1 && y === 2;
    const data = Array.from({ length: width * height },
        (_, i) => Number(!isFloor(i % width, Math.floor(i / width))));
    const objects = Object.entries({ spawn: 1, lantern: width - 2 }).map(([type, column], i) =>
        ({ id: i + 1, type, point: true, x: (column + 0.5) * side, y: 2.5 * side }));
    const folder = makeFolder();
    writeFileSync(join(folder, 'porch.tmj'), JSON.stringify({
        type: 'map', orientation: 'orthogonal', width, height, tilewidth: side, tileheight: side,
        tilesets: [],
        properties: [{ name: 'clock', type: 'int', value: 600 }],
        layers: [
            { type: 'tilelayer', name: 'walls', width, height, data },
            { type: 'objectgroup', name: 'objects', objects },
        ],
    }));
    return ['--levels-dir', folder, '--rooms', '[{"name": "Porch", "levels": ["porch"]}]'];
}

/**
 * The real nginx, with the lines that the manual gives. Returns the page's URL.
 * @param {Test} t
 */
export async function startProxy(t) {
    const folder = makeFolder();
    execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=test',
        '-keyout', 'site.pem', '-out', 'site.pem'], { cwd: folder, stdio: 'ignore' });
    const lines = readFileSync(join(ROOT, 'docs/web.md'), 'utf8').match(/```nginx([^`]*)/)?.[1];
    writeFileSync(join(folder, 'nginx.conf'), `
        daemon off; master_process off; pid pid; user root; events {}
        http {
            access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
            uwsgi_temp_path .; scgi_temp_path .;
            server {
                listen 443 ssl; ssl_certificate site.pem; ssl_certificate_key site.pem; ${lines}
            }
        }`);
    startProgram(t, '/usr/sbin/nginx', ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf']);
    await until('nginx', () => execFileSync('ss', ['-Hltn', 'sport', '443']).length > 0);
    return `https://${LAN_ADDRESS}/gloam/`;
}
