// XOR all the numbers with all the numbers from 1 to n.
class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int missing = 0, expected = 0;
        for (int number : nums) missing ^= ++expected ^ number;
        return missing;
    }
};
