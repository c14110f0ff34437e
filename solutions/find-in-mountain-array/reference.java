// Three binary searches: for the peak, then on the way up, then on the way down.
class Solution {
    public int findInMountainArray(int target, MountainArray mountainArr) {
        int last = mountainArr.length() - 1;
        int peak = first(0, last, at -> mountainArr.get(at) > mountainArr.get(at + 1));
        int rising = first(0, peak, at -> mountainArr.get(at) >= target);
        if (mountainArr.get(rising) == target) {
            return rising;
        }
        int falling = first(peak, last, at -> mountainArr.get(at) <= target);
        return mountainArr.get(falling) == target ? falling : -1;
    }

    /** The first index from `low` to `high` that holds, or `high`. */
    private static int first(int low, int high, IntPredicate holds) {
        while (low < high) {
            int middle = (low + high) / 2;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
