// Widen a window until nothing is missing, then drop spare letters from its left.
class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> needed{};
        for (char letter : t) ++needed[letter];
        int n = s.size(), missing = t.size(), start = 0, bestStart = 0, bestLength = n + 1;
        for (int end = 0; end < n; ++end) {
            if (needed[s[end]]-- > 0) --missing;
            if (missing > 0) continue;
            while (needed[s[start]] < 0) ++needed[s[start++]];
            if (end + 1 - start < bestLength) {
                bestStart = start;
                bestLength = end + 1 - start;
            }
        }
        return missing == 0 ? s.substr(bestStart, bestLength) : "";
    }
};
