// expect wrong-answer: moves the top bit down with `>>` instead of `>>>`, which copies the sign into every place.

class Solution {
    public int reverseBits(int n) {
        int reversed = 0, place = 1 << 31;
        for (; n != 0; n >>>= 1) {
            if ((n & 1) == 1) reversed |= place;
            place >>= 1;
        }
        return reversed;
    }
}
