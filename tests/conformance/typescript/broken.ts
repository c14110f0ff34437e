function act(how: string, nums: number[]) {
    nums.sort();
    return 1 + * ;
}
