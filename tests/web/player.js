// Real browsers, for the page's tests.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { startDisplay } from './desktop.js';
import { PATIENCE_MS, screenshotPath, until } from './harness.js';

/** @typedef {import('node:test').TestContext} Test */
/** @typedef {import('puppeteer-core').Page} Page */
/** @typedef {import('puppeteer-core').Viewport} Viewport */

export const PHONE = { width: 844, height: 390, isMobile: true, hasTouch: true };
export const NOTCH = 47;

/** A page, driven as a player would. */
export class Player {
    /** @param {Page} page */
    constructor(page) {
        this.page = page;
        /** @type {string[]} */
        this.errors = [];
        page.setDefaultTimeout(PATIENCE_MS);
        page.on('pageerror', (error) => this.errors.push(String(error)));
    }

    /** The name of the top screen, as in docs/states.md. */
    screen() {
        return this.page.evaluate(() => document.body.dataset.screen);
    }

    /**
     * As the harness's, but it stops at an error in the page, and shows what was on the screen.
     * @template T
     * @param {string} what
     * @param {() => T | Promise<T>} check
     */
    async until(what, check) {
        try {
            return await until(what, () => {
                assert.deepEqual(this.errors, []);
                return check();
            });
        } catch (cause) {
            await this.screenshot('failure');
            throw new Error(`wanted ${what} on ${await this.screen()}: ${cause}`);
        }
    }

    /** @param {string} name */
    async awaitScreen(name) {
        await this.until(name, async () => await this.screen() === name);
    }

    /** Waits until the countdown is over. */
    async awaitPlay() {
        await this.awaitScreen('Game Active');
        await this.until('play',
            async () => !(await this.texts()).some((text) => /^\d$/.test(text)));
    }

    /** Everything that the menus say, and the names of their images. */
    texts() {
        return this.page.evaluate(() => window.gloamWidgets().map((widget) => widget.text));
    }

    /** @param {RegExp} pattern */
    awaitText(pattern) {
        return this.until(`${pattern}`,
            async () => (await this.texts()).find((text) => pattern.test(text)));
    }

    /**
     * Taps or clicks a place given in shares of the screen.
     * @param {{x: number, y: number}} place
     */
    async press({ x, y }) {
        const { width, height, hasTouch } = /** @type {Viewport} */ (this.page.viewport());
        await (hasTouch
            ? this.page.touchscreen.tap(x * width, y * height)
            : this.page.mouse.click(x * width, y * height));
    }

    /**
     * Presses a control until something comes of it, since screens are deaf while they arrive.
     * @param {string} text
     * @param {string | (() => Promise<unknown>)} outcome A screen's name, or a check.
     */
    async choose(text, outcome) {
        const isDone = typeof outcome === 'string'
            ? async () => await this.screen() === outcome : outcome;
        await this.until(`${text} to work`, async () => {
            const control = await this.page.evaluate((wanted) => window.gloamWidgets()
                .find((widget) => widget.isControl && widget.text === wanted), text);
            if (control) {
                await this.press(control);
                await this.frames(4);
            }
            return isDone();
        });
    }

    /** Whether keys go to a text field, as they must for a phone to open its keyboard. */
    isTyping() {
        return this.page.evaluate(() => document.activeElement?.id === 'typing');
    }

    /**
     * Presses a key until a screen comes, since screens ignore keys while they arrive.
     * @param {import('puppeteer-core').KeyInput} key
     * @param {string} name
     */
    async pressFor(key, name) {
        await this.until(name, async () => {
            if (await this.screen() === name) {
                return true;
            }
            await this.page.keyboard.press(key);
            await this.frames(10);
        });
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
        writeFileSync(screenshotPath(name), await this.page.screenshot());
    }

    /**
     * Stores a file, which the page finds when it is next loaded.
     * @param {string} path
     * @param {string} text
     */
    store(path, text) {
        return this.page.evaluate((file) => new Promise((done) => {
            const opening = indexedDB.open('gloam');
            opening.onsuccess = () => {
                const change = opening.result.transaction('files', 'readwrite');
                const bytes = new TextEncoder().encode(file.text);
                change.objectStore('files').put({ path: file.path, bytes, modified: Date.now() });
                change.oncomplete = () => done(undefined);
            };
        }), { path, text });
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
        defaultViewport: { width: 800, height: 450 },
        acceptInsecureCerts: true,
        timeout: PATIENCE_MS,
        ...options,
    });
    t.after(() => browser.close());
    return new Player(await browser.newPage());
}

/**
 * Firefox has WebGL only on a display.
 * @param {Test} t
 */
export async function startFirefox(t) {
    const display = await startDisplay(t);
    return startPlayer(t, {
        browser: 'firefox',
        executablePath: '/usr/bin/firefox-esr',
        args: [],
        ignoreDefaultArgs: [],
        headless: false,
        env: { ...process.env, DISPLAY: display },
    });
}

/**
 * A 19.5:9 phone on its side, with its notch on the left.
 * @param {Test} t
 */
export async function startPhone(t) {
    const player = await startPlayer(t, { defaultViewport: PHONE });
    const browser = await player.page.createCDPSession();
    const insets = { left: NOTCH, right: NOTCH, top: 0, bottom: 21 };
    await browser.send('Emulation.setSafeAreaInsetsOverride', { insets });
    return player;
}
