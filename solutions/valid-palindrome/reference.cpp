// Compare from both ends, and skip what is not a letter or a digit.
class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0, right = s.size() - 1;
        while (left < right) {
            if (!isalnum(s[left])) {
                ++left;
            } else if (!isalnum(s[right])) {
                --right;
            } else if (tolower(s[left++]) != tolower(s[right--])) {
                return false;
            }
        }
        return true;
    }
};
