// Clear the lowest 1 bit until none is left.
class Solution {
    public int hammingWeight(int n) {
        int ones = 0;
        for (; n != 0; n &= n - 1) ones++;
        return ones;
    }
}
