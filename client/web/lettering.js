// Draws the program's text. The browser finds a font for whatever ours lack.

// In the order of FontId.
const FONTS = [
    { family: 'Gloam Text', weight: '500', fallback: 'sans-serif' },
    { family: 'Gloam Bold', weight: '700', fallback: 'sans-serif' },
    { family: 'Gloam Title', weight: '700', fallback: 'serif' },
];

/** @param {ArrayBuffer[]} files */
export async function addFonts(files) {
    for (const [id, { family, weight }] of FONTS.entries()) {
        document.fonts.add(await new FontFace(family, files[id], { weight }).load());
    }
}

export class Lettering {
    constructor() {
        const canvas = document.createElement('canvas');
        this.pen = /** @type {CanvasRenderingContext2D} */ (
            canvas.getContext('2d', { willReadFrequently: true }));
    }

    /**
     * @param {number} id
     * @param {number} pixels
     */
    choose(id, pixels) {
        const { family, weight, fallback } = FONTS[id];
        this.pen.font = `${weight} ${pixels}px "${family}", ${fallback}`;
    }

    /**
     * @param {string} text
     * @param {number} id
     * @param {number} pixels
     */
    measure(text, id, pixels) {
        this.choose(id, pixels);
        return Math.ceil(this.pen.measureText(text).width);
    }

    /**
     * Returns white on clear, as RGBA.
     * @param {string} text
     * @param {number} id
     * @param {number} pixels
     * @param {{width: number, height: number, baseline: number}} box
     */
    draw(text, id, pixels, { width, height, baseline }) {
        const canvas = this.pen.canvas;
        if (canvas.width < width || canvas.height < height) {
            canvas.width = Math.max(canvas.width, width);
            canvas.height = Math.max(canvas.height, height);
        }
        this.choose(id, pixels);
        this.pen.fillStyle = 'white';
        this.pen.clearRect(0, 0, width, height);
        this.pen.fillText(text, 0, baseline);
        const rgba = this.pen.getImageData(0, 0, width, height).data;
        for (let at = 0; at < rgba.length; at += 4) {
            rgba[at] = rgba[at + 1] = rgba[at + 2] = 255;
        }
        return rgba;
    }
}
