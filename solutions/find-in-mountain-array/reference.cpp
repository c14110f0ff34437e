// Three binary searches: for the peak, then on the way up, then on the way down.
class Solution {
public:
    int findInMountainArray(int target, MountainArray& mountainArr) {
        const int last = mountainArr.length() - 1;
        const int peak = first(0, last, [&](int at) { return mountainArr.get(at) > mountainArr.get(at + 1); });
        const int rising = first(0, peak, [&](int at) { return mountainArr.get(at) >= target; });
        if (mountainArr.get(rising) == target) return rising;
        const int falling = first(peak, last, [&](int at) { return mountainArr.get(at) <= target; });
        return mountainArr.get(falling) == target ? falling : -1;
    }

private:
    // The first index from `low` to `high` that holds, or `high`.
    static int first(int low, int high, const function<bool(int)>& holds) {
        while (low < high) {
            const int middle = (low + high) / 2;
            if (holds(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
