// The ways to reach a step are the sum of the ways to reach the two steps below it.
class Solution {
    public int climbStairs(int n) {
        int below = 1, here = 1;
        for (int step = 1; step < n; step++) {
            int above = below + here;
            below = here;
            here = above;
        }
        return here;
    }
}
