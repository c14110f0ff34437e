// A number has the 1 bits of its half, plus its own lowest bit.
class Solution {
    public int[] countBits(int n) {
        int[] ones = new int[n + 1];
        for (int number = 1; number <= n; number++) ones[number] = ones[number >> 1] + (number & 1);
        return ones;
    }
}
