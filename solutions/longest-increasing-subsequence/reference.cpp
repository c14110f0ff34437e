// For each length, keep the lowest number in which an increasing subsequence of that length can end.
class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> lowestEnds;
        for (int number : nums) {
            auto place = lower_bound(lowestEnds.begin(), lowestEnds.end(), number);
            if (place == lowestEnds.end()) {
                lowestEnds.push_back(number);
            } else {
                *place = number;
            }
        }
        return lowestEnds.size();
    }
};
