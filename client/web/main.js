// Loads the program and starts it.
import { downloadAll } from './download.js';
import { element, showProblem } from './elements.js';
import { runFrames } from './frames.js';
import { makeImports } from './imports.js';
import { Keyboard } from './keyboard.js';
import { addFonts } from './lettering.js';
import { keepFiles } from './storage.js';

const UPGRADE_REQUIRED = 426;

function checkBrowser() {
    if (typeof WebAssembly !== 'object') {
        throw new Error('Gloam needs WebAssembly, which this browser lacks or has turned off.');
    }
    const probe = document.createElement('canvas').getContext('webgl');
    if (!probe) {
        throw new Error('Gloam needs WebGL, which this browser lacks or has turned off.');
    }
    probe.getExtension('WEBGL_lose_context')?.loseContext();
}

/** The link to the game server that served this page, with any invite; or empty if none did. */
async function findHome() {
    const answer = await fetch('play', { cache: 'no-store' }).catch(() => null);
    const link = location.origin + location.pathname + location.hash;
    return answer?.status === UPGRADE_REQUIRED ? link : '';
}

/** A private server has no such page. */
async function offerStatus() {
    const answer = await fetch('status', { method: 'HEAD' }).catch(() => null);
    element('status', HTMLAnchorElement).hidden = !answer?.ok;
}

/**
 * @param {Program} program
 * @param {number} app
 */
function followWindow(program, app) {
    document.addEventListener('fullscreenchange', () =>
        program._web_note_full_screen(app, Boolean(document.fullscreenElement)));
    const canvas = element('canvas', HTMLCanvasElement);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // Every texture is gone, and the place in the game outlasts a reload.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => location.reload());
    const safeArea = element('safe-area', HTMLDivElement);
    const tellInsets = () => {
        const { left, top, right, bottom } = safeArea.getBoundingClientRect();
        const { width, height } = canvas.getBoundingClientRect();
        program._web_set_insets(app, left / width, top / height, 1 - right / width,
            1 - bottom / height);
    };
    new ResizeObserver(tellInsets).observe(safeArea);
}

async function start() {
    checkBrowser();
    const [home, [wasm, data, ...fonts]] = await Promise.all([
        findHome(),
        downloadAll([ASSETS.wasm, ASSETS.data, ...ASSETS.fonts]),
    ]);
    await addFonts(fonts);
    /** @type {Keyboard} */
    const keyboard = new Keyboard(() => program);
    /** @type {Program} */
    const program = await createProgram({
        canvas: element('canvas', HTMLCanvasElement),
        wasmBinary: wasm,
        getPreloadedPackage: () => data,
        page: makeImports(() => program, keyboard),
    });
    await keepFiles(program.FS);

    const link = new URLSearchParams(location.search);
    const app = program.ccall('web_start', 'number', ['string', 'string', 'string', 'boolean'], [
        home,
        link.get('room') ?? '',
        link.get('name') ?? '',
        matchMedia('(pointer: coarse)').matches,
    ]);
    if (app) {
        followWindow(program, app);
        window.gloamWidgets = () => JSON.parse(program.UTF8ToString(program._web_widgets(app)));
        element('cover', HTMLDivElement).hidden = true;
        runFrames(() => program._web_frame(app), () => keyboard.focus());
    }
    if (home) {
        await offerStatus();
    }
}

start().catch((error) => showProblem(error instanceof Error ? error.message : String(error)));
