// expect wrong-answer: multiplies out both halves of the binomial before it divides, which overflows even a long.

class Solution {
    public int uniquePaths(int m, int n) {
        long above = 1, below = 1;
        for (int step = 1; step < n; step++) {
            above *= m - 1 + step;
            below *= step;
        }
        return (int) (above / below);
    }
}
