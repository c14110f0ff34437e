// A translator drops these lines, and the lines of a trace must not move.
interface Unused {
    size: number;
}

let calls: number = 0;

const descend = (depth: number, step: number): number => (depth === 0 ? 0 : descend(depth - step, step) + 1);

function act(how: string, nums: number[]) {
    if (how === "exit") process.exit(0);
    if (how === "throw") throw new Error("out of patience");
    if (how === "bytes") {
        process.stdout.write(Buffer.from("\xff\x00\x1b[2J to stdout", "latin1"));
        console.error("to stderr");
    }
    for (let step = 0; how === "chatter" && step < 50000; step++) console.log("step", step);
    while (how === "flood") console.log("x".repeat(1000));
    if (how === "change") nums.sort();
    if (how === "count") return ++calls;
    if (how === "deep") return descend(200000, 1) - 199999;
    if (how === "endless") return descend(1, 0);
    if (how === "spin") {
        console.log(process.pid);
        for (;;) {}
    }
    const kept: number[][] = [];
    while (how === "hoard") kept.push(new Array(1 << 17).fill(1));
    for (let round = 0; how === "litter" && round < 700; round++) kept[0] = new Array(1 << 17).fill(1);
    return 1;
}
