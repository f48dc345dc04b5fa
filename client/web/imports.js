// The functions of common/platform/web/page.h. Every argument is a number, pointers included.
import { showProblem } from './elements.js';
import { Lettering } from './lettering.js';
import { PolledSocket } from './socket.js';
import { sessionRead, sessionWrite } from './storage.js';

/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */

/**
 * @param {() => Program} program
 * @returns {Imports}
 */
function socketImports(program) {
    /** @type {Record<number, PolledSocket>} */
    const sockets = {};
    let count = 0;
    return {
        page_socket_open(path) {
            sockets[++count] = new PolledSocket(program().UTF8ToString(path));
            return count;
        },
        page_socket_close(id, code) {
            sockets[id].socket.close(code);
            delete sockets[id];
        },
        page_socket_has_opened: (id) => sockets[id].hasOpened,
        page_socket_close_code: (id) => sockets[id].closeCode,
        page_socket_close_number: (id) => sockets[id].closeNumber,
        page_socket_receive(id, at, sizeMax) {
            const message = sockets[id].messages.shift()?.subarray(0, sizeMax);
            program().HEAPU8.set(message ?? [], at);
            return message?.length ?? -1;
        },
        page_socket_send: (id, at, size) => sockets[id].send(program().HEAPU8.slice(at, at + size)),
        page_socket_backlog: (id) => sockets[id].socket.bufferedAmount,
    };
}

/**
 * @param {() => Program} program
 * @returns {Imports}
 */
function textImports(program) {
    const lettering = new Lettering();
    return {
        page_text_measure: (at, length, font, pixels) =>
            lettering.measure(program().UTF8ToString(at, length), font, pixels),
        page_text_draw(at, length, font, pixels, baseline, rgba, width, height) {
            const text = program().UTF8ToString(at, length);
            const box = { width, height, baseline };
            program().HEAPU8.set(lettering.draw(text, font, pixels, box), rgba);
        },
    };
}

/**
 * @param {() => Program} program
 * @param {import('./keyboard.js').Keyboard} keyboard
 * @returns {Imports}
 */
function tabImports(program, keyboard) {
    return {
        page_report: (at) => showProblem(program().UTF8ToString(at)),
        page_reload_once() {
            const build = ASSETS.wasm.url;
            if (sessionRead('stale') !== build && sessionWrite('stale', build)) {
                location.reload();
            }
        },
        async page_set_full_screen(isFullScreen) {
            try {
                await (isFullScreen
                    ? document.documentElement.requestFullscreen()
                    : document.exitFullscreen());
            } catch {
                // Refused, or an iPhone: the program is told how things stand.
                await Promise.resolve();
                document.dispatchEvent(new Event('fullscreenchange'));
            }
        },
        page_set_typing: (isTyping) => keyboard.setTyping(Boolean(isTyping)),
        page_set_screen(at) {
            document.body.dataset.screen = program().UTF8ToString(at);
        },
        // The newer clipboard interface is closed to plain http.
        page_copy(at) {
            document.oncopy = (event) => {
                event.clipboardData?.setData('text/plain', program().UTF8ToString(at));
                event.preventDefault();
            };
            document.execCommand('copy');
            document.oncopy = null;
        },
        page_session_save: (at, size) =>
            sessionWrite('ticket', program().HEAPU8.subarray(at, at + size).join()),
        page_session_load(at, size) {
            const bytes = sessionRead('ticket')?.split(',').map(Number) ?? [];
            program().HEAPU8.set(bytes.length === size ? bytes : [], at);
            return bytes.length === size;
        },
    };
}

/**
 * @param {() => Program} program
 * @param {import('./keyboard.js').Keyboard} keyboard
 */
export function makeImports(program, keyboard) {
    return { ...socketImports(program), ...textImports(program), ...tabImports(program, keyboard) };
}
