import { element } from "./dom.js";

/** @import { Area, Game } from "./game.js" */

/** Shows the picture at a whole number of the display's own pixels to each of the game's. */
export class Screen {
    canvas = element("#picture", HTMLCanvasElement);
    #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
    #image = new ImageData(this.canvas.width, this.canvas.height);
    /** In CSS pixels. */
    #place = { x: 0, y: 0, scale: 1 };
    /** @type {Game | undefined} */
    #game;

    /** @param {Game} game */
    attach(game) {
        this.#game = game;
        this.canvas.hidden = false;
        new ResizeObserver(() => this.#fit()).observe(element("#stage"));
        this.#followDensity();
        document.addEventListener("fullscreenchange", () => {
            game.setFullscreen(Boolean(document.fullscreenElement));
            // Esc leaves fullscreen without reaching the page, and was meant to pause.
            if (!document.fullscreenElement) game.interrupt();
        });
    }

    /** @param {Uint8Array} rgba */
    present(rgba) {
        this.#image.data.set(rgba);
        this.#context.putImageData(this.#image, 0, 0);
    }

    /** @param {boolean} on */
    async setFullscreen(on) {
        if (on === Boolean(document.fullscreenElement)) return;
        try {
            await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        } catch {
            this.#game?.setFullscreen(!on);
        }
    }

    /**
     * @param {MouseEvent} event
     * @returns {[number, number]}
     */
    toPicture({ clientX, clientY }) {
        const { x, y, scale } = this.#place;
        return [Math.floor((clientX - x) / scale), Math.floor((clientY - y) / scale)];
    }

    /**
     * Lays an element over a part of the picture.
     * @param {HTMLElement} cover
     * @param {Area} area
     */
    lay(cover, area) {
        const { x, y, scale } = this.#place;
        Object.assign(cover.style, {
            left: `${x + area.x * scale}px`,
            top: `${y + area.y * scale}px`,
            width: `${area.width * scale}px`,
            height: `${area.height * scale}px`,
        });
    }

    /** It changes with the zoom, and on the way to another display. */
    #followDensity() {
        this.#fit();
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
            "change",
            () => this.#followDensity(),
            { once: true },
        );
    }

    #fit() {
        const { width, height } = this.canvas;
        const room = element("#stage").getBoundingClientRect();
        const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
        // Layout is rounded to 1/64 px, which must not cost an exact fit a whole step.
        const scale = Math.max(1, Math.floor(most + 0.001)) / devicePixelRatio;
        const snapped = (/** @type {number} */ at) => Math.round(at * devicePixelRatio) / devicePixelRatio;
        const x = snapped(room.x + (room.width - width * scale) / 2);
        const y = snapped(room.y + (room.height - height * scale) / 2);
        this.#place = { x, y, scale };
        this.lay(this.canvas, { x: 0, y: 0, width, height });
        document.body.style.setProperty("--margin", `${x}px`);
    }
}
