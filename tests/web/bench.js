// The browser's figures in docs/performance.md, for the site in build/web.

import { Browser } from "./browser.js";

/** @import { Paced } from "./browser.js" */

const frames = 1500;
const browser = new Browser();
await browser.start();
try {
    await browser.open("");
    // The server compresses nothing, and the next thing that the page does is draw the title.
    const bytes = browser.served.reduce((sum, file) => sum + file.bytes, 0);
    console.log(`fetched before the title: ${(bytes / 1e6).toFixed(3)} MB in ${browser.served.length} files`);

    console.log("ms for a tick and its drawing: mean, 99th percentile");
    const seed = Math.floor(Math.random() * 1e9);
    const played = ["adventure&stage=9", "adventure&stage=10", "adventure&stage=9&lang=zh", "dungeon&stage=3", "platformer&stage=9"];
    const scenes = ["", ...played.map((scene) => `${scene}&bot&seed=${seed}`), `lab=dungeon&rooms=200&seed=${seed}`];
    for (const scene of scenes) {
        await browser.closeWindows();
        const tab = await browser.open(`?${scene}&mute`);
        if (scene.startsWith("lab")) await tab.page.keyboard.press("Space");
        // The sheets are read in the first frames.
        await tab.run(120);
        const times = await tab.page.evaluate((count) => {
            return Array.from({ length: count }, () => {
                const began = performance.now();
                /** @type {Paced} */ (window).runFrames(1);
                return performance.now() - began;
            });
        }, frames);
        const mean = times.reduce((sum, time) => sum + time) / frames;
        const slow = times.sort((a, b) => a - b)[Math.floor(frames * 0.99)];
        console.log(`${mean.toFixed(2).padStart(8)} ${slow.toFixed(1).padStart(6)}  ${scene || "title"}`);
    }
} finally {
    await browser.stop();
}
