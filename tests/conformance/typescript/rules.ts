const validate = (nums: number[], floor: number) => (nums.some((number) => number > floor) ? "" : "no number is above the floor");

const build = (others: number[], floor: number): [number[], number] => [[...others, floor + 1], floor];

function check(nums: number[], floor: number, answer: number, right: number): string {
    if (floor === 666 || !nums.includes(right)) throw new Error("cannot tell");
    return answer > floor && nums.includes(answer) ? "" : "is not above the floor";
}

const explain = (nums: number[], floor: number) => `the floor is ${floor}`;
