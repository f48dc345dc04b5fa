// What the build and Emscripten give the page.

interface Asset {
    url: string;
    size: number;
}

declare const ASSETS: { wasm: Asset; data: Asset; fonts: Asset[] };

interface Files {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
    readFile(path: string): Uint8Array;
    analyzePath(path: string): { exists: boolean };
    utime(path: string, accessed: number, modified: number): void;
    close(stream: { path: string; flags: number }): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
}

/** The functions that begin with an underscore are those of client/app/web/exports.h. */
interface Program {
    HEAPU8: Uint8Array;
    FS: Files;
    UTF8ToString(at: number, sizeMax?: number): string;
    ccall(name: string, result: string | null, types: string[], values: unknown[]): number;
    _web_frame(app: number): number;
    _web_widgets(app: number): number;
    _web_erase(): void;
    _web_note_full_screen(app: number, isFullScreen: boolean): void;
    _web_set_insets(app: number, left: number, top: number, right: number, bottom: number): void;
}

declare function createProgram(options: object): Promise<Program>;

/** Its centre is in shares of the canvas's width and height. An image's text is its name. */
interface Widget {
    text: string;
    isControl: boolean;
    x: number;
    y: number;
}

interface Window {
    /** What the canvas's menus show, for the tests. */
    gloamWidgets(): Widget[];
}
