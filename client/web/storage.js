// Keeps what the program writes under its home folder in IndexedDB, file by file, and shares it
// with the other tabs. Where a browser forbids storage, the game runs and forgets.

const HOME = '/home/';
const STORE = 'files';
const WRITE_FLAGS = 3; // O_WRONLY and O_RDWR.

// One without bytes has been deleted.
/** @typedef {{path: string, bytes?: Uint8Array, modified: number}} StoredFile */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settle(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

function openDatabase() {
    const request = indexedDB.open('gloam', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'path' });
    return settle(request);
}

/**
 * @param {Files} files
 * @param {StoredFile} file
 */
function restore(files, { path, bytes, modified }) {
    if (bytes) {
        files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        files.writeFile(path, bytes);
        files.utime(path, modified, modified);
    } else if (files.analyzePath(path).exists) {
        files.unlink(path);
    }
}

/**
 * @param {Files} files
 * @param {(path: string) => void} onChange
 */
function watch(files, onChange) {
    const { close, rename, unlink } = files;
    files.close = (stream) => {
        close(stream);
        if (stream.flags & WRITE_FLAGS) {
            onChange(stream.path);
        }
    };
    files.rename = (from, to) => {
        rename(from, to);
        onChange(from);
        onChange(to);
    };
    files.unlink = (path) => {
        unlink(path);
        onChange(path);
    };
}

/**
 * @param {Files} files
 * @param {IDBDatabase} database
 */
function saveChanges(files, database) {
    const tabs = new BroadcastChannel('gloam-files');
    /** @type {Set<string>} */
    const changed = new Set();

    function save() {
        const paths = [...changed];
        changed.clear();
        const store = database.transaction(STORE, 'readwrite').objectStore(STORE);
        for (const path of paths) {
            const bytes = files.analyzePath(path).exists ? files.readFile(path) : undefined;
            const file = { path, bytes, modified: Date.now() };
            if (bytes) {
                store.put(file);
            } else {
                store.delete(path);
            }
            tabs.postMessage(file);
        }
        // Otherwise it waits for a later turn of this page, which a reload may never give.
        store.transaction.commit();
    }

    watch(files, (path) => {
        if (path.startsWith(HOME)) {
            if (changed.size === 0) {
                queueMicrotask(save);
            }
            changed.add(path);
        }
    });
    tabs.onmessage = ({ data }) => {
        restore(files, data);
        changed.delete(data.path);
    };
}

/** @param {Files} files */
export async function keepFiles(files) {
    try {
        const database = await openDatabase();
        for (const file of await settle(database.transaction(STORE).objectStore(STORE).getAll())) {
            restore(files, file);
        }
        saveChanges(files, database);
    } catch (error) {
        console.warn('Settings and scores will not be kept:', error);
    }
}

// One value for this tab and this link, which outlasts a reload.

/** @param {string} name */
export function sessionRead(name) {
    try {
        return sessionStorage.getItem(name + location.pathname + location.search);
    } catch {
        return null;
    }
}

/**
 * Returns whether it was kept.
 * @param {string} name
 * @param {string} value
 */
export function sessionWrite(name, value) {
    try {
        sessionStorage.setItem(name + location.pathname + location.search, value);
        return true;
    } catch {
        return false;
    }
}
