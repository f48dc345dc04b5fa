// Real servers, browsers and native clients for the page's tests. Run it only through `run`, which
// gives it a network of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, extname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';

/** @typedef {import('node:test').TestContext} Test */
/** @typedef {import('puppeteer-core').Page} Page */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PROGRAMS = resolve(process.env.GLOAM_PROGRAMS ?? join(ROOT, 'build'));
const SCREENSHOTS = join(ROOT, 'build-web/screenshots');
const PATIENCE_MS = 60_000;
export const PAGE_FOLDER = join(ROOT, 'build/web');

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
 * Starts one of the native programs, until the test ends.
 * @param {Test} t
 * @param {string} name
 * @param {string[]} words
 */
export function startProgram(t, name, words) {
    const child = spawn(join(PROGRAMS, name), words, { stdio: ['ignore', 'pipe', 'inherit'] });
    const program = { output: '', exit: once(child, 'close') };
    child.stdout.on('data', (bytes) => {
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
    const folder = mkdtempSync(join(tmpdir(), 'gloam-web-'));
    const program = startProgram(t, 'gloam-server',
        ['--data-dir', folder, '--web-dir', PAGE_FOLDER, ...words]);
    t.after(() => rmSync(folder, { recursive: true }));
    const url = 'http://127.0.0.1:27415/';
    await until('the server', () => fetch(url).then((answer) => answer.ok, () => false));
    /** @param {string[]} command */
    async function ctl(...command) {
        const run = startProgram(t, 'gloam-server', ['ctl', '--data-dir', folder, ...command]);
        await run.exit;
        return run.output;
    }
    return {
        url,
        /** @param {string} text */
        awaitLog: (text) => until(`"${text}" in the log`, () => program.output.includes(text)),
        log: () => program.output,
        ctl,
        /** @returns {Promise<{id: number, name: string, room: string, state: string}[]>} */
        players: async () => JSON.parse(await ctl('players', '--json')),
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

/** A page, driven as a player would. */
export class Player {
    /** @param {Page} page */
    constructor(page) {
        this.page = page;
        /** @type {string[]} */
        this.errors = [];
        page.on('pageerror', (error) => this.errors.push(String(error)));
    }

    /** The name of the top screen, as in docs/states.md. */
    screen() {
        return this.page.evaluate(() => document.body.dataset.screen);
    }

    /** @param {string} name */
    async awaitScreen(name) {
        await until(name, async () => this.errors.length > 0 || await this.screen() === name)
            .catch(() => null);
        if (this.errors.length > 0 || await this.screen() !== name) {
            await this.screenshot('failure');
            throw new Error(`wanted ${name}, but saw ${await this.screen()} ${this.errors}`);
        }
    }

    /**
     * Presses a key until a screen comes, since screens ignore keys while they arrive.
     * @param {import('puppeteer-core').KeyInput} key
     * @param {string} name
     */
    async pressFor(key, name) {
        for (let tries = 0; tries < 20 && await this.screen() !== name; tries++) {
            await this.page.keyboard.press(key);
            await this.frames(20);
        }
        await this.awaitScreen(name);
    }

    /** @param {number} count */
    frames(count) {
        return this.page.evaluate(async (left) => {
            while (left-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    /** @param {string} name */
    async screenshot(name) {
        mkdirSync(SCREENSHOTS, { recursive: true });
        await this.page.screenshot({ path: `${join(SCREENSHOTS, name)}.png` });
    }

    /**
     * The text of a file that the page has stored, or an empty one.
     * @param {string} ending Of its path.
     * @returns {Promise<string>}
     */
    stored(ending) {
        return this.page.evaluate((wanted) => new Promise((done) => {
            const opening = indexedDB.open('gloam');
            opening.onsuccess = () => {
                const all = opening.result.transaction('files').objectStore('files').getAll();
                all.onsuccess = () => done(new TextDecoder().decode(
                    all.result.find((file) => file.path.endsWith(wanted))?.bytes));
            };
        }), ending);
    }
}

/**
 * A new browser with an empty profile, until the test ends.
 * @param {Test} t
 * @param {import('puppeteer-core').LaunchOptions} options
 */
export async function startPlayer(t, options = {}) {
    const browser = await puppeteer.launch({
        executablePath: '/usr/bin/chromium',
        args: ['--no-sandbox', '--enable-unsafe-swiftshader'],
        // Or a hidden tab would not be slowed as a player's is.
        ignoreDefaultArgs: [
            '--disable-background-timer-throttling',
            '--disable-renderer-backgrounding',
        ],
        defaultViewport: { width: 960, height: 540 },
        ...options,
    });
    t.after(() => browser.close());
    return new Player(await browser.newPage());
}
