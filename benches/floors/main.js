// Follows the solution, and prints the answer to each board on standard input: its side, then its cells.
/* global snakesAndLadders, require, console */
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const answers = lines.map((line) => {
    const [side, ...cells] = line.split(" ").map(Number);
    return snakesAndLadders(Array.from({ length: side }, () => cells.splice(0, side)));
});
console.log(answers.join("\n"));
