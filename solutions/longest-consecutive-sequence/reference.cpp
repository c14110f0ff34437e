// Put the numbers in a hash set, and count upwards from each start of a sequence.
class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (int start : present) {
            if (present.count(start - 1)) continue;
            int end = start;
            while (present.count(end)) ++end;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
