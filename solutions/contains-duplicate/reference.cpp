// Remember the numbers in a hash set.
class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int number : nums) {
            if (!seen.insert(number).second) return true;
        }
        return false;
    }
};
