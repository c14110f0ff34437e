// Slide a window, and move its start past the last copy of each new character.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        array<int, 128> afterLast{};
        int start = 0, end = 0, longest = 0;
        for (char character : s) {
            start = max(start, afterLast[character]);
            afterLast[character] = ++end;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
