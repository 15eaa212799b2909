// The browser's figures in docs/performance.md, for the site in build/web.

import { Browser } from "./browser.js";

const frames = 1500;
const browser = new Browser();
await browser.start();
try {
    await browser.open("");
    // The server compresses nothing, and the next thing that the page does is draw the title.
    const bytes = browser.served.reduce((sum, file) => sum + file.bytes, 0);
    console.log(`fetched before the title: ${(bytes / 1e6).toFixed(3)} MB in ${browser.served.length} files`);

    console.log("ms of the page's CPU for a tick and its drawing");
    const seed = Math.floor(Math.random() * 1e9);
    const played = ["adventure&stage=9", "adventure&stage=10", "adventure&stage=9&lang=zh", "dungeon&stage=3", "platformer&stage=9"];
    const scenes = ["", ...played.map((scene) => `${scene}&bot&seed=${seed}`), `lab=dungeon&rooms=200&seed=${seed}`];
    for (const scene of scenes) {
        await browser.closeWindows();
        const tab = await browser.open(`?${scene}`);
        if (scene.startsWith("lab")) await tab.page.keyboard.press("Space");
        // The sheets are read in the first frames.
        await tab.run(120);
        const session = await tab.page.context().newCDPSession(tab.page);
        await session.send("Performance.enable");
        const seconds = async () => {
            const { metrics } = await session.send("Performance.getMetrics");
            return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
        };
        const before = await seconds();
        await tab.run(frames);
        const mean = (((await seconds()) - before) * 1000) / frames;
        console.log(`${mean.toFixed(2).padStart(8)}  ${scene || "title"}`);
    }
} finally {
    await browser.stop();
}
