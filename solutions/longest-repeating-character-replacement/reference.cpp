// Slide a window that needs at most k replacements, and never let it shrink.
class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int n = s.size(), start = 0, most = 0;
        for (int end = 0; end < n; ++end) {
            most = max(most, ++counts[s[end] - 'A']);
            if (end + 1 - start > most + k) --counts[s[start++] - 'A'];
        }
        return n - start;
    }
};
